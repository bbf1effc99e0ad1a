#pragma once

#include "ui/words/summary.h"

namespace galloper {

/// The summary in the part of HTML that QTextDocument lays out, black on white.
QString summaryHtml(const Summary& summary);

} // namespace galloper
