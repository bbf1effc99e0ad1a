#pragma once

#include "ui/prompts/prompt.h"

namespace galloper {

/// Works out what is new in each prompt, so that every card, warning and order is heard once.
class SpokenSoFar {
public:
    QStringList newsIn(const Prompt& prompt, const View& view, const Events& fresh);

private:
    Spot spot_;
    QStringList said_;
};

} // namespace galloper
