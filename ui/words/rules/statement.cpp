#include "ui/words/rules/statement.h"

#include "core/match.h"
#include "ui/words/play/friction.h"
#include "ui/words/rules/forms.h"

#include <QStringLiteral>

#include <algorithm>

namespace galloper {
namespace {

template <class Test>
bool anyCard(const RuleSet& rules, Test test) {
    return std::ranges::any_of(rules.cards, [&](const CardRule& card) {
        return (card.copies > 0 || !card.copiesByGrade.empty()) && test(card);
    });
}

bool anyCardWith(const RuleSet& rules, Effect effect) {
    return anyCard(rules, [&](const CardRule& card) { return card.effect == effect; });
}

QString valueText(const CardRule& card) {
    if (!card.plusHalfUnits)
        return num(card.value.value_or(1));
    const int more = card.value.value_or(0);
    return more == 0  ? Words::tr("half")
           : more > 0 ? Words::tr("half plus %1").arg(more)
                      : Words::tr("half less %1").arg(-more);
}

QString lineText(const CardRule& card) {
    const int n = card.copies;
    if (card.repeat == Repeat::NamingUnit)
        return Words::tr("%n card(s) naming each unit", "", n);
    if (card.repeat == Repeat::NamingCommand)
        return Words::tr("%n card(s) naming each command", "", n);
    if (card.repeat == Repeat::NamingGeneral)
        return Words::tr("%n card(s) for each general", "", n);
    QString text;
    if (card.title.empty() && card.picks != Pick{})
        text = Words::tr("%n \"%1\" card(s)", "", n)
                   .arg(dotted({pickText(card.picks), card.value ? valueText(card) : QString()}));
    else if (!card.title.empty())
        text = Words::tr("%n \"%1\" card(s)", "", n).arg(ruleText(card.title));
    else if (card.effect == Effect::EndTurn || card.effect == Effect::Reshuffle)
        text = Words::tr("%n joker(s)", "", n);
    else
        text = card.value ? Words::tr("%n card(s) numbered %1", "", n).arg(valueText(card))
                          : Words::tr("%n plain card(s)", "", n);
    return card.repeat == Repeat::PerUnit ? Words::tr("%1 for each unit").arg(text) : text;
}

QString cardsText(const RuleSet& rules, Owner owner) {
    std::map<int, QStringList> numbersByCopies;
    QStringList others;
    for (const CardRule& card : rules.cards) {
        if (card.owner != owner || card.copies == 0)
            continue;
        if (isNumbered(card))
            numbersByCopies[card.copies] << valueText(card);
        else
            others << lineText(card);
    }
    QStringList parts;
    for (const auto& [copies, values] : numbersByCopies)
        parts << (values.size() == 1 ? Words::tr("%n card(s) numbered %1", "", copies)
                                     : Words::tr("%n card(s) for each of the numbers %1", "", copies))
                     .arg(listed(values));
    parts << others;
    // A list inside a list needs a stronger stop.
    return std::ranges::any_of(numbersByCopies, [](const auto& same) { return same.second.size() > 1; })
               ? parts.join(u"; ")
               : listed(parts);
}

QString pileParagraph(const RuleSet& rules) {
    const std::array layouts{Words::tr("There is one shared pile."),
                             Words::tr("Each side has a pile of its own."),
                             Words::tr("Each general has a pile of his own.")};
    QStringList said{layouts[static_cast<std::size_t>(pilesOf(rules))]};
    if (const QString cards = cardsText(rules, Owner::EachSide); !cards.isEmpty())
        said << Words::tr("Each side has %1.").arg(cards);
    for (const SideId side : allSides)
        if (const QString cards = cardsText(rules, ownerFor(side)); !cards.isEmpty())
            said << (said.size() > 1 && !cardsText(rules, Owner::EachSide).isEmpty()
                         ? Words::tr("%1 also has %2.")
                         : Words::tr("%1 has %2."))
                        .arg(colourName(side), cards);
    if (const QString cards = cardsText(rules, Owner::Nobody); !cards.isEmpty()) {
        const QString shared =
            said.size() > 1 ? Words::tr("The pile also holds %1.") : Words::tr("It holds %1.");
        said << (pilesOf(rules) == Piles::Shared ? shared : Words::tr("Each pile also holds %1.")).arg(cards);
    }
    if (anyCard(rules, [](const CardRule& card) { return card.plusHalfUnits; }))
        said << Words::tr("\"Half\" is half the side's units, rounded up, and no card is worth less than 1.");
    return said.join(u' ');
}

/// Nothing, for a turn of one phase with no reminder.
QString phasesParagraph(const RuleSet& rules) {
    if (rules.phases.size() == 1 && phaseText(rules, 0) == phaseName(rules, 0))
        return {};
    QStringList said{Words::tr("A turn has %n phase(s).", "", count(rules.phases))};
    if (rules.phases.size() > 1)
        said << (playsSideBySide(rules) ? Words::tr("One side plays them all, and then the next.")
                                        : Words::tr("Every side plays each before the next begins."))
             << (rules.fresh == Fresh::EachPhase
                     ? Words::tr("Units are fresh again in each.")
                     : Words::tr("A unit that has acted in one is not fresh in the next."));
    for (int place = 0; place < count(rules.phases); ++place) {
        const forms::Form& form = rules.phases[place].form;
        said << u'\n' + (rules.phases.size() > 1 ? u'(' + num(place + 1) + ") " : QString()) +
                    phaseText(rules, place) + u'.'
             << (usesCards(rules) && form == cardFormOf(rules) ? QString() : formText(form));
    }
    said.removeAll(QString());
    return said.join(u' ');
}

QString firstGoParagraph(const RuleSet& rules) {
    const FirstGo& first = rules.firstGo;
    if (!rollsEachTurn(rules))
        return std::array{
            rules.rollOff ? Words::tr("The sides roll off for the first go.") : QString(),
            Words::tr("The sides take it in turns to start."),
            Words::tr("Whoever finished first starts the next turn.")}[static_cast<std::size_t>(first.by)];
    const std::array dice{
        Words::tr("Each turn the sides roll a D%1.").arg(first.die),
        Words::tr("Each turn each side rolls its commander's die."),
        Words::tr("Each turn each side rolls a D%1, and adds its commander's bonus.").arg(first.die)};
    return dice[static_cast<std::size_t>(first.grades)] + u' ' +
           (first.winnerChooses ? Words::tr("The winner says who goes first, and a tie is rolled again.")
                                : Words::tr("The winner goes first, and a tie is rolled again."));
}

QString ordersParagraph(const RuleSet& rules) {
    QStringList names;
    QStringList said;
    for (const OrderChoice& order : rules.orderChoices) {
        names << ruleText(order.name);
        if (order.mayStay)
            said << Words::tr("\"%1\" may be kept for the next turn, and its card then stays out.")
                        .arg(names.back());
        if (order.outOfTurn)
            said << Words::tr("\"%1\" may be given out of turn, by pulling an undrawn card.")
                        .arg(names.back());
    }
    if (!names.isEmpty())
        said.prepend(Words::tr("The orders are: %1.").arg(listed(names)));
    if (rules.morale)
        said << Words::tr("A unit that a counter hinders acts only if it rolls at or under its target on %1.")
                    .arg(diceName({.faces = rules.morale->faces, .dice = rules.morale->dice}))
             << targetsText(rules.morale->targets);
    return said.join(u' ');
}

QString spendingText(const Spending& spending) {
    const std::array gives{
        Words::tr("For %1: %2."), Words::tr("For %1, \"%2\" adds an activation to the side's card."),
        Words::tr("For %1, \"%2\" plays one of the side's undrawn cards at once."),
        Words::tr("For %1, \"%2\" plays one of its drawn cards again."),
        Words::tr(
            "After the card that ends the turn, \"%2\" activates a unit that has not acted for every %1.")};
    return gives[static_cast<std::size_t>(spending.gives)].arg(num(spending.cost), ruleText(spending.name));
}

QString meterText(const Meter& counter) {
    const std::array ways{Words::tr("by hand"), Words::tr("by %1 a turn").arg(counter.step),
                          Words::tr("by %1 a joker").arg(counter.step),
                          Words::tr("by a D%1 a turn").arg(std::max(2, counter.step)),
                          Words::tr("by its cards or dice")};
    const std::array whose{Words::tr("%1 counts from %2 to %3, %4."),
                           Words::tr("Each side counts \"%1\" from %2 to %3, %4."),
                           Words::tr("Each command counts \"%1\" from %2 to %3, %4."),
                           Words::tr("Each unit counts \"%1\" from %2 to %3, %4.")};
    const std::array resets{QString(), Words::tr("The count starts again each go."),
                            Words::tr("The count starts again each phase."),
                            Words::tr("The count starts again each turn.")};
    QStringList said{whose[static_cast<std::size_t>(counter.on)].arg(
                         ruleText(counter.name), num(counter.start), num(counter.limit),
                         ways[static_cast<std::size_t>(counter.by)]),
                     resets[static_cast<std::size_t>(counter.reset)]};
    if (!counter.makes.empty())
        said << Words::tr("At the limit it starts again, and gives a \"%1\" to keep.")
                    .arg(ruleText(counter.makes));
    if (counter.hinders != 0)
        said << (counter.hinders > 0 ? Words::tr("Each makes a test %1 harder.")
                                     : Words::tr("Each makes a test %1 easier."))
                    .arg(std::abs(counter.hinders));
    if (counter.passRemoves)
        said << Words::tr("A test that is passed removes one.");
    for (const Spending& spending : counter.spendings)
        said << spendingText(spending);
    if (counter.chanceAfter > 0)
        said << Words::tr("%n of its card(s) in a row, of any side, draw a chance card.", "",
                          counter.chanceAfter);
    said.removeAll(QString());
    return said.join(u' ');
}

QString playParagraph(const RuleSet& rules) {
    if (!usesCards(rules) && !phasesParagraph(rules).isEmpty())
        return {};
    QStringList said{formText(cardFormOf(rules))};
    const auto say = [&](auto test, const QString& sentence) {
        if (cardsActivate(rules) && anyCard(rules, [&](const CardRule& card) {
                return card.effect == Effect::Activate && test(card);
            }))
            said << sentence;
    };
    const auto unnamed = [](const CardRule& card) {
        return card.repeat == Repeat::Once || card.repeat == Repeat::PerUnit;
    };
    say([&](const CardRule& card) { return unnamed(card) && card.value; },
        Words::tr("A numbered card lets its side activate up to that many different units."));
    say([&](const CardRule& card) { return unnamed(card) && !card.value && card.picks == Pick{}; },
        Words::tr("A plain card lets its side activate one unit."));
    say([](const CardRule& card) { return card.repeat == Repeat::NamingUnit; },
        Words::tr("A unit's card activates that unit."));
    say([](const CardRule& card) { return card.repeat == Repeat::NamingCommand; },
        Words::tr("A command's card activates all its units."));
    say([](const CardRule& card) { return card.repeat == Repeat::NamingGeneral; },
        Words::tr("A general's card activates as many units as he has stars."));
    say([](const CardRule& card) { return card.picks != Pick{}; },
        Words::tr("A card that picks units is for those alone, and for all of them if it has no number."));
    if (!turnsTopCard(rules) && !playersChoose(rules))
        return said.front();
    if (anyCardWith(rules, Effect::Text))
        said << Words::tr("A text card does what it says, and counts as no activation.");
    if (anyCard(rules,
                [](const CardRule& card) { return card.effect == Effect::Tactic && card.steps.empty(); }))
        said << Words::tr(
            "A tactic card gives the bonus written on it, and neither lengthens nor breaks a run.");
    if (rules.needsReadyUnit)
        said << Words::tr("A card whose side has no unit left to act is worth nothing.");
    if (!rules.test || rules.test->tries == 1)
        said << (!rules.oncePerTurn ? Words::tr("A unit may act again on a later card.")
                 : rules.phases.size() > 1 && rules.fresh == Fresh::EachPhase
                     ? Words::tr("A unit acts only once a phase.")
                     : Words::tr("A unit acts only once a turn."));
    return said.join(u' ');
}

QString testParagraph(const RuleSet& rules) {
    if (!rules.test)
        return {};
    const Test& test = *rules.test;
    QStringList said{
        (test.ownGeneral
             ? Words::tr("On each card the player names a unit and rolls a D%1. It acts at or over its own "
                         "general's target.")
             : Words::tr(
                   "On each card the side rolls a D%1, and acts only at or over its commander's target."))
            .arg(test.die)};
    if (test.tries > 1)
        said << Words::tr("A unit may act up to %1 times a turn, needing %2 more each time. A target above "
                          "the die cannot be tried.")
                    .arg(test.tries)
                    .arg(test.penalty);
    return said.join(u' ');
}

QString gradeText(const RuleSet& rules, const Grade& grade) {
    QStringList parts;
    if (grade.target && (rules.test || rules.commandRadius))
        parts << Words::tr("needs %1").arg(*grade.target);
    if (grade.level && usesLevels(rules))
        parts << Words::tr("level %1").arg(*grade.level);
    if (grade.level && usesRatings(rules))
        parts << Words::tr("rating %1").arg(*grade.level);
    if (grade.die && usesGradesDie(rules))
        parts << diceName({*grade.die});
    if (usesGradesBonus(rules))
        parts << Words::tr("a bonus of %1").arg(QString::asprintf("%+d", grade.bonus));
    if (grade.shift != 0)
        parts << (grade.shift > 0 ? Words::tr("cards %1 higher") : Words::tr("cards %1 lower"))
                     .arg(std::abs(grade.shift));
    if (grade.lowCopies)
        parts << Words::tr("only %1 of each low card").arg(*grade.lowCopies);
    if (grade.highCopies)
        parts << Words::tr("only %1 of each high card").arg(*grade.highCopies);
    for (CardRule card : rules.cards) {
        if (const auto own = card.copiesByGrade.find(grade.id); own != card.copiesByGrade.end()) {
            card.copies = own->second;
            parts << lineText(card);
        }
    }
    if (parts.isEmpty() && !usesCards(rules))
        return {};
    if (parts.isEmpty())
        parts << Words::tr("the cards as listed");
    if (grade.radius)
        parts << Words::tr("a radius of %1\"").arg(*grade.radius);
    const QString stars = grade.fromStars == grade.toStars
                              ? Words::tr("%n star(s)", "", grade.toStars)
                              : Words::tr("%1–%2 stars").arg(grade.fromStars).arg(grade.toStars);
    return Words::tr("%1 (%2): %3.").arg(ruleText(grade.name), stars, parts.join(u", "));
}

QString lastCardText(const RuleSet& rules) {
    if (playersChoose(rules))
        return Words::tr("The turn ends when no side can go on.");
    if (rules.phases.size() == 1)
        return Words::tr("The turn ends with the last card, and the cards are shuffled again.");
    return rules.needsReadyUnit
               ? Words::tr("A phase ends once every unit has acted, and the cards are shuffled again.")
               : Words::tr("A phase ends with the last card, and the cards are shuffled again.");
}

QString endParagraph(const RuleSet& rules) {
    QStringList said;
    const bool cards = turnsTopCard(rules) || playersChoose(rules);
    const auto stop = std::ranges::find(rules.cards, Effect::EndTurn, &CardRule::effect);
    const bool stops = cards && anyCardWith(rules, Effect::EndTurn);
    if (stops) {
        const QString name =
            stop->title.empty() ? Words::tr("A joker") : Words::tr("\"%1\"").arg(ruleText(stop->title));
        said << (rules.stopsToEnd == 1 ? Words::tr("%1 ends the turn.").arg(name)
                                       : Words::tr("%1 ends the turn once %2 have been turned.")
                                             .arg(name, num(rules.stopsToEnd)));
        if (alternates(rules))
            said << Words::tr("The side that turned it draws next.");
    }
    if (!cards)
        said << (rules.phases.size() == 1 && alternates(rules) && turnLengthOf(rules) == TurnLength::OneGoEach
                     ? Words::tr("A turn is one go for each side.")
                     : QString());
    else if (turnLengthOf(rules) == TurnLength::OneGoEach)
        said << Words::tr("A turn is one go for each side.")
             << Words::tr("A pile that runs out is reshuffled.");
    else if (stops)
        said << Words::tr("Then all the cards are shuffled together again.");
    else
        said << lastCardText(rules);
    const auto joker = std::ranges::find(rules.cards, Effect::Reshuffle, &CardRule::effect);
    if (cards && anyCardWith(rules, Effect::Reshuffle))
        said << (joker->value
                     ? Words::tr("A joker is worth %1, and then reshuffles its own pile.").arg(*joker->value)
                     : Words::tr("A joker reshuffles its own pile, and its side draws again."));
    if (rules.lastTurn)
        said << Words::tr("Turn %1 is the last.").arg(*rules.lastTurn);
    if (rules.tokens > 0)
        said << Words::tr("Each side has %n token(s) for the battle. One pulls any of its undrawn cards "
                          "before the turn ends.",
                          "", rules.tokens);
    return said.join(u' ').trimmed();
}

QString runParagraph(const RunRules& runs) {
    QStringList said;
    if (runs.diminishTo)
        said << Words::tr("Each card of a run is worth 1 less than it would be for each card before it, but "
                          "never less than %1.")
                    .arg(*runs.diminishTo);
    if (runs.cap)
        said << Words::tr("After %n card(s) of a run, the rest of it is worth nothing.", "", *runs.cap);
    if (runs.warnings)
        said << std::array{Words::tr("A run, of one side's cards in a row, is marked at %1 cards and "
                                     "announced at %2."),
                           Words::tr("A run, of one side's cards in a row, is marked at %1 activations and "
                                     "announced at %2."),
                           Words::tr("A side with no unit acting is marked after %1 enemy goes, and "
                                     "announced after %2."),
                           Words::tr(
                               "A side whose last three goes come to %1 activations or fewer is marked, and "
                               "announced at %2.")}[static_cast<std::size_t>(runs.warnings->measure)]
                    .arg(runs.warnings->quiet)
                    .arg(runs.warnings->banner);
    return said.join(u' ');
}

QString additionsParagraph(const RuleSet& rules) {
    QStringList said;
    if (rules.orders == Orders::Standing)
        said << Words::tr("An activation gives a unit a new order.");
    if (rules.orders == Orders::Delayed)
        said << Words::tr(
            "An order may be written at any time, and takes effect when the unit is next activated.");
    if (rules.orders != Orders::None)
        said << Words::tr("A unit that is not activated carries on with its last order.");
    if (rules.withGeneral)
        said << Words::tr("A unit that is with a general acts on his word, with no card or roll.");
    if (rules.commandRadius)
        said << Words::tr("A unit within the command radius needs no roll; one beyond it must pass a D%1 "
                          "roll to act.")
                    .arg(commandDie(rules));
    if (rules.lostCardsLeave)
        said << Words::tr("A lost unit's card leaves the pile at once.");
    if (idleLimit(rules) > 0)
        said << Words::tr("A unit that has not acted for %n turn(s) is flagged as idle.", "",
                          idleLimit(rules));
    if (rules.exhaustion.parts > 0)
        said << Words::tr("A side that has lost %1/%2 of its strength is exhausted.")
                    .arg(rules.exhaustion.parts)
                    .arg(rules.exhaustion.of);
    for (const UnitState& state : rules.states)
        said << (state.cleared == UnitState::Cleared::ByHand
                     ? Words::tr("A unit can be marked \"%1\" until the players clear it.")
                     : Words::tr("A unit can be marked \"%1\" until the turn ends."))
                    .arg(ruleText(state.name));
    if (rules.sharesOutBonuses && pilesOf(rules) == Piles::EachGeneral)
        said << Words::tr("A side's bonus and tactic cards are shared out among its generals' piles.");
    for (const Meter& counter : rules.counters)
        said << meterText(counter);
    return said.join(u' ');
}

} // namespace

bool isFoundBy(const RuleSet& rules, const QString& words) {
    const QString known = searchKey(QStringList{qs(rules.id), ruleText(rules.name), qs(rules.designer),
                                                ruleText(rules.designer), ruleText(rules.about)}
                                        .join(u' '));
    return std::ranges::all_of(searchKey(words).split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return known.contains(word); });
}

QString aboutOf(const RuleSet& rules) {
    if (!rules.about.empty())
        return ruleText(rules.about);
    const RunRules house{rules.runs.cap, rules.runs.diminishTo, {}};
    const QString gist = QStringList{statementOf(rules).front(), testParagraph(rules), runParagraph(house)}
                             .join(u' ')
                             .simplified();
    constexpr int longest = 220;
    return gist.size() > longest ? gist.left(gist.lastIndexOf(u' ', longest)) + u'…' : gist;
}

QStringList statementOf(const RuleSet& rules) {
    QStringList grades;
    for (const Grade& grade : rules.grades)
        grades << gradeText(rules, grade);
    QStringList paragraphs{phasesParagraph(rules),
                           firstGoParagraph(rules),
                           usesCards(rules) && !displayOf(rules).orderOfPlay ? pileParagraph(rules)
                                                                             : QString(),
                           playParagraph(rules),
                           testParagraph(rules),
                           ordersParagraph(rules),
                           grades.join(u' ').trimmed(),
                           endParagraph(rules),
                           runParagraph(rules.runs),
                           additionsParagraph(rules)};
    paragraphs << frictionStatement(rules);
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace galloper
