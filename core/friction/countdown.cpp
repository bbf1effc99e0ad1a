#include "core/friction/countdown.h"

#include "core/match.h"

#include <algorithm>

namespace galloper {

namespace {

using For = CountdownAsk::For;

std::vector<int> undrawn(const Approach& approach, const Side& side) {
    std::vector<int> places;
    for (int place = 0; place < count(side.sticks); ++place)
        if (std::ranges::count(approach.drawn, place, &DrawnStick::place) == 0)
            places.push_back(place);
    return places;
}

std::vector<int> cumulative(const Approach& approach) {
    std::vector<int> places;
    for (int place = 0; place < count(approach.drawn); ++place)
        if (approach.drawn[place].stick.cumulative)
            places.push_back(place);
    return places;
}

/// What is asked before the two totals are compared.
CountdownAsk ownQuestion(const Countdown& countdown, const Forces& forces, SideId side) {
    const Approach& own = countdown[side];
    if (own.entered)
        return {};
    if (!own.posture)
        return {For::Posture, count(allPostures)};
    if (!own.roll)
        return postureAsSeen(countdown, side) ? CountdownAsk{For::Die, countdownDie} : CountdownAsk{};
    if (const int left = count(undrawn(own, forces[side])); count(own.drawn) < own.roll->sticks && left > 0)
        return {For::Stick, left};
    if (own.roll->marked && !cumulative(own).empty() && std::ranges::none_of(own.drawn, &DrawnStick::twice))
        return {For::Twice, count(cumulative(own))};
    return {};
}

bool totalsStand(const Countdown& countdown, const Forces& forces) {
    return std::ranges::all_of(
        contenders, [&](SideId side) { return ownQuestion(countdown, forces, side).what == For::Nothing; });
}

bool answer(Countdown& countdown, const Forces& forces, const CountdownAnswer& input) {
    const CountdownAsk ask = pending(countdown, forces, input.side);
    const bool onAverageDie = ask.what == For::Die && input.answer > 0 && input.answer < countdownDie - 1;
    if (input.answer < 0 || input.answer >= ask.answers || (input.averageMarked && !onAverageDie))
        return false;
    Approach& own = countdown[input.side];
    const Side& side = forces[input.side];
    if (ask.what == For::Posture) {
        own.posture = allPostures[input.answer];
    } else if (ask.what == For::Die) {
        own.roll = readStickRoll(input.answer + 1, input.averageMarked, *own.posture, count(side.sticks));
    } else if (ask.what == For::Stick) {
        const int place = undrawn(own, side)[input.answer];
        own.drawn.push_back({place, side.sticks[place]});
    } else if (ask.what == For::Twice) {
        own.drawn[cumulative(own)[input.answer]].twice = true;
    } else {
        own.tieRoll = input.answer + 1;
    }
    return true;
}

bool enter(Countdown& countdown, const Forces& forces, const EnterSticks& input) {
    countdown = {};
    for (const SideId side : contenders) {
        const EnterSticks::Hand& hand = input.hands[indexOf(side)];
        countdown[side].entered = hand.total;
        for (const int place : hand.places) {
            if (place < 0 || place >= count(forces[side].sticks))
                return false;
            countdown[side].drawn.push_back({place, forces[side].sticks[place], hand.twice == place});
        }
    }
    return true;
}

std::optional<Onset> onsetOf(Countdown& countdown, const CountdownRules& rules) {
    Approach& red = countdown[SideId::Red];
    Approach& black = countdown[SideId::Black];
    const int lead = pointsOf(red) - pointsOf(black);
    if (lead != 0 || red.tieRoll == black.tieRoll)
        red.tieRoll = black.tieRoll = 0;
    if (lead == 0 && (red.tieRoll == 0 || black.tieRoll == 0))
        return std::nullopt;
    const Ferocity band = ferocityFor(rules.ferocity, std::abs(lead));
    return Onset{lead > 0 || red.tieRoll > black.tieRoll ? SideId::Red : SideId::Black, std::abs(lead),
                 band.name, band.dice};
}

} // namespace

int modifierOf(Posture posture) {
    return 1 - static_cast<int>(posture);
}

StickRoll readStickRoll(int pips, std::optional<bool> averageMarked, Posture posture, int available) {
    const int counts = pips == 1 ? 3 : pips == countdownDie ? 4 : pips;
    const bool marked = counts != pips || (averageMarked.value_or(false) && (pips == 3 || pips == 4));
    return {pips, counts, marked, std::min(available, counts + modifierOf(posture))};
}

int pointsOf(const Approach& approach) {
    int points = 0;
    for (const DrawnStick& drawn : approach.drawn)
        points += drawn.stick.points * (drawn.twice ? 2 : 1);
    return approach.entered.value_or(points) + approach.extra;
}

SideId opponentOf(SideId side) {
    return side == SideId::Red ? SideId::Black : SideId::Red;
}

std::optional<Posture> postureAsSeen(const Countdown& countdown, SideId side) {
    return countdown[opponentOf(side)].posture ? countdown[side].posture : std::nullopt;
}

CountdownAsk pending(const Countdown& countdown, const Forces& forces, SideId side) {
    if (countdown.onset || indexOf(side) >= count(contenders))
        return {};
    if (!totalsStand(countdown, forces))
        return ownQuestion(countdown, forces, side);
    return countdown[side].tieRoll == 0 ? CountdownAsk{For::Tie, countdownDie} : CountdownAsk{};
}

std::optional<Countdown> decide(Countdown countdown, const CountdownRules& rules, const Forces& forces,
                                const CountdownInput& input) {
    const bool fitted = match(
        input, [&](const CountdownAnswer& given) { return answer(countdown, forces, given); },
        [&](const EnterSticks& given) { return enter(countdown, forces, given); },
        [&](const SetExtraPoints& given) {
            const bool known = indexOf(given.side) < count(contenders);
            if (known)
                countdown[given.side].extra = given.points;
            return known;
        },
        [&](RestartCountdown) {
            countdown = {};
            return true;
        });
    if (!fitted)
        return std::nullopt;
    const std::optional<Onset> onset =
        totalsStand(countdown, forces) ? onsetOf(countdown, rules) : std::nullopt;
    if (!onset || !countdown.onset || onset->attacker != countdown.onset->attacker ||
        onset->dice != countdown.onset->dice)
        countdown.depletion.clear();
    countdown.onset = onset;
    return countdown;
}

} // namespace galloper
