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

} // namespace galloper::campaign
