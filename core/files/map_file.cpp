#include "core/files/map_file.h"

#include "core/files/disk.h"
#include "core/files/schema_campaign.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace galloper {

namespace {

constexpr Format mapFormat{"galloper-map"};

QString placeOfArea(int place, const QString& name) {
    return name.isEmpty() ? Fields::tr("area %1").arg(place + 1)
                          : Fields::tr("area %1, \"%2\"").arg(QString::number(place + 1), name.left(60));
}

QString causeOf(const campaign::MapFault& fault) {
    using enum campaign::MapFault::Why;
    const QString neighbour = QString::fromStdString(fault.neighbour);
    const QString power = QLatin1String(savedName(fault.power));
    switch (fault.why) {
    case TooManyAreas:
        return Fields::tr("a map can have at most %1 areas").arg(campaign::mostAreas);
    case BadSheet:
        return Fields::tr("\"sheet\" must be two numbers, the width and height that the picture fills");
    case NoName:
        return Fields::tr("it has no name");
    case SameName:
        return Fields::tr("an earlier area has the same name");
    case BadPosition:
        return Fields::tr("\"at\" must be two numbers, x and y");
    case BadOutline:
        return Fields::tr("\"outline\" must be x and y for each of three or more corners");
    case AtSea:
        return Fields::tr("a sea cannot be a resource area, a capital or a home");
    case UnknownNeighbour:
        return Fields::tr("its neighbour \"%1\" is not on the map").arg(neighbour);
    case OwnNeighbour:
        return Fields::tr("it is listed as its own neighbour");
    case OneWay:
        return Fields::tr("it lists \"%1\" as a neighbour, but \"%1\" does not list it").arg(neighbour);
    case SecondCapital:
        return Fields::tr("an earlier area is already the capital of %1").arg(power);
    case NoCapital:
        return Fields::tr("no area says \"capital\": \"%1\"").arg(power);
    case NoResources:
        return Fields::tr("no area says \"resource\": true");
    case CutOff:
        break;
    }
    return Fields::tr("no power can reach it from its capital");
}

} // namespace

void checkMap(const campaign::Map& map) {
    const std::vector<campaign::MapFault> faults = faultsIn(map);
    if (faults.empty())
        return;
    const std::optional<campaign::AreaId> area = faults.front().area;
    throw FileError(area ? placeOfArea(static_cast<int>(*area), QString::fromStdString(map[*area].name))
                         : QString(),
                    causeOf(faults.front()));
}

QByteArray mapText(const campaign::Map& map) {
    QByteArray text = QJsonDocument(stamped(map, mapFormat)).toJson(QJsonDocument::Compact) + '\n';
    checkItWouldOpen(text, largestMap, parseMap);
    return text;
}

campaign::Map parseMap(const QByteArray& bytes) {
    QJsonObject object = parseTypedObject(bytes);
    const Fields::File file{checkStamp(object, mapFormat, Fields::tr("this is not a map"))};
    // Each area is first read alone, so that an error can call it by its name.
    for (int place = 0; const auto& area : object.value(u"areas").toArray())
        Fields::read<campaign::Area>(area.toObject(),
                                     placeOfArea(place++, area.toObject().value(u"name").toString()), file);
    auto map = Fields::read<campaign::Map>(object, {}, file);
    checkMap(map);
    return map;
}

campaign::Map readMap(const QString& path) {
    return inFile(path, [&] { return parseMap(readFile(path, largestMap)); });
}

const campaign::Map& builtInMap() {
    static const campaign::Map map = parseMap(readFile(":/maps/tarnland.galloper-map"));
    return map;
}

} // namespace galloper
