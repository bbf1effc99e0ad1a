#include "core/battle/events/log.h"

#include "core/match.h"

#include <algorithm>
#include <ranges>

namespace galloper {
namespace {

void tally(Log& log, const Gain& gain) {
    if (gain.run.side)
        log.turn.plays.back().run = gain.run;
    gain.addTo(log.turn.figures);
    gain.addTo(log.totals);
}

bool isRemarkable(const Battle& before, const Event& event) {
    return match(
        event, [](const Shuffled& e) { return e.byPlayers; },
        [](const DieRolled& e) { return e.purpose != RollFor::Card; },
        [&](const Mustered& e) {
            const auto* general = std::get_if<General>(&e.change);
            const General* was = general ? findGeneral(*before.forces, general->id) : nullptr;
            // That a fallen general gives up his post goes without saying.
            return before.turn > 0 && general && general->post != (was ? was->post : Post{}) &&
                   (!general->fall || general->post != Post{});
        },
        [&](const RulesChanged&) { return before.turn > 0; }, [](const SideDone& e) { return e.byChoice; },
        [](const OrderGiven& e) { return e.kept; }, [](const CardDiscarded& e) { return !e.keptOut; },
        [](const CardKept& e) { return e.gained.from == KeptCard::From::Meter; },
        [](const PlacingChanged& e) { return e.now.is == Placing::Is::Holding; },
        [](const KeptCardEnded& e) { return !e.title.empty(); },
        [&](const UnitArrived&) { return before.turn > 0; },
        [&](const MeterMoved& e) {
            return e.now.meter.kind == MeterId::Kind::Counter &&
                   (e.reachedLimit ||
                    (!e.inPassing && meterOf(*before.rules, e.now.meter).by != Meter::By::Turn));
        },
        [](const MarkerMoved& e) { return e.from != e.to; },
        [&](const PhaseBegan&) { return before.turnOpen; },
        [](const CardDealt& e) { return e.source == Source::Overruled; },
        // Between turns it would take the place of the last go, and says nothing that the next will not.
        [&](const LeadTaken&) { return before.turnOpen; },
        [&](const auto&) {
            return is<UndrawnShuffled>(event) || is<HandfulRolled>(event) || is<ChanceDrawn>(event) ||
                   is<ChanceStruck>(event) || is<KeptCardUsed>(event) || is<BlunderSprung>(event) ||
                   is<BlunderEnded>(event) || is<LossRecorded>(event) ||
                   isAnyOf<ExhaustionChanged, StateChanged, GeneralFell, OrderTurnedDown, QuestionAnswered,
                           ObjectiveTaken, ArrivalRolled, EntryRolled, CardShown, DicePlaced, AbilityUsed,
                           InitiativeMoved, NextNamed>(event);
        });
}

void putLossDown(TurnLog& turn, const LossPutDown& change) {
    for (Remark& remark : turn.remarks | std::views::reverse) {
        if (auto* loss = std::get_if<LossRecorded>(&remark.event); loss && loss->unit == change.unit) {
            loss->by = change.by;
            return;
        }
    }
}

/// Only the orders on the card that is showing are searched, since a turn may have thousands.
void logOrder(TurnLog& turn, const UnitOrdered& order) {
    const LoggedOrder logged{count(turn.plays), order};
    const auto isItsOwn = [&](const LoggedOrder& earlier) { return earlier.order.unit == order.unit; };
    const auto onThisCard =
        std::ranges::lower_bound(turn.orders, logged.afterPlays, {}, &LoggedOrder::afterPlays);
    const auto same = std::find_if(onThisCard, turn.orders.end(), isItsOwn);
    if (same == turn.orders.end() || (order.order && order.order->leg > 0)) {
        turn.orders.push_back(logged);
        return;
    }
    *same = logged;
    turn.orders.erase(std::remove_if(same + 1, turn.orders.end(), isItsOwn), turn.orders.end());
}

void noteIfUnused(TurnLog& turn, const Battle& before, const KeptCardEnded& ended) {
    const KeptCard& kept = before.inForce[ended.place];
    if (kept.from == KeptCard::From::Pile && kept.used == 0 && ended.title.empty())
        turn.unusedBonuses.push_back(kept);
}

void noteOnLastPlay(Log& log, const Battle& before, const Event& event) {
    Play& play = log.turn.plays.back();
    match(
        event,
        [&](const Asked& e) {
            if (const auto* test = std::get_if<CardTest>(&e.pending)) {
                play.tested = true;
                play.unit = test->unit;
            }
            log.turn.paused = log.turn.paused || is<LastGo>(e.pending);
        },
        [&](const DieRolled& e) {
            if (e.purpose == RollFor::Card)
                play.roll = e;
        },
        [&](const UnitTicked& e) {
            play.ticked.push_back(e.unit);
            if (e.failed)
                play.failed.push_back(e.unit);
        },
        [&](const OrderGiven& e) { play.order = e.order; },
        [&](const WorkingShown& e) {
            play.working = e.working;
            if (const auto* test = std::get_if<UnitTested>(&e.working))
                play.unit = test->unit;
            else if (const auto* acted = std::get_if<UnitsActed>(&e.working))
                play.unit = acted->unit;
        },
        [&](const UnitUnticked& e) {
            std::erase(play.ticked, e.unit);
            std::erase(play.failed, e.unit);
        },
        [&](const Activated& e) {
            // What is bought for a card comes on top of what it gave.
            if (play.worth)
                play.worth->activations += e.worth.activations;
            else
                play.worth = e.worth;
            tally(log, gainOf(before, e));
        },
        [](const auto&) {});
}

} // namespace

void addToLog(Log& log, const Battle& before, const Event& event) {
    TurnLog& turn = log.turn;
    if (const auto* ended = std::get_if<KeptCardEnded>(&event))
        noteIfUnused(turn, before, *ended);
    if (is<TurnBegan>(event)) {
        turn = {.number = before.turn + 1, .rules = before.rules, .forces = before.forces};
    } else if (const auto* ended = std::get_if<TurnEnded>(&event)) {
        turn.ending = ended->why;
        turn.remarksBeforeEnd = count(turn.remarks);
    } else if (const auto* turned = std::get_if<CardTurned>(&event)) {
        turn.paused = false;
        turn.plays.push_back({.rules = before.rules,
                              .card = turned->card,
                              .side = turned->side,
                              .source = turned->source,
                              .unit = turned->card.unit,
                              .pileOf = before.piles[turned->pile].command});
        tally(log, gainOf(before, *turned));
    } else if (const auto* go = std::get_if<GoTaken>(&event)) {
        turn.plays.push_back({.rules = before.rules,
                              .side = go->side,
                              .action = go->action,
                              .spent = go->spent,
                              .pileOf = go->command});
        turn.paused = false;
        tally(log, gainOf(before, *go));
    } else if (const auto* order = std::get_if<UnitOrdered>(&event)) {
        logOrder(turn, *order);
    } else if (const auto* change = std::get_if<LossPutDown>(&event)) {
        putLossDown(turn, *change);
    } else if (isRemarkable(before, event)) {
        turn.remarks.push_back({count(turn.plays), before.rules, event});
        if (const auto* loss = std::get_if<LossRecorded>(&event))
            turn.remarks.back().strengthBefore = strengthLeft((*before.forces)[loss->unit]);
        if (const auto* taken = std::get_if<ObjectiveTaken>(&event))
            turn.remarks.back().heldBefore = (*before.mission)->holders[taken->objective];
    } else if (!turn.plays.empty()) {
        noteOnLastPlay(log, before, event);
    }
}

std::vector<RunSpan> runsOf(const TurnLog& turn) {
    std::vector<RunSpan> spans;
    for (int place = 0; place < count(turn.plays); ++place) {
        const Run& run = turn.plays[place].run;
        if (run.cards == 0)
            continue;
        if (spans.empty() || spans.back().run.side != run.side || run.cards <= spans.back().run.cards)
            spans.push_back({.first = place});
        spans.back().last = place;
        spans.back().run = run;
    }
    return spans;
}

} // namespace galloper
