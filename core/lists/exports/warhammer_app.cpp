#include "core/lists/exports/exports.h"

namespace galloper::typed {

// Name (350 Points)
// Incursion (1000 Points)
// BATTLELINE
// Warden Squad (110 Points)
//   • 9x Warden
//
// The Age of Sigmar app has regiments for its sections, and prices with no word after them.
std::optional<ListEntries> readWarhammerApp(std::span<const Line> lines) {
    static const auto signature =
        wordPattern(R"(exported with app|created with warhammer|^general['’]s regiment|^allegiance:)");
    static const auto priced = wordPattern(R"(\(\d[\d,]*(?:\s*<points>)?\)\**$)");
    static const auto models = wordPattern(R"(^[•◦]\s*\d+x\s)");
    static const auto section = wordPattern(
        R"(^(?:<section>|<heroes>|.*regiments?(?: \d+| of renown)?|auxiliary units?|artillery|endless spells.*)$)");
    static const auto setting = wordPattern(
        R"(^(?:combat patrol|incursion|strike force|onslaught)\s*\(|^\p{L}+ lore\b|^battle tactic)");
    if (linesWith(lines, priced) == 0 ||
        (linesWith(lines, signature) == 0 && (linesWith(lines, priced) < 2 || linesWith(lines, models) < 2)))
        return std::nullopt;
    static const auto terrain = wordPattern("^(?:faction )?terrain$");
    Listing listing;
    bool inTerrain = false;
    bool inTitle = linesWith(lines, section) > 0;
    for (const Line& line : lines) {
        if (listing.takesAnyway(line))
            continue;
        const bool isTop = line.words.column == line.whole.column;
        const bool isSection = isTop && line.words.has(section);
        const bool hasGear = &line != &lines.back() && (&line + 1)->whole.has(models);
        inTitle = inTitle && !isSection && !hasGear;
        inTerrain = line.words.has(terrain) || (inTerrain && !isSection);
        const bool isName = &line == &lines.front() && !hasGear;
        if (isSection && !inTerrain)
            listing.addHeading(line, entry::Echelon::Section);
        else if (isName)
            listing.addHeading(line, entry::Echelon::Army);
        else if (isTop && !inTitle && !inTerrain && line.words.has(priced) && !line.words.has(setting))
            listing.addUnit(line.words);
        else if (listing.hasUnits() && !line.afterGap && !inTerrain)
            listing.addGear(line);
        else
            listing.addSetting(line);
    }
    return listing.entries();
}

} // namespace galloper::typed
