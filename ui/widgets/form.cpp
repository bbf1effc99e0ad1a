#include "ui/widgets/form.h"

namespace galloper {

Form::Form(QWidget* parent, const QString& title)
    : QDialog(parent->window()), column_(columnIn(this, 22, 6)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(440);
    column_->addWidget(newHeading(title));
}

void Form::addField(const QString& caption, QWidget* field) {
    column_->addSpacing(6);
    if (!caption.isEmpty()) {
        column_->addWidget(newLabel(caption, Role::Caption));
        field->setAccessibleName(caption);
    }
    column_->addWidget(field);
}

QPushButton* Form::ask(const QString& verb, std::function<void()> confirmed) {
    QPushButton* confirm = newButton(verb, Role::Primary, [this] { accept(); });
    column_->addSpacing(theme::gap);
    column_->addLayout(rowOf({stretch, newButton(tr("Cancel"), Role::Plain, [this] { reject(); }), confirm}));
    confirm->setDefault(true);
    connect(this, &QDialog::accepted, this, std::move(confirmed));
    open();
    return confirm;
}

void Form::tell() {
    QPushButton* close = newButton(tr("Close"), Role::Primary, [this] { accept(); });
    column_->addSpacing(theme::gap);
    column_->addLayout(rowOf({stretch, close}));
    close->setDefault(true);
    open();
}

} // namespace galloper
