#pragma once

#include "core/files/file_kind.h"
#include "core/gate/opening.h"
#include "ui/session/games.h"
#include "ui/session/library.h"
#include "ui/widgets/input_guard.h"
#include "ui/window/top_bar.h"
#include "ui/window/wakefulness.h"

#include <QMainWindow>

class QStackedWidget;

namespace galloper {

class FloatingNotice;
class Notice;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens `file`; or, with none, the last game; or, on a first start, the sample battle.
    explicit MainWindow(const QString& dataFolder, const QString& file = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Viewer& viewer() { return games_.viewer(); }
    Host& host() { return games_.battle(); }
    Games& games() { return games_; }
    /// The table or the map stands in for a page that the open game does not have.
    void showPage(Page page);
    /// Takes any kind of Galloper's files to where it belongs. Says why, and stays with the open game, if the
    /// file cannot be opened.
    bool openFile(const QString& path, Lock lock = Lock::Respect);
    /// Whether it closed only so that another could open in a new language.
    bool wantsReopening() const { return reopen_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildFrame();
    void takePlace();
    void followGames();
    void openFirstGame(const QStringList& candidates);
    /// Does something that puts down the open game, unless that would lose it. Returns whether it was done.
    bool leaveFor(const std::function<void()>& next);
    void startBattle(const QString& title, const RuleSet& rules, const Forces& forces,
                     const solo::Setup& setup = {}, const std::optional<SeriesPlace>& series = {});
    void startSoloSample();
    void fightAgain();
    void fightOn();
    void askForSequel();
    bool mayLeave();
    void askToSaveAs(OpenGame& game);
    void gamesChangedHands();
    void refresh();
    void showFight();
    void warnOf(const FileError& error);
    bool offers(Page page);
    /// The game that the page in view is about.
    OpenGame& gameInView();
    bool battleIsInView() { return &gameInView() == &host(); }
    bool takesPhotos();

    // main_window_pages.cpp. A page is made when it is first wanted, so that the window opens at once.
    QWidget* pageFor(Page page);
    template <class Kind>
    Kind* pageFor(Page page) {
        return static_cast<Kind*>(pageFor(page));
    }
    QWidget* make(Page page);
    QWidget* makeBattles();
    QWidget* makeTable();
    QWidget* makeWorkshop();
    QWidget* makeBench();
    QWidget* makeMap();
    /// Throws FileError.
    void openOnItsPage(const QString& path, FileKind kind);

    // main_window_menus.cpp
    void addMenus();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addLookActions();
    void addLanguageMenu();

    InputGuard guard_;
    Library library_;
    Games games_{library_};
    Wakefulness wakefulness_;
    Page page_ = Page::Battles;
    std::map<Page, QWidget*> made_;
    std::map<Page, QAction*> pageActions_;
    bool reopen_ = false;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QList<QAction*> battleActions_;
    QList<QAction*> gameActions_; ///< They need a game of either kind.
    QMenu* playMenu_ = nullptr;
    QMenu* campaignMenu_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    TopBar* topBar_ = nullptr;
    Notice* unsaved_ = nullptr;
    Notice* fight_ = nullptr;
    FloatingNotice* notice_ = nullptr;
    QStackedWidget* pages_ = nullptr;
};

} // namespace galloper
