#pragma once

#include "core/battle/events/events.h"
#include "core/battle/state/seat.h"

namespace galloper {

// The rules never roll. A battle says what it waits for, and its caller answers.

struct AskCard {
    int pile = 0;
    std::optional<SideId> side; ///< Who draws, where the card does not say.
    bool intoHand = false;
};
struct AskDie {
    RollFor purpose = RollFor::Card;
    SideId side = SideId::Red;
    Roll roll;
};
/// Which unit tries for the card?
struct AskUnit {
    SideId side = SideId::Red;
};
/// Which card of the hand is played?
struct AskChoice {
    SideId side = SideId::Red;
    std::optional<CommandId> command;
};
/// Which action or event, and paid for with what?
struct AskAction {
    SideId side = SideId::Red;
    std::optional<CommandId> command;
};
/// Will anyone spend a token before the turn ends?
struct AskTokens {};
/// What does the side do with its go? With no side, play only waits to be moved on.
struct AskGo {
    std::optional<SideId> side;
};
/// Has the last go been played?
struct AskEnd {};
struct AskChance {};
/// One of so many equally likely things, which no player may see.
struct AskSecret {
    int among = 1;
};
/// Is the blundering command near its commander?
struct AskRange {};

using Ask = std::variant<AskCard, AskDie, AskUnit, AskChoice, AskAction, AskTokens, AskGo, AskChance,
                         AskSecret, AskRange, AskEnd>;

/// What the first in the queue asks, or with none, the phase's form. It allocates nothing; questionOf() adds
/// the answers.
Ask pending(const Battle& battle);
Seat seatOf(const Ask& ask);
/// Whether a card or a die answers it, and not a player.
bool isLeftToChance(const Ask& ask);
/// Whether the question only finishes something that has begun, so that it needs no press of its own.
bool followsOn(const Battle& battle, const Ask& ask);
/// Whether a bare pass or fail will do for the roll.
bool takesVerdict(const AskDie& ask);

/// The roll on which a side's activations hang, under its commander, if the rules have one.
std::optional<AskDie> commandRollOf(const Tabletop& table, SideId side);
/// Whom a chance event strikes on a roll. The sides share the die evenly, the first having the lowest faces.
SideId victimOf(const Forces& forces, const Roll& roll, int pips);

/// The roll that a unit needs on a card now: 0 for none, and nothing if it cannot try.
std::optional<int> targetFor(const Tabletop& table, UnitId id);
std::vector<UnitId> unitsThatMayTry(const Tabletop& table, SideId side);
/// Whether the player must name a unit before the roll.
bool namesUnitFirst(const Tabletop& table, SideId side);

} // namespace galloper
