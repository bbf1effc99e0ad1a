#pragma once

#include "tests/support/random_play.h"

#include <set>

namespace galloper {

/// Makes the step deal another card to the side, or another secret card. Returns whether it found one to
/// change.
bool swapHiddenCard(Picker& picker, SideId side, Step& step, const Battle& before);

enum class Secret {
    TheSeed,
    Card,
    Posture,
    Briefing,
    Plan,
    Strengths,
    LastTurn,
    HiddenZones,
    HiddenNames,
    Markers
};

/// Two battles that differ only in the seed, and in what one side keeps from the others.
struct Twins {
    Game one;
    Game other;
    std::set<Secret> differences;
    std::vector<Seat> outsiders; ///< Those that must not be able to tell them apart.
};
Twins twinsOf(Picker& picker, const Game& game, SideId side);

/// A battle of two to four people under house rules, with blunders and the countdown.
Game battleWithSecrets(Picker& picker, const RuleSet& usual);
/// The same against the opponent, with a scenario, a diced last turn, markers and secret strengths.
Game soloBattleWithSecrets(Picker& picker, const RuleSet& usual);
/// The room's, each side's, and each of a command that holds a hand.
std::vector<Seat> seatsOf(const Game& game);

} // namespace galloper
