#include "core/campaign/computer.h"

#include "core/campaign/players.h"
#include "core/campaign/ships.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

/// Gives an order, and brings the player's view up to date. False if it was refused.
using GiveOrder = std::function<bool(const Order&)>;

/// Stands in the field come first, since those in the capital recover by themselves; then the most worn.
void spendPoints(const CampaignView& view, const GiveOrder& give) {
    const auto need = [&](const Troop& troop) {
        return std::tuple(canMend(view, troop.id), !view.atlas()[troop.place.area].capital, troop.wear);
    };
    while (!view.troops.empty() && give(Mend{std::ranges::max(view.troops, {}, need).id})) {
    }
}

/// One a go, while more of its armies wait to cross than it has transports.
void buyShip(const CampaignView& view, const GiveOrder& give) {
    if (!canBuyShip(view))
        return;
    const Power power = view.go.power;
    const auto waiting = std::ranges::count_if(view.troops, [&](const Troop& troop) {
        return troop.power == power && troop.inPlay() && isStand(troop.arm) &&
               view.atlas().isOverseas(troop.place.area);
    });
    if (waiting / view.settings().armyStands > transportsOf(view, power))
        give(BuyShip{});
}

void marchAnyhow(const CampaignView& view, const Dice& dice, const MakeMarch& make) {
    for (const Place place : armiesOf(view, view.go.power)) {
        const TroopIds army = bestArmyAt(view, place);
        if (const std::vector<AreaId> areas = destinationsOf(view, army); !areas.empty())
            make({army, areas[dice(count(areas))]});
    }
}

void giveOrders(const CampaignView& view, Skill skill, const Dice& dice, const GiveOrder& give) {
    if (skill == Skill::Strong)
        buyShip(view, give);
    spendPoints(view, give);
    switch (skill) {
    case Skill::Strong:
        return marchStrongly(view, dice, give);
    case Skill::Cautious:
        return marchCautiously(view, give);
    case Skill::Random:
        return marchAnyhow(view, dice, give);
    }
}

} // namespace

void playComputer(Campaign& campaign, Skill skill, const Dice& dice, Dispatches* news) {
    const Onlookers seat{campaign.go.power};
    CampaignView view = viewFor(campaign, seat);
    giveOrders(view, skill, dice, [&](const Order& order) {
        const bool obeyed = !decide(campaign, order, news);
        if (obeyed)
            view = viewFor(campaign, seat);
        return obeyed;
    });
    decide(campaign, EndMarching{}, news);
}

} // namespace galloper::campaign
