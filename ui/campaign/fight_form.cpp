#include "ui/campaign/fight_form.h"

#include "core/match.h"
#include "ui/session/games.h"
#include "ui/session/library.h"
#include "ui/widgets/form.h"
#include "ui/widgets/rule_picker.h"
#include "ui/words/campaign/campaign.h"

#include <QComboBox>

namespace galloper {

void askToTakeToTable(QWidget* parent, Games& games, const Library& library) {
    static constexpr std::array<std::optional<int>, 5> scales{1, 2, 3, 4, std::nullopt};
    constexpr int usualScale = 1;
    const campaign::CampaignView& war = games.war().view();
    QStringList sizes;
    for (const std::optional<int> figures : scales) {
        const Forces forces = tableForces(war, figures);
        sizes << labelled(figures ? FormDialog::tr("A unit for every %n figure(s)", "", *figures)
                                  : FormDialog::tr("A unit for each stand"),
                          FormDialog::tr("%1 against %2")
                              .arg(count(unitsOf(forces, SideId::Red)))
                              .arg(count(unitsOf(forces, SideId::Black))));
    }
    auto* form = new FormDialog(parent, fightTitle(war));
    QComboBox* size = form->add(FormDialog::tr("The size of the battle"), comboOf(sizes, usualScale));
    form->add({}, newParagraph(FormDialog::tr(
                                   "Losses come back to the map in proportion: a stand whose units lose half "
                                   "their strength is half way to being destroyed."),
                               Role::Quiet));
    RulePicker* picker =
        form->add(FormDialog::tr("Rules"), new RulePicker(tableForces(war, scales[usualScale])));
    picker->setMinimumWidth(500);
    picker->offer(library.allRules());
    QLabel* problem = form->add({}, newParagraph({}, Role::Problem));
    QPushButton* confirm = form->ask(FormDialog::tr("To the table"), [&games, picker, size] {
        games.war().attempt([&] { games.takeToTable(picker->chosen(), scales[size->currentIndex()]); });
    });
    const auto check = [=] {
        showProblem(picker->chosen(), tableForces(war, scales[size->currentIndex()]), *problem, *confirm);
    };
    QObject::connect(picker, &RulePicker::changed, form, check);
    QObject::connect(size, &QComboBox::activated, form, check);
    check();
}

} // namespace galloper
