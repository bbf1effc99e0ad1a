#pragma once

#include "core/files/disk.h"
#include "core/forces/forces.h"

#include <QCoreApplication>

namespace galloper {

struct Lists {
    Q_DECLARE_TR_FUNCTIONS(Lists)
};

inline constexpr qint64 largestList = largestArmy;
inline constexpr qint64 largestUnpacked = qint64{200} << 20;
inline constexpr int deepestNesting = 64;
inline constexpr int mostElements = 2'000'000;
inline constexpr int mostRows = 100'000;
inline constexpr int mostColumns = 256;
inline constexpr int longestLine = 4000;
inline constexpr int mostUnitsInAFile = mostUnits * mostSides;

inline QString linePlace(qint64 line) {
    return Lists::tr("line %1").arg(line);
}

inline FileError tooManyUnitsInAFile(int line) {
    return {line > 0 ? linePlace(line) : QString(),
            Lists::tr("more than the limit of %1 units in a file").arg(mostUnitsInAFile)};
}

inline void checkNesting(qsizetype depth, qint64 line) {
    if (depth > deepestNesting)
        throw FileError(linePlace(line),
                        Lists::tr("nesting deeper than the limit of %1 levels").arg(deepestNesting));
}

} // namespace galloper
