#include "tests/support/even_map.h"

#include <map>

namespace galloper {

campaign::Map evenMap(Seed seed) {
    using Cell = std::pair<int, int>;
    Generator dice(seed, {});
    const int wide = 4 + dice.below({}, 3);
    const int high = 2 + dice.below({}, 2);
    const auto anyCell = [&](int reach) {
        return Cell{dice.below({}, (2 * reach) + 1) - reach, dice.below({}, (2 * high) + 1) - high};
    };
    std::map<Cell, campaign::Area> cells;
    for (int x = -wide; x <= wide; ++x)
        for (int y = -high; y <= high; ++y)
            cells[{x, y}] = {.name = std::to_string(dice.below({}, 1000)) + ':' + std::to_string(x) + ',' +
                                     std::to_string(y),
                             .at = {(100 * x) + (50 * y), 87 * y}};
    for (int hole = 0; hole < 3; ++hole) {
        // Never the middle row, which joins the capitals.
        if (const auto [x, y] = anyCell(wide - 2); y != 0) {
            cells.erase({x, y});
            cells.erase({-x, -y});
        }
    }
    cells[{0, 0}].resource = true;
    for (int pairs = 0; pairs < 3;) {
        if (const auto [x, y] = anyCell(wide - 1); cells.contains({x, y}) && !cells[{x, y}].resource) {
            cells[{x, y}].resource = cells[{-x, -y}].resource = true;
            ++pairs;
        }
    }
    cells[{-wide, 0}].capital = campaign::Power::Alpha;
    cells[{wide, 0}].capital = campaign::Power::Sigma;
    campaign::Map map;
    for (auto [cell, area] : cells) {
        for (const auto& [x, y] :
             {Cell{1, 0}, Cell{0, 1}, Cell{-1, 1}, Cell{-1, 0}, Cell{0, -1}, Cell{1, -1}})
            if (const auto next = cells.find({cell.first + x, cell.second + y}); next != cells.end())
                area.neighbours.push_back(next->second.name);
        map.areas.push_back(std::move(area));
    }
    return map;
}

} // namespace galloper
