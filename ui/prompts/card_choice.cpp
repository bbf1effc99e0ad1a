#include "ui/prompts/card_choice.h"

#include "ui/words/names.h"

namespace galloper {
namespace {

/// His own name, if he has given it.
QString seatName(const Forces& forces, Player player) {
    const QString own = playerName(forces, player.side, player.command);
    return own.isEmpty() ? actorName(forces, player.side, player.command) : own;
}

void addCard(CardChoice& offered, const View& view, std::optional<Card> card, std::optional<Response> does) {
    constexpr int digits = 10;
    const int place = count(offered.cards);
    offered.cards.push_back(
        {card,
         {.label = card ? cardName(*view.rules, *view.forces, *card) : QString(),
          .does = std::move(does),
          .key = card && place < digits ? QString::number((place + 1) % digits) : QString()}});
}

void offerActions(CardChoice& offered, const Audience& audience, const std::vector<Card>& picked) {
    const View& view = audience.view;
    const Question& question = view.question;
    const std::span<const Action> actions = actionsOf(*view.rules);
    const Answers answers = picked.empty() ? question.answers : narrowedTo(question, *view.rules, picked);
    const auto* usual = question.usual ? std::get_if<TakeAction>(&*question.usual) : nullptr;
    const std::vector<TakeAction> paid = allOf<TakeAction>(answers);
    std::optional<TakeAction> dearest;
    if (!picked.empty() && !paid.empty())
        dearest = std::ranges::max(paid, {}, [&](const TakeAction& one) { return actions[one.action].cost; });
    if (dearest && !dearest->payment.empty()) {
        offered.text = Prompts::tr("Now click the action that they pay for. Space: %1.")
                           .arg(ruleText(actions[dearest->action].name));
        offered.onPress = audience.asking(*dearest);
    } else if (!picked.empty()) {
        offered.text = Prompts::tr("These cards pay for no action. Pick more, or put them down.");
        offered.onPress = Explain{offered.text};
    }
    if (picked.empty() && usual)
        offered.text = Prompts::tr("%1: click an action, or first the cards to spend. Space: %2.")
                           .arg(seatName(*view.forces, {*question.seat.side, question.seat.command}),
                                ruleText(actions[usual->action].name));
    for (int index = 0; index < count(actions); ++index) {
        const Action& action = actions[index];
        const auto found = std::ranges::find(paid, index, &TakeAction::action);
        offered.actions.push_back({.label = ruleText(action.name),
                                   .does = found != paid.end() ? audience.asking(*found) : std::nullopt,
                                   .terms = Prompts::tr("pay %1, draw %2").arg(action.cost).arg(action.draw),
                                   .isUsual = picked.empty() && usual && usual->action == index});
    }
    const std::vector<PlayCard> events = allOf<PlayCard>(answers);
    offered.actions.push_back(
        {Prompts::tr("Event"),
         picked.empty() || events.empty() ? std::nullopt : audience.asking(events.front()),
         Prompts::tr("of one card")});
}

std::optional<CardChoice> fromHand(const Audience& audience, const Selection& selection, Player player) {
    const View& view = audience.view;
    const QString name = seatName(*view.forces, player);
    const std::vector<std::optional<Card>> hand = handOf(view, player);
    CardChoice offered{.side = player.side};
    // The seat may be another's, and then has nothing to choose. Only the laptop is passed from hand to hand.
    if (!audience.may(TakeAction{}))
        return std::nullopt;
    if (!hand.empty() && !hand.front()) {
        offered.text = Prompts::tr("Next: %1. Everyone else, look away.").arg(name);
        offered.other = {.label = Prompts::tr("Show my hand (or hold H)"), .does = TurnHand{}, .key = "H"};
        for (const std::optional<Card>& card : hand)
            addCard(offered, view, card, std::nullopt);
        return offered;
    }
    if (is<AskAction>(view.question.ask)) {
        std::vector<Card> picked;
        for (int place = 0; place < count(hand); ++place) {
            addCard(offered, view, hand[place], PickCard{place});
            offered.cards.back().choice.isOn = selection.cards.contains(place);
            if (selection.cards.contains(place))
                picked.push_back(*hand[place]);
        }
        offerActions(offered, audience, picked);
    } else {
        for (const std::optional<Card>& card : hand)
            addCard(offered, view, card, PlayCard{*card});
        const Card usual = std::get<PlayCard>(*view.question.usual).card;
        std::ranges::find(offered.cards, usual, &OfferedCard::card)->choice.isUsual = true;
        offered.text = Prompts::tr("%1: click a card to play it. Space plays the raised one.").arg(name);
    }
    offered.showsSecrets = selection.hands == Hands::Shown && handsAreSecret(*view.rules);
    if (offered.showsSecrets && !hasHandsToHimself(view))
        offered.text +=
            u' ' + Prompts::tr("Let go of H, move the pointer away or press Esc to hide the hand.");
    return offered;
}

CardChoice withTokens(const Audience& audience) {
    CardChoice offered{.text = Prompts::tr("Click an undrawn card to pull it with a token."),
                       .other = Choice{Prompts::tr("End the turn (Space)"), audience.asking(Press{})}};
    for (const SpendToken& token : allOf<SpendToken>(audience.view.question.answers))
        if (audience.may(token))
            addCard(offered, audience.view, token.card, token);
    return offered;
}

} // namespace

bool hasHandsToHimself(const View& view) {
    const auto isPerson = [&](Player player) { return !isOpponents(view, {player.side, player.command}); };
    return view.options.openHands || std::ranges::count_if(view.players, isPerson) == 1;
}

std::optional<Player> choosingFromHand(const View& view) {
    const Question& question = view.question;
    if (!isAnyOf<AskChoice, AskAction>(question.ask) || isOpponents(view, question.seat))
        return std::nullopt;
    return Player{*question.seat.side, question.seat.command};
}

std::optional<CardChoice> cardChoiceFor(const Audience& audience, const Selection& selection) {
    if (const std::optional<Player> player = choosingFromHand(audience.view))
        return fromHand(audience, selection, *player);
    if (is<AskTokens>(audience.view.question.ask))
        return withTokens(audience);
    return std::nullopt;
}

} // namespace galloper
