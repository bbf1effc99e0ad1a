#include "ui/art/card_art.h"

#include "core/match.h"
#include "ui/art/album.h"
#include "ui/words/names.h"
#include "ui/words/play/friction.h"

#include <QPixmapCache>
#include <QRegularExpression>

namespace galloper {
namespace {

/// A part of the card, in shares of its width and height.
QRectF partOf(const QRectF& card, qreal left, qreal top, qreal width, qreal height) {
    return {card.x() + (left * card.width()), card.y() + (top * card.height()), width * card.width(),
            height * card.height()};
}

int pixels(const QRectF& card, qreal share) {
    return qRound(card.height() * share);
}

QColor suitInk(const PlayingCard& card) {
    return theme::ink(isRed(card.suit) ? SideId::Red : SideId::Black);
}

void drawSuit(QPainter& painter, const QRectF& box, const PlayingCard& card) {
    const std::array drawings{"club", "diamond", "heart", "spade"};
    drawArt(painter, card.rank ? drawings[static_cast<std::size_t>(card.suit)] : "joker",
            squareAt(box.center(), std::min(box.width(), box.height())), suitInk(card));
}

void drawRank(QPainter& painter, const QRectF& box, const PlayingCard& card) {
    drawLine(painter, box, rankMark(card),
             {theme::serif(qRound(box.height() * 0.9)), suitInk(card), Qt::AlignHCenter, 6});
}

void drawPicture(QPainter& painter, const QRectF& box, const CardFace& face) {
    const QPixmap photo = pixmapOf(face.photo);
    const QRectF square = squareAt(box.center(), std::min(box.width(), box.height()));
    if (!photo.isNull())
        painter.drawPixmap(
            centredAt(box.center(), QSizeF(photo.size()).scaled(box.size(), Qt::KeepAspectRatio)), photo,
            photo.rect());
    else if (!face.drawing.isEmpty())
        drawArt(painter, face.drawing, square, inkOf(face.side));
    else if (face.shows)
        drawSuit(painter, square, *face.shows);
    else if (face.side)
        drawEmblem(painter, square, *face.side, face.side->ink);
}

bool hasPicture(const CardFace& face) {
    return !face.drawing.isEmpty() || !face.photo.empty();
}

void drawCorner(QPainter& painter, const QRectF& card, const CardFace& face) {
    if (face.shows) {
        drawRank(painter, partOf(card, 0.05, 0.04, 0.19, 0.14), *face.shows);
        drawSuit(painter, partOf(card, 0.07, face.shows->rank ? 0.18 : 0.06, 0.15, 0.1), *face.shows);
        return;
    }
    const QColor ink = inkOf(face.side);
    drawLine(painter, partOf(card, 0.05, 0.05, 0.17, 0.12), face.number,
             {theme::serif(pixels(card, 0.11)), ink, Qt::AlignHCenter, 6});
    const QPointF place = partOf(card, 0.135, face.number.isEmpty() ? 0.1 : 0.21, 0, 0).topLeft();
    if (face.side)
        drawEmblem(painter, squareAt(place, card.height() * 0.07), *face.side, ink);
}

void drawNumberFace(QPainter& painter, const QRectF& card, const CardFace& face) {
    const QColor ink = inkOf(face.side);
    drawLine(painter, partOf(card, 0.16, 0.15, 0.68, 0.56), face.number,
             {theme::serif(pixels(card, 0.54)), ink, Qt::AlignHCenter, 8});
    constexpr int mostEmblems = 6;
    const int value = face.number.toInt();
    const int emblems = !face.side                                                     ? 0
                        : value > mostEmblems || value < 1 || !face.side->flag.empty() ? 1
                                                                                       : value;
    const qreal step = card.width() * std::min(0.115, 0.56 / std::max(1, emblems));
    for (int emblem = 0; emblem < emblems; ++emblem) {
        const QPointF place(card.center().x() + (step * (emblem - ((emblems - 1) / 2.0))),
                            card.y() + (card.height() * 0.74));
        drawEmblem(painter, squareAt(place, step * (face.side->flag.empty() ? 0.84 : 2.4)), *face.side, ink);
    }
}

void drawTitledFace(QPainter& painter, const QRectF& card, const CardFace& face) {
    const QColor ink = inkOf(face.side);
    const bool worded = !face.text.isEmpty();
    const QRectF top = partOf(card, 0.24, worded ? 0.1 : 0.17, 0.52, worded ? 0.32 : 0.36);
    const bool bare = !hasPicture(face) && face.number.isEmpty() && !face.side && !face.shows;
    if (hasPicture(face) || face.number.isEmpty())
        drawPicture(painter, top, face);
    else
        drawLine(painter, top, face.number, {theme::serif(pixels(card, 0.3)), ink, Qt::AlignHCenter, 8});
    const qreal lift = bare ? 0.2 : 0;
    drawWrapped(painter, partOf(card, 0.08, (worded ? 0.43 : 0.56) - lift, 0.84, worded ? 0.19 : 0.28),
                face.title, {theme::serif(pixels(card, worded ? 0.09 : 0.11)), ink, Qt::AlignCenter, 7});
    drawWrapped(painter, partOf(card, 0.09, 0.63 - lift, 0.82, 0.31 + lift), face.text,
                {theme::sans(pixels(card, 0.058)), theme::blackInk, Qt::AlignHCenter, 6});
}

/// Its title, such as the order that it has been given, is on its face.
void drawSidesDie(QPainter& painter, const QRectF& box, const CardFace& face) {
    const QRectF die = squareAt(box.center(), box.width() * 0.92);
    const qreal corner = die.width() * 0.17;
    fillRounded(painter, die.translated(0, die.height() * 0.05), corner, face.side->banner.darker(170));
    fillRounded(painter, die, corner, face.side->banner);
    outlineRounded(painter, die, corner, QPen(theme::chalk, std::max(1.0, die.width() / 70)));
    const QColor ink = face.side->onBanner;
    drawEmblem(painter,
               face.title.isEmpty() ? partOf(die, 0.25, 0.25, 0.5, 0.5) : partOf(die, 0.39, 0.1, 0.22, 0.22),
               *face.side, ink);
    drawWrapped(painter, partOf(die, 0.08, 0.34, 0.84, 0.56), face.title,
                {theme::serif(pixels(die, 0.18)), ink, Qt::AlignCenter, 7});
}

QString unitCardText(const Forces& forces, const Unit& unit) {
    const bool oneCommand =
        commandsOf(forces, sideOf(forces, unit.id)).size() == 1 && forces[unit.command].name.empty();
    QStringList lines{
        dotted({usesStrength(forces) ? Words::tr("Strength %1").arg(strengthText(unit)) : QString(),
                qs(unit.quality)}),
        oneCommand ? QString() : commandName(forces, unit.command), stateNames(unit)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

const QStringList& cardDrawings() {
    static const QStringList names{"infantry", "cavalry", "artillery", "armour",    "ship",
                                   "aircraft", "arrows",  "burst",     "swords",    "flag",
                                   "crown",    "star",    "warning",   "hourglass", "joker",
                                   "left",     "centre",  "right",     "flanks",    "line"};
    return names;
}

CardFace faceOf(const RuleSet& rules, const Forces& forces, const Card& card) {
    CardFace face{lookOf(forces, card.side), card.number ? num(*card.number) : QString(),
                  cardTitle(rules, forces, card), cardText(rules, card)};
    const std::string picture = card.face ? rules.cards[*card.face].picture : std::string();
    rememberPictures(rules.pictures);
    face.shows = card.shows;
    face.isDie = rules.diceInABag && card.side && isPlain(card);
    const General* general = card.general != Post{} ? generalAt(forces, card.general)
                             : card.command         ? generalAt(forces, *card.command)
                                                    : nullptr;
    face.photo = card.unit ? forces[*card.unit].picture : general ? general->picture : std::string();
    if (face.photo.empty() && rules.pictures.contains(picture))
        face.photo = picture;
    if (card.unit && face.text.isEmpty())
        face.text = unitCardText(forces, forces[*card.unit]);
    if (cardDrawings().contains(qs(picture)))
        face.drawing = qs(picture);
    else if (card.unit)
        face.drawing = drawingOf(symbolOf(forces[*card.unit]));
    else if (card.effect == Effect::Trigger)
        face = {.number = Words::tr("Q", "queen, on a card"), .title = face.title, .drawing = "spade"};
    else if (const Pick* pick = pickOn(rules, card); pick && pick->type)
        face.drawing = drawingOf(modernSymbol(*pick->type));
    else if (card.general != Post{})
        face.drawing = is<SideId>(card.general) ? "crown" : "star";
    else if (card.command || isJoker(card))
        face.drawing = card.command ? "flag" : "joker";
    return face;
}

CardFace faceOf(const ChanceDeck& deck, std::optional<int> event) {
    if (!event)
        return {.title = Words::tr("No event")};
    return {.title = ruleText(deck.events[*event].title),
            .text = ruleText(deck.events[*event].text),
            .drawing = "warning"};
}

CardFace faceOf(Rank rank, std::optional<Blunder> blunder) {
    const QString name = rankName(rank);
    return {.number = name.front().isDigit() ? name : name.left(1),
            .title = blunder ? blunderName(*blunder) : name,
            .text = blunder ? blunderEffect(*blunder) : QString(),
            .drawing = rank >= Rank::Jack ? "crown" : "spade"};
}

QSizeF cardSize(qreal height) {
    return QSizeF(height * theme::cardAspect, height).toSize();
}

QRectF cardIn(const QRectF& box) {
    return centredAt(box.center(),
                     cardSize(std::max(1.0, std::min(box.height(), box.width() / theme::cardAspect))));
}

void drawCard(QPainter& painter, const QRectF& box, const CardFace& face, const QColor& stock) {
    if (face.isDie) {
        drawSidesDie(painter, box, face);
        return;
    }
    fillRounded(painter, box, box.width() * 0.056, stock);
    drawArt(painter, "card-face", box, inkOf(face.side));
    drawCorner(painter, box, face);
    if (!face.title.isEmpty() || !face.text.isEmpty() || hasPicture(face)) {
        drawTitledFace(painter, box, face);
        return;
    }
    if (face.number.isEmpty())
        drawPicture(painter, partOf(box, 0.2, 0.2, 0.6, 0.6), face);
    else
        drawNumberFace(painter, box, face);
    painter.save();
    painter.translate(2 * box.center());
    painter.rotate(180);
    drawCorner(painter, box, face);
    painter.restore();
}

void drawSmallCard(QPainter& painter, const QRectF& box, const CardFace& face, const QColor& stock) {
    if (face.isDie) {
        drawSidesDie(painter, box, {face.side});
        return;
    }
    fillRounded(painter, box, box.width() * 0.11, stock);
    if (face.shows && face.number.isEmpty()) {
        drawRank(painter, partOf(box, 0.06, 0.06, 0.88, 0.48), *face.shows);
        drawSuit(painter,
                 face.shows->rank ? partOf(box, 0.1, 0.55, 0.8, 0.34) : partOf(box, 0.1, 0.1, 0.8, 0.8),
                 *face.shows);
        if (face.side)
            fillRounded(painter, partOf(box, 0, 0.92, 1, 0.08), 2, face.side->banner);
        return;
    }
    // Only a number is ever written on it, so that a name cannot be mistaken for one.
    if (face.number.isEmpty() && !face.title.isEmpty() && !hasPicture(face)) {
        drawSmallCard(painter, box, {.side = face.side, .drawing = "scroll"}, stock);
        return;
    }
    const QString& mark = face.number;
    const bool both = face.side && mark.isEmpty() && hasPicture(face);
    const bool below = face.side || hasPicture(face);
    if (mark.isEmpty())
        drawPicture(painter, both ? partOf(box, 0.15, 0.08, 0.7, 0.46) : partOf(box, 0.14, 0.1, 0.72, 0.8),
                    face);
    else
        drawLine(painter, partOf(box, 0.06, 0.04, 0.88, below ? 0.52 : 0.92), mark,
                 {theme::serif(pixels(box, 0.42)), inkOf(face.side), Qt::AlignHCenter, 7});
    if (both || (!mark.isEmpty() && below))
        drawPicture(painter, face.side ? partOf(box, 0.1, 0.58, 0.8, 0.3) : partOf(box, 0.1, 0.5, 0.8, 0.46),
                    face.side ? CardFace{face.side} : face);
}

void drawCardMark(QPainter& painter, const QRectF& box, const PlayingCard& card) {
    fillRounded(painter, box, 3, theme::card);
    drawRank(painter, partOf(box, 0.04, 0.05, 0.54, 0.9), card);
    drawSuit(painter, card.rank ? partOf(box, 0.56, 0.12, 0.38, 0.76) : partOf(box, 0, 0.06, 1, 0.88), card);
}

void drawCardBack(QPainter& painter, const QRectF& box, const std::optional<SideLook>& side) {
    drawArt(painter, "card-back", box, side ? side->banner : theme::cardBack);
}

void drawCardShadow(QPainter& painter, const QRectF& box) {
    for (const qreal spread : {1.0, 3.0, 5.0})
        fillRounded(painter, box.adjusted(-spread, 4 - spread, spread, 4 + spread),
                    (box.width() * 0.06) + spread, QColor(0, 0, 0, 22));
}

QPixmap cardPixmap(QSizeF size, qreal pixelRatio, const std::optional<CardFace>& face,
                   const std::optional<SideLook>& back) {
    return painted(size, pixelRatio, [&](QPainter& painter) {
        if (face)
            drawCard(painter, {{}, size}, *face);
        else
            drawCardBack(painter, {{}, size}, back);
    });
}

} // namespace galloper
