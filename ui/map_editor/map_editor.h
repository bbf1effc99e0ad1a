#pragma once

#include "core/campaign/map.h"
#include "ui/widgets/controls.h"

#include <QDialog>

namespace galloper {

class MapSheet;

/// Makes or changes a campaign's map. It deletes itself, and its caller does not wait for it.
class MapEditor : public QDialog {
    Q_OBJECT
public:
    /// It may throw FileError, which is shown, and the editor stays open.
    using Keep = std::function<void(const campaign::Map&)>;

    MapEditor(QWidget* parent, const campaign::Map& map, Keep keep);
    static campaign::Map blankMap();

    void loadPicture(const std::function<QImage()>& read);
    void accept() override;
    void reject() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* buildTools();
    QWidget* buildPanel();
    QWidget* buildTown();
    void refresh();
    void showFaults();
    /// With its picture inside.
    campaign::Map wholeMap() const;
    bool attempt(const std::function<void()>& work);

    Keep keep_;
    MapSheet* sheet_;
    QLabel* advice_;
    InlineText* title_ = nullptr;
    QWidget* town_ = nullptr;
    QLineEdit* name_ = nullptr;
    QComboBox* home_ = nullptr;
    QVBoxLayout* faults_ = nullptr;
    QLabel* problem_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* use_ = nullptr;
};

} // namespace galloper
