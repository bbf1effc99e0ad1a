#pragma once

#include "core/activation/phase_edits.h"
#include "core/files/rules_file.h"
#include "ui/widgets/bound.h"
#include "ui/workshop/draft.h"

namespace galloper {

template <class Value>
using RuleLens = Lens<RuleSet, Value>;

/// Whether a number is above 0. Switching it on gives it `usual`.
RuleLens<bool> aboveZero(const RuleLens<int>& setting, int usual);

using RuleCondition = std::function<bool(const RuleSet&)>;
using ProblemFilter = std::function<bool(const Problem&)>;

/// Whether the rules have cards of their own that say who acts.
inline bool hasOwnPile(const RuleSet& rules) {
    return cardsActivate(rules) || playersChoose(rules);
}

template <class Value>
RuleCondition equals(const RuleLens<Value>& setting, Value value) {
    return [=](const RuleSet& rules) { return setting.get(rules) == value; };
}

inline RuleCondition unless(const RuleCondition& condition) {
    return std::not_fn(condition);
}

/// A setting that may call for something that the grades do not have yet, and then gives it to them.
template <class Value>
RuleLens<Value> needingGrades(const RuleLens<Value>& setting) {
    return {setting.get, [setting](RuleSet& rules, Value value) {
                setting.set(rules, std::move(value));
                completeGrades(rules, builtInRules());
            }};
}

/// Controls for a draft's settings, with those that only rules have.
class RuleBound : public Bound<RuleSet> {
public:
    explicit RuleBound(RuleDraft& draft) : Bound(draft, Typing::CountsWhenDone, numberWidth), draft_(draft) {}

    /// A switch, and while it is on its number. 0 is off.
    QWidget* switchedNumber(const QString& text, const RuleLens<int>& setting, int usual) const;
    /// Picks one of the rule set's meters by its name, or none.
    QComboBox* meter(const QString& name, const RuleLens<std::string>& setting) const;
    /// Says what is wrong with a part of the rules, and is hidden while nothing is.
    QLabel* problems(const ProblemFilter& which) const;
    QLabel* problems(Setting setting) const { return problems(about(setting)); }
    /// A setting's problems, but for those of a phase that is not showing.
    ProblemFilter about(Setting setting) const;
    /// Widgets in a row, shown while the condition holds.
    QWidget* line(std::initializer_list<QWidget*> widgets, const RuleCondition& shown = {}) const;
    /// Widgets one above another, shown while the condition holds.
    QWidget* group(const QList<QWidget*>& widgets, const RuleCondition& shown = {}) const;
    /// A switch, and while it is on its number.
    QWidget* optionalNumber(const QString& text, const RuleLens<std::optional<int>>& setting, int usual,
                            int least) const;
    QPushButton* button(const QString& text, Role role, const std::function<void(RuleSet&)>& edit) const;
    RuleDraft& draft() const { return draft_; }
    QWidget* labelled(const QString& label, QWidget* control, const RuleCondition& shown = {}) const;

private:
    static constexpr int numberWidth = 58;

    QWidget* shownWhile(QWidget* holder, const RuleCondition& shown) const;

    RuleDraft& draft_;
};

} // namespace galloper
