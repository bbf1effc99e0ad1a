#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

/// A heading that opens and shuts what is under it. While shut, it shows a line on what is there.
class Fold : public QWidget {
public:
    /// Milliseconds in which what has just been opened finds its size.
    static constexpr int layingOut = 40;

    explicit Fold(const QString& heading);

    void add(QWidget* widget) { body_->layout()->addWidget(widget); }
    void setOpen(bool open);
    /// Opens it, and until it is let go a click does not shut it.
    void holdOpen(bool held);
    void setGist(const QString& gist);

private:
    void toggle();

    QString heading_;
    QPushButton* button_;
    QLabel* gist_;
    QWidget* body_;
    bool held_ = false;
};

} // namespace galloper
