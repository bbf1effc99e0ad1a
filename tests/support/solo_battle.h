#pragma once

#include "core/solo/solo_moves.h"
#include "tests/support/random_play.h"

namespace galloper {

/// Foot, with some horse, a gun and some archers, in so many commands a side.
Forces mixedArmies(int commands, int unitsInEach);
/// Galloper commands Black.
solo::Setup againstBlack(const std::string& scenario = {}, int tables = 1);

/// A battle in which every move is followed up by the opponent.
class SoloBattle {
public:
    SoloBattle(const RuleSet& rules, const Forces& forces, Seed seed,
               const solo::Setup& setup = againstBlack());

    /// Returns what happened, which is nothing if the move was refused.
    Events take(const Move& move);
    Events act(const Input& input) { return take(galloper::act(game(), input)); }
    Events press();
    /// Throws if none comes.
    std::vector<UnitOrdered> pressUntilOrders();
    void playTo(int turn);

    Record& record() { return record_; }
    const Game& game() const { return record_.game(); }
    const Forces& forces() const { return *game().battle().forces; }
    const solo::Opponent& opponent() const { return game().battle().opponents.front(); }
    View view(Seat seat = {SideId::Black}) const { return viewFor(game(), seat); }

private:
    Events enter(const Move& move);

    Record record_;
};

std::vector<UnitOrdered> ordersAmong(const Events& events);

} // namespace galloper
