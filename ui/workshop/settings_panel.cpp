#include "ui/workshop/settings_panel.h"

#include "ui/workshop/fold.h"
#include "ui/workshop/gists.h"

#include <set>

namespace galloper {
namespace {

/// The visible widgets of a layout and of all within it, in the order in which they were laid out.
void gatherLaidOut(const QLayout& layout, QWidgetList& found) {
    for (int place = 0; place < layout.count(); ++place) {
        QWidget* widget = layout.itemAt(place)->widget();
        if (widget && widget->isHidden())
            continue;
        if (const QLayout* inner = widget ? widget->layout() : layout.itemAt(place)->layout())
            gatherLaidOut(*inner, found);
        else if (widget)
            found << widget;
    }
}

QWidgetList laidOutIn(const QLayout& layout) {
    QWidgetList found;
    gatherLaidOut(layout, found);
    return found;
}

} // namespace

SettingsPanel::SettingsPanel(RuleDraft& draft) : draft_(draft), bound_(draft), column_(columnIn(this, 0, 5)) {
    column_->setContentsMargins(0, 0, 8, 0);
    beginFold(tr("How units are activated"), activationGist);
    addPhaseSettings();
    addForm();
    addEnding();
    addWhoMayAct();
    beginFold(tr("Who goes next"), sequenceGist);
    addFirstGo();
    addRuns();
    addWarnings();
    beginFold(tr("Generals and orders"), commandGist);
    addTest();
    addGenerals();
    addOrders();
    beginFold(tr("Luck and friction"), frictionGist);
    addBonuses();
    addCountdown();
    addChance();
    addBlunders();
    beginFold(tr("Losses and counters"), rosterGist);
    addRoster();
    beginFold(tr("The battle and its sides"), battleGist);
    addSides();
    addCredits();
    column_->addStretch();
    folds_.front()->setOpen(true);
    draft.watch(this, [this](const RuleSet& rules) { showGroups(rules); });
}

QWidgetList SettingsPanel::problems() const {
    QWidgetList shown = laidOutIn(*column_);
    shown.removeIf([](const QWidget* one) { return one->property("role") != "problem"; });
    return shown;
}

// Tab goes by the order in which controls were made, and a table's are made again whenever it grows.
bool SettingsPanel::focusNextPrevChild(bool next) {
    QWidgetList controls = laidOutIn(*column_);
    controls.removeIf([](const QWidget* one) { return (one->focusPolicy() & Qt::TabFocus) == 0; });
    for (int place = 1; place < controls.size(); ++place)
        setTabOrder(controls[place - 1], controls[place]);
    return QWidget::focusNextPrevChild(next);
}

void SettingsPanel::beginFold(const QString& heading, QStringList (*gist)(const RuleSet&)) {
    Fold* fold = folds_.emplace_back(new Fold(heading));
    column_->addWidget(fold);
    draft_.watch(fold, [fold, gist](const RuleSet& rules) {
        QStringList on = gist(rules);
        on.removeDuplicates();
        fold->setGist(dotted(on).isEmpty() ? tr("Nothing is switched on") : dotted(on));
    });
}

void SettingsPanel::beginGroup(const QString& heading, const RuleCondition& applies) {
    groups_.push_back({new QWidget, folds_.back(), applies});
    columnIn(groups_.back().widget, 0, 5);
    folds_.back()->add(groups_.back().widget);
    if (!heading.isEmpty())
        add(newHeading(heading, 15));
}

void SettingsPanel::addProblems(const ProblemFilter& which) {
    groups_.back().problems.push_back(which);
    add(bound_.problems(which));
}

void SettingsPanel::showGroups(const RuleSet& rules) {
    const auto anyProblem = [this](const ProblemFilter& which) {
        return std::ranges::any_of(draft_.problems(), which);
    };
    // A form's panel shows some of its phase's problems itself.
    std::set<const Fold*> troubled;
    if (anyProblem([](const Problem& problem) { return problem.phase.has_value(); }))
        troubled.insert(folds_.front());
    for (const Group& group : groups_) {
        const bool hasProblem = std::ranges::any_of(group.problems, anyProblem);
        group.widget->setHidden(group.applies && !group.applies(rules) && !hasProblem);
        if (hasProblem)
            troubled.insert(group.fold);
    }
    for (Fold* fold : folds_)
        fold->holdOpen(troubled.contains(fold));
}

} // namespace galloper
