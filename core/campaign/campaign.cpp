#include "core/campaign/campaign.h"

#include "core/campaign/ships.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

void raise(Campaign& campaign, Power power) {
    const Settings& settings = campaign.settings();
    const auto add = [&](Arm arm, int index, int size) {
        campaign.troops.push_back({TroopId{count(campaign.troops)},
                                   power,
                                   arm,
                                   index + 1,
                                   size,
                                   isStand(arm) ? Troop::Fate::Unmustered : Troop::Fate::InPlay,
                                   {campaign.atlas().capital(power)}});
    };
    for (int index = 0; index < count(settings.generals); ++index)
        add(Arm::General, index, settings.generals[index]);
    // In the order in which they muster.
    for (int index = 0; index < std::max(count(settings.infantry), count(settings.cavalry)); ++index) {
        if (index < count(settings.infantry))
            add(Arm::Infantry, index, settings.infantry[index]);
        if (index < count(settings.cavalry))
            add(Arm::Cavalry, index, settings.cavalry[index]);
    }
    for (int index = 0; index < settings.batteries; ++index)
        add(Arm::Battery, index, 0);
}

void takeFoothold(Campaign& campaign, AreaId area) {
    int stands = std::min(2, campaign.settings().armyStands);
    for (Troop& troop : campaign.troops) {
        if (troop.power == Power::Alpha && (isStand(troop.arm) ? stands-- > 0 : troop.number == 1)) {
            troop.fate = Troop::Fate::InPlay;
            troop.place = {area};
        }
    }
    campaign.holders[static_cast<int>(area)] = Power::Alpha;
}

} // namespace

Campaign openCampaign(const Map& map, const Settings& settings) {
    Campaign campaign;
    campaign.theatre = std::make_shared<const Theatre>(Theatre{Atlas(map), settings});
    for (const Area& area : map.areas)
        campaign.holders.push_back(area.capital ? area.capital : area.home);
    for (const Power power : powers)
        raise(campaign, power);
    if (const std::optional<AreaId> area = campaign.atlas().foothold(); area && settings.foothold)
        takeFoothold(campaign, *area);
    launchShips(campaign);
    return campaign;
}

bool isSound(const Campaign& campaign, const Fight& fight) {
    const auto known = [&](const Fighter& fighter) { return campaign.has(fighter.troop); };
    const Combat& combat = fight.combat;
    return campaign.atlas().has(fight.area) &&
           count(combat.sides.alpha) + count(combat.sides.sigma) <= mostTroops &&
           std::ranges::all_of(combat.sides.alpha, known) && std::ranges::all_of(combat.sides.sigma, known) &&
           std::ranges::all_of(combat.strikes, [&](const Strike& strike) {
               return strike.phase == Phase::Score || strike.fighter < count(combat.sides[strike.power]);
           });
}

bool isSound(const Campaign& campaign) {
    using Stage = Go::Stage;
    const Go& go = campaign.go;
    const bool fighting =
        go.stage == Stage::Combat || go.stage == Stage::OnTable || go.stage == Stage::Aftermath;
    const auto fits = [&](const Troop& troop) {
        // No roll could ever settle any other that waited for one.
        return campaign.atlas().has(troop.place.area) &&
               (troop.readiness == Troop::Readiness::Idle || (troop.inPlay() && troop.power == go.power));
    };
    const auto isSea = [&](AreaId area) { return campaign.atlas().has(area) && campaign.atlas()[area].sea; };
    const auto floats = [&](const EmptyShip& ship) {
        return isSea(ship.sea) && isSea(ship.boundFor.value_or(ship.sea));
    };
    return std::ranges::all_of(campaign.troops, fits) && std::ranges::all_of(go.ships, floats) &&
           go.ending.has_value() == (go.stage == Stage::Over) && go.fight.has_value() == fighting &&
           (!fighting ||
            (isSound(campaign, *go.fight) && go.fight->winner.has_value() == (go.stage == Stage::Aftermath)));
}

Troops troopsAt(const Campaign& campaign, Power power, Place place) {
    Troops found;
    for (const Troop& troop : campaign.troops)
        if (troop.place == place && troop.power == power && troop.inPlay())
            found.push_back(troop.id);
    return found;
}

std::vector<Place> armiesOf(const Campaign& campaign, Power power) {
    std::vector<Place> places;
    for (const Troop& troop : campaign.troops)
        if (troop.power == power && troop.inPlay() && std::ranges::count(places, troop.place) == 0)
            places.push_back(troop.place);
    return places;
}

int countOf(const Campaign& campaign, const Troops& troops, Arm arm) {
    return static_cast<int>(
        std::ranges::count_if(troops, [&](TroopId id) { return campaign[id].arm == arm; }));
}

int standsIn(const Campaign& campaign, const Troops& troops) {
    return countOf(campaign, troops, Arm::Infantry) + countOf(campaign, troops, Arm::Cavalry);
}

std::optional<TroopId> generalOf(const Campaign& campaign, const Troops& troops) {
    std::optional<TroopId> best;
    for (const TroopId id : troops)
        if (campaign[id].arm == Arm::General && (!best || campaign[id].size > campaign[*best].size))
            best = id;
    return best;
}

Fighters fightersOf(const Campaign& campaign, const Troops& troops) {
    const Settings& settings = campaign.settings();
    Fighters fighters;
    for (const TroopId id : troops) {
        const Troop& troop = campaign[id];
        const bool strong = settings.losses == Losses::Strength && isStand(troop.arm);
        if (troop.arm != Arm::General)
            fighters.push_back({troop.arm, troop.size + (strong ? lifeOf(settings, troop) : 0), id});
    }
    return fighters;
}

int lifeOf(const Settings& settings, const Troop& stand) {
    return (settings.losses == Losses::Hits ? settings.hitsToDestroy : settings.firstStrength) - stand.wear;
}

bool canMend(const Campaign& campaign, TroopId stand) {
    const Troop& troop = campaign[stand];
    const Settings& settings = campaign.settings();
    return campaign.go.stage == Go::Stage::Marching && troop.power == campaign.go.power &&
           campaign.go.points[troop.power] > 0 && troop.inPlay() && isStand(troop.arm) &&
           (troop.wear > 0 ||
            (settings.losses == Losses::Strength && lifeOf(settings, troop) < settings.mostStrength));
}

int resourcesHeld(const Campaign& campaign, Power power) {
    return static_cast<int>(std::ranges::count_if(
        campaign.atlas().resources(), [&](AreaId area) { return campaign.holder(area) == power; }));
}

std::optional<int> transportsOf(const Campaign& campaign) {
    const Settings& settings = campaign.settings();
    if (settings.unlimitedTransports)
        return std::nullopt;
    return std::min(settings.mostTransports,
                    settings.firstTransports + ((campaign.go.turn - 1) * settings.newTransports));
}

int transportsAtSea(const Campaign& campaign) {
    return static_cast<int>(
        std::ranges::count_if(armiesOf(campaign, Power::Alpha), [](Place place) { return place.berth > 0; }));
}

} // namespace galloper::campaign
