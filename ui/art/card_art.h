#pragma once

#include "core/activation/rule_set.h"
#include "ui/art/drawing.h"
#include "ui/art/side_look.h"
#include "ui/art/theme.h"

namespace galloper {

/// What is printed on a card.
struct CardFace {
    std::optional<SideLook> side;
    QString number;
    QString title;
    QString text;
    QString drawing;
    std::string photo; ///< Its hash in the album.
    std::optional<PlayingCard> shows;
    bool isDie = false; ///< It is drawn as a die of its side's colour, from a bag.
    bool operator==(const CardFace&) const = default;
};

CardFace faceOf(const RuleSet& rules, const Forces& forces, const Card& card);
CardFace faceOf(const ChanceDeck& deck, std::optional<int> event);
/// A blunder's secret card, once it is shown.
CardFace faceOf(Rank rank, std::optional<Blunder> blunder);
/// The built-in drawings that a card may have as its picture.
const QStringList& cardDrawings();

QSizeF cardSize(qreal height);
/// The largest card that fits in the middle of a box.
QRectF cardIn(const QRectF& box);
void drawCard(QPainter& painter, const QRectF& box, const CardFace& face, const QColor& stock = theme::card);
/// The card as a number or picture over an emblem, for rows of them.
void drawSmallCard(QPainter& painter, const QRectF& box, const CardFace& face,
                   const QColor& stock = theme::card);
/// A rank beside its suit, on a slip that fits in a line of text.
void drawCardMark(QPainter& painter, const QRectF& box, const PlayingCard& card);
void drawCardBack(QPainter& painter, const QRectF& box, const std::optional<SideLook>& side = {});
void drawCardShadow(QPainter& painter, const QRectF& box);
/// A card drawn once, to be moved about cheaply. With no face, it shows its back.
QPixmap cardPixmap(QSizeF size, qreal pixelRatio, const std::optional<CardFace>& face,
                   const std::optional<SideLook>& back = {});

} // namespace galloper
