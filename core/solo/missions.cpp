#include "core/solo/missions.h"

#include <ranges>

namespace galloper::solo {

namespace {

void rollForArrivals(StepBuilder& step) {
    std::map<std::pair<SideId, int>, std::vector<UnitId>> waiting;
    const Shared<Forces> forces = step.game().battle().forces;
    for (const Unit& unit : forces->units)
        if (isWaiting(unit) && unit.arrival->on == Arrival::On::Roll)
            waiting[{sideOf(*forces, unit.id), unit.arrival->number}].push_back(unit.id);
    for (const auto& [party, units] : waiting) {
        const ArrivalRolled roll{party.first, party.second,
                                 step.below({Stream::Kind::Scenario}, usualDie) + 1};
        step.happen({roll});
        for (const UnitId unit : roll.pips >= roll.needs ? units : std::vector<UnitId>())
            step.take(act(step.game(), BringOn{unit}));
    }
}

/// Those who would come late stand last: the end of the muster, but each type in its share, so that a side
/// does not start without its only guns.
std::vector<UnitId> inOrderOfMarch(const Forces& forces, SideId side) {
    std::vector<UnitId> units = unitsOf(forces, side);
    std::map<UnitType, int> all;
    for (const UnitId unit : units)
        ++all[forces[unit].type];
    std::map<UnitType, int> passed;
    std::map<UnitId, double> lateness;
    for (const UnitId unit : units)
        lateness[unit] = (passed[forces[unit].type]++ + 0.5) / all[forces[unit].type];
    std::ranges::stable_sort(units, {}, [&](UnitId unit) { return lateness[unit]; });
    return units;
}

std::optional<SideId> aheadIn(const View& view) {
    if (view.mission->holders.empty())
        return likelyWinner(view);
    const int lead = scoreOf(*view.mission, SideId::Red) - scoreOf(*view.mission, SideId::Black);
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? SideId::Red : SideId::Black);
}

} // namespace

Mission missionFor(const Scenario& scenario, SideId nearSide, Forces& forces, const Dice& dice) {
    Scenario bare = scenario;
    bare.rules.reset();
    bare.pictures.clear();
    for (Part& part : bare.parts)
        part.army.reset();
    Mission mission{std::move(bare), nearSide, scenario.lastTurn};
    if (mission.lastTurn && scenario.lastTurnDie > 0)
        *mission.lastTurn += dice(scenario.lastTurnDie) + 1;
    mission.holders = firstHolders(mission);
    for (const Edge edge : bothEdges) {
        std::vector<UnitId> units = inOrderOfMarch(forces, mission.sideAt(edge));
        const int all = count(units);
        for (const Reinforcement& late : scenario[edge].reinforcements | std::views::reverse) {
            Party party{.entries = late.entries};
            for (int left = ((all * late.percent) + 50) / 100; left > 0 && count(units) > 1; --left) {
                forces.units[static_cast<int>(units.back())].arrival = late.arrival;
                party.units.insert(party.units.begin(), units.back());
                units.pop_back();
            }
            mission.parties.push_back(std::move(party));
        }
    }
    return mission;
}

void bringOnReinforcements(StepBuilder& step, const Events& fresh) {
    if (std::ranges::any_of(fresh, is<TurnEnded, Event>) && !isOutOfTime(step.game().battle()))
        rollForArrivals(step);
    const std::optional<Shared<Mission>> mission = step.game().battle().mission;
    for (int place = 0; mission && place < count((*mission)->parties); ++place) {
        const Party& party = (*mission)->parties[place];
        const Shared<Forces> forces = step.game().battle().forces;
        if (!party.entered && !party.entries.empty() &&
            std::ranges::any_of(party.units, [&](UnitId unit) { return (*forces)[unit].arrived; }))
            step.happen(
                {EntryRolled{sideOf(*forces, party.units.front()), place,
                             party.entries[step.below({Stream::Kind::Scenario}, count(party.entries))]}});
    }
}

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
            return Finish{Finish::By::Exhaustion,
                          view.sides[other].exhausted ? std::nullopt : std::optional(other)};
        // It may not advance, so it cannot catch up.
        if (view.sides[side].exhausted && scoreOf(mission, side) < scoreOf(mission, other))
            return Finish{Finish::By::Exhaustion, other};
    }
    if (!lastTurnOf(view) || turnInPlay(view) <= *lastTurnOf(view))
        return std::nullopt;
    return Finish{Finish::By::Time, aheadIn(view)};
}

std::optional<SideId> proposedWinner(const View& view) {
    if (const std::optional<Finish> finish = finishOf(view))
        return finish->winner;
    const bool oneIsSpent = view.sides[SideId::Red].exhausted != view.sides[SideId::Black].exhausted;
    return view.mission && !oneIsSpent ? aheadIn(view) : likelyWinner(view);
}

Surprise surprise(const std::vector<Scenario>& scenarios, const std::vector<Army>& armies, int ownUnits,
                  Seed seed) {
    Generator generator(seed, {});
    const auto below = [&](int bound) { return generator.below({Stream::Kind::SettingUp}, bound); };
    Surprise dealt{scenarios[below(count(scenarios))]};
    dealt.nearSide = contenders[below(count(contenders))];
    dealt.enemy = armies[below(count(armies))];
    const Part& own = dealt.scenario[dealt.nearSide == SideId::Red ? Edge::Near : Edge::Far];
    const Part& other = dealt.scenario[dealt.nearSide == SideId::Red ? Edge::Far : Edge::Near];
    const int wanted = std::max(1, ((ownUnits * other.units) + (own.units / 2)) / own.units);
    while (unitCount(dealt.enemy) > wanted) {
        std::vector<Unit>& largest =
            std::ranges::max_element(dealt.enemy.commands, {}, [](const Army::Group& group) {
                return group.units.size();
            })->units;
        largest.erase(largest.begin() + below(count(largest)));
    }
    std::erase_if(dealt.enemy.commands, [](const Army::Group& group) { return group.units.empty(); });
    return dealt;
}

} // namespace galloper::solo
