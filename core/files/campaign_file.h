#pragma once

#include "core/campaign/history.h"
#include "core/files/battle_file.h"

namespace galloper {

/// A campaign together with the text of its file.
class CampaignRecord : public GameText {
public:
    explicit CampaignRecord(const campaign::Opening& opening);
    static CampaignRecord fold(const GameLines& lines);

    /// Returns false, and changes nothing, if the campaign refuses the entry.
    bool enter(const campaign::Entry& entry, Time at = now());
    const campaign::History& history() const { return history_; }

private:
    campaign::History history_;
};

using SavedGame = std::variant<Record, CampaignRecord>;
SavedGame parseGame(const QByteArray& bytes);
SavedGame readGame(const QString& path);
const GameText& textOf(const SavedGame& game);

} // namespace galloper
