#pragma once

#include "core/forces/forces.h"
#include "ui/widgets/controls.h"

class QGridLayout;

namespace galloper {

class CardRow;
class CommandBox;
class GeneralCard;
class Library;
class Viewer;

/// One side on the Muster page. It takes a dropped list anywhere, and generals and units at its top.
class SideBox : public QWidget {
    Q_OBJECT

public:
    SideBox(Viewer& viewer, Library& library, SideId side);
    void refresh();
    SideId side() const { return side_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QPushButton* armyButton(const QString& text, Role role);
    QLayout* header();
    QWidget* newHiddenNote();
    /// Whether it leaves out units that the players have not seen.
    bool hidesUnits() const;
    void showCards();
    void showCommands();
    void addCommand();

    Viewer& viewer_;
    Library& library_;
    SideId side_;
    InlineText* name_ = nullptr;
    InlineText* army_ = nullptr;
    InlineText* player_ = nullptr;
    QLabel* size_;
    GeneralCard* commander_;
    QLabel* cardsCaption_;
    CardRow* cards_;
    QLabel* target_;
    QGridLayout* grid_;
    QWidget* hiddenNote_ = nullptr;
    QList<CommandBox*> commands_;
};

} // namespace galloper
