#include "ui/words/rules/statement.h"

#include "core/match.h"
#include "ui/words/play/friction.h"
#include "ui/words/rules/forms.h"
#include "ui/words/rules/paragraphs.h"

namespace galloper {
namespace {

QString phaseLine(const RuleSet& rules, int place) {
    const Phase& phase = rules.phases[place];
    const bool isToldLater = usesCards(rules) && phase.form == cardFormOf(rules);
    const bool isOneSidesGo = phase.only && forms::displayOf(phase.form).onlyAGo;
    return paragraphOf({rules.phases.size() > 1 ? u'(' + num(place + 1) + u')' : QString(),
                        phaseText(rules, place) + u'.',
                        phase.only ? Words::tr("Only %1 plays it.").arg(colourName(*phase.only)) : QString(),
                        isToldLater || isOneSidesGo ? QString() : formText(phase.form)});
}

/// Nothing, for a turn of one phase with no reminder.
QString phasesParagraph(const RuleSet& rules) {
    if (rules.phases.size() == 1)
        return phaseText(rules, 0) == phaseName(rules, 0) ? QString() : phaseLine(rules, 0);
    QStringList lines{
        paragraphOf({Words::tr("A turn has %n phase(s).", "", count(rules.phases)),
                     playsSideBySide(rules) ? Words::tr("One side plays them all, and then the next.")
                                            : Words::tr("Each is finished before the next begins."),
                     rules.fresh == Fresh::EachPhase
                         ? Words::tr("Units are fresh again in each.")
                         : Words::tr("A unit that has acted in one is not fresh in the next.")})};
    for (int place = 0; place < count(rules.phases); ++place)
        lines << phaseLine(rules, place);
    return lines.join(u'\n');
}

QString firstGoText(const RuleSet& rules) {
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

QString goesParagraph(const RuleSet& rules) {
    return paragraphOf({firstGoText(rules),
                        rules.initiative && canHaveInitiative(rules)
                            ? Words::tr("One side holds the initiative, and may say which side acts next. It "
                                        "can pass the initiative on, and another side can seize it.")
                            : QString()});
}

QString actingAgainText(const RuleSet& rules) {
    if ((!turnsTopCard(rules) && !playersChoose(rules) && !placesDice(rules)) ||
        (rules.test && rules.test->tries > 1))
        return {};
    if (rules.oncePerTurn)
        return rules.phases.size() > 1 && rules.fresh == Fresh::EachPhase
                   ? Words::tr("A unit acts only once a phase.")
                   : Words::tr("A unit acts only once a turn.");
    return isBag(rules) || !usesCards(rules) ? Words::tr("A unit may act again with another die.")
                                             : Words::tr("A unit may act again on a later card.");
}

QString playParagraph(const RuleSet& rules) {
    QStringList said;
    if (rules.phases.size() == 1 && displayOf(rules).onlyAGo)
        said << Words::tr("There are no cards.");
    if (isBag(rules))
        said << (alternates(rules) ? Words::tr("The sides alternate, each drawing a die.")
                                   : Words::tr("Draw the dice one at a time."));
    else if (usesCards(rules) || phasesParagraph(rules).isEmpty())
        said << formText(cardFormOf(rules));
    return paragraphOf(said << cardSentences(rules) << actingAgainText(rules) << groupsText(rules));
}

QString lastCardText(const RuleSet& rules) {
    if (playersChoose(rules))
        return Words::tr("The turn ends when no side can go on.");
    if (isBag(rules))
        return rules.phases.size() == 1
                   ? Words::tr("The turn ends when the bag is empty, and the dice then go back in.")
                   : Words::tr("A phase ends when the bag is empty, and the dice then go back in.");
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
    }
    if (!cards)
        said << (rules.phases.size() == 1 && alternates(rules) && turnLengthOf(rules) == TurnLength::OneGoEach
                     ? Words::tr("A turn is one go for each side.")
                     : QString());
    else if (turnLengthOf(rules) == TurnLength::OneGoEach)
        said << Words::tr("A turn is one go for each side.")
             << Words::tr("A pile that runs out is reshuffled.");
    else if (stops)
        said << (isBag(rules) ? Words::tr("Then all the dice go back in the bag.")
                              : Words::tr("Then all the cards are shuffled again."))
             << (alternates(rules) ? Words::tr("The side that ended the turn starts the next.") : QString());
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
        said << (rules.tokens == 1 ? Words::tr("Each side has one token for the battle.")
                                   : Words::tr("Each side has %1 tokens for the battle.").arg(rules.tokens))
             << (isBag(rules)
                     ? Words::tr("Spending a token takes one of its dice from the bag, to be played at once.")
                     : Words::tr("Spending a token pulls any of its undrawn cards before the turn ends."));
    return paragraphOf(said);
}

} // namespace

bool isFoundBy(const RuleSet& rules, const QString& words) {
    const QString known = searchKey(QStringList{qs(rules.id), ruleText(rules.name), qs(rules.designer),
                                                ruleText(rules.designer), ruleText(rules.about)}
                                        .join(u' '));
    return std::ranges::all_of(searchKey(words).split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return known.contains(word); });
}

QString withOneStop(QString sentence) {
    if (sentence.endsWith(u"!.") || sentence.endsWith(u"?.") || sentence.endsWith(u".."))
        sentence.chop(1);
    return sentence;
}

QString aboutOf(const RuleSet& rules) {
    if (!rules.about.empty())
        return ruleText(rules.about);
    RuleSet house = rules;
    house.runs.warnings.reset();
    const QString gist = QStringList{statementOf(rules).front(), testParagraph(rules), runParagraph(house)}
                             .join(u' ')
                             .simplified();
    const auto cut = [](const QString& text, int longest) {
        return text.size() > longest ? text.left(text.lastIndexOf(u' ', longest)) + u'…' : text;
    };
    // Each is cut by itself, so that a long method does not crowd out the sides' own numbers.
    return paragraphOf({cut(gist, 220), cut(sideNumbersParagraph(rules), 120)});
}

QStringList statementOf(const RuleSet& rules) {
    QStringList paragraphs{phasesParagraph(rules),      pileParagraph(rules),     playParagraph(rules),
                           sideNumbersParagraph(rules), boardText(rules),         testParagraph(rules),
                           ordersParagraph(rules),      generalsParagraph(rules), gradesParagraph(rules),
                           endParagraph(rules),         goesParagraph(rules)};
    for (const Meter& counter : rules.counters)
        paragraphs << counterParagraph(rules, counter);
    paragraphs << runParagraph(rules) << rosterParagraph(rules) << frictionStatement(rules);
    paragraphs.removeAll(QString());
    return paragraphs;
}

} // namespace galloper
