#pragma once

#include "core/activation/rule_set.h"
#include "core/gate/opening.h"
#include "ui/muster/list_draft.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace galloper {

class BattlefieldRow;
class HouseSwitches;
class LengthRow;
class Library;
class OpponentRow;
class RuleShelf;
class ScenarioRow;
class SideSetup;

/// The way to a new battle: rules, then each side's name and army, then the table.
class SetupPage : public QWidget {
    Q_OBJECT

public:
    /// What the next battle of a series takes from the last.
    struct Sequel {
        SeriesPlace place;
        Forces survivors;
        RuleSet rules;
        solo::Opposition opposition;
    };

    explicit SetupPage(const Library& library);

    /// Everything can still be changed, as for any other battle.
    void carryOn(const Sequel& sequel);
    /// The battle that is then set up belongs to no series.
    void dropSequel();
    void propose(const RuleSet& rules);
    /// Gives it to the first side.
    void bringArmy(const QString& path);
    void bringScenario(const QString& path);

signals:
    void startWanted(const QString& title, const galloper::RuleSet& rules, const galloper::Forces& forces,
                     const galloper::solo::Setup& setup, const std::optional<galloper::SeriesPlace>& series);
    void cancelled();
    void failed(const QString& why);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildSwitches();

    QWidget* buildFooter();

    // setup_solo.cpp
    QWidget* buildSolo();
    void followScenario();
    void surprise();
    std::vector<Army> possibleEnemies();
    solo::Opposition opposition() const;
    solo::Setup setup();
    void followBattlefield(const Forces& armies);
    void followLength(const Forces& armies);

    void setSides(int sides);
    void read(SideId side, const ListSource& source);
    void preview(SideId side, const ListDraft& draft);
    void pickType(SideId side, const Unit& unit, UnitType type);
    void check();
    void start();
    void clearBattle();
    QString usualTitle() const;
    RuleSet rules() const;
    Forces forces() const;

    const Library& library_;
    RuleShelf* shelf_;
    QList<SideSetup*> sides_;
    int sideCount_ = fewestSides;
    HouseSwitches* switches_;
    bool touched_ = false; ///< The switches have been, by the player.
    QComboBox* period_;
    ScenarioRow* scenario_ = nullptr;
    LengthRow* length_ = nullptr;
    BattlefieldRow* battlefield_ = nullptr;
    OpponentRow* opponent_ = nullptr;
    std::optional<Sequel> sequel_;
    std::optional<Army> dealtEnemy_; ///< By the last surprise.
    QLineEdit* title_;
    QLabel* problem_;
    QPushButton* moreSides_ = nullptr;
    QPushButton* fewerSides_ = nullptr;
    QPushButton* start_ = nullptr;
};

} // namespace galloper
