#pragma once

#include "core/battle/events/working.h"
#include "core/battle/state/battle.h"
#include "core/chance/dice.h"
#include "core/forces/muster.h"

namespace galloper {

// Events are the facts that a saved battle holds. Each carries its outcome, so reading one needs no rule.

/// Where a card or a roll came from.
enum class Source {
    Galloper,
    RealTable,
    Overruled, ///< From the real table, although the pile could not have given it.
    Hand,
    Token,
    Table, ///< It was lying there already.
};

/// They take the place of every card in play, in the hands too.
struct PilesLaid {
    std::vector<Pile> piles;
    int go = 0;
};
struct PileRebuilt {
    int pile = 0;
    Pile cards;
};
/// Everything that is not in a hand goes back into the pile.
struct Shuffled {
    int pile = 0;
    bool byPlayers = false;
};
struct UndrawnShuffled {};
struct TurnBegan {};
struct TurnEnded {
    Ending why = Ending::Card;
};
/// It does not happen where a turn has only one phase.
struct PhaseBegan {
    int phase = 0;
    bool fresh = true; ///< Units may act again.
};
struct GoPassed {
    int go = 0;
    bool leads = false; ///< It is the first go of a phase.
};
/// It has no more to do in this phase.
struct SideDone {
    SideId side = SideId::Red;
    std::optional<CommandId> command; ///< Where it is only one of its commands.
    bool byChoice = false;
};

/// The side starts this turn.
struct LeadTaken {
    SideId side = SideId::Red;
};

/// It is recorded only where the warnings count goes.
struct GoBegan {
    SideId side = SideId::Red;
};

/// A go is short, so what is in hand is saved whole.
struct GoChanged {
    GoInHand now;
};

struct UnitsFreshened {};

/// It belongs to the last play.
struct WorkingShown {
    Working working;
};

/// A card joins the order of play, from the pile or from its side's hand.
struct CardPlaced {
    Placing placing;
    int place = 0;
    Source source = Source::Galloper;
};

/// One line of the order of play is taken out, and put in again like this.
struct PlacingChanged {
    int from = 0;
    int to = 0;
    Placing now;
};

struct PlacingsCleared {};

/// For the card that is showing, or as one that is kept from the turn before.
struct OrderGiven {
    int order = 0;
    std::optional<UnitId> unit;
    bool kept = false;
};
/// Something joins the queue, at this place.
struct Asked {
    Pending pending;
    int place = 0;
};
/// It has been answered or withdrawn, and leaves the queue.
struct Settled {
    int place = 0;
};
struct CardTurned {
    Card card;
    std::optional<SideId> side; ///< Who has the use of it.
    int pile = 0;
    Source source = Source::Galloper;
    KnownStack stack; ///< Not saved.
};
struct CardDiscarded {
    Card card;
    int pile = 0;
    bool keptOut = false; ///< For a unit that keeps its order.
};
struct DieRolled {
    RollFor purpose = RollFor::Card;
    SideId side = SideId::Red;
    Roll roll;
    std::optional<int> pips; ///< Unset for a bare pass or fail.
    bool passed = false;
    Source source = Source::Galloper;
};
/// What a roll counts for in a roll-off. A bare pass beats any roll, and a bare fail loses to any.
inline int rollOffScore(const DieRolled& rolled) {
    return rolled.pips.value_or(rolled.passed ? rolled.roll.faces + 1 : -1);
}
struct Activated {
    SideId side = SideId::Red;
    Worth worth;
    bool hadGo = true;
};
struct CardDealt {
    Card card;
    SideId side = SideId::Red;
    int pile = 0;
    Source source = Source::Galloper;
    std::optional<CommandId> command;
};

struct HandDiscarded {
    SideId side = SideId::Red;
    std::optional<CommandId> command;
};
/// A go that no one card gave: an action paid for from the hand, or a go with no cards at all.
struct GoTaken {
    SideId side = SideId::Red;
    std::optional<int> action;
    std::vector<Card> spent;
    std::optional<CommandId> command; ///< Whose hand or roll it was.
};
struct UnitTicked {
    UnitId unit{};
    bool failed = false;
    int cost = 1;
    std::optional<int> number; ///< Of the card that was turned for it.
};
struct UnitUnticked {
    UnitId unit{};
};
struct HandfulRolled {
    Handful dice;
    std::vector<int> pips;
};
struct Mustered {
    Change change;
};
struct RulesChanged {
    Shared<RuleSet> rules;
};
struct RulesQueued {
    Shared<RuleSet> rules;
};
/// A unit's losses are now these, which may be fewer than before.
struct LossRecorded {
    UnitId unit{};
    int lost = 0;
    bool removed = false;
    std::optional<int> inTurn; ///< Set where it was forgotten at the time.
    std::optional<UnitId> by;  ///< The enemy's unit that it is put down to.
};

/// The unit's last loss is put down to another, or to nobody.
struct LossPutDown {
    UnitId unit{};
    std::optional<UnitId> by;
};
/// No unit has been idle for any turn before this one.
struct IdlenessReset {};
struct UnitArrived {
    UnitId unit{};
};
struct StateChanged {
    UnitId unit{};
    UnitState state;
    bool gained = true;
};
struct GeneralFell {
    GeneralId general{};
    std::optional<Fall> fall; ///< Unset: he is well again.
};
struct ExhaustionChanged {
    SideId side = SideId::Red;
    bool exhausted = true;
};
struct MeterMoved {
    MeterValue now;
    bool reachedLimit = false;
    bool inPassing = false; ///< The play that moved it says enough.
};
/// These take the place of all that the meters showed.
struct MetersSet {
    std::vector<MeterValue> values;
};
struct ChanceDrawn {
    std::optional<int> event; ///< Unset for a blank.
    Source source = Source::Galloper;
};
struct ChanceShuffled {};
struct ChanceStruck {
    int event = 0;
    std::optional<SideId> side;
};
struct CardKept {
    KeptCard gained;
};
struct KeptCardUsed {
    int place = 0;
    std::string title;
    int used = 0;
};
struct KeptCardEnded {
    int place = 0;
    std::string title; ///< Empty if it is not worth a mention.
};
struct SecretDealt {
    SideId side = SideId::Red;
    Rank rank = Rank::Ace;
};
struct SecretPlanned {
    SideId side = SideId::Red;
    BlunderPlan plan;
};
struct SecretDropped {
    SideId side = SideId::Red;
    int place = 0;
};
struct SecretsShuffled {
    std::vector<Rank> keptOut;
};
/// Every secret card goes back into the pack.
struct SecretsGathered {};
struct BlunderSprung {
    SprungBlunder blunder;
};
struct BlunderEnded {
    enum class How { Forced, Failed, Immune };
    SprungBlunder blunder;
    How how = How::Forced;
};
/// The countdown is short, so each of its steps is saved whole.
struct CountdownMoved {
    Shared<Countdown> countdown;
};

/// An opponent is small, so it is saved whole.
struct OpponentChanged {
    Shared<solo::Opponent> opponent;
};
struct OpponentDismissed {
    SideId side = SideId::Red;
};
struct OrderTablesChosen {
    Shared<solo::OrderTables> tables;
};
/// The opponent's order to a unit. Its first leg takes the place of any that the unit was given on the same
/// card.
struct UnitOrdered {
    UnitId unit{};
    std::string text; ///< The line of a player's own order table that it carries out, if any.
    solo::Way way = solo::Way::Stay;
    std::optional<int> objective;          ///< That it is making for.
    std::optional<solo::Position> towards; ///< Only in battles that release 0.2 saved.
    bool hidden = false;                   ///< It is under a marker, and does as that does.
    std::optional<solo::Stance> stance;    ///< Unset for a seat that may not know the plan.
    std::optional<solo::Order> order;      ///< Unset under a marker, and in battles that release 0.2 saved.
};
/// The player has said that the unit could not carry it out.
struct OrderTurnedDown {
    UnitId unit{};
    std::string text;
    std::optional<solo::Order> order;
};
/// A question of the player's own, put to the dice.
struct QuestionAnswered {
    enum class Twist { None, And, But };
    std::string text;
    int chance = 50;
    bool yes = false;
    Twist twist = Twist::None;
};
struct MissionSet {
    Shared<solo::Mission> mission;
};
struct ObjectiveTaken {
    int objective = 0;
    std::string name;
    std::optional<SideId> side;
};
struct ArrivalRolled {
    SideId side = SideId::Red;
    int needs = 0;
    int pips = 0;
};
struct EntryRolled {
    SideId side = SideId::Red;
    int group = 0;
    solo::Position entry = solo::Position::Centre;
};

/// Everyone has seen this card of a player's hand. It stays there.
struct CardShown {
    Card card;
    SideId side = SideId::Red;
    std::optional<CommandId> command;
};

struct DicePlaced {
    PlacedDice dice;
};

struct DiceLifted {
    int place = 0; ///< In Tabletop::placed.
};

struct AbilityUsed {
    SideId side = SideId::Red;
    int ability = 0;
};

struct InitiativeMoved {
    SideId side = SideId::Red;
    bool isSeized = false; ///< If not, it was passed.
};

/// The holder of the initiative has said that this side acts next.
struct NextNamed {
    SideId side = SideId::Red;
    SideId by = SideId::Red;
};

/// Troops keep their places on the table, as near as the new grid allows.
struct BattlefieldSet {
    std::optional<Shared<Battlefield>> field; ///< Unset: the battle has none from now on.
    SideId nearSide = SideId::Red;
};

/// Other than by an order of the opponent's.
struct TroopsMoved {
    enum class How { SetDown, Reported, TakenBack };
    std::vector<UnitId> units;
    Zone to;
    How how = How::Reported;
};

/// Whatever is under it goes with it.
struct MarkerMoved {
    SideId side = SideId::Red;
    int marker = 0;
    Zone from;
    Zone to;
};

using Event = std::variant<
    PilesLaid, PileRebuilt, Shuffled, UndrawnShuffled, TurnBegan, TurnEnded, PhaseBegan, GoPassed, SideDone,
    Asked, Settled, CardTurned, CardDiscarded, DieRolled, Activated, CardDealt, HandDiscarded, GoTaken,
    UnitTicked, UnitUnticked, HandfulRolled, Mustered, RulesChanged, RulesQueued, LossRecorded, UnitArrived,
    ExhaustionChanged, MeterMoved, MetersSet, ChanceDrawn, ChanceShuffled, ChanceStruck, CardKept,
    KeptCardUsed, KeptCardEnded, SecretDealt, SecretPlanned, SecretDropped, SecretsShuffled, SecretsGathered,
    BlunderSprung, BlunderEnded, CountdownMoved, IdlenessReset, StateChanged, GeneralFell, LeadTaken, GoBegan,
    GoChanged, UnitsFreshened, WorkingShown, CardPlaced, PlacingChanged, PlacingsCleared, OrderGiven,
    OpponentChanged, OpponentDismissed, OrderTablesChosen, UnitOrdered, OrderTurnedDown, QuestionAnswered,
    MissionSet, ObjectiveTaken, ArrivalRolled, EntryRolled, LossPutDown, CardShown, DicePlaced, DiceLifted,
    AbilityUsed, InitiativeMoved, NextNamed, BattlefieldSet, TroopsMoved, MarkerMoved>;
using Events = std::vector<Event>;

/// The only code that changes a battle. It judges nothing.
void evolve(Battle& battle, const Event& event);
/// The same for one kind of event, without the cost of the variant.
template <class Fact>
void evolveBy(Battle& battle, const Fact& fact);
template <class Fact>
concept Frequent =
    isAmong<Fact, CardTurned, Activated, TurnBegan, TurnEnded, Shuffled, GoPassed, Asked, Settled, DieRolled>;
/// Whether everything that an event refers to exists. A damaged file may hold one that does not.
bool fits(const Battle& battle, const Event& event);
/// Whether the events can happen one after another, and leave a table that can be played.
bool fits(Battle battle, const Events& events);

/// A battle before its piles are laid.
Battle emptyTable(const Shared<RuleSet>& rules, const Shared<Forces>& forces);

} // namespace galloper
