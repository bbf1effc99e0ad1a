#include "ui/session/viewer.h"
#include "ui/table/field/field_view.h"
#include "ui/widgets/speech.h"

#include <QKeyEvent>

// Whatever the mouse does on the battlefield, by keys.
namespace galloper {
namespace {

/// Null for any key but an arrow.
QPoint stepOfKey(int key) {
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

void FieldView::select(int piece) {
    selected_ = piece;
    const FieldPiece& shown = pieceAt(piece);
    selectedUnit_.reset();
    if (shown.kind == FieldPiece::Kind::Counter)
        selectedUnit_ = field().counters[shown.place].units.front();
    announce(this, textOf(piece));
    update();
}

// Left and right go through every piece in turn, so that none is out of reach.
void FieldView::selectTowards(QPoint step) {
    const int pieces = count(fieldLayout().pieces);
    if (step.x() != 0) {
        select((selected_ + step.x() + pieces) % pieces);
        return;
    }
    std::optional<std::pair<qreal, int>> nearest;
    for (int piece = 0; piece < pieces; ++piece) {
        const QPointF way = pieceAt(piece).box.center() - pieceAt(selected_).box.center();
        const std::pair candidate(std::abs(way.y()) + (2 * std::abs(way.x())), piece);
        if (way.y() * step.y() > 4 && (!nearest || candidate < *nearest))
            nearest = candidate;
    }
    if (nearest)
        select(nearest->second);
}

/// The counter that was last chosen, or else the first of those at the player's edge.
void FieldView::selectFirstOwn() {
    const std::vector<FieldPiece>& pieces = fieldLayout().pieces;
    const auto rankOf = [this](const FieldPiece& piece) {
        if (piece.kind != FieldPiece::Kind::Counter)
            return 2;
        const TroopCounter& counter = field().counters[piece.place];
        if (std::ranges::count(counter.units, selectedUnit_) > 0)
            return 0;
        return edgeOf(*viewer_.view().sketch, viewer_.forces(), counter.side) == field().edge ? 1 : 2;
    };
    if (!pieces.empty())
        select(static_cast<int>(std::ranges::min_element(pieces, {}, rankOf) - pieces.begin()));
}

void FieldView::carryByKey(QPoint step) {
    const FieldFrame& frame = fieldLayout().frame;
    const QRectF from = frame.boxOf(carried_->over.value_or(pieceAt(carried_->grip.piece).zone));
    const QPointF to = from.center() + QPointF(step.x() * from.width(), step.y() * from.height());
    if (const std::optional<Zone> zone = frame.zoneAt(to)) {
        carryTo(to);
        announce(this, field().zones.name(*zone));
    }
}

void FieldView::keyPressEvent(QKeyEvent* event) {
    const QPoint step = stepOfKey(event->key());
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isEscape = event->key() == Qt::Key_Escape;
    if (selected_ >= count(fieldLayout().pieces) || (step.isNull() && !isReturn && !(isEscape && carried_)))
        FieldPicture::keyPressEvent(event);
    else if (isEscape)
        letGo();
    else if (carried_ && isReturn)
        putDown();
    else if (carried_)
        carryByKey(step);
    else if (!isReturn)
        selectTowards(step);
    else if (event->modifiers() & Qt::ShiftModifier || pieceAt(selected_).kind == FieldPiece::Kind::Objective)
        click(selected_);
    else
        pickUp({selected_});
}

void FieldView::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason && viewer_.isOpen() && viewer_.prompt().battlefield)
        selectFirstOwn();
    update();
}

void FieldView::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason)
        letGo();
    update();
}

} // namespace galloper
