#pragma once

#include "core/battle/game/view.h"
#include "ui/words/names.h"

namespace galloper {

/// A battle's summary in words, ready to be laid out on paper or in a terminal.
struct Summary {
    struct Group {
        QString name;
        QList<QStringList> units; ///< Name, type and strength.
    };
    struct Force {
        SideId side;
        QString title;
        QString commander;
        std::vector<Group> commands;
    };
    struct Item {
        QString text;
        std::optional<SideId> side;
    };
    struct Turn {
        QString title;
        QString figures;
        std::vector<Item> cards;
        QStringList remarks;
        QStringList asides; ///< About the turn as a whole.
        QStringList notes;
        QStringList orders; ///< The opponent's.
    };

    QString title;
    QString dateline;
    QString result;

    std::vector<Force> forces;
    QStringList countdown;
    QString rulesName;
    QStringList rules;
    QList<QStringList> totals;

    QList<QStringList> runs;
    std::vector<Turn> turns;
};

Summary summaryOf(const Account& account);
/// A header, then a row for each side.
QList<QStringList> totalsOf(const Account& account);
/// A header, then the longest runs. Empty if there were none.
QList<QStringList> longestRuns(const Account& account);
QString datelineOf(const Account& account);
Summary::Turn turnSummary(const Account& account, const TurnLog& log);
/// A header, then the cards and activations of each of so many turns.
QList<QStringList> sampleTurns(const RuleSet& rules, const Forces& forces, int turns, Seed seed);
QString dateText(Time time);
/// "Turn 3", or that the battle has not begun.
QString progressText(const Tabletop& table);

} // namespace galloper
