#include "ui/prompts/solo_play.h"

#include "core/battle/game/finish.h"
#include "core/solo/armies.h"
#include "ui/words/report/briefing_words.h"

namespace galloper {
namespace {

std::vector<OrderGroup> deploymentLines(const View& view, const ZoneNames& zones) {
    std::vector<OrderGroup> lines;
    for (const solo::Opponent& opponent : view.opponents) {
        for (OrderGroup& line : deploymentOf(view, zones, opponent)) {
            if (view.opponents.size() > 1)
                line.who = dotted({sideName(*view.forces, opponent.side), line.who});
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

/// They say nothing of which units are under them, or of how many.
std::vector<OrderGroup> markerLines(const View& view, const ZoneNames& zones,
                                    const std::vector<UnitOrdered>& given) {
    std::vector<OrderGroup> lines = markerGroups(zones, markerMovesShowing(view));
    if (lines.empty() && std::ranges::any_of(given, &UnitOrdered::hidden))
        lines.push_back({.who = Prompts::tr("The markers"), .what = Prompts::tr("stay where they are")});
    return lines;
}

QString howToCarryOut(const View& view, const std::vector<UnitOrdered>& given) {
    const auto any = [&](auto test) {
        return std::ranges::any_of(given,
                                   [&](const UnitOrdered& one) { return one.order && test(*one.order); });
    };
    const auto endsPartWay = [&](const UnitOrdered& one) {
        return one.order && isPartWay(*one.order) &&
               std::ranges::none_of(given, [&](const UnitOrdered& later) {
                   return later.unit == one.unit && later.order && later.order->leg > one.order->leg;
               });
    };
    QStringList how;
    const auto advances = [&](const UnitOrdered& one) { return solo::isAdvanceToContact(view, one); };
    if (std::ranges::any_of(given, [&](const UnitOrdered& one) { return endsPartWay(one) && advances(one); }))
        how << Prompts::tr(
            "An advance is a full move at the nearest enemy there. If it reaches him, it attacks.");
    if (std::ranges::any_of(given,
                            [&](const UnitOrdered& one) { return endsPartWay(one) && !advances(one); }))
        how << Prompts::tr(
            "One move is a full move towards the middle of that zone, stopping an inch short of any enemy.");
    if (any([](const solo::Order& order) { return order.verb == solo::Verb::Attack; }))
        how << Prompts::tr("An attacker goes as far as it can, round any friends. If another enemy is in the "
                           "way or in contact, it fights that one.");
    if (any([](const solo::Order& order) { return order.verb == solo::Verb::Shoot; }))
        how << Prompts::tr("No shot at its target? It fires on the nearest, or else moves into range.");
    const auto breaksOff = [&](const UnitOrdered& one) {
        return one.order && one.order->verb == solo::Verb::Withdraw &&
               hasEnemiesIn(*view.sketch, *view.forces, one.order->from, sideOf(*view.forces, one.unit));
    };
    if (std::ranges::any_of(given, breaksOff))
        how << Prompts::tr("If your rules do not let it break off, it fights on.");
    if (!how.isEmpty())
        return how.join(u' ');
    if (any([](const solo::Order& order) { return order.to != order.from; }))
        return Prompts::tr("It goes as far as it can towards the middle of the zone, beside any friends. If "
                           "it may also fire, it takes the nearest.");
    if (any([](const solo::Order& order) { return order.why == solo::Reason::InMelee; }))
        return Prompts::tr("It does not strike or shoot now. It fights back when it is attacked.");
    if (std::ranges::any_of(given, [](const UnitOrdered& one) { return one.order && one.objective; }))
        return Prompts::tr(
            "It closes up on the objective, and does not charge. If it may fire, it takes the nearest.");
    if (any([](const solo::Order& order) { return order.verb == solo::Verb::Hold; }))
        return Prompts::tr("It stays put, and does not charge. If it may fire, it takes the nearest.");
    return {};
}

std::optional<Choice> turningDown(const Audience& audience, const std::vector<OrderGroup>& lines) {
    Choice choice{.label = Prompts::tr("It couldn't"),
                  .reason = Prompts::tr("Takes the order back, and gives another")};
    // Of several that share an order, one may be able to carry it out.
    constexpr int mostListedSingly = 6;
    for (int place = 0; place < count(lines); ++place) {
        std::vector<UnitId> units = lines[place].units;
        std::erase_if(units, [&](UnitId unit) { return !inPlay((*audience.view.forces)[unit]); });
        if (!units.empty())
            choice.members.push_back({labelled(num(place + 1), shortened(lines[place].who, 60)),
                                      audience.asking(TurnDownOrders{units})});
        if (count(units) < 2 || count(units) > mostListedSingly)
            continue;
        for (const UnitId unit : units)
            choice.members.push_back(
                {labelled(num(place + 1), Prompts::tr("only %1").arg(
                                              shortened(named((*audience.view.forces)[unit].name), 50))),
                 audience.asking(TurnDownOrders{{unit}})});
    }
    if (choice.members.empty())
        return std::nullopt;
    if (choice.members.size() == 1)
        choice.does = std::exchange(choice.members, {}).front().does;
    return choice;
}

ObjectiveLine lineOf(const Audience& audience, int place) {
    const solo::Mission& mission = *audience.view.mission;
    const solo::Objective& objective = mission.scenario->objectives[place];
    const QString name = ruleText(objective.name);
    ObjectiveLine line{place, Words::tr("%1 (%2)").arg(shortened(name, 28), num(objective.points))};
    for (const SideId side : contenders) {
        const bool held = mission.holders[place] == side;
        line.holders.push_back(
            {.label = (held ? Prompts::tr("Take %1 from %2") : Prompts::tr("Hand %1 to %2"))
                          .arg(name, teamName(*audience.view.forces, side)),
             .does = audience.asking(TakeObjective{place, held ? std::nullopt : std::optional(side)}),
             .isOn = held});
    }
    return line;
}

} // namespace

bool hasOpponentEndedItsGo(const View& view) {
    const TurnLog& turn = view.log.turn;
    return std::ranges::any_of(turn.remarks, [&](const Remark& remark) {
        const auto* done = std::get_if<SideDone>(&remark.event);
        return done && remark.afterPlays == count(turn.plays) &&
               isOpponents(view, {done->side, done->command});
    });
}

OrdersPrompt ordersFor(const Audience& audience, const ZoneNames& zones) {
    const View& view = audience.view;
    if (view.opponents.empty())
        return {};
    if (view.turn == 0 && !waitsToDeploy(view.opponents))
        return {.lines = deploymentLines(view, zones), .isDeployment = true};
    if (hasOpponentEndedItsGo(view) || (view.result.ended && view.isShownWhole))
        return {};
    const std::vector<UnitOrdered> given = ordersShowing(view);
    OrdersPrompt orders{orderGroups(view, zones, given)};
    std::ranges::move(markerLines(view, zones, given), std::back_inserter(orders.lines));
    orders.turnDown = turningDown(audience, orders.lines);
    orders.how = howToCarryOut(view, given);
    return orders;
}

QString spokenOrders(const std::vector<OrderGroup>& lines) {
    QStringList spoken;
    for (const OrderGroup& line : lines)
        spoken << labelled(line.who, line.what.endsWith(u'.') ? line.what : line.what + u'.');
    return spoken.join(u' ');
}

std::optional<ScenarioPrompt> scenarioFor(const Audience& audience) {
    const View& view = audience.view;
    if (!view.mission)
        return std::nullopt;
    const std::optional<solo::Finish> finish = solo::finishOf(view);
    ScenarioPrompt prompt{ruleText(view.mission->scenario->title), scoreText(view),
                          finish ? finishText(view, *finish) : QString()};
    for (int place = 0; place < count(view.mission->holders); ++place)
        prompt.objectives.push_back(lineOf(audience, place));
    // Whoever plays against the near side sees the table from the far one.
    if (isOpponents(view, {view.mission->sideAt(Edge::Near)}))
        std::ranges::reverse(prompt.objectives);
    return prompt;
}

QString secretBriefingOf(const View& view) {
    if (!view.mission || !view.seat.side)
        return {};
    const std::optional<Edge> edge = view.mission->edgeOf(*view.forces, *view.seat.side);
    return edge ? secretBriefing(view, *edge) : QString();
}

} // namespace galloper
