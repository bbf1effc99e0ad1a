#pragma once

#include "core/battle/game/game.h"
#include "ui/words/play/happenings.h"

namespace galloper {

QString postureName(Posture posture);
/// "6 counts as 4, +1 for attack: 5 sticks".
QString stickRollWorking(const StickRoll& roll, Posture posture);
/// What the countdown asks next, or how it came out.
Headline countdownHeadline(const View& view);
/// The finished countdown, a line for each thing that happened. Empty until it is finished.
QStringList countdownAccount(const View& view);
/// Why the finished countdown came out as it did, a step at a time.
QStringList onsetSteps(const View& view);
QString pipsText(const std::vector<int>& pips);

QString blunderName(Blunder blunder);
/// What the victim must do.
QString blunderEffect(Blunder blunder);
QString rankName(Rank rank);
QString secretText(const BlunderRules& rules, Rank rank);
QString keptCardTitle(const Forces& forces, const KeptCard& kept);
QString keptCardText(const KeptCard& kept);
/// "until turn 4", "2 left".
QString keptCardTerms(const KeptCard& kept);
/// "1 draw in 3 brings something".
QString chanceFrequency(const ChanceDeck& deck);

/// A remark about the chance deck, a blunder or something in force. Empty for any other.
QString frictionRemark(const Forces& forces, const Remark& remark);
/// "Rain, for everyone."
QString struckTitle(const Forces& forces, const RuleSet& rules, const ChanceStruck& struck);
/// The blunder that is being tried, or has just been forced.
const SprungBlunder* freshBlunder(const View& view);
/// The headline while a chance card or a blunder is the news.
std::optional<Headline> frictionHeadline(const View& view);
/// The chance card that was drawn since the last card of the pile, if one was.
const Remark* freshChanceCard(const TurnLog& turn);
QStringList frictionStatement(const RuleSet& rules);

} // namespace galloper
