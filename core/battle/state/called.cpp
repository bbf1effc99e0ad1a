#include "core/battle/state/called.h"

#include "core/activation/deck.h"
#include "core/forces/sections.h"

namespace galloper {

std::vector<Flank> sectionsOf(const Forces& forces, SideId side, const std::optional<Sketch>& sketch) {
    std::vector<Flank> sections = sectionsOf(forces, side);
    if (!sketch)
        return sections;
    const Edge edge = edgeOf(*sketch, forces, side);
    for (const UnitId unit : unitsOf(forces, side))
        if (const std::optional<Zone> zone = zoneOf(*sketch, unit))
            sections[static_cast<std::size_t>(unit)] = sectionOf(sketch->map->field(), edge, *zone);
    return sections;
}

std::vector<UnitId> unitsCalledBy(const Tabletop& table, const Card& card, SideId side,
                                  const std::optional<Sketch>& sketch) {
    const Forces& forces = *table.forces;
    std::vector<UnitId> units = unitsPicked(*table.rules, forces, card, side);
    if (const std::optional<CommandId> command = commandOn(card))
        std::erase_if(units, [&](UnitId unit) { return forces[unit].command != command; });
    if (const Flank flank = flankOn(*table.rules, card); flank != Flank::Any) {
        const std::vector<Flank> sections = sectionsOf(forces, side, sketch);
        std::erase_if(units,
                      [&](UnitId unit) { return !covers(flank, sections[static_cast<std::size_t>(unit)]); });
    }
    return units;
}

bool callsAll(const RuleSet& rules, const Card& card) {
    return card.face && !card.number && !card.unit && !card.command &&
           (pickOn(rules, card) || rules.cards[*card.face].wholeSection);
}

bool isAnotherCommands(const Tabletop& table, UnitId unit) {
    const GoFor& go = table.goFor;
    return go.command && go.side == sideOf(*table.forces, unit) &&
           go.command != (*table.forces)[unit].command;
}

bool isAnotherSections(const Tabletop& table, UnitId unit) {
    const GoFor& go = table.goFor;
    return go.flank != Flank::Any && go.side == sideOf(*table.forces, unit) &&
           !covers(go.flank, sectionsOf(*table.forces, *go.side)[static_cast<std::size_t>(unit)]);
}

const Grade& gradeInPlay(const Tabletop& table, SideId side) {
    const GoFor& go = table.goFor;
    return go.command && go.side == side ? gradeFor(*table.rules, starsOf(*table.forces, *go.command))
                                         : gradeOf(table, side);
}

bool hasGroups(const Tabletop& table) {
    return table.rules->largestGroup && table.dealing.groups != Dealing::Groups::None;
}

bool groupsArePicked(const Tabletop& table) {
    return table.dealing.groups == Dealing::Groups::Named;
}

// Where the players tick units off, that is known. Otherwise each general's activations are taken to have
// gone to his own units, and the others to whoever was left.
int unitsYetToAct(const Tabletop& table, SideId side) {
    const int all = count(unitsNeedingCards(table, side));
    if (const int fresh = count(freshUnits(table, side)); fresh < all)
        return fresh;
    int toSpare = 0;
    for (const auto& [command, activations] : table.commandActivations)
        if ((*table.forces)[command].side == side)
            toSpare +=
                std::max(0, activations - count(unitsNeedingCards(*table.rules, *table.forces, command)));
    return std::max(0, all - (table.sides[side].activations - toSpare));
}

} // namespace galloper
