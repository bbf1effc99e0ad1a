#pragma once

#include "core/battle/questions/inputs.h"

namespace galloper {

/// Something that a side may do unasked, for as long as it stands: spend a token or a flag, use a kept card,
/// give an order, or try for a blunder. An offer says nothing of any secret, so everyone may see it.
struct Offer {
    std::optional<SideId> side; ///< Unset: anyone's.
    Input input;
};
std::vector<Offer> offersIn(const Battle& battle);

template <class Kind>
bool isOnOffer(const Battle& battle, const Kind& input) {
    return std::ranges::any_of(offersIn(battle), [&](const Offer& offer) {
        const auto* offered = std::get_if<Kind>(&offer.input);
        return offered && *offered == input;
    });
}

/// The first place in the order of goes, from the one in hand, at which a side could go.
std::optional<int> nextGoOf(const Battle& battle, SideId side);
/// Those that are a side's own, and activate.
std::vector<Card> undrawnCardsOf(const Battle& battle, SideId side);
/// The undrawn card that stays out if the unit keeps its order.
std::optional<Card> cardToKeepOut(const Battle& battle, UnitId unit);

/// The undrawn cards that a side could pull with a token.
std::vector<Card> cardsForToken(const Battle& battle, SideId side);
bool anyoneHasToken(const Battle& battle);
/// The enemy on whom a side could now play its secret card, were it live.
std::optional<SideId> openToBlunder(const Battle& battle, SideId holder);

namespace forms {
/// One of each kind of answer or offer that the form can give a button, in the order of their keys.
std::vector<Input> buttonsOf(const Form& form);
} // namespace forms

} // namespace galloper
