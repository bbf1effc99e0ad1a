#include "core/activation/deck.h"
#include "core/battle/rules/referee.h"
#include "core/battle/rules/setting_down.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"

// The battlefield: who stands where on it, and the objectives that pass by that.
namespace galloper {
namespace {

void layBattlefield(Referee& referee, const std::optional<Shared<Battlefield>>& field) {
    referee.happen(BattlefieldSet{field, referee->mission ? (*referee->mission)->nearSide : SideId::Red});
}

/// The rules that call units by section read it from the muster, so it is written there.
void followZones(Referee& referee) {
    for (const SideId side : referee.forces().sideIds()) {
        const std::vector<Flank> listed = sectionsOf(referee.forces(), side);
        const std::vector<Flank> standing = sectionsOf(referee.forces(), side, referee->sketch);
        for (const UnitId id : unitsOf(referee.forces(), side)) {
            Unit unit = referee.forces()[id];
            unit.section = standing[static_cast<std::size_t>(id)];
            if (unit.section != listed[static_cast<std::size_t>(id)] &&
                !opponentPlays(referee->opponents, referee.forces(), side, unit.command))
                referee.happen(Mustered{std::move(unit)});
        }
    }
}

void completeSketch(Referee& referee) {
    if (!referee->sketch && !referee->opponents.empty())
        layBattlefield(referee,
                       referee->mission ? battlefieldOf(*(*referee->mission)->scenario) : Battlefield{});
    if (!referee->sketch)
        return;
    for (const Event& event : placesForTroops(*referee))
        match(
            event, [&](const OneOf<TroopsMoved, MarkerMoved> auto& placed) { referee.happen(placed); },
            [](const auto&) {});
    if (usesSections(referee.rules()))
        followZones(referee);
}

/// As it will be once a battle that was saved without one has been given it.
std::optional<Sketch> sketchToCome(Battle battle) {
    Events unused;
    keepSketch(battle, unused);
    return battle.sketch;
}

bool isUnderAMarker(const Battle& battle, UnitId unit) {
    const solo::Opponent* opponent = opponentFor(battle.opponents, sideOf(*battle.forces, unit));
    const std::optional<int> wing =
        opponent && !opponent->markers.empty() ? wingOf(*opponent, unit) : std::nullopt;
    return wing && isHidden(*opponent, *wing);
}

} // namespace

void keepSketch(Battle& battle, Events& record) {
    Referee referee(battle, &record);
    completeSketch(referee);
}

Occupiers occupiersIn(const Battle& battle) {
    if (!battle.sketch || !battle.mission)
        return {};
    Occupiers occupiers;
    for (const TablePoint point : objectivePointsOf(*(*battle.mission)->scenario))
        occupiers.push_back(
            aloneIn(*battle.sketch, *battle.forces, zoneAt(battle.sketch->map->field(), point)));
    return occupiers;
}

void passObjectives(Battle& battle, const Occupiers& before, Events& record) {
    Referee referee(battle, &record);
    const Occupiers now = occupiersIn(battle);
    for (int place = 0; now.size() == before.size() && place < count(now); ++place)
        if (now[place] && now[place] != before[place])
            judge(referee, TakeObjective{place, now[place]});
}

Refused judge(Referee& referee, const SetBattlefield& input) {
    std::optional<Shared<Battlefield>> field = input.field;
    if (!field && !referee->opponents.empty())
        field.emplace();
    const bool isSame = referee->sketch ? field && **field == referee->sketch->map->field() : !field;
    if (isSame)
        return refuse(Refusal::Why::NothingToChange);
    layBattlefield(referee, field);
    return std::nullopt;
}

Refused judge(Referee& referee, const MoveTroops& input) {
    const std::optional<Sketch> sketch = referee->sketch ? referee->sketch : sketchToCome(*referee);
    const auto isInSight = [&](UnitId unit) {
        return referee.forces().has(unit) && inPlay(referee.forces()[unit]) &&
               !isUnderAMarker(*referee, unit);
    };
    if (!sketch || !isOn(sketch->map->field(), input.to) || !std::ranges::all_of(input.units, isInSight))
        return refuse(Refusal::Why::UnitCannotAct);
    if (std::ranges::all_of(input.units, [&](UnitId unit) { return zoneOf(*sketch, unit) == input.to; }))
        return refuse(Refusal::Why::NothingToChange);
    completeSketch(referee);
    referee.happen(TroopsMoved{input.units, input.to});
    return std::nullopt;
}

Refused judge(Referee& referee, const MoveMarker& input) {
    const solo::Opponent* opponent = opponentFor(referee->opponents, input.side);
    if (!opponent || input.marker < 0 || input.marker >= count(opponent->markers))
        return refuse(Refusal::Why::NothingToChange);
    const solo::Blind marker = opponent->markers[input.marker];
    const std::optional<Sketch> sketch = referee->sketch ? referee->sketch : sketchToCome(*referee);
    if (marker.seen || marker.zone == input.to || !isOn(sketch->map->field(), input.to))
        return refuse(Refusal::Why::NothingToChange);
    completeSketch(referee);
    // It is put right, and was not ordered there, so the move has no length.
    referee.happen(MarkerMoved{input.side, input.marker, input.to, input.to});
    return std::nullopt;
}

} // namespace galloper
