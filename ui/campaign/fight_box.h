#pragma once

#include "core/campaign/campaign.h"
#include "ui/widgets/controls.h"

namespace galloper {

class CampaignSession;

/// The fight in hand: its odds, its five steps with their working, and the markers to be shared out.
class FightBox : public QWidget {
    Q_OBJECT
public:
    explicit FightBox(CampaignSession& session);

private:
    void refresh();
    void addArmies(const campaign::Fight& fight);
    void addSteps(const campaign::Combat& combat);
    void addMarkers(const campaign::Fight& fight, campaign::Power power);
    void addLine(campaign::Power power, const QString& text, Role role = Role::Ordinary);

    CampaignSession& session_;
    QVBoxLayout* column_;
};

} // namespace galloper
