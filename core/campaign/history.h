#pragma once

#include "core/campaign/fog.h"
#include "core/campaign/opening.h"
#include "core/history/entries.h"
#include "core/history/timeline.h"

#include <span>

namespace galloper::campaign {

/// What one press or drag did. It carries its outcome, so that entering it runs no rule.
struct CampaignStep {
    Dispatches news;
    std::vector<Troop> troops; ///< Those that changed, or were added.
    std::vector<Holding> holdings;
    Go go;
    Positions streams;
    std::optional<Terms> terms; ///< If they changed.
};
struct RealDice {
    bool on = false;
};
using CampaignEntry = std::variant<CampaignStep, Undo, Redo, Title, RealDice>;

/// Everything that undo restores.
struct CampaignMoment {
    Campaign campaign;
    Positions streams;

    void advance(const CampaignStep& step);
    static std::size_t checkpointGap() { return 64; }
};

/// All that some onlookers may know of a campaign, now and so far.
struct CampaignAccount {
    CampaignView view; ///< It can name every troop in the news.
    std::vector<Dispatches> goes;
    bool realDice = false;
    std::optional<AskRoll> realRoll;
};

/// A campaign's steps, and a cursor that undo and redo move along them.
class History {
public:
    explicit History(Opening opening);
    /// Returns false, and changes nothing, if the entry cannot follow those before it.
    bool enter(const CampaignEntry& entry);

    const Opening& opening() const { return opening_; }
    const Campaign& campaign() const { return timeline_.present().campaign; }
    const Positions& streams() const { return timeline_.present().streams; }
    const std::string& title() const { return title_; }
    bool realDice() const { return realDice_; }
    std::span<const CampaignStep> steps() const { return timeline_.steps(); }
    bool canUndo() const { return timeline_.canUndo(); }
    bool canRedo() const { return timeline_.canRedo(); }
    /// The roll that the players must make. In fog they make none of the computer's, which would tell them
    /// where its armies are.
    std::optional<AskRoll> realRoll() const;

    /// The dispatches of each go so far. Each begins with a GoBegan.
    std::vector<Dispatches> goes(const Onlookers& onlookers = theUmpire) const;
    /// The campaign as its first turn began, as each turn ended, and now.
    std::vector<CampaignView> turns(const Onlookers& onlookers) const;
    CampaignAccount accountFor(const Onlookers& onlookers) const;

private:
    bool add(const CampaignStep& step);

    Opening opening_;
    Timeline<CampaignMoment, CampaignStep> timeline_;
    std::string title_;
    bool realDice_ = false;
};

} // namespace galloper::campaign
