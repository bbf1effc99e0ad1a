#pragma once

#include "core/activation/pile.h"
#include "ui/art/card_art.h"
#include "ui/art/theme.h"

namespace galloper {

struct CountedFace {
    CardFace face;
    int copies = 1;
};
/// A pile's cards for a picture of it, with each side's unit cards as one.
std::vector<CountedFace> pictureOf(const RuleSet& rules, const Forces& forces,
                                   const std::vector<Stack>& stacks);
std::vector<CountedFace> pictureOf(const RuleSet& rules, const Forces& forces,
                                   const std::vector<Pile>& piles);
/// The cards that a rule set gives two ordinary armies.
std::vector<CountedFace> pictureOf(const RuleSet& rules);
/// Small cards side by side with their counts, overlapping where there is no room.
void drawCardRow(QPainter& painter, const QRectF& box, const std::vector<CountedFace>& cards,
                 const QColor& ink = theme::text);

} // namespace galloper
