#include "ui/table/roster.h"

#include "core/match.h"
#include "ui/widgets/form.h"
#include "ui/widgets/unit_row.h"
#include "ui/window/session.h"
#include "ui/words/names.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace galloper {
namespace {

constexpr int orderHeight = 17;

std::optional<UnitId> unitAt(const QModelIndex& index) {
    const QVariant id = index.data(Qt::UserRole);
    return id.isValid() ? std::optional(UnitId{id.toInt()}) : std::nullopt;
}

/// A mark that players switch on a unit's row, where the rules use it.
struct Badge {
    bool Unit::* mark;
    QString art;
    QString name;
    QRectF place;
};

std::vector<Badge> badgesIn(const RuleSet& rules, const QRectF& row) {
    std::vector<Badge> badges;
    if (rules.withGeneral)
        badges.push_back({&Unit::withGeneral, "flag", Roster::tr("With a general")});
    if (rules.commandRadius)
        badges.push_back({&Unit::inRadius, "radius", Roster::tr("Within the command radius")});
    for (int index = 0; index < count(badges); ++index)
        badges[index].place = QRectF(row.right() - (25.0 * (index + 1)), row.top(), 25, unitRowHeight - 3);
    return badges;
}

QString orderText(const Unit& unit) {
    if (!unit.nextOrder.empty())
        return dotted({qs(unit.order), Roster::tr("next: %1").arg(qs(unit.nextOrder))});
    return unit.order.empty() ? Roster::tr("Give an order…") : qs(unit.order);
}

class RosterRow : public QStyledItemDelegate {
public:
    RosterRow(const Session& session, QObject* parent) : QStyledItemDelegate(parent), session_(session) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {100, !unitAt(index)
                         ? 28
                         : unitRowHeight + (session_.rules().orders == Orders::None ? 0 : orderHeight)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const std::optional<UnitId> id = unitAt(index);
        if (!id) {
            drawLine(*painter, option.rect.adjusted(2, 6, 0, 0), index.data().toString(),
                     {theme::sans(12, QFont::DemiBold), theme::quiet});
            return;
        }
        const Unit& unit = session_.forces()[*id];
        const std::vector<Badge> badges = badgesIn(session_.rules(), option.rect);
        const QRectF row = QRectF(option.rect).adjusted(0, 0, -25.0 * count(badges), -3);
        const QRectF room = drawUnitRow(*painter, row, unit,
                                        option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus));
        drawUnitName(*painter, room.adjusted(0, 0, -drawProgress(*painter, row, room, unit.id), 0), unit);
        for (const Badge& badge : badges)
            drawArt(*painter, badge.art, squareAt(badge.place.center(), 17),
                    unit.*badge.mark ? theme::brass : theme::faint);
        if (session_.rules().orders != Orders::None)
            drawLine(*painter,
                     QRectF(room.left(), room.bottom() - 5, row.right() - room.left() - 6, orderHeight + 2),
                     orderText(unit),
                     {theme::sans(12),
                      unit.order.empty() && unit.nextOrder.empty() ? theme::quiet : theme::brass});
    }

private:
    /// Draws the tick, or the roll that the unit needs while one is being named. Returns the width used.
    qreal drawProgress(QPainter& painter, const QRectF& row, const QRectF& room, UnitId unit) const {
        const Battle& battle = session_.battle();
        const Ask ask = pending(battle);
        const auto* naming = std::get_if<AskUnit>(&ask);
        if (naming && naming->side == sideOf(*battle.forces, unit) && targetFor(battle, unit)) {
            const int target = *targetFor(battle, unit);
            outlineRounded(painter, row, 6, QPen(theme::brass, 1.5, Qt::DashLine));
            drawLine(painter, room, target == 0 ? Roster::tr("no roll") : Roster::tr("%1+").arg(target),
                     {theme::sans(13, QFont::Bold), theme::brass, Qt::AlignRight});
            return target == 0 ? 48 : 24;
        }
        const bool now = actedOnThisCard(battle, unit);
        const int acts = actsThisTurn(battle, unit);
        if (!now && acts == 0)
            return 0;
        if (now)
            outlineRounded(painter, row, 6, QPen(theme::brass, 1.5));
        // A faint tick only recalls that the unit acted earlier in the turn; it may act again.
        const bool ticked = isTicked(battle, unit);
        drawArt(painter, now && markOf(battle, unit).failed ? "cross" : "tick",
                squareAt({room.right() - 9, room.center().y()}, ticked ? 17 : 11),
                ticked ? theme::brass : theme::faint);
        if (acts > 1)
            drawLine(painter, room.adjusted(0, 0, -20, 0), num(acts),
                     {theme::sans(12), theme::quiet, Qt::AlignRight});
        return acts > 1 ? 32 : 20;
    }

    const Session& session_;
};

} // namespace

Roster::Roster(Session& session, SideId side) : session_(session), side_(side) {
    setItemDelegate(new RosterRow(session, this));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("%1's units").arg(colourName(side)));
    connect(&session, &Session::changed, this, &Roster::refresh);
}

void Roster::refresh() {
    if (!listed_.sameAs(session_.battle().forces)) {
        listed_ = session_.battle().forces;
        const Forces& forces = *listed_;
        const int scrolled = verticalScrollBar()->value();
        const int current = currentRow();
        clear();
        const std::vector<CommandId> commands = commandsOf(forces, side_);
        for (const CommandId command : commands) {
            const General* general = generalAt(forces, command);
            const bool named = !forces[command].name.empty();
            if (commands.size() > 1 || general || named)
                (new QListWidgetItem(
                     dotted({commandName(forces, command), general && named ? qs(general->name) : QString()}),
                     this))
                    ->setFlags(Qt::NoItemFlags);
            for (const UnitId unit : unitsOf(forces, command))
                (new QListWidgetItem(qs(forces[unit].name), this))
                    ->setData(Qt::UserRole, static_cast<int>(unit));
        }
        setCurrentRow(current);
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    scheduleDelayedItemsLayout();
    viewport()->update();
}

void Roster::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const std::optional<UnitId> unit = unitAt(index);
    if (!unit || event->button() != Qt::LeftButton)
        return;
    const QRectF row = visualRect(index);
    for (const Badge& badge : badgesIn(session_.rules(), row)) {
        if (badge.place.contains(event->position())) {
            toggle(*unit, badge.mark);
            return;
        }
    }
    if (session_.rules().orders != Orders::None && event->position().y() > row.top() + unitRowHeight - 7)
        askForOrder(*unit);
    else
        session_.act(TickUnit{*unit});
}

// A double-click would tick the unit off and straight back on.
void Roster::mouseDoubleClickEvent(QMouseEvent*) {}

void Roster::keyPressEvent(QKeyEvent* event) {
    const std::optional<UnitId> unit = unitAt(currentIndex());
    if (unit && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        session_.act(TickUnit{*unit});
    else if (!event->text().isEmpty())
        event->ignore();
    else
        QListWidget::keyPressEvent(event);
}

void Roster::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<UnitId> unit =
        unitAt(event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex());
    if (!unit)
        return;
    QMenu* menu = newMenu(this);
    menu->addAction(isTicked(session_.battle(), *unit) ? tr("Take the tick off") : tr("Tick off"), this,
                    [this, unit] { session_.act(TickUnit{*unit}); });
    if (session_.rules().orders != Orders::None)
        menu->addAction(tr("Give an order…"), this, [this, unit] { askForOrder(*unit); });
    for (const Badge& badge : badgesIn(session_.rules(), {})) {
        QAction* action =
            menu->addAction(badge.name, this, [this, unit, badge] { toggle(*unit, badge.mark); });
        action->setCheckable(true);
        action->setChecked(session_.forces()[*unit].*badge.mark);
    }
    menu->popup(event->globalPos());
}

void Roster::toggle(UnitId id, bool Unit::* mark) {
    Unit unit = session_.forces()[id];
    unit.*mark = !(unit.*mark);
    session_.muster({unit});
}

void Roster::askForOrder(UnitId id) {
    const Unit& unit = session_.forces()[id];
    auto* form = new Form(this, tr("An order"));
    QLineEdit* order =
        form->add(qs(unit.name), new QLineEdit(qs(unit.nextOrder.empty() ? unit.order : unit.nextOrder)));
    order->setPlaceholderText(tr("Advance to the bridge"));
    order->selectAll();
    form->add({}, newParagraph(session_.rules().orders == Orders::Delayed
                                   ? tr("It takes effect when the unit is next activated.")
                                   : tr("Giving it uses an activation, and ticks the unit off."),
                               Role::Quiet));
    form->ask(tr("Give the order"),
              [this, id, order] { session_.act(GiveOrder{id, order->text().simplified().toStdString()}); });
}

} // namespace galloper
