#include "core/match.h"
#include "ui/campaign/map_view.h"
#include "ui/session/campaign_session.h"
#include "ui/words/campaign/campaign.h"

#include <QFontMetricsF>

#include <algorithm>

namespace galloper {

using namespace campaign;

void MapView::paintEvent(QPaintEvent*) {
    Brush painter(this);
    if (const std::optional<Power> awaited = session_.awaited())
        return drawScreen(painter, *awaited);
    const Shadings shadings = shadingsOf(shown(), session_.view().inSight());
    const qreal scale = land().markScale(view());
    drawLand(painter, shadings);
    if (!replay_.isRunning()) {
        drawInvitations(painter, shadings);
        drawMarches(painter);
    }
    drawRoutes(painter, shown(), land(), view());
    // Again, since no light or arrow may hide what is fought for.
    for (const AreaId area : land().areas())
        if (land().map()[area].resource || land().map()[area].capital)
            land().drawName(painter, view(), area, shadings[static_cast<int>(area)]);
    drawEmptyShips(painter, shown(), land(), view());
    drawArmies(painter);
    if (replay_.isRunning()) {
        const Marched& march = replay_.march();
        const QLineF way(pointOf(march.from), pointOf(march.to));
        drawMarch(painter, way, powerColour(shown(), shown()[march.troops.front()].power), scale);
        drawArmy(painter, shown(), markOf(shown(), march.troops, way.pointAt(replay_.progress()), scale));
        return;
    }
    drawOdds(painter);
    if (grip_ == Grip::Army && dragged_ && !chosen_.empty()) {
        painter.setOpacity(0.9);
        drawArmy(painter, shown(), markOf(shown(), chosen_, mouse_ + QPointF(0, 14), scale));
    }
}

void MapView::drawScreen(QPainter& painter, Power awaited) const {
    painter.fillRect(rect(), powerColour(session_.view(), awaited));
    const QRectF line(20, (height() / 2.0) - 70, width() - 40, 70);
    drawLine(painter, line, powerName(session_.view(), awaited),
             {theme::serif(52), Qt::white, Qt::AlignHCenter, 24});
    drawLine(painter, line.translated(0, 66),
             tr("The map is for this player's eyes alone. Everyone else, look away."),
             {theme::sans(20), Qt::white, Qt::AlignHCenter, 13});
}

void MapView::drawInvitations(QPainter& painter, const Shadings& shadings) const {
    const CampaignView& war = shown();
    const std::optional<AreaId> pointed = grip_ == Grip::Army && dragged_ ? areaAt(mouse_) : std::nullopt;
    std::vector<AreaId> lit = playerMarches() ? destinationsOf(war, chosen_) : std::vector<AreaId>();
    if (war.go.fight)
        lit = {war.go.fight->area};
    else if (pointed && session_.isUmpiring())
        lit = {*pointed};
    for (const AreaId area : lit) {
        // Yellow over the sea's blue would make it a field.
        QColor light = war.atlas()[area].sea ? QColor(Qt::white) : theme::lamplight;
        light.setAlpha(area == pointed ? 210 : 140);
        painter.setBrush(light);
        painter.setPen(QPen(theme::darkBrass, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(view().map(land().shape(area)));
    }
    for (const AreaId area : lit)
        land().drawName(painter, view(), area, shadings[static_cast<int>(area)]);
}

void MapView::drawMarches(QPainter& painter) const {
    for (const Marched& march : lastMarches_) {
        const Power power = shown()[march.troops.front()].power;
        const qreal scale = land().markScale(view());
        QColor colour = powerColour(shown(), power);
        colour.setAlpha(150);
        QPolygonF way{pointOf(march.from)};
        if (std::ranges::count(shown().atlas().neighbours(march.from), march.to) == 0)
            for (const AreaId area : routeTo(shown().atlas(), power, march.from, march.to))
                if (area != march.to)
                    way << pointOf(area);
        painter.setPen(QPen(colour, 3 * scale, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(way);
        drawMarch(painter, {way.back(), pointOf(march.to)}, colour, scale);
    }
}

void MapView::drawArmies(QPainter& painter) const {
    const CampaignView& war = shown();
    drawTethers(painter, war, marks());
    for (const ArmyMark& mark : marks()) {
        if (replay_.isRunning() && std::ranges::is_permutation(mark.troops, replay_.march().troops))
            continue;
        const auto any = [&](auto test) {
            return playerMarches() &&
                   std::ranges::any_of(mark.troops, [&](TroopId id) { return test(war[id]); });
        };
        const bool chosen = army_ == Army{mark.power, mark.place};
        if (chosen || any([](const Troop& troop) { return troop.mayMarch(); }))
            fillRounded(painter, mark.box.adjusted(-4, -4, 4, 4), 7,
                        chosen ? QColor(Qt::white) : theme::warning);
        drawArmy(painter, war, mark);
        if (any([](const Troop& troop) { return troop.readiness == Troop::Readiness::Halted; })) {
            const QRectF badge = squareAt(mark.box.topRight(), mark.box.height() * 0.55);
            fillRounded(painter, badge, badge.width() / 2, theme::night);
            drawArt(painter, "hourglass", badge.adjusted(2, 2, -2, -2), theme::chalk);
        }
    }
}

void MapView::drawOdds(QPainter& painter) const {
    if (!playerMarches())
        return;
    const qreal scale = land().markScale(view());
    const QFont font = theme::sans(qRound(13 * scale), QFont::Bold);
    for (const AreaId area : destinationsOf(shown(), chosen_)) {
        const std::optional<double> odds = oddsOfMarch(shown(), {chosen_, area});
        const auto enemy =
            std::ranges::find_if(marks(), [&](const ArmyMark& mark) { return mark.place.area == area; });
        if (!odds || enemy == marks().end())
            continue;
        const QString text = tr("%1 to win").arg(percent(*odds));
        const QRectF tag =
            centredAt({enemy->box.center().x(), enemy->box.top() - (9 * scale)},
                      {QFontMetricsF(font).horizontalAdvance(text) + (10 * scale), 17 * scale});
        fillRounded(painter, keptWithin(tag, rect()), 5 * scale, theme::night);
        drawLine(painter, keptWithin(tag, rect()), text, {font, theme::warning, Qt::AlignHCenter});
    }
}

} // namespace galloper
