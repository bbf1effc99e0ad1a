#pragma once

#include "core/gate/opening.h"
#include "tests/support/random_play.h"

namespace galloper {

/// Foot, with some horse, a gun and some archers, in so many commands a side.
Forces mixedArmies(int commands, int unitsInEach);
/// Galloper commands Black.
solo::Setup againstBlack(const std::string& scenario = {}, int tables = 2);

/// A battle against the opponent, played from the laptop.
class SoloBattle {
public:
    SoloBattle(const RuleSet& rules, const Forces& forces, Seed seed,
               const solo::Setup& setup = againstBlack());

    /// Returns what happened, which is nothing if the move was refused.
    Events act(const Request& request);
    Events press();
    /// Throws if none comes.
    std::vector<UnitOrdered> pressUntilOrders();
    void playTo(int turn);
    /// Puts all the units on the table into one zone.
    void engage();

    Record& record() { return record_; }
    const Game& game() const { return record_.game(); }
    const Forces& forces() const { return *game().battle().forces; }
    const solo::Opponent& opponent() const { return game().battle().opponents.front(); }
    View view(Seat seat = opponentsSeat(SideId::Black)) const { return viewFor(game(), seat); }

private:
    Record record_;
};

std::vector<UnitOrdered> ordersAmong(const Events& events);

} // namespace galloper
