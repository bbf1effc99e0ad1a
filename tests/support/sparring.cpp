#include "tests/support/sparring.h"

#include "core/activation/deck.h"
#include "core/battle/game/finish.h"
#include "core/battlefield/dealt_table.h"
#include "core/bench/moves_in_a_turn.h"
#include "core/gate/gate.h"
#include "core/solo/plays.h"
#include "tests/support/simple_players.h"

#include <stdexcept>

namespace galloper::sparring {

namespace {

constexpr SideId itsSide = SideId::Black;
constexpr SideId partnersSide = SideId::Red;

/// Two commands of foot, each with a gun if it is large enough, and one of horse. In a period whose foot do
/// not shoot, a third of them are archers.
void muster(Forces& forces, SideId side, int units, const solo::OrderTables& tables) {
    const int horse = units / 4;
    const std::array sizes{(units - horse + 1) / 2, (units - horse) / 2, horse};
    const bool needsArchers = fightingOf(tables, Troops::Foot).range == 0;
    for (int place = 0; place < count(sizes); ++place) {
        const CommandId command = nextCommandId(forces);
        amend(forces, Command{command, side, "Command " + std::to_string(place + 1)});
        for (int number = 0; number < sizes[place]; ++number) {
            Unit unit{.id = nextUnitId(forces),
                      .command = command,
                      .name = "Unit " + std::to_string(forces.units.size())};
            if (place == 2)
                unit.type = UnitType::Cavalry;
            else if (number == 4 - (place == 0 ? 1 : 0))
                unit.type = UnitType::Artillery;
            else if (needsArchers && number == 1)
                unit.symbol = Symbol::Bow;
            amend(forces, unit);
        }
    }
}

Game openingOf(const Bout& bout) {
    Forces forces{.sides = {{SideId::Red}, {SideId::Black}}};
    muster(forces, partnersSide, bout.scenario[opposite(bout.opponentsEdge)].units, *bout.tables);
    muster(forces, itsSide, bout.scenario[bout.opponentsEdge].units, *bout.tables);
    const solo::Setup setup{
        {{{itsSide}}, bout.tables}, bout.scenario, bout.opponentsEdge == Edge::Near ? itsSide : partnersSide};
    Opening opening = solo::openBattle({}, bout.rules, forces, bout.seed, setup);
    solo::deployForAbsentPlayers(opening);
    Game game(opening);
    game.setPacing(Pacing::AtTable);
    return game;
}

/// Checked against the battle as it stood, without the opponent's own reckoning of what is allowed.
std::string faultIn(const Battle& battle, UnitId id, const solo::Order& order) {
    using enum solo::Verb;
    const ZoneMap& map = *battle.sketch->map;
    const Troops troops = troopsOf((*battle.forces)[id]);
    const Footing& footing = battle.sketch->units[id];
    if (footing.zone != order.from || !inPlay((*battle.forces)[id]))
        return "it is not there";
    const int allowed = costOfAMove * (stepsBetween(order.from, order.to) == 1 ? footing.movesSpent + 1 : 1);
    if (map.costBetween(order.from, order.to, gaitOf(troops)) * map.field().pace > allowed)
        return "it crosses what it cannot, or goes beyond a move";
    if ((order.verb == Attack || order.verb == Shoot) != order.target.has_value())
        return "it has no target, or one that it does not need";
    if (!order.target)
        return order.to != order.from && zonesHeldBy(battle, partnersSide)[map.placeOf(order.to)]
                   ? "it walks into the enemy"
                   : "";
    const std::optional<Zone> there = zoneOf(*battle.sketch, *order.target);
    if (!inPlay((*battle.forces)[*order.target]) || sideOf(*battle.forces, *order.target) != partnersSide ||
        there != order.aim)
        return "its target is not there";
    if (order.verb == Attack)
        return there != order.to || troops == Troops::Guns ? "it cannot make that attack" : "";
    const bool inRange = stepsBetween(order.from, *there) <= fightingOf(**battle.orderTables, troops).range;
    return order.to == order.from && inRange && map.canSee(order.from, *there) ? ""
                                                                               : "it cannot make that shot";
}

class Match {
public:
    explicit Match(const Bout& bout) : bout_(bout), game_(openingOf(bout)), generator_(~bout.seed, {}) {}

    Outcome play() {
        constexpr int mostPresses = 20'000;
        for (int presses = 0; !finish_; ++presses) {
            if (presses == mostPresses)
                throw std::runtime_error("The battle does not end.");
            const std::optional<UnitId> named = unitForPartnerToName();
            if (named)
                setModifiersFor(*named);
            if (!(named ? request(NameUnit{*named}) : request(PlayUnattended{})))
                throw std::runtime_error("The battle would not go on.");
            tickPartnersUnits();
        }
        outcome_.score = 0.5;
        if (finish_->winner)
            outcome_.score = finish_->winner == itsSide ? 1 : 0;
        outcome_.plan = *battle().opponents.front().intentions->plan;
        if (hasLoitered())
            outcome_.faults.emplace_back("it was behind, and let the time run out at long range");
        return outcome_;
    }

private:
    const Battle& battle() const { return game_.battle(); }
    const Unit& unit(UnitId id) const { return (*battle().forces)[id]; }

    /// Submits it, and then plays out whatever was ordered or activated by it.
    bool request(const Request& asked) {
        const Decision decision = submit(game_, theHost, asked);
        if (is<Refusal>(decision))
            return false;
        const Step& step = std::get<Step>(std::get<std::vector<Entry>>(decision).front());
        if (std::ranges::any_of(step.events, is<UnitOrdered, Event>))
            checkOrders(step.events);
        game_.enter(step);
        if (scoreOf(**battle().mission, itsSide) > scoreOf(**battle().mission, partnersSide))
            lastLead_ = battle().turn;
        const auto mayEndIt = [](const Event& event) {
            return isAnyOf<TurnEnded, ObjectiveTaken, ExhaustionChanged>(event);
        };
        if (std::ranges::any_of(step.events, mayEndIt))
            finish_ = solo::finishOf(viewFor(game_, theRoom));
        for (const Event& event : step.events) {
            if (const auto* given = std::get_if<UnitOrdered>(&event); given && given->order->target)
                fightOut(given->unit, *given->order);
            if (const auto* tick = std::get_if<UnitTicked>(&event);
                tick && !tick->failed && sideOf(*battle().forces, tick->unit) == partnersSide)
                activate(tick->unit);
        }
        return true;
    }

    void checkOrders(const Events& events) {
        Battle before = battle();
        for (const Event& event : events) {
            if (const auto* given = std::get_if<UnitOrdered>(&event)) {
                ++outcome_.orders;
                turnsOfOrders_.push_back(before.turn);
                if (const std::string fault = faultIn(before, given->unit, *given->order); !fault.empty())
                    outcome_.faults.push_back(fault);
                if (given->order->target && stepsBetween(given->order->from, *given->order->aim) <= 1)
                    lastAttack_ = before.turn;
            }
            evolve(before, event);
        }
    }

    /// It has lost on time as an attacker, with no lead and no attack or close fire in the last two turns,
    /// and nobody next to the enemy.
    bool hasLoitered() const {
        if (finish_->by != solo::Finish::By::Time || outcome_.score > 0 ||
            battle().sides[itsSide].exhausted || wasStarvedOfCards() ||
            bout_.scenario[bout_.opponentsEdge].role > solo::SideRole::Attack ||
            std::max(lastAttack_, lastLead_) >= battle().turn - 1)
            return false;
        const ZoneMap& map = *battle().sketch->map;
        const ZoneSet own = zonesHeldBy(battle(), itsSide);
        const ZoneSet enemy = zonesHeldBy(battle(), partnersSide);
        for (const Zone one : map.zones())
            for (const Zone other : map.zones())
                if (own[map.placeOf(one)] && enemy[map.placeOf(other)] && stepsBetween(one, other) <= 1)
                    return false;
        return true;
    }

    /// Jokers left it less than an activation for each unit in the last two turns.
    bool wasStarvedOfCards() const {
        const auto isLate = [&](int turn) { return turn >= battle().turn - 1; };
        return battle().jokers > 0 &&
               std::ranges::count_if(turnsOfOrders_, isLate) < bout_.scenario[bout_.opponentsEdge].units;
    }

    /// Where the rules ask the partner for a unit.
    std::optional<UnitId> unitForPartnerToName() const {
        if (battle().dealing.goes != Dealing::Goes::UnitByUnit ||
            seatOf(pending(battle())).side != partnersSide || waitsToDeploy(battle().opponents))
            return std::nullopt;
        const std::vector<NameUnit> able = allOf<NameUnit>(questionOf(battle()).answers);
        for (const UnitId id : freshUnits(battle(), partnersSide))
            if (std::ranges::count(able, NameUnit{id}) > 0 && zoneOf(*battle().sketch, id) &&
                !isDone(battle(), unit(id).command))
                return id;
        return std::nullopt;
    }

    /// As the opponent does for its own. The general is with the first unit of his command.
    void setModifiersFor(UnitId id) {
        const Sketch& sketch = *battle().sketch;
        const Zone here = *zoneOf(sketch, id);
        const ZoneSet enemies = zonesHeldBy(battle(), itsSide);
        const bool isClose = std::ranges::any_of(sketch.map->zones(), [&](Zone zone) {
            return enemies[sketch.map->placeOf(zone)] && stepsBetween(zone, here) <= 1;
        });
        const UnitId first = unitsNeedingCards(*battle().rules, *battle().forces, unit(id).command).front();
        const Zone general = zoneOf(sketch, first).value_or(here);
        const std::span<const Modifier> modifiers = forms::modifiersOf(bout_.rules->phases.front().form);
        for (int place = 0; place < count(modifiers); ++place) {
            int taps = modifiers[place].measures == Modifier::Measures::NearEnemy && isClose ? 1 : 0;
            if (modifiers[place].measures == Modifier::Measures::FarFromGeneral)
                taps = solo::stepsOfCommand(stepsBetween(here, general));
            for (; taps > 0; --taps)
                request(ToggleModifier{place});
        }
    }

    /// Where a card only says how many may act.
    void tickPartnersUnits() {
        const std::vector<Play>& plays = game_.log().turn.plays;
        if (!battle().turnOpen || plays.empty() || plays.back().side != partnersSide || !plays.back().worth ||
            !plays.back().ticked.empty())
            return;
        std::vector<UnitId> units = unitsOf(*battle().forces, partnersSide);
        std::erase_if(units, [&](UnitId id) { return !inPlay(unit(id)) || isTicked(battle(), id); });
        std::ranges::stable_sort(units, {}, [&](UnitId id) { return markOf(battle(), id).card; });
        units.resize(std::min(count(units), plays.back().worth->activations));
        for (const UnitId id : units)
            if (!finish_)
                request(TickUnit{id});
    }

    void activate(UnitId id) {
        for (int moves = solo::movesIn(&game_.log().turn.plays.back());
             moves > 0 && !finish_ && inPlay(unit(id)) && zoneOf(*battle().sketch, id); --moves) {
            int& spent = movesSpent_[id];
            const solo::Order order = simpleOrderFor(battle(), bout_.partner, id, spent);
            spent = order.to == order.from && order.verb == solo::Verb::Move ? spent + 1 : 0;
            if (order.to != order.from)
                request(MoveTroops{{id}, order.to});
            if (order.target)
                fightOut(id, order);
            if (order.verb != solo::Verb::Move)
                return;
        }
    }

    int hitsOf(UnitId id, double chance) {
        constexpr int faces = 10'000;
        int hits = 0;
        for (int die = strengthLeft(unit(id)); die > 0; --die)
            hits += generator_.below({Stream::Kind::Handful}, faces) < chance * faces ? 1 : 0;
        return hits;
    }

    /// As at the table, an order whose target has gone since it was given is turned down, and another is
    /// given.
    void fightOut(UnitId id, const solo::Order& order) {
        if (finish_ || !inPlay(unit(id)))
            return;
        if (!inPlay(unit(*order.target))) {
            request(TurnDownOrders{{id}});
            return;
        }
        const Odds& odds = bout_.referee;
        const double shelter = battle().sketch->map->isStrong(*order.aim) ? 0.5 : 1;
        const bool attacks = order.verb == solo::Verb::Attack;
        const Troops troops = troopsOf(unit(id));
        const double chance = attacks ? odds.attack * (troops == Troops::Horse ? 4.0 / 3 : 1)
                                      : odds.shot * (troops == Troops::Guns ? 2 : 1);
        const int dealt = hitsOf(id, chance * shelter);
        if (dealt > 0)
            request(TakeLoss{*order.target, dealt});
        if (const int taken = attacks && !finish_ ? hitsOf(*order.target, odds.defence) : 0; taken > 0)
            request(TakeLoss{id, taken});
    }

    const Bout& bout_;
    Game game_;
    Generator generator_;
    Outcome outcome_;
    std::optional<solo::Finish> finish_;
    std::map<UnitId, int> movesSpent_;
    std::vector<int> turnsOfOrders_;
    int lastAttack_ = -1; ///< These are turns.
    int lastLead_ = -1;
};

} // namespace

Outcome fight(const Bout& bout) {
    return Match(bout).play();
}

solo::Scenario suitedTo(const RuleSet& rules, const solo::Scenario& scenario) {
    Forces forces{.sides = {{SideId::Red}, {SideId::Black}}};
    muster(forces, SideId::Red, scenario[Edge::Near].units, {});
    muster(forces, SideId::Black, scenario[Edge::Far].units, {});
    return fittedTo(rules, forces, scenario);
}

solo::Scenario onDealtTable(solo::Scenario meeting, Seed seed) {
    meeting.battlefield = dealTable(seed);
    meeting.objectives.clear();
    for (const DealtObjective& dealt : fairObjectives(*meeting.battlefield))
        meeting.objectives.push_back({"Objective " + std::to_string(meeting.objectives.size() + 1),
                                      dealt.points, dealt.at.across, dealt.at.down});
    return meeting;
}

} // namespace galloper::sparring
