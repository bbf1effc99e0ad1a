#include "core/lists/exports/exports.h"

#include "core/lists/limits.h"
#include "core/lists/typed/heading_words.h"
#include "core/lists/typed/statements.h"
#include "core/lists/typed/unit_words.h"
#include "core/match.h"

namespace galloper::typed {

// One builder may export in another's manner, under its own signature.
std::optional<ListEntries> readExport(std::span<const Line> lines) {
    const auto unitsIn = [](const ListEntries& entries) {
        return std::ranges::count_if(entries,
                                     [](const ListEntry& one) { return is<entry::Units>(one.what); });
    };
    std::optional<ListEntries> best;
    for (const auto read : {readArmyForge, readOldWorldBuilder, readBattleScribeText, readWarhammerApp})
        if (std::optional<ListEntries> entries = read(lines);
            entries && unitsIn(*entries) > (best ? unitsIn(*best) : 0))
            best = std::move(entries);
    return best;
}

int linesWith(std::span<const Line> lines, const QRegularExpression& pattern) {
    return static_cast<int>(
        std::ranges::count_if(lines, [&](const Line& line) { return line.whole.has(pattern); }));
}

bool Listing::takesAnyway(const Line& line) {
    static const auto signature = wordPattern(
        R"(^\W*(?:exported|created|generated|built) (?:with|by|using)|^(?:app|data)(?: version)?:|https?://)");
    if (line.ruling) {
        const ListEntries ruled = readAsRuled(line);
        entries_.insert(entries_.end(), ruled.begin(), ruled.end());
    } else if (line.words.has(signature)) {
        entries_.push_back({line.words, entry::Aside{Lists::tr("the builder's signature")}});
    } else if (isTotal(line.words.text)) {
        entries_.push_back({line.words, totalIn(line.words.text).value_or(entry::Total{})});
    } else {
        return false;
    }
    return true;
}

void Listing::addHeading(const Line& line, entry::Echelon echelon) {
    static const auto price = wordPattern(
        R"([\s+-]*(?:[(\[][^()\[\]]*\d\s*(?:<points>|pl|cp)[^()\[\]]*[)\]]|[\d,/]+\s*<points>)[\s+]*$)");
    static const auto heroes = wordPattern("^<heroes>(?! of war)");
    static const QRegularExpression marks(R"(^[#+ ]+|[#+: ]+$)");
    const QString name = line.words.text.simplified().remove(price).remove(marks);
    amongHeroes_ = name.contains(heroes);
    entries_.push_back(
        {line.words,
         entry::Heading{.name = name, .echelon = echelon, .isRuled = echelon == entry::Echelon::Section}});
    if (std::optional<entry::Total> total = totalIn(line.words.text); total && total->points)
        entries_.push_back(
            {{{}, line.words.line}, entry::Total{.points = total->points, .isOfHeading = true}});
}

void Listing::addUnit(const Passage& words, int copies) {
    static const auto parts = wordPattern(R"(^(?:char\d+:\s*)?(?:(\d+)(?:\s*x)?\s+)?([^\[(:|]*)(.*)$)");
    static const auto hero = wordPattern(R"(^char\d|[|,]\s*hero\b)");
    static const QRegularExpression marks(R"([\[\]|:])");
    const auto found = parts.match(words.text.simplified());
    const QString name = found.captured(2).trimmed();
    QStringList notes = itemsIn(
        found.captured(3).replace(marks, ",").replace(QRegularExpression(R"(^\(([^()]*)\))"), R"(\1)"));
    if (const int figures = found.captured(1).toInt(); figures > 1 && copies == 1)
        notes.prepend(Lists::tr("%n figure(s)", "", figures));
    entry::Units units{.unit = {.name = (name.isEmpty() ? words.text : name).toStdString(),
                                .type = typeNamedIn(name).value_or(UnitType::Infantry),
                                .notes = notes.join(u", ").toStdString()},
                       .copies = copies,
                       .typed = true};
    if (std::ranges::any_of(notes, marksGeneral))
        units.leads = entry::Leads::Army;
    else if (amongHeroes_ || words.has(hero))
        units.leads = entry::Leads::Command;
    static const QRegularExpression barePrice(R"(\((\d+)\)$)");
    entries_.push_back(
        {.words = words,
         .what = units,
         .price = priceIn(words.text).value_or(barePrice.match(words.text).captured(1).toInt())});
    hasUnits_ = true;
}

void Listing::addGear(const Line& line) {
    entries_.push_back({.words = line.words,
                        .what = entry::Gear{},
                        .price = priceIn(line.words.text),
                        .doubt = doubtOf(line)});
}

void Listing::addSetting(const Line& line) {
    entries_.push_back({.words = line.words,
                        .what = entry::Aside{Lists::tr("a setting or an upgrade, not a unit")},
                        .doubt = doubtOf(line)});
}

QString Listing::doubtOf(const Line& line) const {
    return hasUnits_ && line.depth == 0 && priceIn(line.words.text) > 0
               ? Lists::tr("it has a price of its own, and may be a unit")
               : QString();
}

} // namespace galloper::typed
