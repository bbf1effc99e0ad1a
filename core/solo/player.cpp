#include "core/solo/player.h"

#include "core/activation/deck.h"
#include "core/solo/appraisal.h"
#include "core/solo/choices.h"
#include "core/solo/deployment.h"
#include "core/solo/review.h"
#include "core/solo/unit_orders.h"

namespace galloper::solo {
namespace {

template <class... Kinds>
bool heardOf(const News& news) {
    return std::ranges::any_of(news.heard, [](const Event& event) { return isAnyOf<Kinds...>(event); });
}

Requests adopt(const View& view, Opponent changed) {
    if (changed == ownOpponent(view))
        return {};
    return {AdoptPlan{std::move(changed)}};
}

bool playsWholeSide(const View& view) {
    return ownOpponent(view).commands.empty();
}

// It chooses second, so that the player does not have to look away.
Requests choosePosture(const View& view, const News& news, const Dice& dice) {
    const SideId side = *view.seat.side;
    if (!heardOf<CountdownMoved>(news) || !playsWholeSide(view) ||
        pending(view.countdown, *view.forces, side).what != CountdownAsk::For::Posture ||
        !view.countdown[opponentOf(side)].posture)
        return {};
    return {CountDown{CountdownAnswer{side, static_cast<int>(postureWanted(view, dice))}}};
}

Requests planBlunder(const View& view, const News& news, const Dice&) {
    const SideId side = *view.seat.side;
    std::optional<BlunderPlan> plan;
    for (const Event& event : news.heard)
        if (const auto* dealt = std::get_if<SecretDealt>(&event))
            plan = blunderWanted(view, dealt->rank);
    if (!plan || view.hands[side].secrets.empty())
        return {};
    return {PlanBlunder{side, *plan}};
}

Requests deployIfPlayHasBegun(const View& view, const News& news, const Dice& dice) {
    if (ownOpponent(view).deployed || !heardOf<CardTurned, GoTaken>(news))
        return {};
    return deploy(view, dice);
}

/// Every order that has been turned down for these units on this card is barred.
Requests giveOtherOrders(const View& view, const News& news, const Dice& dice) {
    std::vector<UnitId> units;
    for (const Event& event : news.heard)
        if (const auto* refused = std::get_if<OrderTurnedDown>(&event);
            refused && wingOf(ownOpponent(view), refused->unit))
            units.push_back(refused->unit);
    if (units.empty())
        return {};
    std::vector<std::string> barred;
    for (const Remark& remark : view.log.turn.remarks)
        if (const auto* refused = std::get_if<OrderTurnedDown>(&remark.event);
            refused && remark.afterPlays == count(view.log.turn.plays) &&
            std::ranges::count(units, refused->unit) > 0)
            barred.push_back(refused->text);
    return {OrderUnits{*view.seat.side, ordersFor(view, units, dice, barred)}};
}

Requests takeInLatecomers(const View& view, const News& news, const Dice&) {
    if (!heardOf<Mustered, UnitArrived, LossRecorded>(news))
        return {};
    return adopt(view, withLatecomers(view));
}

/// To each of its units that has just been ticked off, by whomever.
Requests giveOrders(const View& view, const News& news, const Dice& dice) {
    const auto isOwn = [&](UnitId unit) {
        return inPlay((*view.forces)[unit]) && wingOf(ownOpponent(view), unit);
    };
    std::vector<UnitId> units;
    for (const Event& event : news.heard)
        if (const auto* tick = std::get_if<UnitTicked>(&event); tick && !tick->failed && isOwn(tick->unit))
            units.push_back(tick->unit);
    // A blunder overrules the orders that have already been given on the card.
    if (heardOf<BlunderEnded>(news))
        for (const auto& [afterPlays, order] : view.log.turn.orders)
            if (afterPlays == count(view.log.turn.plays) && isOwn(order.unit) &&
                order.stance != caseOf(view, order.unit).stance)
                units.push_back(order.unit);
    if (units.empty())
        return {};
    const std::vector<UnitOrdered> orders = ordersFor(view, units, dice);
    Requests requests{OrderUnits{*view.seat.side, orders}};
    if (const std::optional<ChooseOrder> rulesOwn = rulesOrderFor(view, orders.front()))
        requests.emplace_back(*rulesOwn);
    return requests;
}

/// One command on a player's side takes its share of a card that is for the whole side.
int activationsLeft(const View& view, const News& news, const Play& play, int ownUnits, const Dice& dice) {
    const SideId side = *view.seat.side;
    const int left = play.worth->activations - ticksOnThisCard(view, side);
    if (playsWholeSide(view) || left <= 0)
        return left;
    if (!heardOf<Activated>(news))
        return 0;
    const bool namesWho =
        play.unit || play.pileOf || (play.card && (play.card->command || is<CommandId>(play.card->general)));
    const int all = namesWho ? ownUnits : count(unitsNeedingCards(*view.rules, *view.forces, side));
    return all == 0 ? 0 : ((left * ownUnits) + dice(all)) / all;
}

/// Those who act on their general's word need no card, and go with the side's first.
std::vector<UnitId> unitsNeedingNoCard(const View& view) {
    std::vector<UnitId> units;
    for (const Wing& wing : ownOpponent(view).wings)
        for (const UnitId id : wing.units)
            if (const Unit& unit = (*view.forces)[id];
                inPlay(unit) && !needsCard(*view.rules, unit) && markOf(view, id).turn < view.turn)
                units.push_back(id);
    return units;
}

/// A roll at the real table holds up the rest, until it has been entered.
Requests tickUnits(const View& view, const News& news, const Dice& dice) {
    const Play* play = playShowing(view);
    if (!play || !play->worth || !heardOf<Activated, DieRolled, WorkingShown, UnitTicked, BlunderEnded>(news))
        return {};
    std::vector<UnitId> units = unitsFor(view, *play);
    const int left = activationsLeft(view, news, *play, count(units), dice);
    const std::vector<NameUnit> named = allOf<NameUnit>(view.question.answers);
    std::erase_if(units, [&](UnitId unit) {
        return isTicked(view, unit) || std::ranges::count(named, NameUnit{unit}) > 0;
    });
    units.resize(std::clamp(left, 0, count(units)));
    if (heardOf<Activated>(news))
        std::ranges::copy(unitsNeedingNoCard(view), std::back_inserter(units));
    Requests requests;
    for (const UnitId unit : units)
        requests.emplace_back(TickUnit{unit});
    if (left <= 0 && playsWholeSide(view))
        if (const std::optional<SpendMeter> flag = activationWanted(view))
            requests.emplace_back(*flag);
    return requests;
}

/// A choice that is only part of a go that has begun needs no press of its own.
Requests finishGo(const View& view, const News& news, const Dice& dice) {
    if (heardOf<TurnEnded>(news))
        return {};
    const Question& question = view.question;
    const bool hasJustDrawn = is<AskChoice>(question.ask) && !handsAreSecret(*view.rules) &&
                              !news.playHasBeenMade && heardOf<CardDealt>(news);
    if (is<AskUnit>(question.ask) || about<FirstGoChoice>(question) || hasJustDrawn)
        if (Requests choice = answer(view, dice); !choice.empty())
            return choice;
    Requests requests = tickUnits(view, news, dice);
    if (!requests.empty() || !heardOf<Activated>(news) || !playsWholeSide(view))
        return requests;
    for (const SpendDice& spend : abilitiesWanted(view))
        requests.emplace_back(spend);
    if (const std::optional<NameNext> next = view.rules->initiative ? nextGoWanted(view) : std::nullopt)
        requests.emplace_back(*next);
    return requests;
}

template <Reaction react>
Requests onceDeployed(const View& view, const News& news, const Dice& dice) {
    return ownOpponent(view).deployed ? react(view, news, dice) : Requests();
}

} // namespace

std::span<const Reaction> reactions() {
    static constexpr std::array<Reaction, 7> inOrder{choosePosture,
                                                     planBlunder,
                                                     deployIfPlayHasBegun,
                                                     onceDeployed<giveOtherOrders>,
                                                     onceDeployed<takeInLatecomers>,
                                                     onceDeployed<giveOrders>,
                                                     onceDeployed<finishGo>};
    return inOrder;
}

Requests deploy(const View& view, const Dice& dice) {
    return {AdoptPlan{deployed(view, dice)}};
}

Requests answer(const View& view, const Dice& dice) {
    const Question& question = view.question;
    if (is<AskTokens>(question.ask)) {
        const std::optional<SpendToken> token = playsWholeSide(view) ? tokenWanted(view) : std::nullopt;
        return token ? Requests{*token} : Requests();
    }
    if (question.seat.side != view.seat.side || !isOpponents(view, question.seat))
        return {};
    const std::vector<Input> inputs = choiceOf(view, dice);
    return {inputs.begin(), inputs.end()};
}

} // namespace galloper::solo
