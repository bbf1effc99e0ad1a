#pragma once

#include <QWidget>

class QGridLayout;

namespace galloper {

class Viewer;

/// What a finished battle shows in place of its cards: the losses, and what to do next.
class EndPad : public QWidget {
    Q_OBJECT

public:
    explicit EndPad(Viewer& viewer);

    /// A campaign's battle goes back to the map, and has no sequel of its own.
    void offerSequels(bool offered);

signals:
    void reportWanted();
    void rematchWanted();
    void sequelWanted();
    void mapWanted();

private:
    void refresh();

    Viewer& viewer_;
    QGridLayout* sides_;
    QList<QWidget*> sequels_;
    QWidget* toMap_ = nullptr;
};

} // namespace galloper
