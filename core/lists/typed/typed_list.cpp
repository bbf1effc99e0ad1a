#include "core/lists/exports/exports.h"
#include "core/lists/readers.h"
#include "core/lists/typed/statements.h"
#include "core/match.h"

namespace galloper {

using namespace typed;

namespace {

/// A layout that fits this much better than its rival is no guess.
constexpr int clearMargin = 2;
constexpr int strainOfAWrongTotal = 4;
/// A long list's conventions show in its first lines.
constexpr std::size_t linesTried = 150;

struct Attempt {
    Attempt(std::span<const Line> lines, Layout tried)
        : layout(std::move(tried)), made(muster(readLines(lines, layout))) {}

    int strain() const { return layout.strain() + (strainOfAWrongTotal * made.wrongTotals); }
    int units() const { return unitCount(made.list); }

    Layout layout;
    typed::Mustered made;
};

/// Each line that went against its own evidence, and the first that rests on a convention that was a close
/// call.
void addDoubts(Attempt& attempt, Conventions close) {
    for (const Layout::Use& use : attempt.layout.uses()) {
        const bool isCertain = std::abs(use.lean) == certain;
        const bool followed = isCertain ? use.lean > 0 : attempt.layout.has(use.convention);
        const bool strained = use.convention != Convention::LastNumberIsStrength &&
                              attempt.layout.strainOf(use) >= clearMargin &&
                              (!isCertain || !followed || use.convention == Convention::BrigadesAreUnits);
        if (strained || (!isCertain && close.erase(use.convention) > 0))
            attempt.made.list.doubts.push_back(
                {use.where.line, use.where.text.simplified(), guessText(use.convention, followed)});
    }
}

} // namespace

/// A builder's export is known by its marks. Any other list is read under the commonest conventions, and then
/// again with each convention that it touched turned about. A reading is strained by every line whose own
/// evidence leans the other way, and by every total that comes out wrong, and the least strained is kept.
ArmyList readTyped(const QString& text, const Rulings& rulings) {
    const std::vector<Line> lines = linesOf(text, rulings);
    if (std::optional<typed::ListEntries> entries = readExport(lines))
        return muster(std::move(*entries)).list;

    using enum Convention;
    const auto first = std::span(lines).first(std::min(lines.size(), linesTried));
    Attempt best(first, Layout({NumbersCountUnits, CommasPartUnits, ColonsOpenLists, NestedLinesAreUnits,
                                ParagraphsAreHeaded}));
    Conventions close;
    for (const Convention convention :
         {BrigadesAreUnits, NestedLinesAreUnits, ParagraphsAreHeaded, UnpricedLinesAreUnits, ColonsOpenLists,
          CommasPartUnits, NumbersCountUnits, LastNumberIsStrength}) {
        if (std::ranges::count(best.layout.uses(), convention, &Layout::Use::convention) == 0)
            continue;
        Attempt rival(first, best.layout.with(convention, !best.layout.has(convention)));
        if (std::abs(rival.strain() - best.strain()) < clearMargin && rival.units() != best.units())
            close.insert(convention);
        if (rival.strain() < best.strain())
            best = std::move(rival);
    }
    if (first.size() < lines.size())
        best = Attempt(lines, best.layout.afresh());
    addDoubts(best, close);
    return std::move(best.made.list);
}

} // namespace galloper
