#include "core/battle/game/finish.h"
#include "core/files/solo_files.h"
#include "core/scenario/setting_up.h"
#include "tests/support/solo_battle.h"

#include <set>

namespace galloper {

class ScenarioTest : public QObject {
    Q_OBJECT
private slots:
    void eachIsPlayedToItsEndAndOpensAgain() {
        QCOMPARE(count(builtInScenarios()), 12);
        for (const solo::Scenario& scenario : builtInScenarios()) {
            QVERIFY(parseScenario(scenarioText(scenario)) == scenario);
            SoloBattle battle(builtIn("alternating"), mixedArmies(1, 4), 3, againstBlack(scenario.id));
            while (!solo::finishOf(battle.view()))
                QVERIFY2(!battle.press().empty(), scenario.id.c_str());
            QCOMPARE(solo::finishOf(battle.view())->by, solo::Finish::By::Time);
            const int last = *battle.view().mission->lastTurn;
            QVERIFY(last >= *scenario.lastTurn && last <= *scenario.lastTurn + scenario.lastTurnDie);
            QVERIFY(Record::parse(battle.record().text()).game().battle() == battle.game().battle());
        }
    }

    void objectivesScoreAndThePlayerHasTheLastWord() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(1, 8), 1, againstBlack("relief"));
        battle.playTo(1);
        QCOMPARE(scoreOf(*battle.view().mission, SideId::Red), 7);
        for (int objective = 0; objective < 3; ++objective) {
            QVERIFY(!solo::finishOf(battle.view()));
            battle.act(TakeObjective{objective, SideId::Black});
        }
        QCOMPARE(solo::finishOf(battle.view())->winner, SideId::Black);
        QVERIFY(!battle.view().result.ended && !battle.press().empty());
    }

    void reinforcementsComeOnARollAtADicedPlace() {
        std::set<solo::Position> entries;
        std::set<int> turns;
        for (int seed = 0; seed < 12; ++seed) {
            SoloBattle battle(builtIn("alternating"), mixedArmies(1, 4), seed, againstBlack("relief"));
            QCOMPARE(std::ranges::count_if(battle.forces().units, isWaiting), 2);
            while (!battle.view().mission->lateGroups[0].entered && !solo::finishOf(battle.view()))
                battle.press();
            if (const std::optional<solo::Position> entry = battle.view().mission->lateGroups[0].entered) {
                entries.insert(*entry);
                turns.insert(battle.view().turn);
                QCOMPARE(std::ranges::count_if(battle.forces().units, isWaiting), 0);
            }
        }
        QVERIFY((entries == std::set{solo::Position::Left, solo::Position::Right}) && turns.size() > 2);
    }

    void reinforcementsCanBeRolledForWithRealDice() {
        SoloBattle battle(builtIn("alternating"), mixedArmies(1, 4), 1, againstBlack("relief"));
        const auto playToRoll = [&] {
            for (int presses = 0; presses < 20 && !battle.view().waitsForRealTable; ++presses)
                battle.act(Press{});
            return about<ArrivalRoll>(battle.view().question) != nullptr;
        };
        const auto waiting = [&] { return std::ranges::count_if(battle.forces().units, isWaiting); };
        const auto reopensTheSame = [&] {
            return Record::parse(battle.record().text()).game().battle() == battle.game().battle();
        };
        battle.record().enter(PlayOptions{.realDice = true});
        QVERIFY(playToRoll() && reopensTheSame());
        QVERIFY(battle.act(Press{}).empty() && battle.act(RollDie{Verdict::Pass, Source::RealTable}).empty());
        battle.act(RollDie{1, Source::RealTable});
        QCOMPARE(waiting(), 2);
        QVERIFY(playToRoll());
        QCOMPARE(battle.view().turn, 2);
        battle.act(RollDie{6, Source::RealTable});
        QCOMPARE(waiting(), 0);
        QVERIFY(holds<EntryRoll>(battle.game().battle().queue) && reopensTheSame());
        battle.act(RollDie{2, Source::RealTable});
        QCOMPARE(battle.view().mission->lateGroups[0].entered, solo::Position::Right);
        QVERIFY(!battle.game().moment().streams.contains({Stream::Kind::Scenario}));
    }

    void aRollIsNotAskedForUnitsThatWereBroughtOnByHand() {
        SoloBattle battle(builtIn("alternating"), mixedArmies(1, 4), 1, againstBlack("relief"));
        battle.record().enter(PlayOptions{.realDice = true});
        battle.act(EndTurn{});
        QVERIFY(holds<ArrivalRoll>(battle.game().battle().queue));
        for (const UnitId unit : std::vector(battle.view().mission->lateGroups[0].units))
            battle.act(BringOn{unit});
        QVERIFY(battle.game().battle().queue == Queue{EntryRoll{}});
    }

    void aSideReadsOnlyItsOwnSecret() {
        const SoloBattle battle(builtIn("numbers"), mixedArmies(1, 4), 1, againstBlack("ridge"));
        const solo::Scenario known = *battle.view({SideId::Red}).mission->scenario;
        QVERIFY(!known[Edge::Near].secret.empty() && known[Edge::Far].secret.empty());
        QVERIFY((*battle.view(theRoom).mission->scenario)[Edge::Near].secret.empty());
    }

    void aSideDoesNotStartWithoutItsOnlyGuns() {
        Forces forces = armies({6, 6});
        forces.units.back().type = UnitType::Artillery;
        const SoloBattle battle(builtIn("numbers"), forces, 1, againstBlack("meeting"));
        QVERIFY(std::ranges::count_if(battle.forces().units, isWaiting) == 4 &&
                !isWaiting(battle.forces().units.back()));
    }

    void aSurpriseCutsTheEnemyToTheScenariosOdds() {
        const solo::Scenario ridge = *againstBlack("ridge").scenario;
        std::set<int> sizes;
        for (int seed = 0; seed < 20; ++seed)
            sizes.insert(unitCount(
                solo::surprise({ridge}, {armyOf(mixedArmies(4, 5), SideId::Black)}, 12, seed).enemy));
        QVERIFY((sizes == std::set{9, 16}));
    }

    void aBadOneIsNamedByItsPlace() {
        const auto errorAfter = [](const std::function<void(solo::Scenario&)>& change) {
            solo::Scenario scenario = *againstBlack("relief").scenario;
            change(scenario);
            return errorOf([&] { check(scenario); });
        };
        using enum Edge;
        QHOLDS(errorAfter([](solo::Scenario& scenario) {
                   scenario.lastTurn.reset();
                   scenario[Far].winsWith.reset();
               }),
               "last_turn: the scenario cannot end");
        QHOLDS(errorAfter([](solo::Scenario& scenario) { scenario[Far].winsWith = 8; }),
               "far, wins_with: all the objectives");
        QHOLDS(errorAfter([](solo::Scenario& scenario) {
                   scenario[Near].reinforcements[0].arrival = {Arrival::On::Turn, 11};
               }),
               "near, reinforcements 1: they would come after the last turn");
    }
};

static const Suite<ScenarioTest> scenarioSuite("scenario");

} // namespace galloper

#include "scenario_test.moc"
