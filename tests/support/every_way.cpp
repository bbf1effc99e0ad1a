#include "tests/support/every_way.h"

#include "core/battle/questions/policy.h"
#include "core/match.h"

#include <map>
#include <stdexcept>

namespace galloper {

double EveryWay::from(const Battle& battle, const Events& sofar) const {
    if (const std::optional<double> known = worth(battle, sofar))
        return *known;
    const Ask ask = pending(battle);
    const auto after = [&](const Input& input) {
        Battle next = battle;
        Events events = sofar;
        if (decide(next, input, &events))
            throw std::runtime_error("The rules refused an answer.");
        return from(next, events);
    };
    if (!isLeftToChance(ask))
        return after((choice ? choice(battle) : std::nullopt).value_or(*usualChoice(battle, ask)));
    std::map<int, Answer> kinds;
    int all = 0;
    for (const Answer& answer : legalAnswers(battle, ask)) {
        if (answer.ways > 0)
            kinds.try_emplace(kind ? kind(ask, answer.input) : all, Answer{answer.input})
                .first->second.ways += answer.ways;
        all += answer.ways;
    }
    double mean = 0;
    for (const auto& [number, answer] : kinds)
        mean += after(answer.input) * answer.ways / all;
    return mean;
}

} // namespace galloper
