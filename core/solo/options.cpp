#include "core/solo/options.h"

#include <ranges>

namespace galloper::solo {

namespace {

/// In a great crowd, only the weakest are worth weighing.
constexpr int mostTargetsInAZone = 6;
constexpr int mostAttackersOnAUnit = 2;

void addStrikes(const Situation& situation, Order order, Zone on, std::vector<Option>& options) {
    order.aim = on;
    for (const int place : situation[on].targets | std::views::take(mostTargetsInAZone)) {
        const Fighter& target = situation.enemies()[place];
        order.target = target.id;
        // Only those who are already fighting it are sent against a target that others should finish.
        const bool hasNoFrontLeft = order.verb == Verb::Attack && target.attackers >= mostAttackersOnAUnit;
        if ((target.isSeenTo || hasNoFrontLeft) && on != order.from)
            continue;
        if (situation[on].hasLine && standsBehindTheLine(target.troops))
            continue;
        if (order.verb == Verb::Shoot || target.gait != Gait::Aircraft)
            options.push_back({order, &target});
    }
}

/// Above 0, it leads away from the unit's own edge.
int rowsGained(const Situation& situation, Zone from, Zone to) {
    return (to.row - from.row) * (situation.edge() == Edge::Near ? 1 : -1);
}

/// Nothing, where an engaged unit would be slipping past its enemy.
std::optional<Verb> verbForMove(const Situation& situation, Zone from, Zone to) {
    const int before = situation[from].stepsToEnemy;
    const int rows = rowsGained(situation, from, to);
    if (before == 0)
        return rows <= 0 && situation[to].targets.empty() ? std::optional(Verb::Withdraw) : std::nullopt;
    return rows < 0 && before <= 2 && situation[to].stepsToEnemy > before ? Verb::Withdraw : Verb::Move;
}

MarchEnds howAMarchEnds(const ZoneState& there) {
    if (there.pointsToTake > 0)
        return MarchEnds::TakingAnObjective;
    return there.stepsToEnemy <= 2 ? MarchEnds::NearTheEnemy : MarchEnds::InTheRear;
}

void addMoves(const Situation& situation, const Fighter& unit, std::vector<Option>& options) {
    const Zone from = unit.zone;
    const std::vector<Zone> reach =
        reachOf(situation.map(), from, unit.gait, situation.enemyZones(), unit.movesSpent);
    for (const Zone to : reach) {
        if (!situation[to].targets.empty()) {
            // A bridge or ford lets one unit at them.
            const bool hasRoom =
                crossingBetween(situation.map(), from, to, unit.gait)
                    ? situation[to].fightingUnits == 0
                    : situation[to].fightingUnits <= mostAttackersOnAUnit * count(situation[to].targets);
            if (canAttack(unit.troops) && situation[from].targets.empty() && hasRoom &&
                isWithinACharge(from, to, unit.gait))
                addStrikes(situation, {Verb::Attack, from, to}, to, options);
        } else if (const std::optional<Verb> verb = verbForMove(situation, from, to);
                   verb && isWithinAMarch(from, to, unit.gait, howAMarchEnds(situation[to]))) {
            options.push_back({{*verb, from, to}});
        }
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
        addStrikes(situation, {canAttack(unit.troops) ? Verb::Attack : Verb::Shoot, here, here}, here,
                   options);
    const ZoneSet occupied = unit.gait == Gait::Aircraft ? ZoneSet() : situation.occupiedZones();
    for (const Zone on : situation.map().zones())
        if (!isEngaged && !situation[on].targets.empty() && situation[on].friendlyUnits == 0 &&
            canShoot(situation.map(), unit, here, on) && !isScreened(situation.map(), here, on, occupied))
            addStrikes(situation, {Verb::Shoot, here, here}, on, options);
    addMoves(situation, unit, options);
    return options;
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
