#include "ui/table/fan.h"

#include "core/match.h"

#include <QMouseEvent>

#include <ranges>

namespace galloper {
namespace {

constexpr qreal lift = 14;

} // namespace

Fan::Fan() {
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Fan::present(std::vector<std::optional<CardFace>> cards, std::set<int> raised,
                  std::optional<SideId> back) {
    if (cards != cards_)
        hovered_.reset();
    cards_ = std::move(cards);
    raised_ = std::move(raised);
    back_ = back;
    update();
}

QRectF Fan::placeOf(int card) const {
    const qreal room = width() - 30;
    // Up to five cards lie almost clear of each other; more must overlap.
    const qreal widest = room / std::clamp(count(cards_) * 0.9, 3.0, 4.2);
    const QSizeF size = cardIn(QRectF(0, 0, widest, height() - (2 * lift) - 10)).size();
    const qreal step = std::min(size.width() + 8, (room - size.width()) / std::max(1, count(cards_) - 1));
    const qreal offset = (card - ((count(cards_) - 1) / 2.0)) * step;
    const qreal sag = 2 * lift * (offset / room) * (offset / room);
    return centredAt(
        {(width() / 2.0) + offset, (height() / 2.0) + sag - (raised_.contains(card) ? lift : 0) + 2}, size);
}

std::optional<int> Fan::cardAt(QPointF point) const {
    for (const int card : raised_ | std::views::reverse)
        if (placeOf(card).contains(point))
            return card;
    for (int card = count(cards_) - 1; card >= 0; --card)
        if (placeOf(card).contains(point))
            return card;
    return std::nullopt;
}

void Fan::drawOne(QPainter& painter, int card) const {
    const QRectF place = placeOf(card);
    const QRectF box = centredAt({}, place.size());
    painter.save();
    painter.translate(place.center());
    painter.rotate(card == hovered_ ? 0 : 12 * (place.center().x() - (width() / 2.0)) / width());
    drawCardShadow(painter, box);
    if (cards_[card])
        drawCard(painter, box, *cards_[card]);
    else
        drawCardBack(painter, box, back_);
    if (raised_.contains(card))
        outlineRounded(painter, box.adjusted(-3, -3, 3, 3), 10, QPen(theme::warning, 4));
    painter.restore();
}

void Fan::paintEvent(QPaintEvent*) {
    Brush painter(this);
    for (const bool raised : {false, true})
        for (int card = 0; card < count(cards_); ++card)
            if (card != hovered_ && raised_.contains(card) == raised)
                drawOne(painter, card);
    if (hovered_)
        drawOne(painter, *hovered_);
}

void Fan::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<int> card = cardAt(event->position()); std::exchange(hovered_, card) != card)
        update();
}

void Fan::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> card = cardAt(event->position()); card && event->button() == Qt::LeftButton)
        emit picked(*card);
}

// The second half of a double-click would land on the next player's hand.
void Fan::mouseDoubleClickEvent(QMouseEvent*) {}

void Fan::leaveEvent(QEvent*) {
    hovered_.reset();
    update();
}

} // namespace galloper
