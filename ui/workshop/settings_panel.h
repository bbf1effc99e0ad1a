#pragma once

#include "ui/workshop/rule_bound.h"

namespace galloper {

class Fold;

/// Every setting of a rule set but its cards, folded under a few headings, each with its problems beside it.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(RuleDraft& draft);
    /// All that is marked in yellow, from the top down.
    QWidgetList problems() const;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    /// A run of settings, and the problems that are shown among them.
    struct Group {
        QWidget* widget = nullptr;
        Fold* fold = nullptr;
        RuleCondition applies;
        std::vector<ProblemFilter> problems;
    };

    void beginFold(const QString& heading, QStringList (*gist)(const RuleSet&));
    /// Begins a group, which is shown only while its settings mean something or have a problem.
    void beginGroup(const QString& heading = {}, const RuleCondition& applies = {});
    void add(QWidget* widget) { groups_.back().widget->layout()->addWidget(widget); }
    void addProblems(Setting setting) { addProblems(bound_.about(setting)); }
    void addProblems(const ProblemFilter& which);
    void showGroups(const RuleSet& rules);

    // activation_settings.cpp
    void addPhaseSettings();
    void addForm();
    void addEnding();
    void addWhoMayAct();
    void addFirstGo();
    void addRuns();
    void addWarnings();
    // command_settings.cpp
    void addTest();
    void addGenerals();
    void addOrders();
    // friction_settings.cpp
    void addBonuses();
    void addCountdown();
    void addChance();
    void addBlunders();
    // battle_settings.cpp
    void addRoster();
    void addSides();
    void addCredits();

    RuleDraft& draft_;
    RuleBound bound_;
    QVBoxLayout* column_;
    std::vector<Fold*> folds_;
    std::vector<Group> groups_;
};

} // namespace galloper
