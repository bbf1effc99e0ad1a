#pragma once

#include "core/activation/problems.h"
#include "core/forms/without.h"

namespace galloper::forms::deal {

using without::actions, without::modifiers, without::metersStepped, without::attemptNames, without::changeDie,
    without::changeLength, without::rollOf, without::kindOf, without::afterShuffle, without::numbers,
    without::fills;
Replies<TakeGo, CardTurned, LotDrawn, NameUnit, Hold, Interrupt> replies(const Settings& form);

// order.cpp
/// How high a card stands. Equal cards come only from several packs.
int heightOf(const Settings& form, const Card& card);
/// Everyone who is owed a card, side by side.
std::vector<CardFor> holdersOf(const Settings& form, const Tabletop& table);
/// The units that would act on a line of the order.
std::vector<UnitId> unitsOn(const Tabletop& table, const Placing& line);
/// The first line that is like this and has anyone left to act.
std::optional<int> firstThat(const Tabletop& table, Placing::Is is);
/// The highest of the cards in the sides' hands, as many times as it is held.
std::vector<Placing> highestHeld(const Settings& form, const Battle& battle);
std::optional<RuleSet> simplerRules(const Settings& form, const RuleSet& rules);

// play.cpp
Dealing dealing(const Settings& form);
Display display(const Settings& form);
bool hasOnlyStudiedSettings(const Settings& form);
std::vector<Problem> problems(const Settings& form);
GoShown shown(const State& state, std::optional<SideId> going);
bool namesOnlyKnown(const State& state, const Tabletop& table);
Ask question(const Settings& form, const Battle& battle);
Answers choices(const Settings& form, const Battle& battle);
const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers);
bool isAbleToGo(const Settings& form, const Battle& battle, int go);
void afterPhase(const Settings& form, Referee& referee);
std::vector<Input> buttons(const Settings& form);
std::vector<Offer> offers(const Settings& form, const Battle& battle);
Refused answer(const Settings& form, Referee& referee, const TakeGo& go);
Refused answer(const Settings& form, Referee& referee, const CardTurned& turned);
Refused answer(const Settings& form, Referee& referee, const LotDrawn& lot);
Refused answer(const Settings& form, Referee& referee, const NameUnit& named);
Refused answer(const Settings& form, Referee& referee, const Hold& hold);
Refused answer(const Settings& form, Referee& referee, const Interrupt& interrupt);

} // namespace galloper::forms::deal
