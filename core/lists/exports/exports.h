#pragma once

#include "core/lists/typed/entries.h"
#include "core/lists/typed/lines.h"

#include <span>

namespace galloper::typed {

// The text that army builders export. Each reader gives nothing unless the text is its builder's.

std::optional<ListEntries> readExport(std::span<const Line> lines);

std::optional<ListEntries> readArmyForge(std::span<const Line> lines);
std::optional<ListEntries> readOldWorldBuilder(std::span<const Line> lines);
std::optional<ListEntries> readBattleScribeText(std::span<const Line> lines);
std::optional<ListEntries> readWarhammerApp(std::span<const Line> lines);

int linesWith(std::span<const Line> lines, const QRegularExpression& pattern);

/// Gathers an export's entries, for a reader that says what each line is.
class Listing {
public:
    /// Takes the line if the player has ruled on it, or if it is a total or the builder's signature.
    bool takesAnyway(const Line& line);
    void addHeading(const Line& line, entry::Echelon echelon);
    /// "20 Spearmen [180 pts]: shields". The figures, the price and the gear become its notes.
    void addUnit(const Passage& words, int copies = 1);
    void addGear(const Line& line);
    void addSetting(const Line& line);

    bool hasUnits() const { return hasUnits_; }
    ListEntries entries() const { return entries_; }

private:
    QString doubtOf(const Line& line) const;

    ListEntries entries_;
    bool hasUnits_ = false;
    bool amongHeroes_ = false;
};

} // namespace galloper::typed
