#include "core/files/solo_files.h"
#include "core/lists/symbols.h"
#include "core/solo/marches.h"
#include "core/solo/tactician.h"
#include "tests/support/club.h"
#include "tests/support/skirmish.h"
#include "tests/support/sparring.h"

namespace galloper {

/// What the opponent makes of the battlefield.
class TacticsTest : public QObject {
    Q_OBJECT

    static constexpr UnitType horse = UnitType::Cavalry;
    static constexpr UnitType guns = UnitType::Artillery;

private slots:
    void itPressesForTheObjectiveThatWins() {
        const Skirmish battle({.red = {{"C2", UnitType::Infantry, 1}},
                               .black = {{"C3"}, {"D3"}},
                               .field = {.terrain = {terrainIn(TerrainKind::Hill, "C2")}},
                               .objectives = {objectiveIn("C2", 2, Edge::Near)}});
        QCOMPARE(battle.orderFor(0), "attack C2");
    }

    void itHoldsWhatItHasTaken() {
        const Skirmish battle({.red = {{"A1"}},
                               .black = {{"A3"}},
                               .objectives = {objectiveIn("A3", 1, Edge::Far), objectiveIn("F3", 1)}});
        QCOMPARE(battle.orderFor(0), "hold A3");
    }

    void itWeighsThePoints() {
        const Skirmish battle(
            {.red = {{"F1"}}, .black = {{"C4"}}, .objectives = {objectiveIn("A3", 3), objectiveIn("E3", 1)}});
        QVERIFY(battle.orderFor(0).startsWith("move B"));
    }

    void itFallsOnTheWeakSpot() {
        const Skirmish battle(
            {.red = {{"C2", UnitType::Infantry, 6}, {"E2", guns, 2}}, .black = {{"D3", horse}}});
        QCOMPARE(battle.orderFor(0), "attack E2");
    }

    void itShootsAtAStrongPositionBeforeItStormsIt() {
        const Skirmish battle({.red = {{"C2", UnitType::Infantry, 8}},
                               .black = {{"C3"}, {"C3"}, {"D3"}},
                               .field = {.terrain = {terrainIn(TerrainKind::Works, "C2")}},
                               .objectives = {objectiveIn("C2", 1, Edge::Near)}});
        QCOMPARE(battle.orderFor(0), "shoot C2");
    }

    void itTakesTheNearerOfTwoEqualObjectivesWithItsHorseToo() {
        const Skirmish battle(
            {.red = {{"A2", UnitType::Infantry, 4}, {"F2", UnitType::Infantry, 1}},
             .black = {{"A4", horse}},
             .field = {.horseSteps = 1},
             .objectives = {objectiveIn("A2", 1, Edge::Near), objectiveIn("F2", 1, Edge::Near)}});
        const View view = battle.view();
        QCOMPARE(solo::Tactician(view).goalOf(battle.black(0)).zone, zoneNamed("A2"));
    }

    void itGoesRoundByTheFord() {
        Skirmish battle({.red = {{"A1", guns, 1}},
                         .black = {{"B3"}},
                         .field = {.terrain = {{TerrainKind::River, {}, {}, {{0, 50}, {100, 50}}},
                                               {TerrainKind::Ford, {}, {{75, 50}}}}},
                         .objectives = {objectiveIn("C2", 1)}});
        QStringList way;
        for (int move = 0; move < 6; ++move)
            way << QString::fromStdString(referenceOf(battle.pressUntilOrders().front().order->to));
        QCOMPARE(way.mid(2, 2).join(u' '), "E3 E2");
        QCOMPARE(way.back(), "C2");
    }

    void itDoesNotQueueAtABridgeThatItsFriendsAreFightingFor() {
        const Skirmish battle({.red = {{"E2", UnitType::Infantry, 6}},
                               .black = {{"E2"}, {"E3", horse}},
                               .field = {.terrain = {{TerrainKind::River, {}, {}, {{0, 50}, {100, 50}}},
                                                     {TerrainKind::Bridge, {}, {{75, 50}}},
                                                     {TerrainKind::Ford, {}, {{42, 50}}}}},
                               .objectives = {objectiveIn("E2", 1, Edge::Near)}});
        QVERIFY(QStringList({"move C3", "move D3"}).contains(battle.orderFor(1)));
    }

    void gunsShootAndHorseKeepsOutOfWoods() {
        const Skirmish battle({.red = {{"B2"}},
                               .black = {{"B3", guns, 2}, {"C3", horse, 3}},
                               .field = {.terrain = {terrainIn(TerrainKind::Wood, "B2")}}});
        QVERIFY(!battle.orderFor(0).startsWith("attack") && !battle.orderFor(1).startsWith("attack"));
    }

    void itGamblesWhenItIsBehindAndTimeIsShort() {
        const auto orderWith = [](int turns) {
            return Skirmish({.red = {{"C2", UnitType::Infantry, 6}},
                             .black = {{"C3"}},
                             .field = {.terrain = {terrainIn(TerrainKind::Hill, "C2")}},
                             .objectives = {objectiveIn("C2", 1, Edge::Near)},
                             .lastTurn = turns})
                .orderFor(0);
        };
        QCOMPARE(orderWith(30), "shoot C2");
        QCOMPARE(orderWith(1), "attack C2");
    }

    void itNeitherShootsAcrossACornerNorChargesDownARoad() {
        const Skirmish corner({.red = {{"B2", UnitType::Infantry, 9}}, .black = {{"C3"}}});
        QVERIFY(!corner.orderFor(0).startsWith("shoot"));
        const Skirmish road({.red = {{"A2", guns, 1}},
                             .black = {{"A4"}},
                             .field = {.terrain = {{TerrainKind::Road, {}, {}, {{8, 100}, {8, 0}}}}}});
        QVERIFY(road.orderFor(0).startsWith("move"));
    }

    void itSendsNoMoreAgainstATargetThanAreNeeded() {
        Skirmish battle(
            {.red = {{"C2", UnitType::Infantry, 1}}, .black = {{"C3"}, {"C3"}, {"C3"}}, .rules = "numbers"});
        const std::vector<UnitOrdered> orders = battle.pressUntilOrders();
        QCOMPARE(std::ranges::count_if(
                     orders, [](const UnitOrdered& given) { return given.order->target.has_value(); }),
                 1);
    }

    void aTargetThatProvedTooFarIsNotNamedAgain() {
        Skirmish battle({.red = {{"C1"}, {"C1"}}, .black = {{"C4", guns}}, .rules = "numbers"});
        QCOMPARE(battle.pressUntilOrders().front().order->verb, solo::Verb::Shoot);
        QVERIFY(!ordersAmong(battle.act(TurnDownOrders{{battle.black(0)}})).at(0).order->target);
    }

    void afterAChargeThatProvedTooFarItClosesUpAndChargesAgain() {
        Skirmish battle(
            {.red = {{"C2", UnitType::Infantry, 2}}, .black = {{"C3", horse, 6}}, .rules = "numbers"});
        QCOMPARE(battle.pressUntilOrders().front().order->verb, solo::Verb::Attack);
        const solo::Order instead = *ordersAmong(battle.act(TurnDownOrders{{battle.black(0)}})).at(0).order;
        QVERIFY(isPartWay(instead) && instead.aim == zoneNamed("C2"));
        QCOMPARE(battle.pressUntilOrders().front().order->verb, solo::Verb::Attack);
    }

    void aChargeFromTheSideMeetsThatEndOfTheLine() {
        const auto targetFrom = [](const char* zone) {
            return Skirmish({.red = {{"C3", UnitType::Infantry, 2},
                                     {"C3", UnitType::Infantry, 1},
                                     {"C3", UnitType::Infantry, 2}},
                             .black = {{zone, horse, 12}}})
                .pressUntilOrders()
                .front()
                .order->target;
        };
        QCOMPARE(targetFrom("B3"), UnitId{0});
        QCOMPARE(targetFrom("D3"), UnitId{2});
    }

    void withShortMovesAnAdvanceOnTheEnemyMayEndInAFight() {
        Skirmish battle({.red = {{"C2", UnitType::Infantry, 2}},
                         .black = {{"C3", UnitType::Infantry, 6}},
                         .field = {.pace = 2},
                         .objectives = {objectiveIn("C2", 1, Edge::Near)},
                         .fighting = {{.troops = Troops::Foot, .range = 0}}});
        const UnitOrdered given = battle.pressUntilOrders().front();
        QVERIFY(solo::isAdvanceToContact(battle.view(), given));
    }

    void anEngagedUnitFightsWhenThatPaysAndOtherwiseStandsOnTheDefensive() {
        const auto orderAgainst = [](int strength) {
            return Skirmish({.red = {{"C3", UnitType::Infantry, strength}},
                             .black = {{"C3"}},
                             .field = {.terrain = {terrainIn(TerrainKind::Town, "C3")}},
                             .objectives = {objectiveIn("C3", 1, Edge::Far)}})
                .orderFor(0);
        };
        QCOMPARE(orderAgainst(2), "attack C3");
        QCOMPARE(orderAgainst(7), "hold C3");
    }

    void gunsDoNotFireThroughTheirOwnTroopsOrPastAWood() {
        const auto fires = [](std::vector<Skirmish::Body> black, std::vector<Terrain> terrain) {
            return Skirmish(
                       {.red = {{"D2"}}, .black = std::move(black), .field = {.terrain = std::move(terrain)}})
                       .orderFor(0) == "shoot D2";
        };
        QVERIFY(fires({{"C4", guns}}, {}));
        QVERIFY(!fires({{"C4", guns}, {"D3"}}, {}));
        QVERIFY(!fires({{"C4", guns}}, {terrainIn(TerrainKind::Wood, "C3")}));
        QVERIFY(fires({{"C4", guns}, {"D3"}}, {terrainIn(TerrainKind::Hill, "C4")}));
        QVERIFY(fires({{"C4", guns}, {"D3"}}, {terrainIn(TerrainKind::Hill, "D2")}));
    }

    void footTakeTwoMovesToCrossACornerToAnObjectiveOrAnEnemy() {
        for (const char* enemy : {"F1", "B3"}) {
            Skirmish battle(
                {.red = {{enemy, guns, 1}}, .black = {{"A4"}}, .objectives = {objectiveIn("B3", 1)}});
            QCOMPARE(battle.pressUntilOrders().front().order->aim, zoneNamed("B3"));
            QCOMPARE(battle.whereIs(battle.black(0)), "A4");
            const solo::Order second = *battle.pressUntilOrders().front().order;
            QCOMPARE(second.aim.value_or(second.to), zoneNamed("B3"));
            QVERIFY(second.target || second.to == zoneNamed("B3"));
        }
    }

    void aUnitInContactFightsOnAgainstItsOwnEnemy() {
        Skirmish battle({.red = {{"C3", UnitType::Infantry, 3}, {"C2", UnitType::Infantry, 1}},
                         .black = {{"C3", UnitType::Infantry, 8}}});
        QCOMPARE(battle.pressUntilOrders().front().order->target, UnitId{0});
        battle.act(MoveTroops{{UnitId{1}}, zoneNamed("C3")});
        const solo::Order next = *battle.pressUntilOrders().front().order;
        QCOMPARE(next.target, UnitId{0});
        // Until a loss shows that they have met, it may have fallen short.
        QVERIFY(next.why != solo::Reason::InMelee);
        battle.act(TakeLoss{UnitId{0}, 1});
        QCOMPARE(battle.pressUntilOrders().front().order->why, solo::Reason::InMelee);
    }

    void aLossShowsWhomAUnitHasReallyMet() {
        Skirmish battle({.red = {{"C3", UnitType::Infantry, 3}, {"C3", UnitType::Infantry, 5}},
                         .black = {{"C3", UnitType::Infantry, 8}}});
        const UnitId named = *battle.pressUntilOrders().front().order->target;
        const UnitId met{named == UnitId{0} ? 1 : 0};
        battle.act(TakeLoss{met, 1});
        const solo::Order next = *battle.pressUntilOrders().front().order;
        QCOMPARE(next.target, met);
        QCOMPARE(next.why, solo::Reason::InMelee);
    }

    void nobodyCrowdsRoundADyingUnitWhileAnotherStandsFree() {
        Skirmish battle({.red = {{"C3", UnitType::Infantry, 1}, {"C3", UnitType::Infantry, 4}},
                         .black = {{"C3"}, {"C3"}, {"C3"}}});
        int onTheDying = 0;
        for (int go = 0; go < 3; ++go)
            onTheDying += battle.pressUntilOrders().front().order->target == UnitId{0} ? 1 : 0;
        QCOMPARE(onTheDying, 1);
    }

    void lightTroopsAreNotChargedThroughASteadyLine() {
        Skirmish battle({.red = {{"C3", UnitType::Infantry, 2}, {"C3", UnitType::Infantry, 4}},
                         .black = {{"C3", UnitType::Infantry, 8}}});
        Unit skirmishers = battle.forces()[UnitId{0}];
        skirmishers.fightsAs = Troops::Archers;
        battle.act(Muster{{skirmishers}});
        QCOMPARE(battle.pressUntilOrders().front().order->target, UnitId{1});
    }

    void horseChargeOnlyTheNextZoneAndNotPastAnEnemy() {
        const auto charges = [](const char* from, const char* enemyFoot) {
            return Skirmish({.red = {{"C2", guns, 1}, {enemyFoot, UnitType::Infantry, 2}},
                             .black = {{from, horse}}})
                       .orderFor(0) == "attack C2";
        };
        QVERIFY(charges("D3", "A1"));
        QVERIFY(!charges("C4", "A1"));
        QVERIFY(!charges("D3", "C3"));
    }

    void withShortMovesACornerTakesLongerAndAStepBegunCountsOnlyThatWay() {
        Skirmish battle({.red = {{"F1"}},
                         .black = {{"A4"}},
                         .field = {.pace = 2},
                         .objectives = {objectiveIn("C2", 1)},
                         .lastTurn = 20});
        const auto movesTo = [&](const char* zone) {
            const View view = battle.view();
            const solo::Situation situation(view);
            return movesToEnter(situation, *situation.find(battle.black(0)), zoneNamed(zone));
        };
        QCOMPARE(movesTo("A3"), 2);
        QCOMPARE(movesTo("B3"), 3);
        QCOMPARE(battle.pressUntilOrders().front().order->aim, zoneNamed("B3"));
        QCOMPARE(movesTo("B3"), 2);
        QCOMPARE(movesTo("A3"), 2);
    }

    void gunsAreDeployedWhereTheyCanSeeTheObjective() {
        for (int seed = 0; seed < 12; ++seed) {
            Battlefield field;
            for (const char* zone : {"A3", "B3", "E3", "F3"})
                field.terrain.push_back(terrainIn(TerrainKind::Wood, zone));
            Forces forces = mixedArmies(3, 3);
            const UnitId gun = unitsOf(forces, SideId::Black).front();
            forces.units[static_cast<int>(gun)].type = guns;
            solo::Setup setup = againstBlack();
            setup.scenario = {.objectives = {objectiveIn("C2", 1)}, .lastTurn = 8, .battlefield = field};
            SoloBattle battle(builtIn("numbers"), forces, seed, setup);
            battle.press();
            QVERIFY(ZoneMap(field).canSee(*zoneOf(*battle.view().sketch, gun), zoneNamed("C2")));
        }
    }

    void shotAreToldFromPikesOnlyWhereThePeriodHasPikes() {
        const auto waysIn = [](const char* period) {
            std::vector<Unit> units{{.name = "Commanded Shot"},
                                    {.name = "Hampden's Foot"},
                                    {.name = "Cornish Pikes"},
                                    {.name = "Blue Regiment", .notes = "pike and shot"}};
            giveSymbols(units, Period::Musket);
            tellShotFromPikes(units,
                              *std::ranges::find(builtInOrderTables(), period, &solo::OrderTables::id));
            std::vector<Troops> ways(units.size());
            std::ranges::transform(units, ways.begin(), troopsOf);
            return ways;
        };
        using enum Troops;
        QCOMPARE(waysIn("pike-and-shot"), (std::vector{Archers, Foot, MeleeFoot, Foot}));
        QCOMPARE(waysIn("musket").front(), Foot);
    }

    void aMarchOfSeveralMovesIsJudgedByWhereItEnds() {
        const Skirmish battle({.red = {{"C2"}}, .black = {{"A4"}}, .objectives = {objectiveIn("A1", 1)}});
        const View view = battle.view();
        const solo::Tactician tactician(view);
        QCOMPARE(tactician.ordersFor(battle.black(0), {.moves = 3}).front().order.to, zoneNamed("A1"));
        const solo::Situation& situation = tactician.situation();
        const solo::Marches marches = solo::marchesFor(situation, *situation.find(battle.black(0)), 3);
        QCOMPARE(count(marches.at(zoneNamed("A1"))), 3);
        QVERIFY(!marches.contains(zoneNamed("C2")) && !marches.contains(zoneNamed("E4")));
    }

    void anExhaustedSideAndADisorderedUnitDoNotAdvance() {
        Skirmish battle({.red = {{"F1"}},
                         .black = {{"A4"}, {"A4"}},
                         .objectives = {objectiveIn("A2", 1)},
                         .rules = "numbers"});
        QVERIFY(battle.orderFor(0).startsWith("move"));
        battle.act(ToggleState{battle.black(0), {"Disordered"}});
        QCOMPARE(battle.orderFor(0), "rally A4");
        battle.act(RemoveUnit{battle.black(0)});
        QCOMPARE(battle.orderFor(1), "hold A4");
    }

    void aRowOfThePlayersOwnTablesStillApplies() {
        const solo::OrderRow row{{.contact = solo::Contact::Near}, {{"give ground", solo::Way::Back}}};
        Skirmish close({.red = {{"C2", guns, 1}}, .black = {{"C3"}}, .rows = {row}});
        const UnitOrdered order = close.pressUntilOrders().front();
        QVERIFY(order.order->verb == solo::Verb::Withdraw && order.text == "give ground");
        Skirmish distant({.red = {{"C1", guns, 1}}, .black = {{"C4"}}, .rows = {row}});
        QVERIFY(distant.pressUntilOrders().front().text.empty());
    }

    void commandsStayWholeAndStandWhereTheirNamesSay() {
        Forces forces = threeWings();
        const std::vector<CommandId> own = commandsOf(forces, SideId::Black);
        forces.commands[static_cast<int>(own[0])].name = "Right Wing";
        forces.commands[static_cast<int>(own[2])].name = "Left Wing";
        for (int seed = 0; seed < 40; ++seed) {
            SoloBattle battle(builtIn("numbers"), forces, seed);
            battle.press();
            QCOMPARE(battle.opponent().wings.size(), own.size());
            const auto sectionsOfCommand = [&](CommandId command) {
                QSet<Flank> sections;
                for (const UnitId unit : unitsOf(forces, command))
                    sections << sectionOf({}, Edge::Far, *zoneOf(*battle.view().sketch, unit));
                return sections;
            };
            QVERIFY(sectionsOfCommand(own[0]) == QSet{Flank::Right} &&
                    sectionsOfCommand(own[2]) == QSet{Flank::Left});
        }
    }

    void itSetsTheDistanceFromItsGeneralAndUsesAllItsMoves() {
        int mostLegs = 0;
        QSet<int> needed;
        for (int seed = 0; seed < 12; ++seed) {
            Skirmish battle({.red = {{"F1"}},
                             .black = {{"A4", UnitType::Infantry, 8}, {"C4"}},
                             .objectives = {objectiveIn("A1", 1), objectiveIn("D1", 1)},
                             .rules = "command-roll"},
                            seed);
            battle.act(ToggleState{battle.black(0), {"pinned"}});
            for (int presses = 0; presses < 6 && battle.whereIs(battle.black(1)) == "C4"; ++presses) {
                for (const Event& event : battle.press()) {
                    const auto* shown = std::get_if<WorkingShown>(&event);
                    if (const auto* test = shown ? std::get_if<UnitTested>(&shown->working) : nullptr;
                        test && test->unit == battle.black(1)) {
                        needed << test->roll.target;
                        QCOMPARE(count(test->modifiers), 1);
                        QCOMPARE(test->modifiers.front().by, 1);
                    }
                    if (const auto* given = std::get_if<UnitOrdered>(&event))
                        mostLegs = std::max(mostLegs, given->order->leg + 1);
                }
            }
        }
        QCOMPARE(needed, QSet{7});
        QCOMPARE(mostLegs, 3);
    }

    void inWholeBattlesItWinsMostAndGivesNoImpossibleOrder() {
        using namespace sparring;
        const std::array<Shared<RuleSet>, 3> sets{builtIn("numbers"), builtIn("alternating"),
                                                  builtIn("command-roll")};
        double score = 0;
        int battles = 0;
        for (const solo::Scenario& scenario : builtInScenarios()) {
            for (const Edge edge : {Edge::Near, Edge::Far, Edge::Near, Edge::Far}) {
                solo::Scenario played = scenario;
                played.battlefield->pace = battles % 24 == 23 ? 2 : 1;
                const sparring::Outcome outcome =
                    fight({played, sets[battles % 3], builtInOrderTables()[battles % 5],
                           referees[(battles / 2) % 2], partners[(battles / 4) % 2], edge,
                           static_cast<Seed>(battles)});
                if (!outcome.faults.empty())
                    QFAIL((scenario.id + ": " + outcome.faults.front()).c_str());
                QVERIFY(outcome.orders > 0);
                score += outcome.score;
                ++battles;
            }
        }
        QVERIFY2(score > 0.6 * battles, qPrintable(QString::number(score)));
    }
};

static const Suite<TacticsTest> tacticsSuite("tactics");

} // namespace galloper

#include "tactics_test.moc"
