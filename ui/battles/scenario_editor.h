#pragma once

#include "core/scenario/scenario.h"
#include "ui/widgets/form.h"

class QCheckBox;

namespace galloper {

class Library;
class ObjectivesPicture;

/// Makes or changes a scenario.
class ScenarioEditor : public Form {
    Q_OBJECT
public:
    /// It may throw FileError, which is shown, and the editor stays open.
    using Keep = std::function<void(const solo::Scenario&)>;

    ScenarioEditor(QWidget* parent, const Library& library, solo::Scenario scenario, Keep keep);
    static solo::Scenario blankScenario();
    void accept() override;

protected:
    bool holdsWork() const override { return scenario_ != first_; }

private:
    QWidget* buildScene();
    QWidget* buildPart(solo::Edge edge);
    QWidget* buildArmyButton(solo::Edge edge);
    QWidget* buildRules();
    void editObjectives();
    void editReinforcements(solo::Edge edge);
    void attempt(const std::function<void()>& work);

    const Library& library_;
    solo::Scenario scenario_;
    solo::Scenario first_ = scenario_;
    Keep keep_;
    ObjectivesPicture* picture_ = nullptr;
    QLabel* problem_;
};

} // namespace galloper
