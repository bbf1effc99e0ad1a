#include "core/solo/deployment.h"

#include "core/solo/appraisal.h"

#include <cmath>

namespace galloper::solo {

namespace {

constexpr int fewestForALine = 3;
constexpr int unitsForAReserve = 7;

/// Where the main effort goes. A feint's is diced, and so is the side from which a counter-attack comes.
std::vector<Position> mainPositions(Plan plan, const Dice& dice) {
    switch (plan) {
    case Plan::AttackLeft:
        return {Position::Left};
    case Plan::AttackRight:
        return {Position::Right};
    case Plan::BothFlanks:
        return {Position::Left, Position::Right};
    case Plan::Feint:
    case Plan::CounterAttack:
        return {dice(2) == 0 ? Position::Left : Position::Right};
    case Plan::AttackCentre:
    case Plan::Hold:
    case Plan::Delay:
        break;
    }
    return {Position::Centre};
}

bool isMounted(const Unit& unit) {
    return troopsOf(unit) == Troops::Horse;
}

/// What it could bring to an assault, in which guns and wagons have no part.
int punchOf(const Forces& forces, const Wing& wing) {
    int punch = 0;
    for (const UnitId id : wing.units)
        if (const Troops troops = troopsOf(forces[id]); troops != Troops::Guns && troops != Troops::Wagons)
            punch += strengthLeft(forces[id]);
    return punch;
}

/// Horse goes to the flanks, guns and wagons to the centre, and foot everywhere, with a double share for the
/// main effort. A large army keeps a fifth of its foot back.
std::vector<Wing> splitIntoWings(const Forces& forces, const std::vector<UnitId>& units,
                                 const std::vector<Position>& main) {
    std::map<Position, std::vector<UnitId>> groups;
    std::vector<UnitId> foot;
    const Position firstFlank = main.front() == Position::Left ? Position::Left : Position::Right;
    const Position otherFlank = firstFlank == Position::Left ? Position::Right : Position::Left;
    const bool oneFlank = main == std::vector{firstFlank};
    const auto allHorse =
        static_cast<int>(std::ranges::count_if(units, [&](UnitId id) { return isMounted(forces[id]); }));
    const int onFirstFlank = allHorse - (allHorse / (oneFlank ? 3 : 2));
    for (int horse = 0; const UnitId id : units) {
        const Troops troops = troopsOf(forces[id]);
        if (troops == Troops::Horse)
            groups[horse++ < onFirstFlank ? firstFlank : otherFlank].push_back(id);
        else if (troops == Troops::Armour)
            groups[main[groups[main.front()].size() % main.size()]].push_back(id);
        else if (troops == Troops::Guns || troops == Troops::Wagons)
            groups[Position::Centre].push_back(id);
        else
            foot.push_back(id);
    }
    const int keptBack =
        count(units) >= unitsForAReserve ? std::min(count(foot) / 2, std::max(1, count(foot) / 5)) : 0;
    std::vector<Position> turns = main;
    for (const Position position : {Position::Centre, firstFlank, otherFlank})
        if (std::ranges::count(main, position) == 0)
            turns.push_back(position);
    // Guns are never left without foot.
    if (!groups[Position::Centre].empty())
        std::ranges::stable_partition(turns, [](Position position) { return position == Position::Centre; });
    turns.insert(turns.end(), main.begin(), main.end());
    // Shares are counted first, so that neighbours in the list stay together.
    std::vector<Position> places(keptBack, Position::Reserve);
    for (int place = 0; count(places) < count(foot); ++place)
        places.push_back(count(units) < fewestForALine ? main.front() : turns[place % count(turns)]);
    std::ranges::sort(places);
    for (int place = 0; place < count(foot); ++place)
        groups[places[place]].push_back(foot[place]);
    std::vector<Wing> wings;
    for (const auto& [position, group] : groups)
        if (!group.empty())
            wings.push_back({.units = group, .position = position});
    return wings;
}

/// The strongest goes to the main effort. Horse is kept from the centre, and with more than three commands
/// the weakest, or some horse that the flanks have no room for, is the reserve.
void placeCommands(const Forces& forces, std::vector<Wing>& wings, const std::vector<Position>& main) {
    std::vector<Wing*> free;
    free.reserve(wings.size());
    for (Wing& wing : wings)
        free.push_back(&wing);
    std::ranges::stable_sort(free, std::greater(), [&](const Wing* wing) { return punchOf(forces, *wing); });
    const auto isHorse = [&](const Wing* wing) {
        return 2 * std::ranges::count_if(wing->units, [&](UnitId id) { return isMounted(forces[id]); }) >
               count(wing->units);
    };
    std::map<Position, int> filled;
    const auto put = [&](auto wing, Position position) {
        (*wing)->position = position;
        ++filled[position];
        free.erase(wing);
    };
    const auto fillCentre = [&] {
        if (const auto foot = std::ranges::find_if_not(free, isHorse);
            foot != free.end() && filled[Position::Centre] == 0)
            put(foot, Position::Centre);
    };
    if (main.front() == Position::Centre ||
        (count(free) > 1 && std::ranges::count(free, false, isHorse) == 1))
        fillCentre();
    for (const Position flank : main)
        if (flank != Position::Centre && !free.empty())
            put(free.begin(), flank);
    fillCentre();
    if (count(wings) > fewestForALine) {
        const auto openFlanks = 2 - filled[Position::Left] - filled[Position::Right];
        put(std::ranges::count_if(free, isHorse) > openFlanks ? std::ranges::find_if(free, isHorse)
                                                              : free.end() - 1,
            Position::Reserve);
    }
    while (!free.empty()) {
        std::vector<Position> open = main;
        open.insert(open.end(), frontLine.begin(), frontLine.end());
        if (isHorse(free.front()))
            std::erase(open, Position::Centre);
        put(free.begin(), std::ranges::min(open, {}, [&](Position position) { return filled[position]; }));
    }
}

/// One for each command, in which each of the units is.
std::vector<Wing> wingsByCommand(const Forces& forces, const std::vector<UnitId>& units) {
    std::vector<Wing> wings;
    for (const UnitId unit : units) {
        if (wings.empty() || wings.back().command != forces[unit].command)
            wings.push_back({.command = forces[unit].command});
        wings.back().units.push_back(unit);
    }
    return wings;
}

Intent intentAt(Plan plan, SideRole role, Position position, const std::vector<Position>& main) {
    const bool isMain = std::ranges::count(main, position) > 0;
    if (position == Position::Reserve)
        return {Task::Reserve};
    if (!isOffensive(plan))
        return {isMain && plan == Plan::CounterAttack ? Task::MainEffort : Task::Guard};
    if (isMain)
        return {Task::MainEffort, plan == Plan::Feint ? Stance::Hold : Stance::Attack};
    if (plan == Plan::Feint && position != Position::Centre)
        return {Task::Feint, Stance::Probe};
    const bool refused = plan != Plan::AttackCentre && position != Position::Centre;
    return role == SideRole::Attack || !refused ? Intent{Task::Support, Stance::Probe} : Intent{Task::Guard};
}

void giveObjective(const View& view, Wing& wing) {
    Intent& intent = wing.intent;
    const bool guards = intent.task == Task::Guard || roleOf(view) >= SideRole::Defend;
    if (intent.task != Task::Reserve)
        intent.objective = objectiveFor(view, wing.position, guards ? Aim::Guard : Aim::Take);
    if (intent.objective && holds(view, *intent.objective))
        wing.standsAt = intent.objective;
    // There is no holding what one has yet to reach.
    if (intent.objective && !holds(view, *intent.objective) && intent.task == Task::Guard)
        intent.stance = Stance::Probe;
}

/// Of several wings at one objective, the weakest goes to guard a greater one that has nobody.
void guardInDepth(const View& view, std::vector<Wing>& wings) {
    const std::vector<Objective> all =
        view.mission ? view.mission->scenario->objectives : std::vector<Objective>();
    const auto wingsAt = [&](std::optional<int> place) {
        return std::ranges::count(wings, place, &Wing::standsAt);
    };
    const auto greatest = std::ranges::max_element(all, {}, &Objective::points);
    const auto place = static_cast<int>(greatest - all.begin());
    if (greatest == all.end() || !holds(view, place) || wingsAt(place) > 0)
        return;
    Wing* spare = nullptr;
    for (Wing& wing : wings)
        if (wing.standsAt && wingsAt(wing.standsAt) > 1 &&
            (!spare || punchOf(*view.forces, wing) < punchOf(*view.forces, *spare)))
            spare = &wing;
    if (spare)
        spare->standsAt = spare->intent.objective = place;
}

/// About a third are dummies, which stand and move where real troops might.
std::vector<Blind> markersFor(const std::vector<Wing>& wings, const Dice& dice) {
    std::vector<Blind> markers;
    markers.reserve(2 * wings.size());
    for (int wing = 0; wing < count(wings); ++wing)
        markers.push_back({wings[wing].position, wing, false, wings[wing].intent.stance < Stance::Hold});
    for (int dummy = 0; dummy < (count(wings) + 1) / 2; ++dummy)
        markers.push_back({.position = frontLine[dice(count(frontLine))],
                           .advances = markers[dice(count(wings))].advances});
    for (int place = count(markers) - 1; place > 0; --place)
        std::swap(markers[place], markers[dice(place + 1)]);
    std::ranges::stable_sort(markers, {}, &Blind::position);
    return markers;
}

Position entryOf(const View& view, UnitId unit) {
    for (const LateGroup& group : view.mission ? view.mission->lateGroups : std::vector<LateGroup>())
        if (std::ranges::count(group.units, unit) > 0)
            return group.entered.value_or(Position::Centre);
    return Position::Centre;
}

} // namespace

Opponent newOpponent(const Assignment& assignment, const Forces& forces, const Dice& dice) {
    const auto diced = [&] {
        using enum Temperament;
        return std::array{Cautious, Steady, Steady, Bold, Bold, Rash}[dice(usualDie)];
    };
    Opponent opponent{assignment};
    opponent.intentions = {.commander = diced()};
    for (const CommandId command : commandsOf(forces, assignment.side))
        opponent.intentions->generals.push_back({command, diced()});
    return opponent;
}

std::vector<PlanChance> planChances(const View& view) {
    constexpr std::array daring{0.6, 1.0, 1.4, 2.0};
    const double odds = static_cast<double>(ownStrength(view).left) / std::max(1, enemyStrength(view).left);
    const double eagerness =
        std::clamp(odds * odds, 0.2, 5.0) *
        daring[static_cast<int>(temperamentOf(*ownOpponent(view).intentions, *view.forces, *view.seat.side))];
    std::vector<PlanChance> chances;
    for (const PlanWeights& row : (*view.orderTables)->plans)
        chances.push_back(
            {row.plan, static_cast<int>(std::lround(100 * row.byRole[static_cast<int>(roleOf(view))] *
                                                    (isOffensive(row.plan) ? eagerness : 1)))});
    return chances;
}

Opponent deployed(const View& view, const Dice& dice) {
    const Forces& forces = *view.forces;
    Opponent opponent = ownOpponent(view);
    const Plan plan = pickByWeight(planChances(view), &PlanChance::weight, dice).plan;
    const std::vector<Position> main = mainPositions(plan, dice);
    std::vector<UnitId> units = unitsUnder(opponent, forces);
    std::erase_if(units, [&](UnitId unit) { return !inPlay(forces[unit]); });
    opponent.deployed = true;
    opponent.intentions->plan = plan;
    opponent.wings = wingsByCommand(forces, units);
    if (count(opponent.wings) < fewestForALine && opponent.commands.empty())
        opponent.wings = splitIntoWings(forces, units, main);
    else
        placeCommands(forces, opponent.wings, main);
    std::ranges::stable_sort(opponent.wings, {}, &Wing::position);
    for (Wing& wing : opponent.wings) {
        wing.intent = intentAt(plan, roleOf(view), wing.position, main);
        giveObjective(view, wing);
    }
    guardInDepth(view, opponent.wings);
    if (opponent.blinds && !opponent.wings.empty())
        opponent.markers = markersFor(opponent.wings, dice);
    return opponent;
}

Opponent withLatecomers(const View& view) {
    const Forces& forces = *view.forces;
    Opponent opponent = ownOpponent(view);
    const std::vector<UnitId> own = unitsUnder(opponent, forces);
    for (Wing& wing : opponent.wings)
        std::erase_if(wing.units, [&](UnitId unit) { return std::ranges::count(own, unit) == 0; });
    std::map<Position, std::vector<UnitId>> entries;
    for (const UnitId unit : own)
        if (inPlay(forces[unit]) && !wingOf(opponent, unit))
            entries[entryOf(view, unit)].push_back(unit);
    for (const auto& [entry, units] : entries) {
        const std::optional<int> lost = objectiveFor(view, entry, Aim::Take);
        const bool attacks = isOffensive(*opponent.intentions->plan) ||
                             (lost && !holds(view, *lost) && opponent.intentions->plan != Plan::Delay);
        opponent.wings.push_back({.units = units,
                                  .position = entry,
                                  .late = true,
                                  .intent = {Task::Support, attacks ? Stance::Attack : Stance::Probe,
                                             objectiveFor(view, entry, attacks ? Aim::Take : Aim::Guard)}});
    }
    return opponent;
}

} // namespace galloper::solo
