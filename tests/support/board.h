#pragma once

#include "core/battle/game/view.h"
#include "core/files/battle_file.h"
#include "core/files/error.h"
#include "core/gate/moves.h"
#include "core/gate/unattended.h"
#include "tests/support/suite.h"

namespace galloper {

RuleSet builtIn(const char* id);
/// Units named "Red unit 1" and so on, under commanders of these stars.
Forces armies(const std::vector<int>& units, const std::vector<int>& stars = {});

/// The message of the error that some work throws, or nothing.
template <class Work>
QString errorOf(Work work) {
    try {
        work();
        return {};
    } catch (const FileError& error) {
        return error.message();
    }
}

/// The step that the gate makes of a request, or its refusal.
Move submitted(const Game& game, const Request& request, const Who& who = theHost);

/// A battle whose cards and dice the test names. A move that the rules refuse throws.
class Board {
public:
    explicit Board(const RuleSet& rules, const Forces& forces = armies({10, 10}), Seed seed = 1);

    /// Cards in the notation, such as "R4, B3, Joker".
    Board& turn(const QString& cards);
    Board& roll(int pips) { return act(RollDie{pips, Source::RealTable}); }
    Board& act(const Request& request) { return take(submitted(game(), request)); }
    Board& take(const Move& move);
    Board& undo();
    /// From here on Galloper deals and rolls.
    Board& seeded();
    std::optional<Refusal::Why> refusalOf(const Input& input) const;

    Card card(const QString& text) const;
    Record& record() { return record_; }
    const Game& game() const { return record_.game(); }
    const Battle& battle() const { return game().battle(); }
    View view(Seat seat = theRoom) const { return viewFor(game(), seat); }
    const Forces& forces() const { return *battle().forces; }
    const Play& last() const { return game().log().turn.plays.back(); }
    int activations(SideId side) const { return game().log().totals[side].activations; }
    QString headline() const;
    /// "3×4 4×4 5×4": a side's numbered cards and their copies.
    QString numbers(SideId side) const;

private:
    Record record_;
};

} // namespace galloper
