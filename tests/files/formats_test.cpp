#include "core/files/army_file.h"
#include "core/files/campaign_file.h"
#include "core/files/disk.h"
#include "core/files/journal.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTemporaryDir>

namespace galloper {

/// The samples in tests/data/formats are never changed: every later release must open them.
class FormatsTest : public QObject {
    Q_OBJECT
    static QByteArray sample(const QString& name) { return readFile(dataFile("formats/v1/" + name)); }

    static int stepsIn(const SavedGame& game) {
        return match(
            game, [](const Record& record) { return count(record.game().steps()); },
            [](const CampaignRecord& record) { return count(record.history().steps()); });
    }

    static void cutEverywhere(const QByteArray& whole) {
        for (qsizetype size = whole.indexOf('\n'); size <= whole.size(); ++size) {
            const SavedGame game = parseGame(whole.first(size));
            const bool clean = whole[size - 1] == '\n' || whole[size] == '\n';
            const QByteArray kept =
                whole.first(whole.lastIndexOf('\n', clean && whole[size - 1] != '\n' ? size : size - 1) + 1);
            QCOMPARE(textOf(game).text(), kept);
            QCOMPARE(stepsIn(game), kept.count("\"type\":\"step\""));
            QCOMPARE(textOf(game).tornLine(),
                     clean ? std::nullopt : std::optional<int>(kept.count('\n') + 1));
        }
    }

private slots:
    void aBattleCutAtAnyByteOpensToItsLastWholeStep() {
        RuleSet rules = builtIn("numbers");
        rules.cards[0].picture = "sha256:1";
        rules.pictures["sha256:1"] = "picture";
        Board board(rules, armies({1, 1}));
        board.seeded().take(press(board.game())).record().enter(Title{"Überfall 戰"});
        cutEverywhere(board.take(press(board.game())).record().text());
    }

    void soDoesACampaign() {
        const campaign::Settings few{.infantry = {8}, .cavalry = {}, .generals = {80}, .batteries = 0};
        CampaignRecord record(
            campaign::openingOf("Test", parseMap(sample("strait.galloper-map")), few, {}, 1));
        for (int press = 0; press < 2; ++press)
            record.enter(std::get<campaign::Step>(record.history().press()));
        cutEverywhere(record.text());
    }

    void whatPassesALimitIsRefusedUnread() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(largestFile + 1));
        QHOLDS(errorOf([&] { readGame(file.fileName()); }), "limit of 500 MB");
        QHOLDS(errorOf([&] { readMap(file.fileName()); }), "limit of 10 MB");
    }
};

static const Suite<FormatsTest> suite("formats");

} // namespace galloper

#include "formats_test.moc"
