#include "ui/widgets/chart_view.h"

#include "core/match.h"
#include "ui/art/theme.h"
#include "ui/words/names.h"

#include <QMouseEvent>

namespace galloper {

ChartView::ChartView() {
    setMouseTracking(true);
    setMinimumHeight(180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::present(Chart chart) {
    chart_ = std::move(chart);
    hovered_.reset();
    setAccessibleName(chart_.title);
    update();
}

void ChartView::paintEvent(QPaintEvent*) {
    Brush painter(this);
    drawChart(painter, rect(), chart_, Ground::Window, hovered_);
    if (!hovered_)
        return;
    const QSizeF size(190, 30 + (20.0 * count(chart_.series)));
    const QRectF tip(
        QPointF(mouse_.x() + (mouse_.x() + size.width() + 20 > width() ? -size.width() - 16 : 16),
                std::min(mouse_.y(), height() - size.height())),
        size);
    fillRounded(painter, tip, 6, theme::bar);
    outlineRounded(painter, tip, 6, QPen(theme::accent, 1));
    QRectF line(tip.x() + 10, tip.y() + 5, tip.width() - 20, 20);
    drawLine(painter, line, chart_.names.contains(*hovered_) ? chart_.names.at(*hovered_) : num(*hovered_),
             {theme::sans(14, QFont::Bold), theme::text, Qt::AlignLeft, 10});
    for (int index = 0; index < count(chart_.series); ++index) {
        const std::map<int, double>& points = chart_.series[index].points;
        const double value = points.contains(*hovered_) ? points.at(*hovered_) : 0;
        line.translate(0, 20);
        drawSeriesKey(painter, {line.topLeft(), QSizeF(26, 20)}, index, seriesColour(index, Ground::Window));
        drawLine(painter, line,
                 chart_.percent ? Words::tr("%1%").arg(decimal(100 * value, 4)) : decimal(value),
                 {theme::sans(14), theme::text, Qt::AlignRight});
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    hovered_ = chartValueAt(rect(), chart_, mouse_);
    update();
}

void ChartView::leaveEvent(QEvent*) {
    hovered_.reset();
    update();
}

} // namespace galloper
