#include "core/friction/ferocity.h"

#include <algorithm>
#include <numeric>

namespace galloper {

std::optional<FerocityFault> faultIn(const std::vector<Ferocity>& table) {
    using Kind = FerocityFault::Kind;
    if (table.empty())
        return FerocityFault{};
    std::vector<int> order(table.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int row) { return table[row].from; });
    std::optional<int> next = std::min(1, table[order.front()].from);
    for (const int row : order) {
        const Ferocity& band = table[row];
        if (band.to && *band.to < band.from)
            return FerocityFault{Kind::Backwards, row, band.from};
        if (!next || band.from < *next)
            return FerocityFault{Kind::Overlap, row, band.from};
        if (band.from > *next)
            return FerocityFault{Kind::Gap, row, *next};
        next = band.to ? std::optional(*band.to + 1) : std::nullopt;
    }
    return std::nullopt;
}

Ferocity ferocityFor(const std::vector<Ferocity>& table, int difference) {
    const auto distance = [difference](const Ferocity& band) {
        return std::max({0, band.from - difference, difference - band.to.value_or(difference)});
    };
    return table.empty() ? Ferocity{} : std::ranges::min(table, {}, distance);
}

} // namespace galloper
