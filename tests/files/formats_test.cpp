#include "core/files/army_file.h"
#include "core/files/campaign_file.h"
#include "core/files/disk.h"
#include "core/files/journal.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "core/forces/aftermath.h"
#include "core/gate/opening.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "tests/support/random_campaign.h"
#include "tests/support/state_text.h"
#include "tests/support/suite.h"
#include "ui/session/library.h"

#include <QDir>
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
    void version1BattlesOpenWhole() {
        struct Known {
            const char* name;
            int steps;
            int cards;
            int redActivations;
        };
        for (const Known& known : {Known{"numbers-graded", 69, 43, 100},
                                   {"pack", 28, 20, 6},
                                   {"hand", 25, 19, 10},
                                   {"command-draw", 28, 9, 12},
                                   {"unit-hand", 25, 12, 6},
                                   {"no-cards", 29, 21, 36}}) {
            const Record record = Record::parse(sample(known.name + QString(gameSuffix)));
            QCOMPARE(count(record.game().steps()), known.steps);
            QCOMPARE(record.game().battle().cardsTurned, known.cards);
            QCOMPARE(record.game().log().totals[SideId::Red].activations, known.redActivations);
        }
        const Record record = Record::parse(sample("numbers-graded.galloper"));
        QCOMPARE(record.game().title(), "Überfall at the bridge");
        QCOMPARE(record.game().reminder(), "Black to fire");
        QCOMPARE(record.game().annotations().result, (Result{true, SideId::Black, "At dusk"}));
        QCOMPARE(record.pictures().at(record.game().annotations().notes.at(0).picture).bytes().mid(1, 3),
                 "PNG");
        QVERIFY(parseRules(sample("house.galloper-rules")) == *record.game().opening().rules);
    }

    void aVersion1BattleIsLeftAloneUntilItIsPlayedOnAndThenKept() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.galloper");
        const QByteArray old = sample("numbers-graded.galloper");
        writeFile(path, old);
        Journal journal(path);
        auto record = std::get<Record>(journal.read());
        const StoredPictures pictures = record.pictures();
        record.keep(pictures);
        QVERIFY(!record.enter(Step{{Settled{7}}}));
        QVERIFY(journal.save(record.text()) == Journal::Saved::Level);
        QCOMPARE(readFile(path), old);
        QVERIFY(!QFile::exists(path + ".bak"));

        for (int steps = 0; steps < 2; ++steps) {
            QVERIFY(record.enter(std::get<Step>(playUnattended(record.game()))));
            QVERIFY(journal.save(record.text()) ==
                    (steps == 0 ? Journal::Saved::Renewed : Journal::Saved::Level));
        }
        QCOMPARE(readFile(path + ".bak"), old);
        QVERIFY(!QFile::exists(path + ".bak2"));
        QHOLDS(readFile(path), "\"version\":3");
        const Record reopened = Record::read(path);
        QCOMPARE(wholeText(reopened.game()), wholeText(record.game()));
        QVERIFY(reopened.pictures() == pictures && !pictures.empty());
    }

    void aDamagedVersion1StepIsRefusedByItsLine() {
        const QByteArray old = sample("pack.galloper");
        for (const QByteArray event :
             {R"("chore-done")", R"("blunder-beyond-range")", R"("unit-named","unit":999)",
              R"("chore-set","kind":"victim")", R"("cards-owed","side":"green","cards":1)"})
            QHOLDS(errorOf([&] {
                       Record::parse(old +
                                     R"({"at":"2026-01-01T00:00:00Z","type":"step","events":[{"event":)" +
                                     event + "}]}\n");
                   }),
                   "line 30: this step cannot follow");
    }

    void aVersion2CampaignOpensWithItsPowersAndPicture() {
        const auto record = std::get<CampaignRecord>(readGame(dataFile("formats/v2/campaign.galloper")));
        const campaign::Campaign& war = record.history().campaign();
        QVERIFY(count(war.powers()) == 3 && war.settings().ships == campaign::Ships::Sail && war.go.turn > 1);
        QVERIFY(war[campaign::Power::Delta].computer == campaign::Skill::Strong &&
                war.troops.front().regiment);
        QVERIFY(readMap(dataFile("formats/v2/drawn.galloper-map")) == war.atlas().map());
        QCOMPARE(count(war.atlas().map().pictures), 1);
    }

    void aSoloBattleOpensWithItsOpponentAndScenario() {
        Record record = Record::parse(readFile(dataFile("formats/v2/solo.galloper")));
        const Battle& battle = record.game().battle();
        QVERIFY(battle.turn == 2 && battle.opponents.at(0).deployed &&
                battle.opponents.at(0).intentions->plan);
        QVERIFY(**battle.orderTables == readOrderTables(dataFile("formats/v2/club.galloper-orders")));
        QVERIFY(*(*battle.mission)->scenario == readScenario(dataFile("formats/v2/mill.galloper-scenario")));
        QVERIFY(record.enter(std::get<Step>(submitted(record.game(), PlayUnattended{}))));
    }

    void aVersion1CampaignOpensWhole() {
        const auto record = std::get<CampaignRecord>(parseGame(sample("campaign.galloper")));
        const campaign::Campaign& war = record.history().campaign();
        QVERIFY(war.settings().ships == campaign::Ships::Pool && war[campaign::Power::Alpha].ships &&
                war[campaign::Power::Sigma].computer == campaign::Skill::Cautious);
        QCOMPARE(count(record.history().steps()), 56);
        QCOMPARE(war.go.turn, 10);
        QCOMPARE(resourcesHeld(war, campaign::Power::Sigma), 2);
        QCOMPARE(std::ranges::count(war.troops, campaign::Troop::Fate::Lost, &campaign::Troop::fate), 1);
        QVERIFY(parseMap(sample("strait.galloper-map")) == war.atlas().map());
    }

    void aVersion1LibraryOpensWhole() {
        const SavedArmy army = parseArmy(sample("orlenz.galloper-army"));
        QCOMPARE(army.army.name, "Orlenz");
        QCOMPARE(count(army.army.sticks), 11);
        QVERIFY(army.pictures.contains(army.army.commander->picture));
        const QTemporaryDir folder;
        for (const QString name : {"generals.json", "settings.ini"})
            writeFile(folder.filePath(name), sample(name));
        Library library(folder.path());
        QCOMPARE(library.generals().at(0).notes, "Bold");
        QCOMPARE(library.language(), "de");
        QVERIFY(library.look() == (theme::Look{true, true, true}));
    }

    void version2BattlesOpenToWhatTheirSeedsPlay() {
        const QFileInfoList files = QDir(dataFile("formats/v2/sets")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 12);
        for (const QFileInfo& file : files) {
            Record saved = Record::parse(readFile(file.filePath()));
            const Opening was = saved.game().opening();
            Record played(openBattle(was.title, was.rules, was.forces, was.seed));
            const Battle atFirst = played.game().battle();
            while (played.game().steps().size() < saved.game().steps().size())
                played.enter(std::get<Step>(playUnattended(played.game())));
            QVERIFY2(played.game().battle() == saved.game().battle(), qPrintable(file.baseName()));
            QCOMPARE(saved.game().battle().turn, 1);
            while (saved.enter(Undo{})) {
            }
            QVERIFY(saved.game().battle() == atFirst);
        }
    }

    void aVersion2EveningOpensWhole() {
        const auto later = [](const QString& name) { return readFile(dataFile("formats/v2/" + name)); };
        const Record first = Record::parse(later("first-battle.galloper"));
        const Forces& forces = *first.game().battle().forces;
        QCOMPARE(first.game().annotations().result.winner, SideId::Black);
        QCOMPARE(casualtiesOf(forces, SideId::Red).fallen.at(0).fall->fate, Fate::Killed);
        QCOMPARE(casualtiesOf(forces, SideId::Red).strengthLost, 8);
        const Record second = Record::parse(later("second-battle.galloper"));
        const Army army = armyOf(*second.game().opening().forces, SideId::Black);
        QCOMPARE(army.record.at(0).battle, "Tannenberg 1410");
        QCOMPARE(army.commands.at(0).units.at(0).honours, std::vector<std::string>{"Tannenberg 1410"});
        QVERIFY(parseArmy(later("survivors.galloper-army")).army == army);
        QCOMPARE(parseGenerals(later("generals.json")).generals.at(0).fall->fate, Fate::Killed);
        QCOMPARE(parseRules(later("phases.galloper-rules")).phases.at(3).name, "Morale");
    }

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
        CampaignRecord record(campaignOn(parseMap(sample("strait.galloper-map")), few));
        for (int press = 0; press < 2; ++press)
            QVERIFY(asHost(record, campaign::PressOn{}));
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

static const Suite<FormatsTest> formatsSuite("formats");

} // namespace galloper

#include "formats_test.moc"
