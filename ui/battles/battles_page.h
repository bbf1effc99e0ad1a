#pragma once

#include "core/activation/rule_set.h"
#include "ui/widgets/controls.h"

#include <QSpinBox>

class QListWidget;

namespace galloper {

class Library;
class RulePicker;
class Session;

/// The player's battles, and the way to a new one.
class BattlesPage : public Felt {
    Q_OBJECT

public:
    BattlesPage(Session& session, Library& library);
    void propose(const RuleSet& rules);

signals:
    void refightWanted();
    void openWanted(const QString& path);
    void startWanted(const galloper::RuleSet& rules, const galloper::Forces& forces);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* newBattleBox();
    void listBattles();
    void setSides(int sides);
    Forces forces() const;
    void check();

    Session& session_;
    Library& library_;
    QListWidget* list_;
    RulePicker* picker_;
    BySide<QSpinBox*> units_;
    int sides_ = fewestSides;
    QPushButton* moreSides_ = nullptr;
    QPushButton* fewerSides_ = nullptr;
    QLabel* problem_;
    QPushButton* start_ = nullptr;
};

} // namespace galloper
