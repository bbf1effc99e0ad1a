#include "ui/art/terrain/lettering.h"

#include "core/match.h"
#include "ui/art/drawing.h"
#include "ui/words/names.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace galloper {

namespace {

constexpr int smallestLettering = 9;

struct NameSpot {
    QPointF centre;
    qreal degrees = 0;
};

/// Counters stand in the middle of a zone, so its foot comes first.
std::vector<NameSpot> spotsAround(const QRectF& box, QSizeF text) {
    const QPointF centre = box.center();
    const qreal below = (box.height() / 2) + (0.2 * text.height());
    const qreal beside = (box.width() + text.width()) / 2;
    std::vector<NameSpot> spots;
    for (const qreal further : {0.0, 1.0, 2.0})
        for (const qreal aside : {0.0, 0.5, -0.5, 1.0, -1.0})
            for (const qreal down : {below + (further * text.height()), -below - (further * text.height())})
                spots.push_back({centre + QPointF(aside * beside, down)});
    const std::array level{NameSpot{centre + QPointF(beside, 0)}, NameSpot{centre - QPointF(beside, 0)}};
    spots.insert(spots.begin() + 2, level.begin(), level.end());
    return spots;
}

/// Beside the line and upright, where it is straightest.
std::vector<NameSpot> spotsAlong(const QPolygonF& course, qreal width, QSizeF text) {
    constexpr int stationsToAName = 6;
    const std::vector<Station> stations = stationsAlong(course, text.width() / stationsToAName);
    std::vector<std::pair<qreal, NameSpot>> ranked;
    for (int first = 0; first + stationsToAName < count(stations); ++first) {
        const QLineF chord(stations[first].at, stations[first + stationsToAName].at);
        const Station middle{chord.center(), chord.unitVector().p2() - chord.p1()};
        for (const qreal side : {1.0, -1.0}) {
            qreal bulge = 0;
            for (int place = first; place <= first + stationsToAName; ++place)
                bulge = std::max(bulge,
                                 side * QPointF::dotProduct(stations[place].at - middle.at, middle.left()));
            const qreal bend = text.width() - chord.length();
            const qreal offCentre = std::abs(first + (stationsToAName / 2.0) - (0.4 * count(stations)));
            ranked.push_back({bulge + bend + (0.2 * offCentre),
                              {middle.at + (middle.left() * side * (bulge + ((width + text.height()) / 2))),
                               std::remainder(middle.degrees(), 180)}});
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& spot) { return spot.first; });
    std::vector<NameSpot> spots;
    spots.reserve(ranked.size());
    for (const auto& [fault, spot] : ranked)
        spots.push_back(spot);
    return spots;
}

QRectF boxOfCrossing(const Landscape& land, const Feature& crossing) {
    return squareAt(crossing.crossing.at, 30 * land.nib());
}

std::vector<NameSpot> spotsFor(const Landscape& land, const Feature& feature, QSizeF text) {
    if (shapeOf(feature.kind) == TerrainShape::Path) {
        std::vector<NameSpot> spots = spotsAlong(feature.course, land.widthOf(feature.kind), text);
        // Open ground comes first, since it hides nothing.
        std::ranges::stable_partition(spots, [&](const NameSpot& spot) {
            return std::ranges::none_of(land.features(), [&](const Feature& other) {
                return other.outline && other.box.intersects(squareAt(spot.centre, text.width() / 2));
            });
        });
        return spots.empty() ? spotsAround(feature.course.boundingRect(), text) : spots;
    }
    if (shapeOf(feature.kind) == TerrainShape::Point) {
        // At a corner, it is on neither the river nor the road.
        std::vector<NameSpot> spots;
        const QPointF corner((text.width() / 2) + (16 * land.nib()), (text.height() / 2) + (10 * land.nib()));
        for (const qreal across : {1.0, -1.0})
            for (const qreal down : {1.0, -1.0})
                spots.push_back({feature.crossing.at + QPointF(across * corner.x(), down * corner.y())});
        std::ranges::copy(spotsAround(boxOfCrossing(land, feature), text), std::back_inserter(spots));
        return spots;
    }
    std::vector<NameSpot> spots = spotsAround(feature.box.intersected(land.frame().box()), text);
    const bool hasBareMiddle = feature.kind == TerrainKind::Lake && feature.box.width() > text.width();
    spots.insert(spots.begin() + (hasBareMiddle ? 0 : 4), {feature.box.center()});
    return spots;
}

std::optional<MapLabel> placeName(const Landscape& land, const Feature& feature, const QString& name,
                                  const std::vector<QRectF>& taken) {
    const QRectF table = land.frame().box().adjusted(4, 4, -4, -4);
    const bool isWater = feature.kind == TerrainKind::River || feature.kind == TerrainKind::Lake;
    const int usual = letteringSize(land.frame());
    for (const int pixels : {usual, std::max(smallestLettering, usual * 4 / 5)}) {
        MapLabel label{{}, theme::serif(pixels), isWater ? mapInk::waterLettering : mapInk::lettering};
        label.font.setWeight(QFont::Normal);
        label.font.setItalic(true);
        label.text = QFontMetricsF(label.font).elidedText(name, Qt::ElideRight, 0.4 * table.width());
        for (const NameSpot& spot : spotsFor(land, feature, label.box().size())) {
            label.centre = spot.centre;
            label.degrees = spot.degrees;
            QRectF box = label.box();
            const qreal inwards =
                std::max(0.0, table.left() - box.left()) - std::max(0.0, box.right() - table.right());
            if (spot.degrees == 0 && std::abs(inwards) < box.width() / 2) {
                label.centre.rx() += inwards;
                box.translate(inwards, 0);
            }
            if (table.adjusted(-1, -1, 1, 1).contains(box) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                return label;
        }
    }
    return std::nullopt;
}

} // namespace

QRectF MapLabel::box() const {
    const QSizeF size(QFontMetricsF(font).horizontalAdvance(text) + 4, font.pixelSize() * 1.25);
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees).mapRect(centredAt({}, size));
}

int letteringSize(const FieldFrame& frame) {
    return std::max(smallestLettering + 1, qRound(14.5 * nibOf(frame)));
}

void drawMapLabel(QPainter& painter, const MapLabel& label) {
    const QFont font = searchable(label.font, label.text);
    const QPointF start(-QFontMetricsF(font).horizontalAdvance(label.text) / 2, 0.34 * font.pixelSize());
    QPainterPath letters;
    letters.addText(start, font, label.text);
    painter.save();
    painter.translate(label.centre);
    painter.rotate(label.degrees);
    painter.strokePath(letters, roundPen(withAlpha(mapInk::paper, 225), 0.3 * font.pixelSize()));
    painter.setFont(font);
    painter.setPen(label.colour);
    painter.drawText(start, label.text);
    painter.restore();
}

std::vector<MapLabel> placeNames(const Landscape& land, const Battlefield& field, std::vector<QRectF> taken,
                                 const QStringList& written) {
    for (const Feature& feature : land.features())
        if (shapeOf(feature.kind) == TerrainShape::Point)
            taken.push_back(boxOfCrossing(land, feature));
    std::vector<MapLabel> labels;
    // Those with the fewest places to choose from go first.
    for (const TerrainShape shape : {TerrainShape::Point, TerrainShape::Area, TerrainShape::Path}) {
        for (int place = 0; place < count(field.terrain); ++place) {
            const QString name = ruleText(field.terrain[place].name).simplified();
            if (shapeOf(field.terrain[place].kind) != shape || name.isEmpty() ||
                written.contains(name, Qt::CaseInsensitive))
                continue;
            if (const std::optional<MapLabel> label = placeName(land, land.features()[place], name, taken)) {
                labels.push_back(*label);
                taken.push_back(label->box());
            }
        }
    }
    return labels;
}

} // namespace galloper
