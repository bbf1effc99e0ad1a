#include "core/battle/state/readings.h"

#include "core/match.h"

namespace galloper {

int valueOf(const Tabletop& table, const MeterId& id) {
    return table.meters.find(id).value_or(
        id.kind == MeterId::Kind::Counter ? table.rules->counters[id.place].start : 0);
}

int stepsOn(const Tabletop& table, const MeterId& id) {
    const Meter& meter = table.rules->counters[id.place];
    return towardsLimit(meter, valueOf(table, id) - meter.start);
}

std::vector<MeterId> metersAt(const Tabletop& table, int place) {
    const Meter::On on = table.rules->counters[place].on;
    if (on == Meter::On::Battle)
        return {counterAt(place)};
    std::vector<MeterId> all;
    for (const SideId side : table.forces->sideIds()) {
        if (on == Meter::On::Side)
            all.push_back({.place = place, .side = side});
        else if (on == Meter::On::Command)
            for (const CommandId command : commandsOf(*table.forces, side))
                all.push_back({.place = place, .command = command});
        else
            for (const UnitId unit : unitsOf(*table.forces, side))
                all.push_back({.place = place, .unit = unit});
    }
    return all;
}

MeterId meterOver(const Tabletop& table, int place, UnitId unit) {
    switch (table.rules->counters[place].on) {
    case Meter::On::Side:
        return {.place = place, .side = sideOf(*table.forces, unit)};
    case Meter::On::Command:
        return {.place = place, .command = (*table.forces)[unit].command};
    case Meter::On::Unit:
        return {.place = place, .unit = unit};
    case Meter::On::Battle:
        break;
    }
    return counterAt(place);
}

std::optional<SideId> sideOf(const Forces& forces, const MeterId& id) {
    if (id.unit)
        return sideOf(forces, *id.unit);
    return id.command ? forces[*id.command].side : id.side;
}

int hindranceOf(const Tabletop& table, UnitId unit) {
    int harder = 0;
    for (int place = 0; place < count(table.rules->counters); ++place)
        if (const int each = table.rules->counters[place].hinders; each != 0)
            harder += each * stepsOn(table, meterOver(table, place, unit));
    return harder;
}

MeterValues metersUnder(const RuleSet& rules, const Tabletop& table) {
    MeterValues values;
    for (int place = 0; const Meter& counter : rules.counters)
        values.set({counterAt(place++), counter.start});
    for (const MeterValue& shown : table.meters.all()) {
        if (shown.meter.kind != MeterId::Kind::Counter) {
            values.set(shown);
            continue;
        }
        const std::vector<Meter>& old = table.rules->counters;
        for (int place = 0; place < count(rules.counters); ++place) {
            const Meter& counter = rules.counters[place];
            if (meterNamed(*table.rules, counter.name) == shown.meter.place &&
                old[shown.meter.place].on == counter.on) {
                MeterValue moved = shown;
                moved.meter.place = place;
                values.set(moved);
            }
        }
    }
    return values;
}

} // namespace galloper
