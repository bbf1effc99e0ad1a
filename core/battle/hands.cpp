#include "core/activation/deck.h"
#include "core/battle/referee.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::referee {
namespace {

using Why = Refusal::Why;

Refused checkHeld(const std::vector<Card>& hand, const std::vector<Card>& cards) {
    for (const Card& card : cards)
        if (std::ranges::count(cards, card) > std::ranges::count(hand, card))
            return Refusal{Why::NotInHand, card};
    return std::nullopt;
}

void drawAndPass(Table& table, SideId side, int cards) {
    const int room = std::get<Hand>(table.rules().method).most - count(table->sides[side].hand);
    refillEmptyPiles(table);
    owe(table, side, std::min(cards, room));
    moveOn(table, true);
}

void takeGo(Table& table, GoTaken go, int activations) {
    const SideId side = go.side;
    beginTurn(table);
    table.happen(std::move(go));
    activate(table, side, {.shown = activations, .activations = activations});
}

} // namespace

Refused judge(Table& table, const PlayCard& input) {
    const Ask ask = pending(*table);
    if (!is<AskChoice>(ask) && !is<AskAction>(ask))
        return refuse(Why::NotAsked);
    const SideId side = sideAt(*table, table->seat);
    if (const Refused refused = checkHeld(table->sides[side].hand, {input.card}))
        return refused;
    const CardTurned turned{input.card, side, pileOf(*table, side), Source::Hand};
    if (is<AskChoice>(ask)) {
        playCard(table, turned);
        return std::nullopt;
    }
    if (!hasEvent(table.rules(), input.card))
        return Refusal{Why::HasNoEvent, input.card};
    beginTurn(table);
    table.happen(turned);
    table.happen(Activated{side, {.shown = input.card.number.value_or(0), .cut = Cut::PlayedAsEvent}});
    drawAndPass(table, side, std::get<Hand>(table.rules().method).eventDraw);
    return std::nullopt;
}

Refused judge(Table& table, const TakeAction& input) {
    const auto* method = std::get_if<Hand>(&table.rules().method);
    if (!is<AskAction>(pending(*table)) || input.action < 0 || input.action >= count(method->actions))
        return refuse(Why::NotAsked);
    const SideId side = sideAt(*table, table->seat);
    if (const Refused refused = checkHeld(table->sides[side].hand, input.payment))
        return refused;
    const Action& action = method->actions[input.action];
    int paid = 0;
    for (const Card& card : input.payment)
        paid += card.number.value_or(0);
    if (paid < action.cost)
        return refuse(Why::CostNotMet, action.cost);
    takeGo(table, {side, input.action, input.payment}, action.activates);
    drawAndPass(table, side, action.draw);
    return std::nullopt;
}

Refused judge(Table& table, const TakeGo&) {
    if (!is<AskGo>(pending(*table)))
        return refuse(Why::NotAsked);
    const SideId side = sideAt(*table, table->seat);
    takeGo(table, {.side = side}, count(unitsNeedingCards(table.rules(), table.forces(), side)));
    moveOn(table, true);
    return std::nullopt;
}

} // namespace galloper::referee
