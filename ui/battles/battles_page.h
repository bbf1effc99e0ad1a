#pragma once

#include "core/activation/rule_set.h"
#include "core/campaign/opening.h"
#include "core/gate/opening.h"
#include "ui/widgets/controls.h"

class QStackedLayout;

namespace galloper {

class BattleList;
class CampaignForm;
class Games;
class Library;
class SetupPage;

/// The player's battles, and the way to a new one.
class BattlesPage : public Felt {
    Q_OBJECT

public:
    BattlesPage(Games& games, Library& library);

    /// Goes to the setting up of a new battle.
    SetupPage& setUp(const std::optional<RuleSet>& proposed = {});
    CampaignForm& setUpCampaign();

signals:
    void campaignWanted(const galloper::campaign::Opening& opening);
    void openWanted(const QString& path);
    void startWanted(const QString& title, const galloper::RuleSet& rules, const galloper::Forces& forces,
                     const galloper::solo::Setup& setup, const std::optional<galloper::SeriesPlace>& series);
    void news(const QString& text);
    void failed(const QString& why);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildLibrary();
    void showLibrary();

    Library& library_;
    QStackedLayout* views_;
    BattleList* list_;
    SetupPage* setup_ = nullptr;
};

} // namespace galloper
