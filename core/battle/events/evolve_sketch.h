#pragma once

#include "core/battle/events/events.h"

namespace galloper {

// The part of evolve() and fits() that concerns the battlefield.

void evolveSketch(Battle& battle, const BattlefieldSet& event);
void evolveSketch(Battle& battle, const TroopsMoved& event);
void evolveSketch(Battle& battle, const MarkerMoved& event);
void evolveSketch(Battle& battle, const UnitOrdered& event);
void evolveSketch(Battle& battle, const LossRecorded& event);
void evolveSketch(Battle& battle, const LossPutDown& event);
bool fitsSketch(const Battle& battle, const Event& event);

} // namespace galloper
