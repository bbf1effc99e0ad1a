#pragma once

#include "core/activation/pile.h"
#include "core/battle/state/queue.h"
#include "core/battle/state/seat.h"
#include "core/battle/state/sketch.h"
#include "core/battle/state/tabletop.h"
#include "core/friction/countdown.h"
#include "core/scenario/scenario.h"
#include "core/solo/order_tables.h"

namespace galloper {

struct Hand {
    std::vector<Card> cards;
    std::vector<SecretCard> secrets; ///< For blunders.
    bool operator==(const Hand&) const = default;
};

/// The whole state of a battle: what lies open, and what does not. Only evolve() changes it.
struct Battle : Tabletop {
    std::vector<Pile> piles;
    std::vector<bool> stale; ///< For each pile, whether the forces have changed since it was shuffled.
    BySide<Hand> hands;
    std::map<CommandId, std::vector<Card>> commandHands;
    Queue queue;
    int go = 0; ///< Whose it is: a pile where each has its own go, or else a side.
    int leadGo = 0;
    std::array<int, ranks> secretsOut{};
    Shared<Countdown> countdown;
    solo::Opponents opponents;
    std::optional<Shared<solo::OrderTables>> orderTables;
    std::optional<Shared<solo::Mission>> mission;
    std::optional<Sketch> sketch;
    bool operator==(const Battle&) const = default;
};

/// How many take it in turns to go.
int goCount(const Battle& battle);
SideId sideAt(const Battle& battle, int go);
int pileAt(const Battle& battle, int go);
/// The first place in the order of goes that is a side's.
std::optional<int> firstGoOf(const Battle& battle, SideId side);
Player playerAt(const Battle& battle, int go);
/// Everyone who could hold a hand.
std::vector<Player> playersOf(const Battle& battle);
const std::vector<Card>& handOf(const Battle& battle, Player player);
/// The pile from which a hand is filled.
int pileOf(const Battle& battle, Player player);
/// The cards that are still to be drawn into a hand.
int owedTo(const Battle& battle, Player player);

/// The hashes of those that its forces, its scenario and its battlefield show.
std::vector<std::string> picturesIn(const Battle& battle);

int secretsLeft(const Battle& battle);
/// The secret cards that stay out of the pack when it is shuffled.
std::vector<Rank> secretsKeptOut(const Battle& battle);
/// Everything that Galloper might do with a side's newest secret card.
std::vector<BlunderPlan> plansFor(const Battle& battle, SideId holder);

} // namespace galloper
