#include "ui/widgets/rule_picker.h"

#include "core/activation/adjust.h"
#include "core/activation/deck.h"
#include "ui/widgets/card_row.h"
#include "ui/widgets/controls.h"
#include "ui/words/play/objections.h"
#include "ui/words/rules/statement.h"

#include <QComboBox>

#include <algorithm>

namespace galloper {

RulePicker::RulePicker(Forces forces)
    : forces_(std::move(forces)), names_(new QComboBox), scales_(new QComboBox), cards_(new CardRow(50)),
      about_(newParagraph({}, Role::Quiet)) {
    names_->setAccessibleName(tr("Rule set"));
    names_->setMaxVisibleItems(18);
    names_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    scales_->setAccessibleName(tr("Scale"));
    scales_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    about_->setAlignment(Qt::AlignTop);
    about_->setFixedHeight(74);
    QVBoxLayout* column = columnIn(this, 0, theme::gap);
    QHBoxLayout* row = rowOf({names_, scales_});
    row->setStretch(0, 1);
    column->addLayout(row);
    column->addWidget(cards_);
    column->addWidget(about_);
    connect(names_, &QComboBox::activated, this, &RulePicker::describe);
    connect(scales_, &QComboBox::activated, this, &RulePicker::changed);
}

void RulePicker::offer(std::vector<RuleSet> sets) {
    const std::optional<RuleSet> before =
        sets_.empty() ? std::nullopt : std::optional(sets_[names_->currentIndex()]);
    if (sets == sets_)
        return;
    sets_ = std::move(sets);
    names_->clear();
    for (const RuleSet& rules : sets_) {
        names_->addItem(ruleText(rules.name));
        if (rules == before)
            names_->setCurrentIndex(names_->count() - 1);
    }
    describe();
}

void RulePicker::choose(const RuleSet& rules) {
    const Scale* scale = scaleInForce(rules);
    auto found = std::ranges::find_if(sets_, [&](RuleSet other) {
        if (scale)
            setScale(other, scale->id);
        return other == rules;
    });
    if (found == sets_.end()) {
        found = sets_.insert(sets_.end(), rules);
        names_->addItem(tr("%1 (changed)").arg(ruleText(rules.name)));
    }
    names_->setCurrentIndex(static_cast<int>(found - sets_.begin()));
    describe();
    if (scale)
        scales_->setCurrentIndex(static_cast<int>(scale - rules.scales.data()));
}

RuleSet RulePicker::chosen() const {
    RuleSet rules = sets_[names_->currentIndex()];
    if (scales_->currentIndex() >= 0)
        setScale(rules, rules.scales[scales_->currentIndex()].id);
    return rules;
}

void RulePicker::describe() {
    const RuleSet& rules = sets_[names_->currentIndex()];
    scales_->clear();
    if (const Scale* inForce = scaleInForce(rules)) {
        for (const Scale& scale : rules.scales)
            scales_->addItem(ruleText(scale.name));
        scales_->setCurrentIndex(static_cast<int>(inForce - rules.scales.data()));
    }
    scales_->setVisible(scales_->count() > 1);
    cards_->present(pictureOf(rules, forces_, buildPiles(rules, forces_)));
    about_->setText(aboutOf(rules));
    emit changed();
}

void showProblem(const RuleSet& rules, const Forces& forces, QLabel& label, QWidget& button) {
    const std::vector<Problem> problems = problemsOf(rules, forces);
    label.setText(problems.empty() ? QString() : problemText(rules, problems.front()));
    label.setVisible(!problems.empty());
    button.setEnabled(problems.empty());
}

} // namespace galloper
