#include "core/solo/armies.h"

namespace galloper::solo {

namespace {

Fighter fighterOf(const OrderTables& tables, const Unit& unit, int strength) {
    const Fighting fighting = fightingOf(tables, troopsOf(unit));
    // In a period whose dragoons do not shoot, they are horse like any other.
    const Troops troops =
        troopsOf(unit) == Troops::Dragoons && fighting.range == 0 ? Troops::Horse : troopsOf(unit);
    const int left = std::max(1, strength - unit.lost);
    return {.id = unit.id,
            .troops = troops,
            .gait = gaitOf(troops),
            .range = fighting.range,
            .fire = fighting.range > 0 ? fighting.fire / 100.0 : 0,
            .melee = fighting.melee / 100.0,
            .strength = static_cast<double>(left),
            .isWeakened = 2 * left <= strength,
            .hasBows = hasBows(unit),
            .isDisordered = isInAShakenState(tables, unit)};
}

Armies sizeUp(const Forces& forces, const OrderTables& tables, const Opponent& opponent) {
    std::vector<std::optional<int>> wings(forces.units.size());
    for (int wing = 0; wing < count(opponent.wings); ++wing)
        for (const UnitId unit : opponent.wings[wing].units)
            wings[static_cast<std::size_t>(unit)] = wing;
    std::vector<int> secretStrengths(forces.units.size());
    for (const DicedStrength& diced : opponent.intentions->strengths)
        secretStrengths[static_cast<std::size_t>(diced.unit)] = diced.strength;

    Armies armies{.unitsOfSide = count(unitsOf(forces, opponent.side))};
    for (const Unit& unit : forces.units) {
        if (unit.struckOff)
            continue;
        const bool isEnemy = !areAllies(forces, sideOf(forces, unit.id), opponent.side);
        Strength& strength = isEnemy ? armies.enemyStrength : armies.ownStrength;
        strength.whole += strengthOf(unit);
        strength.left += strengthLeft(unit);
        if (!inPlay(unit))
            continue;
        const auto place = static_cast<std::size_t>(unit.id);
        Fighter fighter =
            fighterOf(tables, unit, secretStrengths[place] > 0 ? secretStrengths[place] : strengthOf(unit));
        fighter.wing = wings[place];
        if (isEnemy) {
            armies.enemies.push_back(fighter);
        } else if (fighter.wing) {
            armies.own.push_back(fighter);
            armies.usualStrength += strengthOf(unit);
        } else {
            armies.allies.push_back(fighter);
        }
    }
    armies.usualStrength /= std::max(1, count(armies.own));
    return armies;
}

} // namespace

bool hasBows(const Unit& unit) {
    return troopsOf(unit) == Troops::Archers && symbolOf(unit) != Symbol::Musket;
}

bool isAdvanceToContact(const View& view, const UnitOrdered& given) {
    if (!given.order || given.order->verb != Verb::Move || !isPartWay(*given.order) || !view.sketch ||
        !view.orderTables)
        return false;
    const Troops troops = troopsOf((*view.forces)[given.unit]);
    const Fighting fighting = fightingOf(**view.orderTables, troops);
    return canAttack(troops) && (fighting.range == 0 || fighting.fire < fighting.melee) &&
           hasEnemiesIn(*view.sketch, *view.forces, *given.order->aim, sideOf(*view.forces, given.unit));
}

Strength strengthOf(const Forces& forces, const std::vector<UnitId>& units) {
    Strength strength;
    for (const UnitId unit : units) {
        strength.whole += strengthOf(forces[unit]);
        strength.left += strengthLeft(forces[unit]);
    }
    return strength;
}

Shared<Armies> armiesIn(const View& view) {
    struct SizedUp {
        Shared<Forces> forces;
        Shared<OrderTables> tables;
        Opponent opponent;
        Shared<Armies> armies;
    };
    thread_local BySide<std::optional<SizedUp>> kept;
    const Opponent& opponent = *opponentFor(view.opponents, *view.seat.side);
    std::optional<SizedUp>& last = kept[opponent.side];
    if (!last || !last->forces.sameAs(view.forces) || !last->tables.sameAs(*view.orderTables) ||
        last->opponent != opponent)
        last = {view.forces, *view.orderTables, opponent, sizeUp(*view.forces, **view.orderTables, opponent)};
    return last->armies;
}

} // namespace galloper::solo
