#include "core/lists/typed/words.h"

#include "core/lists/pattern.h"

namespace galloper::typed {

namespace {

/// The first that fits is taken.
constexpr std::array<std::pair<const char*, Tags>, 15> shapes{{
    // A tab or a wide gap
    {R"(\s{3,}|\s?\t\s?)", Divider},
    // "II" in "II Corps"
    {R"((?<![\w'’.][ -])(?-i:\b[IVX]{1,5}(?:th|st|nd|rd|e|er)?(?=\.?[ /][\p{Lu}\d])))", Ordinal},
    // "Hale's", "Evans'"
    {R"([\p{L}\p{M}]++(?:['’]s|(?<=s)['’])(?!\p{L}))", Plain | Possessive},
    // "Tiger", with its quotation marks
    {R"((?<!\w)["“„«] ?\p{L}[\p{L} ]{0,30}["”“»])", Plain},
    // The x of "4xFoot", the "d'" of "d'Artois", or any word
    {R"((?<=\d)x|(?<=\d )x(?=(?-i:\p{Lu}))|[\p{L}\p{M}]+['’]?)", Plain},
    // "[ ][ ][ ]" or "☐☐☐", which are ticked off as a unit takes hits
    {R"((?:\[ ?\] ?)*\[ ?\]|[☐□○]{2,})", Strength},
    // "1,000", "12"
    {R"(\d{1,3}[.,]\d{3}(?!\d)|\d++(?![.,]\d))", Number | Digits},
    // "2.5"
    {R"(\d+[.,]\d+)", Code | Digits},
    // The dash of "2-4", "4/-/2" or "Ash -1"
    {R"((?<=\d)[-–:](?=\d)|(?<=/)[-–]|[-–](?=/)|(?<=\s)-(?=\d(?!\w|.\p{L})))", Mark},
    // The marks in "men-at-arms" and "V&W", and a full stop, are no words.
    {R"((?<=[\w.])[-&](?=\w)|\.\.?(?!\.))", {}},
    // ":"
    {":+", Divider | Colon},
    // " - ", "....", "=>", "|"
    {R"([-–—]+>?|[.…]+|=+>?|[|→]+)", Divider},
    // ";"
    {";", Comma | Semicolon},
    // ",", " / "
    {R"(,|(?<=\s)[/·•]|[/·•](?=\s))", Comma},
    // "***", or any other mark
    {R"([*★☆]+|\S)", Mark},
}};

/// Cuts text into runs of letters, numbers and marks, none of which has a meaning yet.
std::vector<Word> scanned(QStringView text, int column) {
    static const QRegularExpression anyShape = [] {
        QStringList all;
        for (const auto& shape : shapes)
            all << u'(' + QString(shape.first) + u')';
        return wordPattern(all.join(u'|'));
    }();
    std::vector<Word> words;
    for (const auto& found : anyShape.globalMatch(text.toString())) {
        const qsizetype start = found.capturedStart();
        Word word{{shapes[found.lastCapturedIndex() - 1].second}, text.mid(start, found.capturedLength())};
        const bool isJoined = start > 0 && !text[start - 1].isSpace();
        if (!word.is(Plain | NotPlain)) {
            if (isJoined && !words.empty() && word.text[0] == u'.')
                words.back().add(Stopped);
            continue;
        }
        word.column = column + static_cast<int>(start);
        const bool isQuoted = word.is(Plain) && word.text[0].isPunct();
        const QStringView letters = isQuoted ? word.text.mid(1).chopped(1).trimmed() : word.text;
        word.key = folded(letters);
        if (word.is(Possessive))
            word.key.truncate(word.key.indexOf(u'\''));
        if (word.is(Digits))
            word.number = QString(word.key).remove(u',').remove(u'.').left(word.is(Code) ? 1 : 8).toInt();
        if (word.is(Strength))
            word.number = static_cast<int>(word.text.count(word.text[0]));
        if (word.is(Plain))
            word.add(letters[0].isUpper() ? Capital : Lower);
        word.add(isJoined ? Joined : Tags());
        words.push_back(std::move(word));
    }
    return words;
}

/// The longest phrase at the start that the vocabulary has, or else one word.
Words firstPhraseOf(Words words) {
    int longest = 1;
    QString key = words[0].key;
    for (int size = 2; size <= words.size() && startsAPhrase(key); ++size) {
        key += u' ' + words[size - 1].key;
        longest = meaningOfPhrase(key) ? size : longest;
    }
    return words.first(longest);
}

Word withMeaning(Words phrase, const Word& next) {
    Word word = phrase.size() == 1 ? phrase[0] : joined(phrase, Plain);
    if (!word.is(Plain | Mark))
        return word;
    const Tags written = word.tags;
    const Meaning* exact = word.is(Capital) ? meaningOfPhrase(word.text.toString()) : nullptr;
    static_cast<Meaning&>(word) = exact ? *exact : meaningOfWord(word.key);
    const bool isKnown = word.troops || word.is(Tags(~0ULL, ~0ULL));
    word.add(written | (isKnown || phrase.starts(Mark) ? Tags() : Unknown));
    // The "War" of "Late War" is no German verb, and nor is there a verb in "Fielding's Horse" or "Commanded
    // Shot".
    const bool startsName = word.is(Possessive) || next.is(Capital, Plain);
    if (word.is(Capital) && word.text.back().isLower() && (word.column > 0 || startsName) &&
        phrase.size() == 1)
        word.tags = word.tags.without(Verb);
    word.add(word.key == u"*" ? TimesSign : Tags());
    // The W of "V&W" is not "with".
    word.tags = word.tags.without(word.is(Joined) ? With : Tags());
    // "Two-seater" counts nothing.
    if (word.is(Cardinal | Nth) && !next.is(Joined, Plain))
        word.tags = word.tags.without(Plain | Lower) | (word.is(Cardinal) ? Number : Ordinal);
    return word;
}

void addWhatFollows(Word& word) {
    constexpr Tags describes = Small | Quality | Size | Grade | Temper | FiguresWord | StrengthWord |
                               PointsWord | Dismounted | TurnWord | JokerWord | Each | TotalWord | Stars;
    if (word.troops)
        word.add(word.troops->isHint || word.is(GearWord | Element) ? Troops : Troops | Firm);
    if (word.is(Plain) ? word.is(describes) : !word.is(Ordinal | Calibre | Troops))
        word.add(Describing);
    if (word.is(Capital, Plain) &&
        !word.is(Describing | Nation | Arrives | Section | Colour | Setting | Label))
        word.add(Proper);
}

/// Brackets inside brackets are kept, but no deeper. One that is never closed runs to the end.
std::vector<Word> withBrackets(Words words, int depth) {
    const auto opens = [](const Word& word) {
        return word.is(Mark) ? int{QStringView(u"([{").contains(word.text)} -
                                   int{QStringView(u")]}").contains(word.text)}
                             : 0;
    };
    std::vector<Word> outer;
    for (; !words.empty(); words = words.skip(1)) {
        if (depth == 2 || opens(words[0]) <= 0) {
            outer.push_back(words[0]);
            continue;
        }
        int end = 1;
        for (int open = 1; end < words.size() && open + opens(words[end]) > 0; ++end)
            open += opens(words[end]);
        outer.push_back(joined(words.first(end + 1), Bracket));
        outer.back().inside = withBrackets(words.first(end).skip(1), depth + 1);
        words = words.skip(end);
    }
    outer = withMeasures(outer);
    for (Tags last; Word & word : outer) {
        addWhatFollows(word);
        for (const auto& [mark, after] :
             {std::pair{Comma, AfterComma}, {Divider, AfterDivider}, {Colon, AfterColon}})
            word.add(last.meets(mark) ? after : Tags());
        word.add(depth > 0 ? InBrackets : Tags());
        last = word.tags;
    }
    return outer;
}

} // namespace

const Word& Words::operator[](int place) const {
    static const Word nothing;
    place += place < 0 ? size() : 0;
    return place >= 0 && place < size() ? begin_[place] : nothing;
}

int Words::count(Tags tags) const {
    return static_cast<int>(std::count_if(begin_, end_, [&](const Word& word) { return word.is(tags); }));
}

Words Words::from(Tags tags) const {
    return {std::find_if(begin_, end_, [&](const Word& word) { return word.is(tags); }), end_};
}

Words Words::after(Tags tags) const {
    return {std::find_if(begin_, end_, [&](const Word& word) { return !word.is(tags); }), end_};
}

Words Words::chopped(Tags tags) const {
    Words kept = *this;
    while (kept.ends(tags))
        --kept.end_;
    return kept;
}

QString Words::text() const {
    return empty() ? QString()
                   : QStringView(begin_->text.begin(), end_[-1].text.end()).toString().simplified();
}

std::vector<Word> wordsIn(QStringView text, int column) {
    const std::vector<Word> bare = scanned(text, column);
    std::vector<Word> meant;
    for (Words rest = bare; !rest.empty();) {
        const Words phrase = firstPhraseOf(rest);
        rest = rest.past(phrase);
        meant.push_back(withMeaning(phrase, rest[0]));
    }
    return withBrackets(meant, 0);
}

QString phraseKey(QStringView phrase) {
    const bool isOneWord = std::ranges::all_of(phrase, [](QChar letter) { return letter.isLetter(); });
    return isOneWord ? folded(phrase) : joined(scanned(phrase, 0), Plain).key;
}

Word joined(Words words, Tags tags) {
    Word whole{{tags}, {words[0].text.begin(), words[-1].text.end()}, {}, words[0].column};
    for (const Tag tag : {Joined, Digits, Capital, Lower})
        whole.add(words.starts(tag) && (tag != Lower || whole.is(Plain)) ? tag : Tags());
    for (const Tag tag : {Stopped, Possessive})
        whole.add(words.ends(tag) ? tag : Tags());
    for (const Word& word : words)
        whole.key += whole.key.isEmpty() ? word.key : u' ' + word.key;
    return whole;
}

} // namespace galloper::typed
