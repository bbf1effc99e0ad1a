#pragma once

#include "core/battle/game/game.h"
#include "core/battle/questions/offers.h"
#include "core/battle/questions/question.h"

namespace galloper {

// What a seat may know, as plain data. The table, the room's display and the report read nothing else.

struct SeenPile {
    Pile unseen;    ///< Its `left` counts every card that the seat has not seen, in secret hands too.
    int height = 0; ///< The cards that are really in it.
};

/// Nothing stands in the place of each card that is face down.
struct SeenHand {
    std::vector<std::optional<Card>> cards;
    std::vector<std::optional<Rank>> secrets;
};

/// Whose go is next, where they are taken in order.
struct NextGo {
    SideId side = SideId::Red;
    int pile = 0;
};

/// One part of the odds of the next card: a side's cards, or one kind of card.
struct Outcome {
    std::optional<SideId> side;
    std::optional<Card> card; ///< Unset for all of a side's cards together.
    Chance chance;
};

struct Warning {
    Alarm alarm = Alarm::Quiet;
    Run run;
    bool acrossShuffle = false;
    std::optional<Chance> goesOn; ///< Unset where chance does not decide it.
};

/// A side that the dice have kept waiting, or short of activations.
struct Hardship {
    Alarm alarm = Alarm::Quiet;
    SideId side = SideId::Red;
    Measure measure = Measure::GoesWaited;
    int amount = 0;
};

/// All that is shown of a unit whose strength is a secret.
enum class Morale { Steady, Shaken, Broken };

struct View : Tabletop {
    Seat seat;
    std::vector<SeenPile> piles;
    BySide<SeenHand> hands;
    std::map<CommandId, std::vector<std::optional<Card>>> commandHands;
    std::vector<Player> players; ///< Those who hold hands.
    std::vector<Flank> sections; ///< Of each unit, under rules that use them.
    Countdown countdown;         ///< A posture that is still secret reads as neutral.
    NextGo next;
    solo::Opponents opponents; ///< Another seat's keeps its secrets until the battle is ended.
    std::optional<Shared<solo::OrderTables>> orderTables;
    std::optional<solo::Mission> mission;
    /// Set while a diced last turn is still a secret. The last turn then reads as the latest that it could
    /// be.
    std::optional<int> earliestLastTurn;
    std::optional<Sketch> sketch;
    std::vector<std::optional<Morale>> morale; ///< By unit. Empty where no strength is a secret.

    Question question; ///< Without its answers, where they would show another seat's cards.
    bool waitsForRealTable = false;
    std::vector<Offer> offers;
    std::vector<Discard> discards; ///< The undrawn cards that the players could name and put aside.
    std::vector<Outcome> odds;     ///< Of the next card. Empty where it is chosen, not turned.
    std::optional<Warning> warning;
    std::optional<Hardship> hardship;

    Log log;
    PlayOptions options;
    Result result;
    int nextNote = 0;
    std::optional<Seat> mayUndo;
    bool isShownWhole = true; ///< Nobody is looking back through it.
};
/// A person at a seat that Galloper plays is given only the room's.
View viewFor(const Game& game, Seat seat);
/// Whether the players answer this from the real table.
bool isReal(const PlayOptions& options, const Ask& ask);

std::vector<std::optional<Card>> handOf(const View& view, Player player);

/// Whether Galloper plays that seat.
bool isOpponents(const View& view, Seat seat);
/// Whether an opponent waits for the player to say that he has deployed.
bool waitsToDeploy(const solo::Opponents& opponents);
/// Whether a die has yet to say if some units come on, or where.
bool rollsForLateUnits(const View& view);
/// The opponent's orders that go with the card that is showing.
std::vector<UnitOrdered> ordersShowing(const View& view);

/// And the moves of its markers.
std::vector<MarkerMoved> markerMovesShowing(const View& view);
/// Whether the unit is on the table, but the seat is shown only a marker.
bool isUnderMarker(const View& view, UnitId unit);

/// The card that is showing.
Spot spotOf(const View& view);

/// That of the last play, which the turn may already have left.
int phaseShowing(const View& view);
/// Any, under rules with no sections, and for a unit under a marker.
Flank sectionOf(const View& view, UnitId unit);
/// The last loss, if it came since the last card and has not been made good.
const Remark* freshLoss(const View& view);
/// Whether the play that is showing is for only some units, and this one may still act on it.
bool isCalledFor(const View& view, UnitId unit);
/// Whether the unit was ticked off on another side's card, or after the card had been used up.
bool isOutOfTurn(const View& view, UnitId unit);
/// Whether the turn's end is what the table shows, as against its last card.
bool isAtTurnsEnd(const View& view);
/// Whether a phase has been ended, and nothing is played yet in the next.
bool isBetweenPhases(const View& view);
/// The blunder that a seat's own court card calls for, if it holds one.
std::optional<Blunder> blunderOnCard(const View& view);

/// Those of some events that the view's seat may hear of, with anything face down left blank.
Events eventsFor(const Events& events, const View& view);

/// A whole battle as a seat may know it, to be written up. It has the seed, so it never leaves the host.
struct Account {
    View view;
    std::string title;
    std::string reminder;
    Time began;
    Seed seed = 0;
    std::vector<TurnLog> turns;
    Annotations annotations;
    std::vector<TakenBack> takenBack;
    std::map<UnitId, std::optional<int>>
        listedStrengths; ///< Of units that the view shows at their diced ones.
};
Account accountFor(const Game& game, Seat seat);

} // namespace galloper
