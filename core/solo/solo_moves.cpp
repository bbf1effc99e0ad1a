#include "core/solo/solo_moves.h"

#include "core/solo/deployment.h"
#include "core/solo/missions.h"
#include "core/solo/reaction.h"
#include "core/solo/review.h"
#include "core/solo/unit_orders.h"

namespace galloper::solo {

namespace {

constexpr Refusal nothingToChange{Refusal::Why::NothingToChange};

std::vector<SideId> sidesOf(const Opponents& opponents) {
    std::vector<SideId> sides(opponents.size());
    std::ranges::transform(opponents, sides.begin(), &Opponent::side);
    return sides;
}

/// The opponent's part in a press. Nothing, if it has none.
std::optional<Step> opponentsPress(const Game& game) {
    const Opponents& opponents = game.battle().opponents;
    if (opponents.empty())
        return std::nullopt;
    StepBuilder step(game);
    for (const Opponent& opponent : opponents)
        if (!opponent.deployed)
            deploy(step, opponent.side);
    if (step.events().empty())
        std::ignore = std::ranges::any_of(
            opponents, [&](const Opponent& opponent) { return answer(step, opponent.side); });
    return step.events().empty() ? std::nullopt : std::optional(step.finish());
}

template <class Edit>
Move changeOpponent(const Game& game, SideId side, Edit edit) {
    const View view = viewFor(game, {side});
    const Opponent* found = opponentFor(view.opponents, side);
    if (!found)
        return nothingToChange;
    Opponent changed = *found;
    edit(view, changed);
    return changed == *found ? Move(nothingToChange) : Step{{OpponentChanged{std::move(changed)}}};
}

void commission(StepBuilder& step, const Opposition& wanted, const Dice& dice) {
    const Battle before = step.game().battle();
    if (!wanted.commissions.empty() && wanted.tables != before.orderTables)
        step.happen({OrderTablesChosen{*wanted.tables}});
    for (const Opponent& opponent : before.opponents)
        if (std::ranges::count(wanted.commissions, opponent.side, &Commission::side) == 0)
            step.happen({OpponentDismissed{opponent.side}});
    for (const Commission& given : wanted.commissions)
        if (const Commission* had = opponentFor(before.opponents, given.side); !had || *had != given)
            step.happen({OpponentChanged{commissioned(given, *before.forces, dice)}});
}

} // namespace

Opening openBattle(std::string title, const Shared<RuleSet>& rules, Forces forces, Seed seed,
                   const Setup& setup) {
    Generator generator(seed, {});
    const Dice dice = [&](int bound) { return generator.below({Stream::Kind::SettingUp}, bound); };
    const std::optional<Mission> mission =
        setup.scenario ? std::optional(missionFor(*setup.scenario, setup.nearSide, forces, dice))
                       : std::nullopt;
    Opening opening = galloper::openBattle(std::move(title), rules, std::move(forces), seed);
    StepBuilder step{Game(opening)};
    if (mission)
        step.happen({MissionSet{*mission}});
    commission(step, setup.opposition, dice);
    std::ranges::copy(step.events(), std::back_inserter(opening.events));
    return opening;
}

Setup setupOf(const Battle& battle) {
    Setup setup{{{battle.opponents.begin(), battle.opponents.end()}, battle.orderTables}};
    if (battle.mission) {
        setup.scenario = *(*battle.mission)->scenario;
        setup.nearSide = (*battle.mission)->nearSide;
    }
    return setup;
}

Move followUp(const Game& game, Move move) {
    constexpr int mostRounds = 2 * mostUnits;
    const Battle& battle = game.battle();
    const auto* first = std::get_if<Step>(&move);
    if (!first || (battle.opponents.empty() && !battle.mission &&
                   !(battle.anyWaiting && std::ranges::any_of(first->events, is<TurnEnded, Event>))))
        return move;
    StepBuilder step(game);
    if (!step.take(move))
        return move;
    for (int done = 0, round = 0; done < count(step.events()) && round < mostRounds; ++round) {
        const Events fresh(step.events().begin() + done, step.events().end());
        done = count(step.events());
        bringOnReinforcements(step, fresh);
        if (std::ranges::all_of(
                fresh, [](const Event& event) { return isAnyOf<UnitOrdered, OpponentChanged>(event); }))
            continue;
        for (const SideId side : sidesOf(step.game().battle().opponents))
            react(step, side, fresh);
    }
    return step.finish();
}

Move press(const Game& game) {
    const std::optional<Step> own = opponentsPress(game);
    return own ? *own : galloper::press(game);
}

Move playUnattended(const Game& game) {
    const std::optional<Step> own = opponentsPress(game);
    return followUp(game, own ? *own : galloper::playUnattended(game));
}

Move changeOpposition(const Game& game, const Opposition& wanted) {
    StepBuilder step(game);
    commission(step, wanted, diceOf(step, {Stream::Kind::Scenario}));
    // In a battle that has begun, there is no deployment to wait for.
    for (const Opponent& opponent : game.battle().turn > 0 ? step.game().battle().opponents : Opponents())
        if (!opponent.deployed)
            deploy(step, opponent.side);
    return step.events().empty() ? Move(nothingToChange) : step.finish();
}

Move correctContact(const Game& game, SideId side, int wing, Contact contact) {
    return changeOpponent(game, side, [&](const View& view, Opponent& opponent) {
        if (wing >= 0 && wing < count(opponent.wings))
            setContact(view, opponent.wings[wing], contact);
    });
}

Move revealMarker(const Game& game, SideId side, int marker) {
    return changeOpponent(game, side, [&](const View& view, Opponent& opponent) {
        if (marker < 0 || marker >= count(opponent.markers))
            return;
        opponent.markers[marker].seen = true;
        if (const std::optional<int> wing = opponent.markers[marker].wing; wing && view.turn > 0)
            setContact(view, opponent.wings[*wing], Contact::Near);
    });
}

Move turnDown(const Game& game, const std::vector<UnitId>& units) {
    const Forces& forces = *game.battle().forces;
    if (units.empty() || !forces.has(units.front()))
        return nothingToChange;
    const SideId side = sideOf(forces, units.front());
    StepBuilder step(game);
    const View view = step.view(side);
    const Opponent* opponent = opponentFor(view.opponents, side);
    std::vector<UnitId> again;
    for (const UnitOrdered& order : opponent ? ordersShowing(view) : std::vector<UnitOrdered>()) {
        if (std::ranges::count(units, order.unit) > 0 && !order.hidden && wingOf(*opponent, order.unit)) {
            again.push_back(order.unit);
            step.happen({OrderTurnedDown{order.unit, order.text}});
        }
    }
    std::vector<std::string> barred;
    for (const Remark& remark : step.game().log().turn.remarks)
        if (const auto* refused = std::get_if<OrderTurnedDown>(&remark.event);
            refused && remark.afterPlays == count(view.log.turn.plays) &&
            std::ranges::count(again, refused->unit) > 0)
            barred.push_back(refused->text);
    step.happen(ordersFor(view, again, diceOf(step, {Stream::Kind::Opponent, indexOf(side)}), barred));
    return again.empty() ? Move(nothingToChange) : step.finish();
}

Move askQuestion(const Game& game, const std::string& text, int chance) {
    using enum QuestionAnswered::Twist;
    StepBuilder step(game);
    const bool yes = step.below({Stream::Kind::Questions}, 100) < chance;
    const int twist = step.below({Stream::Kind::Questions}, 10);
    step.happen({QuestionAnswered{text, chance, yes, twist == 0 ? And : twist == 1 ? But : None}});
    return step.finish();
}

Move handObjective(const Game& game, int objective, std::optional<SideId> side) {
    const std::optional<Shared<Mission>>& mission = game.battle().mission;
    if (!mission || objective < 0 || objective >= count((*mission)->holders) ||
        (*mission)->holders[objective] == side)
        return nothingToChange;
    return Step{{ObjectiveTaken{objective, (*mission)->scenario->objectives[objective].name, side}}};
}

bool waitsToDeploy(const View& view) {
    return !std::ranges::all_of(view.opponents, &Opponent::deployed);
}

std::vector<UnitOrdered> ordersShowing(const View& view) {
    std::vector<UnitOrdered> orders;
    for (const LoggedOrder& logged : view.log.turn.orders)
        if (logged.afterPlays == count(view.log.turn.plays) && actedOnThisCard(view, logged.order.unit) &&
            inPlay((*view.forces)[logged.order.unit]) && view.turnOpen && !isBetweenPhases(view))
            orders.push_back(logged.order);
    return orders;
}

} // namespace galloper::solo
