#include "ui/table/solo/solo_forms.h"

#include "core/battle/game/solo_secrets.h"
#include "ui/art/drawing.h"
#include "ui/paper/briefing.h"
#include "ui/session/library.h"
#include "ui/session/viewer.h"
#include "ui/widgets/form.h"
#include "ui/widgets/speech.h"
#include "ui/words/play/solo.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>

namespace galloper {

namespace {

struct SideSwitches {
    SideId side;
    QCheckBox* whole;
    std::vector<std::pair<CommandId, QCheckBox*>> commands;
};

SideSwitches addSwitches(QVBoxLayout& column, const View& view, SideId side) {
    const Forces& forces = *view.forces;
    SideSwitches switches{side, new QCheckBox(plainItem(sideName(forces, side)))};
    switches.whole->setChecked(isOpponents(view, {side}));
    column.addWidget(switches.whole);
    for (const std::vector<CommandId> commands = commandsOf(forces, side);
         const CommandId command : commands) {
        if (commands.size() == 1)
            break;
        // To list the hidden commands would tell how many markers are dummies.
        if (switches.whole->isChecked() && isUnseen(view, command))
            continue;
        auto* box = new QCheckBox(plainItem(FormDialog::tr("Only %1").arg(commandName(forces, command))));
        box->setChecked(!switches.whole->isChecked() && isOpponents(view, {side, command}));
        box->setDisabled(switches.whole->isChecked());
        QObject::connect(switches.whole, &QCheckBox::toggled, box, &QWidget::setDisabled);
        QHBoxLayout* row = rowOf({box});
        row->insertSpacing(0, 28);
        column.addLayout(row);
        switches.commands.emplace_back(command, box);
    }
    return switches;
}

/// The last argument says what every opponent is to hide.
std::optional<solo::Assignment> assignmentFrom(const SideSwitches& switches, const View& view,
                                               solo::Assignment assignment) {
    const solo::Opponent* had = opponentFor(view.opponents, switches.side);
    assignment.side = switches.side;
    assignment.role = had ? had->role : std::nullopt;
    for (const auto& [command, box] : switches.commands)
        if (box->isChecked() && !switches.whole->isChecked())
            assignment.commands.push_back(command);
    return switches.whole->isChecked() || !assignment.commands.empty() ? std::optional(assignment)
                                                                       : std::nullopt;
}

} // namespace

void askForOpponent(QWidget* parent, Viewer& viewer, const Library& library) {
    const View& view = viewer.view();
    auto* form = new FormDialog(parent, FormDialog::tr("The opponent"));
    auto* list = new QWidget;
    QVBoxLayout* column = columnIn(list, 0, 2);
    std::vector<SideSwitches> sides;
    for (const SideId side : view.forces->sideIds())
        sides.push_back(addSwitches(*column, view, side));
    column->addStretch();
    form->add(FormDialog::tr("Galloper commands"), newScrollArea(list))
        ->setMinimumHeight(std::min(300, list->sizeHint().height() + 8));
    std::vector<solo::OrderTables> tables = library.allOrderTables();
    const solo::OrderTables inUse = view.orderTables ? **view.orderTables : orderTablesFor(*view.forces);
    if (std::ranges::count(tables, inUse) == 0)
        tables.push_back(inUse);
    QStringList names;
    for (const solo::OrderTables& one : tables)
        names << ruleText(one.name);
    const QComboBox* chosen =
        form->add(FormDialog::tr("Its orders are for"),
                  comboOf(names, static_cast<int>(std::ranges::find(tables, inUse) - tables.begin())));
    QCheckBox* blinds = form->add({}, new QCheckBox(FormDialog::tr("Its troops start hidden under markers")));
    blinds->setChecked(std::ranges::any_of(view.opponents, &solo::Opponent::blinds));
    QCheckBox* strengths = form->add({}, new QCheckBox(FormDialog::tr("Its strengths are diced in secret")));
    strengths->setChecked(std::ranges::any_of(view.opponents, &solo::Opponent::secretStrengths));
    form->add({}, newParagraph(FormDialog::tr("Each then lies somewhere around its listed value, and shows "
                                              "only as steady, shaken or broken."),
                               Role::Quiet));
    form->ask(FormDialog::tr("Play on"), [=, &viewer] {
        const solo::Assignment hiding{.blinds = blinds->isChecked(),
                                      .secretStrengths = strengths->isChecked()};
        solo::Opposition wanted{.tables = tables[chosen->currentIndex()]};
        for (const SideSwitches& side : sides)
            if (const std::optional<solo::Assignment> assignment =
                    assignmentFrom(side, viewer.view(), hiding))
                wanted.assignments.push_back(*assignment);
        const View& now = viewer.view();
        const std::vector<solo::Assignment> had(now.opponents.begin(), now.opponents.end());
        if (wanted.assignments != had || (!had.empty() && wanted.tables != now.orderTables))
            viewer.submit(ChangeOpposition{wanted});
    });
}

void askAQuestion(QWidget* parent, Viewer& viewer) {
    auto* form = new FormDialog(parent, FormDialog::tr("Ask the dice"));
    QLineEdit* text = form->add(FormDialog::tr("A question, if you want it in the record"), new QLineEdit);
    text->setPlaceholderText(FormDialog::tr("Do they see the ambush?"));
    text->setMaxLength(200);
    const QStringList names{FormDialog::tr("Very unlikely"), FormDialog::tr("Unlikely"),
                            FormDialog::tr("Evens"), FormDialog::tr("Likely"), FormDialog::tr("Very likely")};
    QHBoxLayout* row = rowOf({});
    auto* odds = new QButtonGroup(form);
    for (int place = 0; const int chance : likelihoods) {
        QPushButton* key = newButton(names[place++] + u'\n' + Words::tr("%1%").arg(chance), Role::Ordinary,
                                     [form] { form->accept(); });
        key->setCheckable(true);
        key->setChecked(chance == AskTheDice{}.chance);
        odds->addButton(key, chance);
        row->addWidget(key);
    }
    form->add(FormDialog::tr("How likely is a yes?"), new QWidget)->setLayout(row);
    // A click on a likelihood asks at once. Enter asks at the one that is marked.
    form->ask(FormDialog::tr("Ask the dice"), [=, &viewer] {
        viewer.submit(AskTheDice{text->text().simplified().toStdString(), odds->checkedId()});
    });
}

void showBriefing(QWidget* parent, const Viewer& viewer) {
    const View& view = viewer.view();
    const solo::Scenario& scenario = *view.mission->scenario;
    auto* form = new FormDialog(parent, ruleText(scenario.title));
    const Document::Picture map = briefingPicture(view, {600, 448});
    QLabel* picture = newLabel({});
    picture->setPixmap(painted(map.size, parent->devicePixelRatioF(),
                               [&](QPainter& painter) { map.draw(painter, {{}, map.size}); }));
    picture->setAlignment(Qt::AlignTop);
    auto* words = new QWidget;
    QVBoxLayout* column = columnIn(words, 0, 10);
    for (const QString& paragraph : briefingText(view))
        column->addWidget(newParagraph(paragraph));
    for (const Edge edge : bothEdges) {
        const SideId side = view.mission->sideAt(edge);
        const QString secret = secretBriefing(viewer.viewFor({side}), edge);
        if (secret.isEmpty())
            continue;
        const QString whose = Words::tr("Only for %1").arg(teamName(*view.forces, side));
        QLabel* text = newParagraph(labelled(whose, secret), Role::Accent);
        column->addWidget(text);
        if (isOpponents(view, {opponentOf(side)}))
            continue;
        text->hide();
        column->addWidget(newButton(plainItem(whose + u'…'), Role::Link, [text] {
            text->setVisible(text->isHidden());
            announce(text, text->isHidden() ? QString() : text->text());
        }));
    }
    column->addWidget(newParagraph(map.caption.text, Role::Quiet));
    column->addStretch();
    QScrollArea* scroll = newScrollArea(words);
    scroll->setMinimumSize(440, 400);
    form->add({}, new QWidget)->setLayout(rowOf({picture, scroll}, 18));
    form->tell();
}

} // namespace galloper
