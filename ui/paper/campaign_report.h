#pragma once

#include "core/campaign/history.h"
#include "ui/paper/document.h"

namespace galloper {

/// The war as a story, with its maps, battles and forces. In fog it holds only what the onlookers know.
Document warDiary(const campaign::History& history,
                  const campaign::Onlookers& onlookers = campaign::theUmpire);
/// A page for each power, with the map as it may see it and its own forces.
Document powersMaps(const campaign::History& history);

} // namespace galloper
