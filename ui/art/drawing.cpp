#include "ui/art/drawing.h"

#include "core/files/disk.h"
#include "core/files/schema.h"
#include "ui/art/album.h"
#include "ui/words/names.h"

#include <QPagedPaintDevice>
#include <QPaintEngine>
#include <QPainterPath>
#include <QPixmapCache>
#include <QStringLiteral>
#include <QSvgRenderer>
#include <QTextBoundaryFinder>

#include <cmath>
#include <numbers>

namespace galloper {
namespace {

/// "Gen. Tarvick" goes by T, not G.
QString initialOf(const QString& name) {
    const QString surname = unfenced(name).simplified().section(u' ', -1);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, surname);
    return surname.left(letters.toNextBoundary()).toUpper();
}

/// Larger text is for the window, not for cards or paper, and gives way where there is no room.
void enlarge(const QPainter& painter, Type& type) {
    if (!theme::look().largeText || painter.device()->devType() != QInternal::Widget ||
        painter.worldTransform().isScaling())
        return;
    type.smallest = type.smallest > 0 ? type.smallest : type.font.pixelSize();
    type.font = theme::legible(type.font);
}

void prepareType(const QPainter& painter, const QString& text, Type& type) {
    enlarge(painter, type);
    if (dynamic_cast<const QPagedPaintDevice*>(painter.device()))
        type.font = searchable(type.font, text);
}

void drawPips(QPainter& painter, const QRectF& box, int pips) {
    const qreal step = box.width() * 0.25;
    const auto pair = [&](qreal x, qreal y) {
        for (const qreal sign : {-1.0, 1.0})
            painter.drawEllipse(squareAt(box.center() + (sign * step * QPointF(x, y)), box.width() * 0.18));
    };
    painter.setBrush(theme::blackInk);
    if (pips % 2 == 1)
        pair(0, 0);
    if (pips >= 2)
        pair(1, -1);
    if (pips >= 4)
        pair(1, 1);
    if (pips == 6)
        pair(1, 0);
}

} // namespace

QRectF centredAt(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

QRectF squareAt(QPointF centre, qreal side) {
    return centredAt(centre, {side, side});
}

void drawArt(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour) {
    const auto svg = [&] {
        return readFile(":/art/" + name + ".svg").replace("currentColor", colour.name().toLatin1());
    };
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        QSvgRenderer(svg()).render(&painter, box);
        return;
    }
    const QTransform& world = painter.worldTransform();
    const qreal scale = std::hypot(world.m11(), world.m12());
    const QSize pixels = (box.size() * scale * painter.device()->devicePixelRatioF()).toSize();
    if (pixels.isEmpty())
        return;
    const QString key =
        QStringLiteral("%1 %2 %3x%4").arg(name, colour.name()).arg(pixels.width()).arg(pixels.height());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(pixels);
        pixmap.fill(Qt::transparent);
        Brush brush(&pixmap);
        QSvgRenderer(svg()).render(&brush);
        brush.end();
        QPixmapCache::insert(key, pixmap);
    }
    // On whole pixels where it can be, or it would blur.
    const QTransform& toPixels = painter.deviceTransform();
    const QRectF snapped =
        toPixels.inverted().mapRect(QRectF(toPixels.mapRect(box).topLeft().toPoint(), pixels));
    painter.drawPixmap(world.isRotating() ? box : snapped, pixmap, pixmap.rect());
}

QPixmap painted(QSizeF size, qreal pixelRatio, const std::function<void(QPainter&)>& draw) {
    QPixmap pixmap((size * pixelRatio).toSize().expandedTo({1, 1}));
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    {
        Brush brush(&pixmap);
        draw(brush);
    }
    return pixmap;
}

QIcon iconOf(const QString& drawing) {
    return painted({48, 48}, 1,
                   [&](QPainter& painter) { drawArt(painter, drawing, {0, 0, 48, 48}, theme::text); });
}

QPen invitingPen() {
    return {theme::caution, 3, Qt::DashLine};
}

QString drawingOf(Symbol symbol) {
    return savedName(symbol);
}

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
}

void outlineRounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen) {
    const qreal inset = pen.widthF() / 2;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

// Inter has its own brackets and dashes for beside figures and capitals, which a PDF's reader cannot name.
QFont searchable(QFont font, const QString& text) {
    const bool needsShaping = std::ranges::any_of(text, [](QChar letter) {
        return letter.isMark() || letter.isSurrogate() || letter.script() > QChar::Script_Cyrillic;
    });
    if (!needsShaping)
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, Type type) {
    prepareType(painter, text, type);
    const QString line = text.simplified();
    qreal width = QFontMetricsF(type.font).horizontalAdvance(line);
    // Each size that is tried loads the font afresh, so it goes straight to the likely one.
    while (type.smallest > 0 && type.font.pixelSize() > type.smallest && width > box.width()) {
        const int size = type.font.pixelSize();
        type.font.setPixelSize(
            std::clamp(static_cast<int>(size * box.width() / std::max(width, 1.0)), type.smallest, size - 1));
        width = QFontMetricsF(type.font).horizontalAdvance(line);
    }
    painter.setFont(type.font);
    painter.setPen(type.colour);
    painter.drawText(
        box, static_cast<int>(type.align | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextForceLeftToRight,
        width > box.width() ? QFontMetricsF(type.font).elidedText(line, Qt::ElideRight, box.width()) : line);
}

void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, Type type) {
    prepareType(painter, text, type);
    const int flags = static_cast<int>(type.align) | Qt::TextWordWrap;
    const auto needed = [&] { return QFontMetricsF(type.font).boundingRect(box, flags, text).size(); };
    const auto overflows = [&] { return needed().height() > box.height() || needed().width() > box.width(); };
    while (type.smallest > 0 && type.font.pixelSize() > type.smallest && overflows())
        type.font.setPixelSize(type.font.pixelSize() - 1);
    painter.setFont(type.font);
    painter.setPen(type.colour);
    painter.drawText(box, needed().width() > box.width() ? flags | Qt::TextWrapAnywhere : flags, text);
}

qreal drawStars(QPainter& painter, QPointF leftMiddle, qreal size, int stars, const QColor& lit,
                const QColor& unlit) {
    const qreal step = size + 2;
    for (int star = 0; star < mostStars; ++star)
        drawArt(painter, "star", squareAt(leftMiddle + QPointF((star * step) + (size / 2), 0), size),
                star < stars ? lit : unlit);
    return leftMiddle.x() + (mostStars * step);
}

bool drawPhoto(QPainter& painter, const QRectF& box, qreal radius, const std::string& hash) {
    const QSizeF whole = pictureSize(hash);
    if (whole.isEmpty())
        return false;
    const QRectF filled = centredAt(box.center(), whole.scaled(box.size(), Qt::KeepAspectRatioByExpanding));
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        const qreal dots = painter.device()->devicePixelRatioF() * std::max(1.0, painter.transform().m11());
        const QPixmap scaled = pixmapOf(hash, (filled.size() * dots).toSize().expandedTo({1, 1}));
        QBrush brush(scaled);
        brush.setTransform(QTransform::fromTranslate(filled.x(), filled.y())
                               .scale(filled.width() / std::max(1, scaled.width()),
                                      filled.height() / std::max(1, scaled.height())));
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(box, radius, radius);
        return true;
    }
    QPainterPath outline;
    outline.addRoundedRect(box, radius, radius);
    painter.save();
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.drawPixmap(filled, pixmapOf(hash), QRectF({}, whole));
    painter.restore();
    return true;
}

void drawPortrait(QPainter& painter, const QRectF& box, const General& general, const QColor& ground) {
    if (!drawPhoto(painter, box, box.width() / 2, general.picture)) {
        fillRounded(painter, box, box.width() / 2, ground);
        drawLine(painter, box, initialOf(qs(general.name)),
                 {theme::serif(qRound(box.height() * 0.42)), ground.lightness() > 140 ? Qt::black : Qt::white,
                  Qt::AlignHCenter});
    }
    outlineRounded(painter, box.adjusted(-1, -1, 1, 1), box.width() / 2, QPen(theme::brass, 2));
}

void drawDie(QPainter& painter, const QRectF& box, int faces, std::optional<int> pips, const QString& mark) {
    constexpr int cube = 6;
    if (faces == cube) {
        fillRounded(painter, box.translated(0, box.height() * 0.06), box.width() * 0.18, QColor(0, 0, 0, 60));
        fillRounded(painter, box, box.width() * 0.18, Qt::white);
    } else {
        const int corners = faces == 10 || faces == 12 ? 5 : 6;
        QPolygonF outline;
        for (int corner = 0; corner < corners; ++corner) {
            const qreal angle = 2 * std::numbers::pi * corner / corners;
            outline << box.center() + (box.width() * 0.57 * QPointF(std::sin(angle), -std::cos(angle)));
        }
        painter.setPen(QPen(theme::cardEdge, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::white);
        painter.drawPolygon(outline);
    }
    if (pips && faces == cube)
        drawPips(painter, box, *pips);
    else
        drawLine(painter, box, pips ? QString::number(*pips) : mark,
                 {theme::serif(qRound(box.height() * 0.56)), theme::blackInk, Qt::AlignHCenter, 8});
}

} // namespace galloper
