#pragma once

#include "ui/art/terrain/landscape.h"

namespace galloper {

/// A line of text on a map.
struct MapLabel {
    QString text;
    QFont font;
    QColor colour = mapInk::lettering;
    QPointF centre;
    qreal degrees = 0;

    /// All that it covers.
    QRectF box() const;
};

/// The size of lettering on a map of that size, in pixels.
int letteringSize(const FieldFrame& frame);
/// With a rim of paper, so that it can be read over trees and hachures.
void drawMapLabel(QPainter& painter, const MapLabel& label);

/// The terrain's names, each by its piece, on the table and clear of the others and of all that is `taken`.
/// One that has no such place is left out, as is any in `written`.
std::vector<MapLabel> placeNames(const Landscape& land, const Battlefield& field, std::vector<QRectF> taken,
                                 const QStringList& written = {});

} // namespace galloper
