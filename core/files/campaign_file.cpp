#include "core/files/campaign_file.h"

#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "core/files/schema_campaign.h"

namespace galloper {

namespace {

constexpr int campaignVersion = 2;

struct Line {
    Time at;
    campaign::Entry entry;
};

void fields(Fields& io, Line& line) {
    timeField(io, line.at);
    io.oneOf("type", line.entry, as<campaign::Step>("step"), as<Undo>("undo"), as<Redo>("redo"),
             as<Title>("title"), as<campaign::RealDice>("habits"));
}

} // namespace

CampaignRecord::CampaignRecord(const campaign::Opening& opening) : history_(opening) {
    text_ = openingLine(Fields::write(opening), GameKind::Campaign, campaignVersion);
    last_ = opening.at;
}

CampaignRecord CampaignRecord::fold(const GameLines& lines) {
    const auto opening =
        Fields::read<campaign::Opening>(lines.opening.object, lines.opening.place(), {lines.version});
    checkMap(opening.map);
    if (!isSound(opening))
        throw FileError(lines.opening.place(), Fields::tr("the troops refer to something that is not there"));
    CampaignRecord record(opening);
    record.text_ = lines.whole;
    record.tornLine_ = lines.torn;
    for (const GameLines::Line& entry : lines.entries) {
        const auto line = Fields::read<Line>(entry.object, entry.place(), {lines.version});
        if (!record.history_.enter(line.entry))
            throw outOfOrder(entry);
        record.last_ = line.at;
    }
    return record;
}

bool CampaignRecord::enter(const campaign::Entry& entry, Time at) {
    if (!history_.enter(entry))
        return false;
    text_ += lineOf(Fields::write(Line{at, entry}));
    last_ = at;
    return true;
}

SavedGame parseGame(const QByteArray& bytes) {
    GameLines lines = splitLines(bytes);
    if (lines.kind == GameKind::Campaign)
        return CampaignRecord::fold(lines);
    return Record::fold(std::move(lines));
}

SavedGame readGame(const QString& path) {
    return inFile(path, [&] { return parseGame(readFile(path)); });
}

const GameText& textOf(const SavedGame& game) {
    return *std::visit([](const GameText& text) { return &text; }, game);
}

} // namespace galloper
