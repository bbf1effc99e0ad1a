#pragma once

#include "core/activation/run.h"
#include "core/match.h"
#include "core/parts/roll.h"

#include <algorithm>

namespace galloper {

// What must be settled before the phase's own play goes on. Each waits in the battle's queue, and the first
// of them is the question that the battle asks.

enum class Ending { Card, PileOut, AllHaveGone, Players, NewRules, Roll };

/// A unit beyond the command radius has been ticked off, and must roll.
struct UnitTest {
    UnitId unit{};
    bool operator==(const UnitTest&) const = default;
};

/// Whether a card takes its side's go, or leaves it to go again.
enum class GoUse : std::uint8_t { Used, Kept };

/// A card has been turned, and still waits for its unit or its roll.
struct CardTest {
    SideId side = SideId::Red;
    Worth worth;
    std::optional<UnitId> unit;
    std::optional<CommandId> command;
    GoUse go = GoUse::Used;
    bool operator==(const CardTest&) const = default;
};

/// The phase would have ended, but a side may still take up an offer.
struct LastOffers {
    bool operator==(const LastOffers&) const = default;
};
/// Whom does a chance event strike?
struct VictimRoll {
    int event = 0;
    bool operator==(const VictimRoll&) const = default;
};
struct CounterRoll {
    int counter = 0;
    bool operator==(const CounterRoll&) const = default;
};
/// A trigger has called for a chance card.
struct ChanceCall {
    bool operator==(const ChanceCall&) const = default;
};
/// What will Galloper do with the secret card that it has just dealt?
struct SecretPlan {
    SideId side = SideId::Red;
    bool operator==(const SecretPlan&) const = default;
};
struct SecretDeal {
    SideId side = SideId::Red;
    bool operator==(const SecretDeal&) const = default;
};
/// The chance card with which a turn begins.
struct TurnsChance {
    bool operator==(const TurnsChance&) const = default;
};
struct RollOff {
    BySide<int> scores; ///< 0 for a side that has yet to roll.
    bool operator==(const RollOff&) const = default;
};
/// Cards that are still to be drawn into a hand.
struct Deal {
    SideId side = SideId::Red;
    int cards = 0;
    std::optional<CommandId> command;
    bool operator==(const Deal&) const = default;
};
/// The side whose go it is has earned the top card of its pile.
struct CardDue {
    bool operator==(const CardDue&) const = default;
};

/// The phase's last go has been given. Whatever is due at its end waits until that has been played.
struct LastGo {
    Ending why = Ending::PileOut;
    bool operator==(const LastGo&) const = default;
};

/// Dice that are thrown together. They are answered one at a time.
struct DiceDue {
    RollFor purpose = RollFor::Points;
    SideId side = SideId::Red;
    Roll roll;
    std::optional<UnitId> unit;
    std::array<std::uint8_t, mostThrown> pips{}; ///< From the highest, and 0 for those still to come.
    bool operator==(const DiceDue&) const = default;

    std::vector<int> thrown() const { return {pips.begin(), std::ranges::find(pips, 0)}; }
};

/// A unit or a command is owed its card for the order of play.
struct CardFor {
    SideId side = SideId::Red;
    std::optional<UnitId> unit;
    std::optional<CommandId> command;
    bool operator==(const CardFor&) const = default;
};

/// Which of some equal cards comes first?
struct Lots {
    int among = 2;
    int first = 0; ///< The place in the order of play of the first of them.
    bool operator==(const Lots&) const = default;
};

/// The card that ends the turn has come, and what is left on a side's meter still activates units.
struct Leftovers {
    SideId side = SideId::Red;
    bool operator==(const Leftovers&) const = default;
};

/// The winner of the roll says who goes first.
struct FirstGoChoice {
    SideId side = SideId::Red;
    bool operator==(const FirstGoChoice&) const = default;
};

/// Do a side's units that need this roll come on?
struct ArrivalRoll {
    SideId side = SideId::Red;
    int needs = 0;
    bool operator==(const ArrivalRoll&) const = default;
};

/// Where do some of a scenario's reinforcements come on?
struct EntryRoll {
    int group = 0; ///< A place in Mission::lateGroups.
    bool operator==(const EntryRoll&) const = default;
};

/// Which card of his hand must a player show?
struct CardToShow {
    SideId side = SideId::Red;
    std::optional<CommandId> command;
    bool operator==(const CardToShow&) const = default;
};

using Pending =
    std::variant<SprungBlunder, UnitTest, CardTest, LastOffers, VictimRoll, CounterRoll, ChanceCall,
                 SecretPlan, SecretDeal, TurnsChance, RollOff, Deal, CardDue, LastGo, DiceDue, CardFor, Lots,
                 Leftovers, FirstGoChoice, ArrivalRoll, EntryRoll, CardToShow>;
using Queue = std::vector<Pending>;

/// Where something new joins the queue: behind all that is at least as urgent.
int placeFor(const Queue& queue, const Pending& pending);

template <class Kind>
const Kind* findIn(const Queue& queue) {
    const auto found = std::ranges::find_if(queue, is<Kind, Pending>);
    return found == queue.end() ? nullptr : &std::get<Kind>(*found);
}

template <class... Kinds>
bool holds(const Queue& queue) {
    return std::ranges::any_of(queue, [](const Pending& pending) { return isAnyOf<Kinds...>(pending); });
}

/// Whether a card or a unit waits for its command roll.
inline bool isTesting(const Queue& queue) {
    return holds<CardTest, UnitTest, DiceDue>(queue);
}

/// Whether a go has been begun and not finished, so that the cards must be left as they are.
inline bool isMidGo(const Queue& queue) {
    return isTesting(queue) || holds<LastOffers, CardDue, CardFor, Lots, Leftovers>(queue);
}

/// Whether it comes of counters, chance cards or secret cards, and so has no part in who acts.
inline bool isIncidental(const Pending& pending) {
    return isAnyOf<VictimRoll, CounterRoll, ChanceCall, SecretPlan, SecretDeal, TurnsChance, CardToShow>(
        pending);
}

} // namespace galloper
