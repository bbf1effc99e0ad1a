#include "ui/report/report_page.h"
#include "ui/table/table_page.h"
#include "ui/widgets/form.h"
#include "ui/window/main_window.h"
#include "ui/window/notice.h"
#include "ui/words/statement.h"
#include "ui/workshop/workshop_page.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QMenuBar>
#include <QScrollArea>

namespace galloper {
namespace {

QString battleFilter() {
    return MainWindow::tr("Galloper battles (*%1);;All files (*)").arg(gameSuffix);
}

void showRules(QWidget* window, const Battle& battle) {
    auto* form = new Form(window, ruleText(battle.rules->name));
    QStringList paragraphs = statementOf(*battle.rules);
    if (battle.nextRules)
        paragraphs << MainWindow::tr("From the next shuffle: %1.").arg(ruleText((*battle.nextRules)->name));
    QLabel* text = newParagraph(paragraphs.join(u"\n\n"));
    text->setFont(theme::sans(15));
    text->setAlignment(Qt::AlignTop);
    form->add(ruleText(battle.rules->designer), newScrollArea(text))->setMinimumSize(600, 380);
    form->tell();
}

void showAbout(QWidget* window) {
    auto* form = new Form(window, MainWindow::tr("Galloper %1").arg(QCoreApplication::applicationVersion()));
    form->add({}, newParagraph(MainWindow::tr(
                      "A card table for miniature wargamers. Free software under the MIT licence. "
                      "Each rule set names its designer.")));
    form->tell();
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New battle…"), QKeySequence::New, this, [this] { showPage(Page::Battles); });
    file->addAction(tr("&Fight this battle again"), this, &MainWindow::fightAgain);
    file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a battle"),
                                                          QFileInfo(session_.path()).path(), battleFilter());
        if (!path.isEmpty())
            openFile(path);
    });
    file->addAction(tr("Save &as…"), QKeySequence::SaveAs, this, &MainWindow::askToSaveAs);
    file->addAction(tr("&Rename the battle"), topBar_, &TopBar::editTitle);
    file->addSeparator();
    file->addAction(tr("&Print…"), QKeySequence::Print, report_, &ReportPage::askToPrint);
    file->addAction(tr("Save as P&DF…"), this, [this] { report_->askToSave(".pdf"); });
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::addMenus() {
    addFileMenu();

    undo_->setShortcut(QKeySequence::Undo);
    redo_->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    undo_->setAutoRepeat(false);
    redo_->setAutoRepeat(false);
    connect(undo_, &QAction::triggered, this, [this] { inWorkshop() ? workshop_->undo() : session_.undo(); });
    connect(redo_, &QAction::triggered, this,
            [this] { inWorkshop() ? workshop_->redo() : session_.enter(Redo{}); });
    menuBar()->addMenu(tr("&Edit"))->addActions({undo_, redo_});
    table_->fillPlayMenu(*menuBar()->addMenu(tr("&Play")));

    QMenu* view = menuBar()->addMenu(tr("&View"));
    const QList<QString> names = TopBar::pageNames();
    for (int page = 0; page < names.size(); ++page)
        view->addAction(names[page], QKeySequence(tr("Ctrl+%1").arg(page + 1)), this,
                        [this, page] { showPage(static_cast<Page>(page)); });
    view->addSeparator();
    table_->fillViewMenu(*view);

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("The &rules in force"), QKeySequence(Qt::Key_F1), this,
                    [this] { showRules(this, session_.battle()); });
    help->addAction(tr("&About Galloper"), this, [this] { showAbout(this); });
}

void MainWindow::askToSaveAs() {
    QString path =
        QFileDialog::getSaveFileName(this, tr("Save the battle as"), session_.path(), battleFilter());
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix().isEmpty())
        path += gameSuffix;
    try {
        session_.saveAs(path);
        library_.rememberBattle(session_.path());
    } catch (const FileError& error) {
        notice_->say(error.message());
    }
}

} // namespace galloper
