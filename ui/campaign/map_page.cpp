#include "ui/campaign/map_page.h"

#include "core/campaign/ships.h"
#include "core/match.h"
#include "ui/campaign/army_box.h"
#include "ui/campaign/fight_box.h"
#include "ui/campaign/fight_form.h"
#include "ui/campaign/map_view.h"
#include "ui/campaign/score_board.h"
#include "ui/campaign/umpire_forms.h"
#include "ui/session/games.h"
#include "ui/session/library.h"
#include "ui/widgets/speech.h"
#include "ui/words/campaign/campaign.h"

#include <QAction>
#include <QCheckBox>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <QScrollArea>

#include <algorithm>

namespace galloper {

using namespace campaign;

namespace {

/// It has the keyboard between rolls, and must not keep Undo for itself.
class PipsField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        return (event->type() != QEvent::ShortcutOverride ||
                !(static_cast<QKeyEvent*>(event)->modifiers() & Qt::ControlModifier)) &&
               QLineEdit::event(event);
    }
};

} // namespace

MapPage::MapPage(Games& games, Library& library)
    : games_(games), session_(games.war()), library_(library), map_(new MapView(session_)),
      army_(new ArmyBox(session_, *map_)) {
    setAccessibleName(tr("The campaign"));
    setFocusPolicy(Qt::StrongFocus);
    setLayout(rowOf({map_, buildPanel()}, 0));
    addKeys();
    connect(&map_->replay(), &MarchReplay::stepped, this, &MapPage::showButtons);
    connect(map_, &MapView::choiceChanged, this, [this] { press_->setText(plainItem(pressText())); });
    connect(map_, &MapView::troopsWanted, this, [this](AreaId area) { askForTroops(this, session_, area); });
    connect(&session_, &CampaignSession::changed, this, &MapPage::refresh);
    connect(&games.battle(), &OpenGame::touched, this, [this] {
        if (games_.fightIsOnTable())
            refresh();
    });
    refresh();
}

QWidget* MapPage::buildPanel() {
    heading_ = newParagraph({});
    heading_->setFont(theme::serif(20));
    press_ = newButton({}, Role::Primary, [this] { press(); });
    press_->setMinimumHeight(40);
    press_->setToolTip(tr("Or press Space"));
    press_->setMinimumWidth(1);
    goal_ = newParagraph({}, Role::Quiet);
    umpire_ = newButton(tr("Umpire"), Role::Link, [this] { session_.umpire(true); });
    umpire_->setToolTip(tr("Move, add or remove troops, or change the rules"));
    umpiring_ = buildUmpiring();
    finish_ = newButton({}, Role::Ordinary, [this] { finish(); });
    finish_->setToolTip(tr("Or press E"));
    buy_ = newButton({}, Role::Link, [this] { session_.submit(BuyShip{}); });
    toTable_ = newButton(tr("Fight it on the table…"), Role::Ordinary,
                         [this] { askToTakeToTable(this, games_, library_); });
    toDice_ =
        newButton(tr("Use the dice after all"), Role::Ordinary, [this] { session_.submit(TakeToTable{}); });
    die_ = buildDie();
    fight_ = new FightBox(session_);
    log_ = new QVBoxLayout;
    log_->setSpacing(3);
    auto* inside = new QWidget;
    QVBoxLayout* scrolled = columnIn(inside, 0, 10);
    scrolled->addWidget(buy_);
    scrolled->addWidget(army_);
    scrolled->addWidget(fight_);
    scrolled->addLayout(log_);
    scrolled->addStretch();
    QScrollArea* scroll = newScrollArea(inside);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QWidget* panel = newFrame(Role::Panel);
    panel->setFixedWidth(theme::look().largeText ? 380 : 344);
    QVBoxLayout* column = columnIn(panel, theme::gap, 8);
    QHBoxLayout* top = rowOf({heading_, umpire_});
    top->setStretch(0, 1);
    column->addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{goal_, new ScoreBoard(session_), press_, die_,
                                                         finish_, umpiring_, toTable_, toDice_, scroll})
        column->addWidget(part);
    return panel;
}

QWidget* MapPage::buildUmpiring() {
    auto* buttons = new QWidget;
    buttons->setLayout(
        rowOf({newButton(tr("Add troops…"), Role::Ordinary,
                         [this] {
                             askForTroops(this, session_,
                                          map_->army() ? map_->army()->place.area
                                                       : session_.view().atlas().capital(Power::Alpha));
                         }),
               newButton(tr("Powers and rules…"), Role::Ordinary, [this] { askForTerms(this, session_); })}));
    return buttons;
}

QWidget* MapPage::buildDie() {
    dieWanted_ = newParagraph({}, Role::Accent);
    pips_ = new PipsField;
    pips_->setFixedWidth(64);
    pips_->setFont(theme::sans(18, QFont::DemiBold));
    pips_->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([0-9]{0,3})"), pips_));
    const auto enter = [this] {
        // Percentage dice show 100 as 00.
        const int pips = pips_->text() == u"00" ? percentile : pips_->text().toInt();
        pips_->clear();
        session_.submit(RollResult{pips});
    };
    connect(pips_, &QLineEdit::returnPressed, this, enter);
    auto* die = new QWidget;
    QHBoxLayout* row = rowOf({dieWanted_, pips_, newButton(tr("Enter"), Role::Primary, enter)});
    row->setStretch(0, 1);
    die->setLayout(row);
    return die;
}

void MapPage::addKeys() {
    const auto add = [this](const QList<QKeySequence>& keys, std::function<void()> run) {
        QAction* action = addAction(QString(), this, std::move(run));
        action->setShortcuts(keys);
        action->setAutoRepeat(false);
    };
    add({Qt::Key_Space, Qt::Key_PageDown}, [this] {
        if (auto* box = qobject_cast<QCheckBox*>(focusWidget()))
            box->click();
        else
            press();
    });
    add({Qt::Key_PageUp}, [this] { session_.undo(); });
    add({Qt::Key_E}, [this] { finish(); });
    add({Qt::Key_A}, [this] { army_->chooseNext(); });
    add({Qt::Key_M}, [this] { army_->offerMarches(); });
    add({Qt::Key_Escape}, [this] { map_->choose(std::nullopt); });
    add({Qt::Key_Plus, Qt::Key_Equal}, [this] { map_->zoomBy(1.5); });
    add({Qt::Key_Minus}, [this] { map_->zoomBy(1 / 1.5); });
    add({Qt::Key_0}, [this] { map_->showAll(); });
}

void MapPage::fillMenu(QMenu& menu) {
    QAction* real =
        menu.addAction(tr("I roll real &dice"), this, [this](bool on) { session_.submit(RealDice{on}); });
    real->setCheckable(true);
    QAction* umpire = menu.addAction(tr("I am the &umpire"), this, [this](bool on) { session_.umpire(on); });
    umpire->setCheckable(true);
    menu.addSeparator();
    ByPower<QAction*> concessions;
    for (const Power power : allPowers)
        concessions[power] = menu.addAction({}, this, [this, power] { session_.submit(Concede{power}); });
    connect(&menu, &QMenu::aboutToShow, this, [this, real, umpire, concessions] {
        const CampaignView& war = session_.view();
        real->setChecked(session_.account().realDice);
        umpire->setChecked(session_.isUmpiring());
        for (const Power power : allPowers)
            concessions[power]->setVisible(war.has(power) && !war[power].computer);
        for (const Power power : war.powers()) {
            concessions[power]->setText(plainItem(tr("Concede for %1").arg(powerName(war, power))));
            concessions[power]->setEnabled(!war.go.ending && !war.go.conceded[power]);
        }
    });
}

bool MapPage::hasChosenTheLastArmy() const {
    return map_->army() && armiesToMarch(session_.view()) == std::vector{map_->army()->place};
}

QString MapPage::pressText() const {
    const CampaignView& war = session_.view();
    const QString power = powerName(war, war.go.power);
    if (map_->replay().isRunning())
        return tr("Skip the marches");
    if (session_.isUmpiring())
        return session_.account().goes.size() == 1 && pending(war) ? tr("All are in place")
                                                                   : tr("Back to the game");
    if (session_.awaited())
        return tr("Show the map to %1").arg(powerName(war, *session_.awaited()));
    if (session_.view().computersGo() && !war.go.fight && !war.go.ending)
        return tr("Let %1 move").arg(power);
    switch (war.go.stage) {
    case Go::Stage::Muster:
    case Go::Stage::Activation:
        return tr("Roll for %1").arg(power);
    case Go::Stage::Marching:
        if (armiesToMarch(war).empty())
            return tr("End the go");
        return hasChosenTheLastArmy() ? tr("Where does it march?") : tr("The next army");
    case Go::Stage::Combat:
        return tr("Roll the next step");
    case Go::Stage::OnTable:
        return games_.fightIsOnTable() && games_.viewer().view().result.ended
                   ? tr("Take the result to the map")
                   : tr("To the table");
    case Go::Stage::Aftermath:
        return war.go.fight->markers == ByPower<int>{} ? tr("Carry on") : tr("Share out the hits");
    case Go::Stage::Over:
        break;
    }
    return tr("Read the war diary");
}

void MapPage::press() {
    const Go& go = session_.view().go;
    const bool armyWaits = !session_.view().computersGo() && !armiesToMarch(session_.view()).empty();
    if (map_->replay().isRunning())
        map_->replay().skip();
    else if (session_.isUmpiring())
        session_.umpire(false);
    else if (session_.awaited())
        session_.takeSeat();
    else if (go.ending)
        emit summaryWanted();
    else if (die_->isVisible())
        pips_->setFocus();
    else if (armyWaits && hasChosenTheLastArmy())
        army_->offerMarches();
    else if (armyWaits)
        army_->chooseNextToMarch();
    else if (go.stage != Go::Stage::OnTable)
        session_.submit(PressOn{});
    else if (games_.fightIsOnTable() && games_.viewer().view().result.ended)
        games_.returnToMap();
    else
        emit tableWanted();
}

void MapPage::finish() {
    const Go::Stage stage = session_.view().go.stage;
    if (!session_.isUmpiring() && !session_.awaited() &&
        (stage == Go::Stage::Marching || stage == Go::Stage::Combat))
        session_.submit(PressOn{Rolls::WholeCombat});
}

void MapPage::showButtons() {
    const CampaignView& war = session_.view();
    const bool playing = !session_.isUmpiring() && !session_.awaited() && !map_->replay().isRunning();
    const std::optional<AskRoll> real = playing ? session_.account().realRoll : std::nullopt;
    const bool marching = playing && war.go.stage == Go::Stage::Marching && !session_.view().computersGo();
    const bool lost = playing && war.go.stage == Go::Stage::OnTable && !games_.fightIsOnTable();
    const int unmarched = marching ? count(armiesToMarch(war)) : 0;
    press_->setText(plainItem(pressText()));
    press_->setVisible(!real && !lost);
    if (!real && pips_->hasFocus())
        setFocus();
    die_->setVisible(real.has_value());
    if (real) {
        dieWanted_->setText(rollText(war, *real));
        pips_->setAccessibleName(dieWanted_->text());
        pips_->setFocus();
    }
    finish_->setText(marching ? tr("End the go") : tr("Roll the whole combat"));
    finish_->setVisible(unmarched > 0 || (playing && !real && war.go.stage == Go::Stage::Combat));
    buy_->setText(tr("Buy a transport, for %n point(s)", "", war.settings().costOfAShip));
    buy_->setVisible(marching && canBuyShip(war));
    umpire_->setVisible(!session_.isUmpiring() && !war.go.ending && !war.go.fight && !war.settings().fog);
    umpiring_->setVisible(session_.isUmpiring());
    toTable_->setVisible(playing && canTakeToTable(war));
    toDice_->setVisible(playing && war.go.stage == Go::Stage::OnTable);
    army_->setVisible(marching || session_.isUmpiring());
    fight_->setVisible(playing && war.go.fight.has_value());
}

void MapPage::refresh() {
    const CampaignView& war = session_.view();
    heading_->setText(standingText(war));
    goal_->setText(goalText(war));
    goal_->setVisible(!war.go.ending && !war.go.fight);
    showButtons();
    showLog();
    const Dispatches news = session_.latest() ? session_.latest()->news : Dispatches();
    announceChange(this, (QStringList{standingText(war)} + newsLines(session_.view(), news)).join(u' '));
}

void MapPage::showLog() {
    clear(log_);
    if (session_.view().go.fight || session_.awaited())
        return;
    const std::vector<Dispatches>& goes = session_.account().goes;
    for (int index = count(goes) - 1; index >= std::max(0, count(goes) - count(session_.view().powers()) - 1);
         --index) {
        QStringList lines = newsLines(session_.view(), goes[index]);
        if (lines.size() == 1)
            continue;
        log_->addWidget(newParagraph(lines.takeFirst(), Role::Accent));
        QLabel* text = newParagraph(lines.join(u'\n'), Role::Quiet);
        text->setFont(theme::legible(theme::sans(13)));
        log_->addWidget(text);
    }
    if (!session_.canUndo())
        log_->addWidget(newParagraph(session_.isUmpiring()
                                         ? tr("First put each power's troops where they start.")
                                         : tr("Space does the next thing, and F1 gives the rules."),
                                     Role::Quiet));
    if (session_.view().go.turn == 1)
        log_->addWidget(newParagraph(mapKeyText(), Role::Quiet));
}

} // namespace galloper
