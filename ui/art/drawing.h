#pragma once

#include "core/forces/forces.h"
#include "ui/art/side_look.h"
#include "ui/art/theme.h"

#include <QIcon>
#include <QPaintDevice>
#include <QPainter>

namespace galloper {

/// A painter that smooths its edges and pictures.
struct Brush : QPainter {
    explicit Brush(QPaintDevice* device) : QPainter(device) {
        setRenderHints(Antialiasing | SmoothPixmapTransform);
    }
};

QRectF centredAt(QPointF centre, QSizeF size);
QRectF squareAt(QPointF centre, qreal side);

/// One of the SVG drawings, in a colour. On screen each is rendered once for each size; on paper it stays
/// vector art.
void drawArt(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour);
QIcon iconOf(const QString& drawing);
/// Whatever `draw` paints, on a clear ground.
QPixmap painted(QSizeF size, qreal pixelRatio, const std::function<void(QPainter&)>& draw);
/// The outline of a place that would take a drop.
QPen invitingPen();
QString drawingOf(Symbol symbol);

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, const QColor& colour);
void outlineRounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen);

struct Type {
    QFont font;
    QColor colour;
    Qt::Alignment align = Qt::AlignLeft;
    int smallest = 0; ///< In pixels. Text shrinks this far before it is cut short; 0 for not at all.
};
/// The font for a text that may be searched or copied in a PDF.
QFont searchable(QFont font, const QString& text);
void drawLine(QPainter& painter, const QRectF& box, const QString& text, Type type);
void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, Type type);

/// Returns the x at which the stars end.
qreal drawStars(QPainter& painter, QPointF leftMiddle, qreal size, int stars, const QColor& lit,
                const QColor& unlit);
/// Fills a rounded box with the middle of a picture from the album. Returns false if there is none.
bool drawPhoto(QPainter& painter, const QRectF& box, qreal radius, const std::string& hash);
void drawPortrait(QPainter& painter, const QRectF& box, const General& general, const QColor& ground);
/// A die with pips or a number; with neither, it shows `mark`.
void drawDie(QPainter& painter, const QRectF& box, int faces, std::optional<int> pips,
             const QString& mark = {});

} // namespace galloper
