#include "core/battle/game/screening.h"

#include "core/battle/game/solo_secrets.h"
#include "core/match.h"

namespace galloper {
namespace {

/// A new kind of event is secret until it is listed here.
bool isPublic(const Event& event) {
    return isAnyOf<PilesLaid, PileRebuilt, Shuffled, UndrawnShuffled, TurnBegan, TurnEnded, PhaseBegan,
                   GoPassed, SideDone, CardTurned, CardDiscarded, DieRolled, Activated, HandDiscarded,
                   GoTaken, UnitTicked, UnitUnticked, HandfulRolled, Mustered, RulesChanged, RulesQueued,
                   LossRecorded, UnitArrived, ExhaustionChanged, MeterMoved, MetersSet, ChanceDrawn,
                   ChanceShuffled, ChanceStruck, CardKept, KeptCardUsed, KeptCardEnded, BlunderSprung,
                   BlunderEnded, IdlenessReset, StateChanged, GeneralFell, LeadTaken, GoBegan, GoChanged,
                   UnitsFreshened, WorkingShown, CardPlaced, PlacingChanged, PlacingsCleared, OrderGiven,
                   OpponentDismissed, OrderTablesChosen, QuestionAnswered, ObjectiveTaken, ArrivalRolled,
                   EntryRolled, LossPutDown, CardShown, DicePlaced, DiceLifted, AbilityUsed, InitiativeMoved,
                   NextNamed, BattlefieldSet, MarkerMoved>(event);
}

void hideIntent(UnitOrdered& order) {
    order.stance.reset();
    if (order.order && order.order->why == solo::Reason::Plan)
        order.order->why.reset();
    if (order.hidden)
        order = {.unit = order.unit, .hidden = true};
}

/// Blanks what is face down in an event. Returns whether the seat may hear of the rest.
bool screen(Event& event, const View& view) {
    const Seat seat = view.seat;
    return match(
        event,
        [&](CardDealt& dealt) {
            if (!holdsFor(view, seat, {dealt.side, dealt.command}))
                dealt.card = {};
            return true;
        },
        [&](SecretDealt& dealt) { return mayPeek(view, seat, dealt.side); },
        [&](CountdownMoved& moved) {
            moved.countdown = seenCountdown(*moved.countdown, seat);
            return true;
        },
        [](OpponentChanged& changed) {
            changed.opponent = asSeenAcrossTheTable(*changed.opponent);
            return true;
        },
        [](UnitOrdered& order) {
            hideIntent(order);
            return true;
        },
        [&](TroopsMoved& moved) {
            std::erase_if(moved.units, [&](UnitId unit) { return isUnderMarker(view, unit); });
            return !moved.units.empty();
        },
        [](OrderTurnedDown& refused) {
            if (refused.order)
                refused.order->why.reset();
            return true;
        },
        [&](const auto&) { return isPublic(event); });
}

} // namespace

Countdown seenCountdown(const Countdown& countdown, Seat seat) {
    Countdown seen = countdown;
    for (const SideId side : contenders)
        if (countdown[side].posture && seat.side != side)
            seen[side].posture = postureAsSeen(countdown, side).value_or(Posture::Neutral);
    return seen;
}

void screen(TurnLog& turn, const View& view) {
    for (LoggedOrder& logged : turn.orders)
        if (!view.result.ended && view.seat != opponentsSeat(sideOf(*view.forces, logged.order.unit)))
            hideIntent(logged.order);
    for (auto remark = turn.remarks.begin(); remark != turn.remarks.end();)
        remark = screen(remark->event, view) ? remark + 1 : turn.remarks.erase(remark);
    recountLosses(turn, view);
}

Events eventsFor(const Events& events, const View& view) {
    Events heard;
    for (Event event : events)
        if (screen(event, view))
            heard.push_back(std::move(event));
    return heard;
}

} // namespace galloper
