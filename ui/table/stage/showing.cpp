#include "ui/table/stage/showing.h"

#include "core/match.h"
#include "ui/art/play_art.h"
#include "ui/table/choices/tray.h"
#include "ui/words/names.h"
#include "ui/words/play/friction.h"
#include "ui/words/play/working.h"
#include "ui/words/rules/forms.h"

#include <ranges>

namespace galloper {
namespace {

bool isRollOff(const DieRolled& roll) {
    return roll.purpose == RollFor::FirstGo || roll.purpose == RollFor::Initiative;
}

/// The dice of a play whose card, or whose piles, leave no room for a tray.
std::vector<DieRolled> diceOf(const View& view, const Play& play) {
    std::vector<DieRolled> dice;
    if (const auto* contest = workingAs<ContestRolled>(play))
        for (const SideId side : firstSides(count(contest->pips)))
            dice.push_back(
                {RollFor::Points, side, {contest->faces[indexOf(side)]}, contest->pips[indexOf(side)]});
    if (const auto* test = workingAs<UnitTested>(play); test && !showsTray(view))
        for (const int pips : test->pips)
            dice.push_back({RollFor::Test, *play.side, {test->roll.faces}, pips});
    return dice;
}

std::vector<DieRolled> rollsSince(const TurnLog& turn, int plays) {
    std::vector<DieRolled> rolls;
    for (const Remark& remark : turn.remarks)
        if (const auto* roll = std::get_if<DieRolled>(&remark.event); roll && remark.afterPlays == plays)
            rolls.push_back(*roll);
    return rolls;
}

/// The roll that goes with what is showing, or each side's in a roll-off.
std::vector<DieRolled> rollsShowing(const View& view, bool asksForRealDie) {
    const TurnLog& turn = view.log.turn;
    const int plays = count(turn.plays);
    const std::vector<DieRolled> fresh = rollsSince(turn, plays);
    if (!fresh.empty() && isRollOff(fresh.back()))
        return {fresh.end() - std::min(count(fresh), indexOf(fresh.back().side) + 1), fresh.end()};
    // An old die must not lie under the words for a new one.
    if (asksForRealDie)
        return {};
    if (!fresh.empty())
        return {fresh.back()};
    if (plays == 0 || (turn.ending && turn.paused))
        return {};
    if (turn.plays.back().working)
        return diceOf(view, turn.plays.back());
    if (turn.plays.back().roll)
        return {*turn.plays.back().roll};
    const std::vector<DieRolled> earned = rollsSince(turn, plays - 1);
    return !earned.empty() && earned.back().purpose == RollFor::NextCard && earned.back().passed
               ? std::vector{earned.back()}
               : std::vector<DieRolled>();
}

} // namespace

Showing showingIn(const View& view, bool asksForRealDie) {
    const std::vector<Play>& plays = view.log.turn.plays;
    const auto played = [&](std::size_t back) {
        return plays.size() < back ? std::nullopt
                                   : std::optional(faceOf(*view.forces, plays[plays.size() - back]));
    };
    const std::vector<DieRolled> rolls = rollsShowing(view, asksForRealDie);
    if (const SprungBlunder* blunder = freshBlunder(view))
        return {faceOf(blunder->rank, blunder->plan.blunder), played(1), false, rolls};
    const Remark* drawn = freshChanceCard(view.log.turn);
    const bool endsByCard = view.log.turn.ending == Ending::Card;
    if (!rolls.empty() && rolls.back().purpose == RollFor::Initiative)
        return {.rolls = rolls};
    if (isAtTurnsEnd(view) && !endsByCard)
        return {CardFace{
                    .title =
                        Words::tr("End of turn %1").replace(" %1", QStringLiteral("\u00a0%1")).arg(view.turn),
                    .drawing = "hourglass"},
                played(1), false, rolls};
    if (isBetweenPhases(view) && !drawn)
        return {CardFace{.title = phaseName(*view.rules, view.phase), .drawing = "arrows"}, played(1), false,
                rolls};
    if (drawn)
        return {faceOf(*drawn->rules->chance, std::get<ChanceDrawn>(drawn->event).event), played(1), false,
                rolls};
    // A roll for the next go must not seem to be for the last player's card.
    const std::vector<DieRolled> fresh = rollsSince(view.log.turn, count(plays));
    if (!fresh.empty() &&
        (fresh.back().purpose == RollFor::Draw || fresh.back().purpose == RollFor::NextCard))
        return {.rolls = rolls};
    // Both dice lie where the card would.
    if (!plays.empty() && workingAs<ContestRolled>(plays.back()))
        return {.rolls = rolls};
    return {played(1), played(2), !plays.empty(), rolls};
}

} // namespace galloper
