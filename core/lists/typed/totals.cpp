#include "core/lists/typed/totals.h"

#include "core/lists/limits.h"
#include "core/match.h"

namespace galloper::typed {

namespace {

struct Sums {
    qint64 units = 0;
    qint64 generals = 0;
    qint64 strength = 0;
    bool allHaveStrength = true;
    int pricedOverUnpriced = 0;
    qint64 points = 0;
    qint64 pointsIfEach = 0; ///< Where a line's price is that of each of its units.
    qint64 pointsOfGear = 0;
};

Sums sumsOf(std::span<const ListEntry> entries) {
    Sums sums;
    for (const ListEntry& entry : entries) {
        const auto* units = std::get_if<entry::Units>(&entry.what);
        const qint64 price = entry.price.value_or(0);
        sums.generals += is<entry::Leader>(entry.what) ? 1 : 0;
        (is<entry::Gear>(entry.what) ? sums.pointsOfGear : sums.points) += price;
        sums.pointsIfEach += is<entry::Gear>(entry.what) ? 0 : price * (units ? units->copies : 1);
        if (units) {
            sums.units += units->copies;
            sums.pricedOverUnpriced += entry.price ? 1 : -1;
            sums.strength += qint64{units->copies} * units->unit.strength.value_or(0);
            sums.allHaveStrength = sums.allHaveStrength && units->unit.strength;
        }
    }
    return sums;
}

/// The points in a heading are often a limit, which the list comes near.
bool agreesOnPoints(const entry::Total& total, const Sums& sums) {
    return sums.points == 0 || sums.pricedOverUnpriced < 0 ||
           std::ranges::any_of(
               std::array{sums.points, sums.pointsIfEach, sums.points + sums.pointsOfGear},
               [&](qint64 sum) {
                   return sum == *total.points || (total.isOfHeading && sum < *total.points &&
                                                   sum * 100 >= qint64{*total.points} * 97);
               });
}

std::optional<QString> disagreement(const entry::Total& total, const Sums& sums) {
    if (total.units && *total.units != sums.units && *total.units != sums.units + sums.generals)
        return Lists::tr("the list counts %1 units here, and %2 were read").arg(*total.units).arg(sums.units);
    if (total.strength && sums.allHaveStrength && *total.strength != sums.strength)
        return Lists::tr("the list gives a strength of %1 here, and %2 was read")
            .arg(*total.strength)
            .arg(sums.strength);
    if (total.points && !agreesOnPoints(total, sums))
        return Lists::tr("the list gives %1 points here, and %2 were read")
            .arg(*total.points)
            .arg(sums.points);
    return std::nullopt;
}

} // namespace

std::optional<QString> disagreement(const entry::Total& total,
                                    const std::vector<std::span<const ListEntry>>& stretches) {
    if (std::ranges::any_of(stretches, [&](auto stretch) { return !disagreement(total, sumsOf(stretch)); }))
        return std::nullopt;
    return disagreement(total, sumsOf(stretches.front()));
}

} // namespace galloper::typed
