#include "ui/table/solo/orders_board.h"

#include "ui/art/table_sketch.h"
#include "ui/session/viewer.h"
#include "ui/table/choice_controls.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"

#include <QTextLayout>

#include <list>

namespace galloper {

namespace {

constexpr int boardFooter = 34;

/// Each line with its units in bold. Returns their height.
qreal layOutOrders(std::list<QTextLayout>& texts, const std::vector<OrderGroup>& lines, int pixels,
                   qreal width) {
    texts.clear();
    qreal top = 0;
    for (const OrderGroup& line : lines) {
        QTextLayout& text = texts.emplace_back(labelled(line.who, line.what), theme::sans(pixels));
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        text.setFormats({{0, static_cast<int>(line.who.size()) + 1, bold}});
        text.beginLayout();
        for (QTextLine part = text.createLine(); part.isValid(); part = text.createLine()) {
            part.setLineWidth(width);
            part.setPosition({0, top});
            top += part.height();
        }
        text.endLayout();
        top += pixels * 0.35;
    }
    return top;
}

} // namespace

void drawOrdersBoard(QPainter& painter, const QRectF& box, const Viewer& viewer) {
    constexpr int largest = 28;
    constexpr int smallest = 10;
    const View& view = viewer.view();
    const auto& [lines, standing, isDeployment, turnDown] = viewer.prompt().orders;
    fillRounded(painter, box, 12, theme::card);
    QRectF room = box.adjusted(14, 10, -14, -4);
    if (isDeployment) {
        const qreal tall = std::min(150.0, room.height() * 0.4);
        drawDeployment(painter,
                       centredAt({room.center().x(), room.top() + (tall / 2)},
                                 {std::min(room.width(), 3.4 * tall), tall}),
                       view, view.opponents.front());
        room.setTop(room.top() + tall + 8);
    }
    if (!standing.isEmpty()) {
        const qreal tall = std::min(38.0, room.height() / 4);
        drawWrapped(painter, {room.x(), room.bottom() - tall, room.width(), tall}, standing,
                    {theme::sans(14), theme::blackInk, Qt::AlignLeft, 9});
        room.setBottom(room.bottom() - tall);
    }
    std::list<QTextLayout> texts;
    for (int pixels = largest;
         layOutOrders(texts, lines, pixels, room.width()) > room.height() && pixels > smallest;)
        --pixels;
    painter.save();
    painter.setClipRect(room);
    painter.setPen(theme::blackInk);
    for (const QTextLayout& text : texts)
        text.draw(&painter, room.topLeft());
    painter.restore();
}

OrdersBoard::OrdersBoard(Viewer& viewer)
    : viewer_(viewer),
      noSense_(newButton({}, Role::Ordinary,
                         [this] { chooseOrOffer(*noSense_, viewer_, *viewer_.prompt().orders.turnDown); })),
      next_(newButton(tr("Done (Space)"), Role::Primary, [this] { viewer_.pressOn(); })) {
    nameQuietly(this, {});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(90);
    setFocusPolicy(Qt::TabFocus);
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addStretch();
    column->addLayout(rowOf({noSense_, stretch, next_}));
    hide();
    connect(&viewer, &Viewer::changed, this, &OrdersBoard::refresh);
}

bool OrdersBoard::hasOrders() const {
    return !viewer_.prompt().orders.lines.empty();
}

bool OrdersBoard::wantsAllTheRoom() const {
    const Prompt& prompt = viewer_.prompt();
    return hasOrders() && (prompt.orders.lines.size() > 1 || prompt.orders.isDeployment || prompt.scenario);
}

void OrdersBoard::refresh() {
    const OrdersPrompt& orders = viewer_.prompt().orders;
    nameQuietly(this, spokenOrders(orders.lines));
    noSense_->setVisible(orders.turnDown.has_value());
    if (orders.turnDown)
        noSense_->setText(orders.turnDown->label);
    next_->setVisible(!viewer_.prompt().real);
    update();
}

void OrdersBoard::paintEvent(QPaintEvent*) {
    Brush painter(this);
    const QRectF board = QRectF(rect()).adjusted(0, 0, 0, -boardFooter - 4);
    drawOrdersBoard(painter, board, viewer_);
    if (hasFocus())
        outlineRounded(painter, board, 11, QPen(theme::brass, 3));
}

} // namespace galloper
