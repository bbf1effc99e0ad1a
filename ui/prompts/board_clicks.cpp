#include "ui/prompts/board_clicks.h"

namespace galloper {

std::optional<Response> clickingAbility(const Audience& audience, SideId side, int ability) {
    const View& view = audience.view;
    if (const SpendDice spend{side, ability}; std::ranges::count(allOf<SpendDice>(view.offers), spend) > 0)
        return audience.asking(spend);
    const PlaceDice placing{ability};
    const bool mayPlace =
        side == view.next.side && std::ranges::count(allOf<PlaceDice>(view.question.answers), placing) > 0;
    return mayPlace ? audience.asking(placing) : std::nullopt;
}

std::optional<Response> clickingDie(const Audience& audience, int pips) {
    const bool mayPick =
        std::ranges::count(allOf<PickUpDie>(audience.view.question.answers), PickUpDie{pips}) > 0;
    return mayPick ? audience.asking(PickUpDie{pips}) : std::nullopt;
}

} // namespace galloper
