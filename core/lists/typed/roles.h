#pragma once

#include "core/lists/typed/layout.h"
#include "core/lists/typed/lines.h"

#include <span>

namespace galloper::typed {

// Whether a line is a heading, a unit or a unit's gear, which depends on the lines around it.

/// What is true of a list as a whole.
struct Survey {
    bool isPriced = false;
    bool isCounted = false;
    bool ofElements = false; ///< It uses DBA's codes, such as 3Kn.
    bool hasCommands = false;
    bool endsInNumbers = false; ///< Most lines end in a strength or a price.
    bool hasPriceLines = false; ///< Each unit ends with a line that is only its price.
    int shortCounts = 0;        ///< Lines that are plainly units, beside which a sentence is only talk.
    int paragraphs = 0;
    int points = 0;
};
bool endsInNumber(const QString& text);
bool endsInBracketedNumber(const QString& text);
bool isOnlyPrice(const QString& text);
Survey surveyOf(std::span<const Line> lines);

struct Surroundings {
    const Survey& survey;
    const Line& line;
    std::span<const Line> later;
    bool isFirst = false;
    bool afterUnit = false;

    bool hasNested() const { return !later.empty() && later.front().depth > line.depth; }
};

bool isHeading(const Surroundings& here, Layout& layout);
/// Apart from being nested under a unit.
bool isGear(const Surroundings& here, Layout& layout);

} // namespace galloper::typed
