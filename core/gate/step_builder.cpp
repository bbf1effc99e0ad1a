#include "core/gate/step_builder.h"

namespace galloper {

StepBuilder::StepBuilder(const Game& game)
    : game_(game.withoutHistory()), generator_(game.opening().seed, game.moment().streams) {}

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
    for (const auto& [stream, position] : generator_.moved())
        step_.streams[stream] = position;
    return std::move(step_);
}

Dice StepBuilder::dice(Stream stream) {
    return [this, stream](int bound) { return generator_.below(stream, bound); };
}

void keepSketch(StepBuilder& step) {
    Battle battle = step.game().battle();
    Events events;
    keepSketch(battle, events);
    if (!events.empty())
        step.happen(std::move(events));
}

} // namespace galloper
