#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

/// A small field for the name of whoever plays a side or a command.
InlineText* newPlayerField(const std::function<void(const std::string&)>& named);

} // namespace galloper
