#pragma once

#include "core/battle/game/view.h"
#include "core/forces/aftermath.h"
#include "ui/widgets/form.h"

class QCheckBox;
class QComboBox;

namespace galloper {

/// Asks what the survivors of a finished battle take to the next.
class SequelForm : public FormDialog {
    Q_OBJECT

public:
    using Start = std::function<void(const Forces& survivors, Recovery recovery)>;
    SequelForm(QWidget* parent, const Account& account, Recovery usual, const Start& start);

private:
    struct UnitLine {
        QSpinBox* strength = nullptr;
        QCheckBox* honoured = nullptr;
        QLabel* working = nullptr;
    };
    QWidget* buildSide(SideId side);
    void propose();
    Aftermath aftermath() const;

    Forces forces_;
    std::optional<SideId> winner_;
    Seed seed_;
    QComboBox* recovery_;
    QCheckBox* destroyedToo_;
    std::map<UnitId, UnitLine> units_;
    std::map<GeneralId, QCheckBox*> generals_;
};

} // namespace galloper
