#pragma once

#include "core/forces/forces.h"
#include "core/friction/ferocity.h"

namespace galloper {

// The countdown by event sticks, between Red and Black. Like the battle, it never rolls.

inline constexpr std::array contenders{SideId::Red, SideId::Black};
inline constexpr int countdownDie = 6;

enum class Posture { Attack, Neutral, Defend };
inline constexpr std::array allPostures{Posture::Attack, Posture::Neutral, Posture::Defend};
int modifierOf(Posture posture);

struct StickRoll {
    int pips = 0;
    int counts = 0;      ///< What the die is read as.
    bool marked = false; ///< A cumulative stick will count twice.
    int sticks = 0;
    bool operator==(const StickRoll&) const = default;
};
/// `averageMarked` is set for an average die, whose faces are read as they are.
StickRoll readStickRoll(int pips, std::optional<bool> averageMarked, Posture posture, int available);

struct DrawnStick {
    int place = 0; ///< Among the side's sticks.
    Stick stick;
    bool twice = false;
    bool operator==(const DrawnStick&) const = default;
};

/// One side's part in the countdown.
struct Approach {
    std::optional<Posture> posture;
    std::optional<StickRoll> roll;
    std::vector<DrawnStick> drawn;
    std::optional<int> entered; ///< The total from real sticks.
    int extra = 0;
    int tieRoll = 0;
    bool operator==(const Approach&) const = default;
};
int pointsOf(const Approach& approach);

/// How the battle begins.
struct Onset {
    SideId attacker = SideId::Red;
    int difference = 0;
    std::string name;
    int dice = 0;
    bool operator==(const Onset&) const = default;
};

struct Depletion {
    UnitId unit{};
    std::vector<int> pips;
    bool operator==(const Depletion&) const = default;
};

struct Countdown {
    std::array<Approach, contenders.size()> approaches;
    std::optional<Onset> onset;
    std::vector<Depletion> depletion;

    const Approach& operator[](SideId side) const { return approaches[indexOf(side)]; }
    Approach& operator[](SideId side) { return approaches[indexOf(side)]; }
    bool operator==(const Countdown&) const = default;
};

SideId opponentOf(SideId side);
/// Postures are secret until both are chosen.
std::optional<Posture> postureAsSeen(const Countdown& countdown, SideId side);

/// What a side must do next, and among how many equally likely answers.
struct CountdownAsk {
    enum class For { Posture, Die, Stick, Twice, Tie, Nothing };
    For what = For::Nothing;
    int answers = 0;
};
CountdownAsk pending(const Countdown& countdown, const Forces& forces, SideId side);

/// Answers a side's question, counting from 0: the posture, the pips less one, or the place among the sticks
/// on offer.
struct CountdownAnswer {
    SideId side = SideId::Red;
    int answer = 0;
    std::optional<bool> averageMarked;
};
struct SetExtraPoints {
    SideId side = SideId::Red;
    int points = 0;
};
/// Real sticks were drawn. With none ticked, the totals alone say enough.
struct EnterSticks {
    struct Hand {
        std::vector<int> places;
        std::optional<int> twice;
        int total = 0;
    };
    std::array<Hand, contenders.size()> hands;
};
struct RestartCountdown {};
using CountdownInput = std::variant<CountdownAnswer, SetExtraPoints, EnterSticks, RestartCountdown>;

/// The countdown after an input, or nothing if the input does not fit.
std::optional<Countdown> decide(Countdown countdown, const CountdownRules& rules, const Forces& forces,
                                const CountdownInput& input);

} // namespace galloper
