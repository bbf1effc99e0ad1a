#pragma once

#include "core/campaign/campaign.h"

namespace galloper::campaign {

/// Why an order cannot be carried out.
enum class Obstacle {
    NotNow,
    NotYours,
    NotOnDie,
    NotTogether,
    NotActivated,
    HasMoved,
    TooFar,
    EnemyCapital,
    NeedsStand,
    TooManyStands,
    TooManyGenerals,
    TooManyBatteries,
    NoTransport,
    CannotMend,
    NoWay,
    InAFight,
    TooManyTroops,
    BadTerms
};

/// Some troops of one army, and where they are to go.
struct March {
    TroopIds troops;
    AreaId to{};
};

std::optional<Obstacle> obstacleTo(const Campaign& campaign, const March& march);
/// Whether a march that is lawful as far as can be seen would not be, with an enemy in each area out of
/// sight.
bool couldBeBarredUnseen(const Campaign& campaign, const March& march, const std::vector<bool>& inSight);
std::vector<AreaId> destinationsOf(const Campaign& campaign, const TroopIds& troops);
/// Why the troops are too many for one area, if they are.
std::optional<Obstacle> overstacked(const Campaign& campaign, const TroopIds& troops);
/// Whether a general rides alone to an army that has no room for him, and so changes places with its own.
bool isExchange(const Campaign& campaign, const March& march);
/// The chance of winning the fight that the march would bring, with any friends who are already there.
std::optional<double> oddsOfMarch(const Campaign& campaign, const March& march);
/// The strongest army that can be made of those at a place who may still march.
TroopIds bestArmyAt(const Campaign& campaign, Place place);
/// The armies with a stand that could still march in this go, and are not on their way somewhere.
std::vector<Place> armiesToMarch(const Campaign& campaign);
/// The strongest army that can be made of any troops.
TroopIds bestArmyOf(const Campaign& campaign, TroopIds troops);
/// This go's march for troops on their way to a far area. It never attacks, and is nothing while the way is
/// barred.
std::optional<March> legTowards(const Campaign& campaign, const TroopIds& troops, AreaId goal);
/// The areas that they would pass, ending with that one. Empty if there is no way.
std::vector<AreaId> routeTo(const Atlas& atlas, Power power, AreaId from, AreaId goal);
/// Where beaten troops go.
AreaId refugeOf(const Campaign& campaign, const TroopIds& troops);

} // namespace galloper::campaign
