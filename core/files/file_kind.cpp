#include "core/files/file_kind.h"

#include "core/files/army_file.h"
#include "core/files/campaign_file.h"
#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"

#include <QFileInfo>

namespace galloper {
namespace {

struct KnownKind {
    FileKind kind;
    const char* format; ///< A file's name ends in it too, but for a game and the generals.
    void (*parse)(const QByteArray&);
};

constexpr std::array knownKinds{
    KnownKind{FileKind::Game, "galloper", [](const QByteArray& bytes) { parseGame(bytes); }},
    KnownKind{FileKind::Rules, "galloper-rules", [](const QByteArray& bytes) { parseRules(bytes); }},
    KnownKind{FileKind::Army, "galloper-army", [](const QByteArray& bytes) { parseArmy(bytes); }},
    KnownKind{FileKind::Map, "galloper-map", [](const QByteArray& bytes) { parseMap(bytes); }},
    KnownKind{FileKind::Scenario, "galloper-scenario", [](const QByteArray& bytes) { parseScenario(bytes); }},
    KnownKind{FileKind::Orders, "galloper-orders", [](const QByteArray& bytes) { parseOrderTables(bytes); }},
    KnownKind{FileKind::Generals, "galloper-generals",
              [](const QByteArray& bytes) { parseGenerals(bytes); }}};

QString formatStatedIn(const QString& path) {
    try {
        return parseTypedObject(readFile(path, largestSoloFile))[u"format"].toString();
    } catch (const FileError&) {
        // A game's reader will say what is wrong with it.
        return {};
    }
}

const KnownKind& knownKindOf(const QString& path) {
    const auto named = [](const QString& format) {
        return std::ranges::find_if(knownKinds,
                                    [&](const KnownKind& known) { return format == known.format; });
    };
    auto found = named(QFileInfo(path).suffix().toLower());
    if (found == knownKinds.end() && QFileInfo(path).isFile())
        found = named(formatStatedIn(path));
    return found == knownKinds.end() ? knownKinds.front() : *found;
}

} // namespace

FileKind kindOfFile(const QString& path) {
    return knownKindOf(path).kind;
}

void checkFile(const QString& path) {
    inFile(path, [&] { knownKindOf(path).parse(readFile(path)); });
}

} // namespace galloper
