#pragma once

#include "core/forces/forces.h"

#include <optional>

namespace galloper {

/// Who is asked, who acts or who looks: a side's player, or everyone in the room together.
struct Seat {
    std::optional<SideId> side;
    std::optional<CommandId> command; ///< Where each has a player and a hand of its own.
    bool isOpponent = false;          ///< Galloper sits there, and not a person.
    bool operator==(const Seat&) const = default;
};

/// Who holds a hand: a side, or one of its commands.
struct Player {
    SideId side = SideId::Red;
    std::optional<CommandId> command;
    auto operator<=>(const Player&) const = default;
};

/// A side's seat speaks for all its commands.
inline bool speaksFor(Seat seat, Player player) {
    return seat.side == player.side && (!seat.command || !player.command || seat.command == player.command);
}

/// Whether play stops before a turn's end, so that players can first move their figures for its last card.
enum class Pacing { Straight, AtTable };

/// The room knows no secret. It may do for any side whatever needs none.
inline constexpr Seat theRoom;

constexpr Seat opponentsSeat(SideId side) {
    return {.side = side, .isOpponent = true};
}

} // namespace galloper
