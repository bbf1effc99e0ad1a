#include "core/campaign/gate.h"

#include "core/campaign/computer.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

constexpr bool hostOnly = false;

bool isInFight(const CampaignView& view, Power seat) {
    return view.go.fight && (std::ranges::count(view.go.fight->combat.powers(), seat) > 0 ||
                             std::ranges::count(wantedAtTheMap(view), seat) > 0);
}

/// Settling places every marker that is left, so it must wait while another person has any to place.
bool maySettle(const CampaignView& view, Power seat) {
    return isInFight(view, seat) && std::ranges::none_of(view.troops, [&](const Troop& troop) {
               return troop.power != seat && !view[troop.power].computer && canPlaceMarker(view, troop.id);
           });
}

bool mayPress(const CampaignView& view, Power seat) {
    if (view.go.stage == Go::Stage::Aftermath)
        return maySettle(view, seat);
    return view.go.fight ? isInFight(view, seat) : view.go.power == seat;
}

// These two matches have no catch-all, so that a new kind does not compile until it has an owner.

bool mayOrder(const CampaignView& view, Power seat, const Order& order) {
    const bool ownGo = view.go.power == seat;
    return match(
        order, [&](const March&) { return ownGo; }, [&](const SendFar&) { return ownGo; },
        [&](const Mend&) { return ownGo; }, [&](const BuyShip&) { return ownGo; },
        [&](const SendShip&) { return ownGo; }, [&](const RecallShips&) { return ownGo; },
        [&](const EndMarching&) { return ownGo; },
        [&](const PlaceMarker& marker) { return view.has(marker.stand) && view[marker.stand].power == seat; },
        [&](const Settle&) { return maySettle(view, seat); },
        // Nobody may concede during a fight, and in an enemy's go there may be one out of sight.
        [&](const Concede& concede) { return concede.power == seat && view.knowsAllOf(view.go.power); },
        [](const RollResult&) { return hostOnly; }, [](const TakeToTable&) { return hostOnly; },
        [](const TableResult&) { return hostOnly; }, [](const Ruling&) { return hostOnly; });
}

bool mayRequest(const CampaignView& view, Power seat, const CampaignRequest& request) {
    return match(
        request, [&](const Order& order) { return mayOrder(view, seat, order); },
        [&](const PressOn&) { return mayPress(view, seat); }, [](const Undo&) { return hostOnly; },
        [](const Redo&) { return hostOnly; }, [](const Title&) { return hostOnly; },
        [](const RealDice&) { return hostOnly; });
}

/// It reads only the seat's view, and whatever it lets through is not refused later for anything hidden.
std::optional<Obstacle> obstacleToSeat(const CampaignView& view, Power seat, const CampaignRequest& request) {
    if (view[seat].computer || !mayRequest(view, seat, request))
        return Obstacle::NotYours;
    const auto* order = std::get_if<Order>(&request);
    if (!order)
        return std::nullopt;
    if (const std::optional<Obstacle> obstacle = obstacleToOrder(view, *order))
        return obstacle;
    if (const auto* march = std::get_if<March>(order);
        march && couldBeBarredUnseen(view, *march, view.inSight()))
        return Obstacle::TooFar;
    return std::nullopt;
}

CampaignStep stepBetween(const Campaign& before, const Campaign& after, Dispatches news) {
    CampaignStep step{.news = std::move(news), .go = after.go};
    std::ranges::copy_if(after.troops, std::back_inserter(step.troops), [&](const Troop& troop) {
        return !before.has(troop.id) || troop != before[troop.id];
    });
    for (const AreaId area : after.atlas().areas())
        if (after.holder(area) != before.holder(area))
            step.holdings.push_back({area, after.holder(area)});
    if (after.terms() != before.terms())
        step.terms = after.terms();
    return step;
}

Judgement judgeOrder(const Campaign& before, const Order& order) {
    if (before.computersGo() &&
        isAnyOf<March, Mend, EndMarching, SendShip, RecallShips, BuyShip, SendFar>(order))
        return Obstacle::NotNow;
    Campaign after = before;
    Dispatches news;
    if (const std::optional<Obstacle> obstacle = decide(after, order, &news))
        return *obstacle;
    return CampaignEntry(stepBetween(before, after, std::move(news)));
}

std::optional<CombatPhase> phaseOf(const Campaign& campaign) {
    if (!campaign.go.fight)
        return std::nullopt;
    const std::optional<Strike> next = nextStrike(campaign.settings(), campaign.go.fight->combat);
    return next ? std::optional(next->phase) : std::nullopt;
}

/// Makes the rolls that are due, and then whatever the computer does by itself.
CampaignStep rollAndPlayOn(const History& history, Rolls rolls) {
    const Campaign& before = history.campaign();
    Campaign after = before;
    Dispatches news;
    Generator generator(history.opening().seed, history.streams());
    const Dice dice = [&](int faces) { return generator.roll({Stream::Kind::Die}, faces) - 1; };
    const auto roll = [&] { decide(after, RollResult{dice(pending(after)->faces) + 1}, &news); };
    while (pending(after) && (rolls == Rolls::WholeCombat || phaseOf(after) == phaseOf(before)))
        roll();
    if (after.go.stage == Go::Stage::Marching && after.computersGo())
        playComputer(after, *after[after.go.power].computer, dice, &news);
    const bool playersRollForComputers = history.realDice() && !after.settings().fog;
    while (after.go.fight && !personFights(after) && !playersRollForComputers) {
        if (pending(after))
            roll();
        else
            decide(after, Settle{}, &news);
    }
    CampaignStep step = stepBetween(before, after, std::move(news));
    step.streams = generator.moved();
    return step;
}

Judgement judgePress(const History& history, Rolls rolls) {
    const Campaign& campaign = history.campaign();
    const bool marching = campaign.go.stage == Go::Stage::Marching;
    if (marching && !campaign.computersGo())
        return judgeOrder(campaign, EndMarching{});
    if (!marching && !pending(campaign))
        return judgeOrder(campaign, Settle{});
    if (history.realRoll())
        return Obstacle::NotNow;
    return CampaignEntry(rollAndPlayOn(history, rolls));
}

Judgement allowIf(bool possible, const CampaignEntry& entry) {
    return possible ? Judgement(entry) : Judgement(Obstacle::NotNow);
}

} // namespace

Judgement judgeRequest(const History& history, Sender who, const CampaignRequest& request) {
    const Campaign& campaign = history.campaign();
    if (const std::optional<Power> seat = who.seat()) {
        if (!campaign.has(*seat))
            return Obstacle::NotYours;
        if (const std::optional<Obstacle> obstacle =
                obstacleToSeat(viewFor(campaign, {*seat}), *seat, request))
            return *obstacle;
    }
    return match(
        request, [&](const Order& order) { return judgeOrder(campaign, order); },
        [&](const PressOn& press) { return judgePress(history, press.rolls); },
        [&](const Undo& undo) { return allowIf(history.canUndo(), undo); },
        [&](const Redo& redo) { return allowIf(history.canRedo(), redo); },
        [](const Title& title) { return Judgement(CampaignEntry(title)); },
        [](const RealDice& dice) { return Judgement(CampaignEntry(dice)); });
}

} // namespace galloper::campaign
