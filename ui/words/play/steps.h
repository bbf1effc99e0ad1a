#pragma once

#include "core/battle/game/view.h"

#include <QString>

namespace galloper {

/// What a step did, in a few words. `after` is the table as the step left it, and the events are the room's.
QString stepText(const View& after, const Events& events);

} // namespace galloper
