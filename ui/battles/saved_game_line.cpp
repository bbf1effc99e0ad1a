#include "ui/battles/saved_game_line.h"

#include "ui/battles/saved_game_model.h"
#include "ui/words/campaign/campaign.h"
#include "ui/words/report/aftermath.h"
#include "ui/words/report/summary.h"

#include <QFileInfo>

namespace galloper {

SavedGameLine lineFor(const QString& path, const CampaignRecord& record) {
    SavedGameLine line{
        .path = path, .lastEntry = record.lastEntry(), .opens = true, .reach = reachOf(record)};
    const campaign::Campaign& war = record.history().campaign();
    line.title = qs(record.history().title());
    QStringList powers;
    for (const campaign::Power power : war.powers())
        powers << powerName(war, power);
    line.sides = labelled(SavedGameModel::tr("A campaign"), listed(powers));
    line.detail = standingText(war);
    line.standing =
        (war.go.ending ? SavedGameModel::tr("Ended in turn %1") : Words::tr("Turn %1")).arg(war.go.turn);
    return line;
}

SavedGameLine lineFor(const QString& path, const Record& record) {
    SavedGameLine line{
        .path = path, .lastEntry = record.lastEntry(), .opens = true, .reach = reachOf(record)};
    const Game& game = record.game();
    const Forces& forces = *game.battle().forces;
    const Result& result = game.annotations().result;
    QStringList sides;
    for (const Side& side : forces.sides) {
        sides << (side.name.empty() && !side.army.empty() ? named(side.army) : sideName(forces, side.id));
        line.colours.push_back(side.colours);
        if (const auto flag = record.pictures().find(side.colours.flag); flag != record.pictures().end())
            line.flags.try_emplace(flag->first, flag->second.bytes().toStdString());
    }
    line.title = qs(game.title());
    line.sides = SavedGameModel::tr("%1 against %2").arg(sides.front(), listed(sides.mid(1)));
    line.detail = dotted({ruleText(game.battle().rules->name),
                          result.ended ? Words::tr("%n turn(s)", "", game.battle().turn) : QString(),
                          qs(game.reminder())});
    line.standing = result.ended ? verdictText(forces, result) : progressText(game.battle());
    line.series = seriesOf(game.opening());
    line.begun = game.battle().turn > 0 || result.ended || game.opening().series;
    return line;
}

SavedGameLine lineFor(const QString& path) {
    try {
        return std::visit([&](const auto& record) { return lineFor(path, record); }, readGame(path));
    } catch (FileError& error) {
        error.file.clear();
        return {.path = path,
                .title = QFileInfo(path).fileName(),
                .detail = error.message(),
                .standing = SavedGameModel::tr("Cannot be opened")};
    }
}

} // namespace galloper
