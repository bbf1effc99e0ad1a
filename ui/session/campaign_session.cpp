#include "ui/session/campaign_session.h"

#include "core/match.h"
#include "ui/words/campaign/campaign.h"

namespace galloper {

void CampaignSession::adopt(CampaignRecord record, std::unique_ptr<Journal> journal) {
    record_ = std::move(record);
    hold(std::move(journal));
    screen_.emplace(history());
    look();
    emit opened();
    emit touched();
    emit changed();
}

void CampaignSession::submit(const campaign::CampaignRequest& request) {
    if (const std::optional<campaign::Obstacle> obstacle = tryTo(request))
        emit failed(obstacleText(view(), *obstacle));
}

std::optional<campaign::Obstacle> CampaignSession::tryTo(const campaign::CampaignRequest& request) {
    const campaign::Campaign before = state();
    std::optional<campaign::Obstacle> obstacle;
    bool entered = false;
    attempt([&] {
        obstacle = record_->submit(campaign::Sender::host(), request);
        entered = !obstacle;
    });
    if (!entered)
        return obstacle;
    // On disk before it is on screen.
    save();
    screen_->follow(state());
    look();
    if (isAnyOf<campaign::Order, campaign::PressOn>(request))
        latest_ = {newsFor(before, state(), history().steps().back().news, onlookers()),
                   viewFor(before, onlookers())};
    emit touched();
    emit changed();
    return std::nullopt;
}

void CampaignSession::takeSeat() {
    screen_->seatAwaited(state());
    look();
    emit changed();
}

void CampaignSession::umpire(bool on) {
    screen_->setUmpiring(state(), on);
    look();
    emit changed();
}

void CampaignSession::look() {
    latest_.reset();
    account_ = history().accountFor(onlookers());
}

} // namespace galloper
