#include "core/match.h"
#include "ui/words/rules/forms.h"
#include "ui/words/rules/paragraphs.h"

namespace galloper {
namespace {

QString moraleText(const RuleSet& rules, const MoraleTest& morale) {
    QStringList hindrances;
    for (const Meter& counter : rules.counters)
        if (counter.hinders != 0)
            hindrances << inQuotes(ruleText(counter.name));
    const QString dice = diceName({.faces = morale.faces, .dice = morale.dice});
    return paragraphOf(
        {hindrances.size() == 1
             ? Words::tr("A unit with any %1 must test before it acts, by rolling its target or less on %2.")
                   .arg(hindrances.front(), dice)
             : Words::tr("A unit that a counter hinders must test before it acts, by rolling its target or "
                         "less on %1.")
                   .arg(dice),
         targetsText(morale.targets), Words::tr("A unit that fails goes down, and is spent for the turn.")});
}

QString spendingText(const Spending& spending) {
    if (spending.gives == Spending::Gives::LastUnits)
        return spending.cost == 1 ? Words::tr("After the card that ends the turn, each one that is unspent "
                                              "activates a unit that has not acted.")
                                  : Words::tr("After the card that ends the turn, those that are unspent "
                                              "activate units that have not acted, at a cost of %1 each.")
                                        .arg(spending.cost);
    const std::array gives{Words::tr("A side can spend %1 on \"%2\"."),
                           Words::tr("Spending %1 on \"%2\" adds an activation to the side's card."),
                           Words::tr("Spending %1 on \"%2\" plays one of the side's undrawn cards at once."),
                           Words::tr("Spending %1 on \"%2\" plays one of the side's drawn cards again.")};
    return gives[static_cast<std::size_t>(spending.gives)].arg(num(spending.cost), ruleText(spending.name));
}

QString counterMovesText(const RuleSet& rules, const Meter& counter) {
    const bool byCards = anyCard(rules, [&](const CardRule& card) { return card.steps == counter.name; });
    return std::array{Words::tr("The players change it by hand."),
                      Words::tr("It moves by %1 each turn.").arg(counter.step),
                      Words::tr("It moves by %1 with each joker.").arg(counter.step),
                      Words::tr("It moves by a D%1 each turn.").arg(std::max(2, counter.step)),
                      byCards ? Words::tr("It moves by 1 whenever one of its cards comes up.")
                              : QString()}[static_cast<std::size_t>(counter.by)];
}

QString exhaustionText(const Exhaustion& share) {
    if (share.parts == 0)
        return {};
    const auto isShare = [&](int parts, int of) { return share.parts * of == share.of * parts; };
    if (isShare(1, 2))
        return Words::tr("A side that has lost half its strength is exhausted.");
    if (isShare(1, 3))
        return Words::tr("A side that has lost a third of its strength is exhausted.");
    if (share.parts >= share.of)
        return Words::tr("A side is exhausted only when it has lost all its strength.");
    return Words::tr("A side that has lost %1/%2 of its strength is exhausted.")
        .arg(share.parts)
        .arg(share.of);
}

QString warningsText(const RuleSet& rules, const Warnings& warnings) {
    return std::array{
        isBag(rules)
            ? Words::tr(
                  "A run is one side's dice in a row. Galloper marks a run of %1, and announces a run of %2.")
            : Words::tr("A run is one side's cards in a row. Galloper marks a run of %1, and announces a run "
                        "of %2."),
        Words::tr("A run is one side's activations in a row. Galloper marks a run of %1, and announces a run "
                  "of %2."),
        Words::tr("Galloper counts the enemy goes since a side last activated a unit. It marks a wait of %1, "
                  "and announces a wait of %2."),
        Words::tr("Galloper adds up the activations in a side's last three goes. It marks a total of %1 or "
                  "less, and announces a total of %2 or less.")}[static_cast<std::size_t>(warnings.measure)]
        .arg(warnings.quiet)
        .arg(warnings.banner);
}

} // namespace

QString testParagraph(const RuleSet& rules) {
    if (!rules.test)
        return {};
    const Test& test = *rules.test;
    QStringList said{(test.ownGeneral ? Words::tr("Before a unit acts, the player names it and rolls a D%1. "
                                                  "He needs its own general's target or more.")
                                      : Words::tr("Before it activates anything, the side rolls a D%1. It "
                                                  "needs its commander's target or more."))
                         .arg(test.die)};
    if (test.tries > 1)
        said << Words::tr("A unit may act up to %1 times a turn, needing %2 more each time. A target above "
                          "the die cannot be tried.")
                    .arg(test.tries)
                    .arg(test.penalty);
    return paragraphOf(said);
}

QString ordersParagraph(const RuleSet& rules) {
    QStringList names;
    QStringList kept;
    QStringList early;
    for (const OrderChoice& order : rules.orderChoices) {
        names << inQuotes(ruleText(order.name));
        if (order.mayStay)
            kept << names.back();
        if (order.outOfTurn)
            early << names.back();
    }
    QStringList said;
    if (!names.isEmpty())
        said << Words::tr("A unit that is activated takes one of these orders: %1.").arg(eitherOf(names));
    if (!kept.isEmpty())
        said << (isBag(rules) ? Words::tr("With %1, its die may stay out of the bag, and the order then "
                                          "holds in the next turn.")
                              : Words::tr("With %1, its card may stay out of the pile, and the order then "
                                          "holds in the next turn."))
                    .arg(eitherOf(kept));
    if (!early.isEmpty())
        said << (isBag(rules)
                     ? Words::tr("A side may give %1 out of turn, by taking one of its dice from the bag.")
                     : Words::tr("A side may give %1 out of turn, by pulling one of its undrawn cards."))
                    .arg(eitherOf(early));
    if (rules.morale)
        said << moraleText(rules, *rules.morale);
    return paragraphOf(said);
}

QString generalsParagraph(const RuleSet& rules) {
    QStringList said;
    if (rules.orders == Orders::Standing)
        said << Words::tr("A unit may be given a new order whenever it is activated.");
    if (rules.orders == Orders::Delayed)
        said << Words::tr(
            "An order may be written at any time, and takes effect when the unit is next activated.");
    if (rules.orders != Orders::None)
        said << Words::tr("A unit that is not activated carries on with its last order.");
    if (rules.withGeneral)
        said << Words::tr("A unit that is with a general acts on his word, with no card or roll.");
    if (rules.commandRadius)
        said << Words::tr("Every unit starts within the command radius, and stays there until the players "
                          "say otherwise.")
             << (rules.test
                     ? Words::tr("A unit within it needs no roll for its first activation.")
                     : Words::tr(
                           "A unit beyond it acts only if it rolls the general's target or more on a D%1.")
                           .arg(commandDie(rules)));
    return paragraphOf(said);
}

QString runParagraph(const RuleSet& rules) {
    const RunRules& runs = rules.runs;
    QStringList said{runs.warnings ? warningsText(rules, *runs.warnings) : QString()};
    if (runs.diminishTo)
        said << (isBag(rules)
                     ? Words::tr("The second die of a run is worth 1 less, the third 2 less, and so on.")
                     : Words::tr("The second card of a run is worth 1 less, the third 2 less, and so on."));
    if (runs.diminishTo > 0)
        said << Words::tr("None is worth less than %1.").arg(runs.diminishTo.value_or(0));
    if (runs.cap == 1)
        said << Words::tr("Only the first of a run is worth anything.");
    else if (runs.cap)
        said << (isBag(rules)
                     ? Words::tr("After %1 dice of a run, the rest of it is worth nothing.").arg(*runs.cap)
                     : Words::tr("After %n card(s) of a run, the rest of it is worth nothing.", "",
                                 *runs.cap));
    return paragraphOf(said);
}

QString rosterParagraph(const RuleSet& rules) {
    QStringList said;
    if (rules.lostCardsLeave && usesCards(rules))
        said << (isBag(rules) ? Words::tr("A lost unit's die leaves the bag at once.")
                              : Words::tr("A lost unit's card leaves the pile at once."));
    if (idleLimit(rules) > 0)
        said << Words::tr("A unit that has not acted for %n turn(s) is flagged as idle.", "",
                          idleLimit(rules));
    said << exhaustionText(rules.exhaustion);
    for (const UnitState& state : rules.states)
        said << (state.cleared == UnitState::Cleared::ByHand
                     ? Words::tr("A unit can be marked \"%1\" until the players clear it.")
                     : Words::tr("A unit can be marked \"%1\" until the turn ends."))
                    .arg(ruleText(state.name));
    return paragraphOf(said);
}

QString counterParagraph(const RuleSet& rules, const Meter& counter) {
    const std::array whose{Words::tr("The battle has a count of \"%1\", which runs from %2 to %3."),
                           Words::tr("Each side has a count of \"%1\", which runs from %2 to %3."),
                           Words::tr("Each command has a count of \"%1\", which runs from %2 to %3."),
                           Words::tr("Each unit has a count of \"%1\", which runs from %2 to %3.")};
    const std::array resets{QString(), Words::tr("The count starts again each go."),
                            Words::tr("The count starts again each phase."),
                            Words::tr("The count starts again each turn.")};
    QStringList said{whose[static_cast<std::size_t>(counter.on)].arg(ruleText(counter.name),
                                                                     num(counter.start), num(counter.limit)),
                     counterMovesText(rules, counter)};
    if (counter.chanceAfter == 1)
        said << Words::tr("Each of those cards also draws a chance card.");
    else if (counter.chanceAfter > 1)
        said
            << Words::tr(
                   "When %1 of those cards come in a row, whichever side's they are, a chance card is drawn.")
                   .arg(counter.chanceAfter);
    said << resets[static_cast<std::size_t>(counter.reset)];
    if (!counter.makes.empty())
        said << Words::tr("At the limit it starts again, and gives a \"%1\" to keep.")
                    .arg(ruleText(counter.makes));
    if (counter.hinders != 0)
        said << (counter.hinders > 0 ? Words::tr("Each one makes a test harder by %1.")
                                     : Words::tr("Each one makes a test easier by %1."))
                    .arg(std::abs(counter.hinders));
    if (counter.passRemoves)
        said << Words::tr("Passing a test takes one away.");
    for (const Spending& spending : counter.spendings)
        said << spendingText(spending);
    return paragraphOf(said);
}

} // namespace galloper
