#pragma once

#include "core/battle/game/view.h"
#include "core/campaign/campaign.h"

class QWidget;

namespace galloper {

// The Help menu's sheets.
void showRules(QWidget* window, const View& view);
void showRules(QWidget* window, const campaign::Campaign& war);
void showKeys(QWidget* window);
void showAbout(QWidget* window);

} // namespace galloper
