#include "core/bench/shape.h"

#include "core/battle/questions/ask.h"
#include "core/forces/sections.h"

namespace galloper {
namespace {

// Each of these copies only the settings that the bench knows, so a copy differs from its original just where
// another has been used. Add a setting here only once the solver and the walk are right for it.

CardRule studied(const CardRule& card) {
    const std::array effects{Effect::Activate, Effect::EndTurn, Effect::Reshuffle,
                             Effect::Text,     Effect::Tactic,  Effect::Trigger};
    return {.effect = std::ranges::count(effects, card.effect) > 0 ? card.effect : Effect::Activate,
            .owner = card.owner,
            .repeat = card.repeat == Repeat::NamingGeneral ? Repeat::Once : card.repeat,
            .value = card.value,
            .plusHalfUnits = card.plusHalfUnits,
            .copies = card.copies,
            .copiesByGrade = card.copiesByGrade,
            .title = card.title,
            .text = card.text,
            .picture = card.picture,
            .flank = sectionsIn(card.flank) > 1 ? Flank::Any : card.flank};
}

Grade studied(const Grade& grade) {
    return {.id = grade.id,
            .name = grade.name,
            .fromStars = grade.fromStars,
            .toStars = grade.toStars,
            .shift = grade.shift,
            .lowCopies = grade.lowCopies,
            .highCopies = grade.highCopies,
            .target = grade.target,
            .level = grade.level,
            .radius = grade.radius,
            .die = grade.die,
            .bonus = grade.bonus};
}

template <class Item>
std::vector<Item> studied(std::vector<Item> items) {
    for (Item& item : items)
        item = studied(item);
    return items;
}

RuleSet studied(const RuleSet& rules) {
    const Phase& phase = rules.phases.front();
    const std::optional<Test>& test = rules.test;
    return {.id = rules.id,
            .name = rules.name,
            .designer = rules.designer,
            .about = rules.about,
            .mostSides = rules.mostSides,
            .phases = {{.name = phase.name, .reminder = phase.reminder, .form = phase.form}},
            .cards = studied(rules.cards),
            .grades = studied(rules.grades),
            .scales = rules.scales,
            .test = test ? std::optional(Test{test->die, test->ownGeneral, test->tries, test->penalty})
                         : std::nullopt,
            .runs = {rules.runs.cap, rules.runs.diminishTo, rules.runs.warnings},
            .stopsToEnd = rules.stopsToEnd,
            .tokens = rules.tokens,
            .rollOff = rules.rollOff,
            .oncePerTurn = rules.oncePerTurn,
            .needsReadyUnit = rules.needsReadyUnit,
            .withGeneral = rules.withGeneral,
            .commandRadius = rules.commandRadius,
            .sharesOutBonuses = rules.sharesOutBonuses,
            .orders = rules.orders,
            .lostCardsLeave = rules.lostCardsLeave,
            .idleAfter = rules.idleAfter,
            .exhaustion = rules.exhaustion};
}

} // namespace

bool isStudied(const RuleSet& rules) {
    return studied(rules) == rules && forms::isStudied(rules.phases.front().form);
}

bool resetsItself(const RuleSet& rules) {
    return isStudied(rules) && turnsTopCard(rules) && !alternates(rules) && rules.tokens == 0;
}

bool hasTwinPiles(const Battle& start) {
    const RuleSet& rules = *start.rules;
    const auto isPlainPile = [](const Pile& pile) {
        const auto ends = [](const Stack& stack) { return stack.card.effect == Effect::EndTurn; };
        return std::ranges::any_of(pile.stacks(), ends) &&
               std::ranges::all_of(pile.stacks(), [&](const Stack& stack) {
                   return ends(stack) || countsInRuns(stack.card);
               });
    };
    return isStudied(rules) && turnsTopCard(rules) && pilesOf(rules) == Piles::EachSide &&
           turnLengthOf(rules) == TurnLength::Pile && count(start.piles) == 2 && rules.stopsToEnd == 1 &&
           rules.tokens == 0 && !rules.test && !rules.commandRadius && !rules.needsReadyUnit &&
           !rules.rollOff && std::ranges::all_of(start.piles, isPlainPile);
}

bool hasKeptHands(const Battle& start) {
    RuleSet rules = *start.rules;
    std::erase_if(rules.sideNumbers,
                  [](const SideNumber& own) { return own.of == SideNumber::Of::HandSize; });
    for (CardRule& card : rules.cards) {
        card.wholeSection = false;
        card.flank = Flank::Any;
    }
    const Dealing& dealing = start.dealing;
    if (!isStudied(rules) || dealing.cards != Dealing::Cards::Chosen || dealing.mostInHand == 0 ||
        dealing.piles != Piles::Shared || count(start.forces->sides) != 2 || rules.test || rules.rollOff)
        return false;
    const Pile& pile = start.piles.front();
    const auto activates = [](const Stack& stack) { return stack.card.effect == Effect::Activate; };
    const bool allAreInside =
        !rules.commandRadius || std::ranges::all_of(start.forces->units, &Unit::inRadius);
    return allAreInside && std::ranges::all_of(pile.stacks(), activates) &&
           pile.size() > owedTo(start, {SideId::Red}) + owedTo(start, {SideId::Black});
}

bool isBounded(const RuleSet& rules) {
    return std::ranges::none_of(rules.phases, [](const Phase& phase) {
        return forms::dealingOf(phase.form).goes == Dealing::Goes::Unbounded;
    });
}

bool canSolve(const Battle& start) {
    const RuleSet& rules = *start.rules;
    if (count(start.forces->sides) != 2 || !resetsItself(rules))
        return false;
    // A unit's own card may be worth less the second time, which the solver would not remember.
    const bool remembered = rules.test || rules.commandRadius;
    return std::ranges::none_of(start.piles.front().stacks(), [&](const Stack& stack) {
        const bool named = stack.card.unit || stack.card.command;
        return stack.card.effect == Effect::Reshuffle ||
               (named && remembered &&
                (stack.copies > 1 || rules.needsReadyUnit || namesUnitFirst(start, *stack.card.side)));
    });
}

} // namespace galloper
