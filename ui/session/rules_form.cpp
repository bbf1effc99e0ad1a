#include "ui/session/rules_form.h"

#include "core/activation/house_rules.h"
#include "ui/session/viewer.h"
#include "ui/widgets/form.h"
#include "ui/widgets/house_switches.h"
#include "ui/widgets/rule_picker.h"
#include "ui/words/names.h"

#include <QComboBox>

namespace galloper {
namespace {

RulePicker* addPicker(FormDialog& form, std::vector<RuleSet> offered, const Forces& forces) {
    RulePicker* picker = form.add(FormDialog::tr("Rules"), new RulePicker(forces));
    picker->setMinimumWidth(500);
    picker->offer(std::move(offered));
    return picker;
}

} // namespace

void askToChangeRules(QWidget* parent, Viewer& viewer, std::vector<RuleSet> offered, const RuleSet& proposed,
                      const std::function<void()>& changed) {
    auto* form = new FormDialog(parent, FormDialog::tr("Change this battle's rules"));
    RulePicker* picker = addPicker(*form, std::move(offered), viewer.forces());
    picker->choose(proposed);
    HouseSwitches* switches = form->add(FormDialog::tr("House rules"), new HouseSwitches(2));
    switches->offerLastTurn(!viewer.view().scenariosLastTurn);
    QComboBox* when =
        viewer.view().turn == 0
            ? nullptr
            : form->add(FormDialog::tr("When"),
                        comboOf({FormDialog::tr("When this turn ends"),
                                 FormDialog::tr("Now (if the cards differ, this ends the turn)")}));
    QLabel* problem = form->add({}, newParagraph({}, Role::Problem));
    // What the battle has added to its rules carries over, unless the player switches it off.
    const auto picked = [&viewer, picker] { return withAdditions(picker->chosen(), viewer.rules()); };
    const auto wanted = [picked, switches] { return switches->appliedTo(picked()); };
    QPushButton* confirm = form->ask(FormDialog::tr("Change the rules"), [&viewer, wanted, when, changed] {
        const When time = when && when->currentIndex() == 0 ? When::NextShuffle : When::Now;
        const bool same = wanted() == viewer.rules() && !viewer.view().nextRules;
        if ((same || viewer.submit(ChangeRules{wanted(), time})) && changed)
            changed();
    });
    const auto check = [=, &viewer] { showProblem(wanted(), viewer.forces(), *problem, *confirm); };
    const auto follow = [=] {
        switches->present(picked());
        check();
    };
    QObject::connect(switches, &HouseSwitches::changed, form, check);
    QObject::connect(picker, &RulePicker::changed, form, follow);
    follow();
}

void askForHouseRules(QWidget* parent, Viewer& viewer, const std::function<void()>& changed) {
    auto* form = new FormDialog(parent, FormDialog::tr("House rules"));
    HouseSwitches* switches = form->add(ruleText(viewer.rules().name), new HouseSwitches);
    switches->offerLastTurn(!viewer.view().scenariosLastTurn);
    switches->present(viewer.rules());
    QLabel* problem = form->add({}, newParagraph({}, Role::Problem));
    QPushButton* confirm = form->ask(FormDialog::tr("Play by these"), [&viewer, switches, changed] {
        if (switches->appliedTo(viewer.rules()) == viewer.rules())
            return;
        viewer.changeRules([switches](RuleSet& rules) { rules = switches->appliedTo(rules); });
        changed();
    });
    const auto check = [=, &viewer] {
        showProblem(switches->appliedTo(viewer.rules()), viewer.forces(), *problem, *confirm);
    };
    QObject::connect(switches, &HouseSwitches::changed, form, check);
    check();
}

} // namespace galloper
