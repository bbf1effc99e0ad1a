#include "ui/table/field/orders_board.h"

#include "ui/session/viewer.h"
#include "ui/table/field/arrow_art.h"
#include "ui/widgets/speech.h"

#include <QTextLayout>

#include <list>

namespace galloper {
namespace {

constexpr QMarginsF boardMargins(10, 10, 8, 6);
constexpr int smallestOrders = 13;

/// A long note is smaller, so that it does not crowd out the orders.
QFont footFont(const OrdersPrompt& orders, QSize board) {
    constexpr int longestUsualNote = 120;
    const int share = orders.how.size() > longestUsualNote ? 23 : 18;
    return theme::sans(std::clamp(std::min(board.width(), board.height()) / share, 12, 24));
}

/// The height of the words on how the orders are carried out.
qreal footOf(const OrdersPrompt& orders, QSize board) {
    const QRectF room = QRectF({}, board).marginsRemoved(boardMargins);
    return orders.how.isEmpty() ? 0
                                : QFontMetricsF(footFont(orders, board))
                                          .boundingRect(room, Qt::TextWordWrap, orders.how)
                                          .height() +
                                      6;
}

/// Its units are in bold, and its reason, if that is wanted, is smaller.
void setOrderText(QTextLayout& text, const OrderGroup& line, int pixels, bool withReason, bool isDeployment) {
    // Each zone of a command's deployment has a line.
    const QString bullet = QChar(QChar::LineSeparator) + QStringLiteral(u"• ");
    const QString order = isDeployment ? line.who + bullet + QString(line.what).replace("; ", bullet)
                                       : labelled(line.who, line.what);
    text.setText(withReason ? order + u' ' + u' ' + line.why : order);
    text.setFont(theme::sans(pixels, QFont::Medium));
    QTextCharFormat bold;
    bold.setFontWeight(QFont::ExtraBold);
    QTextCharFormat reason;
    reason.setFont(theme::sans(std::max(smallestOrders, pixels * 4 / 5)));
    reason.setFontItalic(true);
    reason.setForeground(theme::softInk);
    text.setFormats(
        {{0, static_cast<int>(line.who.size()) + 1, bold},
         {static_cast<int>(order.size()), static_cast<int>(text.text().size() - order.size()), reason}});
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    text.setTextOption(option);
}

} // namespace

struct OrdersBoard::Page {
    std::list<QTextLayout> texts;
    int pixels = 0;
    qreal height = 0;
    bool isOverfull = false; ///< Its one order is longer than the board.
    int end = 0;             ///< The first line that is not on it.
};

OrdersBoard::OrdersBoard(const Viewer& viewer) : viewer_(viewer) {
    nameQuietly(this, {});
    setFocusPolicy(Qt::TabFocus);
    connect(&viewer, &Viewer::promptChanged, this, &OrdersBoard::refresh);
}

bool OrdersBoard::hasOrders() const {
    return !viewer_.prompt().orders.lines.empty();
}

bool OrdersBoard::hasReasons() const {
    return std::ranges::any_of(viewer_.prompt().orders.lines,
                               [](const OrderGroup& line) { return !line.why.isEmpty(); });
}

bool OrdersBoard::hasPages() const {
    return first_ > 0 || pageAt(smallestOrders, 0).end < count(viewer_.prompt().orders.lines);
}

OrdersBoard::Page OrdersBoard::pageAt(int pixels, int first) const {
    const OrdersPrompt& orders = viewer_.prompt().orders;
    const QSizeF room = QSizeF(size()).shrunkBy(boardMargins) - QSizeF(0, footOf(orders, size()) + 5);
    const qreal indent = orders.isDeployment ? 0 : pixels * 1.45;
    Page page{.pixels = pixels, .end = first};
    for (; page.end < count(orders.lines); ++page.end) {
        QTextLayout& text = page.texts.emplace_back();
        setOrderText(text, orders.lines[page.end], pixels, showsReasons_, orders.isDeployment);
        qreal bottom = page.height;
        text.beginLayout();
        for (QTextLine part = text.createLine(); part.isValid(); part = text.createLine()) {
            const bool hangs =
                orders.isDeployment && part.textStart() > 0 && text.text()[part.textStart()] != u'•';
            const qreal left = indent + (hangs ? pixels * 0.85 : 0);
            part.setLineWidth(room.width() - left);
            part.setPosition({left, bottom});
            bottom += pixels * 1.16;
        }
        text.endLayout();
        if (bottom > room.height() && page.end > first) {
            page.texts.pop_back();
            break;
        }
        page.isOverfull = bottom > room.height();
        page.height = bottom + (pixels * 0.4);
    }
    return page;
}

OrdersBoard::Page OrdersBoard::page() const {
    constexpr int overfullOrders = 10;
    // A board on the room's display may be far larger than the laptop's.
    const int usual = std::clamp(std::min(width(), height() * 2) / 11, 28, 48);
    // The map shows the deployment, so its list need not shout.
    const int largest = viewer_.prompt().orders.isDeployment ? usual * 2 / 3 : usual;
    for (int pixels = largest; first_ == 0 && pixels > smallestOrders; pixels -= pixels > 20 ? 2 : 1)
        if (Page whole = pageAt(pixels, 0);
            whole.end == count(viewer_.prompt().orders.lines) && !whole.isOverfull)
            return whole;
    Page part = pageAt(smallestOrders, first_);
    return part.isOverfull ? pageAt(overfullOrders, first_) : std::move(part);
}

void OrdersBoard::refresh() {
    showsReasons_ = false;
    first_ = 0;
    nameQuietly(this, spokenOrders(viewer_.prompt().orders.lines));
    setAccessibleDescription(viewer_.prompt().orders.how);
    update();
}

void OrdersBoard::toggleReasons() {
    showsReasons_ = !showsReasons_;
    first_ = 0;
    for (const OrderGroup& line : viewer_.prompt().orders.lines)
        if (showsReasons_ && !line.why.isEmpty())
            announce(this, labelled(line.who, line.why));

    emit pagesChanged();
    update();
}

void OrdersBoard::turnPage() {
    first_ = page().end % count(viewer_.prompt().orders.lines);
    update();
}

void OrdersBoard::resizeEvent(QResizeEvent*) {
    first_ = 0;
    emit pagesChanged();
}

void OrdersBoard::mousePressEvent(QMouseEvent*) {
    if (hasReasons())
        toggleReasons();
}

void OrdersBoard::paintEvent(QPaintEvent*) {
    const OrdersPrompt& orders = viewer_.prompt().orders;
    const Page shown = page();
    Brush painter(this);
    fillRounded(painter, rect(), 10, theme::card);
    const QRectF room = QRectF(rect()).marginsRemoved(boardMargins);
    const QPointF corner = room.topLeft();
    for (int line = first_; const QTextLayout& text : shown.texts) {
        const qreal middle = text.lineAt(0).y() + (shown.pixels * 0.62);
        if (!orders.isDeployment)
            drawOrderBadge(painter,
                           squareAt(corner + QPointF(shown.pixels * 0.56, middle), shown.pixels * 1.15),
                           line++);
        painter.setPen(theme::blackInk);
        text.draw(&painter, corner);
    }
    if (const qreal foot = footOf(orders, size()); foot > 0) {
        painter.fillRect(QRectF(room.left(), room.bottom() - foot, room.width(), 1), theme::cardEdge);
        drawWrapped(painter, {room.left(), room.bottom() - foot + 4, room.width(), foot}, orders.how,
                    {footFont(orders, size()), theme::blackInk});
    }
    if (const int more = count(orders.lines) - shown.end; more > 0) {
        const QRectF tab(width() - 96, height() - 18, 92, 16);
        fillRounded(painter, tab, 8, theme::warning);
        drawLine(painter, tab, Words::tr("%n more", "", more),
                 {theme::sans(12, QFont::Bold), theme::blackInk, Qt::AlignHCenter, 9});
    }
    if (hasFocus())
        outlineRounded(painter, rect(), 9, QPen(theme::brass, 3));
}

} // namespace galloper
