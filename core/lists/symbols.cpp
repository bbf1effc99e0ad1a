#include "core/lists/symbols.h"

#include "core/lists/typed/phrases.h"

#include <QRegularExpression>

namespace galloper {

namespace {

std::vector<TroopKind> kindsNamedIn(const std::string& text) {
    const QString name = QString::fromStdString(text);
    std::vector<TroopKind> kinds;
    for (const typed::Word& word : typed::firstWordsIn(name))
        if (word.troops && !word.is(typed::Possessive))
            kinds.push_back(*word.troops);
    return kinds;
}

/// "Horse" and "muskets" give way to a word that says more, as in "Camel horse" or "Dragoon horse".
std::optional<Symbol> symbolNamedIn(const std::string& text, UnitType type) {
    std::optional<Symbol> symbol;
    for (const TroopKind& kind : kindsNamedIn(text))
        if (kind.type == type && kind.symbol &&
            (!symbol || symbol == Symbol::Horse || symbol == Symbol::Musket))
            symbol = kind.symbol;
    return symbol;
}

bool namesShot(const std::string& name) {
    static const QStringList shot = [] {
        QStringList words = wordsUnder("shot");
        std::ranges::transform(words, words.begin(), folded);
        return words;
    }();
    static const QRegularExpression gap(R"(\P{L}+)");
    return std::ranges::any_of(folded(QString::fromStdString(name)).split(gap),
                               [](const QString& word) { return shot.contains(word); });
}

} // namespace

std::optional<Period> periodOf(const std::vector<Unit>& units) {
    std::vector<TroopKind> kinds;
    for (const Unit& unit : units)
        std::ranges::copy(kindsNamedIn(unit.name), std::back_inserter(kinds));
    return periodOf(kinds);
}

std::optional<Period> periodOf(const std::vector<TroopKind>& kinds) {
    std::map<Period, int> votes;
    for (const TroopKind& kind : kinds)
        if (kind.period)
            votes[*kind.period] += kind.isHint ? 1 : 2;
        else if (kind.symbol == Symbol::Musket || kind.type == UnitType::Artillery)
            ++votes[Period::Musket];
    const auto best = std::ranges::max_element(votes, {}, &std::pair<const Period, int>::second);
    return best == votes.end() ? std::nullopt : std::optional(best->first);
}

Symbol symbolFor(const Unit& unit, Period period) {
    if (period == Period::Modern)
        return modernSymbol(unit.type);
    for (const std::string& text : {unit.name, unit.notes})
        if (const std::optional<Symbol> symbol = symbolNamedIn(text, unit.type))
            return *symbol;
    const bool ancient = period == Period::Ancient;
    switch (unit.type) {
    case UnitType::Infantry:
        return ancient ? Symbol::Spear : Symbol::Musket;
    case UnitType::Cavalry:
        return Symbol::Horse;
    case UnitType::Artillery:
        return ancient ? Symbol::Catapult : Symbol::Cannon;
    default:
        return modernSymbol(unit.type);
    }
}

void giveSymbols(std::vector<Unit>& units, Period period) {
    for (Unit& unit : units)
        if (!unit.symbol && period != Period::Modern)
            unit.symbol = symbolFor(unit, period);
}

void tellShotFromPikes(std::vector<Unit>& units, const solo::OrderTables& tables) {
    if (const solo::Fighting foot = fightingOf(tables, Troops::Foot); foot.fire >= foot.melee)
        return;
    for (Unit& unit : units)
        if (unit.type == UnitType::Infantry && !unit.fightsAs && namesShot(unit.name + ' ' + unit.notes))
            unit.fightsAs = symbolOf(unit) == Symbol::Pike ? Troops::Foot : Troops::Archers;
}

} // namespace galloper
