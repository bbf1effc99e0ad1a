#include "core/campaign/history.h"

#include "core/campaign/ships.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

void fold(Campaign& campaign, Positions& streams, const Step& step) {
    for (const Troop& troop : step.troops)
        campaign[troop.id] = troop;
    for (const Holding& holding : step.holdings)
        campaign.holders[static_cast<int>(holding.area)] = holding.power;
    campaign.go = step.go;
    for (const auto& [stream, position] : step.streams)
        streams[stream] = position;
}

std::optional<Phase> phaseOf(const Campaign& campaign) {
    const std::optional<Strike> next =
        campaign.go.fight ? nextStrike(campaign.settings(), campaign.go.fight->combat) : std::nullopt;
    return next ? std::optional(next->phase) : std::nullopt;
}

Campaign startOf(const Opening& opening) {
    Campaign start;
    start.theatre = std::make_shared<const Theatre>(Theatre{Atlas(opening.map), opening.settings});
    start.troops = opening.troops;
    start.holders.resize(opening.map.areas.size());
    for (const Holding& holding : opening.holdings)
        start.holders[static_cast<int>(holding.area)] = holding.power;
    launchShips(start);
    return start;
}

} // namespace

Opening openingOf(std::string title, const Map& map, const Settings& settings, std::optional<Power> computer,
                  Seed seed) {
    const Campaign start = openCampaign(map, settings);
    Opening opening{std::move(title), now(), seed, map, settings, computer, start.troops};
    for (const AreaId area : start.atlas().areas())
        if (const std::optional<Power> holder = start.holder(area))
            opening.holdings.push_back({area, *holder});
    return opening;
}

bool isSound(const Opening& opening) {
    const auto known = [&](AreaId area) { return static_cast<std::size_t>(area) < opening.map.areas.size(); };
    for (int place = 0; const Troop& troop : opening.troops)
        if (troop.id != TroopId{place++} || !known(troop.place.area) ||
            troop.readiness != Troop::Readiness::Idle)
            return false;
    return count(opening.troops) <= mostTroops &&
           std::ranges::all_of(opening.holdings, known, &Holding::area);
}

History::History(Opening opening)
    : opening_(std::move(opening)), start_(startOf(opening_)), campaign_(start_), title_(opening_.title) {}

bool History::enter(const Entry& entry) {
    return match(
        entry, [&](const Step& step) { return add(step); },
        [&](const Undo&) {
            if (!steps_.undo())
                return false;
            campaign_ = start_;
            streams_.clear();
            for (const Step& step : steps())
                fold(campaign_, streams_, step);
            return true;
        },
        [&](const Redo&) {
            if (!steps_.redo())
                return false;
            fold(campaign_, streams_, steps().back());
            return true;
        },
        [&](const Title& title) {
            title_ = title.text;
            return true;
        },
        [&](const RealDice& dice) {
            realDice_ = dice.on;
            return true;
        });
}

bool History::add(const Step& step) {
    if (!std::ranges::all_of(step.troops, [&](const Troop& troop) { return campaign_.has(troop.id); }) ||
        !std::ranges::all_of(step.holdings,
                             [&](const Holding& held) { return campaign_.atlas().has(held.area); }) ||
        !std::ranges::all_of(step.news, [&](const Dispatch& news) { return isSound(campaign_, news); }))
        return false;
    Campaign after = campaign_;
    Positions streams = streams_;
    fold(after, streams, step);
    if (!isSound(after))
        return false;
    campaign_ = std::move(after);
    streams_ = std::move(streams);
    steps_.add(step);
    return true;
}

std::vector<Dispatches> History::goes() const {
    std::vector<Dispatches> goes{{GoBegan{}}};
    for (const Step& step : steps()) {
        for (const Dispatch& news : step.news) {
            if (is<GoBegan>(news))
                goes.emplace_back();
            goes.back().push_back(news);
        }
    }
    return goes;
}

std::vector<std::vector<std::optional<Power>>> History::holdersByTurn() const {
    std::vector<std::vector<std::optional<Power>>> turns;
    Campaign replay = start_;
    Positions unused;
    for (const Step& step : steps()) {
        const int turn = replay.go.turn;
        fold(replay, unused, step);
        if (replay.go.turn != turn)
            turns.push_back(replay.holders);
    }
    turns.push_back(replay.holders);
    return turns;
}

Step History::stepTo(const Campaign& after, Dispatches news) const {
    Step step{.news = std::move(news), .go = after.go};
    std::ranges::copy_if(after.troops, std::back_inserter(step.troops),
                         [&](const Troop& troop) { return troop != campaign_[troop.id]; });
    for (const AreaId area : after.atlas().areas())
        if (after.holder(area) != campaign_.holder(area))
            step.holdings.push_back({area, *after.holder(area)});
    return step;
}

History::Move History::order(const Order& order) const {
    if (computersGo() && isAnyOf<March, Mend, EndMarching, SendShip, RecallShips>(order))
        return Obstacle::NotNow;
    Campaign after = campaign_;
    Dispatches news;
    if (const std::optional<Obstacle> obstacle = decide(after, order, &news))
        return *obstacle;
    return stepTo(after, std::move(news));
}

History::Move History::press() const {
    const bool marching = campaign_.go.stage == Go::Stage::Marching;
    if (!pending(campaign_) && !(marching && computersGo()))
        return marching ? order(EndMarching{}) : order(Settle{});
    if (pending(campaign_) && realDice_)
        return Obstacle::NotNow;
    Campaign after = campaign_;
    Dispatches news;
    Generator generator(opening_.seed, streams_);
    for (auto ask = pending(after); ask && phaseOf(after) == phaseOf(campaign_); ask = pending(after))
        decide(after, Roll{generator.roll({Stream::Kind::Die}, ask->faces)}, &news);
    if (after.go.stage == Go::Stage::Marching && computersGo())
        playComputer(
            after, opening_.skill, [&](int faces) { return generator.roll({Stream::Kind::Die}, faces) - 1; },
            &news);
    Step step = stepTo(after, std::move(news));
    step.streams = generator.moved();
    return step;
}

} // namespace galloper::campaign
