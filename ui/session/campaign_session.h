#pragma once

#include "core/campaign/shared_screen.h"
#include "core/files/campaign_file.h"
#include "ui/session/open_game.h"

namespace galloper {

/// The campaign that is open. The map changes it only through here, and here each change is saved.
class CampaignSession : public OpenGame {
    Q_OBJECT
public:
    void adopt(CampaignRecord record, std::unique_ptr<Journal> journal);

    const CampaignRecord& saved() const override { return *record_; }
    QString title() const override { return QString::fromStdString(history().title()); }
    void rename(const QString& title) override { submit(Title{title.toStdString()}); }
    bool canUndo() const override { return history().canUndo(); }
    bool canRedo() const override { return history().canRedo(); }
    void undo() override { tryTo(Undo{}); }
    void redo() override { tryTo(Redo{}); }

    const campaign::History& history() const { return record_->history(); }
    /// The whole truth, which the map must not show.
    const campaign::Campaign& state() const { return history().campaign(); }

    /// Who is looking, and the campaign as they may know it.
    const campaign::Onlookers& onlookers() const { return screen_->onlookers(); }
    const campaign::CampaignView& view() const { return account_->view; }
    const campaign::CampaignAccount& account() const { return *account_; }
    /// What they learnt from the step just made, and how things looked before it.
    struct Latest {
        campaign::Dispatches news;
        campaign::CampaignView before;
    };
    const std::optional<Latest>& latest() const { return latest_; }

    std::optional<campaign::Power> awaited() const { return screen_->awaited(); }
    void takeSeat();
    bool isUmpiring() const { return screen_->isUmpiring(); }
    void umpire(bool on);

    /// Makes a request as the host, and tells the player why if it is refused.
    void submit(const campaign::CampaignRequest& request);
    /// The same, but it leaves the telling to its caller.
    std::optional<campaign::Obstacle> tryTo(const campaign::CampaignRequest& request);

signals:
    void opened();
    void changed();

protected:
    void takeUp(SavedGame game, std::unique_ptr<Journal> journal) override {
        adopt(std::get<CampaignRecord>(std::move(game)), std::move(journal));
    }
    void bringUpToDate() override { record_->bringUpToDate(); }

private:
    void look();

    std::optional<CampaignRecord> record_;
    std::optional<campaign::CampaignAccount> account_;
    std::optional<Latest> latest_;
    std::optional<campaign::SharedScreen> screen_;
};

} // namespace galloper
