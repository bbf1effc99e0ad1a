#pragma once

#include "ui/prompts/choice.h"
#include "ui/widgets/controls.h"

namespace galloper {

class Viewer;

/// An ordinary button for a choice. It is a switch if the choice is, and disabled if that cannot be chosen.
QPushButton* buttonFor(Viewer& viewer, const Choice& choice, Role role);
void addToMenu(QMenu& menu, Viewer& viewer, const Choices& choices);
/// Makes the choice, or if it has members, offers those in a menu under its button.
void chooseOrOffer(QWidget& button, Viewer& viewer, const Choice& choice);

bool isKeyOf(const Choice& choice, const QKeyEvent& key);

} // namespace galloper
