#include "tests/support/every_request.h"

#include "core/files/solo_files.h"

namespace galloper {
namespace {

Card anyCard(Picker& picker, const Battle& battle) {
    const Pile pile = battle.piles.empty() ? Pile() : picker.of(battle.piles);
    return pile.stacks().empty() ? Card{} : picker.of(pile.stacks()).card;
}

Requests requestsAbout(Picker& picker, const Battle& battle, SideId side) {
    const Forces& forces = *battle.forces;
    const std::vector<UnitId> units = unitsOf(forces, side);
    const UnitId unit = units.empty() ? nextUnitId(forces) : picker.of(units);
    const CommandId command = picker.of(forces.commands).id;
    const std::vector<Card>& hand = battle.hands[side].cards;
    const Card card = hand.empty() ? anyCard(picker, battle) : picker.of(hand);
    const int small = picker.below(3);
    const solo::Opponent* opponent = opponentFor(battle.opponents, side);
    solo::Opponent plan = opponent ? *opponent : solo::Opponent{{side}};
    plan.blinds = picker.oneIn(2) && plan.blinds;
    return {NameUnit{unit},
            PlayCard{card},
            TakeAction{small, {card}},
            SpendToken{{.side = side}},
            TickUnit{unit},
            GiveOrder{unit, "Advance"},
            Discard{card},
            TakeLoss{unit},
            RemoveUnit{unit},
            BringOn{unit},
            StepCounter{.side = side},
            StepCounter{.unit = unit},
            PlayBlunder{side, {command, picker.of(allBlunders)}},
            CountDown{CountdownAnswer{side, small}},
            CountDown{SetExtraPoints{side, 3}},
            ToggleState{unit, {"pinned"}},
            TryFor{unit},
            GoFirst{side},
            SpendMeter{side},
            ChooseOrder{side, small},
            KeepOrder{unit},
            PlaceDice{small},
            SpendDice{side, small},
            ToggleGroup{side},
            MoveInitiative{side, true},
            MoveInitiative{side},
            NameNext{side},
            MoveToSection{unit},
            PutLossDown{unit},
            TakeObjective{0, side},
            AdvanceCountdown{side},
            SetBattlefield{Battlefield{.columns = 3 + small}},
            MoveTroops{{unit}, {small, 1}},
            MoveMarker{side, small, {small, 2}},
            SetDownUnits{side, {{{unit}, {small, 3}}}},
            RevealMarker{side, small},
            TurnDownOrders{units},
            AdoptPlan{plan},
            OrderUnits{side, {{.unit = unit}}},
            PlanBlunder{side, {command, Blunder::Hold}}};
}

} // namespace

Requests everyRequest(Picker& picker, const Game& game) {
    const Battle& battle = game.battle();
    const Card card = anyCard(picker, battle);
    const int small = picker.below(3);
    Unit renamed = picker.of(battle.forces->units);
    renamed.name = "Guards";
    Requests all{TurnCard{card},
                 TurnCard{card, Source::Overruled},
                 RollDie{1},
                 RollDie{Verdict::Pass},
                 TakeGo{},
                 EndTurn{},
                 EndPhase{},
                 Reshuffle{},
                 Muster{{renamed}},
                 ChangeRules{battle.rules},
                 StepCounter{},
                 DrawChance{},
                 PickSecret{},
                 AnswerRange{true},
                 SkipIncidentals{},
                 UseKeptCard{small, true},
                 CountDown{RestartCountdown{}},
                 CountDown{EnterSticks{}},
                 ReportGeneral{GeneralId{0}, Fate::Killed},
                 PlayDice{{1}},
                 PickUpDie{1},
                 NextCard{},
                 EndGo{},
                 Hold{},
                 ToggleModifier{},
                 ToggleCommander{},
                 Interrupt{small},
                 Press{},
                 PlayUnattended{},
                 DiscardTop{},
                 ShuffleUndrawn{},
                 RollHandful{},
                 TurnChanceCard{},
                 TurnChanceCard{0},
                 PressCountdown{},
                 RollDepletion{},
                 AskTheDice{},
                 EnterCard{card},
                 EnterListedCard{{card}},
                 DiscardLastCard{},
                 ChangeOpposition{{{{SideId::Red}}, builtInOrderTables().front()}},
                 Undo{},
                 Redo{},
                 Title{"Mine"},
                 Reminder{"Mine"},
                 PlayOptions{.openHands = true},
                 Note{.id = game.annotations().nextNote, .text = "Mine"},
                 Note{game.annotations().nextNote - 1},
                 Result{true, SideId::Red},
                 Wording{"opening 0", "Mine"},
                 Omissions{}};
    for (const SideId side : battle.forces->sideIds())
        std::ranges::move(requestsAbout(picker, battle, side), std::back_inserter(all));
    const auto addSome = [&](const auto& choices) {
        for (int tries = 0; tries < 4 && !choices.empty(); ++tries)
            all.emplace_back(picker.of(choices).input);
    };
    addSome(questionOf(battle).answers);
    addSome(offersIn(battle));
    return all;
}

} // namespace galloper
