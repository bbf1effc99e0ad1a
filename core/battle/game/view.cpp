#include "core/battle/game/view.h"

#include "core/activation/deck.h"
#include "core/battle/game/screening.h"
#include "core/battle/game/solo_secrets.h"
#include "core/battle/rules/decide.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"

#include <numeric>
#include <ranges>

namespace galloper {
namespace {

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

Question seenQuestion(const Battle& battle, const View& view) {
    // The opponent looks at every press, and has no use for a list of all the units that its enemy might
    // name.
    const Ask ask = pending(battle);
    const bool isForAnother = view.seat.isOpponent && is<AskGo>(ask) && seatOf(ask).side != view.seat.side;
    Question question = isForAnother ? questionWithoutAnswers(battle) : questionOf(battle);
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
                        view.sketch->units.toChange(unit) = {};
    }
}

/// A solo battle that release 0.2 saved is given its battlefield by its next step, and shows it already.
Battle withSketch(Battle battle) {
    Events unused;
    keepSketch(battle, unused);
    return battle;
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
    showSoloSecrets(battle, view);
    if (!view.opponents.empty())
        leaveOpponentsChoices(view);
    screen(view.log.turn, view);
    showAsPack(view.log.turn, game.opening().seed);
    return view;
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
    if (account.view.result.ended)
        account.listedStrengths = listedStrengthsIn(game);
    for (TurnLog& turn : account.turns) {
        screen(turn, account.view);
        showAsPack(turn, account.seed);
    }
    return account;
}

} // namespace galloper
