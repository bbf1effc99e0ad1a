#include "core/files/disk.h"
#include "ui/battles/battles_page.h"
#include "ui/battles/setup_page.h"
#include "ui/bench/bench_page.h"
#include "ui/campaign/campaign_form.h"
#include "ui/campaign/map_page.h"
#include "ui/campaign/study_page.h"
#include "ui/countdown/countdown_page.h"
#include "ui/muster/muster_page.h"
#include "ui/report/report_page.h"
#include "ui/table/choices/end_pad.h"
#include "ui/table/table_page.h"
#include "ui/widgets/floating_notice.h"
#include "ui/widgets/notice.h"
#include "ui/window/main_window.h"
#include "ui/words/report/summary.h"
#include "ui/workshop/orders_editor.h"
#include "ui/workshop/workshop_page.h"

#include <QStackedWidget>

namespace galloper {

QWidget* MainWindow::pageFor(Page page) {
    if (!made_.contains(page)) {
        QWidget* fresh = make(page);
        made_[page] = fresh;
        // It joins the stack only when it is shown. Until a game has told it which of its parts to hide, it
        // would make the window grow.
        fresh->setParent(pages_);
        fresh->hide();
        // It has missed every change so far.
        viewer().resend();
    }
    return made_[page];
}

QWidget* MainWindow::make(Page page) {
    const auto toTable = [this] { showPage(Page::Table); };
    switch (page) {
    case Page::Battles:
        return makeBattles();
    case Page::Table:
        return makeTable();
    case Page::Workshop:
        return makeWorkshop();
    case Page::Bench:
        return makeBench();
    case Page::Map:
        return makeMap();
    case Page::Study:
        return new StudyPage(games_.war());
    case Page::Muster: {
        auto* muster = new MusterPage(viewer(), library_);
        connect(muster, &MusterPage::done, this, toTable);
        return muster;
    }
    case Page::Countdown: {
        auto* countdown = new CountdownPage(viewer());
        connect(countdown, &CountdownPage::done, this, toTable);
        return countdown;
    }
    case Page::Report:
        break;
    }
    auto* report = new ReportPage(viewer(), games_.war(), library_);
    connect(report, &ReportPage::news, notice_, &FloatingNotice::tell);
    connect(report, &ReportPage::reviewWanted, this, [this] {
        showPage(Page::Table);
        viewer().lookBack(true);
    });
    return report;
}

QWidget* MainWindow::makeBattles() {
    auto* battles = new BattlesPage(games_, library_);
    connect(battles, &BattlesPage::openWanted, this, [this](const QString& path) { openFile(path); });
    connect(battles, &BattlesPage::startWanted, this, &MainWindow::startBattle);
    connect(battles, &BattlesPage::news, notice_, &FloatingNotice::tell);
    connect(battles, &BattlesPage::failed, this, [this](const QString& why) { notice_->warn(why); });
    connect(battles, &BattlesPage::campaignWanted, this,
            [this](const campaign::Opening& opening) { leaveFor([&] { games_.start(opening); }); });
    return battles;
}

QWidget* MainWindow::makeTable() {
    auto* table = new TablePage(viewer(), library_);
    connect(table, &TablePage::soloWanted, this, &MainWindow::startSoloSample);
    table->fillPlayMenu(*playMenu_);
    viewMenu_->addSeparator();
    const qsizetype before = viewMenu_->actions().size();
    table->fillViewMenu(*viewMenu_);
    battleActions_ << viewMenu_->actions().mid(before);
    connect(table, &TablePage::countdownWanted, this, [this] { showPage(Page::Countdown); });
    connect(table, &TablePage::news, notice_, &FloatingNotice::tell);
    notice_->keepRoomIn(table->noticeRoom());
    connect(table, &TablePage::warning, this, [this](const QString& text) { notice_->warn(text); });
    EndPad* end = &table->endPad();
    connect(end, &EndPad::reportWanted, this, [this] { showPage(Page::Report); });
    connect(end, &EndPad::rematchWanted, this, &MainWindow::fightAgain);
    connect(end, &EndPad::sequelWanted, this, &MainWindow::fightOn);
    connect(end, &EndPad::mapWanted, this, [this] { games_.returnToMap(); });
    connect(&games_, &Games::changedHands, end, [this, end] { end->offerSequels(!games_.war().isHeld()); });
    return table;
}

QWidget* MainWindow::makeWorkshop() {
    auto* workshop = new WorkshopPage(viewer(), library_);
    const auto printing = [this](Printable what) {
        return [this, what](const RuleSet& rules) {
            pageFor<ReportPage>(Page::Report)->showDeck(what, rules);
            showPage(Page::Report);
        };
    };
    connect(workshop, &WorkshopPage::news, this, [this](const QString& text) { notice_->warn(text); });
    connect(workshop, &WorkshopPage::opened, this, [this] { notice_->hide(); });
    connect(workshop, &WorkshopPage::draftChanged, pageFor<BenchPage>(Page::Bench), &BenchPage::follow);
    connect(workshop, &WorkshopPage::writeUpWanted, this, printing(Printable::WriteUp));
    connect(workshop, &WorkshopPage::cardsWanted, this, printing(Printable::Cards));
    connect(workshop, &WorkshopPage::applied, this, [this] { showPage(Page::Table); });
    connect(workshop, &WorkshopPage::historyChanged, this, &MainWindow::refresh);
    connect(workshop, &WorkshopPage::newBattleWanted, this, [this](const RuleSet& rules) {
        showPage(Page::Battles);
        pageFor<BattlesPage>(Page::Battles)->setUp(rules);
    });
    return workshop;
}

QWidget* MainWindow::makeBench() {
    auto* bench = new BenchPage(viewer(), library_);
    connect(bench, &BenchPage::writeUpWanted, this, [this, bench](const RuleSet& rules) {
        pageFor<ReportPage>(Page::Report)->showDeck(Printable::WriteUp, rules, bench->tested());
        showPage(Page::Report);
    });
    connect(bench, &BenchPage::applied, this, [this] { showPage(Page::Muster); });
    connect(bench, &BenchPage::editWanted, this, [this](const RuleSet& rules) {
        showPage(Page::Workshop);
        pageFor<WorkshopPage>(Page::Workshop)->edit(rules);
    });
    return bench;
}

QWidget* MainWindow::makeMap() {
    auto* map = new MapPage(games_, library_);
    map->fillMenu(*campaignMenu_);
    connect(map, &MapPage::tableWanted, this, [this] { showPage(Page::Table); });
    connect(map, &MapPage::summaryWanted, this, [this] { showPage(Page::Report); });
    return map;
}

void MainWindow::openOnItsPage(const QString& path, FileKind kind) {
    const auto shown = [this](Page page) {
        showPage(page);
        // A new page first takes up what it was last doing.
        QWidget* made = pageFor(page);
        QCoreApplication::sendPostedEvents(made, QEvent::MetaCall);
        return made;
    };
    const auto workshop = [&] { return static_cast<WorkshopPage*>(shown(Page::Workshop)); };
    const auto battles = [&] { return static_cast<BattlesPage*>(shown(Page::Battles)); };
    switch (kind) {
    case FileKind::Rules:
        workshop()->import(path);
        break;
    case FileKind::Orders:
        (new OrdersEditor(workshop(), library_))->import(path);
        break;
    case FileKind::Army:
        battles()->setUp().bringArmy(path);
        break;
    case FileKind::Scenario:
        battles()->setUp().bringScenario(path);
        break;
    case FileKind::Map:
        battles()->setUpCampaign().useMap(path);
        break;
    case FileKind::Generals: {
        const int added = library_.import(parseGenerals(readFile(path)));
        showPage(Page::Muster);
        viewer().resend();
        notice_->tell(tr("%n general(s) joined your spare generals.", "", added));
        break;
    }
    case FileKind::Game:
        break;
    }
}

} // namespace galloper
