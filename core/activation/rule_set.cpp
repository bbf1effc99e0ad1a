#include "core/activation/rule_set.h"

#include "core/match.h"

#include <algorithm>

namespace galloper {

const Grade& gradeFor(const RuleSet& rules, int stars) {
    static const Grade blank;
    for (const Grade& grade : rules.grades)
        if (stars >= grade.fromStars && stars <= grade.toStars)
            return grade;
    return blank;
}

const Grade* findGrade(const RuleSet& rules, const std::string& id) {
    const auto found = std::ranges::find(rules.grades, id, &Grade::id);
    return found == rules.grades.end() ? nullptr : &*found;
}

const Scale* scaleInForce(const RuleSet& rules) {
    const auto found = std::ranges::find(rules.scales, rules.grades, &Scale::grades);
    return found == rules.scales.end() ? nullptr : &*found;
}

Piles pilesOf(const RuleSet& rules) {
    if (const auto* top = std::get_if<TurnTop>(&rules.method))
        return top->piles;
    return is<UnitHand>(rules.method) ? Piles::EachSide : Piles::Shared;
}

TurnLength turnLengthOf(const RuleSet& rules) {
    if (const auto* top = std::get_if<TurnTop>(&rules.method))
        return top->turn;
    return is<UnitHand>(rules.method) ? TurnLength::Pile : TurnLength::OneGoEach;
}

bool alternates(const RuleSet& rules) {
    const auto* top = std::get_if<TurnTop>(&rules.method);
    return !top || *top != TurnTop{};
}

bool playersChoose(const RuleSet& rules) {
    return handsAreSecret(rules) || is<CommandDraw>(rules.method);
}

bool handsAreSecret(const RuleSet& rules) {
    return is<Hand>(rules.method) || is<UnitHand>(rules.method);
}

bool cardsAreCommon(const RuleSet& rules) {
    return pilesOf(rules) == Piles::Shared && alternates(rules);
}

int commandDie(const RuleSet& rules) {
    return rules.test ? rules.test->die : usualDie;
}

int idleLimit(const RuleSet& rules) {
    const bool naming = std::ranges::any_of(rules.cards, [](const CardRule& card) {
        return card.repeat == Repeat::NamingUnit || card.repeat == Repeat::NamingCommand;
    });
    return rules.idleAfter.value_or(naming && !std::holds_alternative<NoCards>(rules.method) ? usualIdleTurns
                                                                                             : 0);
}

bool atLimit(const Counter& counter, int value) {
    return counter.limit < counter.start ? value <= counter.limit : value >= counter.limit;
}

Owner ownerFor(SideId side) {
    return static_cast<Owner>(static_cast<int>(Owner::Red) + indexOf(side));
}

std::optional<SideId> soleSide(Owner owner) {
    for (const SideId side : allSides)
        if (ownerFor(side) == owner)
            return side;
    return std::nullopt;
}

bool hasFace(const CardRule& card) {
    return !card.title.empty() || !card.text.empty() || !card.picture.empty();
}

bool isNumbered(const CardRule& card) {
    return card.effect == Effect::Activate && card.repeat == Repeat::Once && card.value && !hasFace(card);
}

} // namespace galloper
