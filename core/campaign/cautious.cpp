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

// What a town is worth making for, where an empty one is worth 1.
constexpr double enemysTownWorth = 1.4;
constexpr double pinnedTownWorth = 0.9;
constexpr double alarmedTownWorth = 0.3;
constexpr double quietTownWorth = 0.01;
// What is left of that when the garrison is too strong, a friend is nearer, or a friend is there.
constexpr double shareIfTooStrong = 0.05;
constexpr double shareIfFriendNearer = 0.3;
constexpr double shareIfFriendThere = 0.01;
// Added to each distance, so that the nearest town does not outweigh all the rest.
constexpr int leastDistance = 2 * Atlas::oneMove;

double worthOfGuarding(int enemysDistance) {
    if (enemysDistance <= pinningDistance)
        return pinnedTownWorth;
    return enemysDistance <= alarmingDistance ? alarmedTownWorth : quietTownWorth;
}

struct Plan {
    March march;
    double merit = 0;
};

/// The distance to a resource area from the nearest of some stands.
template <class Test>
int nearestStand(const CampaignView& view, AreaId area, Test counts) {
    int nearest = Atlas::unreachable;
    for (const Troop& troop : view.troops)
        if (troop.inPlay() && isStand(troop.arm) && counts(troop))
            nearest = std::min(nearest, view.atlas().distance(troop.power, troop.place.area, area));
    return nearest;
}

/// What it is worth for an army to make for a resource area: a worth over a distance, so that near prizes
/// come first. The enemy's area is worth more than an empty one, since taking it also costs him one, and is
/// discounted by the odds against its garrison. One's own is worth guarding only as an enemy nears. An area
/// to which a friend is nearer is mostly left to him, which spreads the armies out with no plan between them.
double meritOf(const CampaignView& view, const TroopIds& army, AreaId goal) {
    const Power power = view.go.power;
    const Place here = view[army.front()].place;
    const int distance = view.atlas().distance(power, here.area, goal);
    if (distance == Atlas::unreachable || view.atlas()[goal].capital)
        return 0;
    const auto isFriend = [&](const Troop& troop) { return view.areAllies(power, troop.power); };
    double worth = view.holder(goal) ? enemysTownWorth : 1;
    if (view.isFriendly(power, goal)) {
        worth = worthOfGuarding(nearestStand(view, goal, std::not_fn(isFriend)));
    } else if (const std::optional<double> odds = oddsOfMarch(view, {army, goal})) {
        // Even a strong garrison is worth watching, since it may march away.
        worth *= *odds >= fairOdds ? *odds : shareIfTooStrong;
    }
    const int friendly = nearestStand(view, goal, [&](const Troop& troop) {
        return isFriend(troop) && (troop.place != here || troop.power != power);
    });
    if (friendly < distance)
        worth *= friendly == 0 ? shareIfFriendThere : shareIfFriendNearer;
    return worth / (distance + leastDistance);
}

std::optional<Plan> planFor(const CampaignView& view, Place place) {
    const Atlas& atlas = view.atlas();
    const Power power = view.go.power;
    const TroopIds army = bestArmyAt(view, place);
    if (army.empty())
        return std::nullopt;
    // Generals and guns that have lost their stands go home for more.
    AreaId goal = atlas.capital(power);
    double merit = 0;
    if (standsIn(view, army) > 0) {
        for (const AreaId area : atlas.resources()) {
            if (const double worth = meritOf(view, army, area); worth > merit) {
                goal = area;
                merit = worth;
            }
        }
    }
    if (goal == place.area)
        return std::nullopt;

    // Where the way is blocked it steps aside, but never back.
    std::optional<Plan> best;
    int nearest = atlas.distance(power, place.area, goal) + 1;
    for (const AreaId area : destinationsOf(view, army)) {
        const March march{army, area};
        const int distance = atlas.distance(power, area, goal);
        if (distance < nearest && oddsOfMarch(view, march).value_or(1) >= fairOdds &&
            !isExchange(view, march)) {
            nearest = distance;
            best = {march, merit};
        }
    }
    return best;
}

/// A garrison has no use for a good general, so he rides to an army on the march that has a worse one.
void postGeneral(const CampaignView& view, Place place, const MakeMarch& make) {
    const Power power = view.go.power;
    const std::optional<TroopId> general = generalOf(view, troopsAt(view, power, place));
    if (!general || !view.atlas()[place.area].resource)
        return;
    for (const AreaId area : destinationsOf(view, {*general})) {
        const TroopIds army = troopsAt(view, power, {area});
        const std::optional<TroopId> own = generalOf(view, army);
        if (standsIn(view, army) > 0 && !view.atlas()[area].resource &&
            view[*general].size > (own ? view[*own].size : view.settings().unledChance)) {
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
void marchCautiously(const CampaignView& view, const MakeMarch& make) {
    // The most pressing first: under activation by groups, the last must stay.
    std::vector<std::pair<double, Place>> armies;
    for (const Place place : armiesOf(view, view.go.power))
        armies.emplace_back(planFor(view, place).value_or(Plan{}).merit, place);
    std::ranges::stable_sort(armies, std::greater(), &std::pair<double, Place>::first);
    for (const auto& [merit, place] : armies)
        for (std::optional<Plan> plan = planFor(view, place); plan && make(plan->march);)
            plan = planFor(view, place);
    for (const auto& [merit, place] : armies)
        postGeneral(view, place, make);
}

} // namespace galloper::campaign
