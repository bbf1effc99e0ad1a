#include "core/gate/moves.h"

#include "core/battle/questions/policy.h"
#include "core/gate/draft.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

using Why = Refusal::Why;

constexpr int longTurn = 300;

/// Plays the rest of the turn on a copy, which is far quicker than keeping its steps.
bool endsInTime(const Game& game) {
    Battle battle = game.battle();
    Generator generator(game.opening().seed, game.moment().streams);
    const int turn = turnInPlay(battle);
    for (int steps = longTurn; steps < mostStepsInATurn; ++steps)
        if (turnInPlay(battle) != turn ||
            answerBy(
                battle, pending(battle),
                [&](Stream stream, int bound) { return generator.below(stream, bound); },
                [&](const Input& input) { return decide(battle, seatOf(pending(battle)), input); }))
            return true;
    return false;
}

} // namespace

Move press(const Game& game) {
    Draft draft(game, game.options());
    const Ask ask = draft.dealSecrets();
    const bool newChoice = !draft.isEmpty() && (is<AskChoice>(ask) || is<AskAction>(ask));
    if (isReal(game.options(), ask) || newChoice)
        return draft.finish(draft.isEmpty() ? Refused(Refusal{Why::NotAsked}) : std::nullopt);
    // A phase that has only to be announced needs no press of its own.
    if (is<AskEnd>(ask)) {
        const Refused refused = draft.answer(ask);
        const Battle& after = draft.battle();
        if (!refused && after.turnOpen && is<AskGo>(pending(after)) &&
            after.dealing.goes == Dealing::Goes::OnePress)
            draft.answer(pending(after));
        return draft.carryOn(refused);
    }
    // Tokens are too precious to be spent by a player who is only pressing on.
    return draft.carryOn(is<AskTokens>(ask) ? draft.give(EndTurn{}) : draft.answer(ask));
}

Move playUnattended(const Game& game) {
    Draft draft(game, {});
    return draft.carryOn(draft.answer(draft.dealSecrets()));
}

Refused dealTurns(const Game& game, int turns, const std::function<void(const Step&)>& enter,
                  Move (*play)(const Game&)) {
    for (int steps = 0, turn = 0; turnInPlay(game.battle()) <= turns; ++steps) {
        if (std::exchange(turn, turnInPlay(game.battle())) != turn)
            steps = 0;
        if (steps == longTurn && !endsInTime(game))
            return Refusal{.why = Why::EndlessTurn, .number = mostStepsInATurn};
        const Move move = play(game);
        if (const auto* refusal = std::get_if<Refusal>(&move))
            return *refusal;
        enter(std::get<Step>(move));
    }
    return std::nullopt;
}

Refused dealTurns(Game& game, int turns) {
    return dealTurns(game, turns, [&](const Step& step) { game.enter(step); });
}

Move act(const Game& game, const Input& input, Seat seat) {
    Draft draft(game, game.options());
    const bool rollsForCard =
        is<RollDie>(input) && is<AskDie>(pending(game.battle())) && holds<CardTest>(game.battle().queue);
    const Refused refused = draft.give(input, seat);
    if (const Ask next = pending(draft.battle()); !refused && rollsForCard && game.options().rollTurnsCard &&
                                                  draft.battle().turnOpen && is<AskCard>(next) &&
                                                  !isReal(game.options(), next))
        draft.answer(next);
    // Setting up must not deal the hands, or the next general appointed would come too late for them.
    return isAnyOf<Muster, ChangeRules, BringOn, CountDown, ReportGeneral>(input) ? draft.finish(refused)
                                                                                  : draft.carryOn(refused);
}

Move enterRealCard(const Game& game, const Card& card,
                   const std::optional<std::variant<int, Verdict>>& roll) {
    Draft draft(game, game.options());
    Refused refused = draft.give(TurnCard{card, Source::RealTable});
    if (!refused && roll && holds<CardTest>(draft.battle().queue) && is<AskDie>(pending(draft.battle())))
        refused = draft.give(RollDie{*roll, Source::RealTable});
    return draft.carryOn(refused);
}

Move drawChanceCard(const Game& game, std::optional<int> real) {
    Draft draft(game, game.options());
    draft.dealSecrets();
    return draft.carryOn(real ? draft.give(DrawChance{*real, Source::RealTable}) : draft.answer(AskChance{}));
}

Move unlessOver(const Game& game, Move move) {
    return game.annotations().result.ended ? Refusal{Why::BattleOver} : std::move(move);
}

Move discardTop(const Game& game) {
    Draft draft(game, game.options());
    const int pile = pileAt(game.battle(), game.battle().go);
    const std::optional<Card> card = draft.topCard(pile);
    return draft.carryOn(card ? draft.give(Discard{*card, pile}) : Refusal{Why::EmptyPile});
}

std::optional<Discard> discardOfLastCard(const Game& game) {
    if (!game.canUndo() || std::ranges::count_if(game.steps().back().events, is<CardTurned, Event>) != 1)
        return std::nullopt;
    const auto& turned =
        std::get<CardTurned>(*std::ranges::find_if(game.steps().back().events, is<CardTurned, Event>));
    const bool fromPile = (turned.source == Source::Galloper || turned.source == Source::RealTable) &&
                          game.battle().dealing.cards != Dealing::Cards::Read;
    return fromPile ? std::optional(Discard{turned.card, turned.pile}) : std::nullopt;
}

Move discardAgain(const Game& game, const Discard& discard) {
    Draft draft(game, game.options());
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
        step.streams[{Stream::Kind::Pile, pile}] += leap;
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

bool isReal(const PlayOptions& options, const Ask& ask) {
    return (options.realCards && is<AskCard>(ask)) || (options.realDice && is<AskDie>(ask));
}

} // namespace galloper
