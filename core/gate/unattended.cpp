#include "core/gate/unattended.h"

#include "core/battle/questions/policy.h"

namespace galloper {
namespace {

constexpr int longTurn = 300;

/// Plays the rest of the turn on a copy, which is far quicker than keeping its steps.
bool endsInTime(const Game& game) {
    Battle battle = game.battle();
    Generator generator(game.opening().seed, game.moment().streams);
    const int turn = turnInPlay(battle);
    for (int steps = longTurn; steps < mostStepsInATurn; ++steps)
        if (turnInPlay(battle) != turn ||
            answerBy(
                battle, pending(battle),
                [&](Stream stream, int bound) { return generator.below(stream, bound); },
                [&](const Input& input) { return decide(battle, input); }))
            return true;
    return false;
}

} // namespace

Refused dealTurns(const Game& game, int turns, const std::function<Refused(const Request&)>& play) {
    for (int steps = 0, turn = 0; turnInPlay(game.battle()) <= turns; ++steps) {
        if (std::exchange(turn, turnInPlay(game.battle())) != turn)
            steps = 0;
        if (steps == longTurn && !endsInTime(game))
            return Refusal{.why = Refusal::Why::EndlessTurn, .number = mostStepsInATurn};
        if (const Refused refused = play(PlayUnattended{}))
            return refused;
    }
    return std::nullopt;
}

} // namespace galloper
