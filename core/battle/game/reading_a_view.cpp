#include "core/activation/deck.h"
#include "core/battle/game/view.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"

// The questions that can be asked of a view, once it is made.
namespace galloper {
namespace {

/// How much of a card for several sections has been used in this unit's, by those that were ticked off so
/// far.
int usedInSectionOf(const View& view, UnitId unit, std::span<const UnitId> ticked) {
    int used = 0;
    for (const UnitId other : ticked)
        if (sectionOf(view, other) == sectionOf(view, unit) && sideOf(*view.forces, other) == view.goFor.side)
            used += markOf(view, other).cost;
    return used;
}

bool isForSeveralSections(const View& view, const Play& play, UnitId unit) {
    return play.card && !callsAll(*play.rules, *play.card) && sectionsIn(view.goFor.flank) > 1 &&
           sectionOf(view, unit) != Flank::Any;
}

/// What is left on a meter after the card that ends the turn is for the units that have not acted.
bool isForLeftovers(const TurnLog& turn) {
    const auto last = std::find_if(turn.plays.rbegin(), turn.plays.rend(),
                                   [](const Play& play) { return play.card.has_value(); });
    const Play& play = turn.plays.back();
    return last != turn.plays.rend() && last->card->effect == Effect::EndTurn && !play.card && play.working &&
           is<UnitsActed>(*play.working);
}

} // namespace

std::vector<std::optional<Card>> handOf(const View& view, Player player) {
    if (!player.command)
        return view.hands[player.side].cards;
    const auto found = view.commandHands.find(*player.command);
    return found == view.commandHands.end() ? std::vector<std::optional<Card>>() : found->second;
}

int phaseShowing(const View& view) {
    int phase = 0;
    for (const Remark& remark : view.log.turn.remarks)
        if (const auto* began = std::get_if<PhaseBegan>(&remark.event);
            began && (remark.afterPlays < count(view.log.turn.plays) || view.log.turn.paused))
            phase = std::min(began->phase, count(view.rules->phases) - 1);
    return phase;
}

Flank sectionOf(const View& view, UnitId unit) {
    return view.sections.empty() ? Flank::Any : view.sections[static_cast<std::size_t>(unit)];
}

bool isCalledFor(const View& view, UnitId unit) {
    const Forces& forces = *view.forces;
    if (view.log.turn.plays.empty() || !view.turnOpen || isBetweenPhases(view))
        return false;
    const Play& play = view.log.turn.plays.back();
    if (!play.worth || play.side != sideOf(forces, unit) || !needsCard(*view.rules, forces[unit]) ||
        isTicked(view, unit))
        return false;
    const Pick* pick = play.card ? pickOn(*play.rules, *play.card) : nullptr;
    const GoFor& go = view.goFor;
    const bool saysWhich = pick || go.command || go.flank != Flank::Any ||
                           (isForLeftovers(view.log.turn) && actsThisPhase(view, unit) == 0);
    const bool isInSection = go.flank == Flank::Any ||
                             (sectionOf(view, unit) != Flank::Any && covers(go.flank, sectionOf(view, unit)));
    if (!saysWhich || !isInSection || isAnotherCommands(view, unit) ||
        (pick && !isPicked(*pick, forces, unit)))
        return false;
    if (isForSeveralSections(view, play, unit) &&
        usedInSectionOf(view, unit, play.ticked) >= play.card->number.value_or(1))
        return false;
    return ticksOnThisCard(view, *play.side) < play.worth->activations;
}

const Remark* freshLoss(const View& view) {
    const TurnLog& turn = view.log.turn;
    const auto last = std::find_if(turn.remarks.rbegin(), turn.remarks.rend(),
                                   [](const Remark& remark) { return is<LossRecorded>(remark.event); });
    if (last == turn.remarks.rend() || last->afterPlays != count(turn.plays))
        return nullptr;
    const bool isBeforeEnd =
        turn.ending && turn.paused && turn.remarks.rend() - last <= turn.remarksBeforeEnd;
    const Unit& unit = (*view.forces)[std::get<LossRecorded>(last->event).unit];
    return !isBeforeEnd && strengthLeft(unit) < last->strengthBefore ? &*last : nullptr;
}

bool isOpponents(const View& view, Seat seat) {
    return seat.side && opponentPlays(view.opponents, *view.forces, *seat.side, seat.command);
}

bool rollsForLateUnits(const View& view) {
    const auto waitsForRoll = [](const Unit& unit) {
        return isWaiting(unit) && unit.arrival->on == Arrival::On::Roll;
    };
    const auto isUnplaced = [](const solo::LateGroup& group) {
        return !group.entered && group.entries.size() > 1;
    };
    // Where a scenario's units will come on may be a secret from this seat.
    return (view.anyWaiting && (view.mission || std::ranges::any_of(view.forces->units, waitsForRoll))) ||
           (view.mission && std::ranges::any_of(view.mission->lateGroups, isUnplaced));
}

bool waitsToDeploy(const solo::Opponents& opponents) {
    return !std::ranges::all_of(opponents, &solo::Opponent::deployed);
}

std::vector<UnitOrdered> ordersShowing(const View& view) {
    std::vector<UnitOrdered> orders;
    for (const LoggedOrder& logged : view.log.turn.orders)
        if (logged.afterPlays == count(view.log.turn.plays) && actedOnThisCard(view, logged.order.unit) &&
            !(*view.forces)[logged.order.unit].struckOff && view.turnOpen && !isBetweenPhases(view))
            orders.push_back(logged.order);
    return orders;
}

std::vector<MarkerMoved> markerMovesShowing(const View& view) {
    std::vector<MarkerMoved> moves;
    for (const Remark& remark : view.log.turn.remarks)
        if (const auto* moved = std::get_if<MarkerMoved>(&remark.event);
            moved && remark.afterPlays == count(view.log.turn.plays) && view.turnOpen &&
            !isBetweenPhases(view))
            moves.push_back(*moved);
    return moves;
}

// Before the deployment, all that start on the table count as hidden.
bool isUnderMarker(const View& view, UnitId unit) {
    const Unit& troops = (*view.forces)[unit];
    const solo::Opponent* opponent = opponentFor(view.opponents, sideOf(*view.forces, unit));
    return opponent && opponent->blinds && !opponent->intentions &&
           commands(*opponent, *view.forces, troops.command) && inPlay(troops) && !troops.arrived &&
           !zoneOf(*view.sketch, unit);
}

bool isReal(const PlayOptions& options, const Ask& ask) {
    const auto* die = std::get_if<AskDie>(&ask);
    if (!die)
        return options.realCards && is<AskCard>(ask);
    if (isForLateUnits(die->purpose) && (options.arrivalsByGalloper || die->roll.faces == 1))
        return false;
    return options.realDice;
}

Spot spotOf(const View& view) {
    return {view.turn, count(view.log.turn.plays)};
}

bool isOutOfTurn(const View& view, UnitId unit) {
    // Those of a group that failed its roll have used nothing.
    if (view.log.turn.plays.empty() || !actedOnThisCard(view, unit) || isBetweenPhases(view) ||
        (markOf(view, unit).failed && view.dealing.groups == Dealing::Groups::Named))
        return false;
    const Play& play = view.log.turn.plays.back();
    const auto usesCard = [&](UnitId other) { return needsCard(*view.rules, (*view.forces)[other]); };
    const auto isOwn = [&](UnitId other) {
        return usesCard(other) && sideOf(*view.forces, other) == play.side;
    };
    const auto tick = std::ranges::find(play.ticked, unit);
    const auto* phase = play.working ? std::get_if<PhasePlayed>(&*play.working) : nullptr;
    if (tick == play.ticked.end() || !usesCard(unit) || play.unit == unit || (phase && phase->allAtOnce))
        return false;
    // A card that waits for its roll, or only has words, says nothing of how many may act.
    const bool counted = play.worth && play.worth->shown > 0;
    int used = 0;
    for (const UnitId other : std::span(play.ticked.begin(), tick + 1))
        used += isOwn(other) ? markOf(view, other).cost : 0;
    const Pick* pick = play.card ? pickOn(*play.rules, *play.card) : nullptr;
    if (isForSeveralSections(view, play, unit) &&
        usedInSectionOf(view, unit, {play.ticked.begin(), tick + 1}) > play.card->number.value_or(1))
        return true;
    return !isOwn(unit) || (pick && !isPicked(*pick, *view.forces, unit)) ||
           (counted && used > play.worth->activations);
}

bool isAtTurnsEnd(const View& view) {
    const TurnLog& turn = view.log.turn;
    return turn.ending &&
           (turn.paused || (turn.ending != Ending::PileOut && turn.ending != Ending::AllHaveGone));
}

bool isBetweenPhases(const View& view) {
    const TurnLog& turn = view.log.turn;
    return view.turnOpen && turn.paused && std::ranges::any_of(turn.remarks, [&](const Remark& remark) {
               return is<PhaseBegan>(remark.event) && remark.afterPlays == count(turn.plays);
           });
}

std::optional<Blunder> blunderOnCard(const View& view) {
    if (!view.seat.side)
        return std::nullopt;
    for (const std::optional<Rank>& rank : view.hands[*view.seat.side].secrets)
        if (rank && blundersOn(*view.rules->blunders, *rank).size() == 1)
            return blundersOn(*view.rules->blunders, *rank).front();
    return std::nullopt;
}

} // namespace galloper
