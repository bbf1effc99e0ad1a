#pragma once

#include "core/forces/army.h"
#include "core/lists/vocabulary.h"
#include "core/solo/order_tables.h"

namespace galloper {

/// The period that most of the units' names suggest. Nothing, if none of them tells.
std::optional<Period> periodOf(const std::vector<Unit>& units);
std::optional<Period> periodOf(const std::vector<TroopKind>& kinds);
/// By its name or its notes, in any of the window's languages, or else by its type.
Symbol symbolFor(const Unit& unit, Period period);
/// Gives a symbol to each unit that has none.
void giveSymbols(std::vector<Unit>& units, Period period);

/// Where foot would sooner close than shoot, as in the days of pikes, those that are named as shot fight as
/// archers do. Those that are named as both are foot.
void tellShotFromPikes(std::vector<Unit>& units, const solo::OrderTables& tables);

} // namespace galloper
