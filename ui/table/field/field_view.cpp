#include "ui/table/field/field_view.h"

#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/table/field/piece_art.h"
#include "ui/widgets/speech.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

namespace galloper {

FieldView::FieldView(Viewer& viewer) : FieldPicture(viewer), viewer_(viewer) {
    nameQuietly(this, {});
    setAccessibleName(tr("The battlefield"));
    setAccessibleDescription(
        tr("Arrows choose a counter. Return picks it up and puts it down. Shift+Return lists its units."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    connect(&viewer, &Viewer::promptChanged, this, &FieldView::refresh);
}

const BattlefieldPrompt& FieldView::field() const {
    return *viewer_.prompt().battlefield;
}

// Pieces are known by their places, which a new prompt may have changed.
void FieldView::refresh() {
    letGo();
    hovered_.reset();
    for (QMenu* menu : findChildren<QMenu*>())
        menu->close();
    if (!viewer_.prompt().battlefield || !hasFocus())
        return;
    const std::vector<FieldPiece>& pieces = fieldLayout().pieces;
    const auto followed = std::ranges::find_if(pieces, [this](const FieldPiece& piece) {
        return piece.kind == FieldPiece::Kind::Counter &&
               std::ranges::count(field().counters[piece.place].units, selectedUnit_) > 0;
    });
    selected_ = followed == pieces.end() ? std::clamp(selected_, 0, std::max(0, count(pieces) - 1))
                                         : static_cast<int>(followed - pieces.begin());
}

std::optional<FieldView::Grip> FieldView::gripAt(QPointF point) {
    const std::optional<int> piece = fieldLayout().pieceAt(point);
    if (!piece)
        return std::nullopt;
    const std::vector<QRectF>& blocks = pieceAt(*piece).blocks;
    const auto block = std::ranges::find_if(blocks, [&](const QRectF& box) { return box.contains(point); });
    return Grip{*piece, block == blocks.end() ? std::nullopt
                                              : std::optional(static_cast<int>(block - blocks.begin()))};
}

QRectF FieldView::boxOf(const Grip& grip) {
    const FieldPiece& piece = pieceAt(grip.piece);
    return grip.unit && !piece.blocks.empty() ? piece.blocks[*grip.unit] : piece.box;
}

const Choices& FieldView::holdersOf(int objective) const {
    return std::ranges::find(viewer_.prompt().scenario->objectives, objective, &ObjectiveLine::place)
        ->holders;
}

QString FieldView::textOf(int piece) {
    const FieldPiece& shown = pieceAt(piece);
    if (shown.kind == FieldPiece::Kind::Counter)
        return counterText(viewer_.forces(), field(), field().counters[shown.place]);
    if (shown.kind == FieldPiece::Kind::Marker)
        return field().markers[shown.place].name + ", " + field().zones.at(shown.zone);
    const ObjectiveMark& objective = fieldLayout().objectives[shown.place];
    const QString name = Words::tr("%1 (%2)").arg(objective.name, num(objective.points));
    return objective.holder
               ? tr("%1: held by %2.").arg(name, teamName(viewer_.forces(), objective.holder->side))
               : Words::tr("%1: held by nobody.").arg(name);
}

bool FieldView::event(QEvent* event) {
    if (event->type() == QEvent::Resize && viewer_.isOpen())
        letGo();
    if (event->type() != QEvent::ToolTip || carried_)
        return FieldPicture::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const std::optional<Grip> grip = gripAt(help->pos()))
        tip = unitIn(*grip) ? named(viewer_.forces()[*unitIn(*grip)].name) + ", " +
                                  field().zones.at(pieceAt(grip->piece).zone)
                            : textOf(grip->piece);
    else if (const std::optional<Zone> zone = fieldLayout().frame.zoneAt(help->pos()))
        tip = field().zones.name(*zone);
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
    return true;
}

void FieldView::pickUp(const Grip& grip) {
    const FieldPiece piece = pieceAt(grip.piece);
    const QSizeF size = QSizeF(124, 38) * std::max(0.85, fieldLayout().scale());
    const QRectF box(QPointF(1, 1), size);
    Carried carried{grip};
    if (piece.kind == FieldPiece::Kind::Counter && field().counters[piece.place].mayMove) {
        TroopCounter counter = field().counters[piece.place];
        if (grip.unit) {
            counter.units = std::vector{counter.units[*grip.unit]};
            counter.name = named(viewer_.forces()[counter.units.front()].name);
        }
        carried.name = counter.name;
        carried.face = painted(size + QSizeF(4, 4), devicePixelRatioF(), [&](QPainter& painter) {
            drawNamedTile(painter, box, viewer_.forces(), counter);
        });
    } else if (piece.kind == FieldPiece::Kind::Marker && field().markers[piece.place].mayMove) {
        const MarkerPrompt& marker = field().markers[piece.place];
        carried.name = marker.name;
        carried.face = painted(piece.box.size() + QSizeF(4, 4), devicePixelRatioF(), [&](QPainter& painter) {
            drawFieldMarker(painter, {box.topLeft(), piece.box.size()}, lookOf(viewer_.forces(), marker.side),
                            marker.marker);
        });
    } else {
        return;
    }
    carried.at = boxOf(grip).center();
    carried.over = piece.zone;
    carried_ = std::move(carried);
    hovered_.reset();
    setCursor(Qt::ClosedHandCursor);
    update();
    if (!pressed_) {
        const QString text = tr("%1: click a zone, or use the arrows and Return.").arg(carried_->name);
        emit told(text);
        announce(this, text);
    }
}

QRegion FieldView::coveredInCarrying() {
    return centredAt(carried_->at, carried_->face.deviceIndependentSize() + QSizeF(4, 4)).toAlignedRect();
}

// Only what has changed is painted again.
void FieldView::carryTo(QPointF point) {
    const FieldFrame& frame = fieldLayout().frame;
    QRegion changed = coveredInCarrying();
    carried_->at = point;
    const std::optional<Zone> before = std::exchange(carried_->over, frame.zoneAt(point));
    for (const std::optional<Zone> zone : {before, carried_->over})
        if (zone && before != carried_->over)
            changed += frame.boxOf(*zone).toAlignedRect();
    update(changed + coveredInCarrying());
}

void FieldView::putDown() {
    const FieldPiece piece = pieceAt(carried_->grip.piece);
    const std::optional<int> unit = carried_->grip.unit;
    const std::optional<Zone> to = carried_->over;
    letGo();
    if (!to || *to == piece.zone)
        return;
    if (piece.kind == FieldPiece::Kind::Marker) {
        const MarkerPrompt& marker = field().markers[piece.place];
        viewer_.submit(MoveMarker{marker.side, marker.marker, *to});
        return;
    }
    const std::vector<UnitId>& all = field().counters[piece.place].units;
    const std::vector<UnitId> units = unit ? std::vector{all[*unit]} : all;
    selectedUnit_ = units.front();
    viewer_.submit(MoveTroops{units, *to});
}

void FieldView::letGo() {
    pressed_.reset();
    if (!std::exchange(carried_, std::nullopt))
        return;
    unsetCursor();
    update();
    emit told({});
}

std::optional<UnitId> FieldView::unitIn(const Grip& grip) {
    const FieldPiece& piece = pieceAt(grip.piece);
    if (piece.kind != FieldPiece::Kind::Counter)
        return std::nullopt;
    const std::vector<UnitId>& units = field().counters[piece.place].units;
    return grip.unit || units.size() == 1 ? std::optional(units[grip.unit.value_or(0)]) : std::nullopt;
}

QRectF FieldView::lossKeyOf(const Grip& grip) {
    const QRectF block = boxOf(grip);
    if (!unitIn(grip) || viewer_.view().turn == 0 || block.height() < 18)
        return {};
    return block.adjusted(0, block.height() * 0.55, 0, 0);
}

bool FieldView::takeLossAt(QPointF point) {
    const std::optional<Grip> grip = gripAt(point);
    if (!grip || !lossKeyOf(*grip).contains(point))
        return false;
    viewer_.submit(TakeLoss{*unitIn(*grip)});
    hover(gripAt(point));
    return true;
}

void FieldView::click(int piece) {
    if (pieceAt(piece).kind != FieldPiece::Kind::Marker) {
        offerMenu(piece);
        return;
    }
    const MarkerPrompt marker = field().markers[pieceAt(piece).place];
    if (!viewer_.choose(marker.reveal))
        return;
    const QString text = revealedText(viewer_.view(), marker.side, marker.marker);
    emit told(text);
    announce(this, text);
}

void FieldView::offerMenu(int piece) {
    const FieldPiece& shown = pieceAt(piece);
    QMenu* menu = newMenu(this);
    const auto offerToMove = [&](const QString& name, const Grip& grip) {
        menu->addAction(plainItem(tr("Move %1").arg(shortened(name, 60))), this, [this, grip] {
            setFocus();
            pickUp(grip);
        });
    };
    if (shown.kind == FieldPiece::Kind::Objective) {
        addToMenu(*menu, viewer_, holdersOf(shown.place));
    } else if (shown.kind == FieldPiece::Kind::Marker) {
        addToMenu(*menu, viewer_, {field().markers[shown.place].reveal});
        offerToMove(field().markers[shown.place].name, {piece});
    } else {
        const TroopCounter& counter = field().counters[shown.place];
        offerToMove(counter.name, {piece});
        menu->addSeparator();
        for (int unit = 0; counter.units.size() > 1 && unit < count(counter.units); ++unit)
            offerToMove(named(viewer_.forces()[counter.units[unit]].name), {piece, unit});
    }
    // Hundreds of units would not fit across the screen in columns.
    menu->setStyleSheet("QMenu { menu-scrollable: 1 }");
    menu->popup(mapToGlobal(shown.box.bottomLeft().toPoint()));
}

void FieldView::hover(std::optional<Grip> grip) {
    if (grip == hovered_)
        return;
    for (const std::optional<Grip>& one : {std::exchange(hovered_, grip), grip})
        if (one)
            update(boxOf(*one).toAlignedRect().adjusted(-4, -4, 4, 4));
    if (!grip)
        unsetCursor();
    else
        setCursor(pieceAt(grip->piece).kind == FieldPiece::Kind::Counter ? Qt::OpenHandCursor
                                                                         : Qt::PointingHandCursor);
}

void FieldView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        letGo();
    } else if (carried_) {
        carryTo(event->position());
        putDown();
    } else {
        pressed_ = gripAt(event->position());
        pressedAt_ = event->position();
    }
}

// Its first half may have revealed a marker or destroyed a unit, and the second would land on what took its
// place. Only a second loss to the same unit is meant.
void FieldView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Grip> grip = gripAt(event->position());
    if (grip && unitIn(*grip) && unitIn(*grip) == viewer_.view().lastHit)
        takeLossAt(event->position());
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
    if (pressed_ && !carried_ &&
        (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance())
        pickUp(*pressed_);
    if (carried_)
        carryTo(event->position());
    else
        hover(gripAt(event->position()));
}

void FieldView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Grip> pressed = std::exchange(pressed_, std::nullopt);
    if (!pressed)
        return;
    if (carried_) {
        carryTo(event->position());
        putDown();
    } else if (pieceAt(pressed->piece).box.contains(event->position()) && !takeLossAt(event->position())) {
        click(pressed->piece);
    }
}

void FieldView::leaveEvent(QEvent*) {
    if (viewer_.isOpen() && viewer_.prompt().battlefield)
        hover(std::nullopt);
}

void FieldView::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<int> piece =
        event->reason() == QContextMenuEvent::Mouse ? fieldLayout().pieceAt(event->pos()) : selected_;
    if (piece && *piece < count(fieldLayout().pieces))
        offerMenu(*piece);
}

void FieldView::lightUp(QPainter& painter, std::optional<Zone> zone) {
    if (!zone)
        return;
    const QRectF box = fieldLayout().frame.boxOf(*zone).toRect().adjusted(1, 1, -1, -1);
    painter.fillRect(box, QColor(0xf2, 0xb6, 0x3d, 80));
    outlineRounded(painter, box, 0, QPen(theme::darkBrass, 2));
}

void FieldView::paintEvent(QPaintEvent* event) {
    FieldPicture::paintEvent(event);
    if (!viewer_.prompt().battlefield)
        return;
    Brush painter(this);
    lightUp(painter, dropZone_);
    if (!carried_) {
        if (hasFocus() && selected_ < count(fieldLayout().pieces)) {
            outlineRounded(painter, pieceAt(selected_).box.adjusted(-4, -4, 4, 4), 7, QPen(theme::night, 5));
            outlineRounded(painter, pieceAt(selected_).box.adjusted(-3, -3, 3, 3), 6,
                           QPen(theme::warning, 3));
        }
        if (hovered_)
            outlineRounded(painter, boxOf(*hovered_).adjusted(-1, -1, 1, 1), 5, QPen(theme::warning, 2));
        if (const QRectF key = hovered_ ? lossKeyOf(*hovered_) : QRectF(); !key.isEmpty()) {
            fillRounded(painter, key, 4, theme::warning);
            drawLine(
                painter, key, "−1",
                {theme::sans(qRound(key.height() * 0.9), QFont::Bold), theme::blackInk, Qt::AlignHCenter});
        }
        return;
    }
    // It has left its place, and the zone under it would take it.
    fillRounded(painter, boxOf(carried_->grip), 4, QColor(0xf7, 0xf2, 0xe6, 170));
    lightUp(painter, carried_->over);
    painter.drawPixmap(centredAt(carried_->at, carried_->face.deviceIndependentSize()).topLeft().toPoint(),
                       carried_->face);
}

} // namespace galloper
