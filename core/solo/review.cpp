#include "core/solo/review.h"

#include "core/solo/appraisal.h"
#include "core/solo/goals.h"

#include <map>

namespace galloper::solo {

namespace {

using Cause = StanceChange::Why;

struct NewStance {
    Stance stance;
    Cause why;
};

/// A wing, as it stands on the battlefield.
struct WingState {
    double share = 0; ///< Of its strength, that is left.
    int stepsToEnemy = noWay;
    std::optional<Goal> goal; ///< Of most of it. Unset if it has nobody on the table.
};

std::vector<WingState> statesOfWings(const Situation& situation) {
    const Opponent& opponent = ownOpponent(situation.view());
    const std::vector<Goal> goals = goalsFor(situation);
    std::vector<WingState> states(opponent.wings.size());
    std::vector<std::map<Goal, double>> power(opponent.wings.size());
    for (int place = 0; place < count(goals); ++place) {
        const Fighter& unit = situation.own()[place];
        power[*unit.wing][goals[place]] += unit.power();
        states[*unit.wing].stepsToEnemy =
            std::min(states[*unit.wing].stepsToEnemy, situation[unit.zone].stepsToEnemy);
    }
    for (int wing = 0; wing < count(states); ++wing) {
        states[wing].share = strengthOf(*situation.view().forces, opponent.wings[wing].units).share();
        if (!power[wing].empty())
            states[wing].goal =
                std::ranges::max_element(power[wing], {}, [](const auto& one) { return one.second; })->first;
    }
    return states;
}

bool isWinningTheFight(const View& view) {
    constexpr double clearLead = 0.15;
    return ownStrength(view).share() >= enemyStrength(view).share() + clearLead;
}

/// Whether a wing that set off now would only just be in time, or the battle is half over.
bool isTimeShort(const Situation& situation) {
    constexpr int movesOfHalfABattle = 5;
    constexpr int movesForAFight = 3;
    const Battlefield& field = situation.map().field();
    const View& view = situation.view();
    // An army that waits makes few moves, so with no last turn the turns are counted too.
    const int played = std::max(roundsPlayed(view), lastTurnOf(view) ? 0 : view.turn - 1);
    return played >= movesOfHalfABattle * field.pace ||
           situation.movesLeft() <= ((field.rows - 1) * field.pace) + movesForAFight;
}

/// Why a reserve, or a main effort that is waiting for its moment, should go in now.
std::optional<Cause> causeToCommit(const Situation& situation, const Wing& wing,
                                   const std::vector<WingState>& states) {
    constexpr double hardHit = 0.85;
    const View& view = situation.view();
    const Plan plan = *ownOpponent(view).intentions->plan;
    const bool isInContact =
        std::ranges::any_of(states, [](const WingState& state) { return state.stepsToEnemy <= 1; });
    if (wing.intent.task == Task::MainEffort && plan == Plan::Feint &&
        (roundsPlayed(view) >= 1 || isInContact))
        return Cause::FeintOver;
    if (wing.intent.task == Task::MainEffort && (isInContact || leadOf(view) < 0))
        return plan == Plan::Feint ? Cause::FeintOver : Cause::CounterAttack;
    if (isInContact && isWinningTheFight(view))
        return isOffensive(plan) ? Cause::MainSucceeded : Cause::EnemyWeak;
    if (std::ranges::any_of(
            states, [](const WingState& state) { return state.stepsToEnemy == 0 || state.share <= hardHit; }))
        return isOffensive(plan) ? Cause::MainStalled : Cause::LinePressed;
    if (!isOffensive(plan) && leadOf(view) < 0)
        return Cause::ObjectiveLost;
    return isTimeShort(situation) ? std::optional(Cause::TimeShort) : std::nullopt;
}

/// With no objective to go for, it is the plan and the losses that decide.
std::optional<NewStance> stanceByPlan(const Situation& situation, const Wing& wing) {
    constexpr double weakened = 0.7;
    const View& view = situation.view();
    const bool isAheadOnPoints = leadOf(view) > 0;
    if (isAheadOnPoints)
        return NewStance{Stance::Hold, Cause::ObjectiveWon};
    if (isWinningTheFight(view) && enemyStrength(view).share() <= weakened)
        return NewStance{Stance::Attack, Cause::EnemyWeak};
    if (isTimeShort(situation) && (situation.isBehind() || isOffensive(*ownOpponent(view).intentions->plan)))
        return NewStance{Stance::Attack, Cause::TimeShort};
    if (wing.intent.stance == Stance::Withdraw)
        return NewStance{Stance::Hold, Cause::Clear};
    return std::nullopt;
}

/// The first reason that applies decides.
std::optional<NewStance> stanceFor(const Situation& situation, const Wing& wing, const WingState& state) {
    constexpr std::array breakingPoints{0.5, 0.4, 0.3, 0.2};
    const View& view = situation.view();
    const Opponent& opponent = ownOpponent(view);
    const bool isOnObjective = state.goal->to == Goal::To::Guard;
    const Stance whenSpent = state.stepsToEnemy <= 1 && !isOnObjective ? Stance::Withdraw : Stance::Hold;
    if (view.sides[opponent.side].exhausted)
        return NewStance{whenSpent, Cause::Exhausted};
    const Temperament temperament =
        temperamentOf(*opponent.intentions, *view.forces, (*view.forces)[wing.units.front()].command);
    if (state.share <= breakingPoints[static_cast<int>(temperament)] && !situation.isBehind())
        return NewStance{whenSpent, Cause::Losses};
    if (isOnObjective) {
        const bool givesGround = opponent.intentions->plan == Plan::Delay && state.stepsToEnemy == 0 &&
                                 state.goal->objective != wing.intent.objective;
        return givesGround ? NewStance{Stance::Withdraw, Cause::Pressed}
                           : NewStance{Stance::Hold, Cause::ObjectiveWon};
    }
    if (state.goal->to != Goal::To::Take)
        return stanceByPlan(situation, wing);
    if (wing.intent.stance == Stance::Attack)
        return std::nullopt;
    if (!view.mission->holders[*state.goal->objective])
        return NewStance{Stance::Probe, Cause::ObjectiveOpen};
    if (roleOf(view) >= SideRole::Defend ||
        (wing.intent.objective == state.goal->objective && wing.intent.stance == Stance::Hold))
        return NewStance{Stance::Attack, Cause::ObjectiveLost};
    return isTimeShort(situation) ? NewStance{Stance::Attack, Cause::TimeShort}
                                  : NewStance{Stance::Probe, Cause::ObjectiveOpen};
}

/// A reserve joins the main effort, or else the wing that is hardest hit.
Position positionToJoin(const Opponent& opponent, const std::vector<WingState>& states) {
    const auto neediest = std::ranges::min_element(states, {}, &WingState::share);
    return isOffensive(*opponent.intentions->plan)
               ? mainEffortOf(opponent).front()
               : std::min(opponent.wings[neediest - states.begin()].position, Position::Right);
}

} // namespace

Opponent reviewed(const View& view) {
    const Situation situation(view);
    const std::vector<WingState> states = statesOfWings(situation);
    Opponent opponent = ownOpponent(view);
    for (int place = 0; place < count(states); ++place) {
        Wing& wing = opponent.wings[place];
        if (!states[place].goal)
            continue;
        std::optional<NewStance> next;
        if (!isKeptBack(opponent, wing)) {
            next = stanceFor(situation, wing, states[place]);
            wing.intent.objective = states[place].goal->objective;
        } else if (const std::optional<Cause> why = causeToCommit(situation, wing, states)) {
            const bool attacks = isOffensive(*opponent.intentions->plan) ||
                                 wing.intent.task == Task::MainEffort || situation.isBehind();
            wing.intent.joins =
                wing.intent.task == Task::Reserve ? positionToJoin(opponent, states) : wing.position;
            next = {attacks ? Stance::Attack : Stance::Probe, *why};
        }
        if (next && next->stance != wing.intent.stance) {
            wing.intent.stance = next->stance;
            opponent.intentions->changes.push_back({turnInPlay(view), place, next->stance, next->why});
        }
    }
    return opponent;
}

} // namespace galloper::solo
