#pragma once

#include "core/campaign/history.h"

namespace galloper::campaign {

/// Who makes a request: the player of one power, or the host, who runs the game and is trusted with all of
/// it.
class Sender {
public:
    static Sender host() { return Sender(std::nullopt); }
    static Sender seatOf(Power power) { return Sender(power); }

    /// Nothing, for the host.
    std::optional<Power> seat() const { return seat_; }

private:
    explicit Sender(std::optional<Power> seat) : seat_(seat) {}

    std::optional<Power> seat_;
};

enum class Rolls { OneStep, WholeCombat };
/// The obvious next thing: a go's rolls, a step of combat, the computer's marches, or the go's end. A fight
/// with no person in it is played out.
struct PressOn {
    Rolls rolls = Rolls::OneStep;
};

/// Every way in which a campaign can change.
using CampaignRequest = std::variant<Order, PressOn, Undo, Redo, Title, RealDice>;
/// The entry that carries a request out, or why it is refused.
using Judgement = std::variant<CampaignEntry, Obstacle>;

/// A seat is refused only for what its own view shows. `CampaignRecord::submit` enters what is allowed.
Judgement judgeRequest(const History& history, Sender who, const CampaignRequest& request);

} // namespace galloper::campaign
