#pragma once

#include "core/battle/game/view.h"
#include "core/campaign/history.h"

#include <QString>

namespace galloper {

// A game's whole state as lines of text, in terms that do not depend on how the code holds it. The frozen
// games were described by their own release, so these lines must keep their form. They hold no wording.

std::vector<int> countersOf(const Tabletop& table);

/// The places of the cards in force, but for bonuses and blunders, which release 0.1 let vanish.
std::vector<int> keptAsReleased(const Tabletop& table);

/// Whose terms a description is in. Each release has all the lines of the one before, and adds its own.
enum class Release { First = 1, Second = 2 };
inline constexpr Release latestRelease = Release::Second;

/// Everything that undo restores, hidden cards included.
QString stateText(const Game& game, Release release = latestRelease);
QString stateText(const campaign::History& history, Release release = latestRelease);
/// That, with the record of every turn and all that the players have added to it.
QString wholeText(const Game& game, Release release = latestRelease);
QString wholeText(const campaign::History& history, Release release = latestRelease);
/// A few letters that stand for a text.
QString digest(const QString& whole);

/// All that a seat is given which a hidden card could touch.
QString viewText(const View& view);
QString eventsText(const Events& events);

} // namespace galloper
