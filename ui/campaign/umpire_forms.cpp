#include "ui/campaign/umpire_forms.h"

#include "core/match.h"
#include "ui/campaign/powers_box.h"
#include "ui/campaign/rules_box.h"
#include "ui/session/campaign_session.h"
#include "ui/widgets/form.h"
#include "ui/words/campaign/campaign.h"

#include <QComboBox>
#include <QSpinBox>

namespace galloper {

using namespace campaign;

void askForTroops(QWidget* parent, CampaignSession& session, AreaId area) {
    const CampaignView& war = session.view();
    QStringList powers;
    for (const Power power : war.powers())
        powers << powerName(war, power);
    std::vector<AreaId> areas = war.atlas().areas();
    std::ranges::sort(areas, {}, [&](AreaId one) { return war.atlas()[one].name; });
    QStringList places;
    for (const AreaId one : areas)
        places << areaName(war, one);
    QComboBox* power = comboOf(powers, indexOf(war.holder(area).value_or(war.go.power)));
    QComboBox* place = comboOf(places, static_cast<int>(std::ranges::find(areas, area) - areas.begin()));
    QComboBox* arm = comboOf({FormDialog::tr("A stand of foot"), FormDialog::tr("A stand of horse"),
                              FormDialog::tr("A battery"), FormDialog::tr("A general")});
    QSpinBox* size = newSpinBox(1, mostFigures, 8);
    QObject::connect(arm, &QComboBox::activated, size, [size](int index) {
        size->setEnabled(static_cast<Arm>(index) != Arm::Battery);
        size->setValue(std::array{8, 5, 1, 70}[index]);
    });
    auto* form = new FormDialog(parent, FormDialog::tr("Add troops"));
    form->addRow({{FormDialog::tr("Power"), power}, {FormDialog::tr("Where"), place}});
    form->addRow({{FormDialog::tr("What"), arm}, {FormDialog::tr("Figures, or a general's rating"), size}});
    QLineEdit* name = form->add(FormDialog::tr("A name, if you like"), new QLineEdit);
    name->setMaxLength(60);
    form->ask(FormDialog::tr("Add"), [=, &session] {
        size->interpretText();
        Troop troop{.power = allPowers[power->currentIndex()],
                    .arm = static_cast<Arm>(arm->currentIndex()),
                    .size = size->value(),
                    .place = {areas[place->currentIndex()]}};
        if (const QString typed = name->text().simplified(); !typed.isEmpty())
            troop.regiment = Regiment{typed.toStdString()};
        session.submit(campaign::Ruling(Reinforce{troop}));
    });
}

void askForTerms(QWidget* parent, CampaignSession& session) {
    const CampaignView& war = session.view();
    auto* form = new FormDialog(parent, FormDialog::tr("Powers and rules"));
    PowersBox* powers = form->add({}, new PowersBox(nullptr));
    RulesBox* rules = form->add({}, new RulesBox(RulesBox::When::InPlay));
    powers->present(war.atlas().map(), war.terms().nations);
    rules->present(war.atlas().map(), war.terms());
    QPushButton* confirm = form->ask(FormDialog::tr("Play on by these"), [=, &session] {
        if (const Terms terms{rules->settings(), powers->nations()}; terms != session.view().terms())
            session.submit(campaign::Ruling(terms));
    });
    QObject::connect(powers, &PowersBox::changed, confirm,
                     [=] { confirm->setEnabled(isSound(powers->nations())); });
}

} // namespace galloper
