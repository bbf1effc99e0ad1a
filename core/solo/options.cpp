#include "core/solo/options.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace galloper::solo {

namespace {

/// In a great crowd, only the weakest are worth weighing.
constexpr int mostTargetsInAZone = 6;
constexpr int mostAttackersOnAUnit = 3; ///< On its front and its flanks.
constexpr int usualAttackersOnAUnit = 2;

/// What the enemy in a zone offer to an attacker, besides any one target.
struct Front {
    bool hasSteadyTroops = false; ///< That light troops can fall back behind.
    int leastPress = std::numeric_limits<int>::max();
};

/// How many are fighting it. On its last point, one is as good as two.
int pressOn(const Fighter& enemy) {
    return enemy.attackers + (enemy.attackers > 0 && enemy.strength <= 1 ? 1 : 0);
}

Front frontIn(const Situation& situation, Zone zone) {
    Front front;
    for (const int place : situation[zone].targets) {
        const Fighter& enemy = situation.enemies()[place];
        if (!canAttack(enemy.troops) || shunsMelee(enemy.troops) || enemy.isSeenTo)
            continue;
        front.hasSteadyTroops = front.hasSteadyTroops || !enemy.isWeakened;
        front.leastPress = std::min(front.leastPress, pressOn(enemy));
    }
    return front;
}

/// A line meets a line: nobody crowds round one enemy while another is less hard pressed.
bool isOpenToAttack(const Fighter& target, const Front& front) {
    return target.gait != Gait::Aircraft && !(front.hasSteadyTroops && shunsMelee(target.troops)) &&
           (pressOn(target) < usualAttackersOnAUnit || pressOn(target) <= front.leastPress);
}

/// The enemy who is nearest to a charge or a shot from the side. His line is taken to stand as the sketch
/// draws it.
std::optional<UnitId> endOfTheLine(const Situation& situation, Zone from, Zone on) {
    if (from.row != on.row || from == on)
        return std::nullopt;
    const bool comesFromHisLeft = (from.column < on.column) == (situation.edge() == Edge::Far);
    std::optional<std::pair<CommandId, UnitId>> end;
    for (const int place : situation[on].targets) {
        const Fighter& enemy = situation.enemies()[place];
        const std::pair file((*situation.view().forces)[enemy.id].command, enemy.id);
        if (canAttack(enemy.troops) && !enemy.isSeenTo && (!end || (file < *end) == comesFromHisLeft))
            end = file;
    }
    return end ? std::optional(end->second) : std::nullopt;
}

template <class Test>
void addStrikes(const Situation& situation, Order order, Zone on, Test mayStrike,
                std::vector<Option>& options) {
    order.aim = on;
    const Front front = order.verb == Verb::Attack ? frontIn(situation, on) : Front();
    const std::optional<UnitId> end = endOfTheLine(situation, order.from, on);
    int added = 0;
    for (const int place : situation[on].targets) {
        const Fighter& target = situation.enemies()[place];
        const bool isAtHand =
            end ? target.id == end : order.verb != Verb::Attack || isOpenToAttack(target, front);
        if (!isAtHand || !mayStrike(target) || (situation[on].hasLine && standsBehindTheLine(target.troops)))
            continue;
        order.target = target.id;
        options.push_back({order, &target});
        if (++added == mostTargetsInAZone)
            return;
    }
}

bool isWorthAShot(const Fighter& target) {
    return !target.isSeenTo;
}

bool hasAFrontLeft(const Fighter& target) {
    return !target.isSeenTo && target.newAttackers < usualAttackersOnAUnit;
}

/// Guns leave their enemy to the troops who stand with them.
bool isLocked(const Situation& situation, const Fighter& unit) {
    return unit.foe && (canAttack(unit.troops) || situation[unit.zone].fightingUnits == 0);
}

/// A unit that is in contact fights on. One that is not may attack, or shoot at an enemy who is in no fight.
/// Archers and shot only shoot.
void addMelee(const Situation& situation, const Fighter& unit, std::vector<Option>& options) {
    const Zone here = unit.zone;
    if (const Fighter* foe = isLocked(situation, unit) ? situation.findEnemy(*unit.foe) : nullptr) {
        options.push_back(
            {{canAttack(unit.troops) ? Verb::Attack : Verb::Shoot, here, here, foe->id, here}, foe});
        return;
    }

    if (isAShooter(unit) && (canAttack(unit.troops) || situation[here].fightingUnits == 0))
        addStrikes(
            situation, {Verb::Shoot, here, here}, here, [](const Fighter& target) { return !target.foe; },
            options);
    if (canAttack(unit.troops) && !(shunsMelee(unit.troops) && isAShooter(unit)))
        addStrikes(situation, {Verb::Attack, here, here}, here, hasAFrontLeft, options);
}

/// Out of a zone that it shares with the enemy, whom its friends keep busy.
bool isFreeToFire(const Situation& situation, const Fighter& unit) {
    const ZoneState& here = situation[unit.zone];
    const auto isPinned = [&](int place) { return situation.enemies()[place].attackers > 0; };
    return !isLocked(situation, unit) && here.fightingUnits > 1 &&
           (isAShooter(unit) || std::ranges::all_of(here.targets, isPinned));
}

/// Nothing, where an engaged unit would be slipping past its enemy.
std::optional<Verb> verbForMove(const Situation& situation, Zone from, Zone to) {
    const int before = situation[from].stepsToEnemy;
    const int rows = situation.rowsGained(from, to);
    if (before == 0)
        return rows <= 0 && situation[to].targets.empty() ? std::optional(Verb::Withdraw) : std::nullopt;
    return rows < 0 && before <= 2 && situation[to].stepsToEnemy > before ? Verb::Withdraw : Verb::Move;
}

MarchEnds howAMarchEnds(const ZoneState& there) {
    if (there.pointsToTake > 0)
        return MarchEnds::TakingAnObjective;
    return there.stepsToEnemy <= 2 ? MarchEnds::NearTheEnemy : MarchEnds::InTheRear;
}

/// A unit that has begun to cross a corner is near enough to fire over it.
bool hasTheRange(const ZoneMap& map, const Fighter& unit, Zone on) {
    return canShoot(map, unit, unit.zone, on) ||
           (unit.fire > 0 && unit.heading == on && unit.movesSpent >= map.field().pace);
}

bool mayCharge(const Situation& situation, const Fighter& unit, Zone on) {
    const ZoneState& there = situation[on];
    // A bridge or ford lets one unit at them.
    const bool hasRoom = crossingBetween(situation.map(), unit.zone, on, unit.gait)
                             ? there.fightingUnits == 0
                             : there.fightingUnits <= mostAttackersOnAUnit * count(there.targets);
    // With short moves, horse would pull up under the enemy's nose. They come square to him first.
    const bool fallsShort =
        unit.gait == Gait::Horse && situation.map().field().pace > 1 && isAcrossACorner(unit.zone, on);
    return canAttack(unit.troops) && situation[unit.zone].targets.empty() && hasRoom && !fallsShort &&
           !isMasked(situation.map(), unit.zone, on, situation.occupiedZones(), situation.enemyZones());
}

/// A step that takes several moves is begun.
void addStep(const Situation& situation, const Fighter& unit, Zone to, std::vector<Option>& options) {
    const Zone from = unit.zone;
    const bool isACharge = !situation[to].targets.empty();
    const std::optional<Verb> verb = verbForMove(situation, from, to);
    if (!verb || (isACharge && !mayCharge(situation, unit, to)))
        return;
    if (movesToEnter(situation, unit, to) > 1)
        options.push_back({{.verb = *verb, .from = from, .to = from, .aim = to}});
    else if (isACharge)
        addStrikes(situation, {Verb::Attack, from, to}, to, hasAFrontLeft, options);
    else
        options.push_back({{*verb, from, to}});
}

void addMoves(const Situation& situation, const Fighter& unit, std::vector<Option>& options) {
    const ZoneMap& map = situation.map();
    const Zone from = unit.zone;
    const auto& steps = map.stepsFrom(from, unit.gait);
    for (const ZoneStep& step : steps)
        addStep(situation, unit, step.to, options);
    for (const Zone to : reachOf(map, from, unit.gait, situation.enemyZones())) {
        if (std::ranges::count(steps, to, &ZoneStep::to) > 0 || !situation[to].targets.empty() ||
            (unit.gait != Gait::Aircraft && liesBetween(map, from, to, situation.enemyZones())) ||
            !isWithinAMarch(from, to, unit.gait, howAMarchEnds(situation[to])))
            continue;
        if (const std::optional<Verb> verb = verbForMove(situation, from, to))
            options.push_back({{*verb, from, to}});
    }
}

} // namespace

std::vector<Option> optionsFor(const Situation& situation, const Fighter& unit) {
    const Zone here = unit.zone;
    const bool isEngaged = !situation[here].targets.empty();
    std::vector<Option> options{{{unit.isDisordered && !isEngaged ? Verb::Rally : Verb::Hold, here, here}}};
    if (isEngaged && (canAttack(unit.troops) || unit.fire > 0))
        addMelee(situation, unit, options);
    const bool mayShootOut = !isEngaged || isFreeToFire(situation, unit);
    const ZoneSet occupied = unit.gait == Gait::Aircraft ? ZoneSet() : situation.occupiedZones();
    for (const Zone on : situation.map().zones())
        if (mayShootOut && !situation[on].targets.empty() && situation[on].friendlyUnits == 0 &&
            hasTheRange(situation.map(), unit, on) && !isScreened(situation.map(), here, on, occupied) &&
            (unit.range > 1 || !isMasked(situation.map(), here, on, occupied, situation.enemyZones())))
            addStrikes(situation, {Verb::Shoot, here, here}, on, isWorthAShot, options);
    addMoves(situation, unit, options);
    return options;
}

int movesToEnter(const Situation& situation, const Fighter& unit, Zone next) {
    // In moves, how far short of the middle of a zone real figures may stop.
    constexpr double shortOnAMarch = 0.45;
    constexpr double nextToNothing = 0.1;
    const ZoneMap& map = situation.map();
    const ZoneState& there = situation[next];
    const int pace = map.field().pace;
    const bool mustArrive = !there.targets.empty() || there.pointsToTake > 0;
    const bool isOnFoot = unit.gait == Gait::Foot || unit.gait == Gait::Guns;
    const bool hasNoRoad = isOnFoot && howAMarchEnds(there) != MarchEnds::InTheRear;
    const auto& steps = map.stepsFrom(unit.zone, unit.gait);
    const int cost = std::ranges::find(steps, next, &ZoneStep::to)->cost;
    double moves = 1.0 * std::max(cost, hasNoRoad ? costOfAMove : 0) * pace / costOfAMove;
    if (isAcrossACorner(unit.zone, next) && pace > 1) {
        const std::optional<Zone> cameFrom = situation.cameFrom(unit.id);
        const bool hasFallenShort = cameFrom && isAcrossACorner(*cameFrom, unit.zone);
        moves = std::max(moves, (moves * std::numbers::sqrt2) -
                                    (mustArrive || hasFallenShort ? nextToNothing : shortOnAMarch));
    }
    if (mustArrive && isOnFoot && isAcrossACorner(unit.zone, next) && there.fightingUnits == 0)
        moves = std::max(moves, 2.0);
    return std::max(1, static_cast<int>(std::ceil(moves)) - (unit.heading == next ? unit.movesSpent : 0));
}

Way wayOf(Verb verb) {
    switch (verb) {
    case Verb::Move:
        return Way::Forward;
    case Verb::Attack:
        return Way::Charge;
    case Verb::Withdraw:
        return Way::Back;
    case Verb::Shoot:
    case Verb::Hold:
    case Verb::Rally:
        break;
    }
    return Way::Stay;
}

Zone headingOf(const Order& order) {
    return order.target ? order.to : order.aim.value_or(order.to);
}

} // namespace galloper::solo
