#include "ui/table/field/zone_rooms.h"

#include <algorithm>

namespace galloper {
namespace {

/// Of its own size, on either side. Any more, and troops would seem to stand in the next zone.
constexpr qreal mostSpread = 0.36;
constexpr qreal gapBetweenRooms = 14;

QRectF mirrored(const QRectF& box) {
    return {box.y(), box.x(), box.height(), box.width()};
}

void mirror(std::vector<ZoneRoom>& rooms) {
    for (ZoneRoom& room : rooms)
        room = {mirrored(room.box), room.wanted.transposed()};
}

bool areAbreast(const ZoneRoom& one, const ZoneRoom& other) {
    return &one != &other && one.box.top() < other.box.bottom() && other.box.top() < one.box.bottom();
}

void widen(ZoneRoom& room, std::vector<ZoneRoom>& rooms, const QRectF& table) {
    QRectF& box = room.box;
    const qreal lacking = room.wanted.width() - box.width();
    if (lacking <= 0)
        return;
    qreal left = std::min(mostSpread * box.width(), box.left() - table.left());
    qreal right = std::min(mostSpread * box.width(), table.right() - box.right());
    for (const ZoneRoom& other : rooms) {
        if (!areAbreast(room, other))
            continue;
        const qreal spare = std::max(0.0, (other.box.width() - other.wanted.width()) / 2) - gapBetweenRooms;
        if (other.box.center().x() < box.center().x())
            left = std::min(left, box.left() - other.box.right() + spare);
        else
            right = std::min(right, other.box.left() - box.right() + spare);
    }
    left = std::max(0.0, left);
    right = std::max(0.0, right);
    box.adjust(-std::min(left, std::max(lacking / 2, lacking - right)), 0,
               std::min(right, std::max(lacking / 2, lacking - left)), 0);
    for (ZoneRoom& other : rooms) {
        if (!areAbreast(room, other) || !other.box.intersects(box))
            continue;
        if (other.box.center().x() < box.center().x())
            other.box.setRight(box.left() - gapBetweenRooms);
        else
            other.box.setLeft(box.right() + gapBetweenRooms);
    }
}

} // namespace

void spreadOut(std::vector<ZoneRoom>& rooms, const QRectF& table, Qt::Orientation direction) {
    const bool isUpright = direction == Qt::Vertical;
    if (isUpright)
        mirror(rooms);
    for (ZoneRoom& room : rooms)
        widen(room, rooms, isUpright ? mirrored(table) : table);
    if (isUpright)
        mirror(rooms);
}

} // namespace galloper
