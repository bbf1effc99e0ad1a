#include "ui/art/battlefield_art.h"

#include "ui/words/names.h"

namespace galloper {

std::vector<ObjectiveMark> marksOf(const std::vector<solo::Objective>& objectives) {
    std::vector<ObjectiveMark> marks;
    marks.reserve(objectives.size());
    for (const solo::Objective& objective : objectives)
        marks.push_back({ruleText(objective.name), objective.points, {objective.across, objective.down}, {}});
    return marks;
}

void drawBattlefield(QPainter& painter, const FieldFrame& frame, const Battlefield& field,
                     const std::vector<ObjectiveMark>&) {
    painter.fillRect(frame.box(), theme::land);
    for (const Terrain& piece : field.terrain) {
        QPolygonF line;
        for (const TablePoint point : piece.path)
            line << frame.pixelOf(point);
        painter.setPen(QPen(piece.kind == TerrainKind::River ? theme::sea : theme::border, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolyline(line);
        painter.drawEllipse(frame.boxOf(piece.patch));
    }
    for (int row = 0; row < field.rows; ++row)
        for (int column = 0; column < field.columns; ++column)
            outlineRounded(painter, frame.boxOf(Zone{column, row}), 0, QPen(theme::cardEdge));
}

QRectF boxOfObjective(const FieldFrame& frame, const ObjectiveMark& objective) {
    return centredAt(frame.pixelOf(objective.at), {90, 36});
}

void drawObjective(QPainter& painter, const FieldFrame& frame, const ObjectiveMark& objective) {
    drawLine(painter, boxOfObjective(frame, objective), objective.name,
             {theme::serif(13), inkOf(objective.holder), Qt::AlignHCenter});
}

void drawSetUpArea(QPainter& painter, const FieldFrame& frame, const std::vector<Zone>& zones,
                   const QColor& colour) {
    for (const Zone zone : zones)
        outlineRounded(painter, frame.boxOf(zone), 0, QPen(colour, 1, Qt::DashLine));
}

} // namespace galloper
