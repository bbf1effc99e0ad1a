#include "core/files/disk.h"
#include "core/files/solo_files.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "tests/support/solo_battle.h"
#include "ui/battles/scenario_row.h"
#include "ui/battles/setup_page.h"
#include "ui/paper/briefing.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace galloper {

/// Scenarios and battlefields, from the set-up page to the briefing.
class SetupTest : public QObject {
    Q_OBJECT

    static void openSetup(Desk& desk) { desk.key(Qt::Key_N, Qt::ControlModifier); }
    static const solo::Scenario& scenarioOn(Desk& desk) { return *(*desk.battle().mission)->scenario; }

private slots:
    void aBattlefieldIsOneSwitchThatIsOff() {
        Desk desk;
        openSetup(desk);
        desk.click("Start the battle");
        QVERIFY(!desk.battle().sketch);
        openSetup(desk);
        desk.click("A battlefield");
        desk.click("Deal me a table");
        desk.click("Start the battle");
        QVERIFY(desk.battle().opponents.empty() && !desk.battle().sketch->map->field().terrain.empty());
        const Document sheets =
            briefingSheets(desk.viewer().view(),
                           {desk.viewer().viewFor({SideId::Red}), desk.viewer().viewFor({SideId::Black})});
        QCOMPARE(
            std::ranges::count_if(sheets.blocks,
                                  [](const Document::Block& block) { return is<Document::Picture>(block); }),
            3);
    }

    void aSoloBattleTakesItsPeriodSecretsAndDealtTable() {
        Desk desk;
        openSetup(desk);
        desk.click("Black: Galloper commands this side");
        desk.one<ScenarioRow>()->choose("ridge");
        desk.one<QComboBox>("Period")->setCurrentText("Colonial");
        desk.click("Its strengths are secret");
        desk.click("Deal me a table");
        desk.click("Start the battle");
        const Battlefield ridge = *againstBlack("ridge").scenario->battlefield;
        const Battlefield& dealt = desk.battle().sketch->map->field();
        QVERIFY(dealt.terrain != ridge.terrain && dealt.setUp == ridge.setUp);
        QVERIFY(scenarioOn(desk).battlefield == dealt);
        QVERIFY(desk.battle().opponents.front().secretStrengths);
        QCOMPARE((*desk.battle().orderTables)->id, "colonial");
    }

    void theLastTurnFollowsTheRulesUntilOneIsTyped() {
        Desk desk;
        openSetup(desk);
        desk.one<ScenarioRow>()->choose("ridge");
        desk.one<SetupPage>()->propose(builtIn("command-roll"));
        auto* turns = desk.one<QSpinBox>("The scenario's turns");
        QTRY_VERIFY(turns->value() > 8);
        desk.one<SetupPage>()->propose(builtIn("numbers"));
        QTRY_COMPARE(turns->value(), 4);
        QHOLDS(desk.words(), "that gives a unit about 9 move");
        turns->setValue(6);
        desk.type("Red: type a name", "Royalists");
        desk.click("Start the battle");
        QCOMPARE(lastTurnOf(desk.battle()), 6);
    }

    void theSurvivorsNextBattleHasItsOwnRulesScenarioAndParts() {
        Desk desk;
        writeFile(desk.path("first.galloper"),
                  SoloBattle(builtIn("numbers"), mixedArmies(3, 3), 2).record().text());
        desk.restart(desk.path("first.galloper"));
        desk.viewer().submit(RemoveUnit{UnitId{0}});
        desk.window().host().rename("First");
        desk.choose("End the battle…");
        desk.click("Record the result");
        desk.click("The next battle, with the survivors…");
        desk.click("Set up the next battle");
        desk.one<SetupPage>()->propose(builtIn("alternating"));
        desk.one<ScenarioRow>()->choose("rearguard", SideId::Black);
        desk.click("Start the battle");
        QCOMPARE(desk.viewer().rules().id, "alternating");
        QCOMPARE(scenarioOn(desk).id, "rearguard");
        QCOMPARE((*desk.battle().mission)->nearSide, SideId::Black);
        QCOMPARE(desk.battle().opponents.front().side, SideId::Black);
        QCOMPARE(count(unitsOf(desk.forces(), SideId::Red)), 8);
        QCOMPARE(desk.viewer().seriesPlace().number, 2);
    }

    void theBriefingStatesEveryWayToWinAndNoSecret() {
        SoloBattle battle(builtIn("alternating"), mixedArmies(1, 4), 3, againstBlack("relief"));
        const auto shared = [&] { return briefingText(battle.view(theRoom)).join(u' '); };
        QHOLDS(shared(), "victory comes at once with 7 points");
        QHOLDS(shared(), "loses as soon as it is behind on points. It is exhausted once it has lost 50%");
        QHOLDS(shared(), "is one of turns 8 to 10");
        QVERIFY(!shared().contains("The die made") && !shared().contains("To come"));
        QHOLDS(secretBriefing(battle.view({SideId::Red}), Edge::Near), "To come on a roll of 5 or more");
        QCOMPARE(secretBriefing(battle.view(), Edge::Near), QString());
        while (!isOutOfTime(battle.game().battle()))
            QVERIFY(!battle.press().empty());
        QHOLDS(shared(), QString("The die made turn %1 the last.").arg(battle.game().battle().turn));
    }
};

static const Suite<SetupTest> setupSuite("setup");

} // namespace galloper

#include "setup_test.moc"
