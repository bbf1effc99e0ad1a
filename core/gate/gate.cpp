#include "core/gate/gate.h"

#include "core/battle/requests/owners.h"
#include "core/gate/opposition.h"

namespace galloper {
namespace {

using Why = Refusal::Why;
using Entries = std::vector<Entry>;

template <class Kind>
concept Retracing = isAmong<Kind, Undo, Redo, DiscardLastCard>;

bool isHis(const Game& game, const Who& who, const Request& request) {
    return is<TheHost>(who) || mayRequest(OpenState(game), who, request);
}

/// The opponent's part in a press. Nothing, if it has none.
std::optional<Step> opponentsPress(const Game& game) {
    if (game.battle().opponents.empty())
        return std::nullopt;
    StepBuilder step(game);
    if (!game.battle().sketch)
        keepSketch(step);
    const std::size_t before = step.events().size();
    letOpponentsDeploy(step);
    if (step.events().size() == before)
        letOpponentAnswer(step);
    return step.events().size() == before ? std::nullopt : std::optional(step.finish());
}

Move moveOf(const Game& game, const Who& who, const Request& request) {
    return std::visit(
        [&]<class Kind>(const Kind& kind) -> Move {
            if constexpr (Annotation<Kind> || Retracing<Kind>) {
                return Refusal{Why::NotAsked};
            } else if constexpr (isAmong<Kind, Press, PlayUnattended>) {
                if (std::optional<Step> own = opponentsPress(game))
                    return std::move(*own);
                return isAmong<Kind, Press> ? press(game, who) : playUnattended(game);
            } else if constexpr (isAmong<Kind, Input>) {
                return act(game, kind);
            } else {
                return moveFor(game, kind);
            }
        },
        request);
}

/// Whether the step let anyone see what he could not before. To take that back would be to choose a card or a
/// roll, or to play on another's secret. The opponent's own dice show nothing, and whether it threw any is a
/// secret.
bool showsSomethingNew(const Game& game, const Request& request, const Step& step) {
    const auto isChance = [](const auto& moved) { return moved.first.kind != Stream::Kind::Opponent; };
    // A hit may show how a secret strength stands, and a move what is under a marker.
    const auto hasSecrets = [](const solo::Opponent& opponent) {
        return opponent.secretStrengths || opponent.blinds;
    };
    const bool hidesTroops = std::ranges::any_of(game.battle().opponents, hasSecrets);
    const auto laysBare = [&](const Event& event) {
        return isAnyOf<BlunderSprung, CountdownMoved>(event) ||
               (hidesTroops && isAnyOf<LossRecorded, TroopsMoved>(event));
    };
    return isAnyOf<Press, RevealMarker, TurnDownOrders>(request) ||
           std::ranges::any_of(step.streams, isChance) || std::ranges::any_of(step.events, laysBare);
}

Decision decisionOf(Move move, Entries before = {}) {
    if (const auto* refusal = std::get_if<Refusal>(&move))
        return *refusal;
    before.emplace_back(std::get<Step>(std::move(move)));
    return before;
}

Decision retrace(const Game& game, const Undo&) {
    return game.canUndo() ? Decision(Entries{game.undoing()}) : Refusal{Why::NothingToChange};
}

Decision retrace(const Game& game, const Redo&) {
    return game.canRedo() ? Decision(Entries{Redo{}}) : Refusal{Why::NothingToChange};
}

Decision retrace(const Game& game, const DiscardLastCard&) {
    const std::optional<Discard> discard = discardOfLastCard(game);
    if (!discard)
        return Refusal{Why::NothingToChange};
    Game before = game;
    before.enter(Undo{});
    return decisionOf(followUp(before, discardAgain(before, *discard)), {Undo{}});
}

/// Sets down whoever has come on, and hands over the objectives that have changed occupiers.
void followOnSketch(StepBuilder& step, const Events& fresh, Occupiers& occupiers) {
    const auto mayNeedPlaces = [](const Event& event) {
        return isAnyOf<BattlefieldSet, TroopsMoved, Mustered, UnitArrived, EntryRolled, LossRecorded,
                       RulesChanged, OpponentDismissed>(event);
    };
    const auto movesTroops = [](const Event& event) { return isAnyOf<UnitOrdered, MarkerMoved>(event); };
    const bool hasCause = std::ranges::any_of(fresh, mayNeedPlaces);
    if (hasCause || !step.game().battle().sketch)
        keepSketch(step);
    if (!step.game().battle().sketch)
        return;
    for (const auto follow : {takeBackVoidOrders, handBackObjectives})
        step.take(follow(step.game(), fresh));
    if (!step.game().battle().mission || (!hasCause && std::ranges::none_of(fresh, movesTroops)))
        return;
    Battle battle = step.game().battle();
    Events events;
    passObjectives(battle, std::exchange(occupiers, occupiersIn(battle)), events);
    if (!events.empty())
        step.happen(std::move(events));
}

Move wholeMove(const Game& game, const Who& who, const Request& request) {
    Move move = admit(game, who, request);
    // A list of cards says nothing of late units either.
    if (!is<EnterListedCard>(request))
        move = followUp(game, std::move(move));
    if (auto* step = std::get_if<Step>(&move);
        step && is<Seat>(who) && !showsSomethingNew(game, request, *step))
        step->mayUndo = std::get<Seat>(who);
    return move;
}

} // namespace

Move admit(const Game& game, const Who& who, const Request& request) {
    if (!isHis(game, who, request))
        return Refusal{Why::AnotherSeats};
    if (game.annotations().result.ended)
        return Refusal{Why::BattleOver};
    return moveOf(game, who, request);
}

// Each round answers what the one before it did, until a round does nothing.
Move followUp(const Game& game, Move move) {
    constexpr int mostRounds = 2 * mostUnits;
    const auto endsATurn = [](const Events& events) {
        return std::ranges::any_of(events, is<TurnEnded, Event>);
    };
    const auto isOpponentsOwn = [](const Event& event) {
        return isAnyOf<UnitOrdered, OpponentChanged>(event);
    };
    const Battle& battle = game.battle();
    const auto* first = std::get_if<Step>(&move);
    if (!first)
        return move;
    const bool mayRollForLateUnits =
        battle.anyWaiting && (endsATurn(first->events) || holds<ArrivalRoll>(battle.queue));
    const bool hasSketch = battle.sketch || std::ranges::any_of(first->events, is<BattlefieldSet, Event>);
    if (battle.opponents.empty() && !battle.mission && !mayRollForLateUnits && !hasSketch)
        return move;
    StepBuilder step(game);
    if (!step.take(move))
        return move;
    Occupiers occupiers = occupiersIn(battle);
    for (int done = 0, round = 0; done < count(step.events()) && round < mostRounds; ++round) {
        const Events fresh(step.events().begin() + done, step.events().end());
        done = count(step.events());
        if (hasLateUnitsToCall(step.game().battle(), endsATurn(fresh)))
            step.take(rollForLateUnits(step.game(), endsATurn(fresh)));
        followOnSketch(step, fresh, occupiers);
        if (!std::ranges::all_of(fresh, isOpponentsOwn))
            letOpponentsReact(step, fresh);
    }
    return step.finish();
}

Decision submit(const Game& game, const Who& who, const Request& request) {
    return match(
        request,
        [&](const Annotation auto& annotation) -> Decision {
            if (!isHis(game, who, request))
                return Refusal{Why::AnotherSeats};
            return Entries{annotation};
        },
        [&](const Retracing auto& retracing) -> Decision {
            if (!isHis(game, who, request))
                return Refusal{Why::AnotherSeats};
            if (game.annotations().result.ended)
                return Refusal{Why::BattleOver};
            return retrace(game, retracing);
        },
        [&](const auto&) { return decisionOf(wholeMove(game, who, request)); });
}

Decision submitTogether(const Game& game, const Who& who, const Requests& requests) {
    if (game.annotations().result.ended)
        return Refusal{Why::BattleOver};
    StepBuilder step(game);
    for (const Request& request : requests) {
        const Move move = wholeMove(step.game(), who, request);
        if (!step.take(move))
            return is<Refusal>(move) ? std::get<Refusal>(move) : Refusal{Why::NotAsked};
    }
    return decisionOf(step.finish());
}

} // namespace galloper
