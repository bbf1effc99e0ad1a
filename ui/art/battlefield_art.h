#pragma once

#include "core/scenario/scenario.h"
#include "ui/art/drawing.h"
#include "ui/art/field_frame.h"

// A battlefield, in the manner of a map in a history book. It is all vector art, and lies within the frame's
// box. It takes some milliseconds, so whatever moves over it should keep it in a pixmap.
namespace galloper {

class Landscape;

struct ObjectiveMark {
    QString name;
    int points = 1; ///< With 0, none are shown.
    TablePoint at;
    std::optional<SideLook> holder;
    bool operator==(const ObjectiveMark&) const = default;
};
/// A scenario's objectives, held by nobody.
std::vector<ObjectiveMark> marksOf(const std::vector<solo::Objective>& objectives);

/// The paper or picture, the terrain, the grid with its letters and numbers, and the terrain's names. These
/// keep clear of the objectives, which are not drawn.
void drawBattlefield(QPainter& painter, const FieldFrame& frame, const Battlefield& field,
                     const std::vector<ObjectiveMark>& objectives = {});
/// The same without one piece of terrain, and that piece alone, for dragging it over the rest.
void drawAllBut(QPainter& painter, const FieldFrame& frame, const Battlefield& field,
                const std::vector<ObjectiveMark>& objectives, std::optional<int> piece);
void drawPiece(QPainter& painter, const FieldFrame& frame, const Battlefield& field, int piece);

/// The same in two parts, where the terrain's names must keep clear of troops that come and go. The first
/// returns where it has written.
std::vector<QRectF> drawGround(QPainter& painter, const Landscape& land, const Battlefield& field,
                               std::optional<int> leftOut = std::nullopt);
void drawTerrainNames(QPainter& painter, const Landscape& land, const Battlefield& field,
                      std::vector<QRectF> taken, const QStringList& written);

/// A flag in its holder's colour, with its points, and its name beneath.
void drawObjective(QPainter& painter, const FieldFrame& frame, const ObjectiveMark& objective);
/// All that drawObjective() covers.
QRectF boxOfObjective(const FieldFrame& frame, const ObjectiveMark& objective);

/// A few words on a plate, as near to a place as the table has room for. Returns the plate.
QRectF drawMapPlate(QPainter& painter, const FieldFrame& frame, QPointF centre, const QString& text,
                    const QColor& ground, const QColor& ink);
/// Where reinforcements come on: an arrow from the nearest edge, and what they are.
void drawArrival(QPainter& painter, const FieldFrame& frame, TablePoint at, const QString& text,
                 const QColor& colour);

/// Tints and outlines some zones, such as those of ZoneMap::setUpZones().
void drawSetUpArea(QPainter& painter, const FieldFrame& frame, const std::vector<Zone>& zones,
                   const QColor& colour);

} // namespace galloper
