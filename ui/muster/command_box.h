#pragma once

#include "core/forces/forces.h"
#include "ui/widgets/controls.h"

class QListWidget;

namespace galloper {

class GeneralCard;
class Session;

/// One command on the Muster page: its name, its general and its units.
class CommandBox : public QWidget {
    Q_OBJECT

public:
    explicit CommandBox(Session& session);
    void present(CommandId command);

private:
    void addUnit();
    void editUnit(UnitId id);
    void showUnitMenu(QPoint where);
    template <class Edit>
    void changeUnit(UnitId id, Edit edit);

    Session& session_;
    CommandId command_{};
    InlineText* name_;
    QPushButton* disband_;
    GeneralCard* general_;
    QListWidget* units_;
};

} // namespace galloper
