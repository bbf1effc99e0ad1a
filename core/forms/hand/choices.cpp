#include "core/activation/payment.h"
#include "core/battle/questions/policy.h"
#include "core/forms/hand/play.h"

#include <algorithm>
#include <tuple>

namespace galloper::forms::hand {

Answers choices(const Settings& form, const Battle& battle) {
    const std::vector<Card>& held = handOf(battle, playerAt(battle, battle.go));
    const bool paying = is<PaidActions>(form.kind);
    if (held.empty() && !paying)
        return {{TakeGo{}}};
    Answers answers = paying ? actionsPaidFrom(*battle.rules, held) : Answers{};
    answers.reserve(answers.size() + held.size());
    for (const Card& card : held)
        if (!paying || hasEvent(*battle.rules, card))
            answers.push_back({PlayCard{card}});
    return answers;
}

const Answer& usual(const Settings& form, const Tabletop& table, Seat seat, const Answers& answers) {
    if (answers.size() == 1)
        return answers.front();
    const auto* paid = std::get_if<PaidActions>(&form.kind);
    if (!paid)
        return *std::ranges::min_element(answers, {}, [&](const Answer& one) {
            return preferenceFor(table, std::get<PlayCard>(one.input).card, *seat.side);
        });
    // The most activations, for the least cost and the most new cards. An event activates nobody.
    return *std::ranges::min_element(answers, {}, [&](const Answer& one) {
        const auto* taken = std::get_if<TakeAction>(&one.input);
        if (!taken)
            return std::tuple(1, 0, 0);
        const Action& action = paid->actions[taken->action];
        return std::tuple(-action.activates, action.cost, -action.draw);
    });
}

} // namespace galloper::forms::hand
