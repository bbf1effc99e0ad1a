#include "ui/art/field_frame.h"

#include "ui/art/album.h"
#include "ui/art/drawing.h"

namespace galloper {

FieldFrame::FieldFrame(const Battlefield& field, const QRectF& box, Edge from) : box_(box), from_(from) {
    grid_.columns = field.columns;
    grid_.rows = field.rows;
    const qreal turn = from == Edge::Near ? 1 : -1;
    fromPerCent_.translate(box.center().x(), box.center().y())
        .scale(turn * box.width() / 100, turn * box.height() / 100)
        .translate(-50, -50);
}

QPointF FieldFrame::pixelOf(TablePoint point) const {
    return fromPerCent_.map(QPointF(point.across, point.down));
}

QRectF FieldFrame::boxOf(const Patch& patch) const {
    return centredAt(pixelOf(patch.centre),
                     {box_.width() * patch.width / 100, box_.height() * patch.depth / 100});
}

QRectF FieldFrame::boxOf(Zone zone) const {
    const Zone seen = seenFrom(grid_, from_, zone);
    const QSizeF size = zoneSize();
    return {box_.bottomLeft() + QPointF(seen.column * size.width(), -(seen.row + 1) * size.height()), size};
}

TablePoint FieldFrame::pointAt(QPointF pixel) const {
    const QPointF point = fromPerCent_.inverted().map(pixel);
    return {qRound(std::clamp(point.x(), 0.0, 100.0)), qRound(std::clamp(point.y(), 0.0, 100.0))};
}

std::optional<Zone> FieldFrame::zoneAt(QPointF pixel) const {
    if (!box_.contains(pixel))
        return std::nullopt;
    const auto column = static_cast<int>((pixel.x() - box_.left()) / zoneSize().width());
    const auto row = static_cast<int>((box_.bottom() - pixel.y()) / zoneSize().height());
    return seenFrom(grid_, from_, {std::min(column, grid_.columns - 1), std::min(row, grid_.rows - 1)});
}

QRectF fitTable(const Battlefield& field, const QRectF& room) {
    const QSizeF photo = pictureSize(field.picture);
    const qreal shape = photo.isEmpty() ? 1.0 * field.columns / field.rows : photo.width() / photo.height();
    // A sliver of a picture would leave no room for a counter.
    const QSizeF size(std::clamp(shape, 0.25, 4.0), 1);
    return centredAt(room.center(), size.scaled(room.size().expandedTo({1, 1}), Qt::KeepAspectRatio));
}

} // namespace galloper
