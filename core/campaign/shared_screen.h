#pragma once

#include "core/campaign/history.h"

namespace galloper::campaign {

/// Who is at the one screen that the players share, and so whose view it may show.
class SharedScreen {
public:
    /// Nobody has sat down yet. The umpire has, if armies of the players' own have yet to be put where they
    /// start.
    explicit SharedScreen(const History& history);

    const Onlookers& onlookers() const { return onlookers_; }
    /// In fog, the power whose player must come to the screen before anything more is shown.
    std::optional<Power> awaited() const { return awaited_; }
    bool isUmpiring() const { return umpiring_; }

    /// To be called whenever the campaign has changed.
    void follow(const Campaign& campaign);
    void seatAwaited(const Campaign& campaign);
    void setUmpiring(const Campaign& campaign, bool on);

private:
    Onlookers onlookers_;
    std::optional<Power> seated_;
    std::optional<Power> awaited_;
    bool umpiring_ = false;
};

} // namespace galloper::campaign
