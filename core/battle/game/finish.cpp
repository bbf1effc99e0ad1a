#include "core/battle/game/finish.h"

namespace galloper::solo {
namespace {

std::optional<SideId> aheadIn(const View& view) {
    if (view.mission->holders.empty())
        return likelyWinner(view);
    const int lead = scoreOf(*view.mission, SideId::Red) - scoreOf(*view.mission, SideId::Black);
    if (lead == 0)
        return std::nullopt;
    return lead > 0 ? SideId::Red : SideId::Black;
}

/// To play on cannot undo a win. If both were exhausted on one card, it goes by the points.
std::optional<SideId> lastedLonger(const View& view) {
    const auto lasted = [&](SideId side) {
        return std::pair(!view.sides[side].exhausted, view.sides[side].exhaustedOn);
    };
    if (lasted(SideId::Red) == lasted(SideId::Black))
        return view.mission->holders.empty() ? std::nullopt : aheadIn(view);
    return std::ranges::max(contenders, {}, lasted);
}

} // namespace

std::optional<Finish> finishOf(const View& view) {
    if (!view.mission)
        return std::nullopt;
    const Mission& mission = *view.mission;
    for (const Edge edge : bothEdges)
        if (const std::optional<int> needed = (*mission.scenario)[edge].winsWith;
            needed && scoreOf(mission, mission.sideAt(edge)) >= *needed)
            return Finish{Finish::By::Points, mission.sideAt(edge)};
    for (const SideId side : contenders) {
        const SideId other = opponentOf(side);
        if (mission.scenario->exhaustionLoses && view.sides[side].exhausted)
            return Finish{Finish::By::Exhaustion, lastedLonger(view)};
        // It may not advance, so it cannot catch up.
        if (view.sides[side].exhausted && scoreOf(mission, side) < scoreOf(mission, other))
            return Finish{Finish::By::Exhaustion, other};
    }
    if (!lastTurnOf(view) || turnInPlay(view) <= *lastTurnOf(view))
        return std::nullopt;
    return Finish{Finish::By::Time, aheadIn(view)};
}

std::optional<Finish> suddenFinishOf(const View& view) {
    const TurnLog& turn = view.log.turn;
    const bool hasCause = std::ranges::any_of(turn.remarks, [&](const Remark& remark) {
        return remark.afterPlays == count(turn.plays) &&
               isAnyOf<ExhaustionChanged, ObjectiveTaken>(remark.event);
    });
    const std::optional<Finish> finish = hasCause ? finishOf(view) : std::nullopt;
    return finish && finish->by != Finish::By::Time ? finish : std::nullopt;
}

std::optional<SideId> proposedWinner(const View& view) {
    if (const std::optional<Finish> finish = finishOf(view))
        return finish->winner;
    const bool oneIsSpent = view.sides[SideId::Red].exhausted != view.sides[SideId::Black].exhausted;
    return view.mission && !oneIsSpent ? aheadIn(view) : likelyWinner(view);
}

} // namespace galloper::solo
