#pragma once

#include "core/battle/game/view.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPointer>

class QScrollArea;
class QSettings;

namespace galloper {

class ChoiceBar;
class ChoicePad;
class DiceTray;
class EndPad;
class EntryPad;
class FieldArea;
class Library;
class Notice;
class PromptPad;
class RoomDisplay;
class TableSpeech;
class Viewer;
class SidePanel;

/// The page on which the battle is played.
class TablePage : public QWidget {
    Q_OBJECT

public:
    TablePage(Viewer& viewer, Library& library);
    ~TablePage() override;
    Q_DISABLE_COPY_MOVE(TablePage)

    EndPad& endPad() { return *end_; }
    /// Empty, and hidden until a notice needs it.
    QWidget* noticeRoom() { return noticeRoom_; }
    void fillPlayMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu);

signals:
    void news(const QString& text);
    void warning(const QString& text);
    void countdownWanted();
    void soloWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildFelt();
    void keepBelowBattlefield(QBoxLayout& column, QWidget* line, QWidget* field);
    QLayout* buildButtons();
    void addPanel(SideId side);
    void placePanels();
    void refresh();
    void shareOutRoom();
    void giveWay(std::map<QWidget*, bool>& wanted);
    QStringList announcements() const;
    void askForSwitches();
    void findUnit();
    void toggleRoom();
    void showDice(bool shown);
    void showReminder();
    void askForReminder();

    // table_menus.cpp
    QAction* addPlayAction(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                           std::function<void()> run);
    void addOption(QMenu& menu, const QString& text, bool PlayOptions::* option,
                   const std::function<bool(const View&)>& applies);
    void addBattlefield(QMenu& menu);
    void addChanceCards(QMenu& menu);
    void fillDiscardMenu(QMenu& menu);
    void fillTokenMenu(QMenu& menu);

    Viewer& viewer_;
    Library& library_;
    QSettings& settings_;
    QList<QWidget*> columns_;
    QList<QAction*> playActions_;
    BySide<SidePanel*> panels_;
    QLabel* herald_ = nullptr;
    Notice* past_ = nullptr;
    Notice* reminder_ = nullptr;
    Notice* alone_ = nullptr;
    FieldArea* area_ = nullptr;
    EntryPad* entry_ = nullptr;
    ChoicePad* choice_ = nullptr;
    ChoiceBar* choices_ = nullptr;
    PromptPad* prompt_ = nullptr;
    EndPad* end_ = nullptr;
    QWidget* inPlay_ = nullptr;
    QScrollArea* middle_ = nullptr;
    QWidget* noticeRoom_ = nullptr;
    QWidget* phases_ = nullptr;
    QWidget* banner_ = nullptr;
    QWidget* odds_ = nullptr;
    QWidget* strip_ = nullptr;
    DiceTray* dice_ = nullptr;
    QPointer<RoomDisplay> room_;
    TableSpeech* speech_ = nullptr;
};

} // namespace galloper
