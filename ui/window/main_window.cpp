#include "ui/window/main_window.h"

#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/battles/battles_page.h"
#include "ui/bench/bench_page.h"
#include "ui/countdown/countdown_page.h"
#include "ui/muster/muster_page.h"
#include "ui/report/mementos.h"
#include "ui/report/report_page.h"
#include "ui/table/table_page.h"
#include "ui/window/notice.h"
#include "ui/words/objections.h"
#include "ui/words/summary.h"
#include "ui/workshop/workshop_page.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace galloper {

MainWindow::MainWindow(const QString& dataFolder, const QString& file) : library_(dataFolder) {
    theme::apply();
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/art/icon.svg"));
    addPages();
    addMenus();
    connect(&session_, &Session::opened, this, &MainWindow::battleOpened);
    connect(&session_, &Session::changed, this, [this] {
        notice_->hide();
        refresh();
        if (pages_->currentIndex() == static_cast<int>(Page::Countdown) && !session_.rules().countdown)
            showPage(Page::Table);
    });
    connect(&session_, &Session::refused, this, [this](const Refusal& refusal) {
        const bool overrulable = refusal.card && is<AskCard>(pending(session_.battle())) &&
                                 session_.game().habits().realCards &&
                                 fits(session_.battle(), CardDiscarded{*refusal.card});
        notice_->say(refusalText(session_.battle(), refusal),
                     overrulable ? tr("Accept it anyway") : QString(),
                     [this, refusal] { session_.act(TurnCard{*refusal.card, Source::Overruled}); });
    });

    // Room is left for a title bar.
    resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(0, 32)));
    restoreGeometry(library_.settings().value("window/geometry").toByteArray());
    openFirstBattle(file);
}

// The pages hold the session and the library, and must go before they do.
MainWindow::~MainWindow() {
    session_.disconnect();
    delete takeCentralWidget();
}

void MainWindow::addPages() {
    undo_ = new QAction(tr("&Undo"), this);
    redo_ = new QAction(tr("&Redo"), this);
    topBar_ = new TopBar(session_, undo_, redo_);
    unsaved_ = new Notice(Role::Alert);
    notice_ = new Notice(Role::Alert);
    pages_ = new QStackedWidget;
    auto* battles = new BattlesPage(session_, library_);
    auto* muster = new MusterPage(session_, library_);
    table_ = new TablePage(session_, library_.settings());
    workshop_ = new WorkshopPage(session_, library_);
    auto* bench = new BenchPage(session_, library_);
    report_ = new ReportPage(session_, library_.settings());
    auto* countdown = new CountdownPage(session_);
    for (QWidget* page :
         std::initializer_list<QWidget*>{battles, muster, table_, workshop_, bench, report_, countdown})
        pages_->addWidget(page);

    setCentralWidget(new QWidget);
    QVBoxLayout* column = columnIn(centralWidget(), 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{topBar_, unsaved_, notice_})
        column->addWidget(part);
    column->addWidget(pages_, 1);

    const auto say = [this](const QString& text) { notice_->say(text); };
    const auto toTable = [this] { showPage(Page::Table); };
    connect(topBar_, &TopBar::pageChosen, this, &MainWindow::showPage);
    connect(battles, &BattlesPage::openWanted, this, &MainWindow::openFile);
    connect(battles, &BattlesPage::startWanted, this, [this](const RuleSet& rules, const Forces& forces) {
        startBattle(tr("Battle of %1").arg(dateText(now())), rules, forces);
    });
    connect(countdown, &CountdownPage::done, this, toTable);
    connect(table_, &TablePage::countdownWanted, this, [this] { showPage(Page::Countdown); });
    connect(muster, &MusterPage::done, this, toTable);
    connect(muster, &MusterPage::houseRulesWanted, this, [this] {
        showPage(Page::Workshop);
        workshop_->edit(session_.rules());
    });
    connect(battles, &BattlesPage::refightWanted, this, &MainWindow::fightAgain);
    // Queued, so that the change which follows a failure does not hide the news of it.
    connect(&session_, &Session::failed, this, say, Qt::QueuedConnection);
    connect(table_, &TablePage::news, this, say);
    connect(report_, &ReportPage::news, this, say);
    connect(workshop_, &WorkshopPage::news, this, say);
    connect(workshop_, &WorkshopPage::draftChanged, bench, &BenchPage::follow);
    const auto printDeck = [this](Printable what, const RuleSet& rules, const std::vector<Tested>& compared) {
        report_->showDeck(what, rules, compared);
        showPage(Page::Report);
    };
    connect(bench, &BenchPage::writeUpWanted, this, [bench, printDeck](const RuleSet& rules) {
        printDeck(Printable::WriteUp, rules, bench->tested());
    });
    connect(workshop_, &WorkshopPage::writeUpWanted, this,
            [printDeck](const RuleSet& rules) { printDeck(Printable::WriteUp, rules, {}); });
    connect(workshop_, &WorkshopPage::cardsWanted, this,
            [printDeck](const RuleSet& rules) { printDeck(Printable::Cards, rules, {}); });
    connect(report_, &ReportPage::reviewWanted, this, [this] {
        showPage(Page::Table);
        session_.lookBack(true);
    });
    connect(bench, &BenchPage::applied, this, [this] { showPage(Page::Muster); });
    connect(bench, &BenchPage::editWanted, this, [this](const RuleSet& rules) {
        showPage(Page::Workshop);
        workshop_->edit(rules);
    });
    connect(workshop_, &WorkshopPage::applied, this, toTable);
    connect(workshop_, &WorkshopPage::historyChanged, this, &MainWindow::refresh);
    connect(workshop_, &WorkshopPage::newBattleWanted, this, [this, battles](const RuleSet& rules) {
        showPage(Page::Battles);
        battles->propose(rules);
    });
}

void MainWindow::showPage(Page page) {
    if (page == Page::Countdown && !session_.rules().countdown)
        page = Page::Table;
    notice_->hide();
    pages_->setCurrentIndex(static_cast<int>(page));
    pages_->currentWidget()->setFocus();
    topBar_->markPage(page);
    refresh();
}

void MainWindow::openFirstBattle(const QString& file) {
    QStringList candidates = library_.battles();
    if (QFileInfo::exists(library_.lastBattle()))
        candidates.prepend(library_.lastBattle());
    if (!file.isEmpty())
        candidates.prepend(file);
    QString firstError;
    for (const QString& path : candidates) {
        try {
            session_.open(path);
            break;
        } catch (const FileError& error) {
            firstError = firstError.isEmpty() ? error.message() : firstError;
        }
    }
    if (!session_.isOpen())
        startBattle(tr("Action at Tarn Bridge"), *findBuiltIn("numbers-graded"), sampleForces());
    if (!firstError.isEmpty()) {
        // The table would show some other battle, and a press would turn its cards.
        showPage(Page::Battles);
        notice_->say(firstError);
    }
}

bool MainWindow::openFile(const QString& path) {
    try {
        if (!mayLeaveBattle())
            return false;
        session_.open(path);
        return true;
    } catch (const FileError& error) {
        notice_->say(error.message());
        return false;
    }
}

void MainWindow::startBattle(const QString& title, const RuleSet& rules, const Forces& forces) {
    try {
        if (!mayLeaveBattle())
            return;
        session_.start(openBattle(title.toStdString(), rules, forces, freshSeed()),
                       library_.pathForNewBattle(title));
        showPage(Page::Countdown);
    } catch (const FileError& error) {
        notice_->say(error.message());
    }
}

void MainWindow::fightAgain() {
    startBattle(tr("%1, again").arg(qs(session_.game().title())), RuleSet(session_.rules()),
                forcesForRefight(session_.game()));
}

bool MainWindow::mayLeaveBattle() {
    if (!session_.isOpen() || session_.saveError().isEmpty())
        return true;
    session_.save();
    if (session_.saveError().isEmpty())
        return true;
    const auto answer =
        QMessageBox::warning(this, tr("This battle is not saved"),
                             tr("Its latest steps could not be written. Save it somewhere else first?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save)
        askToSaveAs();
    return answer == QMessageBox::Discard || session_.saveError().isEmpty();
}

void MainWindow::battleOpened() {
    library_.rememberBattle(session_.path());
    showPage(Page::Table);
    if (const std::optional<int> line = session_.record().tornLine())
        notice_->say(
            tr("Line %1 of this battle's file was cut short. Every step before it is here, and the file as "
               "it was found is kept beside it, ending in .bak.")
                .arg(*line));
}

bool MainWindow::inWorkshop() const {
    return pages_->currentWidget() == workshop_;
}

void MainWindow::refresh() {
    if (!session_.isOpen())
        return;
    // Qt would take [*] in a title for its own mark.
    setWindowTitle(tr("%1 – Galloper").arg(qs(session_.game().title()).replace("[*]", "[*][*]")));
    undo_->setEnabled(inWorkshop() ? workshop_->canUndo() : session_.game().canUndo());
    redo_->setEnabled(inWorkshop() ? workshop_->canRedo() : session_.game().canRedo());
    const QString& error = session_.saveError();
    unsaved_->say(
        error.isEmpty()
            ? error
            : tr("Not saved. %1. You can play on; nothing is lost while the window is open.").arg(error),
        tr("Save as…"), [this] { askToSaveAs(); });
}

bool MainWindow::takesPhotos() const {
    return pages_->currentWidget() == table_ || pages_->currentWidget() == report_;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(takesPhotos() &&
                       (!filesIn(event->mimeData()).isEmpty() || event->mimeData()->hasImage()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    notice_->say(addPhotos(session_, event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A name that is still being typed counts.
    pages_->currentWidget()->setFocus();
    library_.settings().setValue("window/geometry", saveGeometry());
    event->setAccepted(mayLeaveBattle());
}

} // namespace galloper
