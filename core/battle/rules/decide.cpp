#include "core/battle/rules/form_in_play.h"

namespace galloper {
namespace {

using Why = Refusal::Why;

/// Gives a choice to the form, if the form has asked for one of these kinds.
template <class... Asks, class Choice>
Refused choose(Referee& referee, const Choice& choice) {
    return isAnyOf<Asks...>(pending(*referee)) ? forms::take(referee, choice) : refuse(Why::NotAsked);
}

Refused judge(Referee& referee, const PlayCard& input) {
    return choose<AskChoice, AskAction>(referee, input);
}

Refused judge(Referee& referee, const TakeAction& input) {
    return choose<AskAction>(referee, input);
}

Refused judge(Referee& referee, const TakeGo& input) {
    if (referee->queue.empty())
        return choose<AskGo>(referee, input);
    if (!is<Leftovers>(referee->queue.front()))
        return refuse(Why::NotAsked);
    useLeftovers(referee);
    return std::nullopt;
}

template <class Choice>
    requires isAmong<Choice, TryFor, PlayDice, NextCard, EndGo, Hold, PlaceDice, PickUpDie>
Refused judge(Referee& referee, const Choice& input) {
    return forms::isChoice(*referee, input) ? forms::take(referee, input) : refuse(Why::NotAsked);
}

template <class Offered>
    requires isAmong<Offered, ToggleCommander, Interrupt>
Refused judge(Referee& referee, const Offered& input) {
    return isOnOffer(*referee, input) ? forms::take(referee, input) : refuse(Why::NotAsked);
}

Refused judge(Referee& referee, const EndTurn&) {
    if (const auto* last = findIn<LastGo>(referee->queue))
        endPhase(referee, last->why);
    else if (holds<LastOffers>(referee->queue))
        closeOnCard(referee);
    else
        endTurn(referee, Ending::Players);
    return std::nullopt;
}

// It passes through the same pause as a phase that runs out, so that the table shows the next one.
Refused judge(Referee& referee, const EndPhase&) {
    beginTurn(referee);
    if (!holds<LastGo>(referee->queue))
        referee.ask(LastGo{Ending::Players});
    endPhase(referee, findIn<LastGo>(referee->queue)->why);
    return std::nullopt;
}

Refused judge(Referee& referee, const SkipIncidentals&) {
    referee.withdrawIf(isIncidental);
    return std::nullopt;
}

[[gnu::noinline]] Refused judgeAny(Referee& referee, const Input& input) {
    return std::visit([&](const auto& what) { return judge(referee, what); }, input);
}

} // namespace

Refused decide(Battle& battle, const Input& input, Events* record, Pacing pacing) {
    Referee referee(battle, record, nullptr, pacing);
    return judgeAny(referee, input);
}

Refused decide(Battle& battle, const Input& input, Tally& tally) {
    Referee referee(battle, nullptr, &tally);
    return judgeAny(referee, input);
}

Refused decide(Battle& battle, const AskCard& asked, const TurnCard& input, Tally& tally) {
    Referee referee(battle, nullptr, &tally);
    return judge(referee, asked, input);
}

void setUp(Battle& battle, Events* record) {
    Referee referee(battle, record);
    reviewForces(referee);
    layPiles(referee);
    askForTurnsFriction(referee);
    if (battle.rules->rollOff)
        callRollOff(referee);
    callInitiative(referee);
}

} // namespace galloper
