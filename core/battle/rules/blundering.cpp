#include "core/battle/questions/offers.h"
#include "core/battle/rules/form_in_play.h"
#include "core/battle/rules/referee.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {

namespace {

using Why = Refusal::Why;

/// The card to give up for a new one: a dead one if there is any, or else the oldest.
int leastWanted(const BlunderRules& rules, const std::vector<SecretCard>& cards) {
    const auto dead = std::ranges::find_if(
        cards, [&](const SecretCard& card) { return blundersOn(rules, card.rank).empty(); });
    return dead == cards.end() ? 0 : static_cast<int>(dead - cards.begin());
}

SprungBlunder show(Referee& referee, SideId holder, int place, const BlunderPlan& plan) {
    const SprungBlunder blunder{holder, referee->hands[holder].secrets[place].rank, plan};
    referee.happen(SecretDropped{holder, place});
    referee.happen(BlunderSprung{blunder});
    return blunder;
}

/// The command is too far from its commander to be immune.
void passRange(Referee& referee, SprungBlunder blunder) {
    blunder.rangeKnown = true;
    if (rollFor(*referee.rules().blunders, blunder.plan.blunder))
        referee.ask(blunder);
    else
        endBlunder(referee, blunder, BlunderEnded::How::Forced);
}

void shuffleSecrets(Referee& referee) {
    referee.happen(SecretsShuffled{secretsKeptOut(*referee)});
}

void dealSecret(Referee& referee, SideId side, int place) {
    int rank = 0;
    for (; place >= suits - referee->secretsOut[rank]; ++rank)
        place -= suits - referee->secretsOut[rank];
    const BlunderRules& rules = *referee.rules().blunders;
    while (count(referee->hands[side].secrets) >= rules.held)
        referee.happen(SecretDropped{side, leastWanted(rules, referee->hands[side].secrets)});
    referee.happen(SecretDealt{side, static_cast<Rank>(rank)});
    if (secretsLeft(*referee) == 0)
        shuffleSecrets(referee);
    if (rules.solo && !plansFor(*referee, side).empty())
        referee.ask(SecretPlan{side});
}

} // namespace

void endBlunder(Referee& referee, const SprungBlunder& blunder, BlunderEnded::How how) {
    const CommandId command = blunder.plan.command;
    if (how == BlunderEnded::How::Forced && blunder.plan.blunder == Blunder::Hold)
        keepForTheTurn(referee, {.side = referee.forces()[command].side,
                                 .from = KeptCard::From::HoldBlunder,
                                 .command = command});
    referee.happen(BlunderEnded{blunder, how});
}

void renewSecrets(Referee& referee) {
    const std::optional<BlunderRules>& rules = referee.rules().blunders;
    if (!rules || holds<SecretDeal>(referee->queue))
        return;
    for (const SideId side : referee.forces().sideIds())
        referee.ask(SecretDeal{side});
    if (rules->reshuffleEachTurn)
        shuffleSecrets(referee);
}

[[gnu::noinline]] void springPlanned(Referee& referee, SideId victim, std::optional<CommandId> command) {
    for (const SideId holder : referee.forces().sideIds()) {
        const std::vector<SecretCard>& cards = referee->hands[holder].secrets;
        for (int place = 0; place < count(cards) && !holds<SprungBlunder>(referee->queue) &&
                            !areAllies(referee.forces(), holder, victim);
             ++place)
            if (const std::optional<BlunderPlan> plan = cards[place].plan;
                plan && referee.forces()[plan->command].side == victim &&
                command.value_or(plan->command) == plan->command)
                referee.ask(show(referee, holder, place, *plan));
    }
}

Refused judge(Referee& referee, const PickSecret& input) {
    const Ask ask = pending(*referee);
    const auto* asked = std::get_if<AskSecret>(&ask);
    if (!asked || input.place < 0 || input.place >= asked->among)
        return refuse(Why::NotAsked);
    const Pending about = referee.takeFirst();
    if (const auto* lots = std::get_if<Lots>(&about))
        return forms::take(referee, forms::LotDrawn{*lots, input.place});
    if (const auto* due = std::get_if<CardToShow>(&about)) {
        showFromHand(referee, *due, input.place);
        return std::nullopt;
    }
    if (const auto* deal = std::get_if<SecretDeal>(&about)) {
        dealSecret(referee, deal->side, input.place);
        return std::nullopt;
    }
    const SideId side = std::get<SecretPlan>(about).side;
    if (const std::vector<BlunderPlan> plans = plansFor(*referee, side); input.place < count(plans))
        referee.happen(SecretPlanned{side, plans[input.place]});
    return std::nullopt;
}

Refused judge(Referee& referee, const PlayBlunder& input) {
    if (!referee.forces().has(input.plan.command) ||
        openToBlunder(*referee, input.holder) != referee.forces()[input.plan.command].side)
        return refuse(Why::NotAsked);
    if (input.inRange)
        return refuse(Why::Immune, referee.rules().blunders->immuneWithin);
    const std::vector<SecretCard>& cards = referee->hands[input.holder].secrets;
    const auto card = std::ranges::find_if(cards, [&](const SecretCard& held) {
        return std::ranges::count(blundersOn(*referee.rules().blunders, held.rank), input.plan.blunder) > 0;
    });
    if (card == cards.end())
        return refuse(Why::NotLive);
    passRange(referee, show(referee, input.holder, static_cast<int>(card - cards.begin()), input.plan));
    return std::nullopt;
}

Refused judge(Referee& referee, const AnswerRange& input) {
    if (!is<AskRange>(pending(*referee)))
        return refuse(Why::NotAsked);
    const auto blunder = std::get<SprungBlunder>(referee.takeFirst());
    if (input.inRange)
        endBlunder(referee, blunder, BlunderEnded::How::Immune);
    else
        passRange(referee, blunder);
    return std::nullopt;
}

} // namespace galloper
