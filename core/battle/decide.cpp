#include "core/activation/deck.h"
#include "core/activation/problems.h"
#include "core/battle/referee.h"
#include "core/match.h"

namespace galloper {
namespace referee {
namespace {

using Why = Refusal::Why;

bool onTable(const Table& table, UnitId unit) {
    return table.forces().has(unit) && inPlay(table.forces()[unit]);
}

/// Where cards need no roll, a unit beyond the command radius rolls when it is ticked off.
void tickOrTest(Table& table, UnitId id) {
    const RuleSet& rules = table.rules();
    const Unit& unit = table.forces()[id];
    if (rules.commandRadius && !rules.test && !unit.inRadius && needsCard(rules, unit))
        table.happen(UnitTestCalled{id});
    else
        tick(table, id);
}

} // namespace

Refused judge(Table& table, const TickUnit& input) {
    if (!onTable(table, input.unit))
        return refuse(Why::UnitCannotAct);
    if (table->unitOnTest)
        return refuse(Why::CardUnfinished);
    if (is<AskUnit>(pending(*table)) && needsCard(table.rules(), table.forces()[input.unit]))
        return judge(table, NameUnit{input.unit});
    if (isTicked(*table, input.unit))
        table.happen(UnitUnticked{input.unit});
    else
        tickOrTest(table, input.unit);
    return std::nullopt;
}

Refused judge(Table& table, const GiveOrder& input) {
    if (table.rules().orders == Orders::None)
        return refuse(Why::NoOrders);
    if (!onTable(table, input.unit))
        return refuse(Why::UnitCannotAct);
    if (table->open || table->unitOnTest)
        return refuse(Why::CardUnfinished);
    Unit unit = table.forces()[input.unit];
    const bool standing = table.rules().orders == Orders::Standing;
    const bool active = actedOnThisCard(*table, unit.id) && !markOf(*table, unit.id).failed;
    // Orders given before the first card are the deployment's, and cost nothing.
    const bool atOnce = input.order.empty() || table->turn == 0 || (standing && active);
    if (atOnce)
        unit.order = input.order;
    unit.nextOrder = atOnce ? std::string() : input.order;
    table.happen(Mustered{unit});
    if (standing && !atOnce && !isTicked(*table, unit.id))
        tickOrTest(table, unit.id);
    return std::nullopt;
}

Refused judge(Table& table, const EndTurn&) {
    endTurn(table, table->closing ? Ending::Card : Ending::Players);
    return std::nullopt;
}

Refused judge(Table& table, const Reshuffle&) {
    if (midCard(*table))
        return refuse(Why::CardUnfinished);
    if (table->piles.empty())
        return refuse(Why::EmptyPile);
    for (int pile = 0; pile < count(table->piles); ++pile)
        shuffle(table, pile, true);
    if (table->nextRules)
        adoptRules(table, Shared(*table->nextRules));
    if (table->turnOpen)
        moveOn(table, false);
    return std::nullopt;
}

Refused judge(Table& table, const Discard& input) {
    if (midCard(*table) || followsOn(*table, pending(*table)))
        return refuse(Why::CardUnfinished);
    if (input.pile < 0 || input.pile >= count(table->piles))
        return refuse(Why::EmptyPile);
    if (const Refused refused = checkInPile(table->piles[input.pile], input.card))
        return refused;
    beginTurn(table);
    table.happen(CardDiscarded{input.card, input.pile});
    moveOn(table, false);
    return std::nullopt;
}

Refused judge(Table& table, const Muster& input) {
    Forces forces = table.forces();
    for (const Change& change : input.changes) {
        if (!fits(forces, change))
            return refuse(Why::BadMuster);
        amend(forces, change);
    }
    if (forces.sides.size() != table.forces().sides.size())
        return refuse(Why::BadMuster);
    for (const SideId side : forces.sideIds())
        if (count(unitsOf(forces, side)) > mostUnits)
            return refuse(Why::TooManyUnits, mostUnits);
    for (const Change& change : input.changes)
        table.happen(Mustered{change});
    reviewForces(table);
    followForces(table);
    return std::nullopt;
}

Refused judge(Table& table, const ChangeRules& input) {
    if (!problemsOf(*input.rules, table.forces()).empty())
        return refuse(Why::Unplayable);
    const bool justShuffled =
        !table->turnOpen && (table->turn == 0 || turnLengthOf(table.rules()) == TurnLength::Pile);
    if (input.when == When::NextShuffle && !justShuffled)
        table.happen(RulesQueued{input.rules});
    else if (midCard(*table))
        return refuse(Why::CardUnfinished);
    else
        adoptRules(table, input.rules);
    return std::nullopt;
}

[[gnu::noinline]] Refused judgeAny(Table& table, const Input& input) {
    return std::visit([&](const auto& what) { return judge(table, what); }, input);
}

} // namespace referee

Refused decide(Battle& battle, const Input& input, Events* record) {
    referee::Table table(battle, record);
    return referee::judgeAny(table, input);
}

Refused decide(Battle& battle, const Input& input, Tally& tally) {
    referee::Table table(battle, nullptr, &tally);
    return referee::judgeAny(table, input);
}

Refused decide(Battle& battle, const TurnCard& input, Tally& tally) {
    referee::Table table(battle, nullptr, &tally);
    return referee::judge(table, input);
}

void setUp(Battle& battle, Events* record) {
    referee::Table table(battle, record);
    referee::reviewForces(table);
    referee::layPiles(table);
    referee::setTurnChores(table);
    if (battle.rules->rollOff)
        table.happen(RollOffCalled{});
}

} // namespace galloper
