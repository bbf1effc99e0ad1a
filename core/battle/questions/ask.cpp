#include "core/battle/questions/ask.h"

#include "core/activation/deck.h"
#include "core/activation/side_numbers.h"
#include "core/battle/rules/form_in_play.h"
#include "core/battle/state/called.h"
#include "core/battle/state/readings.h"

namespace galloper {
namespace {

int commandDieOf(const Tabletop& table, SideId side) {
    return numberFor(*table.rules, side, SideNumber::Of::CommandDie, commandDie(*table.rules));
}

int targetInPlay(const Tabletop& table, SideId side) {
    return gradeInPlay(table, side).target.value_or(usualTarget);
}

Ask askAbout(const Battle& battle, const SprungBlunder& blunder) {
    if (!blunder.rangeKnown)
        return AskRange{};
    const int target = rollFor(*battle.rules->blunders, blunder.plan.blunder).value_or(1);
    return AskDie{RollFor::Blunder, blunder.holder, {.target = target}};
}

Ask askAbout(const Battle& battle, const UnitTest& test) {
    const SideId side = sideOf(*battle.forces, test.unit);
    return AskDie{RollFor::Unit, side, {commandDieOf(battle, side), targetInPlay(battle, side)}};
}

Ask askAbout(const Battle& battle, const CardTest& card) {
    if (!card.unit && !card.command && namesUnitFirst(battle, card.side) &&
        !unitsThatMayTry(battle, card.side).empty())
        return AskUnit{card.side};
    const int usual = targetInPlay(battle, card.side);
    // The unit may have been marked or struck off since it was named.
    const int own = card.unit ? targetFor(battle, *card.unit).value_or(usual) : usual;
    return AskDie{RollFor::Card, card.side, {commandDieOf(battle, card.side), std::max(1, own)}};
}

Ask askAbout(const Battle& battle, const RollOff& rollOff) {
    const auto sides = battle.forces->sideIds();
    const SideId next = *std::ranges::find(sides, 0, [&](SideId side) { return rollOff.scores[side]; });
    if (!rollsEachTurn(*battle.rules))
        return AskDie{RollFor::FirstGo, next};
    const FirstGo& rule = battle.rules->firstGo;
    const Grade& grade = gradeOf(battle, next);
    const int die = numberFor(*battle.rules, next, SideNumber::Of::FirstGoDie, rule.die);
    return AskDie{RollFor::Initiative,
                  next,
                  {.faces = rule.grades == FirstGo::Grades::OwnDie ? grade.die.value_or(die) : die,
                   .plus = rule.grades == FirstGo::Grades::Bonus ? grade.bonus : 0}};
}

Ask askAbout(const Battle&, const ArrivalRoll& roll) {
    return AskDie{RollFor::Arrival, roll.side, {.target = roll.needs}};
}

Ask askAbout(const Battle& battle, const EntryRoll& roll) {
    const solo::LateGroup& group = (*battle.mission)->lateGroups[roll.group];
    return AskDie{
        RollFor::Entry, sideOf(*battle.forces, group.units.front()), {.faces = count(group.entries)}};
}

[[gnu::noinline]] Ask askAboutFirst(const Battle& battle) {
    return match(
        battle.queue.front(), [](const LastOffers&) -> Ask { return AskTokens{}; },
        [&](const VictimRoll&) -> Ask {
            // The die must divide evenly among the sides.
            return AskDie{.purpose = RollFor::Victim,
                          .roll = {count(battle.forces->sides) == mostSides ? mostSides : usualDie}};
        },
        [&](const CounterRoll& roll) -> Ask {
            return AskDie{.purpose = RollFor::Counter,
                          .roll = {std::max(2, battle.rules->counters[roll.counter].step)}};
        },
        [](const LastGo&) -> Ask { return AskEnd{}; }, [](const ChanceCall&) -> Ask { return AskChance{}; },
        [](const TurnsChance&) -> Ask { return AskChance{}; },
        [&](const SecretPlan& plan) -> Ask {
            return AskSecret{std::max(1, count(plansFor(battle, plan.side)))};
        },
        [&](const CardToShow& due) -> Ask {
            return AskSecret{std::max(1, count(handOf(battle, {due.side, due.command})))};
        },
        [&](const SecretDeal&) -> Ask { return AskSecret{secretsLeft(battle)}; },
        [&](const Deal& deal) -> Ask {
            return AskCard{
                .pile = pileOf(battle, {deal.side, deal.command}), .side = deal.side, .intoHand = true};
        },
        [&](const CardDue&) -> Ask { return AskCard{pileAt(battle, battle.go), sideAt(battle, battle.go)}; },
        [](const DiceDue& due) -> Ask { return AskDie{due.purpose, due.side, due.roll}; },
        [](const CardFor& due) -> Ask { return AskCard{.side = due.side}; },
        [](const Lots& lots) -> Ask { return AskSecret{lots.among}; },
        [](const Leftovers& left) -> Ask { return AskGo{left.side}; },
        [](const FirstGoChoice& winner) -> Ask { return AskGo{winner.side}; },
        [&](const auto& waiting) { return askAbout(battle, waiting); });
}

} // namespace

Ask pending(const Battle& battle) {
    return battle.queue.empty() ? forms::nextQuestion(battle) : askAboutFirst(battle);
}

Seat seatOf(const Ask& ask) {
    return match(
        ask,
        [](const AskDie& die) {
            return die.purpose == RollFor::Counter || die.purpose == RollFor::Victim ? theRoom
                                                                                     : Seat{die.side};
        },
        [](const auto& other) {
            if constexpr (requires { other.command; })
                return Seat{other.side, other.command};
            else if constexpr (requires { other.side; })
                return Seat{other.side};
            else
                return theRoom;
        });
}

bool isLeftToChance(const Ask& ask) {
    return isAnyOf<AskCard, AskDie, AskChance, AskSecret>(ask);
}

bool followsOn(const Battle& battle, const Ask& ask) {
    // A turn's own cards wait for the next press, so that a blunder can still be played on the last card of
    // the turn before.
    if (battle.queue.empty() || !isLeftToChance(ask) ||
        isAnyOf<SecretDeal, TurnsChance>(battle.queue.front()))
        return false;
    return !rollsEachTurn(*battle.rules) || battle.queue.front() != Pending(RollOff{});
}

bool takesVerdict(const AskDie& ask) {
    return !isThrow(ask.purpose) && !isForLateUnits(ask.purpose) &&
           (ask.roll.target > 0 || ask.purpose == RollFor::FirstGo);
}

std::optional<AskDie> commandRollOf(const Tabletop& table, SideId side) {
    if (!table.rules->test)
        return forms::commandRoll(table, side);
    return AskDie{
        RollFor::Card, side, {commandDieOf(table, side), gradeOf(table, side).target.value_or(usualTarget)}};
}

SideId victimOf(const Forces& forces, const Roll& roll, int pips) {
    std::vector<ResultRow<SideId>> table;
    for (const SideId side : forces.sideIds())
        table.push_back({roll.faces * (indexOf(side) + 1) / count(forces.sides), side});
    return resultOf(table, pips);
}

std::optional<int> targetFor(const Tabletop& table, UnitId id) {
    const RuleSet& rules = *table.rules;
    const Forces& forces = *table.forces;
    const Unit& unit = forces[id];
    const Test test = rules.test.value_or(Test{});
    const int acts = actsThisPhase(table, id);
    const bool limited = test.tries > 1 || rules.oncePerTurn;
    if (!needsCard(rules, unit) || (limited && acts >= test.tries) || isAnotherCommands(table, id) ||
        isAnotherSections(table, id))
        return std::nullopt;
    const SideId side = sideOf(forces, id);
    const Grade& grade =
        test.ownGeneral ? gradeFor(rules, starsOf(forces, unit.command)) : gradeInPlay(table, side);
    const int target =
        grade.target.value_or(usualTarget) + (limited ? acts * test.penalty : 0) + hindranceOf(table, id);
    // The radius spares a unit its ordinary roll; acting again is always a gamble.
    if (rules.commandRadius && unit.inRadius && (acts == 0 || !limited))
        return 0;
    return target <= commandDieOf(table, side) ? std::optional(target) : std::nullopt;
}

[[gnu::noinline]] std::vector<UnitId> unitsThatMayTry(const Tabletop& table, SideId side) {
    std::vector<UnitId> units = unitsOf(*table.forces, side);
    std::erase_if(units, [&](UnitId unit) { return !targetFor(table, unit); });
    return units;
}

bool namesUnitFirst(const Tabletop& table, SideId side) {
    const RuleSet& rules = *table.rules;
    if (!rules.test)
        return false;
    if (rules.test->ownGeneral || rules.test->tries > 1)
        return true;
    return rules.commandRadius && std::ranges::any_of(unitsOf(*table.forces, side), [&](UnitId unit) {
               return targetFor(table, unit) == 0;
           });
}

} // namespace galloper
