#pragma once

#include "ui/widgets/controls.h"

#include <QDialog>
#include <QMessageBox>
#include <QStandardPaths>

namespace galloper {

/// A small dialog of captioned fields. It deletes itself, and its caller does not wait for it.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title);

    template <class Field>
    Field* add(const QString& caption, Field* field) {
        addField(caption, field);
        return field;
    }
    void addRow(std::initializer_list<std::pair<QString, QWidget*>> fields);
    /// Shows the form. Returns its main button.
    QPushButton* ask(const QString& verb, std::function<void()> confirmed);
    /// Shows the form with only a button to close it.
    void tell();
    /// For Esc and the window's close button, which ask first if that would lose something typed.
    void reject() override;

protected:
    virtual bool holdsWork() const;

private:
    void addField(const QString& caption, QWidget* field);

    QVBoxLayout* column_;
    QPushButton* confirm_ = nullptr;
};

/// Returns the button that was pressed. It has no warning sign, for which Windows would chime.
QMessageBox::StandardButton askPlainly(QWidget* parent, const QString& title, const QString& text,
                                       QMessageBox::StandardButtons buttons,
                                       QMessageBox::StandardButton usual);

/// One of the system's folders, or the home folder where that one does not exist.
QString folderAt(QStandardPaths::StandardLocation location);
/// The path with its suffix. If adding that makes it the name of a file, asks whether to replace it, and is
/// empty if not.
QString withSuffix(QWidget* parent, const QString& path, const QString& suffix);
/// Empty if the player thinks better of it.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QString& suffix);
/// Starts in the player's documents. Empty if he picks none.
QString askForFile(QWidget* parent, const QString& title, const QString& filter = {});

} // namespace galloper
