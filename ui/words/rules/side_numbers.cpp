#include "ui/words/rules/paragraphs.h"
#include "ui/words/rules/statement.h"

namespace galloper {
namespace {

struct NumberWords {
    QString name;
    QString sentence; ///< With places for the side and its value.
};

NumberWords wordsOfNumber(SideNumber::Of number) {
    using enum SideNumber::Of;
    switch (number) {
    case HandSize:
        return {Words::tr("Cards in a hand"), Words::tr("%1 holds a hand of %2.")};
    case HandStart:
        return {Words::tr("Cards in a hand at the start"), Words::tr("%1 starts with a hand of %2.")};
    case HandLimit:
        return {Words::tr("Cards in a hand at most"), Words::tr("%1 may hold a hand of %2 at most.")};
    case EventDraw:
        return {Words::tr("Cards drawn after an event"), Words::tr("%1 draws %2 after an event.")};
    case DealPercent:
        return {Words::tr("Share of the cards dealt, per cent"),
                Words::tr("%1 is dealt %2 per cent of its cards.")};
    case Dice:
        return {Words::tr("Dice rolled"), Words::tr("%1 rolls %2 dice.")};
    case PoolSize:
        return {Words::tr("Dice in the pool"), Words::tr("%1 has a pool of %2.")};
    case Die:
        return {Words::tr("Sides of the die"), Words::tr("%1 rolls with a D%2.")};
    case AddUpTo:
        return {Words::tr("Total that dice may be added up to"),
                Words::tr("%1 may add dice together up to %2.")};
    case KeepOn:
        return {Words::tr("Dice needed to keep the go"),
                Words::tr("%1 needs %2 or more dice of the right face to go again.")};
    case EndOn:
        return {Words::tr("Dice needed to end the turn"),
                Words::tr("%1 ends the turn on %2 or more of the dice that keep the go.")};
    case CardCost:
        return {Words::tr("Cost of turning a card"), Words::tr("%1 pays %2 to turn a card.")};
    case UnitCost:
        return {Words::tr("Cost of each unit that acts"), Words::tr("%1 pays %2 for each unit that acts.")};
    case Tries:
        return {Words::tr("Times that a unit may act in a go"),
                Words::tr("%1 may have a unit act up to %2 times.")};
    case Penalty:
        return {Words::tr("Penalty for acting again"), Words::tr("%1 finds each further try harder by %2.")};
    case FailuresToStop:
        return {Words::tr("Failed dice that make a failure"),
                Words::tr("%1 fails on %2 or more failed dice.")};
    case Tokens:
        return {Words::tr("Tokens for the battle"), Words::tr("%1 has %2 tokens.")};
    case CommandDie:
        return {Words::tr("Sides of the command die"), Words::tr("%1 makes its command roll on a D%2.")};
    case FirstGoDie:
        return {Words::tr("Sides of the die for the first go"),
                Words::tr("%1 rolls a D%2 for the first go.")};
    case LargestGroup:
        return {Words::tr("Units in a group at most"), Words::tr("%1 may form groups of up to %2.")};
    case ExhaustionPercent:
        return {Words::tr("Loss that exhausts it, per cent"),
                Words::tr("%1 is exhausted on losing %2 per cent of its strength.")};
    }
    return {};
}

/// For a value that the usual sentence would make nonsense of. Otherwise it is empty.
QString oddValueSentence(const SideNumber& own) {
    using enum SideNumber::Of;
    if (own.of == Dice && own.value == 1)
        return Words::tr("%1 rolls one die.");
    if (own.of == Tokens && own.value <= 1)
        return own.value == 0 ? Words::tr("%1 has no tokens.") : Words::tr("%1 has one token.");
    if (own.of == Tries && own.value == 1)
        return Words::tr("%1 may try each unit only once.");
    if (own.of == LargestGroup && (own.value == 1 || own.value >= mostValue))
        return own.value == 1 ? Words::tr("%1 may form no groups.")
                              : Words::tr("%1 may form groups of any size.");
    return own.of == ExhaustionPercent && own.value == 0 ? Words::tr("%1 is never exhausted.") : QString();
}

} // namespace

QString sideNumberName(SideNumber::Of number) {
    return wordsOfNumber(number).name;
}

QString sideNumbersParagraph(const RuleSet& rules) {
    if (rules.sideNumbers.empty())
        return {};
    QStringList said{Words::tr("The sides are not alike.")};
    for (const SideNumber& own : rules.sideNumbers) {
        const QString odd = oddValueSentence(own);
        said << (odd.isEmpty() ? wordsOfNumber(own.of).sentence.arg(colourName(own.side), num(own.value))
                               : odd.arg(colourName(own.side)));
    }
    return paragraphOf(said);
}

} // namespace galloper
