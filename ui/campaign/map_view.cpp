#include "ui/campaign/map_view.h"

#include "core/match.h"
#include "ui/session/campaign_session.h"
#include "ui/widgets/controls.h"
#include "ui/words/campaign.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QHelpEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QSizePolicy>
#include <QToolTip>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace galloper {

using namespace campaign;

MapView::MapView(CampaignSession& session) : session_(session) {
    setAccessibleName(tr("The map"));
    setMinimumSize(400, 300);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&session, &CampaignSession::opened, this, &MapView::open);
    connect(&session, &CampaignSession::changed, this, &MapView::refresh);
    open();
    refresh();
}

void MapView::open() {
    land_.emplace(session_.state().atlas());
    drawn_ = {};
    army_.reset();
    showAll();
}

void MapView::refresh() {
    const Campaign& war = session_.state();
    lastGoes_ = session_.history().goes();
    if (lastGoes_.size() > 2)
        lastGoes_.erase(lastGoes_.begin(), lastGoes_.end() - 2);
    // What is left of the army stays chosen, so that a capital can be emptied an army at a time.
    choose(army_ && !troopsAt(war, war.go.power, *army_).empty() ? army_ : std::nullopt);
    if (war.go.fight && !rect().adjusted(40, 40, -40, -40).contains(pointOf(war.go.fight->area).toPoint()))
        centreOn(land_->centre(war.go.fight->area));
}

bool MapView::playerMarches() const {
    return session_.state().go.stage == Go::Stage::Marching && !session_.history().computersGo();
}

void MapView::choose(std::optional<Place> army) {
    army_ = playerMarches() ? army : std::nullopt;
    chosen_ = army_ ? bestArmyAt(session_.state(), *army_) : Troops();
    if (army_ && !rect().contains(pointOf(army_->area).toPoint()))
        centreOn(land_->centre(army_->area));
    update();
    emit choiceChanged();
}

void MapView::toggle(TroopId troop) {
    if (std::erase(chosen_, troop) == 0)
        chosen_.insert(std::ranges::lower_bound(chosen_, troop), troop);
    update();
    emit choiceChanged();
}

QTransform MapView::view() const {
    const qreal scale = land_->fitting(rect()).m11() * zoom_;
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-centre_.x(), -centre_.y());
}

std::vector<ArmyMark> MapView::marks() const {
    return marksOf(session_.state(), *land_, view());
}

void MapView::centreOn(QPointF centre) {
    const QRectF all = land_->bounds();
    const QSizeF slack = ((all.size() - (QSizeF(size()) / view().m11())) / 2).expandedTo({0, 0});
    centre_ =
        all.center() + QPointF(std::clamp(centre.x() - all.center().x(), -slack.width(), slack.width()),
                               std::clamp(centre.y() - all.center().y(), -slack.height(), slack.height()));
    update();
}

void MapView::zoomBy(qreal factor, std::optional<QPointF> about) {
    constexpr qreal closest = 8;
    const QPointF fixed = about ? view().inverted().map(*about) : centre_;
    const qreal before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, closest));
    centreOn(fixed + ((centre_ - fixed) * before / zoom_));
}

void MapView::showAll() {
    zoom_ = 1;
    centreOn({});
}

// A counter may overhang its area, and still stands for it.
std::optional<AreaId> MapView::areaAt(QPointF point) const {
    for (const ArmyMark& mark : marks())
        if (mark.box.contains(point))
            return mark.place.area;
    return land_->areaAt(view().inverted().map(point));
}

bool MapView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<AreaId> area = areaAt(help->pos());
    QToolTip::showText(help->globalPos(), area ? plainTip(areaText(session_.state(), *area)) : QString(),
                       this);
    return true;
}

void MapView::mousePressEvent(QMouseEvent* event) {
    const Campaign& war = session_.state();
    mouse_ = event->position();
    dragged_ = false;
    grip_ = Grip::Map;
    for (const ArmyMark& mark : marks()) {
        if (event->button() != Qt::LeftButton || !playerMarches() || mark.power != war.go.power ||
            !mark.box.contains(mouse_))
            continue;
        grip_ = Grip::Army;
        const std::optional<TroopId> general = generalOf(war, mark.troops);
        const bool onlyGeneral = general && chosen_ == Troops{*general};
        // Troops that were picked out in the panel stay picked.
        if (army_ != mark.place || chosen_.empty() || onlyGeneral)
            choose(mark.place);
        if (general && mark.roundel().contains(mouse_) && war[*general].mayMarch()) {
            chosen_ = {*general};
            emit choiceChanged();
        }
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - mouse_;
    if (grip_ == Grip::None) {
        const bool overArmy = std::ranges::any_of(marks(), [&](const ArmyMark& mark) {
            return mark.power == session_.state().go.power && mark.box.contains(event->position());
        });
        setCursor(overArmy && playerMarches() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (dragged_ || moved.manhattanLength() >= QApplication::startDragDistance()) {
        dragged_ = true;
        mouse_ = event->position();
        grip_ == Grip::Map ? centreOn(centre_ - (moved / view().m11())) : update();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const Grip grip = std::exchange(grip_, Grip::None);
    const std::optional<AreaId> area = areaAt(event->position());
    update();
    if (!army_ || event->button() != Qt::LeftButton)
        return;
    const Campaign& war = session_.state();
    const March march{chosen_.empty() && bestArmyAt(war, *army_).empty() ? troopsAt(war, war.go.power, *army_)
                                                                         : chosen_,
                      area.value_or(army_->area)};
    const bool clicked = grip == Grip::Map && !dragged_;
    if ((grip == Grip::Army && dragged_ && march.to != army_->area) || (clicked && !obstacleTo(war, march)))
        session_.order(march);
    else if (clicked)
        choose(std::nullopt);
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    const Campaign& war = session_.state();
    const std::optional<AreaId> sea = areaAt(event->pos());
    if (!sea || !war.atlas()[*sea].sea || !playerMarches() || war.go.power != Power::Alpha ||
        war.go.ships.empty())
        return;
    QMenu* menu = newMenu(this);
    const auto offer = [&](const QString& text, const Order& order) {
        menu->addAction(text, this, [this, order] { session_.order(order); })
            ->setEnabled(is<campaign::Step>(session_.history().order(order)));
    };
    offer(tr("Send an empty transport to wait here"), SendShip{*sea});
    offer(tr("Let those sent here sail home"), RecallShips{*sea});
    menu->popup(event->globalPos());
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

} // namespace galloper
