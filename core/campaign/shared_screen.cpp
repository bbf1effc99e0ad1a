#include "core/campaign/shared_screen.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

Onlookers peopleStillIn(const Campaign& campaign) {
    Onlookers people(campaign.powers().begin(), campaign.powers().end());
    std::erase_if(people,
                  [&](Power power) { return campaign[power].computer || campaign.go.conceded[power]; });
    return people;
}

bool areOneSide(const Campaign& campaign, const Onlookers& powers) {
    return sharesSecrets(campaign, powers, powers.front());
}

} // namespace

SharedScreen::SharedScreen(const History& history) {
    const Campaign& campaign = history.campaign();
    const bool unplayed = !history.canUndo() && !history.canRedo();
    const bool ownArmies =
        std::ranges::any_of(campaign.troops, [](const Troop& troop) { return troop.regiment.has_value(); });
    setUmpiring(campaign, unplayed && ownArmies);
}

void SharedScreen::follow(const Campaign& campaign) {
    const Onlookers people = peopleStillIn(campaign);
    const Onlookers wanted = wantedAtTheMap(campaign);
    awaited_.reset();
    if (umpiring_ || !isFoggy(campaign, people)) {
        onlookers_ = theUmpire;
    } else if (areOneSide(campaign, people)) {
        onlookers_ = {people.front()};
    } else if (wanted.empty()) {
        // Whoever sat down last goes on looking while the computer moves.
        onlookers_ = seated_ ? Onlookers{*seated_} : people;
    } else if (!areOneSide(campaign, wanted)) {
        // Enemies watch their fight together, and see only what both know.
        seated_.reset();
        onlookers_ = wanted;
    } else if (seated_ && campaign.areAllies(*seated_, wanted.front())) {
        onlookers_ = wanted;
    } else {
        awaited_ = wanted.front();
        onlookers_ = people;
    }
}

void SharedScreen::seatAwaited(const Campaign& campaign) {
    seated_ = awaited_;
    follow(campaign);
}

void SharedScreen::setUmpiring(const Campaign& campaign, bool on) {
    umpiring_ = on;
    seated_.reset();
    follow(campaign);
}

} // namespace galloper::campaign
