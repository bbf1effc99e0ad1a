#include "core/campaign/history.h"

#include "core/campaign/umpire.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

void fold(Campaign& campaign, const CampaignStep& step) {
    if (step.terms)
        campaign.setTerms(*step.terms);
    for (const Troop& troop : step.troops)
        (campaign.has(troop.id) ? campaign[troop.id] : campaign.troops.emplace_back()) = troop;
    for (const Holding& holding : step.holdings)
        campaign.holders[static_cast<int>(holding.area)] = holding.power;
    campaign.go = step.go;
}

std::optional<CombatPhase> phaseOf(const Campaign& campaign) {
    const std::optional<Strike> next =
        campaign.go.fight ? nextStrike(campaign.settings(), campaign.go.fight->combat) : std::nullopt;
    return next ? std::optional(next->phase) : std::nullopt;
}

} // namespace

void CampaignMoment::advance(const CampaignStep& step) {
    fold(campaign, step);
    for (const auto& [stream, position] : step.streams)
        streams[stream] = position;
}

History::History(Opening opening)
    : opening_(std::move(opening)), timeline_(CampaignMoment{layOut(opening_)}), title_(opening_.title) {}

bool History::enter(const CampaignEntry& entry) {
    return match(
        entry, [&](const CampaignStep& step) { return add(step); },
        [&](const Undo&) { return timeline_.undo(); }, [&](const Redo&) { return timeline_.redo(); },
        [&](const Title& title) {
            title_ = title.text;
            return true;
        },
        [&](const RealDice& dice) {
            realDice_ = dice.on;
            return true;
        });
}

bool History::add(const CampaignStep& step) {
    int troops = count(campaign().troops);
    for (const Troop& troop : step.troops)
        if (!campaign().has(troop.id) &&
            (troops >= mostTroops || troop.id != TroopId{std::exchange(troops, troops + 1)}))
            return false;
    if ((step.terms && !mayFollow(campaign().terms(), *step.terms)) ||
        !std::ranges::all_of(step.holdings,
                             [&](const Holding& held) { return campaign().atlas().has(held.area); }))
        return false;
    Campaign after = campaign();
    fold(after, step);
    if (!isSound(after) ||
        !std::ranges::all_of(step.news, [&](const Dispatch& news) { return isSound(after, news); }))
        return false;
    timeline_.add(step);
    return true;
}

std::optional<AskRoll> History::realRoll() const {
    const bool secret = campaign().settings().fog && wantedAtTheMap(campaign()).empty();
    return realDice_ && !secret ? pending(campaign()) : std::nullopt;
}

std::vector<Dispatches> History::goes(const Onlookers& onlookers) const {
    const bool foggy = isFoggy(campaign(), onlookers);
    std::vector<Dispatches> goes{{GoBegan{}}};
    Campaign replay = timeline_.start().campaign;
    for (const CampaignStep& step : steps()) {
        Dispatches known = step.news;
        if (foggy) {
            const Campaign before = replay;
            fold(replay, step);
            known = newsFor(before, replay, std::move(known), onlookers);
        }
        for (Dispatch& news : known) {
            if (is<GoBegan>(news))
                goes.emplace_back();
            goes.back().push_back(std::move(news));
        }
    }
    return goes;
}

std::vector<CampaignView> History::turns(const Onlookers& onlookers) const {
    const Onlookers seat = isFoggy(campaign(), onlookers) ? onlookers : theUmpire;
    std::vector<CampaignView> turns{viewFor(timeline_.start().campaign, seat)};
    Campaign replay = timeline_.start().campaign;
    bool settingUp = true;
    for (const CampaignStep& step : steps()) {
        const int turn = replay.go.turn;
        fold(replay, step);
        // What the umpire does before the first roll is part of the start.
        settingUp = settingUp && !step.news.empty() && is<UmpireRuled>(step.news.front());
        if (settingUp)
            turns.front() = viewFor(replay, seat);
        else if (replay.go.turn != turn)
            turns.push_back(viewFor(replay, seat));
    }
    turns.push_back(viewFor(replay, seat));
    return turns;
}

CampaignAccount History::accountFor(const Onlookers& onlookers) const {
    std::vector<Dispatches> heard = goes(onlookers);
    CampaignView view = viewFor(campaign(), onlookers, heard);
    const bool seesRoll = view.knowsAllOf(view.go.power) || view.go.fight;
    return {std::move(view), std::move(heard), realDice_, seesRoll ? realRoll() : std::nullopt};
}

CampaignStep History::stepTo(const Campaign& after, Dispatches news) const {
    CampaignStep step{.news = std::move(news), .go = after.go};
    std::ranges::copy_if(after.troops, std::back_inserter(step.troops), [&](const Troop& troop) {
        return !campaign().has(troop.id) || troop != campaign()[troop.id];
    });
    for (const AreaId area : after.atlas().areas())
        if (after.holder(area) != campaign().holder(area))
            step.holdings.push_back({area, after.holder(area)});
    if (after.terms() != campaign().terms())
        step.terms = after.terms();
    return step;
}

History::Move History::order(const Order& order) const {
    if (campaign().computersGo() &&
        isAnyOf<March, Mend, EndMarching, SendShip, RecallShips, BuyShip, SendFar>(order))
        return Obstacle::NotNow;
    Campaign after = campaign();
    Dispatches news;
    if (const std::optional<Obstacle> obstacle = decide(after, order, &news))
        return *obstacle;
    return stepTo(after, std::move(news));
}

History::Move History::press(Rolls rolls) const {
    const bool marching = campaign().go.stage == Go::Stage::Marching;
    if (!pending(campaign()) && !(marching && campaign().computersGo()))
        return marching ? order(EndMarching{}) : order(Settle{});
    if (realRoll())
        return Obstacle::NotNow;
    Campaign after = campaign();
    Dispatches news;
    Generator generator(opening_.seed, timeline_.present().streams);
    const Dice dice = [&](int faces) { return generator.roll({Stream::Kind::Die}, faces) - 1; };
    const auto roll = [&] { decide(after, RollResult{dice(pending(after)->faces) + 1}, &news); };
    while (pending(after) && (rolls == Rolls::WholeCombat || phaseOf(after) == phaseOf(campaign())))
        roll();
    if (after.go.stage == Go::Stage::Marching && after.computersGo())
        playComputer(after, *after[after.go.power].computer, dice, &news);
    while (after.go.fight && !personFights(after) && (!realDice_ || after.settings().fog)) {
        if (pending(after))
            roll();
        else
            decide(after, Settle{}, &news);
    }
    CampaignStep step = stepTo(after, std::move(news));
    step.streams = generator.moved();
    return step;
}

} // namespace galloper::campaign
