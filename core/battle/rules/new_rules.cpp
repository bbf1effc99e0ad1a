#include "core/activation/deck.h"
#include "core/activation/problems.h"
#include "core/battle/rules/referee.h"
#include "core/battle/state/readings.h"

namespace galloper {
namespace {

/// Where no unit has been marked as within the radius, they all start there.
void bringInsideRadius(Referee& referee) {
    const Shared<Forces> before = referee->forces;
    if (std::ranges::any_of(before->units, &Unit::inRadius))
        return;
    for (Unit unit : before->units) {
        unit.inRadius = true;
        referee.happen(Mustered{std::move(unit)});
    }
}

/// Whatever belonged to a part of the rules that has changed starts afresh.
void changeTo(Referee& referee, const Shared<RuleSet>& rules) {
    const Shared<RuleSet> old = referee->rules;
    const MeterValues values = metersUnder(*rules, *referee);
    if (rules->abilities != old->abilities)
        clearBoards(referee);
    if (referee->inHand.grouping && rules->largestGroup != old->largestGroup)
        endGroup(referee);
    referee.happen(RulesChanged{rules});
    if (rules->commandRadius && !old->commandRadius)
        bringInsideRadius(referee);
    if (idleLimit(*old) == 0 && idleLimit(*rules) > 0)
        referee.happen(IdlenessReset{});
    if (rules->counters != old->counters) {
        referee.withdraw<CounterRoll>();
        referee.happen(MetersSet{values.all()});
    }
    if (rules->chance != old->chance) {
        referee.withdraw<ChanceCall, VictimRoll, TurnsChance>();
        referee.happen(ChanceShuffled{});
    }
    if (rules->blunders != old->blunders) {
        referee.withdraw<SprungBlunder, SecretDeal, SecretPlan>();
        referee.happen(SecretsGathered{});
    }
}

} // namespace

[[gnu::noinline]] bool adoptRules(Referee& referee, const Shared<RuleSet>& rules) {
    const Shared<RuleSet> old = referee->rules;
    const Forces& forces = referee.forces();
    const bool samePiles = std::ranges::equal(old->phases, rules->phases, {}, &Phase::form, &Phase::form) &&
                           std::ranges::equal(old->phases, rules->phases, {}, &Phase::only, &Phase::only) &&
                           old->cards == rules->cards &&
                           sameCards(buildPiles(*old, forces), buildPiles(*rules, forces));
    if (!samePiles && referee->turnOpen)
        endTurn(referee, Ending::NewRules);
    if (!samePiles && referee->phase > 0)
        referee.happen(PhaseBegan{0});
    changeTo(referee, rules);
    reviewForces(referee);
    if (!referee->turnOpen && (rules->chance != old->chance || rules->blunders != old->blunders))
        askForTurnsFriction(referee);
    if (!samePiles) {
        layPiles(referee);
        findNextToGo(referee, 0);
    }
    if (rules->rollOff && !old->rollOff && !referee->turnOpen)
        callRollOff(referee);
    if (rules->firstGo != old->firstGo)
        referee.withdraw<RollOff, FirstGoChoice>();
    if (!referee->turnOpen)
        callInitiative(referee);
    return !samePiles;
}

Refused judge(Referee& referee, const ChangeRules& input) {
    if (!problemsOf(*input.rules, referee.forces()).empty())
        return refuse(Refusal::Why::Unplayable);
    if (input.when == When::NextShuffle && referee->turnOpen)
        referee.happen(RulesQueued{input.rules});
    else if (isMidGo(referee->queue))
        return refuse(Refusal::Why::CardUnfinished);
    else
        adoptRules(referee, input.rules);
    return std::nullopt;
}

} // namespace galloper
