#include "core/battle/questions/question.h"

#include "core/activation/payment.h"
#include "core/battle/questions/offers.h"
#include "core/battle/questions/policy.h"
#include "core/battle/rules/form_in_play.h"

namespace galloper {
namespace {

Answers facesOf(const AskDie& ask) {
    Answers answers;
    answers.reserve(ask.roll.faces + 2);
    for (int pips = 1; pips <= ask.roll.faces; ++pips)
        if (ask.roll.shows(pips))
            answers.push_back({RollDie{pips}, 0});
    for (int face = 1; face <= ask.roll.faces; ++face)
        ++answers[ask.roll.marked(face) - (ask.roll.average ? 2 : 1)].ways;
    if (takesVerdict(ask))
        answers.insert(answers.end(), {{RollDie{Verdict::Pass}}, {RollDie{Verdict::Fail}}});
    return answers;
}

Answers unitsOf(const Battle& battle, const AskUnit& ask) {
    const std::vector<UnitId> units = unitsThatMayTry(battle, ask.side);
    Answers answers;
    answers.reserve(units.size());
    for (const UnitId unit : units)
        answers.push_back({NameUnit{unit}});
    return answers;
}

Answers tokensOrEnd(const Battle& battle) {
    Answers answers;
    for (const SideId side : battle.forces->sideIds())
        for (const Card& card : cardsForToken(battle, side))
            answers.push_back({SpendToken{card}});
    answers.push_back({EndTurn{}});
    return answers;
}

/// Going first oneself is listed first.
Answers goesInQueue(const Battle& battle, SideId side) {
    if (is<Leftovers>(battle.queue.front()))
        return {{TakeGo{}}};
    Answers answers{{GoFirst{side}}};
    for (const SideId other : battle.forces->sideIds())
        if (other != side)
            answers.push_back({GoFirst{other}});
    return answers;
}

Answers chanceCardsOf(const Battle& battle) {
    Answers answers;
    answers.reserve(battle.chanceLeft.size());
    for (int card = 0; card < count(battle.chanceLeft); ++card)
        answers.push_back({DrawChance{card}, battle.chanceLeft[card]});
    return answers;
}

} // namespace

Question questionWithoutAnswers(const Battle& battle) {
    const Ask ask = pending(battle);
    Question question{.seat = seatOf(ask), .ask = ask, .followsOn = followsOn(battle, ask)};
    if (!battle.queue.empty())
        question.about = battle.queue.front();
    return question;
}

Question questionOf(const Battle& battle) {
    Question question = questionWithoutAnswers(battle);
    question.answers = legalAnswers(battle, question.ask);
    if (!isLeftToChance(question.ask) && !question.answers.empty())
        question.usual = usualAmong(battle, question.ask, question.answers).input;
    return question;
}

[[gnu::noinline]] Answers legalAnswers(const Battle& battle, const Ask& ask) {
    return match(
        ask, [&](const AskCard& card) { return answersFrom(battle.piles[card.pile]); },
        [](const AskDie& die) { return facesOf(die); },
        [&](const AskUnit& unit) { return unitsOf(battle, unit); },
        [&](const AskChoice&) { return forms::legalChoices(battle); },
        [&](const AskAction&) { return forms::legalChoices(battle); },
        [&](const AskGo& go) {
            return battle.queue.empty() ? forms::legalChoices(battle) : goesInQueue(battle, *go.side);
        },
        [&](const AskTokens&) { return tokensOrEnd(battle); },
        [&](const AskChance&) { return chanceCardsOf(battle); }, [](const AskSecret&) { return Answers{}; },
        [](const AskEnd&) { return Answers{{EndTurn{}}}; },
        [](const AskRange&) {
            return Answers{{AnswerRange{.inRange = false}}, {AnswerRange{.inRange = true}}};
        });
}

std::optional<UnitId> usualUnit(const Question& question) {
    return match(question.usual.value_or(EndTurn{}),
                 []<class Kind>(const Kind& usual) -> std::optional<UnitId> {
                     if constexpr (isAmong<Kind, NameUnit, TryFor>)
                         return usual.unit;
                     else
                         return std::nullopt;
                 });
}

Answers answersFrom(const Pile& pile) {
    Answers answers;
    answers.reserve(pile.stacks().size());
    for (const Stack& stack : pile.stacks())
        answers.push_back({TurnCard{stack.card}, stack.left});
    return answers;
}

Answers actionsPaidFrom(const RuleSet& rules, const std::vector<Card>& cards) {
    Answers answers;
    const std::span<const Action> actions = actionsOf(rules);
    for (int index = 0; index < count(actions); ++index)
        if (std::optional<std::vector<Card>> payment = cheapestPayment(rules, cards, actions[index].cost))
            answers.push_back({TakeAction{index, std::move(*payment)}});
    return answers;
}

Answers narrowedTo(const Question& question, const RuleSet& rules, const std::vector<Card>& picked) {
    Answers answers = actionsPaidFrom(rules, picked);
    const std::vector<PlayCard> events = allOf<PlayCard>(question.answers);
    if (picked.size() == 1 && std::ranges::count(events, picked.front(), &PlayCard::card) > 0)
        answers.push_back({PlayCard{picked.front()}});
    return answers;
}

Input fromRealTable(Input input) {
    std::visit(
        [](auto& given) {
            if constexpr (requires { given.source; })
                given.source = Source::RealTable;
        },
        input);
    return input;
}

} // namespace galloper
