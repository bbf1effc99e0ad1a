#pragma once

#include "core/activation/problems.h"
#include "core/forms/without.h"

namespace galloper::forms::goes {

using without::actions, without::modifiers, without::metersStepped, without::attemptNames, without::changeDie,
    without::changeLength, without::rollOf, without::offers, without::kindOf, without::simplerRules,
    without::afterShuffle, without::numbers, without::fills, without::buttons;
Replies<TakeGo, NameUnit> replies(const Settings& form);

Dealing dealing(const Settings& form);
Display display(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::vector<Problem> problems(const Settings& form);
Ask question(const Settings& form, const Battle& battle);
Answers choices(const Settings& form, const Battle& battle);
bool mayName(const Settings& form, const Battle& battle, UnitId unit);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);

bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterPhase(const Settings& form, Referee& referee);
Refused answer(const Settings& form, Referee& referee, const TakeGo& go);
Refused answer(const Settings& form, Referee& referee, const NameUnit& named);

} // namespace galloper::forms::goes
