#pragma once

#include "core/files/campaign_file.h"
#include "tests/support/state_text.h"

namespace galloper {

/// A meddlesome player whose every move follows from the game's seed and the move's number. The frozen
/// games were played by it, so for each release it must go on making the same moves.
class Script {
public:
    /// It changes to these rules now and then, or borrows their house rules.
    Script(Release release, std::vector<Shared<RuleSet>> otherRules)
        : release_(release), otherRules_(std::move(otherRules)) {}

    /// Makes a move, unless the rules refuse it. Returns whether they allowed it.
    bool play(SavedGame& game, int move) const;

    // The game in its release's terms.
    QString digestOf(const SavedGame& game) const;
    QStringList linesOf(const SavedGame& game) const;

private:
    bool play(Record& record, int move) const;

    Release release_;
    std::vector<Shared<RuleSet>> otherRules_;
};

/// The moves that each frozen game was played on for, after it had been saved.
inline constexpr int movesAfterSaving = 60;

/// Takes back a step, if there is one.
bool undo(SavedGame& game);

} // namespace galloper
