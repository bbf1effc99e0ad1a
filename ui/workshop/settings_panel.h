#pragma once

#include "ui/workshop/rule_bound.h"

namespace galloper {

/// Every setting of a rule set but its cards, each with its problems beside it.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(RuleDraft& draft);

private:
    /// Begins a group, which is shown only while its settings mean something.
    void heading(const QString& text, const RuleCondition& applies = {});
    void add(QWidget* widget) { group_->addWidget(widget); }
    void addForm();
    void addFirstGo();
    void addEnding();
    void addWarnings();
    void addOrders();
    void addRuns();
    void addTest();
    void addAdditions();
    void addRoster();
    void addCredits();
    // friction_settings.cpp
    void addCountdown();
    void addChance();
    void addBlunders();

    RuleDraft& draft_;
    RuleBound bound_;
    QVBoxLayout* column_;
    QVBoxLayout* group_ = nullptr;
};

} // namespace galloper
