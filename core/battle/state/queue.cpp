#include "core/battle/state/queue.h"

namespace galloper {
namespace {

/// The most urgent first: who is on the table, what interrupts a go, then what a card or a turn's end has set
/// off, and then what readies the next go.
enum class Urgency {
    Arrival,
    Entry,
    Blunder,
    Dice,
    Lots,
    UnitTest,
    CardTest,
    LastOffers,
    Counter,
    Chance,
    Victim,
    Leftovers,
    SecretDeal,
    SecretPlan,
    TurnsChance,
    RollOff,
    Deal,
    CardDue,
    LastGo,
};

Urgency urgencyOf(const Pending& pending) {
    return match(
        pending, [](const ArrivalRoll&) { return Urgency::Arrival; },
        [](const EntryRoll&) { return Urgency::Entry; },
        [](const SprungBlunder&) { return Urgency::Blunder; },
        [](const UnitTest&) { return Urgency::UnitTest; }, [](const CardTest&) { return Urgency::CardTest; },
        [](const LastOffers&) { return Urgency::LastOffers; },
        [](const VictimRoll&) { return Urgency::Victim; }, [](const CardToShow&) { return Urgency::Victim; },
        [](const CounterRoll&) { return Urgency::Counter; },
        [](const ChanceCall&) { return Urgency::Chance; },
        [](const SecretPlan&) { return Urgency::SecretPlan; },
        [](const SecretDeal&) { return Urgency::SecretDeal; },
        [](const TurnsChance&) { return Urgency::TurnsChance; },
        [](const RollOff&) { return Urgency::RollOff; }, [](const Deal&) { return Urgency::Deal; },
        [](const DiceDue&) { return Urgency::Dice; }, [](const Lots&) { return Urgency::Lots; },
        [](const CardFor&) { return Urgency::CardDue; }, [](const Leftovers&) { return Urgency::Leftovers; },
        [](const FirstGoChoice&) { return Urgency::RollOff; },
        [](const CardDue&) { return Urgency::CardDue; }, [](const LastGo&) { return Urgency::LastGo; });
}

// Hands are filled in the order of the sides, and reinforcements placed in the scenario's, whichever came
// first.
std::pair<Urgency, int> orderOf(const Pending& pending) {
    if (const auto* deal = std::get_if<Deal>(&pending))
        return {Urgency::Deal, indexOf(deal->side)};
    if (const auto* entry = std::get_if<EntryRoll>(&pending))
        return {Urgency::Entry, entry->group};
    return {urgencyOf(pending), 0};
}

} // namespace

int placeFor(const Queue& queue, const Pending& pending) {
    // These two finish a card that has just been drawn, and go ahead of the other incidentals.
    const auto order = isAnyOf<VictimRoll, SecretPlan>(pending) ? orderOf(LastOffers{}) : orderOf(pending);
    int place = count(queue);
    while (place > 0 && orderOf(queue[place - 1]) > order)
        --place;
    return place;
}

} // namespace galloper
