#pragma once

#include <QWidget>

class QGridLayout;

namespace galloper {

class Session;

/// What a finished battle shows in place of its cards: the losses, and what to do next.
class EndPad : public QWidget {
    Q_OBJECT

public:
    explicit EndPad(Session& session);

    /// A campaign's battle goes back to the map, and has no sequel of its own.
    void offerSequels(bool offered);

signals:
    void reportWanted();
    void rematchWanted();
    void sequelWanted();
    void mapWanted();

private:
    void refresh();

    Session& session_;
    QGridLayout* sides_;
    QList<QWidget*> sequels_;
    QWidget* toMap_ = nullptr;
};

} // namespace galloper
