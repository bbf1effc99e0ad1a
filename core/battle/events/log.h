#pragma once

#include "core/battle/events/events.h"
#include "core/battle/events/figures.h"

namespace galloper {

/// Which card of an ordinary pack a plain one is shown as. It has no part in the rules.
struct PackCard {
    Rank rank = Rank::Ace;
    bool secondSuit = false; ///< Diamonds or clubs.
};

/// One card, or one go without a card, and what came of it.
struct Play {
    Shared<RuleSet> rules; ///< In force at the time; they hold the card's title.
    std::optional<Card> card;
    std::optional<SideId> side;
    Source source = Source::Galloper;
    std::optional<int> action;
    std::vector<Card> spent;
    std::optional<UnitId> unit;
    std::optional<CommandId> pileOf; ///< Where each command has a pile, a hand or a roll.
    std::vector<UnitId> ticked;      ///< While it was showing, in order.
    std::vector<UnitId> failed;      ///< Those of them that failed a roll, and so did not act.
    std::optional<PackCard> packCard;
    std::optional<DieRolled> roll;
    bool tested = false;
    std::optional<Worth> worth; ///< Unset while it waits for its roll, and for cards that have none.
    std::optional<Working> working;
    std::optional<int> order; ///< A place in RuleSet::orderChoices.
    Run run;                  ///< Its run, up to and including itself.
};

inline Flank flankOf(const Play& play) {
    return play.card ? flankOn(*play.rules, *play.card) : Flank::Any;
}

/// Something other than a card that belongs in the record.
struct Remark {
    int afterPlays = 0;
    Shared<RuleSet> rules;
    Event event;
    int strengthBefore = 0;           ///< For a loss, what the unit had.
    std::optional<SideId> heldBefore; ///< For an objective, who had it.
};

struct LoggedOrder {
    int afterPlays = 0;
    UnitOrdered order;
};

struct TurnLog {
    int number = 0;
    std::vector<Play> plays;
    std::vector<Remark> remarks;
    std::optional<Ending> ending;
    int remarksBeforeEnd = 0;
    bool paused = false; ///< Play stopped between its last card and its end.
    BySide<Figures> figures;
    std::optional<Shared<RuleSet>> rules; ///< As it began.
    std::optional<Shared<Forces>> forces;
    std::vector<LoggedOrder> orders;     ///< The opponent's.
    std::vector<KeptCard> unusedBonuses; ///< That went as it ended.
};

/// The turn on the table, and the totals of the whole battle.
struct Log {
    TurnLog turn;
    BySide<Figures> totals;
};

/// Adds an event to the log. Call it before the battle evolves by that event.
void addToLog(Log& log, const Battle& before, const Event& event);

/// Neighbouring plays of a turn that make one run.
struct RunSpan {
    int first = 0;
    int last = 0;
    Run run;
};
std::vector<RunSpan> runsOf(const TurnLog& turn);

} // namespace galloper
