#pragma once

#include "core/solo/tactician.h"

namespace galloper::solo {

// What a card or a go lets the opponent do.

/// The side's play that is showing, if there is one.
const Play* playShowing(const View& view);
/// The action or attempt that the rules have already settled for the play, by its name.
std::string actionIn(const Play* play);
/// For each unit that it activates: more than one where a test says so.
int movesIn(const Play* play);
/// Those that it could activate, the most urgent first.
std::vector<UnitId> unitsFor(const Tactician& tactician, const Play& play);
/// Where a unit need not act, a second order to do nothing would only be more for the player to read.
bool mayLeaveUnitsOut(const View& view);
/// Of those, when only the first few will act. Each is picked once those before it have had their orders,
/// which may have left it nothing to do, and then it is left out. The tactician takes those orders in.
std::vector<UnitId> pickedInTurn(Tactician& tactician, std::vector<UnitId> ranked, int activations);
/// Which of some actions, by its place, carries out an order of that kind.
std::optional<int> actionFor(const Tactician& tactician, UnitId unit, Way way,
                             const std::vector<std::string>& names);

/// A blunder that is forced on a command overrules the orders that it has already been given on the card.
std::vector<UnitId> unitsOverruledBy(const Event& event, const TurnLog& turn, const Forces& forces);

/// For a modifier that counts steps of distance. A general can stand between two zones, so the next one is
/// none.
int stepsOfCommand(int zonesFromGeneral);
/// How often each of the phase's modifiers applies to a unit, as far as the battlefield shows that.
std::vector<int> modifiersMeasuredFor(const Situation& situation, UnitId unit);
/// What they come to.
int hindranceOf(const View& view, const std::vector<int>& modifiers);
/// The taps that change those that are switched on into those that are wanted.
std::vector<Input> tapsFor(const View& view, const std::vector<int>& switchedOn,
                           const std::vector<int>& wanted);

} // namespace galloper::solo
