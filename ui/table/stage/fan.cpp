#include "ui/table/stage/fan.h"

#include "core/match.h"

#include <QMouseEvent>

#include <ranges>

namespace galloper {
namespace {

constexpr qreal lift = 14;
constexpr int fewCards = 8;

} // namespace

Fan::Fan() {
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Fan::present(std::vector<std::optional<CardFace>> cards, std::set<int> raised,
                  std::optional<SideLook> back) {
    if (cards != cards_) {
        hovered_.reset();
        first_ = raised.empty() || *raised.begin() >= count(cards)
                     ? 0
                     : *raised.begin() / mostInSight * mostInSight;
    }
    cards_ = std::move(cards);
    raised_ = std::move(raised);
    back_ = std::move(back);
    update();
}

QRectF Fan::pager() const {
    return count(cards_) > mostInSight && cards_.front() ? QRectF(0, height() - 26, width(), 26) : QRectF();
}

void Fan::turnPage(int pages) {
    const int all = (count(cards_) + mostInSight - 1) / mostInSight;
    first_ = ((first_ / mostInSight) + pages + all) % all * mostInSight;
    hovered_.reset();
    update();
}

bool Fan::isTiled() const {
    if (count(cards_) > mostInSight)
        return cards_.front().has_value();
    const bool worded = std::ranges::any_of(
        cards_, [](const std::optional<CardFace>& face) { return face && !face->title.isEmpty(); });
    const qreal tall =
        cardIn(QRectF(0, 0, ((width() - 30.0) / std::max(1, count(cards_))) - 8, height() - (2 * lift) - 10))
            .height();
    return !cards_.empty() && cards_.front() && tall < (worded ? 150 : 70);
}

QRectF Fan::placeOf(int card) const {
    const int cards = std::min(atOnce(), count(cards_));
    const int place = card - first_;
    if (isTiled()) {
        const int columns = std::clamp(width() / 170, 1, cards > 12 ? 6 : 4);
        const int rows = (cards + columns - 1) / columns;
        const int row = place / columns;
        const qreal tall = height() - pager().height();
        const QSizeF cell(static_cast<qreal>(width()) / columns, std::min(110.0, tall / rows));
        return QRectF(QPointF((place % columns) * cell.width(),
                              ((tall - (rows * cell.height())) / 2) + (row * cell.height())),
                      cell)
            .adjusted(4, 4, -4, -4);
    }
    const qreal room = width() - 30;
    // Cards that are face down may overlap.
    const qreal widest = cards_.front() ? (room / std::max(3, cards)) - 8 : room / 4;
    const QSizeF size = cardIn(QRectF(0, 0, widest, height() - (2 * lift) - 10)).size();
    const qreal step = std::min(size.width() + 8, (room - size.width()) / std::max(1, cards - 1));
    const qreal offset = (place - ((cards - 1) / 2.0)) * step;
    const qreal sag = 2 * lift * (offset / room) * (offset / room);
    return centredAt(
        {(width() / 2.0) + offset, (height() / 2.0) + sag - (raised_.contains(card) ? lift : 0) + 2}, size);
}

std::optional<int> Fan::cardAt(QPointF point) const {
    for (const int card : shown() | std::views::reverse)
        if (placeOf(card).contains(point))
            return card;
    return std::nullopt;
}

void Fan::drawTile(QPainter& painter, int card) const {
    const QRectF box = placeOf(card);
    const CardFace& face = *cards_[card];
    const QRectF mark = cardIn({box.topLeft() + QPointF(2, 2), QSizeF(34, std::min(48.0, box.height() - 4))});
    const QRectF words(mark.right() + 4, box.top() + 3, box.right() - mark.right() - 8, box.height() - 6);
    fillRounded(painter, box, 7, theme::card);
    drawSmallCard(painter, mark,
                  {.side = face.side, .number = face.number, .drawing = face.drawing, .photo = face.photo});
    drawLine(painter, {words.topLeft(), QSizeF(words.width(), 19)}, face.title,
             {theme::serif(15), inkOf(face.side), Qt::AlignLeft, 11});
    drawWrapped(painter, words.adjusted(0, 19, 0, 0), face.text,
                {theme::sans(13), theme::blackInk, Qt::AlignTop, 10});
    if (raised_.contains(card) || card == hovered_)
        outlineRounded(painter, box.adjusted(-3, -3, 3, 3), 9,
                       QPen(theme::warning, raised_.contains(card) ? 4 : 1.5));
}

void Fan::drawOne(QPainter& painter, int card) const {
    if (isTiled()) {
        drawTile(painter, card);
        return;
    }
    const QRectF place = placeOf(card);
    const QRectF box = centredAt({}, place.size());
    painter.save();
    painter.translate(place.center());
    painter.rotate(card == hovered_ || cards_[card] ? 0
                                                    : 12 * (place.center().x() - (width() / 2.0)) / width());
    // In a thick fan the shadows would only pile up.
    if (cards_[card] || count(cards_) <= fewCards || card == first_)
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
        for (const int card : shown())
            if (card != hovered_ && raised_.contains(card) == raised)
                drawOne(painter, card);
    if (hovered_)
        drawOne(painter, *hovered_);
    if (!pager().isEmpty())
        drawLine(painter, pager(),
                 "◀   " + tr("Cards %1–%2 of %3").arg(first_ + 1).arg(shown().back() + 1).arg(cards_.size()) +
                     "   ▶",
                 {theme::sans(14, QFont::DemiBold), theme::text, Qt::AlignHCenter});
}

void Fan::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<int> card = cardAt(event->position()); std::exchange(hovered_, card) != card)
        update();
}

void Fan::wheelEvent(QWheelEvent* event) {
    if (!pager().isEmpty() && std::abs(event->angleDelta().y()) >= QWheelEvent::DefaultDeltasPerStep)
        turnPage(event->angleDelta().y() < 0 ? 1 : -1);
}

void Fan::mousePressEvent(QMouseEvent* event) {
    if (pager().contains(event->position()))
        turnPage(event->position().x() < width() / 2.0 ? -1 : 1);
    else if (const std::optional<int> card = cardAt(event->position());
             card && event->button() == Qt::LeftButton)
        emit picked(*card);
}

// The second half of a double-click would land on the next player's hand.
void Fan::mouseDoubleClickEvent(QMouseEvent* event) {
    if (pager().contains(event->position()))
        mousePressEvent(event);
}

void Fan::leaveEvent(QEvent*) {
    hovered_.reset();
    update();
}

} // namespace galloper
