#include "core/campaign/computer.h"

#include "core/campaign/fog.h"
#include "core/campaign/players.h"
#include "core/campaign/ships.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

/// Stands in the field come first, since those in the capital recover by themselves; then the most worn.
void spendPoints(Campaign& campaign, Dispatches* news) {
    const auto need = [&](const Troop& troop) {
        return std::tuple(canMend(campaign, troop.id), !campaign.atlas()[troop.place.area].capital,
                          troop.wear);
    };
    while (!campaign.troops.empty() &&
           !decide(campaign, Mend{std::ranges::max(campaign.troops, {}, need).id}, news)) {
    }
}

/// One a go, while more of its armies wait to cross than it has transports.
void buyShip(Campaign& campaign, Dispatches* news) {
    if (!canBuyShip(campaign))
        return;
    const Power power = campaign.go.power;
    const auto waiting = std::ranges::count_if(campaign.troops, [&](const Troop& troop) {
        return troop.power == power && troop.inPlay() && isStand(troop.arm) &&
               campaign.atlas().isOverseas(troop.place.area);
    });
    if (waiting / campaign.settings().armyStands > transportsOf(campaign, power))
        decide(campaign, BuyShip{}, news);
}

void marchAnyhow(const Campaign& view, const Dice& dice, const MakeMarch& make) {
    for (const Place place : armiesOf(view, view.go.power)) {
        const TroopIds army = bestArmyAt(view, place);
        if (const std::vector<AreaId> areas = destinationsOf(view, army); !areas.empty())
            make({army, areas[dice(count(areas))]});
    }
}

} // namespace

void playComputer(Campaign& campaign, Skill skill, const Dice& dice, Dispatches* news) {
    if (skill == Skill::Strong)
        buyShip(campaign, news);
    spendPoints(campaign, news);
    const Onlookers seat{campaign.go.power};
    std::optional<Campaign> fogged;
    if (isFoggy(campaign, seat))
        fogged = viewFor(campaign, seat);
    const Campaign& view = fogged ? *fogged : campaign;
    const MakeMarch make = [&](const March& march) {
        const bool made = !decide(campaign, march, news);
        if (fogged)
            *fogged = viewFor(campaign, seat);
        return made;
    };
    switch (skill) {
    case Skill::Strong:
        marchStrongly(view, dice, make);
        break;
    case Skill::Cautious:
        marchCautiously(view, make);
        break;
    case Skill::Random:
        marchAnyhow(view, dice, make);
        break;
    }
    decide(campaign, EndMarching{}, news);
}

} // namespace galloper::campaign
