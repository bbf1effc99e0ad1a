#pragma once

#include "core/battle/questions/question.h"
#include "core/battle/rules/decide.h"
#include "core/chance/generator.h"

#include <numeric>

namespace galloper {

/// The choice made where nobody is there to make it: the most activations, then the unit that has waited
/// longest. It sees only the answers and what lies open.
const Answer& usualAmong(const Tabletop& table, const Ask& ask, const Answers& answers);
/// The same, among the legal answers. Nothing, where the question is left to chance.
std::optional<Input> usualChoice(const Battle& battle, const Ask& ask);

/// How the usual choice ranks a card. Lower is better.
std::pair<int, int> preferenceFor(const Tabletop& table, const Card& card, SideId side);

/// A turn that nobody attends is given up once it passes so many answers.
inline constexpr int mostStepsInATurn = 100'000;

/// Answers a question with nobody at the table. `below(stream, n)` picks one of n equally likely things, and
/// `give` takes the input that this makes.
template <class Below, class Give>
Refused answerBy(const Battle& battle, const Ask& ask, Below below, Give give) {
    if (const auto* draw = std::get_if<AskCard>(&ask)) {
        const Pile& pile = battle.piles[draw->pile];
        const int left = pile.left();
        if (left == 0)
            return Refusal{Refusal::Why::EmptyPile};
        const int stack = pile.stackAt(below(Stream{Stream::Kind::Pile, draw->pile}, left));
        return give(TurnCard{pile.stacks()[stack].card, Source::Galloper, stack});
    }
    if (const auto* die = std::get_if<AskDie>(&ask)) {
        const Stream stream{isForLateUnits(die->purpose) ? Stream::Kind::Scenario : Stream::Kind::Die};
        return give(RollDie{die->roll.marked(below(stream, die->roll.faces) + 1)});
    }
    if (const auto* secret = std::get_if<AskSecret>(&ask))
        return give(PickSecret{below(Stream{Stream::Kind::Secrets}, secret->among)});
    if (!is<AskChance>(ask))
        return give(*usualChoice(battle, ask));
    const int left = std::accumulate(battle.chanceLeft.begin(), battle.chanceLeft.end(), 0);
    if (left == 0)
        return Refusal{Refusal::Why::EmptyPile};
    int card = 0;
    for (int place = below(Stream{Stream::Kind::Chance}, left); place >= battle.chanceLeft[card]; ++card)
        place -= battle.chanceLeft[card];
    return give(DrawChance{card});
}

} // namespace galloper
