#pragma once

#include "core/forces/forces.h"
#include "core/parts/playing_card.h"

namespace galloper {

enum class Effect : std::uint8_t {
    Activate,  ///< Its number of units, its unit or command, or else one unit.
    EndTurn,   ///< A joker or a stop card.
    Reshuffle, ///< Reshuffles its own pile. With a number it is worth that; with none its side draws again.
    Text,      ///< Says what happens, and activates nobody.
    Tactic,    ///< As Text, but it neither lengthens nor breaks a run.
    Trigger,   ///< Calls for a chance card.
};

/// A kind of card. Two cards that compare equal cannot be told apart.
struct Card {
    Effect effect = Effect::Activate;
    std::optional<SideId> side;
    std::optional<int> number;
    std::optional<int> face; ///< The place in RuleSet::cards of its title, text and picture, if it has any.
    std::optional<UnitId> unit;
    std::optional<CommandId> command;
    Post general; ///< Whose card it is, where it is a general's own.
    std::optional<PlayingCard> shows;
    bool operator==(const Card&) const = default;
};

inline bool isJoker(const Card& card) {
    return card.effect == Effect::EndTurn || card.effect == Effect::Reshuffle;
}

/// A joker of an ordinary pack that is dealt out. It activates, as the other cards do.
inline bool showsJoker(const Card& card) {
    return card.shows && !card.shows->rank;
}

inline bool countsInRuns(const Card& card) {
    return card.effect == Effect::Activate || card.effect == Effect::Text;
}

/// The command that it names, or whose general's it is.
inline std::optional<CommandId> commandOn(const Card& card) {
    const auto* led = std::get_if<CommandId>(&card.general);
    return led ? std::optional(*led) : card.command;
}

/// A card that says only whose it is, as in the activation pack.
inline bool isPlain(const Card& card) {
    return card == Card{.side = card.side};
}

} // namespace galloper
