#pragma once

#include "ui/window/library.h"
#include "ui/window/session.h"
#include "ui/window/top_bar.h"

#include <QMainWindow>

class QStackedWidget;

namespace galloper {

class Notice;
class ReportPage;
class TablePage;
class WorkshopPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens `file`; or, with none, the last battle; or, on a first start, the sample.
    explicit MainWindow(const QString& dataFolder, const QString& file = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Session& session() { return session_; }
    /// The table stands in for a countdown that the rules do not have.
    void showPage(Page page);
    /// Says why, and stays with the open battle, if the file cannot be opened.
    bool openFile(const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void addMenus();
    void addFileMenu();
    void openFirstBattle(const QString& file);
    void startBattle(const QString& title, const RuleSet& rules, const Forces& forces);
    void fightAgain();
    bool mayLeaveBattle();
    void askToSaveAs();
    void battleOpened();
    void refresh();
    bool inWorkshop() const;
    bool takesPhotos() const;

    Library library_;
    Session session_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    TopBar* topBar_ = nullptr;
    Notice* unsaved_ = nullptr;
    Notice* notice_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    TablePage* table_ = nullptr;
    WorkshopPage* workshop_ = nullptr;
    ReportPage* report_ = nullptr;
};

} // namespace galloper
