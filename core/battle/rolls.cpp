#include "core/battle/referee.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::referee {
namespace {

using Why = Refusal::Why;

bool passes(const AskDie& ask, int pips) {
    const bool rollLow = ask.purpose == RollFor::Draw || ask.purpose == RollFor::NextCard;
    return rollLow ? pips <= ask.target : pips >= ask.target;
}

int cardsDrawnFor(const CommandDraw& method, const DieRolled& roll) {
    if (!roll.passed)
        return 1;
    return method.thirdCardUnder && roll.pips && *roll.pips <= roll.target - *method.thirdCardUnder ? 3 : 2;
}

void finishRollOff(Table& table) {
    const auto sides = table.forces().sideIds();
    const auto pips = [&](SideId side) { return table->sides[side].rollOff; };
    const SideId best = *std::ranges::max_element(sides, {}, pips);
    if (std::ranges::count(sides, pips(best), pips) > 1) {
        table.happen(RollOffCalled{});
        return;
    }
    for (int seat = 0; seat < seatCount(*table); ++seat) {
        if (sideAt(*table, seat) == best) {
            table.happen(GoPassed{seat});
            return;
        }
    }
}

void followChore(Table& table, const DieRolled& roll) {
    const int subject = table->chores.front().subject;
    table.happen(ChoreDone{});
    if (roll.purpose == RollFor::Counter)
        advanceCounter(table, subject, *roll.pips);
    else
        strike(table, subject, allSides[(*roll.pips - 1) * count(table.forces().sides) / roll.faces]);
}

void follow(Table& table, const DieRolled& roll) {
    switch (roll.purpose) {
    case RollFor::Card: {
        OpenCard card = *table->open;
        if (!roll.passed) {
            card.worth.activations = 0;
            card.worth.cut = Cut::FailedRoll;
        }
        settle(table, card);
        break;
    }
    case RollFor::Unit:
        if (roll.passed)
            tick(table, *table->unitOnTest);
        else
            table.happen(UnitTicked{*table->unitOnTest, true});
        break;
    case RollFor::Draw:
        owe(table, roll.side, cardsDrawnFor(std::get<CommandDraw>(table.rules().method), roll));
        break;
    case RollFor::NextCard:
        if (!roll.passed)
            moveOn(table, true);
        break;
    case RollFor::FirstGo:
        if (!table->rollingOff)
            finishRollOff(table);
        break;
    case RollFor::Counter:
    case RollFor::Victim:
        followChore(table, roll);
        break;
    case RollFor::Blunder:
        settleBlunder(table, roll.passed ? BlunderEnded::How::Forced : BlunderEnded::How::Failed);
        break;
    }
}

} // namespace

Refused judge(Table& table, const Roll& input) {
    const Ask ask = pending(*table);
    const auto* asked = std::get_if<AskDie>(&ask);
    if (!asked)
        return refuse(Why::NotAsked);
    DieRolled roll{asked->purpose, asked->side, asked->faces, asked->target};
    roll.source = input.source;
    if (const int* pips = std::get_if<int>(&input.result)) {
        if (*pips < 1 || *pips > asked->faces)
            return refuse(Why::NotOnDie, asked->faces);
        roll.pips = *pips;
        roll.passed = passes(*asked, *pips);
    } else {
        roll.passed = std::get<Verdict>(input.result) == Verdict::Pass;
    }
    if (asked->target == 0 && asked->purpose != RollFor::FirstGo && !roll.pips)
        return refuse(Why::NotOnDie, asked->faces);
    if (asked->purpose == RollFor::Draw || asked->purpose == RollFor::NextCard)
        beginTurn(table);
    table.happen(roll);
    follow(table, roll);
    return std::nullopt;
}

Refused judge(Table& table, const NameUnit& input) {
    const Ask ask = pending(*table);
    const auto* asked = std::get_if<AskUnit>(&ask);
    if (!asked)
        return refuse(Why::NotAsked);
    if (std::ranges::count(unitsThatMayTry(*table, asked->side), input.unit) == 0)
        return refuse(Why::UnitCannotAct);
    table.happen(UnitNamed{input.unit});
    if (targetFor(*table, input.unit) == 0)
        settle(table, *table->open);
    return std::nullopt;
}

} // namespace galloper::referee
