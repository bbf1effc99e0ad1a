#include "ui/words/play/steps.h"

#include "core/match.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/solo.h"

namespace galloper {
namespace {

QString changeText(const Forces& forces, const Change& change) {
    const QString what = match(
        change, [&](const Side& side) { return sideName(forces, side.id); },
        [&](const Command& command) { return commandName(forces, command.id); },
        [](const GeneralDismissed&) { return Words::tr("A general"); },
        [](const auto& other) { return named(other.name); });
    return Words::tr("a change to the muster (%1)").arg(what);
}

QString stepOfMove(const View& after, const QString& who, Zone to) {
    return Words::tr("a move %1 (%2)").arg(ZoneNames(after).to(to), who);
}

QString eventText(const View& after, const Event& event) {
    const Forces& forces = *after.forces;
    return match(
        event, [&](const TurnEnded&) { return Words::tr("the end of turn %1").arg(after.turn); },
        [&](const UnitTicked& e) { return Words::tr("a tick (%1)").arg(named(forces[e.unit].name)); },
        [&](const UnitUnticked& e) {
            return Words::tr("a tick taken off (%1)").arg(named(forces[e.unit].name));
        },
        [&](const LossRecorded& e) {
            return Words::tr("a change of strength (%1)").arg(named(forces[e.unit].name));
        },
        [&](const Mustered& e) { return changeText(forces, e.change); },
        [](const RulesChanged&) { return Words::tr("a change of rules"); },
        [](const RulesQueued&) { return Words::tr("a change of rules"); },
        [](const OpponentChanged& e) {
            return std::ranges::any_of(e.opponent->markers, &solo::Blind::seen)
                       ? Words::tr("the revealing of a marker")
                       : Words::tr("a change to the opponent");
        },
        [](const BattlefieldSet&) { return Words::tr("a change to the battlefield"); },
        [&](const TroopsMoved& e) {
            return e.how == TroopsMoved::How::Reported
                       ? stepOfMove(after, unitsText(forces, e.units, 3), e.to)
                       : QString();
        },
        [&](const MarkerMoved& e) { return stepOfMove(after, markersText({e.marker}), e.to); },
        [](const OrderTurnedDown&) { return Words::tr("another order"); },
        [](const CardPlaced&) { return Words::tr("a deal"); },
        [](const CardDealt&) { return Words::tr("a deal"); },
        [](const ChanceDrawn&) { return Words::tr("a chance card"); },
        [](const CountdownMoved&) { return Words::tr("a step of the countdown"); },
        [&](const DieRolled& e) { return rollWorking(e); },
        [&](const KeptCardEnded& e) {
            return e.title.empty() ? Words::tr("a card put away")
                                   : remarkText(forces, {0, after.rules, event});
        },
        [&](const auto&) {
            const bool told =
                isAnyOf<Shuffled, UndrawnShuffled, CardDiscarded, HandfulRolled, UnitArrived, MeterMoved,
                        KeptCardUsed, BlunderSprung, BlunderEnded, StateChanged, GeneralFell, PhaseBegan,
                        SideDone, QuestionAnswered, ObjectiveTaken>(event);
            return told ? remarkText(forces, {0, after.rules, event}) : QString();
        });
}

} // namespace

QString stepText(const View& after, const Events& events) {
    const Forces& forces = *after.forces;
    const auto isPlay = [](const Event& event) { return isAnyOf<CardTurned, GoTaken>(event); };
    if (std::ranges::any_of(events, isPlay) && !after.log.turn.plays.empty())
        return playName(forces, after.log.turn.plays.back());
    for (const Event& event : events)
        if (QString text = eventText(after, event); !text.isEmpty())
            return text.endsWith(u'.') ? text.chopped(1) : text;
    return Words::tr("the last step");
}

} // namespace galloper
