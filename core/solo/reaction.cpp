#include "core/solo/reaction.h"

#include "core/activation/deck.h"
#include "core/solo/appraisal.h"
#include "core/solo/choices.h"
#include "core/solo/deployment.h"
#include "core/solo/review.h"
#include "core/solo/unit_orders.h"

namespace galloper::solo {

namespace {

template <class... Kinds>
bool anyAre(const Events& events) {
    return std::ranges::any_of(events, [](const Event& event) { return isAnyOf<Kinds...>(event); });
}

Dice opponentsDice(StepBuilder& step, SideId side) {
    return diceOf(step, {Stream::Kind::Opponent, indexOf(side)});
}

/// It reads nothing of the battle but its seat's view, and the events that its seat may hear of.
class Reaction {
public:
    Reaction(StepBuilder& step, SideId side, const Events& fresh)
        : step_(step), side_(side), heard_(eventsFor(fresh, {side})), dice_(opponentsDice(step, side)),
          view_(step.view(side)) {
        for (const Event& event : fresh)
            if (const auto* dealt = std::get_if<SecretDealt>(&event); dealt && dealt->side == side)
                dealtToIt_ = dealt->rank;
    }

    void run() {
        choosePosture();
        planBlunder();
        if (!own().deployed && anyAre<CardTurned, GoTaken>(heard_))
            become(deployed(view_, dice_));
        if (!own().deployed)
            return;
        if (anyAre<Mustered, UnitArrived, LossRecorded>(heard_))
            become(withLatecomers(view_));
        giveOrders();
        const std::vector<Wing> before = own().wings;
        become(withContactMovedOn(view_, unitsHit()));
        if (view_.turn > 0 && (anyAre<TurnEnded, LossRecorded, ObjectiveTaken>(heard_) ||
                               own().wings != before || beginsARound()))
            become(reviewed(view_));
        if (!anyAre<TurnEnded>(heard_) && !finishGo())
            tickUnits();
    }

private:
    const Opponent& own() const { return ownOpponent(view_); }
    void look() { view_ = step_.view(side_); }

    void become(Opponent changed) {
        if (changed == own())
            return;
        step_.happen({OpponentChanged{std::move(changed)}});
        look();
    }

    bool beginsARound() const {
        const Play* play = playShowing(view_);
        return anyAre<Activated>(heard_) && play && play->worth &&
               view_.log.turn.figures[side_].activations > play->worth->activations &&
               roundsPlayed(view_) > roundsPlayed(view_, play->worth->activations);
    }

    bool give(const Input& input) { return step_.take(act(step_.game(), input, {side_})); }

    // Second, so that the player does not have to look away.
    void choosePosture() {
        if (!anyAre<CountdownMoved>(heard_) || !own().commands.empty() || side_ > SideId::Black ||
            pending(view_.countdown, *view_.forces, side_).what != CountdownAsk::For::Posture ||
            !view_.countdown[opponentOf(side_)].posture)
            return;
        give(CountDown{CountdownAnswer{side_, static_cast<int>(postureWanted(view_, dice_))}});
    }

    void planBlunder() {
        if (!dealtToIt_ || !own().commands.empty() || view_.hands[side_].secrets.empty())
            return;
        if (const std::optional<BlunderPlan> plan = blunderWanted(view_, *dealtToIt_))
            step_.happen({SecretPlanned{side_, *plan}});
    }

    std::vector<UnitId> unitsHit() const {
        std::vector<UnitId> hit;
        for (const Event& event : heard_)
            if (const auto* loss = std::get_if<LossRecorded>(&event);
                loss && (loss->lost > 0 || loss->removed))
                hit.push_back(loss->unit);
        return hit;
    }

    /// To each of its units that has just been ticked off, by whomever.
    void giveOrders() {
        std::vector<UnitId> units;
        for (const Event& event : heard_) {
            const auto* tick = std::get_if<UnitTicked>(&event);
            if (tick && !tick->failed && inPlay((*view_.forces)[tick->unit]) && wingOf(own(), tick->unit))
                units.push_back(tick->unit);
        }
        // A blunder overrules the orders that have already been given on the card.
        if (anyAre<BlunderEnded>(heard_))
            for (const LoggedOrder& given : view_.log.turn.orders)
                if (const UnitId unit = given.order.unit;
                    given.afterPlays == count(view_.log.turn.plays) && wingOf(own(), unit) &&
                    inPlay((*view_.forces)[unit]) && given.order.stance != caseOf(view_, unit).stance)
                    units.push_back(unit);
        if (units.empty())
            return;
        const Events orders = ordersFor(view_, units, dice_);
        step_.happen(orders);
        if (const std::optional<ChooseOrder> order =
                rulesOrderFor(view_, std::get<UnitOrdered>(orders.front())))
            give(*order);
        look();
    }

    /// A choice that is only part of a go that has begun needs no press of its own.
    bool finishGo() {
        const Question& question = view_.question;
        const bool begun = is<AskUnit>(question.ask) || about<FirstGoChoice>(question) ||
                           (is<AskChoice>(question.ask) && !handsAreSecret(*view_.rules) &&
                            !anyAre<CardTurned, GoTaken>(step_.events()) && anyAre<CardDealt>(heard_));
        return begun && answer(step_, side_);
    }

    /// One command on a player's side takes its share of a card that is for the whole side.
    int activationsLeft(const Play& play, const std::vector<UnitId>& units) {
        const int left = play.worth->activations - ticksOnThisCard(view_, side_);
        if (own().commands.empty() || left <= 0)
            return left;
        if (!anyAre<Activated>(heard_))
            return 0;
        const int all = play.unit || play.pileOf ||
                                (play.card && (play.card->command || is<CommandId>(play.card->general)))
                            ? count(units)
                            : count(unitsNeedingCards(*view_.rules, *view_.forces, side_));
        return all == 0 ? 0 : ((left * count(units)) + dice_(all)) / all;
    }

    void tickUnits() {
        const Play* play = playShowing(view_);
        if (!play || !play->worth ||
            !anyAre<Activated, DieRolled, WorkingShown, UnitTicked, BlunderEnded>(heard_))
            return;
        std::vector<UnitId> units = unitsFor(view_, *play);
        const int left = activationsLeft(*play, units);
        const std::vector<NameUnit> named = allOf<NameUnit>(view_.question.answers);
        std::erase_if(units, [&](UnitId unit) {
            return isTicked(view_, unit) || std::ranges::count(named, NameUnit{unit}) > 0;
        });
        units.resize(std::clamp(left, 0, count(units)));
        // Those who act on their general's word need no card, and go with the side's first.
        for (const Wing& wing : anyAre<Activated>(heard_) ? own().wings : std::vector<Wing>())
            for (const UnitId unit : wing.units)
                if (const Unit& troops = (*view_.forces)[unit]; inPlay(troops) &&
                                                                !needsCard(*view_.rules, troops) &&
                                                                markOf(view_, unit).turn < view_.turn)
                    units.push_back(unit);
        // A roll at the real table holds up the rest, until it has been entered.
        const bool allTicked = std::ranges::all_of(units, [&](UnitId unit) { return give(TickUnit{unit}); });
        if (allTicked && left <= 0 && own().commands.empty())
            if (const std::optional<SpendMeter> flag = activationWanted(view_))
                give(*flag);
    }

    StepBuilder& step_;
    SideId side_;
    Events heard_;
    std::optional<Rank> dealtToIt_;
    Dice dice_;
    View view_;
};

} // namespace

void react(StepBuilder& step, SideId side, const Events& fresh) {
    Reaction(step, side, fresh).run();
}

void deploy(StepBuilder& step, SideId side) {
    step.happen({OpponentChanged{deployed(step.view(side), opponentsDice(step, side))}});
}

bool answer(StepBuilder& step, SideId side) {
    const Ask ask = pending(step.game().battle());
    const Seat asked = seatOf(ask);
    if (!is<AskTokens>(ask) && (asked.side != side || isLeftToChance(ask)))
        return false;
    const View view = step.view(side);
    if (is<AskTokens>(ask)) {
        const std::optional<SpendToken> token = isOpponents(view, {side}) ? tokenWanted(view) : std::nullopt;
        return token && step.take(act(step.game(), *token, {side}));
    }
    const std::vector<Input> inputs =
        isOpponents(view, asked) ? choiceOf(view, opponentsDice(step, side)) : std::vector<Input>();
    return !inputs.empty() && std::ranges::all_of(inputs, [&](const Input& input) {
        return step.take(act(step.game(), input, asked));
    });
}

} // namespace galloper::solo
