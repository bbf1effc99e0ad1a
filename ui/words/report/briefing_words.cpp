#include "ui/words/report/briefing_words.h"

#include "core/activation/side_numbers.h"
#include "ui/words/play/solo.h"

#include <ranges>

namespace galloper {
namespace {

QString objectivesBrief(const solo::Scenario& scenario) {
    QStringList objectives;
    for (const solo::Objective& objective : scenario.objectives)
        objectives << Words::tr("%1 (%2)").arg(ruleText(objective.name), num(objective.points));
    if (objectives.isEmpty())
        return {};
    return Words::tr("The objectives, with their points: %1. Each belongs to the last side to have "
                     "stood on it alone.")
        .arg(listed(objectives));
}

QString lengthBrief(const View& view) {
    const solo::Scenario& scenario = *view.mission->scenario;
    if (!scenario.lastTurn || scenario.lastTurnDie <= 1)
        return Words::tr("The battle lasts %n turn(s).", "", *lastTurnOf(view));
    QStringList text{Words::tr("The last turn is diced in secret, and is one of turns %1 to %2.")
                         .arg(num(*scenario.lastTurn + 1), num(*scenario.lastTurn + scenario.lastTurnDie))};
    if (view.result.ended || turnInPlay(view) > *lastTurnOf(view))
        text << Words::tr("The die made turn %1 the last.").arg(*lastTurnOf(view));
    return paragraphOf(text);
}

QString winningOnTimeBrief(const View& view) {
    if (!lastTurnOf(view))
        return {};
    return paragraphOf(
        {lengthBrief(view), view.mission->holders.empty()
                                ? Words::tr("The army in better shape then wins.")
                                : Words::tr("The higher score then wins, and level scores draw.")});
}

/// Empty if nothing exhausts the side.
QString exhaustingShare(const RuleSet& rules, SideId side) {
    const int own = numberFor(rules, side, SideNumber::Of::ExhaustionPercent, -1);
    const auto [parts, of] = own < 0 ? rules.exhaustion : Exhaustion{own, 100};
    return parts == 0 ? QString() : Words::tr("%1%").arg(qRound(100.0 * std::min(parts, of) / of));
}

/// It must agree with finishOf().
QString exhaustionBrief(const View& view) {
    const solo::Mission& mission = *view.mission;
    const QString red = exhaustingShare(*view.rules, SideId::Red);
    const QString black = exhaustingShare(*view.rules, SideId::Black);
    const bool canDecide = mission.scenario->exhaustionLoses || !mission.holders.empty();
    if (!canDecide || (red.isEmpty() && black.isEmpty()))
        return {};
    QStringList text{mission.scenario->exhaustionLoses
                         ? Words::tr("An army that is exhausted loses at once.")
                         : Words::tr("An army that is exhausted loses as soon as it is behind on points.")};
    if (mission.scenario->exhaustionLoses && !mission.holders.empty())
        text << Words::tr("If both are exhausted at the same time, the points decide.");
    if (red == black)
        return paragraphOf(
            text << Words::tr("It is exhausted once it has lost %1 of its strength.").arg(red));
    for (const SideId side : contenders)
        if (const QString share = exhaustingShare(*view.rules, side); !share.isEmpty())
            text << labelled(teamName(*view.forces, side),
                             Words::tr("exhausted by the loss of %1 of its strength.").arg(share));
    return paragraphOf(text);
}

QString waysToWin(const View& view) {
    const solo::Scenario& scenario = *view.mission->scenario;
    QStringList text{objectivesBrief(scenario), winningOnTimeBrief(view)};
    for (const Edge edge : bothEdges)
        if (const std::optional<int> points = scenario[edge].winsWith)
            text << labelled(sidesIn(view)[static_cast<int>(edge)],
                             Words::tr("victory comes at once with %n point(s).", "", *points));
    return paragraphOf(text << exhaustionBrief(view));
}

QString arrivalText(const Arrival& arrival) {
    switch (arrival.on) {
    case Arrival::On::Turn:
        return Words::tr("at the start of turn %1").arg(arrival.number);
    case Arrival::On::Joker:
        return Words::tr("on joker %1").arg(arrival.number);
    case Arrival::On::Roll:
        return Words::tr("on a roll of %1 or more, made as each turn ends").arg(arrival.number);
    case Arrival::On::ChanceCard:
        break;
    }
    return Words::tr("on a chance card, or when called");
}

QString entryText(solo::Position entry) {
    if (entry == solo::Position::Left)
        return Words::tr("on the left");
    return entry == solo::Position::Right ? Words::tr("on the right") : Words::tr("in the centre");
}

QString entryBrief(const View& view, const solo::LateGroup& group) {
    if (group.at) {
        const Battlefield field =
            view.sketch ? view.sketch->map->field() : battlefieldOf(*view.mission->scenario);
        return Words::tr("They come on in zone %1.").arg(qs(referenceOf(zoneAt(field, *group.at))));
    }
    QStringList entries;
    for (const solo::Position entry : group.entries)
        entries << entryText(entry);
    entries.removeDuplicates();
    if (entries.size() > 1)
        return Words::tr("A die says where they come on along your edge: %1.").arg(eitherOf(entries));
    return Words::tr("They come on along your edge, %1.")
        .arg(entries.value(0, entryText(solo::Position::Centre)));
}

/// The muster may have been changed since the scenario held them back.
QString lateGroupBrief(const View& view, const solo::LateGroup& group, SideId side) {
    const Forces& forces = *view.forces;
    std::vector<UnitId> late;
    std::ranges::copy_if(group.units, std::back_inserter(late), [&](UnitId unit) {
        return sideOf(forces, unit) == side && forces[unit].arrival && !forces[unit].struckOff;
    });
    if (late.empty())
        return {};
    return paragraphOf({Words::tr("To come %1: %2.", "when, and which units")
                            .arg(arrivalText(*forces[late.front()].arrival), unitsText(forces, late)),
                        entryBrief(view, group)});
}

} // namespace

QStringList briefingText(const View& view) {
    const solo::Scenario& scenario = *view.mission->scenario;
    QStringList parts;
    for (const Edge edge : bothEdges)
        parts << labelled(ruleText(scenario[edge].name), sidesIn(view)[static_cast<int>(edge)]) + u'.';
    QStringList text{ruleText(scenario.briefing), parts.join(u' '), waysToWin(view)};
    text.removeAll(QString());
    return text;
}

QString secretBriefing(const View& view, Edge edge) {
    const solo::Part& part = (*view.mission->scenario)[edge];
    QStringList text{ruleText(part.secret)};
    if (part.reinforcements.empty())
        return text.front();
    // The groups are kept from the last to the first.
    for (const solo::LateGroup& group : view.mission->lateGroups | std::views::reverse)
        text << lateGroupBrief(view, group, view.mission->sideAt(edge));
    return paragraphOf(text);
}

} // namespace galloper
