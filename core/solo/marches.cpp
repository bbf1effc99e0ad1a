#include "core/solo/marches.h"

namespace galloper::solo {

namespace {

struct Column {
    Fighter unit; ///< Where it has got to.
    std::vector<Order> legs;
    double length = 0; ///< In zones, and more for woods, towns and passing close by the enemy.
};
/// By the zone reached, and the one that a slow step is being made towards.
using Columns = std::map<std::pair<Zone, Zone>, Column>;

void marchOn(const Situation& situation, const Column& column, Columns& next) {
    constexpr double costOfPassingTheEnemy = 0.5;
    constexpr double costOfCloseGround = 0.6;
    const bool isMidStep = !column.legs.empty() && headingOf(column.legs.back()) != column.unit.zone;
    for (const Option& option : optionsFor(situation, column.unit)) {
        const Order& leg = option.order;
        const bool passesHisFront =
            !column.legs.empty() && !isMidStep && situation[leg.from].stepsToEnemy <= 1 &&
            situation[headingOf(leg)].pointsToTake == 0 && situation[headingOf(leg)].targets.empty();
        if (leg.verb != Verb::Move || passesHisFront ||
            (isMidStep && headingOf(leg) != headingOf(column.legs.back())))
            continue;
        Column on = column;
        noteProgress(on.unit, leg);
        on.legs.push_back(leg);
        on.length += zonesApart(leg.from, leg.to) +
                     (situation[leg.to].stepsToEnemy <= 1 ? costOfPassingTheEnemy : 0) +
                     (situation.map().isClose(leg.to) ? costOfCloseGround : 0);
        const auto [known, isNew] = next.try_emplace({leg.to, headingOf(leg)}, on);
        if (!isNew && on.length < known->second.length)
            known->second = std::move(on);
    }
}

} // namespace

Marches marchesFor(const Situation& situation, const Fighter& unit, int moves) {
    Marches marches;
    std::vector<Column> columns{{unit}};
    for (int move = 0; move < moves; ++move) {
        Columns next;
        for (const Column& column : std::exchange(columns, {}))
            marchOn(situation, column, next);
        for (auto& [zones, column] : next) {
            const auto& [reached, heading] = zones;
            const bool isNew = heading != unit.zone && !marches.contains(heading);
            if (isNew && reached == heading)
                marches[reached] = column.legs;
            if (isNew)
                columns.push_back(std::move(column));
        }
    }
    return marches;
}

void addLongMarches(const Situation& situation, const Fighter& unit, int moves,
                    std::vector<Option>& options) {
    // A slow step that can be finished is not offered by halves.
    const Marches marches = marchesFor(situation, unit, moves);
    std::erase_if(options, [&](const Option& option) {
        return option.order.verb == Verb::Move && marches.contains(headingOf(option.order));
    });
    for (const auto& [zone, legs] : marches)
        options.push_back({.order = {Verb::Move, unit.zone, zone}, .hasAMoveLeft = count(legs) < moves});
}

} // namespace galloper::solo
