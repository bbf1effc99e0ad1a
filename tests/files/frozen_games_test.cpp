#include "core/files/disk.h"
#include "core/match.h"
#include "tests/support/program.h"
#include "tests/support/script.h"
#include "tests/support/state_text.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace galloper {

/// Release 0.1 played, saved and described these games. They are never changed.
/// Later releases may add figures, but change none. A table of chances may gain no line.
static QJsonObject withKeysOf(const QJsonObject& known, const QJsonObject& given) {
    QJsonObject kept;
    for (const QString& key : known.keys())
        kept[key] = given[key].isObject() && key != u"p"
                        ? withKeysOf(known[key].toObject(), given[key].toObject())
                        : given[key];
    return kept;
}

class FrozenGamesTest : public QObject {
    Q_OBJECT

    struct Frozen {
        QByteArray file;
        int moves = 0;
        QStringList played; ///< A digest of the opening, and of the state after each move.
        QStringList undone;
        QStringList saved;
        QStringList later;
    };

    static QStringList lines(const Game& game) { return wholeText(game).split(u'\n'); }

    void playBetween(Record& record, const Frozen& frozen, int first, int last) const {
        for (int move = first; move < last; ++move) {
            const QString digest = script_->play(record, move) ? digestOf(record.game()) : "-";
            QVERIFY2(digest == frozen.played[move + 1],
                     qPrintable(QString("move %1 left\n%2").arg(move).arg(stateText(record.game()))));
        }
    }

    void listGames() const {
        QTest::addColumn<QString>("name");
        for (const auto& [name, frozen] : games_)
            QTest::newRow(qPrintable(name)) << name;
    }

    std::map<QString, Frozen> games_;
    std::optional<Script> script_;

private slots:
    void initTestCase() {
        for (const QFileInfo& file : QDir(dataFile("formats/v1/frozen")).entryInfoList({"*.galloper"})) {
            const QJsonDocument known =
                QJsonDocument::fromJson(readFile(file.dir().filePath(file.baseName() + ".json")));
            games_[file.baseName()] = {.file = readFile(file.filePath()),
                                       .moves = known["moves"].toInt(),
                                       .played = known["played"].toString().split(u' '),
                                       .undone = known["undone"].toString().split(u' '),
                                       .saved = known["saved"].toVariant().toStringList(),
                                       .later = known["later"].toVariant().toStringList()};
        }
        std::vector<Shared<RuleSet>> allRules;
        allRules.reserve(games_.size());
        for (const auto& [name, frozen] : games_)
            allRules.push_back(Record::parse(frozen.file).game().opening().rules);
        script_.emplace(allRules);
    }

    void theyHoldEveryKindOfEventAndOfWaiting() {
        const QRegularExpression event(R"re([{,]"event":"([a-z-]+)")re");
        QSet<QString> events;
        QSet<QString> waits;
        for (const auto& [name, frozen] : games_) {
            for (const auto& found : event.globalMatch(QString::fromUtf8(frozen.file)))
                events << found.captured(1);
            for (const QString& line : frozen.saved.filter(QRegularExpression("^waiting")))
                waits << line.section(u' ', 1, 1);
        }
        QCOMPARE(events.size(), 46);
        QVERIFY(waits.contains({"blunder", "unit-test", "card-test", "offers", "counter-roll", "victim",
                                "secret-card", "turns-chance", "roll-off", "deal", "card-due"}));
    }

    void theSameMovesPlayTheSameGame_data() { listGames(); }
    void theSameMovesPlayTheSameGame() {
        QFETCH(QString, name);
        const Frozen& frozen = games_.at(name);
        const Opening was = Record::parse(frozen.file).game().opening();
        Record record(openBattle(was.title, was.rules, was.forces, was.seed));
        QCOMPARE(digestOf(record.game()), frozen.played.front());
        playBetween(record, frozen, 0, frozen.moves);
        QCOMPARE(lines(record.game()), frozen.saved);
        QCOMPARE(lines(Record::parse(record.text()).game()), frozen.saved);
    }

    void itOpensWholeAndUndoesToItsFirstStep_data() { listGames(); }
    void itOpensWholeAndUndoesToItsFirstStep() {
        QFETCH(QString, name);
        const Frozen& frozen = games_.at(name);
        Record record = Record::parse(frozen.file);
        QCOMPARE(record.text(), frozen.file);
        QCOMPARE(lines(record.game()), frozen.saved);
        QStringList undone;
        while (record.enter(Undo{}))
            undone << digestOf(record.game());
        QCOMPARE(undone, frozen.undone);
    }

    void playGoesOnFromIt_data() { listGames(); }
    void playGoesOnFromIt() {
        QFETCH(QString, name);
        const Frozen& frozen = games_.at(name);
        Record record = Record::parse(frozen.file);
        playBetween(record, frozen, frozen.moves, frozen.moves + movesAfterSaving);
        QCOMPARE(lines(record.game()), frozen.later);
        QCOMPARE(lines(Record::parse(record.text()).game()), frozen.later);
    }

    void aSeedDealsWhatItDealt_data() {
        QTest::addColumn<QJsonObject>("known");
        for (const QByteArray& line :
             readFile(dataFile("formats/v1/playthroughs.jsonl")).trimmed().split('\n')) {
            const QJsonObject known = QJsonDocument::fromJson(line).object();
            QTest::newRow(qPrintable(known["call"].toString())) << known;
        }
    }
    void aSeedDealsWhatItDealt() {
        QFETCH(QJsonObject, known);
        const Ran ran = runGalloper(known["call"].toString());
        QCOMPARE(ran.status, known["status"].toInt());
        QCOMPARE(ran.status == 0 ? withKeysOf(known["gives"].toObject(), ran.json()) : QJsonObject(),
                 known["gives"].toObject());
    }
};

static const Suite<FrozenGamesTest> frozenGamesSuite("frozen_games");

} // namespace galloper

#include "frozen_games_test.moc"
