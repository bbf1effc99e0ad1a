#include "core/solo/tactician.h"

#include "core/solo/appraisal.h"
#include "core/solo/marches.h"
#include "core/solo/prudence.h"

#include <ranges>

namespace galloper::solo {

namespace {

/// A limit that would leave it nothing is passed over.
template <class Test>
bool keepIfAny(std::vector<Option>& options, Test test) {
    const bool any = std::ranges::any_of(options, test);
    if (any)
        std::erase_if(options, std::not_fn(test));
    return any;
}

bool closesWithEnemy(const Situation& situation, const Order& order) {
    const Zone heading = headingOf(order);
    return heading != order.from && order.verb != Verb::Withdraw &&
           (situation[heading].stepsToEnemy < situation[order.from].stepsToEnemy ||
            situation.rowsGained(order.from, heading) > 0);
}

/// What kept a unit from a zone, or from a target, keeps it from any other order for that one. One that could
/// not shoot has no shot at all, or it would have taken the nearest.
bool isMuchLike(const Order& order, const Order& refused) {
    if (refused.target)
        return order.verb == refused.verb && (order.verb == Verb::Shoot || order.target == refused.target ||
                                              (order.aim == refused.aim && order.aim != order.from));
    if (headingOf(refused) == refused.from)
        return order.verb == refused.verb;
    return headingOf(order) == headingOf(refused);
}

/// A charge that could not be made was most likely too far, so the unit closes up and does not stand idle.
void closeUpAfterARefusal(const std::vector<Order>& refused, Zone here, std::vector<Option>& options) {
    for (const Order& charge : refused) {
        const Order step{.verb = Verb::Move, .from = here, .to = here, .aim = charge.to};
        if (charge.verb != Verb::Attack || charge.from != here || charge.to == here ||
            std::ranges::any_of(refused, [&](const Order& other) { return isMuchLike(step, other); }))
            continue;
        std::erase_if(options, [](const Option& option) { return option.order.verb == Verb::Hold; });
        options.push_back({step});
    }
}

bool suits(const OrderTables& tables, const std::string& action, const Case& unit, Verb verb) {
    return std::ranges::any_of(tables.actions, [&](const ActionFor& known) {
        return known.name == action && known.way == wayOf(verb) &&
               (known.way != Way::Charge || known.when.fits(unit));
    });
}

bool obeys(const Situation& situation, const Order& order, Blunder blunder) {
    switch (blunder) {
    case Blunder::Attack:
        return order.verb == Verb::Attack ||
               situation[headingOf(order)].stepsToEnemy < situation[order.from].stepsToEnemy;
    case Blunder::Retreat:
        return headingOf(order) != order.from && !closesWithEnemy(situation, order) &&
               situation[headingOf(order)].stepsToEnemy > situation[order.from].stepsToEnemy;
    case Blunder::Hold:
        break;
    }
    return headingOf(order) == order.from;
}

} // namespace

Tactician::Tactician(const View& view) : situation_(view), goals_(goalsFor(situation_)) {}

const Goal& Tactician::goalOf(UnitId unit) const {
    return goals_[situation_.find(unit) - situation_.own().data()];
}

Case Tactician::caseOf(UnitId unit) const {
    const Fighter& fighter = *situation_.find(unit);
    const Wing& wing = ownOpponent(view()).wings[*fighter.wing];
    Stance stance = wing.intent.stance;
    if (goalOf(unit).to == Goal::To::Guard && stance < Stance::Hold)
        stance = Stance::Hold;
    if (const std::optional<Blunder> blunder = blunderOn(view(), (*view().forces)[unit].command)) {
        stance = Stance::Hold;
        if (blunder != Blunder::Hold)
            stance = blunder == Blunder::Attack ? Stance::Attack : Stance::Withdraw;
    }
    if (view().sides[*view().seat.side].exhausted)
        stance = std::max(stance, Stance::Hold);
    const Contact contact = situation_.contactOf(fighter);
    return {stance, fighter.troops, contact, fighter.isWeakened || fighter.isDisordered,
            wing.isHeldBack() && stance == Stance::Hold && contact == Contact::Far};
}

std::vector<Weighed> Tactician::ordersFor(UnitId unit, const Limits& limits) const {
    const Fighter& fighter = *situation_.find(unit);
    const CommandId command = (*view().forces)[unit].command;
    const Case standing = caseOf(unit);
    std::vector<Option> options = optionsFor(situation_, fighter);
    if (limits.moves > 1)
        addLongMarches(situation_, fighter, limits.moves, options);
    if (fighter.isDisordered || view().sides[*view().seat.side].exhausted)
        std::erase_if(options,
                      [&](const Option& option) { return closesWithEnemy(situation_, option.order); });
    keepIfAny(options, [&](const Option& option) {
        return std::ranges::none_of(limits.barred,
                                    [&](const Order& refused) { return isMuchLike(option.order, refused); });
    });

    std::optional<Reason> forced;
    if (const std::optional<Blunder> blunder = blunderOn(view(), command))
        if (keepIfAny(options,
                      [&](const Option& option) { return obeys(situation_, option.order, *blunder); }))
            forced = Reason::Blunder;
    // Whatever the action, a unit may still do nothing with it.
    const auto suitsAction = [&](const Option& option) {
        return suits(**view().orderTables, limits.action, standing, option.order.verb);
    };
    if (std::ranges::count((*view().orderTables)->actions, limits.action, &ActionFor::name) > 0)
        keepIfAny(options, [&](const Option& option) {
            return suitsAction(option) || option.order.verb == Verb::Hold;
        });
    if (limits.way &&
        keepIfAny(options, [&](const Option& option) { return wayOf(option.order.verb) == limits.way; }))
        forced = forced.value_or(Reason::OwnTable);

    const Temperament temperament = temperamentOf(*ownOpponent(view()).intentions, *view().forces, command);
    const Briefed briefed{fighter, goalOf(unit), standing.stance, temperament, limits.company};
    dropRashOrders(situation_, briefed, options);
    closeUpAfterARefusal(limits.barred, fighter.zone, options);
    std::vector<Weighed> weighed = weigh(situation_, briefed, options);
    for (Weighed& one : weighed)
        one.order.why = forced.value_or(*one.order.why);
    std::ranges::stable_sort(weighed, std::greater(), &Weighed::worth);
    return weighed;
}

const Weighed& Tactician::bestOrderFor(UnitId unit) const {
    const Fighter& fighter = *situation_.find(unit);
    const Likeness likeness{
        fighter.zone,  fighter.troops,     fighter.strength,     fighter.heading, fighter.movesSpent,
        *fighter.wing, fighter.isWeakened, fighter.isDisordered, goalOf(unit),    situation_.cameFrom(unit),
        fighter.foe};
    auto known = best_.find(likeness);
    if (known == best_.end())
        known = best_.emplace(likeness, ordersFor(unit).front()).first;
    return known->second;
}

double Tactician::urgencyOf(UnitId unit) const {
    constexpr double worthOfEachTurnWaited = 0.15;
    constexpr double wearOfEachActivation = 0.9;
    const int waited = turnInPlay(view()) - std::max(markOf(view(), unit).idleSince, 0);
    double urgency = std::max(0.0, bestOrderFor(unit).worth) / situation_.usualStrength();
    for (int acts = view().turnOpen ? actsThisPhase(view(), unit) : 0; acts > 0; --acts)
        urgency *= wearOfEachActivation;
    // One that has long had nothing to do is told so, or the player would think it forgotten.
    constexpr int turnsUntilAWord = 3;
    constexpr double worthOfAWord = 0.2;
    return (urgency * (1 + (worthOfEachTurnWaited * waited))) +
           (worthOfAWord * std::max(0, waited - turnsUntilAWord));
}

bool Tactician::hasWork(UnitId unit) const {
    // One that is worth nothing is still given, where it would be rash to stay.
    const Weighed& best = bestOrderFor(unit);
    return best.worth > 0 || best.order.verb == Verb::Withdraw;
}

bool Tactician::isPressing(UnitId unit) const {
    const Order& order = bestOrderFor(unit).order;
    return actsThisPhase(view(), unit) == 0 &&
           (order.verb == Verb::Attack || situation_[order.to].pointsToTake > 0 ||
            (order.verb == Verb::Shoot && stepsBetween(order.from, *order.aim) <= 1));
}

void Tactician::carryOut(UnitId unit, const Order& order) {
    situation_.carryOut(unit, order);
    best_.clear();
}

std::optional<Blunder> blunderOn(const View& view, CommandId command) {
    if (!view.rules->blunders)
        return std::nullopt;
    for (const KeptCard& kept : view.inForce)
        if (kept.from == KeptCard::From::HoldBlunder && kept.command == command)
            return Blunder::Hold;
    for (const Remark& remark : view.log.turn.remarks | std::views::reverse)
        if (const auto* ended = std::get_if<BlunderEnded>(&remark.event);
            ended && ended->how == BlunderEnded::How::Forced && ended->blunder.plan.command == command &&
            remark.afterPlays == count(view.log.turn.plays))
            return ended->blunder.plan.blunder;
    return std::nullopt;
}

} // namespace galloper::solo
