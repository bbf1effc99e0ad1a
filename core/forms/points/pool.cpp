#include "core/forms/points/play.h"

#include <numeric>
#include <set>

namespace galloper::forms::points {
namespace {

const Face* activatingFace(const Pool& form, int pips) {
    const Face* face = lineFor(form.faces, pips);
    return face && face->does == Face::Does::Activates ? face : nullptr;
}

int sumOf(const std::vector<int>& pips) {
    return std::accumulate(pips.begin(), pips.end(), 0);
}

/// Each die alone, and each different handful whose sum is within the limit.
std::set<std::vector<int>> waysToPlay(const Pool& form, const std::vector<int>& dice) {
    std::set<std::vector<int>> ways;
    for (const int pips : dice) {
        for (std::vector<int> way : std::set(ways)) {
            way.push_back(pips);
            if (sumOf(way) <= form.addUpTo)
                ways.insert(std::move(way));
        }
        ways.insert({pips});
    }
    std::erase_if(ways, [&](const std::vector<int>& way) { return !activatingFace(form, sumOf(way)); });
    return ways;
}

void closeGo(Referee& referee) {
    const PoolState go = stateOf<PoolState>(*referee);
    changeGo(referee, [&](GoInHand& now) { now = {.state = PoolState{.wasKept = go.keepsGo}}; });
    moveOn(referee, go.keepsGo ? GoUse::Kept : GoUse::Used);
    if (go.endsTurn)
        runOut(referee, Ending::Roll);
}

void play(const Pool& form, Referee& referee, const std::vector<std::vector<int>>& handfuls) {
    UnitsActed acted;
    std::vector<int> left = stateOf<PoolState>(*referee).dice;
    for (const std::vector<int>& handful : handfuls) {
        if (const Face* face = activatingFace(form, sumOf(handful)))
            acted.on.push_back(face->name);
        for (const int pips : handful)
            left.erase(std::ranges::find(left, pips));
    }
    takeGo(referee, {.side = sideAt(*referee, referee->go)}, count(acted.on));
    referee.happen(WorkingShown{std::move(acted)});
    if (left.empty())
        closeGo(referee);
    else
        changeGo(referee, [&](GoInHand& go) { stateIn<PoolState>(go).dice = left; });
}

} // namespace

Ask question(const Pool& form, const Battle& battle) {
    const SideId side = sideAt(battle, battle.go);
    if (!stateOf<PoolState>(battle).dice.empty())
        return AskGo{side};
    return AskDie{
        RollFor::Points,
        side,
        {.faces = form.die,
         .dice = std::max(1, form.dice - (stateOf<PoolState>(battle).wasKept ? form.fewerWhenKept : 0))}};
}

Answers choices(const Pool& form, const Battle& battle) {
    Answers answers{{TakeGo{}}};
    for (const std::vector<int>& way : waysToPlay(form, stateOf<PoolState>(battle).dice))
        answers.push_back({PlayDice{way}});
    answers.push_back({EndGo{}});
    return answers;
}

Refused answer(const Pool& form, Referee& referee, const DiceDue& thrown) {
    PoolRolled rolled{thrown.roll.faces, thrown.thrown()};
    const auto does = [&](int pips) {
        const Face* face = lineFor(form.faces, pips);
        return face ? face->does : Face::Does::Nothing;
    };
    const auto keeping = std::ranges::count(rolled.pips, Face::Does::KeepsGo, does);
    rolled.keepsGo = form.endOn > 0 && keeping >= form.keepOn;
    rolled.endsTurn = form.endOn > 0 && keeping >= form.endOn;
    beginGo(referee, thrown.side);
    referee.happen(UnitsFreshened{});
    referee.happen(GoTaken{thrown.side});
    referee.happen(WorkingShown{rolled});
    PoolState go{.keepsGo = rolled.keepsGo, .endsTurn = rolled.endsTurn};
    for (const int pips : rolled.pips) {
        if (does(pips) == Face::Does::Activates)
            go.dice.push_back(pips);
        else if (does(pips) == Face::Does::StepsMeter)
            advanceNamed(referee, lineFor(form.faces, pips)->meter, {.side = thrown.side}, 1);
    }
    changeGo(referee, [&](GoInHand& now) { now = {.side = thrown.side, .state = go}; });
    if (go.dice.empty())
        closeGo(referee);
    return std::nullopt;
}

Refused answer(const Pool& form, Referee& referee, const PlayDice& played) {
    play(form, referee, {played.pips});
    return std::nullopt;
}

Refused answer(const Pool& form, Referee& referee, const TakeGo&) {
    std::vector<std::vector<int>> singly;
    for (const int pips : stateOf<PoolState>(*referee).dice)
        singly.push_back({pips});
    play(form, referee, singly);
    return std::nullopt;
}

Refused answer(const Pool&, Referee& referee, const EndGo&) {
    referee.happen(SideDone{.side = sideAt(*referee, referee->go), .byChoice = true});
    closeGo(referee);
    return std::nullopt;
}

GoShown shown(const PoolState& state, std::optional<SideId>) {
    return {.dice = state.dice};
}

bool namesOnlyKnown(const PoolState&, const Tabletop&) {
    return true;
}

} // namespace galloper::forms::points
