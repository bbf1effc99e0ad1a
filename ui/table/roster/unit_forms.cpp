#include "ui/table/roster/unit_forms.h"

#include "core/battle/game/solo_secrets.h"
#include "core/match.h"
#include "ui/muster/forms.h"
#include "ui/prompts/unit_status.h"
#include "ui/session/viewer.h"
#include "ui/table/roster/roster.h"
#include "ui/widgets/form.h"
#include "ui/words/names.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace galloper {
namespace {

struct Successor {
    QString text;
    std::optional<General> general;
    bool isDeputy = false;
};

/// The likeliest first: the man himself if he still can, then for a side its best subordinate, then a deputy.
std::vector<Successor> successorsOf(const Forces& forces, const General& fallen, std::optional<Fate> fate) {
    const auto withStars = [](const QString& name, int stars) {
        return dotted({name, Words::tr("%n star(s)", "", stars)});
    };
    std::vector<Successor> all;
    if (!fate || fate == Fate::Wounded)
        all.push_back({Roster::tr("Nobody: he carries on"), fallen});
    if (!fate)
        return all;
    std::vector<General> others = forces.generals;
    std::ranges::stable_sort(others, std::greater{}, &General::stars);
    for (const General& other : others)
        if (is<SideId>(fallen.post) && is<CommandId>(other.post) &&
            sideOf(forces, other.post) == sideOf(forces, fallen.post))
            all.push_back({dotted({withStars(named(other.name), other.stars),
                                   Roster::tr("leaves %1 without a general")
                                       .arg(commandName(forces, std::get<CommandId>(other.post)))}),
                           other});
    const General deputy{.id = nextGeneralId(forces), .stars = std::max(fewestStars, fallen.stars - 1)};
    all.push_back({withStars(Roster::tr("A deputy"), deputy.stars), deputy, true});
    for (const General& other : others)
        if (other.post == Post{} && !other.fall)
            all.push_back(
                {withStars(Roster::tr("%1, from the reserve").arg(named(other.name)), other.stars), other});
    all.push_back({Roster::tr("Nobody: the post stays empty")});
    return all;
}

} // namespace

void askForOrder(QWidget* parent, Viewer& viewer, UnitId id) {
    const Unit& unit = viewer.forces()[id];
    auto* form = new FormDialog(parent, Roster::tr("An order"));
    QLineEdit* order =
        form->add(qs(unit.name), new QLineEdit(qs(unit.nextOrder.empty() ? unit.order : unit.nextOrder)));
    order->setPlaceholderText(Roster::tr("Advance to the bridge"));
    order->selectAll();
    form->add({}, newParagraph(viewer.rules().orders == Orders::Delayed
                                   ? Roster::tr("It takes effect when the unit is next activated.")
                                   : Roster::tr("Giving it uses an activation, and ticks the unit off."),
                               Role::Quiet));
    form->ask(Roster::tr("Give the order"), [&viewer, id, order] {
        viewer.submit(GiveOrder{id, order->text().simplified().toStdString()});
    });
}

void askForLoss(QWidget* parent, Viewer& viewer, UnitId id) {
    const Unit& hurt = viewer.forces()[id];
    const int now = viewer.view().turn;
    auto* form = new FormDialog(parent, Roster::tr("A loss"));
    QSpinBox* points = newSpinBox(1, mostPointsToLose(viewer.view(), hurt), 1);
    QSpinBox* turn = newSpinBox(std::min(1, now), now, now);
    form->add({}, newParagraph(qs(hurt.name)));
    const QString caption = moraleOf(viewer.view(), id)
                                ? Roster::tr("Strength points")
                                : Roster::tr("Strength points, of %1 left").arg(strengthLeft(hurt));
    form->addRow({{caption, points}, {Roster::tr("In turn"), turn}});
    const QCheckBox* whole = form->add({}, new QCheckBox(Roster::tr("The whole unit was lost")));
    form->add({}, newParagraph(Roster::tr("The cards turned since then stand."), Role::Quiet));
    points->selectAll();
    form->ask(Roster::tr("Record it"), [=, &viewer] {
        turn->interpretText();
        points->interpretText();
        const std::optional<int> earlier = turn->value() < now ? std::optional(turn->value()) : std::nullopt;
        viewer.submit(whole->isChecked() ? Input(RemoveUnit{id, earlier})
                                         : TakeLoss{id, points->value(), earlier});
    });
}

void askForState(QWidget* parent, Viewer& viewer, UnitId id) {
    auto* form = new FormDialog(parent, Roster::tr("A state of your own"));
    QLineEdit* name = form->add(qs(viewer.forces()[id].name), new QLineEdit);
    name->setPlaceholderText(Roster::tr("In square"));
    name->setMaxLength(40);
    const QCheckBox* passes = form->add({}, new QCheckBox(Roster::tr("It is cleared at the turn's end")));
    form->ask(Roster::tr("Mark the unit"), [=, &viewer] {
        viewer.submit(
            ToggleState{id,
                        {name->text().simplified().toStdString(),
                         passes->isChecked() ? UnitState::Cleared::AtTurnsEnd : UnitState::Cleared::ByHand}});
    });
}

void askAboutGeneral(QWidget* parent, Viewer& viewer, GeneralId id) {
    const General general = *findGeneral(viewer.forces(), id);
    auto* form = new FormDialog(parent, qs(general.name));
    auto* fates = new QButtonGroup(form);
    auto* keys = new QWidget;
    keys->setLayout(rowOf({}, 6));
    QStringList names{Roster::tr("Wounded"), Roster::tr("Killed"), Roster::tr("Captured"),
                      Roster::tr("Fled")};
    if (general.fall)
        names << Roster::tr("Well again");
    for (int index = 0; index < names.size(); ++index) {
        QPushButton* key = newButton(names[index], Role::Ordinary, [] {});
        key->setCheckable(true);
        key->setMinimumSize(110, 44);
        fates->addButton(key, index);
        keys->layout()->addWidget(key);
    }
    form->add(Roster::tr("What has befallen him?"), keys);
    QComboBox* successor = form->add(Roster::tr("Who takes over?"), new QComboBox);
    QLineEdit* deputysName = form->add({}, new QLineEdit);
    deputysName->setAccessibleName(Roster::tr("The deputy's name"));
    QSizePolicy keepsItsPlace = deputysName->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    deputysName->setSizePolicy(keepsItsPlace);
    deputysName->setPlaceholderText(deputysName->accessibleName());

    const auto fate = [fates] {
        return fates->checkedId() < count(allFates) ? std::optional(allFates[fates->checkedId()])
                                                    : std::nullopt;
    };
    const auto offered = [=, &viewer] { return successorsOf(viewer.forces(), general, fate()); };
    const auto follow = [=] {
        deputysName->setVisible(successor->currentIndex() >= 0 &&
                                offered()[successor->currentIndex()].isDeputy);
    };
    QObject::connect(successor, &QComboBox::currentIndexChanged, form, follow);
    QObject::connect(fates, &QButtonGroup::idClicked, form, [=] {
        successor->clear();
        for (const Successor& one : offered())
            successor->addItem(one.text);
    });
    fates->button(0)->click();
    form->ask(Roster::tr("Record it"), [=, &viewer] {
        Successor next = offered()[successor->currentIndex()];
        const QString typed = deputysName->text().simplified();
        if (next.isDeputy)
            next.general->name =
                (typed.isEmpty() ? Roster::tr("Deputy of %1").arg(qs(general.name)) : typed).toStdString();
        viewer.submit(ReportGeneral{id, fate(), next.general});
    });
}

void askAboutPost(QWidget* parent, Viewer& viewer, const Post& post) {
    if (const General* general = generalAt(viewer.forces(), post))
        askAboutGeneral(parent, viewer, general->id);
    else
        editGeneral(parent, viewer, {.id = nextGeneralId(viewer.forces()), .post = post});
}

} // namespace galloper
