#pragma once

#include "core/activation/problems.h"
#include "core/forms/without.h"

namespace galloper::forms::points {

using without::actions, without::attemptNames, without::changeLength, without::rollOf, without::offers,
    without::kindOf, without::simplerRules, without::afterShuffle, without::fills;
Replies<DiceDue, EndGo, PlayDice, TakeGo, NextCard, CardTurned, NameUnit> replies(const Settings& form);

// budget.cpp
Replies<DiceDue, EndGo> replies(const Budget& form);
Ask question(const Budget& form, const Battle& battle);
Answers choices(const Budget& form, const Battle& battle);
Refused answer(const Budget& form, Referee& referee, const DiceDue& thrown);
Refused answer(const Budget& form, Referee& referee, const EndGo& end);

// pool.cpp
Replies<DiceDue, PlayDice, TakeGo, EndGo> replies(const Pool& form);
GoShown shown(const PoolState& state, std::optional<SideId> going);
bool namesOnlyKnown(const PoolState& state, const Tabletop& table);
Ask question(const Pool& form, const Battle& battle);
Answers choices(const Pool& form, const Battle& battle);
Refused answer(const Pool& form, Referee& referee, const DiceDue& thrown);
Refused answer(const Pool& form, Referee& referee, const PlayDice& played);
Refused answer(const Pool& form, Referee& referee, const TakeGo& rest);
Refused answer(const Pool& form, Referee& referee, const EndGo& end);

// contest.cpp
Replies<DiceDue, NextCard, CardTurned, NameUnit, TakeGo, EndGo> replies(const Contest& form);
GoShown shown(const ContestState& state, std::optional<SideId> going);
bool namesOnlyKnown(const ContestState& state, const Tabletop& table);
Ask question(const Contest& form, const Battle& battle);
Answers choices(const Contest& form, const Battle& battle);
Refused answer(const Contest& form, Referee& referee, const DiceDue& thrown);
Refused answer(const Contest& form, Referee& referee, const NextCard& next);
Refused answer(const Contest& form, Referee& referee, const CardTurned& turned);
Refused answer(const Contest& form, Referee& referee, const NameUnit& named);
Refused answer(const Contest& form, Referee& referee, const TakeGo& all);
Refused answer(const Contest& form, Referee& referee, const EndGo& end);

// settings.cpp
Dealing dealing(const Settings& form);
Display display(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::vector<Problem> problems(const Settings& form);
Ask question(const Settings& form, const Battle& battle);
Answers choices(const Settings& form, const Battle& battle);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterPhase(const Settings& form, Referee& referee);
NumberPlaces numbers(Settings& form);
std::vector<Input> buttons(const Settings& form);
bool changeDie(Settings& form, int faces);
std::span<const Modifier> modifiers(const Settings& form);
std::vector<std::string> metersStepped(const Settings& form);

template <class Reply>
[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const Reply& reply) {
    return match(form.kind, [&](const auto& kind) { return answerIfTaken(kind, referee, reply); });
}

} // namespace galloper::forms::points
