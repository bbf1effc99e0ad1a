#pragma once

#include "core/story/story.h"

namespace galloper {

/// Cuts a story, which must have all its other facts, into a few stages.
std::vector<StoryStage> stagesOf(const Story& story, const Forces& forces);

} // namespace galloper
