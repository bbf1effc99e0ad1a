#include "ui/muster/side_box.h"

#include "core/activation/deck.h"
#include "core/match.h"
#include "ui/muster/command_box.h"
#include "ui/muster/general_card.h"
#include "ui/widgets/card_row.h"
#include "ui/window/session.h"
#include "ui/words/names.h"

#include <QDropEvent>
#include <QGridLayout>

#include <algorithm>

namespace galloper {
namespace {

constexpr int headerHeight = 44;

QString targetText(const Battle& battle, SideId side) {
    const RuleSet& rules = *battle.rules;
    if (rules.test)
        return SideBox::tr("%1+ on a D%2")
            .arg(gradeOf(battle, side).target.value_or(usualTarget))
            .arg(rules.test->die);
    if (is<CommandDraw>(rules.method))
        return SideBox::tr("Level %1").arg(commandLevel(battle, side));
    return is<UnitHand>(rules.method) ? SideBox::tr("%1 or less").arg(starsOf(*battle.forces, side))
                                      : QString();
}

} // namespace

SideBox::SideBox(Session& session, SideId side)
    : session_(session), side_(side), size_(newLabel({})), commander_(new GeneralCard(session)),
      cardsCaption_(newLabel({}, Role::Caption)), cards_(new CardRow(50)), target_(newLabel({})),
      grid_(new QGridLayout) {
    setAcceptDrops(true);
    commander_->setFixedWidth(200);
    target_->setFont(theme::serif(26));
    auto* top = new QGridLayout;
    top->setHorizontalSpacing(20);
    top->setVerticalSpacing(5);
    top->addWidget(newLabel(tr("Commander"), Role::Caption), 0, 0);
    top->addWidget(cardsCaption_, 0, 1, 1, 2);
    top->addWidget(commander_, 1, 0);
    top->addWidget(cards_, 1, 1);
    top->addWidget(target_, 1, 2);
    grid_->setHorizontalSpacing(16);
    grid_->setVerticalSpacing(8);

    QVBoxLayout* column = columnIn(this, 0, theme::gap);
    column->setContentsMargins(18, 0, 18, 8);
    column->addLayout(header());
    column->addLayout(top);
    column->addLayout(grid_);
    column->addStretch(1);
    column->addLayout(
        rowOf({newButton(tr("+ Add a command"), Role::Plain, [this] { addCommand(); }), stretch}));
}

QLayout* SideBox::header() {
    const auto field = [this](std::string Side::* part, const QString& placeholder) {
        auto* text = new InlineText(theme::serif(19), [this, part](const QString& typed) {
            Side side = session_.forces()[side_];
            side.*part = typed.toStdString();
            session_.muster({side});
        });
        text->setPlaceholderText(placeholder);
        text->setAccessibleName(placeholder);
        text->setToolTip(tr("Click to rename"));
        return text;
    };
    name_ = field(&Side::name, colourName(side_));
    army_ = field(&Side::army, tr("Name the army"));
    QHBoxLayout* row = rowOf({name_, newHeading("·", 19), army_, size_}, 2);
    row->itemAt(1)->widget()->setFixedWidth(8);
    row->setContentsMargins(20, 0, 0, 0);
    row->addStrut(headerHeight);
    return row;
}

void SideBox::refresh() {
    const Forces& forces = session_.forces();
    setVisible(forces.has(side_));
    if (!forces.has(side_))
        return;
    name_->present(sideName(forces, side_));
    name_->setFixedWidth(
        std::clamp(QFontMetrics(theme::serif(19)).horizontalAdvance(name_->text()) + 14, 44, 220));
    army_->present(qs(forces[side_].army));
    const std::vector<UnitId> units = unitsOf(forces, side_);
    const bool strong =
        std::ranges::any_of(units, [&](UnitId unit) { return forces[unit].strength.has_value(); });
    size_->setText(dotted({tr("%n unit(s)", "", count(units)),
                           strong ? tr("strength %1").arg(strengthOf(forces, side_)) : QString()}));
    commander_->showPost(side_);
    showCards();

    const std::vector<CommandId> commands = commandsOf(forces, side_);
    while (commands_.size() < count(commands)) {
        const int place = count(commands_);
        commands_ << new CommandBox(session_);
        grid_->addWidget(commands_.back(), place / 2, place % 2);
    }
    for (int place = 0; place < commands_.size(); ++place) {
        commands_[place]->setVisible(place < count(commands));
        if (place < count(commands))
            commands_[place]->present(commands[place]);
    }
    grid_->setColumnStretch(0, 1);
    grid_->setColumnStretch(1, commands.size() > 1 ? 1 : 0);
}

void SideBox::showCards() {
    const Battle& battle = session_.battle();
    const std::vector<Pile> piles = buildPiles(session_.rules(), session_.forces());
    const auto picture = [&](const std::vector<Pile>& from) {
        return pictureOf(session_.rules(), session_.forces(),
                         cardsAreCommon(session_.rules()) && !from.empty() ? from.front().stacks
                                                                           : cardsOf(from, side_));
    };
    const bool waiting = !std::ranges::equal(cardsOf(piles, side_), cardsOf(battle.piles, side_));
    cardsCaption_->setText(piles.empty() ? QString()
                           : waiting     ? tr("Cards in the deck, from the next shuffle")
                                         : tr("Cards in the deck"));
    cards_->present(picture(piles));
    target_->setText(targetText(battle, side_));
}

void SideBox::addCommand() {
    const Forces& forces = session_.forces();
    const QString name = tr("Command %1").arg(commandsOf(forces, side_).size() + 1);
    session_.muster({Command{nextCommandId(forces), side_, name.toStdString()}});
}

void SideBox::paintEvent(QPaintEvent*) {
    Brush painter(this);
    fillRounded(painter, rect(), 12, theme::panel);
    painter.setClipRect(0, 0, width(), headerHeight);
    fillRounded(painter, rect(), 12, theme::banner(side_));
    drawArt(painter, emblemOf(side_), squareAt({24, headerHeight / 2.0}, 18), theme::text);
}

void SideBox::dragEnterEvent(QDragEnterEvent* event) {
    if (generalIn(event->mimeData()))
        event->acceptProposedAction();
}

void SideBox::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    session_.muster(appoint(session_.forces(), *generalIn(event->mimeData()), side_));
}

} // namespace galloper
