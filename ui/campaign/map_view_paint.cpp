#include "core/match.h"
#include "ui/campaign/map_view.h"
#include "ui/session/campaign_session.h"
#include "ui/words/campaign.h"

#include <QFontMetricsF>

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

void drawTag(QPainter& painter, QPointF centre, const QString& text, qreal scale, const QColor& ground,
             const QColor& ink) {
    const QFont font = theme::sans(qRound(12 * scale), QFont::Bold);
    const QRectF tag =
        centredAt(centre, {QFontMetricsF(font).horizontalAdvance(text) + (12 * scale), 17 * scale});
    fillRounded(painter, tag, 5 * scale, ground);
    drawLine(painter, tag, text, {font, ink, Qt::AlignHCenter});
}

} // namespace

void MapView::paintEvent(QPaintEvent*) {
    Brush painter(this);
    drawLand(painter);
    drawInvitations(painter);
    drawMarches(painter);
    drawEmptyShips(painter, session_.state(), *land_, view());
    drawArmies(painter);
    drawTags(painter);
    if (grip_ == Grip::Army && dragged_ && !chosen_.empty()) {
        painter.setOpacity(0.9);
        drawArmy(painter, session_.state(),
                 markOf(session_.state(), chosen_, mouse_ + QPointF(0, 14), land_->markScale(view())));
    }
}

void MapView::drawLand(QPainter& painter) {
    const Drawn wanted{view(), size() * devicePixelRatioF(), session_.state().holders};
    if (std::exchange(drawn_, wanted) != wanted)
        picture_ = painted(size(), devicePixelRatioF(),
                           [this](QPainter& brush) { land_->draw(brush, view(), session_.state()); });
    painter.fillRect(rect(), theme::bar);
    painter.drawPixmap(0, 0, picture_);
}

void MapView::drawInvitations(QPainter& painter) const {
    const Campaign& war = session_.state();
    const std::optional<AreaId> pointed = grip_ == Grip::Army && dragged_ ? areaAt(mouse_) : std::nullopt;
    const std::vector<AreaId> lit =
        war.go.fight ? std::vector{war.go.fight->area} : destinationsOf(war, chosen_);
    for (const AreaId area : lit) {
        QColor light = theme::lamplight;
        light.setAlpha(area == pointed ? 210 : 140);
        painter.setBrush(light);
        painter.setPen(QPen(theme::darkBrass, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(view().map(land_->shape(area)));
    }
    for (const AreaId area : lit)
        land_->drawName(painter, view(), war, area);
}

// The last go's too, so that a player sees what the other side has just done.
void MapView::drawMarches(QPainter& painter) const {
    const Campaign& war = session_.state();
    for (const Dispatches& go : lastGoes_) {
        for (const Dispatch& news : go) {
            if (const auto* march = std::get_if<Marched>(&news); march && !march->beaten) {
                QColor colour = powerColour(war[march->troops.front()].power);
                colour.setAlpha(190);
                drawMarch(painter, {pointOf(march->from), pointOf(march->to)}, colour,
                          land_->markScale(view()));
            }
        }
    }
}

void MapView::drawArmies(QPainter& painter) const {
    const Campaign& war = session_.state();
    for (const ArmyMark& mark : marks()) {
        const bool ready = playerMarches() &&
                           std::ranges::any_of(mark.troops, [&](TroopId id) { return war[id].mayMarch(); });
        const bool chosen = mark.power == war.go.power && mark.place == army_;
        if (ready || chosen)
            fillRounded(painter, mark.box.adjusted(-4, -4, 4, 4), 7,
                        chosen ? QColor(Qt::white) : theme::warning);
        drawArmy(painter, war, mark);
    }
}

void MapView::drawTags(QPainter& painter) const {
    const Campaign& war = session_.state();
    const qreal scale = land_->markScale(view());
    for (const ArmyMark& mark : marks()) {
        const bool unmoved = std::ranges::any_of(
            mark.troops, [&](TroopId id) { return war[id].readiness != Troop::Readiness::Idle; });
        for (const Dispatch& news : lastGoes_.back()) {
            const auto* roll = std::get_if<ArmyRolled>(&news);
            if (roll && roll->army == mark.place && unmoved && chosen_.empty()) {
                const bool passed = roll->roll <= roll->chance;
                drawTag(painter, {mark.box.center().x(), mark.box.top() - (13 * scale)},
                        num(roll->roll) + (passed ? " ≤ " : " > ") + num(roll->chance), scale,
                        passed ? theme::warning : theme::night, passed ? theme::blackInk : theme::chalk);
            }
        }
    }
    for (const AreaId area : destinationsOf(war, chosen_))
        if (const std::optional<double> odds = oddsOfMarch(war, {chosen_, area}))
            drawTag(painter, pointOf(area) - QPointF(0, 34 * scale), tr("%1 to win").arg(percent(*odds)),
                    scale * 1.15, theme::night, theme::warning);
}

} // namespace galloper
