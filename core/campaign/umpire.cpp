#include "core/campaign/umpire.h"

#include "core/campaign/ground.h"
#include "core/campaign/ships.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

bool standTogether(const Campaign& campaign, const TroopIds& troops) {
    return !troops.empty() && std::ranges::all_of(troops, [&](TroopId id) {
        return campaign.has(id) && campaign[id].inPlay() &&
               campaign[id].place == campaign[troops.front()].place &&
               campaign[id].power == campaign[troops.front()].power;
    });
}

std::optional<Obstacle> obstacleToPlacing(const Campaign& campaign, Power power, AreaId area,
                                          bool withStand) {
    if (!campaign.has(power) || campaign.go.conceded[power] || !campaign.atlas().has(area))
        return Obstacle::NotNow;
    if (campaign.atlas().isClosedTo(power, area))
        return Obstacle::EnemyCapital;
    if (campaign.atlas()[area].sea && !campaign[power].ships)
        return Obstacle::NoTransport;
    if (!withStand && standsIn(campaign, friendsAt(campaign, power, area)) == 0 &&
        !enemiesAt(campaign, power, area).empty())
        return Obstacle::NeedsStand;
    return std::nullopt;
}

int numberFor(const Campaign& campaign, const Troop& fresh) {
    return 1 + static_cast<int>(std::ranges::count_if(campaign.troops, [&](const Troop& troop) {
               return troop.power == fresh.power && troop.arm == fresh.arm;
           }));
}

/// Transports come and go with the armies that he has put afloat or ashore, and with his settings.
void recountShips(Campaign& campaign) {
    std::vector<EmptyShip>& ships = campaign.go.ships;
    for (const Power power : campaign.powers()) {
        const int owned = shipsSail(campaign.settings()) ? *transportsOf(campaign, power) : 0;
        while (emptyShipsOf(campaign, power) > std::max(0, owned - transportsAtSea(campaign, power)))
            ships.erase(std::ranges::find(ships, power, &EmptyShip::power));
    }
    launchShips(campaign);
}

/// New rules destroy no stand, and leave none stronger than they allow.
void refitStands(Campaign& campaign) {
    const Settings& settings = campaign.settings();
    const int most = lifeOf(settings, Troop{}) - 1;
    const int least =
        settings.losses == Losses::Strength ? std::min(0, settings.firstStrength - settings.mostStrength) : 0;
    for (Troop& troop : campaign.troops)
        if (troop.inPlay() && isStand(troop.arm))
            troop.wear = std::clamp(troop.wear, least, most);
}

} // namespace

bool mayFollow(const Terms& before, const Terms& after) {
    return isSound(after.nations) &&
           std::ranges::equal(before.nations, after.nations, {}, &Nation::ships, &Nation::ships);
}

std::optional<Obstacle> obstacleTo(const Campaign& campaign, const Ruling& ruling) {
    using Refused = std::optional<Obstacle>;
    if (campaign.go.ending || campaign.go.fight)
        return campaign.go.ending ? Obstacle::NotNow : Obstacle::InAFight;
    return match(
        ruling,
        [&](const Relocate& move) {
            return standTogether(campaign, move.troops)
                       ? obstacleToPlacing(campaign, campaign[move.troops.front()].power, move.to,
                                           standsIn(campaign, move.troops) > 0)
                       : Obstacle::NotTogether;
        },
        [&](const Reinforce& more) {
            return numberFor(campaign, more.troop) > mostOfAnArm
                       ? Obstacle::TooManyTroops
                       : obstacleToPlacing(campaign, more.troop.power, more.troop.place.area,
                                           isStand(more.troop.arm));
        },
        [&](const Remove& gone) {
            return standTogether(campaign, gone.troops) ? Refused() : Obstacle::NotTogether;
        },
        [&](const SetWear& change) {
            if (!standTogether(campaign, {change.stand}))
                return Refused(Obstacle::NotTogether);
            const Troop& stand = campaign[change.stand];
            const int least = std::min(0, stand.wear);
            return isStand(stand.arm) && change.wear >= least &&
                           change.wear < lifeOf(campaign.settings(), Troop{})
                       ? Refused()
                       : Obstacle::NotNow;
        },
        [&](const Terms& terms) {
            return mayFollow(campaign.terms(), terms) ? Refused() : Obstacle::BadTerms;
        });
}

void carryOut(Campaign& campaign, const Ruling& ruling, Dispatches* news) {
    using enum UmpireRuled::What;
    match(
        ruling,
        [&](const Relocate& move) {
            const Place place = placeIn(campaign, move.to);
            for (const TroopId id : move.troops) {
                campaign[id].place = place;
                campaign[id].boundFor.reset();
            }
            tell(news, UmpireRuled{Moved, move.troops, move.to});
            takeIfUnopposed(campaign, move.troops, news);
        },
        [&](const Reinforce& more) {
            const Troop& given = more.troop;
            const TroopId id{count(campaign.troops)};
            campaign.troops.push_back(
                {.id = id,
                 .power = given.power,
                 .arm = given.arm,
                 .number = numberFor(campaign, given),
                 .size = given.arm == Arm::Battery ? 0 : std::clamp(given.size, 1, mostFigures),
                 .place = placeIn(campaign, given.place.area),
                 .regiment = given.regiment});
            tell(news, UmpireRuled{Added, {id}, given.place.area});
            takeIfUnopposed(campaign, {id}, news);
        },
        [&](const Remove& gone) {
            for (const TroopId id : gone.troops)
                removeTroop(campaign[id]);
            tell(news, UmpireRuled{Removed, gone.troops, campaign[gone.troops.front()].place.area});
        },
        [&](const SetWear& change) {
            campaign[change.stand].wear = change.wear;
            tell(news, UmpireRuled{Wear, {change.stand}, campaign[change.stand].place.area});
        },
        [&](const Terms& terms) {
            campaign.setTerms(terms);
            refitStands(campaign);
            tell(news, UmpireRuled{});
        });
    recountShips(campaign);
}

} // namespace galloper::campaign
