#pragma once

#include "core/gate/moves.h"

namespace galloper {

/// A step in the making, played out on a copy of the battle. Nothing outside this folder includes this.
class Draft {
public:
    Draft(const Game& game, const PlayOptions& options)
        : battle_(game.battle()), options_(options), pacing_(game.pacing()),
          generator_(game.opening().seed, game.moment().streams) {}

    const Battle& battle() const { return battle_; }
    Generator& generator() { return generator_; }
    void add(Event event) { events_.push_back(std::move(event)); }
    Refused give(const Input& input) { return decide(battle_, input, &events_, pacing_); }
    void callLateUnits(bool turnHasEnded) { galloper::callLateUnits(battle_, turnHasEnded, events_); }

    std::optional<Card> topCard(int index);
    /// Answers from the generator, or with the usual choice.
    Refused answer(const Ask& ask);
    /// Deals whatever is dealt unseen, and returns the question that follows.
    Ask dealSecrets();

    Move finish(const Refused& refused);
    /// Goes on through whatever needs no press of its own.
    Move carryOn(const Refused& refused);
    bool isEmpty() const { return events_.empty(); }

private:
    bool goesOnTo(const Ask& ask) const;
    const Activated* lastOutcome() const;

    Battle battle_;
    PlayOptions options_;
    Pacing pacing_;
    Generator generator_;
    Events events_;
};

} // namespace galloper
