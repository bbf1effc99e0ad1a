#include "ui/window/rules_form.h"

#include "ui/widgets/form.h"
#include "ui/widgets/rule_picker.h"
#include "ui/window/session.h"
#include "ui/words/objections.h"

#include <QComboBox>

namespace galloper {

void askToChangeRules(QWidget* parent, Session& session, std::vector<RuleSet> offered,
                      const RuleSet& proposed, const std::function<void()>& changed) {
    auto* form = new Form(parent, Form::tr("Change this battle's rules"));
    RulePicker* picker = form->add(Form::tr("Rules"), new RulePicker);
    picker->setMinimumWidth(500);
    picker->offer(std::move(offered));
    picker->choose(proposed);
    QComboBox* when = session.battle().turn == 0 ? nullptr : form->add(Form::tr("When"), new QComboBox);
    if (when)
        when->addItems(
            {Form::tr("At the next shuffle"), Form::tr("Now (if the cards differ, this ends the turn)")});
    QLabel* problem = form->add({}, newParagraph({}, Role::Problem));
    QPushButton* confirm = form->ask(Form::tr("Change the rules"), [&session, picker, when, changed] {
        const When time = when && when->currentIndex() == 0 ? When::NextShuffle : When::Now;
        const bool same = picker->chosen() == session.rules() && !session.battle().nextRules;
        if ((same || session.act(ChangeRules{picker->chosen(), time})) && changed)
            changed();
    });
    const auto check = [&session, picker, problem, confirm] {
        const std::vector<Problem> problems = problemsOf(picker->chosen(), session.forces());
        problem->setText(problems.empty() ? QString() : problemText(picker->chosen(), problems.front()));
        problem->setVisible(!problems.empty());
        confirm->setEnabled(problems.empty());
    };
    QObject::connect(picker, &RulePicker::changed, form, check);
    check();
}

} // namespace galloper
