#include "core/scenario/setting_up.h"

#include "core/friction/countdown.h"
#include "core/match.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace galloper::solo {
namespace {

/// Those who would come late stand last: the end of the muster, but each type in its share, so that a side
/// does not start without its only guns.
std::vector<UnitId> inOrderOfMarch(const Forces& forces, SideId side) {
    std::vector<UnitId> units = unitsOf(forces, side);
    std::map<UnitType, int> all;
    for (const UnitId unit : units)
        ++all[forces[unit].type];
    std::map<UnitType, int> passed;
    std::map<UnitId, double> lateness;
    for (const UnitId unit : units)
        lateness[unit] = (passed[forces[unit].type]++ + 0.5) / all[forces[unit].type];
    std::ranges::stable_sort(units, {}, [&](UnitId unit) { return lateness[unit]; });
    return units;
}

} // namespace

Mission missionFor(const Scenario& scenario, SideId nearSide, Forces& forces, const Dice& dice) {
    Scenario bare = scenario;
    bare.rules.reset();
    bare.pictures.clear();
    for (Part& part : bare.parts)
        part.army.reset();
    Mission mission{std::move(bare), nearSide, scenario.lastTurn};
    if (mission.lastTurn && scenario.lastTurnDie > 0)
        *mission.lastTurn += dice(scenario.lastTurnDie) + 1;
    mission.holders = firstHolders(mission);
    for (const Edge edge : bothEdges) {
        std::vector<UnitId> units = inOrderOfMarch(forces, mission.sideAt(edge));
        const int all = count(units);
        for (const Reinforcement& late : scenario[edge].reinforcements | std::views::reverse) {
            LateGroup group{.entries = late.at ? std::vector<Position>() : late.entries, .at = late.at};
            for (int left = ((all * late.percent) + 50) / 100; left > 0 && count(units) > 1; --left) {
                forces.units[static_cast<int>(units.back())].arrival = late.arrival;
                group.units.insert(group.units.begin(), units.back());
                units.pop_back();
            }
            mission.lateGroups.push_back(std::move(group));
        }
    }
    return mission;
}

Surprise surprise(const std::vector<Scenario>& scenarios, const std::vector<Army>& armies, int ownUnits,
                  Seed seed) {
    Generator generator(seed, {});
    const auto below = [&](int bound) { return generator.below({Stream::Kind::SettingUp}, bound); };
    Surprise dealt{scenarios[below(count(scenarios))]};
    dealt.nearSide = contenders[below(count(contenders))];
    dealt.enemy = armies[below(count(armies))];
    const Part& own = dealt.scenario[dealt.nearSide == SideId::Red ? Edge::Near : Edge::Far];
    const Part& other = dealt.scenario[dealt.nearSide == SideId::Red ? Edge::Far : Edge::Near];
    const int wanted = std::max(1, ((ownUnits * other.units) + (own.units / 2)) / own.units);
    while (unitCount(dealt.enemy) > wanted) {
        std::vector<Unit>& largest =
            std::ranges::max_element(dealt.enemy.commands, {}, [](const Army::Group& group) {
                return group.units.size();
            })->units;
        largest.erase(largest.begin() + below(count(largest)));
    }
    for (const Army::Group& group : dealt.enemy.commands)
        if (group.units.empty() && group.general)
            dealt.enemy.others.push_back(*group.general);
    std::erase_if(dealt.enemy.commands, [](const Army::Group& group) { return group.units.empty(); });
    return dealt;
}

} // namespace galloper::solo
