#include "core/activation/deck.h"
#include "core/battle/rules/form_in_play.h"
#include "core/battle/rules/referee.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"

#include <utility>

namespace galloper {
namespace {

using Why = Refusal::Why;

bool onTable(const Referee& referee, UnitId unit) {
    return referee.forces().has(unit) && inPlay(referee.forces()[unit]);
}

/// A general's play is for his own units, and a section card for those that stand there.
Refused checkCalled(const Battle& battle, UnitId id) {
    const Unit& unit = (*battle.forces)[id];
    if (!needsCard(*battle.rules, unit))
        return std::nullopt;
    if (isAnotherCommands(battle, id))
        return Refusal{.why = Why::AnotherCommand, .unit = id};
    // Only the opponent knows where its own stand.
    if (isAnotherSections(battle, id) &&
        !opponentPlays(battle.opponents, *battle.forces, sideOf(*battle.forces, id), unit.command))
        return Refusal{.why = Why::AnotherSection, .unit = id};
    return std::nullopt;
}

int costOf(const Tabletop& table, UnitId unit) {
    const std::vector<UnitId>& group = table.inHand.group;
    const bool isPaidFor = table.dealing.groups == Dealing::Groups::Ticked &&
                           std::ranges::count(group, unit) > 0 && group.front() != unit;
    if (isPaidFor)
        return 0;
    return table.dealing.goes == Dealing::Goes::Pips ? std::max(0, 1 + modifiersFor(table, unit)) : 1;
}

/// The first of a group paid for the rest, so its tick takes theirs with it.
void untick(Referee& referee, UnitId unit) {
    std::vector<UnitId> units{unit};
    if (const std::vector<UnitId>& group = referee->inHand.group; !group.empty() && group.front() == unit)
        units = group;
    for (const UnitId one : units)
        referee.happen(UnitUnticked{one});
    changeGo(referee, [&](GoInHand& go) {
        std::erase_if(go.group, [&](UnitId one) { return std::ranges::count(units, one) > 0; });
    });
}

/// To the nearest zone in its row that is in the section.
void moveIntoSection(Referee& referee, UnitId unit, Flank section) {
    const Sketch& sketch = *referee->sketch;
    const std::optional<Zone> from = zoneOf(sketch, unit);
    if (!from)
        return;
    const Edge edge = edgeOf(sketch, referee.forces(), sideOf(referee.forces(), unit));
    judge(referee, MoveTroops{{unit}, std::ranges::min(sketch.map->zones(), {}, [&](Zone zone) {
                                  return std::tuple(sectionOf(sketch.map->field(), edge, zone) != section,
                                                    zone.row != from->row, stepsBetween(zone, *from));
                              })});
}

} // namespace

[[gnu::noinline]] void tick(Referee& referee, UnitId unit, std::optional<int> number) {
    referee.happen(UnitTicked{.unit = unit, .cost = costOf(*referee, unit), .number = number});
    if (referee->dealing.goes == Dealing::Goes::Pips)
        changeGo(referee, [](GoInHand& go) { go = {.grouping = go.grouping, .group = go.group}; });
    if (const std::optional<int> order = referee->inHand.order;
        order && *order < count(referee.rules().orderChoices) &&
        referee->dealing.cards == Dealing::Cards::Turned &&
        isActing(*referee, sideOf(referee.forces(), unit)))
        referee.happen(OrderGiven{*order, unit});
    if (referee.rules().blunders)
        springPlanned(referee, sideOf(referee.forces(), unit), referee.forces()[unit].command);
    if (referee.forces()[unit].nextOrder.empty())
        return;
    Unit ordered = referee.forces()[unit];
    ordered.order = std::exchange(ordered.nextOrder, {});
    referee.happen(Mustered{std::move(ordered)});
}

[[gnu::noinline]] void tickOrTest(Referee& referee, UnitId id) {
    const RuleSet& rules = referee.rules();
    const Unit& unit = referee.forces()[id];
    if (rules.commandRadius && !rules.test && !unit.inRadius && needsCard(rules, unit))
        referee.ask(UnitTest{id});
    else if (!callMoraleTest(referee, id))
        tick(referee, id);
}

Refused judge(Referee& referee, const TickUnit& input) {
    if (!onTable(referee, input.unit))
        return refuse(Why::UnitCannotAct);
    if (holds<UnitTest, DiceDue>(referee->queue))
        return refuse(Why::CardUnfinished);
    if (is<AskUnit>(pending(*referee)) && needsCard(referee.rules(), referee.forces()[input.unit]))
        return judge(referee, NameUnit{input.unit});
    const bool joinsGroup = referee->inHand.grouping == sideOf(referee.forces(), input.unit);
    if (forms::isChoice(*referee, NameUnit{input.unit}))
        return joinsGroup ? joinGroup(referee, input.unit) : forms::take(referee, NameUnit{input.unit});
    if (isDown(*referee, input.unit))
        return Refusal{.why = Why::UnitIsDown, .unit = input.unit};
    if (isTicked(*referee, input.unit)) {
        untick(referee, input.unit);
        return std::nullopt;
    }
    if (const Refused refused = checkCalled(*referee, input.unit))
        return refused;
    if (joinsGroup && referee->dealing.groups == Dealing::Groups::Ticked)
        if (const Refused refused = joinGroup(referee, input.unit))
            return refused;
    tickOrTest(referee, input.unit);
    return std::nullopt;
}

Refused judge(Referee& referee, const GiveOrder& input) {
    if (referee.rules().orders == Orders::None)
        return refuse(Why::NoOrders);
    if (!onTable(referee, input.unit))
        return refuse(Why::UnitCannotAct);
    if (isTesting(referee->queue))
        return refuse(Why::CardUnfinished);
    Unit unit = referee.forces()[input.unit];
    const bool standing = referee.rules().orders == Orders::Standing;
    const bool active = actedOnThisCard(*referee, unit.id) && !markOf(*referee, unit.id).failed;
    // Orders given before the first card are the deployment's, and cost nothing.
    const bool atOnce = input.order.empty() || referee->turn == 0 || (standing && active);
    const bool activates = standing && !atOnce && !isTicked(*referee, unit.id);
    if (const Refused refused = activates ? checkCalled(*referee, unit.id) : std::nullopt)
        return refused;
    if (atOnce)
        unit.order = input.order;
    unit.nextOrder = atOnce ? std::string() : input.order;
    referee.happen(Mustered{unit});
    if (activates)
        tickOrTest(referee, unit.id);
    return std::nullopt;
}

// Where the others stand may go by their places in the roster, which this does not change.
Refused judge(Referee& referee, const MoveToSection& input) {
    if (!referee.forces().has(input.unit) || std::ranges::count(allSections, input.section) == 0)
        return refuse(Why::NothingToChange);
    Unit unit = referee.forces()[input.unit];
    unit.section = input.section;
    referee.happen(Mustered{std::move(unit)});
    if (referee->sketch)
        moveIntoSection(referee, input.unit, input.section);
    return std::nullopt;
}

} // namespace galloper
