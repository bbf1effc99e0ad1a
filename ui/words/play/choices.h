#pragma once

#include "core/battle/game/view.h"
#include "ui/words/names.h"

namespace galloper {

/// An answer or an offer, as a button.
struct ChoiceWords {
    QString name;
    QString terms;  ///< What it costs or needs.
    QString member; ///< Which one it is, where several have the same name and terms.
    QString tip;
    std::optional<bool> isOn; ///< For a switch.
};

/// Nothing, for those that have a place of their own, such as a unit or a card.
std::optional<ChoiceWords> wordsFor(const View& view, const Answer& answer);
/// Whether these rules ever have such choices.
bool hasChoices(const RuleSet& rules);
/// "4+", "6", "2 × any".
QString diceNeeded(const Roll& needs);
/// The unit, command or side that Space would act with.
QString nextToAct(const View& view);

} // namespace galloper
