#include "core/files/schema.h"

namespace galloper {

Names<Roll::Needs> namesOf(Roll::Needs) {
    using enum Roll::Needs;
    static constexpr Named<Roll::Needs> names[]{{AtLeast, "at-least"}, {AtMost, "at-most"}};
    return names;
}

Names<RollFor> namesOf(RollFor) {
    using enum RollFor;
    static constexpr Named<RollFor> names[]{
        {Card, "card"},          {Unit, "unit"},        {Draw, "draw"},
        {NextCard, "next-card"}, {FirstGo, "first-go"}, {Counter, "counter"},
        {Victim, "victim"},      {Blunder, "blunder"},  {Initiative, "initiative"},
        {Points, "points"},      {Test, "test"},        {BlunderTable, "blunder-table"},
        {Morale, "morale"}};
    return names;
}

Names<Stops> namesOf(Stops) {
    using enum Stops;
    static constexpr Named<Stops> names[]{{Unit, "unit"}, {Command, "command"}, {Side, "side"}};
    return names;
}

Names<Suit> namesOf(Suit) {
    using enum Suit;
    static constexpr Named<Suit> names[]{
        {Clubs, "clubs"}, {Diamonds, "diamonds"}, {Hearts, "hearts"}, {Spades, "spades"}};
    return names;
}

Names<Meter::By> namesOf(Meter::By) {
    using enum Meter::By;
    static constexpr Named<Meter::By> names[]{
        {Hand, "hand"}, {Turn, "turn"}, {Joker, "joker"}, {Die, "die"}, {CardOrRoll, "card-or-roll"}};
    return names;
}

Names<Meter::On> namesOf(Meter::On) {
    using enum Meter::On;
    static constexpr Named<Meter::On> names[]{
        {Battle, "battle"}, {Side, "side"}, {Command, "command"}, {Unit, "unit"}};
    return names;
}

Names<Meter::Reset> namesOf(Meter::Reset) {
    using enum Meter::Reset;
    static constexpr Named<Meter::Reset> names[]{
        {Never, "never"}, {Go, "go"}, {Phase, "phase"}, {Turn, "turn"}};
    return names;
}

Names<Spending::Gives> namesOf(Spending::Gives) {
    using enum Spending::Gives;
    static constexpr Named<Spending::Gives> names[]{{Words, "words"},
                                                    {Activation, "activation"},
                                                    {Interrupt, "interrupt"},
                                                    {SecondGo, "second-go"},
                                                    {LastUnits, "last-units"}};
    return names;
}

void fields(Fields& io, Roll& roll) {
    io.need("faces", roll.faces, dieRange);
    io.maybe("target", roll.target);
    io.maybe("needs", roll.needs);
    io.maybe("dice", roll.dice, 1, thrownRange);
    io.maybe("plus", roll.plus, 0, signedRange);
    io.maybe("average", roll.average);
    if (roll.average)
        roll.faces = usualDie;
}

void fields(Fields& io, Pick& pick) {
    io.maybe("type", pick.type);
    io.maybe("named", pick.named);
}

void fields(Fields& io, TargetRow& row) {
    io.maybe("units", row.units);
    io.need("needs", row.needs, scoreRange);
}

void fields(Fields& io, ResultLine& line) {
    io.need("from", line.from, scoreRange);
    io.maybe("to", line.to, line.from, scoreRange);
    io.need("name", line.name);
    io.maybe("text", line.text);
    io.maybe("moves", line.moves, 1, {1, 9});
}

Names<Modifier::Counts> namesOf(Modifier::Counts) {
    using enum Modifier::Counts;
    static constexpr Named<Modifier::Counts> names[]{
        {Once, "once"}, {Steps, "steps"}, {StrengthLost, "strength-lost"}};
    return names;
}

Names<Modifier::Measures> namesOf(Modifier::Measures) {
    using enum Modifier::Measures;
    static constexpr Named<Modifier::Measures> names[]{{Nothing, "nothing"},
                                                       {FarFromGeneral, "far-from-general"},
                                                       {NearGeneral, "near-general"},
                                                       {NearEnemy, "near-enemy"}};
    return names;
}

void fields(Fields& io, Modifier& modifier) {
    io.need("name", modifier.name);
    io.need("by", modifier.by, signedRange);
    io.maybe("counts", modifier.counts);
    io.maybe("measures", modifier.measures);
}

void fields(Fields& io, PlayingCard& card) {
    io.maybe("rank", card.rank);
    io.need("suit", card.suit);
}

void fields(Fields& io, OrderChoice& order) {
    io.need("name", order.name);
    io.maybe("text", order.text);
    io.maybe("may_stay", order.mayStay);
    io.maybe("out_of_turn", order.outOfTurn);
}

void fields(Fields& io, MoraleTest& test) {
    io.need("name", test.name);
    io.need("dice", test.dice, thrownRange);
    io.need("die", test.faces, dieRange);
    io.need("targets", test.targets);
}

void fields(Fields& io, Spending& spending) {
    io.need("name", spending.name);
    io.need("cost", spending.cost, countRange);
    io.maybe("gives", spending.gives);
}

void fields(Fields& io, Meter& counter) {
    io.need("name", counter.name);
    io.need("by", counter.by);
    io.maybe("start", counter.start, 0, {-9999, 9999});
    io.need("limit", counter.limit, {-9999, 9999});
    io.maybe("step", counter.step, 1, targetRange);
    io.maybe("on", counter.on);
    io.maybe("reset", counter.reset);
    io.maybe("hinders", counter.hinders, 0, signedRange);
    io.maybe("pass_removes", counter.passRemoves);
    io.maybe("makes", counter.makes);
    io.maybe("chance_after", counter.chanceAfter, 0, smallRange);
    io.maybe("spendings", counter.spendings);
}

void fields(Fields& io, Ability& ability) {
    io.need("name", ability.name);
    io.maybe("text", ability.text);
    io.need("needs", ability.needs, targetRange);
    io.maybe("dice", ability.dice, 1, thrownRange);
    io.maybe("more_dice", ability.moreDice, 0, {0, mostThrown});
    io.maybe("out_of_turn", ability.outOfTurn);
}

void fields(Fields& io, PlacedDice& dice) {
    io.need("side", dice.side);
    io.maybe("ability", dice.ability);
    io.maybe("unit", dice.unit);
    io.need("pips", dice.pips, targetRange);
}

Names<SideNumber::Of> namesOf(SideNumber::Of) {
    using enum SideNumber::Of;
    static constexpr Named<SideNumber::Of> names[]{{HandSize, "hand-size"},
                                                   {HandStart, "hand-start"},
                                                   {HandLimit, "hand-limit"},
                                                   {EventDraw, "event-draw"},
                                                   {DealPercent, "deal-percent"},
                                                   {Dice, "dice"},
                                                   {PoolSize, "pool-size"},
                                                   {Die, "die"},
                                                   {AddUpTo, "add-up-to"},
                                                   {KeepOn, "keep-on"},
                                                   {EndOn, "end-on"},
                                                   {CardCost, "card-cost"},
                                                   {UnitCost, "unit-cost"},
                                                   {Tries, "tries"},
                                                   {Penalty, "penalty"},
                                                   {FailuresToStop, "failures-to-stop"},
                                                   {Tokens, "tokens"},
                                                   {CommandDie, "command-die"},
                                                   {FirstGoDie, "first-go-die"},
                                                   {LargestGroup, "largest-group"},
                                                   {ExhaustionPercent, "exhaustion-percent"}};
    return names;
}

void fields(Fields& io, SideNumber& own) {
    io.need("side", own.side);
    io.need("setting", own.of);
    io.need("value", own.value, {limitsOf(own.of).first, limitsOf(own.of).second});
}

} // namespace galloper
