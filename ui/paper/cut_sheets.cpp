#include "ui/paper/cut_sheets.h"

#include "core/activation/deck.h"
#include "core/files/army_file.h"
#include "core/files/error.h"
#include "core/lists/sheet.h"
#include "ui/art/card_art.h"
#include "ui/art/stick_art.h"
#include "ui/art/theme.h"
#include "ui/words/play/friction.h"

namespace galloper {

namespace {

constexpr qreal mm = unitsPerMillimetre;
constexpr qreal leastMargin = 7.5;
constexpr QSizeF poker(63, 88);
// Type sizes are whole numbers, so pieces are drawn larger and scaled down.
constexpr qreal fineness = 3;

/// No printer needs a wider margin than this.
constexpr qreal printersMargin = 6.4;
constexpr qreal roomForBarBeyondMarks = printersMargin + 7.2;

bool hasRoomForBarBetweenMarks(const PieceSet& set) {
    return set.millimetres.width() > 60;
}

void drawCropMarks(QPainter& painter, const QRectF& area, QSize grid) {
    painter.setPen(QPen(Qt::black, 0.3, Qt::SolidLine, Qt::FlatCap));
    const auto mark = [&](QPointF from, QPointF outward) {
        painter.drawLine(from + (outward * mm), from + (outward * 4.5 * mm));
    };
    for (int column = 0; column <= grid.width(); ++column) {
        const qreal x = area.left() + (area.width() * column / grid.width());
        mark({x, area.top()}, {0, -1});
        mark({x, area.bottom()}, {0, 1});
    }
    for (int row = 0; row <= grid.height(); ++row) {
        const qreal y = area.top() + (area.height() * row / grid.height());
        mark({area.left(), y}, {-1, 0});
        mark({area.right(), y}, {1, 0});
    }
}

void drawScaleBar(QPainter& painter, QPointF start, const QString& caption) {
    for (int centimetre = 0; centimetre < 5; ++centimetre) {
        painter.setPen(QPen(Qt::black, 0.2));
        painter.setBrush(centimetre % 2 == 0 ? Qt::black : Qt::white);
        painter.drawRect(QRectF(start + QPointF(centimetre * 10 * mm, 0), QSizeF(10 * mm, 1.2 * mm)));
    }
    drawLine(painter, {start + QPointF(61 * mm, -0.9 * mm), QSizeF(60 * mm, 3 * mm)}, caption,
             {theme::sans(9), Qt::black, Qt::AlignLeft, 6});
}

Piece cardPiece(const CardFace& face, const std::optional<SideLook>& back, CardSize size) {
    const auto chit = [face](QPainter& painter, const QRectF& box) {
        const QRectF top = face.title.isEmpty() ? box : box.adjusted(0, 0, 0, -box.height() * 0.42);
        drawSmallCard(painter, cardIn(top), face, Qt::white);
        drawWrapped(painter, {top.bottomLeft() + QPointF(10, 0), box.bottomRight() - QPointF(10, 8)},
                    face.title,
                    {theme::sans(qRound(box.height() * 0.14), QFont::DemiBold), inkOf(face.side),
                     Qt::AlignCenter, 12});
    };
    return {size == CardSize::Chit
                ? Piece::Side(chit)
                : [face](QPainter& painter, const QRectF& box) { drawCard(painter, box, face, Qt::white); },
            [back](QPainter& painter, const QRectF& box) { drawCardBack(painter, box, back); }};
}

/// A side's colour and emblem, with some words on it.
Piece::Side plaque(const SideLook& side, const QString& words) {
    return [=](QPainter& painter, const QRectF& box) {
        painter.fillRect(box, side.banner);
        drawEmblem(painter, squareAt(box.center() - QPointF(0, box.height() * 0.2), box.height() * 0.28),
                   side, side.onBanner);
        drawWrapped(painter, box.adjusted(12, box.height() * 0.48, -12, -12), words,
                    {theme::serif(qRound(box.height() * 0.17)), side.onBanner, Qt::AlignCenter, 14});
    };
}

Piece armyCard(const Forces& forces, const Side& side) {
    QStringList lines;
    for (const Asset& asset : side.assets)
        lines << ruleText(asset.name) + "  " + QString("☐").repeated(asset.uses);
    return {[look = lookOf(forces, side.id), title = sideTitle(forces, side.id),
             commander = commanderName(forces, side.id), lines](QPainter& painter, const QRectF& box) {
                const QRectF top(box.topLeft(), QSizeF(box.width(), box.height() * 0.26));
                plaque(look, title)(painter, top);
                drawWrapped(painter, {top.bottomLeft() + QPointF(40, 16), QSizeF(box.width() - 80, 90)},
                            commander, {theme::serif(48), Qt::black, Qt::AlignCenter, 18});
                drawWrapped(painter, box.adjusted(50, top.height() + 130, -40, -30), lines.join(u'\n'),
                            {theme::sans(50), Qt::black, Qt::AlignTop, 14});
            },
            [look = lookOf(forces, side.id)](QPainter& painter, const QRectF& box) {
                drawCardBack(painter, box, look);
            }};
}

} // namespace

CutSheets::CutSheets(QString title, std::vector<PieceSet> sets, Backs backs, const QPageSize& size)
    : Pages(std::move(title), size), sets_(std::move(sets)) {
    for (int set = 0; set < count(sets_); ++set) {
        const QSize grid = gridOf(sets_[set]);
        for (int first = 0; first < count(sets_[set].pieces); first += grid.width() * grid.height()) {
            sheets_.push_back({set, first});
            if (backs == Backs::Duplex)
                sheets_.push_back({set, first, true});
        }
    }
}

QSize CutSheets::gridOf(const PieceSet& set) const {
    const QSizeF room =
        (pageSize() / mm) -
        (2 * QSizeF(leastMargin, hasRoomForBarBetweenMarks(set) ? leastMargin : roomForBarBeyondMarks));
    return QSize(static_cast<int>(room.width() / set.millimetres.width()),
                 static_cast<int>(room.height() / set.millimetres.height()))
        .expandedTo({1, 1});
}

void CutSheets::paint(QPainter& painter, int page) const {
    if (sheets_.empty()) {
        drawLine(painter, {{}, pageSize()}, Words::tr("These rules have no cards."),
                 {theme::sans(16), Qt::black, Qt::AlignHCenter});
        return;
    }
    const Sheet& sheet = sheets_[page];
    const PieceSet& set = sets_[sheet.set];
    const QSize grid = gridOf(set);
    const QSizeF piece = set.millimetres * mm;
    const QRectF area = centredAt(QRectF({}, pageSize()).center(),
                                  {piece.width() * grid.width(), piece.height() * grid.height()});
    const int pieces = std::min(grid.width() * grid.height(), count(set.pieces) - sheet.first);
    for (int place = 0; place < pieces; ++place) {
        const int column = sheet.backs ? grid.width() - 1 - (place % grid.width()) : place % grid.width();
        const int row = place / grid.width();
        const Piece& own = set.pieces[sheet.first + place];
        const QRectF box({}, piece * fineness);
        painter.save();
        painter.translate(area.topLeft() + QPointF(column * piece.width(), row * piece.height()));
        painter.scale(1 / fineness, 1 / fineness);
        (sheet.backs ? own.back : own.face)(painter, box);
        if (!sheet.backs)
            outlineRounded(painter, box, 0, QPen(Qt::gray, 0.6));
        painter.restore();
    }
    drawCropMarks(painter, area, grid);
    // Nine poker cards leave Letter under 8 mm at its foot, but room at its side.
    const qreal below = hasRoomForBarBetweenMarks(set) ? 1.6 : 5.2;
    const bool atFoot = pageSize().height() - area.bottom() >= (below + 2 + printersMargin) * mm;
    painter.save();
    painter.translate(atFoot ? area.bottomLeft() : area.bottomRight());
    painter.rotate(atFoot ? 0 : -90);
    drawScaleBar(painter, QPointF(5 * mm, (atFoot ? below : 1.6) * mm),
                 Words::tr("The bar is 50 mm at true size · page %1 of %2").arg(page + 1).arg(pageCount()));
    painter.restore();
}

Forces withEveryUnit(Forces forces) {
    for (Unit& unit : forces.units) {
        unit.lost = 0;
        unit.removed = false;
        unit.arrival.reset();
    }
    return forces;
}

std::vector<PieceSet> deckPieces(const RuleSet& rules, const Forces& forces, CardSize size) {
    PieceSet set{std::array{poker, QSizeF(45, 63), QSizeF(24, 24)}[static_cast<std::size_t>(size)]};
    const auto add = [&](const Piece& piece, int copies) {
        if (count(set.pieces) + copies > mostCardsToCut)
            throw FileError(
                {}, Words::tr("the deck has more than the limit of %1 cards to print").arg(mostCardsToCut));
        set.pieces.insert(set.pieces.end(), copies, piece);
    };
    for (const Pile& pile : buildPiles(rules, forces))
        for (const Stack& stack : pile.stacks())
            add(cardPiece(faceOf(rules, forces, stack.card), lookOf(forces, pile.side), size), stack.copies);
    for (int card = 0; rules.chance && card <= count(rules.chance->events); ++card) {
        Piece piece = cardPiece(
            faceOf(*rules.chance, card < count(rules.chance->events) ? std::optional(card) : std::nullopt),
            {}, size);
        piece.back = [](QPainter& painter, const QRectF& box) {
            drawArt(painter, "card-back", box, theme::darkBrass);
        };
        add(piece, copiesIn(*rules.chance)[card]);
    }
    return {set};
}

std::vector<PieceSet> countdownPieces(const Forces& forces) {
    PieceSet sticks{{170, 30}};
    PieceSet counters{{30, 30}};
    PieceSet cards{poker};
    for (const SideId id : contenders) {
        const Side side = withSticks(forces[id]);
        const SideLook look = lookOf(forces, id);
        for (const Stick& stick : side.sticks)
            sticks.pieces.push_back({[=](QPainter& painter, const QRectF& box) {
                                         painter.fillRect(box, look.banner);
                                         drawStick(painter, box, look, stick);
                                     },
                                     plaque(look, qs(side.army))});
        for (const Posture posture : allPostures)
            counters.pieces.push_back(
                {plaque(look, postureName(posture) + QString::asprintf("\n%+d", modifierOf(posture))),
                 plaque(look, {})});
        cards.pieces.push_back(armyCard(forces, side));
    }
    return {sticks, counters, cards};
}

} // namespace galloper
