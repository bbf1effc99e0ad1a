#pragma once

#include "core/activation/problems.h"
#include "core/forms/without.h"

namespace galloper::forms::test {

using without::actions, without::metersStepped, without::changeLength, without::rollOf, without::simplerRules,
    without::afterShuffle, without::fills;
Replies<NameUnit, TryFor, ToggleCommander, DiceDue, CardTurned, EndGo> replies(const Settings& form);

// settings.cpp
Dealing dealing(const Settings& form);
Display display(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::vector<Problem> problems(const Settings& form);
NumberPlaces numbers(Settings& form);
std::vector<Input> buttons(const Settings& form);
bool changeDie(Settings& form, int faces);
std::span<const Modifier> modifiers(const Settings& form);
std::vector<std::string> attemptNames(const Settings& form);

// choices.cpp
/// The general whose rating a unit's test would be against.
Post generalFor(const Tabletop& table, UnitId unit);
/// What the unit would roll now, or what its card must be. In a group, that is the hardest of theirs.
Roll testFor(const Settings& form, const Tabletop& table, UnitId unit, int attempt);
std::vector<UnitId> unitsAbleToTry(const Settings& form, const Tabletop& table, SideId side);
/// The one that has been named, or else the first that has not acted.
std::optional<UnitId> unitInHand(const Tabletop& table, const std::vector<UnitId>& able);
std::vector<Offer> offers(const Settings& form, const Battle& battle);
std::optional<int> kindOf(const Settings& form, const Tabletop& table, const Card& card);
Ask question(const Settings& form, const Battle& battle);
Answers choices(const Settings& form, const Battle& battle);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);

// play.cpp
GoShown shown(const State& state, std::optional<SideId> going);
bool namesOnlyKnown(const State& state, const Tabletop& table);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterPhase(const Settings& form, Referee& referee);
Refused answer(const Settings& form, Referee& referee, const NameUnit& named);
Refused answer(const Settings& form, Referee& referee, const TryFor& tried);
Refused answer(const Settings& form, Referee& referee, const ToggleCommander& toggle);
Refused answer(const Settings& form, Referee& referee, const DiceDue& thrown);
Refused answer(const Settings& form, Referee& referee, const CardTurned& turned);
Refused answer(const Settings& form, Referee& referee, const EndGo& end);

} // namespace galloper::forms::test
