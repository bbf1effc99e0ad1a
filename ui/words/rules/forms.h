#pragma once

#include "ui/words/names.h"

// The sentences of each form.
namespace galloper {

/// How a phase of this form is played.
QString formText(const forms::Form& form);
/// What Galloper does where nobody chooses. Empty if there is no choice.
QString usualText(const forms::Form& form);
/// The heading under which such rules are shown, and its place among the others.
std::pair<int, QString> familyOf(const forms::Form& form);
/// What its table of results is called.
QString resultsName(const forms::Form& form);
QString attemptName(const forms::Form& form, int attempt);
/// What a die of a pool is for, when it shows this.
QString dieName(const forms::Form& form, int pips);
QString targetsText(const std::vector<TargetRow>& targets);
/// The abilities on which dice are placed. Empty if there are none.
QString boardText(const RuleSet& rules);
/// How several units act as one. Empty if they cannot.
QString groupsText(const RuleSet& rules);
/// Whether a command has a pile, a card, a hand or a roll of its own, and so may have its own player.
bool isPlayedByCommands(const RuleSet& rules);
/// A setting of the form that is one side's alone, for its panel. Empty if it has none.
QString formTextFor(const forms::Form& form, SideId side);

} // namespace galloper
