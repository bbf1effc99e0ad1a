#pragma once

#include "core/solo/order_tables.h"
#include "ui/widgets/controls.h"

class QCheckBox;
class QSpinBox;

namespace galloper {

/// How Galloper is to play the sides that it commands in a new battle.
class OpponentRow : public QWidget {
    Q_OBJECT
public:
    OpponentRow();

    void offer(std::vector<solo::OrderTables> tables);
    /// A scenario gives each side its role.
    void offerRole(bool offered);
    /// Takes the choices that were made for another battle, but for the role.
    void present(const solo::Opposition& opposition);
    void reset();

    solo::Assignment assignmentFor(SideId side) const;
    /// Those that the period suggests.
    void suggest(const solo::OrderTables& tables);
    /// With the player's own ranges.
    solo::OrderTables tables() const;

private:
    const solo::OrderTables& picked() const;
    void showRanges();

    std::vector<solo::OrderTables> tables_;
    solo::OrderTables suggested_;
    std::map<Troops, QSpinBox*> ranges_;
    std::map<Troops, int> typedRanges_;
    QComboBox* orders_;
    QComboBox* role_;
    QCheckBox* blinds_;
    QCheckBox* secretStrengths_;
};

} // namespace galloper
