#pragma once

#include "core/campaign/campaign.h"
#include "ui/art/drawing.h"

namespace galloper {

/// The shapes of a map, and its land and sea as they are drawn. A `view` takes the map's points to the
/// page's.
class LandArt {
public:
    explicit LandArt(const campaign::Atlas& atlas);

    QRectF bounds() const { return bounds_; }
    const QPolygonF& shape(campaign::AreaId area) const { return shapes_[static_cast<int>(area)]; }
    QPointF centre(campaign::AreaId area) const { return centres_[static_cast<int>(area)]; }
    std::optional<campaign::AreaId> areaAt(QPointF point) const;
    /// The view that shows all of the map in a box.
    QTransform fitting(const QRectF& box) const;
    /// How large to draw names and counters: 1 where an area is just large enough for an army.
    qreal markScale(const QTransform& view) const;

    void draw(QPainter& painter, const QTransform& view, const campaign::Campaign& war) const;

    void drawName(QPainter& painter, const QTransform& view, const campaign::Campaign& war,
                  campaign::AreaId id) const;

private:
    enum class Border { County, Province, Sea, Country, Coast };

    void findBorders(const campaign::Atlas& atlas);
    void drawBorders(QPainter& painter, const QTransform& view) const;
    void drawCountries(QPainter& painter, const QTransform& view, const campaign::Atlas& atlas) const;

    std::vector<QPointF> centres_;
    std::vector<QPolygonF> shapes_;
    std::map<Border, QList<QLineF>> borders_;
    QList<QLineF> roads_; ///< Between neighbours, where one has no outline.
    QRectF bounds_;
    qreal spacing_ = 1; ///< The usual distance between neighbours.
};

/// Moves a box sideways, off the edge of the map.
QRectF keptWithin(QRectF box, const QRectF& bounds);
QColor powerColour(campaign::Power power);

} // namespace galloper
