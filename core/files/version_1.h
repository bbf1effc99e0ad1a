#pragma once

#include "core/battle/game/game.h"
#include "core/files/fields.h"

/// Version 1 of a battle's file. Its events left it to the reader to work out what the battle then waited
/// for. That working is kept here as it was released, and turns them into events that say so.
namespace galloper::version1 {

struct TestCalled {
    CardTest card;
};
struct UnitNamed {
    UnitId unit{};
};
struct UnitTestCalled {
    UnitId unit{};
};
struct CardsOwed {
    Deal deal;
};
struct RollOffCalled {};
struct TokensOffered {};
struct BlunderBeyondRange {};
struct ChoreSet {
    /// In the order in which version 1 took them.
    enum class Kind { CounterRoll, Chance, Victim, SecretCard, SecretPlan, TurnsChance };
    Kind kind = Kind::CounterRoll;
    int subject = 0; ///< The counter, chance event or side that it concerns.
};
struct ChoreDone {};

/// The events that version 2 does not have.
using Retired = std::variant<TestCalled, UnitNamed, UnitTestCalled, CardsOwed, RollOffCalled, TokensOffered,
                             BlunderBeyondRange, ChoreSet, ChoreDone>;

struct SavedEvent {
    std::variant<Event, Retired> event;
};
void fields(Fields& io, SavedEvent& saved);

/// What some events of version 1 did to a battle. Nothing, if they could not have happened to it.
std::optional<Events> upgrade(Battle battle, const std::vector<SavedEvent>& events);

} // namespace galloper::version1
