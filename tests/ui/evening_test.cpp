#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/battles/battle_list.h"
#include "ui/battles/saved_game_model.h"
#include "ui/table/roster/roster.h"
#include "ui/table/sides/commander_panel.h"
#include "ui/table/stage/turn_strip.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSpinBox>

namespace galloper {

using enum SideId;

namespace {

void setUpZululand(Desk& desk) {
    desk.click("Battles");
    desk.click("A new battle");
    QApplication::clipboard()->setText(readFile(dataFile("lists/paragraphs-british.txt")));
    desk.click("Red: Paste a list");
    QApplication::clipboard()->setText(readFile(dataFile("lists/paragraphs-zulu.txt")));
    desk.click("Black: Paste a list");
    desk.click("Start the battle");
}

/// The British lose their first unit, half of their second, and the battle.
void fightIsandlwana(Desk& desk) {
    setUpZululand(desk);
    desk.key(Qt::Key_Space);
    desk.viewer().submit(RemoveUnit{UnitId{0}});
    desk.viewer().submit(TakeLoss{UnitId{1}, 2});
    desk.click("End the battle");
    desk.click("Record the result");
}

QStringList shelf(Desk& desk) {
    desk.click("Battles");
    QStringList titles;
    for (const SavedGameLine& line : desk.one<BattleList>()->saved().rows())
        titles << line.title;
    return titles;
}

} // namespace

/// From two lists on the clipboard to a second battle.
class EveningTest : public QObject {
    Q_OBJECT
private slots:
    void fiveClicksSetUpABattleThatFitsTheScreen() {
        Desk desk;
        setUpZululand(desk);
        QCOMPARE(desk.host().title(), "British against Zulus");
        QCOMPARE(count(unitsOf(desk.forces(), Black)), 20);
        QCOMPARE(symbolOf(desk.forces()[UnitId{1}]), Symbol::Musket);
        QCOMPARE(symbolOf(desk.forces()[UnitId{20}]), Symbol::Warband);
        QCOMPARE(desk.all<Roster>().size(), 2);
        for (const Roster* roster : desk.all<Roster>())
            QCOMPARE(roster->verticalScrollBar()->maximum(), 0);
    }

    void namesColoursAndHouseRulesAreSetOnTheWay() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.type("Red: type a name", "Romans");
        desk.click("Red: Colours…");
        desk.click("Purple");
        desk.click("Keep");
        QTest::keyClick(desk.one<QComboBox>("Period"), Qt::Key_Down);
        for (const char* rule : {"Cap a run at", "Chance deck", "Last turn"})
            desk.click(rule);
        desk.click("Start the battle");
        QCOMPARE(desk.forces()[UnitId{0}].name, "Romans 1");
        QCOMPARE(desk.forces()[Red].colours.rgb, 0x6a2c8c);
        QCOMPARE(desk.viewer().rules().runs.cap, 3);
        QCOMPARE(desk.viewer().rules().lastTurn, 8);
        QHOLDS(qs(desk.viewer().rules().chance->name), "ncient");
    }

    void aGeneralIsKilledAndSucceededInOneStep() {
        Desk desk;
        setUpZululand(desk);
        QTest::mouseClick(desk.one<CommanderPanel>("British"), Qt::LeftButton);
        desk.click("Killed");
        desk.click("Record it");
        QHOLDS(desk.words(), "Lord Chelmsford is killed.");
        QCOMPARE(generalAt(desk.forces(), Red)->name, "Colonel Pearson");
        desk.click("Undo");
        QHOLDS(desk.words(), "Undone: Lord Chelmsford is killed");
        QVERIFY(!desk.viewer().canUndo());
    }

    void aNoteOfSeveralLinesMarksItsCard() {
        Desk desk;
        desk.key(Qt::Key_Space);
        desk.click("Note");
        desk.one<QPlainTextEdit>()->setPlainText("The camp is lost.\nSave the colours!");
        desk.click("Keep the note");
        const auto* strip = desk.one<TurnStrip>();
        QHOLDS(strip->tipAt(strip->placeOf(0).center()), "Save the colours!");
    }

    void newsMovesNothing() {
        Desk desk;
        desk.key(Qt::Key_Space);
        const auto place = [&] { return desk.one<Roster>()->mapTo(&desk.window(), QPoint()); };
        const QPoint before = place();
        desk.click("Undo");
        QHOLDS(desk.words(), "Undone: ");
        QCOMPARE(place(), before);
    }

    void aRealRollCanTurnTheNextCard() {
        Desk desk(builtIn("pack"), armies({4, 4}));
        desk.choose("I roll real dice");
        desk.choose("Entering the roll turns the next card");
        desk.key(Qt::Key_Space);
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_1, Qt::Key_6})
            desk.key(key);
        QCOMPARE(desk.battle().cardsTurned, 4);
    }

    void aFinishedBattleIsLockedUntilItIsOpenedAgain() {
        Desk desk;
        fightIsandlwana(desk);
        desk.restart();
        QCOMPARE(headlineOf(desk.viewer().view()).main, "Victory to Zulus");
        QHOLDS(desk.words(), "Units lost, 1 of 20");
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(count(desk.host().record().game().steps()), 3);
        desk.click("Open it again, and play on");
        desk.key(Qt::Key_Space);
        QCOMPARE(desk.battle().cardsTurned, 2);
    }

    void theSurvivorsFightOnAndTheBattlesAreLinked() {
        Desk desk;
        fightIsandlwana(desk);
        desk.click("The next battle, with the survivors…");
        desk.one<QComboBox>("Lost strength points")->setCurrentIndex(0);
        desk.one<QSpinBox>("99th Foot")->setValue(3);
        desk.click("Set up the next battle");
        desk.type("The battle's name", "Ulundi");
        desk.click("Start the battle");
        const std::vector<UnitId> british = unitsOf(desk.forces(), Red);
        QCOMPARE(count(british), 19);
        QCOMPARE(strengthLeft(desk.forces()[british[0]]), 3);
        QCOMPARE(desk.forces()[Black].record.at(0).outcome, Service::Outcome::Won);
        QCOMPARE(shelf(desk).join(u'|'),
                 "British against Zulus: 2 linked battles|British against Zulus|Ulundi");
    }

    void aBattleThatHasASequelOffersIt() {
        Desk desk;
        fightIsandlwana(desk);
        const QString first = desk.host().path();
        desk.click("The next battle, with the survivors…");
        desk.click("Set up the next battle");
        desk.type("The battle's name", "Ulundi");
        desk.click("Start the battle");
        QCOMPARE(count(unitsOf(desk.forces(), Red)), 19);
        QCOMPARE(shortfallText(desk.forces()[UnitId{1}]), "1 under strength");
        desk.window().openFile(first);
        desk.click("The next battle, with the survivors…");
        desk.click("Open it");
        QCOMPARE(desk.host().title(), "Ulundi");
    }

    void aRematchStartsUnhurt() {
        Desk desk;
        fightIsandlwana(desk);
        desk.click("A rematch");
        QCOMPARE(strengthLeft(desk.forces(), Red), strengthOf(desk.forces(), Red));
        QCOMPARE(count(unitsOf(desk.forces(), Red)), 20);
    }

    void anArmyIsSavedAsItStands() {
        Desk desk;
        fightIsandlwana(desk);
        desk.click("Muster");
        desk.click("Red's army");
        desk.choose("Save this army…");
        desk.one<QComboBox>("Save it")->setCurrentIndex(1);
        desk.click("Save it");
        const Army saved = parseArmy(readFile(Library(desk.path("data")).armies().at(0))).army;
        QCOMPARE(unitCount(saved), 19);
        QCOMPARE(saved.record.at(0).enemy, "Zulus");
    }

    void theLibraryFindsSortsRenamesAndDuplicates() {
        Desk desk;
        desk.key(Qt::Key_Space);
        const QString sample = desk.host().path();
        fightIsandlwana(desk);
        desk.window().games().rename(sample, "Zorndorf");
        desk.window().games().duplicate(sample, "Almanza");
        shelf(desk);
        desk.one<QComboBox>("Order")->setCurrentIndex(1);
        QCOMPARE(shelf(desk).join(u'|'), "Almanza|British against Zulus|Zorndorf");
        desk.type("Search", "victory zulu");
        QCOMPARE(shelf(desk), QStringList{"British against Zulus"});
    }

    void untouchedBattlesDoNotPileUp() {
        Desk desk;
        for (int times = 0; times < 3; ++times) {
            desk.key(Qt::Key_N, Qt::ControlModifier);
            desk.click("Start the battle");
        }
        QCOMPARE(QDir(desk.path("data/battles")).entryList({"*.galloper"}).size(), 1);
        for (int times = 0; times < 3; ++times)
            setUpZululand(desk);
        QCOMPARE(shelf(desk).join(u'|'), "British against Zulus|Set up, but not begun: 2. Click to show.");
    }
};

static const Suite<EveningTest> eveningSuite("evening");

} // namespace galloper

#include "evening_test.moc"
