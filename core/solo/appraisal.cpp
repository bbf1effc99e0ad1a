#include "core/solo/appraisal.h"

#include "core/activation/moves_given.h"
#include "core/scenario/length.h"

namespace galloper::solo {

namespace {

std::optional<Edge> ownEdge(const View& view) {
    return view.mission ? view.mission->edgeOf(*view.forces, *view.seat.side) : std::nullopt;
}

} // namespace

const Opponent& ownOpponent(const View& view) {
    return *opponentFor(view.opponents, *view.seat.side);
}

SideRole roleOf(const View& view) {
    if (const std::optional<Edge> edge = ownEdge(view))
        return (*view.mission->scenario)[*edge].role;
    if (const std::optional<SideRole> given = ownOpponent(view).role)
        return *given;
    if (const std::optional<Onset>& onset = view.countdown.onset)
        return areAllies(*view.forces, onset->attacker, *view.seat.side) ? SideRole::Attack
                                                                         : SideRole::Defend;
    return SideRole::Meet;
}

std::vector<UnitId> unitsUnder(const Assignment& assignment, const Forces& forces) {
    std::vector<UnitId> units = unitsOf(forces, assignment.side);
    std::erase_if(units, [&](UnitId unit) { return !commands(assignment, forces, forces[unit].command); });
    return units;
}

Strength ownStrength(const View& view) {
    return armiesIn(view)->ownStrength;
}

std::vector<SideId> enemiesOf(const Forces& forces, SideId side) {
    std::vector<SideId> enemies;
    std::ranges::copy_if(forces.sideIds(), std::back_inserter(enemies),
                         [&](SideId other) { return !areAllies(forces, side, other); });
    return enemies;
}

Strength enemyStrength(const View& view) {
    return armiesIn(view)->enemyStrength;
}

int roundsPlayed(const View& view, int leftOut) {
    const SideId side = *view.seat.side;
    return (view.log.totals[side].activations - leftOut) / std::max(1, armiesIn(view)->unitsOfSide);
}

int leadOf(const View& view) {
    if (!ownEdge(view))
        return 0;
    const SideId own = teamOf(*view.forces, *view.seat.side);
    return scoreOf(*view.mission, own) - scoreOf(*view.mission, opponentOf(own));
}

bool holds(const View& view, int objective) {
    return view.mission->holders[objective] == teamOf(*view.forces, *view.seat.side);
}

bool wouldLoseTheBattle(const View& view, int objective) {
    const std::optional<Edge> edge = ownEdge(view);
    if (!edge)
        return false;
    const Scenario& scenario = *view.mission->scenario;
    const int theirs =
        scoreOf(*view.mission, view.mission->sideAt(opposite(*edge))) + scenario.objectives[objective].points;
    return theirs >= scenario[opposite(*edge)].winsWith.value_or(theirs + 1);
}

bool isBehind(const View& view) {
    const bool mustWin = roleOf(view) <= SideRole::Attack;
    if (ownEdge(view) && !view.mission->holders.empty())
        return leadOf(view) < 0 || (leadOf(view) == 0 && mustWin);
    return mustWin && ownStrength(view).share() <= enemyStrength(view).share();
}

double movesLeft(const View& view) {
    constexpr double withNoLastTurn = 20;
    const std::optional<int> last = lastTurnOf(view);
    if (!last)
        return withNoLastTurn;
    const double likelyLast = (*last + std::max(view.turn, view.earliestLastTurn.value_or(*last))) / 2.0;
    const std::optional<int> movesInAll =
        view.mission ? movesNeededIn(*view.mission->scenario) : std::nullopt;
    const double expected = movesInAll ? *movesInAll / likelyLast : 1;
    // What the scenario expects counts as some turns besides, so that a short first turn does not mislead it.
    constexpr double turnsOfExpectation = 3;
    const SideId side = *view.seat.side;
    const auto roundsOf = [&](const Figures& figures) {
        return usualMovesIn(*view.rules) * figures.activations / std::max(1, armiesIn(view)->unitsOfSide);
    };
    // The turn in play counts as half of one, even if it has only just begun.
    const double turnsPlayed = view.turn - (view.turnOpen ? 0.5 : 0);
    const double stillToCome =
        view.turnOpen ? std::max(0.0, (expected / 2) - roundsOf(view.log.turn.figures[side])) : 0;
    const double movesATurn =
        (roundsOf(view.log.totals[side]) + stillToCome + (turnsOfExpectation * expected)) /
        (turnsPlayed + turnsOfExpectation);
    return std::max(0.0, likelyLast - turnsPlayed) * movesATurn;
}

std::vector<Position> mainEffortOf(const Opponent& opponent) {
    std::vector<Position> positions;
    for (const Wing& wing : opponent.wings)
        if (wing.intent.task == Task::MainEffort)
            positions.push_back(wing.intent.joins.value_or(wing.position));
    if (positions.empty())
        positions.push_back(Position::Centre);
    return positions;
}

bool isKeptBack(const Opponent& opponent, const Wing& wing) {
    const Plan plan = *opponent.intentions->plan;
    const bool bidesItsTime = wing.intent.task == Task::MainEffort && wing.intent.stance == Stance::Hold &&
                              (plan == Plan::Feint || plan == Plan::CounterAttack);
    return wing.isHeldBack() || (bidesItsTime && !wing.intent.joins);
}

} // namespace galloper::solo
