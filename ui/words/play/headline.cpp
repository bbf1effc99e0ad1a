#include "ui/words/play/headline.h"

#include "core/battle/game/solo_secrets.h"
#include "core/battle/state/called.h"
#include "core/match.h"
#include "ui/words/names.h"
#include "ui/words/play/choices.h"
#include "ui/words/play/friction.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/solo.h"
#include "ui/words/play/working.h"
#include "ui/words/report/aftermath.h"

namespace galloper {
namespace {

/// The last remark, if it is of this kind and no play has followed it.
template <class Kind>
const Kind* freshRemark(const TurnLog& turn) {
    if (turn.remarks.empty() || turn.remarks.back().afterPlays != count(turn.plays))
        return nullptr;
    return std::get_if<Kind>(&turn.remarks.back().event);
}

Headline forPlayer(const View& view, Player player, const QString& text, const QString& detail = {}) {
    return {labelled(actorName(*view.forces, player.side, player.command), text), detail, player.side};
}

Headline forSide(const View& view, SideId side, const QString& text, const QString& detail = {}) {
    return forPlayer(view, {side}, text, detail);
}

std::optional<Headline> ofDie(const View& view, const AskDie& die) {
    if (const auto* due = about<DiceDue>(view.question))
        return forSide(view, die.side,
                       die.purpose == RollFor::BlunderTable ? Words::tr("a blunder")
                                                            : Words::tr("roll %1").arg(diceName(die.roll)),
                       dotted({due->unit ? named((*view.forces)[*due->unit].name) : QString(),
                               die.roll.target != 0 ? targetName(die.roll) : QString()}));
    if (die.purpose == RollFor::Initiative && *about<RollOff>(view.question) == RollOff{}) {
        if (const DieRolled* roll = freshRemark<DieRolled>(view.log.turn);
            roll && roll->purpose == RollFor::Initiative && view.turnOpen)
            return Headline{Words::tr("A tie: roll again")};
        return view.turn == 0
                   ? std::optional(Headline{Words::tr("Roll for the first go"), ruleText(view.rules->name)})
                   : std::nullopt;
    }
    if (die.purpose == RollFor::FirstGo || die.purpose == RollFor::Initiative)
        return forSide(view, die.side, Words::tr("roll for the first go"), Words::tr("the highest starts"));
    if (die.purpose == RollFor::Arrival)
        return forSide(view, die.side, Words::tr("roll %1 or more").arg(die.roll.target),
                       Words::tr("for the reinforcements"));
    if (die.purpose == RollFor::Entry)
        return forSide(view, die.side, Words::tr("where do they come on?"),
                       Words::tr("for the reinforcements"));
    if (const auto* roll = about<CounterRoll>(view.question))
        return Headline{Words::tr("Roll for %1").arg(ruleText(view.rules->counters[roll->counter].name))};
    const auto* card = about<CardTest>(view.question);
    const auto* test = about<UnitTest>(view.question);
    if (!card && !test)
        return std::nullopt;
    const std::optional<UnitId> unit = test ? test->unit : card->unit;
    return forSide(view, die.side, Words::tr("roll %1 or more").arg(die.roll.target),
                   unit ? Words::tr("for %1").arg(named((*view.forces)[*unit].name)) : QString());
}

std::optional<Headline> ofDeal(const View& view) {
    const auto isDone = [](const Placing& line) { return line.is == Placing::Is::Done; };
    const std::optional<SideId> side = view.question.seat.side;
    if (side && !view.order.empty() && !view.order.back().unit && !view.order.back().command &&
        view.order.back().is == Placing::Is::Waiting)
        return forSide(view, *side, Words::tr("who acts on this card?"),
                       cardName(*view.rules, *view.forces, view.order.back().card));
    if (side && (std::ranges::none_of(view.order, isDone) || freshRemark<PlacingChanged>(view.log.turn)))
        return Headline{Words::tr("Next: %1").arg(nextToAct(view)), Words::tr("the order of play"), side};
    if (shownOf(view.inHand).dealt && view.order.empty())
        return Headline{Words::tr("The hands are dealt"), Words::tr("call the highest card")};
    return view.turn == 0 ? std::optional(Headline{Words::tr("Deal the cards"), ruleText(view.rules->name)})
                          : std::nullopt;
}

std::optional<Headline> ofGo(const View& view, const AskGo& go) {
    if (about<FirstGoChoice>(view.question))
        return forSide(view, *go.side, Words::tr("who goes first?"), Words::tr("won the roll-off"));
    return displayOf(view).orderOfPlay && !view.question.about ? ofDeal(view) : std::nullopt;
}

/// Where the battle stands in the middle of something, the question is the news.
std::optional<Headline> ofQuestion(const View& view, Hands hands) {
    using Result = std::optional<Headline>;
    if (waitsToDeploy(view.opponents))
        return Headline{Words::tr("Set out your own troops"),
                        Words::tr("then press Space, and the enemy deploys")};
    const TurnLog& turn = view.log.turn;
    const DieRolled* roll = freshRemark<DieRolled>(turn);
    // Cards that everyone can see have just been drawn. A secret hand has been held for a while.
    const bool drawing = !handsAreSecret(*view.rules);
    const bool choosing =
        drawing || view.turn == 0 || (hands == Hands::Shown && !isOpponents(view, view.question.seat));
    const QString rolled = roll ? rollWorking(*roll) : QString();
    return match(
        view.question.ask, [&](const AskDie& die) { return ofDie(view, die); },
        [&](const AskGo& go) { return ofGo(view, go); },
        [&](const AskUnit& ask) -> Result { return forSide(view, ask.side, Words::tr("which unit tries?")); },
        [&](const AskTokens&) -> Result {
            return Headline{Words::tr("Any tokens, before the turn ends?"),
                            {},
                            turn.plays.empty() ? std::nullopt : turn.plays.back().side};
        },
        [&](const AskChoice& ask) -> Result {
            if (drawing && handOf(view, {ask.side, ask.command}).size() == 1)
                return forSide(view, ask.side, Words::tr("only one card"), rolled);
            return choosing ? forPlayer(view, {ask.side, ask.command}, Words::tr("choose a card"), rolled)
                            : Result();
        },
        [&](const AskAction& ask) {
            return choosing ? forPlayer(view, {ask.side, ask.command}, Words::tr("choose an action"))
                            : Result();
        },
        [&](const AskCard& ask) -> Result {
            if (const auto* due = about<CardFor>(view.question))
                return Headline{
                    Words::tr("A card for %1")
                        .arg(holderName(*view.forces,
                                        {.side = due->side, .unit = due->unit, .command = due->command})),
                    {},
                    due->side};
            if (ask.intoHand && drawing)
                return forSide(view, *ask.side,
                               Words::tr("draw %n card(s)", "", about<Deal>(view.question)->cards), rolled);
            if (ask.intoHand && view.turn == 0)
                return Headline{Words::tr("Deal the hands")};
            return about<CardDue>(view.question) ? forSide(view, *ask.side, Words::tr("turn a card"), rolled)
                                                 : Result();
        },
        [](const auto&) { return Result(); });
}

Headline ofJoker(const View& view, const Play& play, const QString& title) {
    if (about<Leftovers>(view.question))
        return {title, Words::tr("what is unspent activates units that have not acted")};
    if (play.card->effect == Effect::EndTurn && view.stops == 0 && view.phase > 0)
        return {Words::tr("%1: the phase ends").arg(title)};
    if (play.card->effect == Effect::EndTurn)
        return {Words::tr("%1: the turn goes on").arg(title),
                Words::tr("%n more will end it", "", play.rules->stopsToEnd - view.stops)};
    if (!play.side)
        return {Words::tr("%1: reshuffle").arg(title)};
    return forSide(view, *play.side, Words::tr("draw again"),
                   dotted({title, Words::tr("its pile is reshuffled")}));
}

QString sectionText(const Play& play) {
    const int units = play.worth->activations;
    switch (flankOf(play)) {
    case Flank::Left:
        return Words::tr("%n unit(s) on the left", "", units);
    case Flank::Centre:
        return Words::tr("%n unit(s) in the centre", "", units);
    case Flank::Right:
        return Words::tr("%n unit(s) on the right", "", units);
    case Flank::Both:
        return Words::tr("%n unit(s) on each flank", "", play.card->number.value_or(1));
    case Flank::Every:
        return Words::tr("%n unit(s) in each section", "", play.card->number.value_or(1));
    case Flank::Any:
        break;
    }
    return Words::tr("activate %n unit(s)", "", units);
}

QString activationText(const View& view, const Play& play) {
    const Forces& forces = *view.forces;
    if (play.action)
        return ruleText(actionsOf(*play.rules)[*play.action].name);
    if (!play.card)
        return Words::tr("your go");
    if (play.worth->cut == Cut::FailedRoll)
        return Words::tr("the roll fails");
    if (play.worth->activations == 0)
        return Words::tr("no activation");
    if (play.unit)
        return named(forces[*play.unit].name);
    if (play.order)
        return ruleText(play.rules->orderChoices[*play.order].name);
    if (play.card->general != Post{} || pickOn(*play.rules, *play.card) || callsAll(*play.rules, *play.card))
        return hasUnseenUnits(view, *play.side)
                   ? cardTitle(*play.rules, forces, *play.card)
                   : Words::tr("%1, %2").arg(cardTitle(*play.rules, forces, *play.card),
                                             Words::tr("%n unit(s)", "", play.worth->activations));
    return play.card->command ? commandName(forces, *play.card->command) : sectionText(play);
}

QString ticksText(const View& view, const Play& play) {
    const int ticks = ticksOnThisCard(view, *play.side);
    const int spare = play.worth->activations - ticks;
    if (ticks == 0 || play.unit || (play.card && play.card->command) || hasUnseenUnits(view, *play.side))
        return {};
    const solo::Opponent* opponent = opponentFor(view.opponents, *play.side);
    if (spare > 0 && opponent && opponent->commands.empty())
        return Words::tr("it uses %1, and the others stand fast").arg(ticks);
    const QString text =
        (workingAs<PointsRolled>(play) ? Words::tr("%1 of %2 spent") : Words::tr("%1 of %2 ticked off"))
            .arg(ticks)
            .arg(play.worth->activations);
    return spare < 0 ? labelled(text, Words::tr("%n too many", "", -spare)) : text;
}

Headline ofWorking(const View& view, const Play& play, const PlayWords& words) {
    const QString who =
        words.who.isEmpty() && play.side ? actorName(*view.forces, *play.side, play.pileOf) : words.who;
    const auto* acted = workingAs<UnitsActed>(play);
    const bool countsHiddenUnits = acted != nullptr && acted->command && isUnseen(view, *acted->command);
    const bool ticked = play.worth && (workingAs<PointsRolled>(play) ||
                                       (acted && !acted->command && !shownOf(view.inHand).spendsPoints));
    return {labelled(who, words.what),
            dotted({play.order && play.failed.empty() ? ruleText(play.rules->orderChoices[*play.order].name)
                                                      : QString(),
                    countsHiddenUnits ? QString() : words.how, workingOf(play),
                    ticked ? ticksText(view, play) : QString()}),
            isEveryones(play) ? std::nullopt : play.side};
}

Headline ofPlay(const View& view, const Play& play) {
    const Forces& forces = *view.forces;
    if (const std::optional<PlayWords> words = wordsFor(forces, play))
        return ofWorking(view, play, *words);
    const QString title = play.card ? cardTitle(*play.rules, forces, *play.card) : QString();
    const bool activates = play.worth && play.worth->activations > 0;
    if (play.card && isJoker(*play.card) && !activates)
        return ofJoker(view, play, title);

    const bool capped = play.worth && play.worth->cut == Cut::Capped;
    const bool wordsOnly = !play.side || !play.worth ||
                           (play.card && play.card->face && play.worth->shown == 0 && !capped) ||
                           play.worth->cut == Cut::PlayedAsEvent;
    const QString what = wordsOnly ? title : activationText(view, play);
    Headline headline{
        play.side ? labelled(actorName(forces, *play.side, play.pileOf), what) : what, {}, play.side};

    QStringList parts{play.unit && !activates ? named(forces[*play.unit].name) : QString(), workingOf(play)};
    if (play.card && isJoker(*play.card))
        parts << Words::tr("a joker, so its deck is reshuffled");
    if (play.action && activates)
        parts << Words::tr("%n unit(s)", "", play.worth->activations);
    if (activates)
        parts << ticksText(view, play);
    headline.detail = dotted(parts);
    return headline;
}

Headline ofGo(const View& view, SideId side) {
    return forSide(view, side, isOpponents(view, {side}) ? Words::tr("their go") : Words::tr("your go"));
}

Headline ofTurnsEnd(const View& view) {
    const TurnLog& turn = view.log.turn;
    if (isOutOfTime(view))
        return {Words::tr("The last turn is over"), Words::tr("end the battle, or play on")};
    QString why;
    if (turn.ending == Ending::Card && !turn.plays.empty() && turn.plays.back().card)
        why = cardTitle(*turn.plays.back().rules, *view.forces, *turn.plays.back().card);
    else if (turn.ending == Ending::Roll)
        why = Words::tr("ended by the dice");
    else if (turn.ending == Ending::Players)
        why = Words::tr("ended by the players");
    else if (turn.ending == Ending::NewRules)
        why = Words::tr("the new rules are in force");
    return {Words::tr("End of turn %1").arg(turn.number),
            dotted({why, Words::tr("turn %1 is next").arg(view.turn + 1)})};
}

Headline ofLastEvent(const View& view) {
    const TurnLog& turn = view.log.turn;
    const DieRolled* roll = freshRemark<DieRolled>(turn);
    if (view.turn == 0 && displayOf(view).points)
        return {Words::tr("Roll for the points"), ruleText(view.rules->name)};
    if (const auto* lead = freshRemark<LeadTaken>(turn))
        return forSide(view, lead->side, Words::tr("the first go"));
    if (view.turn == 0 && displayOf(view).sidesAlternate)
        return forSide(view, view.next.side, Words::tr("the first go"),
                       roll ? Words::tr("won the roll-off") : QString());
    if (view.turn == 0)
        return {view.rules->diceInABag ? Words::tr("Draw the first die") : Words::tr("Turn the first card"),
                ruleText(view.rules->name)};
    if (isAtTurnsEnd(view))
        return ofTurnsEnd(view);
    if (isBetweenPhases(view))
        return {Words::tr("Next: %1").arg(phaseName(*view.rules, view.phase)),
                ruleText(view.rules->phases[view.phase].reminder)};
    if (roll && roll->purpose == RollFor::NextCard && !roll->passed)
        return forSide(view, roll->side, Words::tr("no more this turn"), rollWorking(*roll));
    if (const auto* done = freshRemark<SideDone>(turn);
        done && is<AskGo>(view.question.ask) && view.question.seat.side)
        return ofGo(view, *view.question.seat.side);
    if (const auto* done = freshRemark<SideDone>(turn))
        return forPlayer(view, {done->side, done->command}, Words::tr("the go is ended"));
    if (turn.plays.empty())
        return turnsTopCard(*view.rules)
                   ? Headline{view.rules->diceInABag ? Words::tr("Draw a die") : Words::tr("Turn a card")}
                   : ofGo(view, view.next.side);
    Headline headline = ofPlay(view, turn.plays.back());
    if (roll && roll->purpose == RollFor::Unit)
        headline.detail = dotted({headline.detail, rollWorking(*roll)});
    if (is<AskEnd>(view.question.ask) && isLastPhase(view, view.next.side))
        headline.detail = dotted({headline.detail, Words::tr("last of the turn")});
    return headline;
}

/// The phase of the last card, which the turn may already have left. Empty if there is only one.
QString phaseNamed(const View& view) {
    const std::vector<Play>& plays = view.log.turn.plays;
    if (view.rules->phases.size() == 1 || !view.turnOpen || plays.empty() || isBetweenPhases(view) ||
        workingAs<PhasePlayed>(plays.back()))
        return {};
    return phaseName(*view.rules, phaseShowing(view));
}

} // namespace

Headline headlineOf(const View& view, Hands hands) {
    if (view.result.ended && view.isShownWhole) {
        const std::optional<solo::Finish> finish = solo::finishOf(view);
        const bool isByScenario = view.result.text.empty() && finish && finish->winner == view.result.winner;
        return {verdictText(*view.forces, view.result),
                isByScenario ? finishReason(view, *finish) : qs(view.result.text), view.result.winner};
    }
    if (const std::optional<solo::Finish> finish = solo::suddenFinishOf(view))
        return {verdictText(*view.forces, {.ended = true, .winner = finish->winner}),
                finishReason(view, *finish), finish->winner};
    const std::optional<Headline> friction = frictionHeadline(view);
    const std::optional<Headline> question = friction ? friction : ofQuestion(view, hands);
    Headline headline = question ? *question : ofLastEvent(view);
    if (!question && view.turn == 0 && !view.opponents.empty())
        headline = {Words::tr("The enemy deploys"), dotted({headline.main, headline.detail})};
    headline.detail = dotted({phaseNamed(view), headline.detail});
    if (!headline.detail.isEmpty())
        headline.detail[0] = headline.detail[0].toUpper();
    return headline;
}

} // namespace galloper
