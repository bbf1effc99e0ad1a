#pragma once

#include "core/shared.h"
#include "core/solo/opponent.h"

namespace galloper::solo {

/// A unit's type, with archers and wagons told apart by their symbols.
enum class Troops { Foot, Archers, Horse, Guns, Armour, Ships, Aircraft, Wagons, Other };
inline constexpr std::array allTroops{Troops::Foot,     Troops::Archers, Troops::Horse,
                                      Troops::Guns,     Troops::Armour,  Troops::Ships,
                                      Troops::Aircraft, Troops::Wagons,  Troops::Other};
Troops troopsOf(const Unit& unit);

/// How a unit stands when it is given an order.
struct Case {
    Stance stance = Stance::Hold;
    Troops troops = Troops::Foot;
    Contact contact = Contact::Far;
    bool shaken = false;
    bool inReserve = false;
    bool operator==(const Case&) const = default;
};

/// Whatever is unset fits any case.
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

/// All that the opponent looks up. Of the rows and the actions, the first that fits is used.
struct OrderTables {
    std::string id;
    std::string name;
    std::vector<PlanWeights> plans;
    std::vector<OrderRow> rows;
    std::vector<ActionFor> actions;
    std::vector<std::string> shakenStates; ///< A unit is also shaken once it has lost half its strength.
    bool operator==(const OrderTables&) const = default;
};

bool isShaken(const OrderTables& tables, const Unit& unit);
const OrderRow* rowFor(const OrderTables& tables, const Case& unit);
/// A tenth of the weight goes from the boldest line to the most timid for a cautious general, and the other
/// way for a rash one. For a bold one it is a twentieth.
std::vector<OrderLine> shifted(std::vector<OrderLine> lines, Temperament temperament);

struct TableProblem {
    enum class Why { NoLines, NeverComesUp, NoRow, NoPlan };
    Why why = Why::NoLines;
    int row = 0;
    Case unit;                      ///< That has no row.
    SideRole role = SideRole::Meet; ///< That has no plan.
};
std::optional<TableProblem> problemIn(const OrderTables& tables);

/// Who Galloper commands in a battle, and by which tables.
struct Opposition {
    std::vector<Assignment> assignments;
    std::optional<Shared<OrderTables>> tables; ///< Needed if there are any.
};

} // namespace galloper::solo
