#include "ui/muster/general_card.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/widgets/controls.h"
#include "ui/window/session.h"
#include "ui/words/names.h"

#include <QApplication>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

namespace galloper {
namespace {

constexpr const char* generalMime = "application/x-galloper-general";

QString mimeTypeHere() {
    // Ids mean nothing in another Galloper's battle.
    return generalMime + QStringLiteral(";process=%1").arg(QCoreApplication::applicationPid());
}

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

QMimeData* mimeFor(GeneralId general) {
    auto* mime = new QMimeData;
    mime->setData(mimeTypeHere(), QByteArray::number(static_cast<int>(general)));
    return mime;
}

std::optional<GeneralId> generalIn(const QMimeData* mime) {
    return mime->hasFormat(mimeTypeHere()) ? std::optional(GeneralId{mime->data(mimeTypeHere()).toInt()})
                                           : std::nullopt;
}

GeneralCard::GeneralCard(Session& session) : session_(session) {
    setFixedHeight(62);
    setMinimumWidth(190);
    setAcceptDrops(true);
    setFocusPolicy(Qt::TabFocus);
}

void GeneralCard::showPost(const Post& post) {
    post_ = post;
    setCursor(general() ? Qt::OpenHandCursor : Qt::PointingHandCursor);
    setAccessibleName(
        dotted({postName(session_.forces(), post), general() ? qs(general()->name) : tr("no general")}));
    update();
}

void GeneralCard::showReserve(GeneralId general) {
    reserve_ = general;
    showPost({});
}

const General* GeneralCard::general() const {
    return reserve_ ? findGeneral(session_.forces(), *reserve_) : generalAt(session_.forces(), post_);
}

void GeneralCard::setInviting(bool inviting) {
    inviting_ = inviting && !reserve_;
    hovered_ = false;
    update();
}

void GeneralCard::drawGeneral(QPainter& painter, const QRectF& box, const General& general) const {
    const QString grade = gradeLine(session_.rules(), general.stars);
    const QRectF words = box.adjusted(60, grade.isEmpty() ? 12 : 4, -6, 0);
    fillRounded(painter, box, 8, theme::card);
    drawPortrait(painter, squareAt({box.left() + 30, box.center().y()}, 42), qs(general.name),
                 theme::cardBack);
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
    if (general() && !lifted_ && !hovered_) {
        drawGeneral(painter, rect(), *general());
    } else {
        const bool side = is<SideId>(post_);
        const QString invitation =
            side ? tr("Drop to give him this side") : tr("Drop to give him this command");
        fillRounded(painter, rect(), 8, hovered_ ? QColor(217, 178, 95, 50) : theme::shade);
        if (!lifted_) {
            outlineRounded(painter, rect(), 8, QPen(theme::quiet, 1, Qt::DashLine));
            drawWrapped(painter, rect().adjusted(8, 2, -8, -2),
                        lit ? invitation : tr("Drag a general here, or click"),
                        {theme::sans(14), lit ? theme::brass : theme::quiet, Qt::AlignCenter, 11});
        }
    }
    if (lit || hasFocus())
        outlineRounded(painter, rect(), 7,
                       QPen(lit ? theme::warning : theme::brass, 3, lit ? Qt::DashLine : Qt::SolidLine));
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
    const QSize size(190, height());
    QPixmap picture(size * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    Brush painter(&picture);
    drawGeneral(painter, QRect({}, size), general);
    painter.end();

    auto* drag = new QDrag(this);
    drag->setMimeData(mimeFor(general.id));
    drag->setPixmap(picture);
    drag->setHotSpot({std::min(pressedAt_->x(), size.width() - 20), pressedAt_->y()});
    pressedAt_.reset();
    const auto setDragging = [this](bool dragging) {
        lifted_ = dragging;
        for (GeneralCard* card : window()->findChildren<GeneralCard*>())
            card->setInviting(dragging);
    };
    setDragging(true);
    drag->exec(Qt::MoveAction);
    setDragging(false);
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
    editGeneral(this, session_,
                general() ? *general() : General{.id = nextGeneralId(session_.forces()), .post = post_});
}

void GeneralCard::showMenu(QPoint where) {
    const Forces& forces = session_.forces();
    QMenu* menu = newMenu(this);
    const auto addAppointment = [&](const QString& text, GeneralId id, const Post& post) {
        menu->addAction(plainItem(text), this,
                        [this, id, post] { session_.muster(appoint(session_.forces(), id, post)); });
    };
    menu->addAction(general() ? tr("Name and stars…") : tr("A new general…"), this, &GeneralCard::edit);
    menu->addSeparator();
    if (const General* own = general()) {
        for (const Post& post : postsIn(forces))
            if (post != own->post)
                addAppointment(tr("Give him %1").arg(postName(forces, post)), own->id, post);
        menu->addSeparator();
        if (!reserve_)
            addAppointment(tr("Back to the reserve"), own->id, {});
        else
            menu->addAction(tr("Remove him"), this,
                            [this] { session_.muster({GeneralDismissed{*reserve_}}); });
    } else {
        for (const General& other : forces.generals)
            addAppointment(qs(other.name), other.id, post_);
    }
    menu->popup(where);
}

void GeneralCard::dragEnterEvent(QDragEnterEvent* event) {
    if (!generalIn(event->mimeData()))
        return;
    hovered_ = !lifted_ && !reserve_;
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
    session_.muster(appoint(session_.forces(), *generalIn(event->mimeData()), post_));
}

} // namespace galloper
