#include "tests/freeze/openings.h"

#include "core/activation/problems.h"
#include "core/campaign/table_battle.h"
#include "core/files/army_file.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "core/forces/aftermath.h"
#include "core/story/fought.h"
#include "tests/support/random_campaign.h"
#include "tests/support/solo_battle.h"
#include "ui/words/campaign/campaign.h"

namespace galloper {
namespace {

template <class AnyOpening>
AnyOpening timeless(AnyOpening opening) {
    opening.at = {};
    return opening;
}

Opening withAllFriction(const RuleSet& usual, Seed seed) {
    Picker picker(seed);
    Forces forces = randomForces(picker, usual.mostSides);
    RuleSet rules = usual;
    rules.chance = picker.of(builtInChanceDecks());
    rules.chance->blanks = 2;
    rules.blunders = {BlunderRules::Live::CourtCards, 1 + picker.below(2), picker.oneIn(2), picker.oneIn(2)};
    rules.counters.push_back({"Dusk", Meter::By::Die, 0, 12, 6});
    rules.countdown = sampleCountdown();
    for (const SideId side : contenders)
        amend(forces, withSticks(forces[side]));
    return openBattle(usual.id + "-friction", rules, forces, seed);
}

Opening withHouseRules(const RuleSet& usual, Seed seed) {
    Picker picker(seed);
    const Forces forces = randomForces(picker, usual.mostSides);
    return openBattle(usual.id + "-house", randomOptions(picker, usual, forces), forces, seed);
}

solo::OrderTables ownOrderTables() {
    solo::OrderTables tables = builtInOrderTables().front();
    tables.id.clear();
    tables.name = "The club's own";
    tables.rows.insert(tables.rows.begin(), {{.stance = solo::Stance::Attack, .troops = Troops::Foot},
                                             {{"Give a cheer, and go in", solo::Way::Charge, 2},
                                              {"Dress the ranks", solo::Way::Stay, 1}}});
    return tables;
}

/// The scenarios, markers and order tables each come round in turn.
Opening alone(const RuleSet& rules, int place, Seed seed) {
    const int scenario = place % (count(builtInScenarios()) + 1);
    solo::Setup setup = againstBlack({}, place % count(builtInOrderTables()));
    if (scenario < count(builtInScenarios()))
        setup.scenario = builtInScenarios()[scenario];
    setup.opposition.assignments.front().blinds = place % 2 == 0;
    if (place % 4 == 1)
        setup.opposition.tables = ownOrderTables();
    return solo::openBattle(rules.id + "-solo", rules, mixedArmies(2, 3), seed, setup);
}

} // namespace

std::vector<Opening> battleOpenings() {
    std::vector<Opening> openings;
    Seed seed = 0;
    for (int place = 0; const RuleSet& rules : builtInRules()) {
        openings.push_back(timeless(withAllFriction(rules, ++seed)));
        openings.push_back(timeless(withHouseRules(rules, ++seed)));
        openings.push_back(timeless(alone(rules, place++, ++seed)));
    }
    // These are asked things that chance alone might never ask.
    RuleSet choosing = builtIn("phases");
    choosing.firstGo.winnerChooses = true;
    RuleSet tokens = builtIn("unit-cards");
    tokens.tokens = 2;
    openings.push_back(timeless(openBattle("phases-choosing", choosing, armies({2, 2}, {3, 3}), ++seed)));
    openings.push_back(timeless(openBattle("unit-cards-tokens", tokens, armies({4, 4}, {3, 3}), ++seed)));
    openings.push_back(
        timeless(openBattle("dealt-two-packs", builtIn("dealt"), armies({30, 30}, {3, 3}), ++seed)));
    return openings;
}

Opening sequelTo(const Game& game) {
    const Forces& forces = *game.battle().forces;
    const Seed seed = game.opening().seed + 1000;
    const Aftermath aftermath = proposeAftermath(forces, SideId::Red, Recovery::Roll, Destroyed::Recover,
                                                 seed, unitsThatFought(game.turns()));
    SeriesPlace place = seriesOf(game.opening());
    Opening opening = openBattle("series-" + std::to_string(++place.number), game.opening().rules,
                                 survivorsOf(forces, aftermath, game.title()), seed);
    opening.series = place;
    return timeless(opening);
}

std::vector<campaign::Opening> campaignOpenings() {
    using namespace campaign;
    std::vector<campaign::Opening> openings;
    const auto add = [&](const char* title, const Map& map, const Terms& terms) {
        openings.push_back(timeless(openingOf(title, openCampaign(map, terms), 500 + openings.size())));
    };
    Picker picker(1);
    const Map two = randomMap(picker, 2);
    const Map three = randomMap(picker, 3);
    const Settings dear{.fog = true, .resourcesToWin = 6, .costOfAStand = 2, .costOfAShip = 2};
    Nations seafarers = usualNations(three);
    for (Nation& nation : seafarers)
        nation.ships = true;
    Nations machines = usualNations(three);
    machines[1].computer = Skill::Strong;
    machines[2].computer = Skill::Cautious;
    add("war-as-written", builtInMap(), {{}, usualNations(builtInMap())});
    add("war-by-groups", two,
        {{.activation = Activation::Groups, .losses = Losses::Strength, .ships = Ships::Pool, .turns = 9},
         usualNations(two)});
    add("war-in-fog", three, {dear, seafarers});
    add("war-with-computers", three, {dear, machines});
    add("war-on-the-table", two, {dear, usualNations(two)});
    return openings;
}

Opening tableBattleOf(const campaign::Campaign& war) {
    return timeless(
        openBattle("table-battle", sampleRules(), tableForces(war, war.go.fight->figuresAUnit, {}), 600));
}

} // namespace galloper
