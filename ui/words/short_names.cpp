#include "ui/words/short_names.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace galloper {
namespace {

/// From the shortest. They start at a colonel's name, if there is one, and end on no little word.
QStringList shorteningsOf(const QString& name) {
    constexpr int fewestLetters = 5;
    static const QRegularExpression possessive(R"(.+(['’]s|s['’]))");
    const QStringList words = name.split(u' ', Qt::SkipEmptyParts);
    QStringList shortenings;
    QString start;
    for (const QString& word : words.mid(std::max<qsizetype>(0, words.indexOf(possessive)))) {
        start += start.isEmpty() ? word : u' ' + word;
        const bool isANumber = start == word && word.front().isDigit();
        if (start.size() >= fewestLetters && !word.front().isLower() && !isANumber)
            shortenings << start;
    }
    return shortenings;
}

} // namespace

QStringList shortNamesOf(const QStringList& names) {
    QList<QStringList> shortenings;
    QHash<QString, int> uses;
    for (const QString& name : names) {
        shortenings << shorteningsOf(name);
        for (const QString& one : shortenings.back())
            ++uses[one];
    }
    QStringList shortest = names;
    for (qsizetype place = 0; place < names.size(); ++place)
        if (const auto found =
                std::ranges::find(shortenings[place], 1, [&](const QString& one) { return uses[one]; });
            found != shortenings[place].end())
            shortest[place] = *found;
    return shortest;
}

} // namespace galloper
