#include "ui/table/solo/orders_board.h"

#include "ui/art/table_sketch.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/speech.h"

#include <QMenu>
#include <QTextLayout>

#include <list>

namespace galloper {

namespace {

constexpr int boardFooter = 34;

const solo::Opponent* deploying(const View& view) {
    return view.turn == 0 && !view.opponents.empty() && !solo::waitsToDeploy(view) ? &view.opponents.front()
                                                                                   : nullptr;
}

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

std::vector<OrderGroup> boardLines(const View& view) {
    if (!deploying(view))
        return orderGroups(view, solo::ordersShowing(view));
    std::vector<OrderGroup> lines;
    for (const solo::Opponent& opponent : view.opponents) {
        for (OrderGroup& line : deploymentOf(view, opponent)) {
            line.who = view.opponents.size() > 1 ? dotted({sideName(*view.forces, opponent.side), line.who})
                                                 : line.who;
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

QString spokenOrders(const std::vector<OrderGroup>& lines) {
    QStringList spoken;
    for (const OrderGroup& line : lines)
        spoken << labelled(line.who, line.what.endsWith(u'.') ? line.what : line.what + u'.');
    return spoken.join(u' ');
}

void drawOrdersBoard(QPainter& painter, const QRectF& box, const View& view) {
    constexpr int largest = 28;
    constexpr int smallest = 10;
    fillRounded(painter, box, 12, theme::card);
    QRectF room = box.adjusted(14, 10, -14, -4);
    if (const solo::Opponent* opponent = deploying(view)) {
        const qreal tall = std::min(150.0, room.height() * 0.4);
        drawDeployment(painter,
                       centredAt({room.center().x(), room.top() + (tall / 2)},
                                 {std::min(room.width(), 3.4 * tall), tall}),
                       view, *opponent);
        room.setTop(room.top() + tall + 8);
    }
    if (const QString always = standingOrders(view); !always.isEmpty()) {
        const qreal tall = std::min(38.0, room.height() / 4);
        drawWrapped(painter, {room.x(), room.bottom() - tall, room.width(), tall}, always,
                    {theme::sans(14), theme::blackInk, Qt::AlignLeft, 9});
        room.setBottom(room.bottom() - tall);
    }
    const std::vector<OrderGroup> lines = boardLines(view);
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

OrdersBoard::OrdersBoard(Session& session)
    : session_(session),
      noSense_(newButton(tr("That makes no sense"), Role::Ordinary, [this] { turnDown(); })),
      next_(newButton(tr("Done (Space)"), Role::Primary, [this] { emit nextWanted(); })) {
    nameQuietly(this, {});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(90);
    setFocusPolicy(Qt::TabFocus);
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addStretch();
    column->addLayout(rowOf({noSense_, stretch, next_}));
    hide();
    connect(&session, &Session::changed, this, &OrdersBoard::refresh);
}

bool OrdersBoard::wantsAllTheRoom() const {
    return hasOrders() && (lines_.size() > 1 || session_.view().turn == 0 || session_.view().mission);
}

void OrdersBoard::refresh() {
    lines_ = boardLines(session_.view());
    nameQuietly(this, spokenOrders(lines_));
    noSense_->setVisible(session_.view().turn > 0);
    next_->setVisible(!session_.view().waitsForRealTable);
    update();
}

void OrdersBoard::turnDown() {
    if (lines_.size() == 1) {
        session_.play(solo::turnDown, std::vector(lines_.front().units));
        return;
    }
    QMenu* menu = newMenu(this);
    for (const OrderGroup& line : lines_)
        menu->addAction(plainItem(shortened(line.who, 60)), this,
                        [this, units = line.units] { session_.play(solo::turnDown, units); });
    menu->popup(noSense_->mapToGlobal(noSense_->rect().bottomLeft()));
}

void OrdersBoard::paintEvent(QPaintEvent*) {
    Brush painter(this);
    const QRectF board = QRectF(rect()).adjusted(0, 0, 0, -boardFooter - 4);
    drawOrdersBoard(painter, board, session_.view());
    if (hasFocus())
        outlineRounded(painter, board, 11, QPen(theme::brass, 3));
}

} // namespace galloper
