#include "ui/art/card_row_art.h"

#include "core/activation/deck.h"
#include "core/forces/muster.h"
#include "core/match.h"
#include "ui/words/names.h"

namespace galloper {

std::vector<CountedFace> pictureOf(const RuleSet& rules, const Forces& forces,
                                   const std::vector<Stack>& stacks) {
    std::vector<CountedFace> cards;
    for (const Stack& stack : stacks) {
        CardFace face = faceOf(rules, forces, stack.card);
        if (stack.card.unit || stack.card.command)
            face = {.side = face.side, .drawing = stack.card.unit ? "swords" : "flag"};
        else if (stack.card.general != Post{})
            face = {.side = face.side, .drawing = "star"};
        else if (stack.card.shows && displayOf(rules).orderOfPlay)
            face.shows =
                showsJoker(stack.card) ? PlayingCard{std::nullopt, Suit::Hearts} : PlayingCard{Rank::Ace};
        const auto same = std::ranges::find(cards, face, &CountedFace::face);
        if (same == cards.end())
            cards.push_back({face, stack.copies});
        else
            same->copies += stack.copies;
    }
    return cards;
}

std::vector<CountedFace> pictureOf(const RuleSet& rules, const Forces& forces,
                                   const std::vector<Pile>& piles) {
    // Rules with no cards are known by their dice, or by their phases.
    if (piles.empty() && (rules.phases.size() > 1 || !displayOf(rules).diceTray))
        return std::vector<CountedFace>(rules.phases.size(), {{.drawing = "arrows"}, 0});
    if (piles.empty())
        return {{{.drawing = "die"}, 0}};
    std::vector<Stack> stacks;
    for (const Pile& pile : piles)
        stacks.insert(stacks.end(), pile.stacks().begin(), pile.stacks().end());
    return pictureOf(rules, forces, stacks);
}

std::vector<CountedFace> pictureOf(const RuleSet& rules) {
    const Forces forces = plainForces({10, 10}, defaultUnitName);
    return pictureOf(rules, forces, buildPiles(rules, forces));
}

void drawCardRow(QPainter& painter, const QRectF& box, const std::vector<CountedFace>& cards,
                 const QColor& ink) {
    const QSizeF size = cardSize(box.height());
    const qreal countWidth = 32;
    const bool counted = count(cards) * (size.width() + countWidth) <= box.width();
    const qreal step =
        counted ? size.width() + countWidth
                : std::min(size.width() + 4, (box.width() - size.width()) / std::max(1, count(cards) - 1));
    QRectF place(box.topLeft(), size);
    for (const CountedFace& card : cards) {
        fillRounded(painter, place.translated(-1, 0), 4, theme::shade);
        drawSmallCard(painter, place, card.face);
        if (counted && card.copies > 0)
            drawLine(painter, {place.right() + 3, place.top(), countWidth - 4, place.height()},
                     u'×' + num(card.copies), {theme::sans(13), ink, Qt::AlignLeft, 9});
        place.translate(step, 0);
    }
}

} // namespace galloper
