#include "ui/prompts/solo_play.h"

namespace galloper {
namespace {

bool isOnTheTable(const Forces& forces, const solo::Wing& wing) {
    return std::ranges::any_of(wing.units, [&](UnitId unit) { return inPlay(forces[unit]); });
}

QString survivorsOf(const Forces& forces, const solo::Wing& wing) {
    std::vector<UnitId> units = wing.units;
    std::erase_if(units, [&](UnitId unit) { return !inPlay(forces[unit]); });
    return unitsText(forces, units, 30);
}

QString markerText(const solo::Blind& marker, int place) {
    const QString does = marker.advances ? Prompts::tr("↓ advances") : Prompts::tr("stays");
    return num(place + 1) + u' ' + (marker.seen ? Prompts::tr("dummy") : does);
}

std::vector<OrderGroup> deploymentLines(const View& view) {
    std::vector<OrderGroup> lines;
    for (const solo::Opponent& opponent : view.opponents) {
        for (OrderGroup& line : deploymentOf(view, ZoneNames(view), opponent)) {
            if (view.opponents.size() > 1)
                line.who = dotted({sideName(*view.forces, opponent.side), line.who});
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

WingLine lineOf(const Audience& audience, const solo::Opponent& opponent, int place) {
    const Forces& forces = *audience.view.forces;
    const solo::Wing& wing = opponent.wings[place];
    const QString name = wingName(forces, wing);
    WingLine line{name, name, survivorsOf(forces, wing), wing.command.has_value()};
    if (const auto marker = std::ranges::find(opponent.markers, place, &solo::Blind::wing);
        marker != opponent.markers.end())
        line.label = labelled(num(static_cast<int>(marker - opponent.markers.begin()) + 1), name);
    return line;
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

OrdersPrompt ordersFor(const Audience& audience) {
    const View& view = audience.view;
    if (view.opponents.empty())
        return {};
    if (view.turn == 0 && !waitsToDeploy(view.opponents))
        return {.lines = deploymentLines(view), .isDeployment = true};
    OrdersPrompt orders{orderGroups(view, ordersShowing(view))};
    if (orders.lines.empty())
        return orders;
    orders.turnDown = {Prompts::tr("That makes no sense")};
    if (orders.lines.size() == 1)
        orders.turnDown->does = audience.asking(TurnDownOrders{orders.lines.front().units});
    else
        for (const OrderGroup& line : orders.lines)
            orders.turnDown->members.push_back(
                {shortened(line.who, 60), audience.asking(TurnDownOrders{line.units})});
    return orders;
}

QString spokenOrders(const std::vector<OrderGroup>& lines) {
    QStringList spoken;
    for (const OrderGroup& line : lines)
        spoken << labelled(line.who, line.what.endsWith(u'.') ? line.what : line.what + u'.');
    return spoken.join(u' ');
}

std::optional<WingsPrompt> wingsFor(const Audience& audience, SideId side) {
    const View& view = audience.view;
    const solo::Opponent* opponent = opponentFor(view.opponents, side);
    if (!opponent || !opponent->deployed || view.result.ended)
        return std::nullopt;
    WingsPrompt prompt{opponent->markers.empty() ? Prompts::tr("Contact: near is within two moves")
                                                 : Prompts::tr("Click a marker when it is seen")};
    for (int place = 0; place < count(opponent->wings); ++place)
        if (isOnTheTable(*view.forces, opponent->wings[place]))
            prompt.wings.push_back(lineOf(audience, *opponent, place));
    for (int place = 0; place < count(opponent->markers); ++place)
        if (const solo::Blind& marker = opponent->markers[place]; !marker.seen || !marker.wing)
            prompt.markers.push_back(
                {.label = markerText(marker, place),
                 .does = marker.seen ? std::nullopt : audience.asking(RevealMarker{side, place}),
                 .reason = Prompts::tr("Marker %1 is seen").arg(place + 1)});
    return prompt;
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
    return edge ? ruleText((*view.mission->scenario)[*edge].secret) : QString();
}

} // namespace galloper
