#include "ui/prompts/standing_orders.h"

#include "ui/words/names.h"

namespace galloper {

namespace {

/// The last to be ticked off, unless it has an order and another has none.
std::optional<UnitId> unitToOrder(const Audience& audience) {
    const View& view = audience.view;
    const Forces& forces = *view.forces;
    std::vector<UnitId> units;
    for (const Unit& unit : forces.units) {
        const bool isActive = actedOnThisCard(view, unit.id) && !markOf(view, unit.id).failed;
        const bool isDue = view.turn == 0 ? isActive || unit.order.empty() : isActive && view.turnOpen;
        if (isDue && inPlay(unit) && !isOpponents(view, {sideOf(forces, unit.id), unit.command}) &&
            audience.may(GiveOrder{unit.id}))
            units.push_back(unit.id);
    }
    if (units.empty())
        return std::nullopt;
    return std::ranges::min(units, {}, [&](UnitId unit) {
        return std::pair(!forces[unit].order.empty(), view.lastActed[sideOf(forces, unit)] != unit);
    });
}

} // namespace

Choices standingOrdersFor(const Audience& audience) {
    constexpr int mostRecalled = 12;
    const View& view = audience.view;
    if (view.rules->orders == Orders::None || isTesting({view.question.about.value_or(LastGo{})}) ||
        view.result.ended)
        return {};
    const std::optional<UnitId> id = unitToOrder(audience);
    if (!id)
        return {};
    const Unit& unit = (*view.forces)[*id];
    const QString given = qs(unit.nextOrder.empty() ? unit.order : unit.nextOrder);
    const auto giving = [&](const QString& order) {
        return Choice{.label = order,
                      .does = GiveOrder{unit.id, order.toStdString()},
                      .terms = named(unit.name),
                      .isOn = order == given};
    };
    QStringList orders{Prompts::tr("Advance", "an order"), Prompts::tr("Hold", "an order"),
                       Prompts::tr("Shoot", "an order"), Prompts::tr("Charge", "an order"),
                       Prompts::tr("Fall back", "an order")};
    Choices choices;
    for (const QString& order : orders)
        choices.push_back(giving(order));
    Choice other{
        .label = Prompts::tr("Another order…"), .does = WriteOrder{unit.id}, .terms = named(unit.name)};
    for (const Unit& one : view.forces->units) {
        if (one.order.empty() || orders.contains(qs(one.order)) || count(other.members) == mostRecalled)
            continue;
        orders << qs(one.order);
        other.members.push_back(giving(orders.back()));
    }
    if (!other.members.empty())
        other.members.push_back({Prompts::tr("Write one…"), std::exchange(other.does, std::nullopt)});
    choices.push_back(other);
    return choices;
}

} // namespace galloper
