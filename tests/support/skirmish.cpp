#include "tests/support/skirmish.h"

#include "core/files/schema.h"
#include "core/solo/tactician.h"

namespace galloper {

namespace {

Forces forcesOn(const Skirmish::Table& table) {
    Forces forces = armies({count(table.red), count(table.black)});
    for (int place = 0; place < count(forces.units); ++place) {
        const Skirmish::Body& body =
            place < count(table.red) ? table.red[place] : table.black[place - count(table.red)];
        forces.units[place].type = body.type;
        forces.units[place].strength = body.strength;
    }
    return forces;
}

solo::Setup setupOn(const Skirmish::Table& table) {
    solo::Setup setup = againstBlack();
    solo::OrderTables tables = **setup.opposition.tables;
    tables.rows = table.rows;
    tables.fighting.insert(tables.fighting.begin(), table.fighting.begin(), table.fighting.end());
    setup.opposition.tables = tables;
    setup.scenario = {.objectives = table.objectives, .lastTurn = table.lastTurn, .battlefield = table.field};
    (*setup.scenario)[Edge::Far].role = table.role;
    return setup;
}

} // namespace

Zone zoneNamed(const char* reference) {
    return *zoneFromReference(reference);
}

Terrain terrainIn(TerrainKind kind, const char* zone) {
    return {kind, {}, {centreOf({}, zoneNamed(zone)), 10, 10}};
}

solo::Objective objectiveIn(const char* zone, int points, std::optional<Edge> heldBy) {
    const TablePoint centre = centreOf({}, zoneNamed(zone));
    return {zone, points, centre.across, centre.down, heldBy};
}

Skirmish::Skirmish(const Table& table, Seed seed)
    : SoloBattle(builtIn(table.rules), forcesOn(table), seed, setupOn(table)) {
    press();
    for (int place = 0; place < count(table.red); ++place)
        act(MoveTroops{{static_cast<UnitId>(place)}, zoneNamed(table.red[place].zone)});
    for (int place = 0; place < count(table.black); ++place)
        act(MoveTroops{{black(place)}, zoneNamed(table.black[place].zone)});
}

QString Skirmish::whereIs(UnitId unit) const {
    return QString::fromStdString(referenceOf(*zoneOf(*game().battle().sketch, unit)));
}

QString Skirmish::orderFor(int blackUnit) const {
    const View own = view();
    const solo::Order order = solo::Tactician(own).bestOrderFor(black(blackUnit)).order;
    return savedName(order.verb) + QString::fromStdString(' ' + referenceOf(order.aim.value_or(order.to)));
}

} // namespace galloper
