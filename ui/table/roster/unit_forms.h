#pragma once

#include "core/battle/state/tabletop.h"

class QWidget;

namespace galloper {

class Session;

// What the table asks about one unit or general.
void askForOrder(QWidget* parent, Session& session, UnitId id);
void askForLoss(QWidget* parent, Session& session, UnitId id);
void askForState(QWidget* parent, Session& session, UnitId id);
/// Asks what has befallen him, and who takes over.
void askAboutGeneral(QWidget* parent, Session& session, GeneralId id);
/// The same for whoever holds a post. If nobody does, asks for a general to give it to.
void askAboutPost(QWidget* parent, Session& session, const Post& post);

/// The battle's own states, and some usual ones where its rules name none.
std::vector<UnitState> statesOnOffer(const Tabletop& table);

} // namespace galloper
