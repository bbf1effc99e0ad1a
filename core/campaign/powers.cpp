#include "core/campaign/powers.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

ByPower<Power> teamsOf(const Nations& nations) {
    ByPower<Power> teams{allPowers};
    for (const Power power : firstPowers(count(nations)))
        teams[power] = teams[nations[indexOf(power)].ally.value_or(power)];
    return teams;
}

bool isSound(const Nations& nations) {
    if (count(nations) < fewestPowers || count(nations) > mostPowers)
        return false;
    const auto followsItsAlly = [&](Power power) { return nations[indexOf(power)].ally < power; };
    return std::ranges::all_of(firstPowers(count(nations)), followsItsAlly) &&
           std::ranges::count_if(nations, [](const Nation& nation) { return !nation.ally; }) > 1;
}

} // namespace galloper::campaign
