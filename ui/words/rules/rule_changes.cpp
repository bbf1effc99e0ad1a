#include "ui/words/rules/statement.h"

#include <QTextBoundaryFinder>

namespace galloper {
namespace {

QStringList sentencesStating(const RuleSet& rules) {
    QStringList sentences;
    for (const QString& paragraph : statementOf(rules)) {
        QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, paragraph);
        for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
            sentences << paragraph.sliced(start, finder.position() - start).trimmed();
    }
    return sentences;
}

QString firstNotAmong(QStringList sentences, const QStringList& others) {
    constexpr int mostQuoted = 2;
    sentences.removeIf([&](const QString& sentence) { return others.contains(sentence); });
    return sentences.mid(0, mostQuoted).join(u' ');
}

} // namespace

QString changeText(const RuleSet& before, const RuleSet& after) {
    if (before.name != after.name)
        return {};
    const QStringList then = sentencesStating(before);
    const QStringList now = sentencesStating(after);
    if (const QString added = firstNotAmong(now, then); !added.isEmpty())
        return Words::tr("New: “%1”").arg(added);
    const QString dropped = firstNotAmong(then, now);
    return dropped.isEmpty() ? QString() : Words::tr("Dropped: “%1”").arg(dropped);
}

} // namespace galloper
