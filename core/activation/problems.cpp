#include "core/activation/problems.h"

#include "core/activation/deck.h"
#include "core/activation/side_numbers.h"
#include "core/forces/muster.h"
#include "core/forces/sections.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

using Kind = Problem::Kind;
using Problems = std::vector<Problem>;

int copiesIn(const Pile& pile, Effect effect) {
    int total = 0;
    for (const Stack& stack : pile.stacks())
        total += stack.card.effect == effect ? stack.copies : 0;
    return total;
}

void checkCard(const RuleSet& rules, int line, Problems& found) {
    const CardRule& card = rules.cards[line];
    const auto report = [&](Kind kind) { found.push_back({.kind = kind, .line = line}); };
    const bool joker = card.effect == Effect::EndTurn || card.effect == Effect::Reshuffle;
    const bool needsArmy = card.repeat != Repeat::Once || card.plusHalfUnits;
    if (card.owner == Owner::Nobody && (needsArmy || (card.effect == Effect::Activate && !alternates(rules))))
        report(Kind::CardHasNoSide);
    if (card.owner != Owner::Nobody && cardsAreCommon(rules))
        report(Kind::CardHasSide);
    if (joker && playersChoose(rules))
        report(Kind::JokerInHand);
    if (joker && dealingOf(rules).cards == Dealing::Cards::Read)
        report(Kind::JokerNotPlayed);
    if (!card.value && dealingOf(rules).cards == Dealing::Cards::Read &&
        dealingOf(rules).goes == Dealing::Goes::UnitByUnit)
        report(Kind::CardNeedsNumber);
    if (!card.steps.empty() && !meterNamed(rules, card.steps))
        found.push_back({.kind = Kind::UnknownMeter, .line = line, .name = card.steps});
    if ((card.effect == Effect::Text || card.effect == Effect::Tactic) && card.title.empty())
        report(Kind::CardIsBlank);
    if (card.value && *card.value < 1 && !card.plusHalfUnits)
        report(Kind::ValueBelowOne);
    for (const auto& [grade, copies] : card.copiesByGrade)
        if (!findGrade(rules, grade))
            found.push_back({.kind = Kind::UnknownGrade, .line = line, .grade = grade});
}

void checkSection(const RuleSet& rules, int line, Problems& found) {
    const CardRule& card = rules.cards[line];
    // A picture of a flank may be only a picture.
    const bool isMeant =
        card.wholeSection || (card.flank != Flank::Any && card.flank != flankDrawnAs(card.picture));
    const bool namesWho = card.repeat == Repeat::NamingUnit || card.repeat == Repeat::NamingCommand;
    if (card.wholeSection && card.flank == Flank::Any)
        found.push_back({.kind = Kind::SectionNotNamed, .line = line});
    else if (isMeant && (card.effect != Effect::Activate || namesWho || !usesSections(rules)))
        found.push_back({.kind = Kind::SectionNeverUsed, .line = line});
}

void checkAbilities(const RuleSet& rules, const Forces& forces, Problems& found) {
    for (const Ability& ability : rules.abilities) {
        const auto isFilledIn = [&](const Phase& phase) {
            return std::ranges::any_of(forces.sideIds(), [&](SideId side) {
                return forms::canFill(formFor(rules, phase.form, side), ability);
            });
        };
        if (std::ranges::none_of(rules.phases, isFilledIn))
            found.push_back({.kind = placesDice(rules) ? Kind::AbilityNeverFilled : Kind::AbilityNeedsDice,
                             .setting = Setting::Abilities,
                             .number = ability.needs,
                             .name = ability.name});
    }
}

void checkSideNumbers(const RuleSet& rules, Problems& found) {
    const std::map<SideNumber::Of, int> numbers = numbersIn(rules);
    for (int place = 0; place < count(rules.sideNumbers); ++place)
        if (!numbers.contains(rules.sideNumbers[place].of))
            found.push_back(
                {.kind = Kind::NumberNotInRules, .setting = Setting::SideNumbers, .number = place});
    for (int place = 0; place < count(rules.phases) && found.empty(); ++place) {
        for (const SideId side : allSides) {
            for (Problem problem : forms::problemsOf(formFor(rules, rules.phases[place].form, side))) {
                problem.side = side;
                problem.phase = place;
                found.push_back(problem);
            }
        }
    }
}

void checkOneSidedPhases(const RuleSet& rules, const Forces& forces, Problems& found) {
    for (int place = 0; place < count(rules.phases); ++place) {
        const Phase& phase = rules.phases[place];
        if (!phase.only)
            continue;
        const bool takesTurns =
            forms::dealingOf(phase.form).alternates && !forms::displayOf(phase.form).points;
        if (!takesTurns || playsSideBySide(rules) || rules.phases.size() == 1)
            found.push_back(
                {.kind = Kind::PhaseCannotBeOneSides, .setting = Setting::Phases, .phase = place});
        else if (!forces.has(*phase.only))
            found.push_back({.kind = Kind::PhaseIsNobodys,
                             .setting = Setting::Phases,
                             .side = phase.only,
                             .phase = place});
    }
}

void checkGrades(const RuleSet& rules, Problems& found) {
    for (int stars = fewestStars; stars <= mostStars && !rules.grades.empty(); ++stars) {
        const auto covering = std::ranges::count_if(rules.grades, [&](const Grade& grade) {
            return stars >= grade.fromStars && stars <= grade.toStars;
        });
        if (covering != 1)
            found.push_back({.kind = covering == 0 ? Kind::StarsHaveNoGrade : Kind::StarsHaveTwoGrades,
                             .setting = Setting::Grades,
                             .number = stars});
    }
    for (const Grade& grade : rules.grades) {
        if (rules.test && !grade.target)
            found.push_back(
                {.kind = Kind::GradeHasNoTarget, .setting = Setting::Grades, .grade = grade.name});
        if (usesRatings(rules) && !grade.level)
            found.push_back(
                {.kind = Kind::GradeHasNoRating, .setting = Setting::Grades, .grade = grade.name});
        if ((rules.test || rules.commandRadius) && grade.target > commandDie(rules))
            found.push_back({.kind = Kind::TargetAboveDie,
                             .setting = Setting::Grades,
                             .grade = grade.name,
                             .number = commandDie(rules)});
    }
}

void checkOptions(const RuleSet& rules, Problems& found) {
    const auto report = [&](bool wrong, Kind kind, Setting setting) {
        if (wrong)
            found.push_back({.kind = kind, .setting = setting});
    };
    const bool manyAtOnce = std::ranges::any_of(rules.cards, [](const CardRule& card) {
        return card.effect == Effect::Activate &&
               (card.value > 1 || card.plusHalfUnits || card.repeat == Repeat::NamingCommand ||
                card.repeat == Repeat::NamingGeneral || (card.picks != Pick{} && !card.value) ||
                card.wholeSection || sectionsIn(card.flank) > 1);
    });
    const bool names = rules.test && (rules.test->ownGeneral || rules.test->tries > 1 || rules.commandRadius);
    const std::optional<Warnings>& warnings = rules.runs.warnings;
    report(rules.test && !cardsActivate(rules), Kind::TestWithoutCards, Setting::Test);
    report(names && manyAtOnce, Kind::NamingNeedsSingleCards, Setting::Test);
    report((rules.runs.cap || rules.runs.diminishTo) && alternates(rules), Kind::RunsCannotHappen,
           Setting::Runs);
    report(warnings && (warnings->measure == Measure::LeanGoes ? warnings->quiet < warnings->banner
                                                               : warnings->quiet > warnings->banner),
           Kind::WarningsOutOfOrder, Setting::Warnings);
    report(rules.tokens > 0 && (!turnsTopCard(rules) || cardsAreCommon(rules)), Kind::TokensNeedOwnCards,
           Setting::Tokens);
    const bool triggers = (rules.chance && rules.chance->drawn == ChanceDeck::Drawn::OnTrigger) ||
                          std::ranges::count(rules.cards, Effect::Trigger, &CardRule::effect) > 0;
    report(triggers && !turnsTopCard(rules), Kind::TriggerNeverTurned, Setting::Chance);
    report(rules.chance && chanceOfEvent(*rules.chance).of == 0, Kind::ChanceDeckEmpty, Setting::Chance);
    report(rules.countdown && faultIn(rules.countdown->ferocity), Kind::FerocityFaulty, Setting::Countdown);
    report((rules.rollOff || rules.firstGo.by != FirstGo::By::SameSide) &&
               !forms::dealingOf(rules.phases.front().form).alternates,
           Kind::NobodyStarts, Setting::RollOff);
    report((!rules.orderChoices.empty() || rules.morale) && (!turnsTopCard(rules) || cardsAreCommon(rules)),
           Kind::OrdersNeedCards, Setting::Orders);
    report(rules.morale && !coversAll(rules.morale->targets), Kind::NoTarget, Setting::Orders);
}

void checkPhases(const RuleSet& rules, Problems& found) {
    for (int place = 0; place < count(rules.phases); ++place) {
        const forms::Form& form = rules.phases[place].form;
        if (forms::dealingOf(form).cards != Dealing::Cards::None && form != cardFormOf(rules))
            found.push_back(
                {.kind = Kind::PhasesDealDifferently, .setting = Setting::Drawing, .number = place + 1});
        const Dealing dealing = forms::dealingOf(form);
        if (playsSideBySide(rules) && (!dealing.alternates || dealing.length != TurnLength::OneGoEach))
            found.push_back({.kind = Kind::PhasesNeedGoes, .setting = Setting::Phases, .number = place + 1});
        for (Problem problem : forms::problemsOf(form)) {
            problem.phase = place;
            found.push_back(problem);
        }
        for (const std::string& meter : forms::metersSteppedBy(form))
            if (!meterNamed(rules, meter))
                found.push_back(
                    {.kind = Kind::UnknownMeter, .setting = Setting::Results, .name = meter, .phase = place});
    }
}

bool isEverFilled(const RuleSet& rules, const Meter& meter) {
    const auto rolled = [&](const Phase& phase) {
        return std::ranges::count(forms::metersSteppedBy(phase.form), meter.name) > 0;
    };
    const auto drawn = [&](const CardRule& card) {
        return usesCards(rules) && card.steps == meter.name && card.copies > 0;
    };
    return meter.by != Meter::By::CardOrRoll || std::ranges::any_of(rules.phases, rolled) ||
           std::ranges::any_of(rules.cards, drawn);
}

void checkMeter(const RuleSet& rules, const Meter& meter, Problems& found) {
    const auto report = [&](bool wrong, Kind kind, int number = 0) {
        if (wrong)
            found.push_back({.kind = kind, .setting = Setting::Meters, .number = number, .name = meter.name});
    };
    const std::vector<Spending>& spendings = meter.spendings;
    const int dearest = spendings.empty() ? 0 : std::ranges::max(spendings, {}, &Spending::cost).cost;
    // One that makes a card starts again as it reaches its limit.
    const int holds = std::abs(meter.limit - meter.start) - (meter.makes.empty() ? 0 : 1);
    report(!spendings.empty() && meter.on != Meter::On::Side, Kind::MeterIsNobodys);
    report(dearest > holds, Kind::MeterTooSmall, dearest);
    report(!isEverFilled(rules, meter), Kind::MeterNeverFilled);
    report(std::ranges::any_of(spendings,
                               [](const Spending& one) { return one.gives > Spending::Gives::Activation; }) &&
               (!turnsTopCard(rules) || cardsAreCommon(rules)),
           Kind::MeterNeedsCards);
}

void checkEnding(const RuleSet& rules, const std::vector<Pile>& piles, Problems& found) {
    int stops = 0;
    for (const Pile& pile : piles)
        stops += copiesIn(pile, Effect::EndTurn);
    if (rules.stopsToEnd > 1 && stops < rules.stopsToEnd)
        found.push_back({.kind = Kind::TooFewStops, .setting = Setting::Stops, .number = stops});
    for (const Pile& pile : piles) {
        const bool refills = copiesIn(pile, Effect::Reshuffle) > 0;
        const bool stopsItself = copiesIn(pile, Effect::EndTurn) >= rules.stopsToEnd;
        if (refills && !stopsItself && turnLengthOf(rules) == TurnLength::Pile) {
            found.push_back({.kind = Kind::TurnNeverEnds, .setting = Setting::Drawing});
            return;
        }
    }
}

void checkPiles(const RuleSet& rules, const Forces& forces, Problems& found) {
    const std::vector<Pile> piles = buildPiles(rules, forces);
    if (std::ranges::all_of(piles, [](const Pile& pile) { return pile.size() == 0; })) {
        found.push_back({.kind = Kind::EmptyPile});
        return;
    }
    const auto playable = [](const Stack& stack) { return countsInRuns(stack.card); };
    if (std::ranges::none_of(
            piles, [&](const Pile& pile) { return std::ranges::any_of(pile.stacks(), playable); })) {
        found.push_back({.kind = Kind::OnlyJokers});
        return;
    }
    // A pile of common cards, or of nobody's text cards, needs none for any side.
    const bool sided =
        pilesOf(rules) != Piles::Shared || std::ranges::any_of(rules.cards, [](const CardRule& card) {
            return card.owner != Owner::Nobody && card.effect == Effect::Activate;
        });
    for (const SideId side : forces.sideIds())
        if (sided && std::ranges::none_of(cardsOf(piles, side), playable))
            found.push_back({.kind = Kind::SideHasNoCards, .side = side});
    checkEnding(rules, piles, found);
}

} // namespace

Problems problemsOf(const RuleSet& rules, const Forces& forces) {
    Problems found;
    if (count(forces.sides) > rules.mostSides)
        found.push_back({.kind = Kind::TooManySides, .setting = Setting::Sides, .number = rules.mostSides});
    if (usesCards(rules) && dealingOf(rules).cards != Dealing::Cards::Dealt) {
        for (int line = 0; line < count(rules.cards); ++line) {
            checkCard(rules, line, found);
            checkSection(rules, line, found);
        }
        checkPiles(rules, forces, found);
    }
    checkGrades(rules, found);
    checkOptions(rules, found);
    checkPhases(rules, found);
    for (const Meter& meter : rules.counters)
        checkMeter(rules, meter, found);
    checkAbilities(rules, forces, found);
    checkOneSidedPhases(rules, forces, found);
    if (!rules.sideNumbers.empty())
        checkSideNumbers(rules, found);
    return found;
}

Problems problemsOf(const std::optional<TableFault>& fault, Setting setting) {
    if (!fault)
        return {};
    return {{.kind = fault->kind == TableFault::Kind::Gap ? Kind::TableGap : Kind::TableOverlap,
             .setting = setting,
             .number = fault->number}};
}

Problems problemsOf(const RuleSet& rules) {
    Forces forces = plainForces({4, 4}, [](SideId, int) { return std::string(); });
    Problems found = problemsOf(rules, forces);
    for (int stars = fewestStars; stars <= mostStars && found.empty(); ++stars) {
        for (const SideId side : forces.sideIds())
            amend(forces, General{.id = GeneralId{indexOf(side)}, .stars = stars, .post = side});
        found = problemsOf(rules, forces);
        for (Problem& problem : found)
            problem.grade = gradeFor(rules, stars).name;
    }
    return found;
}

} // namespace galloper
