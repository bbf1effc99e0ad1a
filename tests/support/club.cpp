#include "tests/support/club.h"

#include "core/files/rules_file.h"
#include "tests/support/state_text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace galloper {

Forces threeWings() {
    struct Wing {
        const char* name;
        int stars;
        int units;
    };
    constexpr std::array names{"Frederick", "Seydlitz", "Moritz", "Retzow",
                               "Charles",   "Nadasdy",  "Daun",   "Lucchesi"};
    Forces forces = armies({0, 0});
    forces.commands.clear();
    const auto appoint = [&](int stars, Post post) {
        amend(forces, General{nextGeneralId(forces), names.at(forces.generals.size()), stars, post});
    };
    for (const SideId side : contenders) {
        appoint(side == SideId::Red ? 5 : 2, side);
        for (const Wing& wing : {Wing{"Left wing", 4, 2}, {"Centre", 3, 3}, {"Right wing", 2, 2}}) {
            const CommandId command = nextCommandId(forces);
            amend(forces, Command{command, side, wing.name});
            appoint(wing.stars, command);
            for (int unit = 0; unit < wing.units; ++unit)
                amend(forces, Unit{.id = nextUnitId(forces),
                                   .command = command,
                                   .name = "Regiment " + std::to_string(forces.units.size()),
                                   .strength = 4});
        }
    }
    return forces;
}

RuleSet builtInWith(const char* id, const QByteArray& keys) {
    QJsonObject file = QJsonDocument::fromJson(rulesText(builtIn(id))).object();
    const QJsonObject changes = QJsonDocument::fromJson('{' + keys + '}').object();
    if (changes.isEmpty())
        throw std::runtime_error("The keys are not JSON.");
    for (const QString& key : changes.keys()) {
        QVariantMap merged = file[key].toObject().toVariantMap();
        merged.insert(changes[key].toObject().toVariantMap());
        file[key] = changes[key].isObject() ? QJsonObject::fromVariantMap(merged) : changes[key];
        if (changes[key].isNull())
            file.remove(key);
    }
    return parseRules(QJsonDocument(file).toJson());
}

Board& rollAll(Board& board, const std::vector<int>& dice) {
    for (const int pips : dice)
        board.roll(pips);
    return board;
}

Board& tickAll(Board& board, const std::vector<int>& units) {
    for (const int unit : units)
        board.act(TickUnit{UnitId{unit}});
    return board;
}

QList<int> litUnits(const Board& board) {
    QList<int> lit;
    for (const View view = board.view(); const Unit& unit : board.forces().units)
        if (isCalledFor(view, unit.id))
            lit << static_cast<int>(unit.id);
    return lit;
}

QList<int> unitsThatActed(const Board& board) {
    QList<int> acted;
    for (const Unit& unit : board.forces().units)
        if (actsThisPhase(board.battle(), unit.id) > 0 && !markOf(board.battle(), unit.id).failed)
            acted << static_cast<int>(unit.id);
    return acted;
}

bool reopensAndUndoes(const Record& record) {
    Record reopened = Record::parse(record.text());
    const Game& game = reopened.game();
    if (game.battle() != record.game().battle() || wholeText(game) != wholeText(record.game()))
        return false;
    std::vector<Battle> before;
    for (Game replayed(record.game().opening()); const Step& step : record.game().steps()) {
        before.push_back(replayed.battle());
        replayed.enter(step);
    }
    for (; !before.empty(); before.pop_back())
        if (!reopened.enter(Undo{}) || game.battle() != before.back())
            return false;
    return true;
}

} // namespace galloper
