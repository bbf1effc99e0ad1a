#include "ui/prompts/beside_the_deck.h"

#include "core/battle/state/readings.h"
#include "ui/words/play/friction.h"

namespace galloper {

std::vector<KeptCardPrompt> keptCardsFor(const Audience& audience) {
    const View& view = audience.view;
    const std::vector<UseKeptCard> offers = allOf<UseKeptCard>(view.offers);
    std::vector<KeptCardPrompt> cards;
    for (const KeptCard& kept : view.inForce) {
        const int place = count(cards);
        const bool hasUses = std::ranges::count(offers, place, &UseKeptCard::place) > 0;
        cards.push_back(
            {{keptCardTitle(*view.forces, kept), hasUses ? audience.asking(UseKeptCard{place}) : std::nullopt,
              keptCardTerms(kept), keptCardText(kept)},
             {Prompts::tr("No longer in force"), audience.asking(UseKeptCard{place, true})}});
    }
    return cards;
}

std::optional<BlunderPrompt> blunderFor(const Audience& audience, SideId side) {
    const View& view = audience.view;
    const std::optional<BlunderRules>& rules = view.rules->blunders;
    if (!rules || rules->solo || isOpponents(view, {side}))
        return std::nullopt;
    BlunderPrompt prompt{Prompts::tr("%n secret card(s)", "", count(view.hands[side].secrets))};
    for (const PlayBlunder& offer : allOf<PlayBlunder>(view.offers))
        if (offer.holder == side && audience.may(offer) &&
            std::ranges::count(prompt.targets, offer.plan.command) == 0)
            prompt.targets.push_back(offer.plan.command);
    if (!prompt.targets.empty())
        prompt.text = Prompts::tr("A blunder against %1?")
                          .arg(sideName(*view.forces, (*view.forces)[prompt.targets.front()].side));
    return prompt;
}

QStringList secretCardsOf(const View& view) {
    QStringList cards;
    for (const SeenHand& hand : view.hands.values)
        for (const std::optional<Rank>& rank : hand.secrets)
            if (rank)
                cards << secretText(*view.rules->blunders, *rank);
    return cards;
}

std::vector<CounterPrompt> countersFor(const Audience& audience) {
    const View& view = audience.view;
    std::vector<CounterPrompt> counters;
    for (int place = 0; place < count(view.rules->counters); ++place) {
        const Meter& meter = view.rules->counters[place];
        if (meter.on != Meter::On::Battle &&
            (meter.on != Meter::On::Side || meter.by == Meter::By::CardOrRoll))
            continue;
        for (const MeterId& id : metersAt(view, place)) {
            const int value = valueOf(view, id);
            const QString text =
                meter.limit < meter.start ? Prompts::tr("%1: %2, down to %3") : Prompts::tr("%1: %2 of %3");
            counters.push_back(
                {text.arg(meterName(*view.rules, *view.forces, id), num(value), num(meter.limit)),
                 atLimit(meter, value),
                 {"−", audience.asking(StepCounter{place, -1, id.side})},
                 {"+", audience.asking(StepCounter{place, 1, id.side})}});
        }
    }
    return counters;
}

Choices discardsFor(const Audience& audience) {
    const View& view = audience.view;
    Choices discards;
    for (const Discard& discard : view.discards)
        if (audience.may(discard))
            discards.push_back({cardName(*view.rules, *view.forces, discard.card), discard});
    return discards;
}

Choices tokensFor(const Audience& audience) {
    const View& view = audience.view;
    Choices tokens;
    for (const SpendToken& token : allOf<SpendToken>(view.offers))
        if (audience.may(token))
            tokens.push_back({cardName(*view.rules, *view.forces, token.card), token});
    return tokens;
}

} // namespace galloper
