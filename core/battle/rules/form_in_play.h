#pragma once

#include "core/battle/questions/offers.h"
#include "core/battle/questions/question.h"
#include "core/battle/rules/referee.h"

// What the battle asks of the form of the phase in play, whichever that is.
namespace galloper::forms {

/// What comes next, when the queue is empty.
Ask nextQuestion(const Battle& battle);
/// The legal answers, where that is a choice.
Answers legalChoices(const Battle& battle);
/// Whether the form waits for a choice, and this is one of them.
template <class Choice>
bool isChoice(const Battle& battle, const Choice& choice) {
    const auto isIt = [&](const Answer& answer) {
        const auto* input = std::get_if<Choice>(&answer.input);
        return input && *input == choice;
    };
    return battle.queue.empty() && is<AskGo>(nextQuestion(battle)) &&
           std::ranges::any_of(legalChoices(battle), isIt);
}
/// A unit is named at every go, so some forms can tell without listing the whole army.
bool isChoice(const Battle& battle, const NameUnit& choice);
std::vector<Offer> offersOf(const Battle& battle);
const Answer& usualChoice(const Tabletop& table, Seat seat, const Answers& answers);
struct LotDrawn {
    Lots lots;
    int drawn = 0;
};

/// Plays on from an answer of the kind that was asked for. A card has been found in its pile and a roll has
/// been read, but neither has happened yet.
template <class Reply>
Refused take(Referee& referee, const Reply& reply);

/// A form names the kinds of reply that it takes, as the type that its `replies` returns.
template <class... Kinds>
struct Replies {
    template <class Reply>
    static constexpr bool has = isAmong<Reply, Kinds...>;
};
template <class Settings, class Reply>
Refused answerIfTaken(const Settings& form, Referee& referee, const Reply& reply) {
    if constexpr (decltype(replies(form))::template has<Reply>)
        return answer(form, referee, reply);
    else
        return refuse(Refusal::Why::NotAsked);
}

template <class Own>
inline const Own freshState{};
/// A form's own state, which is fresh if the go holds another's.
template <class Own>
const Own& stateOf(const Tabletop& table) {
    const Own* own = std::get_if<Own>(&table.inHand.state);
    return own ? *own : freshState<Own>;
}
/// The same, to be changed.
template <class Own>
Own& stateIn(GoInHand& go) {
    return is<Own>(go.state) ? std::get<Own>(go.state) : go.state.emplace<Own>();
}

/// The roll that the form has a side make, if any.
std::optional<AskDie> commandRoll(const Tabletop& table, SideId side);
bool canGo(const Battle& battle, int go);
/// After all the cards have been laid or shuffled.
void dealHands(Referee& referee);
/// As the phase ends.
void tidyUp(Referee& referee);

} // namespace galloper::forms
