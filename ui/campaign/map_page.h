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
    /// What the next press would do.
    QString pressText() const;
    void press();
    void askToTakeToTable();

    Games& games_;
    CampaignSession& session_;
    Library& library_;
    MapView* map_;
    ArmyBox* army_;
    QLabel* heading_ = nullptr;
    QPushButton* press_ = nullptr;
    QPushButton* toTable_ = nullptr;
    QPushButton* toDice_ = nullptr;
    QWidget* die_ = nullptr;
    QLabel* dieWanted_ = nullptr;
    QLineEdit* pips_ = nullptr;
    QWidget* fight_ = nullptr;
    QVBoxLayout* log_ = nullptr;
};

} // namespace galloper
