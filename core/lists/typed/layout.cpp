#include "core/lists/typed/layout.h"

#include "core/lists/limits.h"

namespace galloper::typed {

bool Layout::follows(Convention convention, int lean, const Passage& where) {
    uses_.push_back({convention, where, std::clamp(lean, -certain, certain)});
    return std::abs(lean) >= certain ? lean > 0 : has(convention);
}

int Layout::strainOf(const Use& use) const {
    return std::max(0, has(use.convention) ? -use.lean : use.lean);
}

// A line that is certain goes its own way, so it says little about the others.
int Layout::strain() const {
    int total = 0;
    for (const Use& use : uses_)
        total += strainOf(use) == certain ? 2 : strainOf(use);
    return total;
}

Layout Layout::with(Convention convention, bool kept) const {
    Conventions conventions = conventions_;
    if (kept)
        conventions.insert(convention);
    else
        conventions.erase(convention);
    return Layout(conventions);
}

QString guessText(Convention convention, bool followed) {
    switch (convention) {
    case Convention::NumbersCountUnits:
        return followed ? Lists::tr("its number was taken for a count of units, and may be of figures")
                        : Lists::tr("it was taken for one unit, and its number may be a count of units");
    case Convention::CommasPartUnits:
    case Convention::ColonsOpenLists:
        return followed ? Lists::tr("it was taken for several units, and may describe only one")
                        : Lists::tr("it was taken for one unit, and may name several");
    case Convention::NestedLinesAreUnits:
    case Convention::ParagraphsAreHeaded:
        return followed ? Lists::tr("it was taken for a heading, and may be a unit")
                        : Lists::tr("it was taken for a unit, and may be a heading");
    case Convention::BrigadesAreUnits:
        return guessText(Convention::ParagraphsAreHeaded, !followed);
    case Convention::UnpricedLinesAreUnits:
        return followed ? Lists::tr("it was taken for a unit, and may be gear of the unit above")
                        : Lists::tr("it was taken for gear of the unit above, and may be a unit");
    case Convention::LastNumberIsStrength:
        return Lists::tr("its number may be a count, a strength or part of the name");
    }
    return {};
}

} // namespace galloper::typed
