#include "ui/table/sides/in_force.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/table/sides/kept_card_model.h"
#include "ui/widgets/controls.h"
#include "ui/words/play/friction.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QResizeEvent>
#include <QStyledItemDelegate>

namespace galloper {

namespace {

constexpr int titleHeight = 25;

/// With room for all of its text, under the title.
int heightOf(const KeptCardLine& line, int width) {
    if (line.text.isEmpty())
        return titleHeight;
    const QRect room(0, 0, std::max(200, width) - 34, 0);
    return titleHeight + QFontMetrics(theme::legible(theme::sans(12)))
                             .boundingRect(room, Qt::TextWordWrap, line.text)
                             .height();
}

class KeptCardRow : public QStyledItemDelegate {
public:
    KeptCardRow(const KeptCardModel& cards, QObject* parent) : QStyledItemDelegate(parent), cards_(cards) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {100, heightOf(cards_.rows()[index.row()], option.widget->width())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const KeptCardLine& line = cards_.rows()[index.row()];
        const KeptCard& kept = line.card;
        const QRectF row = option.rect.adjusted(0, 0, 0, -3);
        const QColor ink = line.isSpent() ? theme::quiet : theme::blackInk;
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        fillRounded(*painter, row, 4, line.isSpent() ? theme::row : theme::card);
        fillRounded(*painter, {row.topLeft(), QSizeF(5, row.height())}, 2, line.colour);
        const QRectF top(row.x() + 12, row.y() + 2, row.width() - (kept.uses > 0 ? 38 : 18), 19);
        QFont title = theme::sans(13, QFont::Bold);
        title.setStrikeOut(line.isSpent());
        drawLine(*painter, top, keptCardTerms(kept), {theme::sans(12), ink, Qt::AlignRight});
        drawLine(*painter,
                 top.adjusted(0, 0, -painter->fontMetrics().horizontalAdvance(keptCardTerms(kept)) - 4, 0),
                 line.title, {title, ink, Qt::AlignLeft, 11});
        drawWrapped(*painter, {top.x(), top.y() + 17, row.width() - 18, row.height() - 19}, line.text,
                    {theme::sans(12), ink, Qt::AlignLeft | Qt::AlignTop, 10});
        const QRectF box = squareAt({row.right() - 13, top.center().y()}, 13);
        if (kept.uses > 0)
            outlineRounded(*painter, box, 3, QPen(ink, 1.2));
        if (line.isSpent())
            drawArt(*painter, "tick", box, theme::accent);
        if (option.state & QStyle::State_HasFocus)
            outlineRounded(*painter, row, 4, QPen(theme::warning, 2));
    }

private:
    const KeptCardModel& cards_;
};

} // namespace

InForce::InForce(Viewer& viewer, std::optional<SideId> side)
    : viewer_(viewer), side_(side), cards_(new KeptCardModel(this)) {
    setModel(cards_);
    setItemDelegate(new KeptCardRow(*cards_, this));
    setAccessibleName(side ? tr("In force for %1").arg(colourName(*side)) : tr("In force for everyone"));
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &InForce::clicked, this, &InForce::use);
    addAction({}, Qt::Key_Return, this, [this] {
        use(currentIndex());
    })->setShortcutContext(Qt::WidgetShortcut);
    // Another card in the same row may be of another height.
    connect(cards_, &KeptCardModel::dataChanged, this, [this] { scheduleDelayedItemsLayout(); });
    connect(&viewer, &Viewer::changed, this, &InForce::refresh);
}

void InForce::use(const QModelIndex& index) {
    if (index.isValid())
        viewer_.choose(viewer_.prompt().keptCards[cards_->rows()[index.row()].place].use);
}

void InForce::refresh() {
    const int tallest = side_ ? 160 : 84;
    cards_->present(viewer_.view(), side_);
    int tall = 0;
    for (const KeptCardLine& line : cards_->rows())
        tall += heightOf(line, width());
    setFixedHeight(std::min(tall, tallest));
    setVisible(tall > 0);
}

void InForce::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    if (viewer_.isOpen() && event->size().width() != event->oldSize().width())
        refresh();
}

void InForce::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    QMenu* menu = newMenu(this);
    addToMenu(*menu, viewer_, {viewer_.prompt().keptCards[cards_->rows()[index.row()].place].discard});
    menu->popup(event->globalPos());
}

} // namespace galloper
