#pragma once

#include "core/activation/problems.h"
#include "core/files/replay.h"
#include "core/lists/army_list.h"
#include "ui/words/names.h"

namespace galloper {

QString refusalText(const View& view, const Refusal& refusal);
QString endlessTurnText();
QString problemText(const RuleSet& rules, const Problem& problem);
/// The place and cause of a card that could not be replayed.
FileError misplayError(const View& view, const Misplay& misplay);
QString remarkOnLine(const LineRemark& remark);
QString noSuchCardText(const QString& written);

} // namespace galloper
