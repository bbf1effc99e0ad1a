#include "core/match.h"
#include "ui/art/land_art.h"
#include "ui/words/names.h"

#include <QByteArrayView>
#include <QFontMetricsF>

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

QColor groundOf(const Area& area, const Shading& shading) {
    if (area.sea)
        return theme::sea;
    if (const std::optional<QColor> holder = shading.holder) {
        const auto wash = [](int ink, int paper) { return ((ink * 28) + (paper * 72)) / 100; };
        return {wash(holder->red(), theme::card.red()), wash(holder->green(), theme::card.green()),
                wash(holder->blue(), theme::card.blue())};
    }
    // Neighbouring countries differ a little, as on a printed map.
    return theme::land.darker(98 + (3 * static_cast<int>(qChecksum(QByteArrayView(area.country)) % 4)));
}

} // namespace

void LandArt::draw(QPainter& painter, const QTransform& view, const Shadings& shadings) const {
    drawGround(painter, view, shadings);
    drawBorders(painter, view);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(60, 64, 72, 95));
    for (const AreaId area : areas_)
        if (shadings[static_cast<int>(area)].inFog)
            painter.drawPolygon(view.map(shape(area)));
    drawRoads(painter, view, shadings);
    drawCountries(painter, view);
    for (const AreaId area : areas_)
        drawName(painter, view, area, shadings[static_cast<int>(area)]);
}

void LandArt::drawGround(QPainter& painter, const QTransform& view, const Shadings& shadings) const {
    const bool coasts = !borders_.empty() && hasSea(map_);
    painter.fillRect(view.mapRect(bounds_), coasts ? theme::sea : theme::land);
    painter.save();
    painter.setClipRect(view.mapRect(bounds_), Qt::IntersectClip);
    if (!picture_.isNull()) {
        painter.drawPixmap(view.mapRect(QRectF(0, 0, map_.sheet[0], map_.sheet[1])), picture_,
                           picture_.rect());
        painter.setOpacity(0.4);
    }
    // The sea first, and then shallows, which the land half covers.
    for (const bool sea : {true, false}) {
        for (const AreaId area : areas_) {
            if (map_[area].sea == sea && !map_[area].outline.empty()) {
                painter.setPen(QPen(groundOf(map_[area], shadings[static_cast<int>(area)]), 0.6));
                painter.setBrush(painter.pen().color());
                painter.drawPolygon(view.map(shape(area)));
            }
        }
        painter.setPen(QPen(theme::sea.lighter(109), 12 * markScale(view), Qt::SolidLine, Qt::RoundCap));
        if (sea && coasts && borders_.contains(Border::Coast))
            for (const QLineF& line : borders_.at(Border::Coast))
                painter.drawLine(view.map(line));
    }
    painter.restore();
}

void LandArt::drawRoads(QPainter& painter, const QTransform& view, const Shadings& shadings) const {
    const qreal scale = markScale(view);
    for (const Road& road : roads_)
        painter.strokePath(view.map(road.way), QPen(QColor(255, 255, 255, 170), 5 * scale));
    for (const Road& road : roads_)
        painter.strokePath(view.map(road.way), QPen(road.bySea ? theme::seaInk : theme::border, 2.2 * scale,
                                                    road.bySea ? Qt::DashLine : Qt::SolidLine));
    for (const AreaId area : areas_) {
        if (!map_[area].outline.empty())
            continue;
        painter.setPen(QPen(map_[area].sea ? theme::seaInk : theme::blackInk, 1.4 * scale));
        painter.setBrush(map_[area].sea ? theme::sea
                                        : shadings[static_cast<int>(area)].holder.value_or(theme::card));
        painter.drawEllipse(squareAt(view.map(centre(area)), 13 * scale));
    }
}

void LandArt::drawBorders(QPainter& painter, const QTransform& view) const {
    const std::map<Border, std::pair<QColor, qreal>> pens{
        {Border::County, {theme::border.lighter(165), 0.6}},
        {Border::Province, {theme::border.lighter(135), 1.0}},
        {Border::Sea, {theme::seaInk.lighter(150), 1.0}},
        {Border::Country, {theme::border, 2.0}},
        {Border::Coast, {hasSea(map_) ? theme::seaInk : theme::border, 1.3}},
        {Border::Closed, {theme::blackInk, 4.0}}};
    for (const auto& [border, lines] : borders_) {
        painter.setPen(QPen(pens.at(border).first, pens.at(border).second * markScale(view), Qt::SolidLine,
                            Qt::RoundCap));
        for (const QLineF& line : lines)
            painter.drawLine(view.map(line));
    }
}

void LandArt::drawCountries(QPainter& painter, const QTransform& view) const {
    std::map<std::string, QPolygonF> countries;
    for (const auto& [one, other] : neighbours())
        if (!map_[one].country.empty() && map_[other].country == map_[one].country)
            countries[map_[one].country] << (centre(one) + centre(other)) / 2;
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
                total += under && map_[*under].country == name ? 0 : size.width() * size.height();
            }
            return total;
        };
        drawLine(painter, centredAt(view.map(std::ranges::min(places, {}, clash)), size), text,
                 {font, ink, Qt::AlignHCenter});
    }
}

void LandArt::drawName(QPainter& painter, const QTransform& view, AreaId id, const Shading& shading) const {
    const Area& area = map_[id];
    const qreal scale = markScale(view);
    const QFont font = nameFont(view, id);
    const QRectF label = nameBox(view, id);
    if (!area.resource && !area.capital) {
        if (area.outline.empty() || !picture_.isNull())
            fillRounded(painter, label, 4 * scale, QColor(255, 253, 245, 225));
        drawLine(painter, label, qs(area.name),
                 {font,
                  area.sea        ? theme::seaInk
                  : shading.inFog ? theme::blackInk
                                  : theme::softInk,
                  Qt::AlignHCenter});
        return;
    }
    fillRounded(painter, label, 8 * scale,
                shading.holder.value_or(shading.inFog ? theme::cardEdge : theme::warning));
    outlineRounded(painter, label, 8 * scale, QPen(shading.holder ? theme::warning : theme::border, scale));
    drawArt(painter, area.capital ? "crown" : "star",
            squareAt({label.left() + (9 * scale), label.center().y()}, 11 * scale),
            shading.holder ? theme::warning : theme::blackInk);
    drawLine(painter, label.adjusted(16 * scale, 0, 0, 0), qs(area.name),
             {font, shading.holder ? QColor(Qt::white) : theme::blackInk});
}

} // namespace galloper
