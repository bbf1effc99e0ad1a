#pragma once

#include "core/campaign/history.h"
#include "core/files/battle_file.h"

namespace galloper {

/// A campaign together with the text of its file. As with a battle's, the text of an older version is written
/// afresh once there is something to add.
class CampaignRecord : public GameText {
public:
    explicit CampaignRecord(const campaign::Opening& opening);
    static CampaignRecord fold(const GameLines& lines);

    /// Returns false if the campaign refuses the entry, and throws FileError if its file would. Nothing has
    /// then changed.
    bool enter(const campaign::CampaignEntry& entry, Time at = now());
    void bringUpToDate();
    const campaign::History& history() const { return history_; }

    /// One line of the file.
    struct Line {
        Time at;
        campaign::CampaignEntry entry;
    };

private:
    campaign::History history_;
    std::optional<std::vector<Line>> toRewrite_; ///< Every entry, while the text is of an older version.
};

using SavedGame = std::variant<Record, CampaignRecord>;
SavedGame parseGame(const QByteArray& bytes);
SavedGame readGame(const QString& path);
const GameText& textOf(const SavedGame& game);

} // namespace galloper
