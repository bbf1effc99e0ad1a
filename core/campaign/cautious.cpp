#include "core/campaign/players.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

// It attacks only at better odds than these.
constexpr double fairOdds = 0.55;
// How near an enemy must be to pin a garrison, and to call one up.
constexpr int pinningDistance = 2 * Atlas::oneMove;
constexpr int alarmingDistance = 4 * Atlas::oneMove;

struct Plan {
    March march;
    double merit = 0;
};

/// The distance to a resource area from the nearest of some stands.
template <class Test>
int nearestStand(const Campaign& campaign, AreaId area, Test counts) {
    int nearest = Atlas::unreachable;
    for (const Troop& troop : campaign.troops)
        if (troop.inPlay() && isStand(troop.arm) && counts(troop))
            nearest = std::min(nearest, campaign.atlas().distance(troop.power, troop.place.area, area));
    return nearest;
}

/// What it is worth for an army to make for a resource area: a worth over a distance, so that near prizes
/// come first. The enemy's area is worth more than an empty one, since taking it also costs him one, and is
/// discounted by the odds against its garrison. One's own is worth guarding only as an enemy nears. An area
/// to which a friend is nearer is mostly left to him, which spreads the armies out with no plan between them.
double meritOf(const Campaign& campaign, const TroopIds& army, AreaId goal) {
    const Power power = campaign.go.power;
    const Place here = campaign[army.front()].place;
    const int distance = campaign.atlas().distance(power, here.area, goal);
    if (distance == Atlas::unreachable || campaign.atlas()[goal].capital)
        return 0;
    const auto isFriend = [&](const Troop& troop) { return campaign.areAllies(power, troop.power); };
    double worth = campaign.holder(goal) ? 1.4 : 1;
    if (campaign.isFriendly(power, goal)) {
        const int threat = nearestStand(campaign, goal, std::not_fn(isFriend));
        worth = threat <= pinningDistance ? 0.9 : threat <= alarmingDistance ? 0.3 : 0.01;
    } else if (const std::optional<double> odds = oddsOfMarch(campaign, {army, goal})) {
        // Even a strong garrison is worth watching, since it may march away.
        worth *= *odds >= fairOdds ? *odds : 0.05;
    }
    const int friendly = nearestStand(campaign, goal, [&](const Troop& troop) {
        return isFriend(troop) && (troop.place != here || troop.power != power);
    });
    if (friendly < distance)
        worth *= friendly == 0 ? 0.01 : 0.3;
    return worth / (distance + (2 * Atlas::oneMove));
}

std::optional<Plan> planFor(const Campaign& campaign, Place place) {
    const Atlas& atlas = campaign.atlas();
    const Power power = campaign.go.power;
    const TroopIds army = bestArmyAt(campaign, place);
    if (army.empty())
        return std::nullopt;
    // Generals and guns that have lost their stands go home for more.
    AreaId goal = atlas.capital(power);
    double merit = 0;
    for (const AreaId area : atlas.resources())
        if (const double worth = standsIn(campaign, army) > 0 ? meritOf(campaign, army, area) : 0;
            worth > merit)
            std::tie(goal, merit) = std::pair(area, worth);
    if (goal == place.area)
        return std::nullopt;

    // Where the way is blocked it steps aside, but never back.
    std::optional<Plan> best;
    int nearest = atlas.distance(power, place.area, goal) + 1;
    for (const AreaId area : destinationsOf(campaign, army)) {
        const March march{army, area};
        const int distance = atlas.distance(power, area, goal);
        if (distance < nearest && oddsOfMarch(campaign, march).value_or(1) >= fairOdds &&
            !isExchange(campaign, march)) {
            nearest = distance;
            best = {march, merit};
        }
    }
    return best;
}

/// A garrison has no use for a good general, so he rides to an army on the march that has a worse one.
void postGeneral(const Campaign& campaign, Place place, const MakeMarch& make) {
    const Power power = campaign.go.power;
    const std::optional<TroopId> general = generalOf(campaign, troopsAt(campaign, power, place));
    if (!general || !campaign.atlas()[place.area].resource)
        return;
    for (const AreaId area : destinationsOf(campaign, {*general})) {
        const TroopIds army = troopsAt(campaign, power, {area});
        const std::optional<TroopId> own = generalOf(campaign, army);
        if (standsIn(campaign, army) > 0 && !campaign.atlas()[area].resource &&
            campaign[*general].size > (own ? campaign[*own].size : campaign.settings().unledChance)) {
            make({{*general}, area});
            return;
        }
    }
}

} // namespace

/// This player is greedy: it looks no move ahead, keeps no plan between goes and rolls nothing. At each
/// place, the best army that can be made picks the resource area of most merit, and takes the legal march
/// that ends nearest to it with no fight at poor odds. Each plan is made afresh just before its march, since
/// earlier marches change it, and those who stay behind are planned for again.
void marchCautiously(const Campaign& campaign, const MakeMarch& make) {
    // The most pressing first: under activation by groups, the last must stay.
    std::vector<std::pair<double, Place>> armies;
    for (const Place place : armiesOf(campaign, campaign.go.power))
        armies.emplace_back(planFor(campaign, place).value_or(Plan{}).merit, place);
    std::ranges::stable_sort(armies, std::greater(), &std::pair<double, Place>::first);
    for (const auto& [merit, place] : armies)
        for (std::optional<Plan> plan = planFor(campaign, place); plan && make(plan->march);)
            plan = planFor(campaign, place);
    for (const auto& [merit, place] : armies)
        postGeneral(campaign, place, make);
}

} // namespace galloper::campaign
