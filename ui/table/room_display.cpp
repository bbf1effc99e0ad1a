#include "ui/table/room_display.h"

#include "ui/session/forecast.h"
#include "ui/session/viewer.h"
#include "ui/table/field/field_picture.h"
#include "ui/table/field/orders_board.h"
#include "ui/table/stage/bands.h"
#include "ui/table/stage/readouts.h"
#include "ui/table/stage/stage.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

namespace galloper {

namespace {

// It is laid out at this size, and then enlarged.
constexpr QSizeF plan(800, 500);
constexpr qreal headlineHeight = 108;
constexpr qreal bannerHeight = 48;
constexpr qreal roomMargin = 12;
constexpr qreal bandStep = bandHeight + 6;

} // namespace

RoomDisplay::RoomDisplay(Viewer& viewer, QWidget* table)
    : viewer_(viewer), stage_(new Stage(viewer, Stage::For::Room)), field_(new FieldPicture(viewer)),
      orders_(new OrdersBoard(viewer)) {
    setParent(table, Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setWindowTitle(tr("For the room"));
    setMinimumSize(640, 400);
    resize(960, 600);
    for (QWidget* part : std::initializer_list<QWidget*>{stage_, field_, orders_})
        part->setParent(this);
    orders_->setFocusPolicy(Qt::NoFocus);
    arrange();
    connect(stage_, &Stage::deckClicked, this, &RoomDisplay::pressed);
    connect(&viewer, &Viewer::promptChanged, this, [this] {
        arrange();
        update();
    });
    connect(&viewer.forecast(), &Forecast::changed, this, [this] { update(); });
}

void RoomDisplay::open() {
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());
    if (others.isEmpty()) {
        show();
        return;
    }
    setScreen(others.front());
    setGeometry(others.front()->geometry());
    showFullScreen();
}

qreal RoomDisplay::zoom() const {
    return std::min(width() / plan.width(), height() / plan.height());
}

void RoomDisplay::arrange() {
    const qreal top = headlineHeight + (hasPhaseStrip(viewer_.rules()) ? bandStep : 0) +
                      (hasHoldings(viewer_.rules()) ? bandStep : 0);
    const int side = qRound(roomMargin * zoom());
    QRect room = rect().adjusted(side, qRound(top * zoom()), -side,
                                 -qRound((bannerHeight + (2 * roomMargin)) * zoom()));
    const bool hasField = viewer_.prompt().battlefield.has_value();
    field_->setVisible(hasField);
    orders_->setVisible(orders_->hasOrders());
    stage_->setBesideOrders(orders_->hasOrders());
    if (hasField) {
        field_->setGeometry(room.left(), room.top(), room.width() * 66 / 100, room.height());
        room.setLeft(field_->geometry().right() + side);
    }
    if (orders_->hasOrders()) {
        const int card = room.height() * 28 / 100;
        orders_->setGeometry(room.adjusted(0, card + (side / 2), 0, 0));
        room.setHeight(card);
    }
    stage_->setGeometry(room);
}

void RoomDisplay::resizeEvent(QResizeEvent*) {
    arrange();
}

void RoomDisplay::paintEvent(QPaintEvent* event) {
    Felt::paintEvent(event);
    const QSizeF room = QSizeF(size()) / zoom();
    Brush painter(this);
    painter.scale(zoom(), zoom());
    painter.translate(roomMargin, roomMargin);
    drawHeadline(painter, room.width() - (2 * roomMargin), viewer_);
    QRectF band(0, headlineHeight - roomMargin, room.width() - (2 * roomMargin), bandHeight);
    if (hasPhaseStrip(viewer_.rules())) {
        drawPhaseStrip(painter, band, viewer_.view());
        band.translate(0, bandStep);
    }
    if (hasHoldings(viewer_.rules()))
        drawHoldings(painter, band, viewer_.view());
    painter.translate(0, room.height() - bannerHeight - (2 * roomMargin));
    if (const Prompt& prompt = viewer_.prompt();
        prompt.scenario && !prompt.scenario->objectives.empty() && !prompt.run && !prompt.hardship)
        drawLine(painter, {0, 0, room.width() - (2 * roomMargin), bannerHeight}, prompt.scenario->score,
                 {theme::serif(28), theme::text, Qt::AlignHCenter, 14});
    drawRunWarning(painter, {0, 0, room.width() - (2 * roomMargin), bannerHeight}, viewer_);
}

// A presenter's clicker must work whichever window has the keyboard.
void RoomDisplay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_F12)
        close();
    else if (event->key() == Qt::Key_F11)
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    else if ((event->key() == Qt::Key_Space || event->key() == Qt::Key_PageDown) && !event->isAutoRepeat())
        emit pressed();
}

} // namespace galloper
