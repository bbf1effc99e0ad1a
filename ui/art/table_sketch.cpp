#include "ui/art/table_sketch.h"

#include "ui/art/album.h"
#include "ui/words/play/solo.h"

#include <QFile>
#include <QFontMetricsF>

namespace galloper {

namespace {

constexpr QColor turf{0xdf, 0xe3, 0xb8};

void drawPlate(QPainter& painter, const QRectF& within, QPointF centre, const QString& text,
               const QColor& ground, const QColor& ink) {
    const QFont font = theme::sans(qRound(std::clamp(within.width() / 36, 10.0, 14.0)), QFont::DemiBold);
    QRectF plate =
        centredAt(centre, {std::min(QFontMetricsF(font).horizontalAdvance(text) + 12, within.width() * 0.6),
                           font.pixelSize() + 7.0});
    plate.moveLeft(std::clamp(plate.left(), within.left(), within.right() - plate.width()));
    plate.moveTop(
        std::clamp(plate.top(), within.top(), std::max(within.top(), within.bottom() - plate.height())));
    fillRounded(painter, plate, 4, ground);
    drawLine(painter, plate.adjusted(3, 0, -3, 0), text, {font, ink, Qt::AlignHCenter});
}

} // namespace

QSizeF sketchSize(const solo::Scenario& scenario, QSizeF within) {
    const QSize own = pictureSize(scenario.picture);
    return QSizeF(own.isEmpty() ? QSize(3, 2) : own)
        .scaled(within, Qt::KeepAspectRatio)
        .expandedTo(within / 4);
}

void drawScenario(QPainter& painter, const QRectF& box, const solo::Scenario& scenario,
                  const QStringList& sides, Edge from) {
    painter.fillRect(box, turf);
    const bool own = drawPhoto(painter, box, 0, scenario.picture);
    const bool turned = from == Edge::Far && !own;
    const QTransform turn =
        turned ? QTransform(-1, 0, 0, -1, 2 * box.center().x(), 2 * box.center().y()) : QTransform();
    if (!own && scenario.picture.starts_with("table-") &&
        QFile::exists(":/art/" + qs(scenario.picture) + ".svg")) {
        painter.save();
        painter.setTransform(turn, true);
        drawArt(painter, qs(scenario.picture), box, theme::blackInk);
        painter.restore();
    }
    for (const solo::Objective& objective : scenario.objectives) {
        const QPointF place = turn.map(
            box.topLeft() + QPointF(box.width() * objective.across, box.height() * objective.down) / 100);
        drawArt(painter, "flag", squareAt(place + QPointF(6, -8), 20), theme::blackInk);
        drawPlate(painter, box, place + QPointF(0, 14),
                  Words::tr("%1 (%2)").arg(ruleText(objective.name), num(objective.points)), theme::card,
                  theme::blackInk);
    }
    drawPlate(painter, box, box.bottomLeft(), "↑ " + (turned ? sides.back() : sides.front()), theme::night,
              theme::chalk);
    drawPlate(painter, box, box.topLeft(), "↓ " + (turned ? sides.front() : sides.back()), theme::night,
              theme::chalk);
}

void drawDeployment(QPainter& painter, const QRectF& box, const View& view, const solo::Opponent& opponent) {
    using solo::Position;
    const SideLook look = lookOf(*view.forces, opponent.side);
    fillRounded(painter, box, 6, turf);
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
