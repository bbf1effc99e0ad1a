#pragma once

#include "core/forces/forces.h"
#include "ui/widgets/controls.h"

class QGridLayout;

namespace galloper {

class CardRow;
class CommandBox;
class GeneralCard;
class Session;

/// One side on the Muster page. A general dropped anywhere on it, but for a command's post, takes the side.
class SideBox : public QWidget {
    Q_OBJECT

public:
    SideBox(Session& session, SideId side);
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* header();
    void showCards();
    void addCommand();

    Session& session_;
    SideId side_;
    InlineText* name_ = nullptr;
    InlineText* army_ = nullptr;
    QLabel* size_;
    GeneralCard* commander_;
    QLabel* cardsCaption_;
    CardRow* cards_;
    QLabel* target_;
    QGridLayout* grid_;
    QList<CommandBox*> commands_;
};

} // namespace galloper
