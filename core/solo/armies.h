#pragma once

#include "core/battle/game/view.h"

namespace galloper::solo {

/// A unit, as the opponent sizes it up.
struct Fighter {
    UnitId id{};
    Zone zone;
    Troops troops = Troops::Foot;
    Gait gait = Gait::Foot;
    int range = 0;
    double fire = 0;  ///< Of each strength point, where foot are 1.
    double melee = 0; ///< Likewise.
    double strength = 0;
    int movesSpent = 0;
    std::optional<Zone> heading;  ///< Of the step that they were spent on.
    int attackers = 0;            ///< Of an enemy: the opponent's units that have it as their foe,
    int newAttackers = 0;         ///< and those of them that were sent on this card.
    std::optional<UnitId> foe;    ///< The enemy that it is known to be in contact with.
    std::optional<int> makingFor; ///< The objective of its last march.
    std::optional<int> wing;      ///< Of the opponent's own.
    bool hasMetFoe = false;       ///< Otherwise it has only been sent against it.
    bool isSeenTo = false;        ///< The orders on this card should be enough to destroy it.
    bool isWeakened = false;      ///< It has lost half its strength.
    bool hasBows = false;         ///< On foot. They carry across a corner, where muskets do not.
    bool isDisordered = false;    ///< It is in a state that the order tables say shakes a unit.

    /// What it brings to a fight for a place.
    double power() const { return strength * std::max(melee, 0.6 * fire); }
};

struct Strength {
    int whole = 0;
    int left = 0;
    double share() const { return whole > 0 ? static_cast<double>(left) / whole : 0; }
};
Strength strengthOf(const Forces& forces, const std::vector<UnitId>& units);

/// All who are in play, but not where they stand.
struct Armies {
    std::vector<Fighter> own; ///< Those that it commands, by their ids.
    std::vector<Fighter> allies;
    std::vector<Fighter> enemies;
    Strength ownStrength; ///< With its allies'.
    Strength enemyStrength;
    int unitsOfSide = 0;
    double usualStrength = 0; ///< That of its own units, on average, when they are whole.
};
/// The view must be an opponent's. They are sized up again only when they have changed.
Shared<Armies> armiesIn(const View& view);

bool hasBows(const Unit& unit);
/// Whether a unit that is ordered part of the way to an enemy is to fight him, if its figures get that far.
bool isAdvanceToContact(const View& view, const UnitOrdered& given);
/// It would sooner shoot than close.
inline bool isAShooter(const Fighter& unit) {
    return unit.fire > unit.melee;
}
/// Archers and shot leave the melee to others, even in the last resort.
inline bool shunsMelee(Troops troops) {
    return troops == Troops::Archers;
}
/// Horse fight badly in woods and towns, but dragoons get down.
inline bool needsOpenGround(Troops troops) {
    return gaitOf(troops) == Gait::Horse && troops != Troops::Dragoons;
}
/// Guns and wagons are taken to stand behind any other troops in their zone, where nobody can get at them.
inline bool standsBehindTheLine(Troops troops) {
    return troops == Troops::Guns || troops == Troops::Wagons;
}
/// Guns, wagons and aircraft never close with the enemy.
inline bool canAttack(Troops troops) {
    return !standsBehindTheLine(troops) && troops != Troops::Aircraft;
}

} // namespace galloper::solo
