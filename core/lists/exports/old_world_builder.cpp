#include "core/lists/exports/exports.h"
#include "core/lists/typed/unit_words.h"

namespace galloper::typed {

// Name [600 pts]
// ++ Core Units [330 pts] ++
// 20 Reed Spearmen [180 pts]
// - Shields
std::optional<ListEntries> readOldWorldBuilder(std::span<const Line> lines) {
    static const auto signature = wordPattern("old[ -]world[ -]builder");
    static const auto section = wordPattern(R"(^\+\+ [^\[(]+\[\d+ <points>\] \+\+$)");
    static const auto others = wordPattern(R"(^\+ .* \+$|\]:)");
    static const auto priced = wordPattern(R"(\[\d+ <points>\])");
    if (linesWith(lines, priced) == 0 ||
        (linesWith(lines, signature) == 0 && (linesWith(lines, section) < 2 || linesWith(lines, others) > 0)))
        return std::nullopt;
    Listing listing;
    for (const Line& line : lines) {
        if (listing.takesAnyway(line))
            continue;
        if (&line == &lines.front() && !line.whole.has(section))
            listing.addHeading(line, entry::Echelon::Army);
        else if (line.isHeading)
            listing.addHeading(line, entry::Echelon::Section);
        else if (line.words.has(priced))
            listing.addUnit(line.words);
        else if (listing.hasUnits())
            listing.addGear(line);
        else
            listing.addSetting(line);
    }
    return listing.entries();
}

} // namespace galloper::typed
