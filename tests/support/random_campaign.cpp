#include "tests/support/random_campaign.h"

#include "core/campaign/map_edits.h"
#include "core/files/disk.h"

namespace galloper {

using namespace campaign;

std::optional<March> randomMarch(Picker& picker, const Campaign& war, Place army) {
    TroopIds troops = bestArmyAt(war, army);
    if (picker.oneIn(4))
        std::erase_if(troops, [&](TroopId) { return picker.oneIn(2); });
    const std::vector<AreaId> areas = destinationsOf(war, troops);
    return areas.empty() ? std::nullopt : std::optional(March{troops, picker.of(areas)});
}

campaign::Opening campaignOn(const Map& map, const Settings& settings, std::optional<Power> computer,
                             Seed seed) {
    Terms terms{settings, usualNations(map)};
    if (computer)
        terms.nations[indexOf(*computer)].computer = Skill::Strong;
    return openingOf("Test", openCampaign(map, terms), seed);
}

Map randomMap(Picker& picker, int powers) {
    constexpr int wide = 6;
    constexpr int towns = 24;
    Map map{.name = "Patchwork"};
    for (int town = 0; town < towns; ++town)
        addArea(
            map,
            {.name = "Town", .resource = town % 4 == 1, .at = {100 * (town % wide), 100 * (town / wide)}});
    for (int town = 0; town < towns; ++town) {
        if (town % wide > 0)
            toggleRoad(map, AreaId{town}, AreaId{town - 1});
        if (town >= wide && picker.oneIn(4))
            addSeaLane(map, AreaId{town}, AreaId{town - wide}, "Sea");
        else if (town >= wide)
            toggleRoad(map, AreaId{town}, AreaId{town - wide});
    }
    static constexpr std::array seats{0, 23, 5, 18, 2, 21};
    for (const int town : std::span(seats).first(powers))
        toggleCapital(map, AreaId{town});
    return map;
}

Terms randomTerms(Picker& picker, const Map& map) {
    Terms terms{{.activation = static_cast<Activation>(picker.below(2)),
                 .losses = static_cast<Losses>(picker.below(2)),
                 .retreat = static_cast<Retreat>(picker.below(2)),
                 .foothold = picker.oneIn(2),
                 .unlimitedTransports = picker.oneIn(2),
                 .ships = static_cast<Ships>(picker.below(2)),
                 .fog = picker.oneIn(2),
                 .resourcesToWin = usualTownsToWin(map),
                 .turns = 14,
                 .costOfAShip = 3 * picker.below(2)},
                usualNations(map)};
    for (int power = 1; power < count(terms.nations); ++power) {
        Nation& nation = terms.nations[power];
        nation.ships = picker.oneIn(2);
        if (power > 1 && picker.oneIn(3))
            nation.ally = allPowers[picker.below(power)];
        if (picker.oneIn(2))
            nation.computer = static_cast<Skill>(picker.below(3));
    }
    return terms;
}

CampaignRequest randomRequest(Picker& picker, const Campaign& war) {
    const std::vector<Place> armies = armiesOf(war, war.go.power);
    const AreaId area = picker.of(war.atlas().areas());
    if (picker.oneIn(3000))
        return Concede{picker.of(war.powers())};
    if (war.go.stage == Go::Stage::Aftermath && picker.oneIn(2))
        return PlaceMarker{picker.of(war.troops).id};
    if (war.go.stage != Go::Stage::Marching || armies.empty() || picker.oneIn(8))
        return PressOn{static_cast<Rolls>(picker.below(2))};
    switch (picker.below(12)) {
    case 0:
        return Mend{picker.of(war.troops).id};
    case 1:
        return SendFar{bestArmyAt(war, picker.of(armies)), area};
    case 2:
        return picker.oneIn(2) ? Order(SendShip{area}) : Order(BuyShip{});
    default:
        return randomMarch(picker, war, picker.of(armies)).value_or(March{});
    }
}

bool asHost(CampaignRecord& record, const CampaignRequest& request, Time at) {
    return !record.submit(Sender::host(), request, at);
}

QByteArray smallMapText() {
    return readFile(dataFile("formats/v1/strait.galloper-map"));
}

} // namespace galloper
