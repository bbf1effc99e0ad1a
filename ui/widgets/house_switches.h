#pragma once

#include "core/activation/rule_set.h"

#include <QWidget>

#include <set>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QSpinBox;

namespace galloper {

/// Gives the grades whatever targets they lack, from the first built-in set with a command roll.
void giveUsualTargets(RuleSet& rules);

/// The usual house rules, as switches over whatever rule set is in hand.
class HouseSwitches : public QWidget {
    Q_OBJECT

public:
    /// The switches stand in so many columns.
    explicit HouseSwitches(int columns = 1);

    /// Sets the switches as these rules have them, and hides those that mean nothing to them. An addition
    /// that the player has ticked here stays ticked.
    void present(const RuleSet& rules);
    /// The rules, with what the switches now say. A deck or blunders of the player's own keep their settings.
    RuleSet appliedTo(RuleSet rules) const;
    /// Offers this deck first, unless one is already on.
    void suggestDeck(int builtIn);
    /// Not where a scenario has a last turn of its own, which would overrule it.
    void offerLastTurn(bool isOffered);

signals:
    void changed();

private:
    template <class Value>
    struct Switch {
        QCheckBox* on = nullptr;
        Value* value = nullptr;
    };

    void arrange();

    int columns_;
    QGridLayout* valued_;
    QGridLayout* plain_;
    QWidgetList lines_; ///< Each a switch with its value.
    std::vector<ChanceDeck> decks_;
    Switch<QSpinBox> cap_;
    Switch<QComboBox> diminish_;
    Switch<QComboBox> chance_;
    Switch<QComboBox> blunders_;
    Switch<QSpinBox> lastTurn_;
    Switch<QComboBox> orders_;
    QCheckBox* countdown_;
    QList<QCheckBox*> additions_;
    std::set<const QCheckBox*> ticked_;
};

} // namespace galloper
