#include "tests/support/secrets.h"

#include "core/battle/game/solo_secrets.h"
#include "core/files/army_file.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "tests/support/solo_battle.h"

namespace galloper {
namespace {

/// Changes what a side's hidden cards are, and nothing else.
class Swap {
public:
    Swap(Picker& picker, SideId side) : picker_(picker), side_(side) {}

    /// Makes the step deal another card to the side, or another secret. Returns whether it found one to
    /// change.
    bool applyTo(Step& step, Battle battle) {
        for (auto event = step.events.begin(); event != step.events.end(); evolve(battle, *event++)) {
            // Whatever else in the step touched these cards would have to change too.
            if (std::any_of(event + 1, step.events.end(),
                            [](const Event& later) {
                                return isAnyOf<CardDealt, CardTurned, CardDiscarded, GoTaken, Shuffled,
                                               PilesLaid, PileRebuilt, HandDiscarded, CardPlaced>(later);
                            }) &&
                is<CardDealt>(*event))
                continue;
            if (change(*event, battle))
                return true;
        }
        return false;
    }

private:
    bool change(Event& event, const Battle& battle) {
        return match(
            event,
            [&](CardDealt& dealt) {
                const Pile& pile = battle.piles[dealt.pile];
                if (dealt.side != side_ || !handsAreSecret(*battle.rules))
                    return false;
                return std::exchange(dealt.card, pile.at(picker_.below(pile.left()))) != dealt.card;
            },
            [&](SecretDealt& dealt) {
                const auto rank = static_cast<Rank>(picker_.below(ranks));
                return dealt.side == side_ && battle.secretsOut[static_cast<int>(rank)] == 0 &&
                       std::exchange(dealt.rank, rank) != rank;
            },
            [](const auto&) { return false; });
    }

    Picker& picker_;
    SideId side_;
};

void changeBriefing(Opening& opening, SideId side, std::set<Secret>& differences) {
    for (Event& event : opening.events) {
        auto* set = std::get_if<MissionSet>(&event);
        const std::optional<Edge> edge = set ? set->mission->edgeOf(*opening.forces, side) : std::nullopt;
        if (!edge)
            continue;
        solo::Scenario scenario = *set->mission->scenario;
        scenario[*edge].secret = "The ford is mined.";
        solo::Mission mission = *set->mission;
        mission.scenario = scenario;
        set->mission = mission;
        differences.insert(Secret::Briefing);
    }
}

void changeLastTurn(Opening& opening, const View& view, std::set<Secret>& differences) {
    for (Event& event : opening.events) {
        auto* set = std::get_if<MissionSet>(&event);
        if (!set || !view.earliestLastTurn)
            continue;
        solo::Mission mission = *set->mission;
        mission.lastTurn =
            mission.lastTurn == view.earliestLastTurn ? lastTurnOf(view) : view.earliestLastTurn;
        set->mission = mission;
        differences.insert(Secret::LastTurn);
    }
}

/// A unit that has been hit shows something of its strength.
void changeStrengths(solo::Opponent& opponent, const Forces& forces, std::set<Secret>& differences) {
    for (auto& [unit, strength] : opponent.intentions->strengths) {
        if (forces[unit].lost > 0)
            continue;
        ++strength;
        differences.insert(Secret::Strengths);
    }
}

/// The first twin's step takes the same kinds of event, which leave it as it was.
void changeUnseenUnits(const View& view, SideId side, Step& same, Step& changed,
                       std::set<Secret>& differences) {
    for (const UnitId id : unitsOf(*view.forces, side)) {
        if (!isUnseen(view, id))
            continue;
        Unit unit = (*view.forces)[id];
        same.events.emplace_back(Mustered{unit});
        unit.name = "Strangers";
        changed.events.emplace_back(Mustered{unit});
        differences.insert(Secret::HiddenNames);
        if (!isUnderMarker(view, id))
            continue;
        changed.events.emplace_back(TroopsMoved{{id}, {0, 2}, TroopsMoved::How::SetDown});
        differences.insert(Secret::HiddenZones);
    }
}

solo::Opponent withAnotherPlan(Picker& picker, solo::Opponent opponent, std::set<Secret>& differences) {
    opponent.intentions->plan =
        opponent.intentions->plan == solo::Plan::Hold ? solo::Plan::Feint : solo::Plan::Hold;
    opponent.intentions->commander = static_cast<Temperament>(picker.below(4));
    differences.insert(Secret::Plan);
    for (int place = 0; place < count(opponent.wings); ++place) {
        solo::Wing& wing = opponent.wings[place];
        wing.intent = {solo::Task::Feint, picker.of(solo::allStances)};
    }
    // Each marker that has not been seen changes places with the one before it.
    solo::Blind* before = nullptr;
    for (solo::Blind& marker : opponent.markers) {
        if (marker.seen)
            continue;
        if (before && before->wing != marker.wing) {
            std::swap(before->wing, marker.wing);
            differences.insert(Secret::Markers);
        }
        before = &marker;
    }
    return opponent;
}

RuleSet withSecretCards(Picker& picker, RuleSet rules) {
    rules.blunders = {BlunderRules::Live::CourtCards, 2, picker.oneIn(2), picker.oneIn(3)};
    rules.countdown = sampleCountdown();
    return rules;
}

Forces withSampleSticks(Forces forces) {
    for (const SideId side : contenders)
        amend(forces, withSticks(forces[side]));
    return forces;
}

} // namespace

bool swapHiddenCard(Picker& picker, SideId side, Step& step, const Battle& before) {
    return Swap(picker, side).applyTo(step, before);
}

Twins twinsOf(Picker& picker, const Game& game, SideId side) {
    const Battle& battle = game.battle();
    std::set<Secret> differences{Secret::TheSeed};
    Opening opening = game.opening();
    ++opening.seed;
    changeBriefing(opening, side, differences);
    const View room = viewFor(game, theRoom);
    changeLastTurn(opening, room, differences);
    Twins twins{game, Game(opening), differences, {theRoom}};
    twins.other.setPacing(game.pacing());
    twins.other.enter(game.options());
    for (const Step& played : game.steps()) {
        Step step = played;
        if (&played == &game.steps().back() && swapHiddenCard(picker, side, step, twins.other.battle()) &&
            twins.other.enter(step))
            twins.differences.insert(Secret::Card);
        else
            twins.other.enter(played);
    }
    Step same;
    Step changed;
    if (const solo::Opponent* opponent = opponentFor(battle.opponents, side);
        opponent && opponent->deployed) {
        same.events.emplace_back(OpponentChanged{*opponent});
        solo::Opponent other = withAnotherPlan(picker, *opponent, twins.differences);
        changeStrengths(other, *battle.forces, twins.differences);
        changed.events.emplace_back(OpponentChanged{std::move(other)});
        changeUnseenUnits(room, side, same, changed, twins.differences);
    }
    if (battle.rules->countdown && side <= SideId::Black && !(*battle.countdown)[opponentOf(side)].posture) {
        Countdown countdown = *battle.countdown;
        countdown[side].posture = Posture::Attack;
        same.events.emplace_back(CountdownMoved{countdown});
        countdown[side].posture = Posture::Defend;
        changed.events.emplace_back(CountdownMoved{countdown});
        twins.differences.insert(Secret::Posture);
    }
    if (!same.events.empty() && !(twins.one.enter(same) && twins.other.enter(changed)))
        throw std::runtime_error("The twins would not take their secrets.");
    for (const Seat seat : seatsOf(game))
        if (seat.side && (!areAllies(*battle.forces, *seat.side, side) ||
                          opponentPlays(battle.opponents, *battle.forces, *seat.side)))
            twins.outsiders.push_back(seat);
    return twins;
}

Game battleWithSecrets(Picker& picker, const RuleSet& usual) {
    const Forces forces = withSampleSticks(randomForces(picker, usual.mostSides));
    const RuleSet rules = picker.oneIn(2) ? usual : randomOptions(picker, usual, forces);
    Game game(openBattle({}, withSecretCards(picker, rules), forces, picker.below(1000)));
    game.setPacing(Pacing::AtTable);
    return game;
}

Game soloBattleWithSecrets(Picker& picker, const RuleSet& usual) {
    solo::Setup setup = againstBlack(picker.of(builtInScenarios()).id);
    setup.opposition.assignments.front().blinds = !picker.oneIn(3);
    setup.opposition.assignments.front().secretStrengths = !picker.oneIn(3);
    setup.scenario->lastTurnDie = 3;
    Game game(solo::openBattle({}, withSecretCards(picker, usual), withSampleSticks(mixedArmies(2, 2)),
                               picker.below(1000), setup));
    game.setPacing(Pacing::AtTable);
    return game;
}

std::vector<Seat> seatsOf(const Game& game) {
    std::vector<Seat> seats{theRoom};
    for (const SideId side : game.battle().forces->sideIds())
        seats.push_back({side});
    for (const Player player : playersOf(game.battle()))
        if (player.command)
            seats.push_back({player.side, player.command});
    return seats;
}

} // namespace galloper
