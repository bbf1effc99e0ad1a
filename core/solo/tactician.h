#pragma once

#include "core/solo/considerations.h"

#include <map>

namespace galloper::solo {

/// What narrows a unit's choice for one activation.
struct Limits {
    std::string action;        ///< Of the rules, by its name, where they have already settled one.
    std::vector<Order> barred; ///< It could not carry these out.
    std::optional<Way> way;    ///< That a line of the player's own tables gives.
    int moves = 1;             ///< With more, a march is weighed whole, and marchesFor() has its legs.
    double company = 0;        ///< The power of those who will follow it in this activation.
};

/// Finds each of the opponent's units its best order, and says which units most need one.
/// Every unit that it is asked about must be one for which commands() is true.
class Tactician {
public:
    explicit Tactician(const View& view);

    const View& view() const { return situation_.view(); }
    const Situation& situation() const { return situation_; }
    bool commands(UnitId unit) const { return situation_.find(unit) != nullptr; }
    const Goal& goalOf(UnitId unit) const;

    /// Its wing's stance, unless exhaustion or a blunder says otherwise.
    Case caseOf(UnitId unit) const;

    /// Those that it may be given, from the best. There is always one.
    std::vector<Weighed> ordersFor(UnitId unit, const Limits& limits = {}) const;
    /// With no limits. Like units in one zone are weighed only once.
    const Weighed& bestOrderFor(UnitId unit) const;

    /// What its best order is worth, and a little more the longer it has waited.
    double urgencyOf(UnitId unit) const;
    /// Whether it has anything better to do than to stay where it is.
    bool hasWork(UnitId unit) const;
    /// Whether it has a fight on its hands that is worth a token or a flag.
    bool isPressing(UnitId unit) const;

    void carryOut(UnitId unit, const Order& order);

private:
    using Likeness = std::tuple<Zone, Troops, double, std::optional<Zone>, int, int, bool, bool, Goal,
                                std::optional<Zone>, std::optional<UnitId>>;

    Situation situation_;
    std::vector<Goal> goals_;
    mutable std::map<Likeness, Weighed> best_;
};

/// The blunder that a command is under on this card, if any.
std::optional<Blunder> blunderOn(const View& view, CommandId command);

} // namespace galloper::solo
