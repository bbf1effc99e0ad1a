#include "core/battle/state/battle.h"

#include "core/activation/deck.h"

#include <numeric>

namespace galloper {
namespace {

bool goesByPile(const Battle& battle) {
    return battle.dealing.cards != Dealing::Cards::None && !battle.piles.empty() && battle.piles.front().side;
}

} // namespace

int goCount(const Battle& battle) {
    return goesByPile(battle) ? count(battle.piles) : count(battle.forces->sides);
}

SideId sideAt(const Battle& battle, int go) {
    return goesByPile(battle) ? battle.piles[go].side.value_or(SideId::Red) : allSides[go];
}

int pileAt(const Battle& battle, int go) {
    return goesByPile(battle) ? go : 0;
}

std::optional<int> firstGoOf(const Battle& battle, SideId side) {
    for (int go = 0; go < goCount(battle); ++go)
        if (sideAt(battle, go) == side)
            return go;
    return std::nullopt;
}

Player playerAt(const Battle& battle, int go) {
    return {sideAt(battle, go), goesByPile(battle) ? battle.piles[go].command : std::nullopt};
}

std::vector<Player> playersOf(const Battle& battle) {
    std::vector<Player> players;
    if (battle.piles.empty() || !battle.piles.front().command)
        for (const SideId side : battle.forces->sideIds())
            players.push_back({side});
    else
        for (const Pile& pile : battle.piles)
            players.push_back({pile.side.value_or(SideId::Red), pile.command});
    return players;
}

const std::vector<Card>& handOf(const Battle& battle, Player player) {
    static const std::vector<Card> none;
    if (!player.command)
        return battle.hands[player.side].cards;
    const auto found = battle.commandHands.find(*player.command);
    return found == battle.commandHands.end() ? none : found->second;
}

int pileOf(const Battle& battle, Player player) {
    for (int pile = 0; pile < count(battle.piles); ++pile)
        if (battle.piles[pile].side == player.side &&
            (!player.command || battle.piles[pile].command == player.command))
            return pile;
    return 0;
}

int owedTo(const Battle& battle, Player player) {
    for (const Pending& pending : battle.queue)
        if (const auto* deal = std::get_if<Deal>(&pending);
            deal && Player{deal->side, deal->command} == player)
            return deal->cards;
    return 0;
}

std::vector<std::string> picturesIn(const Battle& battle) {
    std::vector<std::string> hashes = picturesIn(*battle.forces);
    if (battle.mission)
        hashes.push_back((*battle.mission)->scenario->picture);
    if (battle.sketch)
        hashes.push_back(battle.sketch->map->field().picture);
    return hashes;
}

int secretsLeft(const Battle& battle) {
    return (ranks * suits) - std::accumulate(battle.secretsOut.begin(), battle.secretsOut.end(), 0);
}

std::vector<Rank> secretsKeptOut(const Battle& battle) {
    std::vector<Rank> out;
    // A single card is about to be given up, so it counts as back in the pack.
    const std::optional<BlunderRules>& rules = battle.rules->blunders;
    if (rules && (rules->held > 1 || !rules->reshuffleEachTurn))
        for (const Hand& hand : battle.hands.values)
            std::ranges::transform(hand.secrets, std::back_inserter(out), &SecretCard::rank);
    return out;
}

std::vector<BlunderPlan> plansFor(const Battle& battle, SideId holder) {
    std::vector<BlunderPlan> plans;
    const std::vector<SecretCard>& cards = battle.hands[holder].secrets;
    if (cards.empty())
        return plans;
    const Forces& forces = *battle.forces;
    for (const Blunder blunder : blundersOn(*battle.rules->blunders, cards.back().rank))
        for (const Command& command : forces.commands)
            if (!areAllies(forces, command.side, holder) &&
                !unitsNeedingCards(*battle.rules, forces, command.id).empty())
                plans.push_back({command.id, blunder});
    return plans;
}

} // namespace galloper
