#pragma once

#include "core/battle/questions/question.h"
#include "core/battle/rules/decide.h"

#include <functional>

namespace galloper {

/// A mean, found by giving the real rules every card and die that could come.
struct EveryWay {
    /// What a way is worth, from all that has happened on it. Nothing, until that is known.
    std::function<std::optional<double>(const Battle&, const Events&)> worth;
    /// What players choose. Nothing for the usual choice.
    std::function<std::optional<Input>(const Battle&)> choice;
    /// Cards or faces with the same number here are tried only once.
    std::function<int(const Ask&, const Input&)> kind;

    double from(const Battle& battle, const Events& sofar = {}) const;
};

} // namespace galloper
