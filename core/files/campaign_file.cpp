#include "core/files/campaign_file.h"

#include "core/files/disk.h"
#include "core/files/map_file.h"

#include <set>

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

/// Release 0.2 saved no transports with the opening, and launched these as it opened the file. This repeats
/// what it did, and must not follow the rules if they change.
std::vector<campaign::EmptyShip> unsavedShipsOf(const campaign::Opening& opening) {
    const campaign::Settings& settings = opening.terms.settings;
    if (settings.ships != campaign::Ships::Sail || settings.unlimitedTransports)
        return {};
    const campaign::Nations& nations = opening.terms.nations;
    const campaign::Atlas atlas(opening.map, nations);
    std::vector<campaign::EmptyShip> ships;
    for (const campaign::Power power : campaign::firstPowers(count(nations))) {
        if (!nations[indexOf(power)].ships || atlas.homeWaters(power).empty())
            continue;
        std::set<campaign::Place> afloat;
        for (const campaign::Troop& troop : opening.troops)
            if (troop.power == power && troop.inPlay() && troop.place.berth > 0)
                afloat.insert(troop.place);
        for (int ship = count(afloat); ship < std::min(settings.firstTransports, settings.mostTransports);
             ++ship)
            ships.push_back({.sea = atlas.homeWaters(power).front(), .power = power});
    }
    return ships;
}

campaign::History unplayedHistoryIn(const GameLines& lines) {
    const GameLines::Line& line = lines.opening;
    const auto unsound = [&] {
        return FileError(line.place(), Fields::tr("the troops refer to something that is not there"));
    };
    auto opening = Fields::read<campaign::Opening>(line.object, line.place(), {lines.version});
    checkMap(opening.map);
    if (!canLayOut(opening))
        throw unsound();
    if (!line.object.contains(u"empty_ships"))
        opening.ships = unsavedShipsOf(opening);
    campaign::History history(std::move(opening));
    if (!isSound(history.campaign()))
        throw unsound();
    return history;
}

} // namespace

CampaignRecord::CampaignRecord(const campaign::Opening& opening)
    : CampaignRecord(campaign::History(opening)) {
    writeOpening();
}

CampaignRecord CampaignRecord::fold(const GameLines& lines) {
    CampaignRecord record(unplayedHistoryIn(lines));
    // Release 0.2 added its own steps to files of version 1.
    const int version = std::max(2, lines.version);
    record.readEntries(lines, [&](const GameLines::Line& saved) {
        auto line = Fields::read<Timed<campaign::CampaignEntry>>(saved.object, saved.place(), {version});
        mendFigures(line.entry, record.history().campaign());
        return line;
    });
    return record;
}

std::optional<campaign::Obstacle> CampaignRecord::submit(campaign::Sender who,
                                                         const campaign::CampaignRequest& request, Time at) {
    const campaign::Judgement judgement = judgeRequest(history(), who, request);
    if (const auto* obstacle = std::get_if<campaign::Obstacle>(&judgement))
        return *obstacle;
    const auto& entry = std::get<campaign::CampaignEntry>(judgement);
    StoredPictures none;
    readBack(entry, none);
    if (!enter(entry, at))
        return campaign::Obstacle::NotNow;
    return std::nullopt;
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
