#include "ui/prompts/unit_status.h"

#include "core/battle/game/solo_secrets.h"
#include "core/battle/state/readings.h"
#include "core/match.h"
#include "ui/prompts/choice.h"
#include "ui/words/names.h"

namespace galloper {
namespace {

/// What it must roll, while it may be named. Empty if it may not, or needs no roll that is known.
QString needsText(const View& view, UnitId unit) {
    for (const Answer& answer : view.question.answers) {
        if (const auto* named = std::get_if<NameUnit>(&answer.input); !named || named->unit != unit)
            continue;
        if (answer.needs)
            return answer.needs->needs == Roll::Needs::AtMost ? u'≤' + num(answer.needs->target)
                                                              : Prompts::tr("%1+").arg(answer.needs->target);
        if (const std::optional<int> target =
                is<AskUnit>(view.question.ask) ? targetFor(view, unit) : std::nullopt)
            return *target == 0 ? Prompts::tr("no roll") : Prompts::tr("%1+").arg(*target);
    }
    return {};
}

std::optional<UnitStatus::Tick> tickOf(const View& view, UnitId unit) {
    const Mark& mark = markOf(view, unit);
    const bool now = actedOnThisCard(view, unit) && !isBetweenPhases(view) && !view.log.turn.plays.empty();
    const int acts = actsThisPhase(view, unit);
    const bool failed = mark.failed && (now || isDown(view, unit) ||
                                        (displayOf(view).failuresLast && isOfThisRound(view, mark)));
    return now || acts > 0 || failed
               ? std::optional(UnitStatus::Tick{now, failed, isTicked(view, unit), acts})
               : std::nullopt;
}

std::optional<UnitStatus::Tag> orderTag(const View& view, const Mark& mark) {
    if (mark.number && isOfThisRound(view, mark))
        return UnitStatus::Tag{num(*mark.number), UnitStatus::Tag::Kind::Card};
    if (mark.order && isOfThisRound(view, mark) && *mark.order < count(view.rules->orderChoices))
        return UnitStatus::Tag{ruleText(view.rules->orderChoices[*mark.order].name)};
    return std::nullopt;
}

std::optional<UnitStatus::Tag> pressingTag(const View& view, const Unit& unit) {
    using enum UnitStatus::Tag::Kind;
    if (isOutOfTurn(view, unit.id))
        return UnitStatus::Tag{view.log.turn.plays.back().side == sideOf(*view.forces, unit.id)
                                   ? Prompts::tr("too many")
                                   : Prompts::tr("out of turn"),
                               Warning};
    if (isWaiting(unit))
        return UnitStatus::Tag{arrivalName(*unit.arrival)};
    if (std::ranges::count(view.inHand.group, unit.id) > 0)
        return UnitStatus::Tag{Prompts::tr("group"), Warning};
    if (const auto dice = std::ranges::find(view.placed, unit.id, &PlacedDice::unit);
        dice != view.placed.end() && actsThisPhase(view, unit.id) == 0)
        return UnitStatus::Tag{Prompts::tr("waits"), Card};
    if (const QString meters = metersText(view, [&](const MeterId& id) { return id.unit == unit.id; });
        !meters.isEmpty() && !isLost(unit))
        return UnitStatus::Tag{dotted({meters, stateNames(unit)}), Card};
    if (!unit.states.empty() && !isLost(unit))
        return UnitStatus::Tag{
            (unit.states.size() > 1 ? num(count(unit.states)) + ": " : QString()) + stateNames(unit), Card};

    const std::optional<int> turns = idleTurns(view, unit.id);
    return turns ? std::optional(UnitStatus::Tag{Prompts::tr("idle %1").arg(*turns), Idle}) : std::nullopt;
}

} // namespace

std::vector<UnitId> unitsInSight(const View& view, SideId side) {
    std::vector<UnitId> units = unitsOf(*view.forces, side);
    std::erase_if(units, [&](UnitId unit) { return isUnseen(view, unit); });
    return units;
}

QString moraleName(Morale morale) {
    const std::array names{Prompts::tr("Steady"), Prompts::tr("Shaken"), Prompts::tr("Broken")};
    return names[static_cast<std::size_t>(morale)];
}

QString strengthShown(const View& view, const Unit& unit) {
    const std::optional<Morale> morale = moraleOf(view, unit.id);
    return morale ? moraleName(*morale) : strengthText(unit);
}

int mostPointsToLose(const View& view, const Unit& unit) {
    return moraleOf(view, unit.id) && !isLost(unit) ? mostStrength : strengthLeft(unit);
}

bool couldBeCause(const View& view, UnitId unit) {
    const Remark* last = freshLoss(view);
    if (!last || view.result.ended)
        return false;
    const Forces& forces = *view.forces;
    const auto& loss = std::get<LossRecorded>(last->event);
    // One that fell in the same fight may still have struck.
    const auto fellJustNow = [&](const Remark& remark) {
        const auto* other = std::get_if<LossRecorded>(&remark.event);
        return other && other->unit == unit && remark.afterPlays == last->afterPlays;
    };
    if (isLost(forces[unit]) && std::ranges::none_of(view.log.turn.remarks, fellJustNow))
        return false;
    return loss.by != unit && !isWaiting(forces[unit]) && !isUnseen(view, unit) &&
           !areAllies(forces, sideOf(forces, unit), sideOf(forces, loss.unit));
}

UnitStatus statusOf(const View& view, const Unit& unit) {
    const Remark* loss = freshLoss(view);
    UnitStatus status{.needs = needsText(view, unit.id),
                      .tag = pressingTag(view, unit),
                      .morale = moraleOf(view, unit.id),
                      .section = sectionOf(view, unit.id),
                      .isCause = loss && std::get<LossRecorded>(loss->event).by == unit.id,
                      .mayBeCause = couldBeCause(view, unit.id)};
    const bool beingNamed = is<AskUnit>(view.question.ask) && !status.needs.isEmpty();
    status.wanted = beingNamed || usualUnit(view.question) == unit.id || isCalledFor(view, unit.id) ||
                    (view.turnOpen && actedOnThisCard(view, unit.id) && !markOf(view, unit.id).failed &&
                     isOpponents(view, {sideOf(*view.forces, unit.id), unit.command}));
    if (!beingNamed)
        status.tick = tickOf(view, unit.id);
    const auto line = std::ranges::find_if(
        view.order, [&](const Placing& one) { return one.unit == unit.id || one.command == unit.command; });
    if (line != view.order.end() && line->card.shows)
        status.dealt = line->card.shows;
    else if (isDown(view, unit.id))
        status.order = {Prompts::tr("down")};
    else
        status.order = orderTag(view, markOf(view, unit.id));
    return status;
}

QString metersText(const View& view, const std::function<bool(const MeterId&)>& isOwn) {
    QStringList parts;
    for (const MeterValue& shown : view.meters.all())
        if (isOwn(shown.meter) && stepsOn(view, shown.meter) != 0)
            parts << ruleText(view.rules->counters[shown.meter.place].name) + u' ' + num(shown.value);
    return parts.join(u", ");
}

} // namespace galloper
