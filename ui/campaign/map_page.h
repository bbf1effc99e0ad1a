#pragma once

#include "ui/widgets/controls.h"

namespace galloper {

class ArmyBox;
class CampaignSession;
class Games;
class Library;
class MapView;

/// The page on which a campaign is played.
class MapPage : public QWidget {
    Q_OBJECT
public:
    MapPage(Games& games, Library& library);
    void fillMenu(QMenu& menu);

signals:
    void tableWanted();
    void summaryWanted();

private:
    QWidget* buildPanel();
    QWidget* buildDie();
    void addKeys();
    void refresh();
    void showLog();
    void showButtons();
    bool hasChosenTheLastArmy() const;
    /// What the next press would do.
    QString pressText() const;
    void press();
    /// Ends the go, or rolls the whole combat.
    void finish();
    QWidget* buildUmpiring();

    Games& games_;
    CampaignSession& session_;
    Library& library_;
    MapView* map_;
    ArmyBox* army_;
    QLabel* heading_ = nullptr;
    QPushButton* press_ = nullptr;
    QLabel* goal_ = nullptr;
    QPushButton* finish_ = nullptr;
    QPushButton* buy_ = nullptr;
    QPushButton* umpire_ = nullptr;
    QWidget* umpiring_ = nullptr;
    QPushButton* toTable_ = nullptr;
    QPushButton* toDice_ = nullptr;
    QWidget* die_ = nullptr;
    QLabel* dieWanted_ = nullptr;
    QLineEdit* pips_ = nullptr;
    QWidget* fight_ = nullptr;
    QVBoxLayout* log_ = nullptr;
};

} // namespace galloper
