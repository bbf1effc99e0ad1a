#include "core/campaign/computer.h"

#include "core/campaign/players.h"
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

void marchAnyhow(Campaign& campaign, const Dice& dice, Dispatches* news) {
    for (const Place place : armiesOf(campaign, campaign.go.power)) {
        const Troops army = bestArmyAt(campaign, place);
        if (const std::vector<AreaId> areas = destinationsOf(campaign, army); !areas.empty())
            decide(campaign, March{army, areas[dice(count(areas))]}, news);
    }
}

} // namespace

void playComputer(Campaign& campaign, Skill skill, const Dice& dice, Dispatches* news) {
    spendPoints(campaign, news);
    switch (skill) {
    case Skill::Strong:
        marchStrongly(campaign, dice, news);
        break;
    case Skill::Cautious:
        marchCautiously(campaign, news);
        break;
    case Skill::Random:
        marchAnyhow(campaign, dice, news);
        break;
    }
    decide(campaign, EndMarching{}, news);
}

} // namespace galloper::campaign
