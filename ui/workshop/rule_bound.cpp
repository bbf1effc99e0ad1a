#include "ui/workshop/rule_bound.h"

#include "ui/words/play/objections.h"

#include <QWheelEvent>

namespace galloper {
namespace {

template <class Value>
auto setter(RuleDraft& draft, const RuleLens<Value>& setting) {
    return
        [&draft, setting](Value value) { draft.change([&](RuleSet& rules) { setting.set(rules, value); }); };
}

} // namespace

RuleLens<int> orElse(const RuleLens<std::optional<int>>& setting, int none) {
    return {[setting, none](const RuleSet& rules) { return setting.get(rules).value_or(none); },
            [setting, none](RuleSet& rules, int value) {
                setting.set(rules, value == none ? std::nullopt : std::optional(value));
            }};
}

QCheckBox* RuleBound::check(const QString& text, const RuleLens<bool>& setting) const {
    auto* box = new QCheckBox(text);
    draft_.watch(box, [box, setting](const RuleSet& rules) { box->setChecked(setting.get(rules)); });
    QObject::connect(box, &QCheckBox::clicked, box, setter(draft_, setting));
    return box;
}

QSpinBox* RuleBound::number(const QString& name, int least, int most, const RuleLens<int>& setting) const {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setAccessibleName(name);
    box->setFixedWidth(58);
    draft_.watch(box, [box, setting](const RuleSet& rules) {
        const QSignalBlocker quiet(box);
        box->setValue(setting.get(rules));
    });
    QObject::connect(box, &QSpinBox::valueChanged, box, setter(draft_, setting));
    return box;
}

RuleLens<bool> aboveZero(const RuleLens<int>& setting, int usual) {
    return {[setting](const RuleSet& rules) { return setting.get(rules) > 0; },
            [setting, usual](RuleSet& rules, bool on) { setting.set(rules, on ? usual : 0); }};
}

QWidget* RuleBound::switchedNumber(const QString& text, const RuleLens<int>& setting, int usual) const {
    const RuleLens<bool> on = aboveZero(setting, usual);
    return line({check(text, on), stretch, line({number(text, 0, mostValue, setting)}, on.get)});
}

QComboBox* RuleBound::choice(const QString& name, const QStringList& options,
                             const RuleLens<int>& setting) const {
    auto* box = new QComboBox;
    box->addItems(options);
    box->setAccessibleName(name);
    draft_.watch(box, [box, setting](const RuleSet& rules) { box->setCurrentIndex(setting.get(rules)); });
    QObject::connect(box, &QComboBox::activated, box, setter(draft_, setting));
    return box;
}

QLineEdit* RuleBound::text(const QString& name, const RuleLens<std::string>& setting) const {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    draft_.watch(field, [field, setting](const RuleSet& rules) {
        // A click elsewhere may change the draft while this is still being typed.
        if (field->isModified())
            return;
        field->setText(ruleText(setting.get(rules)));
        field->setCursorPosition(0);
    });
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, set = setter(draft_, setting)] {
        if (field->isModified()) {
            field->setModified(false);
            set(field->text().simplified().toStdString());
        }
    });
    return field;
}

QLabel* RuleBound::problems(Setting setting) const {
    QLabel* label = newParagraph({}, Role::Problem);
    draft_.watch(label, [label, setting, &draft = draft_](const RuleSet& rules) {
        constexpr int mostShown = 3;
        QStringList lines;
        for (const Problem& problem : draft.problems())
            if (problem.setting == setting && lines.size() < mostShown)
                lines << problemText(rules, problem);
        label->setText(lines.join(u'\n'));
        // Showing a widget that has no parent yet would make a window of it.
        if (lines.isEmpty() || label->parent())
            label->setHidden(lines.isEmpty());
    });
    return label;
}

QWidget* RuleBound::shownWhile(QWidget* holder, const RuleCondition& shown) const {
    if (shown)
        draft_.watch(holder, [holder, shown](const RuleSet& rules) {
            if (!shown(rules) || holder->parent())
                holder->setHidden(!shown(rules));
        });
    return holder;
}

QWidget* RuleBound::line(std::initializer_list<QWidget*> widgets, const RuleCondition& shown) const {
    auto* holder = new QWidget;
    holder->setLayout(rowOf(widgets));
    return shownWhile(holder, shown);
}

QWidget* RuleBound::group(const QList<QWidget*>& widgets, const RuleCondition& shown) const {
    auto* holder = new QWidget;
    QVBoxLayout* column = columnIn(holder, 0, 5);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    return shownWhile(holder, shown);
}

QWidget* RuleBound::optionalNumber(const QString& text, const RuleLens<std::optional<int>>& setting,
                                   int usual, int least) const {
    const RuleLens<bool> on = present(setting, usual);
    const RuleLens<int> value{
        [setting, usual](const RuleSet& rules) { return setting.get(rules).value_or(usual); }, setting.set};
    return line({check(text, on), stretch, line({number(text, least, mostValue, value)}, on.get)});
}

QPushButton* RuleBound::button(const QString& text, Role role,
                               const std::function<void(RuleSet&)>& edit) const {
    return newButton(text, role, [&draft = draft_, edit] { draft.change(edit); });
}

QComboBox* RuleBound::meter(const QString& name, const RuleLens<std::string>& setting) const {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    draft_.watch(box, [box, setting](const RuleSet& rules) {
        box->clear();
        box->addItem("–", QString());
        for (const Meter& one : rules.counters)
            box->addItem(ruleText(one.name), qs(one.name));
        box->setCurrentIndex(box->findData(qs(setting.get(rules))));
    });
    QObject::connect(box, &QComboBox::activated, box, [box, set = setter(draft_, setting)] {
        set(box->currentData().toString().toStdString());
    });
    return box;
}

QWidget* RuleBound::labelled(const QString& label, QWidget* control, const RuleCondition& shown) const {
    if (control->accessibleName().isEmpty())
        control->setAccessibleName(label);
    return line({newLabel(label), stretch, control}, shown);
}

} // namespace galloper
