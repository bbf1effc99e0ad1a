#pragma once

#include "ui/art/terrain/outlines.h"

#include <QPainter>

#include <functional>

namespace galloper {

/// Muted, so that counters and arrows stand out. Each kind also has its own marks, for a printer with no
/// colour.
namespace mapInk {
inline constexpr QColor paper{0xf4, 0xed, 0xd8};
inline constexpr QColor agedPaper{0xe9, 0xdd, 0xbd};
inline constexpr QColor sepia{0x6d, 0x5a, 0x3c};
inline constexpr QColor lettering{0x45, 0x38, 0x24};
inline constexpr QColor water{0xb7, 0xd3, 0xda};
inline constexpr QColor bank{0x5b, 0x87, 0x99};
inline constexpr QColor waterLettering{0x2b, 0x58, 0x6e};
inline constexpr QColor leaves{0xb4, 0xc3, 0x8e};
inline constexpr QColor boughs{0x62, 0x74, 0x48};
inline constexpr QColor roadway{0xf0, 0xdc, 0xac};
} // namespace mapInk

QColor withAlpha(QColor colour, int alpha);
QPen roundPen(const QColor& colour, qreal width);

/// A piece of terrain, laid out in pixels.
struct Feature {
    TerrainKind kind = TerrainKind::Hill;
    int seed = 0;
    QRectF box;
    std::optional<AreaOutline> outline; ///< Of an area.
    QPolygonF course;                   ///< Of a river or road.
    Station crossing;                   ///< Of a bridge or ford: on its river, and pointing along that.
};

/// All of a battlefield's terrain, so that each piece can make way for the others.
class Landscape {
public:
    Landscape(const FieldFrame& frame, const Battlefield& field);

    const FieldFrame& frame() const { return frame_; }
    qreal nib() const { return nib_; }
    /// In the order of the battlefield's terrain.
    const std::vector<Feature>& features() const { return features_; }
    qreal widthOf(TerrainKind path) const { return nib_ * (path == TerrainKind::River ? 11 : 6); }
    /// Whether a tree or house of that radius would stand in no road and no water.
    bool hasRoomAt(QPointF point, qreal radius) const;

    /// Draws the pieces that are wanted, by their places in the terrain.
    void draw(QPainter& painter, const std::function<bool(int)>& isWanted) const;

private:
    FieldFrame frame_;
    qreal nib_;
    std::vector<Feature> features_;
    std::vector<QPolygonF> lakes_;
};

using Features = std::vector<const Feature*>;

// In countryside.cpp.
/// Hills that overlap make one range.
void drawHills(QPainter& painter, const Landscape& land, const Features& hills);
void drawWood(QPainter& painter, const Landscape& land, const Feature& wood);
void drawMarsh(QPainter& painter, const Landscape& land, const Feature& marsh);
void drawFields(QPainter& painter, const Landscape& land, const Feature& fields);
/// Sparse tufts over the whole table.
void drawGrass(QPainter& painter, const FieldFrame& frame);

// In buildings.cpp.
void drawTown(QPainter& painter, const Landscape& land, const Feature& town);
void drawWorks(QPainter& painter, const Landscape& land, const Feature& works);

// In ways.cpp. Those that meet run into one another.
void drawWaters(QPainter& painter, const Landscape& land, const Features& rivers, const Features& lakes);
void drawRoads(QPainter& painter, const Landscape& land, const Features& roads);
void drawBridge(QPainter& painter, const Landscape& land, const Feature& bridge);
void drawFord(QPainter& painter, const Landscape& land, const Feature& ford);

} // namespace galloper
