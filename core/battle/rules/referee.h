#pragma once

#include "core/battle/rules/decide.h"
#include "core/battle/state/seat.h"

// The parts of decide(). Only the rules in this folder and the forms include this.
namespace galloper {

/// Reads a battle, and makes events happen to it at once, so that the next rule sees their result.
class Referee {
public:
    Referee(Battle& battle, Events* record, Tally* tally = nullptr, Pacing pacing = Pacing::Straight)
        : battle_(battle), record_(record), tally_(tally), pacing_(pacing) {}
    const Battle& operator*() const { return battle_; }
    const Battle* operator->() const { return &battle_; }
    const RuleSet& rules() const { return *battle_.rules; }
    const Forces& forces() const { return *battle_.forces; }
    Pacing pacing() const { return pacing_; }

    /// The fact is not copied on the way: copying one that was just built stalls the processor.
    template <class Given>
    void happen(Given&& fact) {
        using Fact = std::remove_cvref_t<Given>;
        if constexpr (requires { gainOf(battle_, fact); })
            if (tally_)
                gainOf(battle_, fact).addTo(tally_->sides);
        if constexpr (std::is_same_v<Fact, CardTurned>)
            if (tally_ && fact.card.effect == Effect::Trigger)
                ++tally_->triggers;
        if constexpr (Frequent<Fact>) {
            if (!record_) {
                evolveBy(battle_, fact);
                return;
            }
        }
        keep<Fact>(std::forward<Given>(fact));
    }

    [[gnu::noinline]] void ask(const Pending& pending) {
        happen(Asked{pending, placeFor(battle_.queue, pending)});
    }
    /// Takes the first out of the queue, since it has been answered.
    Pending takeFirst() {
        const Pending first = battle_.queue.front();
        happen(Settled{});
        return first;
    }
    template <class Test>
    void withdrawIf(Test test) {
        for (int place = count(battle_.queue) - 1; place >= 0; --place)
            if (test(battle_.queue[place]))
                happen(Settled{place});
    }
    template <class... Kinds>
    void withdraw() {
        withdrawIf([](const Pending& pending) { return isAnyOf<Kinds...>(pending); });
    }

private:
    template <class Fact>
    [[gnu::noinline]] void keep(Fact fact) {
        Event event(std::move(fact));
        evolve(battle_, event);
        if (record_)
            record_->push_back(std::move(event));
    }

    Battle& battle_;
    Events* record_;
    Tally* tally_;
    Pacing pacing_;
};

inline Refused refuse(Refusal::Why why, int number = 0) {
    return Refusal{.why = why, .number = number};
}

// turns.cpp
void beginTurn(Referee& referee);
/// Moves play on after a card: to the next side if it used the go, and to the next phase if this one is
/// spent.
void moveOn(Referee& referee, GoUse go);
/// Gives the go to the first who can take it, counting from `first`.
void findNextToGo(Referee& referee, int first);
/// Ends the phase, unless its last go has still to be played or rolled for.
void runOut(Referee& referee, Ending why);
void endPhase(Referee& referee, Ending why);
void endTurn(Referee& referee, Ending why);

// goes.cpp
void beginGo(Referee& referee, SideId side);
/// Changes what is in hand, if the edit makes any difference.
template <class Edit>
void changeGo(Referee& referee, Edit edit) {
    GoInHand now = referee->inHand;
    edit(now);
    if (std::visit([]<class State>(const State& state) { return state == State{}; }, now.state))
        now.state = {};
    if (now != referee->inHand)
        referee.happen(GoChanged{std::move(now)});
}
void clearGo(Referee& referee);
/// A play of its own, in which these units act.
void actWith(Referee& referee, SideId side, const std::vector<UnitId>& units, UnitsActed working);
/// The unit, or all of its command that have yet to act.
std::vector<UnitId> freshWith(const Tabletop& table, UnitId unit, bool wholeCommand);
Refused judge(Referee& referee, const ToggleModifier& input);

// groups.cpp
/// Adds the unit to the group that is being picked, or takes it out.
Refused joinGroup(Referee& referee, UnitId unit);
void endGroup(Referee& referee);
/// Those of the group that are still able to act.
std::vector<UnitId> groupAmong(const Tabletop& table, const std::vector<UnitId>& able);
Refused judge(Referee& referee, const ToggleGroup& input);

// placed_dice.cpp
void liftDiceFromUnits(Referee& referee);
void clearBoards(Referee& referee);
Refused judge(Referee& referee, const SpendDice& input);

// initiative.cpp
Refused judge(Referee& referee, const MoveInitiative& input);
Refused judge(Referee& referee, const NameNext& input);

// first_go.cpp
void callRollOff(Referee& referee);
/// As a turn is about to begin.
void callInitiative(Referee& referee);
void follow(Referee& referee, RollOff rollOff, const DieRolled& rolled);
/// Who starts the next turn, where the rules say and do not leave it to the last.
std::optional<SideId> nextStarter(const Tabletop& table);
Refused judge(Referee& referee, const GoFirst& input);

// spending.cpp
/// Ends the phase, once what is left on the sides' meters has been used.
void closeOnCard(Referee& referee);
void useLeftovers(Referee& referee);
Refused judge(Referee& referee, const SpendMeter& input);

// orders.cpp
/// Returns false where the unit needs no test.
bool callMoraleTest(Referee& referee, UnitId unit);
void finishMoraleTest(Referee& referee, const DiceDue& thrown);
Refused judge(Referee& referee, const ChooseOrder& input);
Refused judge(Referee& referee, const KeepOrder& input);

// new_rules.cpp
/// Returns whether the new rules needed new piles.
bool adoptRules(Referee& referee, const Shared<RuleSet>& rules);
Refused judge(Referee& referee, const ChangeRules& input);

// piles.cpp
void layPiles(Referee& referee);
void followForces(Referee& referee);
void shuffle(Referee& referee, int pile, bool byPlayers = false);
void refillEmptyPiles(Referee& referee);
void shuffleForNextPhase(Referee& referee);
Refused checkInPile(const Pile& pile, const Card& card);
Refused judge(Referee& referee, const Reshuffle& input);
Refused judge(Referee& referee, const Discard& input);

// hands.cpp
/// Sets how many cards are to be dealt to a hand, as far as its pile can give them.
void owe(Referee& referee, Player player, int cards);
void dealCard(Referee& referee, const CardDealt& dealt);
void discardHand(Referee& referee, Player player);
void discardHands(Referee& referee);
/// If the card that has been played says so, the next enemy who holds any must show one.
void callForCardToShow(Referee& referee, const CardTurned& played);
void showFromHand(Referee& referee, const CardToShow& due, int place);

// cards.cpp
/// A card is played by showing it and then obeying it.
void playCard(Referee& referee, const CardTurned& turned);
void showCard(Referee& referee, const CardTurned& turned);
void obeyCard(Referee& referee, const CardTurned& turned);
/// Gives a card what it has turned out to be worth, and moves on.
void finishCard(Referee& referee, const CardTest& card);
/// Records what a side's go is worth.
void giveGo(Referee& referee, SideId side, const Worth& worth);
/// A go that no one card gave.
void takeGo(Referee& referee, GoTaken go, int activations);
/// Plays one of a side's undrawn cards, on top of whoever's go it is.
void pullCard(Referee& referee, const Card& card);
Refused judge(Referee& referee, const TurnCard& input);
Refused judge(Referee& referee, const AskCard& asked, const TurnCard& input);
Refused judge(Referee& referee, const SpendToken& input);

// ticks.cpp
void tick(Referee& referee, UnitId unit, std::optional<int> number = {});
/// Where cards need no roll, a unit beyond the command radius rolls as it acts.
void tickOrTest(Referee& referee, UnitId id);
Refused judge(Referee& referee, const TickUnit& input);
Refused judge(Referee& referee, const GiveOrder& input);
Refused judge(Referee& referee, const MoveToSection& input);

// rolls.cpp
Refused judge(Referee& referee, const RollDie& input);
Refused judge(Referee& referee, const NameUnit& input);

// meters.cpp
void advance(Referee& referee, const MeterId& meter, int steps);
/// Each that there is of a counter.
void advanceAll(Referee& referee, int place, int steps);
/// Those of that name that belong to the card's side, command or unit.
void advanceNamed(Referee& referee, const std::string& name, const Card& whose, int steps);
void stepMeterOn(Referee& referee, const CardTurned& turned);
void stepCounters(Referee& referee, Meter::By moment);
void resetMeters(Referee& referee, Meter::Reset moment);
/// After the unit has passed a test.
void easeMeters(Referee& referee, UnitId unit);
Refused judge(Referee& referee, const StepCounter& input);

// losses.cpp
void callArrivals(Referee& referee);
/// Brings on the units that are due, and announces exhaustion.
void reviewForces(Referee& referee);
Refused judge(Referee& referee, const Muster& input);
Refused judge(Referee& referee, const TakeLoss& input);
Refused judge(Referee& referee, const RemoveUnit& input);
Refused judge(Referee& referee, const PutLossDown& input);
Refused judge(Referee& referee, const BringOn& input);
Refused judge(Referee& referee, const ReportGeneral& input);

// scenario.cpp
void follow(Referee& referee, const ArrivalRoll& roll, int pips);
void follow(Referee& referee, const EntryRoll& roll, int pips);
Refused judge(Referee& referee, const TakeObjective& input);

// battlefield.cpp
Refused judge(Referee& referee, const SetBattlefield& input);
Refused judge(Referee& referee, const MoveTroops& input);
Refused judge(Referee& referee, const MoveMarker& input);

// states.cpp
void clearStatesAtTurnsEnd(Referee& referee);
Refused judge(Referee& referee, const ToggleState& input);

// friction.cpp
/// Asks for the secret cards and the chance card with which the next turn begins.
void askForTurnsFriction(Referee& referee);
/// Lays something by a side until it is used, or the turn ends in which that side next has a go.
void keepForTheTurn(Referee& referee, KeptCard kept);
void expireKeptCards(Referee& referee);
void strike(Referee& referee, int index, std::optional<SideId> side);
Refused judge(Referee& referee, const DrawChance& input);
Refused judge(Referee& referee, const UseKeptCard& input);
Refused judge(Referee& referee, const CountDown& input);

// blundering.cpp
void endBlunder(Referee& referee, const SprungBlunder& blunder, BlunderEnded::How how);
void renewSecrets(Referee& referee);
/// Springs what Galloper has planned for a command, or for any of a side's.
void springPlanned(Referee& referee, SideId victim, std::optional<CommandId> command);
Refused judge(Referee& referee, const PickSecret& input);
Refused judge(Referee& referee, const PlayBlunder& input);
Refused judge(Referee& referee, const AnswerRange& input);

} // namespace galloper
