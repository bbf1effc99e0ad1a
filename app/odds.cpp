#include "app/call.h"
#include "app/output.h"
#include "app/progress_line.h"
#include "app/rule_options.h"
#include "core/bench/simulation.h"
#include "core/files/notation.h"
#include "core/lists/sheet.h"
#include "core/match.h"
#include "ui/words/names.h"
#include "ui/words/play/objections.h"
#include "ui/words/rules/bench.h"

#include <QJsonDocument>

namespace galloper {

namespace {

std::vector<std::pair<QString, const Distribution*>> namedFigures(const Odds& odds) {
    std::vector<std::pair<QString, const Distribution*>> figures{{"cards", &odds.cards},
                                                                 {"longest_run", &odds.longestRun},
                                                                 {"biggest_run", &odds.biggestRun},
                                                                 {"lead", &odds.lead}};
    for (const SideId side : firstSides(count(odds.activations)))
        figures.emplace_back(notationFor(side).toLower() + ".activations", &odds.activations[indexOf(side)]);
    return figures;
}

QJsonObject figureJson(const Odds& odds, const Distribution& figure) {
    QJsonObject entry = distributionJson(figure);
    if (!odds.exact())
        entry["stderr"] = odds.errorOf(figure);
    return entry;
}

QJsonObject oddsJson(const Tested& tested) {
    const Odds& odds = tested.odds;
    QJsonObject json{{"exact", odds.exact()}};
    QJsonObject sides;
    for (const auto& [name, figure] : namedFigures(odds)) {
        const QJsonObject entry = figureJson(odds, *figure);
        if (name.contains(u'.'))
            sides[name.section(u'.', 0, 0)] = QJsonObject{{"activations", entry}};
        else
            json[name] = entry;
    }
    for (const SideId side : firstSides(count(odds.waits))) {
        QJsonObject own = sides[notationFor(side).toLower()].toObject();
        own["longest_wait"] = figureJson(odds, odds.waits[indexOf(side)]);
        sides[notationFor(side).toLower()] = own;
    }
    json["sides"] = sides;
    if (const QString assumed = assumedText(tested.rules); !assumed.isEmpty())
        json["assumed"] = assumed;
    if (!odds.exact())
        json["turns"] = static_cast<qint64>(odds.turns);
    if (const std::optional<double> events = chanceEventsPerTurn(tested.rules, odds))
        json["chance_events"] = *events;
    if (const std::optional<double> live = chanceOfLiveCard(tested.rules))
        json["live_blunder_card"] = *live;
    return json;
}

QByteArray oddsCsv(const Odds& odds) {
    QList<QStringList> rows{{"figure", "value", "probability"}};
    for (const auto& [name, figure] : namedFigures(odds))
        for (const auto& [value, chance] : figure->p)
            rows << QStringList{name, num(value), QString::number(chance, 'g', 15)};
    return csvOf(rows).mid(3);
}

void addOptions(Call& call) {
    call.addPositionalArgument("RULES", Cli::tr("A built-in id or a rules file."));
    call.addOptions({jsonOption(), {"csv", Cli::tr("Print CSV.")}});
    addForceOptions(call);
    addRuleOptions(call);
}

template <class Work>
void answer(const Call& call, Work work) {
    if (call.isSet("json") && call.isSet("csv"))
        throw WrongCall(Cli::tr("Choose either --json or --csv."));
    Tested tested{.rules = rulesFrom(call)};
    tested.name = ruleText(tested.rules.name);
    tested.forces = forcesFrom(call, tested.rules);
    checkPlayable(call, tested.rules, tested.forces);
    tested.odds = work(Subject(tested.rules, tested.forces), ProgressLine().progress());
    if (tested.odds.method == Odds::Method::Endless)
        throw FileError(call.word(0), endlessTurnText());
    if (call.isSet("json") || call.isSet("csv")) {
        if (tested.odds.method == Odds::Method::TooLargeToSolve)
            complain(methodText(tested.odds));
        print(call.isSet("json") ? QJsonDocument(oddsJson(tested)).toJson() : oddsCsv(tested.odds));
        return;
    }
    print(tableText(comparisonOf({tested}), Qt::AlignRight).toUtf8());
    printLine(u'\n' + (methodText(tested.odds) + ". " + assumedText(tested.rules)).trimmed());
}

} // namespace

void odds(Call& call) {
    addOptions(call);
    if (call.read(1, 1))
        answer(call, [](const Subject& subject, const Progress& progress) {
            return oddsOf(subject, Depth::Everything, progress);
        });
}

void simulateTurns(Call& call) {
    call.addOptions({{"turns", Cli::tr("How many turns to play."), "N"}, seedOption(), threadsOption()});
    addOptions(call);
    if (!call.read(1, 1))
        return;
    const std::optional<int> turns = call.number("turns", 1, 2'000'000'000);
    if (!turns)
        throw WrongCall(Cli::tr("--turns is missing: say how many turns to deal."));
    const Trials trials{*turns, seedFrom(call), threadsFrom(call)};
    answer(call, [&](const Subject& subject, const Progress& progress) {
        return simulate(subject, trials, progress);
    });
}

} // namespace galloper
