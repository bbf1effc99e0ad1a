#include "app/solo_options.h"

#include "app/output.h"
#include "core/files/notation.h"
#include "core/files/schema.h"
#include "core/files/solo_files.h"
#include "core/lists/symbols.h"
#include "ui/art/album.h"
#include "ui/words/play/solo.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace galloper {

namespace {

template <class Item>
Item builtInOrFile(const QString& name, const std::vector<Item>& builtIn, Item (*read)(const QString&)) {
    if (const auto found = std::ranges::find(builtIn, name.toStdString(), &Item::id); found != builtIn.end())
        return *found;
    if (QFileInfo::exists(name))
        return read(name);
    QStringList ids;
    for (const Item& item : builtIn)
        ids << qs(item.id);
    throw FileError(name, Cli::tr("no such file, and not one of: %1").arg(ids.join(u", ")));
}

QJsonObject orderJson(const View& view, int turn, const UnitOrdered& given) {
    const Forces& forces = *view.forces;
    QJsonObject json{{"turn", turn},
                     {"unit", qs(forces[given.unit].name)},
                     {"stance", savedName(*given.stance)},
                     {"text", unfenced(orderText(view, given))}};
    if (const std::optional<solo::Order>& order = given.order) {
        json["verb"] = savedName(order->verb);
        json["from"] = qs(referenceOf(order->from));
        json["to"] = qs(referenceOf(order->to));
        json["target"] = order->target ? QJsonValue(qs(forces[*order->target].name)) : QJsonValue();
    }
    return json;
}

} // namespace

void addSoloOptions(Call& call) {
    call.addOptions(
        {{"opponent",
          Cli::tr("The sides that Galloper commands, such as black. With --json, each order has its verb, "
                  "zones and target."),
          "LIST"},
         {"orders", Cli::tr("Its tables: ancient, pike-and-shot, musket, colonial, modern, or a file."),
          "TABLES"},
         {"scenario", Cli::tr("A built-in scenario's id, or a file. Red has the near side."), "SCENARIO"}});
}

std::optional<solo::Scenario> scenarioFrom(const Call& call) {
    if (!call.isSet("scenario"))
        return std::nullopt;
    solo::Scenario scenario = builtInOrFile(call.value("scenario"), builtInScenarios(), readScenario);
    rememberPictures(scenario.pictures);
    return scenario;
}

Forces withScenariosForces(const Call& call, Forces forces, const solo::Scenario& scenario) {
    if (call.isSet("units") || call.isSet("armies"))
        return forces;
    for (const Edge edge : bothEdges) {
        const SideId side = solo::Mission{}.sideAt(edge);
        Army army = armyOf(forces, side);
        std::vector<Unit>& units = army.commands.front().units;
        const std::string stem = units.front().name.substr(0, units.front().name.rfind(' ') + 1);
        units.clear();
        for (int number = 1; number <= scenario[edge].units; ++number)
            units.push_back({.name = stem + std::to_string(number)});
        for (const Change& change :
             enlist(forces, side, scenario[edge].army.value_or(army), Enlistment::Replace))
            amend(forces, change);
    }
    return forces;
}

solo::Opposition oppositionFrom(const Call& call, Forces& forces) {
    if (!call.isSet("opponent")) {
        if (call.isSet("orders"))
            throw WrongCall(Cli::tr("--orders needs --opponent."));
        return {};
    }
    giveSymbols(forces.units, periodOf(forces.units).value_or(Period::Modern));
    solo::Opposition opposition{
        .tables = call.isSet("orders")
                      ? builtInOrFile(call.value("orders"), builtInOrderTables(), readOrderTables)
                      : orderTablesFor(forces)};
    tellShotFromPikes(forces.units, **opposition.tables);
    QStringList known;
    for (const SideId side : forces.sideIds())
        known << notationFor(side).toLower();
    QStringList words = call.value("opponent").toLower().remove(u' ').split(u',');
    words.removeDuplicates();
    for (const QString& word : words) {
        if (!known.contains(word))
            throw WrongCall(Cli::tr("--opponent: '%1' is not one of: %2.").arg(word, known.join(u", ")));
        opposition.assignments.push_back({allSides[known.indexOf(word)]});
    }
    return opposition;
}

QJsonObject opponentsJson(const Game& game) {
    QJsonObject sides;
    for (const solo::Opponent& opponent : game.battle().opponents) {
        const Account account = accountFor(game, opponentsSeat(opponent.side));
        const Forces& forces = *account.view.forces;
        QJsonArray orders;
        for (const TurnLog& turn : account.turns)
            for (const auto& [plays, order] : turn.orders)
                if (sideOf(forces, order.unit) == opponent.side)
                    orders.append(orderJson(account.view, turn.number, order));
        const std::optional<solo::Plan> plan = opponent.intentions->plan;
        sides[notationFor(opponent.side).toLower()] =
            QJsonObject{{"plan", plan ? QJsonValue(savedName(*plan)) : QJsonValue()}, {"orders", orders}};
    }
    return sides;
}

void listScenarios(Call& call) {
    call.addPositionalArgument("SCENARIO", Cli::tr("A built-in id or a scenario file, to print as a file."),
                               "[SCENARIO]");
    call.addOption(jsonOption());
    if (!call.read(0, 1))
        return;
    if (!call.positionalArguments().isEmpty())
        return print(scenarioText(builtInOrFile(call.word(0), builtInScenarios(), readScenario)));
    QJsonArray json;
    QList<QStringList> rows;
    for (const solo::Scenario& scenario : builtInScenarios()) {
        json.append(QJsonObject{{"id", qs(scenario.id)}, {"name", qs(scenario.title)}});
        rows << QStringList{qs(scenario.id), ruleText(scenario.title)};
    }
    print(call.isSet("json") ? QJsonDocument(json).toJson() : tableText(rows, Qt::AlignLeft).toUtf8());
}

} // namespace galloper
