#include "ui/art/land_art.h"

#include "core/match.h"
#include "ui/words/names.h"

#include <QByteArrayView>
#include <QFontMetricsF>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace galloper {

using namespace campaign;

namespace {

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

QColor groundOf(const Area& area, std::optional<Power> holder) {
    if (area.sea)
        return theme::sea;
    if (holder)
        return holder == Power::Alpha ? theme::alphasLand : theme::sigmasLand;
    // Neighbouring countries differ a little, as on a printed map.
    return theme::land.darker(98 + (3 * static_cast<int>(qChecksum(QByteArrayView(area.country)) % 4)));
}

} // namespace

QRectF keptWithin(QRectF box, const QRectF& bounds) {
    box.moveRight(std::min(box.right(), bounds.right() - 3));
    box.moveLeft(std::max(box.left(), bounds.left() + 3));
    return box;
}

QColor powerColour(Power power) {
    return theme::banner(power == Power::Alpha ? SideId::Red : SideId::Black);
}

LandArt::LandArt(const Atlas& atlas) {
    std::vector<qreal> gaps;
    for (const AreaId area : atlas.areas())
        centres_.push_back(pointAt(atlas[area].at, 0));
    for (const AreaId area : atlas.areas()) {
        for (const AreaId other : atlas.neighbours(area)) {
            gaps.push_back(QLineF(centre(area), centre(other)).length());
            if (area < other && (atlas[area].outline.empty() || atlas[other].outline.empty()))
                roads_ << QLineF(centre(area), centre(other));
        }
    }
    std::ranges::sort(gaps);
    spacing_ = std::max(1.0, gaps.empty() ? 1 : gaps[gaps.size() / 2]);
    for (const AreaId area : atlas.areas()) {
        QPolygonF outline;
        for (std::size_t index = 0; index < atlas[area].outline.size(); index += 2)
            outline << pointAt(atlas[area].outline, index);
        shapes_.push_back(outline.isEmpty() ? ring(centre(area), spacing_ * 0.38) : outline);
        bounds_ |= shapes_.back().boundingRect() | squareAt(centre(area), 1);
    }
    findBorders(atlas);
}

void LandArt::findBorders(const Atlas& atlas) {
    using Corner = std::pair<qreal, qreal>;
    std::map<std::pair<Corner, Corner>, std::vector<AreaId>> edges;
    for (const AreaId area : atlas.areas()) {
        const QPolygonF& outline = shape(area);
        for (int index = 0; index < outline.size(); ++index) {
            const Corner from{outline[index].x(), outline[index].y()};
            const Corner to{outline[(index + 1) % outline.size()].x(),
                            outline[(index + 1) % outline.size()].y()};
            edges[std::minmax(from, to)].push_back(area);
        }
    }
    for (const auto& [ends, areas] : edges) {
        const Area& one = atlas[areas.front()];
        const Area& other = atlas[areas.back()];
        const Border border = one.sea && other.sea                        ? Border::Sea
                              : one.sea != other.sea || areas.size() == 1 ? Border::Coast
                              : one.country != other.country              ? Border::Country
                              : one.province != other.province            ? Border::Province
                                                                          : Border::County;
        borders_[border] << QLineF(ends.first.first, ends.first.second, ends.second.first,
                                   ends.second.second);
    }
}

std::optional<AreaId> LandArt::areaAt(QPointF point) const {
    for (int index = 0; index < count(shapes_); ++index)
        if (shapes_[index].containsPoint(point, Qt::OddEvenFill))
            return AreaId{index};
    return std::nullopt;
}

QTransform LandArt::fitting(const QRectF& box) const {
    const qreal scale = std::min(box.width() / bounds_.width(), box.height() / bounds_.height());
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(scale, scale)
        .translate(-bounds_.center().x(), -bounds_.center().y());
}

qreal LandArt::markScale(const QTransform& view) const {
    return std::clamp(std::pow(spacing_ * view.m11() / 68, 0.7), 0.6, 1.7);
}

void LandArt::draw(QPainter& painter, const QTransform& view, const Campaign& war) const {
    const Atlas& atlas = war.atlas();
    painter.fillRect(view.mapRect(bounds_), roads_.isEmpty() ? theme::sea : theme::card);
    painter.setPen(QPen(theme::border, 2));
    for (const QLineF& road : roads_)
        painter.drawLine(view.map(road));
    // The sea first, and then shallows, which the land half covers.
    for (const bool sea : {true, false}) {
        for (const AreaId area : atlas.areas()) {
            if (atlas[area].sea == sea) {
                painter.setPen(QPen(groundOf(atlas[area], war.holder(area)), 0.6));
                painter.setBrush(painter.pen().color());
                painter.drawPolygon(view.map(shape(area)));
            }
        }
        painter.save();
        painter.setClipRect(view.mapRect(bounds_), Qt::IntersectClip);
        painter.setPen(QPen(theme::sea.lighter(109), 12 * markScale(view), Qt::SolidLine, Qt::RoundCap));
        for (const QLineF& line :
             sea&& borders_.contains(Border::Coast) ? borders_.at(Border::Coast) : QList<QLineF>())
            painter.drawLine(view.map(line));
        painter.restore();
    }
    drawBorders(painter, view);
    drawCountries(painter, view, atlas);
    for (const AreaId area : atlas.areas())
        drawName(painter, view, war, area);
}

void LandArt::drawBorders(QPainter& painter, const QTransform& view) const {
    const std::map<Border, std::pair<QColor, qreal>> pens{
        {Border::County, {theme::border.lighter(165), 0.6}},
        {Border::Province, {theme::border.lighter(135), 1.0}},
        {Border::Sea, {theme::seaInk.lighter(150), 1.0}},
        {Border::Country, {theme::border, 2.0}},
        {Border::Coast, {theme::seaInk, 1.3}}};
    for (const auto& [border, lines] : borders_) {
        painter.setPen(QPen(pens.at(border).first, pens.at(border).second * markScale(view), Qt::SolidLine,
                            Qt::RoundCap));
        for (const QLineF& line : lines)
            painter.drawLine(view.map(line));
    }
}

void LandArt::drawCountries(QPainter& painter, const QTransform& view, const Atlas& atlas) const {
    std::map<std::string, QPolygonF> countries;
    for (const AreaId area : atlas.areas())
        for (const AreaId other : atlas.neighbours(area))
            if (area < other && !atlas[area].country.empty() && atlas[other].country == atlas[area].country)
                countries[atlas[area].country] << (centre(area) + centre(other)) / 2;
    QFont font = theme::serif(qRound(20 * markScale(view)));
    font.setLetterSpacing(QFont::PercentageSpacing, 125);
    QColor ink = theme::border;
    ink.setAlpha(110);
    const qreal scale = markScale(view);
    for (const auto& [name, places] : countries) {
        const QString text = qs(name).toUpper();
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(text) + 2, 20 * scale);
        // The name goes where it covers least of the others, and lies over its own land.
        const auto clash = [&](QPointF place) {
            const QRectF box = centredAt(view.map(place), size);
            qreal total = 0;
            for (const QPointF other : centres_) {
                const QRectF shared =
                    box & centredAt(view.map(other) + QPointF(0, 15 * scale), QSizeF(50, 14) * scale);
                total += shared.width() * shared.height();
            }
            for (const QPointF end :
                 {QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y())}) {
                const std::optional<AreaId> under = areaAt(view.inverted().map(end));
                total += under && atlas[*under].country == name ? 0 : size.width() * size.height();
            }
            return total;
        };
        drawLine(painter, centredAt(view.map(std::ranges::min(places, {}, clash)), size), text,
                 {font, ink, Qt::AlignHCenter});
    }
}

void LandArt::drawName(QPainter& painter, const QTransform& view, const Campaign& war, AreaId id) const {
    const Area& area = war.atlas()[id];
    const qreal scale = markScale(view);
    const bool town = area.resource || area.capital;
    QFont font = theme::sans(qRound(11 * scale), town ? QFont::Bold : QFont::Medium);
    font.setItalic(area.sea);
    const qreal icon = town ? 13 * scale : 0;
    const qreal wide = std::min(130 * scale, QFontMetricsF(font).horizontalAdvance(qs(area.name)) + 2);
    QRectF label = centredAt(view.map(centre(id)) + QPointF(0, 15 * scale),
                             {wide + icon + (town ? 9 * scale : 0), 16 * scale});
    label = keptWithin(label, view.mapRect(bounds_));
    if (!town) {
        drawLine(painter, label, qs(area.name),
                 {font, area.sea ? theme::seaInk : theme::softInk, Qt::AlignHCenter});
        return;
    }
    const std::optional<Power> holder = war.holder(id);
    fillRounded(painter, label, 8 * scale, holder ? powerColour(*holder) : theme::warning);
    outlineRounded(painter, label, 8 * scale, QPen(holder ? theme::warning : theme::border, scale));
    drawArt(painter, area.capital ? "crown" : "star",
            squareAt({label.left() + (9 * scale), label.center().y()}, 11 * scale),
            holder ? theme::warning : theme::blackInk);
    drawLine(painter, label.adjusted(icon + (3 * scale), 0, 0, 0), qs(area.name),
             {font, holder ? QColor(Qt::white) : theme::blackInk});
}

} // namespace galloper
