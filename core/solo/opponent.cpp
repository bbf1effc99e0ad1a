#include "core/solo/opponent.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::solo {

const Opponent* opponentFor(const Opponents& opponents, SideId side) {
    const auto found = std::ranges::find(opponents, side, &Opponent::side);
    return found == opponents.end() ? nullptr : &*found;
}

bool commands(const Assignment& assignment, const Forces& forces, CommandId command) {
    return forces[command].side == assignment.side &&
           (assignment.commands.empty() || std::ranges::count(assignment.commands, command) > 0);
}

bool opponentPlays(const Opponents& opponents, const Forces& forces, SideId side,
                   std::optional<CommandId> command) {
    const Opponent* opponent = opponentFor(opponents, side);
    return opponent && (command ? commands(*opponent, forces, *command) : opponent->commands.empty());
}

std::optional<int> wingOf(const Opponent& opponent, UnitId unit) {
    for (int wing = 0; wing < count(opponent.wings); ++wing)
        if (std::ranges::count(opponent.wings[wing].units, unit) > 0)
            return wing;
    return std::nullopt;
}

bool isHidden(const Opponent& opponent, int wing) {
    return std::ranges::any_of(opponent.markers,
                               [&](const Blind& blind) { return blind.wing == wing && !blind.seen; });
}

Temperament temperamentOf(const Intentions& intentions, const Forces& forces, SideId side) {
    const General* commander = generalAt(forces, side);
    return commander ? commander->temperament.value_or(intentions.commander) : intentions.commander;
}

Temperament temperamentOf(const Intentions& intentions, const Forces& forces, CommandId command) {
    const Temperament above = temperamentOf(intentions, forces, forces[command].side);
    const auto diced = std::ranges::find(intentions.generals, command, &DicedTemperament::command);
    const General* general = generalAt(forces, command);
    return general ? general->temperament.value_or(diced == intentions.generals.end() ? above
                                                                                      : diced->temperament)
                   : above;
}

Opponent asSeenAcrossTheTable(Opponent opponent) {
    opponent.intentions.reset();
    for (int wing = 0; wing < count(opponent.wings); ++wing) {
        opponent.wings[wing].intent = {};
        if (isHidden(opponent, wing))
            opponent.wings[wing] = {};
    }
    for (Blind& blind : opponent.markers)
        if (!blind.seen)
            blind.wing.reset();
    return opponent;
}

bool fits(const Opponent& opponent, const Forces& forces, int objectives) {
    const auto known = [&](const auto& id) { return forces.has(id); };
    const auto within = [](std::optional<int> place, int size) {
        return !place || (*place >= 0 && *place < size);
    };
    const auto isWing = [&](std::optional<int> wing) { return within(wing, count(opponent.wings)); };
    const auto wingFits = [&](const Wing& wing) {
        return std::ranges::all_of(wing.units, known) && (!wing.command || known(*wing.command)) &&
               within(wing.intent.objective, objectives) && within(wing.standsAt, objectives);
    };
    return known(opponent.side) && opponent.intentions &&
           opponent.intentions->plan.has_value() == opponent.deployed &&
           std::ranges::all_of(opponent.commands, known) &&
           std::ranges::all_of(opponent.intentions->strengths, known, &DicedStrength::unit) &&
           std::ranges::all_of(opponent.wings, wingFits) &&
           std::ranges::all_of(opponent.markers, isWing, &Blind::wing) &&
           std::ranges::all_of(opponent.intentions->changes, isWing, &StanceChange::wing);
}

} // namespace galloper::solo
