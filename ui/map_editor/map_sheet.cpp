#include "ui/map_editor/map_sheet.h"

#include "core/campaign/map_edits.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QMouseEvent>

namespace galloper {

using namespace campaign;

MapSheet::MapSheet(Map map) : first_(std::move(map)) {
    rememberPictures(std::exchange(first_.pictures, {}));
    refresh();
    showAll();
}

void MapSheet::refresh() {
    faults_ = faultsIn(map());
    setMap(map());
    if (selected_ && static_cast<int>(*selected_) >= count(map().areas))
        selected_.reset();
    emit changed();
}

void MapSheet::select(std::optional<AreaId> area) {
    selected_ = area;
    if (area)
        bringIntoSight(*area);
    update();
    emit changed();
}

void MapSheet::setTool(Tool tool) {
    tool_ = tool;
    select(std::nullopt);
}

void MapSheet::edit(const std::function<void(Map&)>& change) {
    Map edited = map();
    change(edited);
    if (edited == map())
        return;
    edits_.add(std::move(edited));
    refresh();
}

void MapSheet::tryName(const QString& name) {
    Map shown = map();
    if (selected_)
        renameArea(shown, *selected_, name.simplified().toStdString());
    setMap(shown);
}

void MapSheet::undo() {
    edits_.undo();
    refresh();
}

void MapSheet::redo() {
    edits_.redo();
    refresh();
}

// Towns may be put closer than a counter's reach, so only the dot itself and its name count.
std::optional<AreaId> MapSheet::areaAt(QPointF point) const {
    const qreal reach = (tool_ == Tool::Towns ? 12 : 20) * land().markScale(view());
    for (const AreaId area : land().areas())
        if (QLineF(point, pointOf(area)).length() < reach)
            return area;
    for (const AreaId area : land().areas())
        if (land().nameBox(view(), area).contains(point))
            return area;
    const std::optional<AreaId> under = land().areaAt(view().inverted().map(point));
    return under && (tool_ != Tool::Towns || !map()[*under].outline.empty()) ? under : std::nullopt;
}

std::vector<int> MapSheet::positionOf(QPointF point) const {
    const QPointF place = view().inverted().map(point);
    const QRectF all = land().bounds();
    return {qRound(std::clamp(place.x(), all.left() + 1, all.right() - 1)),
            qRound(std::clamp(place.y(), all.top() + 1, all.bottom() - 1))};
}

void MapSheet::mousePressEvent(QMouseEvent* event) {
    // A name that is still being typed is entered first.
    setFocus();
    hideHint();
    mouse_ = event->position();
    pressed_ = true;
    dragged_ = false;
    const bool grips = event->button() == Qt::LeftButton && (tool_ == Tool::Towns || isJoining());
    held_ = grips ? areaAt(mouse_) : std::nullopt;
}

void MapSheet::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - mouse_;
    if (!pressed_) {
        setCursor(areaAt(event->position()) ? Qt::PointingHandCursor
                  : tool_ == Tool::Towns    ? Qt::CrossCursor
                                            : Qt::ArrowCursor);
    } else if (dragged_ || moved.manhattanLength() >= QApplication::startDragDistance()) {
        dragged_ = true;
        mouse_ = event->position();
        held_ ? update() : panBy(moved);
    }
}

void MapSheet::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<AreaId> from = std::exchange(held_, std::nullopt);
    const QPointF point = event->position();
    pressed_ = false;
    update();
    if (!dragged_ && event->button() == Qt::LeftButton)
        click(point);
    else if (from && (tool_ == Tool::Towns || (map()[*from].sea && areaAt(point).value_or(*from) == *from)))
        edit([&](Map& edited) { edited[*from].at = positionOf(point); });
    else if (from && areaAt(point))
        join(*from, *areaAt(point));
    else if (from)
        hint(point, tr("Let go on another town."));
}

void MapSheet::click(QPointF point) {
    const std::optional<AreaId> area = areaAt(point);
    if (!area)
        return tool_ == Tool::Towns ? addTown(point) : select(std::nullopt);
    if (isJoining() && selected_ && selected_ != area)
        return join(*selected_, *area);
    select(tool_ == Tool::Erase ? std::nullopt : area);
    if (map()[*area].sea && (tool_ == Tool::Capitals || tool_ == Tool::Resources))
        return hint(point, tr("A sea cannot be a capital or a resource."));
    edit([&](Map& edited) {
        if (tool_ == Tool::Capitals && !toggleCapital(edited, *area))
            hint(point, tr("There can be at most %1 powers.").arg(mostPowers));
        else if (tool_ == Tool::Resources)
            edited[*area].resource = !edited[*area].resource;
        else if (tool_ == Tool::Erase)
            removeArea(edited, *area);
    });
}

void MapSheet::addTown(QPointF point) {
    if (!view().mapRect(land().bounds()).contains(point))
        return;
    edit([&](Map& edited) {
        const auto towns = std::ranges::count(edited.areas, false, &Area::sea);
        selected_ =
            addArea(edited, {.name = tr("Town %1").arg(towns + 1).toStdString(), .at = positionOf(point)});
    });
    emit townAdded();
}

void MapSheet::join(AreaId from, AreaId to) {
    selected_.reset();
    edit([&](Map& edited) {
        if (tool_ == Tool::Roads)
            toggleRoad(edited, from, to);
        else
            addSeaLane(edited, from, to, tr("Open sea").toStdString());
    });
    select(std::nullopt);
}

void MapSheet::paintEvent(QPaintEvent*) {
    Brush painter(this);
    Shadings shadings;
    for (const Area& area : map().areas) {
        const std::optional<Power> holder = area.capital ? area.capital : area.home;
        shadings.push_back({holder ? std::optional(powerColour(*holder)) : std::nullopt});
    }
    drawLand(painter, shadings);
    const qreal scale = land().markScale(view());
    for (const MapFault& fault : faults_) {
        if (!fault.area)
            continue;
        const QRectF sign = squareAt(pointOf(*fault.area) + (QPointF(15, -12) * scale), 17 * scale);
        fillRounded(painter, sign, sign.width() / 2, theme::warning);
        drawLine(painter, sign, "!",
                 {theme::sans(qRound(13 * scale), QFont::Bold), theme::blackInk, Qt::AlignHCenter});
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::darkBrass, 3));
    if (selected_ && !map()[*selected_].outline.empty())
        painter.drawPolygon(view().map(land().shape(*selected_)));
    else if (selected_)
        painter.drawEllipse(squareAt(pointOf(*selected_), 22 * scale));
    if (held_ && dragged_) {
        painter.setPen(QPen(theme::blackInk, 2, Qt::DashLine));
        painter.drawLine(pointOf(*held_), mouse_);
        painter.drawEllipse(squareAt(mouse_, 13 * scale));
    }
}

} // namespace galloper
