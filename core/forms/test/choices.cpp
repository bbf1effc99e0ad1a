#include "core/activation/deck.h"
#include "core/battle/state/readings.h"
#include "core/forms/test/play.h"

#include <set>

namespace galloper::forms::test {
namespace {

int usualAttemptOf(const Settings& form) {
    return std::min(form.usualAttempt, count(form.attempts) - 1);
}

/// Marks are those of the turn before until this one's first step.
Mark markNow(const Tabletop& table, UnitId unit) {
    return table.turnOpen && isOfThisRound(table, markOf(table, unit)) ? markOf(table, unit) : Mark{};
}

/// Once its own general has given his last order, only the commander can give it one.
bool isOrderedByCommander(const Tabletop& table, UnitId unit) {
    return stateOf<State>(table).byCommander || isDone(table, (*table.forces)[unit].command);
}

bool commanderMayStepIn(const Settings& form, const Forces& forces, CommandId command) {
    return form.commanderStopsSide && form.against == Settings::Against::General &&
           generalAt(forces, command);
}

int baseTarget(const Settings& form, const Tabletop& table, UnitId unit, int attempt) {
    const Forces& forces = *table.forces;
    if (form.against == Settings::Against::Unit)
        return targetIn(form.targets, forces, unit, form.attempts[attempt].name, attempt)
            .value_or(usualTarget);
    const int stars = isOrderedByCommander(table, unit) ? starsOf(forces, sideOf(forces, unit))
                                                        : starsOf(forces, forces[unit].command);
    return gradeFor(*table.rules, stars).level.value_or(usualTarget);
}

int ownTarget(const Settings& form, const Tabletop& table, UnitId unit, int attempt) {
    const int harder = form.needs == Roll::Needs::AtLeast ? 1 : -1;
    const Mark mark = markNow(table, unit);
    int base = baseTarget(form, table, unit, attempt);
    if (form.with != Settings::With::Card)
        base += harder * mark.acts * form.penalty;
    else if (mark.number)
        base = *mark.number + harder; // It must beat its last card.
    return base + (harder * (modifiersFor(table, unit) + hindranceOf(table, unit)));
}

} // namespace

Post generalFor(const Tabletop& table, UnitId unit) {
    const CommandId command = (*table.forces)[unit].command;
    return isOrderedByCommander(table, unit) || !generalAt(*table.forces, command)
               ? Post{sideOf(*table.forces, unit)}
               : Post{command};
}

Roll testFor(const Settings& form, const Tabletop& table, UnitId unit, int attempt) {
    Roll roll{form.die, ownTarget(form, table, unit, attempt), form.needs, form.attempts[attempt].dice};
    if (std::ranges::count(table.inHand.group, unit) == 0)
        return roll;
    for (const UnitId member : table.inHand.group)
        if (const int target = ownTarget(form, table, member, attempt); roll.passes(target))
            roll.target = target;
    return roll;
}

std::vector<UnitId> unitsAbleToTry(const Settings& form, const Tabletop& table, SideId side) {
    std::vector<UnitId> units = unitsNeedingCards(table, side);
    std::erase_if(units, [&](UnitId unit) {
        const Mark mark = markNow(table, unit);
        const CommandId command = (*table.forces)[unit].command;
        return form.attempts.empty() || mark.failed || mark.acts >= form.tries ||
               (isDone(table, command) && !commanderMayStepIn(form, *table.forces, command));
    });
    return units;
}

std::optional<UnitId> unitInHand(const Tabletop& table, const std::vector<UnitId>& able) {
    if (const std::vector<UnitId> group = groupAmong(table, able); !group.empty())
        return group.front();
    if (std::ranges::count(able, stateOf<State>(table).unit) > 0)
        return stateOf<State>(table).unit;
    std::optional<UnitId> first;
    std::optional<UnitId> forCommander;
    for (const UnitId unit : able) {
        if (markNow(table, unit).acts > 0)
            continue;
        const CommandId command = (*table.forces)[unit].command;
        if (isDone(table, command))
            forCommander = forCommander.value_or(unit);
        else if (command == stateOf<State>(table).command)
            return unit;
        else
            first = first.value_or(unit);
    }
    return first ? first : forCommander;
}

Ask question(const Settings&, const Battle& battle) {
    return AskGo{sideAt(battle, battle.go)};
}

Answers choices(const Settings& form, const Battle& battle) {
    const std::vector<UnitId> able = unitsAbleToTry(form, battle, sideAt(battle, battle.go));
    Answers answers;
    answers.reserve(able.size() + form.attempts.size() + 2);
    if (const std::optional<UnitId> unit = unitInHand(battle, able))
        for (int attempt = 0; attempt < count(form.attempts); ++attempt)
            answers.push_back(
                {.input = TryFor{*unit, attempt}, .needs = testFor(form, battle, *unit, attempt)});
    const auto inCommand = [&](UnitId unit) {
        const CommandId command = (*battle.forces)[unit].command;
        return command == stateOf<State>(battle).command && !isDone(battle, command);
    };
    if (std::ranges::any_of(able, inCommand) && !std::ranges::all_of(able, inCommand))
        answers.push_back({EndGo{stateOf<State>(battle).command}});
    answers.push_back({EndGo{}});
    for (const UnitId unit : able)
        answers.push_back(
            {.input = NameUnit{unit}, .needs = testFor(form, battle, unit, usualAttemptOf(form))});
    return answers;
}

const Answer& usual(const Settings& form, const Tabletop&, Seat, const Answers& answers) {
    if (is<TryFor>(answers.front().input))
        return answers[usualAttemptOf(form)];
    return *std::ranges::find_if(answers, [](const Answer& answer) {
        const auto* end = std::get_if<EndGo>(&answer.input);
        return end && !end->command;
    });
}

std::vector<Offer> offers(const Settings& form, const Battle& battle) {
    const SideId side = sideAt(battle, battle.go);
    const auto hasOwn = [&](CommandId command) { return generalAt(*battle.forces, command) != nullptr; };
    if (!battle.queue.empty() || !form.commanderStopsSide || form.against != Settings::Against::General ||
        std::ranges::none_of(commandsOf(*battle.forces, side), hasOwn))
        return {};
    return {{side, ToggleCommander{}}};
}

// A unit usually tries once, so all that matters of a card is which of the side's targets it would meet.
std::optional<int> kindOf(const Settings& form, const Tabletop& table, const Card& card) {
    if (!card.number || card.face || !table.inHand.side || !table.rules->counters.empty() ||
        table.rules->phases.size() > 1)
        return std::nullopt;
    std::set<int> met;
    for (const UnitId unit : unitsOf(*table.forces, *table.inHand.side))
        if (const Roll roll{.target = baseTarget(form, table, unit, usualAttemptOf(form)),
                            .needs = form.needs};
            roll.passes(*card.number))
            met.insert(roll.target);
    return count(met);
}

} // namespace galloper::forms::test
