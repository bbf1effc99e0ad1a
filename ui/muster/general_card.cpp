#include "ui/muster/general_card.h"

#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/drawing.h"
#include "ui/muster/forms.h"
#include "ui/session/viewer.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace galloper {
namespace {

std::vector<Post> postsIn(const Forces& forces) {
    std::vector<Post> posts;
    for (const SideId side : forces.sideIds()) {
        posts.emplace_back(side);
        for (const CommandId command : commandsOf(forces, side))
            posts.emplace_back(command);
    }
    return posts;
}

} // namespace

GeneralCard::GeneralCard(Viewer& viewer) : viewer_(viewer) {
    setFixedHeight(62);
    setMinimumWidth(190);
    setAcceptDrops(true);
    setFocusPolicy(Qt::TabFocus);
}

void GeneralCard::showPost(const Post& post) {
    post_ = post;
    setCursor(general() ? Qt::OpenHandCursor : Qt::PointingHandCursor);
    setAccessibleName(
        dotted({postName(viewer_.forces(), post), general() ? qs(general()->name) : tr("no general")}));
    setTip(this, general() ? qs(general()->notes) : QString());
    update();
}

void GeneralCard::showReserve(const General& general) {
    reserve_ = general;
    showPost({});
}

const General* GeneralCard::general() const {
    return reserve_ ? &*reserve_ : generalAt(viewer_.forces(), post_);
}

void GeneralCard::invite(const DragPayload::Load* load) {
    inviting_ = load && is<General>(*load) && !reserve_;
    hovered_ = false;
    update();
}

void GeneralCard::drawGeneral(QPainter& painter, const QRectF& box, const General& general) const {
    const QString grade = dotted(
        {general.fall ? fateName(general.fall->fate) : QString(), gradeLine(viewer_.rules(), general.stars)});
    const QRectF words = box.adjusted(60, grade.isEmpty() ? 12 : 4, -6, 0);
    fillRounded(painter, box, 8, theme::card);
    drawPortrait(painter, squareAt({box.left() + 30, box.center().y()}, 42), general, theme::cardBack);
    drawLine(painter, {words.topLeft(), QSizeF(words.width(), 22)}, qs(general.name),
             {theme::serif(15), theme::blackInk, Qt::AlignLeft, 12});
    drawStars(painter, words.topLeft() + QPointF(0, 29), 12, general.stars, theme::darkBrass,
              theme::cardEdge);
    drawLine(painter, {words.left(), words.top() + 37, words.width(), 16}, grade,
             {theme::sans(12), theme::softInk, Qt::AlignLeft, 10});
}

void GeneralCard::paintEvent(QPaintEvent*) {
    Brush painter(this);
    const bool lit = (inviting_ && !lifted_) || hovered_;
    if (general() && !lifted_ && !(hovered_ && inviting_)) {
        drawGeneral(painter, rect(), *general());
    } else {
        const bool side = is<SideId>(post_);
        const QString invitation =
            side ? tr("Drop to give him this side") : tr("Drop to give him this command");
        fillRounded(painter, rect(), 8, hovered_ ? theme::glow : theme::shade);
        if (!lifted_) {
            outlineRounded(painter, rect(), 8, QPen(theme::quiet, 1, Qt::DashLine));
            drawWrapped(painter, rect().adjusted(8, 2, -8, -2),
                        lit ? invitation : tr("Drag a general here, or click"),
                        {theme::sans(14), lit ? theme::accent : theme::quiet, Qt::AlignCenter, 11});
        }
    }
    if (lit || hasFocus())
        outlineRounded(painter, rect(), 7, lit ? invitingPen() : QPen(theme::accent, 3));
}

void GeneralCard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        pressedAt_ = event->pos();
}

void GeneralCard::mouseMoveEvent(QMouseEvent* event) {
    if (pressedAt_ && general() &&
        (event->pos() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance())
        drag(*general());
}

void GeneralCard::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressedAt_, std::nullopt))
        return;
    if (general())
        edit();
    else
        showMenu(event->globalPosition().toPoint());
}

void GeneralCard::drag(const General& general) {
    const QRect box(0, 0, 190, height());
    const QPoint grip(std::min(pressedAt_->x(), box.width() - 20), pressedAt_->y());
    pressedAt_.reset();
    lifted_ = true;
    DragPayload::drag(this, general,
                      painted(box.size(), devicePixelRatioF(),
                              [&](QPainter& painter) { drawGeneral(painter, box, general); }),
                      grip);
    lifted_ = false;
}

void GeneralCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        showMenu(mapToGlobal(rect().bottomLeft()));
    else
        QWidget::keyPressEvent(event);
}

void GeneralCard::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void GeneralCard::edit() {
    editGeneral(this, viewer_,
                general() ? *general() : General{.id = nextGeneralId(viewer_.forces()), .post = post_});
}

void GeneralCard::showMenu(QPoint where) {
    const Forces& forces = viewer_.forces();
    QMenu* menu = newMenu(this);
    const auto addAppointment = [&](const QString& text, const General& who, const Post& post) {
        menu->addAction(plainItem(text), this,
                        [this, who, post] { viewer_.muster(appoint(viewer_.forces(), who, post)); });
    };
    menu->addAction(general() ? tr("Change…") : tr("A new general…"), this, &GeneralCard::edit);
    menu->addSeparator();
    if (const General* own = general()) {
        for (const Post& post : postsIn(forces))
            if (post != own->post)
                addAppointment(tr("Put him in command: %1").arg(postName(forces, post)), *own, post);
        menu->addSeparator();
        if (!reserve_)
            addAppointment(tr("Back to the reserve"), *own, {});
        else
            menu->addAction(tr("Remove him from your generals"), this,
                            [this] { emit dismissed(General(*reserve_)); });
    } else {
        for (const General& other : forces.generals)
            if (canServe(other))
                addAppointment(qs(other.name), other, post_);
    }
    menu->popup(where);
}

void GeneralCard::dragEnterEvent(QDragEnterEvent* event) {
    const bool photo = general() && offersPicture(event->mimeData());
    if (!photo && !DragPayload::in<General>(event->mimeData()))
        return;
    hovered_ = photo || (!lifted_ && !reserve_);
    event->acceptProposedAction();
    update();
}

void GeneralCard::dragLeaveEvent(QDragLeaveEvent*) {
    hovered_ = false;
    update();
}

void GeneralCard::dropEvent(QDropEvent* event) {
    hovered_ = false;
    event->acceptProposedAction();
    update();
    if (const auto* dropped = DragPayload::in<General>(event->mimeData())) {
        viewer_.muster(appoint(viewer_.forces(), *dropped, post_));
        return;
    }
    viewer_.file().attempt([&] {
        General pictured = *general();
        pictured.picture = addPicture(pictureIn(event->mimeData()));
        reviseGeneral(viewer_, General(*general()), pictured);
    });
}

} // namespace galloper
