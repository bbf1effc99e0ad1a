#include "core/activation/deck.h"
#include "core/forms/place/play.h"

#include <set>

namespace galloper::forms::place {

namespace {

bool isWaitingWithDie(const Tabletop& table, UnitId unit) {
    return std::ranges::count(table.placed, unit, &PlacedDice::unit) > 0;
}

bool hasDiceFor(const Tabletop& table, const Roll& need) {
    return std::ranges::count_if(stateOf<State>(table).dice, [&](int pips) { return need.passes(pips); }) >=
           need.dice;
}

bool takesAnyDie(const Roll& need) {
    return need.passes(1) && need.passes(need.faces);
}

void addAbilities(Answers& answers, const Settings& form, const Tabletop& table, SideId side) {
    for (int place = 0; place < count(table.rules->abilities); ++place) {
        const Roll need = needOf(form, table.rules->abilities[place]);
        const bool isTaken = std::ranges::count(stateOf<State>(table).bought, place) > 0 ||
                             std::ranges::any_of(table.placed, [&](const PlacedDice& dice) {
                                 return dice.side == side && dice.ability == place;
                             });
        if (!isTaken && hasDiceFor(table, need))
            answers.push_back({.input = PlaceDice{.ability = place}, .needs = need});
    }
}

} // namespace

int poolSize(const Settings& form, const Tabletop& table, SideId side) {
    const int units = count(unitsNeedingCards(table, side));
    int dice = form.perUnit ? std::min(form.dice, units) : form.dice;
    for (const PlacedDice& placed : table.placed)
        dice -= placed.side == side ? count(placed.pips) : 0;
    return std::max(0, dice);
}

Roll needOf(const Settings& form, const Tabletop& table, UnitId unit) {
    const int anyDie = form.needs == Roll::Needs::AtLeast ? 1 : form.die;
    return {form.die, targetIn(form.targets, *table.forces, unit, form.targetName, 0).value_or(anyDie),
            form.needs};
}

Roll needOf(const Settings& form, const Ability& ability) {
    return {form.die, ability.needs, form.needs, ability.dice};
}

std::vector<int> takePoorest(std::vector<int>& dice, const Roll& need, int pickedUp) {
    std::vector<int> taken;
    std::ranges::copy_if(dice, std::back_inserter(taken), [&](int pips) { return need.passes(pips); });
    if (count(taken) < need.dice)
        return {};
    std::ranges::sort(taken, {}, [&](int pips) { return std::abs(pips - need.target); });
    if (const auto picked = std::ranges::find(taken, pickedUp); picked != taken.end())
        std::rotate(taken.begin(), picked, picked + 1);
    taken.resize(need.dice);
    for (const int pips : taken)
        dice.erase(std::ranges::find(dice, pips));
    return taken;
}

// Each takes the poorest die that will do, which leaves the best for those that need it. So the units that
// have waited longest can choose first, and still as many act as could.
std::vector<UnitId> mostThatCanAct(const Settings& form, const Tabletop& table, SideId side) {
    std::vector<int> dice = stateOf<State>(table).dice;
    std::vector<UnitId> acting;
    for (const UnitId unit : freshUnits(table, side))
        if (!dice.empty() && !isWaitingWithDie(table, unit) &&
            !takePoorest(dice, needOf(form, table, unit)).empty())
            acting.push_back(unit);
    return acting;
}

Ask question(const Settings& form, const Battle& battle) {
    const SideId side = sideAt(battle, battle.go);
    const int dice = stateOf<State>(battle).hasRolled ? 0 : poolSize(form, battle, side);
    if (dice == 0)
        return AskGo{side};
    return AskDie{RollFor::Points, side, {.faces = form.die, .dice = std::min(dice, mostThrown)}};
}

Answers choices(const Settings& form, const Battle& battle) {
    const SideId side = sideAt(battle, battle.go);
    Answers answers;
    if (!mostThatCanAct(form, battle, side).empty())
        answers.push_back({TakeGo{}});
    answers.push_back({EndGo{}});
    addAbilities(answers, form, battle, side);
    for (const UnitId unit : unitsNeedingCards(battle, side)) {
        const Roll need = needOf(form, battle, unit);
        const bool isFresh = actsThisPhase(battle, unit) == 0;
        if (!hasDiceFor(battle, need) || isWaitingWithDie(battle, unit) ||
            (!isFresh && battle.rules->oncePerTurn))
            continue;
        answers.push_back(
            {.input = NameUnit{unit}, .needs = takesAnyDie(need) ? std::nullopt : std::optional(need)});
        if (form.unitsMayWait && isFresh)
            answers.push_back({PlaceDice{.unit = unit}});
    }
    const std::set<int> faces(stateOf<State>(battle).dice.begin(), stateOf<State>(battle).dice.end());
    if (answers.size() > 1 && faces.size() > 1)
        for (const int pips : faces)
            answers.push_back({PickUpDie{pips}});
    return answers;
}

const Answer& usual(const Settings&, const Tabletop&, Seat, const Answers& answers) {
    return answers.front();
}

std::vector<Input> buttons(const Settings& form) {
    std::vector<Input> all{TakeGo{}, EndGo{}};
    if (form.unitsMayWait)
        all.emplace_back(PlaceDice{});
    all.emplace_back(PickUpDie{});
    return all;
}

// No ability is usually used, so all that matters of a die is which of the units it would activate.
std::optional<int> kindOf(const Settings& form, const Tabletop& table, const Card& face) {
    std::set<int> met;
    for (const UnitId unit : unitsOf(*table.forces, *face.side))
        if (const Roll need = needOf(form, table, unit); need.passes(*face.number))
            met.insert(need.target);
    return count(met);
}

} // namespace galloper::forms::place
