#include "ui/paper/wordings.h"

#include "ui/words/names.h"

#include <QRegularExpression>

namespace galloper {
namespace {

std::set<QString> keysOf(const Narrative& narrative) {
    std::set<QString> keys{"dateline", "result", "seed"};
    const auto add = [&](const std::vector<Sentence>& sentences) {
        for (const Sentence& sentence : sentences)
            keys.insert(sentence.key);
    };
    for (const auto* part : {&narrative.opening, &narrative.countdown, &narrative.verdict, &narrative.crisis,
                             &narrative.fates, &narrative.mentions, &narrative.luck})
        add(*part);
    for (const Narrative::Chapter& chapter : narrative.chapters) {
        add(chapter.sentences);
        keys.insert(chapter.heading.key);
    }
    for (const Narrative::Mark& mark : narrative.marks)
        keys.insert(mark.legend.key);
    return keys;
}

} // namespace

QString keyOf(const Note& note) {
    return "memento " + num(note.id);
}

std::optional<int> noteKeyed(const QString& key) {
    return key.startsWith(u"memento ") ? std::optional(key.section(u' ', 1).toInt()) : std::nullopt;
}

std::vector<Sentence> reworded(std::vector<Sentence> sentences, const Annotations& annotations) {
    for (Sentence& sentence : sentences)
        if (const auto own = annotations.wordings.find(sentence.key.toStdString());
            own != annotations.wordings.end())
            sentence.text = qs(own->second);
    std::erase_if(sentences, [](const Sentence& sentence) { return sentence.text.isEmpty(); });
    return sentences;
}

std::vector<StrayWording> strayWordings(const Annotations& annotations, const Narrative& narrative) {
    using enum StrayWording::Belongs;
    struct Home {
        StrayWording::Belongs belongs = InOpening;
        std::optional<Section> section;
    };
    // By a key's first word.
    static const std::map<QString, Home> homes{{"turn", {InTurn, Section::Turns}},
                                               {"stage", {InTurn, Section::Turns}},
                                               {"incident", {InTurn, Section::Turns}},
                                               {"point", {InTurn, Section::TurningPoints}},
                                               {"mark", {InTurn, Section::TurningPoints}},
                                               {"crisis", {InClose, Section::TurningPoints}},
                                               {"luck", {InClose, Section::Totals}},
                                               {"fortune", {InClose, Section::Totals}},
                                               {"fallen", {InClose, Section::Forces}},
                                               {"fates", {InClose, Section::Forces}},
                                               {"unit", {InClose}},
                                               {"never", {InClose}},
                                               {"verdict", {InClose}}};
    static const QStringList notInTheStory{"record", "rules", "countdown", "memento"};
    static const QRegularExpression spotInKey(R"( (\d+)(?:(?:\.| card )(\d+))?)");

    const std::set<QString> told = keysOf(narrative);
    std::vector<StrayWording> strays;
    for (const auto& [name, text] : annotations.wordings) {
        const QString key = qs(name);
        const QString kind = key.section(u' ', 0, 0);
        const Home home = homes.contains(kind) ? homes.at(kind) : Home{};
        if (text.empty() || told.contains(key) || notInTheStory.contains(kind) ||
            (home.section && !annotations.shows(*home.section)))
            continue;
        const QRegularExpressionMatch found = spotInKey.match(key);
        strays.push_back(
            {{qs(text), key},
             home.belongs,
             {found.captured(1).toInt(),
              found.hasCaptured(2) ? found.captured(2).toInt() : std::numeric_limits<int>::max()}});
    }
    return strays;
}

std::vector<Sentence> otherWordings(const Annotations& annotations, const QString& start,
                                    const std::vector<Sentence>& given) {
    std::vector<Sentence> others;
    for (const auto& [key, text] : annotations.wordings)
        if (qs(key).startsWith(start) && std::ranges::count(given, qs(key), &Sentence::key) == 0)
            others.push_back({qs(text), qs(key)});
    return others;
}

} // namespace galloper
