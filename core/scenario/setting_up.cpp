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

/// As a player might type it again: in any case of A to Z, and with any spaces.
std::string looseName(const std::string& name) {
    std::string loose;
    for (const char letter : name)
        if (letter != ' ')
            loose += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return loose;
}

/// Takes the units of the named commands from those who start, unless nobody would be left.
std::vector<UnitId> takeCommands(std::vector<UnitId>& starting, const Forces& forces,
                                 const std::vector<std::string>& names) {
    const auto isNamed = [&](UnitId unit) {
        return std::ranges::count(names, looseName(forces[forces[unit].command].name), looseName) > 0;
    };
    if (std::ranges::all_of(starting, isNamed))
        return {};
    std::vector<UnitId> taken;
    std::ranges::copy_if(starting, std::back_inserter(taken), isNamed);
    std::erase_if(starting, isNamed);
    std::ranges::sort(taken);
    return taken;
}

/// From the end of those who start, of whom one at least is left.
std::vector<UnitId> takeShare(std::vector<UnitId>& starting, int wanted) {
    const auto first = starting.end() - std::min(wanted, std::max(0, count(starting) - 1));
    std::vector<UnitId> taken(first, starting.end());
    starting.erase(first, starting.end());
    return taken;
}

/// One group for each reinforcement, from the last to the first.
std::vector<LateGroup> holdBack(const Part& part, SideId side, Forces& forces) {
    std::vector<UnitId> starting = inOrderOfMarch(forces, side);
    const int all = count(starting);
    std::vector<LateGroup> groups;
    // Commands are taken first, so that no share breaks one up.
    for (const Reinforcement& late : part.reinforcements | std::views::reverse)
        groups.push_back({.units = takeCommands(starting, forces, late.commands),
                          .entries = late.at ? std::vector<Position>() : late.entries,
                          .at = late.at});
    for (int place = 0; const Reinforcement& late : part.reinforcements | std::views::reverse) {
        LateGroup& group = groups[place++];
        if (group.units.empty())
            group.units = takeShare(starting, ((all * late.percent) + 50) / 100);
        for (const UnitId unit : group.units)
            forces.units[static_cast<int>(unit)].arrival = late.arrival;
    }
    return groups;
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
    for (const Edge edge : bothEdges)
        std::ranges::move(holdBack(scenario[edge], mission.sideAt(edge), forces),
                          std::back_inserter(mission.lateGroups));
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
