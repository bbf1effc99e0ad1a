#include "core/files/schema_campaign.h"

#include "core/files/schema.h"
#include "core/match.h"

namespace galloper::campaign {

namespace {

constexpr Range rolled{0, percentile};
constexpr Range modest{0, 10'000};

} // namespace

Names<Power> namesOf(Power) {
    using enum Power;
    static constexpr Named<Power> names[]{{Alpha, "alpha"}, {Sigma, "sigma"}, {Delta, "delta"},
                                          {Theta, "theta"}, {Kappa, "kappa"}, {Omega, "omega"}};
    return names;
}

Names<Arm> namesOf(Arm) {
    using enum Arm;
    static constexpr Named<Arm> names[]{
        {Infantry, "infantry"}, {Cavalry, "cavalry"}, {Battery, "battery"}, {General, "general"}};
    return names;
}

Names<CombatPhase> namesOf(CombatPhase) {
    using enum CombatPhase;
    static constexpr Named<CombatPhase> names[]{
        {Guns, "guns"}, {Charge, "charge"}, {Stay, "stay"}, {Melee, "melee"}, {Score, "score"}};
    return names;
}

Names<Activation> namesOf(Activation) {
    using enum Activation;
    static constexpr Named<Activation> names[]{{Generals, "generals"}, {Groups, "groups"}};
    return names;
}

Names<Losses> namesOf(Losses) {
    using enum Losses;
    static constexpr Named<Losses> names[]{{Hits, "hits"}, {Strength, "strength"}};
    return names;
}

Names<Retreat> namesOf(Retreat) {
    using enum Retreat;
    static constexpr Named<Retreat> names[]{{Capital, "capital"}, {Resource, "resource"}};
    return names;
}

Names<Ships> namesOf(Ships) {
    using enum Ships;
    static constexpr Named<Ships> names[]{{Sail, "sail"}, {Pool, "pool"}};
    return names;
}

Names<Skill> namesOf(Skill) {
    using enum Skill;
    static constexpr Named<Skill> names[]{{Strong, "strong"}, {Cautious, "cautious"}, {Random, "random"}};
    return names;
}

Names<Troop::Fate> namesOf(Troop::Fate) {
    using enum Troop::Fate;
    static constexpr Named<Troop::Fate> names[]{
        {Unmustered, "unmustered"}, {InPlay, "in-play"}, {Lost, "lost"}, {Removed, "removed"}};
    return names;
}

Names<Troop::Readiness> namesOf(Troop::Readiness) {
    using enum Troop::Readiness;
    static constexpr Named<Troop::Readiness> names[]{{Idle, "idle"},
                                                     {Unrolled, "unrolled"},
                                                     {Halted, "halted"},
                                                     {Ready, "ready"},
                                                     {Committed, "committed"}};
    return names;
}

Names<UmpireRuled::What> namesOf(UmpireRuled::What) {
    using enum UmpireRuled::What;
    static constexpr Named<UmpireRuled::What> names[]{
        {Moved, "moved"}, {Added, "added"}, {Removed, "removed"}, {Wear, "wear"}, {Rules, "rules"}};
    return names;
}

Names<Ending::By> namesOf(Ending::By) {
    using enum Ending::By;
    static constexpr Named<Ending::By> names[]{
        {Resources, "resources"}, {Time, "time"}, {Concession, "concession"}};
    return names;
}

Names<Go::Stage> namesOf(Go::Stage) {
    using enum Go::Stage;
    static constexpr Named<Go::Stage> names[]{
        {Muster, "muster"},    {Activation, "activation"}, {Marching, "marching"}, {Combat, "combat"},
        {OnTable, "on-table"}, {Aftermath, "aftermath"},   {Over, "over"}};
    return names;
}

void fields(Fields& io, Area& area) {
    constexpr Range plane{-100'000, 100'000};
    io.need("name", area.name);
    io.maybe("province", area.province);
    io.maybe("country", area.country);
    io.maybe("sea", area.sea);
    io.maybe("resource", area.resource);
    io.maybe("capital", area.capital);
    io.maybe("home", area.home);
    io.need("at", area.at, plane);
    io.need("neighbours", area.neighbours);
    io.maybe("outline", area.outline, {}, plane);
}

void fields(Fields& io, Map& map) {
    io.maybe("name", map.name);
    io.need("areas", map.areas);
    io.maybe("sheet", map.sheet, {}, {1, 100'000});
    io.maybe("picture", map.picture);
    pictureFields(io, map.pictures);
}

// All are written, so that a saved campaign does not lean on the defaults. Those that version 1 lacks are
// left out only where they are as that version played.
void fields(Fields& io, Settings& settings) {
    io.need("activation", settings.activation);
    io.need("losses", settings.losses);
    io.need("retreat", settings.retreat);
    io.need("foothold", settings.foothold);
    io.need("unlimited_transports", settings.unlimitedTransports);
    io.need("infantry", settings.infantry, {1, mostFigures});
    io.need("cavalry", settings.cavalry, {1, mostFigures});
    io.need("generals", settings.generals, {1, percentile});
    for (const Dial& dial : dials) {
        if (!dial.mayBeLeftOut)
            io.need(dial.key, settings.*dial.value, {dial.least, dial.most});
        else
            io.maybe(dial.key, settings.*dial.value, dial.least, {dial.least, dial.most});
    }
    io.maybe("ships", settings.ships, Ships::Pool);
    io.maybe("fog", settings.fog);
}

void fields(Fields& io, Nation& nation) {
    io.maybe("name", nation.name);
    io.maybe("colour", nation.rgb, {}, {0, 0xff'ff'ff});
    io.maybe("ally", nation.ally);
    io.maybe("ships", nation.ships);
    io.maybe("computer", nation.computer);
}

void fields(Fields& io, Terms& terms) {
    io.need("settings", terms.settings);
    io.maybe("powers", terms.nations);
}

void fields(Fields& io, Regiment& regiment) {
    io.maybe("name", regiment.name);
    io.maybe("quality", regiment.quality);
    io.maybe("symbol", regiment.symbol);
    io.maybe("honours", regiment.honours);
}

void fields(Fields& io, Place& place) {
    io.need("area", place.area);
    io.maybe("berth", place.berth, 0, modest);
}

void fields(Fields& io, Troop& troop) {
    io.need("id", troop.id);
    io.need("side", troop.power);
    io.need("arm", troop.arm);
    io.need("number", troop.number, {1, mostOfAnArm});
    io.maybe("size", troop.size, 0, {0, mostFigures});
    io.maybe("fate", troop.fate, Troop::Fate::InPlay);
    fields(io, troop.place);
    io.maybe("wear", troop.wear, 0, {-100, 100});
    io.maybe("readiness", troop.readiness);
    io.maybe("bound_for", troop.boundFor);
    io.maybe("regiment", troop.regiment);
}

void fields(Fields& io, Fighter& fighter) {
    io.need("troop", fighter.troop);
    io.need("arm", fighter.arm);
    const int least = io.version() < 3 ? -mostFigures : 0;
    io.maybe("figures", fighter.figures, 0, {least, 3 * mostFigures});
}

void fields(Fields& io, Strike& strike) {
    io.need("step", strike.phase);
    io.need("side", strike.power);
    io.maybe("fighter", strike.fighter, 0, modest);
    io.maybe("chance", strike.chance, 0, rolled);
    io.need("roll", strike.roll, rolled);
}

template <class Value>
void fields(Fields& io, ByPower<Value>& values) {
    for (const Power power : allPowers)
        io.maybe(savedName(power), values[power], {}, {0, 100'000'000});
}

void fields(Fields& io, Fight& fight) {
    io.need("area", fight.area);
    io.need("attacker", fight.combat.attacker);
    io.maybe("defender", fight.combat.defender,
             fight.combat.attacker == Power::Alpha ? Power::Sigma : Power::Alpha);
    io.need("fighters", fight.combat.sides);
    io.maybe("rolls", fight.combat.strikes);
    // Earlier versions gave its folder too, which names the player and means nothing on another computer.
    if (!io.reading())
        fight.table = fileNameOf(fight);
    io.maybe("table", fight.table);
    io.maybe("figures_a_unit", fight.figuresAUnit, {}, {1, mostFigures});
    io.maybe("winner", fight.winner);
    io.maybe("markers", fight.markers);
}

void fields(Fields& io, Ending& ending) {
    io.need("by", ending.by);
    io.maybe("winner", ending.winner);
}

void fields(Fields& io, EmptyShip& ship) {
    io.need("sea", ship.sea);
    io.maybe("bound_for", ship.boundFor);
    io.maybe("unloading", ship.unloading);
    io.maybe("side", ship.power);
}

void fields(Fields& io, Go& go) {
    io.need("turn", go.turn, modest);
    io.need("side", go.power);
    io.need("stage", go.stage);
    io.maybe("marches_left", go.marchesLeft);
    io.maybe("points", go.points);
    io.maybe("ships_bought", go.shipsBought);
    io.maybe("conceded", go.conceded);
    io.maybe("empty_ships", go.ships);
    io.maybe("fight", go.fight);
    io.maybe("ending", go.ending);
}

void fields(Fields& io, GoBegan& news) {
    io.need("turn", news.turn, modest);
    io.need("side", news.power);
}

void fields(Fields& io, StandsMustered& news) {
    io.need("roll", news.roll, rolled);
    io.need("stands", news.stands);
}

void fields(Fields& io, ArmyRolled& news) {
    fields(io, news.army);
    io.need("chance", news.chance, rolled);
    io.need("roll", news.roll, rolled);
}

void fields(Fields& io, GroupsRolled& news) {
    io.need("staying", news.staying, modest);
}

void fields(Fields& io, Marched& news) {
    io.need("troops", news.troops);
    io.need("from", news.from);
    io.need("to", news.to);
    io.maybe("beaten", news.beaten);
}

void fields(Fields& io, Mended& news) {
    io.need("stand", news.stand);
}

void fields(Fields& io, Fought& news) {
    fields(io, news.fight);
}

void fields(Fields& io, Marked& news) {
    io.need("troop", news.troop);
    io.need("markers", news.markers, {-1000, 1000});
    io.maybe("destroyed", news.destroyed);
}

void fields(Fields& io, Yielded& news) {
    io.need("points", news.points);
}

void fields(Fields& io, Raised& news) {
    io.need("stand", news.stand);
    io.need("points", news.points, modest);
}

void fields(Fields& io, ShipBought& news) {
    io.need("points", news.points, modest);
}

void fields(Fields& io, Conceded& news) {
    io.need("side", news.power);
}

void fields(Fields& io, UmpireRuled& news) {
    io.need("what", news.what);
    io.maybe("troops", news.troops);
    io.maybe("area", news.area);
}

void fields(Fields& io, Dispatch& dispatch) {
    io.oneOf("type", dispatch, as<GoBegan>("go"), as<StandsMustered>("muster"), as<ArmyRolled>("army-roll"),
             as<GroupsRolled>("groups-roll"), as<Marched>("march"), as<Mended>("mend"), as<Fought>("fight"),
             as<Marked>("markers"), as<Yielded>("yield"), as<Raised>("raised"), as<ShipBought>("ship-bought"),
             as<Conceded>("conceded"), as<UmpireRuled>("umpire"));
}

void fields(Fields& io, Holding& holding) {
    io.need("area", holding.area);
    io.maybe("side", holding.power);
}

void fields(Fields& io, CampaignStep& step) {
    io.need("news", step.news);
    io.maybe("troops", step.troops);
    io.maybe("holdings", step.holdings);
    io.need("go", step.go);
    positionsField(io, step.streams);
    io.maybe("terms", step.terms);
}

void fields(Fields& io, RealDice& dice) {
    io.maybe("real_dice", dice.on);
}

void fields(Fields& io, Opening& opening) {
    timeField(io, opening.at);
    io.need("title", opening.title);
    io.need("seed", opening.seed);
    io.need("map", opening.map);
    fields(io, opening.terms);
    // Version 1 had two powers, of which the cautious computer could play one.
    std::optional<Power> computer;
    io.maybe("computer", computer);
    if (Nations& nations = opening.terms.nations; nations.empty()) {
        nations = {{.ships = true}, {}};
        if (computer)
            nations[computer == Power::Alpha ? 0 : 1].computer = Skill::Cautious;
    }
    io.need("troops", opening.troops);
    io.need("holdings", opening.holdings);
    // Written even if there are none, since a file without the key is given those that release 0.2 gave it.
    std::optional<std::vector<EmptyShip>> ships = opening.ships;
    io.maybe("empty_ships", ships);
    opening.ships = ships.value_or(std::vector<EmptyShip>());
}

} // namespace galloper::campaign
