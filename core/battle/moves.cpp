#include "core/battle/moves.h"

#include "core/battle/policy.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

using Why = Refusal::Why;

Stream streamOf(int pile) {
    return {Stream::Kind::Pile, pile};
}

bool isReal(const Habits& habits, const Ask& ask) {
    return (habits.realCards && is<AskCard>(ask)) || (habits.realDice && is<AskDie>(ask));
}

/// A step in the making, played out on a copy of the battle.
class Draft {
public:
    Draft(const Game& game, const Habits& habits)
        : battle_(game.battle()), habits_(habits), generator_(game.opening().seed, game.moment().streams) {}

    const Battle& battle() const { return battle_; }
    Generator& generator() { return generator_; }
    void add(Event event) { events_.push_back(std::move(event)); }
    Refused give(const Input& input) { return decide(battle_, input, &events_); }

    std::optional<Card> topCard(int index) {
        if (index >= count(battle_.piles) || battle_.piles[index].left() == 0)
            return std::nullopt;
        const Pile& pile = battle_.piles[index];
        return pile.at(generator_.below(streamOf(index), pile.left()));
    }

    Refused answer(const Ask& ask) {
        if (const auto* die = std::get_if<AskDie>(&ask))
            return give(Roll{generator_.roll({Stream::Kind::Die}, die->faces)});
        if (const auto* draw = std::get_if<AskCard>(&ask)) {
            const std::optional<Card> card = topCard(draw->pile);
            return card ? give(TurnCard{*card}) : Refusal{Why::EmptyPile};
        }
        return give(*usualChoice(battle_, ask));
    }

    Move finish(const Refused& refused) {
        if (refused)
            return *refused;
        return Step{std::move(events_), generator_.moved()};
    }

    /// Goes on through whatever needs no press of its own.
    Move carryOn(const Refused& refused) {
        for (Ask ask = pending(battle_); !refused && goesOnTo(ask); ask = pending(battle_))
            if (answer(ask))
                break;
        return finish(refused);
    }

private:
    bool goesOnTo(const Ask& ask) const {
        if (isReal(habits_, ask))
            return false;
        const auto* last = lastOutcome();
        const bool nobodyActed = last && last->worth.activations == 0 && last->worth.shown > 0;
        return followsOn(battle_, ask) ||
               (habits_.keepTurning && nobodyActed && battle_.turnOpen && is<AskCard>(ask));
    }

    /// What the last card of this step gave, if it gave anything.
    const Activated* lastOutcome() const {
        for (auto event = events_.rbegin(); event != events_.rend() && !is<CardTurned>(*event); ++event)
            if (const auto* activated = std::get_if<Activated>(&*event))
                return activated;
        return nullptr;
    }

    Battle battle_;
    Habits habits_;
    Generator generator_;
    Events events_;
};

} // namespace

Move press(const Game& game) {
    const Ask ask = pending(game.battle());
    if (isReal(game.habits(), ask))
        return Refusal{Why::NotAsked};
    Draft draft(game, game.habits());
    // Tokens are too precious to be spent by a player who is only pressing on.
    return draft.carryOn(is<AskTokens>(ask) ? draft.give(EndTurn{}) : draft.answer(ask));
}

Move playUnattended(const Game& game) {
    Draft draft(game, {});
    return draft.carryOn(draft.answer(pending(game.battle())));
}

Refused dealTurns(const Game& game, int turns, const std::function<void(const Step&)>& enter) {
    while (turnInPlay(game.battle()) <= turns) {
        const Move move = playUnattended(game);
        if (const auto* refusal = std::get_if<Refusal>(&move))
            return *refusal;
        enter(std::get<Step>(move));
    }
    return std::nullopt;
}

Refused dealTurns(Game& game, int turns) {
    return dealTurns(game, turns, [&](const Step& step) { game.enter(step); });
}

Move act(const Game& game, const Input& input) {
    Draft draft(game, game.habits());
    const Refused refused = draft.give(input);
    // Setting up must not deal the hands, or the next general appointed would come too late for them.
    return is<Muster>(input) || is<ChangeRules>(input) || is<BringOn>(input) ? draft.finish(refused)
                                                                             : draft.carryOn(refused);
}

Move enterRealCard(const Game& game, const Card& card,
                   const std::optional<std::variant<int, Verdict>>& roll) {
    Draft draft(game, game.habits());
    Refused refused = draft.give(TurnCard{card, Source::RealTable});
    if (!refused && roll && draft.battle().open && is<AskDie>(pending(draft.battle())))
        refused = draft.give(Roll{*roll, Source::RealTable});
    return draft.carryOn(refused);
}

Move discardTop(const Game& game) {
    Draft draft(game, game.habits());
    const int pile = pileAt(game.battle(), game.battle().seat);
    const std::optional<Card> card = draft.topCard(pile);
    return draft.carryOn(card ? draft.give(Discard{*card, pile}) : Refusal{Why::EmptyPile});
}

std::optional<Discard> discardOfLastCard(const Game& game) {
    if (!game.canUndo() || std::ranges::count_if(game.steps().back().events, is<CardTurned, Event>) != 1)
        return std::nullopt;
    const auto& turned =
        std::get<CardTurned>(*std::ranges::find_if(game.steps().back().events, is<CardTurned, Event>));
    const bool fromPile = turned.source == Source::Galloper || turned.source == Source::RealTable;
    return fromPile ? std::optional(Discard{turned.card, turned.pile}) : std::nullopt;
}

Move discardAgain(const Game& game, const Discard& discard) {
    Draft draft(game, game.habits());
    // The generator moves on as it did before, or the next card would echo this one.
    draft.topCard(discard.pile);
    return draft.carryOn(draft.give(discard));
}

Move shuffleUndrawn(const Game& game) {
    if (game.battle().piles.empty())
        return Refusal{Why::EmptyPile};
    // A leap, not one step: the numbers just ahead may belong to cards that were seen and taken back.
    constexpr std::uint64_t leap = 1U << 24U;
    Step step{{UndrawnShuffled{}}, game.moment().streams};
    for (int pile = 0; pile < count(game.battle().piles); ++pile)
        step.streams[streamOf(pile)] += leap;
    return step;
}

Move rollHandful(const Game& game, const Handful& dice) {
    if (dice.count < 1 || dice.count > mostDice || dice.faces < 2 || dice.faces > mostFaces)
        return Refusal{Why::NoSuchDice};
    Draft draft(game, {});
    HandfulRolled rolled{dice, std::vector<int>(dice.count)};
    for (int& pips : rolled.pips)
        pips = draft.generator().roll({Stream::Kind::Handful}, dice.faces);
    draft.add(std::move(rolled));
    return draft.finish({});
}

bool waitsForRealTable(const Game& game) {
    return isReal(game.habits(), pending(game.battle()));
}

} // namespace galloper
