#include "core/gate/moves.h"

#include "core/battle/questions/policy.h"
#include "core/battle/requests/owners.h"
#include "core/gate/draft.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

using Why = Refusal::Why;

/// A list of cards does not give the roll-off, but whoever has the first card won it.
void inferRollOff(Draft& draft, const Card& first) {
    const Battle& battle = draft.battle();
    const SideId winner = first.side && battle.forces->has(*first.side) ? *first.side : SideId::Red;
    while (holds<RollOff>(battle.queue)) {
        const bool won = std::get<AskDie>(pending(battle)).side == winner;
        draft.give(RollDie{won ? Verdict::Pass : Verdict::Fail, Source::RealTable});
    }
}

} // namespace

Move press(const Game& game, const Who& who) {
    Draft draft(game, game.options());
    const auto mayPress = [&] { return mayRequest(OpenState(draft.battle()), who, Press{}); };
    const Ask ask = draft.dealSecrets();
    const bool newChoice = !draft.isEmpty() && (is<AskChoice>(ask) || is<AskAction>(ask));
    if (isReal(game.options(), ask) || newChoice || !mayPress())
        return draft.finish(draft.isEmpty() ? Refused(Refusal{Why::NotAsked}) : std::nullopt);
    // A phase that has only to be announced needs no press of its own.
    if (is<AskEnd>(ask)) {
        const Refused refused = draft.answer(ask);
        const Battle& after = draft.battle();
        if (!refused && after.turnOpen && is<AskGo>(pending(after)) &&
            after.dealing.goes == Dealing::Goes::OnePress && mayPress())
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

Move act(const Game& game, const Input& input) {
    Draft draft(game, game.options());
    const bool rollsForCard = is<RollDie>(input) && is<AskDie>(pending(game.battle())) &&
                              holds<CardTest>(game.battle().queue) &&
                              !holds<ArrivalRoll, EntryRoll>(game.battle().queue);
    const Refused refused = draft.give(input);
    if (const Ask next = pending(draft.battle()); !refused && rollsForCard && game.options().rollTurnsCard &&
                                                  draft.battle().turnOpen && is<AskCard>(next) &&
                                                  !isReal(game.options(), next))
        draft.answer(next);
    // Setting up must not deal the hands, or the next general appointed would come too late for them.
    return isAnyOf<Muster, ChangeRules, BringOn, CountDown, ReportGeneral, TakeObjective, SetBattlefield,
                   MoveTroops, MoveMarker>(input)
               ? draft.finish(refused)
               : draft.carryOn(refused);
}

Move moveFor(const Game& game, const EnterCard& entered) {
    const auto& [card, roll] = entered;
    Draft draft(game, game.options());
    Refused refused = draft.give(TurnCard{card, Source::RealTable});
    if (!refused && roll && holds<CardTest>(draft.battle().queue) && is<AskDie>(pending(draft.battle())))
        refused = draft.give(RollDie{*roll, Source::RealTable});
    return draft.carryOn(refused);
}

Move moveFor(const Game& game, const EnterListedCard& entered) {
    const auto& [card, roll] = entered.listed;
    Draft draft(game, {});
    const Battle& battle = draft.battle();
    // A list of cards says nothing of counters, chance cards or secret cards.
    draft.give(SkipIncidentals{});
    inferRollOff(draft, card);
    Refused refused = draft.give(TurnCard{card, Source::RealTable});
    while (!refused && holds<CardTest, UnitTest, LastOffers, LastGo, Leftovers>(battle.queue)) {
        draft.give(SkipIncidentals{});
        const Ask ask = pending(battle);
        // A list has no place for the rolls of a command's units.
        const RollDie listed{holds<UnitTest>(battle.queue) ? Verdict::Pass : roll.value_or(Verdict::Fail),
                             Source::RealTable};
        refused = draft.give(is<AskTokens>(ask) ? EndTurn{} : usualChoice(battle, ask).value_or(listed));
    }
    return draft.finish(refused);
}

Move moveFor(const Game& game, const TurnChanceCard& card) {
    Draft draft(game, game.options());
    draft.dealSecrets();
    return draft.carryOn(card.real ? draft.give(DrawChance{*card.real, Source::RealTable})
                                   : draft.answer(AskChance{}));
}

Move moveFor(const Game& game, const DiscardTop&) {
    Draft draft(game, game.options());
    const int pile = pileAt(game.battle(), game.battle().go);
    const std::optional<Card> card = draft.topCard(pile);
    return draft.carryOn(card ? draft.give(Discard{*card, pile}) : Refusal{Why::EmptyPile});
}

Move discardAgain(const Game& game, const Discard& discard) {
    Draft draft(game, game.options());
    // The generator moves on as it did before, or the next card would echo this one.
    draft.topCard(discard.pile);
    return draft.carryOn(draft.give(discard));
}

Move moveFor(const Game& game, const ShuffleUndrawn&) {
    if (game.battle().piles.empty())
        return Refusal{Why::EmptyPile};
    // A leap, not one step: the numbers just ahead may belong to cards that were seen and taken back.
    constexpr std::uint64_t leap = 1U << 24U;
    Step step{{UndrawnShuffled{}}, game.moment().streams};
    for (int pile = 0; pile < count(game.battle().piles); ++pile)
        step.streams[{Stream::Kind::Pile, pile}] += leap;
    return step;
}

Move moveFor(const Game& game, const RollHandful& roll) {
    const Handful& dice = roll.dice;
    if (dice.count < 1 || dice.count > mostDice || dice.faces < 2 || dice.faces > mostFaces)
        return Refusal{Why::NoSuchDice};
    Draft draft(game, {});
    HandfulRolled rolled{dice, std::vector<int>(dice.count)};
    for (int& pips : rolled.pips)
        pips = draft.generator().roll({Stream::Kind::Handful}, dice.faces);
    draft.add(std::move(rolled));
    return draft.finish({});
}

Move moveFor(const Game& game, const AskTheDice& question) {
    using enum QuestionAnswered::Twist;
    if (question.chance < 0 || question.chance > 100)
        return Refusal{Why::NotAsked};
    Draft draft(game, {});
    const bool yes = draft.generator().below({Stream::Kind::Questions}, 100) < question.chance;
    constexpr std::array twists{And, But, None, None, None, None, None, None, None, None};
    draft.add(QuestionAnswered{question.text, question.chance, yes,
                               twists[draft.generator().below({Stream::Kind::Questions}, count(twists))]});
    return draft.finish({});
}

Move rollForLateUnits(const Game& game, bool turnHasEnded) {
    Draft draft(game, game.options());
    draft.callLateUnits(turnHasEnded);
    while (holds<ArrivalRoll, EntryRoll>(draft.battle().queue) &&
           !isReal(game.options(), pending(draft.battle())))
        if (draft.answer(pending(draft.battle())))
            break;
    return draft.finish({});
}

} // namespace galloper
