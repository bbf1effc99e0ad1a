#pragma once

#include "core/files/battle_file.h"
#include "core/files/schema_campaign.h"

namespace galloper {

void fields(Fields& io, Timed<campaign::CampaignEntry>& line);

/// A campaign together with the text of its file.
class CampaignRecord : public GameRecord<GameKind::Campaign, campaign::History, campaign::CampaignEntry> {
public:
    explicit CampaignRecord(const campaign::Opening& opening);
    static CampaignRecord fold(const GameLines& lines);

    const campaign::History& history() const { return game_; }
    /// Throws FileError if, with this entry, the file could not be opened again.
    void checkRoomFor(const campaign::CampaignEntry& entry) const;

private:
    explicit CampaignRecord(campaign::History history) : GameRecord(std::move(history)) {}
};

using SavedGame = std::variant<Record, CampaignRecord>;
SavedGame parseGame(const QByteArray& bytes);
SavedGame readGame(const QString& path);
const GameText& textOf(const SavedGame& game);

} // namespace galloper
