#include "ui/art/army_art.h"

#include "core/match.h"
#include "ui/words/names.h"

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

// In pixels, at a scale of 1.
constexpr qreal tall = 28;
constexpr qreal generalWidth = 22;
constexpr qreal standWidth = 20;
constexpr qreal gunWidth = 11;

/// A crowd, as in a capital, is drawn as one stand with a count.
bool isCrowd(const Campaign& war, const Troops& troops) {
    return standsIn(war, troops) > std::clamp(war.settings().armyStands, 2, 4);
}

void drawStand(QPainter& painter, const QRectF& cell, const QString& symbol, const QString& figure) {
    drawArt(painter, symbol,
            squareAt({cell.center().x(), cell.top() + (cell.height() * 0.29)}, cell.width() * 0.84),
            Qt::white);
    drawLine(painter, cell.adjusted(-1, cell.height() * 0.48, 1, 0), figure,
             {theme::sans(qRound(cell.height() * 0.43), QFont::Bold), Qt::white, Qt::AlignHCenter, 6});
}

/// A marker for each hit, along the top edge.
void drawWear(QPainter& painter, const QRectF& cell, int wear) {
    const qreal size = cell.height() * 0.23;
    const int shown = std::min(wear, 4);
    painter.setPen(QPen(theme::blackInk, size / 7));
    painter.setBrush(theme::warning);
    for (int hit = 0; hit < shown; ++hit)
        painter.drawEllipse(squareAt(
            {cell.center().x() + ((hit - ((shown - 1) / 2.0)) * size * 0.75), cell.top() - (size * 0.1)},
            size));
}

} // namespace

ArmyMark markOf(const Campaign& war, const Troops& troops, QPointF centre, qreal scale) {
    const qreal wide = 4 + (generalOf(war, troops) ? generalWidth : 0) +
                       (standWidth * (isCrowd(war, troops) ? 1.3 : standsIn(war, troops))) +
                       (countOf(war, troops, Arm::Battery) > 0 ? gunWidth : 0);
    return {war[troops.front()].power, war[troops.front()].place, troops,
            centredAt(centre, QSizeF(std::max(wide, 16.0), tall) * scale)};
}

std::vector<ArmyMark> marksOf(const Campaign& war, const LandArt& land, const QTransform& view) {
    std::map<AreaId, std::vector<Troops>> areas;
    for (const Power power : powers)
        for (const Place place : armiesOf(war, power))
            areas[place.area].push_back(troopsAt(war, power, place));
    const qreal scale = land.markScale(view);
    std::vector<ArmyMark> marks;
    for (const auto& [area, armies] : areas) {
        // The second goes below the name, and any more go above and below those.
        for (int index = 0; index < count(armies); ++index) {
            const int tier = index / 2;
            const qreal drop = index % 2 == 0 ? -8 - (tier * (tall + 3)) : 39 + (tier * (tall + 3));
            marks.push_back(
                markOf(war, armies[index], view.map(land.centre(area)) + QPointF(0, drop * scale), scale));
            marks.back().box = keptWithin(marks.back().box, view.mapRect(land.bounds()));
        }
    }
    return marks;
}

void drawArmy(QPainter& painter, const Campaign& war, const ArmyMark& mark) {
    const QRectF& box = mark.box;
    const qreal scale = box.height() / tall;
    if (war.atlas()[mark.place.area].sea) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::border);
        const QPointF across(9 * scale, 0);
        const QPointF down(0, 6 * scale);
        painter.drawPolygon(QPolygonF{{box.bottomLeft() - across - down, box.bottomRight() + across - down,
                                       box.bottomRight() + down, box.bottomLeft() + down}});
    }
    fillRounded(painter, box.translated(0, 1.5 * scale), 4 * scale, QColor(0, 0, 0, 70));
    fillRounded(painter, box, 4 * scale, powerColour(mark.power));
    QRectF cell(box.left() + (2 * scale), box.top(), 0, box.height());
    const auto next = [&](qreal width) {
        return cell = {cell.right(), cell.top(), width * scale, cell.height()};
    };
    if (const std::optional<TroopId> general = generalOf(war, mark.troops)) {
        const QRectF roundel = squareAt(next(generalWidth).center(), 20 * scale);
        fillRounded(painter, roundel, 10 * scale, theme::card);
        drawLine(painter, roundel, num(war[*general].size),
                 {theme::sans(qRound(11.5 * scale), QFont::Bold), theme::blackInk, Qt::AlignHCenter, 6});
    }
    if (isCrowd(war, mark.troops))
        drawStand(painter, next(standWidth * 1.3), "infantry", "×" + num(standsIn(war, mark.troops)));
    for (const Fighter& fighter : isCrowd(war, mark.troops) ? Fighters() : fightersOf(war, mark.troops)) {
        if (isStand(fighter.arm)) {
            drawStand(painter, next(standWidth), fighter.arm == Arm::Cavalry ? "cavalry" : "infantry",
                      num(fighter.figures));
            drawWear(painter, cell, war[fighter.troop].wear);
        }
    }
    if (countOf(war, mark.troops, Arm::Battery) > 0) {
        // A gun from above: a barrel between two wheels.
        const QPointF axle(box.right() - (7 * scale), box.center().y() + (2 * scale));
        fillRounded(painter, centredAt(axle - QPointF(0, 2 * scale), QSizeF(2.6, 18) * scale), scale,
                    Qt::white);
        painter.drawRect(centredAt(axle, QSizeF(8, 1.5) * scale));
        for (const qreal side : {-3.5, 3.5})
            painter.drawRect(centredAt(axle + QPointF(side * scale, 0), QSizeF(1.4, 8) * scale));
    }
}

void drawEmptyShips(QPainter& painter, const Campaign& war, const LandArt& land, const QTransform& view) {
    const qreal scale = land.markScale(view);
    std::map<AreaId, int> fleets;
    for (const EmptyShip& ship : war.go.ships)
        ++fleets[ship.sea];
    for (const auto& [sea, ships] : fleets) {
        const bool besideArmy = std::ranges::any_of(
            war.troops, [area = sea](const Troop& troop) { return troop.place.area == area; });
        const QRectF box = keptWithin(
            centredAt(view.map(land.centre(sea)) + QPointF(besideArmy ? 62 * scale : 0, -8 * scale),
                      QSizeF(40, 16) * scale),
            view.mapRect(land.bounds()));
        const QPointF rake(7 * scale, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::border);
        painter.drawPolygon(
            QPolygonF{{box.topLeft(), box.topRight(), box.bottomRight() - rake, box.bottomLeft() + rake}});
        const QPointF mast(box.center().x(), box.top());
        painter.setBrush(powerColour(Power::Alpha));
        painter.drawPolygon(QPolygonF{{mast - (QPointF(8, 2) * scale), mast - (QPointF(0, 18) * scale),
                                       mast + (QPointF(8, -2) * scale)}});
        drawLine(painter, box, "×" + num(ships),
                 {theme::sans(qRound(11 * scale), QFont::Bold), Qt::white, Qt::AlignHCenter});
    }
}

void drawMarch(QPainter& painter, const QLineF& way, const QColor& colour, qreal scale) {
    QLineF shaft = way;
    shaft.setLength(std::max(1.0, way.length() - (26 * scale)));
    painter.setPen(QPen(colour, 3 * scale, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(shaft);
    for (const qreal turn : {150, -150})
        painter.drawLine(QLineF::fromPolar(9 * scale, way.angle() + turn).translated(shaft.p2()));
}

void drawCampaign(QPainter& painter, const QRectF& box, const Campaign& war) {
    // Drawn large and reduced, since small type is placed coarsely.
    constexpr qreal finer = 1.7;
    const LandArt land(war.atlas());
    const QTransform view = land.fitting({{}, box.size() * finer});
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(1 / finer, 1 / finer);
    land.draw(painter, view, war);
    drawEmptyShips(painter, war, land, view);
    for (const ArmyMark& mark : marksOf(war, land, view))
        drawArmy(painter, war, mark);
    painter.restore();
}

} // namespace galloper
