#pragma once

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
    void rename(const QString& title) override { enter(Title{title.toStdString()}); }
    bool canUndo() const override { return history().canUndo(); }
    bool canRedo() const override { return history().canRedo(); }
    void undo() override { enter(Undo{}); }
    void redo() override { enter(Redo{}); }

    const campaign::History& history() const { return record_->history(); }
    const campaign::Campaign& state() const { return history().campaign(); }

    /// These say why, if the rules do not allow it.
    void order(const campaign::Order& order) { take(history().order(order)); }
    void press() { take(history().press()); }
    void enter(const campaign::Entry& entry);

signals:
    void opened();
    void changed();

protected:
    void takeUp(SavedGame game, std::unique_ptr<Journal> journal) override {
        adopt(std::get<CampaignRecord>(std::move(game)), std::move(journal));
    }

private:
    void take(const campaign::History::Move& move);

    std::optional<CampaignRecord> record_;
};

} // namespace galloper
