#include "core/campaign/table_battle.h"

#include "core/campaign/own_forces.h"
#include "core/match.h"

#include <algorithm>
#include <cmath>

namespace galloper::campaign {

namespace {

UnitType typeFor(Arm arm) {
    if (arm == Arm::Infantry)
        return UnitType::Infantry;
    return arm == Arm::Cavalry ? UnitType::Cavalry : UnitType::Artillery;
}

/// The strength of each unit that a stand or battery becomes.
std::vector<int> strengthsOnTable(const Settings& settings, const Troop& troop,
                                  std::optional<int> figuresAUnit) {
    const int usual = usualStrength(typeFor(troop.arm));
    if (!isStand(troop.arm))
        return {usual};
    const int life = std::max(1, lifeOf(settings, troop));
    if (!figuresAUnit)
        return {life};
    const double health = static_cast<double>(life) / lifeOf(settings, Troop{});
    std::vector<int> strengths;
    for (int left = std::max(1, troop.size); left > 0; left -= *figuresAUnit)
        strengths.push_back(std::max(
            1,
            static_cast<int>(std::lround(usual * health * std::min(left, *figuresAUnit) / *figuresAUnit))));
    return strengths;
}

void addUnits(Forces& forces, const Troop& troop, const std::vector<int>& strengths,
              const TableNames& names) {
    for (int number = 1; const int strength : strengths) {
        Unit unit{.id = nextUnitId(forces),
                  .command = forces.commands.back().id,
                  .name = strengths.size() == 1 ? names.troop(troop) : names.part(troop, number),
                  .type = typeFor(troop.arm),
                  .strength = strength};
        if (troop.regiment) {
            unit.quality = (*troop.regiment)->quality;
            unit.symbol = (*troop.regiment)->symbol;
        }
        if (number++ == 1)
            unit.honours = names.honours(troop);
        forces.units.push_back(std::move(unit));
    }
}

} // namespace

SideId sideFor(const Combat& combat, Power power) {
    return power == combat.powers().front() ? SideId::Red : SideId::Black;
}

Forces forcesForTable(const Campaign& campaign, std::optional<int> figuresAUnit, const TableNames& names) {
    const Fight& fight = *campaign.go.fight;
    Forces forces;
    for (const Power power : fight.combat.powers()) {
        const SideId side = sideFor(fight.combat, power);
        forces.sides.emplace_back(names.side(power)).id = side;
        if (const auto general = generalOf(campaign, friendsAt(campaign, power, fight.area)))
            forces.generals.push_back({nextGeneralId(forces), names.troop(campaign[*general]),
                                       starsFor(campaign[*general].size), side});
        for (const Fighter& fighter : fight.combat.sides[power]) {
            const Troop& troop = campaign[fighter.troop];
            const bool ownCommand = figuresAUnit && isStand(troop.arm);
            if (ownCommand || commandsOf(forces, side).empty())
                forces.commands.push_back(
                    {nextCommandId(forces), side, ownCommand ? names.troop(troop) : ""});
            addUnits(forces, troop, strengthsOnTable(campaign.settings(), troop, figuresAUnit), names);
        }
        if (commandsOf(forces, side).empty())
            forces.commands.push_back({nextCommandId(forces), side});
    }
    return forces;
}

std::vector<solo::Assignment> computersSides(const Campaign& campaign) {
    const Combat& combat = campaign.go.fight->combat;
    std::vector<solo::Assignment> sides;
    for (const Power power : combat.powers())
        if (campaign[power].computer)
            sides.push_back(
                {.side = sideFor(combat, power),
                 .role = power == combat.attacker ? solo::SideRole::Attack : solo::SideRole::Defend});
    return sides;
}

TableResult resultOf(const Campaign& campaign, const Game& battle) {
    const Fight& fight = *campaign.go.fight;
    const Combat& combat = fight.combat;
    const Forces& forces = *battle.battle().forces;
    const bool carried = battle.annotations().result.winner == sideFor(combat, combat.attacker);
    TableResult result{carried ? combat.attacker : combat.defender};
    int next = 0;
    for (const Power power : combat.powers()) {
        for (const Fighter& fighter : combat.sides[power]) {
            const Troop& troop = campaign[fighter.troop];
            int whole = 0;
            int left = 0;
            for (const int last =
                     next + count(strengthsOnTable(campaign.settings(), troop, fight.figuresAUnit));
                 next < last; ++next) {
                if (const UnitId id{next}; forces.has(id) && !forces[id].struckOff) {
                    whole += strengthOf(forces[id]);
                    left += isLost(forces[id]) ? 0 : strengthLeft(forces[id]);
                }
            }
            // A battery takes no markers: it comes back whole or not at all.
            if (left == whole || (left > 0 && !isStand(troop.arm)))
                continue;
            const int life = std::max(1, lifeOf(campaign.settings(), troop));
            const auto share =
                static_cast<int>(std::lround(static_cast<double>(life) * (whole - left) / whole));
            if (const int markers = left == 0 ? life : std::min(share, life - 1); markers > 0)
                result.markers.emplace_back(fighter.troop, markers);
        }
    }
    return result;
}

} // namespace galloper::campaign
