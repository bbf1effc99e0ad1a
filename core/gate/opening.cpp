#include "core/gate/opening.h"

#include "core/gate/opposition.h"
#include "core/scenario/setting_up.h"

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
