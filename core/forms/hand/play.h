#pragma once

#include "core/activation/problems.h"
#include "core/forms/without.h"

namespace galloper::forms::hand {

using without::modifiers, without::metersStepped, without::attemptNames, without::changeLength,
    without::offers, without::kindOf, without::simplerRules, without::fills, without::buttons;
Replies<CardTurned, DieRolled, TakeGo, PlayCard, TakeAction> replies(const Settings& form);

// settings.cpp
Dealing dealing(const Settings& form);
Display display(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::span<const Action> actions(const Settings& form);
NumberPlaces numbers(Settings& form);
bool changeDie(Settings& form, int faces);

std::vector<Problem> problems(const Settings& form);

// choices.cpp
Answers choices(const Settings& form, const Battle& battle);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);

// play.cpp
Ask question(const Settings& form, const Battle& battle);
std::optional<AskDie> rollOf(const Settings& form, const Tabletop& table, SideId side);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterShuffle(const Settings& form, Referee& referee);
void afterPhase(const Settings& form, Referee& referee);
Refused answer(const Settings& form, Referee& referee, const CardTurned& turned);
Refused answer(const Settings& form, Referee& referee, const DieRolled& rolled);
Refused answer(const Settings& form, Referee& referee, const TakeGo& pass);
Refused answer(const Settings& form, Referee& referee, const PlayCard& play);
Refused answer(const Settings& form, Referee& referee, const TakeAction& taken);

} // namespace galloper::forms::hand
