#include "core/files/schema.h"
#include "core/forces/sections.h"

namespace galloper {

Names<SideId> namesOf(SideId) {
    using enum SideId;
    static constexpr Named<SideId> names[]{{Red, "red"}, {Black, "black"}, {Blue, "blue"}, {Green, "green"}};
    return names;
}

Names<UnitType> namesOf(UnitType) {
    using enum UnitType;
    static constexpr Named<UnitType> names[]{
        {Infantry, "infantry"}, {Cavalry, "cavalry"},   {Artillery, "artillery"}, {Armour, "armour"},
        {Ship, "ship"},         {Aircraft, "aircraft"}, {Other, "other"}};
    return names;
}

Names<Arrival::On> namesOf(Arrival::On) {
    using enum Arrival::On;
    static constexpr Named<Arrival::On> names[]{
        {Turn, "turn"}, {Joker, "joker"}, {ChanceCard, "chance-card"}, {Roll, "roll"}};
    return names;
}

Names<Temperament> namesOf(Temperament) {
    using enum Temperament;
    static constexpr Named<Temperament> names[]{
        {Cautious, "cautious"}, {Steady, "steady"}, {Bold, "bold"}, {Rash, "rash"}};
    return names;
}

void fields(Fields& io, Arrival& arrival) {
    io.need("on", arrival.on);
    io.maybe("number", arrival.number, 1, {1, 9999});
}

Names<Symbol> namesOf(Symbol) {
    using enum Symbol;
    static constexpr Named<Symbol> names[]{
        {Spear, "spear"},       {Sword, "sword"},         {Bow, "bow"},         {Sling, "sling"},
        {Warband, "warband"},   {Horse, "horse"},         {Chariot, "chariot"}, {Elephant, "elephant"},
        {Catapult, "catapult"}, {Musket, "musket"},       {Cannon, "cannon"},   {Wagon, "wagon"},
        {Pike, "pike"},         {Dragoon, "dragoon"},     {Camel, "camel"},     {Infantry, "infantry"},
        {Cavalry, "cavalry"},   {Artillery, "artillery"}, {Armour, "armour"},   {Ship, "ship"},
        {Aircraft, "aircraft"}, {Other, "other"}};
    return names;
}

Names<Flank> namesOf(Flank) {
    using enum Flank;
    static constexpr Named<Flank> names[]{{Any, "any"},     {Left, "left"},       {Centre, "centre"},
                                          {Right, "right"}, {Both, "each-flank"}, {Every, "each-section"}};
    return names;
}

Names<Fate> namesOf(Fate) {
    using enum Fate;
    static constexpr Named<Fate> names[]{
        {Wounded, "wounded"}, {Killed, "killed"}, {Captured, "captured"}, {Fled, "fled"}};
    return names;
}

Names<UnitState::Cleared> namesOf(UnitState::Cleared) {
    using enum UnitState::Cleared;
    static constexpr Named<UnitState::Cleared> names[]{{ByHand, "by-hand"}, {AtTurnsEnd, "at-turns-end"}};
    return names;
}

Names<Service::Outcome> namesOf(Service::Outcome) {
    using enum Service::Outcome;
    static constexpr Named<Service::Outcome> names[]{{Won, "won"}, {Drawn, "drawn"}, {Lost, "lost"}};
    return names;
}

void fields(Fields& io, UnitState& state) {
    io.need("name", state.name);
    io.maybe("cleared", state.cleared);
}

void fields(Fields& io, Colours& colours) {
    io.maybe("rgb", colours.rgb, {}, {0, 0xffffff});
    io.maybe("emblem", colours.emblem);
    io.maybe("flag", colours.flag);
}

void fields(Fields& io, Service& service) {
    io.need("battle", service.battle);
    io.maybe("date", service.date);
    io.maybe("enemy", service.enemy);
    io.need("outcome", service.outcome);
    io.maybe("strength", service.strength, 0, {0, mostUnits * mostStrength});
    io.maybe("strength_lost", service.strengthLost, 0, {0, mostUnits * mostStrength});
    io.maybe("units_lost", service.unitsLost, 0, {0, mostUnits});
    io.maybe("generals_lost", service.generalsLost);
}

void postFields(Fields& io, Post& post) {
    std::optional<SideId> side;
    std::optional<CommandId> command;
    if (const auto* led = std::get_if<SideId>(&post))
        side = *led;
    if (const auto* led = std::get_if<CommandId>(&post))
        command = *led;
    io.maybe("leads_side", side);
    io.maybe("leads_command", command);
    if (side)
        post = *side;
    else if (command)
        post = *command;
}

void fields(Fields& io, Fall& fall) {
    io.need("fate", fall.fate);
    postFields(io, fall.post);
}

void fields(Fields& io, Side& side) {
    io.need("id", side.id);
    io.maybe("name", side.name);
    io.maybe("army", side.army);
    io.maybe("sticks", side.sticks);
    io.maybe("assets", side.assets);
    io.maybe("colours", side.colours);
    io.maybe("service_record", side.record);
    io.maybe("ally", side.ally);
    io.maybe("player", side.player);
}

void fields(Fields& io, General& general) {
    io.maybe("id", general.id);
    io.need("name", general.name);
    io.need("stars", general.stars, {fewestStars, mostStars});
    io.maybe("notes", general.notes);
    io.maybe("picture", general.picture);
    io.maybe("key", general.key);
    postFields(io, general.post);
    io.maybe("fall", general.fall);
    io.maybe("left_command", general.leftCommand);
    io.maybe("temperament", general.temperament);
    io.maybe("reserve_of", general.reserveOf);
}

void fields(Fields& io, Command& command) {
    io.need("id", command.id);
    io.need("side", command.side);
    io.maybe("name", command.name);
    io.maybe("struck_off", command.struckOff);
    io.maybe("player", command.player);
}

Names<Troops> namesOf(Troops) {
    using enum Troops;
    static constexpr Named<Troops> names[]{
        {Foot, "foot"},     {MeleeFoot, "melee-foot"}, {Archers, "archers"},
        {Horse, "horse"},   {Dragoons, "dragoons"},    {Guns, "guns"},
        {Armour, "armour"}, {Ships, "ships"},          {Aircraft, "aircraft"},
        {Wagons, "wagons"}, {Other, "other"}};
    return names;
}

void fields(Fields& io, Unit& unit) {
    io.maybe("id", unit.id);
    io.maybe("command", unit.command);
    io.need("name", unit.name);
    io.maybe("type", unit.type);
    io.maybe("strength", unit.strength, {}, {1, mostStrength});
    io.maybe("struck_off", unit.struckOff);
    io.maybe("with_general", unit.withGeneral);
    // Before version 3, units started beyond the radius.
    io.maybe("in_radius", unit.inRadius, io.version() >= 3);
    io.maybe("order", unit.order);
    io.maybe("next_order", unit.nextOrder);
    io.maybe("quality", unit.quality);
    io.maybe("notes", unit.notes);
    io.maybe("picture", unit.picture);
    io.maybe("arrival", unit.arrival);
    io.maybe("arrived", unit.arrived);
    io.maybe("lost", unit.lost, 0, {0, mostStrength});
    io.maybe("removed", unit.removed);
    io.maybe("symbol", unit.symbol);
    io.maybe("states", unit.states);
    io.maybe("full_strength", unit.fullStrength, {}, {1, mostStrength});
    io.maybe("honours", unit.honours);
    io.maybe("tags", unit.tags);
    io.maybe("targets", unit.targets, {}, scoreRange);
    io.maybe("type_assumed", unit.typeAssumed);
    io.maybe("fights_as", unit.fightsAs);
    io.maybe("section", unit.section);
    if (io.reading() && sectionsIn(unit.section) > 1)
        io.fail(QStringLiteral("section"), Fields::tr("a unit stands in only one section"));
}

void fields(Fields& io, GeneralDismissed& gone) {
    io.need("id", gone.general);
}

void fields(Fields& io, Forces& forces) {
    io.need("sides", forces.sides);
    io.maybe("generals", forces.generals);
    io.need("commands", forces.commands);
    io.need("units", forces.units);
}

void fields(Fields& io, Change& change) {
    io.oneOf("change", change, as<Side>("side"), as<General>("general"), as<Command>("command"),
             as<Unit>("unit"), as<GeneralDismissed>("general-dismissed"));
}

void fields(Fields& io, Army::Group& group) {
    io.maybe("name", group.name);
    io.maybe("general", group.general);
    io.need("units", group.units);
}

void fields(Fields& io, Army& army) {
    io.need("name", army.name);
    io.maybe("commander", army.commander);
    io.maybe("other_generals", army.others);
    io.need("commands", army.commands);
    io.maybe("sticks", army.sticks);
    io.maybe("assets", army.assets);
    io.maybe("colours", army.colours);
    io.maybe("service_record", army.record);
}

} // namespace galloper
