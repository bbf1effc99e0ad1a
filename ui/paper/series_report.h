#pragma once

#include "ui/paper/document.h"

namespace galloper {

/// How the series stands, how the armies wore down, and each battle in brief.
Document seriesReport(const std::vector<Account>& battles);

} // namespace galloper
