#pragma once

#include "core/scenario/scenario.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/controls.h"

namespace galloper {

/// Proposes how many turns a scenario lasts under the chosen rules, and lets the player say otherwise.
class LengthRow : public QWidget {
    Q_OBJECT
public:
    LengthRow();

    /// It hides itself without a scenario that has a last turn.
    void follow(const solo::Scenario* scenario, const RuleSet& rules, const Forces& forces);
    /// That scenario, at the length that has been proposed or typed.
    std::optional<solo::Scenario> settled();

private:
    void hear(double movesInATurn);
    void present();
    QString reasonFor(const solo::Scenario& fitted) const;

    std::optional<solo::Scenario> scenario_;
    std::optional<RuleSet> rules_;
    Forces forces_;
    std::optional<double> movesInATurn_; ///< Unset while it is being worked out.
    std::optional<int> typed_;
    QSpinBox* turns_;
    QLabel* reason_;
    BackgroundTask reckoning_;
};

} // namespace galloper
