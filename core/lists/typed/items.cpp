#include "core/lists/typed/items.h"

#include "core/lists/typed/heading_words.h"
#include "core/match.h"

#include <ranges>

namespace galloper::typed {

namespace {

/// "1st Battalion" or "Battery B", which the name of its regiment may follow.
bool isLoneSubunit(const QString& text) {
    static const auto lone =
        wordPattern(R"(^(?:\S+\s+(?:<formation>|<formations>)|<formation>\s+\S{1,3})\.?$)");
    return withoutBrackets(text).contains(lone);
}

bool startsItem(const std::vector<Part>& parts, std::size_t place, Parting parting) {
    static const auto definite = wordPattern(R"(^<the>\s)");
    static const auto formation = wordPattern("<formation>");
    const QString& text = parts[place].words.text;
    const QString& before = parts[place - 1].words.text;
    const bool afterComma = parts[place].cutBefore.contains(u',') || parts[place].cutBefore.contains(u';');
    if (isDetail(text))
        return false;
    if (afterComma && isLoneSubunit(before) && !isCounted(text) &&
        (!countIn(before) || countIn(before)->mayBeName) &&
        formation.match(text).captured().compare(formation.match(before).captured(), Qt::CaseInsensitive) !=
            0)
        return false;
    if (startsUnit(text) || (afterComma && namesLeader(text)))
        return true;
    const auto starts =
        std::ranges::count_if(parts, [](const Part& part) { return startsUnit(part.words.text); });
    if (parting == Parting::AtNumbers)
        return starts > 1 && (afterComma || text.contains(definite)) && looksLikeUnit(text);
    // "Pike and Shot" is one name, unless it ends a list.
    return afterComma || text.contains(definite) || (place > 1 && place + 1 == parts.size());
}

ListEntries readLeaders(const Passage& words) {
    const std::optional<Count> count = countIn(words.text);
    if (!count)
        return readHeading(words);
    constexpr int mostOfAPost = 99;
    General general = readGeneral(words.text);
    general.name = readGeneral(count->name).name;
    ListEntries leaders(std::clamp(count->number, 1, mostOfAPost), {{}, entry::Leader{general}});
    leaders.front().words = words;
    leaders.front().price = priceIn(words.text);
    return leaders;
}

} // namespace

bool startsUnit(const QString& text) {
    const std::optional<Count> count = countIn(text);
    return !isDetail(text) && (isNumbered(text) || isCounted(text) || (count && typeNamedIn(count->name)));
}

Items itemsOf(const Passage& words, Parting parting) {
    static const auto between = outsideBrackets(
        R"(<place>\s+<possessive>\s+<division>\s+(?=\d)|(?<=[\p{L})])(?<! or)\s+(?=\d+[x×][\p{L}\d])|)"
        R"(,(?!\d{3}\b)|;|(?<=^|[\s,])(?:<and>|[&+])\s|(?<=[\p{L})])\+(?=\d)|)"
        R"(<with>\s+(?=(?:\d|<numbers>)\s+(?:[^\s,]+\s+){0,3}(?:<units>|<battalions>)))");
    const std::vector<Part> parts = cut(words, between);
    Items items;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        if (place == 0 || startsItem(parts, place, parting))
            items.push_back(parts[place].words);
        else
            items.back() = words.through(items.back(), parts[place].words);
    }
    return items;
}

ListEntries readItems(const Items& items, Layout& layout, UnitContext context) {
    static const auto onlyNumber = wordPattern(R"(^\d+\S{0,4}$)");
    static const auto number = wordPattern(R"(^\S+)");
    static const auto definite = wordPattern(R"(^the\s+(?=\d)|^(?-i)the\s+)");
    static const auto forAll = wordPattern(R"(\((?:<all>|<each>)\s)");
    context.amongCounts = context.amongCounts ||
                          (items.size() > 1 && std::ranges::count_if(items, isCounted, &Passage::text) > 1);
    ListEntries entries;
    std::optional<Unit> later;
    bool shares = false;
    for (const Passage& item : items | std::views::reverse) {
        ListEntries read = namesLeader(item.text) && !context.ofElements && !context.number
                               ? readLeaders(item)
                               : ListEntries{readUnits(item, layout, context)};
        if (auto* units = read.empty() ? nullptr : std::get_if<entry::Units>(&read.front().what)) {
            QString name = QString::fromStdString(units->unit.name).remove(definite);
            if (later && isNumbered(name) && name.contains(onlyNumber)) {
                name += QString::fromStdString(later->name).remove(number);
                units->unit.type = later->type;
            }
            units->unit.name = name.toStdString();
            shares = item.has(forAll) || (shares && !units->unit.strength);
            if (shares && later && !units->unit.strength)
                units->unit.strength = later->strength;
            later = units->unit;
        }
        entries.insert(entries.begin(), read.begin(), read.end());
    }
    return entries;
}

std::optional<qsizetype> firstCountIn(const Passage& words) {
    static const auto count = outsideBrackets(
        R"((?<=\s)(?:<about>\s+)?(?:\d{1,2}\s*[x×*]\s*(?=\w)|(?:\d{1,2}|<numbers>|<article>)\s+(?!<figures>|<points>)(?=((?:[^\s,]+\s*){1,4}))))");
    static const auto formation = wordPattern("<formations>|<formation>");
    for (const auto& found : count.globalMatch(words.text))
        if (!found.hasCaptured(1) || found.captured(1).contains(formation) || typeNamedIn(found.captured(1)))
            return found.capturedStart();
    return std::nullopt;
}

std::vector<Passage> sentencesOf(const Passage& words) {
    static const auto stop = outsideBrackets(
        R"((?:<rank>|<shortening>|(?<!\p{L})\p{L}{1,3}|(?<![\p{L}\d])\d{1,3}|\b[ivx]+)\.(*SKIP)(*FAIL)|(?<!\.)[.!](?:\s+|$))");
    std::vector<Passage> sentences;
    for (const Part& part : cut(words, stop)) {
        const bool standsAlone =
            wordsIn(part.words.text) > 3 || startsUnit(part.words.text) || isTotal(part.words.text);
        if (sentences.empty() ||
            (standsAlone && wordsIn(sentences.back().text) > 2 && !isDetail(part.words.text)))
            sentences.push_back(part.words);
        else
            sentences.back() = words.through(sentences.back(), part.words);
    }
    return sentences;
}

} // namespace galloper::typed
