#include "core/files/battle_file.h"

#include "core/files/disk.h"
#include "core/files/schema.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QStringLiteral>

namespace galloper {
namespace {

constexpr Format battleFormat{"galloper-game", 1};

struct Line {
    Time at;
    Entry entry;
};

struct PictureLine {
    std::string type = "picture";
    std::string hash;
    std::string base64;
};

struct Position {
    Stream stream;
    std::uint64_t position = 0;
    bool operator==(const Position&) const = default;
};

void timeField(Fields& io, Time& time) {
    const QDateTime utc = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).toUTC();
    std::string text = utc.toString(Qt::ISODateWithMs).toStdString();
    io.need("at", text);
    const QDateTime parsed = QDateTime::fromString(QString::fromStdString(text), Qt::ISODateWithMs);
    if (!parsed.isValid())
        io.fail(QStringLiteral("at"), Fields::tr("expected a time such as 2026-01-31T19:30:00Z"));
    time = Time(std::chrono::milliseconds(parsed.toMSecsSinceEpoch()));
}

void fields(Fields& io, Line& line) {
    static constexpr std::array names{"step",   "undo",    "redo",   "title",   "reminder",
                                      "habits", "memento", "result", "wording", "omissions"};
    static_assert(names.size() == std::variant_size_v<Entry>);
    timeField(io, line.at);
    io.oneOf("type", line.entry, names);
}

void fields(Fields& io, PictureLine& line) {
    io.need("type", line.type);
    io.need("hash", line.hash);
    io.need("base64", line.base64);
}

QByteArray lineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QString placeOf(int line) {
    return Fields::tr("line %1").arg(line);
}

struct Lines {
    std::vector<std::pair<int, QJsonObject>> objects;
    Pictures pictures;
    QByteArray whole;
    std::optional<int> torn;
};

Lines splitLines(const QByteArray& bytes) {
    // An editor may have saved it in another encoding. Galloper's own UTF-8 may end in half a letter.
    const bool ownText = bytes.startsWith("{\"") && !bytes.contains('\r');
    Lines lines{.whole = ownText ? bytes : decodeText(bytes).toUtf8()};
    const QByteArrayList texts = lines.whole.split('\n');
    for (int number = 1; number <= texts.size(); ++number) {
        const QByteArray& text = texts[number - 1];
        if (text.trimmed().isEmpty())
            continue;
        if (number == texts.size() && !lines.objects.empty() && !QJsonDocument::fromJson(text).isObject()) {
            lines.torn = number;
            lines.whole.chop(text.size());
            break;
        }
        if (lines.objects.empty() && (!text.trimmed().startsWith("{\"") || text.trimmed() == "{"))
            throw FileError(placeOf(number), Fields::tr("this is not a Galloper battle"));
        QJsonObject object = parseObject(text, number);
        if (lines.objects.empty())
            checkStamp(object, battleFormat, Fields::tr("this is not a Galloper battle"));
        if (object.value(u"type").toString() == u"picture") {
            const auto picture = Fields::read<PictureLine>(object, placeOf(number));
            lines.pictures[picture.hash] =
                QByteArray::fromBase64(QByteArray::fromStdString(picture.base64)).toStdString();
        } else {
            lines.objects.emplace_back(number, std::move(object));
        }
    }
    if (lines.objects.empty())
        throw FileError({}, Fields::tr("the file is empty"));
    if (!lines.whole.endsWith('\n'))
        lines.whole += '\n';
    return lines;
}

} // namespace

Names namesOf(Stream::Kind) {
    static constexpr std::array names{"pile", "die", "handful", "chance", "secrets", "countdown"};
    return names;
}

namespace {
void fields(Fields& io, Position& position) {
    io.need("stream", position.stream.kind);
    io.maybe("index", position.stream.index);
    io.need("position", position.position);
}
} // namespace

void fields(Fields& io, Step& step) {
    io.need("events", step.events);
    std::vector<Position> positions;
    positions.reserve(step.streams.size());
    for (const auto& [stream, position] : step.streams)
        positions.push_back({stream, position});
    io.maybe("generator", positions);
    for (const Position& moved : positions)
        step.streams[moved.stream] = moved.position;
}

void fields(Fields& io, Undo& undo) {
    io.maybe("cards_seen", undo.cardsSeen, 0, {0, 1'000'000});
}

void fields(Fields& io, Title& title) {
    io.need("text", title.text);
}

void fields(Fields& io, Reminder& reminder) {
    io.need("text", reminder.text);
}

void fields(Fields& io, Habits& habits) {
    io.maybe("real_cards", habits.realCards);
    io.maybe("real_dice", habits.realDice);
    io.maybe("keep_turning", habits.keepTurning);
    io.maybe("open_hands", habits.openHands);
}

void fields(Fields& io, Opening& opening) {
    std::string kind = "battle";
    io.need("kind", kind);
    if (kind != "battle")
        io.fail(QStringLiteral("kind"),
                Fields::tr("this Galloper plays only battles. Update it to open this game"));
    timeField(io, opening.at);
    io.need("title", opening.title);
    io.need("seed", opening.seed);
    io.need("rules", opening.rules);
    io.need("forces", opening.forces);
    io.need("opening", opening.events);
}

Record::Record(const Opening& opening, QByteArray text, Pictures pictures)
    : game_(opening), text_(std::move(text)), pictures_(std::move(pictures)), last_(opening.at) {}

Record::Record(const Opening& opening) : Record(opening, {}, {}) {
    Pictures used;
    QJsonObject header = Fields::write(opening, &used);
    stamp(header, battleFormat);
    text_ = lineOf(header) + pictureLines(used);
}

QByteArray Record::pictureLines(const Pictures& pictures) {
    QByteArray lines;
    for (const auto& [hash, bytes] : pictures)
        if (pictures_.emplace(hash, bytes).second)
            lines += lineOf(Fields::write(PictureLine{
                .hash = hash, .base64 = QByteArray::fromStdString(bytes).toBase64().toStdString()}));
    return lines;
}

bool Record::enter(const Entry& entry, Time at) {
    if (!game_.enter(entry, at))
        return false;
    Pictures used;
    const QByteArray line = lineOf(Fields::write(Line{at, entry}, &used));
    text_ += pictureLines(used) + line;
    last_ = at;
    return true;
}

Record Record::parse(const QByteArray& bytes) {
    Lines lines = splitLines(bytes);
    const QString first = placeOf(lines.objects.front().first);
    const auto opening = Fields::read<Opening>(lines.objects.front().second, first, &lines.pictures);
    if (!isSound(*opening.forces) || !fits(emptyTable(opening.rules, opening.forces), opening.events))
        throw FileError(first, Fields::tr("the forces or the piles refer to something that is not there"));
    Record record(opening, lines.whole, lines.pictures);
    record.tornLine_ = lines.torn;
    for (const auto& [number, object] : std::span(lines.objects).subspan(1)) {
        const auto line = Fields::read<Line>(object, placeOf(number), &lines.pictures);
        if (!record.game_.enter(line.entry, line.at))
            throw FileError(placeOf(number), Fields::tr("this step cannot follow the ones before it"));
        record.last_ = line.at;
    }
    return record;
}

Record Record::read(const QString& path) {
    return inFile(path, [&] { return parse(readFile(path)); });
}

Forces sampleForces() {
    return Fields::read<Forces>(parseObject(readFile(":/samples/tarn-bridge.json")), {});
}

} // namespace galloper
