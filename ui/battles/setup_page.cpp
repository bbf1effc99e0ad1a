#include "ui/battles/setup_page.h"

#include "core/activation/house_rules.h"
#include "core/files/error.h"
#include "core/lists/symbols.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/theme.h"
#include "ui/battles/battlefield_row.h"
#include "ui/battles/length_row.h"
#include "ui/battles/opponent_row.h"
#include "ui/battles/rule_shelf.h"
#include "ui/battles/scenario_row.h"
#include "ui/battles/side_setup.h"
#include "ui/muster/import_form.h"
#include "ui/muster/type_choice.h"
#include "ui/session/library.h"
#include "ui/widgets/house_switches.h"
#include "ui/widgets/rule_picker.h"
#include "ui/words/names.h"
#include "ui/words/report/summary.h"

#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>

namespace galloper {
namespace {

struct PeriodSetting {
    Period symbols;
    int deck; ///< A place in builtInChanceDecks().
};
/// In the order of builtInOrderTables().
constexpr std::array<PeriodSetting, 5> settings{{{Period::Ancient, 3},
                                                 {Period::Musket, 0},
                                                 {Period::Musket, 0},
                                                 {Period::Musket, 1},
                                                 {Period::Modern, 2}}};

/// Correcting one side's list must not replace another side's army, which may have changed since.
ListDraft onlyFor(SideId side, ListDraft draft) {
    for (std::optional<SideId>& chosen : draft.corrections.sides)
        if (chosen != side)
            chosen.reset();
    return draft;
}

} // namespace

SetupPage::SetupPage(const Library& library)
    : library_(library), shelf_(new RuleShelf), switches_(new HouseSwitches(2)),
      period_(comboOf({tr("As the lists suggest"), tr("Ancient and medieval"), tr("Pike and shot"),
                       tr("Horse and musket"), tr("Colonial"), tr("Twentieth century")})),
      title_(new QLineEdit), problem_(newParagraph({}, Role::Problem)) {
    QWidget* rules = newFrame(Role::Box);
    rules->setFixedWidth(420);
    QVBoxLayout* shelf = columnIn(rules, 14, 8);
    shelf->addWidget(newHeading(tr("1. How are turns taken?"), 18));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find rules by the name of a game"));
    search->setAccessibleName(tr("Find rules"));
    search->setFocusPolicy(Qt::ClickFocus);
    connect(search, &QLineEdit::textChanged, shelf_, &RuleShelf::find);
    shelf->addWidget(search);
    shelf->addWidget(shelf_);

    auto* armies = new QWidget;
    auto* grid = new QGridLayout(armies);
    grid->setContentsMargins({});
    grid->setSpacing(theme::gap);
    for (const SideId side : allSides) {
        sides_ << new SideSetup(library, side);
        grid->addWidget(sides_.back(), indexOf(side) / 2, indexOf(side) % 2);
        grid->setColumnStretch(indexOf(side) % 2, 1);
        connect(sides_.back(), &SideSetup::changed, this, &SetupPage::check);
        connect(sides_.back(), &SideSetup::failed, this, &SetupPage::failed);
        connect(sides_.back(), &SideSetup::listBrought, this,
                [this, side](const ListSource& source) { read(side, source); });
        connect(sides_.back(), &SideSetup::correctionWanted, this,
                [this, side](const ListDraft& draft) { preview(side, draft); });
        connect(sides_.back(), &SideSetup::typePicked, this,
                [this, side](const Unit& unit, UnitType type) { pickType(side, unit, type); });
    }
    moreSides_ = newButton(tr("+ Add a side"), Role::Link, [this] { setSides(sideCount_ + 1); });
    fewerSides_ = newButton(tr("− Remove a side"), Role::Link, [this] { setSides(sideCount_ - 1); });
    period_->setAccessibleName(tr("Period"));
    period_->setToolTip(tr("It picks the units' symbols, the chance deck, and how the opponent fights."));
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addLayout(rowOf({newHeading(tr("2. Who is fighting?"), 18), stretch,
                            newLabel(tr("Period"), Role::Quiet), period_, fewerSides_, moreSides_}));
    // Where room is short, the sides are shown whole, and what is optional is scrolled to.
    auto* choices = new QWidget;
    QVBoxLayout* scrolled = columnIn(choices, 0, 8);
    // The sides keep their height, or what is under them would jump when the opponent's choices appear.
    scrolled->addWidget(armies);
    scrolled->addWidget(buildSolo());
    scrolled->addWidget(buildSwitches());
    scrolled->addStretch(1);
    right->addWidget(newScrollArea(choices), 1);

    QHBoxLayout* row = rowOf({rules}, 14);
    row->addLayout(right, 1);
    row->setContentsMargins(14, theme::gap, 14, theme::gap);
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addLayout(row, 1);
    column->addWidget(buildFooter());

    // The switches that the player has set stay as they are, whichever rules he looks at.
    connect(shelf_, &RuleShelf::changed, this, [this] {
        const RuleSet asked = switches_->appliedTo({});
        RuleSet shown = withAdditions(shelf_->chosen(), touched_ ? asked : RuleSet{});
        if (touched_)
            shown.runs = {asked.runs.cap, asked.runs.diminishTo, {}};
        switches_->present(shown);
        check();
    });
    connect(switches_, &HouseSwitches::changed, this, [this] {
        touched_ = true;
        check();
    });
    connect(period_, &QComboBox::activated, this, &SetupPage::check);
    shelf_->offer(library.allRules());
    setSides(fewestSides);
}

void SetupPage::resizeEvent(QResizeEvent*) {
    constexpr int heightOfTheRest = 520;
    static_cast<QGridLayout*>(sides_.front()->parentWidget()->layout())
        ->setRowMinimumHeight(0, std::max(0, height() - heightOfTheRest));
}

QWidget* SetupPage::buildSwitches() {
    QWidget* box = newFrame(Role::Box);
    QVBoxLayout* column = columnIn(box, theme::gap, 6);
    column->addWidget(newHeading(tr("House rules, if you like"), 16));
    column->addWidget(switches_);
    return box;
}

QWidget* SetupPage::buildFooter() {
    title_->setAccessibleName(tr("The battle's name"));
    title_->setMaxLength(200);
    start_ = newButton(tr("Start the battle"), Role::Primary, [this] { start(); });
    start_->setMinimumSize(220, 44);
    QWidget* footer = newFrame(Role::Bar);
    QHBoxLayout* row = rowOf({newButton(tr("‹ Your battles"), Role::Link, [this] { emit cancelled(); }),
                              newLabel(title_->accessibleName(), Role::Quiet), title_, problem_, start_},
                             theme::gap);
    row->setStretch(2, 1);
    row->setStretch(3, 1);
    columnIn(footer, 8, 0)->addLayout(row);
    return footer;
}

void SetupPage::propose(const RuleSet& rules) {
    shelf_->choose(rules);
}

void SetupPage::carryOn(const Sequel& sequel) {
    clearBattle();
    sequel_ = sequel;
    setSides(count(sequel.survivors.sides));
    for (const SideId side : sequel.survivors.sideIds()) {
        sides_[indexOf(side)]->takeSurvivors(sequel.survivors);
        sides_[indexOf(side)]->setOpponents(
            std::ranges::count(sequel.opposition.assignments, side, &solo::Assignment::side) > 0);
    }
    opponent_->present(sequel.opposition);
    touched_ = false;
    shelf_->choose(sequel.rules);
    switches_->present(sequel.rules);
    check();
}

void SetupPage::dropSequel() {
    if (sequel_)
        clearBattle();
}

void SetupPage::bringArmy(const QString& path) {
    sides_.front()->bring({path});
}

void SetupPage::bringScenario(const QString& path) {
    scenario_->import(path);
}

void SetupPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    QStringList troubles;
    shelf_->offer(library_.allRules(&troubles));
    opponent_->offer(library_.allOrderTables(&troubles));
    if (!troubles.isEmpty())
        emit failed(troubles.front());
}

void SetupPage::setSides(int sides) {
    sideCount_ = sides;
    for (const SideId side : allSides)
        sides_[indexOf(side)]->setVisible(indexOf(side) < sides);
    moreSides_->setVisible(sides < mostSides);
    fewerSides_->setVisible(sides > (sequel_ ? count(sequel_->survivors.sides) : fewestSides));
    check();
}

// A list that was read whole goes straight in, and is shown there. Any other is put before the player first.
void SetupPage::read(SideId side, const ListSource& source) {
    const Learning learning = learningOf(library_);
    if (!learning.trouble.isEmpty())
        emit failed(learning.trouble);
    try {
        const ArmyList list = readList(source, {.learnt = learning.types});
        checkHasUnits(list);
        if (list.forces.size() == 1 && list.skipped.empty() && list.doubts.empty()) {
            rememberPictures(list.pictures);
            sides_[indexOf(side)]->take(list.forces.front().army, ListDraft{source});
            return;
        }
    } catch (const FileError&) {
        // The preview says what is wrong, and lets it be mended.
        preview(side, {source});
        return;
    }
    preview(side, {source});
}

void SetupPage::preview(SideId side, const ListDraft& draft) {
    Forces empty;
    for (const SideId id : firstSides(sideCount_))
        empty.sides.push_back({.id = id, .name = sides_[indexOf(id)]->name().toStdString()});
    new ImportForm(this, library_, empty, side, draft, std::nullopt,
                   [this, empty](const Changes& changes, const ListDraft& left) {
                       Forces forces = empty;
                       for (const Change& change : changes)
                           amend(forces, change);
                       for (const SideId id : forces.sideIds())
                           if (!unitsOf(forces, id).empty())
                               sides_[indexOf(id)]->take(armyOf(forces, id), onlyFor(id, left));
                   });
}

void SetupPage::pickType(SideId side, const Unit& unit, UnitType type) {
    int units = 0;
    for (SideSetup* each : sides_.first(sideCount_))
        units += each->setTypeLike(unit, type);
    sides_[indexOf(side)]->tell(learnType(library_, unit, type, units));
}

RuleSet SetupPage::rules() const {
    return switches_->appliedTo(shelf_->chosen());
}

Forces SetupPage::forces() const {
    Forces forces = sequel_ ? sequel_->survivors : Forces();
    for (const SideId side : firstSides(sideCount_))
        sides_[indexOf(side)]->addTo(forces);
    const int picked = period_->currentIndex();
    giveSymbols(forces.units,
                picked > 0 ? settings[picked - 1].symbols : periodOf(forces.units).value_or(Period::Modern));
    return forces;
}

QString SetupPage::usualTitle() const {
    if (const solo::Scenario* scenario = scenario_->chosen())
        return ruleText(scenario->title);
    if (sequel_)
        return tr("%1 against %2, battle %3")
            .arg(sides_[0]->name(), sides_[1]->name(), num(sequel_->place.number));
    if (sides_[0]->name() == colourName(SideId::Red) && sides_[1]->name() == colourName(SideId::Black))
        return tr("Battle of %1").arg(dateText(now()));
    return tr("%1 against %2").arg(sides_[0]->name(), sides_[1]->name());
}

void SetupPage::check() {
    if (!start_)
        return;
    const Forces armies = forces();
    const int picked = period_->currentIndex();
    const auto* suggested =
        std::ranges::find(settings, periodOf(armies.units).value_or(Period::Musket), &PeriodSetting::symbols);
    switches_->suggestDeck(picked > 0 ? settings[picked - 1].deck : suggested->deck);
    title_->setPlaceholderText(usualTitle());
    scenario_->follow(sides_[0]->name(),
                      unitsOf(forces(), SideId::Red).size() < unitsOf(forces(), SideId::Black).size());
    opponent_->setVisible(std::ranges::any_of(sides_.first(sideCount_), &SideSetup::isOpponents));
    opponent_->offerRole(!scenario_->chosen());
    opponent_->suggest(picked > 0 ? builtInOrderTables()[picked - 1] : orderTablesFor(armies));
    followBattlefield(armies);
    followLength(armies);
    switches_->offerLastTurn(!scenario_->chosen() || !scenario_->chosen()->lastTurn);
    for (SideSetup* side : sides_)
        side->offerAllies({sides_[0]->name(), sides_[1]->name()});
    showProblem(rules(), armies, *problem_, *start_);
    if (start_->isEnabled() && !battlefield_->isFit()) {
        problem_->setText(tr("The battlefield needs mending. Edit it, to see where."));
        problem_->show();
        start_->setEnabled(false);
    }
}

void SetupPage::start() {
    const QString typed = title_->text().simplified();
    const std::optional<SeriesPlace> series = sequel_ ? std::optional(sequel_->place) : std::nullopt;
    Forces armies = forces();
    const solo::Setup alone = setup();
    if (!alone.opposition.assignments.empty())
        tellShotFromPikes(armies.units, **alone.opposition.tables);
    emit startWanted(typed.isEmpty() ? usualTitle() : typed, rules(), armies, alone, series);
    // Unless the battle could not be begun.
    if (!isVisible())
        clearBattle();
}

void SetupPage::clearBattle() {
    title_->clear();
    scenario_->choose({});
    opponent_->reset();
    battlefield_->reset();
    for (SideSetup* side : sides_)
        side->reset();
    sequel_.reset();
    setSides(sideCount_);
}

} // namespace galloper
