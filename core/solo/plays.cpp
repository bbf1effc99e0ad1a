#include "core/solo/plays.h"

#include "core/activation/deck.h"
#include "core/activation/moves_given.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"
#include "core/solo/appraisal.h"

#include <ranges>

namespace galloper::solo {

namespace {

std::optional<CommandId> commandOf(const Play& play) {
    return play.card && commandOn(*play.card) ? commandOn(*play.card) : play.pileOf;
}

const UnitTested* testIn(const Play* play) {
    return play && play->working ? std::get_if<UnitTested>(&*play->working) : nullptr;
}

std::span<const Modifier> modifiersInPlay(const View& view) {
    return forms::modifiersOf(view.rules->phases[view.phase].form);
}

} // namespace

// In a phase that all play at once, each side has a play of its own.
const Play* playShowing(const View& view) {
    for (const Play& play :
         view.log.turn.plays | std::views::reverse | std::views::take(count(view.forces->sides))) {
        if (play.side == view.seat.side)
            return &play;
        if (const auto* phase = play.working ? std::get_if<PhasePlayed>(&*play.working) : nullptr;
            !phase || !phase->allAtOnce)
            break;
    }
    return nullptr;
}

std::string actionIn(const Play* play) {
    if (const UnitTested* test = testIn(play))
        return test->attempt;
    return play && play->action ? actionsOf(*play->rules)[*play->action].name : std::string();
}

int movesIn(const Play* play) {
    const UnitTested* test = testIn(play);
    if (!test || !test->passed)
        return 1;
    if (test->eachDie)
        return test->score;
    return movesGivenBy(*play->rules, test->result);
}

std::vector<UnitId> unitsFor(const Tactician& tactician, const Play& play) {
    const View& view = tactician.view();
    const Forces& forces = *view.forces;
    const Pick* pick = play.card ? pickOn(*play.rules, *play.card) : nullptr;
    const Flank flank = flankOf(play);
    const Situation& situation = tactician.situation();
    const auto sectionIn = [&](Zone zone) {
        return sectionOf(situation.map().field(), situation.edge(), zone);
    };
    const std::string action = actionIn(&play);
    std::vector<std::tuple<double, int, UnitId>> ranked;
    for (const Fighter& fighter : situation.own()) {
        const Unit& unit = forces[fighter.id];
        if (!covers(flank, sectionIn(fighter.zone)) || !needsCard(*view.rules, unit) ||
            play.unit.value_or(unit.id) != unit.id ||
            commandOf(play).value_or(unit.command) != unit.command ||
            (pick && !isPicked(*pick, forces, unit.id)))
            continue;
        const double urgency = action.empty() ? tactician.urgencyOf(unit.id)
                                              : tactician.ordersFor(unit.id, {action}).front().worth;
        ranked.emplace_back(-urgency, markOf(view, unit.id).card, unit.id);
    }
    std::ranges::sort(ranked);
    // A card for several sections has only so many activations for each.
    const int mostInOne = sectionsIn(flank) > 1 && !callsAll(*play.rules, *play.card)
                              ? play.card->number.value_or(1)
                              : mostUnits;
    std::map<Flank, int> taken;
    for (const auto& [afterPlays, given] : view.log.turn.orders | std::views::reverse) {
        if (afterPlays != count(view.log.turn.plays) || play.ticked.empty())
            break;
        if (given.order && given.order->leg == 0 && tactician.commands(given.unit))
            ++taken[sectionIn(given.order->from)];
    }
    std::vector<UnitId> units;
    for (const UnitId unit : ranked | std::views::elements<2>)
        if (mostInOne == mostUnits || (std::ranges::count(play.ticked, unit) == 0 &&
                                       taken[sectionIn(situation.find(unit)->zone)]++ < mostInOne))
            units.push_back(unit);
    return units;
}

bool mayLeaveUnitsOut(const View& view) {
    return !view.rules->oncePerTurn && !ownOpponent(view).blinds && view.dealing.goes != Dealing::Goes::Pips;
}

std::vector<UnitId> pickedInTurn(Tactician& tactician, std::vector<UnitId> ranked, int activations) {
    constexpr int mostPicked = 12;
    constexpr std::ptrdiff_t runnersUp = 4;
    const int picks = std::min(activations, count(ranked));
    if (picks > mostPicked)
        return ranked;
    const View& view = tactician.view();
    const auto hadAnOrderLately = [&](UnitId unit) {
        return markOf(view, unit).turn >= std::max(1, view.turn - 1);
    };
    for (auto next = ranked.begin() + 1; next < ranked.begin() + picks; ++next) {
        tactician.carryOut(next[-1], Order(tactician.bestOrderFor(next[-1]).order));
        const auto best =
            std::ranges::max_element(next, next + std::min(ranked.end() - next, activations + runnersUp), {},
                                     [&](UnitId unit) { return tactician.urgencyOf(unit); });
        if (mayLeaveUnitsOut(view) && !tactician.hasWork(*best) && hadAnOrderLately(*best))
            return {ranked.begin(), next};
        std::rotate(next, best, best + 1);
    }
    return ranked;
}

std::optional<int> actionFor(const Tactician& tactician, UnitId unit, Way way,
                             const std::vector<std::string>& names) {
    Case standing = tactician.caseOf(unit);
    // Rules' actions for staying far from the enemy, or for rallying, do not let a unit shoot.
    if (tactician.bestOrderFor(unit).order.verb == Verb::Shoot) {
        standing.contact = std::max(standing.contact, Contact::Near);
        standing.shaken = false;
    }
    for (const ActionFor& action : (*tactician.view().orderTables)->actions)
        if (const auto found = std::ranges::find(names, action.name);
            found != names.end() && action.way == way && action.when.fits(standing))
            return static_cast<int>(found - names.begin());
    return std::nullopt;
}

std::vector<UnitId> unitsOverruledBy(const Event& event, const TurnLog& turn, const Forces& forces) {
    const auto* ended = std::get_if<BlunderEnded>(&event);
    if (!ended || ended->how != BlunderEnded::How::Forced)
        return {};
    std::vector<UnitId> units;
    for (const auto& [afterPlays, given] : turn.orders)
        if (afterPlays == count(turn.plays) && given.order && given.order->leg == 0 && !given.hidden &&
            forces[given.unit].command == ended->blunder.plan.command)
            units.push_back(given.unit);
    return units;
}

int stepsOfCommand(int zonesFromGeneral) {
    return std::clamp(zonesFromGeneral - 1, 0, mostModifierSteps);
}

std::vector<int> modifiersMeasuredFor(const Situation& situation, UnitId unit) {
    const Fighter& fighter = *situation.find(unit);
    const int fromGeneral = stepsBetween(fighter.zone, *situation.centreOf(*fighter.wing));
    std::vector<int> times;
    for (const Modifier& modifier : modifiersInPlay(situation.view())) {
        int applies = 0;
        if (modifier.measures == Modifier::Measures::FarFromGeneral &&
            modifier.counts == Modifier::Counts::Steps)
            applies = stepsOfCommand(fromGeneral);
        else if (modifier.measures == Modifier::Measures::FarFromGeneral)
            applies = fromGeneral > 1 ? 1 : 0;
        else if (modifier.measures == Modifier::Measures::NearGeneral)
            applies = fromGeneral == 0 ? 1 : 0;
        else if (modifier.measures == Modifier::Measures::NearEnemy)
            applies = situation[fighter.zone].stepsToEnemy <= 1 ? 1 : 0;
        times.push_back(modifier.counts == Modifier::Counts::StrengthLost ? 0 : applies);
    }
    return times;
}

int hindranceOf(const View& view, const std::vector<int>& modifiers) {
    int sum = 0;
    for (int place = 0; place < count(modifiers); ++place)
        sum += modifiers[place] * modifiersInPlay(view)[place].by;
    return sum;
}

// Those that the battlefield does not show are left as the player has set them.
std::vector<Input> tapsFor(const View& view, const std::vector<int>& switchedOn,
                           const std::vector<int>& wanted) {
    std::vector<Input> taps;
    for (const ToggleModifier& tap : allOf<ToggleModifier>(view.offers)) {
        const Modifier& modifier = modifiersInPlay(view)[tap.modifier];
        if (modifier.measures == Modifier::Measures::Nothing)
            continue;
        const int settings = 1 + (modifier.counts == Modifier::Counts::Steps ? mostModifierSteps : 1);
        const auto now = static_cast<int>(std::ranges::count(switchedOn, tap.modifier));
        taps.insert(taps.end(), (wanted[tap.modifier] - now + settings) % settings, tap);
    }
    return taps;
}

} // namespace galloper::solo
