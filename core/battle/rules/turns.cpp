#include "core/battle/questions/offers.h"
#include "core/battle/rules/form_in_play.h"

namespace galloper {
namespace {

/// The first that can go, of `span` counted from `first`.
std::optional<int> firstAbleToGo(const Battle& battle, int first, int span, std::optional<SideId> only = {}) {
    for (int step = 0; step < span; ++step)
        if (const int go = (first + step) % goCount(battle);
            (!only || sideAt(battle, go) == only) && forms::canGo(battle, go))
            return go;
    return std::nullopt;
}

void passGoTo(Referee& referee, int go) {
    if (go != referee->go)
        referee.happen(GoPassed{go});
}

/// The side that turned the ending card goes next; otherwise whoever led leads again.
int nextToLead(const Battle& battle, Ending why) {
    return why == Ending::Card || why == Ending::Roll ? battle.go : battle.leadGo;
}

/// A phase that is one side's alone does not change who leads.
SideId leaderAfter(const Battle& battle, Ending why) {
    return battle.rules->phases[battle.phase].only ? battle.leader : sideAt(battle, nextToLead(battle, why));
}

void dropUnfinishedGo(Referee& referee) {
    if (referee->inHand.grouping) [[unlikely]]
        endGroup(referee);
    referee.withdraw<CardTest, UnitTest, LastOffers, RollOff, CardDue, LastGo, DiceDue, CardFor, Lots,
                     Leftovers, FirstGoChoice>();
}

[[gnu::noinline]] void beginPhase(Referee& referee, int phase, SideId leader) {
    referee.happen(PhaseBegan{phase, referee.rules().fresh == Fresh::EachPhase || !referee->turnOpen});
    // Who takes it in turns to go depends on the form, so the leader's place is looked for afresh.
    const int first = firstGoOf(*referee, leader).value_or(0);
    const std::optional<SideId> only =
        playsSideBySide(referee.rules()) ? std::optional(leader) : std::nullopt;
    referee.happen(GoPassed{.go = firstAbleToGo(*referee, first, goCount(*referee), only).value_or(first),
                            .leads = true});
}

/// Whether every card that is left would be worth nothing.
[[gnu::noinline]] bool allHaveActed(const Referee& referee) {
    return referee.rules().needsReadyUnit &&
           std::ranges::all_of(referee.forces().sideIds(),
                               [&](SideId side) { return !hasReadyUnit(*referee, side); });
}

void doWhatIsDueAtTurnsEnd(Referee& referee) {
    callArrivals(referee);
    if (!referee.rules().counters.empty())
        resetMeters(referee, Meter::Reset::Turn);
    stepCounters(referee, Meter::By::Turn);
    stepCounters(referee, Meter::By::Die);
    expireKeptCards(referee);
    if (!referee->placed.empty())
        liftDiceFromUnits(referee);
    clearStatesAtTurnsEnd(referee);
    askForTurnsFriction(referee);
}

} // namespace

void beginTurn(Referee& referee) {
    if (!referee->turnOpen)
        referee.happen(TurnBegan{});
}

void findNextToGo(Referee& referee, int first) {
    if (referee->dealing.alternates)
        passGoTo(referee, firstAbleToGo(*referee, first, goCount(*referee)).value_or(referee->go));
}

void moveOn(Referee& referee, GoUse go) {
    if (!referee->queue.empty() && holds<LastOffers, LastGo, Leftovers>(referee->queue)) [[unlikely]] {
        if (holds<LastOffers>(referee->queue) && !anyoneHasToken(*referee))
            closeOnCard(referee);
        return;
    }
    // Nobody at a table would turn the rest of such a pack.
    if (referee.pacing() == Pacing::AtTable && referee->dealing.goes == Dealing::Goes::OnePress &&
        allHaveActed(referee)) [[unlikely]] {
        runOut(referee, Ending::AllHaveGone);
        return;
    }
    if (!referee->dealing.alternates) {
        if (referee->piles.front().left() == 0 && referee->dealing.cards == Dealing::Cards::Turned)
            runOut(referee, Ending::PileOut);
        return;
    }
    refillEmptyPiles(referee);
    const int goes = goCount(*referee);
    const int skip = go == GoUse::Used ? 1 : 0;
    const bool oneGoEach = referee->dealing.length == TurnLength::OneGoEach;
    const int gone = ((referee->go - referee->leadGo + goes) % goes) + skip;
    const auto only =
        playsSideBySide(referee.rules()) ? std::optional(sideAt(*referee, referee->go)) : std::nullopt;
    if (const auto next = firstAbleToGo(*referee, referee->go + skip, oneGoEach ? goes - gone : goes, only))
        passGoTo(referee, *next);
    else
        runOut(referee, oneGoEach || referee->dealing.cards == Dealing::Cards::None ? Ending::AllHaveGone
                                                                                    : Ending::PileOut);
}

void runOut(Referee& referee, Ending why) {
    if (referee.pacing() == Pacing::AtTable || isTesting(referee->queue))
        referee.ask(LastGo{why});
    else
        endPhase(referee, why);
}

[[gnu::noinline]] void endPhase(Referee& referee, Ending why) {
    beginTurn(referee);
    if (isLastPhase(*referee, sideAt(*referee, referee->go))) {
        endTurn(referee, why);
        return;
    }
    const int next = (referee->phase + 1) % count(referee.rules().phases);
    const SideId leader = referee.rules().initiative && !playsSideBySide(referee.rules())
                              ? referee->initiative
                              : leaderAfter(*referee, why);
    resetMeters(referee, Meter::Reset::Phase);
    dropUnfinishedGo(referee);
    forms::tidyUp(referee);
    shuffleForNextPhase(referee);
    beginPhase(referee, next, next == 0 ? sideAfter(referee.forces(), leader) : leader);
}

void endTurn(Referee& referee, Ending why) {
    beginTurn(referee);
    dropUnfinishedGo(referee);
    referee.happen(TurnEnded{why});
    doWhatIsDueAtTurnsEnd(referee);
    forms::tidyUp(referee);
    if (why == Ending::NewRules)
        return;
    const int next = nextToLead(*referee, why);
    const std::optional<SideId> starter = nextStarter(*referee);
    const SideId leader = referee->phase > 0 ? leaderAfter(*referee, why) : SideId::Red;
    if (referee->nextRules && adoptRules(referee, Shared(*referee->nextRules)))
        return;
    shuffleForNextPhase(referee);
    // Who goes first in a phase that is one side's alone does not tell who leads the others.
    if (referee.rules().phases.front().only && starter.value_or(leader) != referee->leader)
        referee.happen(LeadTaken{starter.value_or(leader)});
    if (referee->phase > 0)
        beginPhase(referee, 0, starter.value_or(leader));
    else
        findNextToGo(referee, starter ? firstGoOf(*referee, *starter).value_or(next) : next);
    callInitiative(referee);
}

} // namespace galloper
