#include "core/battle/game/finish.h"
#include "core/bench/moves_in_a_turn.h"
#include "core/files/solo_files.h"
#include "core/scenario/length.h"
#include "core/scenario/setting_up.h"
#include "core/story/fought.h"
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
            // The player never moves, so the opponent may take all that it needs.
            QVERIFY(solo::finishOf(battle.view())->by != solo::Finish::By::Exhaustion);
            const int last = *lastTurnOf(battle.game().battle());
            QVERIFY(last >= *scenario.lastTurn && last <= *scenario.lastTurn + scenario.lastTurnDie);
            QVERIFY(Record::parse(battle.record().text()).game().battle() == battle.game().battle());
        }
    }

    void eachHasGroundToFightOver() {
        for (const solo::Scenario& scenario : builtInScenarios()) {
            const ZoneMap map(*scenario.battlefield);
            std::set<Zone> zones;
            for (const TablePoint point : objectivePointsOf(scenario))
                zones.insert(zoneAt(map.field(), point));
            QCOMPARE(zones.size(), scenario.objectives.size());
            for (const Edge edge : bothEdges)
                for (const solo::Objective& objective : scenario.objectives) {
                    const Zone zone = zoneAt(map.field(), {objective.across, objective.down});
                    int march = noWay;
                    for (const Zone start : map.setUpZones(edge))
                        march = std::min(march, map.costBetween(start, zone, Gait::Foot));
                    QVERIFY2(march > 0 || objective.heldBy == edge, objective.name.c_str());
                    QVERIFY2(2 * march <= *scenario.moves * costOfAMove, objective.name.c_str());
                }
        }
    }

    void theLastTurnSuitsTheRules() {
        const solo::Scenario ridge = *againstBlack("ridge").scenario;
        const Forces forces = armies({10, 10});
        QCOMPARE(movesInATurn(builtIn("alternating"), forces), 1.0);
        QCOMPARE(fittedTo(builtIn("alternating"), forces, ridge).lastTurn, ridge.moves);
        QCOMPARE(fittedTo(builtIn("numbers"), forces, ridge).lastTurn, 4);
        for (const RuleSet& rules : builtInRules()) {
            const int last = *fittedTo(rules, mixedArmies(3, 4), ridge).lastTurn;
            QVERIFY2(last >= 3 && last < 200, rules.id.c_str());
        }
    }

    void theDieAndTheArrivalsFollowTheLastTurn() {
        const solo::Scenario meeting = withLastTurn(*againstBlack("meeting").scenario, 18);
        QCOMPARE(meeting.lastTurnDie, 9);
        QCOMPARE(meeting[Edge::Near].reinforcements[0].arrival.number, 4);
        const solo::Scenario relief = *againstBlack("relief").scenario;
        QCOMPARE(withLastTurn(relief, 14)[Edge::Near].reinforcements[0].arrival.number, 6);
        QCOMPARE(withLastTurn(relief, 4)[Edge::Near].reinforcements[0].arrival.number, 3);
        for (const solo::Scenario& scenario : builtInScenarios())
            for (const int last : {1, 2, 3, 40, solo::latestLastTurn})
                QVERIFY2(!scenarioText(withLastTurn(scenario, last)).isEmpty(), scenario.id.c_str());
    }

    void namedCommandsComeLateWhereTheScenarioSays() {
        solo::Setup setup = againstBlack("flank-march");
        const auto lateUnder = [&](const std::vector<std::string>& names) {
            (*setup.scenario)[Edge::Near].reinforcements[0].commands = names;
            const SoloBattle battle(builtIn("alternating"), mixedArmies(3, 2), 1, setup);
            return (*battle.game().battle().mission)->lateGroups[0].units;
        };
        const std::vector<UnitId> share = lateUnder({});
        QCOMPARE(count(share), 2);
        QVERIFY(lateUnder({"No such"}) == share);
        QVERIFY(lateUnder({"Brigade 1", "Brigade 2", "Brigade 3"}) == share);
        QVERIFY((lateUnder({"brigade 1 "}) == std::vector{UnitId{0}, UnitId{1}}));
        SoloBattle battle(builtIn("alternating"), mixedArmies(3, 2), 1, setup);
        battle.playTo(3);
        QCOMPARE(referenceOf(*zoneOf(*battle.game().battle().sketch, UnitId{0})), "F3");
    }

    void aSideKnowsOfTheOthersReinforcementsOnlyOnceTheyCome() {
        SoloBattle battle(builtIn("alternating"), mixedArmies(3, 2), 1, againstBlack("flank-march"));
        for (const Seat seat : {opponentsSeat(SideId::Black), theRoom}) {
            const solo::Mission known = *battle.view(seat).mission;
            QVERIFY((*known.scenario)[Edge::Near].reinforcements.empty());
            QVERIFY(known.lateGroups == std::vector{solo::LateGroup{}});
        }
        QVERIFY(battle.view({SideId::Red}).mission->lateGroups[0].at);
        battle.playTo(3);
        QVERIFY(battle.view().mission->lateGroups[0].at);
    }

    void aUnitHasFoughtIfItTookOrCausedALossOrMetAnOrder() {
        TurnLog turn;
        turn.plays.push_back({.ticked = {UnitId{0}}});
        turn.remarks.push_back({.event = LossRecorded{.unit = UnitId{1}, .lost = 1, .by = UnitId{2}}});
        turn.orders.push_back({0, {.unit = UnitId{3}, .order = solo::Order{.target = UnitId{4}}}});
        turn.orders.push_back({0, {.unit = UnitId{5}, .order = solo::Order{.verb = solo::Verb::Move}}});
        QVERIFY((unitsThatFought({turn}) == std::set{UnitId{1}, UnitId{2}, UnitId{3}, UnitId{4}}));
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
            solo::Setup setup = againstBlack("relief");
            (*setup.scenario)[Edge::Far].winsWith.reset();
            SoloBattle battle(builtIn("alternating"), mixedArmies(1, 4), seed, setup);
            QCOMPARE(std::ranges::count_if(battle.forces().units, isWaiting), 2);
            while (!(*battle.game().battle().mission)->lateGroups[0].entered &&
                   !solo::finishOf(battle.view()))
                battle.press();
            if (const std::optional<solo::Position> entry =
                    (*battle.game().battle().mission)->lateGroups[0].entered) {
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
        QCOMPARE((*battle.game().battle().mission)->lateGroups[0].entered, solo::Position::Right);
        QVERIFY(!battle.game().moment().streams.contains({Stream::Kind::Scenario}));
    }

    void aRollIsNotAskedForUnitsThatWereBroughtOnByHand() {
        SoloBattle battle(builtIn("alternating"), mixedArmies(1, 4), 1, againstBlack("relief"));
        battle.record().enter(PlayOptions{.realDice = true});
        battle.act(EndTurn{});
        QVERIFY(holds<ArrivalRoll>(battle.game().battle().queue));
        for (const UnitId unit : std::vector((*battle.game().battle().mission)->lateGroups[0].units))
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

    void aBadBattlefieldIsNamedByItsPlace() {
        const auto errorWith = [](const std::vector<Terrain>& terrain) {
            solo::Scenario scenario = *againstBlack("ridge").scenario;
            scenario.battlefield->terrain = terrain;
            return errorOf([&] { check(scenario); });
        };
        const Terrain river{.kind = TerrainKind::River, .path = {{0, 50}, {100, 50}}};
        QHOLDS(errorWith({river}), "objectives 1: the near side's foot cannot reach it");
        QHOLDS(errorWith({river, {.kind = TerrainKind::Bridge, .patch = {{40, 80}}}}),
               "battlefield, terrain 2: a bridge or a ford must lie on a river");
        QHOLDS(errorWith({{.kind = TerrainKind::Lake, .patch = {{50, 90}, 100, 20}}}),
               "battlefield, near_set_up: the side has nowhere to set up");
    }
};

static const Suite<ScenarioTest> scenarioSuite("scenario");

} // namespace galloper

#include "scenario_test.moc"
