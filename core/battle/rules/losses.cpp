#include "core/activation/deck.h"
#include "core/activation/moves_given.h"
#include "core/battle/rules/referee.h"
#include "core/battle/state/secret_strength.h"

// What befalls the forces apart from their activations: losses, arrivals, exhaustion and changes of muster.
namespace galloper {
namespace {

using Why = Refusal::Why;

bool isDue(const Battle& battle, const Arrival& arrival) {
    return (arrival.on == Arrival::On::Turn && turnInPlay(battle) >= arrival.number) ||
           (arrival.on == Arrival::On::Joker && battle.jokers >= arrival.number);
}

void withdrawCard(Referee& referee, UnitId unit) {
    const SideId side = sideOf(referee.forces(), unit);
    const bool perUnit = std::ranges::count(referee.rules().cards, Repeat::PerUnit, &CardRule::repeat) > 0;
    for (int index = 0; index < count(referee->piles); ++index) {
        const Pile& pile = referee->piles[index];
        const auto stack = std::ranges::find_if(pile.stacks(), [&](const Stack& other) {
            // A unit that has acted has already used its plain card.
            const bool plain = perUnit && other.card == Card{.side = side} &&
                               actsThisPhase(*referee, unit) == 0 && !isDown(*referee, unit);
            return other.left > 0 && (other.card.unit == unit || plain);
        });
        if (stack == pile.stacks().end() || (pile.command && pile.command != referee.forces()[unit].command))
            continue;
        referee.happen(CardDiscarded{stack->card, index});
        if (!isTesting(referee->queue))
            moveOn(referee, GoUse::Kept);
        return;
    }
}

/// The unit is removed once its hits reach its secret strength, whatever is listed.
LossRecorded lossAgainstSecret(const Unit& unit, int secret, const TakeLoss& input) {
    const int hits = std::clamp(unit.lost + input.points, 0, secret);
    return {unit.id, hits, hits == secret, input.inTurn};
}

/// The secret stays out of the forces, so a unit that outlasts its listed strength is listed with just one
/// point more than it has lost.
void keepStanding(Referee& referee, const LossRecorded& loss) {
    Unit unit = referee.forces()[loss.unit];
    const int least = loss.removed ? loss.lost : loss.lost + 1;
    if (least <= strengthOf(unit) || !secretStrengthOf(referee->opponents, referee.forces(), unit.id))
        return;
    unit.strength = least;
    referee.happen(Mustered{std::move(unit)});
}

/// What points to an enemy as the cause of a loss on a battlefield, from the surest.
enum class Evidence {
    OrderedToStrike,
    ActingInItsZone,
    ItsFoe,
    FreeInItsZone,
    InItsZone,
    ActingInRange,
    StruckEarlier,
    FallenFoe,
    InRange,
    ActingNearby, ///< The player may not have dragged it yet.
    Nearby,
    Acting,
    None
};

int rangeOf(const Battle& battle, UnitId unit) {
    const Troops troops = troopsOf((*battle.forces)[unit]);
    return battle.orderTables ? fightingOf(**battle.orderTables, troops).range : mostZonesAcross;
}

/// At 0 or less, it is within its range.
int zonesBeyondRange(const Battle& battle, UnitId enemy, UnitId victim) {
    const std::optional<Zone> zone = zoneOf(*battle.sketch, enemy);
    const int range = rangeOf(battle, enemy);
    return zone ? stepsBetween(*zone, *zoneOf(*battle.sketch, victim)) - std::max(range, 1) : mostZonesAcross;
}

Evidence evidenceFromAfar(const Battle& battle, UnitId enemy, bool isActing, UnitId victim) {
    const Sketch& sketch = *battle.sketch;
    const int beyond = zonesBeyondRange(battle, enemy, victim);
    // Where a roll gives moves, troops shoot afterwards, whether or not they were given any.
    if (beyond <= 0 && rangeOf(battle, enemy) > 0 && inPlay((*battle.forces)[enemy]) &&
        usualMovesIn(*battle.rules) > 1)
        return Evidence::ActingInRange;
    // Otherwise the opponent's units strike only when they are ordered to.
    const bool isOpponents =
        opponentFor(battle.opponents, sideOf(*battle.forces, enemy)) && zoneOf(sketch, enemy);
    if (isOpponents && !sketch.units[enemy].target &&
        (sketch.units[enemy].cameFrom || beyond > 0 || rangeOf(battle, enemy) == 0))
        return Evidence::None;

    if (isActing && beyond <= 0)
        return Evidence::ActingInRange;
    if (isActing)
        return beyond == 1 ? Evidence::ActingNearby : Evidence::Acting;
    if (zoneOf(sketch, enemy) && sketch.units[enemy].target == victim &&
        markOf(battle, enemy).turn == battle.turn)
        return Evidence::StruckEarlier;
    const bool hasActed = markOf(battle, enemy).turn == battle.turn && !markOf(battle, enemy).failed;
    if (!hasActed || beyond > 1)
        return Evidence::None;
    return beyond == 1 ? Evidence::Nearby : Evidence::InRange;
}

Evidence evidenceAgainst(const Battle& battle, UnitId enemy, bool isActing, UnitId victim) {
    const Sketch& sketch = *battle.sketch;
    const bool aimsAtIt = zoneOf(sketch, enemy) && sketch.units[enemy].target == victim;
    if (isActing && aimsAtIt)
        return Evidence::OrderedToStrike;
    if (zoneOf(sketch, enemy) != zoneOf(sketch, victim))
        return evidenceFromAfar(battle, enemy, isActing, victim);
    // The target of an attack hits back even as it falls.
    if (!inPlay((*battle.forces)[enemy]) && !isActing) {
        if (actedOnThisCard(battle, victim))
            return Evidence::ItsFoe;
        return battle.lastHit == enemy ? Evidence::FallenFoe : Evidence::None;
    }
    const std::optional<UnitId> foe = foeOf(sketch, *battle.forces, enemy);
    // One that acts may not have got at its target, and the player's may have changed theirs.
    if (isActing && (!foeMetBy(sketch, *battle.forces, enemy) ||
                     !opponentFor(battle.opponents, sideOf(*battle.forces, enemy))))
        return Evidence::ActingInItsZone;
    if (foe == victim || sketch.units[victim].target == enemy)
        return Evidence::ItsFoe;
    return foe ? Evidence::InItsZone : Evidence::FreeInItsZone;
}

/// With no battlefield it is the enemy who has just acted.
std::optional<UnitId> likeliestCause(const Battle& battle, UnitId victim) {
    const Forces& forces = *battle.forces;
    const std::vector<UnitId> acting = enemiesActing(battle, victim);
    const std::optional<Zone> there = battle.sketch ? zoneOf(*battle.sketch, victim) : std::nullopt;
    if (!there)
        return acting.empty() ? std::nullopt : std::optional(acting.front());
    std::optional<std::tuple<Evidence, int, bool, int>> surest;
    std::optional<UnitId> cause;
    const auto weigh = [&](UnitId enemy, bool isActing) {
        const std::optional<Zone> zone = zoneOf(*battle.sketch, enemy);
        // Of those with as much against them it is the nearest, the victim's own target, or the last to act.
        const std::tuple clue(evidenceAgainst(battle, enemy, isActing, victim),
                              zone ? stepsBetween(*zone, *there) : mostZonesAcross,
                              !isActing && battle.sketch->units[victim].target != enemy,
                              isActing ? 0 : -markOf(battle, enemy).card);
        if (std::get<Evidence>(clue) != Evidence::None && (!surest || clue < *surest)) {
            surest = clue;
            cause = enemy;
        }
    };
    for (const UnitId enemy : acting)
        weigh(enemy, true);
    for (const Unit& unit : forces.units)
        if ((inPlay(unit) || unit.id == battle.sketch->units[victim].target) &&
            !areAllies(forces, sideOf(forces, unit.id), sideOf(forces, victim)))
            weigh(unit.id, false);
    return cause;
}

Refused record(Referee& referee, LossRecorded loss) {
    const Unit unit = referee.forces()[loss.unit];
    if (loss.inTurn && (*loss.inTurn < 1 || *loss.inTurn > referee->turn))
        return refuse(Why::NoSuchTurn);
    if (loss.lost == unit.lost && loss.removed == unit.removed)
        return refuse(Why::NothingToChange);
    const bool isWorse = loss.removed || (!unit.removed && loss.lost > unit.lost);
    if (isWorse && !loss.inTurn && referee->turn > 0)
        loss.by = likeliestCause(*referee, loss.unit);
    keepStanding(referee, loss);
    referee.happen(loss);
    reviewForces(referee);
    if (referee.rules().lostCardsLeave && referee->turnOpen && turnsTopCard(referee.rules()) &&
        needsCard(referee.rules(), unit) && isLost(referee.forces()[loss.unit]))
        withdrawCard(referee, loss.unit);
    followForces(referee);
    return std::nullopt;
}

} // namespace

void callArrivals(Referee& referee) {
    for (int index = 0; referee->anyWaiting && index < count(referee.forces().units); ++index)
        if (const Unit& unit = referee.forces().units[index];
            isWaiting(unit) && isDue(*referee, *unit.arrival))
            referee.happen(UnitArrived{unit.id});
}

void reviewForces(Referee& referee) {
    callArrivals(referee);
    for (const SideId side : referee.forces().sideIds()) {
        const std::optional<int> point = exhaustedAt(*referee, side);
        const bool exhausted = point && teamStrength(referee.forces(), side).left <= *point;
        if (exhausted != referee->sides[side].exhausted)
            referee.happen(ExhaustionChanged{side, exhausted});
    }
}

Refused judge(Referee& referee, const Muster& input) {
    Forces forces = referee.forces();
    for (const Change& change : input.changes) {
        if (!fits(forces, change))
            return refuse(Why::BadMuster);
        amend(forces, change);
    }
    if (forces.sides.size() != referee.forces().sides.size())
        return refuse(Why::BadMuster);
    for (const SideId side : forces.sideIds())
        if (count(unitsOf(forces, side)) > mostUnits)
            return refuse(Why::TooManyUnits, mostUnits);
    for (const Change& change : input.changes)
        referee.happen(Mustered{change});
    reviewForces(referee);
    followForces(referee);
    return std::nullopt;
}

Refused judge(Referee& referee, const TakeLoss& input) {
    if (!referee.forces().has(input.unit))
        return refuse(Why::BadMuster);
    const Unit& unit = referee.forces()[input.unit];
    if (const std::optional<int> secret = secretStrengthOf(referee->opponents, referee.forces(), unit.id)) {
        if (isLost(unit) && input.points >= 0)
            return refuse(Why::NothingToChange);
        return record(referee, lossAgainstSecret(unit, *secret, input));
    }
    const int whole = strengthOf(unit);
    const int lost = std::clamp(whole - strengthLeft(unit) + input.points, 0, whole);
    return record(referee, {unit.id, lost, false, input.inTurn});
}

Refused judge(Referee& referee, const RemoveUnit& input) {
    if (!referee.forces().has(input.unit))
        return refuse(Why::BadMuster);
    const Unit& unit = referee.forces()[input.unit];
    const int whole =
        secretStrengthOf(referee->opponents, referee.forces(), unit.id).value_or(strengthOf(unit));
    return record(referee, {unit.id, std::min(unit.lost, whole - 1), !isLost(unit), input.inTurn});
}

Refused judge(Referee& referee, const PutLossDown& input) {
    const Forces& forces = referee.forces();
    if (referee->lastHit != input.unit || (input.by && !forces.has(*input.by)))
        return refuse(Why::NothingToChange);
    if (input.by && areAllies(forces, sideOf(forces, *input.by), sideOf(forces, input.unit)))
        return refuse(Why::NothingToChange);
    referee.happen(LossPutDown{input.unit, input.by});
    return std::nullopt;
}

Refused judge(Referee& referee, const BringOn& input) {
    if (!referee.forces().has(input.unit) || !isWaiting(referee.forces()[input.unit]))
        return refuse(Why::NothingToChange);
    referee.happen(UnitArrived{input.unit});
    followForces(referee);
    return std::nullopt;
}

Refused judge(Referee& referee, const ReportGeneral& input) {
    const General* found = findGeneral(referee.forces(), input.general);
    if (!found ||
        (input.successor && (!fits(referee.forces(), *input.successor) || !canServe(*input.successor))))
        return refuse(Why::BadMuster);
    const Post post = found->post;
    const bool stays = input.successor && input.successor->id == input.general;
    if (stays && input.fate && input.fate != Fate::Wounded)
        return refuse(Why::BadMuster);

    referee.happen(
        GeneralFell{input.general, input.fate ? std::optional(Fall{*input.fate, post}) : std::nullopt});
    if (stays || post == Post{})
        return std::nullopt;
    Changes changes = appoint(referee.forces(), input.general, {});
    if (input.successor) {
        General next = *input.successor;
        if (const auto* own = std::get_if<CommandId>(&next.post))
            next.leftCommand = *own;
        next.post = post;
        changes.emplace_back(std::move(next));
    }
    return judge(referee, Muster{std::move(changes)});
}

} // namespace galloper
