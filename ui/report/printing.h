#pragma once

#include <vector>

class QPrinter;

namespace galloper {

/// The pages to send, counted from 0: those that the dialog asked for, in its order, and as many times over
/// as the printer cannot do by itself.
std::vector<int> pagesToPrint(QPrinter& printer, int pageCount);

} // namespace galloper
