#pragma once

#include <string>

namespace galloper {

/// Something on which a side may spend its go.
struct Action {
    std::string name;
    int cost = 0;
    int draw = 0;
    int activates = 1;
    bool operator==(const Action&) const = default;
};

/// Whose go a failed test ends.
enum class Stops { Unit, Command, Side };

/// What makes a cost or a test harder. One that only the players can see takes a tap, and holds for one unit.
struct Modifier {
    enum class Counts {
        Once,
        Steps,        ///< Such as of distance. Each tap adds one, and one too many starts again.
        StrengthLost, ///< Each point, as the roster has it.
    };
    /// What the opponent measures on the battlefield, to set it for its own units.
    enum class Measures { Nothing, FarFromGeneral, NearGeneral, NearEnemy };
    std::string name;
    int by = 1; ///< Added to a cost, or to how hard a test is.
    Counts counts = Counts::Once;
    Measures measures = Measures::Nothing;
    bool operator==(const Modifier&) const = default;
};

inline constexpr int mostModifierSteps = 6;

} // namespace galloper
