#include "core/lists/exports/exports.h"

namespace galloper::typed {

// ++ Name [GF 445pts] ++
// 2x Rangers [10] Q5+ D5+ | 110pts | Scout
// 10x Rifle (24", A1)
std::optional<ListEntries> readArmyForge(std::span<const Line> lines) {
    static const auto unit = wordPattern(R"(\bQ\s?\d\+,? D\s?\d\+)");
    static const auto copies = wordPattern(R"(^(\d{1,3})x\s)");
    static const auto joined = wordPattern("^[|#] ?joined to");
    if (linesWith(lines, unit) == 0)
        return std::nullopt;
    Listing listing;
    for (const Line& line : lines) {
        if (listing.takesAnyway(line))
            continue;
        if (line.words.has(unit))
            listing.addUnit(line.words, std::max(1, copies.match(line.words.text).captured(1).toInt()));
        else if (line.isHeading || &line == &lines.front())
            listing.addHeading(line, entry::Echelon::Army);
        else if (line.afterGap && !line.whole.has(joined))
            listing.addSetting(line);
        else
            listing.addGear(line);
    }
    return listing.entries();
}

} // namespace galloper::typed
