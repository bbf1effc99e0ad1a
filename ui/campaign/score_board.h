#pragma once

#include "core/campaign/powers.h"

#include <QWidget>

namespace galloper {

class CampaignSession;

/// Whose go it is, and each side's towns, points and stands.
class ScoreBoard : public QWidget {
    Q_OBJECT
public:
    explicit ScoreBoard(CampaignSession& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    bool showsMeansOf(campaign::Power power) const;

    const CampaignSession& session_;
};

} // namespace galloper
