#include "ui/campaign/map_view.h"

#include "core/match.h"
#include "ui/session/campaign_session.h"
#include "ui/widgets/controls.h"
#include "ui/words/campaign/campaign.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QHelpEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <ranges>

namespace galloper {

using namespace campaign;

MapView::MapView(CampaignSession& session) : session_(session) {
    connect(&session, &CampaignSession::opened, this, &MapView::open);
    connect(&session, &CampaignSession::changed, this, &MapView::refresh);
    connect(&replay_, &MarchReplay::moved, this, [this] { update(); });
    connect(&replay_, &MarchReplay::stepped, this, [this] {
        marks_.reset();
        if (replay_.isRunning())
            bringIntoSight(replay_.march().to);
        update();
    });
    open();
    refresh();
}

void MapView::open() {
    replay_.skip();
    setMap(session_.view().atlas().map());
    army_.reset();
    showAll();
}

void MapView::refresh() {
    const CampaignView& war = session_.view();
    const std::vector<Dispatches>& goes = session_.account().goes;
    lastMarches_.clear();
    // Back to this power's last go, so that a player sees what the others have done since.
    for (const Dispatches& go : goes | std::views::reverse | std::views::take(count(war.powers())))
        for (const Dispatch& news : go)
            if (const auto* march = std::get_if<Marched>(&news); march && !march->beaten)
                lastMarches_.push_back(*march);
    marks_.reset();
    hideHint();
    replay_.skip();
    if (const auto& latest = session_.latest(); latest && !session_.awaited() &&
                                                latest->before[latest->before.go.power].computer &&
                                                !latest->before.go.fight)
        replay_.start(latest->before, latest->news, session_.view());
    // What is left of the army stays chosen, so that a capital can be emptied an army at a time.
    choose(army_ && !troopsAt(war, army_->power, army_->place).empty() ? army_ : std::nullopt);
    if (war.go.fight)
        bringIntoSight(war.go.fight->area);
}

const CampaignView& MapView::shown() const {
    return replay_.isRunning() ? replay_.shown() : session_.view();
}

bool MapView::playerMarches() const {
    return session_.view().go.stage == Go::Stage::Marching && !session_.view().computersGo() &&
           !session_.isUmpiring();
}

bool MapView::mayChoose(Power power) const {
    return session_.isUmpiring() || (playerMarches() && power == session_.view().go.power);
}

std::vector<MapView::Army> MapView::armiesAtHand() const {
    std::vector<Army> armies;
    for (const Power power : session_.view().powers())
        if (mayChoose(power))
            for (const Place place : armiesOf(session_.view(), power))
                armies.push_back({power, place});
    return armies;
}

void MapView::choose(std::optional<Army> army) {
    const CampaignView& war = session_.view();
    army_ = army && mayChoose(army->power) ? army : std::nullopt;
    if (!army_)
        chosen_.clear();
    else if (session_.isUmpiring())
        chosen_ = bestArmyOf(war, troopsAt(war, army_->power, army_->place));
    else
        chosen_ = bestArmyAt(war, army_->place);
    if (army_ && !rect().contains(pointOf(army_->place.area).toPoint()))
        bringIntoSight(army_->place.area);
    update();
    emit choiceChanged();
}

void MapView::toggle(TroopId troop) {
    if (std::erase(chosen_, troop) == 0)
        chosen_.insert(std::ranges::lower_bound(chosen_, troop), troop);
    update();
    emit choiceChanged();
}

TroopIds MapView::toSend() const {
    const CampaignView& war = session_.view();
    return !army_ || !chosen_.empty() ? chosen_ : bestArmyOf(war, troopsAt(war, army_->power, army_->place));
}

const std::vector<ArmyMark>& MapView::marks() const {
    if (!marks_ || marks_->first != view())
        marks_ = {view(), marksOf(shown(), land(), view())};
    return marks_->second;
}

// A counter may overhang its area, and still stands for it. So does a name.
std::optional<AreaId> MapView::areaAt(QPointF point) const {
    for (const ArmyMark& mark : marks())
        if (mark.box.contains(point))
            return mark.place.area;
    for (const AreaId area : land().areas())
        if (land().nameBox(view(), area).contains(point))
            return area;
    return land().areaAt(view().inverted().map(point));
}

bool MapView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return MapCanvas::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<AreaId> area = session_.awaited() ? std::nullopt : areaAt(help->pos());
    QToolTip::showText(help->globalPos(), area ? plainTip(areaText(shown(), *area)) : QString(), this);
    return true;
}

void MapView::mousePressEvent(QMouseEvent* event) {
    replay_.skip();
    hideHint();
    const CampaignView& war = session_.view();
    mouse_ = event->position();
    dragged_ = false;
    grip_ = Grip::Map;
    const auto pressed =
        std::ranges::find_if(marks(), [&](const ArmyMark& one) { return one.box.contains(mouse_); });
    if (event->button() != Qt::LeftButton || pressed == marks().end())
        return;
    const ArmyMark& mark = *pressed;
    if (!mayChoose(mark.power)) {
        if (mark.power == war.go.power && !war[mark.power].computer && pending(war) && !war.go.fight)
            hint(mouse_, obstacleText(war, Obstacle::NotNow));
        return;
    }
    grip_ = Grip::Army;
    const std::optional<TroopId> general = generalOf(war, mark.troops);
    const bool onlyGeneral = general && chosen_ == TroopIds{*general};
    const bool onHisBadge = general && mark.roundel().contains(mouse_);
    // Troops that were picked out in the panel stay picked.
    if (const Army army{mark.power, mark.place}; army_ != army || chosen_.empty() || onlyGeneral)
        choose(army);
    if (onHisBadge && (war[*general].mayMarch() || session_.isUmpiring())) {
        chosen_ = {*general};
        emit choiceChanged();
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - mouse_;
    if (grip_ == Grip::None) {
        const bool overArmy = std::ranges::any_of(marks(), [&](const ArmyMark& mark) {
            return mayChoose(mark.power) && mark.box.contains(event->position());
        });
        setCursor(overArmy ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (dragged_ || moved.manhattanLength() >= QApplication::startDragDistance()) {
        dragged_ = true;
        mouse_ = event->position();
        if (grip_ == Grip::Map)
            panBy(moved);
        else
            update();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const Grip grip = std::exchange(grip_, Grip::None);
    const std::optional<AreaId> area = areaAt(event->position());
    update();
    if (!army_ || event->button() != Qt::LeftButton)
        return;
    if (grip == Grip::Army && dragged_ && area && area != army_->place.area)
        drop(*area, event->position());
    else if (grip == Grip::Map && !dragged_ && area && playerMarches() &&
             !obstacleTo(session_.view(), March{chosen_, *area}))
        attempt(March{chosen_, *area}, event->position());
    else if (grip == Grip::Map && !dragged_)
        choose(std::nullopt);
}

bool MapView::attempt(const Order& order, QPointF pointer) {
    const std::optional<Obstacle> obstacle = session_.tryTo(order);
    if (obstacle)
        hint(pointer, obstacleText(session_.view(), *obstacle));
    return !obstacle;
}

void MapView::drop(AreaId area, QPointF pointer) {
    const CampaignView& war = session_.view();
    const March march{bestArmyAt(war, army_->place).empty() && !session_.isUmpiring() ? toSend() : chosen_,
                      area};
    const QString place = areaName(war, area);
    const TroopIds all = troopsAt(war, army_->power, army_->place);
    const QString rest = overstacked(war, all) && march.troops == bestArmyAt(war, army_->place)
                             ? tr("The rest stay behind.") + u' ' + armyLimitText(war.settings())
                             : QString();
    if (session_.isUmpiring()) {
        attempt(campaign::Ruling(Relocate{chosen_, area}), pointer);
    } else if (obstacleTo(war, march) == Obstacle::TooFar) {
        if (attempt(SendFar{chosen_, area}, pointer))
            hint(pointer, tr("On its way to %1. It marches by itself as each go ends.").arg(place));
    } else if (attempt(march, pointer) && !rest.isEmpty() && !std::exchange(toldOfLimit_, true)) {
        hint(pointer, rest);
    }
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    const CampaignView& war = session_.view();
    const std::optional<AreaId> area = areaAt(event->pos());
    if (!area || (!playerMarches() && !session_.isUmpiring()))
        return;
    QMenu* menu = newMenu(this);
    const auto offer = [&](const QString& text, const Order& order) {
        menu->addAction(text, this, [this, order] { session_.submit(order); })
            ->setEnabled(!obstacleToOrder(war, order));
    };
    if (session_.isUmpiring()) {
        offer(tr("Put the chosen troops here"), campaign::Ruling(Relocate{chosen_, *area}));
        menu->addAction(tr("Add troops here…"), this, [this, area] { emit troopsWanted(*area); });
    } else if (!war.atlas()[*area].sea) {
        offer(tr("Send the chosen army here, go by go"), SendFar{toSend(), area});
    } else {
        offer(tr("Send an empty transport to wait here"), SendShip{*area});
        offer(tr("Let those sent here sail home"), RecallShips{*area});
    }
    menu->popup(event->globalPos());
}

} // namespace galloper
