#include "core/lists/learnt.h"

#include "core/lists/typed/phrases.h"

namespace galloper {

namespace {

/// Rough, but it has only to bring "Husar" and "Husaren", or "battery" and "batteries", to one spelling.
QString stemOf(const QString& word) {
    constexpr int shortest = 3;
    QString stem = folded(word);
    stem.replace(u'y', u'i');
    if (stem.endsWith(u"men") || stem.endsWith(u"man"))
        stem.chop(2);
    while (stem.size() > shortest && QStringView(u"ensx").contains(stem.back()))
        stem.chop(1);
    return stem;
}

/// The last word that might be a kind of troops: not "3rd", "IV", "Hertford's" or "regiment".
QString lastPlainWordIn(typed::Words words) {
    using namespace typed;
    const auto isNumeral = [](QChar letter) { return QStringView(u"ivx").contains(letter); };
    QString last;
    for (const Word& word : words)
        if (word.is(Plain) && !word.is(Possessive | AnyBody) && !std::ranges::all_of(word.key, isNumeral) &&
            (word.key.size() > 1 || word.key.front().script() != QChar::Script_Latin) &&
            word.is(Unknown | typed::Troops | Nation))
            last = word.text.toString().toLower();
    return last;
}

} // namespace

QString troopWordOf(const Unit& unit) {
    const QString name = QString::fromStdString(unit.name);
    // Notes are a list, such as "gallopers, 120 pts", in which the kind of troops comes first.
    const QString note =
        QString::fromStdString(unit.notes.substr(0, unit.notes.find_first_of(",0123456789")));
    const std::vector<typed::Word> named = typed::firstWordsIn(name);
    const std::vector<typed::Word> noted = typed::firstWordsIn(note);
    // The word that told its type is the one that the player is correcting.
    for (const typed::Telling told : {typed::typeToldBy(named), typed::typeToldBy(noted)})
        if (told.isFirm())
            return told.word->text.toString().toLower();
    const QString word = lastPlainWordIn(named);
    return word.isEmpty() ? lastPlainWordIn(noted) : word;
}

bool TroopWordOrder::operator()(const QString& one, const QString& other) const {
    return stemOf(one) < stemOf(other);
}

QString likenessOf(const Unit& unit) {
    const QString word = troopWordOf(unit);
    return word.isEmpty() ? QString::fromStdString(unit.name) : word;
}

bool areAlike(const Unit& one, const Unit& other) {
    return stemOf(likenessOf(one)) == stemOf(likenessOf(other));
}

void settleType(Unit& unit, UnitType type) {
    if (unit.type != type)
        unit.symbol.reset();
    unit.type = type;
    unit.typeAssumed = false;
}

void applyLearnt(Unit& unit, const LearntTypes& learnt) {
    if (learnt.empty())
        return;
    if (const auto known = learnt.find(likenessOf(unit)); known != learnt.end())
        settleType(unit, known->second);
}

} // namespace galloper
