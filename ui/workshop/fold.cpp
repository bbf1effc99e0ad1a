#include "ui/workshop/fold.h"

#include <QScrollArea>
#include <QTimer>

namespace galloper {

Fold::Fold(const QString& heading)
    : heading_(heading), button_(newButton({}, Role::Ordinary, [this] { toggle(); })),
      gist_(newParagraph({}, Role::Quiet)), body_(new QWidget) {
    button_->setAccessibleName(heading);
    button_->setFont(theme::serif(17));
    button_->setStyleSheet("QPushButton { text-align: left; padding: 3px 8px; }");
    gist_->setContentsMargins(28, 0, 0, 2);
    columnIn(body_, 0, 10)->setContentsMargins(0, 4, 0, 10);
    QVBoxLayout* column = columnIn(this, 0, 2);
    column->addWidget(button_);
    column->addWidget(gist_);
    column->addWidget(body_);
    setOpen(false);
}

void Fold::toggle() {
    setOpen(held_ || body_->isHidden());
    QTimer::singleShot(layingOut, this, [this] {
        // As much of it as will fit, from its heading down.
        for (QWidget* above = this; above; above = above->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(above))
                for (const int down : {height(), 0})
                    area->ensureVisible(0, mapTo(area->widget(), QPoint(0, down)).y(), 0, 0);
    });
}

void Fold::setOpen(bool open) {
    button_->setText((open ? "▾  " : "▸  ") + plainItem(heading_));
    button_->setAccessibleDescription(open ? QString() : gist_->text());
    gist_->setHidden(open);
    body_->setHidden(!open);
}

void Fold::holdOpen(bool held) {
    held_ = held;
    if (held)
        setOpen(true);
}

void Fold::setGist(const QString& gist) {
    gist_->setText(gist);
    setOpen(!body_->isHidden());
}

} // namespace galloper
