#include "core/activation/rule_set.h"

#include "core/activation/side_numbers.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {

namespace {

template <class Test>
bool anyPhase(const RuleSet& rules, Test test) {
    return std::ranges::any_of(rules.phases, test,
                               [](const Phase& phase) { return forms::dealingOf(phase.form); });
}

} // namespace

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

const forms::Form& cardFormOf(const RuleSet& rules) {
    for (const Phase& phase : rules.phases)
        if (rules.phases.size() == 1 || forms::dealingOf(phase.form).cards != Dealing::Cards::None)
            return phase.form;
    return rules.phases.front().form;
}

Flank flankDrawnAs(const std::string& picture) {
    if (picture == "left")
        return Flank::Left;
    if (picture == "centre")
        return Flank::Centre;
    return picture == "right" ? Flank::Right : Flank::Any;
}

Display displayOf(const RuleSet& rules) {
    return forms::displayOf(cardFormOf(rules));
}

Dealing dealingOf(const RuleSet& rules) {
    return forms::dealingOf(cardFormOf(rules));
}

std::span<const Action> actionsOf(const RuleSet& rules) {
    return forms::actionsOf(cardFormOf(rules));
}

bool usesCards(const RuleSet& rules) {
    return dealingOf(rules).cards != Dealing::Cards::None;
}

bool turnsTopCard(const RuleSet& rules) {
    return dealingOf(rules).cards == Dealing::Cards::Turned;
}

bool cardsActivate(const RuleSet& rules) {
    return turnsTopCard(rules) || dealingOf(rules).cards == Dealing::Cards::Chosen;
}

Piles pilesOf(const RuleSet& rules) {
    return dealingOf(rules).piles;
}

TurnLength turnLengthOf(const RuleSet& rules) {
    return dealingOf(rules).length;
}

bool alternates(const RuleSet& rules) {
    return dealingOf(rules).alternates;
}

bool playersChoose(const RuleSet& rules) {
    const Dealing::Cards cards = dealingOf(rules).cards;
    return cards == Dealing::Cards::Chosen || cards == Dealing::Cards::Spent;
}

bool handsAreSecret(const RuleSet& rules) {
    return dealingOf(rules).hands == Dealing::Hands::Secret;
}

bool cardsAreCommon(const RuleSet& rules) {
    return pilesOf(rules) == Piles::Shared && alternates(rules);
}

bool usesDice(const RuleSet& rules) {

    return rules.countdown || rules.chance || rules.blunders || rules.test || rules.commandRadius ||
           rules.rollOff || rollsEachTurn(rules) || rules.morale ||
           std::ranges::count(rules.counters, Meter::By::Die, &Meter::by) > 0 ||
           anyPhase(rules, [](const Dealing& dealing) { return dealing.rolls != Dealing::Rolls::Never; });
}

bool usesLevels(const RuleSet& rules) {
    return dealingOf(rules).rolls == Dealing::Rolls::AgainstLevel;
}

bool usesRatings(const RuleSet& rules) {
    return anyPhase(rules,
                    [](const Dealing& dealing) { return dealing.rolls == Dealing::Rolls::AgainstRating; });
}

bool usesGradesDie(const RuleSet& rules) {
    return anyPhase(rules, &Dealing::usesGradesDie) ||
           (rollsEachTurn(rules) && rules.firstGo.grades == FirstGo::Grades::OwnDie);
}

bool usesGradesBonus(const RuleSet& rules) {
    return anyPhase(rules, &Dealing::usesGradesBonus) ||
           (rollsEachTurn(rules) && rules.firstGo.grades == FirstGo::Grades::Bonus);
}

bool playsSideBySide(const RuleSet& rules) {
    return rules.phaseOrder == PhaseOrder::SideBySide && rules.phases.size() > 1;
}

bool rollsEachTurn(const RuleSet& rules) {
    return rules.firstGo.by == FirstGo::By::Roll;
}

bool warnsOfGoes(const RuleSet& rules) {
    const std::optional<Warnings>& warnings = rules.runs.warnings;
    return warnings && (warnings->measure == Measure::GoesWaited || warnings->measure == Measure::LeanGoes);
}

std::vector<std::string> attemptsIn(const RuleSet& rules) {
    std::vector<std::string> names;
    for (const Phase& phase : rules.phases)
        for (std::string& name : forms::attemptsIn(phase.form))
            if (std::ranges::count(names, name) == 0)
                names.push_back(std::move(name));
    if (rules.morale)
        names.push_back(rules.morale->name);
    return names;
}

bool picksByName(const RuleSet& rules) {
    return !attemptsIn(rules).empty() ||
           std::ranges::any_of(rules.cards, [](const CardRule& card) { return !card.picks.named.empty(); });
}

int commandDie(const RuleSet& rules) {
    return rules.test ? rules.test->die : usualDie;
}

int idleLimit(const RuleSet& rules) {
    const bool naming = std::ranges::any_of(rules.cards, [](const CardRule& card) {
        return card.repeat == Repeat::NamingUnit || card.repeat == Repeat::NamingCommand;
    });
    return rules.idleAfter.value_or(naming && usesCards(rules) ? usualIdleTurns : 0);
}

Meter meterOf(const RuleSet& rules, const MeterId& id) {
    if (id.kind != MeterId::Kind::Counter)
        return {.by = Meter::By::Hand,
                .limit = id.side && rules.tokens > 0
                             ? numberFor(rules, *id.side, SideNumber::Of::Tokens, rules.tokens)
                             : rules.tokens};
    return rules.counters[id.place];
}

std::optional<int> meterNamed(const RuleSet& rules, const std::string& name) {
    const auto found = std::ranges::find(rules.counters, name, &Meter::name);
    return found == rules.counters.end() ? std::nullopt : std::optional<int>(found - rules.counters.begin());
}

const Pick* pickOn(const RuleSet& rules, const Card& card) {
    return card.face && rules.cards[*card.face].picks != Pick{} ? &rules.cards[*card.face].picks : nullptr;
}

Flank flankOn(const RuleSet& rules, const Card& card) {
    return card.face && card.effect == Effect::Activate && !card.unit && !card.command
               ? rules.cards[*card.face].flank
               : Flank::Any;
}

bool usesSections(const RuleSet& rules) {
    const bool cardsCallUnits = cardsActivate(rules) || displayOf(rules).points;
    return cardsCallUnits && std::ranges::any_of(rules.cards, [](const CardRule& card) {
               return card.effect == Effect::Activate && card.flank != Flank::Any;
           });
}

bool placesDice(const RuleSet& rules) {
    return anyPhase(rules, &Dealing::placesDice);
}

bool canGroup(const RuleSet& rules) {
    return anyPhase(rules, [](const Dealing& dealing) { return dealing.groups != Dealing::Groups::None; });
}

bool canHaveInitiative(const RuleSet& rules) {
    return std::ranges::any_of(rules.phases, [](const Phase& phase) {
        return !phase.only && forms::dealingOf(phase.form).alternates && !forms::displayOf(phase.form).points;
    });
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
    return !card.title.empty() || !card.text.empty() || !card.picture.empty() || card.picks != Pick{} ||
           !card.steps.empty() || card.flank != Flank::Any;
}

bool isNumbered(const CardRule& card) {
    return card.effect == Effect::Activate && card.repeat == Repeat::Once && card.value && !hasFace(card);
}

} // namespace galloper
