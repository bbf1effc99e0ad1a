#pragma once

#include "core/activation/problems.h"
#include "core/forms/without.h"

namespace galloper::forms::draw {

using without::actions, without::modifiers, without::metersStepped, without::attemptNames, without::changeDie,
    without::rollOf, without::offers, without::kindOf, without::simplerRules, without::afterShuffle,
    without::numbers, without::fills, without::buttons;
Replies<CardTurned> replies(const Settings& form);

Dealing dealing(const Settings& form);
Display display(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
bool changeLength(Settings& form, TurnLength length);
Ask question(const Settings& form, const Battle& battle);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
Refused answer(const Settings& form, Referee& referee, const CardTurned& turned);

// The cards decide everything, so there is no choice to make and nothing to put away.
inline std::vector<Problem> problems(const Settings&) {
    return {};
}
inline Answers choices(const Settings&, const Battle&) {
    return {};
}
inline const Answer& usual(const Settings&, const Tabletop&, Seat, const Answers& answers) {
    return answers.front();
}
inline void afterPhase(const Settings&, Referee&) {}

} // namespace galloper::forms::draw
