#include "core/campaign/fog.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

std::vector<bool> sightOf(const Campaign& campaign, Power power) {
    const Atlas& atlas = campaign.atlas();
    // How much farther each area's watchers can see, and below 0 where there are none.
    std::vector<int> reach(atlas.areas().size(), -1);
    for (const AreaId area : atlas.areas())
        if ((atlas[area].resource || atlas[area].capital) && campaign.isFriendly(power, area))
            reach[static_cast<int>(area)] = 1;
    for (const Troop& troop : campaign.troops)
        if (troop.inPlay() && campaign.areAllies(power, troop.power))
            reach[static_cast<int>(troop.place.area)] = campaign.settings().sight;
    for (int left = campaign.settings().sight; left > 0; --left)
        for (const AreaId area : atlas.areas())
            if (reach[static_cast<int>(area)] == left)
                for (const AreaId next : atlas.neighbours(area))
                    reach[static_cast<int>(next)] = std::max(reach[static_cast<int>(next)], left - 1);
    std::vector<bool> seen;
    seen.reserve(reach.size());
    for (const int left : reach)
        seen.push_back(left >= 0);
    return seen;
}

bool isFighting(const Campaign& campaign, TroopId troop) {
    const std::optional<Fight>& fight = campaign.go.fight;
    return fight && std::ranges::any_of(fight->combat.powers(), [&](Power side) {
               return std::ranges::count(fight->combat.sides[side], troop, &Fighter::troop) > 0;
           });
}

void hideGo(Campaign& campaign, const Onlookers& onlookers, const std::vector<bool>& seen) {
    Go& go = campaign.go;
    if (go.fight && !seen[static_cast<int>(go.fight->area)])
        go.fight.reset();
    if (!sharesSecrets(campaign, onlookers, go.power)) {
        go.marchesLeft = 0;
        go.stage = go.fight ? go.stage : Go::Stage::Muster;
    }
    for (const Power power : campaign.powers())
        if (!sharesSecrets(campaign, onlookers, power))
            go.points[power] = go.shipsBought[power] = 0;
    std::erase_if(go.ships, [&](const EmptyShip& ship) {
        return !sharesSecrets(campaign, onlookers, ship.power) && !seen[static_cast<int>(ship.sea)];
    });
    for (EmptyShip& ship : go.ships)
        if (!sharesSecrets(campaign, onlookers, ship.power))
            ship = {.sea = ship.sea, .power = ship.power};
}

} // namespace

bool isFoggy(const Campaign& campaign, const Onlookers& onlookers) {
    return campaign.settings().fog && !campaign.go.ending && !onlookers.empty();
}

bool sharesSecrets(const Campaign& campaign, const Onlookers& onlookers, Power power) {
    return !isFoggy(campaign, onlookers) ||
           std::ranges::all_of(onlookers, [&](Power one) { return campaign.areAllies(one, power); });
}

std::vector<bool> areasInSight(const Campaign& campaign, const Onlookers& onlookers) {
    std::vector<bool> seen(campaign.holders.size(), true);
    for (const Power power : isFoggy(campaign, onlookers) ? onlookers : Onlookers())
        for (int area = 0; const bool inSight : sightOf(campaign, power)) {
            seen[area] = seen[area] && inSight;
            ++area;
        }
    // Those in a fight see it to its end, even if they have nobody left there.
    if (const std::optional<Fight>& fight = campaign.go.fight;
        fight && std::ranges::all_of(onlookers, [&](Power power) {
            return campaign.areAllies(power, fight->combat.attacker) ||
                   campaign.areAllies(power, fight->combat.defender);
        }))
        seen[static_cast<int>(fight->area)] = true;
    return seen;
}

Campaign viewFor(Campaign campaign, const Onlookers& onlookers) {
    if (!isFoggy(campaign, onlookers))
        return campaign;
    const std::vector<bool> seen = areasInSight(campaign, onlookers);
    hideGo(campaign, onlookers, seen);
    for (Troop& troop : campaign.troops) {
        if (sharesSecrets(campaign, onlookers, troop.power))
            continue;
        troop.readiness = Troop::Readiness::Idle;
        troop.boundFor.reset();
        // A berth's number would tell how many others are afloat.
        if (troop.place.berth > 0)
            troop.place.berth = 1;
        if (!isFighting(campaign, troop.id) && (!troop.inPlay() || !seen[static_cast<int>(troop.place.area)]))
            troop = {.id = troop.id, .power = troop.power, .fate = Troop::Fate::Unseen};
    }
    for (const AreaId area : campaign.atlas().areas())
        if (!seen[static_cast<int>(area)])
            campaign.holders[static_cast<int>(area)] = campaign.atlas()[area].capital;
    return campaign;
}

Dispatches newsFor(const Campaign& before, const Campaign& after, Dispatches news,
                   const Onlookers& onlookers) {
    if (!isFoggy(after, onlookers) || news.empty())
        return news;
    const std::vector<bool> seenBefore = areasInSight(before, onlookers);
    const std::vector<bool> seenAfter = areasInSight(after, onlookers);
    const auto seen = [&](AreaId area) {
        return seenBefore[static_cast<int>(area)] || seenAfter[static_cast<int>(area)];
    };
    const auto ours = [&](TroopId troop) { return sharesSecrets(after, onlookers, after[troop].power); };
    bool ourGo = sharesSecrets(after, onlookers, before.go.power);
    bool fightSeen = before.go.fight && seen(before.go.fight->area);
    const auto isKnown = [&](const Dispatch& dispatch) {
        return match(
            dispatch,
            [&](const GoBegan& go) {
                ourGo = sharesSecrets(after, onlookers, go.power);
                return true;
            },
            [&](const Marched& march) {
                return ours(march.troops.front()) || (seen(march.from) && seen(march.to));
            },
            [&](const Fought& fought) { return fightSeen = seen(fought.fight.area); },
            [&](const Marked&) { return fightSeen; }, [](const Conceded&) { return true; },
            [&](const UmpireRuled& ruled) {
                return ruled.troops.empty() || ours(ruled.troops.front()) || seen(ruled.area);
            },
            [&](const auto&) { return ourGo; });
    };
    Dispatches known;
    for (Dispatch& dispatch : news)
        if (isKnown(dispatch))
            known.push_back(std::move(dispatch));
    return known;
}

Onlookers wantedAtTheMap(const Campaign& campaign) {
    Onlookers people;
    for (const Power power : campaign.powers()) {
        const bool wanted = campaign.go.fight ? std::ranges::any_of(campaign.troops,
                                                                    [&](const Troop& troop) {
                                                                        return troop.power == power &&
                                                                               isFighting(campaign, troop.id);
                                                                    })
                                              : power == campaign.go.power;
        if (wanted && !campaign[power].computer)
            people.push_back(power);
    }
    return people;
}

} // namespace galloper::campaign
