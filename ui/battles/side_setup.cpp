#include "ui/battles/side_setup.h"

#include "core/lists/retyping.h"
#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/art/theme.h"
#include "ui/muster/army_menu.h"
#include "ui/muster/colours_form.h"
#include "ui/muster/import_form.h"
#include "ui/muster/type_choice.h"
#include "ui/session/library.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/speech.h"
#include "ui/words/names.h"
#include "ui/words/report/aftermath.h"
#include "ui/words/troop_types.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QSpinBox>

namespace galloper {
namespace {

constexpr int usualUnits = 10;

/// Every unit by name, so that a misreading is seen before the battle begins.
QString summaryOf(const Army& army) {
    QStringList lines{dotted({SideSetup::tr("%n unit(s)", "", unitCount(army)), generalLine(army.commander),
                              recordText(army.record)})};
    for (const Army::Group& group : army.commands) {
        QStringList units;
        for (const Unit& unit : group.units)
            units << named(unit.name);
        const QString heading = dotted({named(group.name), generalLine(group.general)});
        lines << shortened(heading.isEmpty() ? units.join(u", ") : labelled(heading, units.join(u", ")),
                           2000);
    }
    QStringList reserve;
    for (const General& general : army.others)
        reserve << generalLine(general);
    if (!reserve.isEmpty())
        lines << SideSetup::tr("In reserve: %1").arg(reserve.join(u", "));
    return lines.join(u"\n\n");
}

} // namespace

SideSetup::SideSetup(const Library& library, SideId side)
    : library_(library), side_(side), name_(new QLineEdit),
      badge_(newButton(tr("Colours…"), Role::Ordinary,
                       [this] {
                           askForColours(this, name(), side_, colours_, [this](const Colours& picked) {
                               colours_ = picked;
                               refresh();
                           });
                       })),
      units_(newSpinBox(1, mostUnits, usualUnits)), number_(new QWidget), summary_(newParagraph({})),
      brought_(new QWidget), assumed_(new QVBoxLayout), news_(newParagraph({}, Role::Caption)) {
    setAcceptDrops(true);
    const QString colour = colourName(side);
    name_->setFont(theme::serif(18));
    name_->setMaxLength(60);
    name_->setPlaceholderText(tr("%1: type a name").arg(colour));
    name_->setAccessibleName(name_->placeholderText());
    connect(name_, &QLineEdit::textChanged, this, &SideSetup::changed);
    badge_->setIconSize({26, 26});
    badge_->setAccessibleName(labelled(colour, badge_->text()));
    units_->setAccessibleName(tr("%1's units").arg(colour));
    units_->setKeyboardTracking(true);
    connect(units_, &QSpinBox::valueChanged, this, &SideSetup::changed);

    QPushButton* paste = newButton(tr("Paste a list"), Role::Ordinary, [this] {
        bring(BroughtFile::from(QApplication::clipboard()->mimeData()));
    });
    QPushButton* saved =
        newMenuButton(tr("Saved, or a file…"), Role::Ordinary, [this](QMenu& menu) { fillMenu(menu); });
    for (QPushButton* button : {paste, saved})
        button->setAccessibleName(labelled(colour, button->text()));
    QVBoxLayout* plain = columnIn(number_, 0, 8);
    plain->addLayout(rowOf({newLabel(tr("Or just a number of units")), units_, stretch}));
    plain->addStretch();
    summary_->setAlignment(Qt::AlignTop);
    summary_->setFont(theme::legible(theme::sans(13)));
    QVBoxLayout* listed = columnIn(brought_, 0, 0);
    auto* inside = new QWidget;
    QVBoxLayout* lines = columnIn(inside, 0, 2);
    assumed_->setSpacing(0);
    lines->addWidget(news_);
    lines->addLayout(assumed_);
    lines->addWidget(summary_, 1);
    QScrollArea* list = newScrollArea(inside);
    list->setMinimumHeight(110);
    listed->addWidget(list, 1);
    listed->addLayout(rowOf({newButton(tr("Correct it…"), Role::Link,
                                       [this] {
                                           emit correctionWanted(
                                               draft_.value_or(ListDraft{{ArmyList{.forces = {{*army_}}}}}));
                                       }),
                             newButton(tr("Take it away"), Role::Link,
                                       [this] {
                                           army_.reset();
                                           refresh();
                                       }),
                             stretch}));

    QVBoxLayout* column = columnIn(this, theme::gap, 8);
    column->setContentsMargins(theme::gap, 18, theme::gap, 6);
    column->addLayout(rowOf({name_, badge_}));
    column->addLayout(rowOf({paste, saved}));
    opponent_ = new QCheckBox(tr("Galloper commands this side"));
    opponent_->setAccessibleName(labelled(colour, opponent_->text()));
    connect(opponent_, &QCheckBox::toggled, this, &SideSetup::changed);
    if (indexOf(side) >= fewestSides) {
        ally_ = comboOf({tr("Fights alone"), {}, {}});
        ally_->setAccessibleName(tr("%1's ally").arg(colour));
        ally_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(ally_);
    }
    column->addWidget(number_, 1);
    column->addWidget(brought_, 1);
    column->addWidget(opponent_);
    refresh();
}

QString SideSetup::name() const {
    return name_->text().simplified().isEmpty() ? colourName(side_) : name_->text().simplified();
}

void SideSetup::addTo(Forces& forces) const {
    const std::string typed = name_->text().simplified().toStdString();
    Army army = army_.value_or(Army{.commands = {{}}});
    for (int number = 1; !army_ && number <= units_->value(); ++number)
        army.commands.front().units.push_back(
            {.name = typed.empty() ? defaultUnitName(side_, number) : typed + ' ' + std::to_string(number)});
    army.colours = colours_;
    const int ally = ally_ ? ally_->currentIndex() : 0;
    Side side = hasSurvivors() ? forces[side_] : Side{.id = side_};
    side.name = typed;
    side.colours = colours_;
    side.ally = ally > 0 ? std::optional(allSides[ally - 1]) : std::nullopt;
    amend(forces, side);
    // They are there already, with their players and their fallen generals, which an army does not hold.
    if (hasSurvivors())
        return;
    if (const General* commander = generalAt(forces, side_))
        for (const Change& change : appoint(forces, commander->id, {}))
            amend(forces, change);
    for (const Change& change : enlist(forces, side_, army, Enlistment::Replace))
        amend(forces, change);
}

void SideSetup::offerAllies(const QStringList& names) {
    for (int place = 0; ally_ && place < fewestSides; ++place)
        ally_->setItemText(place + 1, tr("Allied with %1").arg(names[place]));
}

void SideSetup::take(const Army& army, std::optional<ListDraft> draft) {
    draft_ = std::move(draft);
    army_ = army;
    if (army.colours != Colours{})
        colours_ = army.colours;
    if (name_->text().simplified().isEmpty())
        name_->setText(qs(army.name));
    name_->setCursorPosition(0);
    refresh();
}

void SideSetup::takeSurvivors(const Forces& forces) {
    survivors_ = armyOf(forces, side_);
    army_ = survivors_;
    draft_.reset();
    colours_ = forces[side_].colours;
    name_->setText(qs(forces[side_].name));
    if (const std::optional<SideId> ally = forces[side_].ally; ally_)
        ally_->setCurrentIndex(ally ? indexOf(*ally) + 1 : 0);
    refresh();
}

bool SideSetup::hasSurvivors() const {
    return survivors_ && army_ == survivors_;
}

int SideSetup::setTypeLike(const Unit& unit, UnitType type) {
    if (!army_)
        return 0;
    if (draft_)
        draft_->corrections.types[likenessOf(unit)] = type;
    const int units = retypeLike(*army_, unit, type);
    refresh();
    return units;
}

void SideSetup::tell(const QString& news) {
    news_->setText(news);
    news_->show();
    announce(this, news);
}

// Only a few at a time, or they would push the army out of sight. The next comes up as one is settled.
void SideSetup::showAssumedTypes() {
    constexpr int mostShown = 2;
    clear(assumed_);
    const std::vector<Unit> kinds = army_ ? assumedKindsIn(*army_) : std::vector<Unit>();
    for (const Unit& unit : std::span(kinds).first(std::min(count(kinds), mostShown))) {
        const QString text = labelled(shortened(likenessOf(unit), 24), typeText(unit));
        QPushButton* button = newMenuButton(text + " ▾", Role::Link, [this, unit](QMenu& menu) {
            fillTypeMenu(menu, unit, [this, unit](UnitType type) { emit typePicked(unit, type); });
        });
        button->setAccessibleName(text);
        assumed_->addWidget(button);
    }
    if (count(kinds) > mostShown)
        assumed_->addWidget(
            newLabel(tr("%n more type(s) assumed", "", count(kinds) - mostShown), Role::Caption));
}

void SideSetup::reset() {
    survivors_.reset();
    army_.reset();
    colours_ = {};
    name_->clear();
    refresh();
}

void SideSetup::setUnits(int units) {
    units_->setValue(units);
}

bool SideSetup::isOpponents() const {
    return opponent_->isChecked();
}

void SideSetup::setOpponents(bool on) {
    opponent_->setChecked(on);
}

void SideSetup::refresh() {
    badge_->setIcon(badgeOf(side_, colours_, devicePixelRatioF()));
    (army_ ? number_ : brought_)->hide();
    (army_ ? brought_ : number_)->show();
    summary_->setText(army_ ? summaryOf(*army_) : QString());
    news_->hide();
    showAssumedTypes();
    update();
    emit changed();
}

void SideSetup::fillMenu(QMenu& menu) {
    for (const QString& path : library_.armies())
        menu.addAction(plainItem(QFileInfo(path).completeBaseName().replace(u'-', u' ')), this,
                       [this, path] { bring({path}); });
    menu.addSeparator();
    menu.addAction(tr("From a file…"), this, [this] {
        if (const QString path = askForFile(this, tr("Import an army list")); !path.isEmpty())
            bring({path});
    });
    menu.addAction(tr("Type a list…"), this, [this] { emit listBrought({}); });
    QMenu* samples = menu.addMenu(tr("A sample army"));
    for (const Army& army : sampleArmies())
        samples->addAction(qs(army.name), this, [this, &army] { take(army); });
}

void SideSetup::bring(const BroughtFile& file) {
    openListOrAsk(
        this, file, [this](const ListSource& source) { emit listBrought(source); },
        [this](const QString& why) { emit failed(why); });
}

void SideSetup::paintEvent(QPaintEvent*) {
    Brush painter(this);
    fillRounded(painter, rect(), 12, theme::panel);
    painter.setClipRect(0, 0, width(), 8);
    fillRounded(painter, rect(), 12, lookOf(side_, colours_).banner);
}

void SideSetup::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(offersList(event->mimeData()));
}

void SideSetup::dropEvent(QDropEvent* event) {
    bring(BroughtFile::from(event->mimeData()));
}

} // namespace galloper
