#pragma once

#include "core/battle/game/view.h"

#include <QStringList>

namespace galloper {

/// A sentence of the report, under a key by which the player can rewrite it.
struct Sentence {
    QString text;
    QString key;
};

/// What happened in a turn besides its cards, each sentence with its remark's place in the turn.
std::vector<std::pair<int, QString>> remarksOf(const Forces& forces, const TurnLog& turn);
/// "Red won. The bridge held." Empty until the battle is ended.
QString resultText(const View& view);
QString sectionName(Section section);

/// A header, then a row for each card, remark and note.
QList<QStringList> stepLog(const Account& account);
/// Which cards of ordinary packs make up these piles, and which must be printed.
QStringList packingList(const RuleSet& rules, const Forces& forces);

} // namespace galloper
