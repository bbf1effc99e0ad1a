#include "ui/words/play/objections.h"

#include "core/battle/questions/policy.h"
#include "core/lists/countdown_lists.h"
#include "core/match.h"
#include "ui/words/rules/forms.h"
#include "ui/words/rules/statement.h"

#include <QLocale>

namespace galloper {
namespace {

QString cardIn(const RuleSet& rules, int line) {
    const CardRule& card = rules.cards[line];
    return card.title.empty() ? Words::tr("Card %1 in the list").arg(line + 1)
                              : Words::tr("\"%1\"").arg(ruleText(card.title));
}

} // namespace

QString refusalText(const View& view, const Refusal& refusal) {
    using Why = Refusal::Why;
    const bool named = refusal.card && isKnown(view, *refusal.card);
    QString card;
    if (named)
        card = cardName(*view.rules, *view.forces, *refusal.card);
    else if (refusal.card && refusal.card->side)
        card = colourName(*refusal.card->side);
    const QString unit = refusal.unit ? galloper::named((*view.forces)[*refusal.unit].name) : QString();
    switch (refusal.why) {
    case Why::NotAsked:
        return Words::tr("The battle is waiting for something else.");
    case Why::AnotherSeats:
        return Words::tr("That is for another side's player to do.");
    case Why::EmptyPile:
        return Words::tr(
            "The pile is empty: these rules give these forces no card. Add units, or change the rules.");
    case Why::NotInPile:
        if (!named)
            return Words::tr("%1 is not a side in this battle.").arg(card);
        if (view.piles.size() > 1)
            return Words::tr("%1 is not a card in the pile that is due (%2).")
                .arg(card, sideName(*view.forces, view.next.side));
        return Words::tr("%1 is not a card in this pile.").arg(card);
    case Why::NoneLeft:
        return Words::tr("%1 cannot come again before a shuffle: the pile has %n, and none is left.", "",
                         refusal.number)
            .arg(card);
    case Why::NotOnDie:
        return refusal.number == 0 ? Words::tr("An average die shows 2 to 5.")
                                   : Words::tr("This die shows 1 to %1.").arg(refusal.number);
    case Why::UnitCannotAct:
        return Words::tr("That unit cannot try for this card.");
    case Why::NotInHand:
        return Words::tr("%1 is not in the hand.").arg(card);
    case Why::CostNotMet:
        return Words::tr("That costs %1. Pick cards that add up to it.").arg(refusal.number);
    case Why::HasNoEvent:
        return Words::tr("That card has no event.");
    case Why::NoToken:
        return Words::tr("That side has no token left, or the card has already been drawn.");
    case Why::CardUnfinished:
        return Words::tr("Finish the card that is showing first.");
    case Why::NoSuchDice:
        return Words::tr("Galloper rolls 1 to %1 dice, of 2 to %2 sides.").arg(mostDice).arg(mostFaces);
    case Why::BadMuster:
        return Words::tr("That change refers to something that is not on the muster.");
    case Why::TooManyUnits:
        return Words::tr("A side may have at most %1 units.").arg(refusal.number);
    case Why::NoOrders:
        return Words::tr("These rules have no orders.");
    case Why::NothingToChange:
        return Words::tr("That would change nothing.");
    case Why::Immune:
        return Words::tr("A command within %1\" of its commander cannot blunder.").arg(refusal.number);
    case Why::NotLive:
        return Words::tr("No blunder is played.");
    case Why::BattleOver:
        return Words::tr("This battle is over, so nothing in it can change.");
    case Why::EndlessTurn:
        return endlessTurnText();
    case Why::AnotherCommand:
        return Words::tr("%1 belongs to another command. This go is for %2.")
            .arg(unit, commandName(*view.forces, view.goFor.command.value_or(CommandId{})));
    case Why::AnotherSection:
        return Words::tr("This card is for another part of the table than %1 (%2).")
            .arg(unit, sectionName(sectionOf(view, *refusal.unit)));
    case Why::UnitIsDown:
        return Words::tr("%1 failed its test and is down, so it can take no order this turn.").arg(unit);
    case Why::GroupIsFull:
        return Words::tr("A group may have at most %n unit(s).", "", refusal.number);
    case Why::GroupIsMixed:
        return Words::tr("One general rolls for a group, so its units must all be his.");
    case Why::NoSuchTurn:
        return Words::tr("The battle has not reached that turn.");
    case Why::Unplayable:
        return Words::tr("These forces cannot play under those rules.");
    }
    return {};
}

QString endlessTurnText() {
    return Words::
        tr("A turn passed %1 steps without ending, and was stopped. Make whatever ends a turn more likely.")
            .arg(QLocale().toString(mostStepsInATurn));
}

namespace {

QString tableName(const RuleSet& rules, const Problem& problem) {
    if (problem.setting == Setting::Blunders)
        return Words::tr("The table of blunders");
    return resultsName(rules.phases[problem.phase.value_or(0)].form);
}

QString causeOf(const RuleSet& rules, const Problem& problem) {
    using Kind = Problem::Kind;
    const QString card = problem.line ? cardIn(rules, *problem.line) : QString();
    const QString grade = ruleText(problem.grade);
    const QString meter = ruleText(problem.name);
    switch (problem.kind) {
    case Kind::EmptyPile:
        return Words::tr("The pile is empty, so there is nothing to turn.");
    case Kind::SideHasNoCards:
        return grade.isEmpty()
                   ? Words::tr("%1 has no cards, so it would never act.").arg(colourName(*problem.side))
                   : Words::tr("%1 has no cards under a commander of grade %2.")
                         .arg(colourName(*problem.side), grade);
    case Kind::TurnNeverEnds:
        return Words::tr("The turn would never end: a card reshuffles the pile before it can run out, and "
                         "none ends the turn.");
    case Kind::OnlyJokers:
        return Words::tr("The pile is empty but for jokers and the like, so nobody would ever act.");
    case Kind::CardHasNoSide:
        return Words::tr("%1 belongs to no side, so it has no units to activate.").arg(card);
    case Kind::CardHasSide:
        return Words::tr("%1 belongs to one side, but here a card belongs to whoever draws it.").arg(card);
    case Kind::JokerInHand:
        return Words::tr(
                   "%1 ends the turn or reshuffles, which cannot work for a card that is held in a hand.")
            .arg(card);
    case Kind::CardIsBlank:
        return Words::tr("%1 is a text card with no title.").arg(card);
    case Kind::ValueBelowOne:
        return Words::tr("%1 has a value below 1.").arg(card);
    case Kind::UnknownGrade:
        return Words::tr("%1 gives copies for \"%2\", which is not one of the grades.").arg(card, grade);
    case Kind::StarsHaveNoGrade:
        return Words::tr("No grade covers a general of %n star(s).", "", problem.number);
    case Kind::StarsHaveTwoGrades:
        return Words::tr("More than one grade covers a general of %n star(s).", "", problem.number);
    case Kind::GradeHasNoTarget:
        return Words::tr("The grade %1 has no target for the roll.").arg(grade);
    case Kind::TargetAboveDie:
        return Words::tr("The grade %1 needs more than a D%2 can roll.").arg(grade, num(problem.number));
    case Kind::TestWithoutCards:
        return Words::tr("No card is turned under these rules, so there is none to roll for.");
    case Kind::NamingNeedsSingleCards:
        return Words::tr("Naming the unit before the roll needs cards that activate one unit each.");
    case Kind::RunsCannotHappen:
        return Words::tr("The sides alternate, so there are no runs to tame.");
    case Kind::WarningsOutOfOrder:
        return Words::tr("The quiet mark would come after the banner.");
    case Kind::TooFewStops:
        return Words::tr("Stop card number %1 ends the turn, but there are only %2.")
            .arg(rules.stopsToEnd)
            .arg(problem.number);
    case Kind::TokensNeedOwnCards:
        return Words::tr("A token pulls one of a side's own cards from the pile, and these rules turn none.");
    case Kind::NobodyStarts:
        return Words::tr("The first card says who starts, so there is nothing to roll off for.");
    case Kind::NoFreeAction:
        return Words::tr("Every action costs something, so a side with an empty hand would be stuck.");
    case Kind::HandOverLimit:
        return Words::tr("A hand would start with more cards than it may hold.");
    case Kind::TriggerNeverTurned:
        return Words::tr("No top card is turned under these rules, so the trigger would never come up.");
    case Kind::ChanceDeckEmpty:
        return Words::tr("The chance deck has no cards.");
    case Kind::FerocityFaulty: {
        const FerocityFault fault = *faultIn(rules.countdown->ferocity);
        return Words::tr("The ferocity table, row %1: %2.").arg(num(fault.row + 1), faultText(fault));
    }
    case Kind::PhasesDealDifferently:
        return Words::tr("Phase %1 draws its cards in another way than an earlier phase. The phases share "
                         "their cards, and must agree.")
            .arg(problem.number);
    case Kind::TooManySides:
        return Words::tr("These rules are for at most %1 sides.").arg(problem.number);
    case Kind::PhasesNeedGoes:
        return Words::tr("Phase %1 is not one go for each side, so a side cannot play it alone. Let the "
                         "sides share each phase.")
            .arg(problem.number);
    case Kind::TableGap:
        return Words::tr("%1 has a gap: no line covers %2.")
            .arg(tableName(rules, problem), num(problem.number));
    case Kind::TableOverlap:
        return Words::tr("%1 has an overlap: more than one line covers %2.")
            .arg(tableName(rules, problem), num(problem.number));
    case Kind::NoAttempts:
        return Words::tr("There is nothing that a unit can try.");
    case Kind::NoTarget:
        return Words::tr("Some units would have no target. Add a line of targets that is for any unit.");
    case Kind::GradeHasNoRating:
        return Words::tr("The grade %1 has no rating to test against.").arg(grade);
    case Kind::DiceNeverEndTurn:
        return Words::
            tr("The turn would never end: it needs %1 dice that keep the go, and no roll can have so many.")
                .arg(problem.number);
    case Kind::CardNeedsNumber:
        return Words::tr("%1 has no number to test with.").arg(card);
    case Kind::JokerNotPlayed:
        return Words::tr("%1 ends the turn or reshuffles, and here no card does that.").arg(card);
    case Kind::UnknownMeter:
        return Words::tr("%1 steps \"%2\", which is not one of the counters.")
            .arg(card.isEmpty() ? tableName(rules, problem) : card, meter);
    case Kind::MeterIsNobodys:
        return Words::tr("Nobody can spend \"%1\": only a counter that each side has can be spent.")
            .arg(meter);
    case Kind::MeterTooSmall:
        return Words::tr("Nobody can spend %2 of \"%1\": it never holds so many.")
            .arg(meter, num(problem.number));
    case Kind::MeterNeverFilled:
        return Words::tr("Nobody can spend or use \"%1\": no card or die steps it.").arg(meter);
    case Kind::MeterNeedsCards:
        return Words::tr(
                   "Nobody can spend \"%1\" in that way: it needs sides' own cards, turned from a pile.")
            .arg(meter);
    case Kind::TargetNeverRolled:
        return meter.isEmpty()
                   ? Words::tr("A unit needs a score of %1, which no die of the pool can show.")
                         .arg(problem.number)
                   : Words::tr(
                         "A unit that is \"%1\" needs a score of %2, which no die of the pool can show.")
                         .arg(meter, num(problem.number));
    case Kind::AbilityNeverFilled:
        return Words::tr("\"%1\" could never be used: it needs more dice than the pool has, or a score that "
                         "they cannot show.")
            .arg(meter);
    case Kind::AbilityNeedsDice:
        return Words::tr("\"%1\" could never be used: no phase rolls dice to place on it.").arg(meter);
    case Kind::SectionNeverUsed:
        return Words::tr("%1 is for a section, but could never order units there. That takes a card that "
                         "activates, and names no unit or command.")
            .arg(card);
    case Kind::SectionNotNamed:
        return Words::tr("%1 is for a whole section, but does not say which.").arg(card);
    case Kind::PhaseCannotBeOneSides:
        return Words::tr("This cannot be one side's only. That takes several phases, which the sides share, "
                         "and one in which they take goes in order.");
    case Kind::PhaseIsNobodys:
        return Words::tr("It is for a side that is not in the battle.");
    case Kind::NumberNotInRules:
        return Words::tr("%1 has a number of its own for \"%2\", which these rules do not use.")
            .arg(colourName(rules.sideNumbers[problem.number].side),
                 sideNumberName(rules.sideNumbers[problem.number].of));
    case Kind::OrdersNeedCards:
        return Words::tr(
            "A choice of orders, or a test to obey, needs sides' own cards, turned from a pile.");
    }
    return {};
}

} // namespace

QString problemText(const RuleSet& rules, const Problem& problem) {
    QString cause = causeOf(rules, problem);
    if (problem.phase && problem.side)
        cause = labelled(colourName(*problem.side), cause);
    return problem.phase && rules.phases.size() > 1 ? labelled(phaseName(rules, *problem.phase), cause)
                                                    : cause;
}

QString remarkOnLine(const LineRemark& remark) {
    const QString text = Words::tr("%1 (%2)").arg(remark.text.simplified(), remark.why);
    return remark.line > 0 ? Words::tr("line %1: %2").arg(num(remark.line), text) : text;
}

QString noSuchCardText(const QString& written) {
    return Words::tr("\"%1\" is not a card. Write cards like Red 4, R4, 4H or Joker, or by their titles.")
        .arg(shortened(written, 60));
}

FileError misplayError(const View& view, const Misplay& misplay) {
    const QString& text = misplay.card.text;
    return {Words::tr("line %1, card %2").arg(misplay.card.line).arg(misplay.card.place),
            match(
                misplay.why, [&](Misplay::NoSuchCard) { return noSuchCardText(text); },
                [&](Misplay::NoRollDue) {
                    return Words::tr("%1 gives a roll, but these rules have none.").arg(text);
                },
                [&](const Refusal& refusal) {
                    const QString why = refusalText(view, refusal);
                    const bool saysCard = refusal.card && why.startsWith(text);
                    return saysCard ? why : Words::tr("%1: %2").arg(text, why);
                })};
}

} // namespace galloper
