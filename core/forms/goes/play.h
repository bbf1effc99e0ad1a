#pragma once

#include "core/activation/problems.h"
#include "core/battle/rules/form_in_play.h"

namespace galloper::forms::goes {

Dealing dealing(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::vector<Problem> problems(const Settings& form);
Ask question(const Settings& form, const Battle& battle);
Answers choices(const Settings& form, const Battle& battle);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterPhase(const Settings& form, Referee& referee);
Refused answer(const Settings& form, Referee& referee, const TakeGo& go);
Refused answer(const Settings& form, Referee& referee, const NameUnit& named);

} // namespace galloper::forms::goes
