#include "core/files/campaign_file.h"

#include "core/files/disk.h"
#include "core/files/map_file.h"

namespace galloper {

void fields(Fields& io, Timed<campaign::CampaignEntry>& line) {
    timeField(io, line.at);
    io.oneOf("type", line.entry, as<campaign::CampaignStep>("step"), as<Undo>("undo"), as<Redo>("redo"),
             as<Title>("title"), as<campaign::RealDice>("habits"));
}

namespace {

/// Release 0.2 let a worn stand fight with fewer than no figures. It gets the least strength that it can
/// have.
void mendFigures(campaign::CampaignEntry& entry, const campaign::Campaign& war) {
    const auto mend = [&](campaign::Fight& fight) {
        for (campaign::Fighters& side : fight.combat.sides.values)
            for (campaign::Fighter& fighter : side)
                if (fighter.figures < 0)
                    fighter.figures = war.has(fighter.troop) ? war[fighter.troop].size + 1 : 0;
    };
    auto* step = std::get_if<campaign::CampaignStep>(&entry);
    if (!step)
        return;
    if (step->go.fight)
        mend(*step->go.fight);
    for (campaign::Dispatch& news : step->news)
        if (auto* fought = std::get_if<campaign::Fought>(&news))
            mend(fought->fight);
}

} // namespace

CampaignRecord::CampaignRecord(const campaign::Opening& opening)
    : CampaignRecord(campaign::History(opening)) {
    writeOpening();
}

CampaignRecord CampaignRecord::fold(const GameLines& lines) {
    const auto opening =
        Fields::read<campaign::Opening>(lines.opening.object, lines.opening.place(), {lines.version});
    checkMap(opening.map);
    if (!isSound(opening))
        throw FileError(lines.opening.place(), Fields::tr("the troops refer to something that is not there"));
    CampaignRecord record{campaign::History(opening)};
    // Release 0.2 added its own steps to files of version 1.
    const int version = std::max(2, lines.version);
    record.readEntries(lines, [&](const GameLines::Line& saved) {
        auto line = Fields::read<Timed<campaign::CampaignEntry>>(saved.object, saved.place(), {version});
        mendFigures(line.entry, record.history().campaign());
        return line;
    });
    return record;
}

void CampaignRecord::checkRoomFor(const campaign::CampaignEntry& entry) const {
    StoredPictures none;
    readBack(entry, none);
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
