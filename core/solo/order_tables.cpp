#include "core/solo/order_tables.h"

#include "core/match.h"

#include <algorithm>
#include <cctype>

namespace galloper::solo {

namespace {

std::vector<Case> allCases() {
    std::vector<Case> cases;
    for (const bool shaken : {false, true})
        for (const Troops troops : allTroops)
            for (const Stance stance : allStances)
                for (const Contact contact : allContacts)
                    cases.push_back({stance, troops, contact, shaken});
    for (int place = 0, inTheLine = count(cases); place < inTheLine; ++place)
        if (const Case unit = cases[place]; unit.stance == Stance::Hold)
            cases.push_back({unit.stance, unit.troops, unit.contact, unit.shaken, true});
    return cases;
}

} // namespace

Fighting usualFighting(Troops troops) {
    using enum Troops;
    static constexpr std::array<Fighting, allTroops.size()> usual{{{Foot, 1, 100, 100},
                                                                   {MeleeFoot, 0, 0, 110},
                                                                   {Archers, 1, 100, 70},
                                                                   {Horse, 0, 0, 130},
                                                                   {Dragoons, 1, 90, 80},
                                                                   {Guns, 3, 200, 40},
                                                                   {Armour, 2, 150, 130},
                                                                   {Ships, 2, 150, 100},
                                                                   {Aircraft, 1, 150, 30},
                                                                   {Wagons, 0, 0, 10},
                                                                   {Other, 1, 100, 100}}};
    return usual[static_cast<int>(troops)];
}

Fighting fightingOf(const OrderTables& tables, Troops troops) {
    const auto found = std::ranges::find(tables.fighting, troops, &Fighting::troops);
    return found == tables.fighting.end() ? usualFighting(troops) : *found;
}

OrderTables withRanges(OrderTables tables, const std::map<Troops, int>& ranges) {
    for (const auto& [troops, range] : ranges) {
        Fighting fighting = fightingOf(tables, troops);
        if (fighting.range == 0)
            continue;
        fighting.range = range;
        std::erase_if(tables.fighting, [&](const Fighting& old) { return old.troops == troops; });
        tables.fighting.push_back(fighting);
    }
    return tables;
}

bool Condition::fits(const Case& unit) const {
    const bool troopsFit = troops.value_or(unit.troops) == unit.troops ||
                           (troops == Troops::Foot && unit.troops == Troops::MeleeFoot) ||
                           (troops == Troops::Horse && unit.troops == Troops::Dragoons);
    return troopsFit && stance.value_or(unit.stance) == unit.stance &&
           contact.value_or(unit.contact) == unit.contact && (unit.shaken || !onlyShaken) &&
           (unit.inReserve || !onlyReserve);
}

bool isInAShakenState(const OrderTables& tables, const Unit& unit) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    const auto shakes = [&](const UnitState& state) {
        return std::ranges::any_of(tables.shakenStates, [&](const std::string& name) {
            return std::ranges::equal(name, state.name, {}, lower, lower);
        });
    };
    return std::ranges::any_of(unit.states, shakes);
}

const OrderRow* rowFor(const OrderTables& tables, const Case& unit) {
    const auto row =
        std::ranges::find_if(tables.rows, [&](const OrderRow& one) { return one.when.fits(unit); });
    return row == tables.rows.end() ? nullptr : &*row;
}

std::vector<OrderLine> shifted(std::vector<OrderLine> lines, Temperament temperament) {
    constexpr int parts = 20;
    constexpr std::array shifts{-2, 0, 1, 2};
    int total = 0;
    for (OrderLine& line : lines) {
        total += line.weight;
        line.weight *= parts;
    }
    const auto [timid, bold] = std::ranges::minmax_element(lines, {}, &OrderLine::way);
    if (lines.empty() || timid->way == bold->way)
        return lines;
    const int moved =
        std::clamp(total * shifts[static_cast<int>(temperament)], 1 - bold->weight, timid->weight - 1);
    timid->weight -= moved;
    bold->weight += moved;
    return lines;
}

std::optional<TableProblem> problemIn(const OrderTables& tables) {
    using Why = TableProblem::Why;
    std::vector<bool> used(tables.rows.size());
    for (const Case& unit : allCases())
        if (const OrderRow* row = rowFor(tables, unit))
            used[row - tables.rows.data()] = true;
    for (int row = 0; row < count(tables.rows); ++row)
        if (tables.rows[row].lines.empty() || !used[row])
            return TableProblem{used[row] ? Why::NoLines : Why::NeverComesUp, row};
    for (const SideRole role : allRoles)
        if (std::ranges::none_of(tables.plans, [&](const PlanWeights& plan) {
                return plan.byRole[static_cast<int>(role)] > 0;
            }))
            return TableProblem{.why = Why::NoPlan, .role = role};
    return std::nullopt;
}

} // namespace galloper::solo
