#include "tests/support/script.h"

#include "tests/support/campaign_script.h"
#include "tests/support/random_play.h"

namespace galloper {
namespace {

Card anyCardOf(Picker& picker, const Pile& pile) {
    return pile.stacks().empty() ? Card{} : picker.of(pile.stacks()).card;
}

Move realCard(Picker& picker, const Game& game, const Pile& pile) {
    if (picker.oneIn(8))
        return submitted(game, TurnCard{anyCardOf(picker, pile), Source::Overruled});
    const Card card = pile.left() > 0 ? pile.at(picker.below(pile.left())) : Card{};
    return picker.oneIn(3) ? submitted(game, EnterCard{card, 4})
                           : submitted(game, TurnCard{card, Source::RealTable});
}

Move realRoll(Picker& picker, const Game& game, int faces) {
    if (picker.oneIn(5))
        return submitted(game, RollDie{picker.oneIn(2) ? Verdict::Pass : Verdict::Fail, Source::RealTable});
    return submitted(game, RollDie{1 + picker.below(faces), Source::RealTable});
}

Move playFromHand(Picker& picker, const Game& game, SideId side) {
    const std::vector<Card>& hand = game.battle().hands[side].cards;
    if (!hand.empty() && picker.oneIn(2))
        return submitted(game, PlayCard{picker.of(hand)});
    const int action = picker.below(4);
    return submitted(game, TakeAction{action, {hand.begin(), hand.begin() + std::min(2, count(hand))}});
}

Move answer(Picker& picker, const Game& game) {
    const Battle& battle = game.battle();
    const Ask ask = pending(battle);
    if (isReal(game.options(), ask))
        return is<AskCard>(ask) ? realCard(picker, game, battle.piles[std::get<AskCard>(ask).pile])
                                : realRoll(picker, game, std::get<AskDie>(ask).roll.faces);
    // These go round the opponent's own press, and make the usual choice for it.
    if (picker.oneIn(2))
        return picker.oneIn(3) ? followUp(game, playUnattended(game)) : followUp(game, press(game));
    return match(
        ask, [&](const AskChoice& asked) { return playFromHand(picker, game, asked.side); },
        [&](const AskAction& asked) { return playFromHand(picker, game, asked.side); },
        [&](const AskUnit&) { return submitted(game, NameUnit{picker.of(battle.forces->units).id}); },
        [&](const AskRange&) { return submitted(game, AnswerRange{picker.oneIn(2)}); },
        [&](const AskChance&) { return submitted(game, TurnChanceCard{picker.below(11)}); },
        [&](const auto&) { return followUp(game, press(game)); });
}

Move muster(Picker& picker, const Game& game) {
    const Forces& forces = *game.battle().forces;
    Unit unit = picker.of(forces.units);
    switch (picker.below(6)) {
    case 0: {
        const GeneralId general = picker.of(forces.generals).id;
        return submitted(game, Muster{appoint(forces, general, picker.of(forces.sideIds()))});
    }
    case 1:
        unit.id = nextUnitId(forces);
        break;
    case 2:
        unit.command = picker.of(forces.commands).id;
        break;
    case 3:
        unit.inRadius = !unit.inRadius;
        break;
    case 4:
        unit.withGeneral = !unit.withGeneral;
        break;
    default:
        unit.struckOff = !unit.struckOff;
    }
    return submitted(game, Muster{{unit}});
}

Move changeRules(Picker& picker, const Game& game, const RuleSet& other) {
    RuleSet rules = *game.battle().rules;
    switch (picker.below(6)) {
    case 0:
        rules = other;
        break;
    case 1:
        rules.chance = other.chance;
        break;
    case 2:
        rules.blunders = other.blunders;
        break;
    case 3:
        rules.counters = other.counters;
        break;
    case 4:
        rules.rollOff = !rules.rollOff;
        break;
    default:
        rules.tokens = (rules.tokens + 1) % 4;
    }
    return submitted(game, ChangeRules{rules, picker.oneIn(2) ? When::Now : When::NextShuffle});
}

Move countDown(Picker& picker, const Game& game) {
    const Battle& battle = game.battle();
    for (const SideId side : contenders)
        if (!(*battle.countdown)[side].posture)
            return submitted(game, CountDown{CountdownAnswer{side, picker.below(3)}});
    if (!battle.countdown->onset)
        return submitted(game, PressCountdown{});
    return picker.oneIn(4) ? submitted(game, CountDown{RestartCountdown{}})
                           : submitted(game, RollDepletion{});
}

Move useKeptCard(Picker& picker, const Game& game, int which) {
    const std::vector<int> places = keptAsReleased(game.battle());
    return submitted(game, UseKeptCard{which < count(places) ? places[which] : -1, picker.oneIn(4)});
}

Move meddle(Picker& picker, const Game& game, const RuleSet& other) {
    const Battle& battle = game.battle();
    const Forces& forces = *battle.forces;
    const UnitId unit = picker.of(forces.units).id;
    const SideId side = picker.of(forces.sideIds());
    const CommandId command = picker.of(forces.commands).id;
    const int small = picker.below(4);
    const Card card = battle.piles.empty() ? Card{} : anyCardOf(picker, picker.of(battle.piles));
    switch (picker.below(25)) {
    case 0:
        return submitted(game, EndTurn{});
    case 1:
        return submitted(game, Reshuffle{});
    case 2:
        return picker.oneIn(2) ? submitted(game, DiscardTop{}) : submitted(game, Discard{card});
    case 3:
        return picker.oneIn(2) ? submitted(game, ShuffleUndrawn{}) : submitted(game, RollHandful{{2, 6, 1}});
    case 4:
        return submitted(game, GiveOrder{unit, "Advance"});
    case 5:
    case 6:
        return muster(picker, game);
    case 7:
    case 8:
        return submitted(game, SpendToken{card});
    case 9:
        return changeRules(picker, game, other);
    case 10:
    case 11:
        return submitted(game, TakeLoss{unit, small - 1});
    case 12:
        return submitted(game, RemoveUnit{unit, battle.turn > 1 ? std::optional(1) : std::nullopt});
    case 13:
        return submitted(game, TurnChanceCard{});
    case 14:
        return useKeptCard(picker, game, small / 2);
    case 15:
        return submitted(game, StepCounter{small / 2, picker.oneIn(2) ? 2 : -1});
    case 16:
        return submitted(game, BringOn{forces.units.back().id});
    case 17:
        return countDown(picker, game);
    case 18:
    case 19:
    case 20:
        return submitted(game, PlayBlunder{side, {command, picker.of(allBlunders)}});
    default:
        return submitted(game, TickUnit{unit});
    }
}

Entry annotate(Picker& picker, const Game& game) {
    switch (picker.below(8)) {
    case 0:
        return Note{game.annotations().nextNote, game.spot(), "Überfall at the ford"};
    case 1:
        return Wording{"turn 1 card 1", "It began at dawn."};
    case 2:
        return Redo{};
    case 3:
    case 4:
        return game.undoing();
    default:
        return PlayOptions{picker.oneIn(3), picker.oneIn(2), picker.oneIn(3), picker.oneIn(2)};
    }
}

/// Any of the answers and offers that stand, or else the obvious next thing.
Move choose(Picker& picker, const Game& game) {
    std::vector<Input> inputs;
    if (const Question question = questionOf(game.battle()); !isLeftToChance(question.ask))
        std::ranges::transform(question.answers, std::back_inserter(inputs), &Answer::input);
    for (const Offer& offer : offersIn(game.battle()))
        if (!is<PlayBlunder>(offer.input))
            inputs.push_back(offer.input);
    return inputs.empty() ? submitted(game, Press{}) : submitted(game, picker.of(inputs));
}

Move meddleWithOpponent(Picker& picker, const Game& game) {
    const SideId side = game.battle().opponents.front().side;
    const int small = picker.below(3);
    const std::vector<UnitOrdered> orders = ordersShowing(viewFor(game, theRoom));
    switch (picker.below(8)) {
    case 0:
        return submitted(game,
                         MoveTroops{{picker.of(game.battle().forces->units).id}, {small, picker.below(3)}});
    case 1:
        return submitted(game, RevealMarker{side, small});
    case 2:
        return submitted(game, AskTheDice{"Is the ford passable?", picker.of(likelihoods)});
    case 3:
        return submitted(game, TakeObjective{small, picker.of(contenders)});
    case 4:
        return picker.oneIn(6) ? submitted(game, ChangeOpposition{}) : submitted(game, Press{});
    default:
        return orders.empty() ? submitted(game, Press{})
                              : submitted(game, TurnDownOrders{{orders.front().unit}});
    }
}

/// What the second release added.
Move laterMove(Picker& picker, const Game& game) {
    const Forces& forces = *game.battle().forces;
    const UnitId unit = picker.of(forces.units).id;
    if (!game.battle().opponents.empty() && picker.oneIn(5))
        return meddleWithOpponent(picker, game);
    switch (picker.below(24)) {
    case 0:
        return submitted(game, EndPhase{});
    case 1:
        return submitted(game,
                         ToggleState{unit, {"pinned", static_cast<UnitState::Cleared>(picker.below(2))}});
    case 2: {
        const General deputy{.id = nextGeneralId(forces), .name = "Deputy"};
        return submitted(game, ReportGeneral{picker.of(forces.generals).id, picker.of(allFates), deputy});
    }
    case 3:
        if (picker.oneIn(3)) {
            RuleSet rules = *game.battle().rules;
            rules.idleAfter = picker.below(3);
            return submitted(game, ChangeRules{rules});
        }
        return submitted(game, StepCounter{.by = 2, .unit = unit});
    default:
        return picker.oneIn(2) ? choose(picker, game) : submitted(game, Press{});
    }
}

Entry laterAnnotation(Picker& picker) {
    switch (picker.below(4)) {
    case 0:
        return Title{"Tannenberg, zweiter Versuch"};
    case 1:
        return Reminder{"Black to fire"};
    case 2:
        return Result{false, SideId::Black, "At dusk"};
    default:
        return Omissions{{Section::Chart}};
    }
}

} // namespace

bool Script::play(Record& record, int move) const {
    constexpr int countdownMoves = 8;
    const Game& game = record.game();
    const Time at = game.opening().at + std::chrono::seconds(move);
    Picker picker((game.opening().seed * 1000) + move);
    const auto take = [&](const Move& made) {
        return is<Step>(made) && record.enter(std::get<Step>(made), at);
    };
    // These releases rolled for late units themselves, whoever rolled the other dice.
    if (PlayOptions options = game.options();
        options.realDice && !std::exchange(options.arrivalsByGalloper, true))
        record.enter(options, at);
    if (picker.oneIn(12))
        return record.enter(annotate(picker, game), at);
    if (release_ > Release::First && picker.oneIn(60))
        return record.enter(laterAnnotation(picker), at);
    if (release_ > Release::First && move >= countdownMoves && !picker.oneIn(3))
        return take(laterMove(picker, game));
    const Shared<RuleSet> other = picker.of(otherRules_);
    if (game.battle().rules->countdown && move < countdownMoves)
        return take(countDown(picker, game));
    return take(picker.below(5) < 2 ? meddle(picker, game, *other) : answer(picker, game));
}

bool Script::play(SavedGame& game, int move) const {
    return match(
        game, [&](Record& record) { return play(record, move); },
        [&](CampaignRecord& record) { return playScripted(record, move); });
}

QString Script::digestOf(const SavedGame& game) const {
    return digest(match(
        game, [&](const Record& record) { return stateText(record.game(), release_); },
        [&](const CampaignRecord& record) { return stateText(record.history(), release_); }));
}

QStringList Script::linesOf(const SavedGame& game) const {
    return match(
               game, [&](const Record& record) { return wholeText(record.game(), release_); },
               [&](const CampaignRecord& record) { return wholeText(record.history(), release_); })
        .split(u'\n');
}

bool undo(SavedGame& game) {
    return match(
        game, [](Record& record) { return record.enter(Undo{}); },
        [](CampaignRecord& record) { return !record.submit(campaign::Sender::host(), Undo{}); });
}

} // namespace galloper
