#pragma once

#include "core/battle/game/view.h"
#include "ui/words/names.h"
#include "ui/words/play/headline.h"

namespace galloper {

/// "rolled 2, needed 4".
QString rollWorking(const DieRolled& roll);
/// Why a card gave what it did: "5 less 2, card 3 of the run". Empty if it gave what it shows.
QString workingOf(const Play& play);
/// A play in a few words, for a list of them: "Red 5 (worth 3)".
QString playName(const Forces& forces, const Play& play);
QString remarkText(const Forces& forces, const Remark& remark);
/// What has happened since the last card that the players must not miss, and what is due at a turn's end.
QStringList announcementsOf(const View& view);
/// What the die that the battle asks for will decide.
QString rollPurpose(const View& view);

QString handfulResult(const HandfulRolled& rolled);

/// "4 cards, 15 activations".
QString runSize(const Run& run, bool isOfDice = false);
QString warningText(const RuleSet& rules, const Forces& forces, const Warning& warning);
QString goesOnText(const RuleSet& rules, const Warning& warning);

} // namespace galloper
