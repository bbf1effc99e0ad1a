#include "core/lists/typed/unit_words.h"

#include "core/lists/limits.h"
#include "core/match.h"

namespace galloper::typed {

namespace {

using Written = Count::Written;

/// Past this, a bare number is a regiment's, or its figures.
constexpr int mostBareCount = 20;

const QRegularExpression& pricePattern() {
    static const auto pattern = wordPattern(
        R"((?:@\s*\d+\s*[x×]\s*\d+\s*)?(?:[@=]\s*)?(?<![\d.,])(\d{1,2}[,.]\d{3}|\d{1,5})(?:[.,]\d)?\s*<points>\.?(?:\s*<each>)?|<points>\s*[:=]\s*(\d{1,5})|)"
        R"(@\s*(\d{1,4})(?:\s*<each>)?|^(\d{2,4})\s+[-–]\s|\[(\d{2,4})\]|\((\d{3})\)|(?:\s[-–=]|:|\.{3})\s*([2-9]\d|\d{3})$)");
    return pattern;
}

std::optional<Count> countWithTimes(const QString& text) {
    static const auto first = wordPattern(
        R"(^(?:(?:[0-9]+\s*[-–]\s*)?([0-9]+|<numbers>)\s*(?:x(?=[\s\d])|[×*]|(?<=\d)x)|[x×]\s?([0-9]+)\s)\s*(.+)$)");
    static const auto last = wordPattern(R"(^(.+?)\s*(?:(?:\sx|×)\s*([0-9]+)|\s([0-9]+)\s*[x×])$)");
    static const auto plain = wordPattern(R"(^\d|^(?:\S+\s+){0,3}<formations>)");
    static const auto range = wordPattern(R"(^\d+\s*[-–]\s*\d)");
    if (const auto found = first.match(text); found.hasMatch())
        return Count{numberNamed(found.captured(1) + found.captured(2)).value_or(1), found.captured(3),
                     found.captured(3).contains(plain) ? Written::Plainly : Written::Times,
                     text.contains(range)};
    if (const auto found = last.match(text); found.hasMatch())
        return Count{*numberNamed(found.captured(2) + found.captured(3)), found.captured(1), Written::Times};
    return std::nullopt;
}

std::optional<Count> countWithoutTimes(const QString& text) {
    static const auto bare = wordPattern(
        R"(^(?:<about>\s+)?(?:([0-9]+\s*(?:[-–]|to|<or>)\s*)?([0-9]+)|(<numbers>)|<article>)\s+(?!<calibre>|<and>|[-–=:&/])(.+)$)");
    static const auto plain = wordPattern(R"(^(?:(?!<with>)[^\s,]+\s+){0,4}<formations>)");
    static const auto designation = wordPattern(R"(^(?:<formation>|<brigade>|<corps>|division)(?!\s+<of>))");
    static const auto alone = wordPattern(R"(^\S+(?:$|,))");
    const auto found = bare.match(text);
    if (!found.hasMatch())
        return std::nullopt;
    Count count{numberNamed(found.captured(2) + found.captured(3)).value_or(1), found.captured(4)};
    count.isRange = found.hasCaptured(1);
    count.written = found.hasCaptured(2) && !count.name.contains(plain) ? Written::Bare : Written::Plainly;
    if (count.name.contains(designation) && count.number > 1 && count.written == Written::Bare)
        return std::nullopt;
    count.mayBeName = count.number == 1 && count.name.contains(designation) && count.name.contains(alone);
    return count;
}

/// How far a number looks like a count of units, as against figures or a regiment's number.
int leanToCounting(const Count& count, const QString& whole) {
    static const auto each = wordPattern("@|<each>");
    static const auto arm = wordPattern("^<arm>$");
    static const auto plural =
        wordPattern(R"(\p{L}{2}[^\Ws'’u]s\b|men\b|<arm>|<infantry>|<cavalry>|<artillery>)");
    const int number = count.number;
    const bool priced = priceIn(whole) && !whole.contains(each);
    if (count.written == Written::Times && !priced)
        return number < mostBareCount ? certain : -1;
    if (count.written == Written::Times)
        return number < 5 ? 2 : -2;
    if (number > mostBareCount)
        return -certain;
    constexpr std::array bySize{2, 2, 2, 2, 1, 1, 0, 0, -1, -1, -2};
    int lean = bySize[std::min(number, 10)];
    lean += count.name.contains(arm) ? 1 : 0;
    lean += whole.contains(each) ? 1 : 0;
    lean -= count.name.contains(plural) || number < 4 ? 0 : 1;
    lean -= priced ? 2 : 0;
    lean -= namesGear(whole) ? 1 : 0;
    lean -= itemsIn(whole).size() > 3 ? 2 : 0;
    return std::clamp(lean, 1 - certain, certain - 1);
}

class UnitReader {
public:
    UnitReader(const Passage& words, Layout& layout, const UnitContext& context)
        : words_(words), layout_(layout), context_(context) {}

    ListEntry read() {
        partName();
        takeCount();
        takeLastNumber();
        for (const QString& detail : std::as_const(bracketed_))
            readDetail(detail, true);
        for (const QString& detail : std::as_const(details_))
            readDetail(detail, false);
        notes_.removeAll(QString());
        settleType();
        doubtHiddenUnits();
        units_.unit.name = name_.toStdString();
        units_.unit.notes = notes_.join(u", ").toStdString();
        if (units_.copies == 0 || name_.isEmpty())
            return {words_,
                    entry::Aside{name_.isEmpty() ? Lists::tr("no name") : Lists::tr("a count of none")}};
        return {.words = words_, .what = units_, .price = priceIn(words_.text), .doubt = doubt_};
    }

private:
    /// The name runs to a divider, or to a comma that a detail follows.
    void partName() {
        static const QRegularExpression loose(R"(^[\s,;:.@=–—-]+|[\s,;:@=–—-]+$|(?<=\S{5}|\))\.+$)");
        static const auto lastStrength =
            wordPattern(R"([\s,]+(\d{1,4}\s*<strength>.*|<strength>\s*\d{1,2})$)");
        QString text = words_.text.simplified();
        // The number in "Spears, Crushing Strength (2)" belongs to the rule before it.
        static const auto ofARule = wordPattern(R"((?:,|<with>)(?!\s*<quality>)[^,(]+\K\((\d+)\))");
        // In SAGA a point buys a unit, though its figures may then be shared out otherwise.
        static const auto bought = wordPattern(R"(^(\d)\s*<points>\s+<of>\s+)");
        if (text.contains(bought))
            doubt_ = guessText(Convention::NumbersCountUnits, true);
        prices_ = takePrices(text.replace(bought, R"(\1 x )"));
        text.remove(loose).replace(ofARule, R"(\1)");
        bracketed_ = takeBrackets(text);
        QStringList parts = text.remove(loose).split(divider(), Qt::SkipEmptyParts);
        QStringList names = itemsIn(parts.isEmpty() ? QString() : parts.takeFirst());
        const auto detail =
            std::find_if(names.begin() + std::min(1, count(names)), names.end(), [&](const QString& item) {
                return isDetail(item) || !prices_.isEmpty() || names.size() > 2 || countIn(names.front());
            });
        const bool belongs = names.size() > 1 && isNumbered(names[1]);
        const qsizetype kept = std::max<qsizetype>(detail - names.begin(), belongs ? 2 : 0);
        details_ = names.mid(kept) + itemsIn(parts.join(u','));
        name_ = names.mid(0, kept).join(u", ").remove(loose);
        if (const auto found = lastStrength.match(name_); found.hasMatch() && !context_.ofElements) {
            details_ = QStringList{found.captured(1)} + details_;
            name_.truncate(found.capturedStart());
        }
    }

    bool countsUnits(const Count& count) {
        if (context_.number)
            return context_.number == NumberIs::Count;
        if (count.mayBeName)
            return context_.amongCounts;
        // In a list that buys figures, "4 Weapon Teams" may be one unit as "20 Spearmen" is.
        static const auto bought =
            wordPattern(R"(^\d+\s+(?!<formations>|x\s)(?:\p{L}+\s+)+(?!<units>)<formations>$)");
        if (count.written == Written::Plainly && !prices_.isEmpty() && name_.contains(bought))
            return layout_.follows(Convention::NumbersCountUnits, 2, words_);
        if (count.written == Written::Plainly || count.number <= 1)
            return true;
        const int lean = leanToCounting(count, words_.text);
        return lean == certain || layout_.follows(Convention::NumbersCountUnits, lean, words_);
    }

    void takeCount() {
        const std::optional<Count> count = countIn(name_);
        if (count && context_.number == NumberIs::Strength && count->number <= mostStrength &&
            count->number > 0) {
            units_.unit.strength = count->number;
            name_ = count->name;
        }
        if (!count || !countsUnits(*count))
            return;
        units_.copies = count->number;
        counted_ = true;
        name_ = count->name;
        if (count->isRange)
            doubt_ = Lists::tr("it gives a range, and the larger number was taken");
        multiplyOut();
        tidyCountedName();
    }

    /// "2 brigades of 4 battalions" are eight units.
    void multiplyOut() {
        static const auto ofCommands = wordPattern(
            R"(^(?:\S+\s+){0,2}<commands>,?\s+(?:<each>\s+)?(?:<of>|<with>)\s+(\d|<numbers>)(?:\s*x)?(?:\s+(?!<figures>|<strength>)(.+))?$)");
        if (const auto found = ofCommands.match(name_); found.hasMatch()) {
            units_.copies *= numberNamed(found.captured(1)).value_or(1);
            notes_ << name_;
            name_ = found.hasCaptured(2) ? found.captured(2)
                                         : name_.left(found.capturedStart(1)).trimmed().section(u' ', 0, -2);
            doubt_ = guessText(Convention::CommasPartUnits, true);
        }
    }

    /// "Battalions of Town Militia" are Town Militia, and "Infantry Units with muskets" Infantry.
    void tidyCountedName() {
        static const auto lead = wordPattern(
            R"(^(?!<artillery>)(?:<formations>|<formation>|<strength>)\s+(?:<each>\s+)?<of>\s*(?=\S)|^<units>\s+(?!<with>)|^of\s+|^de\s+(?=\p{Ll}))");
        static const auto figures = wordPattern(R"(^(\d{1,3})\s+(?!<calibre>)(\p{L}.*)$)");
        static const auto tail = wordPattern(R"(^(.+?)\s+<units>\s*(.*)$)");
        static const auto described =
            wordPattern(R"(^(\p{L}+)\s+(<units>\s+<of>\s*\p{L}.*|<units>\s+<of>\s+\d+\s+(?!<figures>).*)$)");
        static const auto sized =
            wordPattern(R"(^(.+?)\s+(?:<each>\s+)?<of>\s+(\d+\s*(?:<figures>|<strength>).*)$)");
        if (const auto found = sized.match(name_); found.hasMatch()) {
            details_.prepend(found.captured(2));
            name_ = found.captured(1);
        }
        if (const auto found = described.match(name_); found.hasMatch() && !typeNamedIn(found.captured(1))) {
            details_.prepend(found.captured(1));
            name_ = found.captured(2);
        }
        name_.remove(lead);
        if (const auto found = figures.match(name_);
            found.hasMatch() && !context_.ofElements && !isDetail(name_)) {
            notes_ << Lists::tr("%n figure(s)", "", found.captured(1).toInt());
            name_ = found.captured(2);
        }
        if (const auto found = tail.match(name_); found.hasMatch()) {
            name_ = found.captured(1);
            notes_ << found.captured(2);
        }
        // Not a name such as "uThulwana", whose capital comes later.
        if (!name_.isEmpty() && name_.section(u' ', 0, 0).isLower())
            name_[0] = name_[0].toUpper();
    }

    /// "uVe 4" may have a strength, "Infantry 4" a count, and "Squadron 2" only a name.
    void takeLastNumber() {
        static const auto last = wordPattern(R"(^(.*\p{L}\S*)\s+(\d{1,3})$)");
        static const auto named =
            wordPattern(R"((?:<formation>|<of>|<with>|<leader>|<shortening>\.?|<armour>|mk|mark|type|#)$)");
        static const auto arm = wordPattern("^<arm>$");
        const auto found = last.match(name_);
        const int number = found.captured(2).toInt();
        if (number == 0 || number > mostStrength || context_.number == NumberIs::Name)
            return;
        if (context_.number == NumberIs::Count && !counted_) {
            units_.copies = number;
            counted_ = true;
        } else if (context_.number == NumberIs::Strength ||
                   (!found.captured(1).contains(named) && layout_.follows(Convention::LastNumberIsStrength,
                                                                          number == 1   ? -3
                                                                          : number > 12 ? -1
                                                                          : number > 2  ? 1
                                                                                        : 0,
                                                                          words_))) {
            units_.unit.strength = number;
        } else {
            return;
        }
        name_ = found.captured(1);
        if (name_.contains(arm) && !context_.number && !counted_)
            doubt_ = guessText(Convention::LastNumberIsStrength, true);
    }

    bool readBareNumber(int number, bool bracketed) {
        static const auto arm = wordPattern("^<arm>$");
        const bool counts = context_.number ? context_.number == NumberIs::Count
                                            : !bracketed && name_.contains(arm) && number <= mostBareCount;
        if (counts && !counted_) {
            units_.copies = number;
            if (!context_.number)
                doubt_ = guessText(Convention::LastNumberIsStrength, true);
        } else if (context_.number == NumberIs::Name) {
            name_ += u' ' + QString::number(number);
        } else if (number > 0 && !units_.unit.strength) {
            units_.unit.strength = number;
            if (name_.contains(arm) && !counted_ && !context_.number)
                doubt_ = guessText(Convention::LastNumberIsStrength, true);
        } else {
            return false;
        }
        return true;
    }

    void readDetail(QString detail, bool bracketed) {
        static const auto bare = wordPattern(R"(^([0-9]{1,2})(?: <each>)?$)");
        static const auto times =
            wordPattern(R"(^(?:[x×]\s*([0-9]+)|([0-9]+|<numbers>)\s*(?:[x×]|<units>|(<battalions>))\.?)$)");
        static const auto strengthFirst = wordPattern(R"(^(\d{1,4}\s*<strength>)\s+(?!<each>)(.+)$)");
        static const auto arrives = wordPattern(R"(<arrives>|^(\p{L}+ )?<turn> \d)");
        if (const auto found = strengthFirst.match(detail); found.hasMatch()) {
            readDetail(found.captured(1), bracketed);
            detail = found.captured(2);
        }
        if (const auto found = bare.match(detail);
            found.hasMatch() && readBareNumber(found.captured(1).toInt(), bracketed))
            return;
        if (const std::optional<int> strength = strengthIn(detail); strength && !context_.ofElements) {
            units_.unit.strength = strength;
        } else if (const auto found = times.match(detail);
                   found.hasMatch() && !counted_ && context_.number != NumberIs::Name) {
            units_.copies = numberNamed(found.captured(1) + found.captured(2)).value_or(1);
            counted_ = true;
            if (found.hasCaptured(3))
                doubt_ = guessText(Convention::CommasPartUnits, true);
        } else if (isQuality(detail) && units_.unit.quality.empty()) {
            units_.unit.quality = detail.toStdString();
        } else {
            if (detail.contains(arrives))
                units_.unit.arrival = arrivalNamedIn(detail);
            if (marksGeneral(detail))
                units_.leads = entry::Leads::Army;
            notes_ << detail;
        }
    }

    void settleType() {
        static const auto general = wordPattern(R"((?:^|\s)(?:general|gen|<chief>)(?![\w'’]))");
        static const auto with = wordPattern(R"(\s<with>)");
        std::optional<UnitType> type = typeNamedIn(name_.section(with, 0, 0));
        if (!type)
            type = typeNamedIn(name_);
        for (const QString& note : std::as_const(notes_))
            if (!type && !namesGear(note))
                type = typeNamedIn(note);
        units_.unit.type = type.value_or(UnitType::Infantry);
        units_.typed = type.has_value();
        if (context_.ofElements && name_.contains(general))
            units_.leads = entry::Leads::Army;
        notes_ << prices_;
    }

    /// A count of some other kind of troops, inside these words, may be of units that were missed.
    void doubtHiddenUnits() {
        static const auto inner = wordPattern(
            R"((?<=[\s(+])(?:\d{1,2}|<numbers>|<article>)\s*(?:[x×]|\s)\s*(?!<figures>|<strength>|<points>|<calibre>)((?:[^\s,()]+\s*){1,3}))");
        static const auto formation = wordPattern("<formations>|<formation>");
        static const auto choice = outsideBrackets(R"(\s<or>\s+\d+\s*[x×\s])");
        if (words_.has(choice))
            doubt_ = Lists::tr("it offers a choice, and the first was taken");
        for (const auto& found : inner.globalMatch(words_.text)) {
            const std::optional<UnitType> type = typeNamedIn(found.captured(1));
            const bool other =
                type && type != units_.unit.type && !namesGear(found.captured(1)) && prices_.isEmpty();
            if (doubt_.isEmpty() && !context_.number &&
                (other || (found.captured(1).contains(formation) && units_.copies == 1 &&
                           type.value_or(units_.unit.type) != UnitType::Cavalry)))
                doubt_ = guessText(Convention::CommasPartUnits, false);
        }
    }

    const Passage& words_;
    Layout& layout_;
    const UnitContext& context_;
    entry::Units units_;
    QString name_;
    QStringList bracketed_;
    QStringList details_;
    QStringList prices_;
    QStringList notes_;
    QString doubt_;
    bool counted_ = false;
};

} // namespace

std::optional<Count> countIn(const QString& text) {
    const QString head = itemsIn(withoutBrackets(text).section(divider(), 0, 0)).value(0);
    std::optional<Count> count = countWithTimes(head);
    if (const std::optional<Count> plain = countWithoutTimes(head);
        !count || (plain && plain->written == Written::Plainly && head.endsWith(plain->name) &&
                   !head.endsWith(count->name)))
        count = plain;
    if (count && text.startsWith(head))
        count->name += text.mid(head.size());
    return count;
}

bool isCounted(const QString& text) {
    const std::optional<Count> count = countIn(text);
    return count && (count->written != Written::Bare || count->number <= mostBareCount);
}

bool isNumbered(const QString& text) {
    static const auto ordinal = wordPattern(
        R"(^(?:<the>\s+)?(?:\d{1,3}(?:\.?<ordinalEnding>|\.(?=\s|$)|[°º])|(?:\d{1,2}<ordinalEnding>?|[ivx]+)\.?\s?/\s?\w))");
    return text.contains(ordinal);
}

std::optional<int> priceIn(const QString& text) {
    std::optional<int> dearest;
    for (const auto& found : pricePattern().globalMatch(text))
        dearest = std::max(dearest.value_or(0),
                           found.captured(found.lastCapturedIndex()).remove(u',').remove(u'.').toInt());
    return dearest;
}

QStringList takePrices(QString& text) {
    static const QRegularExpression marks(R"(^[\s\[(@=:.–-]+|[\])\s–-]+$)");
    static const QRegularExpression emptied(R"(\(\s*\)|\[\s*\])");
    QStringList prices;
    for (const auto& found : pricePattern().globalMatch(QString(text)))
        prices << found.captured().remove(marks);
    text = text.replace(pricePattern(), " ").remove(emptied).simplified();
    return prices;
}

std::optional<int> strengthIn(const QString& detail) {
    static const auto strength = wordPattern(
        R"(^(?:<all>\s+|<each>\s+)?(?:<strength>\.?\s*[:=]?\s*([0-9]{1,4})|([0-9]{1,4})\s*<strength>)\.?(?: <each>\.?)?$)");
    const auto found = strength.match(detail);
    const int points = (found.captured(1) + found.captured(2)).toInt();
    return points > 0 && points <= mostStrength ? std::optional(points) : std::nullopt;
}

bool marksGeneral(const QString& detail) {
    static const auto leads = wordPattern(
        R"(^(?:<with>\s+|\+\s*|incl\w*\.?\s+)?(?:<the>\s+|<article>\s+)?(?:general|gen|<chief>)\.?$)");
    return detail.contains(leads);
}

bool namesGear(const QString& text) {
    static const auto gear = wordPattern("<gear>");
    return text.contains(gear);
}

bool isDetail(const QString& text) {
    static const auto measure = wordPattern(
        R"(^(?:<all>\s+|<each>\s+|<about>\s+)?(?:[\d,.]+|<numbers>)\s*(?:[x×]\s*)?(?:(?:<figures>|<strength>|<points>)(?![\w-]|\s+<of>|\s+at\s)|<units>\W*$|$))"
        R"(|^\d[\d,.]{2,}\s*(?:<arm>|inf|cav)\W*$|^(?:<size>|<quality>|[x×]\s?\d+)\W*$|^(?:<with>|<each>|<all>|<gearLabel>|<arrives>|@))");
    const QString words = withoutBrackets(text);
    static const auto troops = wordPattern("(?!<gear>)(?:<infantry>|<cavalry>|<artillery>|<formations>)");
    return words.isEmpty() || words.contains(measure) || strengthIn(words) ||
           (namesGear(words) && !words.contains(troops));
}

bool looksLikeUnit(const QString& text) {
    static const auto sign =
        wordPattern(R"(\d\s*(?:<strength>|<figures>)|<formation>|<formations>|\([x×]?\d{1,2}\)|<quality>)");
    return countIn(text) || isNumbered(text) || priceIn(text) || typeNamedIn(text) || text.contains(sign);
}

ListEntry readUnits(const Passage& words, Layout& layout, const UnitContext& context) {
    return UnitReader(words, layout, context).read();
}

} // namespace galloper::typed
