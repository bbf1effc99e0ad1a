#pragma once

#include "core/battlefield/battlefield.h"

#include <QRectF>
#include <QTransform>

namespace galloper {

/// Where a battlefield lies on a screen or a page, as it is seen from one edge. That edge is at the bottom.
class FieldFrame {
public:
    FieldFrame() = default;
    FieldFrame(const Battlefield& field, const QRectF& box, Edge from = Edge::Near);

    const QRectF& box() const { return box_; }
    Edge from() const { return from_; }
    QSizeF zoneSize() const { return {box_.width() / grid_.columns, box_.height() / grid_.rows}; }

    QPointF pixelOf(TablePoint point) const;
    QRectF boxOf(const Patch& patch) const;
    QRectF boxOf(Zone zone) const;

    /// The nearest one on the table.
    TablePoint pointAt(QPointF pixel) const;
    /// Nothing, off the table.
    std::optional<Zone> zoneAt(QPointF pixel) const;

    bool operator==(const FieldFrame&) const = default;

private:
    Battlefield grid_; ///< Only its columns and rows.
    QRectF box_;
    Edge from_ = Edge::Near;
    QTransform fromPerCent_;
};

/// The largest box of the table's shape, in the middle of a room. That is the shape of a photo beneath it, or
/// else the one that makes its zones square.
QRectF fitTable(const Battlefield& field, const QRectF& room);

} // namespace galloper
