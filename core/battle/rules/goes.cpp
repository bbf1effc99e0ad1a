#include "core/activation/deck.h"
#include "core/battle/questions/offers.h"
#include "core/battle/rules/referee.h"

namespace galloper {

void beginGo(Referee& referee, SideId side) {
    beginTurn(referee);
    if (warnsOfGoes(referee.rules()))
        referee.happen(GoBegan{side});
    if (!referee.rules().counters.empty())
        resetMeters(referee, Meter::Reset::Go);
}

[[gnu::noinline]] void clearGo(Referee& referee) {
    changeGo(referee, [](GoInHand& go) { go = {}; });
}

void actWith(Referee& referee, SideId side, const std::vector<UnitId>& units, UnitsActed working) {
    beginTurn(referee);
    referee.happen(GoTaken{side});
    referee.happen(WorkingShown{std::move(working)});
    giveGo(referee, side, {.shown = count(units), .activations = count(units)});
    for (const UnitId unit : units)
        tick(referee, unit);
}

std::vector<UnitId> freshWith(const Tabletop& table, UnitId unit, bool wholeCommand) {
    const Forces& forces = *table.forces;
    std::vector<UnitId> units = wholeCommand ? freshUnits(table, sideOf(forces, unit)) : std::vector{unit};
    std::erase_if(units, [&](UnitId other) { return forces[other].command != forces[unit].command; });
    return units;
}

Refused judge(Referee& referee, const ToggleModifier& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    const Modifier& modifier =
        forms::modifiersOf(referee.rules().phases[referee->phase].form)[input.modifier];
    const int most = modifier.counts == Modifier::Counts::Steps ? mostModifierSteps : 1;
    changeGo(referee, [&](GoInHand& go) {
        if (std::ranges::count(go.modifiers, input.modifier) < most)
            go.modifiers.push_back(input.modifier);
        else
            std::erase(go.modifiers, input.modifier);
    });
    return std::nullopt;
}

} // namespace galloper
