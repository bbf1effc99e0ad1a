#include "core/forms/hand/play.h"

#include "core/activation/payment.h"
#include "core/activation/side_numbers.h"

#include <algorithm>

// Nothing here is inlined into the simulation's loop, which is kept small for plainer forms.
namespace galloper::forms::hand {
namespace {

using Why = Refusal::Why;

Refused checkHeld(const std::vector<Card>& hand, const std::vector<Card>& cards) {
    for (const Card& card : cards)
        if (std::ranges::count(cards, card) > std::ranges::count(hand, card))
            return Refusal{Why::NotInHand, card};
    return std::nullopt;
}

int cardsDrawnFor(const CommandDraw& draw, const DieRolled& rolled) {
    if (!rolled.pips)
        return rolled.passed ? 2 : 1;
    const int level = rolled.roll.target;
    const std::array<ResultRow<int>, 3> table{
        {{draw.thirdCardUnder ? level - *draw.thirdCardUnder : 0, 3}, {level, 2}, {rolled.roll.faces, 1}}};
    return resultOf(table, *rolled.pips);
}

bool isKept(const Settings& form) {
    return isAnyOf<PaidActions, KeptHand>(form.kind);
}

std::optional<AskDie> rollFor(const Settings& form, const Tabletop& table, Player player) {
    using Result = std::optional<AskDie>;
    const int stars =
        player.command ? starsOf(*table.forces, *player.command) : starsOf(*table.forces, player.side);
    return match(
        form.kind,
        [&](const CommandDraw& draw) -> Result {
            const int level =
                draw.levels[player.side].value_or(gradeFor(*table.rules, stars).level.value_or(usualTarget));
            return AskDie{RollFor::Draw, player.side, {draw.die, level, Roll::Needs::AtMost}};
        },
        [&](const DealtShare& share) -> Result {
            return AskDie{RollFor::NextCard, player.side, {share.die, stars, Roll::Needs::AtMost}};
        },
        [](const auto&) { return Result(); });
}

void drawAndPass(const PaidActions& paid, Referee& referee, int cards) {
    const Player player = playerAt(*referee, referee->go);
    const int room = paid.most - count(handOf(*referee, player));
    refillEmptyPiles(referee);
    owe(referee, player, std::min(cards, room));
    moveOn(referee, GoUse::Used);
}

Refused playEvent(const PaidActions& paid, Referee& referee, const CardTurned& turned) {
    if (!hasEvent(referee.rules(), turned.card))
        return Refusal{Why::HasNoEvent, turned.card};
    showCard(referee, turned);
    giveGo(referee, *turned.side, {.shown = turned.card.number.value_or(0), .cut = Cut::PlayedAsEvent});
    callForCardToShow(referee, turned);
    drawAndPass(paid, referee, paid.eventDraw);
    return std::nullopt;
}

} // namespace

[[gnu::noinline]] Ask question(const Settings& form, const Battle& battle) {
    const Player player = playerAt(battle, battle.go);
    const int pile = pileAt(battle, battle.go);
    if (is<PaidActions>(form.kind))
        return AskAction{player.side, player.command};
    if (!handOf(battle, player).empty())
        return AskChoice{player.side, player.command};
    // The other hands may hold every card.
    if (is<KeptHand>(form.kind) && battle.piles[pile].left() == 0)
        return AskGo{player.side};
    // With no card to roll for, the players are told that the pile is empty.
    if (is<KeptHand>(form.kind) || (is<DealtShare>(form.kind) && battle.piles[pile].left() == 0))
        return AskCard{pile, player.side};
    return *rollFor(form, battle, player);
}

std::optional<AskDie> rollOf(const Settings& form, const Tabletop& table, SideId side) {
    return rollFor(form, table, {side});
}

[[gnu::noinline]] bool isAbleToGo(const Settings& form, const Battle& battle, int go) {
    const Player player = playerAt(battle, go);
    const bool done = player.command ? isDone(battle, *player.command) : battle.sides[player.side].done;
    return is<PaidActions>(form.kind) || !handOf(battle, player).empty() || owedTo(battle, player) > 0 ||
           (!done && battle.piles[pileAt(battle, go)].left() > 0);
}

[[gnu::noinline]] void afterShuffle(const Settings& form, Referee& referee) {
    for (const Player player : playersOf(*referee)) {
        const auto own = std::get<Settings>(formFor(referee.rules(), form, player.side));
        if (const auto* paid = std::get_if<PaidActions>(&own.kind))
            owe(referee, player, paid->start);
        else if (const auto* kept = std::get_if<KeptHand>(&own.kind))
            owe(referee, player, kept->size);
        else if (const auto* share = std::get_if<DealtShare>(&own.kind))
            owe(referee, player,
                ((referee->piles[pileOf(*referee, player)].size() * share->dealPercent) + 99) / 100);
    }
}

[[gnu::noinline]] void afterPhase(const Settings& form, Referee& referee) {
    if (!isKept(form))
        discardHands(referee);
}

[[gnu::noinline]] Refused answer(const Settings&, Referee& referee, const CardTurned& turned) {
    playCard(referee, turned);
    return std::nullopt;
}

[[gnu::noinline]] Refused answer(const Settings& form, Referee& referee, const DieRolled& rolled) {
    const Player player = playerAt(*referee, referee->go);
    beginTurn(referee);
    referee.happen(rolled);
    if (const auto* draw = std::get_if<CommandDraw>(&form.kind)) {
        owe(referee, player, cardsDrawnFor(*draw, rolled));
    } else if (rolled.passed) {
        referee.ask(CardDue{});
    } else {
        referee.happen(SideDone{player.side, player.command});
        moveOn(referee, GoUse::Used);
    }
    return std::nullopt;
}

Refused answer(const Settings&, Referee& referee, const TakeGo&) {
    takeGo(referee, {.side = sideAt(*referee, referee->go)}, 0);
    moveOn(referee, GoUse::Used);
    return std::nullopt;
}

Refused answer(const Settings& form, Referee& referee, const PlayCard& play) {
    const Player player = playerAt(*referee, referee->go);
    if (const Refused refused = checkHeld(handOf(*referee, player), {play.card}))
        return refused;
    const CardTurned turned{play.card, player.side, pileOf(*referee, player), Source::Hand};
    if (const auto* paid = std::get_if<PaidActions>(&form.kind))
        return playEvent(*paid, referee, turned);
    showCard(referee, turned);
    callForCardToShow(referee, turned);
    if (is<CommandDraw>(form.kind))
        discardHand(referee, player);
    if (const auto* kept = std::get_if<KeptHand>(&form.kind)) {
        refillEmptyPiles(referee);
        owe(referee, player, kept->size - count(handOf(*referee, player)));
    }
    obeyCard(referee, turned);
    return std::nullopt;
}

Refused answer(const Settings& form, Referee& referee, const TakeAction& taken) {
    const auto& paid = std::get<PaidActions>(form.kind);
    const Player player = playerAt(*referee, referee->go);
    if (taken.action < 0 || taken.action >= count(paid.actions))
        return refuse(Why::NotAsked);
    if (const Refused refused = checkHeld(handOf(*referee, player), taken.payment))
        return refused;
    const Action& action = paid.actions[taken.action];
    int sum = 0;
    for (const Card& card : taken.payment)
        sum += card.number.value_or(0);
    if (sum < action.cost)
        return refuse(Why::CostNotMet, action.cost);
    takeGo(referee, {player.side, taken.action, taken.payment, player.command}, action.activates);
    drawAndPass(paid, referee, action.draw);
    return std::nullopt;
}

} // namespace galloper::forms::hand
