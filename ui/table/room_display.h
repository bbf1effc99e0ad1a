#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

class FieldPicture;
class OrdersBoard;
class Viewer;
class Stage;

/// A window for the whole room to see. It is made of the table's public parts, and shows no hand or secret.
class RoomDisplay : public Felt {
    Q_OBJECT
public:
    RoomDisplay(Viewer& viewer, QWidget* table);
    /// Fills another screen if there is one, and is otherwise a window to be put anywhere.
    void open();

signals:
    void pressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    qreal zoom() const;
    void arrange();

    Viewer& viewer_;
    Stage* stage_;
    FieldPicture* field_;
    OrdersBoard* orders_;
};

} // namespace galloper
