#include "core/campaign/own_forces.h"

#include "core/match.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace galloper::campaign {

namespace {

constexpr int largestStand = 12;
constexpr int figuresAPoint = 2;
constexpr int ratingWithNoStar = 40;
constexpr int ratingAStar = 10;

std::vector<Unit> unitsIn(const Army& army) {
    std::vector<Unit> units;
    for (const Army::Group& group : army.commands)
        std::ranges::copy_if(group.units, std::back_inserter(units),
                             [](const Unit& unit) { return armOf(unit.type).has_value(); });
    return units;
}

std::vector<Troop> troopsFrom(const Army& army, int strongest) {
    std::vector<Troop> troops;
    const auto add = [&](Arm arm, int size, Regiment regiment) {
        const int number = 1 + static_cast<int>(std::ranges::count(troops, arm, &Troop::arm));
        troops.push_back({.arm = arm, .number = number, .size = size, .regiment = std::move(regiment)});
    };
    for (const General& general : generalsOf(army))
        add(Arm::General, ratingWithNoStar + (ratingAStar * general.stars), {general.name});
    for (const Unit& unit : unitsIn(army)) {
        const Arm arm = *armOf(unit.type);
        const int figures = unit.strength ? static_cast<int>(std::lround(static_cast<double>(*unit.strength) *
                                                                         largestStand / strongest))
                                          : figuresAPoint * strengthOf(unit);
        add(arm, isStand(arm) ? std::clamp(figures, 1, largestStand) : 0,
            {unit.name, unit.quality, unit.symbol, unit.honours});
    }
    return troops;
}

} // namespace

int starsFor(int rating) {
    return std::clamp((rating - ratingWithNoStar) / ratingAStar, fewestStars, mostStars);
}

std::optional<Arm> armOf(UnitType type) {
    switch (type) {
    case UnitType::Infantry:
    case UnitType::Other:
        return Arm::Infantry;
    case UnitType::Cavalry:
    case UnitType::Armour:
    case UnitType::Aircraft:
        return Arm::Cavalry;
    case UnitType::Artillery:
        return Arm::Battery;
    case UnitType::Ship:
        break;
    }
    return std::nullopt;
}

bool fitsCampaign(const Army& army) {
    const std::vector<Troop> troops = troopsFrom(army, largestStand);
    return std::ranges::any_of(troops, isStand, &Troop::arm) &&
           std::ranges::all_of(troops, [](const Troop& troop) { return troop.number <= mostOfAnArm; });
}

OwnForces forcesFrom(const ByPower<std::optional<Army>>& armies) {
    int strongest = largestStand / figuresAPoint;
    for (const std::optional<Army>& army : armies.values)
        for (const Unit& unit : unitsIn(army.value_or(Army{})))
            strongest = std::max(strongest, isStand(*armOf(unit.type)) ? unit.strength.value_or(0) : 0);
    OwnForces forces;
    for (const Power power : allPowers)
        if (armies[power])
            forces[power] = troopsFrom(*armies[power], strongest);
    return forces;
}

Army matchFor(Army army) {
    const auto nameless = [](const General& general) { return General{.stars = general.stars}; };
    Army twin;
    std::ranges::transform(generalsOf(army), std::back_inserter(twin.others), nameless);
    twin.commands = std::move(army.commands);
    for (Army::Group& group : twin.commands) {
        group.general.reset();
        for (Unit& unit : group.units)
            unit = {
                .type = unit.type, .strength = unit.strength, .quality = unit.quality, .symbol = unit.symbol};
    }
    return twin;
}

std::optional<Mismatch> mismatchIn(const Terms& terms, const OwnForces& own) {
    const Settings& settings = terms.settings;
    const std::span<const Power> powers = firstPowers(count(terms.nations));
    ByPower<int> figures;
    for (const Power power : powers) {
        if (!own[power])
            figures[power] = std::reduce(settings.infantry.begin(), settings.infantry.end()) +
                             std::reduce(settings.cavalry.begin(), settings.cavalry.end());
        for (const Troop& troop : own[power].value_or(std::vector<Troop>()))
            figures[power] += isStand(troop.arm) ? troop.size : 0;
    }
    const auto [weaker, stronger] =
        std::ranges::minmax(powers, {}, [&](Power power) { return figures[power]; });
    return stronger != weaker && 2 * figures[stronger] >= 3 * figures[weaker]
               ? std::optional(Mismatch{stronger, weaker, figures})
               : std::nullopt;
}

} // namespace galloper::campaign
