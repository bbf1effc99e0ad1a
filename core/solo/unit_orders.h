#pragma once

#include "core/battle/game/view.h"
#include "core/chance/weights.h"

namespace galloper::solo {

// The view is that of the opponent's own seat, and each unit is in one of its wings.

/// Its wing's stance, unless exhaustion or a blunder says otherwise.
Case caseOf(const View& view, UnitId unit);
/// Its row's lines, shifted by its general's temperament. Whatever the table says, guns do not charge, and
/// neither a shaken unit nor an exhausted side goes forward.
std::vector<OrderLine> linesFor(const View& view, UnitId unit);
/// The main effort and those in contact come first, but waiting tells more than either in the end.
int urgencyOf(const View& view, UnitId unit);
/// Whether it has something to do that is worth a token or a flag.
bool isPressing(const View& view, UnitId unit);

/// Those that a card or a go could activate, the most urgent first.
std::vector<UnitId> unitsFor(const View& view, const Play& play);
/// The side's play that is showing, if there is one.
const Play* playShowing(const View& view);
/// Which of some actions, by its place, carries out an order of that kind.
std::optional<int> actionFor(const View& view, UnitId unit, Way way, const std::vector<std::string>& names);

/// Neighbours in the same case share a roll, so that a wing acts together. Any line in `barred` is left out.
/// When all are, the unit stands fast, and if that is barred too, all are open again.
std::vector<UnitOrdered> ordersFor(const View& view, const std::vector<UnitId>& units, const Dice& dice,
                                   const std::vector<std::string>& barred = {});

} // namespace galloper::solo
