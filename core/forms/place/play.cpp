#include "core/forms/place/play.h"

namespace galloper::forms::place {

namespace {

/// Dice that are still in hand are lost.
void closeGo(Referee& referee) {
    clearGo(referee);
    moveOn(referee, GoUse::Used);
}

bool canOnlyEnd(const Settings& form, const Battle& battle) {
    return choices(form, battle).size() == 1;
}

void askForDice(const Settings& form, Referee& referee, SideId side) {
    const int dice = std::min(stateOf<State>(*referee).toRoll, mostThrown);
    referee.ask(DiceDue{RollFor::Points, side, {.faces = form.die, .dice = dice}});
}

std::vector<int> takeFromHand(Referee& referee, const Roll& need) {
    std::vector<int> taken;
    changeGo(referee, [&](GoInHand& go) {
        auto& state = stateIn<State>(go);
        taken = takePoorest(state.dice, need, std::exchange(state.pickedUp, 0));
    });
    return taken;
}

} // namespace

bool isAbleToGo(const Settings&, const Battle&, int) {
    return true;
}

void afterPhase(const Settings&, Referee& referee) {
    clearGo(referee);
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const DiceDue& thrown) {
    const SideId side = thrown.side;
    State state = stateOf<State>(*referee);
    if (!std::exchange(state.hasRolled, true)) {
        state.toRoll = poolSize(form, *referee, side);
        beginGo(referee, side);
    }
    std::ranges::copy(thrown.thrown(), std::back_inserter(state.thrown));
    std::ranges::sort(state.thrown, std::greater{});
    state.toRoll = std::max(0, state.toRoll - thrown.roll.dice);
    PoolRolled rolled{thrown.roll.faces};
    if (state.toRoll == 0) {
        rolled.pips = std::exchange(state.thrown, {});
        std::ranges::copy(rolled.pips, std::back_inserter(state.dice));
        std::ranges::sort(state.dice, std::greater{});
    }
    changeGo(referee, [&](GoInHand& go) { go = {.side = side, .state = state}; });
    if (state.toRoll > 0) {
        askForDice(form, referee, side);
        return std::nullopt;
    }
    rolled.isUseless = canOnlyEnd(form, *referee);
    referee.happen(GoTaken{side});
    referee.happen(WorkingShown{rolled});
    if (rolled.isUseless)
        closeGo(referee);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const TakeGo&) {
    const SideId side = sideAt(*referee, referee->go);
    const std::vector<UnitId> units = mostThatCanAct(form, *referee, side);
    if (units.empty())
        return refuse(Refusal::Why::UnitCannotAct);
    actWith(referee, side, units, {units.size() == 1 ? std::optional(units.front()) : std::nullopt});
    closeGo(referee);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const NameUnit& named) {
    UnitsActed acted{named.unit};
    for (const int pips : takeFromHand(referee, needOf(form, *referee, named.unit)))
        if (const ResultLine* face = lineFor(form.faces, pips))
            acted.on.push_back(face->name);
    actWith(referee, sideAt(*referee, referee->go), {named.unit}, std::move(acted));
    if (canOnlyEnd(form, *referee))
        closeGo(referee);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const PlaceDice& placing) {
    const SideId side = sideAt(*referee, referee->go);
    const Ability* ability = placing.ability ? &referee.rules().abilities[*placing.ability] : nullptr;
    const std::vector<int> pips =
        takeFromHand(referee, ability ? needOf(form, *ability) : needOf(form, *referee, *placing.unit));
    if (ability && ability->moreDice > 0) {
        referee.happen(AbilityUsed{side, *placing.ability});
        changeGo(referee, [&](GoInHand& go) {
            stateIn<State>(go).bought.push_back(*placing.ability);
            stateIn<State>(go).toRoll = ability->moreDice;
        });
        askForDice(form, referee, side);
        return std::nullopt;
    }
    referee.happen(DicePlaced{{side, placing.ability, placing.unit, pips}});
    if (canOnlyEnd(form, *referee))
        closeGo(referee);
    return std::nullopt;
}

Refused answer(const Settings&, Referee& referee, const PickUpDie& die) {
    changeGo(referee, [&](GoInHand& go) {
        int& pickedUp = stateIn<State>(go).pickedUp;
        pickedUp = pickedUp == die.pips ? 0 : die.pips;
    });
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings&, Referee& referee, const EndGo&) {
    const SideId side = sideAt(*referee, referee->go);
    if (!stateOf<State>(*referee).hasRolled)
        beginGo(referee, side);
    referee.happen(SideDone{.side = side, .byChoice = true});
    closeGo(referee);
    return std::nullopt;
}

GoShown shown(const State& state, std::optional<SideId>) {
    return {.dice = state.dice, .pickedUp = state.pickedUp};
}

bool namesOnlyKnown(const State&, const Tabletop&) {
    return true;
}

} // namespace galloper::forms::place
