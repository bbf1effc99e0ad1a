#include "core/lists/typed/phrases.h"

#include "core/files/schema.h"
#include "core/lists/limits.h"

#include <QRegularExpression>

namespace galloper::typed {

namespace {

/// "Horse Battery" is artillery, and "Tank Hussars" armour. The vocabulary has a phrase for each exception.
std::pair<Telling::By, qsizetype> precedenceOf(Telling told) {
    using enum UnitType;
    static const QList order{Infantry, Cavalry, Armour, Artillery, Aircraft, Ship, Other};
    return {told.by, order.indexOf(told.type)};
}

Telling tellingOf(const Word& word, const Word& next) {
    if (word.is(Calibre))
        return {Telling::By::Bore, UnitType::Artillery};
    // "Churchill's Foot" are no tanks, and "El Cid" is no elephant.
    const bool isLast = !next.is(Plain) || next.is(Post);
    if (!word.troops || (word.is(Possessive) && !(isLast && word.is(Firm))) ||
        (word.is(Element, Plain) && !isLast && !word.is(Arm)))
        return {};
    return {word.troops->isHint ? Telling::By::Hint : Telling::By::Name, word.troops->type, &word};
}

} // namespace

std::vector<Word> firstWordsIn(const QString& text) {
    return wordsIn(QStringView(text).left(longestLine));
}

Telling typeToldBy(Words words) {
    Telling best;
    for (int place = 0; place < words.size(); ++place)
        best = std::ranges::max(best, tellingOf(words[place], words[place + 1]), {}, precedenceOf);
    const bool isOnFoot =
        (words.has(Dismounted) || (words.ends(Arm) && tellingOf(words[-1], {}).type == UnitType::Infantry &&
                                   words.ends(Firm) && !words.has(Size))) &&
        (!best.isFirm() || best.type == UnitType::Cavalry);
    return isOnFoot ? Telling{Telling::By::Name, UnitType::Infantry, &words[-1]} : best;
}

std::optional<UnitType> typeNamedIn(const QString& text) {
    for (const UnitType type : allUnitTypes)
        if (text.compare(QLatin1String(savedName(type)), Qt::CaseInsensitive) == 0)
            return type;
    const std::vector<Word> words = firstWordsIn(text);
    Telling told = typeToldBy(words);
    for (const Word& bracket : words)
        told = std::ranges::max(told, typeToldBy(bracket.inside), {}, &Telling::by);
    return told ? std::optional(told.type) : std::nullopt;
}

std::optional<int> starsNamed(Words words) {
    // A staff rating of 8 is an average general's.
    constexpr int ratingOfNoStars = 5;
    static const QRegularExpression rating(
        R"(^(sr|cv|rated|(staff |command )?rating|command value)\W*([6-9]|10)$)",
        QRegularExpression::CaseInsensitiveOption);
    if (words.ends(Number) && words.has(Label) && rating.match(words.text()).hasMatch())
        return std::max(fewestStars, words[-1].number - ratingOfNoStars);
    const Word& first = words[0];
    int stars = words.size() == 1 || words.ends(Post) ? first.stars : 0;
    if (first.text.startsWith(u'*') || first.text.startsWith(u'★'))
        stars = static_cast<int>(first.text.size());
    else if (first.is(Number) ? words.size() == 1 || words.ends(Stars) : first.text.endsWith(u'*'))
        stars = first.number;
    return words.size() <= 2 && stars >= fewestStars && stars <= mostStars ? std::optional(stars)
                                                                           : std::nullopt;
}

std::optional<Arrival> arrivalNamedIn(Words words) {
    constexpr int latest = 9999;
    const Words when = words.from(TurnWord | JokerWord);
    if (when.empty())
        return words.has(ChanceWord) ? std::optional(Arrival{Arrival::On::ChanceCard}) : std::nullopt;
    const Word& which = when[1].is(Number | Ordinal) ? when[1] : words.upTo(when)[-1];
    const int number = which.is(Number | Ordinal) ? std::clamp(which.number, 1, latest) : 0;
    if (when.starts(JokerWord))
        return Arrival{Arrival::On::Joker, std::max(number, 1)};
    return number > 0 ? std::optional(Arrival{Arrival::On::Turn, number}) : std::nullopt;
}

std::optional<SideId> sideNamedIn(Words words) {
    const bool isSide = words.count(Colour) == 1 && words.all(Colour | ArmyWord);
    return isSide ? std::optional(allSides[words.from(Colour)[0].number - 1]) : std::nullopt;
}

bool isTotal(Words words) {
    // "Knights, 8 pts total" is a unit, and "Total Carnage" a name.
    const Words total = words.from(TotalWord);
    return !total.empty() && !words.upTo(total).chopped(ArmyWord).has(Unknown | Troops) &&
           !total.skip(1).isOne(Unknown);
}

} // namespace galloper::typed
