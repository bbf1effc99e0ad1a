#include "core/activation/side_numbers.h"
#include "core/battle/questions/offers.h"
#include "core/battle/rules/referee.h"

// Several units that act on one roll, or for the price of one.

namespace galloper {

Refused joinGroup(Referee& referee, UnitId unit) {
    const Forces& forces = referee.forces();
    const std::vector<UnitId>& group = referee->inHand.group;
    const bool isIn = std::ranges::count(group, unit) > 0;
    const int largest = numberFor(referee.rules(), sideOf(forces, unit), SideNumber::Of::LargestGroup,
                                  referee.rules().largestGroup.value_or(1));
    if (!isIn && largest < mostValue && count(group) >= largest)
        return refuse(Refusal::Why::GroupIsFull, largest);
    // One general rolls for them all.
    if (!group.empty() && referee->dealing.rolls == Dealing::Rolls::AgainstRating &&
        forces[group.front()].command != forces[unit].command)
        return refuse(Refusal::Why::GroupIsMixed);
    changeGo(referee, [&](GoInHand& go) {
        if (std::erase(go.group, unit) == 0)
            go.group.push_back(unit);
    });
    return std::nullopt;
}

[[gnu::noinline]] void endGroup(Referee& referee) {
    changeGo(referee, [](GoInHand& go) {
        go.grouping.reset();
        go.group.clear();
    });
}

std::vector<UnitId> groupAmong(const Tabletop& table, const std::vector<UnitId>& able) {
    std::vector<UnitId> group = table.inHand.group;
    std::erase_if(group, [&](UnitId unit) { return std::ranges::count(able, unit) == 0; });
    return group;
}

Refused judge(Referee& referee, const ToggleGroup& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    if (referee->inHand.grouping)
        endGroup(referee);
    else
        changeGo(referee, [&](GoInHand& go) { go.grouping = input.side; });
    return std::nullopt;
}

} // namespace galloper
