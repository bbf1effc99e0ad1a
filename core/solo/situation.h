#pragma once

#include "core/battlefield/ranges.h"
#include "core/solo/armies.h"

namespace galloper::solo {

// The opponent does not know the player's combat rules. It reckons by these, for each strength point of a
// period's foot, and halves what is aimed at troops on a hill or in cover.
inline constexpr double hitsOfAnAttack = 0.28;
inline constexpr double hitsOfADefence = 0.17;
inline constexpr double hitsOfAShot = 0.245;

struct ZoneState {
    double friends = 0; ///< Their power.
    int friendlyUnits = 0;
    int fightingUnits = 0; ///< Those of them that can attack.
    double enemies = 0;
    std::vector<int> targets; ///< Places in Situation::enemies(), from the weakest.
    bool hasLine = false;     ///< Some of the enemy there are troops that screen the others.
    double threat = 0;        ///< The hits that the enemy could aim at it, with one activation each.
    double menace = 0;        ///< The power of those who could charge it, or fire on it from close by.
    int stepsToEnemy = noWay;
    int pointsHeld = 0; ///< Of the objectives in it.
    int pointsToTake = 0;

    bool hasAFightAsGoodAsWon() const {
        constexpr double odds = 2.5;
        return enemies > 0 && friends >= odds * enemies;
    }
};

/// The battlefield as the opponent sees it from its own seat, zone by zone.
class Situation {
public:
    explicit Situation(const View& view);

    const View& view() const { return view_; }
    const ZoneMap& map() const { return *view_.sketch->map; }
    Edge edge() const { return edge_; }
    /// Above 0, it leads away from the side's own edge.
    int rowsGained(Zone from, Zone to) const { return (to.row - from.row) * (edge_ == Edge::Near ? 1 : -1); }

    /// Those that it commands, by their ids.
    const std::vector<Fighter>& own() const { return own_; }
    /// Null, unless the unit is one of them.
    const Fighter* find(UnitId unit) const;
    const std::vector<Fighter>& enemies() const { return enemies_; }
    const Fighter* findEnemy(UnitId unit) const;
    const ZoneState& operator[](Zone zone) const { return zones_[map().placeOf(zone)]; }
    const ZoneSet& enemyZones() const { return enemyZones_; }
    /// By either side.
    ZoneSet occupiedZones() const { return enemyZones_ | friendlyZones_; }
    const std::vector<Zone>& objectiveZones() const { return objectives_; }

    /// By the quickest way, and with nobody in it.
    double movesBetween(Zone from, Zone to, Gait gait) const;
    /// The same, but a crossing at which friends are already fighting counts as slow, so that others go
    /// round.
    double movesRound(Zone from, Zone to, Gait gait) const;
    /// About how many more each unit will get. It is large where there is no last turn.
    double movesLeft() const { return movesLeft_; }
    /// Whether it would lose, or fail in its attack, if the battle ended now.
    bool isBehind() const { return isBehind_; }
    /// From a little to 1. Objectives count for more as the end draws near: until then they can be won back,
    /// and troops cannot.
    double weightOfObjectives() const;
    /// Whether guns could stand there: far from the enemy, with other troops, or behind some.
    bool isBehindTheFront(Zone zone) const;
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
    /// Where it would go back to, if it undid its last order.
    std::optional<Zone> cameFrom(UnitId unit) const;
    Contact contactOf(const Fighter& unit) const;
    /// Where its fire would tell most, if it stood in that zone. Null if it would have no shot.
    const Fighter* bestTargetFrom(const Fighter& shooter, Zone from) const;

    /// Takes in an order that has been given, so that the next unit's allows for it.
    void carryOut(UnitId unit, const Order& order);

private:
    void addUnits();
    void pairOff();
    void addFriend(const Fighter& unit, int times);
    void addThreats();

    void findCentres();

    const View& view_;
    Edge edge_;
    std::vector<Fighter> own_;

    std::map<UnitId, std::optional<Zone>> cameFrom_; ///< For those that have had an order on this card.
    std::vector<Fighter> enemies_;
    std::vector<Fighter>
        enemyBodies_; ///< One for each kind of troops in each zone, with the strength of all.
    std::vector<ZoneState> zones_;
    ZoneSet enemyZones_;
    ZoneSet friendlyZones_;
    std::vector<Zone> objectives_;
    std::vector<std::optional<Zone>> centres_;
    double movesLeft_;
    bool isBehind_;
    int room_ = 0;
    double usualStrength_ = 0;
};

/// What each of them expects to do to another, in strength points.
double hitsOfAttack(const ZoneMap& map, const Fighter& attacker, Zone on);
double hitsOfDefence(const ZoneMap& map, const Fighter& defender);
double hitsOfShot(const ZoneMap& map, const Fighter& shooter, Zone on);
bool canShoot(const ZoneMap& map, const Fighter& shooter, Zone from, Zone on);

} // namespace galloper::solo
