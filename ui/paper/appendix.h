#pragma once

#include "ui/paper/document.h"

namespace galloper {

/// Adds the totals, the countdown, the rules, the record card by card, and the seed once it has ended.
void addAppendix(Document& document, const Account& account);

} // namespace galloper
