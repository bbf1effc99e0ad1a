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

void enrol(Campaign& campaign, Power power, const std::vector<Troop>& troops) {
    for (Troop troop : troops) {
        troop.id = TroopId{count(campaign.troops)};
        troop.power = power;
        troop.place = {campaign.atlas().capital(power)};
        campaign.troops.push_back(std::move(troop));
    }
}

template <class Test>
TroopIds troopsWhere(const Campaign& campaign, Place place, Test test) {
    TroopIds found;
    for (const Troop& troop : campaign.troops)
        if (troop.place == place && troop.inPlay() && test(troop.power))
            found.push_back(troop.id);
    return found;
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

Campaign::Campaign(const Map& map, const Terms& terms)
    : atlas_(std::make_shared<const Atlas>(map, terms.nations)) {
    holders.resize(map.areas.size());
    setTerms(terms);
}

void Campaign::setTerms(const Terms& terms) {
    terms_ = std::make_shared<const Terms>(terms);
    teams_ = teamsOf(terms.nations);
}

Campaign openCampaign(const Map& map, const Settings& settings) {
    return openCampaign(map, Terms{settings, usualNations(map)});
}

Campaign openCampaign(const Map& map, const Terms& terms, const OwnForces& own) {
    Campaign campaign(map, terms);
    std::ranges::transform(map.areas, campaign.holders.begin(),
                           [](const Area& area) { return area.capital ? area.capital : area.home; });
    for (const Power power : campaign.powers()) {
        if (own[power])
            enrol(campaign, power, *own[power]);
        else
            raise(campaign, power);
    }
    if (const std::optional<AreaId> area = campaign.atlas().foothold(); area && terms.settings.foothold)
        takeFoothold(campaign, *area);
    launchShips(campaign);
    return campaign;
}

std::string fileNameOf(const Fight& fight) {
    return fight.table.substr(fight.table.find_last_of("/\\") + 1);
}

bool isSound(const Campaign& campaign, const Fight& fight) {
    const auto known = [&](const Fighter& fighter) { return campaign.has(fighter.troop); };
    const Combat& combat = fight.combat;
    const auto takesPart = [&](Power power) { return power == combat.attacker || power == combat.defender; };
    const auto isDrawnUp = [&](Power power) {
        return campaign.has(power) && count(combat.sides[power]) <= mostTroops / 2 &&
               std::ranges::all_of(combat.sides[power], known);
    };
    return campaign.atlas().has(fight.area) && combat.attacker != combat.defender &&
           takesPart(fight.winner.value_or(combat.attacker)) &&
           std::ranges::all_of(combat.powers(), isDrawnUp) &&
           std::ranges::all_of(combat.strikes, [&](const Strike& strike) {
               return takesPart(strike.power) && (strike.phase == CombatPhase::Score ||
                                                  strike.fighter < count(combat.sides[strike.power]));
           });
}

bool isSound(const Campaign& campaign) {
    using Stage = Go::Stage;
    const Go& go = campaign.go;
    const bool fighting =
        go.stage == Stage::Combat || go.stage == Stage::OnTable || go.stage == Stage::Aftermath;
    const auto fits = [&](const Troop& troop) {
        // No roll could ever settle any other that waited for one.
        return campaign.has(troop.power) && campaign.atlas().has(troop.place.area) &&
               campaign.atlas().has(troop.boundFor.value_or(troop.place.area)) &&
               (troop.readiness == Troop::Readiness::Idle || (troop.inPlay() && troop.power == go.power));
    };
    const auto isSea = [&](AreaId area) { return campaign.atlas().has(area) && campaign.atlas()[area].sea; };
    const auto floats = [&](const EmptyShip& ship) {
        return campaign.has(ship.power) && isSea(ship.sea) && isSea(ship.boundFor.value_or(ship.sea));
    };
    const auto exists = [&](std::optional<Power> power) { return !power || campaign.has(*power); };
    return campaign.has(go.power) && std::ranges::max(go.shipsBought.values) <= mostShipsBought &&
           std::ranges::all_of(campaign.holders, exists) && (!go.ending || exists(go.ending->winner)) &&
           std::ranges::all_of(campaign.troops, fits) && std::ranges::all_of(go.ships, floats) &&
           go.ending.has_value() == (go.stage == Stage::Over) && go.fight.has_value() == fighting &&
           (!fighting ||
            (isSound(campaign, *go.fight) && go.fight->winner.has_value() == (go.stage == Stage::Aftermath)));
}

TroopIds troopsAt(const Campaign& campaign, Power power, Place place) {
    return troopsWhere(campaign, place, [power](Power own) { return own == power; });
}

TroopIds friendsAt(const Campaign& campaign, Power power, AreaId area) {
    return troopsWhere(campaign, {area}, [&](Power own) { return campaign.areAllies(own, power); });
}

TroopIds enemiesAt(const Campaign& campaign, Power power, AreaId area) {
    return troopsWhere(campaign, {area}, [&](Power own) { return !campaign.areAllies(own, power); });
}

std::vector<Power> allianceOf(const Campaign& campaign, Power power) {
    std::vector<Power> allies;
    std::ranges::copy_if(campaign.powers(), std::back_inserter(allies),
                         [&](Power other) { return campaign.areAllies(power, other); });
    return allies;
}

std::vector<Place> armiesOf(const Campaign& campaign, Power power) {
    std::vector<Place> places;
    for (const Troop& troop : campaign.troops)
        if (troop.power == power && troop.inPlay() && std::ranges::count(places, troop.place) == 0)
            places.push_back(troop.place);
    return places;
}

int countOf(const Campaign& campaign, const TroopIds& troops, Arm arm) {
    return static_cast<int>(
        std::ranges::count_if(troops, [&](TroopId id) { return campaign[id].arm == arm; }));
}

int standsIn(const Campaign& campaign, const TroopIds& troops) {
    return countOf(campaign, troops, Arm::Infantry) + countOf(campaign, troops, Arm::Cavalry);
}

std::optional<TroopId> generalOf(const Campaign& campaign, const TroopIds& troops) {
    std::optional<TroopId> best;
    for (const TroopId id : troops)
        if (campaign[id].arm == Arm::General && (!best || campaign[id].size > campaign[*best].size))
            best = id;
    return best;
}

Fighters fightersOf(const Campaign& campaign, const TroopIds& troops) {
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
    const int whole = settings.losses == Losses::Hits ? settings.hitsToDestroy : settings.firstStrength;
    // One that is in play has some left, whatever rules its wear was taken under.
    return std::max(stand.inPlay() ? 1 : 0, whole - stand.wear);
}

bool canMend(const Campaign& campaign, TroopId stand) {
    if (!campaign.has(stand))
        return false;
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

int allianceResources(const Campaign& campaign, Power power) {
    return static_cast<int>(std::ranges::count_if(
        campaign.atlas().resources(), [&](AreaId area) { return campaign.isFriendly(power, area); }));
}

std::optional<Power> leaderOf(const Campaign& campaign) {
    const auto towns = [&](Power power) { return allianceResources(campaign, power); };
    const Power first = std::ranges::max(campaign.powers(), {}, towns);
    const bool tied = std::ranges::any_of(campaign.powers(), [&](Power other) {
        return !campaign.areAllies(first, other) && towns(other) == towns(first);
    });
    return tied ? std::nullopt : std::optional(campaign.teamOf(first));
}

std::optional<int> transportsOf(const Campaign& campaign, Power power) {
    const Settings& settings = campaign.settings();
    if (!campaign[power].ships || campaign.go.conceded[power])
        return 0;
    if (settings.unlimitedTransports)
        return std::nullopt;
    return campaign.go.shipsBought[power] +
           std::min(settings.mostTransports,
                    settings.firstTransports + ((campaign.go.turn - 1) * settings.newTransports));
}

int transportsAtSea(const Campaign& campaign, Power power) {
    return static_cast<int>(
        std::ranges::count_if(armiesOf(campaign, power), [](Place place) { return place.berth > 0; }));
}

} // namespace galloper::campaign
