#include "core/lists/typed/inline_list.h"

#include "core/lists/limits.h"
#include "core/lists/typed/heading_words.h"
#include "core/match.h"

namespace galloper::typed {

namespace {

using entry::Echelon;

const QRegularExpression& verb() {
    static const auto pattern = outsideBrackets("<leadIn>");
    return pattern;
}

bool hasOnePrice(const Passage& words, const Items& items) {
    return priceIn(words.text) && std::ranges::count_if(items, [](const Passage& item) {
                                      return priceIn(item.text).has_value();
                                  }) <= 1;
}

bool isUnitItem(const Passage& item) {
    return !isDetail(item.text) && !namesLeader(item.text);
}

/// "4 battalions" may be a brigade's units, or only say how many follow.
bool isBareCount(const Items& items) {
    static const auto bare = wordPattern(R"(^(?:\d+|<numbers>)\s*(?:<formations>|<formation>)\W*$)");
    return items.size() == 1 && items.front().has(bare);
}

/// After the name of an army, a command or an arm, nearly anything but a general or a figure is its units.
Items unitsOfCommand(const Passage& rest, bool afterColon, const Surroundings& here) {
    Items numbered = itemsOf(rest, Parting::AtNumbers);
    Items named = itemsOf(rest, Parting::AtNames);
    if (numbered.empty() || isDetail(itemsIn(rest.text).front()))
        return {};
    const Passage& first = numbered.front();
    const bool unitsFollow = !here.later.empty() && !here.later.front().afterGap &&
                             echelonOf(here.later.front().words.text) == Echelon::Unknown &&
                             !namesLeader(here.later.front().words.text);
    if (isBareCount(numbered) && (here.hasNested() || unitsFollow))
        return {};
    if (std::ranges::any_of(numbered,
                            [](const Passage& item) { return isCounted(item.text) && isUnitItem(item); }))
        return numbered;
    if (namesLeader(first.text) || here.hasNested())
        return {};
    if (named.size() > 1 && (afterColon || startsUnit(first.text)))
        return named;
    return startsUnit(first.text) && echelonOf(first.text) == Echelon::Unknown ? numbered : Items();
}

/// After a mere name, it may as well be one unit's details.
Items unitsOfName(const Passage& front, const Passage& rest, bool afterColon, const Surroundings& here,
                  Layout& layout) {
    const Items numbered = itemsOf(rest, Parting::AtNumbers);
    if (numbered.empty() || isDetail(itemsIn(rest.text).front()))
        return {};
    const bool isUnit = looksLikeUnit(front.text) && !here.survey.ofElements;
    const bool counts =
        startsUnit(numbered.front().text) || (numbered.size() > 1 && startsUnit(numbered[1].text));
    const Items items = counts ? numbered : itemsOf(rest, Parting::AtNames);
    const auto typed =
        std::ranges::count_if(items, [](const Passage& item) { return typeNamedIn(item.text).has_value(); });
    if (counts ? isUnit && isBareCount(items) : items.size() < 2 || typed * 2 <= count(items))
        return {};
    int lean = (counts ? 1 : -1) + std::min(count(items) - 1, 3) + (afterColon ? 1 : 0) + (typed > 0 ? 1 : 0);
    lean -= isUnit ? 3 : 0;
    lean -= here.survey.isPriced && hasOnePrice(here.line.words, items) ? 5 : 0;
    return layout.follows(Convention::ColonsOpenLists, lean, here.line.words) ? items : Items();
}

std::optional<InlineList> listAfterDivider(const Passage& words, const Surroundings& here, Layout& layout) {
    const std::vector<Part> parts = cut(words, divider());
    if (parts.empty() || (isCounted(parts.front().words.text) && !namesLeader(words.text)))
        return std::nullopt;
    for (std::size_t place = 1; place < parts.size(); ++place) {
        const QString& next = parts[place].words.text;
        if (place + 1 < parts.size() && !isCounted(next) && itemsIn(next).size() < 3 &&
            (namesLeader(next) || echelonOf(next) != Echelon::Unknown))
            continue;
        const Passage front = words.through(parts.front().words, parts[place - 1].words);
        const Passage rest = words.through(parts[place].words, parts.back().words);
        const bool afterColon = parts[place].cutBefore.contains(u':');
        const bool isProse = front.has(verb()) && wordsIn(front.text) > 2;
        const ListEntries heading = readHeading(front);
        const bool led =
            std::ranges::any_of(heading, [](const ListEntry& one) { return is<entry::Leader>(one.what); });
        const auto* named = heading.empty() ? nullptr : std::get_if<entry::Heading>(&heading.front().what);
        const bool isCommand = isProse || (named && named->echelon != Echelon::Unknown);
        if (!isCommand && led && (!startsUnit(rest.text) || (priceIn(words.text) && !firstCountIn(words))))
            continue;
        Items items = isCommand || led ? unitsOfCommand(rest, afterColon, here)
                                       : unitsOfName(front, rest, afterColon, here, layout);
        if (!items.empty())
            return InlineList{front, std::move(items), isProse};
    }
    return std::nullopt;
}

/// "Captain Harbin with three groups of infantry", "The Gauls had six warbands".
std::optional<InlineList> listInSentence(const Passage& words) {
    static const auto with = wordPattern(R"((?:<with>|<of>)\s*$)");
    static const auto article = wordPattern(R"(^<article>\s)");
    const std::optional<qsizetype> start =
        isCounted(words.text) && !namesLeader(words.text) ? std::nullopt : firstCountIn(words);
    if (!start)
        return std::nullopt;
    // The first count may be of troops that the vocabulary lacks.
    static const auto afterVerb = outsideBrackets(
        R"(<leadIn>\s+(?:(?:<with>|<of>)\s+)?\K(?:\d{1,2}|<numbers>)\s+(?!<figures>|<points>|<units>)[^,]+,)");
    const auto earlier = afterVerb.match(words.text);
    const qsizetype from = earlier.hasMatch() ? std::min(*start, earlier.capturedStart()) : *start;
    const Passage front = words.left(from);
    const Passage rest = words.mid(from);
    Items items = itemsOf(rest, Parting::AtNumbers);
    const bool owned = namesLeader(front.text) || echelonOf(front.text) > Echelon::Section ||
                       echelonOf(front.text) == Echelon::Nation;
    const auto joint = with.match(front.text);
    if (isDetail(items.front().text) ||
        (owned && items.size() == 1 && isBareCount(items) && !joint.hasMatch()))
        return std::nullopt;
    if (front.has(verb()) && wordsIn(front.text) > 1)
        return InlineList{front, std::move(items), true};
    // "Austrians: 5,500 foot; 1 battery" sums up what follows.
    static const QRegularExpression summary(R"(\d[\d,.]{2,}\s+\p{L}+\s*[,;]$)");
    if (owned && !front.has(summary) && (joint.hasMatch() || !rest.has(article)) && !isCounted(front.text))
        return InlineList{front.left(joint.hasMatch() ? joint.capturedStart() : -1), std::move(items)};
    if ((!looksLikeUnit(front.text) || wordsIn(front.text) > 6) && items.size() > 1)
        return InlineList{front, std::move(items), wordsIn(front.text) > 3};
    return std::nullopt;
}

} // namespace

std::optional<InlineList> listIn(const Passage& words, const Surroundings& here, Layout& layout) {
    const std::optional<InlineList> divided = listAfterDivider(words, here, layout);
    const std::optional<InlineList> spoken = listInSentence(words);
    return divided && (!spoken || spoken->items.front().column >= divided->items.front().column) ? divided
                                                                                                 : spoken;
}

ListEntries readLeadIn(const Passage& words) {
    static const auto pronoun = wordPattern(R"(^<pronoun>(?!\s+<corps>))");
    static const auto nation = wordPattern("<nation>");
    const auto found = verb().match(words.text);
    const Passage subject = words.left(found.hasMatch() ? found.capturedStart() : 0);
    const entry::Aside leadIn{Lists::tr("words that lead in to the units")};
    if (!subject.isEmpty() && wordsIn(subject.text) <= 6 && !subject.has(pronoun) &&
        !subject.text.contains(u',')) {
        ListEntries entries = readHeading(subject);
        entries.push_back({words.mid(found.capturedStart()), leadIn});
        return entries;
    }
    ListEntries entries{{words, leadIn}};
    if (const auto named = nation.match(words.text); named.hasMatch())
        entries.push_back({{}, entry::Heading{named.captured(), Echelon::Nation}});
    return entries;
}

Items unitsOn(const Passage& words, const Surroundings& here, Layout& layout) {
    if (cut(words, divider()).size() > 1 &&
        itemsOf(cut(words, divider()).front().words, Parting::AtNumbers).size() == 1 &&
        !isCounted(words.text))
        return {words};
    const Items numbered = itemsOf(words, Parting::AtNumbers);
    const bool counts = numbered.size() > 1 && (startsUnit(words.text) || numbered.size() > 2);
    const Items items = counts ? numbered : itemsOf(words, Parting::AtNames);
    if (items.size() < 2)
        return {words};
    const auto typed = static_cast<int>(std::ranges::count_if(
        items, [](const Passage& item) { return looksLikeUnit(withoutBrackets(item.text)); }));
    int lean = counts ? 1 + count(items) : (3 * typed) - (2 * count(items)) - (items.size() == 2 ? 3 : 0);
    lean -= here.survey.isPriced && hasOnePrice(words, items) ? 6 : 0;
    lean = !counts && countIn(words.text) ? -certain : lean;
    lean += here.isFirst && here.later.empty() && items.size() > 2 ? certain : 0;
    if (lean <= -certain && items.size() < 3)
        return {words};
    return layout.follows(Convention::CommasPartUnits, lean, words) ? items : Items{words};
}

} // namespace galloper::typed
