// Writes the games by which later releases are held to this one: galloper_freeze FOLDER

#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "tests/freeze/openings.h"
#include "tests/support/program.h"
#include "tests/support/script.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace galloper {
namespace {

constexpr int fewestMoves = 50;
constexpr int mostMoves = 80;
constexpr int campaignMoves = 260;

/// When to save: while the battle waits for whatever the fewest of the games so far have waited for.
int bestMoment(const Script& script, const Opening& opening, std::map<QString, int>& seen) {
    SavedGame game = Record(opening);
    std::map<QString, int> moments{{{}, mostMoves}};
    for (int move = 0; move < mostMoves; ++move) {
        script.play(game, move);
        if (move < fewestMoves)
            continue;
        for (const QString& line : script.linesOf(game))
            if (line.startsWith(u"waiting"))
                moments[line.section(u' ', 1, 1).left(60)] = move + 1;
    }
    const auto rarest = std::ranges::min_element(moments, {}, [&](const auto& at) { return seen[at.first]; });
    ++seen[rarest->first];
    return rarest->second;
}

/// When to save a campaign so that one of its fights is on the table, after others have been.
int momentOnTable(const Script& script, const campaign::Opening& opening) {
    SavedGame game = CampaignRecord(opening);
    int moment = 0;
    for (int move = 0; move < campaignMoves; ++move) {
        script.play(game, move);
        if (std::get<CampaignRecord>(game).history().campaign().go.stage == campaign::Go::Stage::OnTable)
            moment = move + 1;
    }
    return moment;
}

/// Returns the game as it was saved.
SavedGame freeze(const Script& script, SavedGame game, int moves, const QString& stem) {
    QStringList played{script.digestOf(game)};
    const auto playTo = [&](int last) {
        for (int move = count(played) - 1; move < last; ++move)
            played << (script.play(game, move) ? script.digestOf(game) : QStringLiteral("-"));
        return QJsonArray::fromStringList(script.linesOf(game));
    };
    const QJsonArray saved = playTo(moves);
    SavedGame asSaved = game;
    writeFile(stem + gameSuffix, textOf(game).text());
    QStringList undone;
    for (SavedGame going = game; undo(going);)
        undone << script.digestOf(going);
    const QJsonArray later = playTo(moves + movesAfterSaving);
    writeFile(stem + ".json", QJsonDocument({{"moves", moves},
                                             {"played", played.join(u' ')},
                                             {"saved", saved},
                                             {"undone", undone.join(u' ')},
                                             {"later", later}})
                                  .toJson());
    return asSaved;
}

void freezeGames(const QDir& folder) {
    const std::vector<Opening> openings = battleOpenings();
    std::map<std::string, Shared<RuleSet>> byTitle;
    for (const Opening& opening : openings)
        if (opening.title.ends_with("-house"))
            byTitle.emplace(opening.title, opening.rules);
    std::vector<Shared<RuleSet>> otherRules;
    otherRules.reserve(byTitle.size());
    for (const auto& [title, rules] : byTitle)
        otherRules.push_back(rules);
    const Script script(latestRelease, otherRules);
    std::map<QString, int> seen;
    const auto freezeBattle = [&](const Opening& opening) {
        return std::get<Record>(freeze(script, Record(opening), bestMoment(script, opening, seen),
                                       folder.filePath(QString::fromStdString(opening.title))));
    };
    for (const Opening& opening : openings) {
        const Record record = freezeBattle(opening);
        if (opening.title == "numbers-graded-house")
            freezeBattle(sequelTo(freezeBattle(sequelTo(record.game())).game()));
    }
    for (const campaign::Opening& opening : campaignOpenings()) {
        const bool onTable = opening.title == "war-on-the-table";
        const SavedGame saved =
            freeze(script, CampaignRecord(opening), onTable ? momentOnTable(script, opening) : campaignMoves,
                   folder.filePath(QString::fromStdString(opening.title)));
        if (onTable)
            freezeBattle(tableBattleOf(std::get<CampaignRecord>(saved).history().campaign()));
    }
}

/// What the command line gives for a seed, under each set and the options that the manual lists.
QByteArray playthroughs() {
    const QStringList options{"", "--units 6,4 --grades good,poor", "--sides 3 --units 5,3,4",
                              "--chance each-turn --blunders court-cards --units 4",
                              "--run-cap 2 --diminish 1"};
    QStringList calls;
    for (int seed = 0; const RuleSet& rules : builtInRules()) {
        const QString id = QString::fromStdString(rules.id);
        for (const QString& option : options)
            calls << QString("play %1 --turns 3 --seed %2 %3").arg(id).arg(++seed).arg(option);
        calls << QString("simulate %1 --turns 200 --seed %2 --units 4").arg(id).arg(++seed);
    }
    for (const solo::Scenario& scenario : builtInScenarios())
        calls << "play numbers --turns 4 --seed 7 --scenario " + QString::fromStdString(scenario.id);
    QByteArray lines;
    for (const QString& words : calls) {
        const QString call = words.simplified() + " --json";
        const Ran ran = runGalloper(call);
        lines += lineOf({{"call", call}, {"status", ran.status}, {"gives", ran.json()}});
    }
    return lines;
}

} // namespace
} // namespace galloper

int main(int argc, char** argv) {
    using namespace galloper;
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.size() != 2 || !QDir(words[1]).mkpath("frozen"))
        return 2;
    try {
        freezeGames(words[1] + "/frozen");
        writeFile(words[1] + "/playthroughs.jsonl", playthroughs());
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
        return 1;
    }
}
