#pragma once

#include <QRectF>

#include <vector>

namespace galloper {

/// The space for what stands in one zone.
struct ZoneRoom {
    QRectF box;
    QSizeF wanted;
};

/// A room that is too small in that direction takes a little from its neighbours, as far as they can spare
/// it.
void spreadOut(std::vector<ZoneRoom>& rooms, const QRectF& table, Qt::Orientation direction);

} // namespace galloper
