#include "core/battle/referee.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::referee {

namespace {

using Why = Refusal::Why;
using Kind = Chore::Kind;

/// The card to give up for a new one: a dead one if there is any, or else the oldest.
int leastWanted(const BlunderRules& rules, const std::vector<SecretCard>& cards) {
    const auto dead = std::ranges::find_if(
        cards, [&](const SecretCard& card) { return blundersOn(rules, card.rank).empty(); });
    return dead == cards.end() ? 0 : static_cast<int>(dead - cards.begin());
}

void spring(Table& table, SideId holder, int place, const BlunderPlan& plan) {
    const Rank rank = table->sides[holder].secrets[place].rank;
    table.happen(SecretDropped{holder, place});
    table.happen(BlunderSprung{{holder, rank, plan}});
}

void passRange(Table& table) {
    if (rollFor(*table.rules().blunders, table->blunder->plan.blunder))
        table.happen(BlunderBeyondRange{});
    else
        settleBlunder(table, BlunderEnded::How::Forced);
}

} // namespace

void renewSecrets(Table& table) {
    const std::optional<BlunderRules>& rules = table.rules().blunders;
    if (!rules || std::ranges::count(table->chores, Kind::SecretCard, &Chore::kind) > 0)
        return;
    for (const SideId side : table.forces().sideIds())
        table.happen(ChoreSet{{Kind::SecretCard, indexOf(side)}});
    if (rules->reshuffleEachTurn)
        table.happen(SecretsShuffled{});
}

[[gnu::noinline]] void springPlanned(Table& table, SideId victim, std::optional<CommandId> command) {
    for (const SideId holder : table.forces().sideIds()) {
        const std::vector<SecretCard>& cards = table->sides[holder].secrets;
        for (int place = 0; place < count(cards) && !table->blunder && holder != victim; ++place)
            if (const std::optional<BlunderPlan> plan = cards[place].plan;
                plan && table.forces()[plan->command].side == victim &&
                command.value_or(plan->command) == plan->command)
                spring(table, holder, place, *plan);
    }
}

void settleBlunder(Table& table, BlunderEnded::How how) {
    table.happen(BlunderEnded{*table->blunder, how});
}

Refused judge(Table& table, const PickSecret& input) {
    const Ask ask = pending(*table);
    const auto* asked = std::get_if<AskSecret>(&ask);
    if (!asked || input.place < 0 || input.place >= asked->among)
        return refuse(Why::NotAsked);
    const Chore chore = table->chores.front();
    const SideId side = allSides[chore.subject];
    table.happen(ChoreDone{});
    if (chore.kind == Kind::SecretPlan) {
        if (const std::vector<BlunderPlan> plans = plansFor(*table, side); input.place < count(plans))
            table.happen(SecretPlanned{side, plans[input.place]});
        return std::nullopt;
    }
    int rank = 0;
    for (int place = input.place; place >= suits - table->secretsOut[rank]; ++rank)
        place -= suits - table->secretsOut[rank];
    const BlunderRules& rules = *table.rules().blunders;
    while (count(table->sides[side].secrets) >= rules.held)
        table.happen(SecretDropped{side, leastWanted(rules, table->sides[side].secrets)});
    table.happen(SecretDealt{side, static_cast<Rank>(rank)});
    if (secretsLeft(*table) == 0)
        table.happen(SecretsShuffled{});
    if (rules.solo && !plansFor(*table, side).empty())
        table.happen(ChoreSet{{Kind::SecretPlan, chore.subject}});
    return std::nullopt;
}

Refused judge(Table& table, const PlayBlunder& input) {
    if (!table.forces().has(input.plan.command) ||
        openToBlunder(*table, input.holder) != table.forces()[input.plan.command].side)
        return refuse(Why::NotAsked);
    if (input.inRange)
        return refuse(Why::Immune, table.rules().blunders->immuneWithin);
    const std::vector<SecretCard>& cards = table->sides[input.holder].secrets;
    const auto card = std::ranges::find_if(cards, [&](const SecretCard& held) {
        return std::ranges::count(blundersOn(*table.rules().blunders, held.rank), input.plan.blunder) > 0;
    });
    if (card == cards.end())
        return refuse(Why::NotLive);
    spring(table, input.holder, static_cast<int>(card - cards.begin()), input.plan);
    passRange(table);
    return std::nullopt;
}

Refused judge(Table& table, const AnswerRange& input) {
    if (!is<AskRange>(pending(*table)))
        return refuse(Why::NotAsked);
    if (input.inRange)
        settleBlunder(table, BlunderEnded::How::Immune);
    else
        passRange(table);
    return std::nullopt;
}

} // namespace galloper::referee
