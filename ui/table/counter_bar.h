#pragma once

#include <QWidget>

namespace galloper {

class Session;

/// The rule set's counters, each with buttons to step it by hand.
class CounterBar : public QWidget {
    Q_OBJECT
public:
    explicit CounterBar(Session& session);

private:
    void refresh();

    Session& session_;
    QList<QWidget*> chips_;
};

} // namespace galloper
