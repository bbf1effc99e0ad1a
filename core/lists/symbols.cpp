#include "core/lists/symbols.h"

#include "core/lists/vocabulary.h"
#include "core/match.h"

namespace galloper {

std::optional<Period> periodOf(const std::vector<Unit>& units) {
    static const std::array<std::pair<Period, QRegularExpression>, 3> signs{
        {{Period::Modern, wordPattern("<modernSigns>")},
         {Period::Musket, wordPattern("<musketSigns>")},
         {Period::Ancient, wordPattern("<ancientSigns>")}}};
    std::map<Period, int> votes;
    for (const Unit& unit : units)
        for (const auto& [period, words] : signs)
            if (QString::fromStdString(unit.name).contains(words))
                ++votes[period];
    const auto best = std::ranges::max_element(votes, {}, &std::pair<const Period, int>::second);
    return best == votes.end() ? std::nullopt : std::optional(best->first);
}

Symbol symbolFor(const Unit& unit, Period period) {
    using enum Symbol;
    // In order: horse archers ride, and a chariot of archers is a chariot.
    static const std::array<std::pair<Symbol, QRegularExpression>, 10> kinds{
        {{Elephant, wordPattern("<elephants>")},
         {Chariot, wordPattern("<chariots>")},
         {Wagon, wordPattern("<wagons>")},
         {Catapult, wordPattern("<catapults>")},
         {Horse, wordPattern("(?!<horseGuns>)<riders>")},
         {Bow, wordPattern("<bows>")},
         {Sling, wordPattern("<slings>")},
         {Warband, wordPattern("<warriors>")},
         {Spear, wordPattern("<spears>")},
         {Sword, wordPattern("<swords>")}}};
    if (period == Period::Modern || (unit.type != UnitType::Infantry && unit.type != UnitType::Cavalry &&
                                     unit.type != UnitType::Artillery && unit.type != UnitType::Other))
        return modernSymbol(unit.type);
    if (period == Period::Musket && unit.type == UnitType::Artillery)
        return Cannon;
    for (const auto& [symbol, words] : kinds)
        if (QString::fromStdString(unit.name).contains(words))
            return symbol;
    const bool ancient = period == Period::Ancient;
    switch (unit.type) {
    case UnitType::Infantry:
        return ancient ? Spear : Musket;
    case UnitType::Cavalry:
        return Horse;
    case UnitType::Artillery:
        return Catapult;
    default:
        return Other;
    }
}

void giveSymbols(std::vector<Unit>& units, Period period) {
    for (Unit& unit : units)
        if (!unit.symbol && period != Period::Modern)
            unit.symbol = symbolFor(unit, period);
}

} // namespace galloper
