#pragma once

#include "core/battle/state/tabletop.h"

class QWidget;

namespace galloper {

class Viewer;

// What the table asks about one unit or general.
void askForOrder(QWidget* parent, Viewer& viewer, UnitId id);
void askForLoss(QWidget* parent, Viewer& viewer, UnitId id);
void askForState(QWidget* parent, Viewer& viewer, UnitId id);
/// Asks what has befallen him, and who takes over.
void askAboutGeneral(QWidget* parent, Viewer& viewer, GeneralId id);
/// The same for whoever holds a post. If nobody does, asks for a general to give it to.
void askAboutPost(QWidget* parent, Viewer& viewer, const Post& post);

} // namespace galloper
