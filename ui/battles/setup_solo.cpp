#include "core/files/disk.h"
#include "core/files/error.h"
#include "core/lists/limits.h"
#include "core/scenario/setting_up.h"
#include "ui/art/album.h"
#include "ui/art/theme.h"
#include "ui/battles/battlefield_row.h"
#include "ui/battles/length_row.h"
#include "ui/battles/opponent_row.h"
#include "ui/battles/rule_shelf.h"
#include "ui/battles/scenario_editor.h"
#include "ui/battles/scenario_row.h"
#include "ui/battles/setup_page.h"
#include "ui/battles/side_setup.h"
#include "ui/session/library.h"
#include "ui/words/names.h"

#include <QComboBox>

// The part of setting up that is about a scenario, a battlefield and the opponent.
namespace galloper {

QWidget* SetupPage::buildSolo() {
    scenario_ = new ScenarioRow(library_);
    connect(scenario_, &ScenarioRow::picked, this, &SetupPage::followScenario);
    connect(scenario_, &ScenarioRow::surpriseWanted, this, &SetupPage::surprise);
    connect(scenario_, &ScenarioRow::failed, this, &SetupPage::failed);
    length_ = new LengthRow;
    battlefield_ = new BattlefieldRow(library_);
    connect(battlefield_, &BattlefieldRow::changed, this, &SetupPage::check);
    // A table that has been drawn for no scenario goes into the new one.
    const auto makeScenario = [this] {
        return scenario_->makeNew(scenario_->chosen() ? Battlefield()
                                                      : battlefield_->chosen().value_or(Battlefield()));
    };
    connect(scenario_, &ScenarioRow::newWanted, this, makeScenario);
    connect(battlefield_, &BattlefieldRow::objectivesWanted, this,
            [makeScenario] { makeScenario()->editTable(); });
    opponent_ = new OpponentRow;
    auto* choices = new QVBoxLayout;
    choices->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{length_, battlefield_, opponent_})
        choices->addWidget(part);
    choices->addStretch();
    QHBoxLayout* below = rowOf({battlefield_->picture()}, theme::gap);
    below->insertLayout(0, choices, 1);
    QWidget* box = newFrame(Role::Box);
    QVBoxLayout* column = columnIn(box, 6, 4);
    column->setContentsMargins(theme::gap, 6, theme::gap, 6);
    column->addWidget(scenario_);
    column->addLayout(below);
    return box;
}

void SetupPage::followScenario() {
    if (const solo::Scenario* scenario = scenario_->chosen()) {
        const solo::Mission parts{.nearSide = scenario_->nearSide()};
        for (const Edge edge : bothEdges) {
            SideSetup* side = sides_[indexOf(parts.sideAt(edge))];
            side->setUnits((*scenario)[edge].units);
            if (const std::optional<Army>& army = (*scenario)[edge].army; army && !side->hasSurvivors())
                side->take(*army);
        }
        if (scenario->rules)
            shelf_->choose(**scenario->rules);
    }
    check();
}

// The player's own army is not dealt against him.
std::vector<Army> SetupPage::possibleEnemies() {
    std::vector<Army> armies;
    for (const QString& path : library_.armies()) {
        try {
            const SavedArmy saved = inFile(path, [&] { return parseArmy(readFile(path, largestList)); });
            rememberPictures(saved.pictures);
            if (qs(saved.army.name) != sides_[0]->name() && unitCount(saved.army) > 0)
                armies.push_back(saved.army);
        } catch (const FileError& error) {
            emit failed(error.message());
        }
    }
    if (armies.empty())
        std::ranges::copy_if(sampleArmies(), std::back_inserter(armies),
                             [&](const Army& army) { return qs(army.name) != sides_[0]->name(); });
    return armies;
}

void SetupPage::surprise() {
    const int units = count(unitsOf(forces(), SideId::Red));
    const solo::Surprise dealt = solo::surprise(scenario_->offered(), possibleEnemies(), units, freshSeed());
    scenario_->choose(dealt.scenario.id, dealt.nearSide);
    // An army that the player has brought stays, and survivors meet their old enemy again.
    if (sides_[1]->army() && sides_[1]->army() != dealtEnemy_) {
        if (std::ranges::none_of(sides_.first(sideCount_), &SideSetup::isOpponents))
            sides_[1]->setOpponents(true);
        return;
    }
    sides_[0]->setUnits(units);
    sides_[0]->setOpponents(false);
    sides_[1]->reset();
    sides_[1]->take(dealt.enemy);
    dealtEnemy_ = dealt.enemy;
    sides_[1]->setOpponents(true);
}

solo::Opposition SetupPage::opposition() const {
    solo::Opposition opposition;
    for (const SideId side : firstSides(sideCount_)) {
        if (!sides_[indexOf(side)]->isOpponents())
            continue;
        solo::Assignment& assignment = opposition.assignments.emplace_back(opponent_->assignmentFor(side));
        // Where Galloper had only some of the survivors' commands, it has those again.
        if (sides_[indexOf(side)]->hasSurvivors())
            for (const solo::Assignment& before : sequel_->opposition.assignments)
                if (before.side == side)
                    assignment.commands = before.commands;
    }
    opposition.tables = opponent_->tables();
    return opposition;
}

solo::Setup SetupPage::setup() {
    solo::Setup setup{opposition(), length_->settled(), scenario_->nearSide(), battlefield_->chosen()};
    return setup;
}

void SetupPage::followBattlefield(const Forces& armies) {
    const solo::Scenario* scenario = scenario_->chosen();
    const SideId nearSide = scenario ? scenario_->nearSide() : SideId::Red;
    const SideId farSide = opponentOf(nearSide);
    const bool playerIsFar =
        sides_[indexOf(nearSide)]->isOpponents() && !sides_[indexOf(farSide)]->isOpponents();
    BattlefieldRow::Setting setting{
        .isSolo = std::ranges::any_of(sides_.first(sideCount_), &SideSetup::isOpponents),
        .hasScenario = scenario != nullptr,
        .from = playerIsFar ? Edge::Far : Edge::Near,
        .looks = {lookOf(armies, nearSide), lookOf(armies, farSide)}};
    if (scenario) {
        setting.given = battlefieldOf(*scenario);
        setting.objectives = scenario->objectives;
    }
    battlefield_->follow(setting);
}

// The player's own battlefield may have another pace.
void SetupPage::followLength(const Forces& armies) {
    std::optional<solo::Scenario> scenario;
    if (scenario_->chosen())
        scenario = *scenario_->chosen();
    if (const std::optional<Battlefield> field = battlefield_->chosen();
        scenario && field && field != battlefieldOf(*scenario))
        scenario->battlefield = field;
    length_->follow(scenario ? &*scenario : nullptr, rules(), armies);
}

} // namespace galloper
