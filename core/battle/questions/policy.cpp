#include "core/battle/questions/policy.h"

#include "core/activation/deck.h"
#include "core/battle/rules/form_in_play.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"

#include <limits>
#include <tuple>

namespace galloper {
namespace {

const Answer& usualUnit(const Tabletop& table, const Answers& answers) {
    return *std::ranges::min_element(answers, {}, [&](const Answer& answer) {
        const UnitId unit = std::get<NameUnit>(answer.input).unit;
        return std::pair(*targetFor(table, unit), markOf(table, unit).card);
    });
}

/// The first side that can activate somebody with a token does so. Otherwise the turn ends.
const Answer& usualToken(const Tabletop& table, const Answers& answers) {
    enum class Use { Activates, EndsTurn, Wasted };
    return *std::ranges::min_element(answers, {}, [&](const Answer& answer) {
        const auto* token = std::get_if<SpendToken>(&answer.input);
        if (!token)
            return std::tuple(Use::EndsTurn, SideId::Red, std::pair(0, 0));
        return std::tuple(token->card.effect == Effect::Activate ? Use::Activates : Use::Wasted,
                          *token->card.side, preferenceFor(table, token->card, *token->card.side));
    });
}

} // namespace

const Answer& usualAmong(const Tabletop& table, const Ask& ask, const Answers& answers) {
    if (is<AskUnit>(ask))
        return usualUnit(table, answers);
    if (is<AskTokens>(ask))
        return usualToken(table, answers);
    return isAnyOf<AskRange, AskEnd>(ask) || is<GoFirst>(answers.front().input)
               ? answers.front()
               : forms::usualChoice(table, seatOf(ask), answers);
}

[[gnu::noinline]] std::optional<Input> usualChoice(const Battle& battle, const Ask& ask) {
    if (isLeftToChance(ask))
        return std::nullopt;
    const Answers answers = legalAnswers(battle, ask);
    // Rules that leave no answer can come only from a damaged file. The refusal says what is wrong.
    return answers.empty() ? TakeAction{} : usualAmong(battle, ask, answers).input;
}

std::pair<int, int> preferenceFor(const Tabletop& table, const Card& card, SideId side) {
    if (card.effect != Effect::Activate)
        return {0, 0};
    if (card.unit)
        return {-1, markOf(table, *card.unit).card};
    if (card.face && (pickOn(*table.rules, card) || flankOn(*table.rules, card) != Flank::Any)) {
        const int called = count(unitsCalledBy(table, card, side));
        const int shown = card.number.value_or(1) * sectionsIn(flankOn(*table.rules, card));
        if (callsAll(*table.rules, card))
            return {-called, 0};
        if (pickOn(*table.rules, card))
            return {-std::min(shown, called), 0};
        // A card for a section where nobody stands comes last.
        return called == 0 ? std::pair(0, -shown) : std::pair(-shown, 0);
    }
    if (!card.command)
        return {-card.number.value_or(1), 0};
    const std::vector<UnitId> units = unitsNeedingCards(*table.rules, *table.forces, *card.command);
    int waitingSince = std::numeric_limits<int>::max();
    for (const UnitId unit : units)
        waitingSince = std::min(waitingSince, markOf(table, unit).card);
    return {-count(units), waitingSince};
}

} // namespace galloper
