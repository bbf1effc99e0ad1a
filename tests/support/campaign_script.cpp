#include "tests/support/campaign_script.h"

#include "tests/support/random_play.h"

namespace galloper {

using namespace campaign;

namespace {

Terms amended(Whim& whim, Terms terms) {
    Settings& settings = terms.settings;
    switch (whim.below(4)) {
    case 0:
        settings.retreat = static_cast<Retreat>(whim.below(2));
        break;
    case 1:
        settings.sight = 1 + whim.below(2);
        break;
    case 2:
        settings.yield = 1 + whim.below(3);
        break;
    default:
        terms.nations.back().name = "Königreich " + std::to_string(whim.below(9));
    }
    return terms;
}

Ruling ruling(Whim& whim, const Campaign& war) {
    const Troop troop = whim.of(war.troops);
    const AreaId area = whim.of(war.atlas().areas());
    switch (whim.below(5)) {
    case 0:
        return Relocate{{troop.id}, area};
    case 1:
        return Reinforce{{.power = troop.power, .size = 6, .place = {area}, .regiment = Regiment{"Militia"}}};
    case 2:
        return Remove{{troop.id}};
    case 3:
        return SetWear{troop.id, whim.below(4)};
    default:
        return amended(whim, war.terms());
    }
}

CampaignRequest fightOn(Whim& whim, const History& history) {
    const Campaign& war = history.campaign();
    const Combat& combat = war.go.fight->combat;
    if (war.go.stage == Go::Stage::OnTable) {
        const Power winner = whim.of(combat.powers());
        const TroopId hurt = whim.of(combat.sides[combat.defender]).troop;
        return TableResult{winner, {{hurt, 1 + whim.below(5)}}};
    }
    if (canTakeToTable(war) && whim.oneIn(2))
        return TakeToTable{scriptedFightsFile, 4};
    if (war.go.stage == Go::Stage::Aftermath && whim.oneIn(2))
        return PlaceMarker{whim.of(war.troops).id};
    return PressOn{static_cast<Rolls>(whim.below(2))};
}

/// It attacks whenever it can, so that a short game has its fights.
March marchOf(Whim& whim, const Campaign& war, const TroopIds& troops) {
    const std::vector<AreaId> areas = destinationsOf(war, troops);
    for (const AreaId area : areas)
        if (!enemiesAt(war, war.go.power, area).empty())
            return {troops, area};
    return areas.empty() ? March{} : March{troops, whim.of(areas)};
}

CampaignRequest scriptedMove(Whim& whim, const History& history) {
    const Campaign& war = history.campaign();
    if (const std::optional<AskRoll> roll = history.realRoll())
        return RollResult{1 + whim.below(roll->faces)};
    if (war.go.fight)
        return fightOn(whim, history);
    if (whim.oneIn(8))
        return ruling(whim, war);
    if (count(war.powers()) > fewestPowers && war.go.turn > 6 && whim.oneIn(20))
        return Concede{war.powers().back()};
    const std::vector<Place> armies = armiesToMarch(war);
    if (war.go.stage != Go::Stage::Marching || armies.empty())
        return PressOn{};
    const TroopIds army = bestArmyAt(war, whim.of(armies));
    const AreaId area = whim.of(war.atlas().areas());
    switch (whim.below(10)) {
    case 0:
        return Mend{whim.of(army)};
    case 1:
        return SendFar{army, area};
    case 2:
        return whim.oneIn(2) ? Order(SendShip{area}) : Order(BuyShip{});
    case 3:
        return PressOn{};
    default:
        return marchOf(whim, war, army);
    }
}

CampaignRequest aside(Whim& whim) {
    switch (whim.below(6)) {
    case 0:
        return Title{"Der Krieg um Tarn"};
    case 1:
        return RealDice{whim.oneIn(3)};
    case 2:
        return Redo{};
    default:
        return Undo{};
    }
}

} // namespace

bool playScripted(CampaignRecord& record, int move) {
    const History& history = record.history();
    const Time at = history.opening().at + std::chrono::seconds(move);
    Whim whim((history.opening().seed * 1000) + move);
    return !record.submit(Sender::host(), whim.oneIn(12) ? aside(whim) : scriptedMove(whim, history), at);
}

} // namespace galloper
