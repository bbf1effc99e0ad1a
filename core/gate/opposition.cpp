#include "core/gate/opposition.h"

#include "core/gate/secret_strengths.h"
#include "core/solo/deployment.h"
#include "core/solo/player.h"

namespace galloper {
namespace {

std::vector<SideId> opponentsSides(const StepBuilder& step) {
    const solo::Opponents& opponents = step.game().battle().opponents;
    std::vector<SideId> sides(opponents.size());
    std::ranges::transform(opponents, sides.begin(), &solo::Opponent::side);
    return sides;
}

Dice opponentsDice(StepBuilder& step, SideId side) {
    return step.dice({Stream::Kind::Opponent, indexOf(side)});
}

View opponentsView(const StepBuilder& step, SideId side) {
    return viewFor(step.game(), opponentsSeat(side));
}

/// Returns whether there were any, and all were accepted.
bool submitFor(StepBuilder& step, SideId side, const Requests& requests) {
    return !requests.empty() && std::ranges::all_of(requests, [&](const Request& request) {
        return step.take(admit(step.game(), opponentsSeat(side), request));
    });
}

/// It keeps its plan and its markers if only its strengths are to be hidden, or shown.
solo::Opponent reassigned(const Battle& battle, const solo::Assignment& given, const Dice& dice) {
    if (const solo::Opponent* had = opponentFor(battle.opponents, given.side)) {
        solo::Opponent same = *had;
        same.secretStrengths = given.secretStrengths;
        if (static_cast<const solo::Assignment&>(same) == given)
            return same;
    }
    return newOpponent(given, *battle.forces, dice);
}

} // namespace

void assignOpponents(StepBuilder& step, const solo::Opposition& wanted, const Dice& dice) {
    const Battle before = step.game().battle();
    if (!wanted.assignments.empty() && wanted.tables != before.orderTables)
        step.happen({OrderTablesChosen{*wanted.tables}});
    for (const solo::Opponent& opponent : before.opponents)
        if (std::ranges::count(wanted.assignments, opponent.side, &solo::Assignment::side) == 0)
            step.happen({OpponentDismissed{opponent.side}});
    for (const solo::Assignment& given : wanted.assignments)
        if (const solo::Assignment* had = opponentFor(before.opponents, given.side); !had || *had != given)
            step.happen({OpponentChanged{reassigned(before, given, dice)}});
    diceSecretStrengths(step);
}

void letOpponentsDeploy(StepBuilder& step) {
    for (const SideId side : opponentsSides(step))
        if (!opponentFor(step.game().battle().opponents, side)->deployed)
            submitFor(step, side, solo::deploy(opponentsView(step, side), opponentsDice(step, side)));
}

void letOpponentAnswer(StepBuilder& step) {
    const Ask ask = pending(step.game().battle());
    for (const SideId side : opponentsSides(step)) {
        const bool isAsked = is<AskTokens>(ask) || (seatOf(ask).side == side && !isLeftToChance(ask));
        if (isAsked && submitFor(step, side, solo::answer(opponentsView(step, side))))
            return;
    }
}

void letOpponentsReact(StepBuilder& step, const Events& fresh) {
    if (std::ranges::any_of(fresh, is<Mustered, Event>))
        diceSecretStrengths(step);
    for (const SideId side : opponentsSides(step)) {
        View view = opponentsView(step, side);
        solo::News news{eventsFor(fresh, view)};
        std::size_t seen = step.events().size();
        for (const solo::Reaction react : solo::reactions()) {
            if (std::exchange(seen, step.events().size()) != step.events().size())
                view = opponentsView(step, side);
            news.playHasBeenMade = std::ranges::any_of(
                step.events(), [](const Event& event) { return isAnyOf<CardTurned, GoTaken>(event); });
            submitFor(step, side, react(view, news, opponentsDice(step, side)));
        }
    }
}

} // namespace galloper
