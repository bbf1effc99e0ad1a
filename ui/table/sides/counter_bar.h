#pragma once

#include <QWidget>

namespace galloper {

class Viewer;

/// The battle's counters, and those of the sides that no card or roll fills, each with buttons to step it by
/// hand.
class CounterBar : public QWidget {
    Q_OBJECT
public:
    explicit CounterBar(Viewer& viewer);

private:
    void refresh();

    Viewer& viewer_;
    QList<QWidget*> chips_;
};

} // namespace galloper
