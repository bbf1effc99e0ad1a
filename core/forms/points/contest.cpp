#include "core/activation/deck.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"
#include "core/forms/points/play.h"

namespace galloper::forms::points {
namespace {

Roll dieOf(const Contest& form, const Tabletop& table, SideId side) {
    const int die = std::get<Contest>(std::get<Settings>(formOf(table, side)).kind).die;
    return {form.gradesDie ? gradeOf(table, side).die.value_or(die) : die};
}

/// Those that may still act on the side's card, from the one that has waited longest.
std::vector<UnitId> unitsAllowed(const Tabletop& table, SideId side) {
    const std::optional<FaceUp>& up = stateOf<ContestState>(table).faceUp[side];
    if (!up || up->card.effect != Effect::Activate)
        return {};
    std::vector<UnitId> units = unitsCalledBy(table, up->card, side);
    std::erase_if(units, [&](UnitId unit) { return up->card.unit.value_or(unit) != unit; });
    std::erase_if(units, [&](UnitId unit) { return markOf(table, unit).card >= up->since; });
    std::ranges::stable_sort(units, {}, [&](UnitId unit) { return markOf(table, unit).card; });
    return units;
}

/// As many of those as the points and the card's number pay for.
std::vector<UnitId> unitsPaidFor(const Contest& form, const Tabletop& table, SideId side) {
    std::vector<UnitId> units = unitsAllowed(table, side);
    if (units.empty())
        return units;
    const FaceUp& up = *stateOf<ContestState>(table).faceUp[side];
    const auto acted = std::ranges::count_if(
        unitsOf(*table.forces, side), [&](UnitId unit) { return markOf(table, unit).card >= up.since; });
    const int most = up.card.number
                         ? std::max(0, (*up.card.number * sectionsIn(flankOn(*table.rules, up.card))) -
                                           static_cast<int>(acted))
                         : mostUnits;
    units.resize(std::min({count(units), most, stateOf<ContestState>(table).points / form.unitCost}));
    return units;
}

void givePoints(Referee& referee, SideId side) {
    beginGo(referee, side);
    referee.happen(GoPassed{firstGoOf(*referee, side).value_or(0)});
    changeGo(referee, [&](GoInHand& go) {
        go.side = side;
        go.grouping.reset();
        go.group.clear();
        auto& state = stateIn<ContestState>(go);
        state.points = state.pointsWon = std::exchange(state.pointsOwed[side], 0);
    });
}

void spend(Referee& referee, int points) {
    changeGo(referee, [&](GoInHand& go) { stateIn<ContestState>(go).points -= points; });
}

void passOnIfSpent(Referee& referee) {
    for (const SideId side : referee.forces().sideIds())
        if (stateOf<ContestState>(*referee).points == 0 &&
            stateOf<ContestState>(*referee).pointsOwed[side] > 0)
            givePoints(referee, side);
}

/// A group that has been picked acts in place of the units, and for the price of one.
void act(const Contest& form, Referee& referee, std::vector<UnitId> units) {
    const SideId side = *referee->inHand.side;
    int cost = count(units) * form.unitCost;
    if (referee->inHand.grouping) {
        if (const std::vector<UnitId> group = groupAmong(*referee, unitsAllowed(*referee, side));
            !group.empty()) {
            units = group;
            cost = form.unitCost;
        }
        endGroup(referee);
    }
    UnitsActed acted{units.size() == 1 ? std::optional(units.front()) : std::nullopt};
    if (const std::optional<int> face = stateOf<ContestState>(*referee).faceUp[side]->card.face)
        acted.on = {referee.rules().cards[*face].title};
    spend(referee, cost);
    actWith(referee, side, units, std::move(acted));
    passOnIfSpent(referee);
}

void settle(const Contest& form, Referee& referee) {
    ContestRolled rolled;
    for (const SideId side : referee.forces().sideIds()) {
        rolled.faces.push_back(dieOf(form, *referee, side).faces);
        rolled.pips.push_back(stateOf<ContestState>(*referee).rolled[side]);
    }
    const SideId winner = allSides[std::ranges::max_element(rolled.pips) - rolled.pips.begin()];
    std::vector<int> best = rolled.pips;
    std::ranges::sort(best, std::greater{});
    rolled.points = std::min(
        best[0] - best[1],
        form.limit ? *form.limit - (stateOf<ContestState>(*referee).pointsCounted % *form.limit) : best[0]);
    referee.happen(GoTaken{winner});
    referee.happen(WorkingShown{rolled});
    changeGo(referee, [&](GoInHand& go) {
        auto& state = stateIn<ContestState>(go);
        state.rolled = {};
        state.pointsWon = 0;
        state.pointsCounted = form.limit ? (state.pointsCounted + rolled.points) % *form.limit : 0;
        for (const SideId side : referee.forces().sideIds())
            state.pointsOwed[side] = side == winner || form.losersToo ? rolled.points : 0;
    });
    if (rolled.points == 0)
        runOut(referee, Ending::Roll);
    else
        givePoints(referee, winner);
}

} // namespace

Ask question(const Contest& form, const Battle& battle) {
    if (battle.inHand.side && stateOf<ContestState>(battle).points > 0)
        return AskGo{battle.inHand.side};
    return AskDie{RollFor::Points, SideId::Red, dieOf(form, battle, SideId::Red)};
}

Answers choices(const Contest& form, const Battle& battle) {
    const SideId side = *battle.inHand.side;
    const bool mayAct = !unitsPaidFor(form, battle, side).empty();
    Answers answers;
    if (mayAct)
        answers.push_back({TakeGo{}});
    if (stateOf<ContestState>(battle).points >= form.cardCost &&
        battle.piles[pileOf(battle, {side})].size() > 0)
        answers.push_back({NextCard{}});
    answers.push_back({EndGo{}});
    if (!mayAct)
        return answers;
    for (const UnitId unit : unitsAllowed(battle, side))
        answers.push_back({NameUnit{unit}});
    return answers;
}

Refused answer(const Contest& form, Referee& referee, const DiceDue& thrown) {
    changeGo(referee,
             [&](GoInHand& go) { stateIn<ContestState>(go).rolled[thrown.side] = thrown.pips.front(); });
    if (const SideId next = sideAfter(referee.forces(), thrown.side); next != SideId::Red)
        referee.ask(DiceDue{RollFor::Points, next, dieOf(form, *referee, next)});
    else
        settle(form, referee);
    return std::nullopt;
}

Refused answer(const Contest& form, Referee& referee, const NextCard&) {
    const int pile = pileAt(*referee, referee->go);
    if (referee->piles[pile].left() == 0)
        shuffle(referee, pile);
    spend(referee, form.cardCost);
    if (referee->piles[pile].left() > 0)
        referee.ask(CardDue{});
    return std::nullopt;
}

Refused answer(const Contest&, Referee& referee, const CardTurned& turned) {
    showCard(referee, turned);
    changeGo(referee, [&](GoInHand& go) {
        stateIn<ContestState>(go).faceUp[sideAt(*referee, referee->go)] =
            FaceUp{turned.card, referee->cardsTurned};
    });
    passOnIfSpent(referee);
    return std::nullopt;
}

Refused answer(const Contest& form, Referee& referee, const NameUnit& named) {
    act(form, referee, {named.unit});
    return std::nullopt;
}

Refused answer(const Contest& form, Referee& referee, const TakeGo&) {
    const std::vector<UnitId> units = unitsPaidFor(form, *referee, *referee->inHand.side);
    if (units.empty())
        return refuse(Refusal::Why::UnitCannotAct);
    act(form, referee, units);
    return std::nullopt;
}

Refused answer(const Contest&, Referee& referee, const EndGo&) {
    referee.happen(SideDone{.side = *referee->inHand.side, .byChoice = true});
    spend(referee, stateOf<ContestState>(*referee).points);
    passOnIfSpent(referee);
    return std::nullopt;
}

GoShown shown(const ContestState& state, std::optional<SideId> going) {
    GoShown go{.spendsPoints = state.pointsWon > 0};
    for (const SideId side : allSides)
        go.points[side] = {state.pointsOwed[side], state.pointsOwed[side]};
    if (going)
        go.points[*going] = {state.points, state.pointsWon};
    return go;
}

bool namesOnlyKnown(const ContestState& state, const Tabletop& table) {
    return std::ranges::all_of(state.faceUp.values, [&](const std::optional<FaceUp>& up) {
        return !up || galloper::isKnown(table, up->card);
    });
}

} // namespace galloper::forms::points
