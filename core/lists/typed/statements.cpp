#include "core/lists/typed/statements.h"

#include "core/lists/limits.h"
#include "core/lists/readers.h"
#include "core/lists/typed/heading_words.h"
#include "core/lists/typed/inline_list.h"
#include "core/lists/typed/roles.h"
#include "core/match.h"

namespace galloper::typed {

namespace {

using entry::Echelon;

QString whySkipped(const Line& line, bool first) {
    static const auto comment =
        wordPattern(R"(^(?:!|//|#[^#\s]|```|\[?(?:https?://|www\.)|<comment>\.?\s*(?::|\d*$)))");
    static const auto letter = wordPattern(R"(\p{L})");
    const QString& text = line.words.text;
    if (line.whole.column + line.whole.text.size() > longestLine)
        return Lists::tr("too long to be a unit");
    if (text.contains(comment))
        return Lists::tr("a comment");
    static const auto setting = wordPattern(R"(^<setting>\s*[:=]|^[^\d,]+\d{1,2}\+?\s+<forAll>[^\d,]*$)");
    if (text.contains(setting))
        return Lists::tr("a setting or an upgrade, not a unit");
    if (!text.contains(letter))
        return Lists::tr("no name");
    if (first && armyHeaderScore({0, {text}}) > 0 && !text.contains(u':') &&
        echelonOf(text) < Echelon::Brigade)
        return Lists::tr("a column's header");
    return {};
}

bool isSentence(const Passage& words) {
    static const auto verb = outsideBrackets("<leadIn>|^<pronoun>\\s");
    static const QRegularExpression stop(R"([.!?]$)");
    const QString head = words.text.section(divider(), 0, 0);
    const int length = wordsIn(head);
    if (startsUnit(words.text) || priceIn(words.text))
        return length > 9 && head.contains(verb) && itemsIn(head).size() < 3;
    return (length > 4 && head.contains(verb)) || (length > 7 && head.contains(stop)) ||
           length > 8 + (3 * itemsIn(head).size());
}

/// A line that says what the list adds up to, and nothing else.
std::optional<entry::Total> totalOn(const Passage& words, const Survey& survey, bool afterUnit) {
    static const auto onlyFigures =
        wordPattern(R"(^[\W\d]*(?:(?:<units>|<points>|<figures>|<strength>)[\W\d]*)+$)");
    static const QRegularExpression number(R"(\d[\d,]*)");
    if (!isTotal(words.text) && !(words.has(onlyFigures) && words.has(number) &&
                                  (afterUnit || priceIn(words.text) || words.text.contains(u':'))))
        return std::nullopt;
    if (const std::optional<entry::Total> total = totalIn(words.text))
        return total;
    const auto found = number.match(words.text);
    return survey.isPriced && found.hasMatch() ? entry::Total{.points = found.captured().remove(u',').toInt()}
                                               : entry::Total{};
}

const QRegularExpression& leadsIn() {
    static const auto pattern = wordPattern(R"(\s<leadIn>\s*(?:<of>)?\s*:$)");
    return pattern;
}

bool isByTimes(const Items& items) {
    return std::ranges::all_of(items, [](const Passage& item) {
        static const auto times = wordPattern(R"(^\d+\s*(?:x\s|[×*]))");
        return item.has(times);
    });
}

ListEntries headingAs(const Passage& words, std::optional<Echelon> ruled) {
    ListEntries entries = readHeading(words);
    if (entries.empty() || !is<entry::Heading>(entries.front().what))
        entries.insert(entries.begin(), {{}, entry::Heading{.echelon = Echelon::Section}});
    auto& heading = std::get<entry::Heading>(entries.front().what);
    heading.echelon = ruled.value_or(heading.echelon);
    heading.isRuled = ruled.has_value();
    return entries;
}

class LineReader {
public:
    LineReader(std::span<const Line> lines, Layout& layout)
        : lines_(lines), layout_(layout), survey_(surveyOf(lines)) {}

    ListEntries read() {
        for (std::size_t place = 0; place < lines_.size(); ++place) {
            const Line& line = lines_[place];
            const std::size_t first = entries_.size();
            // Bullets among long lines of rules, and as long as they are, only mark some units out.
            const auto isLong = [](const Line& one) { return itemsIn(one.words.text).size() > 3; };
            if (unitDepth_ &&
                (line.depth <= *unitDepth_ || (!survey_.isPriced && line.depth == *unitDepth_ + 1 &&
                                               isLong(line) && isLong(lines_[place - 1]))))
                unitDepth_.reset();
            readLine({survey_, line, lines_.subspan(place + 1), !begun_, afterUnit_});
            for (ListEntry& entry : std::span(entries_).subspan(first)) {
                entry.depth = line.depth;
                follow(entry);
            }
        }
        return std::move(entries_);
    }

private:
    void add(const ListEntries& more) { entries_.insert(entries_.end(), more.begin(), more.end()); }

    void follow(const ListEntry& entry) {
        if (is<entry::Aside>(entry.what))
            return;
        begun_ = true;
        afterUnit_ = isAnyOf<entry::Units, entry::Gear>(entry.what);
        awaitsPrice_ = survey_.hasPriceLines && afterUnit_ && !isOnlyPrice(entry.words.text);
        if (is<entry::Units>(entry.what) && !inList_)
            unitDepth_ = entry.depth;
        else if (is<entry::Heading>(entry.what))
            unitDepth_.reset();
    }

    void skip(const Passage& words, const QString& why) {
        const bool mayHoldUnits = firstCountIn(words) || words.text.size() >= longestLine;
        entries_.push_back(
            {.words = words,
             .what = entry::Aside{why},
             .doubt = mayHoldUnits ? Lists::tr("it was skipped, and may name units") : QString()});
    }

    void addGear(const Passage& words, bool mayBeUnit) {
        entries_.push_back(
            {.words = words,
             .what = entry::Gear{},
             .price = priceIn(words.text),
             .doubt = mayBeUnit ? guessText(Convention::UnpricedLinesAreUnits, false) : QString()});
    }

    void readLine(const Surroundings& here) {
        const Passage& words = here.line.words;
        inList_ = false;
        if (here.line.ruling)
            add(readAsRuled(here.line));
        else if (const QString why = whySkipped(here.line, here.isFirst); !why.isEmpty())
            skip(words, why);
        else if (awaitsPrice_ && !isTotal(words.text))
            addGear(words, false);
        else if (const std::optional<entry::Total> total = totalOn(words, survey_, afterUnit_);
                 total && !unitDepth_)
            entries_.push_back({words, *total});
        else if (unitDepth_)
            addGear(words, !survey_.isPriced && !isDetail(words.text) &&
                               (startsUnit(words.text) || typeNamedIn(words.text) ||
                                endsInNumber(words.text) || endsInBracketedNumber(words.text)));
        else if (isGear(here, layout_))
            addGear(words, !survey_.isPriced && itemsIn(words.text).size() == 1 && namesGear(words.text) &&
                               cut(words, divider()).size() == 1);
        else
            readSentences(here);
    }

    void readSentences(const Surroundings& here) {
        const std::vector<Passage> sentences = sentencesOf(here.line.words);
        const bool isParagraph = sentences.size() > 1 && std::ranges::any_of(sentences, isSentence);
        for (const Passage& words : sentences) {
            if (const std::optional<entry::Total> total = totalOn(words, survey_, afterUnit_))
                entries_.push_back({words, *total});
            else if (const std::optional<InlineList> list = listIn(words, here, layout_);
                     list && !isOnlyTalk(*list, isParagraph))
                readList(*list);
            else if (words.text.endsWith(u':') && (isSentence(words) || words.has(leadsIn())))
                add(readLeadIn(words));
            else if (list || isSentence(words) || (isParagraph && !startsUnit(words.text)))
                skip(words, Lists::tr("a sentence, not a unit"));
            else
                readPhrase(words, here, sentences.size() == 1);
        }
    }

    bool isOnlyTalk(const InlineList& list, bool inParagraph) const {
        const bool hasCounts = std::ranges::count_if(list.items, startsUnit, &Passage::text) >
                               (inParagraph && !list.isProse ? 1 : 0);
        return list.isProse ? survey_.shortCounts > 1 && !isByTimes(list.items) : inParagraph && !hasCounts;
    }

    void readPhrase(const Passage& words, const Surroundings& here, bool isWholeLine) {
        if (namesLeader(words.text) && !survey_.ofElements)
            readLeader(words, here);
        else if (isWholeLine ? isHeading(here, layout_)
                             : echelonOf(words.text) != Echelon::Unknown && !isCounted(words.text))
            readHeadingLine(words);
        else
            readUnitLine(words, here);
    }

    UnitContext context() const {
        return {.amongCounts = survey_.isCounted, .ofElements = survey_.ofElements};
    }

    void readList(const InlineList& list) {
        inList_ = true;
        add(list.isProse ? readLeadIn(list.front) : headingAs(list.front, std::nullopt));
        const std::size_t first = entries_.size();
        add(readItems(list.items, layout_, {.amongCounts = true, .ofElements = survey_.ofElements}));
        if (list.isProse && entries_.size() > first && !isByTimes(list.items))
            entries_[first].doubt = Lists::tr("its units were picked out of a sentence");
    }

    void readHeadingLine(const Passage& words) {
        const std::size_t first = entries_.size();
        add(headingAs(words, std::nullopt));
        if (const std::optional<Count> count = countIn(words.text);
            count && count->number > 1 && isCounted(words.text))
            entries_[first].doubt =
                Lists::tr("it counts several commands, and the units under it were taken once");
        else if (firstCountIn(words) && !totalIn(words.text))
            entries_[first].doubt = Lists::tr("it was taken for a heading, and may name units");
    }

    void readLeader(const Passage& words, const Surroundings& here) {
        const Items items = itemsOf(words, Parting::AtNumbers);
        if (items.size() > 1 && isCounted(items[1].text)) {
            add(readItems(items, layout_, context()));
        } else if ((priceIn(words.text) || survey_.hasPriceLines) && !survey_.hasCommands) {
            // Where everything is bought, a general is a model like the rest.
            entries_.push_back(readUnits(words, layout_, context()));
            if (auto* units = std::get_if<entry::Units>(&entries_.back().what);
                units && units->leads == entry::Leads::Nobody)
                units->leads = entry::Leads::Command;
        } else {
            add(readItems({words}, layout_, context()));
            if (here.hasNested() && isDetail(here.later.front().words.text))
                unitDepth_ = here.line.depth;
        }
    }

    void readUnitLine(const Passage& words, const Surroundings& here) {
        const Items items = unitsOn(words, here, layout_);
        inList_ = items.size() > 1;
        add(readItems(items, layout_, context()));
        const bool isOdd =
            (survey_.isCounted || survey_.isPriced || wordsIn(words.text) > 3) && !looksLikeUnit(words.text);
        static const auto rank = outsideBrackets(R"(^\S+\s+<rank>\.?\s+(?!<with>|<of>)\p{L})");
        if (isOdd && entries_.back().doubt.isEmpty())
            entries_.back().doubt = Lists::tr("it was taken for a unit, but is unlike the others");
        else if (words.has(rank) && !typeNamedIn(words.text) && !priceIn(words.text) && !survey_.ofElements)
            entries_.back().doubt = Lists::tr("it was taken for a unit, and may be a general");
    }

    std::span<const Line> lines_;
    Layout& layout_;
    Survey survey_;
    ListEntries entries_;
    std::optional<int> unitDepth_; ///< Deeper lines than this are gear.
    bool begun_ = false;
    bool afterUnit_ = false;
    bool inList_ = false;
    bool awaitsPrice_ = false;
};

ListEntries unitsAsRuled(const Passage& words, const Ruling& ruling) {
    Layout layout({Convention::NumbersCountUnits});
    if (!ruling.splitAtCommas)
        return {readUnits(words, layout, {.number = ruling.number})};
    const std::vector<Part> parts = cut(words, divider());
    const bool headed = parts.size() > 1 && !parts.front().words.text.contains(u',');
    ListEntries entries =
        headed ? headingAs(words.through(parts.front().words, parts.end()[-2].words), Echelon::Section)
               : ListEntries();
    const ListEntries units = readItems(itemsOf(headed ? parts.back().words : words, Parting::AtNames),
                                        layout, {.number = ruling.number});
    entries.insert(entries.end(), units.begin(), units.end());
    return entries;
}

ListEntries entriesAsRuled(const Passage& words, const Ruling& ruling) {
    switch (ruling.as) {
    case ReadAs::Unit:
        return unitsAsRuled(words, ruling);
    case ReadAs::Command:
        return headingAs(words, std::clamp(echelonOf(words.text), Echelon::Brigade, Echelon::Corps));
    case ReadAs::Army:
        return headingAs(words, Echelon::Army);
    case ReadAs::General:
        return {{words, entry::Leader{readGeneral(words.text)}}};
    case ReadAs::Gear:
        return {{words, entry::Gear{}}};
    case ReadAs::Nothing:
        break;
    }
    return {{words, entry::Aside{Lists::tr("you left it out")}}};
}

} // namespace

ListEntries readLines(std::span<const Line> lines, Layout& layout) {
    return LineReader(lines, layout).read();
}

ListEntries readAsRuled(const Line& line) {
    ListEntries entries = entriesAsRuled(line.words, *line.ruling);
    for (ListEntry& entry : entries) {
        entry.depth = line.depth;
        entry.doubt.clear();
    }
    return entries;
}

} // namespace galloper::typed
