#pragma once

#include <QWidget>

namespace galloper {

class FieldBar;
class FieldView;
class OrdersBoard;
class Stage;
class Viewer;

/// The middle of the table. The deck has it to itself, or stands above the orders beside the battlefield.
class FieldArea : public QWidget {
    Q_OBJECT
public:
    /// With a battlefield: the height below which it can only just be used, and that from which it has room
    /// to spare.
    static constexpr int crampedHeight = 300;
    static constexpr int roomyHeight = 540;

    FieldArea(Viewer& viewer, Stage* stage);
    void focusOnField();
    /// A few words, in the line under the battlefield.
    void showNews(const QString& text);

signals:
    /// What had the focus has gone.
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void shareOut(const QRect& room);

    Viewer& viewer_;
    Stage* stage_;
    FieldView* field_ = nullptr;
    FieldBar* bar_ = nullptr;
    OrdersBoard* orders_ = nullptr;
};

} // namespace galloper
