#include "core/forms/points/settings.h"

#include "core/forms/points/play.h"

namespace galloper::forms::points {

Dealing dealing(const Settings& form) {
    constexpr Dealing::Rolls rolls = Dealing::Rolls::Otherwise;
    return match(
        form.kind,
        [](const Budget& budget) {
            return Dealing{
                .rolls = rolls, .goes = Dealing::Goes::Pips, .usesGradesBonus = budget.gradesBonus};
        },
        [](const Pool& pool) {
            return Dealing{.length = pool.endOn == 0 ? TurnLength::OneGoEach : TurnLength::Pile,
                           .rolls = rolls,
                           .goes = Dealing::Goes::Unbounded};
        },
        [](const Contest& contest) {
            return Dealing{.cards = Dealing::Cards::Read,
                           .piles = Piles::EachSide,
                           .length = TurnLength::Pile,
                           .rolls = rolls,
                           .goes = Dealing::Goes::Unbounded,
                           .usesGradesDie = contest.gradesDie,
                           .groups = Dealing::Groups::Named};
        });
}

Display display(const Settings& form) {
    return match(
        form.kind,
        [](const Budget& budget) {
            return Display{.diceTray = true, .choices = !budget.modifiers.empty(), .modifiersAreCosts = true};
        },
        [](const Pool&) { return Display{.diceTray = true, .choices = true}; },
        [](const Contest&) { return Display{.pile = true, .points = true, .choices = true}; });
}

bool hasOnlyStudiedSettings(const Settings& form) {
    const auto* budget = std::get_if<Budget>(&form.kind);
    return budget && *budget == Budget{budget->dice,        budget->die,         budget->average,
                                       budget->eachCommand, budget->gradesBonus, budget->modifiers};
}

std::vector<Problem> problems(const Settings& form) {
    const auto* pool = std::get_if<Pool>(&form.kind);
    if (!pool)
        return {};
    std::vector<Problem> found = galloper::problemsOf(faultIn(pool->faces, 1, pool->die), Setting::Results);
    const auto keeps = [&](const Face& face) {
        return face.does == Face::Does::KeepsGo && face.from <= std::min(face.to, pool->die);
    };
    if (pool->endOn > pool->dice || (pool->endOn > 0 && std::ranges::none_of(pool->faces, keeps)))
        found.push_back(
            {.kind = Problem::Kind::DiceNeverEndTurn, .setting = Setting::Results, .number = pool->endOn});
    return found;
}

NumberPlaces numbers(Settings& form) {
    using enum SideNumber::Of;
    return match(
        form.kind, [](Budget& budget) { return NumberPlaces{{Dice, &budget.dice}, {Die, &budget.die}}; },
        [](Pool& pool) {
            if (pool.endOn == 0)
                return NumberPlaces{{Dice, &pool.dice}, {Die, &pool.die}, {AddUpTo, &pool.addUpTo}};
            return NumberPlaces{{Dice, &pool.dice},
                                {Die, &pool.die},
                                {AddUpTo, &pool.addUpTo},
                                {KeepOn, &pool.keepOn},
                                {EndOn, &pool.endOn}};
        },
        [](Contest& contest) {
            return NumberPlaces{
                {Die, &contest.die}, {CardCost, &contest.cardCost}, {UnitCost, &contest.unitCost}};
        });
}

std::vector<Input> buttons(const Settings& form) {
    if (is<Contest>(form.kind))
        return {TakeGo{}, NextCard{}, EndGo{}};
    const auto* pool = std::get_if<Pool>(&form.kind);
    if (!pool)
        return {};
    std::vector<Input> all{TakeGo{}};
    for (const Face& face : pool->faces)
        for (int pips = face.from; face.does == Face::Does::Activates && pips <= std::min(face.to, pool->die);
             ++pips)
            all.emplace_back(PlayDice{{pips}});
    if (pool->addUpTo > 1)
        all.emplace_back(PlayDice{{1, 1}});
    all.emplace_back(EndGo{});
    return all;
}

bool changeDie(Settings& form, int faces) {
    std::visit([faces](auto& kind) { kind.die = faces; }, form.kind);
    if (auto* budget = std::get_if<Budget>(&form.kind))
        budget->average = budget->average && faces == usualDie;
    return true;
}

std::span<const Modifier> modifiers(const Settings& form) {
    const auto* budget = std::get_if<Budget>(&form.kind);
    return budget ? budget->modifiers : std::span<const Modifier>();
}

std::vector<std::string> metersStepped(const Settings& form) {
    std::vector<std::string> names;
    if (const auto* pool = std::get_if<Pool>(&form.kind))
        for (const Face& face : pool->faces)
            if (face.does == Face::Does::StepsMeter)
                names.push_back(face.meter);
    return names;
}

[[gnu::noinline]] Ask question(const Settings& form, const Battle& battle) {
    return std::visit([&](const auto& kind) { return question(kind, battle); }, form.kind);
}

Answers choices(const Settings& form, const Battle& battle) {
    return std::visit([&](const auto& kind) { return choices(kind, battle); }, form.kind);
}

const Answer& usual(const Settings&, const Tabletop&, Seat, const Answers& answers) {
    // Each kind lists its usual choice first.
    return answers.front();
}

bool isAbleToGo(const Settings&, const Battle&, int) {
    return true;
}

[[gnu::noinline]] void afterPhase(const Settings&, Referee& referee) {
    const bool wasKept = stateOf<PoolState>(*referee).wasKept && !referee->inHand.side;
    changeGo(referee, [&](GoInHand& go) { go = {.state = PoolState{.wasKept = wasKept}}; });
}

} // namespace galloper::forms::points
