#include "core/forces/sections.h"
#include "core/match.h"
#include "ui/words/rules/forms.h"
#include "ui/words/rules/paragraphs.h"

namespace galloper {
namespace {

/// Where more cards than this have titles, they are counted and not named.
constexpr int mostTitlesNamed = 10;

QString valueText(const CardRule& card) {
    if (!card.plusHalfUnits)
        return num(card.value.value_or(1));
    const int more = card.value.value_or(0);
    return more == 0  ? Words::tr("half")
           : more > 0 ? Words::tr("half plus %1").arg(more)
                      : Words::tr("half less %1").arg(-more);
}

bool namesWhoActs(const CardRule& card) {
    return card.repeat >= Repeat::NamingUnit;
}

/// One of an ordinary pack's own, which has been made a tactic card.
bool isCourtTactic(const CardRule& card) {
    return card.effect == Effect::Tactic && card.shows && card.shows->rank >= Rank::Jack &&
           card.owner == (isRed(card.shows->suit) ? Owner::Red : Owner::Black);
}

/// Empty, for a card that goes by its number or its effect.
QString titleOf(const CardRule& card) {
    if (!card.title.empty() || namesWhoActs(card))
        return ruleText(card.title);
    const QString whom =
        dotted({card.flank == Flank::Any ? QString() : sectionName(card.flank), pickText(card.picks)});
    return whom.isEmpty() || !card.value ? whom : whom + u' ' + valueText(card);
}

QString diceText(const CardRule& card) {
    const auto oneOrMore = [&](const QString& one, const QString& more) {
        return card.copies == 1 ? one : more.arg(card.copies);
    };
    if (const QString title = titleOf(card); !title.isEmpty())
        return oneOrMore(Words::tr("one die for %2"), Words::tr("%1 dice for %2")).arg(inQuotes(title));
    if (card.effect == Effect::EndTurn || card.effect == Effect::Reshuffle)
        return oneOrMore(Words::tr("one joker"), Words::tr("%1 jokers"));
    if (card.value)
        return oneOrMore(Words::tr("one die worth %2"), Words::tr("%1 dice worth %2")).arg(valueText(card));
    return oneOrMore(Words::tr("one die"), Words::tr("%1 dice"));
}

QString copiesText(const CardRule& card) {
    const int n = card.copies;
    if (const QString title = titleOf(card); !title.isEmpty())
        return (n == 1 ? Words::tr("one card called \"%1\"") : Words::tr("%n \"%1\" card(s)", "", n))
            .arg(title);
    if (card.effect == Effect::EndTurn || card.effect == Effect::Reshuffle)
        return n == 1 ? Words::tr("one joker") : Words::tr("%1 jokers").arg(n);
    if (card.value)
        return (n == 1 ? Words::tr("one card numbered %1") : Words::tr("%n card(s) numbered %1", "", n))
            .arg(valueText(card));
    return n == 1 ? Words::tr("one plain card") : Words::tr("%n plain card(s)", "", n);
}

QString lineText(const RuleSet& rules, const CardRule& card) {
    const int n = card.copies;
    if (card.repeat == Repeat::NamingUnit)
        return n == 1 ? Words::tr("one card naming each unit")
                      : Words::tr("%n card(s) naming each unit", "", n);
    if (card.repeat == Repeat::NamingCommand)
        return n == 1 ? Words::tr("one card naming each command")
                      : Words::tr("%n card(s) naming each command", "", n);
    if (card.repeat == Repeat::NamingGeneral)
        return n == 1 ? Words::tr("one card for each general")
                      : Words::tr("%n card(s) for each general", "", n);
    const QString text = isBag(rules) ? diceText(card) : copiesText(card);
    return card.repeat == Repeat::PerUnit ? Words::tr("%1 for each unit").arg(text) : text;
}

/// "3, 4 and 5", or "1 to 10".
QString valuesText(const std::vector<CardRule>& cards) {
    constexpr int mostListed = 5;
    QStringList values;
    bool inARow = true;
    for (const CardRule& card : cards) {
        inARow =
            inARow && !card.plusHalfUnits && card.value == cards.front().value.value_or(0) + count(values);
        values << (card.plusHalfUnits ? inQuotes(valueText(card)) : valueText(card));
    }
    return inARow && values.size() > mostListed ? Words::tr("%1 to %2").arg(values.front(), values.back())
                                                : listed(values);
}

QString titlesText(const std::vector<CardRule>& cards) {
    QStringList titles;
    for (const CardRule& card : cards)
        titles << inQuotes(titleOf(card));
    if (cards.front().copies > 1)
        return Words::tr("%1 each of %2").arg(num(cards.front().copies), listed(titles));
    return titles.size() > mostTitlesNamed ? Words::tr("%1 different event cards").arg(titles.size())
                                           : Words::tr("one each of %1").arg(listed(titles));
}

/// Numbered cards with as many copies as each other are told together, and so are those with titles.
std::vector<std::vector<CardRule>> likeCards(const RuleSet& rules, const std::vector<CardRule>& cards) {
    const auto isTitled = [](const CardRule& card) {
        return card.repeat == Repeat::Once && !titleOf(card).isEmpty();
    };
    std::vector<std::vector<CardRule>> groups;
    for (const CardRule& card : cards) {
        const auto like = std::ranges::find_if(groups, [&](const std::vector<CardRule>& group) {
            const CardRule& first = group.front();
            return first.copies == card.copies && !isBag(rules) &&
                   ((isNumbered(first) && isNumbered(card)) || (isTitled(first) && isTitled(card)));
        });
        (like == groups.end() ? groups.emplace_back() : *like).push_back(card);
    }
    return groups;
}

QString cardsText(const RuleSet& rules, const std::vector<CardRule>& cards) {
    const std::vector<std::vector<CardRule>> groups = likeCards(rules, cards);
    QStringList parts;
    for (const std::vector<CardRule>& group : groups) {
        const int n = group.front().copies;
        if (group.size() == 1)
            parts << lineText(rules, group.front());
        else if (!isNumbered(group.front()))
            parts << titlesText(group);
        else
            parts << (n == 1 ? Words::tr("one card for each of the numbers %1")
                             : Words::tr("%n card(s) for each of the numbers %1", "", n))
                         .arg(valuesText(group));
    }
    if (groups.size() == cards.size() || groups.size() == 1)
        return listed(parts);
    // A list inside a list needs a stronger stop.
    const QString last = parts.takeLast();
    return (parts.size() == 1 ? Words::tr("%1, and %2") : Words::tr("%1; and %2"))
        .arg(parts.join(u"; "), last);
}

QString cardsText(const RuleSet& rules, Owner owner) {
    std::vector<CardRule> cards = rules.cards;
    std::erase_if(cards, [&](const CardRule& card) {
        return card.owner != owner || card.copies == 0 || isCourtTactic(card);
    });
    return cardsText(rules, cards);
}

QStringList sidesCardsSentences(const RuleSet& rules) {
    const QString cards = cardsText(rules, Owner::EachSide);
    QStringList said;
    if (isBag(rules)) {
        said << (cards.isEmpty() ? Words::tr("There is one bag of dice.")
                                 : Words::tr("There is one bag of dice. Each side puts in %1.").arg(cards));
    } else if (pilesOf(rules) == Piles::EachSide && !cards.isEmpty()) {
        said << Words::tr("Each side has a pile of its own, with %1.").arg(cards);
    } else {
        said << std::array{Words::tr("There is one shared pile."),
                           Words::tr("Each side has a pile of its own."),
                           Words::tr("Each general has a pile of his own, which is for his own units.")}
                [static_cast<std::size_t>(pilesOf(rules))];
        if (!cards.isEmpty())
            said << Words::tr("Each side has %1.").arg(cards);
    }
    for (const SideId side : allSides)
        if (const QString own = cardsText(rules, ownerFor(side)); !own.isEmpty())
            said << (cards.isEmpty() ? Words::tr("%1 has %2.") : Words::tr("%1 also has %2."))
                        .arg(colourName(side), own);
    return said;
}

QString nobodysCardsSentence(const RuleSet& rules) {
    const QString cards = cardsText(rules, Owner::Nobody);
    if (cards.isEmpty())
        return {};
    if (!anyCard(rules, [](const CardRule& card) { return card.owner != Owner::Nobody; }))
        return (pilesOf(rules) == Piles::Shared ? Words::tr("It holds %1.") : Words::tr("Each holds %1."))
            .arg(cards);
    if (isBag(rules))
        return Words::tr("The bag also holds %1.").arg(cards);
    return (pilesOf(rules) == Piles::Shared ? Words::tr("The pile also holds %1.")
                                            : Words::tr("Each pile also holds %1."))
        .arg(cards);
}

QString courtCardsSentence(const RuleSet& rules) {
    int copies = 0;
    for (const CardRule& card : rules.cards)
        copies += isCourtTactic(card) ? card.copies : 0;
    if (copies == 0)
        return {};
    return copies == 1 ? Words::tr("One court card is a tactic card, for the side of its colour.")
                       : Words::tr("The %1 court cards are tactic cards, each for the side of its colour.")
                             .arg(copies);
}

/// How a general of this grade changes his side's cards.
QStringList gradesCards(const RuleSet& rules, const Grade& grade) {
    QStringList parts;
    if (grade.shift != 0)
        parts << (grade.shift > 0 ? Words::tr("cards worth %1 more") : Words::tr("cards worth %1 less"))
                     .arg(std::abs(grade.shift));
    if (grade.lowCopies)
        parts << Words::tr("only %1 of each low card").arg(*grade.lowCopies);
    if (grade.highCopies)
        parts << Words::tr("only %1 of each high card").arg(*grade.highCopies);
    for (CardRule card : rules.cards) {
        if (const auto own = card.copiesByGrade.find(grade.id); own != card.copiesByGrade.end()) {
            card.copies = own->second;
            parts << lineText(rules, card);
        }
    }
    return parts;
}

QString gradeText(const RuleSet& rules, const Grade& grade) {
    QStringList parts = gradesCards(rules, grade);
    if (parts.isEmpty() && std::ranges::any_of(rules.grades, [&](const Grade& other) {
            return !gradesCards(rules, other).isEmpty();
        }))
        parts << Words::tr("the usual cards");
    if (grade.level && usesLevels(rules))
        parts << Words::tr("a command level of %1").arg(*grade.level);
    if (grade.level && usesRatings(rules))
        parts << Words::tr("a rating of %1").arg(*grade.level);
    if (grade.die && usesGradesDie(rules))
        parts << Words::tr("a D%1").arg(*grade.die);
    if (usesGradesBonus(rules))
        parts << (grade.bonus == 0  ? Words::tr("no bonus")
                  : grade.bonus > 0 ? Words::tr("a bonus of %1").arg(grade.bonus)
                                    : Words::tr("a penalty of %1").arg(-grade.bonus));
    if (grade.target && (rules.test || rules.commandRadius))
        parts << Words::tr("a target of %1").arg(*grade.target);
    if (grade.radius)
        parts << Words::tr("a radius of %1 inches").arg(*grade.radius);
    if (parts.isEmpty())
        return {};
    const QString stars = grade.fromStars == grade.toStars
                              ? Words::tr("%n star(s)", "", grade.toStars)
                              : Words::tr("%1–%2 stars").arg(grade.fromStars).arg(grade.toStars);
    return Words::tr("%1 (%2) has %3.").arg(ruleText(grade.name), stars, listed(parts));
}

QStringList activationSentences(const RuleSet& rules) {
    QStringList said;
    const auto say = [&](auto test, const QString& sentence) {
        if (anyCard(rules,
                    [&](const CardRule& card) { return card.effect == Effect::Activate && test(card); }))
            said << sentence;
    };
    const auto isForAnyUnit = [](const CardRule& card) {
        return !namesWhoActs(card) && card.flank == Flank::Any;
    };
    say([&](const CardRule& card) { return isForAnyUnit(card) && card.value; },
        isBag(rules)
            ? Words::tr("A die with a number lets its side activate up to that many different units.")
            : Words::tr("A numbered card lets its side activate up to that many different units."));
    say([&](const CardRule& card) { return isForAnyUnit(card) && !card.value && card.picks == Pick{}; },
        isBag(rules) ? Words::tr("A die lets its side activate one unit.")
                     : Words::tr("A plain card lets its side activate one unit."));
    say([](const CardRule& card) { return card.repeat == Repeat::NamingUnit; },
        Words::tr("A unit's card activates that unit."));
    say([](const CardRule& card) { return card.repeat == Repeat::NamingCommand; },
        Words::tr("A command's card activates all its units."));
    say([](const CardRule& card) { return card.repeat == Repeat::NamingGeneral; },
        Words::tr("A general's card activates as many of his own units as he has stars. The commander's is "
                  "for any units of his side."));
    say([](const CardRule& card) { return card.picks != Pick{}; },
        Words::tr("A card that picks units is for those alone, and for all of them if it has no number."));
    say([](const CardRule& card) { return card.flank != Flank::Any; },
        Words::tr("Each unit stands on the left, in the centre or on the right."));
    say([](const CardRule& card) { return card.flank != Flank::Any && !card.wholeSection; },
        Words::tr("A card for a section activates up to its number of the units there."));
    say([](const CardRule& card) { return sectionsIn(card.flank) > 1 && !card.wholeSection; },
        Words::tr("One that is for several sections activates that many in each."));
    say([](const CardRule& card) { return card.wholeSection; },
        Words::tr("A card for a whole section activates every unit there."));
    return said;
}

} // namespace

QString pileParagraph(const RuleSet& rules) {
    if (!usesCards(rules) || displayOf(rules).orderOfPlay)
        return {};
    QStringList said = sidesCardsSentences(rules);
    said << nobodysCardsSentence(rules) << courtCardsSentence(rules);
    if (anyCard(rules, [](const CardRule& card) { return card.plusHalfUnits; }))
        said << Words::tr("\"Half\" is half the side's units, rounded up, and no card is worth less than 1.");
    if (rules.sharesOutBonuses && pilesOf(rules) == Piles::EachGeneral)
        said << Words::tr("A side's bonus and tactic cards are shared out among its generals' piles.");
    return paragraphOf(said);
}

QString gradesParagraph(const RuleSet& rules) {
    QStringList grades;
    for (const Grade& grade : rules.grades)
        grades << gradeText(rules, grade);
    const QString said = paragraphOf(grades);
    return said.isEmpty() ? said : Words::tr("A general is graded by his stars.") + u' ' + said;
}

QStringList cardSentences(const RuleSet& rules) {
    QStringList said = cardsActivate(rules) ? activationSentences(rules) : QStringList();
    if (!turnsTopCard(rules) && !playersChoose(rules))
        return said;
    const bool tactics = anyCard(
        rules, [](const CardRule& card) { return card.effect == Effect::Tactic && card.steps.empty(); });
    if (anyCardWith(rules, Effect::Text))
        said << Words::tr(
            "A card that has only words on it does what they say, and counts as no activation.");
    if (tactics)
        said << (alternates(rules)
                     ? Words::tr("A tactic card gives its side the bonus that is written on it.")
                     : Words::tr("A tactic card gives the bonus written on it, and neither lengthens nor "
                                 "breaks a run."));
    if (tactics || anyCard(rules, [](const CardRule& card) {
            return card.effect == Effect::Text && card.owner != Owner::Nobody;
        }))
        said << Words::tr("A bonus that has not been used lapses as the turn ends.");
    QStringList spies;
    for (const CardRule& card : rules.cards)
        if (card.showsACard && card.copies > 0 && handsAreSecret(rules))
            spies << (titleOf(card).isEmpty() ? copiesText(card) : inQuotes(titleOf(card)));
    if (!spies.isEmpty())
        said << Words::tr("The enemy must show a card from his hand to whoever plays %1.")
                    .arg(eitherOf(spies));
    if (rules.needsReadyUnit)
        said << Words::tr("A card whose side has no unit left to act is worth nothing.");
    return said;
}

} // namespace galloper
