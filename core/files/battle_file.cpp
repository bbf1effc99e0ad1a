#include "core/files/battle_file.h"

#include "core/files/disk.h"
#include "core/files/schema.h"
#include "core/files/version_1.h"

namespace galloper {

namespace {

struct OldOpening {
    Opening opening;
    std::vector<version1::SavedEvent> events;
};

struct OldStep {
    Time at;
    std::string type;
    std::vector<version1::SavedEvent> events;
    Positions streams;
};

void headingFields(Fields& io, Opening& opening) {
    timeField(io, opening.at);
    io.need("title", opening.title);
    io.need("seed", opening.seed);
    io.need("rules", opening.rules);
    io.need("forces", opening.forces);
}

void fields(Fields& io, OldOpening& old) {
    headingFields(io, old.opening);
    io.need("opening", old.events);
}

void fields(Fields& io, OldStep& old) {
    timeField(io, old.at);
    io.need("type", old.type);
    io.need("events", old.events);
    positionsField(io, old.streams);
}

} // namespace

void fields(Fields& io, Step& step) {
    io.need("events", step.events);
    positionsField(io, step.streams);
}

void fields(Fields& io, Reminder& reminder) {
    io.need("text", reminder.text);
}

void fields(Fields& io, PlayOptions& options) {
    io.maybe("real_cards", options.realCards);
    io.maybe("real_dice", options.realDice);
    io.maybe("keep_turning", options.keepTurning);
    io.maybe("open_hands", options.openHands);
    io.maybe("roll_turns_card", options.rollTurnsCard);
    io.maybe("arrivals_by_galloper", options.arrivalsByGalloper);
}

void fields(Fields& io, SeriesPlace& place) {
    io.need("id", place.id);
    io.need("number", place.number, {1, 9999});
}

void fields(Fields& io, Opening& opening) {
    headingFields(io, opening);
    io.maybe("series", opening.series);
    io.need("opening", opening.events);
}

void fields(Fields& io, Timed<Entry>& line) {
    timeField(io, line.at);
    io.oneOf("type", line.entry, as<Step>("step"), as<Undo>("undo"), as<Redo>("redo"), as<Title>("title"),
             as<Reminder>("reminder"), as<PlayOptions>("habits"), as<Note>("memento"), as<Result>("result"),
             as<Wording>("wording"), as<Omissions>("omissions"));
}

namespace {

/// Nothing, if it refers to something that is not there.
std::optional<Opening> readOpening(const GameLines::Line& line, Fields::File file) {
    const OldOpening read = file.version == 1
                                ? Fields::read<OldOpening>(line.object, line.place(), file)
                                : OldOpening{Fields::read<Opening>(line.object, line.place(), file)};
    Opening opening = read.opening;
    if (!isSound(*opening.forces))
        return std::nullopt;
    const Battle table = emptyTable(opening.rules, opening.forces);
    const std::optional<Events> events =
        file.version == 1 ? version1::upgrade(table, read.events) : opening.events;
    if (!events || !fits(table, *events))
        return std::nullopt;
    opening.events = *events;
    return opening;
}

Timed<Entry> readEntry(const GameLines::Line& line, const Battle& battle, Fields::File file) {
    if (file.version > 1 || line.object.value(u"type").toString().trimmed().toLower() != u"step")
        return Fields::read<Timed<Entry>>(line.object, line.place(), file);
    const auto old = Fields::read<OldStep>(line.object, line.place(), file);
    std::optional<Events> events = version1::upgrade(battle, old.events);
    if (!events)
        throw outOfOrder(line);
    return {old.at, Step{std::move(*events), old.streams}};
}

} // namespace

Record::Record(const Opening& opening) : Record(Game(opening)) {
    writeOpening();
}

void Record::keep(const StoredPictures& pictures) {
    if (std::ranges::any_of(pictures,
                            [this](const auto& picture) { return !pictures_.contains(picture.first); }))
        bringUpToDate();
    writePictures(pictures);
}

void Record::checkRoomFor(const Entry& entry, const StoredPictures& pictures) const {
    // Pictures stop short of the limit, so that the battle can still be played to its end.
    constexpr qint64 keptForSteps = qint64{20} << 20;
    StoredPictures used = pictures;
    readBack(entry, used);
    qint64 more = 0;
    for (const auto& [hash, picture] : used)
        more += pictures_.contains(hash) ? 0 : picture.base64().size();
    if (text_.size() + more > largestFile - (more > 0 ? keptForSteps : 1 << 20))
        throw FileError({}, Fields::tr("This battle's file has no room for that. Its limit is %1 MB.")
                                .arg(largestFile >> 20));
}

Record Record::fold(GameLines lines) {
    const QString first = lines.opening.place();
    if (lines.kind != GameKind::Battle)
        throw FileError(first, Fields::tr("this is a campaign, not a battle"));
    const Fields::File file{lines.version, &lines.pictures};
    const std::optional<Opening> opening = readOpening(lines.opening, file);
    if (!opening)
        throw FileError(first, Fields::tr("the forces or the piles refer to something that is not there"));
    Record record{Game(*opening)};
    record.readEntries(
        lines, [&](const GameLines::Line& line) { return readEntry(line, record.game().battle(), file); });
    return record;
}

Record Record::read(const QString& path) {
    return inFile(path, [&] { return parse(readFile(path)); });
}

Forces sampleForces() {
    return Fields::read<Forces>(parseObject(readFile(":/samples/tarn-bridge.json")), {}, {});
}

} // namespace galloper
