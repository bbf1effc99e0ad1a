#pragma once

#include "core/campaign/fog.h"
#include "ui/art/drawing.h"

#include <QPainterPath>

#include <set>

namespace galloper {

/// How an area is coloured.
struct Shading {
    std::optional<QColor> holder;
    bool inFog = false;
    bool operator==(const Shading&) const = default;
};
/// One for each area.
using Shadings = std::vector<Shading>;
Shadings shadingsOf(const campaign::CampaignView& view, const std::vector<bool>& inSight);

/// The shapes of a map, and its land and sea as they are drawn. A `view` takes the map's points to the
/// page's. An area with no outline is a dot, with roads to its neighbours.
class LandArt {
public:
    /// It may be unfinished, so long as its neighbours exist.
    explicit LandArt(campaign::Map map);

    const campaign::Map& map() const { return map_; }
    const std::vector<campaign::AreaId>& areas() const { return areas_; }
    QRectF bounds() const { return bounds_; }
    const QPolygonF& shape(campaign::AreaId area) const { return shapes_[static_cast<int>(area)]; }
    QPointF centre(campaign::AreaId area) const { return centres_[static_cast<int>(area)]; }
    std::optional<campaign::AreaId> areaAt(QPointF point) const;
    /// The view that shows all of the map in a box.
    QTransform fitting(const QRectF& box) const;
    /// How large to draw names and counters: 1 where an area is just large enough for an army.
    qreal markScale(const QTransform& view) const;
    /// On the page.
    QRectF nameBox(const QTransform& view, campaign::AreaId id) const;

    void draw(QPainter& painter, const QTransform& view, const Shadings& shadings) const;
    void drawName(QPainter& painter, const QTransform& view, campaign::AreaId id,
                  const Shading& shading) const;

private:
    enum class Border { County, Province, Sea, Country, Coast, Closed };
    struct Road {
        QPainterPath way;
        bool bySea = false;
    };
    using Pair = std::pair<campaign::AreaId, campaign::AreaId>;

    std::set<Pair> neighbours() const;
    void findShapes(const std::set<Pair>& joined);
    /// Returns the pairs that share one.
    std::set<Pair> findBorders(const std::set<Pair>& joined);
    QPainterPath wayBetween(Pair ends) const;
    QFont nameFont(const QTransform& view, campaign::AreaId id) const;

    void drawGround(QPainter& painter, const QTransform& view, const Shadings& shadings) const;
    void drawBorders(QPainter& painter, const QTransform& view) const;
    void drawRoads(QPainter& painter, const QTransform& view, const Shadings& shadings) const;
    void drawCountries(QPainter& painter, const QTransform& view) const;

    campaign::Map map_;
    QPixmap picture_;
    std::vector<campaign::AreaId> areas_;
    std::vector<QPointF> centres_;
    std::vector<QPolygonF> shapes_;
    std::map<Border, QList<QLineF>> borders_;
    std::vector<Road> roads_; ///< Between neighbours that share no border.
    QRectF bounds_;
    qreal spacing_ = 1; ///< The usual distance between neighbours.
};

/// Moves a box off the edge of the map.
QRectF keptWithin(QRectF box, const QRectF& bounds);
QColor powerColour(campaign::Power power, const campaign::Nation& nation = {});
QColor powerColour(const campaign::CampaignView& war, campaign::Power power);

} // namespace galloper
