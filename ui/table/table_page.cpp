#include "ui/table/table_page.h"

#include "core/battle/game/view.h"
#include "core/match.h"
#include "ui/report/notes.h"
#include "ui/session/library.h"
#include "ui/session/rules_form.h"
#include "ui/session/session.h"
#include "ui/table/choices/choice_bar.h"
#include "ui/table/choices/choice_pad.h"
#include "ui/table/choices/dice_tray.h"
#include "ui/table/choices/end_pad.h"
#include "ui/table/choices/entry_pad.h"
#include "ui/table/choices/prompt_pad.h"
#include "ui/table/room_display.h"
#include "ui/table/sides/counter_bar.h"
#include "ui/table/sides/in_force.h"
#include "ui/table/sides/side_panel.h"
#include "ui/table/solo/orders_board.h"
#include "ui/table/solo/scenario_bar.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/table/stage/bands.h"
#include "ui/table/stage/readouts.h"
#include "ui/table/stage/stage.h"
#include "ui/table/stage/turn_strip.h"
#include "ui/table/table_speech.h"
#include "ui/widgets/form.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/picture_field.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/working.h"

#include <QAction>
#include <QKeyEvent>
#include <QSettings>

namespace galloper {

TablePage::TablePage(Session& session, Library& library)
    : session_(session), library_(library), settings_(library.settings()) {
    setFocusPolicy(Qt::StrongFocus);
    for (const SideId side : firstSides(fewestSides)) {
        columns_ << newFrame(Role::Panel);
        columns_.back()->setFixedWidth(300);
        columnIn(columns_.back(), 8, theme::gap);
        addPanel(side);
    }
    setLayout(rowOf({columns_[0], buildFelt(), columns_[1]}, 0));
    connect(&session, &Session::changed, this, &TablePage::refresh);
    setAccessibleName(tr("The table"));
    speech_ = new TableSpeech(session, this);
    connect(&session, &Session::opened, this, &TablePage::showReminder);
    connect(&session, &Session::opened, this, [this] { offeredEnd_.reset(); });

    // Page Up is the presenter's clicker going back. Elsewhere it scrolls.
    auto* back = new QAction(this);
    back->setShortcut(Qt::Key_PageUp);
    back->setAutoRepeat(false);
    connect(back, &QAction::triggered, this, [this] {
        session_.lookBack(session_.isLookingBack() || session_.view().result.ended);
        session_.undo();
    });
    addAction(back);
}

TablePage::~TablePage() = default;

void TablePage::addPanel(SideId side) {
    panels_[side] = new SidePanel(session_, side);
    connect(panels_[side], &SidePanel::finished, this, [this] { setFocus(); });
    static_cast<QBoxLayout*>(columns_[indexOf(side) % fewestSides]->layout())->addWidget(panels_[side], 1);
}

// Allies share a column.
void TablePage::placePanel(SideId side) {
    if (QWidget* column = columns_[indexOf(teamOf(session_.forces(), side)) % fewestSides];
        panels_[side]->parentWidget() != column) {
        static_cast<QBoxLayout*>(column->layout())->addWidget(panels_[side], 1);
        panels_[side]->show();
    }
}

QWidget* TablePage::buildFelt() {
    entry_ = new EntryPad(session_);
    choice_ = new ChoicePad(session_);
    prompt_ = new PromptPad(session_);
    choices_ = new ChoiceBar(session_);
    auto* stage = new Stage(session_);
    stage->addPad(entry_);
    stage->addPad(choice_);
    stage->addPad(prompt_);
    stage_ = stage;
    orders_ = new OrdersBoard(session_);
    connect(orders_, &OrdersBoard::nextWanted, this, &TablePage::pressOn);
    alone_ = new Notice(Role::Slip);
    connect(&session_, &Session::opened, this, [this] {
        const bool sample =
            !session_.canUndo() && session_.view().opponents.empty() && session_.forces() == sampleForces();
        alone_->say(sample ? tr("Playing alone? Galloper can command the enemy.") : QString(),
                    tr("Try a solo battle"), [this] { emit soloWanted(); });
    });
    reminder_ = new Notice(Role::Slip);
    past_ = new Notice(Role::Slip);
    herald_ = newParagraph({}, Role::Herald);
    herald_->setAlignment(Qt::AlignCenter);
    banner_ = new RunBanner(session_);
    odds_ = new OddsBar(session_);
    strip_ = new TurnStrip(session_);
    dice_ = new DiceTray(session_);
    dice_->setFixedHeight(TurnStrip::usualHeight);
    dice_->hide();

    end_ = new EndPad(session_);

    inPlay_ = new QWidget;
    QVBoxLayout* parts = columnIn(inPlay_, 0, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{
             new Band(session_, hasPhaseStrip, drawPhaseStrip), new Band(session_, hasHoldings, drawHoldings),
             new ScenarioBar(session_), orders_, stage, choices_, herald_,
             new InForce(session_, std::nullopt), banner_, new CounterBar(session_), odds_, strip_, dice_})
        parts->addWidget(part);
    parts->setStretchFactor(orders_, 1);
    parts->addLayout(buildButtons());
    auto* felt = new Felt;
    QVBoxLayout* column = columnIn(felt, 0, 6);
    column->setContentsMargins(18, 8, 18, 6);
    for (QWidget* part :
         std::initializer_list<QWidget*>{alone_, reminder_, past_, new HeadlineView(session_), inPlay_, end_})
        column->addWidget(part);

    connect(stage, &Stage::chanceClicked, this, [this] { session_.play(drawChanceCard, std::nullopt); });
    connect(stage, &Stage::dicePicked, choices_, &ChoiceBar::narrowTo);
    connect(stage, &Stage::deckClicked, this, &TablePage::pressOn);
    connect(entry_, &EntryPad::news, this, &TablePage::warning);
    connect(dice_, &DiceTray::news, this, &TablePage::warning);
    connect(dice_, &DiceTray::finished, this, [this] { showDice(false); });
    return felt;
}

QLayout* TablePage::buildButtons() {
    const auto button = [](const QString& text, const QString& key, std::function<void()> run) {
        QPushButton* made = newButton(text, Role::Ordinary, std::move(run));
        made->setToolTip(key);
        made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        return made;
    };
    QPushButton* phase = button(tr("End the phase"), {}, [this] { session_.act(EndPhase{}); });
    connect(&session_, &Session::changed, phase,
            [this, phase] { phase->setVisible(session_.rules().phases.size() > 1); });
    QPushButton* ask = button(tr("Ask"), "Q", [this] { askAQuestion(this, session_); });
    connect(&session_, &Session::changed, ask,
            [this, ask] { ask->setVisible(!session_.view().opponents.empty()); });
    return rowOf({button(tr("Note"), "N", [this] { askForNote(this, session_); }),
                  button(tr("Photo"), tr("Or drop one here, or paste one"),
                         [this] { emit news(addPhotos(session_, askForPictures(this, true))); }),
                  button(tr("Dice"), "D", [this] { showDice(dice_->isHidden()); }), ask, stretch, phase,
                  button(tr("House rules"), {}, [this] { askForSwitches(); }),
                  button(tr("End the battle"), {}, [this] { askToEndBattle(this, session_); })},
                 6);
}

void TablePage::askForSwitches() {
    askForHouseRules(this, session_, [this, hadCountdown = session_.rules().countdown.has_value()] {
        if (!hadCountdown && session_.rules().countdown)
            emit countdownWanted();
    });
}

QStringList TablePage::announcements() const {
    const View& view = session_.view();
    const std::vector<Play>& plays = view.log.turn.plays;
    QStringList news;
    // These have taken the headline from a go that may still be being played.
    if (session_.hands() == Hands::Shown && headlineOf(view).main != headlineOf(view, Hands::Shown).main)
        news << tr("Before this: %1.").arg(headlineOf(view).main);
    if (view.options.rollTurnsCard && about<CardTest>(view.question) && plays.size() > 1 &&
        plays.end()[-2].roll)
        news << tr("Before this: %1.").arg(playName(*view.forces, plays.end()[-2]));
    news << announcementsOf(view);
    if (view.nextRules)
        news << tr("From the next shuffle or turn: %1.").arg(ruleText((*view.nextRules)->name));
    for (const Note& note : session_.annotations().notesOf(view.turn, false))
        if (session_.isLookingBack() && note.spot == spotOf(view) && !note.text.empty())
            news << shortened(qs(note.text).simplified(), 200);
    constexpr int mostAnnounced = 6;
    if (const int more = count(news) - mostAnnounced; more > 0)
        news = news.last(mostAnnounced) << tr("(%n more)", "", more);
    return news;
}

void TablePage::refresh() {
    // Most battles never need a third panel.
    for (const SideId side : session_.forces().sideIds()) {
        if (!panels_[side]) {
            addPanel(side);
            session_.resend();
        }
        placePanel(side);
    }
    past_->say(session_.isLookingBack()
                   ? tr("Looking back: card %1 of %2. Page Up and Page Down step through them.")
                         .arg(session_.view().cardsTurned)
                         .arg(session_.cardsPlayed())
                   : QString(),
               tr("Back to the present"), [this] { session_.lookBack(false); });
    const bool over = session_.view().result.ended && !session_.isLookingBack();
    (over ? inPlay_ : end_)->hide();
    (over ? end_ : inPlay_)->show();
    const QStringList news = announcements();
    herald_->setText(news.join(u"  "));
    herald_->setStyleSheet(herald_->text().size() > 150 ? "font-size: 14px" : "");
    herald_->setVisible(!herald_->isHidden() && !news.isEmpty());
    makeRoomForOrders();
    herald_->setVisible(!news.isEmpty());
    if (session_.canUndo())
        alone_->hide();
    for (QWidget* column : columns_)
        column->setVisible(settings_.value("view/rosters", true).toBool());
}

// While the player moves the enemy's figures, it is the orders that he reads.
void TablePage::makeRoomForOrders() {
    const View& view = session_.view();
    const bool orders = orders_->hasOrders();
    const bool padWanted = view.waitsForRealTable || !entry_->isHidden() || !prompt_->isHidden() ||
                           (!choice_->isHidden() && session_.hands() == Hands::Shown);
    const bool stage = !orders_->wantsAllTheRoom() || padWanted;
    const bool alarm = view.warning && view.warning->alarm == Alarm::Banner;
    const std::array<std::pair<QWidget*, bool>, 5> parts{
        {{stage_, stage},
         {orders_, orders},
         {strip_, !orders && dice_->isHidden()},
         {odds_, !orders && settings_.value("view/odds", true).toBool() && turnsTopCard(*view.rules)},
         {banner_, orders ? alarm && !stage : view.rules->runs.warnings.has_value()}}};
    if (!orders && (orders_->hasFocus() || orders_->isAncestorOf(focusWidget())))
        setFocus();
    // Those that go, go first, or the window would grow to hold them all.
    for (const bool shown : {false, true})
        for (const auto& [part, wanted] : parts)
            if (wanted == shown)
                part->setVisible(shown);
}

void TablePage::toggleRoom() {
    if (room_) {
        room_->close();
        return;
    }
    room_ = new RoomDisplay(session_, this);
    connect(room_, &RoomDisplay::pressed, this, [this] {
        if (isVisible())
            pressOn();
    });

    room_->open();
}

// Pressed again, it moves to the next side.
void TablePage::findUnit() {
    int next = 0;
    for (const SideId side : session_.forces().sideIds())
        if (panels_[side]->isFinding())
            next = (indexOf(side) + 1) % count(session_.forces().sides);
    panels_[allSides[next]]->startFinding();
}

void TablePage::pressOn() {
    const View& view = session_.view();
    const bool open = !view.result.ended;
    if (session_.isLookingBack())
        session_.enter(Redo{});
    else if (open && isOutOfTime(view) && !view.question.followsOn &&
             std::exchange(offeredEnd_, view.turn) != view.turn)
        askToEndBattle(this, session_);
    else if (open && view.waitsForRealTable && !solo::waitsToDeploy(view))
        emit warning(is<AskCard>(view.question.ask)
                         ? tr("You are turning real cards: enter the one that came up. To let Galloper deal, "
                              "see the Play menu.")
                         : tr("You are rolling real dice: enter what came up. To let Galloper roll, see the "
                              "Play menu."));
    else if (!open || solo::waitsToDeploy(view) || (!choice_->reveal() && !choices_->playPicked()))
        session_.play(solo::press);
}

void TablePage::showDice(bool shown) {
    if (!shown && dice_->isVisible())
        setFocus();
    strip_->hide();
    dice_->setVisible(shown);
    makeRoomForOrders();
    if (shown)
        dice_->ask();
}

void TablePage::showReminder() {
    const QString note = qs(session_.reminder());
    reminder_->say(note.isEmpty() ? note : tr("Your note: %1").arg(note), tr("Change…"),
                   [this] { askForReminder(); });
}

void TablePage::askForReminder() {
    auto* form = new Form(this, tr("A note for next time"));
    QLineEdit* text = form->add(tr("Shown whenever this battle is opened. Empty it to remove it."),
                                new QLineEdit(qs(session_.reminder())));
    text->setPlaceholderText(tr("Black still has two units to move"));
    text->selectAll();
    form->ask(tr("Keep the note"), [this, text] {
        session_.enter(Reminder{text->text().trimmed().toStdString()});
        showReminder();
    });
}

void TablePage::keyPressEvent(QKeyEvent* event) {
    if (session_.view().result.ended) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (!entry_->takeKey(*event) && !choice_->takeKey(*event) && !prompt_->takeKey(*event) &&
        !choices_->takeKey(*event))
        QWidget::keyPressEvent(event);
}

// Nothing is played while the table is out of sight.
void TablePage::showEvent(QShowEvent*) {
    for (QAction* action : playActions_)
        action->setEnabled(true);
    speech_->catchUp();
}

void TablePage::hideEvent(QHideEvent*) {
    session_.lookBack(false);
    for (QAction* action : playActions_)
        action->setEnabled(false);
}

} // namespace galloper
