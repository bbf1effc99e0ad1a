#include "ui/table/roster/row_places.h"

#include "core/battle/game/solo_secrets.h"
#include "core/forces/sections.h"
#include "ui/prompts/unit_actions.h"
#include "ui/prompts/unit_status.h"
#include "ui/words/names.h"

#include <ranges>

namespace galloper {

RowPlaces::RowPlaces(const QRectF& row, const View& view, const Unit& unit, bool hasSwords) : body(row) {
    constexpr int mostDots = 6;
    constexpr qreal markWidth = 22;
    QRectF rest = row;
    const auto take = [&](qreal width) {
        rest.setRight(rest.right() - width);
        return QRectF(rest.right(), rest.top(), width, rest.height());
    };
    const auto takeRow = [&](int places, qreal width) {
        std::vector<QRectF> all(places);
        for (QRectF& place : all | std::views::reverse)
            place = take(width);
        return all;
    };
    for (int badge = 0; badge < count(badgesIn(*view.rules)); ++badge)
        badges.push_back(take(markWidth));
    body = rest.adjusted(0, 0, 0, row.height() < 28 ? -1 : -3);
    if (sectionOf(view, unit.id) != Flank::Any)
        sections = takeRow(count(allSections), 13);
    take(sections.empty() ? 3 : 7);
    if (strengthOf(unit) <= mostDots && !moraleOf(view, unit.id)) {
        dots = takeRow(strengthOf(unit), strengthOf(unit) > 4 ? 16 : 19);
    } else {
        minus = take(26);
        figure = take(10 + (8.0 * static_cast<qreal>(strengthShown(view, unit).size())));
    }
    if (hasSwords)
        swords = take(markWidth);
    symbol = {row.topLeft(), QSizeF(std::min(25.0, body.height() - 2) + 9, row.height())};
    name = {symbol.right() + 2, body.top(), rest.right() - symbol.right() - 4, body.height()};
}

} // namespace galloper
