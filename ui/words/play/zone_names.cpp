#include "ui/words/play/zone_names.h"

#include "core/match.h"

#include <QHash>

#include <cmath>

namespace galloper {
namespace {

struct Landmark {
    QString name;
    std::optional<TerrainKind> kind; ///< That of the ground there.
    int rank = 0;                    ///< The lowest gives its name to a zone, and to those beside it.
    bool isWide = false;             ///< It covers other zones too.
};
using Landmarks = std::map<Zone, Landmark>;

constexpr int objectiveRank = 0;
constexpr int namedRank = 1;
constexpr int unnamedRank = 2;

QString unnamedTerrain(TerrainKind kind) {
    const std::array names{Words::tr("the hill"),   Words::tr("the wood"),  Words::tr("the town"),
                           Words::tr("the field"),  Words::tr("the works"), Words::tr("the marsh"),
                           Words::tr("the lake"),   Words::tr("the river"), Words::tr("the road"),
                           Words::tr("the bridge"), Words::tr("the ford")};
    static_assert(names.size() == allTerrainKinds.size());
    return names[static_cast<std::size_t>(kind)];
}

Landmarks landmarksOf(const Battlefield& field, const std::vector<solo::Objective>& objectives) {
    Landmarks landmarks;
    const auto put = [&](Zone zone, const Landmark& landmark) {
        Landmark& there = landmarks.try_emplace(zone, landmark).first->second;
        if (landmark.rank < there.rank)
            there = {landmark.name, landmark.kind ? landmark.kind : there.kind, landmark.rank,
                     landmark.isWide};
    };
    for (const Terrain& terrain : field.terrain) {
        Landmark landmark = terrain.name.empty()
                                ? Landmark{unnamedTerrain(terrain.kind), terrain.kind, unnamedRank}
                                : Landmark{placeName(terrain.name), terrain.kind, namedRank};
        // An objective on a crossing is the one name for it, whichever bank it counts on.
        const auto isOnIt = [&](const solo::Objective& objective) {
            constexpr int nearby = 15;
            return terrain.name.empty() && !objective.name.empty() &&
                   std::hypot(objective.across - terrain.patch.centre.across,
                              objective.down - terrain.patch.centre.down) <= nearby;
        };
        if (shapeOf(terrain.kind) == TerrainShape::Point && std::ranges::none_of(objectives, isOnIt))
            put(zoneAt(field, terrain.patch.centre), landmark);
        if (shapeOf(terrain.kind) != TerrainShape::Area)
            continue;
        const std::vector<Zone> zones = zonesUnder(field, terrain.patch);
        landmark.isWide = zones.size() > 1;
        for (const Zone zone : zones)
            put(zone, landmark);
    }
    for (const solo::Objective& objective : objectives)
        if (!objective.name.empty())
            put(zoneAt(field, {objective.across, objective.down}),
                {placeName(objective.name), std::nullopt, objectiveRank});
    return landmarks;
}

ZoneNames::Phrases phrasesOn(const Landmark& landmark) {
    using enum TerrainKind;
    QString at = Words::tr("at %1", "a place");
    if (landmark.kind == Hill || landmark.kind == Lake)
        at = Words::tr("on %1", "a place");
    else if (landmark.kind && shapeOf(*landmark.kind) == TerrainShape::Area)
        at = Words::tr("in %1", "a place");
    return {landmark.name, at.arg(landmark.name), Words::tr("to %1", "a place").arg(landmark.name), true};
}

ZoneNames::Phrases phrasesByReference(const QString& reference) {
    return {reference, Words::tr("in %1", "a place").arg(reference),
            Words::tr("to %1", "a place").arg(reference)};
}

/// The zone lies so many zones to the right of the landmark, and so many farther from the player.
QString beside(const QString& landmark, int right, int farther) {
    // "Beyond" would be read from the side of whoever is given the order.
    if (farther > 0 || (right != 0 && farther != 0))
        return Words::tr("near %1").arg(landmark);
    if (right != 0)
        return (right < 0 ? Words::tr("left of %1") : Words::tr("right of %1")).arg(landmark);
    return Words::tr("on your side of %1").arg(landmark);
}

ZoneNames::Phrases withReference(ZoneNames::Phrases phrases, Zone zone) {
    for (QString* phrase : {&phrases.name, &phrases.at, &phrases.to})
        *phrase = Words::tr("%1 (%2)").arg(*phrase, qs(referenceOf(zone)));
    return phrases;
}

ZoneNames::Phrases phrasesOf(const Battlefield& field, const Landmarks& landmarks, Edge from, Zone zone) {
    if (const auto own = landmarks.find(zone); own != landmarks.end())
        return phrasesOn(own->second);
    const auto isDiagonal = [&](Zone other) { return other.column != zone.column && other.row != zone.row; };
    std::vector<Zone> neighbours;
    for (const auto& [other, landmark] : landmarks)
        if (stepsBetween(zone, other) == 1)
            neighbours.push_back(other);
    const QString reference = qs(referenceOf(zone));
    if (neighbours.empty())
        return phrasesByReference(reference);
    const Zone best = std::ranges::min(
        neighbours, {}, [&](Zone other) { return std::pair(isDiagonal(other), landmarks.at(other).rank); });
    const QString& landmark = landmarks.at(best).name;
    const Zone here = seenFrom(field, from, zone);
    const Zone there = seenFrom(field, from, best);
    // Whose left is meant is easily mistaken, so the reference comes first.
    return phrasesByReference(Words::tr("%1 (%2)").arg(
        reference, beside(landmark, here.column - there.column, here.row - there.row)));
}

/// Alone, such a word is no proper name.
bool isCommonPlace(const QString& word) {
    static const QStringList words =
        QStringLiteral("abbey baggage bank barn battery beach bridge camp castle causeway chapel church "
                       "convoy copse crest crossing crossroads defile depot exit farm field fields ford "
                       "forest fort gap gate hamlet harbour heights hill house inn junction knoll lake "
                       "marsh mill orchard pass quarry redoubt ridge river road ruins spur square station "
                       "stream summit supplies tower town village wagons well windmill wood woods works")
            .split(u' ');
    return words.contains(word, Qt::CaseInsensitive);
}

} // namespace

QString placeName(const std::string& name) {
    QString text = ruleText(name);
    // The article goes by the English, which a built-in name is saved in.
    const QStringList words = qs(name).split(u' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return text;
    if (words.size() > 1 && words.front().compare(u"the", Qt::CaseInsensitive) == 0)
        return text.startsWith(u"The ") ? u't' + text.mid(1) : text;
    const bool isSomebodys = words.front().endsWith(u"'s") || words.front().endsWith(u"’s");
    const bool takesArticle =
        isCommonPlace(words.back()) && !isSomebodys && (words.size() == 1 || words.back().front().isLower());
    const QString fenced = named(text.toStdString());
    return takesArticle ? Words::tr("the %1", "a place's name, such as Crest").arg(fenced) : fenced;
}

Edge playersEdge(const View& view) {
    const auto isPlayersAt = [&](Edge edge) {
        return std::ranges::any_of(view.forces->sideIds(), [&](SideId side) {
            return edgeOf(*view.sketch, *view.forces, side) == edge && !isOpponents(view, {side});
        });
    };
    return isPlayersAt(Edge::Far) && !isPlayersAt(Edge::Near) ? Edge::Far : Edge::Near;
}

ZoneNames::ZoneNames(const Battlefield& field, const std::vector<solo::Objective>& objectives, Edge from) {
    const Landmarks landmarks = landmarksOf(field, objectives);
    QHash<QString, int> uses;
    for (int row = 0; row < field.rows; ++row) {
        for (int column = 0; column < field.columns; ++column) {
            const Zone zone{column, row};
            zones_[zone] = phrasesOf(field, landmarks, from, zone);
            ++uses[zones_[zone].name.toCaseFolded()];
        }
    }
    for (auto& [zone, phrases] : zones_)
        if (uses[phrases.name.toCaseFolded()] > 1 || (landmarks.contains(zone) && landmarks.at(zone).isWide))
            phrases = withReference(phrases, zone);
}

ZoneNames::ZoneNames(const View& view) {
    if (view.sketch)
        *this = ZoneNames(view.sketch->map->field(),
                          view.mission ? view.mission->scenario->objectives : std::vector<solo::Objective>(),
                          playersEdge(view));
}

// An old order may name a zone that a new grid has done away with.
ZoneNames::Phrases ZoneNames::wordsFor(Zone zone) const {
    const auto found = zones_.find(zone);
    return found == zones_.end() ? phrasesByReference(qs(referenceOf(zone))) : found->second;
}

} // namespace galloper
