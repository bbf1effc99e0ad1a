#pragma once

#include "core/campaign/fog.h"

#include <QVariantAnimation>

#include <deque>

namespace galloper {

/// Shows marches that have already been made, one after another.
class MarchReplay : public QObject {
    Q_OBJECT
public:
    MarchReplay();

    /// `after` says what the troops who march look like, since they may have been out of sight before.
    void start(const campaign::CampaignView& before, const campaign::Dispatches& news,
               const campaign::CampaignView& after);
    void skip();
    bool isRunning() const { return shown_.has_value(); }

    // Only while it is running.
    const campaign::CampaignView& shown() const { return *shown_; }
    const campaign::Marched& march() const { return marches_.front(); }
    /// From 0 to 1.
    qreal progress() const { return animation_.currentValue().toReal(); }

signals:
    /// A march has begun, or the last has ended.
    void stepped();
    void moved();

private:
    void arrive();

    std::optional<campaign::CampaignView> shown_;
    std::deque<campaign::Marched> marches_;
    QVariantAnimation animation_;
};

} // namespace galloper
