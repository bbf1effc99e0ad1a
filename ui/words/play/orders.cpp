#include "ui/words/play/orders.h"

#include "core/match.h"
#include "core/solo/armies.h"
#include "ui/words/play/solo.h"

#include <QHash>

namespace galloper {
namespace {

/// The player must find each of them on his table, so a line names a good many.
constexpr int mostUnitsInALine = 40;

const solo::Objective* objectiveOf(const View& view, const UnitOrdered& given) {
    return given.objective && view.mission ? &view.mission->scenario->objectives[*given.objective] : nullptr;
}

/// One that release 0.2 saved has only the line of its table.
QString savedOrderText(const View& view, const UnitOrdered& given) {
    QString text = ruleText(given.text);
    if (given.text.empty())
        text = given.objective ? Words::tr("guard the objective, and shoot or fight from there")
                               : Words::tr("stand fast");
    if (const solo::Objective* objective = objectiveOf(view, given))
        text += " →\u00a0" + ruleText(objective->name);
    else if (given.towards)
        text += " →\u00a0" + positionName(*given.towards);
    return given.objective && given.way == solo::Way::Back ? Words::tr("%1, and stop there").arg(text) : text;
}

bool isOnItsObjective(const View& view, const UnitOrdered& given) {
    const solo::Objective* objective = objectiveOf(view, given);
    return objective != nullptr && view.sketch &&
           zoneAt(view.sketch->map->field(), {objective->across, objective->down}) ==
               (isPartWay(*given.order) ? *given.order->aim : given.order->to);
}

QString marchText(const View& view, const ZoneNames& zones, const UnitOrdered& given) {
    const solo::Order& order = *given.order;
    const Zone next = isPartWay(order) ? *order.aim : order.to;
    if (solo::isAdvanceToContact(view, given))
        return Words::tr("advance on the enemy %1").arg(zones.at(next));
    QString text = (isPartWay(order) ? Words::tr("make one move on the way %1") : Words::tr("move %1"))
                       .arg(zones.to(next));
    if (isPartWay(order) && view.sketch &&
        hasEnemiesIn(*view.sketch, *view.forces, next, sideOf(*view.forces, given.unit)))
        return Words::tr("%1, but do not charge yet").arg(text);
    const solo::Objective* objective = objectiveOf(view, given);
    if (!objective || !view.sketch)
        return text;
    const QString name = placeName(objective->name);
    if (!isOnItsObjective(view, given))
        return zones.name(next).contains(name, Qt::CaseInsensitive) ||
                       (isPartWay(order) && zones.isLandmark(next))
                   ? text
                   : Words::tr("%1, making for %2").arg(text, name);
    if (isPartWay(order))
        return text;
    return (order.why == solo::Reason::GuardObjective ? Words::tr("%1, and guard it")
                                                      : Words::tr("%1, and take it"))
        .arg(text);
}

QString targetText(const Forces& forces, const solo::Order& order) {
    return order.target ? named(forces[*order.target].name) : Words::tr("the enemy");
}

QString shotText(const Forces& forces, const ZoneNames& zones, const solo::Order& order) {
    const bool isKnownByName =
        order.target && std::ranges::count(forces.units, forces[*order.target].name, &Unit::name) == 1;
    QString text = isKnownByName || !order.aim
                       ? Words::tr("fire on %1").arg(targetText(forces, order))
                       : Words::tr("fire on %1, %2").arg(targetText(forces, order), zones.at(*order.aim));
    if (order.to == order.from)
        return text;
    return Words::tr("%1, then %2").arg(Words::tr("move %1").arg(zones.to(order.to)), text);
}

QString holdText(const ZoneNames& zones, const solo::Order& order) {
    if (order.why == solo::Reason::InMelee)
        return Words::tr("stand on the defensive, %1").arg(zones.at(order.to));
    const QString text = zones.isLandmark(order.to)
                             ? Words::tr("hold %1", "the Crest").arg(zones.name(order.to))
                             : Words::tr("hold %1", "left of the Crest").arg(zones.at(order.to));
    return order.why == solo::Reason::NeedsSupport ? Words::tr("%1, and wait for support").arg(text) : text;
}

QString moveText(const View& view, const ZoneNames& zones, const UnitOrdered& given) {
    const solo::Order& order = *given.order;
    switch (order.verb) {
    case solo::Verb::Move:
        return marchText(view, zones, given);
    case solo::Verb::Attack:
        return (order.why == solo::Reason::InMelee ? Words::tr("fight on against %1, %2")
                                                   : Words::tr("attack %1, %2"))
            .arg(targetText(*view.forces, order), zones.at(order.aim.value_or(order.to)));
    case solo::Verb::Shoot:
        return shotText(*view.forces, zones, order);
    case solo::Verb::Rally:
        return Words::tr("rally");
    case solo::Verb::Withdraw:
        return isPartWay(order) ? Words::tr("withdraw one move on the way %1").arg(zones.to(*order.aim))
                                : Words::tr("withdraw %1").arg(zones.to(order.to));
    case solo::Verb::Hold:
        break;
    }
    return holdText(zones, order);
}

QString withOwnLine(const QString& text, const UnitOrdered& given) {
    return given.text.empty() ? text : text + " – " + inQuotes(ruleText(given.text));
}

using Legs = std::vector<const UnitOrdered*>;

/// "move to the Ford, then fire on the Guards (×2)".
QString legsText(const View& view, const ZoneNames& zones, const Legs& legs) {
    if (!legs.front()->order)
        return savedOrderText(view, *legs.front());
    struct Repeated {
        QString text;
        int times = 1;
    };
    std::vector<Repeated> parts;
    for (std::size_t place = 0; const UnitOrdered* leg : legs) {
        // A step that takes two moves is told as one.
        if (++place < legs.size() && leg->order && isPartWay(*leg->order) && legs.back()->order &&
            legs.back()->order->to != leg->order->to)
            continue;
        // Where it is making for is said once, at the end.
        UnitOrdered told = *leg;
        if (leg != legs.back() && told.order &&
            (told.objective == legs.back()->objective || !isOnItsObjective(view, told)))
            told.objective.reset();
        const QString text = told.order ? moveText(view, zones, told) : savedOrderText(view, told);
        if (parts.empty() || parts.back().text != text)
            parts.push_back({text});
        else if (leg->order && leg->order->verb != solo::Verb::Hold)
            ++parts.back().times;
    }
    QString line;
    for (const auto& [text, times] : parts) {
        const QString part = times == 1 ? text : text + " (×" + num(times) + u')';
        line = line.isEmpty() ? part : Words::tr("%1, then %2").arg(line, part);
    }
    return withOwnLine(line, *legs.front());
}

std::vector<Legs> legsByUnit(const std::vector<UnitOrdered>& orders) {
    std::vector<Legs> all;
    std::map<UnitId, int> places;
    for (const UnitOrdered& given : orders) {
        if (given.hidden)
            continue;
        const auto [place, isNew] = places.try_emplace(given.unit, count(all));
        (isNew ? all.emplace_back() : all[place->second]).push_back(&given);
    }
    return all;
}

/// A long list would hide the places. Their counter on the battlefield names them all.
QString deployedText(const Forces& forces, const std::vector<UnitId>& units) {
    constexpr int mostNamed = 6;
    return count(units) > mostNamed ? Words::tr("%n unit(s)", "", count(units)) : unitsText(forces, units);
}

void addReasons(OrderGroup& group, const Legs& legs) {
    for (const UnitOrdered* leg : legs)
        if (leg->order && leg->order->why)
            if (const QString why = reasonText(*leg->order->why); !group.why.contains(why))
                group.why = paragraphOf({group.why, why});
}

} // namespace

QString orderText(const View& view, const ZoneNames& zones, const UnitOrdered& order) {
    return order.hidden ? Words::tr("go with its marker") : legsText(view, zones, {&order});
}

QString orderText(const View& view, const UnitOrdered& order) {
    return orderText(view, ZoneNames(view), order);
}

QString reasonText(solo::Reason reason) {
    using enum solo::Reason;
    switch (reason) {
    case TakeObjective:
        return Words::tr("It wants that objective.");
    case GuardObjective:
        return Words::tr("It means to keep an objective that it holds.");
    case WeakSpot:
        return Words::tr("The odds in that fight are good.");
    case HelpFriends:
        return Words::tr("Friends are fighting there.");
    case InMelee:
        return Words::tr("It is already in that fight.");
    case NeedsSupport:
        return Words::tr("It is too weak to go on alone.");
    case PrepareAssault:
        return Words::tr("The enemy there is too strong to attack yet.");
    case BestShot:
        return Words::tr("Its fire tells most there.");
    case FindRange:
        return Words::tr("It wants a place from which it can shoot or charge.");
    case GoodGround:
        return Words::tr("That is good ground.");
    case Danger:
        return Words::tr("Otherwise it would be overwhelmed.");
    case Shaken:
        return Words::tr("It is shaken.");
    case Exhausted:
        return Words::tr("The army is exhausted, and may not advance.");
    case Gamble:
        return Words::tr("Its side is behind, and time is short.");
    case StayTogether:
        return Words::tr("It keeps with the rest of its command.");
    case Blunder:
        return Words::tr("A blunder leaves it no choice.");
    case OwnTable:
        return Words::tr("Your own order tables say so.");
    case Plan:
        break;
    }
    return Words::tr("That is its part in the plan.");
}

std::vector<OrderGroup> orderGroups(const View& view, const ZoneNames& zones,
                                    const std::vector<UnitOrdered>& orders) {
    std::vector<OrderGroup> groups;
    QHash<QString, int> places;
    for (const Legs& legs : legsByUnit(orders)) {
        const QString what = legsText(view, zones, legs);
        if (!places.contains(what)) {
            places[what] = count(groups);
            groups.push_back({.what = what});
        }
        OrderGroup& group = groups[places[what]];
        group.units.push_back(legs.front()->unit);
        addReasons(group, legs);
    }
    for (OrderGroup& group : groups)
        group.who = unitsText(*view.forces, group.units, mostUnitsInALine);
    return groups;
}

std::vector<OrderGroup> orderGroups(const View& view, const std::vector<UnitOrdered>& orders) {
    return orderGroups(view, ZoneNames(view), orders);
}

QString markersText(const std::vector<int>& places) {
    QStringList numbers;
    for (const int place : places)
        numbers << num(place + 1);
    return (places.size() == 1 ? Words::tr("Marker %1") : Words::tr("Markers %1")).arg(listed(numbers));
}

std::vector<OrderGroup> markerGroups(const ZoneNames& zones, const std::vector<MarkerMoved>& moves) {
    // One that has moved twice on a card has one order, from first to last.
    std::map<std::pair<SideId, int>, MarkerMoved> whole;
    for (const MarkerMoved& moved : moves)
        whole.try_emplace({moved.side, moved.marker}, moved).first->second.to = moved.to;
    std::vector<OrderGroup> groups;
    for (const auto& [marker, moved] : whole) {
        const QString what = Words::tr("move %1").arg(zones.to(moved.to));
        const auto same = std::ranges::find(groups, what, &OrderGroup::what);
        (same == groups.end() ? groups.emplace_back(OrderGroup{.what = what}) : *same)
            .markers.push_back(moved);
    }
    for (OrderGroup& group : groups) {
        std::vector<int> places(group.markers.size());
        std::ranges::transform(group.markers, places.begin(), &MarkerMoved::marker);
        group.who = markersText(places);
    }
    return groups;
}

std::vector<OrderGroup> deploymentOf(const View& view, const ZoneNames& zones,
                                     const solo::Opponent& opponent) {
    const Forces& forces = *view.forces;
    std::vector<OrderGroup> groups;
    std::map<Zone, std::vector<int>> markers;
    for (int place = 0; place < count(opponent.markers); ++place)
        if (const solo::Blind& marker = opponent.markers[place]; marker.zone && !marker.seen)
            markers[*marker.zone].push_back(place);
    groups.reserve(markers.size());
    for (const auto& [zone, places] : markers)
        groups.push_back({.who = markersText(places), .what = zones.at(zone)});
    std::ranges::sort(groups, {}, &OrderGroup::who);

    for (const CommandId command : commandsOf(forces, opponent.side)) {
        OrderGroup group{.who = commandName(forces, command)};
        std::map<Zone, std::vector<UnitId>> lines;
        for (const UnitId unit : unitsOf(forces, command)) {
            if (const std::optional<Zone> zone = zoneOf(*view.sketch, unit); zone && inPlay(forces[unit])) {
                lines[*zone].push_back(unit);
                group.units.push_back(unit);
            }
        }
        QStringList parts;
        for (const auto& [zone, units] : lines)
            parts << (lines.size() == 1 ? zones.at(zone)
                                        : Words::tr("%1 %2", "units, and where they stand")
                                              .arg(deployedText(forces, units), zones.at(zone)));
        group.what = parts.join(u"; ");
        if (!lines.empty() && commands(opponent, forces, command))
            groups.push_back(std::move(group));
    }
    return groups;
}

} // namespace galloper
