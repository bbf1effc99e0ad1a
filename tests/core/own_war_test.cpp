#include "core/campaign/map_edits.h"
#include "core/campaign/own_forces.h"
#include "core/files/army_file.h"
#include "core/files/campaign_file.h"
#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "tests/support/board.h"
#include "tests/support/program.h"
#include "tests/support/random_campaign.h"
#include "tests/support/suite.h"
#include "ui/words/campaign/campaign.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace galloper {

using namespace campaign;

namespace {

/// Three capitals, each a march from a starred crossroads, and Delta allied with Sigma.
struct Crossroads {
    static constexpr AreaId middle{0};
    static Map map() {
        Map map;
        addArea(map, {.name = "Cross", .resource = true, .at = {0, 0}});
        for (int road = 1; road <= 3; ++road) {
            const AreaId seat = addArea(map, {.name = "Seat", .at = {100 * road, 100}});
            toggleRoad(map, middle, seat);
            toggleCapital(map, seat);
        }
        return map;
    }
    void rule(const campaign::Ruling& ruling) { QVERIFY(asHost(record, ruling)); }
    TroopId add(Power power, int figures) {
        rule(Reinforce{{.power = power, .size = figures, .place = {middle}}});
        return war().troops.back().id;
    }
    void press() { QVERIFY(asHost(record, PressOn{Rolls::WholeCombat})); }
    const History& history() const { return record.history(); }
    const Campaign& war() const { return history().campaign(); }

    CampaignRecord record{openingOf(
        "Test",
        openCampaign(map(), Terms{{.resourcesToWin = 1}, {{}, {.name = "Prussia"}, {.ally = Power::Sigma}}}),
        1)};
};

/// Changes everything that a power should not be able to see, worked out afresh from the rule.
Campaign withSecretsChanged(Campaign war, Power power, Picker& picker) {
    std::set<AreaId> nearby;
    const auto watch = [&](AreaId area) {
        nearby.insert(area);
        nearby.insert(war.atlas().neighbours(area).begin(), war.atlas().neighbours(area).end());
    };
    for (const Troop& troop : war.troops)
        if (troop.inPlay() && war.areAllies(power, troop.power))
            watch(troop.place.area);
    for (const AreaId area : war.atlas().areas())
        if ((war.atlas()[area].resource || war.atlas()[area].capital) && war.isFriendly(power, area))
            watch(area);
    std::vector<AreaId> distant = war.atlas().areas();
    std::erase_if(distant, [&](AreaId area) {
        return nearby.contains(area) || war.atlas()[area].sea || war.atlas()[area].capital;
    });
    for (Troop& troop : war.troops) {
        if (war.areAllies(power, troop.power) || distant.empty())
            continue;
        war.go.points[troop.power] = picker.below(99);
        troop.boundFor = picker.of(distant);
        if (troop.inPlay() && nearby.contains(troop.place.area))
            continue;
        troop.place = {picker.of(distant)};
        troop.fate = picker.oneIn(2) ? Troop::Fate::InPlay : Troop::Fate::Lost;
        troop.size = 1 + picker.below(12);
        war.holders[static_cast<int>(troop.place.area)] = troop.power;
    }
    return war;
}

} // namespace

class OwnWarTest : public QObject {
    Q_OBJECT
private slots:
    void aPowerFarInlandIsLandlocked() {
        const Map map = readMap(dataFile("formats/v2/drawn.galloper-map"));
        QVERIFY(!isLandlocked(map, Power::Alpha) && isLandlocked(map, Power::Sigma) &&
                !isLandlocked(builtInMap(), Power::Alpha));
    }

    void anUnevenWarIsNoticedAndAMatchEvensIt() {
        const Terms terms{{}, Nations(2)};
        ByPower<std::optional<Army>> own;
        own[Power::Alpha] = armyOf(armies({4, 4}, {3, 3}), SideId::Red);
        QCOMPARE(mismatchIn(terms, forcesFrom(own))->stronger, Power::Sigma);
        QCOMPARE(mismatchIn(terms, forcesFrom(own))->figures[Power::Sigma], 110);
        own[Power::Sigma] = matchFor(*own[Power::Alpha]);
        QVERIFY(!mismatchIn(terms, forcesFrom(own)) && count(*forcesFrom(own)[Power::Sigma]) == 5);
    }

    void anEditedMapKeepsItsNamesRoadsAndPicture() {
        Map map = Crossroads::map();
        QCOMPARE(map.areas.back().name, "Seat 3");
        renameArea(map, AreaId{1}, "Cross");
        QCOMPARE(map.areas[1].name, "Cross 2");
        addSeaLane(map, AreaId{1}, AreaId{2}, "Sound");
        map.sheet = {400, 200};
        map.picture = "sha256:1";
        map.pictures[map.picture] = std::string("\0\xff", 2);
        QVERIFY(faultsIn(map).empty() && parseMap(mapText(map)) == map);
        removeArea(map, AreaId{2});
        QVERIFY(!hasSea(map) && powersOn(map) == 2 && map.areas.back().capital == Power::Sigma);
        const AreaId lost = addArea(map, {.name = "Lost", .at = {5, 5}});
        QVERIFY(faultsIn(map).size() == 1 && faultsIn(map).front().area == lost);
    }

    void alliesFightSideBySideAndWinTogether() {
        Crossroads field;
        const TroopId prussian = field.add(Power::Sigma, 100);
        const TroopId ally = field.add(Power::Delta, 100);
        const TroopId raider = field.add(Power::Alpha, 1);
        QCOMPARE(field.war().holder(Crossroads::middle), Power::Sigma);
        field.press();
        field.press();
        const Combat combat = field.war().go.fight->combat;
        QVERIFY(combat.defender == Power::Sigma && count(combat.sides[Power::Sigma]) == 2);
        QCOMPARE(field.record.submit(Sender::host(), campaign::Ruling(Remove{{ally}})), Obstacle::InAFight);
        field.press();
        QCOMPARE(field.war().go.fight->winner, Power::Sigma);
        field.press();
        QCOMPARE(field.war()[raider].place.area, field.war().atlas().capital(Power::Alpha));
        QCOMPARE(standingText(field.war()), "Victory for Prussia and Delta in turn 1, with 1 resource town");
        QCOMPARE(serviceText(field.war(), engagementsIn(field.history().goes()), prussian),
                 "Won at Cross (turn 1)");
    }

    void theWarGoesOnWithoutOneWhoConcedes() {
        Crossroads field;
        const TroopId stand = field.add(Power::Delta, 8);
        QVERIFY(asHost(field.record, Concede{Power::Delta}));
        QVERIFY(!field.war().go.ending && !field.war()[stand].inPlay() &&
                !field.war().holder(Crossroads::middle));
        while (field.war().go.turn == 1) {
            QVERIFY(field.war().go.power != Power::Delta);
            field.press();
        }
    }

    void theUmpiresRulingsAreStepsLikeAnyOther() {
        Crossroads field;
        const Campaign start = field.war();
        const TroopId stand = field.add(Power::Alpha, 9);
        field.rule(SetWear{stand, 3});
        field.rule(Relocate{{stand}, AreaId{1}});
        Terms terms = field.war().terms();
        terms.settings.turns = 5;
        terms.nations.back() = {.name = "Saxony", .computer = Skill::Cautious};
        field.rule(terms);
        field.rule(Remove{{TroopId{0}}});
        const auto reopened = std::get<CampaignRecord>(parseGame(field.record.text()));
        const Campaign& war = reopened.history().campaign();
        QVERIFY(war == field.war() && war.terms() == terms && war[stand].wear == 3 &&
                !war[TroopId{0}].inPlay());
        while (asHost(field.record, Undo{})) {
        }
        QVERIFY(field.war() == start && field.war().terms() == start.terms());
        terms.nations[1].ally = terms.nations[2].ally = Power::Alpha;
        QCOMPARE(field.record.submit(Sender::host(), campaign::Ruling(terms)), Obstacle::BadTerms);
    }

    void anArmyBecomesNamedStandsByItsStrengths() {
        const Army army{
            .commander = General{.name = "Blücher", .stars = 4},
            .commands = {{.units = {{.name = "Garde", .strength = 600},
                                    {.name = "Landwehr", .strength = 300},
                                    {.name = "Husaren", .type = UnitType::Cavalry, .strength = 200},
                                    {.name = "Batterie", .type = UnitType::Artillery}}}}};
        const OwnForces own = forcesFrom({{army}});
        QVERIFY(fitsCampaign(army) && !own[Power::Sigma]);
        const Campaign war = openCampaign(Crossroads::map(), {{}, usualNations(Crossroads::map())}, own);
        QStringList troops;
        for (const TroopId id : troopsAt(war, Power::Alpha, {war.atlas().capital(Power::Alpha)}))
            troops << troopName(war[id]) + u' ' + num(war[id].size);
        QCOMPARE(troops.join(u','), "Blücher 80,Garde 12,Landwehr 6,Husaren 4,Batterie 0");
    }

    void fogHidesWhatItShould() {
        int hidden = 0;
        for (Seed seed = 0; seed < 10; ++seed) {
            Picker picker(seed);
            const Map map = seed % 5 == 0 ? builtInMap() : randomMap(picker, 2 + static_cast<int>(seed % 5));
            Terms terms = randomTerms(picker, map);
            terms.settings.fog = true;
            terms.settings.horseMove = terms.settings.seaMove = 1;
            CampaignRecord record(openingOf("Test", openCampaign(map, terms), seed));
            for (const Campaign& war = record.history().campaign(); !war.go.ending;) {
                if (const Power power = war.go.power;
                    war.go.stage == Go::Stage::Marching && picker.oneIn(6)) {
                    const Campaign other = withSecretsChanged(war, power, picker);
                    hidden += other == war ? 0 : 1;
                    QVERIFY(viewFor(other, {power}) == viewFor(war, {power}));
                    QVERIFY(firstMarchIn(other) == firstMarchIn(war));
                    QVERIFY(troopsAt(viewFor(war, {power}), power, {war.atlas().capital(power)}) ==
                            troopsAt(war, power, {war.atlas().capital(power)}));
                }
                asHost(record, randomRequest(picker, war));
            }
        }
        QVERIFY(hidden > 100);
    }

    void theNewsInFogIsOnlyOfWhatWasInSight() {
        CampaignRecord record(campaignOn(builtInMap(), {.fog = true}, Power::Sigma));
        const History& history = record.history();
        for (int press = 0; press < 6; ++press)
            QVERIFY(asHost(record, PressOn{}));
        const auto heardBy = [&](const Onlookers& onlookers) { return count(history.goes(onlookers)[1]); };
        QVERIFY(heardBy({Power::Sigma}) > 3 && heardBy({}) == heardBy({Power::Sigma}));
        QCOMPARE(heardBy({Power::Alpha}), 1);
    }

    void theCommandLinePlaysAnyNumberOfPowers() {
        const QTemporaryDir folder;
        Picker picker(1);
        writeFile(folder.filePath("four.galloper-map"), mapText(randomMap(picker, 4)));
        const QJsonObject score =
            runGalloper("campaign --games 4 --seed 1 --fog --players strong,random,cautious --json --map " +
                        quoted(folder.filePath("four.galloper-map")))
                .json();
        QCOMPARE(score["wins"].toObject().keys(), QStringList({"alpha", "delta", "sigma", "theta"}));
        QCOMPARE(runGalloper("campaign --games 1 --players strong,strong,strong").status, 2);
    }

private:
    /// Later ones are made with what the first has brought into sight.
    static std::optional<std::pair<TroopIds, AreaId>> firstMarchIn(Campaign war) {
        Dispatches news;
        playComputer(war, Skill::Strong, [](int) { return 0; }, &news);
        for (const Dispatch& dispatch : news)
            if (const auto* march = std::get_if<Marched>(&dispatch))
                return std::pair(march->troops, march->to);
        return std::nullopt;
    }
};

static const Suite<OwnWarTest> ownWarSuite("own_war");

} // namespace galloper

#include "own_war_test.moc"
