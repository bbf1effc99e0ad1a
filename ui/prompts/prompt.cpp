#include "ui/prompts/prompt.h"

#include "core/battle/game/finish.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"
#include "ui/words/play/choices.h"
#include "ui/words/play/happenings.h"
#include "ui/words/play/working.h"
#include "ui/words/rules/statement.h"

namespace galloper {
namespace {

QString pileCaption(const View& view) {
    const SideId side = view.next.side;
    const Display display = displayOf(view);
    if (is<AskEnd>(view.question.ask))
        return Prompts::tr("When this has been played,");
    if (about<RollOff>(view.question) && rollsEachTurn(*view.rules))
        return Prompts::tr("Next: the roll for the first go");
    if (const QString unit = is<AskGo>(view.question.ask) ? nextToAct(view) : QString(); !unit.isEmpty())
        return Prompts::tr("Next: %1").arg(unit);
    if (const int dice = count(shownOf(view.inHand).dice); display.board && dice > 0)
        return labelled(sideName(*view.forces, side), Prompts::tr("%n die(s) to place", "", dice));
    if (display.points && is<AskDie>(view.question.ask))
        return Prompts::tr("Next: the roll for points");
    if (!display.pile)
        return Prompts::tr("Next: %1")
            .arg(view.rules->phases.size() > 1 && display.onlyAGo ? phaseName(*view.rules, view.phase)
                                                                  : sideName(*view.forces, side));
    const auto& [pile, height] = view.piles[view.next.pile];
    QString left = view.rules->diceInABag ? Prompts::tr("%n die(s) in the bag", "", height)
                                          : Prompts::tr("%n card(s) left", "", height);
    if (!display.sidesAlternate)
        return left;
    return dotted({Prompts::tr("Next: %1").arg(actorName(*view.forces, side, pile.command)), left});
}

bool isDecided(const View& view) {
    return isOutOfTime(view) || solo::suddenFinishOf(view);
}

QString hintFor(const View& view) {
    const Ask ask = view.question.ask;
    if (is<AskUnit>(ask) && view.question.usual)
        return Prompts::tr("Click a unit, or Space for %1")
            .arg(named((*view.forces)[std::get<NameUnit>(*view.question.usual).unit].name));
    if (is<AskEnd>(ask))
        return isLastPhase(view, view.next.side) ? Prompts::tr("a click or Space ends the turn")
                                                 : Prompts::tr("a click or Space ends the phase");
    if (is<AskChance>(ask))
        return Prompts::tr("Space draws a chance card");
    if (is<AskDie>(ask))
        return Prompts::tr("Click, or press Space, to roll");
    if (!allOf<PlayDice>(view.question.answers).empty())
        return Prompts::tr("Click dice to pick them up, or Space to play them all");
    if (view.inHand.grouping && groupsArePicked(view))
        return Prompts::tr("Click the group's units, and then press Space");
    if (displayOf(view).board && !allOf<TakeGo>(view.question.answers).empty())
        return Prompts::tr("Click a unit, or Space to activate all that can be");
    if (is<AskGo>(ask) && view.order.empty() && usualUnit(view.question))
        return Prompts::tr("Press Space, or click another unit");
    const auto* card = std::get_if<AskCard>(&ask);
    return card && card->intoHand ? Prompts::tr("Click, or press Space, to deal")
                                  : Prompts::tr("Click, or press Space");
}

std::optional<Response> responseToPress(const Audience& audience, const Selection& selection,
                                        const Prompt& prompt) {
    const View& view = audience.view;
    // A screen that is looking back goes on to the next card that was played.
    if (!view.isShownWhole)
        return Redo{};
    if (view.result.ended)
        return audience.asking(Press{});
    if (isDecided(view) && !view.question.followsOn && selection.endOfferedAfter != view.turn &&
        audience.may(Result{}))
        return OfferToEnd{};
    if (waitsToDeploy(view.opponents))
        return audience.asking(Press{});
    if (view.waitsForRealTable && is<AskCard>(view.question.ask))
        return Explain{Prompts::tr("You are turning real cards: enter the one that came up. To let Galloper "
                                   "deal, see the Play menu.")};
    if (view.waitsForRealTable)
        return Explain{Prompts::tr(
            "You are rolling real dice: enter what came up. To let Galloper roll, see the Play menu.")};
    // The key that played the last go must not show the next player's cards.
    if (prompt.cards && prompt.cards->isFaceDown() && selection.hands == Hands::FaceDown)
        return hasHandsToHimself(view)
                   ? Response(TurnHand{})
                   : Explain{Prompts::tr("Whoever is next holds H, or clicks \"Show my hand\".")};
    if (prompt.cards && prompt.cards->onPress)
        return prompt.cards->onPress;
    if (const std::vector<int> pips = pipsPicked(view, selection); !pips.empty())
        return audience.asking(PlayDice{pips});
    return audience.asking(Press{});
}

QStringList earlierNews(const View& view, const Selection& selection, const Headline& headline) {
    const std::vector<Play>& plays = view.log.turn.plays;
    QStringList news;
    if (selection.hands == Hands::Shown && !plays.empty() && headlineOf(view).main != headline.main)
        news << Prompts::tr("Before this – %1.")
                    .arg(isAtTurnsEnd(view) ? playName(*view.forces, plays.back()) : headlineOf(view).main);
    if (view.options.rollTurnsCard && about<CardTest>(view.question) && plays.size() > 1 &&
        plays.end()[-2].roll)
        news << Prompts::tr("Before this – %1.").arg(playName(*view.forces, plays.end()[-2]));
    return news;
}

void addNews(Prompt& prompt, const View& view, const Selection& selection) {
    const std::vector<Play>& plays = view.log.turn.plays;
    prompt.headline = headlineOf(view, selection.hands);
    if (!plays.empty() && plays.back().card && !view.result.ended)
        prompt.card =
            (view.rules->diceInABag ? Prompts::tr("Die %1: %2") : Prompts::tr("Card %1: %2"))
                .arg(num(count(plays)), cardName(*plays.back().rules, *view.forces, *plays.back().card));
    prompt.earlier = earlierNews(view, selection, prompt.headline);
    prompt.announcements = announcementsOf(view);
    if (view.nextRules)
        prompt.rulesToCome =
            withOneStop(Prompts::tr("From the next turn: %1.").arg(ruleText((*view.nextRules)->name)));
    if (view.warning)
        prompt.run = {view.warning->alarm, warningText(*view.rules, *view.forces, *view.warning),
                      goesOnText(*view.rules, *view.warning)};
    if (view.hardship)
        prompt.hardship = {view.hardship->alarm, hardshipText(*view.forces, *view.hardship)};
}

} // namespace

Prompt promptFor(const Audience& audience, const Selection& selection) {
    const View& view = audience.view;
    ZoneNames zones(view);
    Prompt prompt{.turn = view.turn,
                  .lastTurn = lastTurnOf(view),
                  .earliestLastTurn = view.earliestLastTurn,
                  .next = pileCaption(view),
                  .cards = cardChoiceFor(audience, selection),
                  .real = realEntryFor(audience),
                  .plainQuestion = plainQuestionFor(audience),
                  .row = choiceRowFor(audience, selection),
                  .keptCards = keptCardsFor(audience),
                  .counters = countersFor(audience),
                  .orders = ordersFor(audience, zones),
                  .scenario = scenarioFor(audience),
                  .loss = lossFor(audience)};
    if (view.sketch)
        prompt.battlefield = battlefieldFor(audience, std::move(zones), prompt.orders);
    // A hand that is up is choosing the first play of the next turn.
    if (choosingFromHand(view) && selection.hands == Hands::Shown && !isOutOfTime(view) && !view.result.ended)
        prompt.turn = turnInPlay(view);
    addNews(prompt, view, selection);
    prompt.press = {.label = hintFor(view),
                    .does = responseToPress(audience, selection, prompt),
                    .key = "Space",
                    .isUsual = true};
    if (prompt.press.does && is<OfferToEnd>(*prompt.press.does)) {
        prompt.press.label = Prompts::tr("Space ends the battle");
        prompt.next.clear();
        prompt.row = {.isShown = prompt.row.isShown};
    } else if (waitsToDeploy(view.opponents)) {
        prompt.press.label = Prompts::tr("Press Space, and the enemy deploys");
        prompt.next.clear();
        prompt.row = {.isShown = prompt.row.isShown};
    }
    for (const SideId side : view.forces->sideIds())
        prompt.sides[side] = {blunderFor(audience, side)};
    return prompt;
}

bool waitsOnPad(const Prompt& prompt, const Selection& selection) {
    return prompt.real || prompt.plainQuestion || (prompt.cards && selection.hands == Hands::Shown);
}

std::optional<Choice> remedyFor(const Audience& audience, const Refusal& refusal) {
    const View& view = audience.view;
    if (refusal.why == Refusal::Why::BattleOver)
        return Choice{Prompts::tr("Open it again"), audience.asking(Result{})};
    if (refusal.why == Refusal::Why::AnotherSection && sectionsIn(view.goFor.flank) == 1)
        return Choice{Prompts::tr("Move it to: %1").arg(sectionName(view.goFor.flank)),
                      audience.asking(MoveToSection{*refusal.unit, view.goFor.flank})};
    if (refusal.card && is<AskCard>(view.question.ask) && view.options.realCards &&
        isKnown(view, *refusal.card))
        return Choice{Prompts::tr("Accept it anyway"),
                      audience.asking(TurnCard{*refusal.card, Source::Overruled})};
    return std::nullopt;
}

} // namespace galloper
