#pragma once

#include "core/battle/rules/decide.h"
#include "core/bench/odds.h"

namespace galloper {

inline constexpr int usualWalk = 150'000;

/// Every answer to what the battle asks, with its chance. Players make the usual choices.
std::vector<std::pair<Input, double>> answersTo(const Battle& battle);

/// Exact odds by giving the real rules every answer in turn. Nothing, if that takes more than so many steps.
std::optional<Odds> walk(const Battle& start, int mostSteps, const Progress& progress = {});

} // namespace galloper
