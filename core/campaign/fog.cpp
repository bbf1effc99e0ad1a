#include "core/campaign/fog.h"

#include "core/match.h"

#include <algorithm>
#include <set>

namespace galloper::campaign {

namespace {

/// A power sees one area around its capitals and towns, as far as the rules say around its troops, and all
/// that its allies see. Sight spreads from those who see farthest, losing one for each area that it crosses.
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

bool hasTroopsInFight(const Campaign& campaign, Power power) {
    return std::ranges::any_of(campaign.troops, [&](const Troop& troop) {
        return troop.power == power && isFighting(campaign, troop.id);
    });
}

/// Those that every one of the onlookers can see.
std::vector<bool> areasInSight(const Campaign& campaign, const Onlookers& onlookers) {
    std::vector<bool> seen(campaign.holders.size(), true);
    if (!isFoggy(campaign, onlookers))
        return seen;
    for (const Power power : onlookers) {
        const std::vector<bool> own = sightOf(campaign, power);
        for (int area = 0; area < count(seen); ++area)
            seen[area] = seen[area] && own[area];
    }
    // Those in a fight see it to its end, even if they have nobody left there.
    const std::optional<Fight>& fight = campaign.go.fight;
    const auto takesPart = [&](Power power) {
        return campaign.areAllies(power, fight->combat.attacker) ||
               campaign.areAllies(power, fight->combat.defender);
    };
    if (fight && std::ranges::all_of(onlookers, takesPart))
        seen[static_cast<int>(fight->area)] = true;
    return seen;
}

void hideGo(CampaignView& view) {
    Go& go = view.go;
    const auto isSeen = [&](AreaId area) { return view.inSight()[static_cast<int>(area)]; };
    if (go.fight && !isSeen(go.fight->area))
        go.fight.reset();
    if (!view.knowsAllOf(go.power)) {
        go.marchesLeft = 0;
        if (!go.fight)
            go.stage = Go::Stage::Muster;
    }
    for (const Power power : view.powers())
        if (!view.knowsAllOf(power))
            go.points[power] = go.shipsBought[power] = 0;
    std::erase_if(go.ships,
                  [&](const EmptyShip& ship) { return !view.knowsAllOf(ship.power) && !isSeen(ship.sea); });
    for (EmptyShip& ship : go.ships)
        if (!view.knowsAllOf(ship.power))
            ship = {.sea = ship.sea, .power = ship.power};
}

TroopIds troopsNamedIn(const Dispatch& dispatch) {
    return match(
        dispatch, [](const StandsMustered& news) { return news.stands; },
        [](const Marched& news) { return news.troops; }, [](const UmpireRuled& news) { return news.troops; },
        [](const Mended& news) { return TroopIds{news.stand}; },
        [](const Raised& news) { return TroopIds{news.stand}; },
        [](const Marked& news) { return TroopIds{news.troop}; },
        [](const Fought& news) {
            TroopIds fighters;
            for (const Power side : news.fight.combat.powers())
                for (const Fighter& fighter : news.fight.combat.sides[side])
                    fighters.push_back(fighter.troop);
            return fighters;
        },
        [](const auto&) { return TroopIds(); });
}

/// What is known of a troop that is out of sight: whose it is and, if it has been heard of, what it is.
Troop unseen(const Troop& troop, bool heardOf) {
    Troop known{.id = troop.id, .power = troop.power, .fate = Troop::Fate::Unseen};
    if (heardOf) {
        known.arm = troop.arm;
        known.number = troop.number;
        known.size = troop.size;
        known.regiment = troop.regiment;
    }
    return known;
}

void hideTroops(CampaignView& view, std::span<const Dispatches> heard) {
    std::set<TroopId> heardOf;
    for (const Dispatches& news : heard)
        for (const Dispatch& dispatch : news)
            for (const TroopId id : troopsNamedIn(dispatch))
                heardOf.insert(id);
    for (Troop& troop : view.troops) {
        if (view.knowsAllOf(troop.power))
            continue;
        troop.readiness = Troop::Readiness::Idle;
        troop.boundFor.reset();
        // A berth's number would tell how many others are afloat.
        if (troop.place.berth > 0)
            troop.place.berth = 1;
        const bool inSight = troop.inPlay() && view.inSight()[static_cast<int>(troop.place.area)];
        if (!inSight && !isFighting(view, troop.id))
            troop = unseen(troop, heardOf.contains(troop.id));
    }
}

} // namespace

bool isFoggy(const Campaign& campaign, const Onlookers& onlookers) {
    return campaign.settings().fog && !campaign.go.ending && !onlookers.empty();
}

bool sharesSecrets(const Campaign& campaign, const Onlookers& onlookers, Power power) {
    return !isFoggy(campaign, onlookers) ||
           std::ranges::all_of(onlookers, [&](Power one) { return campaign.areAllies(one, power); });
}

CampaignView::CampaignView(const Campaign& truth, Onlookers onlookers)
    : Campaign(truth), onlookers_(std::move(onlookers)), inSight_(areasInSight(truth, onlookers_)) {}

/// A view begins as a copy of the truth, from which each secret is rubbed out: the enemy's means and how far
/// his go has got, his troops' orders, his troops that are out of sight, and who holds the land out there.
/// Hidden troops leave blanks behind, so that an id means the same in every view.
CampaignView viewFor(const Campaign& truth, const Onlookers& onlookers, std::span<const Dispatches> heard) {
    CampaignView view(truth, onlookers);
    if (!view.isInFog())
        return view;
    hideGo(view);
    hideTroops(view, heard);
    for (const AreaId area : view.atlas().areas())
        if (!view.inSight()[static_cast<int>(area)])
            view.holders[static_cast<int>(area)] = view.atlas()[area].capital;
    return view;
}

/// A step's news is heard if it is of the onlookers' own side, or happened in sight of them as the step began
/// or ended. Rolls and spending belong to the go in which they fall, and losses to the fight before them.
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
        const bool wanted =
            campaign.go.fight ? hasTroopsInFight(campaign, power) : power == campaign.go.power;
        if (wanted && !campaign[power].computer)
            people.push_back(power);
    }
    return people;
}

} // namespace galloper::campaign
