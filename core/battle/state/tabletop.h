#pragma once

#include "core/activation/run.h"
#include "core/battle/state/go.h"
#include "core/forces/per_unit.h"
#include "core/parts/kept_card.h"
#include "core/shared.h"

#include <memory>

namespace galloper {

/// When a unit last acted.
struct Mark {
    int turn = 0;
    int round = 0;
    int card = -1; ///< Tabletop::cardsTurned at the time.
    int acts = 0;  ///< In that round.
    bool failed = false;
    int idleSince = 0;         ///< The last turn in which it acted or was not yet on the table.
    int cost = 1;              ///< In points, where ticks spend them.
    std::optional<int> number; ///< Of the card that was turned for it.
    std::optional<int> order;  ///< A place in RuleSet::orderChoices.
    bool operator==(const Mark&) const = default;
};

struct UnitMarks {
    Mark last;
    Mark before; ///< What taking the tick off goes back to.
    bool operator==(const UnitMarks&) const = default;
};

struct SideState {
    int activations = 0; ///< This phase.
    bool done = false;   ///< Out of this phase.
    bool exhausted = false;
    int exhaustedOn = 0;       ///< Tabletop::cardsTurned when it became so.
    int lastGo = 0;            ///< Tabletop::cardsTurned when it last had one.
    SideId team = SideId::Red; ///< teamOf(), kept since a simulation asks at every card.
    int goesWaited = 0;
    std::array<int, 3> lastGoes{-1, -1, -1}; ///< Their activations, the newest last. Below 0 for none yet.
    bool operator==(const SideState&) const = default;
};

/// All of a battle that lies open. Nothing secret belongs here, since every seat is given a copy.
struct Tabletop {
    Shared<RuleSet> rules;
    std::optional<Shared<RuleSet>> nextRules;
    Shared<Forces> forces;
    BySide<SideState> sides;
    PerUnit<UnitMarks> marks;
    Shared<BySide<std::vector<UnitId>>> needingCards; ///< unitsNeedingCards(), kept since every go asks.

    int turn = 0;
    bool turnOpen = false; ///< False between turns, while the last card still lies on the table.

    int phase = 0;               ///< A place in RuleSet::phases.
    Dealing dealing;             ///< That phase's, kept since a simulation asks at every card.
    int round = 0;               ///< Units are fresh again whenever this or the turn changes.
    SideId leader = SideId::Red; ///< Who started this turn.
    std::optional<SideId> finishedFirst;
    std::vector<CommandId> commandsDone; ///< Out of this phase.
    GoInHand inHand;
    std::vector<Placing> order; ///< Of play, where cards are dealt out.
    int cardsTurned = 0;
    int cardsBeforeTurn = 0;
    int stops = 0;
    int jokers = 0;
    Run run;     ///< Since the last shuffle, as figures and house rules count it.
    Run feltRun; ///< Across shuffles, as the waiting player feels it.

    MeterValues meters;
    std::vector<KeptCard> inForce;
    std::vector<UnitState> statesUsed; ///< Each that any unit has been in.
    std::vector<int> chanceLeft;       ///< As copiesIn() lists them.
    bool anyWaiting = false; ///< Whether a unit has yet to arrive, so that no turn need search for one.
    int idleFrom = 0;        ///< The turns that were over before the rules began to flag idle units.
    int lastTicked = -1;     ///< The last turn in which any unit was.
    std::optional<int> scenariosLastTurn;
    std::vector<forms::Form> sideForms; ///< The phase's form for each side, where their numbers differ.
    GoFor goFor;
    std::map<CommandId, int> commandActivations; ///< That their own generals' plays gave, in this phase.
    BySide<std::optional<UnitId>> lastActed;
    std::optional<UnitId> lastHit;    ///< In this turn.
    std::optional<UnitId> movedAhead; ///< Dragged by itself since the last go, and not yet activated.
    std::vector<PlacedDice> placed;
    SideId initiative = SideId::Red; ///< Its holder, under rules that have it.
    bool operator==(const Tabletop&) const = default;
};

/// What the form of the phase in play puts before the players.
Display displayOf(const Tabletop& table);
const Grade& gradeOf(const Tabletop& table, SideId side);
/// The number of the turn in play, or of the next where none is.
int turnInPlay(const Tabletop& table);
/// The scenario's, or else the rules'.
std::optional<int> lastTurnOf(const Tabletop& table);
/// Whether the last turn has been played out.
bool isOutOfTime(const Tabletop& table);
/// Whether the side, unit, command and face that a card names all exist.
bool isKnown(const Tabletop& table, const Card& card);

namespace forms {
/// The same for all that a form's state names.
bool isKnown(const Tabletop& table, const State& state);
} // namespace forms

/// Whether the end of this phase, with the go at that side, is the end of the turn.
bool isLastPhase(const Tabletop& table, SideId side);
bool isDone(const Tabletop& table, CommandId command);
/// Whether the last card or go was the side's, and gave it something to do.
bool isActing(const Tabletop& table, SideId side);
/// What the modifiers that are switched on, and those of its losses, come to for a unit.
int modifiersFor(const Tabletop& table, UnitId unit);
/// That of the phase in play, with the side's own numbers.
const forms::Form& formOf(const Tabletop& table, SideId side);
/// Whether the side has a part in the phase in play.
bool playsPhase(const Tabletop& table, SideId side);
/// Whether it failed to obey, and so is spent until units are fresh again.
bool isDown(const Tabletop& table, UnitId unit);
/// The enemy's units that have acted on the card that is showing, from the likeliest to have hurt a unit.
std::vector<UnitId> enemiesActing(const Tabletop& table, UnitId unit);

int tokensLeft(const Tabletop& table, SideId side);

/// Whether the side has had fewer activations in this phase than it has units.
bool hasReadyUnit(const Tabletop& table, SideId side);
inline const std::vector<UnitId>& unitsNeedingCards(const Tabletop& table, SideId side) {
    return (*table.needingCards)[side];
}
inline const Mark& markOf(const Tabletop& table, UnitId unit) {
    return table.marks[unit].last;
}
inline bool isOfThisRound(const Tabletop& table, const Mark& mark) {
    return mark.turn == table.turn && mark.round == table.round;
}
/// A side's units that have yet to act, from the one that has waited longest.
std::vector<UnitId> freshUnits(const Tabletop& table, SideId side);
bool hasFreshUnit(const Tabletop& table, SideId side);
inline int actsThisPhase(const Tabletop& table, UnitId unit) {
    const Mark& mark = markOf(table, unit);
    return isOfThisRound(table, mark) ? mark.acts : 0;
}
inline bool isFresh(const Tabletop& table, UnitId unit) {
    return !table.turnOpen || actsThisPhase(table, unit) == 0;
}
bool actedOnThisCard(const Tabletop& table, UnitId unit);
/// Whether the unit wears a tick: for this card, or for the phase where units act only once.
bool isTicked(const Tabletop& table, UnitId unit);
/// How much of the card that is showing a side's units have used.
int ticksOnThisCard(const Tabletop& table, SideId side);
/// The whole turns for which a unit has not acted, once they are enough to flag it.
std::optional<int> idleTurns(const Tabletop& table, UnitId unit);
/// The strength at or below which a side is exhausted.
std::optional<int> exhaustedAt(const Tabletop& table, SideId side);
/// The rules' states, and then any others that the players have used.
std::vector<UnitState> statesOf(const Tabletop& table);
/// The one side that is not exhausted, or else the one that has kept most of its strength. Nothing, if there
/// is no telling.
std::optional<SideId> likelyWinner(const Tabletop& table);
/// Units with a standing order that were not activated this turn.
std::vector<UnitId> carryingOn(const Tabletop& table, SideId side);

} // namespace galloper
