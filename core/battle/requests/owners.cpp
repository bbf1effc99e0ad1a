#include "core/battle/requests/owners.h"

namespace galloper {
namespace {

struct HostOnly {};
/// It concerns all sides, so it is for the seat that speaks for the whole room.
struct AllTogether {};
struct AnyPerson {};
/// What a player chooses. The room may choose for him, unless it takes a look at his secrets.
struct ChoiceOf {
    Player player;
    bool isSecret = false;
};
/// What has happened on the real table to a player's troops. The room may report it too.
struct ReportOn {
    Player player;
};
struct OneSeat {
    Seat seat;
};
using RequestOwner = std::variant<HostOnly, AllTogether, AnyPerson, ChoiceOf, ReportOn, OneSeat>;

/// Whatever names something that does not exist is left to the host, for the rules to refuse.
RequestOwner reportOn(const Forces& forces, UnitId unit) {
    if (!forces.has(unit))
        return HostOnly{};
    return ReportOn{{sideOf(forces, unit), forces[unit].command}};
}

RequestOwner reportOn(std::optional<SideId> side) {
    return side ? RequestOwner(ReportOn{{*side}}) : AllTogether{};
}

RequestOwner ownerOfAnswer(const OpenState& state) {
    if (const auto* blunder = state.about ? std::get_if<SprungBlunder>(&*state.about) : nullptr)
        return ReportOn{{(*state.table.forces)[blunder->plan.command].side, blunder->plan.command}};
    const Seat asked = seatOf(state.ask);
    if (!asked.side)
        return is<AskTokens>(state.ask) ? RequestOwner(AllTogether{}) : AnyPerson{};
    const bool fromHand = isAnyOf<AskChoice, AskAction>(state.ask);
    return ChoiceOf{{*asked.side, asked.command}, fromHand && handsAreSecret(*state.table.rules)};
}

RequestOwner ownerOfPress(const OpenState& state) {
    const Seat asked = seatOf(state.ask);
    const auto* card = std::get_if<AskCard>(&state.ask);
    const bool opponentsGo =
        asked.side && opponentPlays(state.opponents, *state.table.forces, *asked.side, asked.command);
    if (waitsToDeploy(state.opponents) || opponentsGo || (card && card->intoHand))
        return AnyPerson{};
    if (!isLeftToChance(state.ask))
        return ownerOfAnswer(state);
    return asked.side ? reportOn(asked.side) : AnyPerson{};
}

/// Pips are spent after the go has passed on, so then it is the side that last rolled.
RequestOwner ownerOfModifiers(const OpenState& state) {
    if (state.table.dealing.goes != Dealing::Goes::Pips)
        return ChoiceOf{{state.going}};
    for (const SideId side : state.table.forces->sideIds())
        if (isActing(state.table, side))
            return ChoiceOf{{side}};
    return AllTogether{};
}

RequestOwner ownerOfCounter(const Forces& forces, const StepCounter& step) {
    if (step.unit)
        return reportOn(forces, *step.unit);
    if (step.command && forces.has(*step.command))
        return ReportOn{{forces[*step.command].side, step.command}};
    return reportOn(step.side);
}

bool asksForPosture(const OpenState& state, SideId side) {
    return pending(state.countdown, *state.table.forces, side).what == CountdownAsk::For::Posture;
}

RequestOwner ownerOfCountdown(const OpenState& state, const CountdownInput& input) {
    return match(
        input,
        // Any answer but a posture is a roll or a draw.
        [&](const CountdownAnswer& given) -> RequestOwner {
            if (asksForPosture(state, given.side))
                return ChoiceOf{{given.side}, true};
            return HostOnly{};
        },
        [](const SetExtraPoints& extra) { return reportOn(extra.side); },
        [](const OneOf<EnterSticks, RestartCountdown> auto&) -> RequestOwner { return HostOnly{}; });
}

/// Troops of several commands are for the room to move.
RequestOwner ownerOfTroops(const Forces& forces, const std::vector<UnitId>& units) {
    if (units.empty() || !std::ranges::all_of(units, [&](UnitId unit) { return forces.has(unit); }))
        return HostOnly{};
    const auto allShare = [&](auto what) {
        return std::ranges::all_of(units, [&](UnitId unit) { return what(unit) == what(units.front()); });
    };
    if (allShare([&](UnitId unit) { return forces[unit].command; }))
        return reportOn(forces, units.front());
    return AllTogether{};
}

// Neither match has a case for "any other", so a new kind does not compile until it has an owner.

RequestOwner ownerOfInput(const OpenState& state, const Input& input) {
    const Tabletop& table = state.table;
    const Forces& forces = *table.forces;
    return match(
        input,
        // These carry their own outcome.
        [](const OneOf<TurnCard, RollDie, DrawChance, PickSecret, Discard> auto&) -> RequestOwner {
            return HostOnly{};
        },
        [](const OneOf<Muster, ChangeRules, ReportGeneral, SkipIncidentals, SetBattlefield> auto&)
            -> RequestOwner { return HostOnly{}; },
        [](const OneOf<EndTurn, EndPhase, Reshuffle, TakeObjective, MoveMarker> auto&) -> RequestOwner {
            return AllTogether{};
        },
        [&](const OneOf<NameUnit, PlayCard, TakeAction, TakeGo, TryFor, PlayDice, NextCard, EndGo, Hold,
                        GoFirst, AnswerRange, PlaceDice, PickUpDie> auto&) { return ownerOfAnswer(state); },
        [&](const OneOf<TickUnit, GiveOrder, TakeLoss, RemoveUnit, BringOn, ToggleState, MoveToSection,
                        PutLossDown> auto& report) { return reportOn(forces, report.unit); },
        [](const OneOf<SpendMeter, ChooseOrder, ToggleGroup> auto& offer) -> RequestOwner {
            return ChoiceOf{{offer.side}};
        },
        [](const SpendToken& token) -> RequestOwner {
            if (token.card.side)
                return ChoiceOf{{*token.card.side}};
            return HostOnly{};
        },
        // Only the players can see the moment for these, so they may say it for the opponent too.
        [](const SpendDice& spend) { return reportOn(spend.side); },
        [&](const MoveInitiative& move) {
            return move.isSeized ? reportOn(move.side) : RequestOwner(ChoiceOf{{table.initiative}});
        },
        [&](const NameNext&) -> RequestOwner { return ChoiceOf{{table.initiative}}; },
        [](const PlayBlunder& blunder) -> RequestOwner { return ChoiceOf{{blunder.holder}, true}; },
        [&](const KeepOrder& keep) -> RequestOwner {
            if (forces.has(keep.unit))
                return ChoiceOf{{sideOf(forces, keep.unit), forces[keep.unit].command}};
            return HostOnly{};
        },
        [&](const Interrupt& interrupt) -> RequestOwner {
            if (interrupt.place < 0 || interrupt.place >= count(table.order))
                return HostOnly{};
            return ChoiceOf{{table.order[interrupt.place].side, table.order[interrupt.place].command}};
        },
        [&](const UseKeptCard& use) -> RequestOwner {
            if (use.place < 0 || use.place >= count(table.inForce))
                return HostOnly{};
            return reportOn(table.inForce[use.place].side);
        },
        [&](const OneOf<ToggleModifier, ToggleCommander> auto&) { return ownerOfModifiers(state); },
        [&](const MoveTroops& move) { return ownerOfTroops(forces, move.units); },
        [&](const StepCounter& step) { return ownerOfCounter(forces, step); },
        [&](const CountDown& given) { return ownerOfCountdown(state, given.input); });
}

RequestOwner ownerOf(const OpenState& state, const Request& request) {
    return match(
        request, [&](const std::same_as<Input> auto& input) { return ownerOfInput(state, input); },
        [&](const Press&) { return ownerOfPress(state); },
        [](const OneOf<PlayUnattended, EnterCard, EnterListedCard, DiscardLastCard, ChangeOpposition> auto&)
            -> RequestOwner { return HostOnly{}; },
        [](const OneOf<Redo, Title, Reminder, PlayOptions, Result, Wording, Omissions> auto&)
            -> RequestOwner { return HostOnly{}; },
        [](const OneOf<DiscardTop, ShuffleUndrawn, PressCountdown, RollDepletion, RevealMarker,
                       TurnDownOrders> auto&) -> RequestOwner { return AllTogether{}; },
        [](const OneOf<RollHandful, AskTheDice> auto&) -> RequestOwner { return AnyPerson{}; },
        [](const TurnChanceCard& card) { return card.real ? RequestOwner(HostOnly{}) : AllTogether{}; },
        [](const AdvanceCountdown& advance) { return reportOn(advance.side); },

        [](const AdoptPlan& plan) -> RequestOwner { return OneSeat{opponentsSeat(plan.now->side)}; },
        [](const OneOf<OrderUnits, SetDownUnits, PlanBlunder> auto& own) -> RequestOwner {
            return OneSeat{opponentsSeat(own.side)};
        },
        [&](const Undo&) { return state.mayUndo ? RequestOwner(OneSeat{*state.mayUndo}) : HostOnly{}; },
        // Any other number would replace somebody's note.
        [&](const Note& note) { return note.id == state.nextNote ? RequestOwner(AnyPerson{}) : HostOnly{}; });
}

bool isOwner(const OpenState& state, Seat seat, const RequestOwner& owner) {
    const Forces& forces = *state.table.forces;
    const auto isOpponents = [&](Player player) {
        return opponentPlays(state.opponents, forces, player.side, player.command);
    };
    // An opponent with only some commands shares what is the whole side's.
    const auto actsAsOpponent = [&](Player player) {
        return speaksFor(seat, player) && (isOpponents(player) || !player.command);
    };
    return match(
        owner, [](HostOnly) { return false; }, [&](AllTogether) { return seat == theRoom; },
        [&](AnyPerson) { return !seat.isOpponent; }, [&](const OneSeat& only) { return seat == only.seat; },
        [&](const ReportOn& report) {
            if (seat.isOpponent)
                return actsAsOpponent(report.player);
            return seat == theRoom || speaksFor(seat, report.player);
        },
        [&](const ChoiceOf& choice) {
            if (seat.isOpponent)
                return actsAsOpponent(choice.player) && (!choice.isSecret || isOpponents(choice.player));
            return !isOpponents(choice.player) &&
                   (speaksFor(seat, choice.player) || (seat == theRoom && !choice.isSecret));
        });
}

} // namespace

OpenState::OpenState(const View& view)
    : table(view), opponents(view.opponents), countdown(view.countdown), ask(view.question.ask),
      about(view.question.about), going(view.next.side), nextNote(view.nextNote), mayUndo(view.mayUndo) {}

OpenState::OpenState(const Battle& battle)
    : table(battle), opponents(battle.opponents), countdown(*battle.countdown), ask(pending(battle)),
      going(sideAt(battle, battle.go)) {
    if (!battle.queue.empty())
        about = battle.queue.front();
}

OpenState::OpenState(const Game& game) : OpenState(game.battle()) {
    nextNote = game.annotations().nextNote;
    if (game.canUndo())
        mayUndo = game.steps().back().mayUndo;
}

bool mayRequest(const OpenState& state, const Who& who, const Request& request) {
    const auto* seat = std::get_if<Seat>(&who);
    return !seat || isOwner(state, *seat, ownerOf(state, request));
}

} // namespace galloper
