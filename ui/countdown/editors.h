#pragma once

#include "core/activation/rule_set.h"

#include <functional>

class QMenu;
class QWidget;

namespace galloper {

class Viewer;

/// Changing a side's sticks and assets, or taking a sample army's.
void fillSticksMenu(QMenu& menu, Viewer& viewer, SideId side);
void editFerocity(QWidget* parent, const CountdownRules& rules,
                  const std::function<void(const CountdownRules&)>& keep);
void editChanceEvents(QWidget* parent, const ChanceDeck& deck,
                      const std::function<void(const ChanceDeck&)>& keep);
/// Asks which real sticks were drawn, or only for the two totals.
void askForRealSticks(QWidget* parent, Viewer& viewer);

} // namespace galloper
