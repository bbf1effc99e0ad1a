#include "core/gate/step_builder.h"

namespace galloper::solo {

StepBuilder::StepBuilder(const Game& game)
    : game_(game.withoutHistory()), dice_(game.opening().seed, game.moment().streams) {}

bool StepBuilder::take(const Move& move) {
    const auto* step = std::get_if<Step>(&move);
    if (!step || !game_.enter(*step))
        return false;
    step_.events.insert(step_.events.end(), step->events.begin(), step->events.end());
    for (const auto& [stream, position] : step->streams)
        step_.streams[stream] = position;
    return true;
}

Step StepBuilder::finish() {
    for (const auto& [stream, position] : dice_.moved())
        step_.streams[stream] = position;
    return std::move(step_);
}

Dice diceOf(StepBuilder& step, Stream stream) {
    return [&step, stream](int bound) { return step.below(stream, bound); };
}

} // namespace galloper::solo
