#include "core/lists/typed/heading_words.h"

#include "core/lists/typed/unit_words.h"
#include "core/match.h"

namespace galloper::typed {

namespace {

using entry::Echelon;

/// Its first words, without a count, brackets or what describes them.
QString nameIn(const QString& text) {
    static const auto end = wordPattern(R"(\s<with>|\s<under>|[,;@]|\s[+-]?\d)");
    const QString head = withoutBrackets(text).section(divider(), 0, 0).trimmed();
    const std::optional<Count> count = countIn(head);
    return (count ? count->name : head).section(end, 0, 0).trimmed();
}

/// A post with nobody's name: "Commander", "C-in-C".
bool isOnlyPost(const QString& text) {
    static const auto post = wordPattern(
        R"(^(?:(?:<army>|<corps>|<division>|<brigade>|overall|divisional)\s+)?(?:<leader>|<chief>|co)\.?$)");
    return text.contains(post);
}

bool isPersonsName(const QString& text) {
    static const auto name = wordPattern(R"(^\p{L}[\p{L}.'’-]*(?: [\p{L}.'’-]+){0,4}$)");
    return text.contains(name) && echelonOf(text) == Echelon::Unknown && !looksLikeUnit(text) &&
           !isDetail(text);
}

class HeadingReader {
public:
    explicit HeadingReader(const Passage& words) : words_(words) {}

    ListEntries read() {
        // A general may follow his command with no mark between them, but a rank may hold a command's name.
        static const auto marks = wordPattern(
            R"(<rank>(*SKIP)(*FAIL)|[()\[\];:|]|,(?!\d{3}\b)|\s[-=]+\s|[–—]|(?<=\p{L})-\s|<under>|)"
            R"((?:<corps>|<division>|<brigade>)\K\.?\s+(?=<rank>\.?\s+\p{L}))");
        for (const Part& part : cut(words_, marks))
            take(part);
        ListEntries entries;
        if (!heading_.name.isEmpty() || heading_.side) {
            heading_.echelon = heading_.side ? Echelon::Army : heading_.echelon;
            entries.push_back({names_.empty() ? Passage{} : names_.front(), heading_});
            for (const Passage& name : std::span(names_).subspan(std::min(1, count(names_))))
                entries.push_back({name, entry::MoreOfHeading{}});
        }
        for (const auto& [first, last] : leaders_) {
            static const auto chief = wordPattern("<chief>");
            const qsizetype end = last.column - words_.column + last.text.size();
            const Passage words = words_.through(first, last);
            const QString closed =
                words.text +
                (words.text.count(u'(') > words.text.count(u')') ? words_.text.mid(end, 1) : QString());
            entries.push_back({.words = words,
                               .what = entry::Leader{readGeneral(closed), words.has(chief)},
                               .price = priceIn(closed)});
        }
        entries.insert(entries.end(), totals_.begin(), totals_.end());
        return entries;
    }

private:
    void take(const Part& part) {
        static const auto label = wordPattern("^(?:<army>|name)$");
        const QString& text = part.words.text;
        const bool bracketed = part.cutBefore.endsWith(u'(') || part.cutBefore.endsWith(u'[');
        const Echelon echelon = echelonOf(text);
        const bool afterPost = inLeader_ && isOnlyPost(leaders_.back().second.text) && !bracketed;
        if (std::optional<entry::Total> total =
                isDetail(text) && !(inLeader_ && priceIn(text) && heading_.name.isEmpty()) ? totalIn(text)
                                                                                           : std::nullopt) {
            total->isOfHeading = true;
            totals_.push_back({part.words, *total});
            inLeader_ = false;
        } else if (inLeader_ &&
                   (afterPost || isOnlyPost(text) || (!namesLeader(text) && echelon < Echelon::Section))) {
            leaders_.back().second = part.words;
        } else if (namesLeader(text) || (part.cutBefore.size() > 2 && !bracketed) ||
                   (isPersonsName(text) && !bracketed && part.cutBefore != u"," && !heading_.name.isEmpty() &&
                    !heading_.name.contains(label)) ||
                   (names_.empty() && leaders_.empty() && namesLeader(words_.text))) {
            leaders_.emplace_back(part.words, part.words);
            inLeader_ = true;
        } else {
            addName(part, bracketed, heading_.name.contains(label) && part.cutBefore == u":");
            heading_.echelon = heading_.echelon < Echelon::Brigade && !bracketed
                                   ? std::max(heading_.echelon, echelon)
                                   : heading_.echelon;
        }
    }

    void addName(const Part& part, bool bracketed, bool replaces) {
        const QString text = part.words.text.simplified();
        names_.push_back(part.words);
        inLeader_ = false;
        if (sideNamedIn(text))
            heading_.side = sideNamedIn(text);
        if (heading_.name.isEmpty() || replaces)
            heading_.name = text;
        else if (!bracketed)
            heading_.name += (part.cutBefore == u"," ? ", " : " – ") + text;
        else if (!sideNamedIn(text))
            heading_.name += " (" + text + u')';
    }

    const Passage& words_;
    entry::Heading heading_;
    std::vector<Passage> names_;
    std::vector<std::pair<Passage, Passage>> leaders_; ///< The first and last part of each.
    bool inLeader_ = false;
    ListEntries totals_;
};

} // namespace

bool namesLeader(const QString& text) {
    static const auto ranked = wordPattern(
        R"(^(?:(?:\d<ordinalEnding>|<ordinals>|<the>)\s+)?(?:(?:<rank>|<chief>(?<!warlord))[\s.-]*)+)");
    static const auto post =
        wordPattern(R"(^(?:(?!<of>)\S+\s+){0,3}<leader>\.?$|^<leader>\s(?!<heroes>)|^\S+\s+<rank>$)");
    static const auto regiment = wordPattern(
        R"(['’]s\b|<regimental>|<formation>|<formations>|<brigade>|division|<corps>|<army>|\swing$)");
    static const auto marked = wordPattern(R"(\(<chief>\s*[,)])");
    static const auto lastPost = wordPattern(R"((?:<leader>|<rank>)\.?$)");
    const QString name = nameIn(text);
    if (const auto found = ranked.match(name); found.hasMatch()) {
        const QString rest = name.mid(found.capturedEnd());
        return !rest.contains(regiment) && !typeNamedIn(rest);
    }
    if (name.contains(post))
        return !name.contains(u'\'') &&
               (name.contains(lastPost) || (!name.contains(regiment) && !typeNamedIn(name)));
    return text.contains(marked) && !isCounted(text) && !typeNamedIn(name) &&
           echelonOf(name) == Echelon::Unknown;
}

General readGeneral(const QString& text) {
    static const QRegularExpression rating(R"(\s*([*★]+☆*)$)");
    QString name = text.simplified();
    QStringList details = takePrices(name);
    details << takeBrackets(name);
    if (const auto found = rating.match(name); found.hasMatch()) {
        details << found.captured(1);
        name.truncate(found.capturedStart());
    }
    QStringList parts = name.split(divider(), Qt::SkipEmptyParts);
    if (parts.size() > 1 && isOnlyPost(parts.front().trimmed()) && !isDetail(parts[1].trimmed()) &&
        !starsNamed(parts[1].trimmed()))
        parts.removeFirst();
    QStringList names = itemsIn(parts.value(0));
    details << itemsIn(parts.mid(1).join(u','));
    while (names.size() > 1 && (starsNamed(names.back()) || isDetail(names.back())))
        details << names.takeLast();
    General general{.name = names.join(u", ").toStdString()};
    details.removeIf([&](const QString& detail) {
        general.stars = starsNamed(detail).value_or(general.stars);
        return starsNamed(detail).has_value();
    });
    general.notes = details.join(u", ").toStdString();
    return general;
}

Echelon echelonOf(const QString& text) {
    static const std::array<std::pair<Echelon, QRegularExpression>, 5> kinds{
        {{Echelon::Brigade, wordPattern("<brigade>")},
         {Echelon::Division, wordPattern("<division>")},
         {Echelon::Corps, wordPattern("<corps>")},
         {Echelon::Army, wordPattern("<army>")},
         {Echelon::Title, wordPattern("<title>")}}};
    static const auto goesOn = wordPattern(R"(^\W*<of>)");
    static const auto formation = wordPattern("<formation>|<formations>|<gear>");
    static const auto section = wordPattern(R"(^(?:<section>|<heroes>|<arm>)\W*$)");
    static const auto nation =
        wordPattern(R"(^(?:<the>\s+)?(?:\p{L}+\s+)?<nation>(?:\s*[-/&]\s*<nation>)?[\W\d]*$)");
    static const auto anyNation = wordPattern("<nation>");
    const QString name = nameIn(text);
    if (sideNamedIn(name))
        return Echelon::Army;
    if (name.contains(kinds.back().second) && name.contains(anyNation))
        return Echelon::Army;
    for (const auto& [echelon, words] : kinds) {
        const auto found = words.match(name);
        const QString after = name.mid(found.capturedEnd());
        if (found.hasMatch() &&
            (after.contains(goesOn) || !(typeNamedIn(after) || after.contains(formation))))
            return echelon;
    }
    if (countIn(text))
        return Echelon::Unknown;
    if (name.contains(section))
        return Echelon::Section;
    return name.contains(nation) && !typeNamedIn(name) ? Echelon::Nation : Echelon::Unknown;
}

std::optional<entry::Total> totalIn(const QString& text) {
    static const auto units = wordPattern(R"((\d{1,4})\s*<units>|<units>\s*[:=]\s*(\d{1,4}))");
    static const auto strength = wordPattern(R"((\d{1,4})\s*<strength>|<strength>\s*[:=]\s*(\d{1,4}))");
    static const QRegularExpression limit(R"(\s*/\s*[\d,.]+)");
    const auto figure = [&](const QRegularExpression& pattern) {
        const auto found = pattern.match(text);
        return found.hasMatch() ? std::optional((found.captured(1) + found.captured(2)).toInt())
                                : std::nullopt;
    };
    const entry::Total total{figure(units), figure(strength), priceIn(QString(text).remove(limit))};
    return total.units || total.strength || total.points ? std::optional(total) : std::nullopt;
}

ListEntries readHeading(const Passage& words) {
    return HeadingReader(words).read();
}

} // namespace galloper::typed
