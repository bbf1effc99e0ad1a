#pragma once

#include "core/battle/game/view.h"

namespace galloper::solo {

// The opponent does not know the player's combat rules. It reckons by these, for each strength point of a
// period's foot, and halves what is aimed at troops on a hill or in cover.
inline constexpr double hitsOfAnAttack = 0.28;
inline constexpr double hitsOfADefence = 0.17;
inline constexpr double hitsOfAShot = 0.19;

/// A unit on the table, as the opponent sizes it up.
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
    std::optional<int> wing;   ///< Of the opponent's own.
    bool hasActed = false;     ///< Under rules in which it then waits for the next turn.
    bool isSeenTo = false;     ///< The orders on this card should be enough to destroy it.
    bool isWeakened = false;   ///< It has lost half its strength.
    bool isDisordered = false; ///< It is in a state that the order tables say shakes a unit.

    /// What it brings to a fight for a place.
    double power() const { return strength * std::max(melee, 0.6 * fire); }
};

struct ZoneState {
    double friends = 0; ///< Their power.
    int friendlyUnits = 0;
    double enemies = 0;
    std::vector<int> targets; ///< Places in Situation::enemies(), from the weakest.
    bool hasLine = false;     ///< Some of the enemy there are troops that screen the others.
    double threat = 0;        ///< The hits that the enemy could aim at it, with one activation each.
    int stepsToEnemy = noWay;
    int pointsHeld = 0; ///< Of the objectives in it.
    int pointsToTake = 0;
};

/// The battlefield as the opponent sees it from its own seat, zone by zone.
class Situation {
public:
    explicit Situation(const View& view);

    const View& view() const { return view_; }
    const ZoneMap& map() const { return *view_.sketch->map; }
    Edge edge() const { return edge_; }

    /// Those that it commands.
    const std::vector<Fighter>& own() const { return own_; }
    /// Null, unless the unit is one of them.
    const Fighter* find(UnitId unit) const;
    const std::vector<Fighter>& enemies() const { return enemies_; }
    const ZoneState& operator[](Zone zone) const { return zones_[map().placeOf(zone)]; }
    const ZoneSet& enemyZones() const { return enemyZones_; }
    const std::vector<Zone>& objectiveZones() const { return objectives_; }

    /// By the quickest way, and with nobody in it.
    double movesBetween(Zone from, Zone to, Gait gait) const;
    /// About how many more each unit will get. It is large where there is no last turn.
    double movesLeft() const { return movesLeft_; }
    /// Whether it would lose, or fail in its attack, if the battle ended now.
    bool isBehind() const { return isBehind_; }
    /// From a little to 1. Objectives count for more as the end draws near: until then they can be won back,
    /// and troops cannot.
    double weightOfObjectives() const;
    /// The friendly power in the zones around one.
    double friendsAround(Zone zone) const;
    /// The enemy's power in a zone, and less of it the more moves it lies away.
    double enemyPowerNear(Zone zone) const;
    /// The fewest that any enemy needs who is not engaged elsewhere.
    double enemyMovesTo(Zone zone) const;
    /// Where most of a wing stands. Its general is taken to be there.
    std::optional<Zone> centreOf(int wing) const { return centres_[wing]; }
    /// How many units can share a zone before they get in each other's way.
    int roomInAZone() const { return room_; }
    /// That of its own units, on average, when they are whole.
    double usualStrength() const { return usualStrength_; }
    Contact contactOf(const Fighter& unit) const;

    /// Takes in an order that has been given, so that the next unit's allows for it.
    void carryOut(UnitId unit, const Order& order);

private:
    void addUnits();
    void addThreats();
    void findCentres();

    const View& view_;
    Edge edge_;
    std::vector<Fighter> own_;
    std::vector<std::optional<int>> placesInOwn_; ///< By id.
    std::vector<Fighter> enemies_;
    std::vector<Fighter>
        enemyBodies_; ///< One for each kind of troops in each zone, with the strength of all.
    std::vector<ZoneState> zones_;
    ZoneSet enemyZones_;
    std::vector<Zone> objectives_;
    std::vector<std::optional<Zone>> centres_;
    double movesLeft_;
    bool isBehind_;
    int room_ = 0;
    double usualStrength_ = 0;
};

/// From centre to centre, in a straight line.
double zonesApart(Zone one, Zone other);
/// Ranges are measured in that line, so a range of one does not reach across a corner.
bool isInRange(Zone from, Zone on, int range);
/// Real figures stand anywhere in their zones, so a charge takes no help from a road, and foot make none
/// across a corner.
bool isWithinACharge(Zone from, Zone on, Gait gait);
/// What each of them expects to do to another, in strength points.
double hitsOfAttack(const ZoneMap& map, const Fighter& attacker, Zone on);
double hitsOfDefence(const ZoneMap& map, const Fighter& defender);
double hitsOfShot(const ZoneMap& map, const Fighter& shooter, Zone on);
bool canShoot(const ZoneMap& map, const Fighter& shooter, Zone from, Zone on);
/// Guns and wagons are taken to stand behind any other troops in their zone, where nobody can get at them.
bool standsBehindTheLine(Troops troops);
/// Guns, wagons and aircraft never close with the enemy.
bool canAttack(Troops troops);

} // namespace galloper::solo
