#pragma once

#include "ui/art/drawing.h"

#include <map>

namespace galloper {

struct Chart {
    struct Series {
        QString name;
        std::map<int, double> points;
        std::optional<QColor> colour;
        std::map<int, double> errors;
    };
    struct Marker {
        int x = 0;
        QString label;
    };
    struct Half {
        QString name;
        QColor colour;
    };
    /// For one line that swings between two sides.
    struct Balance {
        Half above;
        Half below;
    };
    enum class Shape { Bars, Lines };
    QString title;
    QString across;
    std::vector<Series> series;
    Shape shape = Shape::Bars;
    bool percent = true;          ///< The points are shares of 1.
    std::map<int, QString> names; ///< In place of the numbers along the bottom.
    std::vector<Marker> markers;
    std::optional<Balance> balance;
};

enum class Ground { Window, Paper };

/// Each series also has a pattern and a marker of its own, so that it reads in greyscale.
QColor seriesColour(int series, Ground ground);
void drawSeriesKey(QPainter& painter, const QRectF& box, int series, const QColor& colour);
void drawChart(QPainter& painter, const QRectF& box, const Chart& chart, Ground ground,
               std::optional<int> lit = {});
/// The value along the bottom that is nearest a point.
std::optional<int> chartValueAt(const QRectF& box, const Chart& chart, QPointF point);

/// Black on white, as an SVG or PNG file by the path's ending. Throws FileError.
void writeChart(const Chart& chart, const QString& path);

} // namespace galloper
