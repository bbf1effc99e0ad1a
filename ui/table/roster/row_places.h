#pragma once

#include "core/battle/game/view.h"

#include <QRectF>

namespace galloper {

/// Where the parts of a unit's row lie. Painting and clicking both go by it.
struct RowPlaces {
    RowPlaces(const QRectF& row, const View& view, const Unit& unit, bool hasSwords);

    QRectF body;
    QRectF symbol; ///< It opens the unit's slip.
    QRectF name;   ///< With its tick and tags.
    QRectF swords; ///< While a loss could be put down to it.
    std::vector<QRectF> sections;
    std::vector<QRectF> dots;
    QRectF figure; ///< A strength that is secret or too great for dots, and the key that takes one off it.
    QRectF minus;
    std::vector<QRectF> badges;
};

} // namespace galloper
