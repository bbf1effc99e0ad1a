// Random bytes seldom get past a JSON parser, so most changes to JSON are made to its values and lines.
#include <QRegularExpression>

#include <cstring>
#include <random>

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t largest);

namespace {

template <class Items>
auto anyOf(const Items& items, std::minstd_rand& engine) {
    return items[static_cast<qsizetype>(engine() % items.size())];
}

QString withLineMoved(const QString& text, std::minstd_rand& engine) {
    QStringList lines = text.split(u'\n');
    const QString other = anyOf(lines, engine);
    QString& line = lines[static_cast<qsizetype>(engine() % lines.size())];
    line = engine() % 2 == 0 ? QString() : line + u'\n' + other;
    return lines.join(u'\n');
}

QString withValueChanged(QString text, std::minstd_rand& engine) {
    static const QRegularExpression pair(
        R"re("(\w+)": ?("[^"]*"|-?\d+|true|false|\[[^\[\]]*\]|\{[^{}]*\}),?)re");
    static const QStringList edges{"0",    "1",    "2",       "3",          "-1", "7",    "99",
                                   "1000", "9999", "1000000", "2147483647", "[]", "true", "false"};
    QList<QRegularExpressionMatch> pairs;
    for (auto found = pair.match(text); found.hasMatch(); found = pair.match(text, found.capturedEnd(1)))
        pairs << found;
    if (pairs.isEmpty())
        return text;
    const QRegularExpressionMatch chosen = anyOf(pairs, engine);
    const auto way = engine() % 8;
    if (way == 0)
        return text.remove(chosen.capturedStart(), chosen.capturedLength());
    if (way == 1)
        return text.insert(chosen.capturedStart(), anyOf(pairs, engine).captured());
    pairs.removeIf(
        [&](const QRegularExpressionMatch& other) { return other.captured(1) != chosen.captured(1); });
    return text.replace(chosen.capturedStart(2), chosen.capturedLength(2),
                        way < 5 ? anyOf(pairs, engine).captured(2) : anyOf(edges, engine));
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t largest,
                                               unsigned seed) {
    std::minstd_rand engine(seed);
    if (size == 0 || data[0] != '{' || engine() % 5 == 0)
        return LLVMFuzzerMutate(data, size, largest);
    const QString text = QString::fromUtf8(data, static_cast<qsizetype>(size));
    const QByteArray changed =
        (engine() % 5 == 0 ? withLineMoved(text, engine) : withValueChanged(text, engine))
            .toUtf8()
            .left(static_cast<qsizetype>(largest));
    std::memcpy(data, changed.constData(), changed.size());
    return changed.size();
}
