#include "core/forces/aftermath.h"

#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

Survivor recover(const Unit& unit, Recovery recovery, Generator& dice) {
    const int lost = strengthOf(unit) - strengthLeft(unit);
    Survivor survivor{unit.id, strengthLeft(unit)};
    switch (recovery) {
    case Recovery::None:
        break;
    case Recovery::Roll:
        for (int point = 0; point < lost; ++point) {
            survivor.rolls.push_back(dice.roll({Stream::Kind::Handful, 1}, recoveryDie));
            survivor.strength += survivor.rolls.back() >= recoveryNeeds ? 1 : 0;
        }
        break;
    case Recovery::Half:
        survivor.strength += lost / 2;
        break;
    case Recovery::All:
        survivor.strength += lost;
        break;
    }
    return survivor;
}

/// Whoever stood in for him goes back to his own post, if that is free.
void bringBack(Forces& forces, GeneralId id) {
    General general = *findGeneral(forces, id);
    const Post post = std::exchange(general.fall, std::nullopt)->post;
    const auto* command = std::get_if<CommandId>(&post);
    if (const General* holder = generalAt(forces, post); holder && holder->id != id) {
        General relieved = *holder;
        const std::optional<CommandId> own = relieved.leftCommand;
        relieved.post = own && !forces[*own].struckOff && !generalAt(forces, *own) ? Post{*own} : Post{};
        amend(forces, relieved);
    }
    general.post = command && forces[*command].struckOff ? Post{} : post;
    amend(forces, general);
}

/// He stays on the muster with no post, so that the player's library does not offer him again.
void retire(Forces& forces, General general) {
    general.post = general.fall->post = {};
    amend(forces, general);
}

} // namespace

Casualties casualtiesOf(const Forces& forces, SideId side) {
    const std::vector<UnitId> units = unitsOf(forces, side);
    Casualties losses{.strength = strengthOf(forces, side),
                      .strengthLost = strengthOf(forces, side) - strengthLeft(forces, side),
                      .units = count(units)};
    std::ranges::copy_if(units, std::back_inserter(losses.unitsLost),
                         [&](UnitId unit) { return isLost(forces[unit]); });
    std::ranges::copy_if(forces.generals, std::back_inserter(losses.fallen), [&](const General& general) {
        return general.fall && sideOf(forces, general.fall->post) == side;
    });
    return losses;
}

Aftermath proposeAftermath(const Forces& forces, std::optional<SideId> winner, Recovery recovery,
                           Destroyed destroyed, Seed seed, const std::set<UnitId>& fought) {
    Aftermath aftermath;
    Generator dice(seed, {});
    for (const SideId side : forces.sideIds()) {
        for (const UnitId id : unitsOf(forces, side)) {
            Survivor survivor = recover(forces[id], recovery, dice);
            // Its dice are still rolled, so that the others' do not change with this choice.
            if (isLost(forces[id]) && destroyed == Destroyed::StayLost)
                survivor = {id};
            const bool stands = inPlay(forces[id]) && forces[id].states.empty();
            survivor.honoured = winner && areAllies(forces, side, *winner) && stands && fought.contains(id);
            aftermath.units.push_back(std::move(survivor));
        }
        for (const General& general : casualtiesOf(forces, side).fallen)
            if (general.fall->fate == Fate::Wounded || general.fall->fate == Fate::Fled)
                aftermath.returning.insert(general.id);
    }
    return aftermath;
}

int fullStrengthOf(const Unit& unit) {
    return std::max(strengthOf(unit), unit.fullStrength.value_or(0));
}

Forces atListedStrengths(Forces forces, const std::map<UnitId, std::optional<int>>& listed) {
    for (const auto& [id, strength] : listed) {
        Unit unit = forces[id];
        const int diced = strengthOf(unit);
        unit.strength = strength;
        // Rounded down, so that whoever still stands keeps a point.
        unit.lost = std::min(unit.lost, diced) * strengthOf(unit) / diced;
        amend(forces, unit);
    }
    return forces;
}

Forces survivorsOf(Forces forces, const Aftermath& aftermath, const std::string& honour) {
    for (const Survivor& survivor : aftermath.units) {
        Unit unit = fresh(forces[survivor.unit]);
        const int full = fullStrengthOf(unit);
        unit.arrival.reset();
        unit.struckOff = survivor.strength == 0;
        if (survivor.strength > 0 && survivor.strength != strengthOf(unit))
            unit.strength = survivor.strength;
        unit.fullStrength = survivor.strength < full ? std::optional(full) : std::nullopt;
        if (survivor.honoured)
            unit.honours.push_back(honour);
        amend(forces, unit);
    }
    for (const General& general : std::vector(forces.generals))
        if (general.fall)
            aftermath.returning.contains(general.id) ? bringBack(forces, general.id)
                                                     : retire(forces, general);
    for (General& general : forces.generals)
        general.leftCommand.reset();
    return forces;
}

Forces asTheyStand(const Forces& forces) {
    Aftermath aftermath = proposeAftermath(forces, std::nullopt, Recovery::None, Destroyed::StayLost, 0);
    std::erase_if(aftermath.returning, [&](GeneralId id) { return findGeneral(forces, id)->post == Post{}; });
    return survivorsOf(forces, aftermath, {});
}

Service serviceOf(const Forces& forces, SideId side, std::optional<SideId> winner) {
    using enum Service::Outcome;
    const Casualties losses = casualtiesOf(forces, side);
    Service service{.strength = losses.strength,
                    .strengthLost = losses.strengthLost,
                    .unitsLost = count(losses.unitsLost)};
    if (winner)
        service.outcome = areAllies(forces, side, *winner) ? Won : Lost;
    for (const General& general : losses.fallen)
        if (general.fall->fate == Fate::Killed || general.fall->fate == Fate::Captured)
            service.generalsLost.push_back(general.name);
    return service;
}

} // namespace galloper
