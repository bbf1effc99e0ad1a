#include "ui/art/land_art.h"

#include "core/match.h"
#include "ui/art/album.h"
#include "ui/words/names.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace galloper {

using namespace campaign;

namespace {

constexpr qreal dotsReach = 0.3;

QPointF pointAt(const std::vector<int>& numbers, std::size_t index) {
    return QPoint(numbers[index], numbers[index + 1]);
}

QPolygonF ring(QPointF centre, qreal radius) {
    constexpr int corners = 28;
    QPolygonF shape;
    for (int corner = 0; corner < corners; ++corner)
        shape << centre + (radius * QPointF(std::sin(2 * std::numbers::pi * corner / corners),
                                            std::cos(2 * std::numbers::pi * corner / corners)));
    return shape;
}

} // namespace

QRectF keptWithin(QRectF box, const QRectF& bounds) {
    box.moveRight(std::min(box.right(), bounds.right() - 3));
    box.moveLeft(std::max(box.left(), bounds.left() + 3));
    box.moveBottom(std::min(box.bottom(), bounds.bottom() - 3));
    box.moveTop(std::max(box.top(), bounds.top() + 3));
    return box;
}

QColor powerColour(Power power, const Nation& nation) {
    return lookOf(SideId::Red, {colourOf(power, nation)}).ink;
}

QColor powerColour(const CampaignView& war, Power power) {
    return powerColour(power, war[power]);
}

Shadings shadingsOf(const CampaignView& view, const std::vector<bool>& inSight) {
    ByPower<QColor> colours;
    for (const Power power : view.powers())
        colours[power] = powerColour(view, power);
    Shadings shadings;
    for (const std::optional<Power> holder : view.holders)
        shadings.push_back(
            {holder ? std::optional(colours[*holder]) : std::nullopt, !inSight[shadings.size()]});
    return shadings;
}

LandArt::LandArt(Map map) : map_(std::move(map)) {
    rememberPictures(std::exchange(map_.pictures, {}));
    picture_ = pixmapOf(map_.picture);
    for (const Area& area : map_.areas) {
        areas_.push_back(AreaId{count(areas_)});
        centres_.push_back(pointAt(area.at, 0));
    }
    const std::set<Pair> joined = neighbours();
    findShapes(joined);
    const std::set<Pair> bordering = findBorders(joined);
    for (const Pair& ends : joined)
        if (!bordering.contains(ends))
            roads_.push_back({wayBetween(ends), map_[ends.first].sea || map_[ends.second].sea});
}

std::set<LandArt::Pair> LandArt::neighbours() const {
    std::map<std::string, AreaId> index;
    for (const AreaId area : areas_)
        index[map_[area].name] = area;
    std::set<Pair> joined;
    for (const AreaId area : areas_)
        for (const std::string& name : map_[area].neighbours)
            joined.insert(std::minmax(area, index.at(name)));
    return joined;
}

void LandArt::findShapes(const std::set<Pair>& joined) {
    std::vector<qreal> gaps;
    gaps.reserve(joined.size());
    for (const auto& [one, other] : joined)
        gaps.push_back(QLineF(centre(one), centre(other)).length());
    std::ranges::sort(gaps);
    spacing_ = std::max(1.0, gaps.empty() ? 1 : gaps[gaps.size() / 2]);
    if (!map_.sheet.empty()) {
        bounds_ = QRectF({}, pointAt(map_.sheet, 0));
        // Steady, while the first towns are being put on it.
        const qreal usual = std::max(bounds_.width(), bounds_.height()) / 9;
        spacing_ = gaps.empty() ? usual : std::min(spacing_, usual);
    }
    for (const AreaId area : areas_) {
        QPolygonF outline;
        for (std::size_t index = 0; index < map_[area].outline.size(); index += 2)
            outline << pointAt(map_[area].outline, index);
        const bool dot = outline.isEmpty();
        shapes_.push_back(dot ? ring(centre(area), spacing_ * dotsReach) : outline);
        const bool margin = dot && map_.sheet.empty() && std::ranges::all_of(map_.areas, [](const Area& one) {
                                return one.outline.empty();
                            });
        bounds_ |= outline.boundingRect() | squareAt(centre(area), margin ? spacing_ : 1);
    }
}

std::set<LandArt::Pair> LandArt::findBorders(const std::set<Pair>& joined) {
    using Corner = std::pair<qreal, qreal>;
    std::map<std::pair<Corner, Corner>, std::vector<AreaId>> edges;
    for (const AreaId area : areas_) {
        const QPolygonF& outline = shape(area);
        for (int index = 0; index < outline.size() && !map_[area].outline.empty(); ++index) {
            const Corner from{outline[index].x(), outline[index].y()};
            const Corner to{outline[(index + 1) % outline.size()].x(),
                            outline[(index + 1) % outline.size()].y()};
            edges[std::minmax(from, to)].push_back(area);
        }
    }
    const auto borderOf = [&](Pair sides) {
        const Area& one = map_[sides.first];
        const Area& other = map_[sides.second];
        if (one.sea || other.sea || sides.first == sides.second)
            return one.sea && other.sea ? Border::Sea : Border::Coast;
        if (!joined.contains(sides))
            return Border::Closed;
        return one.country != other.country     ? Border::Country
               : one.province != other.province ? Border::Province
                                                : Border::County;
    };
    std::set<Pair> bordering;
    for (const auto& [ends, areas] : edges) {
        const Pair sides{areas.front(), areas.back()};
        bordering.insert(sides);
        if (ends.first != ends.second)
            borders_[borderOf(sides)]
                << QLineF(ends.first.first, ends.first.second, ends.second.first, ends.second.second);
    }
    return bordering;
}

/// It bends round a town that it would seem to pass through.
QPainterPath LandArt::wayBetween(Pair ends) const {
    const QLineF line(centre(ends.first), centre(ends.second));
    const QPointF along = (line.p2() - line.p1()) / std::max(1.0, line.length());
    const QPointF across(-along.y(), along.x());
    const qreal berth = spacing_ * dotsReach;
    QPointF bend = line.center();
    for (const QPointF other : centres_) {
        const qreal onward = QPointF::dotProduct(other - line.p1(), along);
        const qreal aside = QPointF::dotProduct(other - line.p1(), across);
        if (onward > berth && onward < line.length() - berth && std::abs(aside) < berth)
            bend = line.center() + (across * (aside > 0 ? -3 : 3) * berth);
    }
    QPainterPath way(line.p1());
    way.quadTo(bend, line.p2());
    return way;
}

// A dot may lie within an outline, or its reach within another's.
std::optional<AreaId> LandArt::areaAt(QPointF point) const {
    std::optional<AreaId> found;
    const auto remoteness = [&](AreaId area) {
        return std::pair(!map_[area].outline.empty(), QLineF(point, centre(area)).length());
    };
    for (const AreaId area : areas_)
        if (shape(area).containsPoint(point, Qt::OddEvenFill) &&
            (!found || remoteness(area) < remoteness(*found)))
            found = area;
    return found;
}

QTransform LandArt::fitting(const QRectF& box) const {
    const qreal scale = std::min(box.width() / bounds_.width(), box.height() / bounds_.height());
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(scale, scale)
        .translate(-bounds_.center().x(), -bounds_.center().y());
}

qreal LandArt::markScale(const QTransform& view) const {
    return std::clamp(std::pow(spacing_ * view.m11() / 68, 0.7), 0.6, borders_.empty() ? 1.2 : 1.7);
}

QFont LandArt::nameFont(const QTransform& view, AreaId id) const {
    const Area& area = map_[id];
    QFont font = theme::sans(qRound(11 * markScale(view)),
                             area.resource || area.capital ? QFont::Bold : QFont::Medium);
    font.setItalic(area.sea);
    return font;
}

QRectF LandArt::nameBox(const QTransform& view, AreaId id) const {
    const Area& area = map_[id];
    const qreal scale = markScale(view);
    const qreal text =
        std::min(130 * scale, QFontMetricsF(nameFont(view, id)).horizontalAdvance(qs(area.name)) + 2);
    const qreal extra = area.resource || area.capital ? 22 : area.outline.empty() ? 8 : 0;
    return keptWithin(
        centredAt(view.map(centre(id)) + QPointF(0, 15 * scale), {text + (extra * scale), 16 * scale}),
        view.mapRect(bounds_));
}

} // namespace galloper
