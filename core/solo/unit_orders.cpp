#include "core/solo/unit_orders.h"

#include "core/activation/deck.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"
#include "core/solo/appraisal.h"

#include <ranges>

namespace galloper::solo {

namespace {

const Wing& wingWith(const View& view, UnitId unit) {
    return ownOpponent(view).wings[*wingOf(ownOpponent(view), unit)];
}

/// The weakest foot at an objective stays on it, even when the rest march away.
bool staysOnGuard(const View& view, UnitId unit) {
    const Wing& wing = wingWith(view, unit);
    if (!wing.standsAt || !holds(view, *wing.standsAt) || wing.intent.stance == Stance::Withdraw)
        return false;
    std::vector<UnitId> units;
    for (const Wing& there : ownOpponent(view).wings)
        if (there.standsAt == wing.standsAt)
            std::ranges::copy_if(there.units, std::back_inserter(units),
                                 [&](UnitId id) { return inPlay((*view.forces)[id]); });
    const auto worthInAttack = [&](UnitId id) {
        return std::pair((*view.forces)[id].type != UnitType::Infantry, strengthLeft((*view.forces)[id]));
    };
    return (units.size() > 1 || wing.standsAt == wing.intent.objective) && !units.empty() &&
           std::ranges::min(units, {}, worthInAttack) == unit;
}

std::optional<Blunder> blunderOn(const View& view, CommandId command) {
    for (const KeptCard& kept : view.inForce)
        if (kept.from == KeptCard::From::HoldBlunder && kept.command == command)
            return Blunder::Hold;
    for (const Remark& remark : view.log.turn.remarks | std::views::reverse)
        if (const auto* ended = std::get_if<BlunderEnded>(&remark.event);
            ended && ended->how == BlunderEnded::How::Forced && ended->blunder.plan.command == command &&
            remark.afterPlays == count(view.log.turn.plays))
            return ended->blunder.plan.blunder;
    return std::nullopt;
}

std::optional<CommandId> commandOf(const Play& play) {
    return play.card && commandOn(*play.card) ? commandOn(*play.card) : play.pileOf;
}

/// The action or attempt that the rules have already settled for the play, by its name.
std::string actionIn(const Play* play) {
    if (const auto* test = play && play->working ? std::get_if<UnitTested>(&*play->working) : nullptr)
        return test->attempt;
    return play && play->action ? actionsOf(*play->rules)[*play->action].name : std::string();
}

template <class Test>
void keepIfAny(std::vector<OrderLine>& lines, Test test) {
    if (std::ranges::any_of(lines, test))
        std::erase_if(lines, std::not_fn(test));
}

bool suits(const View& view, const std::string& action, const OrderLine& line) {
    return std::ranges::any_of((*view.orderTables)->actions, [&](const ActionFor& known) {
        return known.name == action && known.way == line.way;
    });
}

UnitOrdered orderFrom(const View& view, UnitId unit, const OrderLine& line) {
    const Wing& wing = wingWith(view, unit);
    const Intent& intent = wing.intent;
    const Case standing = caseOf(view, unit);
    UnitOrdered order{.unit = unit,
                      .text = line.text,
                      .way = line.way,
                      .hidden = isHidden(ownOpponent(view), *wingOf(ownOpponent(view), unit)),
                      .stance = standing.stance};
    const bool fallsBackOnIt = line.way == Way::Back && standing.stance == Stance::Withdraw &&
                               intent.objective && holds(view, *intent.objective) &&
                               ownOpponent(view).intentions->plan == Plan::Delay;
    if (line.text.empty() && staysOnGuard(view, unit))
        order.objective = wing.standsAt;
    else if (line.way == Way::Forward || fallsBackOnIt)
        order.objective = intent.objective;
    if (line.way == Way::Forward && !order.objective)
        order.towards = intent.joins;
    return order;
}

} // namespace

Case caseOf(const View& view, UnitId unit) {
    const Unit& troops = (*view.forces)[unit];
    const Wing& wing = wingWith(view, unit);
    Stance stance = staysOnGuard(view, unit) ? Stance::Hold : wing.intent.stance;
    if (const std::optional<Blunder> blunder = blunderOn(view, troops.command))
        stance = blunder == Blunder::Attack    ? Stance::Attack
                 : blunder == Blunder::Retreat ? Stance::Withdraw
                                               : Stance::Hold;
    if (view.sides[*view.seat.side].exhausted)
        stance = std::max(stance, Stance::Hold);
    return {stance, troopsOf(troops), Contact::Far, isShaken(**view.orderTables, troops),
            wing.isHeldBack() && stance == Stance::Hold && true};
}

std::vector<OrderLine> linesFor(const View& view, UnitId unit) {
    const Case standing = caseOf(view, unit);
    const CommandId command = (*view.forces)[unit].command;
    const bool halted =
        standing.shaken || view.sides[*view.seat.side].exhausted || blunderOn(view, command) == Blunder::Hold;
    const Way boldest = halted ? Way::Stay : standing.troops == Troops::Guns ? Way::Forward : Way::Charge;
    std::vector<OrderLine> lines =
        shifted(rowFor(**view.orderTables, standing) ? rowFor(**view.orderTables, standing)->lines
                                                     : std::vector<OrderLine>(),
                temperamentOf(*ownOpponent(view).intentions, *view.forces, command));
    std::erase_if(lines, [&](const OrderLine& line) { return line.way > boldest; });
    return lines.empty() ? std::vector{OrderLine{}} : lines;
}

int urgencyOf(const View& view, UnitId unit) {
    constexpr std::array byStance{6, 4, 2, 4};
    constexpr std::array byContact{0, 3, 6};
    const Case standing = caseOf(view, unit);
    const Wing& wing = wingWith(view, unit);
    const int waited = turnInPlay(view) - std::max(markOf(view, unit).idleSince, 0);
    const int acts = view.turnOpen ? actsThisPhase(view, unit) : 0;
    const bool engaged = standing.contact == Contact::Engaged;
    // Guns can often shoot when nobody else can.
    const bool guns = standing.troops == Troops::Guns;
    const bool idle = !engaged && !guns &&
                      (wing.isHeldBack() || standing.shaken || staysOnGuard(view, unit) ||
                       (standing.stance == Stance::Hold && standing.contact == Contact::Far));
    return (idle ? -2
                 : byStance[static_cast<int>(standing.stance)] +
                       byContact[static_cast<int>(standing.contact)]) +
           (guns ? 2 : 0) + (wing.intent.task == Task::MainEffort ? 1 : 0) - (standing.shaken ? 3 : 0) +
           (waited * waited) -
           ((idle      ? 15
             : engaged ? 3
                       : 5) *
            acts);
}

bool isPressing(const View& view, UnitId unit) {
    const Case standing = caseOf(view, unit);
    return actsThisPhase(view, unit) == 0 && !standing.shaken &&
           (standing.contact == Contact::Engaged ||
            (standing.stance == Stance::Attack && standing.contact == Contact::Near));
}

std::vector<UnitId> unitsFor(const View& view, const Play& play) {
    const Forces& forces = *view.forces;
    const Pick* pick = play.card ? pickOn(*play.rules, *play.card) : nullptr;
    const Flank flank = flankOf(play);
    const std::vector<Flank> sections = flank == Flank::Any
                                            ? std::vector<Flank>(forces.units.size())
                                            : sectionsOf(forces, *view.seat.side, view.sketch);
    const auto sectionOf = [&](UnitId unit) { return sections[static_cast<std::size_t>(unit)]; };
    const std::string action = actionIn(&play);
    std::vector<std::pair<std::tuple<bool, int, int>, UnitId>> ranked;
    for (const Wing& wing : ownOpponent(view).wings) {
        for (const UnitId unit : wing.units) {
            if (!covers(flank, sectionOf(unit)) || !needsCard(*view.rules, forces[unit]) ||
                play.unit.value_or(unit) != unit ||
                commandOf(play).value_or(forces[unit].command) != forces[unit].command ||
                (pick && !isPicked(*pick, forces, unit)))
                continue;
            const bool unsuited =
                !action.empty() && std::ranges::none_of(linesFor(view, unit), [&](const OrderLine& line) {
                    return suits(view, action, line);
                });
            ranked.push_back({{unsuited, -urgencyOf(view, unit), markOf(view, unit).card}, unit});
        }
    }
    std::ranges::sort(ranked);
    // A card for several sections has only so many activations for each.
    const int mostInOne = sectionsIn(flank) > 1 && !callsAll(*play.rules, *play.card)
                              ? play.card->number.value_or(1)
                              : mostUnits;
    std::map<Flank, int> taken;
    for (const UnitId unit : play.ticked)
        taken[sectionOf(unit)] += sideOf(forces, unit) == view.seat.side ? 1 : 0;
    std::vector<UnitId> units;
    for (const UnitId unit : ranked | std::views::values)
        if (mostInOne == mostUnits ||
            (std::ranges::count(play.ticked, unit) == 0 && taken[sectionOf(unit)]++ < mostInOne))
            units.push_back(unit);
    return units;
}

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

std::optional<int> actionFor(const View& view, UnitId unit, Way way, const std::vector<std::string>& names) {
    for (const ActionFor& action : (*view.orderTables)->actions)
        if (const auto found = std::ranges::find(names, action.name);
            found != names.end() && action.way == way && action.when.fits(caseOf(view, unit)))
            return static_cast<int>(found - names.begin());
    return std::nullopt;
}

std::vector<UnitOrdered> ordersFor(const View& view, const std::vector<UnitId>& units, const Dice& dice,
                                   const std::vector<std::string>& barred) {
    const std::string action = actionIn(playShowing(view));
    std::vector<std::tuple<const Wing*, std::vector<OrderLine>, OrderLine>> rolled;
    std::vector<UnitOrdered> orders;
    for (const UnitId unit : units) {
        const Case standing = caseOf(view, unit);
        const bool onGuard =
            staysOnGuard(view, unit) && standing.stance == Stance::Hold && !standing.shaken && barred.empty();
        std::vector<OrderLine> lines = onGuard ? std::vector{OrderLine{}} : linesFor(view, unit);
        std::erase_if(lines,
                      [&](const OrderLine& line) { return std::ranges::count(barred, line.text) > 0; });
        if (lines.empty())
            lines = std::ranges::count(barred, "") == 0 ? std::vector{OrderLine{}} : linesFor(view, unit);
        keepIfAny(lines, [&](const OrderLine& line) { return suits(view, action, line); });
        const Wing* wing = &wingWith(view, unit);
        auto shared = std::ranges::find_if(
            rolled, [&](const auto& one) { return std::get<0>(one) == wing && std::get<1>(one) == lines; });
        if (shared == rolled.end())
            shared = rolled.emplace(shared, wing, lines, pickByWeight(lines, &OrderLine::weight, dice));
        orders.push_back(orderFrom(view, unit, std::get<2>(*shared)));
    }
    return orders;
}

} // namespace galloper::solo
