#pragma once

#include "core/activation/problems.h"
#include "core/battle/rules/form_in_play.h"

namespace galloper::forms::points {

// budget.cpp
Ask question(const Budget& form, const Battle& battle);
Answers choices(const Budget& form, const Battle& battle);
Refused answerTo(const Budget& form, Referee& referee, const DiceDue& thrown);
Refused answerTo(const Budget& form, Referee& referee, const EndGo& end);

// pool.cpp
Ask question(const Pool& form, const Battle& battle);
Answers choices(const Pool& form, const Battle& battle);
Refused answerTo(const Pool& form, Referee& referee, const DiceDue& thrown);
Refused answerTo(const Pool& form, Referee& referee, const PlayDice& played);
Refused answerTo(const Pool& form, Referee& referee, const TakeGo& rest);
Refused answerTo(const Pool& form, Referee& referee, const EndGo& end);

// contest.cpp
Ask question(const Contest& form, const Battle& battle);
Answers choices(const Contest& form, const Battle& battle);
Refused answerTo(const Contest& form, Referee& referee, const DiceDue& thrown);
Refused answerTo(const Contest& form, Referee& referee, const NextCard& next);
Refused answerTo(const Contest& form, Referee& referee, const CardTurned& turned);
Refused answerTo(const Contest& form, Referee& referee, const NameUnit& named);
Refused answerTo(const Contest& form, Referee& referee, const TakeGo& all);
Refused answerTo(const Contest& form, Referee& referee, const EndGo& end);

// settings.cpp
Dealing dealing(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::vector<Problem> problems(const Settings& form);
Ask question(const Settings& form, const Battle& battle);
Answers choices(const Settings& form, const Battle& battle);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterPhase(const Settings& form, Referee& referee);
bool changeDie(Settings& form, int faces);
std::span<const Modifier> modifiers(const Settings& form);
std::vector<std::string> metersStepped(const Settings& form);

template <class Reply>
[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const Reply& reply) {
    return match(form.kind, [&](const auto& kind) -> Refused {
        if constexpr (requires { answerTo(kind, referee, reply); })
            return answerTo(kind, referee, reply);
        else
            return refuse(Refusal::Why::NotAsked);
    });
}

} // namespace galloper::forms::points
