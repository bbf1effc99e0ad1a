#include "core/activation/deck.h"
#include "core/activation/side_numbers.h"
#include "core/battle/events/events.h"
#include "core/battle/events/evolve_sketch.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

std::vector<Card>& cardsOf(Battle& battle, Player player) {
    return player.command ? battle.commandHands[*player.command] : battle.hands[player.side].cards;
}

void takeFromHand(Battle& battle, Player player, const Card& card) {
    std::vector<Card>& hand = cardsOf(battle, player);
    if (const auto held = std::ranges::find(hand, card); held != hand.end())
        hand.erase(held);
}

void noteTeams(Battle& battle) {
    for (const SideId side : allSides)
        battle.sides[side].team = teamOf(*battle.forces, side);
}

void noteUnits(Battle& battle) {
    BySide<std::vector<UnitId>> units;
    for (const SideId side : battle.forces->sideIds())
        units[side] = unitsNeedingCards(*battle.rules, *battle.forces, side);
    battle.needingCards = std::move(units);
}

void noteForm(Battle& battle) {
    const forms::Form& form = battle.rules->phases[battle.phase].form;
    battle.dealing = forms::dealingOf(form);
    battle.sideForms.clear();
    if (!battle.rules->sideNumbers.empty())
        for (const SideId side : allSides)
            battle.sideForms.push_back(formFor(*battle.rules, form, side));
}

void gather(Battle& battle, int index) {
    Pile& pile = battle.piles[index];
    pile.gather();
    for (const SideId side : allSides)
        for (const Card& card : battle.hands[side].cards)
            if (!pile.side || pile.side == side)
                pile.take(card);
    if (pile.command)
        for (const Card& card : handOf(battle, {.command = pile.command}))
            pile.take(card);
    battle.stale[index] = false;
}

void extendRuns(Battle& battle, SideId side, int cards, int activations) {
    battle.run.extend(battle.sides[side].team, cards, activations);
    battle.feltRun.extend(battle.sides[side].team, cards, activations);
}

void change(Battle& battle, const PilesLaid& event) {
    battle.piles = event.piles;
    battle.stale.assign(event.piles.size(), false);
    for (Hand& hand : battle.hands.values)
        hand.cards.clear();
    battle.commandHands.clear();
    battle.go = battle.leadGo = event.go;
}

void change(Battle& battle, const PileRebuilt& event) {
    battle.piles[event.pile] = event.cards;
    gather(battle, event.pile);
}

void change(Battle& battle, const Shuffled& event) {
    gather(battle, event.pile);
    battle.run = {};
    battle.stops = 0;
}

void change(Battle& battle, const TurnBegan&) {
    ++battle.turn;
    battle.turnOpen = true;
    battle.lastHit.reset();
    if (!battle.commandActivations.empty()) [[unlikely]]
        battle.commandActivations.clear();
    battle.leadGo = battle.go;
    if (!battle.rules->phases[battle.phase].only)
        battle.leader = sideAt(battle, battle.go);
    battle.finishedFirst.reset();
    battle.cardsBeforeTurn = battle.cardsTurned;
    for (SideState& side : battle.sides.values)
        side.activations = 0;
}

void clearPhase(Battle& battle) {
    battle.run = {};
    battle.stops = 0;
    battle.commandsDone.clear();
    for (SideState& side : battle.sides.values)
        side.done = false;
}

void change(Battle& battle, const TurnEnded&) {
    battle.turnOpen = false;
    clearPhase(battle);
}

void change(Battle& battle, const UnitsFreshened&) {
    ++battle.round;
    battle.commandActivations.clear();
    for (SideState& side : battle.sides.values)
        side.activations = 0;
}

void change(Battle& battle, const PhaseBegan& event) {
    battle.phase = event.phase;
    noteForm(battle);
    battle.go = battle.leadGo = 0;
    clearPhase(battle);
    if (event.fresh)
        change(battle, UnitsFreshened{});
}

void change(Battle& battle, const GoPassed& event) {
    battle.go = event.go;
    if (event.leads)
        battle.leadGo = event.go;
}

void change(Battle& battle, const SideDone& event) {
    if (event.command) {
        battle.commandsDone.push_back(*event.command);
        return;
    }
    battle.sides[event.side].done = true;
    battle.finishedFirst = battle.finishedFirst.value_or(event.side);
}

void change(Battle& battle, const LeadTaken& event) {
    battle.leader = battle.initiative = event.side;
}

void change(Battle& battle, const InitiativeMoved& event) {
    battle.initiative = event.side;
}

void change(Battle& battle, const DicePlaced& event) {
    battle.placed.push_back(event.dice);
}

void change(Battle& battle, const DiceLifted& event) {
    battle.placed.erase(battle.placed.begin() + event.place);
}

void change(Battle& battle, const GoBegan& event) {
    for (SideState& side : battle.sides.values)
        side.goesWaited += side.team == battle.sides[event.side].team ? 0 : 1;
    std::array<int, 3>& goes = battle.sides[event.side].lastGoes;
    goes = {goes[1], goes[2], 0};
}

void change(Battle& battle, const GoChanged& event) {
    battle.inHand = event.now;
}

void change(Battle& battle, const CardPlaced& event) {
    if (event.source == Source::Hand)
        takeFromHand(battle, {event.placing.side}, event.placing.card);
    else
        battle.piles.front().take(event.placing.card);
    battle.order.insert(battle.order.begin() + event.place, event.placing);
}

void change(Battle& battle, const PlacingChanged& event) {
    battle.order.erase(battle.order.begin() + event.from);
    battle.order.insert(battle.order.begin() + event.to, event.now);
}

void change(Battle& battle, const PlacingsCleared&) {
    battle.order.clear();
}

void change(Battle& battle, const OrderGiven& event) {
    if (!event.kept)
        battle.inHand.order = event.order;
    if (event.unit)
        battle.marks.toChange(*event.unit).last.order = event.order;
}

void change(Battle& battle, const Asked& event) {
    battle.queue.insert(battle.queue.begin() + event.place, event.pending);
}

void change(Battle& battle, const Settled& event) {
    battle.queue.erase(battle.queue.begin() + event.place);
}

void change(Battle& battle, const CardTurned& event) {
    if (event.source == Source::Hand)
        takeFromHand(battle, {*event.side, battle.piles[event.pile].command}, event.card);
    else if (event.source != Source::Table)
        battle.piles[event.pile].take(event.card, event.stack);
    ++battle.cardsTurned;
    battle.movedAhead.reset();
    battle.goFor = {event.side, event.card.face ? flankOn(*battle.rules, event.card) : Flank::Any,
                    commandOn(event.card)};
    if (!battle.goFor.command && event.source != Source::Table)
        battle.goFor.command = battle.piles[event.pile].command;
    battle.jokers += isJoker(event.card) || showsJoker(event.card) ? 1 : 0;
    if (event.card.effect == Effect::EndTurn)
        ++battle.stops;
    if (event.side && countsInRuns(event.card))
        extendRuns(battle, *event.side, 1, 0);
}

void change(Battle& battle, const CardDiscarded& event) {
    battle.piles[event.pile].take(event.card);
}

void change(Battle& battle, const Activated& event) {
    battle.sides[event.side].activations += event.worth.activations;
    if (int& thisGo = battle.sides[event.side].lastGoes.back(); thisGo >= 0 && event.worth.activations > 0)
        [[unlikely]] {
        thisGo += event.worth.activations;
        for (SideState& side : battle.sides.values)
            side.goesWaited = side.team == battle.sides[event.side].team ? 0 : side.goesWaited;
    }
    if (battle.goFor.command && battle.goFor.side == event.side) [[unlikely]]
        battle.commandActivations[*battle.goFor.command] += event.worth.activations;
    if (event.hadGo)
        battle.sides[event.side].lastGo = battle.cardsTurned;
    extendRuns(battle, event.side, 0, event.worth.activations);
}

void change(Battle& battle, const CardDealt& event) {
    battle.piles[event.pile].take(event.card);
    cardsOf(battle, {event.side, event.command}).push_back(event.card);
}

void change(Battle& battle, const HandDiscarded& event) {
    cardsOf(battle, {event.side, event.command}).clear();
}

void change(Battle& battle, const GoTaken& event) {
    ++battle.cardsTurned;
    battle.movedAhead.reset();
    battle.goFor = {event.side, Flank::Any, event.command};
    for (const Card& card : event.spent)
        takeFromHand(battle, {event.side, event.command}, card);
    extendRuns(battle, event.side, count(event.spent), 0);
}

void change(Battle& battle, const UnitTicked& event) {
    const int acts = actsThisPhase(battle, event.unit) + (event.failed ? 0 : 1);
    UnitMarks& marks = battle.marks.toChange(event.unit);
    const int idleSince = event.failed ? marks.last.idleSince : battle.turn;
    marks = {.last = {battle.turn, battle.round, battle.cardsTurned, acts, event.failed, idleSince,
                      event.cost, event.number},
             .before = marks.last};
    battle.lastTicked = battle.turn;
    battle.lastActed[sideOf(*battle.forces, event.unit)] = event.unit;
}

void change(Battle& battle, const UnitUnticked& event) {
    UnitMarks& marks = battle.marks.toChange(event.unit);
    marks = {.last = marks.before, .before = {}};
}

void change(Battle& battle, const Mustered& event) {
    Forces forces = *battle.forces;
    amend(forces, event.change);
    battle.marks.growTo(forces.units.size(), {.last = {.idleSince = turnInPlay(battle) - 1}});
    battle.anyWaiting = std::ranges::any_of(forces.units, isWaiting);
    battle.forces = std::move(forces);
    noteTeams(battle);
    noteUnits(battle);
    battle.stale.assign(battle.piles.size(), true);
}

void change(Battle& battle, const LossRecorded& event) {
    Unit unit = (*battle.forces)[event.unit];
    unit.lost = event.lost;
    unit.removed = event.removed;
    battle.lastHit = event.unit;
    change(battle, Mustered{std::move(unit)});
    evolveSketch(battle, event);
}

void change(Battle& battle, const UnitArrived& event) {
    Unit unit = (*battle.forces)[event.unit];
    unit.arrived = true;
    change(battle, Mustered{std::move(unit)});
    battle.marks.toChange(event.unit).last.idleSince = battle.turn;
}

void change(Battle& battle, const StateChanged& event) {
    const auto same = [&](const UnitState& state) { return state.name == event.state.name; };
    Unit unit = (*battle.forces)[event.unit];
    std::erase_if(unit.states, same);
    if (event.gained)
        unit.states.push_back(event.state);
    if (std::ranges::none_of(battle.statesUsed, same))
        battle.statesUsed.push_back(event.state);
    change(battle, Mustered{std::move(unit)});
}

void change(Battle& battle, const GeneralFell& event) {
    General general = *findGeneral(*battle.forces, event.general);
    general.fall = event.fall;
    change(battle, Mustered{std::move(general)});
}

void change(Battle& battle, const IdlenessReset&) {
    battle.idleFrom = turnInPlay(battle) - 1;
}

void change(Battle& battle, const ExhaustionChanged& event) {
    battle.sides[event.side].exhausted = event.exhausted;
    battle.sides[event.side].exhaustedOn = event.exhausted ? battle.cardsTurned : 0;
}

void change(Battle& battle, const ChanceDrawn& event) {
    int& left = event.event ? battle.chanceLeft[*event.event] : battle.chanceLeft.back();
    left = std::max(0, left - 1);
}

void change(Battle& battle, const ChanceShuffled&) {
    battle.chanceLeft = battle.rules->chance ? copiesIn(*battle.rules->chance) : std::vector<int>{};
}

void change(Battle& battle, const CardKept& event) {
    // Bonuses and blunders lie last, so that their coming and going never moves the longer-lived cards.
    const auto place = event.gained.isPassing() ? battle.inForce.end()
                                                : std::ranges::find_if(battle.inForce, &KeptCard::isPassing);
    battle.inForce.insert(place, event.gained);
}

void change(Battle& battle, const KeptCardUsed& event) {
    battle.inForce[event.place].used = event.used;
}

void change(Battle& battle, const KeptCardEnded& event) {
    battle.inForce.erase(battle.inForce.begin() + event.place);
}

void change(Battle& battle, const SecretDealt& event) {
    ++battle.secretsOut[static_cast<std::size_t>(event.rank)];
    battle.hands[event.side].secrets.push_back({event.rank});
}

void change(Battle& battle, const SecretPlanned& event) {
    battle.hands[event.side].secrets.back().plan = event.plan;
}

void change(Battle& battle, const SecretDropped& event) {
    std::vector<SecretCard>& cards = battle.hands[event.side].secrets;
    cards.erase(cards.begin() + event.place);
}

void change(Battle& battle, const SecretsShuffled& event) {
    battle.secretsOut = {};
    for (const Rank rank : event.keptOut)
        ++battle.secretsOut[static_cast<std::size_t>(rank)];
}

void change(Battle& battle, const SecretsGathered&) {
    battle.secretsOut = {};
    for (Hand& hand : battle.hands.values)
        hand.secrets.clear();
}

void change(Battle& battle, const CountdownMoved& event) {
    battle.countdown = event.countdown;
}

void change(Battle& battle, const MeterMoved& event) {
    battle.meters.set(event.now);
}

void change(Battle& battle, const MetersSet& event) {
    battle.meters = {};
    for (const MeterValue& shown : event.values)
        battle.meters.set(shown);
}

void change(Battle& battle, const RulesChanged& event) {
    battle.rules = event.rules;
    noteForm(battle);
    noteUnits(battle);
    battle.nextRules.reset();
    battle.stale.assign(battle.piles.size(), true);
}

void change(Battle& battle, const RulesQueued& event) {
    battle.nextRules = event.rules;
}

void change(Battle& battle, const OpponentDismissed& event) {
    std::erase_if(battle.opponents,
                  [&](const solo::Opponent& opponent) { return opponent.side == event.side; });
}

void change(Battle& battle, const OpponentChanged& event) {
    change(battle, OpponentDismissed{event.opponent->side});
    battle.opponents.insert(
        std::ranges::lower_bound(battle.opponents, event.opponent->side, {}, &solo::Opponent::side),
        *event.opponent);
}

void change(Battle& battle, const OrderTablesChosen& event) {
    battle.orderTables = event.tables;
}

void change(Battle& battle,
            const OneOf<BattlefieldSet, TroopsMoved, MarkerMoved, UnitOrdered, LossPutDown> auto& event) {
    evolveSketch(battle, event);
}

void change(Battle& battle, const MissionSet& event) {
    battle.mission = event.mission;
    battle.scenariosLastTurn = event.mission->lastTurn;
}

void change(Battle& battle, const ObjectiveTaken& event) {
    solo::Mission mission = **battle.mission;
    mission.holders[event.objective] = event.side;
    battle.mission = std::move(mission);
}

void change(Battle& battle, const EntryRolled& event) {
    solo::Mission mission = **battle.mission;
    mission.lateGroups[event.group].entered = event.entry;
    battle.mission = std::move(mission);
}

// These move the generator or go in the record, and leave the table as it is.
void change(Battle&, const CardShown&) {}
void change(Battle&, const AbilityUsed&) {}
void change(Battle&, const NextNamed&) {}
void change(Battle&, const DieRolled&) {}
void change(Battle&, const WorkingShown&) {}
void change(Battle&, const BlunderSprung&) {}
void change(Battle&, const BlunderEnded&) {}
void change(Battle&, const ChanceStruck&) {}
void change(Battle&, const UndrawnShuffled&) {}
void change(Battle&, const HandfulRolled&) {}
void change(Battle&, const OrderTurnedDown&) {}
void change(Battle&, const QuestionAnswered&) {}
void change(Battle&, const ArrivalRolled&) {}

} // namespace

void evolve(Battle& battle, const Event& event) {
    std::visit([&](const auto& fact) { change(battle, fact); }, event);
}

template <class Fact>
void evolveBy(Battle& battle, const Fact& fact) {
    change(battle, fact);
}
template void evolveBy(Battle&, const CardTurned&);
template void evolveBy(Battle&, const Activated&);
template void evolveBy(Battle&, const TurnBegan&);
template void evolveBy(Battle&, const TurnEnded&);
template void evolveBy(Battle&, const Shuffled&);
template void evolveBy(Battle&, const GoPassed&);
template void evolveBy(Battle&, const Asked&);
template void evolveBy(Battle&, const Settled&);
template void evolveBy(Battle&, const DieRolled&);

Battle emptyTable(const Shared<RuleSet>& rules, const Shared<Forces>& forces) {
    Battle battle{{.rules = rules, .forces = forces}};
    change(battle, PhaseBegan{0, false});
    noteTeams(battle);
    battle.anyWaiting = std::ranges::any_of(forces->units, isWaiting);
    noteUnits(battle);
    battle.marks.growTo(forces->units.size());
    for (int place = 0; const Meter& counter : rules->counters)
        battle.meters.set({counterAt(place++), counter.start});
    change(battle, ChanceShuffled{});
    return battle;
}

} // namespace galloper
