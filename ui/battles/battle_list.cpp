#include "ui/battles/battle_list.h"

#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/battles/saved_game_model.h"
#include "ui/session/games.h"
#include "ui/session/library.h"
#include "ui/widgets/form.h"
#include "ui/words/names.h"
#include "ui/words/report/summary.h"

#include <QContextMenuEvent>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>
#include <QStyledItemDelegate>
#include <QUrl>

namespace galloper {
namespace {

using Kind = SavedGameLine::Kind;
constexpr int menuWidth = 52;

class BattleRow : public QStyledItemDelegate {
public:
    BattleRow(const SavedGameModel& saved, QObject* parent) : QStyledItemDelegate(parent), saved_(saved) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {200, saved_.rows()[index.row()].path.isEmpty() ? 34 : 68};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const SavedGameLine& line = saved_.rows()[index.row()];
        const bool lit = option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus);
        QRectF row = option.rect.adjusted(0, 0, -2, -6);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (line.path.isEmpty()) {
            drawLine(*painter, row.adjusted(2, 6, 0, 0), line.title,
                     {theme::sans(14, QFont::DemiBold),
                      lit || line.kind == Kind::SeriesHeading ? theme::accent : theme::quiet});
            return;
        }
        if (line.kind == Kind::Linked) {
            drawLine(*painter, {row.topLeft(), QSizeF(30, row.height())}, num(line.series->number),
                     {theme::serif(18), theme::accent, Qt::AlignHCenter, 10});
            row.setLeft(row.left() + 34);
        }
        fillRounded(*painter, row, 8, lit ? theme::raised : theme::row);
        if (line.open)
            outlineRounded(*painter, row, 8, QPen(theme::accent, 1.5));
        drawLine(*painter, {row.right() - menuWidth, row.top(), menuWidth, row.height()}, "•••",
                 {theme::sans(14, QFont::Bold), theme::text, Qt::AlignHCenter});
        drawWords(*painter, row.adjusted(16, 6, -menuWidth, 0), line);
    }

private:
    static void drawWords(QPainter& painter, const QRectF& room, const SavedGameLine& line) {
        constexpr qreal rightWidth = 280;
        const QRectF upper(room.topLeft(), QSizeF(room.width(), 26));
        QRectF lower = upper.translated(0, 25);
        drawLine(painter, upper.adjusted(0, 0, -rightWidth, 0), line.title, {theme::serif(18), theme::text});
        drawLine(painter, upper.adjusted(upper.width() - rightWidth, 0, 0, 0), line.standing,
                 {theme::sans(15, QFont::DemiBold), theme::accent, Qt::AlignRight, 12});
        drawLine(painter, lower, line.lastEntry ? dateText(*line.lastEntry) : QString(),
                 {theme::sans(13), theme::quiet, Qt::AlignRight});
        for (int side = 0; const Colours& colours : line.colours) {
            const SideLook look = lookOf(allSides[side++], colours);
            const QRectF badge = squareAt({lower.left() + 10, lower.center().y()}, 20);
            fillRounded(painter, badge, 4, look.banner);
            drawEmblem(painter, badge.adjusted(3, 3, -3, -3), look, look.onBanner);
            lower.setLeft(badge.right() + 5);
        }
        drawLine(painter, lower.adjusted(0, 0, line.lastEntry ? -160 : 0, 0),
                 dotted({line.copyMark, line.sides, line.detail}),
                 {theme::sans(13), line.copyMark.isEmpty() ? theme::quiet : theme::accent});
    }

    const SavedGameModel& saved_;
};

} // namespace

BattleList::BattleList(Games& games, Library& library)
    : games_(games), library_(library), saved_(new SavedGameModel(library.indexPath(), this)) {
    setModel(saved_);
    setItemDelegate(new BattleRow(*saved_, this));
    setMouseTracking(true);
    setAccessibleName(tr("Your battles"));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    // A file that has just been read may turn out to belong under a heading, which is lower than a row.
    connect(saved_, &QAbstractItemModel::dataChanged, this, [this] { scheduleDelayedItemsLayout(); });
}

void BattleList::refresh() {
    saved_->present(library_.battles(), games_);
}

void BattleList::choose(const QModelIndex& index) {
    // By value, since opening a game may list them all again.
    const SavedGameLine line = saved_->rows()[index.row()];
    if (line.kind == Kind::NotBegunHeading)
        saved_->foldOrUnfoldNotBegun();
    else if (!line.path.isEmpty())
        emit openWanted(line.path);
}

void BattleList::mouseReleaseEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    QListView::mouseReleaseEvent(event);
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    if (event->position().x() >= visualRect(index).right() - menuWidth)
        showMenu(index, event->globalPosition().toPoint());
    else
        choose(index);
}

void BattleList::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        choose(currentIndex());
    else
        QListView::keyPressEvent(event);
}

void BattleList::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex(),
             event->globalPos());
}

void BattleList::showMenu(const QModelIndex& index, QPoint where) {
    if (!index.isValid() || saved_->rows()[index.row()].path.isEmpty())
        return;
    const SavedGameLine line = saved_->rows()[index.row()];
    QMenu* menu = newMenu(this);
    menu->addAction(tr("Rename…"), this, [this, line] { askToRename(line.path, line.title); })
        ->setEnabled(line.opens);
    menu->addAction(
            tr("Duplicate"), this,
            [this, line] { attempt([&] { games_.duplicate(line.path, tr("%1 (copy)").arg(line.title)); }); })
        ->setEnabled(line.opens);
    menu->addAction(tr("Show in its folder"), this, [this, folder = QFileInfo(line.path).path()] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            emit news(tr("It is in this folder: %1").arg(folder));
    });
    menu->addSeparator();
    menu->addAction(tr("Delete…"), this, [this, line] { askToDelete(line.path, line.title); });
    menu->popup(where);
}

void BattleList::askToRename(const QString& path, const QString& title) {
    auto* form = new FormDialog(this, tr("Rename it"));
    QLineEdit* name = form->add(tr("Its name"), new QLineEdit(title));
    name->setMaxLength(200);
    name->selectAll();
    form->ask(tr("Rename"), [this, path, name] {
        if (!name->text().simplified().isEmpty())
            attempt([&] { games_.rename(path, name->text().simplified()); });
    });
}

void BattleList::askToDelete(const QString& path, const QString& title) {
    auto* form = new FormDialog(this, tr("Delete this game?"));
    form->add(
        {},
        newParagraph(tr("\"%1\" will go to your computer's bin, from where you can restore it.").arg(title)));
    form->ask(tr("Delete it"), [this, path] { attempt([&] { games_.moveToBin(path); }); });
}

void BattleList::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const FileError& error) {
        emit failed(error.message());
    }
    refresh();
}

} // namespace galloper
