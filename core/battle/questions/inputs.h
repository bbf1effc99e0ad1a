#pragma once

#include "core/battle/events/events.h"

namespace galloper {

// Answers to what the battle asks.
struct TurnCard {
    Card card;
    Source source = Source::Galloper;
    KnownStack stack;
};
enum class Verdict { Fail, Pass };
struct RollDie {
    std::variant<int, Verdict> result;
    Source source = Source::Galloper;
};
struct NameUnit {
    UnitId unit{};
    bool operator==(const NameUnit&) const = default;
};
/// Plays a card from the hand: its activations where one is chosen, or its event where actions are bought.
struct PlayCard {
    Card card;
};
struct TakeAction {
    int action = 0;
    std::vector<Card> payment;
};
struct TakeGo {};

/// The unit is the one that has been named, or else the usual one.
struct TryFor {
    UnitId unit{};
    int attempt = 0;
    bool operator==(const TryFor&) const = default;
};

struct PlayDice {
    std::vector<int> pips; ///< From the highest. Several are added together.
    bool operator==(const PlayDice&) const = default;
};

/// Spends points on turning a card.
struct NextCard {
    bool operator==(const NextCard&) const = default;
};

struct EndGo {
    std::optional<CommandId> command; ///< Where only its go ends.
    bool operator==(const EndGo&) const = default;
};

/// Whoever is next in the order of play waits, and acts later.
struct Hold {
    bool operator==(const Hold&) const = default;
};

struct GoFirst {
    SideId side = SideId::Red;
    bool operator==(const GoFirst&) const = default;
};

// What players may do unasked.

struct ToggleModifier {
    int modifier = 0;
    bool operator==(const ToggleModifier&) const = default;
};

/// The side's commander gives the next order, in place of the unit's own general.
struct ToggleCommander {
    bool operator==(const ToggleCommander&) const = default;
};

struct Interrupt {
    int place = 0; ///< In the order of play.
    bool operator==(const Interrupt&) const = default;
};

struct SpendMeter {
    SideId side = SideId::Red;
    int meter = 0;
    int spending = 0;
    std::optional<Card> card; ///< The one that is pulled, or played again.
    bool operator==(const SpendMeter&) const = default;
};

/// For the side's card that is showing, or out of turn for one that it pulls.
struct ChooseOrder {
    SideId side = SideId::Red;
    int order = 0;
    bool operator==(const ChooseOrder&) const = default;
};

struct KeepOrder {
    UnitId unit{};
    bool operator==(const KeepOrder&) const = default;
};
struct SpendToken {
    Card card;
};
struct TickUnit {
    UnitId unit{};
};
struct GiveOrder {
    UnitId unit{};
    std::string order;
};
struct EndTurn {};
/// The players leave the rest of a phase unplayed.
struct EndPhase {};
struct Reshuffle {};
struct Discard {
    Card card;
    int pile = 0;
};
struct Muster {
    Changes changes;
};
enum class When { Now, NextShuffle };
struct ChangeRules {
    Shared<RuleSet> rules;
    When when = When::Now;
};
struct TakeLoss {
    UnitId unit{};
    int points = 1; ///< Below 0, they are restored.
    std::optional<int> inTurn;
};
/// Takes a unit off the table, or puts a lost one back.
struct RemoveUnit {
    UnitId unit{};
    std::optional<int> inTurn;
};
/// Puts a unit in a state, or takes it out of one of that name.
struct ToggleState {
    UnitId unit{};
    UnitState state;
};
struct ReportGeneral {
    GeneralId general{};
    std::optional<Fate> fate; ///< Unset: he is well again.
    /// Who has his post from now on. He may be new to the muster, or the same man if he can still serve.
    std::optional<General> successor;
};
struct BringOn {
    UnitId unit{};
};
struct StepCounter {
    int counter = 0;
    int by = 1;
    std::optional<SideId> side; ///< Whose it is, as in MeterId.
    std::optional<CommandId> command;
    std::optional<UnitId> unit;
};
/// Answers a call for a chance card, or draws one unasked.
struct DrawChance {
    int card = 0; ///< A place in copiesIn().
    Source source = Source::Galloper;
};
struct PickSecret {
    int place = 0;
};
struct AnswerRange {
    bool inRange = false;
};
struct PlayBlunder {
    SideId holder = SideId::Red;
    BlunderPlan plan;
    bool inRange = false;
};
/// Passes over the counters' rolls, chance cards and secret cards that are due.
struct SkipIncidentals {};
/// Ticks off one use of something in force. One with none left is restored.
struct UseKeptCard {
    int place = 0;
    bool discard = false;
};
struct CountDown {
    CountdownInput input;
};

struct TakeObjective {
    int objective = 0;
    std::optional<SideId> side; ///< Unset: nobody holds it.
};

/// Puts dice in hand on an ability, or one on a unit that is to wait.
struct PlaceDice {
    std::optional<int> ability;
    std::optional<UnitId> unit;
    bool operator==(const PlaceDice&) const = default;
};

/// Says which die in hand is placed next. The same again puts it down.
struct PickUpDie {
    int pips = 0;
    bool operator==(const PickUpDie&) const = default;
};

/// Uses the ability, or activates the unit, that dice lie on.
struct SpendDice {
    SideId side = SideId::Red;
    std::optional<int> ability;
    std::optional<UnitId> unit;
    bool operator==(const SpendDice&) const = default;
};

/// Starts or stops picking units to act as one.
struct ToggleGroup {
    SideId side = SideId::Red;
    bool operator==(const ToggleGroup&) const = default;
};

struct MoveInitiative {
    SideId side = SideId::Red; ///< Who gets it.
    bool isSeized = false;     ///< If not, its holder passes it.
    bool operator==(const MoveInitiative&) const = default;
};

/// The holder of the initiative says which side acts next.
struct NameNext {
    SideId side = SideId::Red;
    bool operator==(const NameNext&) const = default;
};

struct MoveToSection {
    UnitId unit{};
    Flank section = Flank::Centre;
};

/// For the unit that was hit last.
struct PutLossDown {
    UnitId unit{};
    std::optional<UnitId> by;
};

/// Gives the battle a battlefield, changes it, or takes it away. A solo battle keeps an open plain.
struct SetBattlefield {
    std::optional<Shared<Battlefield>> field;
};

/// These now stand there on the real table, whoever commands them.
struct MoveTroops {
    std::vector<UnitId> units;
    Zone to;
};

/// The same for one of the opponent's markers, and whatever is under it.
struct MoveMarker {
    SideId side = SideId::Red;
    int marker = 0;
    Zone to;
};

using Input =
    std::variant<TurnCard, RollDie, NameUnit, PlayCard, TakeAction, TakeGo, SpendToken, TickUnit, GiveOrder,
                 EndTurn, EndPhase, Reshuffle, Discard, Muster, ChangeRules, TakeLoss, RemoveUnit, BringOn,
                 StepCounter, DrawChance, PickSecret, AnswerRange, PlayBlunder, SkipIncidentals, UseKeptCard,
                 CountDown, ToggleState, ReportGeneral, TryFor, PlayDice, NextCard, EndGo, Hold, GoFirst,
                 ToggleModifier, ToggleCommander, Interrupt, SpendMeter, ChooseOrder, KeepOrder,
                 TakeObjective, PlaceDice, SpendDice, ToggleGroup, MoveInitiative, NameNext, MoveToSection,
                 PutLossDown, PickUpDie, SetBattlefield, MoveTroops, MoveMarker>;

struct Refusal {
    enum class Why {
        NotAsked,
        AnotherSeats,
        EmptyPile,
        NotInPile,
        NoneLeft,
        NotOnDie,
        UnitCannotAct,
        NotInHand,
        CostNotMet,
        HasNoEvent,
        NoToken,
        CardUnfinished,
        NoSuchDice,
        BadMuster,
        TooManyUnits,
        NoOrders,
        Unplayable,
        NothingToChange,
        NoSuchTurn,
        Immune,
        NotLive,
        BattleOver,
        EndlessTurn,
        AnotherCommand,
        AnotherSection,
        UnitIsDown,
        GroupIsFull,
        GroupIsMixed,
    };
    Why why = Why::NotAsked;
    std::optional<Card> card;
    int number = 0; ///< The copies, faces, cost or limit that the reason speaks of.
    std::optional<UnitId> unit;
};
using Refused = std::optional<Refusal>;

} // namespace galloper
