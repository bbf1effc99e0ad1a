#include "app/output.h"
#include "app/rule_options.h"
#include "app/solo_options.h"
#include "core/gate/unattended.h"
#include "ui/words/play/objections.h"

namespace galloper {
namespace {

constexpr int mostTurns = 100'000;

/// Deals into a Game, or into a Record of one.
template <class Keeper>
void deal(const Call& call, Keeper& keeper, const Game& game, int turns) {
    // An opponent needs the pause in which a turn's last card is played.
    if (!game.battle().opponents.empty())
        keeper.setPacing(Pacing::AtTable);
    if (const Refused refused = dealTurns(keeper, std::min(turns, lastTurnOf(game.battle()).value_or(turns))))
        throw FileError(call.word(0), refusalText(viewFor(game, theRoom), *refused));
}

void show(const Call& call, const Game& game) {
    if (!call.isSet("json"))
        printLine(
            dotted({ruleText(game.battle().rules->name), Words::tr("seed %1").arg(game.opening().seed)}) +
            u'\n');
    printTurns(call, accountFor(game, theRoom), opponentsJson(game));
}

} // namespace

void play(Call& call) {
    call.addPositionalArgument("RULES", Cli::tr("A built-in id or a rules file."));
    call.addOptions(
        {{"turns", Cli::tr("How many turns to deal. 0 saves a battle that is ready to start."), "N"},
         seedOption(),
         saveOption(),
         jsonOption()});
    addForceOptions(call);
    addRuleOptions(call);
    addSoloOptions(call);
    if (!call.read(1, 1))
        return;
    const std::optional<solo::Scenario> scenario = scenarioFrom(call);
    std::optional<int> turns = call.number("turns", 0, mostTurns);
    if (!turns && scenario && scenario->lastTurn)
        turns = mostTurns;
    if (!turns)
        throw WrongCall(Cli::tr("--turns is missing: say how many turns to deal."));
    const Seed seed = seedFrom(call);
    const RuleSet rules = rulesFrom(call);
    Forces forces =
        scenario ? withScenariosForces(call, forcesFrom(call, rules), *scenario) : forcesFrom(call, rules);
    checkPlayable(call, rules, forces);

    const solo::Opposition opposition = oppositionFrom(call, forces);
    Opening opening = solo::openBattle(titleFrom(call, rules), rules, forces, seed, {opposition, scenario});
    // A battle that is saved ready to start is for a player to set out.
    if (*turns > 0)
        solo::deployForAbsentPlayers(opening);
    if (call.isSet("save")) {
        Record record(opening);
        deal(call, record, record.game(), *turns);
        saveIfAsked(call, record);
        show(call, record.game());
    } else {
        Game game(opening);
        deal(call, game, game, *turns);
        show(call, game);
    }
}

} // namespace galloper
