#include "core/forces/army.h"

#include "core/match.h"

#include <algorithm>
#include <set>

namespace galloper {

namespace {

std::optional<General> copyOf(const General* general) {
    if (!general)
        return std::nullopt;
    General copy = *general;
    copy.id = {};
    copy.post = {};
    copy.fall.reset();
    copy.leftCommand.reset();
    copy.reserveOf.reset();
    return copy;
}

/// Forces, and the changes that one side's enlistment has made to them.
struct Amended {
    Forces forces;
    SideId side;
    Changes changes;
    std::set<GeneralId> enlisted;

    void make(const Changes& more) {
        for (const Change& change : more) {
            amend(forces, change);
            changes.push_back(change);
        }
    }

    void clear() {
        for (General general : std::vector(forces.generals))
            if (general.reserveOf == side) {
                general.reserveOf.reset();
                make({general});
            }
        for (const UnitId id : unitsOf(forces, side)) {
            Unit unit = forces[id];
            unit.struckOff = true;
            make({unit});
        }
        for (const CommandId id : commandsOf(forces, side)) {
            if (const General* general = generalAt(forces, id))
                make(appoint(forces, general->id, {}));
            Command command = forces[id];
            command.struckOff = true;
            make({command});
        }
    }

    /// A namesake is the same man, unless this army has named him already or another side's has.
    bool couldBe(const General& known, const General& general, const Post& post) const {
        return known.name == general.name && (known.post == Post{} || known.post == post) && !known.fall &&
               known.reserveOf.value_or(side) == side && !enlisted.contains(known.id);
    }

    void give(const Post& post, General general) {
        const auto same = std::ranges::find_if(
            forces.generals, [&](const General& known) { return couldBe(known, general, post); });
        general.id = same == forces.generals.end() ? nextGeneralId(forces) : same->id;
        if (same != forces.generals.end() && general.key.empty())
            general = *same;
        if (const General* holder = generalAt(forces, post); holder && holder->id != general.id)
            make(appoint(forces, holder->id, {}));
        general.post = post;
        general.reserveOf = post == Post{} ? std::optional(side) : std::nullopt;
        enlisted.insert(general.id);
        make({general});
    }
};

void addFlag(std::vector<std::string>& hashes, const Colours& colours) {
    if (!colours.flag.empty())
        hashes.push_back(colours.flag);
}

template <class Items>
void addPictures(std::vector<std::string>& hashes, const Items& items) {
    for (const auto& item : items)
        if (!item.picture.empty())
            hashes.push_back(item.picture);
}

} // namespace

int unitCount(const Army& army) {
    int units = 0;
    for (const Army::Group& group : army.commands)
        units += count(group.units);
    return units;
}

std::vector<General> generalsOf(const Army& army) {
    std::vector<General> generals;
    if (army.commander)
        generals.push_back(*army.commander);
    for (const Army::Group& group : army.commands)
        if (group.general)
            generals.push_back(*group.general);
    generals.insert(generals.end(), army.others.begin(), army.others.end());
    return generals;
}

Unit fresh(Unit unit) {
    unit.lost = 0;
    unit.removed = unit.arrived = unit.withGeneral = false;
    unit.inRadius = true;

    unit.order.clear();
    unit.nextOrder.clear();
    unit.states.clear();
    return unit;
}

Army armyOf(const Forces& forces, SideId side) {
    Army army{forces[side].army,
              copyOf(generalAt(forces, side)),
              {},
              {},
              forces[side].sticks,
              forces[side].assets,
              forces[side].colours,
              forces[side].record};
    for (const CommandId command : commandsOf(forces, side)) {
        Army::Group group{forces[command].name, copyOf(generalAt(forces, command))};
        for (const UnitId id : unitsOf(forces, command)) {
            group.units.push_back(fresh(forces[id]));
            group.units.back().id = {};
            group.units.back().command = {};
        }
        army.commands.push_back(std::move(group));
    }
    for (const General& general : forces.generals)
        if (general.reserveOf == side && general.post == Post{} && canServe(general))
            army.others.push_back(*copyOf(&general));
    return army;
}

Changes enlist(Forces forces, SideId side, const Army& army, Enlistment how) {
    Amended muster{std::move(forces), side};
    const bool replacing = how == Enlistment::Replace && !army.commands.empty();
    if (replacing)
        muster.clear();
    Side named = muster.forces[side];
    if (replacing || named.army.empty())
        named.army = army.name;
    if (!army.sticks.empty() && (replacing || named.sticks.empty()))
        named.sticks = army.sticks;
    if (!army.assets.empty() && (replacing || named.assets.empty()))
        named.assets = army.assets;
    if (army.colours != Colours{} && (replacing || named.colours == Colours{}))
        named.colours = army.colours;
    if (replacing)
        named.record = army.record;
    muster.make({named});
    if (army.commander)
        muster.give(replacing || !generalAt(muster.forces, side) ? Post{side} : Post{}, *army.commander);
    for (const Army::Group& group : army.commands) {
        const CommandId command = nextCommandId(muster.forces);
        muster.make({Command{command, side, group.name}});
        if (group.general)
            muster.give(command, *group.general);
        for (Unit unit : group.units) {
            unit.id = nextUnitId(muster.forces);
            unit.command = command;
            unit.inRadius = true;
            muster.make({unit});
        }
    }
    for (const General& general : army.others)
        muster.give({}, general);
    return muster.changes;
}

std::vector<std::string> picturesIn(const Forces& forces) {
    std::vector<std::string> hashes;
    addPictures(hashes, forces.generals);
    addPictures(hashes, forces.units);
    for (const Side& side : forces.sides)
        addFlag(hashes, side.colours);
    return hashes;
}

std::vector<std::string> picturesIn(const Army& army) {
    std::vector<std::string> hashes;
    addFlag(hashes, army.colours);
    addPictures(hashes, generalsOf(army));
    for (const Army::Group& group : army.commands)
        addPictures(hashes, group.units);
    return hashes;
}

} // namespace galloper
