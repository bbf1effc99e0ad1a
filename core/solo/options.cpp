#include "core/solo/options.h"

namespace galloper::solo {

namespace {

/// In a great crowd, only the weakest are worth weighing.
constexpr int mostTargetsInAZone = 6;
constexpr int mostAttackersOnAUnit = 2;

template <class Test>
void addStrikes(const Situation& situation, Order order, Zone on, Test mayStrike,
                std::vector<Option>& options) {
    order.aim = on;
    int added = 0;
    for (const int place : situation[on].targets) {
        const Fighter& target = situation.enemies()[place];
        if (!mayStrike(target) || (situation[on].hasLine && standsBehindTheLine(target.troops)) ||
            (order.verb == Verb::Attack && target.gait == Gait::Aircraft))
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
    return !target.isSeenTo && target.attackers < mostAttackersOnAUnit;
}

/// A unit that is in contact fights on. One that is not may join a fight, or shoot at an enemy who is in
/// none. Archers with no such target shoot in support.
void addMelee(const Situation& situation, const Fighter& unit, std::vector<Option>& options) {
    const Zone here = unit.zone;
    if (const Fighter* foe = unit.foe ? situation.findEnemy(*unit.foe) : nullptr) {
        options.push_back(
            {{canAttack(unit.troops) ? Verb::Attack : Verb::Shoot, here, here, foe->id, here}, foe});
        return;
    }
    const std::size_t before = options.size();
    if (isAShooter(unit))
        addStrikes(
            situation, {Verb::Shoot, here, here}, here, [](const Fighter& target) { return !target.foe; },
            options);
    if (unit.troops == Troops::Archers && options.size() == before)
        addStrikes(situation, {Verb::Shoot, here, here}, here, isWorthAShot, options);
    if (canAttack(unit.troops) && unit.troops != Troops::Archers)
        addStrikes(situation, {Verb::Attack, here, here}, here, hasAFrontLeft, options);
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

/// To a zone within its reach.
std::optional<Order> orderToMarch(const Situation& situation, const Fighter& unit, Zone to) {
    const Zone from = unit.zone;
    const std::optional<Verb> verb = verbForMove(situation, from, to);
    if (!verb)
        return std::nullopt;
    if (isWithinAMarch(from, to, unit.gait, howAMarchEnds(situation[to])))
        return Order{*verb, from, to};
    if (stepsBetween(from, to) > 1)
        return std::nullopt;
    return unit.movesSpent > 0 ? Order{*verb, from, to}
                               : Order{.verb = *verb, .from = from, .to = from, .aim = to};
}

/// A unit that has begun to cross a corner is near enough to fire over it.
bool hasTheRange(const ZoneMap& map, const Fighter& unit, Zone on) {
    return canShoot(map, unit, unit.zone, on) ||
           (unit.fire > 0 && unit.movesSpent > 0 && isAcrossACorner(unit, on));
}

void addCharges(const Situation& situation, const Fighter& unit, Zone on, std::vector<Option>& options) {
    const Zone from = unit.zone;
    const ZoneState& there = situation[on];
    // A bridge or ford lets one unit at them.
    const bool hasRoom = crossingBetween(situation.map(), from, on, unit.gait)
                             ? there.fightingUnits == 0
                             : there.fightingUnits <= mostAttackersOnAUnit * count(there.targets);
    if (!canAttack(unit.troops) || !situation[from].targets.empty() || !hasRoom ||
        isMasked(situation.map(), from, on, situation.occupiedZones()))
        return;
    if (isAcrossACorner(unit, on) && unit.movesSpent == 0)
        options.push_back({{.verb = Verb::Move, .from = from, .to = from, .aim = on}});
    else if (isAcrossACorner(unit, on) || isWithinACharge(from, on, unit.gait))
        addStrikes(situation, {Verb::Attack, from, on}, on, hasAFrontLeft, options);
}

void addMoves(const Situation& situation, const Fighter& unit, std::vector<Option>& options) {
    const Zone from = unit.zone;
    const std::vector<Zone> reach =
        reachOf(situation.map(), from, unit.gait, situation.enemyZones(), unit.movesSpent);
    for (const Zone to : reach) {
        if (unit.gait != Gait::Aircraft && liesBetween(situation.map(), from, to, situation.enemyZones()))
            continue;
        if (!situation[to].targets.empty())
            addCharges(situation, unit, to, options);
        else if (const std::optional<Order> march = orderToMarch(situation, unit, to))
            options.push_back({*march});
    }
    // A step that takes several moves is begun.
    for (const ZoneStep& step : situation.map().stepsFrom(from, unit.gait))
        if (std::ranges::count(reach, step.to) == 0 &&
            (situation[step.to].targets.empty() ||
             (canAttack(unit.troops) && isWithinACharge(from, step.to, unit.gait))))
            if (const std::optional<Verb> verb = verbForMove(situation, from, step.to))
                options.push_back({{.verb = *verb, .from = from, .to = from, .aim = step.to}});
}

} // namespace

std::vector<Option> optionsFor(const Situation& situation, const Fighter& unit) {
    const Zone here = unit.zone;
    const bool isEngaged = !situation[here].targets.empty();
    std::vector<Option> options{{{unit.isDisordered && !isEngaged ? Verb::Rally : Verb::Hold, here, here}}};
    if (isEngaged && (canAttack(unit.troops) || unit.fire > 0))
        addMelee(situation, unit, options);
    const ZoneSet occupied = unit.gait == Gait::Aircraft ? ZoneSet() : situation.occupiedZones();
    for (const Zone on : situation.map().zones())
        if (!isEngaged && !situation[on].targets.empty() && situation[on].friendlyUnits == 0 &&
            hasTheRange(situation.map(), unit, on) && !isScreened(situation.map(), here, on, occupied))
            addStrikes(situation, {Verb::Shoot, here, here}, on, isWorthAShot, options);
    addMoves(situation, unit, options);
    return options;
}

bool isAcrossACorner(const Fighter& unit, Zone zone) {
    return stepsBetween(unit.zone, zone) == 1 && !isWithinACharge(unit.zone, zone, unit.gait);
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
