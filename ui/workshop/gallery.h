#pragma once

#include "core/activation/rule_set.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace galloper {

class Library;

/// The rule sets to choose from: the starters, the player's own, and then all of them by how they play.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(const Library& library);
    /// `draftName` is the rule set on the bench, if there is one to go back to.
    void refresh(const std::optional<QString>& draftName, const RuleSet& inBattle, const Forces& forces);
    void find(const QString& words);

signals:
    void editWanted(const galloper::RuleSet& rules);
    void useWanted(const galloper::RuleSet& rules);
    void writeUpWanted(const galloper::RuleSet& rules);
    void cardsWanted(const galloper::RuleSet& rules);
    void newBattleWanted(const galloper::RuleSet& rules);
    void exportWanted(const galloper::RuleSet& rules);
    void deleteWanted(const QString& path, const QString& name);
    void importWanted();
    void ordersWanted();
    void draftWanted();

private:
    void showShelves();
    void addOwn();
    void addShelf(const QString& heading, const QList<QWidget*>& tiles);
    QWidget* tileFor(const RuleSet& rules, const QString& ownPath = {});

    const Library& library_;
    Forces forces_; ///< The open battle's, for whom the cards are shown.
    QVBoxLayout* column_;
    RuleSet inBattle_;
    QLineEdit* search_;
    QHBoxLayout* top_;
};

} // namespace galloper
