#pragma once

#include <functional>

namespace galloper {

/// Gives a number from 0 to one less than its argument.
using Dice = std::function<int(int)>;

/// One of some things, each as likely as its weight. Some weight must be above 0.
template <class Items, class Weight>
const auto& pickByWeight(const Items& items, Weight weightOf, const Dice& dice) {
    int total = 0;
    for (const auto& item : items)
        total += std::invoke(weightOf, item);
    auto item = items.begin();
    for (int left = dice(total); (left -= std::invoke(weightOf, *item)) >= 0;)
        ++item;
    return *item;
}

} // namespace galloper
