#include "tests/support/solo_battle.h"

#include "core/files/solo_files.h"

namespace galloper {

Forces mixedArmies(int commands, int unitsInEach) {
    Forces forces = armies({1, 1}, {3, 3});
    forces.commands.clear();
    forces.units.clear();
    for (const SideId side : contenders) {
        for (int command = 0; command < commands; ++command) {
            amend(forces, Command{nextCommandId(forces), side,
                                  "Brigade " + std::to_string(forces.commands.size() + 1)});
            for (int place = 0; place < unitsInEach; ++place) {
                const bool horse = commands == 1 ? place % 4 == 3 : command == 1;
                amend(forces,
                      Unit{.id = nextUnitId(forces),
                           .command = forces.commands.back().id,
                           .name = "Regiment " + std::to_string(forces.units.size() + 1),
                           .type = horse                  ? UnitType::Cavalry
                                   : command + place == 2 ? UnitType::Artillery
                                                          : UnitType::Infantry,
                           .strength = 4,
                           .symbol = command == 0 && place == 1 ? std::optional(Symbol::Bow) : std::nullopt});
            }
        }
    }
    return forces;
}

solo::Setup againstBlack(const std::string& scenario, int tables) {
    solo::Setup setup{{{{SideId::Black}}, builtInOrderTables()[tables]}};
    if (!scenario.empty())
        setup.scenario = *std::ranges::find(builtInScenarios(), scenario, &solo::Scenario::id);
    return setup;
}

SoloBattle::SoloBattle(const RuleSet& rules, const Forces& forces, Seed seed, const solo::Setup& setup)
    : record_(solo::openBattle("Alone", rules, forces, seed, setup)) {
    record_.setPacing(Pacing::AtTable);
}

Events SoloBattle::act(const Request& request) {
    const Move move = submitted(game(), request);
    const auto* step = std::get_if<Step>(&move);
    if (step && !record_.enter(*step))
        throw std::runtime_error("The game would not enter the step.");
    return step ? step->events : Events();
}

Events SoloBattle::press() {
    return act(PlayUnattended{});
}

std::vector<UnitOrdered> SoloBattle::pressUntilOrders() {
    for (int presses = 0; presses < 200; ++presses)
        if (std::vector<UnitOrdered> orders = ordersAmong(press()); !orders.empty())
            return orders;
    throw std::runtime_error("No order came.");
}

void SoloBattle::playTo(int turn) {
    while (game().battle().turn < turn)
        if (press().empty())
            throw std::runtime_error("The battle would not go on.");
}

void SoloBattle::engage() {
    MoveTroops all{.to = {2, 2}};
    for (const Unit& unit : forces().units)
        if (inPlay(unit))
            all.units.push_back(unit.id);
    act(all);
}

std::vector<UnitOrdered> ordersAmong(const Events& events) {
    std::vector<UnitOrdered> orders;
    for (const Event& event : events)
        if (const auto* order = std::get_if<UnitOrdered>(&event))
            orders.push_back(*order);
    return orders;
}

} // namespace galloper
