#pragma once

#include "ui/prompts/choice.h"

namespace galloper {

/// The usual standing orders, and then any other, for a unit that has just been activated. Before the first
/// turn they are for each unit in turn.
Choices standingOrdersFor(const Audience& audience);

} // namespace galloper
