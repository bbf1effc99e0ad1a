#include "ui/table/roster/roster.h"

#include "core/match.h"
#include "ui/session/viewer.h"
#include "ui/table/dragged_unit.h"
#include "ui/table/field/piece_art.h"
#include "ui/table/roster/roster_filter.h"
#include "ui/table/roster/roster_model.h"
#include "ui/table/roster/roster_row.h"
#include "ui/table/roster/unit_forms.h"
#include "ui/table/roster/unit_slip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/speech.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDrag>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTimer>

namespace galloper {

namespace {

/// With more units than this, the commands start folded.
constexpr int manyUnits = 40;

} // namespace

Roster::Roster(Viewer& viewer, const Library& library, SideId side)
    : viewer_(viewer), library_(library), side_(side), units_(new RosterModel(this)),
      shown_(new RosterFilter(units_, this)), rows_(new RosterRow(viewer, this)) {
    setModel(shown_);
    setItemDelegate(rows_);
    setMouseTracking(true);
    setMinimumHeight(40);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&viewer, &Viewer::changed, this, &Roster::refresh);
    connect(&viewer, &Viewer::opened, this, [this] {
        const std::vector<CommandId> commands = commandsOf(viewer_.forces(), side_);
        const bool many = commands.size() > 1 && count(unitsOf(viewer_.forces(), side_)) > manyUnits;
        keepingPlace([&] { shown_->foldOnly(many ? commands : std::vector<CommandId>()); });
    });
}

bool Roster::noteWhatIsListed() {
    const View& view = viewer_.view();
    const solo::Opponent* found = opponentFor(view.opponents, side_);
    const std::optional<solo::Opponent> opponent = found ? std::optional(*found) : std::nullopt;
    if (listed_.sameAs(view.forces) && listedMorale_ == view.morale && listedOpponent_ == opponent)
        return false;
    listed_ = view.forces;
    listedMorale_ = view.morale;
    listedOpponent_ = opponent;
    return true;
}

void Roster::refresh(const Events& fresh) {
    const bool linesChange = noteWhatIsListed();
    const bool whole =
        !std::exchange(rules_, viewer_.view().rules).sameAs(viewer_.view().rules) || linesChange;
    if (linesChange) {
        if (const QString name =
                listed_->has(side_) ? tr("Units of %1").arg(sideName(*listed_, side_)) : QString();
            name != accessibleName())
            setAccessibleName(name);
        keepingPlace([this] {
            units_->present(viewer_.view(), side_);
            fitRows();
            // With no heading to click, it could never be unfolded.
            if (const std::vector<RosterLine>& lines = units_->rows(); !lines.empty() && lines.front().unit)
                shown_->setFolded(lines.front().command, false);
        });
    }
    for (const Event& event : fresh)
        if (const auto* turned = std::get_if<CardTurned>(&event))
            follow({.unit = turned->card.unit, .command = viewer_.view().goFor.command});
    if (std::ranges::any_of(fresh, is<CardTurned, Event>))
        unfoldCalled();
    if (whole) {
        viewport()->update();
        return;
    }
    for (QModelIndex row = indexAt({1, 1}); row.isValid() && visualRect(row).top() < viewport()->height();
         row = row.siblingAtRow(row.row() + 1))
        if (!rows_->isUpToDate(row))
            viewport()->update(visualRect(row).adjusted(0, -1, 0, 1));
}

// Left to itself, a view whose current row is filtered out forgets it, and scrolls to a neighbour.
void Roster::keepingPlace(const std::function<void()>& change) {
    const int scrolled = verticalScrollBar()->value();
    if (currentIndex().isValid())
        current_ = shown_->mapToSource(currentIndex()).row();
    change();
    selectionModel()->setCurrentIndex(shown_->mapFromSource(units_->index(current_)),
                                      QItemSelectionModel::NoUpdate);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Roster::find(const QString& text) {
    keepingPlace([&] { shown_->find(text); });
}

void Roster::goToFirst() {
    setCurrentIndex(moveCursor(MoveHome, {}));
    setFocus();
}

// A screen reader names the list, but not the row that it is on.
void Roster::focusInEvent(QFocusEvent* event) {
    QListView::focusInEvent(event);
    // The focus may only be passing through.
    QTimer::singleShot(0, this, [this] {
        const QModelIndex row = currentIndex();
        if (hasFocus())
            announce(this,
                     dotted({row.data().toString(), row.data(Qt::AccessibleDescriptionRole).toString()}));
    });
}

void Roster::fold(const QModelIndex& heading) {
    const CommandId command = RosterModel::commandAt(heading);
    keepingPlace([&] { shown_->setFolded(command, !shown_->isFolded(command)); });
}

void Roster::reveal(const QModelIndex& marker) {
    const std::optional<int> place = RosterModel::markerAt(marker);
    if (place && viewer_.submit(RevealMarker{side_, *place}))
        emit viewer_.news(revealedText(viewer_.view(), side_, *place));
}

void Roster::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    if (RosterModel::isHiddenAt(index)) {
        if (RosterRow::revealKeyOf(visualRect(index)).contains(event->position()))
            reveal(index);
        return;
    }
    const std::optional<UnitId> unit = RosterModel::unitAt(index);
    const std::optional<Input> input =
        unit ? rows_->clickAt(visualRect(index), *unit, event->position()) : std::nullopt;
    const std::optional<Sketch>& sketch = viewer_.view().sketch;
    if (input && is<TickUnit>(*input) && sketch && zoneOf(*sketch, *unit))
        pressed_ = {*unit, event->pos()};
    else if (!unit && rows_->isOnGeneral(visualRect(index), RosterModel::commandAt(index), event->position()))
        askAboutPost(this, viewer_, RosterModel::commandAt(index));
    else if (!unit)
        fold(index);
    else if (input)
        viewer_.submit(*input);
    else
        showSlip(index);
}

// On a name, the second half would only undo the first. On a strength, it may be a quick second loss.
void Roster::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (const std::optional<UnitId> unit = RosterModel::unitAt(index);
        unit && rows_->isOnStrength(visualRect(index), *unit, event->position()))
        mousePressEvent(event);
}

// The dots under the pointer show what a click would do.
void Roster::mouseMoveEvent(QMouseEvent* event) {
    QListView::mouseMoveEvent(event);
    viewport()->update(visualRect(indexAt(event->pos())));
    if (pressed_ && (event->pos() - pressed_->at).manhattanLength() >= QApplication::startDragDistance())
        dragUnit(std::exchange(pressed_, std::nullopt)->unit);
}

void Roster::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    if (const std::optional<Pressed> pressed = std::exchange(pressed_, std::nullopt))
        viewer_.submit(TickUnit{pressed->unit});
}

void Roster::dragUnit(UnitId unit) {
    const QRectF box(1, 1, 124, 38);
    const Forces& forces = viewer_.forces();
    auto* drag = new QDrag(this);
    drag->setMimeData(new DraggedUnit(unit));
    drag->setPixmap(painted(box.size() + QSizeF(4, 4), devicePixelRatioF(), [&](QPainter& painter) {
        drawNamedTile(painter, box, forces,
                      {.side = side_, .units = {unit}, .name = named(forces[unit].name)});
    }));
    drag->setHotSpot(box.center().toPoint());
    drag->exec(Qt::MoveAction);
}

// While the roster has the keyboard, letters find a unit, even those that are shortcuts.
bool Roster::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->text().contains(QRegularExpression(R"(\p{L})")) &&
        !(static_cast<QKeyEvent*>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void Roster::keyPressEvent(QKeyEvent* event) {
    const std::optional<UnitId> unit = RosterModel::unitAt(currentIndex());
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && unit)
        viewer_.submit(tickingOff(viewer_.forces()[*unit]));
    else if (enter && RosterModel::isHiddenAt(currentIndex()))
        reveal(currentIndex());
    else if (enter && currentIndex().isValid())
        fold(currentIndex());
    else if (unit && (event->key() == Qt::Key_Minus || event->key() == Qt::Key_Plus))
        viewer_.submit(TakeLoss{*unit, event->key() == Qt::Key_Minus ? 1 : -1});
    else if (unit && isDeleteKey(*event))
        viewer_.submit(RemoveUnit{*unit});
    else if (event->key() == Qt::Key_Escape)
        emit typed({});
    else if (!event->text().isEmpty() && event->text().front().isLetterOrNumber())
        emit typed(event->text());
    else
        QListView::keyPressEvent(event);
}

void Roster::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (RosterModel::unitAt(index))
        showSlip(index);
    else if (index.isValid() && !RosterModel::isHiddenAt(index))
        askAboutPost(this, viewer_, RosterModel::commandAt(index));
}

void Roster::showSlip(const QModelIndex& index) {
    const QRect row = visualRect(index);
    (new UnitSlip(this, viewer_, library_, *RosterModel::unitAt(index)))
        ->popUp({viewport()->mapToGlobal(row.topLeft()), row.size()});
}

void Roster::resizeEvent(QResizeEvent* event) {
    fitRows();
    QListView::resizeEvent(event);
}

// By all the lines, so that folding or finding leaves the rows as tall as they were.
void Roster::fitRows() {
    const auto units = static_cast<int>(std::ranges::count_if(
        units_->rows(), [](const RosterLine& line) { return line.unit || line.isHidden; }));
    if (rows_->fit(units, units_->rowCount() - units, height()))
        scheduleDelayedItemsLayout();
}

void Roster::unfoldCalled() {
    const View& view = viewer_.view();
    for (const RosterLine& line : units_->rows())
        if (line.unit && shown_->isFolded(line.command) && actedOnThisCard(view, line.unit->id))
            keepingPlace([&] { shown_->setFolded(line.command, false); });
}

void Roster::follow(const Card& card) {
    const std::optional<CommandId> command = card.unit ? viewer_.forces()[*card.unit].command : card.command;
    const auto line = std::ranges::find_if(units_->rows(), [&](const RosterLine& other) {
        return !other.isHidden && other.command == command &&
               (!card.unit || (other.unit && other.unit->id == card.unit));
    });
    if (line == units_->rows().end())
        return;
    keepingPlace([&] { shown_->setFolded(*command, false); });
    scrollTo(shown_->mapFromSource(units_->index(static_cast<int>(line - units_->rows().begin()))),
             card.unit ? EnsureVisible : PositionAtTop);
}

} // namespace galloper
