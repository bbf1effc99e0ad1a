#include "core/campaign/diary.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

void addCaptures(DiaryTurn& turn, const Campaign& before, const Campaign& after) {
    for (const AreaId town : after.atlas().resources())
        if (after.holder(town) && after.holder(town) != before.holder(town))
            turn.captures.push_back({town, *after.holder(town), before.holder(town)});
}

std::vector<DiaryTurn> diaryTurns(const History& history, const std::vector<CampaignView>& states,
                                  const Onlookers& onlookers) {
    const Campaign& war = history.campaign();
    std::vector<DiaryTurn> turns(states.size() - 1);
    const auto entry = [&](int turn) -> DiaryTurn& { return turns[std::clamp(turn, 1, count(turns)) - 1]; };
    for (int turn = 1; turn <= count(turns); ++turn) {
        entry(turn).turn = turn;
        addCaptures(entry(turn), states[turn - 1], states[turn]);
    }
    const std::vector<Dispatches> goes = history.goes(onlookers);
    for (const Engagement& engagement : engagementsIn(goes))
        entry(engagement.turn).engagements.push_back(engagement);
    ByPower<bool> landed;
    bool begun = false;
    for (const Dispatches& go : goes) {
        DiaryTurn& turn = entry(std::get<GoBegan>(go.front()).turn);
        for (const Dispatch& news : go) {
            const auto* march = std::get_if<Marched>(&news);
            if (march && war.atlas()[march->from].sea && !war.atlas().isOverseas(march->to) &&
                !std::exchange(landed[war[march->troops.front()].power], true))
                turn.landings.push_back(*march);
            if (const auto* conceded = std::get_if<Conceded>(&news))
                turn.concessions.push_back(conceded->power);
            turn.rulings += begun && is<UmpireRuled>(news) ? 1 : 0;
            begun = begun || isAnyOf<StandsMustered, ArmyRolled, GroupsRolled>(news);
        }
    }
    // A turn in which nothing has been rolled yet has not been played.
    if (turns.size() > 1 && turns.back().isQuiet() && std::ranges::none_of(goes, [&](const Dispatches& go) {
            return std::get<GoBegan>(go.front()).turn == count(turns) && go.size() > 1;
        }))
        turns.pop_back();
    return turns;
}

std::optional<Power> gainerBetween(const Campaign& before, const Campaign& after) {
    const auto gain = [&](Power power) {
        return allianceResources(after, power) - allianceResources(before, power);
    };
    const Power best = std::ranges::max(after.powers(), {}, gain);
    const bool alone = std::ranges::none_of(after.powers(), [&](Power other) {
        return !after.areAllies(best, other) && gain(other) == gain(best);
    });
    return alone && gain(best) > 0 ? std::optional(after.teamOf(best)) : std::nullopt;
}

} // namespace

std::optional<Power> Engagement::sideOf(TroopId troop) const {
    for (const Power power : fight.combat.powers())
        if (std::ranges::count(fight.combat.sides[power], troop, &Fighter::troop) > 0)
            return power;
    return std::nullopt;
}

std::vector<Engagement> engagementsIn(const std::vector<Dispatches>& goes) {
    std::vector<Engagement> engagements;
    for (const Dispatches& go : goes) {
        for (const Dispatch& news : go) {
            if (const auto* fought = std::get_if<Fought>(&news))
                engagements.push_back({std::get<GoBegan>(go.front()).turn, fought->fight});
            if (const auto* marked = std::get_if<Marked>(&news);
                marked && marked->destroyed && !engagements.empty())
                engagements.back().destroyed.push_back(marked->troop);
        }
    }
    return engagements;
}

std::vector<Engagement> serviceOf(std::vector<Engagement> engagements, TroopId troop) {
    std::erase_if(engagements, [&](const Engagement& engagement) { return !engagement.sideOf(troop); });
    return engagements;
}

std::vector<DiaryPart> diaryOf(const History& history, const Onlookers& onlookers) {
    constexpr int partsWithFights = 3;
    constexpr int fewestFightsInAPart = 4;
    const std::vector<CampaignView> states = history.turns(onlookers);
    const std::vector<DiaryTurn> turns = diaryTurns(history, states, onlookers);
    int fights = 0;
    for (const DiaryTurn& turn : turns)
        fights += count(turn.engagements);
    const int share = std::max(fewestFightsInAPart, (fights + partsWithFights - 1) / partsWithFights);
    std::vector<DiaryPart> parts;
    for (int first = 0, next = 0, fought = 0, inPart = 0; next < count(turns);) {
        fought += count(turns[next].engagements);
        inPart += count(turns[next++].engagements);
        const bool meeting =
            fought == 0 && next > 1 && next < count(turns) && !turns[next].engagements.empty();
        if (next < count(turns) && !meeting && (inPart < share || fought == fights))
            continue;
        parts.push_back({{turns.begin() + first, turns.begin() + next},
                         states[next],
                         gainerBetween(states[first], states[next])});
        first = next;
        inPart = 0;
    }
    return parts;
}

} // namespace galloper::campaign
