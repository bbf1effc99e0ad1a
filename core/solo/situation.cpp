#include "core/solo/situation.h"

#include "core/solo/appraisal.h"

#include <cmath>

namespace galloper::solo {

namespace {

double shelterOf(const ZoneMap& map, Zone zone) {
    return map.isStrong(zone) ? 0.5 : 1;
}

double meleeIn(const ZoneMap& map, const Fighter& unit, Zone zone) {
    const bool isHampered = needsOpenGround(unit.troops) && map.isClose(zone);
    return unit.strength * unit.melee * (isHampered ? 0.5 : 1);
}

/// Those of them that the sketch shows, each in its zone.
std::vector<Fighter> onTheSketch(std::vector<Fighter> units, const View& view) {
    const Sketch& sketch = *view.sketch;
    std::erase_if(units, [&](Fighter& unit) {
        if (!sketch.units.has(unit.id) || !sketch.units[unit.id].zone)
            return true;
        const Footing& footing = sketch.units[unit.id];
        unit.zone = *footing.zone;
        unit.movesSpent = footing.movesSpent;
        unit.heading = footing.heading;
        unit.makingFor = footing.makingFor;
        // Archers may only have shot at their target, so it is for the enemy to show that they are in
        // contact.
        if (footing.target && !(shunsMelee(unit.troops) && unit.wing)) {
            unit.foe = foeOf(sketch, *view.forces, unit.id);
            unit.hasMetFoe = unit.foe && footing.hasMetTarget;
        }
        return false;
    });
    return units;
}

const Fighter* fighterAmong(const std::vector<Fighter>& units, UnitId unit) {
    const auto found = std::ranges::lower_bound(units, unit, {}, &Fighter::id);
    return found != units.end() && found->id == unit ? &*found : nullptr;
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
    const Shared<Armies> armies = armiesIn(view_);
    usualStrength_ = armies->usualStrength;
    own_ = onTheSketch(armies->own, view_);
    for (const Fighter& unit : own_)
        addFriend(unit, 1);
    for (const Fighter& unit : onTheSketch(armies->allies, view_))
        addFriend(unit, 1);
    enemies_ = onTheSketch(armies->enemies, view_);
    for (int place = 0; place < count(enemies_); ++place) {
        const Fighter& unit = enemies_[place];
        ZoneState& state = zones_[map().placeOf(unit.zone)];
        state.enemies += unit.power();
        state.hasLine = state.hasLine || canAttack(unit.troops);
        state.targets.push_back(place);
        enemyZones_.set(map().placeOf(unit.zone));
    }
    pairOff();
}

// It is enough that one of the two is known to be fighting the other.
void Situation::pairOff() {
    for (const Fighter& enemy : enemies_) {
        if (const Fighter* unit = enemy.foe ? find(*enemy.foe) : nullptr; unit && !unit->hasMetFoe) {
            own_[unit - own_.data()].foe = enemy.id;
            own_[unit - own_.data()].hasMetFoe = enemy.hasMetFoe;
        }
    }
    for (const Fighter& unit : own_) {
        if (const Fighter* found = unit.foe ? findEnemy(*unit.foe) : nullptr) {
            Fighter& enemy = enemies_[found - enemies_.data()];
            enemy.foe = enemy.foe.value_or(unit.id);
            ++enemy.attackers;
        }
    }
}

void Situation::addFriend(const Fighter& unit, int times) {
    ZoneState& state = zones_[map().placeOf(unit.zone)];
    state.friends += times * unit.power();
    state.friendlyUnits += times;
    friendlyZones_.set(map().placeOf(unit.zone), state.friendlyUnits > 0);
    state.fightingUnits += canAttack(unit.troops) ? times : 0;
}

std::optional<Zone> Situation::cameFrom(UnitId unit) const {
    const auto ordered = cameFrom_.find(unit);
    return ordered == cameFrom_.end() ? view_.sketch->units[unit].cameFrom : ordered->second;
}

const Fighter* Situation::bestTargetFrom(const Fighter& shooter, Zone from) const {
    ZoneSet others = occupiedZones();
    if ((*this)[shooter.zone].friendlyUnits == 1 && (*this)[shooter.zone].targets.empty())
        others.reset(map().placeOf(shooter.zone));
    const Fighter* best = nullptr;
    for (const Zone on : map().zones()) {
        const ZoneState& there = (*this)[on];
        if (on != from && !there.targets.empty() && there.friendlyUnits == 0 &&
            canShoot(map(), shooter, from, on) && !isScreened(map(), from, on, others) &&
            (!best || hitsOfShot(map(), shooter, on) > hitsOfShot(map(), shooter, best->zone)))
            best = &enemies_[there.targets.front()];
    }
    return best;
}

void Situation::addThreats() {
    // An attack is the less to be feared for what it costs the attacker.
    constexpr double shareHitBack = 0.3;
    // But it lets the enemy strike first, and brings on more.
    constexpr double fearOfACharge = 3;
    // Those who cannot strike yet may still stand only a few inches off.
    constexpr double shareAcrossACorner = 0.5;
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
            const bool isUnderFire = canShoot(map(), body, body.zone, zone);

            state.threat += std::max(inReach ? fearOfACharge * attack : 0,
                                     isUnderFire ? hitsOfShot(map(), body, zone) : 0);
            if (inReach || (isUnderFire && stepsBetween(zone, body.zone) <= 1))
                state.menace += body.power();
            else if (stepsBetween(zone, body.zone) <= 1)
                state.menace += shareAcrossACorner * body.power();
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
    return fighterAmong(own_, unit);
}

const Fighter* Situation::findEnemy(UnitId unit) const {
    return fighterAmong(enemies_, unit);
}

double Situation::movesBetween(Zone from, Zone to, Gait gait) const {
    return static_cast<double>(map().costBetween(from, to, gait) * map().field().pace) / costOfAMove;
}

double Situation::movesRound(Zone from, Zone to, Gait gait) const {
    constexpr double movesLostInAQueue = 3;
    if (!crossingBetween(map(), from, to, gait))
        return movesBetween(from, to, gait);
    double fewest = noWay;
    for (int place = 0; place < count(map().field().terrain); ++place) {
        const std::optional<std::pair<Zone, Zone>> banks = map().crossingAt(place);
        if (!banks)
            continue;
        for (const auto& [bank, farBank] : {*banks, std::pair(banks->second, banks->first)}) {
            if (crossingBetween(map(), from, bank, gait) || crossingBetween(map(), farBank, to, gait))
                continue;
            const bool isJammed = !(*this)[farBank].targets.empty() && (*this)[farBank].fightingUnits > 0;
            fewest =
                std::min(fewest, movesBetween(from, bank, gait) + movesBetween(bank, farBank, gait) +
                                     movesBetween(farBank, to, gait) + (isJammed ? movesLostInAQueue : 0));
        }
    }
    return fewest < noWay ? fewest : movesBetween(from, to, gait);
}

double Situation::weightOfObjectives() const {
    constexpr double movesOfTheEndgame = 3;
    constexpr double leastShare = 0.2;
    return std::clamp(movesOfTheEndgame / std::max(1.0, movesLeft_), leastShare, 1.0);
}

bool Situation::isBehindTheFront(Zone zone) const {
    return (*this)[zone].stepsToEnemy > 2 || std::ranges::any_of(map().zones(), [&](Zone other) {
               return (*this)[other].fightingUnits > 0 && (other == zone || rowsGained(zone, other) > 0);
           });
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
        constexpr double allowanceForLuck = 1.5;
        Fighter& target = enemies_[*place];
        const double hits = order.verb == Verb::Attack ? hitsOfAttack(map(), fighter, target.zone)
                                                       : hitsOfShot(map(), fighter, target.zone);
        target.strength = std::max(nextToNothing, target.strength - (allowanceForLuck * hits));
        target.isSeenTo = target.strength <= nextToNothing;
        if (order.verb == Verb::Attack) {
            const int added = fighter.foe == target.id ? 0 : 1;
            target.attackers += added;
            target.newAttackers += added;
            fighter.hasMetFoe = true;
            target.foe = target.foe.value_or(unit);
            fighter.foe = target.id;
        }
        if (target.isSeenTo)
            std::rotate(place, place + 1, state.targets.end());
    }
    cameFrom_[unit] = order.to == order.from ? std::nullopt : std::optional(order.from);
    addFriend(fighter, -1);
    noteProgress(fighter, order);
    addFriend(fighter, 1);
    if (order.to == order.from)
        return;
    ZoneState& entered = zones_[map().placeOf(order.to)];
    if (entered.targets.empty() && fighter.gait != Gait::Aircraft)
        entered.pointsHeld += std::exchange(entered.pointsToTake, 0);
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
    return shooter.fire > 0 &&
           (isInRange(from, on, shooter.range) || (shooter.hasBows && stepsBetween(from, on) == 1)) &&
           (shooter.gait == Gait::Aircraft || map.canSee(from, on));
}

} // namespace galloper::solo
