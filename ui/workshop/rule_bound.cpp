#include "ui/workshop/rule_bound.h"

#include "ui/words/play/objections.h"

namespace galloper {

RuleLens<bool> aboveZero(const RuleLens<int>& setting, int usual) {
    return {[setting](const RuleSet& rules) { return setting.get(rules) > 0; },
            [setting, usual](RuleSet& rules, bool on) { setting.set(rules, on ? usual : 0); }};
}

QWidget* RuleBound::switchedNumber(const QString& text, const RuleLens<int>& setting, int usual) const {
    const RuleLens<bool> on = aboveZero(setting, usual);
    return line({check(text, on), stretch, line({number(text, 0, mostValue, setting)}, on.get)});
}

ProblemFilter RuleBound::about(Setting setting) const {
    return [setting, &draft = draft_](const Problem& problem) {
        return problem.setting == setting && (!problem.phase || problem.phase == draft.phase());
    };
}

QLabel* RuleBound::problems(const ProblemFilter& which) const {
    QLabel* label = newParagraph({}, Role::Problem);
    draft_.watch(label, [label, which, &draft = draft_](const RuleSet& rules) {
        constexpr int mostShown = 3;
        QStringList lines;
        for (const Problem& problem : draft.problems())
            if (which(problem) && lines.size() < mostShown)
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
    QObject::connect(box, &QComboBox::activated, box,
                     [box, set = setter(setting)] { set(box->currentData().toString().toStdString()); });
    return box;
}

QWidget* RuleBound::labelled(const QString& label, QWidget* control, const RuleCondition& shown) const {
    if (control->accessibleName().isEmpty())
        control->setAccessibleName(label);
    return line({newLabel(label), stretch, control}, shown);
}

} // namespace galloper
