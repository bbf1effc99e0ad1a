#include "ui/table/table_page.h"

#include "core/battle/game/view.h"
#include "core/match.h"
#include "ui/report/notes.h"
#include "ui/session/library.h"
#include "ui/session/rules_form.h"
#include "ui/session/viewer.h"
#include "ui/table/choices/choice_bar.h"
#include "ui/table/choices/choice_pad.h"
#include "ui/table/choices/dice_tray.h"
#include "ui/table/choices/end_pad.h"
#include "ui/table/choices/entry_pad.h"
#include "ui/table/choices/loss_line.h"
#include "ui/table/choices/prompt_pad.h"
#include "ui/table/field/field_area.h"
#include "ui/table/field/score_plate.h"
#include "ui/table/room_display.h"
#include "ui/table/roster/unit_forms.h"
#include "ui/table/sides/counter_bar.h"
#include "ui/table/sides/in_force.h"
#include "ui/table/sides/side_panel.h"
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

#include <QAction>
#include <QKeyEvent>
#include <QScrollArea>
#include <QSettings>

namespace galloper {

TablePage::TablePage(Viewer& viewer, Library& library)
    : viewer_(viewer), library_(library), settings_(library.settings()) {
    setFocusPolicy(Qt::StrongFocus);
    for (const SideId side : firstSides(fewestSides)) {
        columns_ << newFrame(Role::Panel);
        columnIn(columns_.back(), 8, theme::gap);
        addPanel(side);
    }
    // With two sides in a column and everything in use, it scrolls, and the window does not grow.
    const auto scrolling = [](QWidget* column) {
        QScrollArea* area = newScrollArea(column);
        area->setFixedWidth(300);
        return area;
    };
    setLayout(rowOf({scrolling(columns_[0]), buildFelt(), scrolling(columns_[1])}, 0));
    connect(&viewer, &Viewer::orderWanted, this, [this](UnitId unit) { askForOrder(this, viewer_, unit); });
    connect(&viewer, &Viewer::changed, this, &TablePage::refresh);
    setAccessibleName(tr("The table"));
    speech_ = new TableSpeech(viewer, this);
    connect(&viewer, &Viewer::opened, this, &TablePage::showReminder);
    connect(&viewer, &Viewer::endWanted, this, [this] { askToEndBattle(this, viewer_); });
    connect(&viewer, &Viewer::explained, this, &TablePage::warning);

    // Page Up is the presenter's clicker going back. Elsewhere it scrolls.
    auto* back = new QAction(this);
    back->setShortcut(Qt::Key_PageUp);
    back->setAutoRepeat(false);
    connect(back, &QAction::triggered, this, [this] {
        viewer_.lookBack(viewer_.isLookingBack() || viewer_.view().result.ended);
        viewer_.undo();
    });
    addAction(back);
}

TablePage::~TablePage() = default;

void TablePage::addPanel(SideId side) {
    panels_[side] = new SidePanel(viewer_, library_, side);
    connect(panels_[side], &SidePanel::finished, this, [this] { setFocus(); });
    static_cast<QBoxLayout*>(columns_[indexOf(side) % fewestSides]->layout())->addWidget(panels_[side], 1);
}

// Allies share a column. Beside a battlefield on a laptop all do, with the far side above the near one.
void TablePage::placePanels() {
    constexpr int widthForTwoColumns = 1680;
    const Forces& forces = viewer_.forces();
    const std::optional<BattlefieldPrompt>& field = viewer_.prompt().battlefield;
    const bool isShared = field && width() < widthForTwoColumns;
    std::vector<SideId> sides;
    std::ranges::copy(forces.sideIds(), std::back_inserter(sides));
    if (isShared)
        std::ranges::stable_partition(
            sides, [&](SideId side) { return edgeOf(*viewer_.view().sketch, forces, side) != field->edge; });
    std::array<int, fewestSides> placed{};
    for (const SideId side : sides) {
        const int place = isShared ? 0 : indexOf(teamOf(forces, side)) % fewestSides;
        auto* column = static_cast<QBoxLayout*>(columns_[place]->layout());
        if (column->indexOf(panels_[side]) != placed[place]) {
            panels_[side]->parentWidget()->layout()->removeWidget(panels_[side]);
            column->insertWidget(placed[place], panels_[side]);
            panels_[side]->show();
        }
        // A commander takes as much room as some three rows.
        constexpr int mostRows = 24;
        const int rows = 3 + count(commandsOf(forces, side)) + count(unitsOf(forces, side));
        if (const int share = isShared ? std::min(rows, mostRows) : 1;
            column->stretch(placed[place]) != share)
            column->setStretch(placed[place], share);
        ++placed[place];
        panels_[side]->setBrief(isShared);
    }
    for (int place = 0; place < fewestSides; ++place)
        columns_[place]->parentWidget()->parentWidget()->setVisible(
            (place == 0 || !isShared) && settings_.value("view/rosters", true).toBool());
}

void TablePage::resizeEvent(QResizeEvent*) {
    if (viewer_.isOpen() && std::ranges::all_of(viewer_.forces().sideIds(),
                                                [this](SideId side) { return panels_[side] != nullptr; }))
        placePanels();
}

QWidget* TablePage::buildFelt() {
    entry_ = new EntryPad(viewer_);
    choice_ = new ChoicePad(viewer_);
    prompt_ = new PromptPad(viewer_);
    choices_ = new ChoiceBar(viewer_);
    auto* stage = new Stage(viewer_);
    stage->addPad(entry_);
    stage->addPad(choice_);
    stage->addPad(prompt_);
    area_ = new FieldArea(viewer_, stage);
    connect(area_, &FieldArea::finished, this, [this] { setFocus(); });
    alone_ = new Notice(Role::Slip);
    connect(&viewer_, &Viewer::opened, this, [this] {
        const bool sample =
            !viewer_.canUndo() && viewer_.view().opponents.empty() && viewer_.forces() == sampleForces();
        alone_->say(sample ? tr("Playing alone? Galloper can command the enemy.") : QString(),
                    tr("Try a solo battle"), [this] { emit soloWanted(); });
    });
    reminder_ = new Notice(Role::Slip);
    past_ = new Notice(Role::Slip);
    herald_ = newParagraph({}, Role::Herald);
    herald_->setAlignment(Qt::AlignCenter);
    banner_ = new RunBanner(viewer_);
    odds_ = new OddsBar(viewer_);
    strip_ = new TurnStrip(viewer_);
    dice_ = new DiceTray(viewer_);
    dice_->setFixedHeight(TurnStrip::usualHeight);
    dice_->hide();

    end_ = new EndPad(viewer_);

    phases_ = new Band(viewer_, hasPhaseStrip, drawPhaseStrip);
    noticeRoom_ = new QWidget;
    noticeRoom_->hide();
    auto* middle = new QWidget;
    QVBoxLayout* parts = columnIn(middle, 0, 6);

    QWidget* scenario = new ScenarioBar(viewer_);
    for (QWidget* part : std::initializer_list<QWidget*>{
             phases_, new Band(viewer_, hasHoldings, drawHoldings), scenario, newLossLine(viewer_), area_,
             choices_, herald_, new InForce(viewer_, std::nullopt), banner_, new CounterBar(viewer_), odds_,
             strip_, dice_})
        parts->addWidget(part);
    middle_ = newScrollArea(middle);
    middle_->installEventFilter(this);
    inPlay_ = new QWidget;
    QVBoxLayout* withButtons = columnIn(inPlay_, 0, 6);
    withButtons->addWidget(middle_, 1);
    withButtons->addLayout(buildButtons());
    auto* felt = new Felt;
    QVBoxLayout* column = columnIn(felt, 0, 6);
    column->setContentsMargins(18, 8, 18, 6);
    for (QWidget* notice : {alone_, reminder_, past_})
        column->addWidget(notice);
    column->addLayout(rowOf({new HeadlineView(viewer_), newScorePlate(viewer_)}));
    for (QWidget* part : std::initializer_list<QWidget*>{noticeRoom_, inPlay_, end_})
        column->addWidget(part);
    keepBelowBattlefield(*parts, scenario, area_);
    keepBelowBattlefield(*column, noticeRoom_, inPlay_);

    connect(stage, &Stage::chanceClicked, this, [this] { viewer_.submit(TurnChanceCard{}); });
    connect(stage, &Stage::deckClicked, &viewer_, &Viewer::pressOn);
    connect(entry_, &EntryPad::news, this, &TablePage::warning);
    connect(dice_, &DiceTray::news, this, &TablePage::warning);
    connect(dice_, &DiceTray::finished, this, [this] { showDice(false); });
    return felt;
}

// Lines that come and go above a battlefield would push the counters from under the pointer.
void TablePage::keepBelowBattlefield(QBoxLayout& column, QWidget* line, QWidget* field) {
    connect(&viewer_, &Viewer::changed, this, [this, &column, line, field] {
        const bool isBelow = column.indexOf(line) > column.indexOf(field);
        if (isBelow == (viewer_.prompt().battlefield && !viewer_.view().result.ended))
            return;
        column.removeWidget(line);
        column.insertWidget(column.indexOf(field) + (isBelow ? 0 : 1), line);
    });
}

QLayout* TablePage::buildButtons() {
    const auto button = [](const QString& text, const QString& key, std::function<void()> run) {
        QPushButton* made = newButton(text, Role::Ordinary, std::move(run));
        made->setToolTip(key);
        made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        return made;
    };
    QPushButton* phase = button(tr("End the phase"), {}, [this] { viewer_.submit(EndPhase{}); });
    connect(&viewer_, &Viewer::changed, phase,
            [this, phase] { phase->setVisible(viewer_.rules().phases.size() > 1); });
    QPushButton* ask = button(tr("Ask"), "Q", [this] { askAQuestion(this, viewer_); });
    connect(&viewer_, &Viewer::changed, ask,
            [this, ask] { ask->setVisible(!viewer_.view().opponents.empty()); });
    return rowOf({button(tr("Note"), "N", [this] { askForNote(this, viewer_); }),
                  button(tr("Photo"), tr("Or drop one here, or paste one"),
                         [this] { emit news(addPhotos(viewer_, askForPictures(this, true))); }),
                  button(tr("Dice"), "D", [this] { showDice(dice_->isHidden()); }), ask, stretch, phase,
                  button(tr("House rules"), {}, [this] { askForSwitches(); }),
                  button(tr("End the battle"), {}, [this] { askToEndBattle(this, viewer_); })},
                 6);
}

void TablePage::askForSwitches() {
    askForHouseRules(this, viewer_, [this, hadCountdown = viewer_.rules().countdown.has_value()] {
        if (!hadCountdown && viewer_.rules().countdown)
            emit countdownWanted();
    });
}

QStringList TablePage::announcements() const {
    const View& view = viewer_.view();
    const Prompt& prompt = viewer_.prompt();
    QStringList news = prompt.earlier + prompt.announcements;
    if (!prompt.rulesToCome.isEmpty())
        news << prompt.rulesToCome;
    for (const Note& note : viewer_.annotations().notesOf(view.turn, false))
        if (viewer_.isLookingBack() && note.spot == spotOf(view) && !note.text.empty())
            news << shortened(qs(note.text).simplified(), 200);
    constexpr int mostAnnounced = 6;
    if (const int more = count(news) - mostAnnounced; more > 0)
        news = news.last(mostAnnounced) << tr("(%n more)", "", more);
    return news;
}

void TablePage::refresh() {
    // Most battles never need a third panel.
    for (const SideId side : viewer_.forces().sideIds()) {
        if (!panels_[side]) {
            addPanel(side);
            viewer_.resend();
        }
    }
    placePanels();
    past_->say(viewer_.isLookingBack()
                   ? tr("Looking back: card %1 of %2. Page Up and Page Down step through them.")
                         .arg(viewer_.view().cardsTurned)
                         .arg(viewer_.cardsPlayed())
                   : QString(),
               tr("Back to the present"), [this] { viewer_.lookBack(false); });
    const bool over = viewer_.view().result.ended && !viewer_.isLookingBack();
    (over ? inPlay_ : end_)->hide();
    (over ? end_ : inPlay_)->show();
    const QStringList news = announcements();
    herald_->setText(news.join(u"  "));
    herald_->setStyleSheet(herald_->text().size() > 150 ? "font-size: 14px" : "");
    // A line of its own would move the battlefield, so it has one only if it is long.
    constexpr int mostUnderField = 110;
    const bool isUnderField = viewer_.prompt().battlefield && herald_->text().size() <= mostUnderField;
    herald_->setVisible(!news.isEmpty() && !isUnderField);
    area_->showNews(isUnderField ? herald_->text() : QString());
    shareOutRoom();
    if (viewer_.canUndo())
        alone_->hide();
}

void TablePage::shareOutRoom() {
    const View& view = viewer_.view();
    std::map<QWidget*, bool> wanted{
        {phases_, hasPhaseStrip(*view.rules)},
        {strip_, dice_->isHidden()},
        {odds_, settings_.value("view/odds", true).toBool() && turnsTopCard(*view.rules)},
        {banner_, view.rules->runs.warnings.has_value()}};
    giveWay(wanted);
    for (const auto& [part, shown] : wanted)
        part->setVisible(shown);
}

// On a crowded table, what is only good to know makes room for what must be read or clicked.
void TablePage::giveWay(std::map<QWidget*, bool>& wanted) {
    const bool hasField = viewer_.view().sketch.has_value();
    const int usual = hasField ? FieldArea::crampedHeight : Stage::usualLeastHeight;
    const int smallest = hasField ? 140 : 110;
    const QLayout* column = middle_->widget()->layout();
    int spare = middle_->height() + column->spacing();
    for (int place = 0; place < column->count(); ++place) {
        QWidget* part = column->itemAt(place)->widget();
        if (wanted.contains(part) ? !wanted[part] : part->isHidden())
            continue;
        const int least =
            part == area_ ? usual : std::max(part->minimumHeight(), part->heightForWidth(middle_->width()));
        spare -= (least > 0 ? least : part->minimumSizeHint().height()) + column->spacing();
    }
    const Prompt& prompt = viewer_.prompt();
    const bool warns = (prompt.run && prompt.run->alarm == Alarm::Banner) ||
                       (prompt.hardship && prompt.hardship->alarm == Alarm::Banner);
    // A battlefield has better use for the room than any of these but the phases, and has its own warning.
    const int forField = hasField ? FieldArea::roomyHeight - usual : 0;
    for (QWidget* part : {odds_, strip_, warns && !hasField ? nullptr : banner_, phases_})
        if (part && spare < (part == phases_ ? 0 : forField) && std::exchange(wanted[part], false))
            spare += part->minimumHeight() + column->spacing();
    area_->setMinimumHeight(std::clamp(usual + spare, smallest, usual));
}

bool TablePage::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize && viewer_.isOpen())
        shareOutRoom();
    return false;
}

void TablePage::toggleRoom() {
    if (room_) {
        room_->close();
        return;
    }
    room_ = new RoomDisplay(viewer_, this);
    connect(room_, &RoomDisplay::pressed, this, [this] {
        if (isVisible())
            viewer_.pressOn();
    });

    room_->open();
}

// Pressed again, it moves to the next side.
void TablePage::findUnit() {
    int next = 0;
    for (const SideId side : viewer_.forces().sideIds())
        if (panels_[side]->isFinding())
            next = (indexOf(side) + 1) % count(viewer_.forces().sides);
    panels_[allSides[next]]->startFinding();
}

void TablePage::showDice(bool shown) {
    if (!shown && dice_->isVisible())
        setFocus();
    strip_->hide();
    dice_->setVisible(shown);
    shareOutRoom();
    if (shown)
        dice_->ask();
}

void TablePage::showReminder() {
    const QString note = qs(viewer_.reminder());
    reminder_->say(note.isEmpty() ? note : tr("Your note: %1").arg(note), tr("Change…"),
                   [this] { askForReminder(); });
}

void TablePage::askForReminder() {
    auto* form = new FormDialog(this, tr("A note for next time"));
    QLineEdit* text = form->add(tr("Shown whenever this battle is opened. Empty it to remove it."),
                                new QLineEdit(qs(viewer_.reminder())));
    text->setPlaceholderText(tr("Black still has two units to move"));
    text->selectAll();
    form->ask(tr("Keep the note"), [this, text] {
        viewer_.submit(Reminder{text->text().trimmed().toStdString()});
        showReminder();
    });
}

void TablePage::keyPressEvent(QKeyEvent* event) {
    if (viewer_.view().result.ended) {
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
    if (viewer_.isOpen() && !viewer_.view().options.openHands)
        viewer_.showHands(Hands::FaceDown);
    viewer_.lookBack(false);
    for (QAction* action : playActions_)
        action->setEnabled(false);
}

} // namespace galloper
