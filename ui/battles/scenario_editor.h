#pragma once

#include "core/scenario/scenario.h"
#include "ui/battles/scenario_plan.h"
#include "ui/widgets/form.h"

namespace galloper {

class Library;

/// Makes or changes a scenario.
class ScenarioEditor : public FormDialog {
    Q_OBJECT
public:
    /// It may throw FileError, which is shown, and the editor stays open.
    using Keep = std::function<void(const solo::Scenario&)>;

    ScenarioEditor(QWidget* parent, const Library& library, solo::Scenario start, Keep keep);
    static solo::Scenario blankScenario();
    void editTable();
    void accept() override;

protected:
    bool holdsWork() const override { return scenario() != first_; }

private:
    const solo::Scenario& scenario() const { return draft_.value(); }
    QWidget* buildScene();
    QWidget* buildPart(Edge edge);
    QWidget* buildArmyButton(Edge edge);
    QWidget* buildRules();
    /// If the edit throws FileError, that is shown, and nothing changes.
    void attempt(const std::function<void(solo::Scenario&)>& edit);

    const Library& library_;
    EditedValue<solo::Scenario> draft_;
    solo::Scenario first_ = scenario();
    PlanDraft pins_{planOf(scenario()), Edge::Near, PlanDraft::Scope::Pins}; ///< Kept in step with it.
    Keep keep_;
    QLabel* problem_;
};

} // namespace galloper
