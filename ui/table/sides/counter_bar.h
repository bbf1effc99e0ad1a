#pragma once

#include "core/parts/meter.h"

#include <QWidget>

namespace galloper {

class Session;

/// The battle's counters, and those of the sides that no card or roll fills, each with buttons to step it by
/// hand.
class CounterBar : public QWidget {
    Q_OBJECT
public:
    explicit CounterBar(Session& session);

private:
    void refresh();

    Session& session_;
    QList<QWidget*> chips_;
    std::vector<MeterId> meters_;
};

} // namespace galloper
