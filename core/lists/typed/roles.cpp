#include "core/lists/typed/roles.h"

#include "core/lists/typed/heading_words.h"
#include "core/lists/typed/items.h"
#include "core/match.h"

namespace galloper::typed {

namespace {

using entry::Echelon;

/// Enough for a line to be doubted if the list goes against it.
constexpr int clearLean = 2;

bool isCommand(Echelon echelon) {
    return echelon >= Echelon::Brigade && echelon <= Echelon::Corps;
}

bool isArm(const QString& text) {
    static const auto arm = wordPattern(R"(^<arm>\W*$)");
    return withoutBrackets(text).contains(arm);
}

/// A count, a price or a regiment's number, which a heading seldom has.
bool isMarked(const Line& line) {
    return countIn(line.words.text) || priceIn(line.words.text) || isNumbered(line.words.text);
}

bool holdsLeader(const Passage& words) {
    return std::ranges::any_of(readHeading(words),
                               [](const ListEntry& one) { return is<entry::Leader>(one.what); });
}

/// The next few lines, as far as they are nested under this one or in its paragraph.
std::span<const Line> followers(const Surroundings& here) {
    constexpr std::size_t enough = 6;
    const auto few = here.later.first(std::min(enough, here.later.size()));
    return {few.begin(), std::ranges::find_if(few, [&](const Line& line) {
                return here.hasNested() ? line.depth <= here.line.depth : line.afterGap;
            })};
}

template <class Test>
bool mostly(std::span<const Line> lines, Test test) {
    return std::ranges::count_if(lines, test) * 2 > count(lines);
}

bool seemsUnit(const Line& line) {
    return (looksLikeUnit(line.words.text) && !isDetail(line.words.text)) || namesLeader(line.words.text);
}

bool hasStrength(const QString& text) {
    static const auto strength = wordPattern(R"(\d\s*(?:<strength>|<figures>)|<strength>\s*\d|\d/\d+/\d)");
    return text.contains(strength);
}

/// "Tennant Brigade" heads its regiments in one game, and is itself the unit in another.
bool isCommandAUnit(const Surroundings& here, Echelon own, Layout& layout) {
    const QString& next = here.later.front().words.text;
    const Echelon below = isCounted(next) ? Echelon::Unknown : echelonOf(next);
    if (below >= Echelon::Section && below < own && !isArm(next))
        return false;
    const bool led = holdsLeader(here.line.words) || namesLeader(next);
    int lean = hasStrength(here.line.words.text) || priceIn(here.line.words.text) ? 3 : 0;
    lean -= led ? 2 : 0;
    if (below >= own || isTotal(next) || here.later.front().depth < here.line.depth)
        lean = certain;
    else if (here.afterUnit && !here.line.afterGap && here.survey.paragraphs > 2 && !led)
        return true;
    else
        lean -= isCounted(next) ? 3 : 1 + (here.line.afterGap ? 1 : 0);
    return layout.follows(Convention::BrigadesAreUnits,
                          std::max(lean, own > Echelon::Brigade ? -certain : 1 - certain), here.line.words);
}

bool nestsUnits(const Surroundings& here, Layout& layout) {
    const QString& text = here.line.words.text;
    const std::span<const Line> nested = followers(here);
    const int price = priceIn(text).value_or(0);
    int nestedPrices = 0;
    for (const Line& line : nested)
        nestedPrices += priceIn(line.words.text).value_or(0);
    if (nestedPrices > 0 && (price == 0 || (nested.size() > 1 && nestedPrices * 5 >= price * 4)))
        return true;
    int lean = mostly(nested, seemsUnit) ? 3 : 1;
    lean -= mostly(nested, [](const Line& line) { return isDetail(line.words.text); }) ? 4 : 0;
    lean -= price > 0 || hasStrength(text) || countIn(text) ? 5 : 0;
    lean += here.isFirst ? 1 : 0;
    // A bare number in brackets at both depths may be a rating and strengths, or two prices.
    if (endsInBracketedNumber(text) &&
        mostly(nested, [](const Line& line) { return endsInBracketedNumber(line.words.text); }))
        lean = std::min(lean, -clearLean);
    return layout.follows(Convention::NestedLinesAreUnits, lean, here.line.words);
}

bool isTitle(const Surroundings& here) {
    const Line& next = here.later.front();
    const QString& text = here.line.words.text;
    if (const std::optional<int> price = priceIn(text))
        return here.survey.isPriced ? *price * 5 >= (here.survey.points - *price) * 4 && here.later.size() > 1
                                    : !typeNamedIn(text);
    const bool beforeHeading = echelonOf(next.words.text) > Echelon::Section ||
                               namesLeader(next.words.text) || next.words.text.endsWith(u':');
    static const auto band = wordPattern(R"(^<band>\s|<band>$)");
    if (text.contains(band) && !text.contains(u','))
        return true;
    return !isNumbered(text) && !hasStrength(text) &&
           (next.afterGap || (!typeNamedIn(text) && (beforeHeading || here.survey.isPriced)));
}

/// A line with nothing to show that it is a unit, at the head of lines that have.
bool headsParagraph(const Surroundings& here, Layout& layout) {
    const QString& text = here.line.words.text;
    const std::span<const Line> rest = followers(here);
    const bool beforeMarks = !isMarked(here.line) &&
                             (isMarked(here.later.front()) || namesLeader(here.later.front().words.text)) &&
                             (here.survey.isCounted || here.survey.isPriced);
    if (!here.line.afterGap)
        return beforeMarks && here.survey.isCounted && !here.survey.isPriced && !looksLikeUnit(text) &&
               !isDetail(text) &&
               layout.follows(Convention::ParagraphsAreHeaded, rest.size() > 1 ? 1 : 0, here.line.words);
    if (rest.empty())
        return !looksLikeUnit(text) &&
               (beforeMarks || echelonOf(here.later.front().words.text) > Echelon::Section);
    if (priceIn(text) || hasStrength(text))
        return false;
    const bool typed = looksLikeUnit(text);
    if (holdsLeader(here.line.words) && (!typed || !holdsLeader(rest.front().words)))
        return true;
    if (beforeMarks ||
        (isNumbered(text) && mostly(rest, [](const Line& line) { return isCounted(line.words.text); })))
        return !typed || layout.follows(Convention::ParagraphsAreHeaded, 1, here.line.words);
    return !typed && mostly(rest, seemsUnit) &&
           layout.follows(Convention::ParagraphsAreHeaded, here.survey.paragraphs > 1 ? 1 : -1,
                          here.line.words);
}

/// "Infantry" above "2 x Line" is a heading, and above "Cavalry" a unit.
bool headsSection(const Surroundings& here) {
    const Line& next = here.later.front();
    const QString& text = here.line.words.text;
    if (isArm(next.words.text) || next.afterGap)
        return !isArm(text) && !priceIn(text);
    const std::optional<UnitType> own = typeNamedIn(text);
    return here.line.afterGap || (!isArm(text) && !priceIn(text) && !here.survey.isCounted) ||
           (isMarked(next) && !priceIn(text) && own && typeNamedIn(next.words.text).value_or(*own) == own);
}

bool headsByItsPlace(const Surroundings& here, Echelon echelon, Layout& layout) {
    const QString& text = here.line.words.text;
    const bool setOff = here.hasNested() || here.line.isHeading;
    if (echelon >= Echelon::Army)
        return setOff || here.line.afterGap || !priceIn(text);
    if (isCommand(echelon))
        return setOff || !isCommandAUnit(here, echelon, layout);
    if (echelon == Echelon::Section)
        return (setOff &&
                !mostly(followers(here), [](const Line& line) { return isDetail(line.words.text); })) ||
               headsSection(here);
    if (echelon == Echelon::Nation && (setOff || here.line.afterGap || isMarked(here.later.front())))
        return true;
    if (here.isFirst && !countIn(text) && isTitle(here))
        return true;
    if (here.hasNested())
        return nestsUnits(here, layout);
    return (here.line.isHeading && !isMarked(here.line)) || headsParagraph(here, layout);
}

} // namespace

bool endsInNumber(const QString& text) {
    static const QRegularExpression last(R"(\s\d{1,3}$)");
    return withoutBrackets(text).contains(last);
}

bool endsInBracketedNumber(const QString& text) {
    static const QRegularExpression last(R"(\(\+?\d{1,2}\)$)");
    return text.contains(last);
}

bool isOnlyPrice(const QString& text) {
    static const auto price = wordPattern(R"(^\W*\d+\s*<points>\W*$)");
    return text.contains(price);
}

Survey surveyOf(std::span<const Line> lines) {
    static const auto element = wordPattern(
        R"((?<![\d.])[2-8](?!sp)(?:<footElement>|<horseElement>)|\d\s?x\s?(?:<horseElement>|ps|bd|wb)\b)");
    Survey survey;
    int priced = 0;
    int counted = 0;
    for (const Line& line : lines) {
        const QString& text = line.words.text;
        const std::optional<int> price = isTotal(text) ? std::nullopt : priceIn(text);
        priced += price ? 1 : 0;
        survey.points += price.value_or(0);
        counted += isCounted(text) ? 1 : 0;
        survey.shortCounts += isCounted(text) && wordsIn(text) < 9 ? 1 : 0;
        survey.paragraphs += line.afterGap ? 1 : 0;
        survey.ofElements = survey.ofElements || text.contains(element);
        survey.hasCommands = survey.hasCommands || isCommand(echelonOf(text));
    }
    survey.hasPriceLines =
        std::ranges::count_if(lines, [](const Line& line) { return isOnlyPrice(line.words.text); }) > 2;
    survey.endsInNumbers =
        lines.size() > 3 && mostly(lines, [](const Line& line) { return endsInNumber(line.words.text); });
    survey.isPriced = priced > 1 && priced * 6 >= count(lines);
    survey.isCounted = counted > 1 && counted * 5 >= count(lines) * 2;
    return survey;
}

bool isHeading(const Surroundings& here, Layout& layout) {
    static const auto ofCommands = wordPattern(R"(^[^,:]*(?:<commands>|<each>))");
    const QString& text = here.line.words.text;
    const bool labelled = text.endsWith(u':');
    const Echelon echelon = echelonOf(text);
    if (here.survey.hasPriceLines && echelon == Echelon::Unknown)
        return here.isFirst && !isMarked(here.line) && !here.later.empty() &&
               !isOnlyPrice(here.later.front().words.text);
    if (here.later.empty())
        return labelled || (echelon >= Echelon::Army && !isMarked(here.line));
    if (const std::optional<Ruling>& next = here.later.front().ruling; next && next->as == ReadAs::Gear)
        return false;
    if (here.survey.endsInNumbers && endsInNumber(text) && !isCommand(echelon))
        return false;
    if (isCounted(text))
        return (labelled || here.hasNested()) && text.contains(ofCommands);
    if (labelled && !(priceIn(text) && here.hasNested()))
        return true;
    return headsByItsPlace(here, echelon, layout);
}

bool isGear(const Surroundings& here, Layout& layout) {
    static const auto label = wordPattern(R"(^<gearLabel>\s*[:=]|^\(.*\)$)");
    static const auto goesOn = wordPattern(R"(^(?:<with>|<each>|<all>)\s)");
    const QString& text = here.line.words.text;
    if ((text.contains(label) || (here.afterUnit && text.contains(goesOn))) && !firstCountIn(here.line.words))
        return true;
    if (!here.afterUnit || here.line.afterGap || here.survey.hasPriceLines || namesLeader(text) ||
        echelonOf(text) != Echelon::Unknown)
        return false;
    const QStringList items = itemsIn(text);
    if (here.survey.isPriced && !priceIn(text))
        return !layout.follows(Convention::UnpricedLinesAreUnits,
                               std::ranges::any_of(items, isDetail) ? -3
                               : looksLikeUnit(text)                ? 1
                                                                    : -1,
                               here.line.words);
    return !priceIn(text) && namesGear(text) && std::ranges::all_of(items, isDetail);
}

} // namespace galloper::typed
