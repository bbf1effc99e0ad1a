#include "core/match.h"
#include "ui/art/terrain/landscape.h"

#include <QPainterPath>
#include <QtMath>

namespace galloper {

namespace {

void wash(QPainter& painter, const QPolygonF& outline, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outline);
}

/// Strokes that run down the slope, from one contour to the next. The light comes from the top left.
void drawHachures(QPainter& painter, const QPolygonF& crest, qreal length, qreal nib, Wobble& wobble,
                  const std::vector<QPolygonF>& otherSlopes) {
    for (const Station& station : stationsAlong(crest, 3.7 * nib)) {
        const qreal shade = 0.5 + (0.35 * (station.left().x() + station.left().y()));
        const QPointF head = station.along * nib * (0.42 + (0.5 * shade));
        const QPointF foot = station.at + (station.left() * length * wobble.between(0.72, 1.02));
        if (std::ranges::any_of(otherSlopes, [&](const QPolygonF& slope) {
                return slope.containsPoint((station.at + foot) / 2, Qt::OddEvenFill);
            }))
            continue;
        painter.setBrush(withAlpha({0x80, 0x63, 0x38}, qRound(115 + (70 * shade))));
        const std::array stroke{station.at - head, station.at + head, foot};
        painter.drawConvexPolygon(stroke.data(), count(stroke));
    }
}

/// Of radius 1, about the origin.
QPainterPath crownOfATree() {
    constexpr int lobes = 7;
    const auto at = [](qreal lobe, qreal radius) {
        const qreal angle = qDegreesToRadians((360 * lobe / lobes) + 64);
        return QPointF(radius * std::cos(angle), 0.94 * radius * std::sin(angle));
    };
    QPainterPath crown(at(0, 0.86));
    for (int lobe = 0; lobe < lobes; ++lobe)
        crown.quadTo(at(lobe + 0.5, 1.24), at(lobe + 1, 0.86));
    return crown;
}

void drawTree(QPainter& painter, QPointF at, qreal radius, qreal nib, const QColor& leaves) {
    static const QPainterPath crown = crownOfATree();
    const QPointF root = at + QPointF(0, 1.4 * radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(mapInk::boughs, 55));
    painter.drawEllipse(root + QPointF(0.45 * radius, 0), 0.85 * radius, 0.24 * radius);
    painter.setPen(roundPen(mapInk::sepia, 1.2 * nib));
    painter.drawLine(at, root);
    painter.setPen(roundPen(mapInk::boughs, 0.8 * nib));
    painter.setBrush(leaves);
    painter.drawPath(QTransform::fromTranslate(at.x(), at.y()).scale(radius, radius).map(crown));
    painter.setPen(Qt::NoPen);
    painter.setBrush(leaves.lighter(113));
    painter.drawEllipse(at - (radius * QPointF(0.2, 0.24)), 0.52 * radius, 0.46 * radius);
}

void addTuft(QList<QLineF>& strokes, QPointF root, qreal height, std::initializer_list<qreal> leans) {
    for (const qreal lean : leans)
        strokes << QLineF(root + QPointF(0.4 * lean * height, 0),
                          root + (height * QPointF(0.8 * lean, (0.45 * std::abs(lean)) - 1)));
}

/// Its corners go round from the top left.
void drawParcel(QPainter& painter, const QPolygonF& corners, bool isPloughedAcross, const QColor& crop,
                qreal nib) {
    wash(painter, corners, crop);
    const QLineF one(corners[0], corners[isPloughedAcross ? 3 : 1]);
    const QLineF other(corners[isPloughedAcross ? 1 : 3], corners[2]);
    const int furrows = std::max(2, qRound(one.length() / (4.4 * nib)));
    painter.setPen(roundPen(withAlpha({0x9a, 0x80, 0x42}, 135), 0.7 * nib));
    for (int furrow = 1; furrow < furrows; ++furrow) {
        const QLineF whole(one.pointAt(1.0 * furrow / furrows), other.pointAt(1.0 * furrow / furrows));
        painter.drawLine(whole.pointAt(0.07), whole.pointAt(0.93));
    }
    painter.setPen(roundPen({0x8c, 0x96, 0x62}, 1.2 * nib));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(corners);
}

} // namespace

void drawHills(QPainter& painter, const Landscape& land, const Features& hills) {
    constexpr std::array tints{QColor(0xe9, 0xdb, 0xb2), QColor(0xe3, 0xd0, 0xa1), QColor(0xed, 0xdf, 0xb8)};
    // A broad hill has a broad top, and not longer slopes.
    const auto slopeOf = [&](const Feature* hill) {
        return std::min(0.3, 19 * land.nib() / std::max(1.0, hill->outline->reach()));
    };
    for (int level = 0; level < count(tints); ++level) {
        std::vector<QPolygonF> feet;
        for (const Feature* hill : hills)
            wash(painter, feet.emplace_back(hill->outline->contour(level * slopeOf(hill))), tints[level]);
        for (int place = 0; level + 1 < count(tints) && place < count(hills); ++place) {
            const Feature* hill = hills[place];
            std::vector<QPolygonF> others;
            for (int other = 0; other < count(hills); ++other)
                if (other != place && hills[other]->box.intersects(hill->box))
                    others.push_back(hills[other]->outline->contour((level + (other < place ? 0.4 : 0.6)) *
                                                                    slopeOf(hills[other])));
            Wobble wobble(hill->seed + level);
            drawHachures(painter, hill->outline->contour((level + 1) * slopeOf(hill)),
                         slopeOf(hill) * hill->outline->reach(), land.nib(), wobble, others);
        }
    }
}

void drawWood(QPainter& painter, const Landscape& land, const Feature& wood) {
    wash(painter, wood.outline->contour(), withAlpha({0xc3, 0xd0, 0x9f}, 150));
    // A forest has larger trees, and not thousands of them.
    constexpr qreal mostTrees = 260;
    const qreal usual = std::clamp(wood.outline->reach() / 3, 3.5 * land.nib(), 6.6 * land.nib());
    const qreal radius = std::max(usual, std::sqrt(wood.box.width() * wood.box.height() / mostTrees) / 2.2);
    Wobble wobble(wood.seed);
    const QPolygonF edge = wood.outline->contour(std::min(0.6, 0.7 * radius / wood.outline->reach()));
    std::vector<QPointF> trees = scatterIn(edge, QSizeF(2.45, 1.85) * radius, wobble);
    if (trees.empty())
        trees.push_back(wood.box.center());
    for (const QPointF tree : trees) {
        const qreal size = radius * wobble.between(0.82, 1.1);
        const QColor leaves = mapInk::leaves.darker(qRound(wobble.between(97, 112)));
        if (land.hasRoomAt(tree, 1.2 * size))
            drawTree(painter, tree - QPointF(0, 0.3 * size), size, land.nib(), leaves);
    }
}

void drawMarsh(QPainter& painter, const Landscape& land, const Feature& marsh) {
    const qreal nib = land.nib();
    wash(painter, marsh.outline->contour(), withAlpha({0xc6, 0xd8, 0xc4}, 170));
    Wobble wobble(marsh.seed);
    QList<QLineF> ripples;
    for (const QPointF at : scatterIn(marsh.outline->contour(0.1), QSizeF(19, 5.5) * nib, wobble)) {
        const QPointF half(wobble.between(2, 7) * nib, 0);
        ripples << QLineF(at - half, at + half);
    }
    painter.setPen(roundPen(withAlpha(mapInk::bank, 140), 0.7 * nib));
    painter.drawLines(ripples);
    QList<QLineF> reeds;
    for (const QPointF at : scatterIn(marsh.outline->contour(0.14), QSizeF(26, 15) * nib, wobble)) {
        addTuft(reeds, at + QPointF(0, 3 * nib), wobble.between(5.5, 7.5) * nib, {-1, -0.5, 0, 0.5, 1});
        reeds << QLineF(at + (nib * QPointF(-5, 3.6)), at + (nib * QPointF(5, 3.6)));
    }
    painter.setPen(roundPen(mapInk::boughs, 0.8 * nib));
    painter.drawLines(reeds);
}

void drawFields(QPainter& painter, const Landscape& land, const Feature& fields) {
    constexpr std::array crops{QColor(0xec, 0xdd, 0xa4), QColor(0xdd, 0xdd, 0xad), QColor(0xe6, 0xd3, 0xa6)};
    const qreal nib = land.nib();
    const int columns = std::max(1, qRound(fields.box.width() / (46 * nib)));
    const int rows = std::max(1, qRound(fields.box.height() / (42 * nib)));
    const QSizeF parcel(fields.box.width() / columns, fields.box.height() / rows);
    Wobble wobble(fields.seed);
    std::vector<QPolygonF> posts(rows + 1);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const QPointF nudge = wobble.offset(0.15);
            posts[row] << fields.box.topLeft() +
                              QPointF(std::clamp(column + nudge.x(), 0.0, 1.0 * columns) * parcel.width(),
                                      std::clamp(row + nudge.y(), 0.0, 1.0 * rows) * parcel.height());
        }
    }
    std::vector<Station> hedges;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPolygonF corners{posts[row][column], posts[row][column + 1], posts[row + 1][column + 1],
                                    posts[row + 1][column], posts[row][column]};
            drawParcel(painter, corners, (row + column + fields.seed) % 2 == 0,
                       crops[(column + (2 * row) + fields.seed) % crops.size()], nib);
            std::ranges::copy(stationsAlong(corners, 4.5 * nib), std::back_inserter(hedges));
        }
    }
    painter.setPen(roundPen(mapInk::boughs, 0.6 * nib));
    painter.setBrush(mapInk::leaves);
    for (const Station& bush : hedges) {
        const qreal radius = wobble.between(1.4, 2.6) * nib;
        if (wobble.oneIn(6))
            painter.drawEllipse(bush.at, radius, radius);
    }
}

void drawGrass(QPainter& painter, const FieldFrame& frame) {
    const qreal nib = nibOf(frame);
    Wobble wobble(1);
    QList<QLineF> blades;
    for (const QPointF at : scatterIn(frame.box(), QSizeF(74, 46) * nib, wobble))
        if (!wobble.oneIn(3))
            addTuft(blades, at, wobble.between(3.6, 5) * nib, {-0.9, 0, 0.9});
    painter.setPen(roundPen(withAlpha({0x8c, 0x8a, 0x58}, 80), 0.6 * nib));
    painter.drawLines(blades);
}

} // namespace galloper
