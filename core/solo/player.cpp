#include "core/solo/player.h"

#include "core/activation/deck.h"
#include "core/solo/appraisal.h"
#include "core/solo/choices.h"
#include "core/solo/deployment.h"
#include "core/solo/markers.h"
#include "core/solo/plays.h"
#include "core/solo/review.h"
#include "core/solo/unit_orders.h"

namespace galloper::solo {
namespace {

template <class... Kinds>
bool heardOf(const News& news) {
    return std::ranges::any_of(news.heard, [](const Event& event) { return isAnyOf<Kinds...>(event); });
}

Requests adopt(const View& view, Deployment changed) {
    Requests requests;
    if (changed.opponent != ownOpponent(view))
        requests.emplace_back(AdoptPlan{std::move(changed.opponent)});
    if (!changed.places.empty())
        requests.emplace_back(SetDownUnits{*view.seat.side, std::move(changed.places)});
    return requests;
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

Requests giveOtherOrders(const View& view, const News& news, const Dice& dice) {
    if (!heardOf<OrderTurnedDown>(news))
        return {};
    Tactician tactician(view);
    std::vector<UnitId> units;
    for (const Event& event : news.heard)
        if (const auto* refused = std::get_if<OrderTurnedDown>(&event);
            refused && tactician.commands(refused->unit) && std::ranges::count(units, refused->unit) == 0)
            units.push_back(refused->unit);
    return units.empty() ? Requests() : Requests{ordersFor(tactician, units, dice)};
}

Requests takeInLatecomers(const View& view, const News& news, const Dice&) {
    if (!heardOf<Mustered, UnitArrived, EntryRolled, LossRecorded, BattlefieldSet>(news))
        return {};
    return adopt(view, withLatecomers(view));
}

/// Its units that have just been ticked off, by whomever.
std::vector<UnitId> unitsActivated(const View& view, const News& news) {
    std::vector<UnitId> units;
    for (const Event& event : news.heard)
        if (const auto* tick = std::get_if<UnitTicked>(&event);
            tick && !tick->failed &&
            commands(ownOpponent(view), *view.forces, (*view.forces)[tick->unit].command))
            units.push_back(tick->unit);
    return units;
}

Requests showWhatIsSeen(const View& view, const News& news, const Dice&) {
    if (std::ranges::all_of(ownOpponent(view).markers, &Blind::seen) || view.turn == 0 ||
        !heardOf<UnitTicked, TroopsMoved, MarkerMoved>(news))
        return {};
    const Tactician tactician(view);
    std::vector<UnitId> units = unitsActivated(view, news);
    std::erase_if(units, [&](UnitId unit) { return !tactician.commands(unit); });
    return adopt(view, {withMarkersSeen(tactician, units)});
}

bool beginsARound(const View& view, const News& news) {
    const Play* play = playShowing(view);
    return heardOf<Activated>(news) && play && play->worth &&
           roundsPlayed(view) > roundsPlayed(view, play->worth->activations);
}

Requests reviewWings(const View& view, const News& news, const Dice&) {
    const bool hasCause =
        heardOf<TurnBegan, LossRecorded, ObjectiveTaken, TroopsMoved>(news) || beginsARound(view, news);
    return view.turn > 0 && hasCause ? adopt(view, {reviewed(view)}) : Requests();
}

Requests giveOrders(const View& view, const News& news, const Dice& dice) {
    std::vector<UnitId> units = unitsActivated(view, news);
    for (const Event& event : news.heard)
        for (const UnitId unit : unitsOverruledBy(event, view.log.turn, *view.forces))
            if (std::ranges::count(units, unit) == 0)
                units.push_back(unit);
    if (units.empty())
        return {};
    Tactician tactician(view);
    std::erase_if(units, [&](UnitId unit) { return !tactician.commands(unit); });
    if (units.empty())
        return {};
    const OrderUnits given = ordersFor(tactician, units, dice);
    Requests requests{given};
    if (view.rules->orderChoices.empty())
        return requests;
    if (const std::optional<ChooseOrder> rulesOwn = rulesOrderFor(Tactician(view), given.orders.front()))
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
    const int all = namesWho ? ownUnits : count(unitsNeedingCards(view, side));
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

/// For the first of some units that so many activations will pay for. Pips cost more for one that is far from
/// its general.
Requests ticksFor(const Tactician& tactician, const std::vector<UnitId>& units, int left) {
    const View& view = tactician.view();
    Requests requests;
    std::vector<int> switchedOn = view.inHand.modifiers;
    for (auto unit = units.begin(); unit != units.end() && left > 0; ++unit) {
        int cost = 1;
        if (view.dealing.goes == Dealing::Goes::Pips) {
            const std::vector<int> modifiers = modifiersMeasuredFor(tactician.situation(), *unit);
            cost = std::max(0, 1 + hindranceOf(view, modifiers));
            if (cost > left)
                continue;
            std::ranges::copy(tapsFor(view, std::exchange(switchedOn, {}), modifiers),
                              std::back_inserter(requests));
        }
        requests.emplace_back(TickUnit{*unit});
        left -= cost;
    }
    return requests;
}

/// A roll at the real table holds up the rest, until it has been entered.
Requests tickUnits(const View& view, const News& news, const Dice& dice) {
    const Play* play = playShowing(view);
    if (!play || !play->worth || !heardOf<Activated, DieRolled, WorkingShown, UnitTicked, BlunderEnded>(news))
        return {};
    const bool isUsedUp = ticksOnThisCard(view, *view.seat.side) >= play->worth->activations;
    // What it has left of a card was left on purpose.
    if (mayLeaveUnitsOut(view) && !play->ticked.empty() &&
        !heardOf<Activated, DieRolled, WorkingShown, BlunderEnded>(news) && view.rules->counters.empty())
        return {};
    Requests withoutCards;
    if (heardOf<Activated>(news) && view.rules->withGeneral)
        for (const UnitId unit : unitsNeedingNoCard(view))
            withoutCards.emplace_back(TickUnit{unit});
    if (isUsedUp && view.rules->counters.empty())
        return withoutCards;
    Tactician tactician(view);
    std::vector<UnitId> units = isUsedUp ? std::vector<UnitId>() : unitsFor(tactician, *play);
    const int left = activationsLeft(view, news, *play, count(units), dice);
    std::vector<bool> isOnOffer(view.forces->units.size());
    for (const NameUnit& named : allOf<NameUnit>(view.question.answers))
        isOnOffer[static_cast<std::size_t>(named.unit)] = true;
    std::erase_if(units, [&](UnitId unit) {
        return isTicked(view, unit) || isOnOffer[static_cast<std::size_t>(unit)];
    });
    if (actionIn(play).empty() && view.dealing.goes != Dealing::Goes::Pips && left > 1 && !units.empty())
        units = pickedInTurn(tactician, std::move(units), left);
    Requests requests = ticksFor(tactician, units, left);
    std::ranges::move(withoutCards, std::back_inserter(requests));
    if (left <= 0 && playsWholeSide(view))
        if (const std::optional<SpendMeter> flag = activationWanted(tactician))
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
        if (Requests choice = answer(view); !choice.empty())
            return choice;
    Requests requests = tickUnits(view, news, dice);
    if (!requests.empty() || !heardOf<Activated>(news) || !playsWholeSide(view))
        return requests;
    if (view.placed.empty() && !view.rules->initiative)
        return {};
    const Tactician tactician(view);
    for (const SpendDice& spend : abilitiesWanted(tactician))
        requests.emplace_back(spend);
    if (const std::optional<NameNext> next = view.rules->initiative ? nextGoWanted(tactician) : std::nullopt)
        requests.emplace_back(*next);
    return requests;
}

template <Reaction react>
Requests onceDeployed(const View& view, const News& news, const Dice& dice) {
    return ownOpponent(view).deployed ? react(view, news, dice) : Requests();
}

} // namespace

std::span<const Reaction> reactions() {
    static constexpr std::array<Reaction, 9> inOrder{choosePosture,
                                                     planBlunder,
                                                     deployIfPlayHasBegun,
                                                     onceDeployed<giveOtherOrders>,
                                                     onceDeployed<takeInLatecomers>,
                                                     onceDeployed<reviewWings>,
                                                     onceDeployed<showWhatIsSeen>,
                                                     onceDeployed<giveOrders>,
                                                     onceDeployed<finishGo>};
    return inOrder;
}

Requests deploy(const View& view, const Dice& dice) {
    return adopt(view, deployed(view, dice));
}

Requests answer(const View& view) {
    const Question& question = view.question;
    if (is<AskTokens>(question.ask)) {
        const std::optional<SpendToken> token =
            playsWholeSide(view) ? tokenWanted(Tactician(view)) : std::nullopt;
        return token ? Requests{*token} : Requests();
    }
    if (question.seat.side != view.seat.side || !isOpponents(view, question.seat))
        return {};
    const std::vector<Input> inputs = choiceOf(Tactician(view));
    return {inputs.begin(), inputs.end()};
}

} // namespace galloper::solo
