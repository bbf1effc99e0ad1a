#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

/// A line of news across the window, with at most one thing to do about it. Unlike a dialog, it stops
/// nothing.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Stay { UntilDismissed, Lasting };
    explicit Notice(Role role, Stay stay = Stay::UntilDismissed);
    void say(const QString& text, const QString& verb = {}, std::function<void()> action = {});

protected:
    /// Brings the same news up to date, without having it spoken again.
    void reword(const QString& text) { text_->setText(text.simplified()); }

private:
    QLabel* text_;
    QPushButton* button_;
    std::function<void()> action_;
};

} // namespace galloper
