#pragma once

#include "ui/prompts/spoken.h"

#include <QObject>

class QWidget;

namespace galloper {

class Viewer;

/// Tells a screen reader what is new on the table.
class TableSpeech : public QObject {
    Q_OBJECT
public:
    TableSpeech(Viewer& viewer, QWidget* table);

    /// Says whatever has not been said yet.
    void catchUp(const Events& fresh = {});
    void sayItAll();

private:
    Viewer& viewer_;
    QWidget* table_;
    SpokenSoFar spoken_;
};

} // namespace galloper
