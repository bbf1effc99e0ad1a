#include "ui/art/chart.h"

#include "core/files/keeping.h"
#include "core/match.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"

#include <QBuffer>
#include <QSvgGenerator>

#include <cmath>
#include <numbers>
#include <numeric>

namespace galloper {

namespace {

/// 1, 2 or 5 times a power of ten, and at least this.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1e-12))));
    for (const double times : {1, 2, 5})
        if (times * power >= least)
            return times * power;
    return 10 * power;
}

struct Plot {
    Plot(const QRectF& box, const Chart& chart)
        : area(box.adjusted(46,
                            (chart.series.size() > 1 || !chart.title.isEmpty() ? 52 : 22) +
                                (chart.shape == Chart::Shape::Lines && !chart.names.empty() ? 12 : 0),
                            -10, -40)),
          low(chart.balance ? -1 : 0), high(chart.balance ? 1 : 0) {
        for (const Chart::Series& series : chart.series) {
            for (const auto& [x, y] : series.points) {
                // A tail too thin to see would only squeeze the rest.
                if (!chart.percent || !chart.names.empty() || (y >= 0.0005 && y <= 0.9995) ||
                    series.points.size() < 12) {
                    first = std::min(first, x);
                    last = std::max(last, x);
                }
                const double error = series.errors.contains(x) ? series.errors.at(x) : 0;
                low = std::min(low, y);
                high = std::max(high, y + error);
            }
        }
        if (first > last)
            first = last = 0;
        step = roundStep(std::max(high - low, chart.percent ? 0.001 : 5) / 5);
        low = std::floor(low / step) * step;
        high = std::max(low + step, std::ceil((high / step) - 1e-9) * step);
    }

    qreal slot() const { return area.width() / (last - first + 1); }
    QPointF at(int x, double y) const {
        return {area.left() + ((x - first + 0.5) * slot()),
                area.bottom() - ((y - low) / (high - low) * area.height())};
    }

    QRectF area;
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();
    double low;
    double high;
    double step = 1;
};

QPen seriesPen(int series, const QColor& colour) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {colour, 2.2, styles[series % styles.size()], Qt::RoundCap, Qt::RoundJoin};
}

void drawMark(QPainter& painter, QPointF centre, int series, const QColor& colour) {
    constexpr std::array corners{16, 4, 3, 5};
    QPolygonF shape;
    for (int corner = 0; corner < corners[series % corners.size()]; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners[series % corners.size()];
        shape << centre + ((series == 0 ? 4 : 5.2) * QPointF(std::sin(angle), -std::cos(angle)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(shape);
}

void drawAxes(QPainter& painter, const Plot& plot, const Chart& chart, const QColor& ink,
              const QColor& rule) {
    const Type small{theme::sans(12), ink, Qt::AlignHCenter, 9};
    for (int line = 0; plot.low + (line * plot.step) <= plot.high + 1e-9; ++line) {
        const double value = plot.low + (line * plot.step);
        const qreal y = plot.at(0, value).y();
        painter.setPen(QPen(std::abs(value) < 1e-12 ? ink : rule, 1));
        painter.drawLine(QPointF(plot.area.left(), y), QPointF(plot.area.right(), y));
        drawLine(painter, {plot.area.left() - 46, y - 8, 40, 16},
                 chart.percent ? Words::tr("%1%").arg(decimal(100 * value, plot.step < 0.01 ? 1 : 0))
                               : decimal(chart.balance ? std::abs(value) : value, 0),
                 {small.font, ink, Qt::AlignRight});
    }
    const int every = std::max(1, qRound(roundStep(34 / plot.slot())));
    qreal taken = -1e9;
    for (int x = plot.first; x <= plot.last; ++x) {
        const qreal centre = plot.at(x, 0).x();
        if (chart.names.empty()
                ? x % every != 0
                : !chart.names.contains(x) || centre - taken < 10 + (8 * count(chart.names.at(x))))
            continue;
        taken = centre;
        drawLine(painter, centredAt({centre, plot.area.bottom() + 11}, {std::max(44.0, plot.slot()), 16}),
                 chart.names.empty() ? num(x) : chart.names.at(x), small);
    }
    drawLine(painter, {plot.area.left(), plot.area.bottom() + 21, plot.area.width(), 18}, chart.across,
             small);
}

/// Tints what lies between the line and nought, and says whose each half is.
void drawBalance(QPainter& painter, const QRectF& box, const Plot& plot, const Chart& chart) {
    for (const int sign : {1, -1}) {
        const Chart::Half& half = sign > 0 ? chart.balance->above : chart.balance->below;
        QPolygonF shape{plot.at(plot.first, 0)};
        for (const auto& [x, y] : chart.series.front().points)
            shape << plot.at(x, sign * y > 0 ? y : 0);
        QColor tint = half.colour;
        tint.setAlpha(70);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawPolygon(shape << plot.at(plot.last, 0));
        const QRectF key(box.left() + (sign > 0 ? 0 : box.width() / 2), box.top() + 24, (box.width() / 2) - 6,
                         18);
        drawLine(painter, key, (sign > 0 ? "▲ " : "▼ ") + half.name,
                 {theme::sans(12), half.colour, Qt::AlignLeft, 8});
    }
}

void drawSeries(QPainter& painter, const Plot& plot, const Chart& chart, int index, const QColor& colour,
                const QColor& ink) {
    const Chart::Series& series = chart.series[index];
    const qreal bar = std::min(70.0, plot.slot() * 0.8 / count(chart.series));
    const bool bars = chart.shape == Chart::Shape::Bars && (chart.series.size() == 1 || bar >= 11);
    QPolygonF line;
    for (int x = plot.first; x <= plot.last && !series.points.empty(); ++x) {
        const auto point = series.points.find(x);
        const double y = point == series.points.end() ? 0 : point->second;
        line << plot.at(x, y) + QPointF(bars ? (index - ((count(chart.series) - 1) / 2.0)) * bar : 0, 0);
        if (bars)
            painter.fillRect(QRectF(line.back() - QPointF(bar * 0.46, 0),
                                    QPointF(line.back().x() + (bar * 0.46), plot.at(x, 0).y())),
                             colour);
        const bool marked = bars ? y > 0.0005 : (x - plot.first) % std::max(1, qRound(26 / plot.slot())) == 0;
        if (marked && chart.series.size() > 1)
            drawMark(painter, line.back() - QPointF(0, bars ? 8 : 0), index, colour);
        if (const auto error = series.errors.find(x); error != series.errors.end()) {
            painter.setPen(QPen(ink, 2));
            painter.drawLine(plot.at(x, y - error->second), plot.at(x, y + error->second));
        }
    }
    painter.setPen(seriesPen(index, colour));
    if (!bars)
        painter.drawPolyline(line);
}

/// Badges that would overlap stand side by side, each with a line to its own place.
void drawMarkers(QPainter& painter, const Plot& plot, const Chart& chart, const QColor& ink,
                 const QColor& ground) {
    constexpr qreal pitch = 17;
    qreal centre = plot.area.left() - pitch;
    for (int toCome = count(chart.markers); const Chart::Marker& marker : chart.markers) {
        const qreal x = plot.at(marker.x, 0).x();
        centre = std::min(std::max(x, centre + pitch), plot.area.right() - (--toCome * pitch));
        const QRectF badge = squareAt({centre, plot.area.top() - 13}, 15);
        painter.setPen(QPen(ink, 1, Qt::DotLine));
        painter.drawPolyline(QPolygonF{QPointF(centre, badge.bottom()), QPointF(x, plot.area.top() + 2),
                                       QPointF(x, plot.area.bottom())});
        fillRounded(painter, badge, 7.5, ink);
        drawLine(painter, badge, marker.label, {theme::sans(10, QFont::Bold), ground, Qt::AlignHCenter});
    }
}

} // namespace

QColor seriesColour(int series, Ground ground) {
    const auto& colours =
        ground == Ground::Window && !theme::look().light ? theme::seriesOnDark : theme::seriesOnPaper;
    return colours[series % colours.size()];
}

void drawSeriesKey(QPainter& painter, const QRectF& box, int series, const QColor& colour) {
    painter.setPen(seriesPen(series, colour));
    painter.drawLine(QPointF(box.left() + 1, box.center().y()), QPointF(box.right() - 1, box.center().y()));
    drawMark(painter, box.center(), series, colour);
}

void drawChart(QPainter& painter, const QRectF& box, const Chart& chart, Ground ground,
               std::optional<int> lit) {
    const Plot plot(box, chart);
    const QColor ink = ground == Ground::Window ? theme::text : theme::blackInk;
    drawLine(painter, {box.topLeft(), QSizeF(box.width(), 22)}, chart.title,
             {theme::serif(16), ink, Qt::AlignLeft, 11});
    if (lit)
        painter.fillRect(QRectF(plot.at(*lit, 0).x() - (plot.slot() / 2), plot.area.top(), plot.slot(),
                                plot.area.height()),
                         theme::glow);
    drawAxes(painter, plot, chart, ink, ground == Ground::Window ? theme::raised : QColor(0xdd, 0xdd, 0xdd));
    if (chart.balance)
        drawBalance(painter, box, plot, chart);
    // Each key has room by the length of its name.
    const auto claim = [](const Chart::Series& series) { return 6.0 + count(series.name); };
    const qreal claims =
        std::transform_reduce(chart.series.begin(), chart.series.end(), 0.0, std::plus{}, claim);
    QRectF key(box.left(), box.top() + 24, 26, 18);
    for (int index = 0; index < count(chart.series); ++index) {
        const QColor colour = chart.series[index].colour.value_or(seriesColour(index, ground));
        drawSeries(painter, plot, chart, index, colour, ink);
        const qreal room = box.width() * claim(chart.series[index]) / claims;
        if (chart.series.size() > 1) {
            drawSeriesKey(painter, key, index, colour);
            drawLine(painter, {key.topRight() + QPointF(4, 0), QSizeF(room - 33, 18)},
                     chart.series[index].name, {theme::sans(12), ink, Qt::AlignLeft, 8});
        }
        key.translate(room, 0);
    }
    drawMarkers(painter, plot, chart, ink, ground == Ground::Window ? theme::bar : QColor(Qt::white));
}

std::optional<int> chartValueAt(const QRectF& box, const Chart& chart, QPointF point) {
    const Plot plot(box, chart);
    if (!plot.area.contains(point))
        return std::nullopt;
    return std::min(plot.last, plot.first + static_cast<int>((point.x() - plot.area.left()) / plot.slot()));
}

void writeChart(const Chart& chart, const QString& path) {
    const QRect page(0, 0, 900, 500);
    const auto draw = [&](QPainter& painter) {
        painter.fillRect(page, Qt::white);
        drawChart(painter, page.adjusted(16, 14, -16, -10), chart, Ground::Paper);
    };
    QBuffer bytes;
    if (path.endsWith(u".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setViewBox(page);
        svg.setTitle(chart.title.toHtmlEscaped());
        svg.setDescription({});
        Brush painter(&svg);
        draw(painter);
    } else {
        painted(page.size(), 2, draw).save(&bytes, "PNG");
    }
    exportFile(path, bytes.data());
}

} // namespace galloper
