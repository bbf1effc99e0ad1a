#include "core/activation/house_rules.h"

#include "core/activation/adjust.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {

namespace {

/// A flag is turned as a tactic card is, but is none.
bool isTactic(const CardRule& card) {
    return card.effect == Effect::Tactic && card.steps.empty();
}

void addCourtCards(RuleSet& rules, CardRule card, Rank rank) {
    for (const Suit suit : {Suit::Hearts, Suit::Diamonds, Suit::Spades, Suit::Clubs}) {
        card.owner = isRed(suit) ? Owner::Red : Owner::Black;
        card.shows = PlayingCard{rank, suit};
        addCard(rules, card);
    }
}

} // namespace

void addCard(RuleSet& rules, CardRule card) {
    if (cardsAreCommon(rules))
        card.owner = Owner::Nobody;
    const auto same = std::ranges::find_if(rules.cards, [&](CardRule other) {
        other.copies = card.copies;
        return other == card;
    });
    if (same != rules.cards.end()) {
        same->copies = std::min(mostCopies, same->copies + card.copies);
        return;
    }
    // Numbered cards stand in order, ahead of the rest.
    const auto later = std::ranges::find_if(rules.cards, [&](const CardRule& other) {
        return isNumbered(card) && (!isNumbered(other) || other.value > card.value);
    });
    rules.cards.insert(later, card);
}

void replaceForm(RuleSet& rules, const forms::Form& form) {
    for (const forms::Form was = cardFormOf(rules); Phase & phase : rules.phases)
        if (phase.form == was)
            phase.form = form;
}

void setForm(RuleSet& rules, const forms::Form& form) {
    const bool wereCommon = cardsAreCommon(rules);
    replaceForm(rules, form);
    for (CardRule& card : rules.cards) {
        const bool joker = card.effect == Effect::EndTurn || card.effect == Effect::Reshuffle;
        if (cardsAreCommon(rules) && !wereCommon && card.owner == Owner::EachSide)
            card.owner = Owner::Nobody;
        else if (!cardsAreCommon(rules) && wereCommon && card.owner == Owner::Nobody && !joker)
            card.owner = Owner::EachSide;
    }
    if (alternates(rules))
        rules.runs.warnings.reset();
}

void giveTargets(RuleSet& rules, const std::vector<Grade>& usualGrades) {
    if (rules.grades.empty())
        rules.grades = usualGrades;
    const RuleSet usual{.grades = usualGrades};
    for (Grade& grade : rules.grades)
        if (!grade.target)
            grade.target = gradeFor(usual, typicalStars(grade)).target;
}

bool hasCard(const RuleSet& rules, Effect effect) {
    return std::ranges::count(rules.cards, effect, &CardRule::effect) > 0;
}

bool hasTacticCards(const RuleSet& rules) {
    return std::ranges::any_of(rules.cards, isTactic);
}

void setTacticCards(RuleSet& rules, bool on, const std::vector<CardRule>& palette) {
    const bool wereCourtCards =
        std::ranges::any_of(rules.cards, [](const CardRule& card) { return isTactic(card) && card.shows; });
    std::erase_if(rules.cards, isTactic);
    if (const auto rest = std::ranges::find(rules.cards, CardRule{.copies = halfAPackLessCourtCards});
        wereCourtCards && rest != rules.cards.end())
        rest->copies = halfAPack;
    if (!on)
        return;
    const auto pack = std::ranges::find(rules.cards, CardRule{.copies = halfAPack});
    const bool hasCourtCards = pack != rules.cards.end();
    if (hasCourtCards)
        pack->copies = halfAPackLessCourtCards;
    // The palette lists them from the King down.
    for (int rank = static_cast<int>(Rank::King); const CardRule& card : palette) {
        if (isTactic(card) && hasCourtCards)
            addCourtCards(rules, card, static_cast<Rank>(rank--));
        else if (isTactic(card))
            addCard(rules, card);
    }
}

void setJokersReshuffle(RuleSet& rules, bool on) {
    for (CardRule& card : rules.cards) {
        if (card.effect == (on ? Effect::EndTurn : Effect::Reshuffle)) {
            card.effect = on ? Effect::Reshuffle : Effect::EndTurn;
            card.value.reset();
        }
    }
    rules.stopsToEnd = 1;
    for (Phase& phase : rules.phases)
        forms::setLength(phase.form, on ? TurnLength::OneGoEach : TurnLength::Pile);
}

void setStopsToEnd(RuleSet& rules, int stops) {
    const auto stop = std::ranges::find(rules.cards, Effect::EndTurn, &CardRule::effect);
    if (stop != rules.cards.end() && (stop->copies < stops || stop->copies == rules.stopsToEnd))
        stop->copies = stops;
    rules.stopsToEnd = stops;
}

void addGrade(RuleSet& rules, const std::string& name) {
    Grade grade;
    const auto span = [](const Grade& other) { return other.toStars - other.fromStars; };
    const auto widest = std::ranges::max_element(rules.grades, {}, span);
    auto place = rules.grades.end();
    int stars = mostStars;
    while (stars >= fewestStars && !gradeFor(rules, stars).id.empty())
        --stars;
    if (!rules.grades.empty() && stars >= fewestStars) {
        grade.fromStars = grade.toStars = stars;
    } else if (!rules.grades.empty()) {
        if (span(*widest) < 1)
            return;
        grade = *widest;
        grade.toStars = grade.fromStars + ((span(grade) - 1) / 2);
        widest->fromStars = grade.toStars + 1;
        place = widest + 1;
    }
    grade.name = name;
    for (int number = count(rules.grades) + 1; grade.id.empty() || findGrade(rules, grade.id); ++number)
        grade.id = "grade-" + std::to_string(number);
    rules.grades.insert(place, grade);
}

void removeGrade(RuleSet& rules, int index) {
    const Grade gone = rules.grades[index];
    rules.grades.erase(rules.grades.begin() + index);
    for (CardRule& card : rules.cards)
        card.copiesByGrade.erase(gone.id);
    const auto neighbour = std::ranges::find_if(rules.grades, [&](const Grade& grade) {
        return grade.fromStars == gone.toStars + 1 || grade.toStars == gone.fromStars - 1;
    });
    if (neighbour != rules.grades.end()) {
        neighbour->fromStars = std::min(neighbour->fromStars, gone.fromStars);
        neighbour->toStars = std::max(neighbour->toStars, gone.toStars);
    }
}

RuleSet withAdditions(RuleSet rules, const RuleSet& old) {
    const auto carry = [&]<class Addition>(Addition RuleSet::* addition) {
        if (rules.*addition == Addition{})
            rules.*addition = old.*addition;
    };
    carry(&RuleSet::chance);
    carry(&RuleSet::blunders);
    carry(&RuleSet::countdown);
    carry(&RuleSet::counters);
    carry(&RuleSet::states);
    carry(&RuleSet::lastTurn);
    if (rules.chance && rules.chance->drawn == ChanceDeck::Drawn::OnTrigger && !turnsTopCard(rules))
        rules.chance->drawn = ChanceDeck::Drawn::EachTurn;
    return rules;
}

void dropUnusedPictures(RuleSet& rules) {
    std::erase_if(rules.pictures, [&](const auto& picture) {
        return std::ranges::count(rules.cards, picture.first, &CardRule::picture) == 0;
    });
}

} // namespace galloper
