#include "ui/words/play/happenings.h"

#include "core/battle/game/finish.h"
#include "core/battle/state/readings.h"
#include "core/match.h"
#include "ui/words/play/friction.h"
#include "ui/words/play/solo.h"
#include "ui/words/play/working.h"
#include "ui/words/rules/statement.h"

#include <numeric>
#include <ranges>

namespace galloper {
namespace {

QString cutWorking(const Play& play) {
    const Worth& worth = *play.worth;
    if (const auto* bought = workingAs<Bought>(play))
        return ruleText(bought->name);
    switch (worth.cut) {
    case Cut::Diminished:
        if (worth.shown - (worth.placeInRun - 1) < worth.activations)
            return Words::tr("%1 less %2, but never under %3")
                .arg(worth.shown)
                .arg(worth.placeInRun - 1)
                .arg(worth.activations);
        if (worth.shown - worth.activations != worth.placeInRun - 1)
            return Words::tr("card %1 of the run, and changed by a house rule").arg(worth.placeInRun);
        return Words::tr("%1 less %2, card %3 of the run")
            .arg(worth.shown)
            .arg(worth.shown - worth.activations)
            .arg(worth.placeInRun);
    case Cut::Capped:
        return Words::tr("card %1 of the run, and the cap is %2")
            .arg(worth.placeInRun)
            .arg(play.rules->runs.cap.value_or(0));
    case Cut::NoUnitLeft:
        return worth.activations > 0 ? Words::tr("it picks only %n unit(s)", "", worth.activations)
                                     : Words::tr("no unit is left to act on it");
    case Cut::None:
        if (worth.activations == worth.shown)
            return {};
        return (worth.activations > worth.shown ? Words::tr("%1, plus %2 by a house rule")
                                                : Words::tr("%1, less %2 by a house rule"))
            .arg(worth.shown)
            .arg(std::abs(worth.activations - worth.shown));
    default:
        return {};
    }
}

QString rollRemark(const Forces& forces, const DieRolled& roll) {
    const QString side = sideName(forces, roll.side);
    switch (roll.purpose) {
    case RollFor::Unit:
        return Words::tr("%1, for a unit beyond the command radius: %2.").arg(side, rollWorking(roll));
    case RollFor::FirstGo:
    case RollFor::Initiative:
        return Words::tr("%1, for the first go: %2.").arg(side, rollWorking(roll));
    case RollFor::Blunder:
        return Words::tr("%1, for a blunder: %2.").arg(side, rollWorking(roll));
    case RollFor::Counter:
    case RollFor::Victim:
        return Words::tr("Rolled %1: %2.").arg(handfulName({1, roll.roll.faces}), num(roll.pips.value_or(0)));
    case RollFor::NextCard:
        return Words::tr("%1, for another card: %2.").arg(side, rollWorking(roll));
    default:
        return Words::tr("%1, for the draw: %2.").arg(side, rollWorking(roll));
    }
}

QString lossText(const Forces& forces, const LossRecorded& loss, int before) {
    Unit unit = forces[loss.unit];
    unit.lost = loss.lost;
    unit.removed = loss.removed;
    const int left = strengthLeft(unit);
    QString text = Words::tr("%1: %n strength point(s) regained.", "", left - before);
    if (left == 0)
        text = Words::tr("Lost: %1.");
    else if (before == 0)
        text = Words::tr("Back on the table: %1.");
    else if (left < before)
        text = Words::tr("%1: %n strength point(s) lost.", "", before - left);
    if (loss.by)
        text = text.chopped(1) + Words::tr(", by %2.", "the enemy that caused a loss");
    return (loss.by ? text.arg(named(unit.name), named(forces[*loss.by].name)) : text.arg(named(unit.name))) +
           (loss.inTurn ? u' ' + Words::tr("(In turn %1, entered later.)").arg(*loss.inTurn) : QString());
}

QString placingText(const RuleSet& rules, const Forces& forces, const PlacedDice& dice) {
    if (dice.unit)
        return Words::tr("%1: waiting, with its die.").arg(named(forces[*dice.unit].name));
    return Words::tr("%1: dice placed on \"%2\".")
        .arg(sideName(forces, dice.side), ruleText(rules.abilities[*dice.ability].name));
}

QString abilityText(const RuleSet& rules, const Forces& forces, const AbilityUsed& used) {
    const Ability& ability = rules.abilities[used.ability];
    return (Words::tr("%1: \"%2\".").arg(sideName(forces, used.side), ruleText(ability.name)) + u' ' +
            ruleText(ability.text))
        .trimmed();
}

/// A draw that gave nothing would otherwise pass without a word.
bool isPileInHands(const View& view) {
    return playersChoose(*view.rules) && turnLengthOf(*view.rules) == TurnLength::OneGoEach &&
           view.turn > 0 && std::ranges::count(view.piles, 0, &SeenPile::height) > 0;
}

QString counterText(const RuleSet& rules, const Forces& forces, const MeterMoved& moved) {
    const QString name = meterName(rules, forces, moved.now.meter);
    return moved.reachedLimit ? Words::tr("%1: the limit of %2 is reached.")
                                    .arg(name, num(meterOf(rules, moved.now.meter).limit))
                              : Words::tr("%1: now %2.").arg(name, num(moved.now.value));
}

QString fallText(const Forces& forces, const GeneralFell& fell) {
    const General* general = findGeneral(forces, fell.general);
    const QString name = general ? named(general->name) : Words::tr("A general");
    if (!fell.fall)
        return Words::tr("%1 is well again.").arg(name);
    const std::array texts{Words::tr("%1 is wounded."), Words::tr("%1 is killed."),
                           Words::tr("%1 is captured."), Words::tr("%1 has fled.")};
    return texts[static_cast<std::size_t>(fell.fall->fate)].arg(name);
}

QString unitNames(const Forces& forces, const std::vector<UnitId>& units, bool withOrders = false) {
    constexpr int mostListed = 6;
    QStringList names;
    for (const UnitId id : std::span(units).first(std::min(count(units), mostListed)))
        names << (withOrders ? Words::tr("%1 (%2)").arg(named(forces[id].name), named(forces[id].order))
                             : named(forces[id].name));
    if (count(units) > mostListed)
        names << Words::tr("%n more", "", count(units) - mostListed);
    return listed(names);
}

bool isAnnounced(const Remark& remark, const TurnLog& turn) {
    return match(
        remark.event,
        [&](const ChanceDrawn& e) { return !e.event && !turn.plays.empty() && turn.plays.back().side; },
        [](const MeterMoved& e) { return e.reachedLimit; },
        [&](const BlunderEnded& e) {
            return e.how != BlunderEnded::How::Forced || &remark != &turn.remarks.back();
        },
        [&](const auto&) {
            return isAnyOf<ChanceStruck, CardKept, KeptCardEnded, PhaseBegan, UnitArrived, ExhaustionChanged,
                           GeneralFell, Mustered, QuestionAnswered, ArrivalRolled, EntryRolled, CardShown,
                           AbilityUsed, InitiativeMoved, NextNamed>(remark.event);
        });
}

/// What the players must do or note now that the turn is over.
QStringList dueAtTurnsEnd(const View& view) {
    const Forces& forces = *view.forces;
    QStringList due;
    for (const SideId side : forces.sideIds())
        if (const std::vector<UnitId> units = carryingOn(view, side); !units.empty())
            due << labelled(
                sideName(forces, side),
                Words::tr("now move on their old orders: %1.").arg(unitNames(forces, units, true)));
    std::map<std::string, std::vector<UnitId>> cleared;
    for (const Remark& remark : view.log.turn.remarks | std::views::drop(view.log.turn.remarksBeforeEnd))
        if (const auto* change = std::get_if<StateChanged>(&remark.event); change && !change->gained)
            cleared[change->state.name].push_back(change->unit);
    for (const auto& [state, units] : cleared)
        due << Words::tr("%1: no longer %2.").arg(unitNames(forces, units), ruleText(state));
    for (int place = 0; const Meter& counter : view.rules->counters)
        if (const MeterId id = counterAt(place++); counter.on == Meter::On::Battle &&
                                                   counter.by != Meter::By::Hand &&
                                                   !atLimit(counter, view.meters[id]))
            due << counterText(*view.rules, forces, {{id, view.meters[id]}});
    QStringList bonuses;
    for (const KeptCard& kept : view.log.turn.unusedBonuses)
        bonuses << Words::tr("%1 (%2)").arg(ruleText(kept.title),
                                            sideName(forces, kept.side.value_or(SideId::Red)));
    if (!bonuses.isEmpty())
        due << Words::tr("Not used, and now gone: %1.").arg(listed(bonuses));
    if (lastTurnOf(view) == view.turn + 1)
        due << Words::tr("The next turn is the last.");
    else if (view.earliestLastTurn && *view.earliestLastTurn <= view.turn + 1 && !isOutOfTime(view))
        due << Words::tr("The next turn may be the last.");
    return due;
}

QString throwText(const View& view, const AskDie& die) {
    if (die.purpose == RollFor::BlunderTable)
        return Words::tr("roll a D%1 for the blunder.").arg(die.roll.faces);
    const auto* due = about<DiceDue>(view.question);
    if (die.roll.dice == 1)
        return Words::tr("roll the %1.").arg(diceName(die.roll));
    return Words::tr("roll %1, and enter die %2 of %3.")
        .arg(diceName(die.roll), num(due ? count(due->thrown()) + 1 : 1), num(die.roll.dice));
}

QString appointment(const Forces& forces, const General& general) {
    if (general.post == Post{})
        return Words::tr("%1 gave up his command.").arg(named(general.name));
    return Words::tr("%1 now commands %2.").arg(named(general.name), postName(forces, general.post));
}

} // namespace

QString rollWorking(const DieRolled& roll) {
    if (!roll.pips)
        return roll.passed ? Words::tr("passed the roll") : Words::tr("failed the roll");
    if (roll.purpose == RollFor::FirstGo || roll.purpose == RollFor::Initiative)
        return Words::tr("rolled %1")
            .arg(num(*roll.pips) +
                 (roll.roll.plus == 0 ? QString() : QString::asprintf("%+d", roll.roll.plus)));
    const bool low = roll.roll.needs == Roll::Needs::AtMost;
    return (low ? Words::tr("rolled %1, needed %2 or less") : Words::tr("rolled %1, needed %2"))
        .arg(*roll.pips)
        .arg(roll.roll.target);
}

QString workingOf(const Play& play) {
    QStringList parts;
    if (play.worth)
        parts << cutWorking(play);
    if (play.roll)
        parts << rollWorking(*play.roll);
    else if (play.card && play.unit && play.rules->commandRadius && play.worth && play.worth->activations > 0)
        parts << Words::tr("within the command radius, so no roll");
    if (play.source == Source::Overruled)
        parts << Words::tr("accepted from the real table");
    if (play.source == Source::Token && !play.working)
        parts << (play.order ? Words::tr("out of turn") : Words::tr("pulled with a token"));
    return dotted(parts);
}

QString playName(const Forces& forces, const Play& play) {
    QString side = play.side ? sideName(forces, *play.side) : QString();
    if (wordsFor(forces, play))
        return isEveryones(play)
                   ? briefOf(forces, play)
                   : labelled(actorName(forces, *play.side, play.pileOf), briefOf(forces, play));
    if (!play.card && !play.action)
        return side;
    QString name;
    if (play.card) {
        Card owned = *play.card;
        owned.side = play.side;
        name = cardName(*play.rules, forces, owned);
    } else {
        name = Words::tr("%1: %2").arg(side, ruleText(actionsOf(*play.rules)[*play.action].name));
    }
    QStringList notes;
    for (const Card& card : play.spent)
        notes << num(card.number.value_or(0));
    if (play.card && play.unit && !play.card->unit)
        notes << named(forces[*play.unit].name);
    if (play.roll)
        notes << (play.roll->pips ? num(*play.roll->pips) + u' ' : QString()) +
                     (play.roll->passed ? u'✓' : u'✗');
    if (play.worth && play.worth->cut != Cut::FailedRoll &&
        (play.worth->cut != Cut::None || play.worth->activations != play.worth->shown))
        notes << (play.worth->cut == Cut::PlayedAsEvent ? Words::tr("event")
                                                        : Words::tr("worth %1").arg(play.worth->activations));
    if (play.source == Source::Overruled)
        notes << Words::tr("overruled");
    if (play.order)
        notes << ruleText(play.rules->orderChoices[*play.order].name);
    if (const auto* bought = workingAs<Bought>(play))
        notes << ruleText(bought->name);
    else if (play.source == Source::Token && !play.order)
        notes << Words::tr("token");
    return notes.isEmpty() ? name : Words::tr("%1 (%2)").arg(name, notes.join(u", "));
}

QString remarkText(const Forces& forces, const Remark& remark) {
    return match(
        remark.event,
        [](const Shuffled&) { return Words::tr("The players gathered and reshuffled the cards."); },
        [](const UndrawnShuffled&) { return Words::tr("The undrawn cards were shuffled."); },
        [&](const CardDiscarded& e) {
            return Words::tr("Discarded: %1.").arg(cardName(*remark.rules, forces, e.card));
        },
        [&](const CardDealt& e) {
            return Words::tr("%1: a card that the pile could not have given.").arg(sideName(forces, e.side));
        },
        [&](const DieRolled& e) { return rollRemark(forces, e); },
        [](const HandfulRolled& e) {
            return Words::tr("Rolled %1: %2.").arg(handfulName(e.dice), handfulResult(e));
        },
        [&](const Mustered& e) { return appointment(forces, std::get<General>(e.change)); },
        [&](const LossRecorded& e) { return lossText(forces, e, remark.strengthBefore); },
        [&](const UnitArrived& e) {
            return Words::tr("Arriving: %1 (%2).")
                .arg(named(forces[e.unit].name), sideName(forces, sideOf(forces, e.unit)));
        },
        [&](const ExhaustionChanged& e) {
            return (e.exhausted ? Words::tr("%1: exhausted. Defend, but do not advance.")
                                : Words::tr("%1: no longer exhausted."))
                .arg(sideName(forces, e.side));
        },
        [&](const StateChanged& e) {
            return (e.gained ? Words::tr("%1: %2.") : Words::tr("%1: no longer %2."))
                .arg(named(forces[e.unit].name), ruleText(e.state.name));
        },
        [&](const GeneralFell& e) { return fallText(forces, e); },
        [&](const MeterMoved& e) { return counterText(*remark.rules, forces, e); },
        [&](const PhaseBegan& e) {
            // A phase that is only a go names itself in its play.
            const bool onlyAGo = forms::displayOf(remark.rules->phases[e.phase].form).onlyAGo;
            return onlyAGo ? QString() : Words::tr("Next phase: %1.").arg(phaseText(*remark.rules, e.phase));
        },
        [&](const LeadTaken& e) {
            return labelled(sideName(forces, e.side), Words::tr("the first go")) + u'.';
        },
        [&](const SideDone& e) {
            return Words::tr("%1: the go is ended.").arg(actorName(forces, e.side, e.command));
        },
        [&](const PlacingChanged& e) { return Words::tr("%1: holding.").arg(holderName(forces, e.now)); },
        [&](const OrderGiven& e) {
            return Words::tr("%1: the same order again, %2.")
                .arg(named(forces[*e.unit].name), ruleText(remark.rules->orderChoices[e.order].name));
        },
        [&](const CardKept& e) {
            return Words::tr("%1: gained \"%2\".")
                .arg(e.gained.side ? sideName(forces, *e.gained.side) : Words::tr("All sides"),
                     ruleText(e.gained.title));
        },
        [&](const CardShown& e) {
            return Words::tr("Shown from the hand of %1: %2.")
                .arg(actorName(forces, e.side, e.command),
                     dotted({cardName(*remark.rules, forces, e.card),
                             e.card.face && e.card.number ? Words::tr("worth %1").arg(*e.card.number)
                                                          : QString()}));
        },
        [&](const DicePlaced& e) { return placingText(*remark.rules, forces, e.dice); },
        [&](const AbilityUsed& e) { return abilityText(*remark.rules, forces, e); },
        [&](const InitiativeMoved& e) {
            return (e.isSeized ? Words::tr("The initiative is seized: %1.")
                               : Words::tr("The initiative is passed: %1."))
                .arg(sideName(forces, e.side));
        },
        [&](const NextNamed& e) { return Words::tr("Named to act next: %1.").arg(sideName(forces, e.side)); },
        [&](const RulesChanged& e) {
            const QString change = changeText(*remark.rules, *e.rules);
            return change.isEmpty() ? Words::tr("The rules were changed: %1.").arg(ruleText(e.rules->name))
                                    : Words::tr("The rules were changed.") + u' ' + change;
        },
        [&](const auto&) { return frictionRemark(forces, remark) + soloRemark(forces, remark); });
}

QStringList announcementsOf(const View& view) {
    const TurnLog& turn = view.log.turn;
    QStringList news;
    BySide<std::vector<UnitId>> arriving;
    // What was announced before the turn's end has been read.
    for (const Remark& remark : turn.remarks | std::views::drop(turn.paused ? turn.remarksBeforeEnd : 0)) {
        if (remark.afterPlays != count(turn.plays) || !isAnnounced(remark, turn))
            continue;
        // What an exhausted army may still do is of no interest once that has lost it the battle.
        if (is<ExhaustionChanged>(remark.event) && solo::finishOf(view))
            continue;
        if (const auto* arrived = std::get_if<UnitArrived>(&remark.event)) {
            arriving[sideOf(*view.forces, arrived->unit)].push_back(arrived->unit);
            continue;
        }
        // The card that is showing has the event's text.
        const auto* struck = std::get_if<ChanceStruck>(&remark.event);
        news << (struck ? struckTitle(*view.forces, *remark.rules, *struck)
                        : remarkText(*view.forces, remark));
    }
    for (const SideId side : view.forces->sideIds())
        if (!arriving[side].empty())
            news << Words::tr("Arriving: %1 (%2).")
                        .arg(unitsText(*view.forces, arriving[side]), sideName(*view.forces, side));
    if (isPileInHands(view))
        news << Words::tr("The pile is empty: every card is in a hand, so none can be drawn.");
    news.removeAll(QString());
    std::vector<UnitId> failed =
        turn.plays.empty() || turn.ending || !view.rules->commandRadius || turn.plays.back().working
            ? std::vector<UnitId>()
            : turn.plays.back().ticked;
    std::erase_if(failed, [&](UnitId unit) { return !markOf(view, unit).failed; });
    if (!failed.empty())
        news << Words::tr("Beyond the radius, and failed the roll: %1.").arg(unitNames(*view.forces, failed));
    return isAtTurnsEnd(view) ? news + dueAtTurnsEnd(view) : news;
}

QString rollPurpose(const View& view) {
    const auto& die = std::get<AskDie>(view.question.ask);
    if (const auto* roll = about<CounterRoll>(view.question))
        return Words::tr("Roll a D%1 for %2.")
            .arg(num(die.roll.faces), ruleText(view.rules->counters[roll->counter].name));
    if (const auto* roll = about<VictimRoll>(view.question))
        return Words::tr("Roll a D%1 for whom it strikes: %2.")
            .arg(num(die.roll.faces), ruleText(view.rules->chance->events[roll->event].title));
    if (isThrow(die.purpose))
        return labelled(sideName(*view.forces, die.side), throwText(view, die));
    const std::map<RollFor, QString> purposes{
        {RollFor::Initiative, Words::tr("roll a D%1 for the first go.")},
        {RollFor::Card, Words::tr("roll a D%1 to act on the card.")},
        {RollFor::Unit, Words::tr("roll a D%1 for the unit beyond the command radius.")},
        {RollFor::Draw, Words::tr("roll a D%1 for how many cards are drawn.")},
        {RollFor::NextCard, Words::tr("roll a D%1 for another card.")},
        {RollFor::FirstGo, Words::tr("roll a D%1 for the first go.")},
        {RollFor::Arrival, Words::tr("roll a D%1 for the reinforcements.")},
        {RollFor::Entry, Words::tr("roll a D%1 for where the reinforcements come on.")},
        {RollFor::Blunder, Words::tr("roll a D%1 for the blunder.")}};
    return labelled(sideName(*view.forces, die.side), purposes.at(die.purpose).arg(die.roll.faces));
}

QString handfulResult(const HandfulRolled& rolled) {
    if (rolled.pips.size() == 1 && rolled.dice.plus == 0)
        return pipsText(rolled.pips);
    const int total = std::accumulate(rolled.pips.begin(), rolled.pips.end(), rolled.dice.plus);
    return Words::tr("%1, total %2").arg(pipsText(rolled.pips), num(total));
}

QString runSize(const Run& run, bool isOfDice) {
    return Words::tr("%1, %2").arg(isOfDice ? Words::tr("%n die(s)", "", run.cards)
                                            : Words::tr("%n card(s)", "", run.cards),
                                   Words::tr("%n activation(s)", "", run.activations));
}

QString warningText(const RuleSet& rules, const Forces& forces, const Warning& warning) {
    return Words::tr("%1: a run of %2")
        .arg(teamName(forces, *warning.run.side), runSize(warning.run, rules.diceInABag));
}

QString goesOnText(const RuleSet& rules, const Warning& warning) {
    QStringList parts;
    if (warning.acrossShuffle)
        parts << (rules.runs.cap ? Words::tr("the cap began again at the reshuffle")
                                 : Words::tr("across the reshuffle"));
    if (warning.goesOn && warning.goesOn->ways == 0)
        parts << Words::tr("it cannot go on");
    else if (warning.goesOn)
        parts << (rules.diceInABag ? Words::tr("%1 of %2 dice extend it")
                                   : Words::tr("%1 of %2 cards extend it"))
                     .arg(warning.goesOn->ways)
                     .arg(warning.goesOn->of);
    return dotted(parts);
}

} // namespace galloper
