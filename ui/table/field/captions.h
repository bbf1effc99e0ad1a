#pragma once

#include "ui/table/field/order_signs.h"

namespace galloper {

/// A unit's name, lettered on the map beside its block.
struct UnitCaption {
    UnitId unit{};
    QStringList lines;
    QRectF box;
    QLineF leader; ///< From the block to the name.
    int pixels = 0;
    bool standsOut = false; ///< An order names it.
};

/// Each has its whole name where there is room, and else a short one. None covers a piece or another name,
/// and few an arrow or the map's own `lettering`. A unit with no room at all has none; those that an order
/// names are the last to go.
std::vector<UnitCaption> placeCaptions(const FieldLayout& layout, const Forces& forces,
                                       const BattlefieldPrompt& field, const OrderSigns& signs,
                                       const std::vector<QRectF>& lettering);
/// The lines from the names to their blocks, which pass under an objective's tag.
void drawLeaders(QPainter& painter, const std::vector<UnitCaption>& captions, const Forces& forces);
void drawCaptions(QPainter& painter, const std::vector<UnitCaption>& captions, const Forces& forces);

} // namespace galloper
