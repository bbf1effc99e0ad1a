#include "ui/words/play/choices.h"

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
                Words::tr("Out of turn: it uses one of the side's undrawn cards.")};
    return {
        .name = ruleText(order.name), .tip = ruleText(order.text), .isOn = view.inHand.order == chosen.order};
}

ChoiceWords forModifier(const View& view, const ToggleModifier& toggle) {
    const Modifier& modifier = forms::modifiersOf(formOf(view))[toggle.modifier];
    const int by = modifier.by;
    QString terms = (by < 0 ? Words::tr("%1 easier") : Words::tr("%1 harder")).arg(std::abs(by));
    if (displayOf(view).modifiersAreCosts)
        terms = Words::tr("costs %1").arg(std::max(0, 1 + by));
    return {ruleText(modifier.name),
            terms,
            {},
            Words::tr("It holds for the next unit only."),
            std::ranges::count(view.inHand.modifiers, toggle.modifier) > 0};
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
                               Words::tr("Its card stays out of the pile this turn.")};
        },
        // A new kind of input must be given words, or be listed here as having a place of its own.
        [](const OneOf<TurnCard, RollDie, NameUnit, PlayCard, TakeAction, SpendToken, TickUnit, GiveOrder,
                       EndTurn, EndPhase, Reshuffle, Discard, Muster, ChangeRules, TakeLoss, RemoveUnit,
                       BringOn, StepCounter, DrawChance, PickSecret, AnswerRange, PlayBlunder,
                       SkipIncidentals, UseKeptCard, CountDown, ToggleState, ReportGeneral,
                       TakeObjective> auto&) { return MaybeWords(); });
}

bool hasChoices(const RuleSet& rules) {
    const auto chooses = [](const Phase& phase) { return forms::displayOf(phase.form).choices; };
    return std::ranges::any_of(rules.phases, chooses) || !rules.orderChoices.empty() ||
           (rollsEachTurn(rules) && rules.firstGo.winnerChooses) ||
           std::ranges::any_of(rules.counters, [](const Meter& meter) { return !meter.spendings.empty(); });
}

QString nextToAct(const View& view) {
    const Placing* line = nextLine(view);
    if (line && (line->unit || line->command))
        return holderName(*view.forces, *line);
    const std::vector<NameUnit> units = allOf<NameUnit>(view.question.answers);
    const std::optional<UnitId> unit = line ? units.front().unit : usualUnit(view.question);
    return unit ? named((*view.forces)[*unit].name) : QString();
}

} // namespace galloper
