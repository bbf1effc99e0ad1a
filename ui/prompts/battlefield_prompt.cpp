#include "ui/prompts/battlefield_prompt.h"

#include "core/battle/game/finish.h"
#include "core/battle/game/solo_secrets.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/working.h"

namespace galloper {
namespace {

std::vector<TroopCounter> troopCountersOf(const Audience& audience) {
    const View& view = audience.view;
    const Forces& forces = *view.forces;
    std::map<CommandId, std::map<Zone, std::vector<UnitId>>> standing;
    for (const Unit& unit : forces.units)
        if (const std::optional<Zone> zone = zoneOf(*view.sketch, unit.id); zone && inPlay(unit))
            standing[unit.command][*zone].push_back(unit.id);
    std::vector<TroopCounter> counters;
    for (const auto& [command, zones] : standing) {
        const SideId side = forces[command].side;
        for (const auto& [zone, units] : zones)
            counters.push_back(
                {.zone = zone,
                 .side = side,
                 .units = units,
                 .name = units.size() == 1 ? named(forces[units.front()].name) : commandName(forces, command),
                 .isOpponents = isOpponents(view, {side, command}),

                 .mayMove = audience.may(MoveTroops{{units.front()}, zone}),
                 .showsStrength = !isStrengthSecret(view, side)});
    }

    return counters;
}

std::vector<MarkerPrompt> markerPromptsOf(const Audience& audience) {
    std::vector<MarkerPrompt> markers;
    for (const solo::Opponent& opponent : audience.view.opponents) {
        for (int place = 0; place < count(opponent.markers); ++place) {
            const solo::Blind& marker = opponent.markers[place];
            // Once the battle is over, what was under it is on the sketch.
            if (marker.seen || !marker.zone || opponent.intentions)
                continue;
            markers.push_back({*marker.zone, opponent.side, place, markersText({place}),
                               Choice{Prompts::tr("Marker %1 is seen").arg(place + 1),
                                      audience.asking(RevealMarker{opponent.side, place})},
                               audience.may(MoveMarker{opponent.side, place, *marker.zone})});
        }
    }
    return markers;
}

/// Units of one line that go the same way share an arrow.
void addOrderArrows(std::vector<OrderArrow>& arrows, const View& view, const OrdersPrompt& orders) {
    std::map<UnitId, int> lineOf;
    for (int line = 0; line < count(orders.lines); ++line)
        for (const UnitId unit : orders.lines[line].units)
            lineOf[unit] = line;
    std::map<std::tuple<int, solo::Verb, Zone, Zone>, int> places;
    const auto add = [&](UnitId unit, const OrderArrow& arrow) {
        const auto [place, isNew] =
            places.try_emplace({arrow.line, arrow.verb, arrow.from, arrow.to}, count(arrows));
        (isNew ? arrows.emplace_back(arrow) : arrows[place->second]).units.push_back(unit);
    };
    for (const UnitOrdered& given : ordersShowing(view)) {
        if (!given.order || !lineOf.contains(given.unit))
            continue;
        const solo::Order& order = *given.order;
        OrderArrow arrow{lineOf[given.unit], order.verb, order.from, order.aim.value_or(order.to)};
        if (order.verb == solo::Verb::Shoot && order.to != order.from) {
            add(given.unit, {arrow.line, solo::Verb::Move, order.from, order.to});
            arrow.from = order.to;
        }
        const ZoneMap& map = *view.sketch->map;
        if (stepsBetween(order.from, order.to) + std::abs(order.from.column - order.to.column) > 1 &&
            isOn(map.field(), order.from) && isOn(map.field(), order.to))
            arrow.by =
                crossingBetween(map, order.from, order.to, gaitOf(troopsOf((*view.forces)[given.unit])));
        arrow.isPartWay = isPartWay(order);
        arrow.target = order.target;
        add(given.unit, arrow);
    }
}

std::vector<OrderArrow> arrowsOf(const View& view, const OrdersPrompt& orders) {
    std::vector<OrderArrow> arrows;
    if (orders.isDeployment)
        return arrows;
    addOrderArrows(arrows, view, orders);
    for (int line = 0; line < count(orders.lines); ++line)
        for (const MarkerMoved& moved : orders.lines[line].markers)
            arrows.push_back({line, solo::Verb::Move, moved.from, moved.to});
    // The grid may have been changed since the orders were given.
    const Battlefield& field = view.sketch->map->field();
    std::erase_if(
        arrows, [&](const OrderArrow& arrow) { return !isOn(field, arrow.from) || !isOn(field, arrow.to); });
    return arrows;
}

/// The newest comes last. One that has been handed back has not passed.
std::vector<ObjectivePassed> objectivesPassed(const Audience& audience) {
    const View& view = audience.view;
    std::map<int, std::optional<SideId>> heldBefore;
    std::vector<ObjectivePassed> passed;
    for (const Remark& remark : view.log.turn.remarks) {
        const auto* taken = std::get_if<ObjectiveTaken>(&remark.event);
        if (!taken || remark.afterPlays != count(view.log.turn.plays))
            continue;
        const int place = taken->objective;
        std::erase_if(passed, [&](const ObjectivePassed& earlier) { return earlier.objective == place; });
        if (heldBefore.try_emplace(place, remark.heldBefore).first->second != taken->side)
            passed.push_back(
                {place, remarkText(*view.forces, remark),
                 Choice{Prompts::tr("Overrule"), audience.asking(TakeObjective{place, remark.heldBefore})}});
    }
    return passed;
}

QString battlefieldHint(const View& view, const BattlefieldPrompt& field) {
    if (view.turn == 0)
        return view.opponents.empty() || waitsToDeploy(view.opponents)
                   ? Prompts::tr("Drag each of your commands, by its name, to where it stands on your table.")
                   : Prompts::tr("Set out the enemy as shown, side by side");
    if (solo::suddenFinishOf(view) && !view.result.ended)
        return Prompts::tr("Enter any last losses. Space then ends the battle.");
    if (isAtTurnsEnd(view))
        return Prompts::tr("Does this match your table? Drag whatever stands elsewhere.");
    const std::vector<Play>& plays = view.log.turn.plays;
    const auto* test = plays.empty() ? nullptr : workingAs<UnitTested>(plays.back());
    // Beside a battlefield, a blunder's card is too small to read.
    if (test && test->blunder && !test->text.empty())
        return paragraphOf({ruleText(test->text), Prompts::tr("Drag it to where it ends.")});
    QString standing =
        Prompts::tr("Its units that have no order stand. Any that may still fire take the nearest target.");
    if (hasOpponentEndedItsGo(view))
        return standing;
    if (!plays.empty() && isOpponents(view, {plays.back().side, plays.back().pileOf})) {
        // It sets its own modifiers, so the player is told which.
        QString modifiers = test ? modifiersText(*test) : QString();
        if (!plays.back().failed.empty())
            return modifiers.isEmpty() ? standing : modifiers + u'\n' + standing;
        if (!modifiers.isEmpty())
            return modifiers;
    }
    return field.markers.empty() ? Prompts::tr("Drag a unit to its new zone, or a whole command by its name.")
                                 : Prompts::tr("Click a marker when it is seen.");
}

} // namespace

BattlefieldPrompt battlefieldFor(const Audience& audience, ZoneNames zones, const OrdersPrompt& orders) {
    const View& view = audience.view;
    BattlefieldPrompt field{playersEdge(view), std::move(zones), troopCountersOf(audience),
                            markerPromptsOf(audience)};
    field.arrows = arrowsOf(view, orders);
    field.engaged = engagedZones(*view.sketch, *view.forces);
    field.passed = objectivesPassed(audience);
    field.hint = battlefieldHint(view, field);
    return field;
}

QString counterText(const Forces& forces, const BattlefieldPrompt& field, const TroopCounter& counter) {
    constexpr int mostNamed = 40;
    QStringList parts{counter.name, field.zones.at(counter.zone)};
    if (field.engaged.contains(counter.zone))
        parts << Prompts::tr("engaged");
    const QString text = parts.join(u", ");
    return counter.units.size() == 1 ? text : labelled(text, unitsText(forces, counter.units, mostNamed));
}

QString revealedText(const View& view, SideId side, int marker) {
    const solo::Opponent& opponent = *opponentFor(view.opponents, side);
    const std::optional<int> wing = opponent.markers[marker].wing;
    return labelled(markersText({marker}),
                    wing ? unitsText(*view.forces, opponent.wings[*wing].units) : Prompts::tr("dummy"));
}

} // namespace galloper
