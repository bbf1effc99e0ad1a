#include "core/solo/situation.h"

#include "core/solo/appraisal.h"

#include <cmath>

namespace galloper::solo {

namespace {

double shelterOf(const ZoneMap& map, Zone zone) {
    return map.isStrong(zone) ? 0.5 : 1;
}

double meleeIn(const ZoneMap& map, const Fighter& unit, Zone zone) {
    const bool isHampered = unit.gait == Gait::Horse && unit.troops != Troops::Dragoons && map.isClose(zone);
    return unit.strength * unit.melee * (isHampered ? 0.5 : 1);
}

Fighter fighterOf(const OrderTables& tables, const Unit& unit, const Footing& footing, int strength) {
    const Troops troops = troopsOf(unit);
    const Fighting fighting = fightingOf(tables, troops);
    const int left = std::max(1, strength - unit.lost);
    return {.id = unit.id,
            .zone = *footing.zone,
            .troops = troops,
            .gait = gaitOf(troops),
            .range = fighting.range,
            .fire = fighting.range > 0 ? fighting.fire / 100.0 : 0,
            .melee = fighting.melee / 100.0,
            .strength = static_cast<double>(left),
            .movesSpent = footing.movesSpent,
            .isWeakened = 2 * left <= strength,
            .isDisordered = !unit.states.empty() && isShaken(tables, {.states = unit.states})};
}

} // namespace

Situation::Situation(const View& view)
    : view_(view), edge_(edgeOf(*view.sketch, *view.forces, *view.seat.side)), zones_(map().zones().size()),
      movesLeft_(solo::movesLeft(view)), isBehind_(solo::isBehind(view)) {
    for (int place = 0; view.mission && place < count(view.mission->holders); ++place) {
        const Objective& objective = view.mission->scenario->objectives[place];
        objectives_.push_back(zoneAt(map().field(), {objective.across, objective.down}));
        ZoneState& state = zones_[map().placeOf(objectives_.back())];
        (holds(view, place) ? state.pointsHeld : state.pointsToTake) += objective.points;
    }

    addUnits();
    addThreats();
    findCentres();
    constexpr int usualRoom = 4;
    room_ = std::max(usualRoom, 2 * count(own_) / map().field().columns);
}

void Situation::addUnits() {
    const Forces& forces = *view_.forces;
    const Opponent& opponent = ownOpponent(view_);
    std::vector<std::optional<int>> wings(forces.units.size());
    for (int wing = 0; wing < count(opponent.wings); ++wing)
        for (const UnitId unit : opponent.wings[wing].units)
            wings[static_cast<std::size_t>(unit)] = wing;
    placesInOwn_.resize(forces.units.size());
    own_.reserve(forces.units.size());
    enemies_.reserve(forces.units.size());
    std::vector<int> secretStrengths(forces.units.size());
    for (const DicedStrength& diced : opponent.intentions->strengths)
        secretStrengths[static_cast<std::size_t>(diced.unit)] = diced.strength;

    for (std::size_t place = 0; place < view_.sketch->units.size(); ++place) {
        const Unit& unit = forces.units[place];
        const Footing& footing = view_.sketch->units[place];
        if (!footing.zone || !inPlay(unit))
            continue;
        Fighter fighter = fighterOf(**view_.orderTables, unit, footing,
                                    secretStrengths[place] > 0 ? secretStrengths[place] : strengthOf(unit));
        fighter.wing = wings[place];
        fighter.hasActed = view_.rules->oncePerTurn && view_.turnOpen && actsThisPhase(view_, unit.id) > 0;
        ZoneState& state = zones_[map().placeOf(fighter.zone)];
        if (view_.sides[forces[unit.command].side].team != view_.sides[opponent.side].team) {
            state.enemies += fighter.power();
            state.hasLine = state.hasLine || canAttack(fighter.troops);
            state.targets.push_back(count(enemies_));
            enemyZones_.set(map().placeOf(fighter.zone));
            enemies_.push_back(fighter);
            continue;
        }
        state.friends += fighter.power();
        ++state.friendlyUnits;
        if (fighter.wing) {
            placesInOwn_[place] = count(own_);
            own_.push_back(fighter);
            usualStrength_ += strengthOf(unit);
        }
    }
    usualStrength_ /= std::max(1, count(own_));
}

void Situation::addThreats() {
    // An attack is the less to be feared for what it costs the attacker.
    constexpr double shareHitBack = 0.6;
    for (ZoneState& state : zones_) {
        const auto firstHere = static_cast<std::ptrdiff_t>(enemyBodies_.size());
        for (const int place : state.targets) {
            const Fighter& enemy = enemies_[place];
            const auto body = std::ranges::find(enemyBodies_.begin() + firstHere, enemyBodies_.end(),
                                                enemy.troops, &Fighter::troops);
            if (body == enemyBodies_.end())
                enemyBodies_.push_back(enemy);
            else
                body->strength += enemy.strength;
        }
        const auto rankOf = [&](int place) {
            return std::pair(standsBehindTheLine(enemies_[place].troops), enemies_[place].strength);
        };
        if (!std::ranges::is_sorted(state.targets, {}, rankOf))
            std::ranges::stable_sort(state.targets, {}, rankOf);
    }
    for (const Fighter& body : enemyBodies_) {
        const bool isEngaged = (*this)[body.zone].friendlyUnits > 0;
        for (const Zone zone : map().zones()) {
            ZoneState& state = zones_[map().placeOf(zone)];
            state.stepsToEnemy = std::min(state.stepsToEnemy, stepsBetween(zone, body.zone));
            if (isEngaged && zone != body.zone)
                continue;
            const bool inReach = canAttack(body.troops) && movesBetween(body.zone, zone, body.gait) <= 1 &&
                                 isWithinACharge(body.zone, zone, body.gait);
            const double attack =
                hitsOfAttack(map(), body, zone) - (shareHitBack * hitsOfADefence * body.strength);
            state.threat +=
                std::max(inReach ? attack : 0,
                         canShoot(map(), body, body.zone, zone) ? hitsOfShot(map(), body, zone) : 0);
        }
    }
}

void Situation::findCentres() {
    const std::size_t wings = ownOpponent(view_).wings.size();
    std::vector<double> power(wings * zones_.size());
    std::vector<double> most(wings, -1);
    centres_.resize(wings);
    for (const Fighter& unit : own_) {
        double& there = power[(*unit.wing * zones_.size()) + map().placeOf(unit.zone)];
        there += unit.power();
        if (there > most[*unit.wing]) {
            most[*unit.wing] = there;
            centres_[*unit.wing] = unit.zone;
        }
    }
}

const Fighter* Situation::find(UnitId unit) const {
    const std::optional<int> place = placesInOwn_[static_cast<std::size_t>(unit)];
    return place ? &own_[*place] : nullptr;
}

double Situation::movesBetween(Zone from, Zone to, Gait gait) const {
    return static_cast<double>(map().costBetween(from, to, gait) * map().field().pace) / costOfAMove;
}

double Situation::weightOfObjectives() const {
    constexpr double movesOfTheEndgame = 3;
    constexpr double leastShare = 0.3;
    return std::clamp(movesOfTheEndgame / std::max(1.0, movesLeft_), leastShare, 1.0);
}

double Situation::friendsAround(Zone zone) const {
    double power = 0;
    for (const ZoneStep& step : map().stepsFrom(zone, Gait::Foot))
        power += (*this)[step.to].friends;
    return power;
}

double Situation::enemyPowerNear(Zone zone) const {
    constexpr double shareForEachMove = 0.36;
    double power = 0;
    for (const Fighter& body : enemyBodies_)
        if (const double moves = std::ceil(movesBetween(body.zone, zone, body.gait)); moves <= movesLeft_ + 1)
            power += body.power() * std::pow(shareForEachMove, moves / map().field().pace);
    return power;
}

double Situation::enemyMovesTo(Zone zone) const {
    double fewest = noWay;
    for (const Fighter& body : enemyBodies_)
        if (body.zone == zone || (*this)[body.zone].friendlyUnits == 0)
            fewest = std::min(fewest, std::ceil(movesBetween(body.zone, zone, body.gait)));
    return fewest;
}

Contact Situation::contactOf(const Fighter& unit) const {
    const int steps = (*this)[unit.zone].stepsToEnemy;
    if (steps == 0)
        return Contact::Engaged;
    return steps <= unit.range || steps * map().field().pace <= 2 ? Contact::Near : Contact::Far;
}

void Situation::carryOut(UnitId unit, const Order& order) {
    Fighter& fighter = own_[find(unit) - own_.data()];
    if (order.target) {
        ZoneState& state = zones_[map().placeOf(*order.aim)];
        const auto place =
            std::ranges::find(state.targets, *order.target, [&](int one) { return enemies_[one].id; });
        // A target that is as good as destroyed is left to those who have it.
        constexpr double nextToNothing = 0.2;
        constexpr double allowanceForLuck = 1.6;
        Fighter& target = enemies_[*place];
        const double hits = order.verb == Verb::Attack ? hitsOfAttack(map(), fighter, target.zone)
                                                       : hitsOfShot(map(), fighter, target.zone);
        target.strength = std::max(nextToNothing, target.strength - (allowanceForLuck * hits));
        target.isSeenTo = target.strength <= nextToNothing;
        if (target.isSeenTo)
            std::rotate(place, place + 1, state.targets.end());
    }
    if (order.to == order.from) {
        fighter.movesSpent += order.aim && !order.target ? 1 : 0;
        return;
    }
    ZoneState& left = zones_[map().placeOf(order.from)];
    left.friends -= fighter.power();
    --left.friendlyUnits;
    ZoneState& entered = zones_[map().placeOf(order.to)];
    entered.friends += fighter.power();
    ++entered.friendlyUnits;
    if (entered.targets.empty() && fighter.gait != Gait::Aircraft)
        entered.pointsHeld += std::exchange(entered.pointsToTake, 0);
    fighter.zone = order.to;
    fighter.movesSpent = 0;
}

bool isInRange(Zone from, Zone on, int range) {
    return zonesApart(from, on) <= range + 0.3;
}

bool isWithinACharge(Zone from, Zone on, Gait gait) {
    return isInRange(from, on, gait == Gait::Horse ? 2 : 1);
}

double zonesApart(Zone one, Zone other) {
    return std::hypot(one.column - other.column, one.row - other.row);
}

double hitsOfAttack(const ZoneMap& map, const Fighter& attacker, Zone on) {
    return hitsOfAnAttack * meleeIn(map, attacker, on) * shelterOf(map, on);
}

// Horse owe their edge to the charge, and have none when they receive one.
double hitsOfDefence(const ZoneMap& map, const Fighter& defender) {
    return hitsOfADefence * std::min(defender.strength, meleeIn(map, defender, defender.zone));
}

double hitsOfShot(const ZoneMap& map, const Fighter& shooter, Zone on) {
    return hitsOfAShot * shooter.strength * shooter.fire * shelterOf(map, on);
}

bool canShoot(const ZoneMap& map, const Fighter& shooter, Zone from, Zone on) {
    return shooter.fire > 0 && isInRange(from, on, shooter.range) &&
           (shooter.gait == Gait::Aircraft || map.canSee(from, on));
}

bool standsBehindTheLine(Troops troops) {
    return troops == Troops::Guns || troops == Troops::Wagons;
}

bool canAttack(Troops troops) {
    return troops != Troops::Guns && troops != Troops::Wagons && troops != Troops::Aircraft;
}

} // namespace galloper::solo
