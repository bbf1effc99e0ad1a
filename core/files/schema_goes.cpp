#include "core/files/schema.h"

namespace galloper {

Names<Placing::Is> namesOf(Placing::Is) {
    using enum Placing::Is;
    static constexpr Named<Placing::Is> names[]{{Waiting, "waiting"}, {Holding, "holding"}, {Done, "done"}};
    return names;
}

void fields(Fields& io, forms::points::FaceUp& up) {
    io.need("card", up.card);
    io.need("since", up.since);
}

void fields(Fields& io, BySide<int>& numbers) {
    for (const SideId side : allSides)
        io.maybe(savedName(side), numbers[side], 0, scoreRange);
}

void fields(Fields& io, BySide<std::optional<forms::points::FaceUp>>& cards) {
    for (const SideId side : allSides)
        io.maybe(savedName(side), cards[side]);
}

template <class Own>
static Own heldIn(const GoInHand& go) {
    return is<Own>(go.state) ? std::get<Own>(go.state) : Own{};
}

// A state is known by its keys. "action" and "dice" have two meanings, and are a test's where a unit is
// named.
void fields(Fields& io, GoInHand& go) {
    auto tested = heldIn<forms::test::State>(go);
    auto pool = heldIn<forms::points::PoolState>(go);
    auto contest = heldIn<forms::points::ContestState>(go);
    auto dealt = heldIn<forms::deal::State>(go);
    auto placing = heldIn<forms::place::State>(go);
    io.maybe("side", go.side);
    io.maybe("modifiers", go.modifiers, {}, scoreRange);
    io.maybe("command", tested.command);
    io.maybe("unit", tested.unit);
    io.maybe("by_commander", tested.byCommander);
    io.maybe("action", tested.unit ? tested.attempt : go.order, {}, scoreRange);
    io.maybe("dice", tested.unit ? tested.blundered : pool.dice, {}, targetRange);
    io.maybe("was_kept", pool.wasKept);
    io.maybe("keeps_go", pool.keepsGo);
    io.maybe("ends_turn", pool.endsTurn);
    io.maybe("points", contest.points, 0, scoreRange);
    io.maybe("points_won", contest.pointsWon, 0, scoreRange);
    io.maybe("points_counted", contest.pointsCounted, 0, scoreRange);
    io.maybe("rolled", contest.rolled);
    io.maybe("points_owed", contest.pointsOwed);
    io.maybe("face_up", contest.faceUp);
    io.maybe("dealt", dealt.dealt);
    io.maybe("joker_dealt", dealt.jokerDealt);
    io.maybe("has_rolled", placing.hasRolled);
    io.maybe("to_roll", placing.toRoll, 0, smallRange);
    io.maybe("thrown", placing.thrown, {}, targetRange);
    io.maybe("to_place", placing.dice, {}, targetRange);
    io.maybe("bought", placing.bought, {}, scoreRange);
    io.maybe("picked_up", placing.pickedUp, 0, {0, 100});
    io.maybe("grouping", go.grouping);
    io.maybe("group", go.group);
    const auto takeIfSet = [&]<class Own>(const Own& own) {
        if (own != Own{})
            go.state = own;
    };
    // A go that a pool kept may have been left over from an earlier phase, so any other state comes before
    // it.
    takeIfSet(pool);
    takeIfSet(contest);
    takeIfSet(tested);
    takeIfSet(dealt);
    takeIfSet(placing);
}

void fields(Fields& io, Placing& line) {
    io.need("card", line.card);
    io.need("side", line.side);
    io.maybe("unit", line.unit);
    io.maybe("command", line.command);
    io.maybe("is", line.is);
}

void fields(Fields& io, PhasePlayed& played) {
    io.maybe("name", played.name);
    io.maybe("reminder", played.reminder);
    io.maybe("all_at_once", played.allAtOnce);
}

void fields(Fields& io, UnitsActed& acted) {
    io.maybe("unit", acted.unit);
    io.maybe("command", acted.command);
    io.maybe("on", acted.on);
}

void fields(Fields& io, PointsRolled& rolled) {
    io.maybe("command", rolled.command);
    io.need("roll", rolled.roll);
    io.need("pips", rolled.pips, targetRange);
}

void fields(Fields& io, PoolRolled& rolled) {
    io.need("faces", rolled.faces, dieRange);
    io.need("pips", rolled.pips, targetRange);
    io.maybe("keeps_go", rolled.keepsGo);
    io.maybe("ends_turn", rolled.endsTurn);
    io.maybe("useless", rolled.isUseless);
}

void fields(Fields& io, ContestRolled& rolled) {
    io.need("faces", rolled.faces, dieRange);
    io.need("pips", rolled.pips, {0, 100});
    io.need("points", rolled.points, {0, 100});
}

void fields(Fields& io, ModifierUsed& modifier) {
    io.need("name", modifier.name);
    io.need("by", modifier.by, {-9999, 9999});
}

void fields(Fields& io, UnitTested& test) {
    io.need("unit", test.unit);
    io.maybe("attempt", test.attempt);
    io.need("roll", test.roll);
    io.maybe("pips", test.pips, {}, targetRange);
    io.need("score", test.score, scoreRange);
    io.maybe("each_die", test.eachDie);
    io.need("passed", test.passed);
    io.maybe("blunder", test.blunder);
    io.maybe("result", test.result);
    io.maybe("text", test.text);
    io.maybe("stops", test.stops);
    io.maybe("others", test.others, 0, scoreRange);
    io.maybe("modifiers", test.modifiers);
    postFields(io, test.general);
}

void fields(Fields& io, Bought& bought) {
    io.need("name", bought.name);
}

void fields(Fields& io, Working& working) {
    io.oneOf("of", working, as<PhasePlayed>("phase"), as<UnitsActed>("units"), as<PointsRolled>("points"),
             as<PoolRolled>("pool"), as<ContestRolled>("contest"), as<UnitTested>("test"),
             as<Bought>("spending"));
}

} // namespace galloper
