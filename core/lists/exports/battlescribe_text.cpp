#include "core/lists/exports/exports.h"
#include "core/lists/readers.h"

namespace galloper::typed {

// ++ Detachment [1,000pts] ++
// + Battleline +
// Pike Block [300pts]: 20 Pikemen, Drummer
// . Champion: Sword
//
// New Recruit writes the same with "## Battleline" and bullets, or under a box of "+ KEY: value" lines.
std::optional<ListEntries> readBattleScribeText(std::span<const Line> lines) {
    static const auto signature =
        wordPattern(R"(battlescribe|new ?recruit|^\+ (?:faction keyword|total army points):)");
    static const auto roster = wordPattern(R"(^\+{3} )");
    static const auto force = wordPattern(R"(^(?:# )?\+\+ .* \+\+)");
    static const auto section = wordPattern(R"(^\+ .* \+$|^## )");
    static const auto priced =
        wordPattern(R"(^[^:]*(?:char\d+:[^:]*)?[(\[][^()\[\]]*\d\s*(?:<points>|pl)[^()\[\]]*[)\]])");
    static const auto detail = wordPattern(R"(^[\p{L} ]+:)");
    if (linesWith(lines, priced) == 0 || (linesWith(lines, signature) == 0 &&
                                          (linesWith(lines, force) == 0 || linesWith(lines, section) == 0)))
        return std::nullopt;
    Listing listing;
    bool amongSettings = false;
    for (const Line& line : lines) {
        if (listing.takesAnyway(line))
            continue;
        const bool isSection = line.whole.has(section);
        const bool isTop = line.depth == 0;
        if (isSection || line.whole.has(force))
            amongSettings = isSection && namesSettings(withoutBrackets(line.words.text));
        if (line.whole.has(roster) || (&line == &lines.front() && lines.size() > 1 &&
                                       lines[1].whole.has(force) && !line.whole.has(force)))
            listing.addHeading(line, entry::Echelon::Army);
        else if (line.whole.has(force))
            listing.addHeading(line, entry::Echelon::Division);
        else if (!amongSettings && (isSection || (line.afterGap && isTop && !line.words.has(priced) &&
                                                  !line.words.has(detail))))
            listing.addHeading(line, entry::Echelon::Section);
        else if (!amongSettings && isTop && line.words.has(priced))
            listing.addUnit(line.words);
        else if (!amongSettings && listing.hasUnits() && !(line.afterGap && isTop))
            listing.addGear(line);
        else
            listing.addSetting(line);
    }
    return listing.entries();
}

} // namespace galloper::typed
