#include "core/activation/side_numbers.h"

namespace galloper {

int numberFor(const RuleSet& rules, SideId side, SideNumber::Of number, int usual) {
    for (const SideNumber& own : rules.sideNumbers)
        if (own.side == side && own.of == number)
            return std::clamp(own.value, limitsOf(number).first, limitsOf(number).second);
    return usual;
}

forms::Form formFor(const RuleSet& rules, forms::Form form, SideId side) {
    for (const auto& [number, place] : forms::numbersOf(form))
        *place = numberFor(rules, side, number, *place);
    return form;
}

std::map<SideNumber::Of, int> numbersIn(const RuleSet& rules) {
    using enum SideNumber::Of;
    std::map<SideNumber::Of, int> numbers;
    for (Phase phase : rules.phases)
        for (const auto& [number, place] : forms::numbersOf(phase.form))
            numbers.emplace(number, *place);
    if (rules.tokens > 0)
        numbers[Tokens] = rules.tokens;
    if (rules.test || rules.commandRadius)
        numbers[CommandDie] = commandDie(rules);
    if (rollsEachTurn(rules))
        numbers[FirstGoDie] = rules.firstGo.die;
    if (rules.largestGroup)
        numbers[LargestGroup] = *rules.largestGroup;
    numbers[ExhaustionPercent] = std::min(100, 100 * rules.exhaustion.parts / rules.exhaustion.of);
    return numbers;
}

} // namespace galloper
