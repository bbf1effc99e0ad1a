#include "ui/session/campaign_session.h"

#include "core/match.h"
#include "ui/words/campaign/campaign.h"

namespace galloper {

void CampaignSession::adopt(CampaignRecord record, std::unique_ptr<Journal> journal) {
    record_ = std::move(record);
    hold(std::move(journal));
    seated_.reset();
    // Armies of the players' own are first put where they start.
    umpiring_ = !canUndo() && !canRedo() &&
                std::ranges::any_of(state().troops,
                                    [](const campaign::Troop& troop) { return troop.regiment.has_value(); });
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
    look();
    if (const auto* step = std::get_if<campaign::CampaignStep>(&entry))
        latest_ = {newsFor(before, state(), step->news, onlookers_), viewFor(before, onlookers_)};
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
    seated_ = awaited_;
    look();
    emit changed();
}

void CampaignSession::umpire(bool on) {
    umpiring_ = on;
    seated_.reset();
    look();
    emit changed();
}

// Whoever sat down last goes on looking while the computer moves.
void CampaignSession::look() {
    using campaign::Power;
    const campaign::Campaign& war = state();
    campaign::Onlookers people(war.powers().begin(), war.powers().end());
    std::erase_if(people, [&](Power power) { return war[power].computer || war.go.conceded[power]; });
    const auto areOneSide = [&](const campaign::Onlookers& some) {
        return sharesSecrets(war, some, some.front());
    };
    latest_.reset();
    awaited_.reset();
    onlookers_ = wantedAtTheMap(war);
    if (umpiring_ || !isFoggy(war, people)) {
        onlookers_.clear();
    } else if (onlookers_.empty() || areOneSide(people)) {
        onlookers_ = areOneSide(people) ? campaign::Onlookers{people.front()}
                     : seated_          ? campaign::Onlookers{*seated_}
                                        : people;
    } else if (!areOneSide(onlookers_)) {
        seated_.reset();
    } else if (!seated_ || !war.areAllies(*seated_, onlookers_.front())) {
        awaited_ = onlookers_.front();
        onlookers_ = people;
    }
    account_ = history().accountFor(onlookers_);
}

void CampaignSession::take(const campaign::History::Move& move) {
    match(
        move, [&](const campaign::CampaignStep& step) { enter(step); },
        [&](campaign::Obstacle obstacle) { emit failed(obstacleText(view(), obstacle)); });
}

} // namespace galloper
