#include "core/solo/review.h"

#include "core/solo/appraisal.h"

namespace galloper::solo {

namespace {

using Reason = StanceChange::Why;

struct Decision {
    Stance stance;
    Reason why;
};

int unitsInPlay(const Forces& forces, const std::vector<UnitId>& units) {
    return static_cast<int>(std::ranges::count_if(units, [&](UnitId unit) { return inPlay(forces[unit]); }));
}

/// Armies start some moves apart. Only about half of what the enemy does brings him nearer.
Contact contactAfterMarches(const View& view, const Wing& wing) {
    constexpr double movesToComeNear = 2.5;
    constexpr double movesToClose = 2;
    int enemies = 0;
    for (const SideId side : enemiesOf(*view.forces, *view.seat.side))
        enemies += unitsInPlay(*view.forces, unitsOf(*view.forces, side));
    const double own = static_cast<double>(wing.marches) / std::max(1, unitsInPlay(*view.forces, wing.units));
    const double theirs = 0.5 * (enemyActivationsIn(view) - wing.enemyActivations) / std::max(1, enemies);
    if (wing.contact == Contact::Far && !wing.isHeldBack() && own + theirs >= movesToComeNear)
        return Contact::Near;
    if (wing.contact == Contact::Near && wing.intent.stance == Stance::Attack && own >= movesToClose)
        return Contact::Engaged;
    if (wing.contact == Contact::Engaged && wing.intent.stance == Stance::Withdraw && own <= -1)
        return Contact::Near;
    if (wing.contact == Contact::Near && wing.intent.stance == Stance::Withdraw && own <= -movesToClose)
        return Contact::Far;
    return wing.contact;
}

/// Thinks over one wing after another. The first reason that applies decides.
class Council {
public:
    explicit Council(const View& view)
        : view_(view), forces_(*view.forces), opponent_(ownOpponent(view)),
          plan_(*opponent_.intentions->plan), length_(lastTurnOf(view).value_or(usualLength)) {}

    Opponent sit() {
        // The reserves last, since they go by what has become of the rest.
        for (const bool reserves : {false, true})
            for (int place = 0; place < count(opponent_.wings); ++place)
                if (Wing& wing = opponent_.wings[place];
                    wing.isHeldBack() == reserves && unitsInPlay(forces_, wing.units) > 0)
                    review(wing, place);
        for (Blind& marker : opponent_.markers)
            if (marker.wing)
                marker.advances = opponent_.wings[*marker.wing].intent.stance < Stance::Hold;
            else
                marker.advances = marker.advances && !view_.sides[opponent_.side].exhausted;
        return opponent_;
    }

private:
    static constexpr int usualLength = 10;

    void review(Wing& wing, int place) {
        const bool wasHeldBack = wing.isHeldBack();
        const std::optional<Decision> decision = decisionFor(wing);
        if (decision && (decision->stance != wing.intent.stance || wasHeldBack != wing.isHeldBack())) {
            wing.intent.stance = decision->stance;
            if (decision->stance == Stance::Withdraw)
                wing.marches = 0;
            opponent_.intentions->changes.push_back(
                {turnInPlay(view_), place, decision->stance, decision->why});
        }
        const bool quiet = view_.turn - std::max(wing.hitIn, wing.contactTurn) >= 2;
        if (wing.contact == Contact::Engaged && quiet && wing.intent.stance != Stance::Attack)
            setContact(view_, wing, Contact::Near);
    }

    std::optional<Decision> decisionFor(Wing& wing) const {
        const bool beaten = shareOf(wing) <= breakingPoint(wing);
        if (view_.sides[opponent_.side].exhausted) {
            const bool hasGroundToHold = wing.standsAt && holds(view_, *wing.standsAt) && leadOf(view_) >= 0;
            return Decision{hasGroundToHold || wing.contact == Contact::Far ? Stance::Hold : Stance::Withdraw,
                            Reason::Exhausted};
        }
        if (beaten)
            return Decision{wing.contact == Contact::Engaged ? Stance::Withdraw : Stance::Hold,
                            Reason::Losses};
        if (wing.isHeldBack())
            return commit(wing);
        if (plan_ == Plan::Delay)
            return delay(wing);
        if (const std::optional<Decision> decision = forObjective(wing))
            return decision;
        return forPlan(wing);
    }

    double shareOf(const Wing& wing) const { return strengthOf(forces_, wing.units).share(); }

    double breakingPoint(const Wing& wing) const {
        constexpr std::array shares{0.55, 0.45, 0.35, 0.25};
        return shares[static_cast<int>(
            temperamentOf(*opponent_.intentions, forces_, forces_[wing.units.front()].command))];
    }

    bool isHalfOver() const { return 2 * view_.turn >= length_ || 2 * roundsPlayed(view_) >= usualLength; }
    bool hasFeinted() const { return std::max(turnInPlay(view_) - 1, roundsPlayed(view_)) >= 2; }
    bool isWinningTheFight() const {
        return ownStrength(view_).share() >= enemyStrength(view_).share() + 0.15;
    }

    std::optional<Decision> commit(Wing& reserve) const {
        const Wing* main = nullptr;
        const Wing* hardestHit = nullptr;
        for (const Wing& wing : opponent_.wings) {
            if (wing.intent.task == Task::Reserve || wing.units.empty())
                continue;
            main = !main && wing.intent.task == Task::MainEffort && isOffensive(plan_) ? &wing : main;
            hardestHit = !hardestHit || shareOf(wing) < shareOf(*hardestHit) ? &wing : hardestHit;
        }
        const Wing* needy = main ? main : hardestHit;
        const std::optional<Reason> why = needy ? reasonToCommit(*needy) : Reason::LinePressed;
        if (!why)
            return std::nullopt;
        const bool attacks =
            main || (plan_ != Plan::Delay && (leadOf(view_) < 0 || plan_ == Plan::CounterAttack));
        reserve.intent.joins = needy ? needy->position : Position::Centre;
        reserve.intent.objective =
            objectiveFor(view_, *reserve.intent.joins, attacks ? Aim::Take : Aim::Guard);
        setContact(view_, reserve, reserve.contact);
        return Decision{attacks ? Stance::Attack : Stance::Probe, *why};
    }

    std::optional<Reason> reasonToCommit(const Wing& needy) const {
        const bool attacking = needy.intent.task == Task::MainEffort && isOffensive(plan_);
        const bool stuck = needy.contact == Contact::Engaged &&
                           (view_.turn > needy.contactTurn || needy.marches >= count(needy.units));
        if (attacking && needy.contact != Contact::Far &&
            (isWinningTheFight() || (needy.intent.objective && holds(view_, *needy.intent.objective))))
            return Reason::MainSucceeded;
        if (shareOf(needy) <= 0.75 || stuck)
            return attacking ? Reason::MainStalled : Reason::LinePressed;
        if (!attacking && leadOf(view_) < 0)
            return Reason::ObjectiveLost;
        return isHalfOver() && (attacking || needy.contact != Contact::Far) ? std::optional(Reason::TimeShort)
                                                                            : std::nullopt;
    }

    /// Once it has lost its objective, or more strength since it last fell back, it goes to the one behind.
    /// On the last it stands.
    std::optional<Decision> delay(Wing& wing) const {
        Intent& intent = wing.intent;
        if (intent.stance == Stance::Withdraw)
            return wing.contact == Contact::Engaged ? std::nullopt
                                                    : std::optional(Decision{Stance::Hold, Reason::Clear});
        if (intent.stance == Stance::Probe && wing.contact != Contact::Far)
            return Decision{Stance::Hold, Reason::Clear};
        const auto retreats =
            std::ranges::count_if(opponent_.intentions->changes, [&](const StanceChange& change) {
                return &opponent_.wings[change.wing] == &wing && change.why == Reason::Pressed;
            });
        const bool pressed =
            (intent.objective && !holds(view_, *intent.objective)) ||
            (shareOf(wing) <= 0.8 - (0.2 * static_cast<double>(retreats)) && !isWinningTheFight());
        const std::optional<int> behind = objectiveBehind(intent.objective);
        if (wing.contact != Contact::Engaged || !pressed || (behind && behind == intent.objective) ||
            view_.turn + 1 >= length_)
            return std::nullopt;
        wing.standsAt.reset();
        intent.objective = behind;
        return Decision{Stance::Withdraw, Reason::Pressed};
    }

    std::optional<int> objectiveBehind(std::optional<int> objective) const {
        if (!objective)
            return objective;
        const std::vector<Objective>& all = view_.mission->scenario->objectives;
        const int back = view_.mission->edgeOf(forces_, opponent_.side) == Edge::Near ? 1 : -1;
        const auto depthOf = [&](int place) { return back * (all[place].down - all[*objective].down); };
        std::optional<int> next;
        for (int place = 0; place < count(all); ++place)
            if (holds(view_, place) && depthOf(place) > 0 && (!next || depthOf(place) < depthOf(*next)))
                next = place;
        return next ? next : objective;
    }

    std::optional<Decision> forObjective(Wing& wing) const {
        Intent& intent = wing.intent;
        if (!intent.objective || (plan_ == Plan::Feint && intent.task == Task::MainEffort && !hasFeinted()))
            return std::nullopt;
        if (holds(view_, *intent.objective))
            return withObjectiveInHand(wing);
        if (roleOf(view_) == SideRole::Defend || wing.standsAt == intent.objective)
            return Decision{Stance::Attack, Reason::ObjectiveLost};
        if (leadOf(view_) <= 0 && isHalfOver())
            return Decision{Stance::Attack, Reason::TimeShort};
        const bool open = !view_.mission->holders[*intent.objective];
        return open && intent.stance > Stance::Probe && intent.task != Task::MainEffort
                   ? std::optional(Decision{Stance::Probe, Reason::ObjectiveOpen})
                   : std::nullopt;
    }

    template <class Test>
    bool anyOtherWing(const Wing& wing, Test test) const {
        return std::ranges::any_of(opponent_.wings, [&](const Wing& other) {
            return &other != &wing && unitsInPlay(forces_, other.units) > 0 && test(other);
        });
    }

    /// A guard goes on for a greater prize, or if it can spare some units and is needed.
    bool goesOnTo(const Wing& wing, int objective) const {
        const bool behind = leadOf(view_) <= 0;
        if (wing.intent.task != Task::Guard && roleOf(view_) != SideRole::Defend)
            return behind || (wing.intent.task == Task::MainEffort && roleOf(view_) == SideRole::Attack);
        const bool seenTo = anyOtherWing(wing, [&](const Wing& other) {
            return other.intent.objective == objective && other.intent.stance < Stance::Hold;
        });
        const std::vector<Objective>& all = view_.mission->scenario->objectives;
        const bool greater = all[objective].points > all[*wing.intent.objective].points;
        const bool canSpare = wing.contact != Contact::Engaged && (unitsInPlay(forces_, wing.units) > 1 ||
                                                                   wing.standsAt != wing.intent.objective);
        return greater || (canSpare && (behind || !seenTo));
    }

    Decision withObjectiveInHand(Wing& wing) const {
        Intent& intent = wing.intent;
        const bool stillMarching = wing.contact == Contact::Far && (wing.late || intent.joins);
        if (!stillMarching && !(wing.standsAt && holds(view_, *wing.standsAt)) &&
            !anyOtherWing(wing, [&](const Wing& other) { return other.standsAt == intent.objective; }))
            wing.standsAt = intent.objective;
        const int next = *objectiveFor(view_, intent.joins.value_or(wing.position), Aim::Take);
        if (holds(view_, next) || !goesOnTo(wing, next))
            return {stillMarching ? intent.stance : Stance::Hold, Reason::ObjectiveWon};
        intent.objective = next;
        return {Stance::Attack,
                roleOf(view_) == SideRole::Defend ? Reason::ObjectiveLost : Reason::ObjectiveWon};
    }

    std::optional<Decision> forPlan(const Wing& wing) const {
        const Intent& intent = wing.intent;
        const bool pressed = std::ranges::any_of(
            opponent_.wings, [](const Wing& one) { return one.contact == Contact::Engaged; });
        if (intent.task == Task::MainEffort && plan_ == Plan::Feint && hasFeinted())
            return Decision{Stance::Attack, Reason::FeintOver};
        if (intent.task == Task::MainEffort && plan_ == Plan::CounterAttack &&
            (pressed || isHalfOver() || intent.objective.has_value()))
            return Decision{Stance::Attack, Reason::CounterAttack};
        if (isWinningTheFight() && enemyStrength(view_).share() <= 0.7)
            return Decision{Stance::Attack, Reason::EnemyWeak};
        if (isHalfOver() && isOffensive(plan_) && intent.stance != Stance::Attack &&
            intent.task != Task::Feint)
            return Decision{intent.task == Task::Guard ? Stance::Probe : Stance::Attack, Reason::TimeShort};
        return intent.stance == Stance::Withdraw ? std::optional(Decision{Stance::Hold, Reason::Clear})
                                                 : std::nullopt;
    }

    const View& view_;
    const Forces& forces_;
    Opponent opponent_;
    Plan plan_;
    int length_;
};

} // namespace

void setContact(const View& view, Wing& wing, Contact contact) {
    wing.contact = contact;
    wing.contactTurn = view.turn;
    wing.marches = 0;
    wing.enemyActivations = enemyActivationsIn(view);
}

Opponent withContactMovedOn(const View& view, const std::vector<UnitId>& hit) {
    Opponent opponent = ownOpponent(view);
    for (int place = 0; place < count(opponent.wings); ++place) {
        Wing& wing = opponent.wings[place];
        Contact contact = isHidden(opponent, place) ? wing.contact : contactAfterMarches(view, wing);
        if (std::ranges::find_first_of(wing.units, hit) != wing.units.end()) {
            // One loss may be a long shot. Losses in two turns running are a fight.
            const bool again = wing.hitIn > 0 && wing.hitIn == view.turn - 1 && wing.contact != Contact::Far;
            contact = std::max(contact, again ? Contact::Engaged : Contact::Near);
            wing.hitIn = view.turn;
            for (Blind& marker : opponent.markers)
                marker.seen = marker.seen || marker.wing == place;
        }
        if (contact != wing.contact)
            setContact(view, wing, contact);
    }
    return opponent;
}

Opponent reviewed(const View& view) {
    return Council(view).sit();
}

} // namespace galloper::solo
