#include "ui/window/main_window.h"

#include "core/bench/moves_in_a_turn.h"
#include "core/campaign/study.h"
#include "core/files/rules_file.h"
#include "core/gate/opening.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/art/drawing.h"
#include "ui/battles/battles_page.h"
#include "ui/battles/sequel_form.h"
#include "ui/battles/setup_page.h"
#include "ui/report/notes.h"
#include "ui/table/room_display.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/widgets/floating_notice.h"
#include "ui/widgets/form.h"
#include "ui/widgets/notice.h"
#include "ui/window/file_notice.h"
#include "ui/words/play/objections.h"
#include "ui/workshop/workshop_page.h"

#include <QAction>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace galloper {

MainWindow::MainWindow(const QString& dataFolder, const QString& file) : library_(dataFolder) {
    const bool isGame = file.isEmpty() || kindOfFile(file) == FileKind::Game;
    QStringList candidates =
        QStringList{isGame ? file : QString()} + library_.recentBattles().mid(0, 1) + library_.battles();
    candidates.removeAll(QString());
    if (!candidates.isEmpty())
        games_.readAhead(candidates.front());
    theme::choose(library_.look());
    // The window was made before that, and its parts would inherit the system's font from it.
    setFont({});
    setAcceptDrops(true);
    setWindowIcon(
        painted({128, 128}, 1, [](QPainter& painter) { drawArt(painter, "icon", {0, 0, 128, 128}, {}); }));
    buildFrame();
    addMenus();
    followGames();
    takePlace();
    openFirstGame(candidates);
    if (!isGame)
        QMetaObject::invokeMethod(this, [this, file] { openFile(file); }, Qt::QueuedConnection);
    // Last, or each widget would be styled again whenever it was put in another.
    theme::dress();
}

// The pages hold the games and the library, and must go before they do.
MainWindow::~MainWindow() {
    games_.battle().disconnect();
    games_.viewer().disconnect();
    games_.war().disconnect();
    delete takeCentralWidget();
}

// The screen that it was last on may have gone, or have been larger.
void MainWindow::takePlace() {
    constexpr int titleBar = 32;
    resize(1366, 768);
    const bool restored = restoreGeometry(library_.settings().value("window/geometry").toByteArray());
    if (isMaximized() || isFullScreen())
        return;
    const QScreen* under = QGuiApplication::screenAt(geometry().center());
    const QRect room = (under ? under : screen())->availableGeometry().adjusted(0, titleBar, 0, 0);
    resize(size().boundedTo(room.size()));
    // Wayland does not say how much of a screen its panels take, so on a small one only it can fit the
    // window.
    if (!restored && height() + (3 * titleBar) > room.height() &&
        QGuiApplication::platformName().startsWith(u"wayland"))
        setWindowState(Qt::WindowMaximized);
    if (restored && !room.contains(geometry()))
        setGeometry(QRect(room.topLeft(), size()));
}

void MainWindow::buildFrame() {
    undo_ = new QAction(tr("&Undo"), this);
    redo_ = new QAction(tr("&Redo"), this);
    topBar_ = new TopBar(undo_, redo_);
    unsaved_ = new Notice(Role::Alert, Notice::Stay::Lasting);
    auto* files = new FileNotice(games_, library_);
    connect(files, &FileNotice::copyWanted, this,
            [this](const Games::Copy& copy) { leaveFor([&] { games_.changeTo(copy); }); });
    fight_ = new Notice(Role::Row, Notice::Stay::Lasting);
    pages_ = new QStackedWidget;
    setCentralWidget(new QWidget);
    QVBoxLayout* column = columnIn(centralWidget(), 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{topBar_, unsaved_, files, fight_})
        column->addWidget(part);
    column->addWidget(pages_, 1);
    notice_ = new FloatingNotice(centralWidget());
    connect(topBar_, &TopBar::pageChosen, this, &MainWindow::showPage);
    connect(topBar_, &TopBar::renamed, this, [this](const QString& title) {
        title.isEmpty() || !gameInView().isHeld() ? refresh() : gameInView().rename(title);
    });
}

void MainWindow::followGames() {
    const auto follow = [this] {
        notice_->hide();
        if (offers(page_))
            refresh();
        else
            showPage(page_);
    };
    connect(&games_, &Games::battleComing, this, [this] { pageFor(Page::Table); });
    connect(&games_, &Games::changedHands, this, &MainWindow::gamesChangedHands);
    for (const OpenGame* game : std::initializer_list<OpenGame*>{&games_.battle(), &games_.war()}) {
        // Queued, so that the change which follows a failure does not hide the news of it.
        connect(
            game, &OpenGame::failed, this, [this](const QString& why) { notice_->warn(why); },
            Qt::QueuedConnection);
        connect(game, &OpenGame::renewed, notice_, &FloatingNotice::tell, Qt::QueuedConnection);
        connect(game, &OpenGame::followed, this, [this] {
            notice_->warn(tr("This game has been played on elsewhere, and Galloper has caught up with it."));
        });
        connect(game, &OpenGame::touched, this, follow);
    }
    connect(&viewer(), &Viewer::lookedElsewhere, this, follow);
    connect(&viewer(), &Viewer::news, notice_, &FloatingNotice::tell);
    connect(&viewer(), &Viewer::refused, this, [this](const Refusal& refusal) {
        const Choice remedy = remedyFor(viewer().audience(), refusal).value_or(Choice());
        notice_->warn(refusalText(viewer().view(), refusal), remedy.label,
                      [this, remedy] { viewer().choose(remedy); });
    });
}

bool MainWindow::offers(Page page) {
    switch (page) {
    case Page::Battles:
        return true;
    case Page::Report:
        return games_.outermost().isHeld();
    case Page::Map:
        return games_.war().isHeld();
    case Page::Study:
        return games_.war().isHeld() && !host().isHeld() &&
               hasIslandPower(games_.war().state().atlas().map(), games_.war().state().terms().nations);
    case Page::Countdown:
        return host().isHeld() && viewer().rules().countdown;
    default:
        return host().isHeld();
    }
}

OpenGame& MainWindow::gameInView() {
    return host().isHeld() && page_ != Page::Map ? host() : games_.outermost();
}

void MainWindow::showPage(Page page) {
    for (const Page fallback : {Page::Table, Page::Map, Page::Battles})
        if (!offers(page))
            page = fallback;
    notice_->hide();
    page_ = page;
    QWidget* wanted = pageFor(page);
    if (pages_->indexOf(wanted) < 0)
        pages_->addWidget(wanted);
    pages_->setCurrentWidget(wanted);
    pages_->currentWidget()->setFocus();
    topBar_->markPage(page);
    refresh();
}

void MainWindow::openFirstGame(const QStringList& candidates) {
    std::exception_ptr firstError;
    for (const QString& path : candidates) {
        try {
            games_.open(path);
            break;
        } catch (const FileError&) {
            firstError = firstError ? firstError : std::current_exception();
        }
    }
    if (!games_.outermost().isHeld())
        startBattle(tr("Action at Tarn Bridge (a sample)"), sampleRules(), sampleForces());
    try {
        if (firstError)
            std::rethrow_exception(firstError);
    } catch (const FileError& error) {
        // The table would show some other battle, and a press would turn its cards.
        showPage(Page::Battles);
        warnOf(error);
    }
}

void MainWindow::warnOf(const FileError& error) {
    notice_->warn(error.message(), dynamic_cast<const Locked*>(&error) ? tr("Open anyway") : QString(),
                  [this, path = error.file] { openFile(path, Lock::Ignore); });
}

bool MainWindow::leaveFor(const std::function<void()>& next) {
    try {
        if (!mayLeave())
            return false;
        next();
        return true;
    } catch (const FileError& error) {
        warnOf(error);
        return false;
    }
}

bool MainWindow::openFile(const QString& path, Lock lock) {
    const FileKind kind = kindOfFile(path);
    if (kind == FileKind::Game)
        return leaveFor([&] { games_.open(path, lock); });
    try {
        checkFile(path);
        openOnItsPage(path, kind);
        return true;
    } catch (const FileError& error) {
        warnOf(error);
        return false;
    }
}

void MainWindow::startBattle(const QString& title, const RuleSet& rules, const Forces& forces,
                             const solo::Setup& setup, const std::optional<SeriesPlace>& series) {
    Opening opening = solo::openBattle(title.toStdString(), rules, forces, freshSeed(), setup);
    opening.series = series;
    if (!leaveFor([&] { games_.start(opening); }))
        return;
    showPage(Page::Countdown);
    if (setup.scenario)
        showBriefing(this, viewer());
    // Said once, with the player's first battle of his own.
    if (QSettings& settings = library_.settings();
        isVisible() && !setup.scenario && !settings.contains("hints/roster")) {
        settings.setValue("hints/roster", true);
        notice_->tell(
            tr("Click a unit to tick it off, its strength to enter a loss or a state, and a general "
               "when he falls."));
    }
}

void MainWindow::fightOn() {
    const std::optional<Games::Sequel> known = games_.sequel();
    if (!known) {
        askForSequel();
        return;
    }
    auto* form = new FormDialog(this, tr("The survivors have already marched on"));
    form->add({}, newParagraph(tr("Their next battle is \"%1\".").arg(known->title)));
    form->add({}, newButton(tr("Set up a different one…"), Role::Link, [this, form] {
                  form->reject();
                  askForSequel();
              }));
    form->ask(tr("Open it"), [this, known] { openFile(known->path); });
}

void MainWindow::askForSequel() {
    SeriesPlace next = viewer().seriesPlace();
    ++next.number;
    const int usual = library_.settings().value("sequel/recovery", static_cast<int>(Recovery::Half)).toInt();
    new SequelForm(this, viewer().account(),
                   static_cast<Recovery>(std::clamp(usual, 0, static_cast<int>(Recovery::All))),
                   [this, next](const Forces& survivors, Recovery recovery) {
                       library_.settings().setValue("sequel/recovery", static_cast<int>(recovery));
                       showPage(Page::Battles);
                       pageFor<BattlesPage>(Page::Battles)
                           ->setUp()
                           .carryOn({next, survivors, viewer().rules(),
                                     solo::setupOf(host().game().battle()).opposition});
                   });
}

void MainWindow::fightAgain() {
    startBattle(tr("%1, again").arg(host().title()), RuleSet(viewer().rules()), viewer().forcesAsMustered(),
                solo::setupOf(host().game().battle()));
}

void MainWindow::startSoloSample() {
    const solo::Scenario scenario = fittedTo(sampleRules(), sampleForces(), builtInScenarios()[1]);
    startBattle(tr("%1 (a sample)").arg(ruleText(scenario.title)), sampleRules(), sampleForces(),
                {{{{SideId::Black}}, orderTablesFor(sampleForces())}, scenario, SideId::Black});
}

bool MainWindow::mayLeave() {
    for (OpenGame* game : std::initializer_list<OpenGame*>{&games_.battle(), &games_.war()}) {
        game->save();
        if (game->saveError().isEmpty())
            continue;
        const auto answer =
            askPlainly(this, tr("This game is not saved"),
                       tr("Its latest steps could not be written. Save it somewhere else first?"),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
        if (answer == QMessageBox::Save)
            askToSaveAs(*game);
        if (answer != QMessageBox::Discard && !game->saveError().isEmpty())
            return false;
    }
    return true;
}

void MainWindow::gamesChangedHands() {
    if (games_.war().isHeld())
        pageFor(Page::Map);
    showPage(Page::Table);
    if (const std::optional<int> line =
            gameInView().isHeld() ? gameInView().saved().tornLine() : std::nullopt)
        notice_->warn(tr("Line %1 of this game's file was cut short. Every step before it is here. If you "
                         "play on, it will be in a new file beside that one.")
                          .arg(*line));
}

void MainWindow::refresh() {
    const OpenGame& game = gameInView();
    // Qt would take [*] in a title for its own mark.
    setWindowTitle(game.isHeld() ? tr("%1 – Galloper").arg(game.title().replace("[*]", "[*][*]"))
                                 : QString("Galloper"));
    topBar_->present(game);
    for (const Page page : allPages) {
        topBar_->offerPage(page, offers(page));
        pageActions_[page]->setVisible(offers(page));
    }
    for (QAction* action : battleActions_)
        action->setVisible(host().isHeld());
    for (QAction* action : gameActions_)
        action->setEnabled(game.isHeld());
    campaignMenu_->menuAction()->setVisible(games_.war().isHeld());
    if (RoomDisplay* room = host().isHeld() ? nullptr : findChild<RoomDisplay*>())
        room->close();
    const auto* workshop = qobject_cast<WorkshopPage*>(pages_->currentWidget());
    // The viewer may be looking back.
    const bool canUndo = game.isHeld() && (battleIsInView() ? viewer().canUndo() : game.canUndo());
    const bool canRedo = game.isHeld() && (battleIsInView() ? viewer().canRedo() : game.canRedo());
    undo_->setEnabled(workshop ? workshop->canUndo() : canUndo);
    redo_->setEnabled(workshop ? workshop->canRedo() : canRedo);
    OpenGame* unsaved = games_.unsaved();
    unsaved_->say(unsaved ? tr("Not saved. %1. You can play on; nothing is lost while the window is open.")
                                .arg(unsaved->saveError())
                          : QString(),
                  tr("Save as…"), [this, unsaved] { askToSaveAs(*unsaved); });
    showFight();
    wakefulness_.keepAwake(games_.war().isHeld() ? !games_.war().state().go.ending
                                                 : host().isHeld() && viewer().view().turn > 0 &&
                                                       !viewer().view().result.ended);
}

void MainWindow::showFight() {
    if (!games_.fightIsOnTable() || page_ == Page::Map ||
        (page_ == Page::Table && viewer().view().result.ended))
        fight_->hide();
    else if (viewer().view().result.ended)
        fight_->say(tr("The battle is over."), tr("Take the result to the map"),
                    [this] { games_.returnToMap(); });
    else
        fight_->say(tr("The campaign waits for this battle's winner and losses. Click a unit's strength to "
                       "enter a loss."),
                    tr("End the battle…"), [this] { askToEndBattle(this, viewer()); });
}

bool MainWindow::takesPhotos() {
    return host().isHeld() && (page_ == Page::Table || page_ == Page::Report);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(takesPhotos() &&
                       (!filesIn(event->mimeData()).isEmpty() || event->mimeData()->hasImage()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    notice_->tell(addPhotos(viewer(), event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A name that is still being typed counts.
    pages_->currentWidget()->setFocus();
    library_.settings().setValue("window/geometry", saveGeometry());
    event->setAccepted(mayLeave());
    reopen_ = reopen_ && event->isAccepted();
}

} // namespace galloper
