#include "ui/table/roster/roster_row.h"

#include "core/battle/game/solo_secrets.h"
#include "core/forces/sections.h"
#include "core/match.h"
#include "ui/art/card_art.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/session/viewer.h"
#include "ui/table/roster/roster.h"
#include "ui/table/roster/roster_model.h"
#include "ui/table/roster/row_places.h"
#include "ui/widgets/unit_row.h"
#include "ui/words/names.h"

#include <QCursor>

namespace galloper {
namespace {

QFont headingFont() {
    return theme::sans(12, QFont::DemiBold);
}

QString generalText(const View& view, const General& general) {
    const std::optional<int> radius =
        view.rules->commandRadius ? gradeFor(*view.rules, general.stars).radius : std::nullopt;
    return dotted({general.fall ? Words::tr("%1 (%2)").arg(named(general.name), fateName(general.fall->fate))
                                : named(general.name),
                   radius ? Words::tr("%1\"", "inches").arg(*radius) : QString()});
}

std::optional<int> placeAt(const std::vector<QRectF>& places, QPointF point) {
    const auto found =
        std::ranges::find_if(places, [&](const QRectF& place) { return place.contains(point); });
    return found == places.end() ? std::nullopt : std::optional<int>(found - places.begin());
}

/// The dots that a click would take, or give back, are lit.
void drawDots(QPainter& painter, const RowPlaces& places, const Unit& unit, std::optional<int> pointedAt) {
    for (int dot = 0; dot < count(places.dots); ++dot) {
        const bool isLeft = dot < strengthLeft(unit);
        const bool wouldChange = pointedAt && (isLeft ? dot >= *pointedAt : dot <= *pointedAt);
        const QColor ink = wouldChange ? theme::warning : theme::text;
        painter.setPen(QPen(isLeft || wouldChange ? ink : theme::quiet, 1.2));
        painter.setBrush(isLeft ? QBrush(ink) : QBrush());
        painter.drawEllipse(squareAt({places.dots[dot].center().x(), places.body.center().y()}, 11));
    }
}

void drawFigure(QPainter& painter, const RowPlaces& places, const View& view, const Unit& unit) {
    if (places.minus.isEmpty())
        return;
    const QColor ink = moraleOf(view, unit.id) == Morale::Shaken ? theme::caution : theme::text;
    drawLine(painter, places.figure.adjusted(0, 0, -3, 0), strengthShown(view, unit),
             {theme::sans(13, QFont::DemiBold), ink, Qt::AlignRight, 11});
    const QRectF key = centredAt({places.minus.center().x(), places.body.center().y()}, {22, 17});
    fillRounded(painter, key, 4, theme::bar);
    drawLine(painter, key, "−", {theme::sans(15, QFont::Bold), theme::text, Qt::AlignHCenter});
}

void drawSections(QPainter& painter, const RowPlaces& places, Flank own) {
    for (int place = 0; place < count(places.sections); ++place) {
        const QRectF box =
            centredAt({places.sections[place].center().x() - 1, places.body.center().y()}, {10, 14});
        if (allSections[place] == own)
            fillRounded(painter, box, 2, theme::accent);
        else
            outlineRounded(painter, box, 2, QPen(theme::faint, 1));
    }
}

/// Returns the x at which the rest of the row ends.
qreal drawTagOf(QPainter& painter, const QRectF& room, const std::optional<UnitStatus::Tag>& tag) {
    if (!tag)
        return room.right();
    const std::array grounds{theme::warning, theme::bar, theme::card, theme::bar};
    const std::array inks{theme::blackInk, theme::text, theme::blackInk, theme::accent};
    const auto kind = static_cast<std::size_t>(tag->kind);
    return drawTag(painter, room, tag->text, grounds[kind], inks[kind]);
}

qreal drawTick(QPainter& painter, const QRectF& row, const QRectF& room, const UnitStatus::Tick& tick) {
    if (tick.onThisCard)
        outlineRounded(painter, row, 6, QPen(theme::accent, 1.5));
    drawArt(painter, tick.failed ? "cross" : "tick",
            squareAt({room.right() - 9, room.center().y()}, tick.spent ? 15 : 11),
            tick.spent ? theme::accent : theme::faint);
    if (tick.acts > 1)
        drawLine(painter, room.adjusted(0, 0, -20, 0), num(tick.acts),
                 {theme::sans(12), theme::quiet, Qt::AlignRight});
    return room.right() - (tick.acts > 1 ? 32 : 20);
}

qreal drawStatus(QPainter& painter, const QRectF& row, QRectF room, const UnitStatus& status) {
    if (status.wanted)
        outlineRounded(painter, row, 6, QPen(theme::accent, 1.5, Qt::DashLine));
    if (!status.needs.isEmpty()) {
        drawLine(painter, room, status.needs, {theme::sans(13, QFont::Bold), theme::accent, Qt::AlignRight});
        room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(status.needs) - 6);
    }
    if (status.tick)
        room.setRight(drawTick(painter, row, room, *status.tick));
    if (status.dealt) {
        const QRectF place =
            centredAt({room.right() - 19, room.center().y()}, {34, std::min(20.0, room.height() - 2)});
        drawCardMark(painter, place, *status.dealt);
        room.setRight(place.left() - 4);
    }
    room.setRight(drawTagOf(painter, room, status.order));
    return drawTagOf(painter, room, status.tag);
}

QString orderText(const RuleSet& rules, const Unit& unit) {
    if (rules.orders == Orders::None)
        return {};
    return dotted({qs(unit.order),
                   unit.nextOrder.empty() ? QString() : Roster::tr("next: %1").arg(qs(unit.nextOrder))});
}

} // namespace

bool RosterRow::fit(int units, int headings, int height) {
    constexpr int lowest = 19;
    constexpr int tallest = 36;
    const int heading = std::clamp(height / std::max(1, units + headings), lowest, 26);
    const int unit = std::clamp((height - (headings * heading)) / std::max(1, units), lowest, tallest);
    const bool changes = heading != headingHeight_ || unit != unitHeight_;
    headingHeight_ = heading;
    unitHeight_ = unit;
    return changes;
}

RowPlaces RosterRow::placesOf(const QRectF& row, const Unit& unit) const {
    const View& view = viewer_.view();
    const Remark* loss = freshLoss(view);
    const bool hasSwords =
        couldBeCause(view, unit.id) || (loss && std::get<LossRecorded>(loss->event).by == unit.id);
    return {row, view, unit, hasSwords};
}

std::optional<Input> RosterRow::clickAt(const QRectF& row, UnitId id, QPointF place) const {
    const View& view = viewer_.view();
    const Unit& unit = viewer_.forces()[id];
    const RowPlaces places = placesOf(row, unit);
    if (const std::optional<int> badge = placeAt(places.badges, place))
        return toggling(unit, badgesIn(viewer_.rules())[*badge]);
    if (const std::optional<int> section = placeAt(places.sections, place))
        return MoveToSection{id, allSections[*section]};
    if (const std::optional<int> dot = placeAt(places.dots, place))
        return clickingDot(view, unit, *dot + 1);
    if (places.minus.contains(place) && !isLost(unit))
        return TakeLoss{id};
    if (places.swords.contains(place))
        return PutLossDown{*view.lastHit, couldBeCause(view, id) ? std::optional(id) : std::nullopt};
    if (isLost(unit) || places.symbol.contains(place) || places.figure.contains(place))
        return std::nullopt;
    return tickingOff(unit);
}

bool RosterRow::isOnStrength(const QRectF& row, UnitId id, QPointF place) const {
    const RowPlaces places = placesOf(row, viewer_.forces()[id]);
    return places.minus.contains(place) || placeAt(places.dots, place);
}

QRectF RosterRow::generalsPlace(const QRectF& row, const General& general) const {
    const qreal wide = std::min(
        row.width() * 0.6,
        QFontMetricsF(theme::legible(headingFont())).horizontalAdvance(generalText(viewer_.view(), general)) +
            16);
    return {row.right() - wide, row.bottom() - 19, wide, 18};
}

bool RosterRow::isOnGeneral(const QRectF& row, CommandId command, QPointF place) const {
    const General* general = generalAt(viewer_.forces(), command);
    return general && place.x() >= generalsPlace(row, *general).left();
}

QRectF RosterRow::revealKeyOf(const QRectF& row) {
    const qreal wide =
        QFontMetricsF(theme::legible(headingFont())).horizontalAdvance(Roster::tr("Reveal")) + 18;
    return {row.right() - wide - 4, row.top(), wide, row.height()};
}

void RosterRow::drawHidden(QPainter& painter, const QRectF& row, const QModelIndex& index, bool lit) {
    const QRectF body = row.adjusted(0, 0, 0, row.height() < 28 ? -1 : -3);
    fillRounded(painter, body, std::min(6.0, body.height() / 5), lit ? theme::raised : theme::row);
    drawLine(painter, {body.topLeft(), QSizeF(34, body.height())}, "?",
             {theme::sans(16, QFont::Bold), theme::quiet, Qt::AlignHCenter});
    QRectF room = body.adjusted(36, 0, -4, 0);
    if (RosterModel::markerAt(index)) {
        const QRectF key = centredAt(revealKeyOf(body).center(), {revealKeyOf(body).width(), 17});
        fillRounded(painter, key, 4, theme::bar);
        drawLine(painter, key, Roster::tr("Reveal"), {headingFont(), theme::text, Qt::AlignHCenter});
        room.setRight(key.left() - 4);
    }
    drawLine(painter, room, index.data().toString(),
             {theme::sans(14, QFont::Medium), theme::text, Qt::AlignLeft, 11});
}

QSize RosterRow::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    return {100, RosterModel::unitAt(index) || RosterModel::isHiddenAt(index) ? unitHeight_ : headingHeight_};
}

void RosterRow::drawHeading(QPainter& painter, const QRectF& row, const QModelIndex& index) const {
    const Forces& forces = viewer_.forces();
    const CommandId command = RosterModel::commandAt(index);
    const bool folded = index.data(RosterModel::FoldedDatum).toBool();
    QRectF room(row.left() + 16, row.bottom() - 19, row.width() - 16, 18);
    drawArt(painter, folded ? "down" : "up", squareAt({row.left() + 7, room.center().y()}, 10), theme::quiet);
    if (const General* general = generalAt(forces, command)) {
        const QRectF place = generalsPlace(row, *general);
        outlineRounded(painter, place, 9, QPen(theme::faint, 1));
        drawLine(painter, place.adjusted(6, 0, -6, 0), generalText(viewer_.view(), *general),
                 {headingFont(), theme::accent, Qt::AlignHCenter});
        room.setRight(place.left() - 4);
    }
    std::vector<UnitId> units = unitsOf(forces, command);
    std::erase_if(units, [this](UnitId unit) { return isUnseen(viewer_.view(), unit); });
    const auto present = std::ranges::count_if(units, [&](UnitId unit) { return inPlay(forces[unit]); });
    drawLine(
        painter, room,
        dotted({index.data().toString(), named(forces[command].player),
                metersText(viewer_.view(), [command](const MeterId& id) { return id.command == command; }),
                folded ? Roster::tr("%1 of %2").arg(present).arg(units.size()) : QString()}),
        {headingFont(), folded ? theme::text : theme::quiet});
}

void RosterRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const std::optional<UnitId> id = RosterModel::unitAt(index);
    // A view is not told that the mouse has left while a slip is open over it.
    const bool pointedAt = (option.state & QStyle::State_MouseOver) &&
                           option.widget->rect().contains(option.widget->mapFromGlobal(QCursor::pos()));
    const bool lit = pointedAt || (option.state & QStyle::State_HasFocus);
    if (RosterModel::isHiddenAt(index)) {
        drawHidden(*painter, option.rect, index, lit);
        return;
    }
    if (!id) {
        if (lit)
            fillRounded(*painter, QRectF(option.rect).adjusted(0, option.rect.height() - 19, 0, -1), 5,
                        theme::row);
        drawHeading(*painter, option.rect, index);
        return;
    }
    const Unit& unit = viewer_.forces()[*id];
    const RowPlaces places = placesOf(option.rect, unit);
    drawUnitRow(*painter, places.body, unit, lit);
    if (lit) {
        const QRectF key = places.symbol.intersected(places.body).adjusted(2, 1, -2, -1);
        fillRounded(*painter, key, 5, theme::bar);
        drawLine(*painter, key, "…", {theme::sans(15, QFont::Bold), theme::text, Qt::AlignHCenter});
    }
    const auto* list = static_cast<const QAbstractItemView*>(option.widget);
    // Faint until strength is in use, but there, so that a player sees where a loss is entered.
    painter->setOpacity(lit || !viewer_.view().opponents.empty() || usesStrength(viewer_.forces()) ? 1 : 0.3);
    drawDots(*painter, places, unit,
             pointedAt ? placeAt(places.dots, list->viewport()->mapFromGlobal(QCursor::pos()))
                       : std::nullopt);
    drawFigure(*painter, places, viewer_.view(), unit);
    painter->setOpacity(1);
    const UnitStatus& status = painted_[unit.id] = statusOf(viewer_.view(), unit);
    drawSections(*painter, places, status.section);
    if (!places.swords.isEmpty())
        drawArt(*painter, "swords", squareAt({places.swords.center().x(), places.body.center().y()}, 16),
                status.isCause ? theme::warning : theme::quiet);
    QRectF room = places.name;
    room.setRight(drawStatus(*painter, places.body, room, status));
    drawUnitName(
        *painter, room, unit,
        dotted({viewer_.rules().commandRadius && !unit.inRadius ? Roster::tr("beyond the radius") : QString(),
                orderText(viewer_.rules(), unit), qs(unit.quality), shortfallText(unit)}));
    for (int place = 0; const Badge& badge : badgesIn(viewer_.rules()))
        drawArt(*painter, badge.art, squareAt(places.badges[place++].center(), 16),
                unit.*badge.mark ? theme::accent : theme::faint);
}

bool RosterRow::isUpToDate(const QModelIndex& index) const {
    const std::optional<UnitId> unit = RosterModel::unitAt(index);
    const auto last = unit ? painted_.find(*unit) : painted_.end();
    return last != painted_.end() && last->second == statusOf(viewer_.view(), viewer_.forces()[*unit]);
}

} // namespace galloper
