#pragma once

#include "core/match.h"
#include "tests/support/board.h"

namespace galloper {

/// Red has Frederick (5 stars), with Seydlitz (4; units 0 and 1) on the left, Moritz (3; 2 to 4) in the
/// centre and Retzow (2; 5 and 6) on the right. Black has Charles (2), Nadasdy, Daun and Lucchesi, and units
/// 7 to 13.
Forces threeWings();
/// A built-in set, with some keys of its file changed. Those of an object are changed one by one, and null
/// removes one.
RuleSet builtInWith(const char* id, const QByteArray& keys);

Board& rollAll(Board& board, const std::vector<int>& dice);
Board& tickAll(Board& board, const std::vector<int>& units);
/// Those that the table lights.
QList<int> litUnits(const Board& board);
/// Those that have acted since they were last fresh.
QList<int> unitsThatActed(const Board& board);

/// Whether the file reopens to the same battle, and undoing each step restores the battle before it.
bool reopensAndUndoes(const Record& record);

} // namespace galloper
