#include "ui/battles/scenario_row.h"

#include "core/files/keeping.h"
#include "ui/battles/scenario_editor.h"
#include "ui/battles/scenario_plan.h"
#include "ui/session/library.h"
#include "ui/widgets/form.h"
#include "ui/words/names.h"

#include <QComboBox>
#include <QMenu>

namespace galloper {

ScenarioRow::ScenarioRow(const Library& library)
    : library_(library), names_(new QComboBox), parts_(comboOf({{}, {}})) {
    names_->setAccessibleName(tr("Scenario"));
    names_->setMaxVisibleItems(20);
    parts_->setAccessibleName(tr("Who has which part"));
    connect(names_, &QComboBox::activated, this, [this] {
        if (const solo::Scenario* scenario = chosen(); scenario && redIsSmaller_)
            parts_->setCurrentIndex((*scenario)[Edge::Near].units > (*scenario)[Edge::Far].units ? 1 : 0);
    });
    for (QComboBox* box : {names_, parts_}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, [this] {
            showParts();
            emit picked();
        });
    }
    QPushButton* surprise = newButton(tr("Surprise me"), Role::Link, [this] { emit surpriseWanted(); });
    surprise->setToolTip(
        tr("A scenario, your part in it, and an enemy from your saved armies for Galloper to command"));
    QHBoxLayout* row =
        rowOf({newHeading(names_->accessibleName(), 16), names_, parts_, surprise,
               newMenuButton(tr("Your own…"), Role::Link, [this](QMenu& menu) { fillMenu(menu); })});
    row->setStretch(1, 1);
    row->setStretch(2, 1);
    setLayout(row);
    // Whoever makes the row must first be listening.
    QMetaObject::invokeMethod(
        this, [this] { choose(chosen() ? chosen()->id : std::string(), nearSide()); }, Qt::QueuedConnection);
}

const solo::Scenario* ScenarioRow::chosen() const {
    return names_->currentIndex() > 0 ? &scenarios_[names_->currentIndex() - 1] : nullptr;
}

SideId ScenarioRow::nearSide() const {
    return parts_->currentIndex() == 0 ? SideId::Red : SideId::Black;
}

void ScenarioRow::choose(const std::string& id, SideId nearSide) {
    QStringList troubles;
    scenarios_ = library_.allScenarios(&troubles);
    names_->clear();
    names_->addItem(tr("None: just a battle"));
    for (const solo::Scenario& scenario : scenarios_) {
        names_->addItem(ruleText(scenario.title));
        names_->setItemData(names_->count() - 1, plainTip(ruleText(scenario.briefing)), Qt::ToolTipRole);
        if (scenario.id == id)
            names_->setCurrentIndex(names_->count() - 1);
    }
    parts_->setCurrentIndex(indexOf(nearSide));
    showParts();
    emit picked();
    if (!troubles.isEmpty())
        emit failed(troubles.front());
}

void ScenarioRow::follow(const QString& red, bool redIsSmaller) {
    redIsSmaller_ = redIsSmaller;
    red_ = red;
    showParts();
}

void ScenarioRow::showParts() {
    parts_->setVisible(chosen() != nullptr);
    for (const Edge edge : bothEdges)
        parts_->setItemText(static_cast<int>(edge),
                            chosen() ? labelled(shortened(red_, 14), ruleText((*chosen())[edge].name))
                                     : QString());
}

void ScenarioRow::fillMenu(QMenu& menu) {
    menu.addAction(tr("Make a new scenario…"), this, &ScenarioRow::newWanted);
    menu.addAction(tr("Change this one…"), this, [this] { edit(*chosen()); })
        ->setEnabled(chosen() != nullptr);
    menu.addSeparator();
    menu.addAction(tr("Import…"), this, [this] {
        const QString path = askForFile(this, tr("Scenario"),
                                        tr("Galloper scenarios (*%1);;All files (*)").arg(scenarioSuffix));
        if (!path.isEmpty())
            import(path);
    });
    menu.addAction(tr("Save as a file to share…"), this,
                   [this] {
                       solo::Scenario shared = *chosen();
                       shared.id.clear();
                       if (const QString path =
                               askWhereToSave(this, tr("Scenario"), ruleText(shared.title), scenarioSuffix);
                           !path.isEmpty())
                           attempt([&] { exportFile(path, scenarioText(shared)); });
                   })
        ->setEnabled(chosen() != nullptr);
}

ScenarioEditor* ScenarioRow::makeNew(const Battlefield& table) {
    solo::Scenario scenario = ScenarioEditor::blankScenario();
    applyPlan(scenario, {table});
    return edit(scenario);
}

void ScenarioRow::import(const QString& path) {
    attempt([&] { choose(library_.import(readScenario(path)).id); });
}

ScenarioEditor* ScenarioRow::edit(const solo::Scenario& before) {
    solo::Scenario scenario = before;
    if (std::ranges::count(builtInScenarios(), scenario) > 0)
        scenario.title = tr("%1, my own").arg(ruleText(scenario.title)).toStdString();
    return new ScenarioEditor(
        this, library_, std::move(scenario),
        [this, before](const solo::Scenario& edited) { choose(library_.keep(edited, before).id); });
}

void ScenarioRow::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const FileError& error) {
        emit failed(error.message());
    }
}

} // namespace galloper
