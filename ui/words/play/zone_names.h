#pragma once

#include "core/battle/game/view.h"
#include "ui/words/names.h"

namespace galloper {

/// The edge from which the battlefield is drawn and named: the player's own. The view must have a sketch.
Edge playersEdge(const View& view);

/// A name for each zone of a battlefield, and no two alike. Left and right are as seen from one edge.
class ZoneNames {
public:
    ZoneNames() = default;
    ZoneNames(const Battlefield& field, const std::vector<solo::Objective>& objectives, Edge from);
    /// From the player's edge. With no sketch, each zone goes by its reference.
    explicit ZoneNames(const View& view);

    /// "the Crest", "left of Mill Hill", "C2".
    QString name(Zone zone) const { return wordsFor(zone).name; }
    /// "on the Crest", "left of Mill Hill", "in C2".
    QString at(Zone zone) const { return wordsFor(zone).at; }
    /// "to the Crest", "to the left of Mill Hill", "to C2".
    QString to(Zone zone) const { return wordsFor(zone).to; }
    /// Whether it is named for an objective or terrain that is in it.
    bool isLandmark(Zone zone) const { return wordsFor(zone).isLandmark; }

    struct Phrases {
        QString name;
        QString at;
        QString to;
        bool isLandmark = false;
    };

private:
    Phrases wordsFor(Zone zone) const;

    std::map<Zone, Phrases> zones_;
};

/// A place's name as it stands in a sentence: "the Crest" and "the West knoll", but "Mill Hill".
QString placeName(const std::string& name);

} // namespace galloper
