#include "ui/session/campaign_session.h"

#include "core/match.h"
#include "ui/words/campaign/campaign.h"

namespace galloper {

void CampaignSession::adopt(CampaignRecord record, std::unique_ptr<Journal> journal) {
    record_ = std::move(record);
    hold(std::move(journal));
    audience_.emplace(history());
    look();
    emit opened();
    emit touched();
    emit changed();
}

void CampaignSession::enter(const campaign::CampaignEntry& entry) {
    const campaign::Campaign before = state();
    bool entered = false;
    attempt([&] {
        record_->checkRoomFor(entry);
        entered = record_->enter(entry);
    });
    if (!entered)
        return;
    // On disk before it is on screen.
    save();
    audience_->follow(state());
    look();
    if (const auto* step = std::get_if<campaign::CampaignStep>(&entry))
        latest_ = {newsFor(before, state(), step->news, onlookers()), viewFor(before, onlookers())};
    emit touched();
    emit changed();
}

std::optional<campaign::Obstacle> CampaignSession::tryTo(const campaign::Order& order) {
    const campaign::History::Move move = history().order(order);
    if (const auto* obstacle = std::get_if<campaign::Obstacle>(&move))
        return *obstacle;
    take(move);
    return std::nullopt;
}

void CampaignSession::takeSeat() {
    audience_->seatAwaited(state());
    look();
    emit changed();
}

void CampaignSession::umpire(bool on) {
    audience_->setUmpiring(state(), on);
    look();
    emit changed();
}

void CampaignSession::look() {
    latest_.reset();
    account_ = history().accountFor(onlookers());
}

void CampaignSession::take(const campaign::History::Move& move) {
    match(
        move, [&](const campaign::CampaignStep& step) { enter(step); },
        [&](campaign::Obstacle obstacle) { emit failed(obstacleText(view(), obstacle)); });
}

} // namespace galloper
