#include "ui/widgets/form.h"

#include "core/files/disk.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace galloper {

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent->window()), column_(columnIn(this, 22, 6)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    column_->addStrut(400);
    column_->addWidget(newHeading(title));
}

void FormDialog::addField(const QString& caption, QWidget* field) {
    column_->addSpacing(6);
    if (!caption.isEmpty()) {
        column_->addWidget(newLabel(caption, Role::Caption));
        field->setAccessibleName(caption);
    }
    column_->addWidget(field);
}

void FormDialog::addRow(std::initializer_list<std::pair<QString, QWidget*>> fields) {
    QHBoxLayout* row = rowOf({}, theme::gap);
    for (const auto& [caption, field] : fields) {
        auto* pair = new QVBoxLayout;
        pair->setSpacing(6);
        pair->addWidget(newLabel(caption, Role::Caption));
        pair->addWidget(field);
        field->setAccessibleName(caption);
        row->addLayout(pair, 1);
    }
    column_->addSpacing(6);
    column_->addLayout(row);
}

QMessageBox::StandardButton askPlainly(QWidget* parent, const QString& title, const QString& text,
                                       QMessageBox::StandardButtons buttons,
                                       QMessageBox::StandardButton usual) {
    QMessageBox question(QMessageBox::NoIcon, title, text, buttons, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(question.exec());
}

QString folderAt(QStandardPaths::StandardLocation location) {
    const QString folder = QStandardPaths::writableLocation(location);
    return QDir(folder).exists() ? folder : QDir::homePath();
}

QString withSuffix(QWidget* parent, const QString& path, const QString& suffix) {
    if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive))
        return path;
    const QFileInfo file(path + suffix);
    if (!file.exists())
        return file.filePath();
    const auto answer = askPlainly(parent, FormDialog::tr("Replace this file?"),
                                   FormDialog::tr("%1 already exists. Replace it?").arg(file.fileName()),
                                   QMessageBox::Yes | QMessageBox::No, QMessageBox::No);
    return answer == QMessageBox::Yes ? file.filePath() : QString();
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QString& suffix) {
    const QString folder = folderAt(QStandardPaths::DocumentsLocation);
    QFileDialog dialog(parent, title, unusedPath(folder, name, suffix), u'*' + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    return dialog.exec() == QDialog::Accepted ? withSuffix(parent, dialog.selectedFiles().front(), suffix)
                                              : QString();
}

QString askForFile(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(parent, title, folderAt(QStandardPaths::DocumentsLocation), filter);
}

QPushButton* FormDialog::ask(const QString& verb, std::function<void()> confirmed) {
    QPushButton* confirm = newButton(verb, Role::Primary, [this] { accept(); });
    column_->addSpacing(theme::gap);
    column_->addLayout(
        rowOf({stretch, newButton(tr("Cancel"), Role::Plain, [this] { QDialog::reject(); }), confirm}));
    confirm_ = confirm;
    confirm->setDefault(true);
    connect(this, &QDialog::accepted, this, std::move(confirmed));
    open();
    return confirm;
}

// A single word or number is as quickly typed again as asked about.
bool FormDialog::holdsWork() const {
    const auto isWritten = [](const QPlainTextEdit* field) {
        return field->document()->isModified() && !field->toPlainText().trimmed().isEmpty();
    };
    const auto isPhrase = [](const QLineEdit* field) {
        return field->isModified() && !qobject_cast<QAbstractSpinBox*>(field->parent()) &&
               field->text().simplified().contains(u' ');
    };
    return std::ranges::any_of(findChildren<QPlainTextEdit*>(), isWritten) ||
           std::ranges::any_of(findChildren<QLineEdit*>(), isPhrase);
}

void FormDialog::reject() {
    if (!confirm_ || !holdsWork()) {
        QDialog::reject();
        return;
    }
    QMessageBox::StandardButtons buttons = QMessageBox::Discard | QMessageBox::Cancel;
    buttons.setFlag(QMessageBox::Save, confirm_->isEnabled());
    const auto answer = askPlainly(this, windowTitle(), tr("What you have entered here is not saved yet."),
                                   buttons, confirm_->isEnabled() ? QMessageBox::Save : QMessageBox::Cancel);
    if (answer == QMessageBox::Save)
        confirm_->click();
    else if (answer == QMessageBox::Discard)
        QDialog::reject();
}

void FormDialog::tell() {
    QPushButton* close = newButton(tr("Close"), Role::Primary, [this] { accept(); });
    column_->addSpacing(theme::gap);
    column_->addLayout(rowOf({stretch, close}));
    close->setDefault(true);
    open();
}

} // namespace galloper
