#include "ui/prompts/unit_actions.h"

#include "core/battle/game/solo_secrets.h"
#include "core/battle/state/readings.h"
#include "core/forces/sections.h"
#include "ui/prompts/unit_status.h"
#include "ui/words/names.h"
#include "ui/words/play/happenings.h"

namespace galloper {
namespace {

/// The battle's own states, and some usual ones where its rules name none.
std::vector<UnitState> statesOnOffer(const Tabletop& table) {
    const std::array<UnitState, 5> usual{
        {{QT_TRANSLATE_NOOP("rules", "disordered")},
         {QT_TRANSLATE_NOOP("rules", "shaken")},
         {QT_TRANSLATE_NOOP("rules", "routing")},
         {QT_TRANSLATE_NOOP("rules", "pinned"), UnitState::Cleared::AtTurnsEnd},
         {QT_TRANSLATE_NOOP("rules", "out of ammunition")}}};
    Tabletop offering = table;
    if (table.rules->states.empty())
        offering.statesUsed.insert(offering.statesUsed.begin(), usual.begin(), usual.end());
    return statesOf(offering);
}

Choices statesFor(const Audience& audience, const Unit& unit) {
    Choices states;
    for (const UnitState& state : statesOnOffer(audience.view)) {
        const QString name = ruleText(state.name);
        states.push_back({.label = state.cleared == UnitState::Cleared::ByHand
                                       ? name
                                       : Prompts::tr("%1, this turn").arg(name),
                          .does = audience.asking(ToggleState{unit.id, state}),
                          .isOn = hasState(unit, state.name)});
    }
    for (const Badge& badge : badgesIn(*audience.view.rules))
        states.push_back(
            {.label = badge.name, .does = audience.asking(toggling(unit, badge)), .isOn = unit.*badge.mark});
    return states;
}

MeterKeys keysOf(const Audience& audience, const MeterId& id) {
    const View& view = audience.view;
    const QString name = meterName(*view.rules, *view.forces, id.unit ? counterAt(id.place) : id);
    MeterKeys keys{name, labelled(name, num(valueOf(view, id)))};
    for (const int by : {-1, 1, 2})
        keys.steps.push_back({(by < 0 ? u'−' : u'+') + num(std::abs(by)),
                              audience.asking(StepCounter{id.place, by, id.side, id.command, id.unit})});
    return keys;
}

} // namespace

std::vector<Badge> badgesIn(const RuleSet& rules) {
    std::vector<Badge> badges;
    if (rules.withGeneral)
        badges.push_back({&Unit::withGeneral, "flag", Prompts::tr("With a general")});
    if (rules.commandRadius)
        badges.push_back({&Unit::inRadius, "radius", Prompts::tr("Within the command radius")});
    return badges;
}

Input toggling(const Unit& unit, const Badge& badge) {
    Unit marked = unit;
    marked.*badge.mark = !(unit.*badge.mark);
    return Muster{{marked}};
}

Input tickingOff(const Unit& unit) {
    return isWaiting(unit) ? Input(BringOn{unit.id}) : TickUnit{unit.id};
}

Input clickingDot(const View& view, const Unit& unit, int dot) {
    const int left = strengthLeft(unit);
    if (dot <= left)
        return TakeLoss{unit.id, left - dot + 1};
    // The same click again takes back all that it did.
    const Remark* last = freshLoss(view);
    const bool isSameClick = last && std::get<LossRecorded>(last->event).unit == unit.id && dot == left + 1;
    return TakeLoss{unit.id, left - (isSameClick ? last->strengthBefore : dot)};
}

std::optional<LossPrompt> lossFor(const Audience& audience) {
    const Remark* last = freshLoss(audience.view);
    if (!last || audience.view.result.ended)
        return std::nullopt;
    const auto& loss = std::get<LossRecorded>(last->event);
    const Unit& unit = (*audience.view.forces)[loss.unit];
    LossPrompt prompt{remarkText(*audience.view.forces, *last)};
    if (const std::optional<Morale> morale = moraleOf(audience.view, unit.id))
        prompt.text += u' ' + moraleName(*morale) + u'.';
    else if (!isLost(unit))
        prompt.text += u' ' + Prompts::tr("%1 left.", "strength").arg(strengthLeft(unit));
    if (loss.by)
        prompt.nobody = {Prompts::tr("No enemy did it"), audience.asking(PutLossDown{loss.unit})};
    return prompt;
}

std::optional<Choice> causeFor(const Audience& audience, UnitId unit) {
    if (!couldBeCause(audience.view, unit))
        return std::nullopt;
    const UnitId hit = std::get<LossRecorded>(freshLoss(audience.view)->event).unit;
    return Choice{Prompts::tr("It caused the loss to %1").arg(named((*audience.view.forces)[hit].name)),
                  audience.asking(PutLossDown{hit, unit})};
}

UnitActions actionsFor(const Audience& audience, UnitId id) {
    constexpr int mostLossKeys = 6;
    const View& view = audience.view;
    const Unit& unit = (*view.forces)[id];
    UnitActions actions{
        .strength =
            Prompts::tr("Strength %1 of %2. Points lost:").arg(strengthLeft(unit)).arg(strengthOf(unit)),
        .remove = {isLost(unit) ? Prompts::tr("Put back on the table") : Prompts::tr("Remove from the table"),
                   audience.asking(RemoveUnit{id})},
        .takesOrders = view.rules->orders != Orders::None && inPlay(unit)};
    const std::optional<Morale> morale = moraleOf(view, id);
    if (morale)
        actions.strength = Prompts::tr("%1. Its strength is a secret. Points lost:").arg(moraleName(*morale));
    for (int points = 1; points <= std::min(mostLossKeys, mostPointsToLose(view, unit)); ++points)
        actions.losses.push_back({.label = u'−' + num(points),
                                  .does = audience.asking(TakeLoss{id, points}),
                                  .key = QString::number(points)});
    if (strengthLeft(unit) < strengthOf(unit))
        actions.restore = {.label = "+1",
                           .does = audience.asking(TakeLoss{id, -1}),
                           .reason = Prompts::tr("Restore a strength point")};
    if (!isLost(unit)) {
        actions.tick = {named(unit.name), audience.asking(tickingOff(unit))};
        actions.states = statesFor(audience, unit);
    }
    if (const Flank own = sectionOf(view, id); own != Flank::Any)
        for (const Flank section : allSections)
            actions.sections.push_back({.label = sectionName(section),
                                        .does = audience.asking(MoveToSection{id, section}),
                                        .isOn = section == own});
    for (int place = 0; place < count(view.rules->counters); ++place)
        if (const MeterId meter = meterOver(view, place, id); meter.unit || meter.command)
            actions.meters.push_back(keysOf(audience, meter));
    return actions;
}

} // namespace galloper
