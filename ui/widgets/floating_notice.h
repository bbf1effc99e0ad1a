#pragma once

#include "ui/widgets/notice.h"

namespace galloper {

/// News that lies over the foot of a page, so that nothing moves under the pointer when it comes.
class FloatingNotice : public QObject {
    Q_OBJECT

public:
    explicit FloatingNotice(QWidget* page);

    /// Says that something has been done.
    void tell(const QString& text);
    /// Says, in yellow, that something has gone wrong, with at most one thing to do about it.
    void warn(const QString& text, const QString& verb = {}, std::function<void()> action = {});
    void hide();
    /// While the widget's page is showing, a notice makes room for itself there, and so covers nothing.
    void keepRoomIn(QWidget* room);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* page_;
    Notice* plain_;
    Notice* yellow_;
    QWidget* room_ = nullptr;
};

} // namespace galloper
