#include "ui/campaign/march_replay.h"

#include "core/campaign/ground.h"
#include "ui/art/theme.h"

#include <set>

namespace galloper {

using namespace campaign;

MarchReplay::MarchReplay() {
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(theme::marchLasts);
    animation_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&animation_, &QVariantAnimation::valueChanged, this, &MarchReplay::moved);
    connect(&animation_, &QVariantAnimation::finished, this, &MarchReplay::arrive);
}

void MarchReplay::start(const CampaignView& before, const Dispatches& news, const CampaignView& after) {
    skip();
    for (const Dispatch& dispatch : news)
        if (const auto* march = std::get_if<Marched>(&dispatch))
            marches_.push_back(*march);
    if (marches_.empty() || theme::look().still)
        return marches_.clear();
    shown_ = before;
    for (std::set<TroopId> placed; const Marched& march : marches_) {
        const Place from = placeIn(*shown_, march.from);
        for (const TroopId id : march.troops) {
            if (Troop& troop = (*shown_)[id]; placed.insert(id).second && !troop.inPlay()) {
                troop = after[id];
                troop.fate = Troop::Fate::InPlay;
                troop.place = from;
                troop.boundFor.reset();
            }
        }
    }
    animation_.start();
    emit stepped();
}

void MarchReplay::skip() {
    animation_.stop();
    marches_.clear();
    if (std::exchange(shown_, std::nullopt))
        emit stepped();
}

void MarchReplay::arrive() {
    const Place to = placeIn(*shown_, march().to);
    for (const TroopId id : march().troops)
        (*shown_)[id].place = to;
    marches_.pop_front();
    if (marches_.empty())
        return skip();
    animation_.start();
    emit stepped();
}

} // namespace galloper
