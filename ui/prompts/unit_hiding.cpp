#include "ui/prompts/unit_hiding.h"

#include "core/battle/game/solo_secrets.h"
#include "core/match.h"
#include "ui/prompts/choice.h"

namespace galloper {
namespace {

std::string hiddenGeneralsName() {
    return Prompts::tr("A hidden general").toStdString();
}

/// A real card has given the name away already, and the player must find it among those on the screen.
bool turnsRealNamedCards(const View& view) {
    const auto namesTroops = [](const Stack& stack) {
        return stack.card.unit || stack.card.command || is<CommandId>(stack.card.general);
    };
    return view.options.realCards && std::ranges::any_of(view.piles, [&](const SeenPile& pile) {
               return std::ranges::any_of(pile.unseen.stacks(), namesTroops);
           });
}

bool hidesAnyUnit(const View& view) {
    return std::ranges::any_of(
        view.opponents, [&](const solo::Opponent& opponent) { return hasUnseenUnits(view, opponent.side); });
}

void restoreName(Unit& unit, const Forces& forces) {
    if (unit.name != hiddenTroopsName().toStdString() || !forces.has(unit.id))
        return;
    unit.name = forces[unit.id].name;
    unit.picture = forces[unit.id].picture;
    unit.symbol = forces[unit.id].symbol;
}

void restoreName(Command& command, const Forces& forces) {
    if (command.name == hiddenTroopsName().toStdString() && forces.has(command.id))
        command.name = forces[command.id].name;
}

void restoreName(General& general, const Forces& forces) {
    const General* known = findGeneral(forces, general.id);
    if (general.name != hiddenGeneralsName() || !known)
        return;
    general.name = known->name;
    general.picture = known->picture;
}

std::optional<CommandId> commandCalledBy(const Play& play) {
    if (const auto* acted = play.working ? std::get_if<UnitsActed>(&*play.working) : nullptr)
        return acted->command;
    return play.card && !play.card->number ? play.card->command : std::nullopt;
}

/// How many units a command's card activated would tell which command it was.
void leaveUncounted(TurnLog& turn, View& view) {
    for (Play& play : turn.plays) {
        const std::optional<CommandId> command = commandCalledBy(play);
        if (!command || !play.worth || !isUnseen(view, *command))
            continue;
        turn.figures[*play.side].activations -= play.worth->activations;
        view.log.totals[*play.side].activations -= play.worth->activations;
        play.worth.reset();
        play.ticked.clear();
    }
}

} // namespace

QString hiddenTroopsName() {
    return Prompts::tr("Hidden troops");
}

View withUnseenUnnamed(View view) {
    if (!hidesAnyUnit(view) || turnsRealNamedCards(view))
        return view;
    const std::string name = hiddenTroopsName().toStdString();
    Forces forces = *view.forces;
    for (Unit& unit : forces.units) {
        if (!isUnseen(view, unit.id))
            continue;
        unit.name = name;
        unit.picture.clear();
        unit.symbol = Symbol::Other;
    }
    for (Command& command : forces.commands)
        if (isUnseen(view, command.id))
            command.name = name;
    for (General& general : forces.generals) {
        const auto* command = std::get_if<CommandId>(&general.post);
        if (!command || !isUnseen(view, *command))
            continue;
        general.name = hiddenGeneralsName();
        general.picture.clear();
    }
    view.forces = std::move(forces);
    return view;
}

Account withoutUnseen(Account account) {
    if (!hidesAnyUnit(account.view))
        return account;
    account.view = withUnseenUnnamed(std::move(account.view));
    Forces forces = *account.view.forces;
    for (Unit& unit : forces.units)
        unit.struckOff = unit.struckOff || isUnseen(account.view, unit.id);
    for (TurnLog& turn : account.turns)
        leaveUncounted(turn, account.view);
    account.view.forces = std::move(forces);
    return account;
}

Request withTrueNames(Request request, const Forces& forces) {
    auto* input = std::get_if<Input>(&request);
    if (auto* muster = std::get_if<Muster>(input))
        for (Change& change : muster->changes)
            match(
                change, [&](OneOf<Unit, Command, General> auto& named) { restoreName(named, forces); },
                [](auto&) {});
    if (auto* report = std::get_if<ReportGeneral>(input); report && report->successor)
        restoreName(*report->successor, forces);
    return request;
}

} // namespace galloper
