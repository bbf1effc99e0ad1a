#include "ui/muster/unit_list.h"

#include "core/battle/game/solo_secrets.h"
#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/muster/drag_payload.h"
#include "ui/muster/forms.h"
#include "ui/muster/type_choice.h"
#include "ui/muster/unit_model.h"
#include "ui/prompts/unit_status.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/unit_row.h"
#include "ui/words/names.h"
#include "ui/words/troop_types.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QModelIndexList>
#include <QStyledItemDelegate>

namespace galloper {

namespace {

/// Under the name, where it can be clicked.
QRectF assumedTypeBox(const QRectF& row, const Unit& unit) {
    const qreal width =
        QFontMetricsF(theme::legible(theme::sans(11))).horizontalAdvance(typeText(unit) + " ▾");
    return {row.left() + 36, row.top() + 16, width + 1, 15};
}

void drawMusterRow(QPainter& painter, const QRectF& row, const View& view, const Unit& unit, bool lit) {
    QRectF room = drawUnitRow(painter, row, unit, lit);
    // What is listed says nothing of how many hits a secret strength has left.
    if (const std::optional<Morale> morale = moraleOf(view, unit.id); morale && unit.lost > 0)
        room.setRight(drawTag(painter, room, moraleName(*morale), theme::raised, theme::text));
    else if (usesStrength(*view.forces))
        room.setRight(drawStrength(painter, room, unit));
    if (isWaiting(unit))
        room.setRight(drawTag(painter, room, arrivalName(*unit.arrival), theme::raised, theme::text));
    const QString details = dotted({qs(unit.quality), QString(count(unit.honours), u'★')});
    if (!unit.typeAssumed) {
        drawUnitName(painter, room, unit, details);
        return;
    }
    const QRectF type = assumedTypeBox(row, unit) & room;
    drawUnitName(painter, room.adjusted(0, 1, 0, -13), unit, details);
    drawLine(painter, type, typeText(unit) + " ▾", {theme::sans(11), theme::caution});
}

class MusterRow : public QStyledItemDelegate {
public:
    MusterRow(const Viewer& viewer, QObject* parent) : QStyledItemDelegate(parent), viewer_(viewer) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {100, unitRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QRectF row = option.rect.adjusted(0, 0, 0, -3);
        drawMusterRow(*painter, row, viewer_.view(), viewer_.forces()[UnitModel::unitAt(index)],
                      option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus));
        if (option.state & QStyle::State_Selected)
            outlineRounded(*painter, row, 6, QPen(theme::accent, 1.5));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        editor->setGeometry(option.rect.adjusted(36, 0, 0, -3));
    }

private:
    const Viewer& viewer_;
};

} // namespace

UnitList::UnitList(Viewer& viewer, const Library& library)
    : viewer_(viewer), library_(library), units_(new UnitModel(this)) {
    setModel(units_);
    setItemDelegate(new MusterRow(viewer, this));
    setAccessibleName(tr("Units"));
    setMouseTracking(true);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(SelectedClicked | EditKeyPressed);
    setDragDropMode(DragOnly);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(units_, &UnitModel::renameWanted, this, &UnitList::rename);
    connect(this, &UnitList::doubleClicked, this, [this](const QModelIndex& index) {
        editUnit(this, viewer_, library_, UnitModel::unitAt(index));
    });
}

void UnitList::present(const std::vector<UnitId>& units) {
    // A row that comes to hold another unit is no longer picked.
    for (const QModelIndex& index : selectedIndexes())
        if (index.row() < count(units) && UnitModel::unitAt(index) != units[index.row()])
            selectionModel()->select(index, QItemSelectionModel::Deselect);
    units_->present(viewer_.forces(), units);
    setFixedHeight(count(units) * unitRowHeight);
    viewport()->update();
}

std::optional<UnitId> UnitList::unitAt(QPoint place) const {
    return indexAt(place).isValid() ? std::optional(UnitModel::unitAt(indexAt(place))) : std::nullopt;
}

void UnitList::editLastName() {
    const QModelIndex last = units_->index(units_->rowCount() - 1);
    selectionModel()->setCurrentIndex(last, QItemSelectionModel::SelectCurrent);
    edit(last);
}

void UnitList::rename(UnitId id, const QString& name) {
    if (!viewer_.forces().has(id))
        return;
    Unit unit = viewer_.forces()[id];
    if (std::exchange(unit.name, name.toStdString()) != name.toStdString())
        viewer_.muster({unit});
}

std::vector<UnitId> UnitList::picked() const {
    std::vector<UnitId> units;
    for (const UnitList* list : window()->findChildren<UnitList*>())
        for (const QModelIndex& index : list->isVisible() ? list->selectedIndexes() : QModelIndexList())
            units.push_back(UnitModel::unitAt(index));
    return units;
}

bool UnitList::isOnAssumedType(QPoint place) const {
    const std::optional<UnitId> id = unitAt(place);
    return id && viewer_.forces()[*id].typeAssumed &&
           assumedTypeBox(visualRect(indexAt(place)), viewer_.forces()[*id]).contains(place);
}

void UnitList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex pressed = indexAt(event->pos());
    if (!(event->modifiers() & Qt::ControlModifier) && !selectionModel()->isSelected(pressed))
        for (UnitList* list : window()->findChildren<UnitList*>())
            if (list != this)
                list->clearSelection();
    QListView::mousePressEvent(event);
}

// On release, so that a unit can still be dragged from there.
void UnitList::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier ||
        !isOnAssumedType(event->pos())) {
        QListView::mouseReleaseEvent(event);
        return;
    }
    const QModelIndex index = indexAt(event->pos());
    const UnitId id = UnitModel::unitAt(index);
    offerTypes(this, viewport()->mapToGlobal(visualRect(index).bottomLeft()), viewer_.forces()[id],
               [this, id](UnitType type) { pickTypeOnMuster(viewer_, library_, id, type); });
}

void UnitList::startDrag(Qt::DropActions) {
    const std::vector<UnitId> units = picked();
    if (units.empty())
        return;
    const QRectF row(0, 0, 220, unitRowHeight - 3);
    Unit shown = viewer_.forces()[units.front()];
    if (units.size() > 1)
        shown.name = tr("%n unit(s)", "", static_cast<int>(units.size())).toStdString();
    DragPayload::drag(this, units,
                      painted(row.size(), devicePixelRatioF(),
                              [&](QPainter& painter) {
                                  drawMusterRow(painter, row, viewer_.view(), shown, true);
                                  outlineRounded(painter, row, 6, QPen(theme::accent, 2));
                              }),
                      {30, 16});
}

void UnitList::change(const std::vector<UnitId>& units, const std::function<void(Unit&)>& edit) {
    Changes changes;
    for (const UnitId id : units)
        edit(std::get<Unit>(changes.emplace_back(viewer_.forces()[id])));
    viewer_.muster(changes);
}

void UnitList::strikeOff(const std::vector<UnitId>& units) {
    change(units, [](Unit& unit) { unit.struckOff = true; });
}

// Here F2 renames, as in any list, and does not open the sheet of keys.
bool UnitList::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F2)
        return QListView::event(event);
    event->accept();
    return true;
}

void UnitList::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (state() != EditingState && enter && currentIndex().isValid())
        editUnit(this, viewer_, library_, UnitModel::unitAt(currentIndex()));
    else if (isDeleteKey(*event))
        strikeOff(picked());
    else
        QListView::keyPressEvent(event);
}

void UnitList::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    selectionModel()->select(index, QItemSelectionModel::Select);
    const std::vector<UnitId> units = picked();
    const Forces& forces = viewer_.forces();
    QMenu* menu = newMenu(this);
    menu->addAction(tr("Change…"), this,
                    [this, id = UnitModel::unitAt(index)] { editUnit(this, viewer_, library_, id); });
    if (const UnitId id = UnitModel::unitAt(index); forces[id].typeAssumed)
        fillTypeMenu(*menu->addMenu(typeText(forces[id])), forces[id],
                     [this, id](UnitType type) { pickTypeOnMuster(viewer_, library_, id, type); });
    QMenu* symbols = menu->addMenu(tr("Symbol"));
    for (int place = 0; place < symbolCount; ++place)
        symbols->addAction(iconOf(drawingOf(static_cast<Symbol>(place))),
                           symbolName(static_cast<Symbol>(place)), this, [this, units, place] {
                               change(units,
                                      [place](Unit& unit) { unit.symbol = static_cast<Symbol>(place); });
                           });
    menu->addSeparator();
    for (const SideId side : forces.sideIds())
        for (const CommandId other : commandsOf(forces, side))
            if (!transfer(forces, units, other).empty())
                menu->addAction(
                    plainItem(tr("Move to: %1").arg(postName(forces, other))), this,
                    [this, units, other] { viewer_.muster(transfer(viewer_.forces(), units, other)); });
    menu->addSeparator();
    menu->addAction(tr("Remove from the muster"), this, [this, units] { strikeOff(units); });
    menu->popup(event->globalPos());
}

} // namespace galloper
