#include "core/battle/questions/offers.h"
#include "core/battle/rules/referee.h"

// The marker whose holder says which side acts next.

namespace galloper {

Refused judge(Referee& referee, const MoveInitiative& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    referee.happen(InitiativeMoved{input.side, input.isSeized});
    return std::nullopt;
}

Refused judge(Referee& referee, const NameNext& input) {
    if (!isOnOffer(*referee, input))
        return refuse(Refusal::Why::NotAsked);
    referee.happen(NextNamed{input.side, referee->initiative});
    // Where each side has one go, it is the order of those goes that he settles.
    referee.happen(GoPassed{.go = *nextGoOf(*referee, input.side),
                            .leads = referee->dealing.length == TurnLength::OneGoEach});
    return std::nullopt;
}

} // namespace galloper
