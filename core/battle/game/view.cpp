#include "core/battle/game/view.h"

#include "core/activation/deck.h"
#include "core/battle/rules/decide.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"

#include <numeric>
#include <ranges>

namespace galloper {
namespace {

/// A person and Galloper may share a side, and neither sees what the other holds.
template <class State>
bool holdsFor(const State& state, Seat seat, Player player) {
    return speaksFor(seat, player) &&
           seat.isOpponent == opponentPlays(state.opponents, *state.forces, player.side, player.command);
}

/// In solo play Galloper holds a person's secret cards too, and he may not peek.
template <class State>
bool mayPeek(const State& state, Seat seat, SideId side) {
    const std::optional<BlunderRules>& rules = state.rules->blunders;
    return rules && holdsFor(state, seat, {side}) && (seat.isOpponent || !rules->solo);
}

bool isHidden(const Battle& battle, Player player, Seat seat) {
    return handsAreSecret(*battle.rules) && !holdsFor(battle, seat, player);
}

std::vector<std::optional<Card>> seenCards(const Battle& battle, Player player, Seat seat) {
    std::vector<std::optional<Card>> seen;
    for (const Card& card : handOf(battle, player))
        seen.push_back(isHidden(battle, player, seat) ? std::nullopt : std::optional(card));
    return seen;
}

SeenPile seenPile(const Battle& battle, const Pile& pile, Seat seat) {
    SeenPile seen{pile, pile.left()};
    for (const Player player : playersOf(battle))
        if (isHidden(battle, player, seat) && pile.side.value_or(player.side) == player.side &&
            pile.command == player.command)
            for (const Card& card : handOf(battle, player))
                seen.unseen.putBack(card);
    return seen;
}

SeenHand seenHand(const Battle& battle, SideId side, Seat seat) {
    SeenHand seen{seenCards(battle, {side}, seat)};
    for (const SecretCard& secret : battle.hands[side].secrets)
        seen.secrets.push_back(mayPeek(battle, seat, side) ? std::optional(secret.rank) : std::nullopt);
    return seen;
}

Countdown seenCountdown(const Countdown& countdown, Seat seat) {
    Countdown seen = countdown;
    for (const SideId side : contenders)
        if (countdown[side].posture && seat.side != side)
            seen[side].posture = postureAsSeen(countdown, side).value_or(Posture::Neutral);
    return seen;
}

Question seenQuestion(const Battle& battle, const View& view) {
    Question question = questionOf(battle);
    if (const auto* card = std::get_if<AskCard>(&question.ask)) {
        question.answers = answersFrom(view.piles[card->pile].unseen);
    } else if (isAnyOf<AskChoice, AskAction>(question.ask) &&
               std::ranges::count(handOf(view, {*question.seat.side, question.seat.command}),
                                  std::optional<Card>()) > 0) {
        question.answers.clear();
        question.usual.reset();
    }
    return question;
}

std::vector<Discard> discardsIn(const View& view) {
    std::vector<Discard> discards;
    // A refusal would give away which cards are in a secret hand.
    if (view.piles.empty() || handsAreSecret(*view.rules))
        return discards;
    for (const Stack& stack : view.piles[view.next.pile].unseen.stacks())
        if (stack.left > 0)
            discards.push_back({stack.card, view.next.pile});
    return discards;
}

/// The pile that the next card will come from. One that ends with the card on the table is as good as
/// reshuffled.
Pile nextPile(const Battle& battle, const View& view) {
    Pile pile = view.piles[view.next.pile].unseen;
    if (pile.left() == 0 || holds<LastOffers>(battle.queue))
        pile.gather();
    return pile;
}

std::vector<Outcome> oddsOfTopCard(const Pile& pile) {
    std::vector<Outcome> outcomes;
    for (const Stack& stack : pile.stacks()) {
        if (stack.left == 0)
            continue;
        // In a shared pile the suspense is whose card it is; in a side's own, which card.
        const bool bySide = stack.card.side && !isJoker(stack.card) && (!pile.side || !stack.card.number);
        const std::optional<Card> card = bySide ? std::nullopt : std::optional(stack.card);
        auto known = std::ranges::find_if(outcomes, [&](const Outcome& other) {
            return other.side == stack.card.side && other.card == card;
        });
        if (known == outcomes.end())
            known = outcomes.insert(known, {stack.card.side, card, {0, pile.left()}});
        known->chance.ways += stack.left;
    }
    return outcomes;
}

std::optional<Warning> runWarning(const Battle& battle, const View& view) {
    const Run& run = view.feltRun;
    Warning warning{alarmFor(view.rules->runs, run), run, run.cards > view.run.cards};
    if (warning.alarm == Alarm::None)
        return std::nullopt;
    if (!view.dealing.alternates && view.dealing.cards == Dealing::Cards::Turned) {
        warning.goesOn = Chance{0, nextPile(battle, view).left()};
        for (const Outcome& outcome : view.odds)
            if (outcome.side && view.sides[*outcome.side].team == run.side && !outcome.card)
                warning.goesOn->ways += outcome.chance.ways;
    }
    return warning;
}

/// The side that is worst off, if that is bad enough to speak of.
std::optional<Hardship> hardshipIn(const Tabletop& table) {
    if (!warnsOfGoes(*table.rules))
        return std::nullopt;
    const Warnings& rule = *table.rules->runs.warnings;
    // Goes waited are worse the more there are, and activations the fewer.
    const bool waited = rule.measure == Measure::GoesWaited;
    const auto reaches = [&](int amount, int mark) { return waited ? amount >= mark : amount <= mark; };
    std::optional<Hardship> worst;
    for (const SideId side : table.forces->sideIds()) {
        const std::array<int, 3>& goes = table.sides[side].lastGoes;
        if (!waited && goes.front() < 0)
            continue;
        const int amount =
            waited ? table.sides[side].goesWaited : std::accumulate(goes.begin(), goes.end(), 0);
        if (reaches(amount, rule.quiet) && (!worst || !reaches(worst->amount, amount)))
            worst = {reaches(amount, rule.banner) ? Alarm::Banner : Alarm::Quiet, side, rule.measure, amount};
    }
    return worst;
}

/// A new kind of event is secret until it is listed here.
bool isPublic(const Event& event) {
    return isAnyOf<PilesLaid, PileRebuilt, Shuffled, UndrawnShuffled, TurnBegan, TurnEnded, PhaseBegan,
                   GoPassed, SideDone, CardTurned, CardDiscarded, DieRolled, Activated, HandDiscarded,
                   GoTaken, UnitTicked, UnitUnticked, HandfulRolled, Mustered, RulesChanged, RulesQueued,
                   LossRecorded, UnitArrived, ExhaustionChanged, MeterMoved, MetersSet, ChanceDrawn,
                   ChanceShuffled, ChanceStruck, CardKept, KeptCardUsed, KeptCardEnded, BlunderSprung,
                   BlunderEnded, IdlenessReset, StateChanged, GeneralFell, LeadTaken, GoBegan, GoChanged,
                   UnitsFreshened, WorkingShown, CardPlaced, PlacingChanged, PlacingsCleared, OrderGiven,
                   OpponentDismissed, OrderTablesChosen, QuestionAnswered, ObjectiveTaken, ArrivalRolled,
                   EntryRolled, LossPutDown, CardShown, DicePlaced, DiceLifted, AbilityUsed, InitiativeMoved,
                   NextNamed, BattlefieldSet, MarkerMoved>(event);
}

/// What is the opponent's to choose is offered to nobody else. The players still apply its kept cards and
/// its placed dice, and say when it has seized the initiative.
void leaveOpponentsChoices(View& view) {
    const auto isItsOwn = [&](Seat seat) {
        return isOpponents(view, seat) && view.seat != opponentsSeat(*seat.side);
    };
    std::erase_if(view.offers, [&](const Offer& offer) {
        const auto* move = std::get_if<MoveInitiative>(&offer.input);
        return isItsOwn({offer.side}) && !isAnyOf<UseKeptCard, SpendDice>(offer.input) &&
               !(move && move->isSeized);
    });
    std::erase_if(view.question.answers, [&](const Answer& answer) {
        const auto* token = std::get_if<SpendToken>(&answer.input);
        return token && isItsOwn({token->card.side});
    });
    if (isItsOwn(view.question.seat) && !isLeftToChance(view.question.ask)) {
        view.question.answers.clear();
        view.question.usual.reset();
    }
}

std::vector<Flank> sectionsInSight(const View& view) {
    if (!usesSections(*view.rules))
        return {};
    const Forces& forces = *view.forces;
    std::vector<Flank> all(forces.units.size());
    for (const SideId side : forces.sideIds())
        for (const std::vector<Flank> own = sectionsOf(forces, side, view.sketch);
             const UnitId unit : unitsOf(forces, side))
            if (!opponentPlays(view.opponents, forces, side, forces[unit].command) ||
                zoneOf(*view.sketch, unit))
                all[static_cast<std::size_t>(unit)] = own[static_cast<std::size_t>(unit)];
    return all;
}

/// Another seat's opponent keeps its secrets, and the zones of what is under its markers.
void showOpponents(const Battle& battle, View& view) {
    view.sketch = battle.sketch;
    for (const solo::Opponent& opponent : battle.opponents) {
        const bool isOpen = view.result.ended || view.seat == opponentsSeat(opponent.side);
        view.opponents.push_back(isOpen ? opponent : asSeenAcrossTheTable(opponent));
        for (int wing = 0; !isOpen && wing < count(opponent.wings); ++wing)
            if (isHidden(opponent, wing))
                for (const UnitId unit : opponent.wings[wing].units)
                    if (zoneOf(*view.sketch, unit))
                        view.sketch->units[static_cast<std::size_t>(unit)] = {};
    }
}

/// A solo battle that release 0.2 saved is given its battlefield by its next step, and shows it already.
Battle withSketch(Battle battle) {
    Events unused;
    keepSketch(battle, unused);
    return battle;
}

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

void hideIntent(UnitOrdered& order) {
    order.stance.reset();
    if (order.order && order.order->why == solo::Reason::Plan)
        order.order->why.reset();
    if (order.hidden)
        order = {.unit = order.unit, .hidden = true};
}

/// Blanks what is face down in an event. Returns whether the seat may hear of the rest.
bool screen(Event& event, const View& view) {
    const Seat seat = view.seat;
    return match(
        event,
        [&](CardDealt& dealt) {
            if (!holdsFor(view, seat, {dealt.side, dealt.command}))
                dealt.card = {};
            return true;
        },
        [&](SecretDealt& dealt) { return mayPeek(view, seat, dealt.side); },
        [&](CountdownMoved& moved) {
            moved.countdown = seenCountdown(*moved.countdown, seat);
            return true;
        },
        [](OpponentChanged& changed) {
            changed.opponent = asSeenAcrossTheTable(*changed.opponent);
            return true;
        },
        [](UnitOrdered& order) {
            hideIntent(order);
            return true;
        },
        [&](TroopsMoved& moved) {
            std::erase_if(moved.units, [&](UnitId unit) { return isUnderMarker(view, unit); });
            return !moved.units.empty();
        },
        [](OrderTurnedDown& refused) {
            if (refused.order)
                refused.order->why.reset();
            return true;
        },
        [&](const auto&) { return isPublic(event); });
}

/// Each side's, where they are its half of an ordinary pack, with the court cards or without. Otherwise 0.
int plainCardsOfAPack(const RuleSet& rules) {
    const bool hasCourtCards = std::ranges::any_of(
        rules.cards, [](const CardRule& card) { return card.effect == Effect::Tactic && card.shows; });
    const int half = hasCourtCards ? halfAPackLessCourtCards : halfAPack;
    return std::ranges::count(rules.cards, CardRule{.copies = half}) == 1 ? half : 0;
}

/// Where each side's plain cards are half an ordinary pack, gives those that Galloper dealt ranks and suits.
void showAsPack(TurnLog& turn, Seed seed) {

    Generator shuffle(seed + turn.number, {});
    BySide<std::vector<int>> left;
    for (Play& play : turn.plays) {
        const int half = play.card && isPlain(*play.card) ? plainCardsOfAPack(*play.rules) : 0;
        if (half == 0 || !play.card->side || play.source != Source::Galloper)
            continue;
        std::vector<int>& cards = left[*play.card->side];
        if (cards.empty()) {
            cards.resize(half);
            std::iota(cards.begin(), cards.end(), 0);
        }
        const auto card = cards.begin() + shuffle.below({Stream::Kind::Handful, 2}, count(cards));
        play.packCard = {static_cast<Rank>(*card % (half / 2)), *card >= half / 2};
        cards.erase(card);
    }
}

void screen(TurnLog& turn, const View& view) {
    for (LoggedOrder& logged : turn.orders)
        if (!view.result.ended && view.seat != opponentsSeat(sideOf(*view.forces, logged.order.unit)))
            hideIntent(logged.order);
    for (auto remark = turn.remarks.begin(); remark != turn.remarks.end();)
        remark = screen(remark->event, view) ? remark + 1 : turn.remarks.erase(remark);
}

} // namespace

View viewFor(const Game& game, Seat seat) {
    const Battle& battle = game.battle();
    if (seat.side && !seat.isOpponent &&
        opponentPlays(battle.opponents, *battle.forces, *seat.side, seat.command))
        seat = theRoom;
    View view{static_cast<const Tabletop&>(battle), seat};
    for (const Pile& pile : battle.piles)
        view.piles.push_back(seenPile(battle, pile, seat));
    for (const SideId side : battle.forces->sideIds())
        view.hands[side] = seenHand(battle, side, seat);
    for (const CommandId command : battle.commandHands | std::views::keys)
        view.commandHands[command] = seenCards(battle, {(*battle.forces)[command].side, command}, seat);
    view.players = playersOf(battle);

    view.hardship = hardshipIn(battle);
    view.countdown = seenCountdown(*battle.countdown, seat);
    view.next = {sideAt(battle, battle.go), pileAt(battle, battle.go)};

    view.question = seenQuestion(battle, view);
    view.waitsForRealTable = isReal(game.options(), view.question.ask);
    view.offers = offersIn(battle);
    view.discards = discardsIn(view);
    if (battle.dealing.cards == Dealing::Cards::Turned)
        view.odds = oddsOfTopCard(nextPile(battle, view));
    view.warning = runWarning(battle, view);

    view.options = game.options();
    view.result = game.annotations().result;
    view.log = game.log();
    view.nextNote = game.annotations().nextNote;
    if (game.canUndo())
        view.mayUndo = game.steps().back().mayUndo;

    view.orderTables = battle.orderTables;
    if (battle.sketch || battle.opponents.empty())
        showOpponents(battle, view);
    else
        showOpponents(withSketch(battle), view);
    view.sections = sectionsInSight(view);
    if (battle.mission)
        view.mission =
            view.result.ended ? **battle.mission : asKnownTo(**battle.mission, *battle.forces, seat.side);
    if (!view.opponents.empty())
        leaveOpponentsChoices(view);
    screen(view.log.turn, view);
    showAsPack(view.log.turn, game.opening().seed);
    return view;
}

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
            inPlay((*view.forces)[logged.order.unit]) && view.turnOpen && !isBetweenPhases(view))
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
    if (view.log.turn.plays.empty() || !actedOnThisCard(view, unit) || isBetweenPhases(view))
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

Events eventsFor(const Events& events, const View& view) {
    Events heard;
    for (Event event : events)
        if (screen(event, view))
            heard.push_back(std::move(event));
    return heard;
}

Account accountFor(const Game& game, Seat seat) {
    Account account{.view = viewFor(game, seat),
                    .title = game.title(),
                    .reminder = game.reminder(),
                    .began = game.opening().at,
                    .seed = game.opening().seed,
                    .turns = game.turns(),
                    .annotations = game.annotations(),
                    .takenBack = game.takenBack()};
    for (TurnLog& turn : account.turns) {
        screen(turn, account.view);
        showAsPack(turn, account.seed);
    }
    return account;
}

} // namespace galloper
