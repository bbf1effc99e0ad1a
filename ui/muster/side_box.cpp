#include "ui/muster/side_box.h"

#include "core/activation/deck.h"
#include "core/battle/game/solo_secrets.h"
#include "core/forces/aftermath.h"
#include "core/match.h"
#include "ui/muster/army_menu.h"
#include "ui/muster/command_box.h"
#include "ui/muster/general_card.h"
#include "ui/muster/player_field.h"
#include "ui/session/forecast.h"
#include "ui/session/library.h"
#include "ui/session/viewer.h"
#include "ui/widgets/card_row.h"
#include "ui/words/names.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QMenu>

#include <algorithm>

namespace galloper {
namespace {

constexpr int headerHeight = 44;
constexpr int mostAcross = 3;

QString sizeText(const View& view, SideId side) {
    const Forces& forces = *view.forces;
    const Casualties lost = casualtiesOf(forces, side);
    if (lost.strengthLost > 0 && isStrengthSecret(view, side))
        return SideBox::tr("%1 of %n unit(s)", "", lost.units).arg(lost.units - count(lost.unitsLost));
    if (lost.strengthLost > 0)
        return dotted(
            {SideBox::tr("%1 of %n unit(s)", "", lost.units).arg(lost.units - count(lost.unitsLost)),
             SideBox::tr("strength %1 of %2").arg(lost.strength - lost.strengthLost).arg(lost.strength)});
    return dotted({SideBox::tr("%n unit(s)", "", lost.units),
                   usesStrength(forces) ? SideBox::tr("strength %1").arg(lost.strength) : QString()});
}

QString targetText(const View& view, SideId side) {
    const std::optional<AskDie> ask = commandRollOf(view, side);
    if (!ask)
        return {};
    if (ask->roll.needs == Roll::Needs::AtLeast)
        return SideBox::tr("%1+ on a D%2").arg(ask->roll.target).arg(ask->roll.faces);
    return (usesLevels(*view.rules) ? SideBox::tr("Level %1") : SideBox::tr("%1 or less"))
        .arg(ask->roll.target);
}

} // namespace

SideBox::SideBox(Viewer& viewer, Library& library, SideId side)
    : viewer_(viewer), library_(library), side_(side), size_(newLabel({})),
      commander_(new GeneralCard(viewer)), cardsCaption_(newLabel({}, Role::Caption)),
      cards_(new CardRow(50)), target_(newLabel({})), grid_(new QGridLayout) {
    setAcceptDrops(true);
    commander_->setFixedWidth(200);
    target_->setFont(theme::serif(20));
    auto* top = new QGridLayout;
    top->setHorizontalSpacing(14);
    top->setVerticalSpacing(5);
    player_ = newPlayerField([this](const std::string& player) {
        Side seated = viewer_.forces()[side_];
        seated.player = player;
        viewer_.muster({seated});
    });
    player_->setAccessibleName(tr("%1's player").arg(colourName(side)));
    top->addLayout(rowOf({newLabel(tr("Commander"), Role::Caption), player_}, 0), 0, 0);
    top->addWidget(cardsCaption_, 0, 1, 1, 3);
    top->addWidget(commander_, 1, 0);
    top->addWidget(cards_, 1, 1);
    top->addWidget(target_, 1, 2);
    auto* mean = new QVBoxLayout;
    QLabel* figure = newLabel({});
    QLabel* caption = newLabel({}, Role::Caption);
    figure->setFont(theme::serif(28));
    mean->setSpacing(0);
    mean->addWidget(figure, 0, Qt::AlignRight);
    mean->addWidget(caption, 0, Qt::AlignRight);
    top->addLayout(mean, 1, 3);
    connect(&viewer.forecast(), &Forecast::changed, this, [this, figure, caption] {
        const std::optional<Odds>& odds = viewer_.forecast().odds();
        const bool known = odds && indexOf(side_) < count(odds->activations);
        figure->setText(
            known ? (odds->exact() ? "" : "≈ ") + decimal(odds->activations[indexOf(side_)].mean()) : "…");
        caption->setText(tr("activations a turn"));
    });
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(0);

    QVBoxLayout* column = columnIn(this, 0, 8);
    column->setContentsMargins(14, 0, 14, 10);
    top->setContentsMargins(4, 0, 4, 0);
    column->addLayout(header());
    column->addLayout(top);
    column->addLayout(grid_);
    column->addWidget(hiddenNote_ = newHiddenNote());
    column->addStretch(1);
    QPushButton* army = armyButton(tr("Paste or drop an army list here, or click"), Role::Slot);
    QHBoxLayout* foot =
        rowOf({newButton(tr("+ Add a command"), Role::Plain, [this] { addCommand(); }), army});
    foot->setStretch(1, 1);
    column->addLayout(foot);
}

QPushButton* SideBox::armyButton(const QString& text, Role role) {
    QPushButton* button =
        newMenuButton(text, role, [this](QMenu& menu) { fillArmyMenu(menu, viewer_, library_, side_); });
    button->setAccessibleName(tr("%1's army").arg(colourName(side_)));
    return button;
}

QWidget* SideBox::newHiddenNote() {
    QWidget* note = newFrame(Role::Row);
    QHBoxLayout* row =
        rowOf({newParagraph(tr("Troops that you have not seen yet are left out."), Role::Quiet),
               newButton(tr("Show them anyway"), Role::Link, [this] { viewer_.showUnseen(true); })});
    row->setStretch(0, 1);
    row->setContentsMargins(10, 6, 6, 6);
    note->setLayout(row);
    return note;
}

bool SideBox::hidesUnits() const {
    return !viewer_.showsUnseen() && hasUnseenUnits(viewer_.view(), side_);
}

QLayout* SideBox::header() {
    const auto field = [this](std::string Side::* part, const QString& placeholder) {
        auto* text = new InlineText(theme::serif(19), [this, part](const QString& typed) {
            Side side = viewer_.forces()[side_];
            side.*part = typed.toStdString();
            viewer_.muster({side});
        });
        text->setPlaceholderText(placeholder);
        text->setAccessibleName(placeholder);
        text->setToolTip(tr("Click to rename"));
        return text;
    };
    name_ = field(&Side::name, colourName(side_));
    army_ = field(&Side::army, tr("Name the army"));
    QHBoxLayout* row =
        rowOf({name_, newHeading("·", 19), army_, size_,
               newButton(tr("Colours…"), Role::OnColour, [this] { editColours(this, viewer_, side_); }),
               armyButton(tr("Army…"), Role::OnColour)},
              2);
    for (int place = 0; place < 4; ++place)
        row->itemAt(place)->widget()->setProperty("onBanner", true);
    row->itemAt(1)->widget()->setFixedWidth(8);
    row->setContentsMargins(24, 0, 4, 0);
    row->addStrut(headerHeight);
    return row;
}

void SideBox::refresh() {
    const Forces& forces = viewer_.forces();
    setVisible(forces.has(side_));
    if (!forces.has(side_))
        return;
    name_->present(unfenced(sideName(forces, side_)));
    if (const QString sheet = "[onBanner=\"true\"] { color: " + lookOf(forces, side_).onBanner.name() + "; }";
        sheet != styleSheet())
        setStyleSheet(sheet);
    update();
    name_->setFixedWidth(
        std::clamp(QFontMetrics(theme::serif(19)).horizontalAdvance(name_->text()) + 14, 44, 220));
    // A list that named the side need not name the army again.
    army_->present(forces[side_].army == forces[side_].name ? QString() : qs(forces[side_].army));
    player_->present(qs(forces[side_].player));
    size_->setText(hidesUnits() ? QString() : sizeText(viewer_.view(), side_));
    hiddenNote_->setVisible(hidesUnits());
    commander_->showPost(side_);
    showCards();
    showCommands();
}

void SideBox::showCommands() {
    std::vector<CommandId> commands = commandsOf(viewer_.forces(), side_);
    if (hidesUnits())
        std::erase_if(commands, [this](CommandId command) { return isUnseen(viewer_.view(), command); });
    // Two wings and a centre stand side by side, so that all three are in sight.
    const int across = count(commands) == mostAcross ? mostAcross : std::clamp(count(commands), 1, 2);
    while (commands_.size() < count(commands))
        commands_ << new CommandBox(viewer_, library_);
    for (int place = 0; place < commands_.size(); ++place) {
        grid_->removeWidget(commands_[place]);
        grid_->addWidget(commands_[place], place / across, place % across);
        commands_[place]->setVisible(place < count(commands));
        if (place < count(commands))
            commands_[place]->present(commands[place]);
    }
    for (int column = 0; column < mostAcross; ++column)
        grid_->setColumnStretch(column, column < across ? 1 : 0);
}

void SideBox::showCards() {
    const View& view = viewer_.view();
    const std::vector<Pile> piles = buildPiles(viewer_.rules(), viewer_.forces());
    const auto picture = [&](const std::vector<Pile>& from) {
        return pictureOf(viewer_.rules(), viewer_.forces(),
                         cardsAreCommon(viewer_.rules()) && !from.empty() ? from.front().stacks()
                                                                          : cardsOf(from, side_));
    };
    std::vector<Pile> laid;
    std::ranges::transform(view.piles, std::back_inserter(laid), &SeenPile::unseen);
    const bool waiting = !std::ranges::equal(cardsOf(piles, side_), cardsOf(laid, side_));
    cardsCaption_->setText(piles.empty() || hidesUnits() ? QString()
                           : waiting                     ? tr("Cards in the deck, from the next shuffle")
                                                         : tr("Cards in the deck"));
    // There may be a card for each unit.
    cards_->present(picture(hidesUnits() ? std::vector<Pile>() : piles));
    target_->setText(targetText(view, side_));
    target_->setVisible(!target_->text().isEmpty());
}

void SideBox::addCommand() {
    const Forces& forces = viewer_.forces();
    const QString name = tr("Command %1").arg(commandsOf(forces, side_).size() + 1);
    viewer_.muster({Command{nextCommandId(forces), side_, name.toStdString()}});
}

void SideBox::paintEvent(QPaintEvent*) {
    Brush painter(this);
    drawSideBox(painter, rect(), headerHeight, lookOf(viewer_.forces(), side_));
}

void SideBox::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(dynamic_cast<const DragPayload*>(event->mimeData()) || offersList(event->mimeData()));
}

void SideBox::dragMoveEvent(QDragMoveEvent* event) {
    scrollToward(this, event->position().toPoint());
}

void SideBox::dropEvent(QDropEvent* event) {
    const Forces& forces = viewer_.forces();
    const std::vector<CommandId> commands = commandsOf(forces, side_);
    const auto* units = DragPayload::in<std::vector<UnitId>>(event->mimeData());
    const auto* general = DragPayload::in<General>(event->mimeData());
    // Elsewhere than on its header, a drop that finds no post or command is a miss.
    const bool onHeader = event->position().y() < commander_->geometry().bottom();
    if (general && onHeader)
        viewer_.muster(appoint(forces, *general, side_));
    else if (units && onHeader && !commands.empty())
        viewer_.muster(transfer(forces, *units, commands.front()));
    else if (!general && !units)
        importList(this, viewer_, library_, side_, event->mimeData());
}

} // namespace galloper
