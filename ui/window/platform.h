#pragma once

// The only code that differs between systems.
namespace galloper {

/// Whether a window could be opened. Qt would abort on finding that it cannot.
bool hasDisplay();
bool errorsGoToTerminal();

} // namespace galloper
