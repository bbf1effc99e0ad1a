#include "tests/support/campaign_script.h"

#include "tests/support/random_play.h"

namespace galloper {

using namespace campaign;

namespace {

Terms amended(Picker& picker, Terms terms) {
    Settings& settings = terms.settings;
    switch (picker.below(4)) {
    case 0:
        settings.retreat = static_cast<Retreat>(picker.below(2));
        break;
    case 1:
        settings.sight = 1 + picker.below(2);
        break;
    case 2:
        settings.yield = 1 + picker.below(3);
        break;
    default:
        terms.nations.back().name = "Königreich " + std::to_string(picker.below(9));
    }
    return terms;
}

Ruling ruling(Picker& picker, const Campaign& war) {
    const Troop troop = picker.of(war.troops);
    const AreaId area = picker.of(war.atlas().areas());
    switch (picker.below(5)) {
    case 0:
        return Relocate{{troop.id}, area};
    case 1:
        return Reinforce{{.power = troop.power, .size = 6, .place = {area}, .regiment = Regiment{"Militia"}}};
    case 2:
        return Remove{{troop.id}};
    case 3:
        return SetWear{troop.id, picker.below(4)};
    default:
        return amended(picker, war.terms());
    }
}

CampaignRequest fightOn(Picker& picker, const History& history) {
    const Campaign& war = history.campaign();
    const Combat& combat = war.go.fight->combat;
    if (war.go.stage == Go::Stage::OnTable) {
        const Power winner = picker.of(combat.powers());
        const TroopId hurt = picker.of(combat.sides[combat.defender]).troop;
        return TableResult{winner, {{hurt, 1 + picker.below(5)}}};
    }
    if (canTakeToTable(war) && picker.oneIn(2))
        return TakeToTable{scriptedFightsFile, 4};
    if (war.go.stage == Go::Stage::Aftermath && picker.oneIn(2))
        return PlaceMarker{picker.of(war.troops).id};
    return PressOn{static_cast<Rolls>(picker.below(2))};
}

/// It attacks whenever it can, so that a short game has its fights.
March marchOf(Picker& picker, const Campaign& war, const TroopIds& troops) {
    const std::vector<AreaId> areas = destinationsOf(war, troops);
    for (const AreaId area : areas)
        if (!enemiesAt(war, war.go.power, area).empty())
            return {troops, area};
    return areas.empty() ? March{} : March{troops, picker.of(areas)};
}

CampaignRequest scriptedMove(Picker& picker, const History& history) {
    const Campaign& war = history.campaign();
    if (const std::optional<AskRoll> roll = history.realRoll())
        return RollResult{1 + picker.below(roll->faces)};
    if (war.go.fight)
        return fightOn(picker, history);
    if (picker.oneIn(8))
        return ruling(picker, war);
    if (count(war.powers()) > fewestPowers && war.go.turn > 6 && picker.oneIn(20))
        return Concede{war.powers().back()};
    const std::vector<Place> armies = armiesToMarch(war);
    if (war.go.stage != Go::Stage::Marching || armies.empty())
        return PressOn{};
    const TroopIds army = bestArmyAt(war, picker.of(armies));
    const AreaId area = picker.of(war.atlas().areas());
    switch (picker.below(10)) {
    case 0:
        return Mend{picker.of(army)};
    case 1:
        return SendFar{army, area};
    case 2:
        return picker.oneIn(2) ? Order(SendShip{area}) : Order(BuyShip{});
    case 3:
        return PressOn{};
    default:
        return marchOf(picker, war, army);
    }
}

CampaignRequest aside(Picker& picker) {
    switch (picker.below(6)) {
    case 0:
        return Title{"Der Krieg um Tarn"};
    case 1:
        return RealDice{picker.oneIn(3)};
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
    Picker picker((history.opening().seed * 1000) + move);
    return !record.submit(Sender::host(), picker.oneIn(12) ? aside(picker) : scriptedMove(picker, history),
                          at);
}

} // namespace galloper
