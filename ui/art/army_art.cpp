#include "ui/art/army_art.h"

#include "core/match.h"
#include "ui/words/names.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace galloper {

using namespace campaign;

namespace {

// In pixels, at a scale of 1.
constexpr qreal tall = 28;
constexpr qreal generalWidth = 22;
constexpr qreal standWidth = 20;
constexpr qreal gunWidth = 11;

/// A crowd, as in a capital, is drawn as a count of its foot and a count of its horse.
bool isCrowd(const CampaignView& war, const TroopIds& troops) {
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

std::vector<Arm> armsOfCrowd(const CampaignView& war, const TroopIds& troops) {
    std::vector arms{Arm::Infantry, Arm::Cavalry};
    std::erase_if(arms, [&](Arm arm) { return countOf(war, troops, arm) == 0; });
    return arms;
}

/// Something on the map that a counter should not hide, and how much that matters.
struct Sight {
    QRectF box;
    qreal weight = 1;
};

/// Tries places around the usual one, and takes that with the least hidden and the shortest way moved.
QRectF clearestPlace(const QRectF& usual, const std::vector<Sight>& sights, const QRectF& bounds,
                     qreal scale) {
    constexpr int reach = 7;
    const qreal step = 10 * scale;
    std::vector<Sight> nearby;
    std::ranges::copy_if(sights, std::back_inserter(nearby), [&](const Sight& sight) {
        return sight.box.intersects(usual.adjusted(-reach * step, -reach * step, reach * step, reach * step));
    });
    std::pair<qreal, QRectF> best{std::numeric_limits<qreal>::max(), usual};
    for (int across = -reach; across <= reach; ++across) {
        for (int down = -reach; down <= reach; ++down) {
            const QRectF box = keptWithin(usual.translated(across * step, down * step), bounds);
            qreal cost = std::pow(QLineF(box.center(), usual.center()).length(), 2) * 0.3;
            for (const Sight& sight : nearby) {
                const QRectF hidden = box & sight.box;
                cost += sight.weight * hidden.width() * hidden.height();
            }
            if (cost < best.first)
                best = {cost, box};
        }
    }
    return best.second;
}

} // namespace

ArmyMark markOf(const CampaignView& war, const TroopIds& troops, QPointF centre, qreal scale) {
    const qreal wide = 4 + (generalOf(war, troops) ? generalWidth : 0) +
                       (standWidth * (isCrowd(war, troops) ? 1.3 * count(armsOfCrowd(war, troops))
                                                           : standsIn(war, troops))) +
                       (countOf(war, troops, Arm::Battery) > 0 ? gunWidth : 0);
    return {war[troops.front()].power, war[troops.front()].place, troops,
            centredAt(centre, QSizeF(std::max(wide, 16.0), tall) * scale)};
}

std::vector<ArmyMark> marksOf(const CampaignView& war, const LandArt& land, const QTransform& view) {
    const qreal scale = land.markScale(view);
    std::vector<Sight> sights;
    for (const AreaId area : land.areas()) {
        const Area& named = land.map()[area];
        sights.push_back({land.nameBox(view, area).adjusted(0, 2 * scale, 0, -2 * scale),
                          named.resource || named.capital ? 8.0 : 1.5});
        if (named.outline.empty())
            sights.push_back({squareAt(view.map(land.centre(area)), 12 * scale), 8});
    }
    std::vector<ArmyMark> marks;
    for (const Power power : war.powers()) {
        for (const Place place : armiesOf(war, power)) {
            const QPointF centre = view.map(land.centre(place.area));
            const qreal rise = land.map()[place.area].outline.empty() ? 22 : 8;
            ArmyMark mark =
                markOf(war, troopsAt(war, power, place), centre - QPointF(0, rise * scale), scale);
            mark.box = clearestPlace(mark.box, sights, view.mapRect(land.bounds()), scale);
            if (!mark.box.marginsAdded(QMarginsF(4, 4, 4, 14) * scale).contains(centre))
                mark.tether = centre;
            sights.push_back({mark.box.marginsAdded(QMarginsF(3, 4, 3, 4) * scale), 40});
            marks.push_back(std::move(mark));
        }
    }
    return marks;
}

void drawTethers(QPainter& painter, const CampaignView& war, const std::vector<ArmyMark>& marks) {
    for (const ArmyMark& mark : marks) {
        if (!mark.tether)
            continue;
        const qreal scale = mark.box.height() / tall;
        painter.setPen(QPen(powerColour(war, mark.power), 2 * scale));
        painter.setBrush(painter.pen().color());
        painter.drawLine(mark.box.center(), *mark.tether);
        painter.drawEllipse(squareAt(*mark.tether, 4 * scale));
    }
}

void drawArmy(QPainter& painter, const CampaignView& war, const ArmyMark& mark) {
    const QRectF& box = mark.box;
    const qreal scale = box.height() / tall;
    const QColor colour = powerColour(war, mark.power);
    if (war.atlas()[mark.place.area].sea) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::border);
        const QPointF across(9 * scale, 0);
        const QPointF down(0, 6 * scale);
        painter.drawPolygon(QPolygonF{{box.bottomLeft() - across - down, box.bottomRight() + across - down,
                                       box.bottomRight() + down, box.bottomLeft() + down}});
    }
    fillRounded(painter, box.translated(0, 1.5 * scale), 4 * scale, QColor(0, 0, 0, 70));
    fillRounded(painter, box, 4 * scale, colour);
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
    for (const Arm arm : isCrowd(war, mark.troops) ? armsOfCrowd(war, mark.troops) : std::vector<Arm>())
        drawStand(painter, next(standWidth * 1.3), arm == Arm::Cavalry ? "cavalry" : "infantry",
                  "×" + num(countOf(war, mark.troops, arm)));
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

void drawEmptyShips(QPainter& painter, const CampaignView& war, const LandArt& land, const QTransform& view) {
    const qreal scale = land.markScale(view);
    std::map<std::pair<AreaId, Power>, int> fleets;
    for (const EmptyShip& ship : war.go.ships)
        ++fleets[{ship.sea, ship.power}];
    std::map<AreaId, int> moored;
    for (const auto& [fleet, ships] : fleets) {
        const auto [sea, power] = fleet;
        // Below the sea's name, since armies afloat stand above it.
        const QRectF box =
            keptWithin(centredAt(view.map(land.centre(sea)) + (QPointF(44 * moored[sea]++, 50) * scale),
                                 QSizeF(40, 16) * scale),
                       view.mapRect(land.bounds()));
        const QPointF rake(7 * scale, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::border);
        painter.drawPolygon(
            QPolygonF{{box.topLeft(), box.topRight(), box.bottomRight() - rake, box.bottomLeft() + rake}});
        const QPointF mast(box.center().x(), box.top());
        painter.setBrush(powerColour(war, power));
        painter.drawPolygon(QPolygonF{{mast - (QPointF(8, 2) * scale), mast - (QPointF(0, 18) * scale),
                                       mast + (QPointF(8, -2) * scale)}});
        drawLine(painter, box, "×" + num(ships),
                 {theme::sans(qRound(11 * scale), QFont::Bold), Qt::white, Qt::AlignHCenter});
    }
}

void drawRoutes(QPainter& painter, const CampaignView& war, const LandArt& land, const QTransform& view) {
    const qreal scale = land.markScale(view);
    std::set<std::tuple<Power, AreaId, AreaId>> routes;
    for (const Troop& troop : war.troops)
        if (troop.boundFor && troop.inPlay())
            routes.insert({troop.power, troop.place.area, *troop.boundFor});
    for (const auto& [power, from, to] : routes) {
        QPolygonF way{view.map(land.centre(from))};
        for (const AreaId area : routeTo(war.atlas(), power, from, to))
            way << view.map(land.centre(area));
        painter.setPen(QPen(powerColour(war, power), 4 * scale, Qt::DotLine, Qt::RoundCap));
        painter.drawPolyline(way);
        drawArt(painter, "flag", squareAt(way.back() + (QPointF(6, -10) * scale), 22 * scale),
                powerColour(war, power));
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

void drawCampaign(QPainter& painter, const QRectF& box, const CampaignView& war) {
    // Drawn large and reduced, since small type is placed coarsely.
    constexpr qreal finer = 1.7;
    const LandArt land(war.atlas().map());
    const QTransform view = land.fitting({{}, box.size() * finer});
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(1 / finer, 1 / finer);
    land.draw(painter, view, shadingsOf(war, war.inSight()));
    drawRoutes(painter, war, land, view);
    drawEmptyShips(painter, war, land, view);
    const std::vector<ArmyMark> marks = marksOf(war, land, view);
    drawTethers(painter, war, marks);
    for (const ArmyMark& mark : marks)
        drawArmy(painter, war, mark);
    painter.restore();
}

} // namespace galloper
