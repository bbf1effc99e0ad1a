#include "core/activation/deck.h"
#include "core/battle/rules/form_in_play.h"
#include "core/battle/rules/referee.h"

#include <utility>

namespace galloper {
namespace {

using Why = Refusal::Why;

bool onTable(const Referee& referee, UnitId unit) {
    return referee.forces().has(unit) && inPlay(referee.forces()[unit]);
}

} // namespace

[[gnu::noinline]] void tick(Referee& referee, UnitId unit, std::optional<int> number) {
    const bool spends = referee->dealing.goes == Dealing::Goes::Pips;
    referee.happen(UnitTicked{
        .unit = unit, .cost = spends ? std::max(0, 1 + modifiersInHand(*referee)) : 1, .number = number});
    if (spends)
        clearGo(referee);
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
    if (forms::isChoice(*referee, NameUnit{input.unit}))
        return forms::take(referee, NameUnit{input.unit});
    if (isTicked(*referee, input.unit))
        referee.happen(UnitUnticked{input.unit});
    else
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
    if (atOnce)
        unit.order = input.order;
    unit.nextOrder = atOnce ? std::string() : input.order;
    referee.happen(Mustered{unit});
    if (standing && !atOnce && !isTicked(*referee, unit.id))
        tickOrTest(referee, unit.id);
    return std::nullopt;
}

} // namespace galloper
