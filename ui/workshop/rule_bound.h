#pragma once

#include "core/activation/phase_edits.h"
#include "core/files/rules_file.h"
#include "ui/widgets/controls.h"
#include "ui/workshop/draft.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace galloper {

/// One setting of a rule set: how to read it, and how to change it.
template <class Value>
struct RuleLens {
    std::function<Value(const RuleSet&)> get;
    std::function<void(RuleSet&, Value)> set;
};

/// A setting that is a plain member, found by a function that returns its address, or null where the rules
/// lack it.
template <class Find>
auto lens(Find find) {
    using Value = std::remove_pointer_t<decltype(find(std::declval<RuleSet&>()))>;
    return RuleLens<Value>{[find](const RuleSet& rules) {
                               const Value* value = find(rules);
                               return value ? *value : Value{};
                           },
                           [find](RuleSet& rules, Value value) {
                               if (Value* place = find(rules))
                                   *place = std::move(value);
                           }};
}

template <class Value>
RuleLens<Value> member(Value RuleSet::* field) {
    return lens([field](auto& rules) { return &(rules.*field); });
}

/// A member of a setting.
template <class Whole, class Value>
RuleLens<Value> partOf(const RuleLens<Whole>& whole, Value Whole::* field) {
    return {[=](const RuleSet& rules) { return whole.get(rules).*field; },
            [=](RuleSet& rules, Value value) {
                Whole changed = whole.get(rules);
                changed.*field = std::move(value);
                whole.set(rules, std::move(changed));
            }};
}

/// One of a list. Its controls may outlive it by a moment, so one that has gone reads as blank.
template <class Item>
RuleLens<Item> itemOf(const RuleLens<std::vector<Item>>& list, int index) {
    return {[=](const RuleSet& rules) {
                const std::vector<Item> items = list.get(rules);
                return std::cmp_less(index, items.size()) ? items[index] : Item{};
            },
            [=](RuleSet& rules, Item item) {
                std::vector<Item> items = list.get(rules);
                if (std::cmp_less(index, items.size()))
                    items[index] = std::move(item);
                list.set(rules, std::move(items));
            }};
}

/// An optional setting, while it is there.
template <class Value>
RuleLens<Value> valueIn(const RuleLens<std::optional<Value>>& setting) {
    return {[=](const RuleSet& rules) { return setting.get(rules).value_or(Value{}); },
            [=](RuleSet& rules, Value value) {
                if (setting.get(rules))
                    setting.set(rules, std::move(value));
            }};
}

/// Whether an optional setting is there. Switching it on gives it `usual`.
template <class Value>
RuleLens<bool> present(const RuleLens<std::optional<Value>>& setting, const Value& usual) {
    return {[setting](const RuleSet& rules) { return setting.get(rules).has_value(); },
            [setting, usual](RuleSet& rules, bool on) {
                setting.set(rules, on ? std::optional(usual) : std::nullopt);
            }};
}

/// An enum as its place in a list of choices.
template <class Enum>
RuleLens<int> asIndex(const RuleLens<Enum>& setting) {
    return {[setting](const RuleSet& rules) { return static_cast<int>(setting.get(rules)); },
            [setting](RuleSet& rules, int index) { setting.set(rules, static_cast<Enum>(index)); }};
}

/// An optional number, with `none` standing for its absence.
RuleLens<int> orElse(const RuleLens<std::optional<int>>& setting, int none);

/// Whether a number is above 0. Switching it on gives it `usual`.
RuleLens<bool> aboveZero(const RuleLens<int>& setting, int usual);

using RuleCondition = std::function<bool(const RuleSet&)>;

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

/// Makes controls that show a draft's settings and change them.
class RuleBound {
public:
    explicit RuleBound(RuleDraft& draft) : draft_(draft) {}

    QCheckBox* check(const QString& text, const RuleLens<bool>& setting) const;
    QSpinBox* number(const QString& name, int least, int most, const RuleLens<int>& setting) const;
    /// A switch, and while it is on its number. 0 is off.
    QWidget* switchedNumber(const QString& text, const RuleLens<int>& setting, int usual) const;
    QComboBox* choice(const QString& name, const QStringList& options, const RuleLens<int>& setting) const;
    /// Picks one of the rule set's meters by its name, or none.
    QComboBox* meter(const QString& name, const RuleLens<std::string>& setting) const;
    QLineEdit* text(const QString& name, const RuleLens<std::string>& setting) const;
    /// Says what is wrong with a part of the rules, and is hidden while nothing is.
    QLabel* problems(Setting setting) const;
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
    QWidget* shownWhile(QWidget* holder, const RuleCondition& shown) const;

    RuleDraft& draft_;
};

} // namespace galloper
