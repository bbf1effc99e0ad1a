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
    return battle.queue.empty() && is<AskGo>(nextQuestion(battle)) &&
           std::ranges::count(allOf<Choice>(legalChoices(battle)), choice) > 0;
}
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

/// The roll that the form has a side make, if any.
std::optional<AskDie> commandRoll(const Tabletop& table, SideId side);
bool canGo(const Battle& battle, int go);
/// After all the cards have been laid or shuffled.
void dealHands(Referee& referee);
/// As the phase ends.
void tidyUp(Referee& referee);

} // namespace galloper::forms
