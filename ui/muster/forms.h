#pragma once

#include "core/forces/forces.h"

class QWidget;

namespace galloper {

class Session;

/// Asks for a general's name, stars, notes and portrait, and musters him.
void editGeneral(QWidget* parent, Session& session, const General& general);
/// Replaces a general, who joins the player's library if he is not in it.
void reviseGeneral(Session& session, const General& was, General now);
void editUnit(QWidget* parent, Session& session, UnitId id);

} // namespace galloper
