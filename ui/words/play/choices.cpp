#include "ui/words/play/choices.h"

#include "core/battle/state/called.h"
#include "core/match.h"
#include "ui/words/play/working.h"
#include "ui/words/rules/forms.h"

#include <numeric>

namespace galloper {
namespace {

using MaybeWords = std::optional<ChoiceWords>;

const forms::Form& formOf(const View& view) {
    return view.rules->phases[view.phase].form;
}

const Placing* nextLine(const View& view) {
    const std::vector<NameUnit> units = allOf<NameUnit>(view.question.answers);
    const auto isNext = [&](const Placing& line) {
        const bool open = !line.unit && !line.command;
        // The opponent's answers are its own, but the order of play lies open.
        if (units.empty() && isOpponents(view, view.question.seat))
            return line.is == Placing::Is::Waiting && !open;
        return line.is != Placing::Is::Done && !units.empty() &&
               (open ? line.side == view.question.seat.side
                     : line.unit == units.front().unit ||
                           line.command == (*view.forces)[units.front().unit].command);
    };
    const auto found = std::ranges::find_if(view.order, isNext);
    return found == view.order.end() ? nullptr : &*found;
}

MaybeWords forTakeGo(const View& view) {
    const GoShown go = shownOf(view.inHand);
    if (displayOf(view).board && !view.question.about)
        return ChoiceWords{.name = Words::tr("Activate all"),
                           .tip =
                               Words::tr("As many units act as the dice allow, once each, and the go ends.")};
    if (!view.inHand.group.empty() && groupsArePicked(view))
        return ChoiceWords{Words::tr("Act with the group"),
                           Words::tr("%n unit(s)", "", count(view.inHand.group))};
    if (!go.dice.empty())
        return ChoiceWords{Words::tr("Play each die")};
    if (view.inHand.side && go.points[*view.inHand.side].left > 0)
        return ChoiceWords{Words::tr("Act with all that may")};
    return nextLine(view) ? MaybeWords(ChoiceWords{Words::tr("Act now"), nextToAct(view)}) : std::nullopt;
}

ChoiceWords forDice(const View& view, const PlayDice& played) {
    QStringList pips;
    for (const int one : played.pips)
        pips << num(one);
    return {dieName(formOf(view), std::accumulate(played.pips.begin(), played.pips.end(), 0)),
            pips.join(u'+')};
}

ChoiceWords forSpending(const View& view, const SpendMeter& spend) {
    const Meter& meter = view.rules->counters[spend.meter];
    const Spending& spending = meter.spendings[spend.spending];
    return {ruleText(spending.name),
            dotted({sideName(*view.forces, spend.side), Words::tr("costs %1").arg(spending.cost)}),
            spend.card ? cardName(*view.rules, *view.forces, *spend.card) : QString(),
            labelled(ruleText(meter.name), u'−' + num(spending.cost))};
}

ChoiceWords forOrder(const View& view, const ChooseOrder& chosen) {
    const OrderChoice& order = view.rules->orderChoices[chosen.order];
    if (!isActing(view, chosen.side))
        return {ruleText(order.name),
                sideName(*view.forces, chosen.side),
                {},
                view.rules->diceInABag
                    ? Words::tr("Out of turn: it takes one of the side's dice from the bag.")
                    : Words::tr("Out of turn: it uses one of the side's undrawn cards.")};
    return {
        .name = ruleText(order.name), .tip = ruleText(order.text), .isOn = view.inHand.order == chosen.order};
}

ChoiceWords forModifier(const View& view, const ToggleModifier& toggle) {
    const Modifier& modifier = forms::modifiersOf(formOf(view))[toggle.modifier];
    const int steps = static_cast<int>(std::ranges::count(view.inHand.modifiers, toggle.modifier));
    const bool counts = modifier.counts == Modifier::Counts::Steps;
    const int by = modifier.by * std::max(1, steps);
    QString terms = (by < 0 ? Words::tr("%1 easier") : Words::tr("%1 harder")).arg(std::abs(by));
    if (displayOf(view).modifiersAreCosts)
        terms = Words::tr("costs %1").arg(std::max(0, 1 + by));
    return {ruleText(modifier.name),
            counts && steps > 0 ? dotted({u'×' + num(steps), terms}) : terms,
            {},
            counts ? Words::tr("Click once for each, up to %1 times. It holds for the next unit only.")
                         .arg(mostModifierSteps)
                   : Words::tr("It holds for the next unit only."),
            steps > 0};
}

ChoiceWords forPlacing(const View& view, const PlaceDice& placing, const std::optional<Roll>& needs) {
    if (placing.unit)
        return {Words::tr("Wait"),
                {},
                named((*view.forces)[*placing.unit].name),
                Words::tr("The unit keeps its die, and may act at any moment of this turn.")};
    const Ability& ability = view.rules->abilities[*placing.ability];
    return {
        ruleText(ability.name), Words::tr("place %1").arg(diceNeeded(*needs)), {}, ruleText(ability.text)};
}

ChoiceWords forSpending(const View& view, const SpendDice& spend) {
    if (spend.unit)
        return {Words::tr("Act now"), {}, named((*view.forces)[*spend.unit].name)};
    const Ability& ability = view.rules->abilities[*spend.ability];
    return {Words::tr("Use %1").arg(ruleText(ability.name)),
            sideName(*view.forces, spend.side),
            {},
            ruleText(ability.text)};
}

ChoiceWords forGroup(const View& view) {
    const bool isPicking = view.inHand.grouping.has_value();
    return {Words::tr("As a group"),
            isPicking && view.inHand.group.empty() ? Words::tr("click its units")
            : isPicking                            ? Words::tr("%n unit(s)", "", count(view.inHand.group))
                                                   : QString(),
            {},
            groupsArePicked(view)
                ? Words::tr("Click this, then each unit, and then Space. They act as one.")
                : Words::tr("Click this, and then each unit. Only the first is paid for. Click it again to "
                            "end the group."),
            isPicking};
}

ChoiceWords forInitiative(const View& view, const MoveInitiative& move) {
    return {move.isSeized ? Words::tr("Seize the initiative") : Words::tr("Pass the initiative"),
            {},
            move.isSeized ? sideName(*view.forces, move.side) : u'→' + sideName(*view.forces, move.side)};
}

} // namespace

std::optional<ChoiceWords> wordsFor(const View& view, const Answer& answer) {
    const Forces& forces = *view.forces;
    return match(
        answer.input, [&](const TakeGo&) { return forTakeGo(view); },
        [&](const TryFor& tried) -> MaybeWords {
            return ChoiceWords{attemptName(formOf(view), tried.attempt), targetName(*answer.needs)};
        },
        [&](const PlayDice& played) -> MaybeWords { return forDice(view, played); },
        [](const NextCard&) -> MaybeWords { return ChoiceWords{Words::tr("Turn a card")}; },
        [&](const EndGo& end) -> MaybeWords {
            return end.command ? ChoiceWords{Words::tr("Next command")}
                               : ChoiceWords{Words::tr("End the go")};
        },
        [&](const Hold&) -> MaybeWords { return ChoiceWords{Words::tr("Hold"), nextToAct(view)}; },
        [&](const GoFirst& first) -> MaybeWords {
            return ChoiceWords{sideName(forces, first.side), Words::tr("the first go")};
        },
        [&](const ToggleModifier& toggle) -> MaybeWords { return forModifier(view, toggle); },
        [&](const ToggleCommander&) -> MaybeWords {
            return ChoiceWords{.name = Words::tr("By the commander"),
                               .tip = Words::tr("If he fails, the side's go ends."),
                               .isOn = shownOf(view.inHand).byCommander};
        },
        [&](const Interrupt& held) -> MaybeWords {
            return ChoiceWords{Words::tr("Interrupt"), {}, holderName(forces, view.order[held.place])};
        },
        [&](const SpendMeter& spend) -> MaybeWords { return forSpending(view, spend); },
        [&](const ChooseOrder& chosen) -> MaybeWords { return forOrder(view, chosen); },
        [&](const KeepOrder& kept) -> MaybeWords {
            return ChoiceWords{Words::tr("Keep its order"),
                               {},
                               named(forces[kept.unit].name),
                               view.rules->diceInABag
                                   ? Words::tr("Its die stays out of the bag this turn.")
                                   : Words::tr("Its card stays out of the pile this turn.")};
        },
        [&](const PlaceDice& placing) -> MaybeWords { return forPlacing(view, placing, answer.needs); },
        [&](const PickUpDie& die) -> MaybeWords {
            return ChoiceWords{Words::tr("Pick a die"),
                               {},
                               dotted({num(die.pips), dieName(formOf(view), die.pips)}),
                               Words::tr("Or click it. Otherwise the poorest die that will do is used.")};
        },
        [&](const SpendDice& spend) -> MaybeWords { return forSpending(view, spend); },
        [&](const ToggleGroup&) -> MaybeWords { return forGroup(view); },
        [&](const MoveInitiative& move) -> MaybeWords { return forInitiative(view, move); },
        [&](const NameNext& next) -> MaybeWords {
            return ChoiceWords{Words::tr("Goes next"),
                               {},
                               sideName(forces, next.side),
                               Words::tr("The holder of the initiative says which side acts next.")};
        },
        // A new kind of input must be given words, or be listed here as having a place of its own.
        [](const OneOf<TurnCard, RollDie, NameUnit, PlayCard, TakeAction, SpendToken, TickUnit, GiveOrder,
                       EndTurn, EndPhase, Reshuffle, Discard, Muster, ChangeRules, TakeLoss, RemoveUnit,
                       BringOn, StepCounter, DrawChance, PickSecret, AnswerRange, PlayBlunder,
                       SkipIncidentals, UseKeptCard, CountDown, ToggleState, ReportGeneral, TakeObjective,
                       MoveToSection, PutLossDown, SetBattlefield, MoveTroops, MoveMarker> auto&) {
            return MaybeWords();
        });
}

bool hasChoices(const RuleSet& rules) {
    const auto chooses = [](const Phase& phase) { return forms::displayOf(phase.form).choices; };
    return std::ranges::any_of(rules.phases, chooses) || !rules.orderChoices.empty() ||
           rules.orders != Orders::None || rules.initiative || (rules.largestGroup && canGroup(rules)) ||
           (rollsEachTurn(rules) && rules.firstGo.winnerChooses) ||
           std::ranges::any_of(rules.counters, [](const Meter& meter) { return !meter.spendings.empty(); });
}

QString diceNeeded(const Roll& needs) {
    QString each =
        needs.needs == Roll::Needs::AtMost ? u'≤' + num(needs.target) : Words::tr("%1+").arg(needs.target);
    if (needs.passes(1) && needs.passes(needs.faces))
        each = Words::tr("any", "die");
    else if (needs.target == (needs.needs == Roll::Needs::AtMost ? 1 : needs.faces))
        each = num(needs.target);
    return needs.dice > 1 ? num(needs.dice) + " × " + each : each;
}

QString nextToAct(const View& view) {
    if (view.inHand.group.size() > 1 && groupsArePicked(view))
        return Words::tr("a group of %1").arg(view.inHand.group.size());
    const Placing* line = nextLine(view);
    if (line && (line->unit || line->command))
        return holderName(*view.forces, *line);
    const std::vector<NameUnit> units = allOf<NameUnit>(view.question.answers);
    const std::optional<UnitId> unit = line ? units.front().unit : usualUnit(view.question);
    return unit ? named((*view.forces)[*unit].name) : QString();
}

} // namespace galloper
