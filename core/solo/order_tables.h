#pragma once

#include "core/shared.h"
#include "core/solo/opponent.h"

#include <map>

namespace galloper::solo {

/// How a kind of troops fights in a period. Fire and melee are per cent of what the period's foot can do.
struct Fighting {
    Troops troops = Troops::Foot;
    int range = 1; ///< In zones. At 0 it does not shoot.
    int fire = 100;
    int melee = 100;
    bool operator==(const Fighting&) const = default;
};

/// How a unit stands when it is given an order.
struct Case {
    Stance stance = Stance::Hold;
    Troops troops = Troops::Foot;
    Contact contact = Contact::Far;
    bool shaken = false;
    bool inReserve = false;
    bool operator==(const Case&) const = default;
};

/// Whatever is unset fits any case. Foot takes in melee foot, and horse takes in dragoons.
struct Condition {
    std::optional<Stance> stance;
    std::optional<Troops> troops;
    std::optional<Contact> contact;
    bool onlyShaken = false;
    bool onlyReserve = false;

    bool fits(const Case& unit) const;
    bool operator==(const Condition&) const = default;
};

struct OrderLine {
    std::string text;
    Way way = Way::Stay;
    int weight = 1;
    bool operator==(const OrderLine&) const = default;
};

struct OrderRow {
    Condition when;
    std::vector<OrderLine> lines;
    bool operator==(const OrderRow&) const = default;
};

/// Which of a rule set's own actions, known by its name, carries out an order.
struct ActionFor {
    std::string name;
    Way way = Way::Stay;
    Condition when;
    bool operator==(const ActionFor&) const = default;
};

struct PlanWeights {
    Plan plan = Plan::Hold;
    std::array<int, allRoles.size()> byRole{};
    bool operator==(const PlanWeights&) const = default;
};

/// All that the opponent looks up. Of the rows and the actions, the first that fits is used. Rows are a
/// player's own say in its orders, and a unit that has none is left to the opponent's judgement.
struct OrderTables {
    std::string id;
    std::string name;
    std::vector<PlanWeights> plans;
    std::vector<OrderRow> rows;
    std::vector<ActionFor> actions;
    std::vector<std::string> shakenStates; ///< A unit is also shaken once it has lost half its strength.
    std::vector<Fighting> fighting;        ///< Troops that are not listed fight as usualFighting() has them.
    bool rowsApply = true; ///< Not for the built-in rows that release 0.2 saved in each battle.
    bool operator==(const OrderTables&) const = default;
};

/// As in the age of horse and musket.
Fighting usualFighting(Troops troops);
Fighting fightingOf(const OrderTables& tables, Troops troops);
/// With the player's own ranges. Troops that do not shoot in the period still do not.
OrderTables withRanges(OrderTables tables, const std::map<Troops, int>& ranges);
bool isInAShakenState(const OrderTables& tables, const Unit& unit);
/// Null, where none fits.
const OrderRow* rowFor(const OrderTables& tables, const Case& unit);
/// A tenth of the weight goes from the boldest line to the most timid for a cautious general, and the other
/// way for a rash one. For a bold one it is a twentieth.
std::vector<OrderLine> shifted(std::vector<OrderLine> lines, Temperament temperament);

struct TableProblem {
    enum class Why { NoLines, NeverComesUp, NoPlan };
    Why why = Why::NoLines;
    int row = 0;

    SideRole role = SideRole::Meet; ///< That has no plan.
};
std::optional<TableProblem> problemIn(const OrderTables& tables);

/// Who Galloper commands in a battle, and by which tables.
struct Opposition {
    std::vector<Assignment> assignments;
    std::optional<Shared<OrderTables>> tables; ///< Needed if there are any.
};

} // namespace galloper::solo
