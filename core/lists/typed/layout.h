#pragma once

#include "core/lists/typed/passage.h"

#include <set>

namespace galloper::typed {

/// The few things about a list that no one line can settle, and that its writer does one way throughout.
enum class Convention {
    NumbersCountUnits,   ///< "12 Spearmen" is twelve units, and not twelve figures.
    CommasPartUnits,     ///< And not one unit from its details.
    ColonsOpenLists,     ///< "Name: ..." is a command and its units, and not a unit and its details.
    NestedLinesAreUnits, ///< And not the gear of the line above.
    UnpricedLinesAreUnits,
    BrigadesAreUnits,
    ParagraphsAreHeaded,
    LastNumberIsStrength
};
using Conventions = std::set<Convention>;

/// A line's own evidence for a convention, or against it if negative. From this far on, the line overrules
/// the list.
inline constexpr int certain = 4;

/// One way in which a list might be laid out, and how badly the text has fitted it so far.
class Layout {
public:
    explicit Layout(Conventions conventions) : conventions_(std::move(conventions)) {}

    /// How this line is to be read. A line that leans the other way adds to the strain.
    bool follows(Convention convention, int lean, const Passage& where);

    struct Use {
        Convention convention{};
        Passage where;
        int lean = 0;
    };
    const std::vector<Use>& uses() const { return uses_; }
    bool has(Convention convention) const { return conventions_.contains(convention); }
    int strain() const;
    /// By how much the line leaned against the list.
    int strainOf(const Use& use) const;
    /// The same layout, but for one convention, and not yet tried.
    Layout with(Convention convention, bool kept) const;
    Layout afresh() const { return Layout(conventions_); }

private:
    Conventions conventions_;
    std::vector<Use> uses_;
};

/// What was guessed, for the player.
QString guessText(Convention convention, bool followed);

} // namespace galloper::typed
