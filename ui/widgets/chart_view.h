#pragma once

#include "ui/art/chart.h"

#include <QWidget>

namespace galloper {

/// A chart that gives its exact values under the mouse.
class ChartView : public QWidget {
public:
    ChartView();
    void present(Chart chart);
    const Chart& chart() const { return chart_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Chart chart_;
    std::optional<int> hovered_;
    QPointF mouse_;
};

} // namespace galloper
