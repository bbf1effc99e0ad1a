#include "ui/art/table_sketch.h"

#include "ui/words/play/solo.h"

namespace galloper {

QSizeF sketchSize(const solo::Scenario& scenario, QSizeF within) {
    return fitTable(battlefieldOf(scenario), {{}, within}).size();
}

void drawScenario(QPainter& painter, const QRectF& box, const solo::Scenario& scenario,
                  const QStringList& sides, Edge from) {
    const Battlefield field = battlefieldOf(scenario);
    const FieldFrame frame(field, box, from);
    const std::vector<ObjectiveMark> objectives = marksOf(scenario.objectives);
    drawBattlefield(painter, frame, field, objectives);
    const ZoneMap map(field);
    for (const Edge edge : bothEdges)
        if (scenario.battlefield)
            drawSetUpArea(painter, frame, map.setUpZones(edge), theme::border);
    for (const ObjectiveMark& objective : objectives)
        drawObjective(painter, frame, objective);
    drawSideNames(painter, frame, sides);
}

void drawSideNames(QPainter& painter, const FieldFrame& frame, const QStringList& sides) {
    const bool isTurned = frame.from() == Edge::Far;
    drawMapPlate(painter, frame, frame.box().bottomRight(), "↑ " + (isTurned ? sides.back() : sides.front()),
                 theme::night, theme::chalk);
    drawMapPlate(painter, frame, frame.box().topRight(), "↓ " + (isTurned ? sides.front() : sides.back()),
                 theme::night, theme::chalk);
}

void drawDeployment(QPainter& painter, const QRectF& box, const View& view, const solo::Opponent& opponent) {
    using solo::Position;
    const SideLook look = lookOf(*view.forces, opponent.side);
    fillRounded(painter, box, 6, theme::land);
    std::map<Position, QStringList> blocks;
    for (int marker = 0; marker < count(opponent.markers); ++marker)
        if (!opponent.markers[marker].seen)
            blocks[opponent.markers[marker].position] << num(marker + 1);
    for (const solo::Wing& wing : opponent.wings)
        if (!wing.units.empty())
            blocks[wing.position] << wingName(*view.forces, wing);
    for (const auto& [position, names] : blocks) {
        const int column = position == Position::Left ? 2 : position == Position::Right ? 0 : 1;
        const qreal room = box.height() * (position == Position::Reserve ? 0.22 : 0.46);
        const qreal tall = std::min(box.height() * 0.2, room / count(names));
        QRectF block(box.x() + (box.width() * (0.02 + (0.325 * column))),
                     box.y() + (box.height() * (position == Position::Reserve ? 0.04 : 0.3)),
                     box.width() * 0.31, tall - 2);
        for (const QString& name : names) {
            fillRounded(painter, block, 3, look.banner);
            drawWrapped(painter, block.adjusted(2, 0, -2, 0), name,
                        {theme::sans(12, QFont::DemiBold), look.onBanner, Qt::AlignCenter, 8});
            block.translate(0, tall);
        }
    }
    drawLine(painter, {box.x(), box.bottom() - 20, box.width(), 18}, Words::tr("Your side of the table"),
             {theme::sans(12), theme::blackInk, Qt::AlignHCenter, 9});
}

} // namespace galloper
