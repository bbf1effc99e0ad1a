#pragma once

#include "core/lists/army_list.h"

namespace galloper {

/// A line of a typed list, and the lines that stand under it.
struct Outline {
    int line = 0;
    QString text;
    bool heading = false;
    std::vector<Outline> children;
};

/// Finds a list's shape from its indentation, bullets and headings. Lines that are no part of it go in
/// `skipped`.
std::vector<Outline> outlineOf(const QString& text, std::vector<Skipped>& skipped);

} // namespace galloper
