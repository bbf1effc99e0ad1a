#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/files/series.h"
#include "core/files/solo_files.h"
#include "core/match.h"
#include "tests/support/program.h"
#include "tests/support/script.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

#include <set>

namespace galloper {

/// Later releases may add figures, but change none. A table of chances may gain no line.
static QJsonObject withKeysOf(const QJsonObject& known, const QJsonObject& given) {
    QJsonObject kept;
    for (const QString& key : known.keys())
        kept[key] = given[key].isObject() && key != u"p"
                        ? withKeysOf(known[key].toObject(), given[key].toObject())
                        : given[key];
    return kept;
}

/// Each release played, saved and described its own games. They are never changed.
class FrozenGamesTest : public QObject {
    Q_OBJECT

    struct Frozen {
        Release release = Release::First;
        QByteArray file;
        SavedGame game;
        int moves = 0;
        QStringList played; ///< A digest of the opening, and of the state after each move.
        QStringList undone;
        QStringList saved;
        QStringList later;
    };

    static constexpr std::array releases{Release::First, Release::Second};

    static QString folderOf(Release release) {
        return dataFile(QString("formats/v%1/").arg(static_cast<int>(release)));
    }

    /// The same game before its first move. What was diced in setting it up is taken as saved.
    static SavedGame afresh(const SavedGame& saved) {
        if (const auto* war = std::get_if<CampaignRecord>(&saved))
            return CampaignRecord(war->history().opening());
        const Opening& was = std::get<Record>(saved).game().opening();
        if (!Game(was).battle().opponents.empty())
            return Record(was);
        Opening opening = openBattle(was.title, was.rules, was.forces, was.seed);
        opening.series = was.series;
        return Record(opening);
    }

    /// The places in a variant that none of some values has.
    template <class Variant>
    static QList<std::size_t> missingFrom(const std::vector<Variant>& values) {
        QList<std::size_t> missing(std::variant_size_v<Variant>);
        std::iota(missing.begin(), missing.end(), 0);
        for (const Variant& value : values)
            missing.removeOne(value.index());
        return missing;
    }

    /// The move from `first` to before `last` that a corrected rule has changed.
    std::optional<int> correctedIn(const QString& name, int first, int last) const {
        for (const int move : corrected_.values(name))
            if (move >= first && move < last)
                return move;
        return std::nullopt;
    }

    /// It must go as it went, to the end or else to just the move that is listed as corrected.
    void playBetween(SavedGame& game, const QString& name, int first, int last,
                     const QStringList& end) const {
        const Frozen& frozen = games_.at(name);
        const Script& script = scripts_.at(frozen.release);
        const std::optional<int> corrected = correctedIn(name, first, last);
        for (int move = first; move <= corrected.value_or(last - 1); ++move) {
            const QString now = script.play(game, move) ? script.digestOf(game) : "-";
            if (move == corrected)
                QVERIFY2(now != frozen.played[move + 1], "The move that is listed as corrected is the same.");
            else if (now != frozen.played[move + 1])
                QFAIL(
                    qPrintable(QString("move %1 left\n%2").arg(move).arg(script.linesOf(game).join(u'\n'))));
        }
        if (!corrected)
            QCOMPARE(script.linesOf(game), end);
        QCOMPARE(script.linesOf(parseGame(textOf(game).text())), script.linesOf(game));
    }

    static bool isSolo(const SavedGame& game) {
        const auto* record = std::get_if<Record>(&game);
        return record && !Game(record->game().opening()).battle().opponents.empty();
    }

    /// The opponent may play better than its release's did, so the same moves need not give the same battle.
    void playOnAlone(SavedGame& game, const QString& name, int first) const {
        const Script& script = scripts_.at(games_.at(name).release);
        const Game& played = std::get<Record>(game).game();
        const int cards = played.battle().cardsTurned;
        for (int move = first; move < first + movesAfterSaving; ++move)
            script.play(game, move);
        QVERIFY(played.battle().cardsTurned > cards);
        QCOMPARE(script.linesOf(parseGame(textOf(game).text())), script.linesOf(game));
    }

    /// The opponent's troops that are in sight, once it has deployed, and the players' that started on the
    /// table.
    static QStringList unitsWithNoZone(const View& view) {
        QStringList names;
        for (const Unit& unit : view.forces->units) {
            const solo::Opponent* opponent = opponentFor(view.opponents, sideOf(*view.forces, unit.id));
            const bool isDue = isOpponents(view, {sideOf(*view.forces, unit.id), unit.command})
                                   ? wingOf(*opponent, unit.id).has_value()
                                   : !unit.arrived;
            if (isDue && inPlay(unit) && !zoneOf(*view.sketch, unit.id))
                names << QString::fromStdString(unit.name);
        }
        return names;
    }

    void listGames() const {
        QTest::addColumn<QString>("name");
        for (const auto& [name, frozen] : games_)
            QTest::newRow(qPrintable(name)) << name;
    }

    std::map<QString, Frozen> games_;
    std::map<Release, Script> scripts_;
    QMultiMap<QString, int> corrected_;

private slots:
    void initTestCase() {
        for (const QString& line : QString(readFile(dataFile("formats/corrected.txt"))).split(u'\n'))
            if (const QStringList parts = line.split(" | "); parts.size() == 3 && !line.startsWith(u'#'))
                corrected_.insert(parts[0], parts[1].toInt());
        for (const Release release : releases) {
            std::map<QString, Shared<RuleSet>> borrowed;
            for (const QFileInfo& file : QDir(folderOf(release) + "frozen").entryInfoList({"*.galloper"})) {
                const QJsonDocument known =
                    QJsonDocument::fromJson(readFile(file.dir().filePath(file.baseName() + ".json")));
                const Frozen frozen{.release = release,
                                    .file = readFile(file.filePath()),
                                    .game = readGame(file.filePath()),
                                    .moves = known["moves"].toInt(),
                                    .played = known["played"].toString().split(u' '),
                                    .undone = known["undone"].toString().split(u' '),
                                    .saved = known["saved"].toVariant().toStringList(),
                                    .later = known["later"].toVariant().toStringList()};
                games_.emplace(QString("v%1 %2").arg(static_cast<int>(release)).arg(file.baseName()), frozen);
                if (release == Release::First || file.baseName().endsWith(u"-house"))
                    borrowed.emplace(file.baseName(), std::get<Record>(frozen.game).game().opening().rules);
            }
            std::vector<Shared<RuleSet>> otherRules;
            otherRules.reserve(borrowed.size());
            for (const auto& [name, rules] : borrowed)
                otherRules.push_back(rules);
            scripts_.emplace(release, Script(release, otherRules));
        }
    }

    void everySetAndScenarioHasItsGames() {
        std::set<std::string> sets;
        std::set<std::string> soloSets;
        std::set<std::string> scenarios;
        for (const auto& [name, frozen] : games_) {
            const auto* record = std::get_if<Record>(&frozen.game);
            if (!record)
                continue;
            const Battle start = Game(record->game().opening()).battle();
            (start.opponents.empty() ? sets : soloSets).insert(start.rules->id);
            if (start.mission)
                scenarios.insert((*start.mission)->scenario->id);
        }
        const QByteArray calls = readFile(folderOf(latestRelease) + "playthroughs.jsonl");
        QStringList without;
        for (const RuleSet& rules : builtInRules())
            if (!sets.contains(rules.id) || !soloSets.contains(rules.id) ||
                !calls.contains(QByteArray::fromStdString("\"play " + rules.id + " --turns")))
                without << QString::fromStdString(rules.id);
        // No release has had these yet. `random_play` and `opponents_parts` save and reopen them until one
        // has.
        QCOMPARE(without, QStringList({"sections", "dice-board", "reaction-dice"}));
        // Nor these, which the `scenario` suite saves and reopens.
        const std::set<std::string> newer{"ambush", "flank-march", "village", "raid", "breakout", "hill"};
        for (const solo::Scenario& scenario : builtInScenarios())
            QVERIFY2(scenarios.contains(scenario.id) != newer.contains(scenario.id), scenario.id.c_str());
    }

    void everyKindOfEventHasItsGame() {
        // No release has had these yet. Until one has, `losses`, `packs`, `placed_dice`, `initiative` and
        // `random_play` save and reopen them.
        Events events{LossPutDown{},     CardShown{}, DicePlaced{},     DiceLifted{},  AbilityUsed{},
                      InitiativeMoved{}, NextNamed{}, BattlefieldSet{}, TroopsMoved{}, MarkerMoved{}};
        campaign::Dispatches news;
        for (const auto& [name, frozen] : games_)
            match(
                frozen.game,
                [&](const Record& record) {
                    std::ranges::copy(record.game().opening().events, std::back_inserter(events));
                    for (const Step& step : record.game().steps())
                        std::ranges::copy(step.events, std::back_inserter(events));
                },
                [&](const CampaignRecord& record) {
                    for (const campaign::CampaignStep& step : record.history().steps())
                        std::ranges::copy(step.news, std::back_inserter(news));
                });
        // No release has asked these yet. `scenario` and `packs` save and reopen them until one has.
        std::vector<Pending> asked{ArrivalRoll{}, EntryRoll{}, CardToShow{}};
        std::vector<Working> workings;
        for (const Event& event : events) {
            if (const auto* question = std::get_if<Asked>(&event))
                asked.push_back(question->pending);
            if (const auto* shown = std::get_if<WorkingShown>(&event))
                workings.push_back(shown->working);
        }
        QCOMPARE(missingFrom(events), QList<std::size_t>());
        QCOMPARE(missingFrom(asked), QList<std::size_t>());
        QCOMPARE(missingFrom(workings), QList<std::size_t>());
        QCOMPARE(missingFrom(news), QList<std::size_t>());
    }

    void theyWereSavedInEveryKindOfWaiting() {
        QSet<QString> waits;
        for (const auto& [name, frozen] : games_)
            for (const QString& line : frozen.saved.filter(QRegularExpression("^waiting")))
                waits << line.section(u' ', 1, 1);
        QVERIFY(waits.contains({"blunder", "unit-test", "card-test", "offers", "counter-roll", "victim",
                                "secret-card", "turns-chance", "roll-off", "deal", "card-due"}));
    }

    void aSeriesIsStillLinked() {
        const Opening& first = std::get<Record>(games_.at("v2 numbers-graded-house").game).game().opening();
        const std::map<int, QString> series =
            battlesOfSeries(seriesOf(first).id, gamesIn(folderOf(Release::Second) + "frozen"));
        QCOMPARE(count(series), 3);
        QVERIFY(series.at(3).endsWith(u"series-3.galloper"));
    }

    void theSameMovesPlayTheSameGame_data() { listGames(); }
    void theSameMovesPlayTheSameGame() {
        QFETCH(QString, name);
        const Frozen& frozen = games_.at(name);
        const Script& script = scripts_.at(frozen.release);
        SavedGame game = afresh(frozen.game);
        if (corrected_.contains(name, -1)) {
            QVERIFY(script.digestOf(game) != frozen.played.front());
            game = Record(std::get<Record>(frozen.game).game().opening());
        }
        QCOMPARE(script.digestOf(game), frozen.played.front());
        if (isSolo(game))
            playOnAlone(game, name, 0);
        else
            playBetween(game, name, 0, frozen.moves, frozen.saved);
    }

    void itOpensWholeAndUndoesToItsFirstStep_data() { listGames(); }
    void itOpensWholeAndUndoesToItsFirstStep() {
        QFETCH(QString, name);
        const Frozen& frozen = games_.at(name);
        const Script& script = scripts_.at(frozen.release);
        SavedGame game = frozen.game;
        QCOMPARE(textOf(game).text(), frozen.file);
        QCOMPARE(script.linesOf(game), frozen.saved);
        QStringList undone;
        while (undo(game))
            undone << script.digestOf(game);
        QCOMPARE(undone, frozen.undone);
    }

    void playGoesOnFromIt_data() { listGames(); }
    void playGoesOnFromIt() {
        QFETCH(QString, name);
        const Frozen& frozen = games_.at(name);
        SavedGame game = frozen.game;
        if (isSolo(game))
            playOnAlone(game, name, frozen.moves);
        else
            playBetween(game, name, frozen.moves, frozen.moves + movesAfterSaving, frozen.later);
    }

    void aSoloBattleHasASketchAtEveryStep() {
        int sketches = 0;
        for (const auto& [name, frozen] : games_) {
            for (SavedGame game = frozen.game; isSolo(frozen.game) && undo(game);) {
                const View view = viewFor(std::get<Record>(game).game(), theRoom);
                if (view.opponents.empty())
                    continue;
                QVERIFY2(view.sketch, qPrintable(name));
                QVERIFY2(unitsWithNoZone(view).isEmpty(),
                         qPrintable(name + ": " + unitsWithNoZone(view).join(u", ")));
                ++sketches;
            }
        }
        QVERIFY(sketches > 500);
    }

    void aSeedDealsWhatItDealt_data() {
        QTest::addColumn<QJsonObject>("known");
        for (const Release release : releases) {
            for (const QByteArray& line :
                 readFile(folderOf(release) + "playthroughs.jsonl").trimmed().split('\n')) {
                const QJsonObject known = QJsonDocument::fromJson(line).object();
                QTest::addRow("v%d %s", static_cast<int>(release), qPrintable(known["call"].toString()))
                    << known;
            }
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
