#include "core/files/schema.h"

// The saved keys of each form.
namespace galloper {

Names<Piles> namesOf(Piles) {
    using enum Piles;
    static constexpr Named<Piles> names[]{
        {Shared, "shared"}, {EachSide, "each-side"}, {EachGeneral, "each-general"}};
    return names;
}

Names<TurnLength> namesOf(TurnLength) {
    using enum TurnLength;
    static constexpr Named<TurnLength> names[]{{Pile, "pile"}, {OneGoEach, "one-go-each"}};
    return names;
}

void fields(Fields& io, Action& action) {
    io.need("name", action.name);
    io.need("cost", action.cost, smallRange);
    io.need("draw", action.draw, smallRange);
    io.maybe("activates", action.activates, 1, smallRange);
}

void fields(Fields& io, BySide<std::optional<int>>& levels) {
    for (const SideId side : allSides)
        io.maybe(savedName(side), levels[side], {}, targetRange);
}

namespace forms::draw {

void fields(Fields& io, Settings& form) {
    io.maybe("piles", form.piles);
    io.maybe("turn", form.turn);
    io.maybe("alternate", form.alternate);
}

} // namespace forms::draw

namespace forms::hand {

void fields(Fields& io, CommandDraw& draw) {
    io.need("die", draw.die, dieRange);
    io.maybe("third_card_under", draw.thirdCardUnder, {}, countRange);
    io.maybe("levels", draw.levels);
}

void fields(Fields& io, DealtShare& share) {
    io.need("die", share.die, dieRange);
    io.need("deal_percent", share.dealPercent, {0, 100});
}

void fields(Fields& io, PaidActions& paid) {
    io.need("start", paid.start, smallRange);
    io.need("most", paid.most, countRange);
    io.maybe("event_draw", paid.eventDraw, 0, smallRange);
    io.need("actions", paid.actions);
}

} // namespace forms::hand

namespace forms::hand {

void fields(Fields& io, KeptHand& kept) {
    io.need("size", kept.size, countRange);
}

} // namespace forms::hand

namespace forms::goes {

Names<Settings::By> namesOf(Settings::By) {
    using enum Settings::By;
    static constexpr Named<Settings::By> names[]{
        {Side, "side"}, {Command, "command"}, {Unit, "unit"}, {AllAtOnce, "all-at-once"}};
    return names;
}

void fields(Fields& io, Settings& form) {
    io.maybe("by", form.by);
    io.maybe("counts", form.counts, true);
}

} // namespace forms::goes

namespace forms::points {

Names<Face::Does> namesOf(Face::Does) {
    using enum Face::Does;
    static constexpr Named<Face::Does> names[]{
        {Activates, "activates"}, {StepsMeter, "steps-meter"}, {KeepsGo, "keeps-go"}, {Nothing, "nothing"}};
    return names;
}

void fields(Fields& io, Budget& form) {
    io.maybe("dice", form.dice, 1, thrownRange);
    io.need("die", form.die, dieRange);
    io.maybe("average_die", form.average);
    io.maybe("each_command", form.eachCommand);
    io.maybe("grades_bonus", form.gradesBonus);
    io.maybe("modifiers", form.modifiers);
}

void fields(Fields& io, Face& face) {
    io.need("from", face.from, targetRange);
    io.maybe("to", face.to, face.from, targetRange);
    io.maybe("name", face.name);
    io.maybe("does", face.does);
    io.maybe("meter", face.meter);
}

void fields(Fields& io, Pool& form) {
    io.need("dice", form.dice, thrownRange);
    io.need("die", form.die, dieRange);
    io.need("faces", form.faces);
    io.maybe("add_up_to", form.addUpTo, 0, smallRange);
    io.need("keep_on", form.keepOn, countRange);
    io.need("end_on", form.endOn, smallRange);
    io.maybe("fewer_when_kept", form.fewerWhenKept, 0, smallRange);
}

void fields(Fields& io, Contest& form) {
    io.need("die", form.die, dieRange);
    io.maybe("grades_die", form.gradesDie);
    io.maybe("card_cost", form.cardCost, 1, countRange);
    io.maybe("unit_cost", form.unitCost, 1, countRange);
    io.maybe("limit", form.limit, {}, countRange);
    io.maybe("losers_too", form.losersToo);
}

} // namespace forms::points

namespace forms::test {

Names<Settings::With> namesOf(Settings::With) {
    using enum Settings::With;
    static constexpr Named<Settings::With> names[]{{Total, "total"}, {EachDie, "each-die"}, {Card, "card"}};
    return names;
}

Names<Settings::Against> namesOf(Settings::Against) {
    using enum Settings::Against;
    static constexpr Named<Settings::Against> names[]{{General, "general"}, {Unit, "unit"}};
    return names;
}

void fields(Fields& io, Attempt& attempt) {
    io.need("name", attempt.name);
    io.maybe("dice", attempt.dice, 2, thrownRange);
}

void fields(Fields& io, Settings& form) {
    int usual = form.usualAttempt + 1;
    io.maybe("with", form.with);
    io.maybe("die", form.die, usualDie, dieRange);
    io.maybe("needs", form.needs);
    io.maybe("against", form.against, Settings::Against::Unit);
    io.need("attempts", form.attempts);
    io.maybe("usual_attempt", usual, 1, {1, std::max(1, count(form.attempts))});
    io.maybe("targets", form.targets);
    io.maybe("results", form.results);
    io.maybe("blunder_on", form.blunderOn, {}, scoreRange);
    io.maybe("blunder_die", form.blunderDie, usualDie, dieRange);
    io.maybe("blunders", form.blunders);
    io.maybe("failure_stops", form.failureStops, Stops::Side);
    io.maybe("failures_to_stop", form.failuresToStop, 1, thrownRange);
    io.maybe("commander_stops_side", form.commanderStopsSide);
    io.maybe("tries", form.tries, 1, countRange);
    io.maybe("penalty", form.penalty, 1, smallRange);
    io.maybe("modifiers", form.modifiers);
    form.usualAttempt = usual - 1;
}

} // namespace forms::test

namespace forms::deal {

Names<Settings::To> namesOf(Settings::To) {
    using enum Settings::To;
    static constexpr Named<Settings::To> names[]{{Units, "units"}, {Commands, "commands"}};
    return names;
}

void fields(Fields& io, Settings& form) {
    io.maybe("to", form.to);
    io.maybe("jokers", form.jokers, 2, {0, 2});
    io.maybe("aces_high", form.acesHigh, true);
    io.maybe("may_hold", form.mayHold, true);
    io.maybe("secret", form.secret);
}

} // namespace forms::deal

namespace forms::place {

void fields(Fields& io, Settings& form) {
    io.need("dice", form.dice, countRange);
    io.maybe("one_for_each_unit", form.perUnit);
    io.need("die", form.die, dieRange);
    io.maybe("needs", form.needs);
    io.maybe("faces", form.faces);
    io.maybe("target_name", form.targetName);
    io.maybe("targets", form.targets);
    io.maybe("units_may_wait", form.unitsMayWait);
}

} // namespace forms::place

void fields(Fields& io, forms::Form& form) {
    using namespace forms;
    // Each kind of hand, and of points, is saved as a type of its own.
    using Saved = std::variant<draw::Settings, goes::Settings, hand::CommandDraw, hand::DealtShare,
                               hand::PaidActions, hand::KeptHand, points::Budget, points::Pool,
                               points::Contest, test::Settings, deal::Settings, place::Settings>;
    Saved saved = match(form, [](const auto& own) {
        if constexpr (requires { own.kind; })
            return match(own.kind, [](const auto& kind) { return Saved(kind); });
        else
            return Saved(own);
    });
    io.oneOf("type", saved, as<draw::Settings>("turn-top"), as<goes::Settings>("no-cards"),
             as<hand::CommandDraw>("command-draw"), as<hand::DealtShare>("unit-hand"),
             as<hand::PaidActions>("hand"), as<hand::KeptHand>("kept-hand"), as<points::Budget>("points"),
             as<points::Pool>("dice-pool"), as<points::Contest>("contest"), as<test::Settings>("test"),
             as<deal::Settings>("deal"), as<place::Settings>("placed-dice"));
    bool eachCommand = is<hand::Settings>(form) && std::get<hand::Settings>(form).eachCommand;
    form = match(saved, [&]<class Own>(const Own& own) {
        if constexpr (isAmong<Own, points::Budget, points::Pool, points::Contest>) {
            return Form(points::Settings{own});
        } else if constexpr (isAmong<Own, draw::Settings, goes::Settings, test::Settings, deal::Settings,
                                     place::Settings>) {
            return Form(own);
        } else {
            io.maybe("each_command", eachCommand);
            return Form(hand::Settings{own, eachCommand});
        }
    });
}

} // namespace galloper
