#include "core/campaign/ships.h"
#include "core/campaign/study.h"
#include "core/campaign/table_battle.h"
#include "core/files/campaign_file.h"
#include "core/files/map_file.h"
#include "tests/support/even_map.h"
#include "tests/support/program.h"
#include "tests/support/random_campaign.h"
#include "tests/support/suite.h"
#include "ui/words/campaign/campaign.h"

#include <QJsonObject>

#include <ranges>
#include <set>

namespace galloper {

using namespace campaign;

namespace {

constexpr AreaId isle{0}, strait{1}, beach{2}, ford{3}, heath{4}, mine{5}, keep{6};

/// A campaign on the small map whose troops the test puts in place.
struct Field {
    explicit Field(const Settings& settings = {}, const Map& map = parseMap(smallMapText()))
        : war(openCampaign(map, settings)) {
        war.go.stage = Go::Stage::Marching;
    }

    TroopId put(Power power, Arm arm, int number, AreaId area) {
        Troop& troop = *std::ranges::find_if(war.troops, [&](const Troop& one) {
            return one.power == power && one.arm == arm && one.number == number;
        });
        troop.fate = Troop::Fate::InPlay;
        troop.place = {area};
        troop.readiness = power == war.go.power ? Troop::Readiness::Ready : Troop::Readiness::Idle;
        return troop.id;
    }
    void roll(std::initializer_list<int> rolls) {
        for (const int pips : rolls)
            QVERIFY(!decide(war, RollResult{pips}));
    }

    Campaign war;
};

/// The first rule of the books that is broken, if any.
QString faultIn(const Campaign& war, const Campaign& before, const Dispatches& news) {
    for (const Power power : war.powers()) {
        for (const Place place : armiesOf(war, power))
            if (place.area != war.atlas().capital(power) &&
                (overstacked(war, place.berth > 0 ? troopsAt(war, power, place)
                                                  : friendsAt(war, power, place.area)) ||
                 war.atlas().isClosedTo(power, place.area)))
                return "overstacked in " + areaName(war, place.area);
        if (!war.go.ending &&
            transportsAtSea(war, power) + emptyShipsOf(war, power) > transportsOf(war, power).value_or(999))
            return "too many transports";
    }
    for (const Troop& troop : war.troops) {
        const bool told = std::ranges::any_of(news, [&](const Dispatch& one) {
            const auto* marked = std::get_if<Marked>(&one);
            return marked && marked->troop == troop.id && marked->destroyed;
        });
        if ((troop.fate == Troop::Fate::Lost) != (told || before[troop.id].fate == Troop::Fate::Lost) ||
            (troop.fate == Troop::Fate::Unmustered && before[troop.id].inPlay()))
            return troopName(troop) + " is unaccounted for";
    }
    return {};
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT
private slots:
    void theReferenceOddsHold() { QCOMPARE(checkReference("countdown-and-combat.json", "combat"), "3 hold"); }

    void rolledCombatsAgreeWithTheOdds() {
        const Fighter gun{Arm::Battery};
        const std::vector<ByPower<Fighters>> cases{
            {{Fighters{gun, {Arm::Cavalry, 4}, {Arm::Infantry, 8}},
              Fighters{{Arm::Infantry, 12}, {Arm::Infantry, 6}}}},
            {{Fighters{{Arm::Infantry, 8}}, Fighters{{Arm::Infantry, 8}}}},
            {{Fighters{{Arm::Cavalry, 12}, {Arm::Cavalry, 5}}, Fighters{gun, {Arm::Infantry, 10}}}}};
        constexpr int combats = 20'000;
        const Settings settings;
        Picker picker(1);
        for (const ByPower<Fighters>& sides : cases) {
            double wins = 0;
            double hits = 0;
            for (int round = 0; round < combats; ++round) {
                Combat combat{.sides = sides};
                while (std::optional<Strike> strike = nextStrike(settings, combat)) {
                    strike->roll = picker.below(percentile) + 1;
                    combat.strikes.push_back(*strike);
                }
                wins += victorOf(settings, combat) == Power::Alpha ? 1 : 0;
                hits += hitsDealt(combat, Power::Alpha);
            }
            // Four standard errors.
            QVERIFY(std::abs((wins / combats) -
                             attackOdds(settings, sides[Power::Alpha], sides[Power::Sigma])) < 0.0142);
            QVERIFY(std::abs((hits / combats) - hitOdds(settings, sides[Power::Alpha]).mean()) < 0.029);
        }
    }

    void theMapIsTheDesignersSize() {
        std::set<std::string> countries;
        std::set<std::string> provinces;
        for (const Area& area :
             builtInMap().areas | std::views::filter([](const Area& one) { return !one.sea; })) {
            countries.insert(area.country);
            provinces.insert(area.province);
        }
        QCOMPARE(count(countries), 8);
        QCOMPARE(count(provinces), 48);
        QCOMPARE(std::ranges::count(builtInMap().areas, false, &Area::sea), 96);
        QCOMPARE(std::ranges::count(builtInMap().areas, true, &Area::resource), 9);
    }

    void everyTownIsWithinReachOfBothAndNoSeaLaneLeadsToSigma() {
        const Atlas atlas(builtInMap(), usualNations(builtInMap()));
        int onTheCoast = 0;
        for (const AreaId town : atlas.resources()) {
            for (const Power power : firstPowers(2))
                QVERIFY(atlas.distance(power, atlas.capital(power), town) < Atlas::unreachable);
            onTheCoast +=
                std::ranges::any_of(atlas.neighbours(town), [&](AreaId area) { return atlas[area].sea; }) ? 1
                                                                                                          : 0;
        }
        QCOMPARE(onTheCoast, 2);
        for (const AreaId area : atlas.areas())
            if (std::ranges::any_of(atlas.neighbours(area), [&](AreaId next) { return atlas[next].sea; }))
                QVERIFY(atlas.distance(Power::Sigma, area, atlas.capital(Power::Sigma)) >=
                        6 * Atlas::oneMove);
    }

    void whatIsDrawnIsWhatCounts() {
        std::map<std::set<std::pair<int, int>>, std::vector<const Area*>> edges;
        for (const Area& area : builtInMap().areas)
            for (int corner = 0, size = count(area.outline); corner < size; corner += 2)
                edges[{{area.outline[corner], area.outline[corner + 1]},
                       {area.outline[(corner + 2) % size], area.outline[(corner + 3) % size]}}]
                    .push_back(&area);
        for (const auto& [ends, areas] : edges)
            if (ends.size() == 2 && areas.size() == 2 && areas[0] != areas[1])
                QVERIFY2(std::ranges::count(areas[0]->neighbours, areas[1]->name) == 1,
                         areas[0]->name.c_str());
    }

    void anEmptyTransportMustSailBackUnlessTheyAreAPool() {
        const auto named = [](const char* name) {
            return AreaId{static_cast<int>(std::ranges::find(builtInMap().areas, name, &Area::name) -
                                           builtInMap().areas.begin())};
        };
        for (const Ships ships : {Ships::Sail, Ships::Pool}) {
            Field field({.ships = ships, .mostTransports = 1}, builtInMap());
            const auto march = [&](TroopId stand, const char* to) {
                field.war[stand].readiness = Troop::Readiness::Ready;
                return decide(field.war, March{{stand}, named(to)});
            };
            const auto nextTurn = [&] {
                decide(field.war, EndMarching{});
                field.war.go.power = Power::Alpha;
                field.war.go.stage = Go::Stage::Marching;
            };
            const TroopId first = field.put(Power::Alpha, Arm::Infantry, 1, named("Brack"));
            const TroopId second = field.put(Power::Alpha, Arm::Infantry, 2, named("Dunnet"));
            QVERIFY(!march(first, "The Narrows") && !march(first, "Ysmark Bight") && !march(first, "Eskel"));
            for (int turn = 0; turn < 2 && ships == Ships::Sail; ++turn) {
                QCOMPARE(march(second, "The Narrows"), Obstacle::NoTransport);
                nextTurn();
            }
            QCOMPARE(decide(field.war, SendShip{named("Cape Waters")}).has_value(), ships == Ships::Pool);
            nextTurn();
            QCOMPARE(march(second, "The Narrows").has_value(), ships == Ships::Sail);
        }
    }

    void pointsRaiseALostStand() {
        Field field({.costOfAStand = 10});
        const TroopId foot = field.put(Power::Sigma, Arm::Infantry, 1, ford);
        field.war[foot].fate = Troop::Fate::Lost;
        field.war.go.points[Power::Sigma] = 12;
        decide(field.war, EndMarching{});
        field.roll({1});
        QVERIFY(field.war[foot].inPlay() && field.war[foot].place.area == keep);
        QCOMPARE(field.war.go.points[Power::Sigma], 2);
    }

    void aBrokenMapNamesTheAreaAndTheCause() {
        const auto error = [](const char* from, const char* to) {
            return errorOf([&] { parseMap(smallMapText().replace(from, to)); });
        };
        QHOLDS(error(R"(["Ford", "Mine"])", R"(["Ford", "Mine", "Moon"])"),
               "area 5, \"Heath\": its neighbour \"Moon\" is not on the map");
        QHOLDS(error(R"(["Beach", "Heath"])", R"(["Beach"])"), "\"Ford\" does not list it");
        QHOLDS(error(R"("capital": "sigma",)", ""), "no area says \"capital\": \"sigma\"");
        QHOLDS(error("[300, 140]", "\"here\""), "area 5, \"Heath\", at");
    }

    void marchesKeepToTheRules() {
        Field field;
        const TroopId foot = field.put(Power::Alpha, Arm::Infantry, 1, beach);
        const TroopId horse = field.put(Power::Alpha, Arm::Cavalry, 1, beach);
        QCOMPARE(obstacleTo(field.war, {{foot, horse}, heath}), Obstacle::TooFar);
        QCOMPARE(obstacleTo(field.war, {{horse}, heath}), std::nullopt);
        QCOMPARE(obstacleTo(field.war, {{field.put(Power::Alpha, Arm::Infantry, 2, ford)}, beach}),
                 Obstacle::TooManyStands);
        QCOMPARE(obstacleTo(field.war, {{field.put(Power::Alpha, Arm::Infantry, 3, mine)}, keep}),
                 Obstacle::EnemyCapital);
        QVERIFY(!decide(field.war, March{{foot}, strait}));
        QCOMPARE(obstacleTo(field.war, {{foot}, isle}), Obstacle::HasMoved);
        QCOMPARE(obstacleTo(field.war, {{horse}, strait}), Obstacle::NoTransport);
    }

    void aFightIsWorkedStepByStep() {
        for (const Retreat retreat : {Retreat::Capital, Retreat::Resource}) {
            Field field({.retreat = retreat});
            const TroopId horse = field.put(Power::Alpha, Arm::Cavalry, 1, beach);
            const TroopId foot = field.put(Power::Sigma, Arm::Infantry, 1, ford);
            field.war.holders[static_cast<int>(beach)] = Power::Alpha;
            decide(field.war, March{{horse}, ford});
            decide(field.war, EndMarching{});
            // The charge hits on 72, the horse stays and misses, the foot hits on 66, and the scores tie.
            field.roll({72, 70, 73, 66, 40, 10});
            QCOMPARE(scoreOf({}, field.war.go.fight->combat, Power::Alpha), 75);
            QCOMPARE(field.war.go.fight->winner, Power::Sigma);
            decide(field.war, Settle{});
            QCOMPARE(field.war[foot].wear, 1);
            QCOMPARE(field.war[horse].place.area, retreat == Retreat::Capital ? isle : beach);
        }
    }

    void aTableBattleReturnsItsWinnerAndLosses() {
        Field field;
        const TroopId horse = field.put(Power::Alpha, Arm::Cavalry, 1, beach);
        const TroopId foot = field.put(Power::Sigma, Arm::Infantry, 1, ford);
        decide(field.war, March{{horse}, ford});
        decide(field.war, EndMarching{});
        QVERIFY(!decide(field.war, TakeToTable{"file"}));
        Board board(builtIn("numbers"), tableForces(field.war, std::nullopt));
        board.act(TakeLoss{UnitId{0}, 2})
            .act(RemoveUnit{UnitId{1}})
            .record()
            .enter(Result{true, SideId::Red});
        QVERIFY(!decide(field.war, resultOf(field.war, board.game())));
        decide(field.war, Settle{});
        QCOMPARE(field.war[horse].wear, 2);
        QCOMPARE(field.war[foot].fate, Troop::Fate::Lost);
        QCOMPARE(field.war.holder(ford), Power::Alpha);
    }

    void aStandIsACommandOnTheTableAndLosesItsShare() {
        Field field;
        const TroopId twelve = field.put(Power::Alpha, Arm::Infantry, 1, beach);
        const TroopId horse = field.put(Power::Alpha, Arm::Cavalry, 3, beach);
        const TroopId ten = field.put(Power::Sigma, Arm::Infantry, 2, ford);
        field.war[twelve].regiment = Regiment{"The Buffs", "Veteran", Symbol::Musket, {"Blenheim"}};
        decide(field.war, March{{twelve, horse}, ford});
        decide(field.war, EndMarching{});
        QVERIFY(!decide(field.war, TakeToTable{"file", 2}));
        const Forces forces = tableForces(field.war, 2);
        QCOMPARE(count(commandsOf(forces, SideId::Red)), 2);
        QCOMPARE(count(unitsOf(forces, SideId::Red)), 6 + 3);
        QCOMPARE(count(unitsOf(forces, SideId::Black)), 5);
        QCOMPARE(forces.units[1].name, "2/The Buffs");
        QVERIFY(forces.units[0].quality == "Veteran" &&
                forces.units[0].honours == std::vector<std::string>{"Blenheim"});
        // Five figures of horse are two units and a half.
        QVERIFY(strengthOf(forces.units[8]) < strengthOf(forces.units[7]));
        Board board(builtIn("numbers"), forces);
        for (const int unit : {0, 1, 2, 3, 4, 9, 10})
            board.act(RemoveUnit{UnitId{unit}});
        QVERIFY(!decide(field.war, resultOf(field.war, board.game())));
        QCOMPARE(field.war[twelve].wear, 4);
        QCOMPARE(field.war[horse].wear, 0);
        QCOMPARE(field.war[ten].wear, 2);
    }

    void anArmySentFarMarchesGoByGoAndStopsBeforeAnEnemy() {
        Field field;
        const TroopId foot = field.put(Power::Alpha, Arm::Infantry, 1, beach);
        field.put(Power::Sigma, Arm::Infantry, 1, mine);
        QCOMPARE(decide(field.war, SendFar{{foot}, keep}), Obstacle::NoWay);
        QVERIFY(!decide(field.war, SendFar{{foot}, mine}));
        QVERIFY(armiesToMarch(field.war).empty());
        for (const AreaId area : {ford, heath, heath}) {
            decide(field.war, EndMarching{});
            QCOMPARE(field.war[foot].place.area, area);
            QCOMPARE(field.war[foot].boundFor.has_value(), area == ford);
            field.war.go = {.stage = Go::Stage::Marching};
            field.war[foot].readiness = Troop::Readiness::Ready;
        }
    }

    void pointsBuyAShip() {
        Field field({.costOfAShip = 4});
        QCOMPARE(decide(field.war, BuyShip{}), Obstacle::NotNow);
        field.war.go.points[Power::Alpha] = 5;
        QVERIFY(!decide(field.war, BuyShip{}));
        QCOMPARE(emptyShipsOf(field.war, Power::Alpha), 2);
        QCOMPARE(field.war.go.points[Power::Alpha], 1);
    }

    void randomPlayKeepsTheBooksAndEnds() {
        for (Seed seed = 0; seed < 42; ++seed) {
            Picker picker(seed);
            const int kind = static_cast<int>(seed % 7);
            const Map map = kind == 0   ? builtInMap()
                            : kind == 1 ? parseMap(smallMapText())
                                        : randomMap(picker, kind);
            CampaignRecord record(openingOf("Test", openCampaign(map, randomTerms(picker, map)), seed));
            const History& history = record.history();
            for (int tries = 0; !history.campaign().go.ending; ++tries) {
                QVERIFY(tries < 20'000);
                const Campaign before = history.campaign();
                const CampaignRequest request = randomRequest(picker, before);
                if (!is<Obstacle>(judgeRequest(history, Sender::host(), request))) {
                    QVERIFY(asHost(record, request));
                    QCOMPARE(faultIn(history.campaign(), before, history.steps().back().news), "");
                    QVERIFY(!picker.oneIn(200) || (asHost(record, Undo{}) && history.campaign() == before));
                }
            }
            QVERIFY(std::get<CampaignRecord>(parseGame(record.text())).history().campaign() ==
                    history.campaign());
        }
    }

    void aStepThatWouldNeverEndIsRefused() {
        History history(campaignOn(parseMap(smallMapText())));
        auto step =
            std::get<CampaignStep>(std::get<CampaignEntry>(judgeRequest(history, Sender::host(), PressOn{})));
        step.troops.push_back(history.campaign().troops.back());
        step.troops.back().readiness = Troop::Readiness::Unrolled;
        QVERIFY(!history.enter(step));
    }

    void theCautiousPlayerBeatsRandomMoves() {
        const Campaign start = openCampaign(builtInMap(), Settings{});
        QVERIFY(playSeries(start, {30, 1, 0, {{Skill::Cautious, Skill::Random}}}).wins[Power::Alpha] >= 27);
        QVERIFY(playSeries(start, {30, 1, 0, {{Skill::Random, Skill::Cautious}}}).wins[Power::Sigma] >= 27);
    }

    void theStrongPlayerBeatsTheCautiousFromEitherSide() {
        constexpr int maps = 40;
        ByPower<int> wins;
        // It was tuned on the maps of the first 130 seeds.
        for (Seed seed = 1000; seed < 1000 + maps; ++seed) {
            const Map map = evenMap(seed);
            const Campaign start = openCampaign(map, Settings{.resourcesToWin = usualTownsToWin(map)});
            wins[Power::Alpha] +=
                playSeries(start, {1, seed, 1, {{Skill::Strong, Skill::Cautious}}}).wins[Power::Alpha];
            wins[Power::Sigma] +=
                playSeries(start, {1, seed, 1, {{Skill::Cautious, Skill::Strong}}}).wins[Power::Sigma];
        }
        qInfo("Of %d it won %d as Alpha, and %d as Sigma", maps, wins[Power::Alpha], wins[Power::Sigma]);
        QVERIFY(std::min(wins[Power::Alpha], wins[Power::Sigma]) >= maps * 7 / 10);
    }

    void theOrderInAFileDecidesNothing() {
        const Map map = evenMap(7);
        Map reversed = map;
        std::ranges::reverse(reversed.areas);
        const Series series{12, 1, 0, {{Skill::Cautious, Skill::Cautious}}};
        QVERIFY(playSeries(openCampaign(map, Settings{}), series) ==
                playSeries(openCampaign(reversed, Settings{}), series));
    }

    void aSeedGivesOneScoreOnAnyThreads() {
        const QJsonObject one =
            runGalloper("campaign --games 6 --seed 3 --foothold --players strong,cautious --threads 1 --json")
                .json();
        QCOMPARE(
            runGalloper("campaign --games 6 --seed 3 --foothold --players strong,cautious --threads 2 --json")
                .json(),
            one);
        QCOMPARE(one["wins"]["alpha"].toInt() + one["wins"]["sigma"].toInt() + one["draws"].toInt(), 6);
        QCOMPARE(runGalloper("campaign --games 1 --retreat sideways").status, 2);
        QHOLDS(runGalloper("combat --attacker \"inf 8, dragon\" --defender \"inf 8\"").err,
               "--attacker: 'dragon'");
    }
};

static const Suite<CampaignTest> campaignSuite("campaign");

} // namespace galloper

#include "campaign_test.moc"
