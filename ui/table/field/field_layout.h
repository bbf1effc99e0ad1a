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
    QRectF heading;           ///< Where a counter has its name. Empty if there is room only for its units.
    std::vector<QRectF> rows; ///< One for each of a counter's units, or none.
    qreal line = 18;          ///< The height of one line of its words.
    bool isTag = false;       ///< An objective that has made way for troops.
};

/// Where everything is drawn.
struct FieldLayout {
    FieldFrame frame;
    std::vector<ObjectiveMark> objectives;
    std::vector<FieldPiece> pieces; ///< Zone by zone, as a page is read.
    std::map<Zone, QPointF> fronts; ///< In each engaged zone, a point between the two sides.
    std::map<Zone, QRectF> filled;  ///< Each zone that has pieces, with what they take of its neighbours.

    /// 1 where a zone is as large as on a laptop.
    qreal scale() const;
    std::optional<int> pieceAt(QPointF point) const;
};

/// That of a unit's name on a counter whose lines are so tall.
QFont counterFont(qreal line, QFont::Weight weight = QFont::Medium);
/// What a unit's symbol and the margins leave of its row.
QRectF roomForName(const QRectF& row, qreal line);

/// The prompt must have a battlefield. A counter names its units while they can be read, and then only counts
/// them.
FieldLayout layOutField(const QRectF& room, const View& view, const Prompt& prompt);

} // namespace galloper
