#pragma once

#include "ui/art/battlefield_art.h"
#include "ui/prompts/prompt.h"

namespace galloper {

/// Something on the battlefield that can be pointed at.
struct FieldPiece {
    enum class Kind { Counter, Marker, Objective };
    Kind kind = Kind::Counter;
    int place = 0; ///< Among the prompt's counters, markers or objectives.
    Zone zone;
    QRectF box;
    QRectF heading;             ///< Where a command has its name, and is picked up whole. It may be empty.
    std::vector<QRectF> blocks; ///< One for each of a counter's units, or none in a crowd.
    bool facesDown = false;
    bool isTag = false; ///< An objective that has made way for troops.
};

/// Where a unit is drawn: its block, or else its whole counter.
struct UnitPlace {
    QRectF box;
    int piece = 0;
};

/// Where everything is drawn.
struct FieldLayout {
    FieldFrame frame;
    std::vector<ObjectiveMark> objectives;
    std::vector<FieldPiece> pieces; ///< Zone by zone, as a page is read.
    std::map<Zone, QRectF> fronts;  ///< In each engaged zone, the strip between the two sides.
    std::map<UnitId, UnitPlace> units;

    /// 1 where a zone is as large as on a laptop.
    qreal scale() const;
    std::optional<int> pieceAt(QPointF point) const;
};

/// That of an objective's tag, which is so tall.
QFont tagFont(qreal tall);

/// The prompt must have a battlefield. Units stand in line as blocks, facing the enemy's edge. Where a zone
/// has too many for that, each command is one counter.
FieldLayout layOutField(const QRectF& room, const View& view, const Prompt& prompt);

} // namespace galloper
