#pragma once

#include "core/activation/problems.h"
#include "core/forms/without.h"

namespace galloper::forms::place {

using without::actions, without::modifiers, without::metersStepped, without::changeLength, without::rollOf,
    without::offers, without::simplerRules, without::afterShuffle;

Replies<DiceDue, TakeGo, NameUnit, PlaceDice, PickUpDie, EndGo> replies(const Settings& form);

// settings.cpp
Dealing dealing(const Settings& form);
Display display(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::vector<Problem> problems(const Settings& form);
bool changeDie(Settings& form, int faces);
std::vector<std::string> attemptNames(const Settings& form);
NumberPlaces numbers(Settings& form);
bool fills(const Settings& form, const Ability& ability);

// choices.cpp
int poolSize(const Settings& form, const Tabletop& table, SideId side);
Roll needOf(const Settings& form, const Tabletop& table, UnitId unit);
Roll needOf(const Settings& form, const Ability& ability);
/// Takes out the poorest dice that will do. One that is picked up comes first. It takes none if too few
/// will do.
std::vector<int> takePoorest(std::vector<int>& dice, const Roll& need, int pickedUp = 0);
/// As many of the units that have not acted as the dice in hand can activate.
std::vector<UnitId> mostThatCanAct(const Settings& form, const Tabletop& table, SideId side);
Ask question(const Settings& form, const Battle& battle);
Answers choices(const Settings& form, const Battle& battle);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);
std::vector<Input> buttons(const Settings& form);
std::optional<int> kindOf(const Settings& form, const Tabletop& table, const Card& face);

// play.cpp
GoShown shown(const State& state, std::optional<SideId> going);
bool namesOnlyKnown(const State& state, const Tabletop& table);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterPhase(const Settings& form, Referee& referee);
Refused answer(const Settings& form, Referee& referee, const DiceDue& thrown);
Refused answer(const Settings& form, Referee& referee, const TakeGo& all);
Refused answer(const Settings& form, Referee& referee, const NameUnit& named);
Refused answer(const Settings& form, Referee& referee, const PlaceDice& placing);
Refused answer(const Settings& form, Referee& referee, const PickUpDie& die);
Refused answer(const Settings& form, Referee& referee, const EndGo& end);

} // namespace galloper::forms::place
