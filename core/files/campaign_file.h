#pragma once

#include "core/campaign/gate.h"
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
    /// The one way in which a player changes a campaign. Returns why, if it is refused, and throws FileError
    /// if the file could not then be opened again. In either case nothing has changed.
    std::optional<campaign::Obstacle> submit(campaign::Sender who, const campaign::CampaignRequest& request,
                                             Time at = now());

private:
    using GameRecord::enter;
    explicit CampaignRecord(campaign::History history) : GameRecord(std::move(history)) {}
};

using SavedGame = std::variant<Record, CampaignRecord>;
SavedGame parseGame(const QByteArray& bytes);
SavedGame readGame(const QString& path);
const GameText& textOf(const SavedGame& game);

} // namespace galloper
