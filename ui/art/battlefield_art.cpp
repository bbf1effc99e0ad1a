#include "ui/art/battlefield_art.h"

#include "ui/art/album.h"
#include "ui/art/terrain/lettering.h"
#include "ui/words/names.h"

#include <QFile>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainterPath>

namespace galloper {

namespace {

/// Keeps a painter to the table, and gives it back as it was.
class OnTheTable {
public:
    OnTheTable(QPainter& painter, const FieldFrame& frame) : painter_(painter) {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setClipRect(frame.box(), Qt::IntersectClip);
    }
    ~OnTheTable() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(OnTheTable)

private:
    QPainter& painter_;
};

bool isBuiltInTable(const std::string& picture) {
    return picture.starts_with("table-") && QFile::exists(":/art/" + qs(picture) + ".svg");
}

bool hasPictureBeneath(const Battlefield& field) {
    return isBuiltInTable(field.picture) || !pictureSize(field.picture).isEmpty();
}

/// It fills the table and turns with it, since the terrain was drawn over it.
void drawPictureBeneath(QPainter& painter, const FieldFrame& frame, const std::string& picture) {
    const QRectF box = frame.box();
    painter.save();
    if (frame.from() == Edge::Far)
        painter.setTransform({-1, 0, 0, -1, 2 * box.center().x(), 2 * box.center().y()}, true);
    if (isBuiltInTable(picture)) {
        drawArt(painter, qs(picture), box, theme::blackInk);
    } else {
        const bool isOnScreen = painter.paintEngine()->type() == QPaintEngine::Raster;
        const QSizeF dots = painter.deviceTransform().mapRect(box).size();
        const QPixmap photo = pixmapOf(picture, isOnScreen ? dots.toSize().expandedTo({1, 1}) : QSize());
        painter.drawPixmap(box, photo, photo.rect());
    }
    painter.restore();
    painter.fillRect(box, withAlpha(mapInk::paper, 85));
}

void drawMapPaper(QPainter& painter, const FieldFrame& frame) {
    const QRectF box = frame.box();
    QRadialGradient age(box.center(), distanceBetween(box.center(), box.topLeft()));
    age.setColorAt(0.55, mapInk::paper);
    age.setColorAt(1, mapInk::agedPaper);
    painter.fillRect(box, age);
    drawGrass(painter, frame);
}

void drawZoneGrid(QPainter& painter, const FieldFrame& frame, const Battlefield& field) {
    const QRectF box = frame.box();
    const qreal nib = nibOf(frame);
    painter.setPen(
        QPen(withAlpha(mapInk::sepia, hasPictureBeneath(field) ? 150 : 70), std::max(0.6, 0.8 * nib)));
    for (int column = 1; column < field.columns; ++column)
        painter.drawLine(
            QLineF(box.topLeft(), box.bottomLeft()).translated(column * frame.zoneSize().width(), 0));
    for (int row = 1; row < field.rows; ++row)
        painter.drawLine(
            QLineF(box.topLeft(), box.topRight()).translated(0, row * frame.zoneSize().height()));
    const qreal inset = 3.6 * nib;
    outlineRounded(painter, box, 0, QPen(mapInk::sepia, 1.8 * nib));
    outlineRounded(painter, box.adjusted(inset, inset, -inset, -inset), 0, QPen(mapInk::sepia, 0.6 * nib));
}

/// Letters along the bottom, and numbers up the left.
std::vector<MapLabel> gridLabelsOf(const FieldFrame& frame, const Battlefield& field) {
    const QFont font = theme::serif(std::max(9, letteringSize(frame)));
    const qreal inset = (4.6 * nibOf(frame)) + (0.6 * font.pixelSize());
    std::vector<MapLabel> labels;
    labels.reserve(field.columns + field.rows);
    for (Zone zone; zone.column < field.columns; ++zone.column)
        labels.push_back({qs(referenceOf(zone)).left(1),
                          font,
                          mapInk::sepia,
                          {frame.boxOf(zone).center().x(), frame.box().bottom() - inset}});
    for (Zone zone; zone.row < field.rows; ++zone.row)
        labels.push_back({qs(referenceOf(zone)).mid(1),
                          font,
                          mapInk::sepia,
                          {frame.box().left() + inset, frame.boxOf(zone).center().y()}});
    return labels;
}

/// North is the far edge, so that a West knoll lies to the west. Returns what it covers.
QRectF drawCompass(QPainter& painter, const FieldFrame& frame) {
    const qreal size = letteringSize(frame);
    const QRectF box =
        centredAt(frame.box().topRight() + (QPointF(-1.3, 2.1) * size), QSizeF(1.2, 2.8) * size);
    const qreal north = frame.from() == Edge::Near ? -size : size;
    const QPointF middle = box.center() - QPointF(0, 0.45 * north);
    const QPointF tip = middle + QPointF(0, 0.85 * north);
    const QPointF notch = middle - QPointF(0, 0.45 * north);
    painter.setPen(roundPen(mapInk::sepia, 0.8 * nibOf(frame)));
    for (const qreal side : {-0.42, 0.42}) {
        painter.setBrush(side < 0 ? mapInk::sepia : mapInk::paper);
        painter.drawPolygon(QPolygonF{{tip, middle + QPointF(side * size, -0.85 * north), notch}});
    }
    drawMapLabel(painter, {Words::tr("N", "north, on a map"), theme::serif(qRound(size * 0.85)),
                           mapInk::sepia, tip + QPointF(0, 0.55 * north)});
    return box;
}

void drawTerrainOf(QPainter& painter, const Landscape& land, const Battlefield& field,
                   const std::function<bool(int)>& isWanted) {
    painter.save();
    if (hasPictureBeneath(field))
        painter.setOpacity(0.7 * painter.opacity());
    land.draw(painter, isWanted);
    painter.restore();
}

QPointF shiftOnto(const QRectF& table, const QRectF& box) {
    return {std::max(0.0, table.left() - box.left()) - std::max(0.0, box.right() - table.right()),
            std::max(0.0, table.top() - box.top()) - std::max(0.0, box.bottom() - table.bottom())};
}

struct ObjectiveLayout {
    QPointF foot;
    QRectF flag;
    MapLabel name;
};

ObjectiveLayout layOutObjective(const FieldFrame& frame, const ObjectiveMark& objective) {
    const int size = letteringSize(frame);
    const QRectF table = frame.box().adjusted(3, 3, -3, -3);
    ObjectiveLayout layout{frame.pixelOf(objective.at)};
    layout.flag = {layout.foot - QPointF(0, 2.1 * size), QSizeF(1.75, 1.2) * size};
    layout.name.font = theme::serif(size);
    const qreal widest = std::max(1.7 * frame.zoneSize().width(), table.width() / 4);
    if (QFontMetricsF(layout.name.font).horizontalAdvance(objective.name) > widest)
        layout.name.font.setPixelSize(std::max(9, size * 4 / 5));
    layout.name.text =
        QFontMetricsF(layout.name.font).elidedText(objective.name.simplified(), Qt::ElideRight, widest);
    layout.name.centre = layout.foot + QPointF(0, 0.9 * size);
    layout.name.centre.rx() += shiftOnto(table, layout.name.box()).x();
    const QPointF shift = shiftOnto(table, layout.flag | layout.name.box());
    layout.foot += shift;
    layout.flag.translate(shift);
    layout.name.centre.ry() += shift.y();
    return layout;
}

} // namespace

std::vector<ObjectiveMark> marksOf(const std::vector<solo::Objective>& objectives) {
    std::vector<ObjectiveMark> marks;
    marks.reserve(objectives.size());
    for (const solo::Objective& objective : objectives)
        marks.push_back({ruleText(objective.name), objective.points, {objective.across, objective.down}, {}});
    return marks;
}

void drawBattlefield(QPainter& painter, const FieldFrame& frame, const Battlefield& field,
                     const std::vector<ObjectiveMark>& objectives) {
    drawAllBut(painter, frame, field, objectives, std::nullopt);
}

void drawAllBut(QPainter& painter, const FieldFrame& frame, const Battlefield& field,
                const std::vector<ObjectiveMark>& objectives, std::optional<int> piece) {
    const Landscape land(frame, field);
    std::vector<QRectF> taken = drawGround(painter, land, field, piece);
    QStringList written;
    for (const ObjectiveMark& objective : objectives) {
        taken.push_back(boxOfObjective(frame, objective));
        written << objective.name;
    }
    if (piece)
        written << ruleText(field.terrain[*piece].name);
    drawTerrainNames(painter, land, field, std::move(taken), written);
}

std::vector<QRectF> drawGround(QPainter& painter, const Landscape& land, const Battlefield& field,
                               std::optional<int> leftOut) {
    const FieldFrame& frame = land.frame();
    const OnTheTable kept(painter, frame);
    if (hasPictureBeneath(field))
        drawPictureBeneath(painter, frame, field.picture);
    else
        drawMapPaper(painter, frame);
    drawTerrainOf(painter, land, field, [&](int place) { return place != leftOut; });
    drawZoneGrid(painter, frame, field);
    std::vector<QRectF> lettering{drawCompass(painter, frame)};
    for (const MapLabel& label : gridLabelsOf(frame, field)) {
        drawMapLabel(painter, label);
        lettering.push_back(label.box());
    }
    return lettering;
}

void drawTerrainNames(QPainter& painter, const Landscape& land, const Battlefield& field,
                      std::vector<QRectF> taken, const QStringList& written) {
    const OnTheTable kept(painter, land.frame());
    for (const MapLabel& label : placeNames(land, field, std::move(taken), written))
        drawMapLabel(painter, label);
}

void drawPiece(QPainter& painter, const FieldFrame& frame, const Battlefield& field, int piece) {
    const OnTheTable kept(painter, frame);
    drawTerrainOf(painter, Landscape(frame, field), field, [&](int place) { return place == piece; });
}

QRectF boxOfObjective(const FieldFrame& frame, const ObjectiveMark& objective) {
    const ObjectiveLayout layout = layOutObjective(frame, objective);
    return (layout.flag | layout.name.box()).adjusted(-2, -2, 2, 2);
}

void drawObjective(QPainter& painter, const FieldFrame& frame, const ObjectiveMark& objective) {
    const OnTheTable kept(painter, frame);
    const auto [foot, flag, name] = layOutObjective(frame, objective);
    const qreal line = std::max(1.0, flag.height() / 14);
    const QPolygonF swallowTail{flag.topLeft(),
                                flag.topRight(),
                                {flag.right() - (0.2 * flag.width()), flag.center().y()},
                                flag.bottomRight(),
                                flag.bottomLeft()};
    painter.setPen(roundPen(withAlpha(mapInk::paper, 225), 4 * line));
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(foot, flag.topLeft());
    painter.drawPolygon(swallowTail);
    painter.setPen(roundPen(theme::blackInk, line));
    painter.setBrush(objective.holder ? objective.holder->banner : QColor(Qt::white));
    painter.drawPolygon(swallowTail);
    painter.setPen(roundPen(theme::blackInk, 1.5 * line));
    painter.drawLine(foot, flag.topLeft());
    painter.setBrush(theme::brass);
    painter.setPen(roundPen(theme::blackInk, line));
    painter.drawEllipse(foot, 2.4 * line, 2.4 * line);
    if (objective.points > 0)
        drawLine(painter, flag.adjusted(line, 0, -0.2 * flag.width(), 0), num(objective.points),
                 {theme::sans(qRound(0.8 * flag.height()), QFont::Bold),
                  objective.holder ? objective.holder->onBanner : theme::blackInk, Qt::AlignHCenter, 6});
    MapLabel inked = name;
    inked.colour = objective.holder ? objective.holder->ink : theme::blackInk;
    drawMapLabel(painter, inked);
}

QRectF drawMapPlate(QPainter& painter, const FieldFrame& frame, QPointF centre, const QString& text,
                    const QColor& ground, const QColor& ink) {
    const QRectF table = frame.box();
    const QFont font = theme::sans(std::min(14, letteringSize(frame)), QFont::DemiBold);
    QRectF plate =
        centredAt(centre, {std::min(QFontMetricsF(font).horizontalAdvance(text) + 12, table.width() * 0.6),
                           font.pixelSize() + 7.0});
    plate.translate(shiftOnto(table, plate));
    fillRounded(painter, plate, 4, ground);
    drawLine(painter, plate.adjusted(3, 0, -3, 0), text, {font, ink, Qt::AlignHCenter});
    return plate;
}

void drawArrival(QPainter& painter, const FieldFrame& frame, TablePoint at, const QString& text,
                 const QColor& colour) {
    const OnTheTable kept(painter, frame);
    const qreal size = letteringSize(frame);
    const QPointF place = frame.pixelOf(at);
    const QPointF inwards = frame.box().center() - place;
    const bool isOnAFlank = std::abs(at.across - 50) > std::abs(at.down - 50);
    const QPointF ahead =
        isOnAFlank ? QPointF(std::copysign(1, inwards.x()), 0) : QPointF(0, std::copysign(1, inwards.y()));
    QRectF room = squareAt(place, 2.4 * size);
    room.translate(shiftOnto(frame.box(), room));
    const QPolygonF arrow{{-1, -0.35}, {0.1, -0.35}, {0.1, -0.8}, {1.1, 0},
                          {0.1, 0.8},  {0.1, 0.35},  {-1, 0.35}};
    painter.setPen(roundPen(mapInk::paper, 1.5));
    painter.setBrush(colour);
    painter.drawPolygon(QTransform::fromTranslate(room.center().x(), room.center().y())
                            .rotate(Station{{}, ahead}.degrees())
                            .scale(size, size)
                            .map(arrow));
    drawMapPlate(painter, frame, room.center() + QPointF(0, std::copysign(2 * size, inwards.y())), text,
                 colour, Qt::white);
}

void drawSetUpArea(QPainter& painter, const FieldFrame& frame, const std::vector<Zone>& zones,
                   const QColor& colour) {
    const OnTheTable kept(painter, frame);
    // On whole pixels, so that neighbours join.
    QRegion area;
    for (const Zone zone : zones)
        area += frame.boxOf(zone).toAlignedRect();
    QPainterPath outline;
    outline.addRegion(area);
    painter.setPen(QPen(withAlpha(colour, 170), 1.4 * nibOf(frame), Qt::DashLine));
    painter.setBrush(withAlpha(colour, 20));
    painter.drawPath(outline.simplified());
}

} // namespace galloper
