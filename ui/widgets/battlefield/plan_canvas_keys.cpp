#include "core/match.h"
#include "ui/widgets/battlefield/plan_canvas.h"
#include "ui/widgets/battlefield/reshaping.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/speech.h"

namespace galloper {

namespace {

bool isEnterKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

QPoint wayOfArrow(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

void PlanCanvas::keyPressEvent(QKeyEvent* event) {
    if (!takeKey(*event))
        QWidget::keyPressEvent(event);
}

bool PlanCanvas::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape && (draft_.tool() || draft_.picked())) {
        draft_.pick(std::nullopt);
        return true;
    }
    if (event.key() == Qt::Key_PageDown || event.key() == Qt::Key_PageUp) {
        pickNext(event.key() == Qt::Key_PageDown ? 1 : -1);
        return true;
    }
    if (const std::optional<PlanTool> tool = draft_.tool();
        tool && (isEnterKey(event) || event.key() == Qt::Key_Space)) {
        draft_.add(*tool, usualFootprint(draft_.value().field, *tool, freePlaceFor(draft_.value(), *tool)));
        return true;
    }
    const std::optional<PlanItem> picked = draft_.picked();
    return picked && (takeKeyForBends(event, *picked) || takeKeyForPicked(event, *picked));
}

void PlanCanvas::pickNext(int step) {
    const std::vector<PlanItem> items = draft_.items();
    if (items.empty())
        return;
    int place = step > 0 ? -1 : 0;
    if (const std::optional<PlanItem> picked = draft_.picked())
        place = static_cast<int>(std::ranges::find(items, *picked) - items.begin());
    draft_.pick(items[(place + step + count(items)) % count(items)]);
}

bool PlanCanvas::takeKeyForPicked(const QKeyEvent& event, PlanItem item) {
    const QString typed = event.text();
    const bool isALetter = !typed.isEmpty() && typed.front().isLetterOrNumber() &&
                           !event.modifiers().testFlag(Qt::ControlModifier);
    if (const QPoint way = wayOfArrow(event.key()); !way.isNull())
        nudge(item, way, event.modifiers());
    else if (isDeleteKey(event) && draft_.scope() != PlanDraft::Scope::Pins)
        draft_.removePicked();
    else if (isEnterKey(event) || event.key() == Qt::Key_F2)
        emit naming({});
    else if (isALetter)
        emit naming(typed);
    else
        return false;
    return true;
}

bool PlanCanvas::takeKeyForBends(const QKeyEvent& event, PlanItem item) {
    Footprint footprint = footprintOf(draft_.value(), item);
    const int bends = count(footprint.path);
    if (footprint.shape != TerrainShape::Path)
        return false;
    if (event.key() == Qt::Key_Space) {
        const int next = bend_.value_or(-1) + 1;
        bend_ = next < bends ? std::optional(next) : std::nullopt;
        announce(this, bend_ ? tr("Bend %1 of %2").arg(next + 1).arg(bends) : tr("All of it"));
    } else if (event.key() == Qt::Key_Plus && bends < mostPathPoints) {
        const int before = std::min(bend_.value_or(0), bends - 2);
        footprint =
            withHandleAt(frame(), footprint, bends + before, handlesOf(frame(), footprint)[bends + before]);
        bend_ = before + 1;
    } else if (isDeleteKey(event) && bend_ && bends > 2) {
        footprint.path.erase(footprint.path.begin() + *std::exchange(bend_, std::nullopt));
    } else {
        return false;
    }
    draft_.change([&](FieldPlan& plan) { setFootprint(plan, item, footprint); });
    update();
    return true;
}

void PlanCanvas::nudge(PlanItem item, QPoint way, Qt::KeyboardModifiers modifiers) {
    // A quarter of a zone, or with Ctrl a hundredth of the table.
    const Battlefield& field = draft_.value().field;
    const QPoint step = modifiers.testFlag(Qt::ControlModifier)
                            ? way
                            : QPoint(way.x() * (25 / field.columns), way.y() * (25 / field.rows));
    const QPoint onTheTable = draft_.from() == Edge::Near ? step : -step;
    Footprint footprint = footprintOf(draft_.value(), item);
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        footprint = stretchedBy(footprint, step.x(), -step.y());
    } else if (bend_) {
        TablePoint& bend = footprint.path[*bend_];
        bend = movedBy({TerrainShape::Point, {bend}}, onTheTable.x(), onTheTable.y()).patch.centre;
    } else {
        footprint = movedBy(footprint, onTheTable.x(), onTheTable.y());
    }
    draft_.changeInRun("nudge", [&](FieldPlan& plan) { setFootprint(plan, item, footprint); });
}

} // namespace galloper
