#include "core/gate/opening.h"

#include "core/gate/opposition.h"
#include "core/scenario/setting_up.h"

#include <ranges>

namespace galloper::solo {

Opening openBattle(std::string title, const Shared<RuleSet>& rules, Forces forces, Seed seed,
                   const Setup& setup) {
    Generator generator(seed, {});
    const Dice dice = [&](int bound) { return generator.below({Stream::Kind::SettingUp}, bound); };
    const std::optional<Mission> mission =
        setup.scenario ? std::optional(missionFor(*setup.scenario, setup.nearSide, forces, dice))
                       : std::nullopt;
    Opening opening = galloper::openBattle(std::move(title), rules, std::move(forces), seed);
    StepBuilder step{Game(opening)};
    if (mission)
        step.happen({MissionSet{*mission}});
    assignOpponents(step, setup.opposition, dice);
    if (setup.battlefield)
        step.happen({BattlefieldSet{*setup.battlefield, mission ? mission->nearSide : SideId::Red}});
    keepSketch(step);
    std::ranges::copy(step.events(), std::back_inserter(opening.events));
    return opening;
}

void deployForAbsentPlayers(Opening& opening) {
    const Game game(opening);
    const Battle& battle = game.battle();
    if (battle.opponents.empty())
        return;
    Opposition everyone{.tables = battle.orderTables};
    for (const SideId side : battle.forces->sideIds())
        if (!opponentFor(battle.opponents, side))
            everyone.assignments.push_back({side});
    StepBuilder trial(game);
    assignOpponents(trial, everyone, trial.dice({Stream::Kind::Scenario}));
    const auto before = static_cast<std::ptrdiff_t>(trial.events().size());
    letOpponentsDeploy(trial);
    StepBuilder step(game);
    for (const Event& event : trial.events() | std::views::drop(before))
        if (is<TroopsMoved>(event))
            step.happen({event});
    keepSketch(step);
    std::ranges::copy(step.events(), std::back_inserter(opening.events));
}

Setup setupOf(const Battle& battle) {
    Setup setup{{{battle.opponents.begin(), battle.opponents.end()}, battle.orderTables}};
    if (battle.mission) {
        setup.scenario = *(*battle.mission)->scenario;
        setup.nearSide = (*battle.mission)->nearSide;
    }
    if (battle.sketch)
        setup.battlefield = battle.sketch->map->field();
    return setup;
}

} // namespace galloper::solo
