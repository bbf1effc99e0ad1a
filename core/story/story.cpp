#include "core/story/story.h"

#include "core/bench/studies.h"
#include "core/match.h"
#include "core/story/stages.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace galloper {
namespace {

/// Those that were ticked off, or else the one that its card named.
std::vector<UnitId> actorsIn(const Play& play) {
    if (play.ticked.empty() && play.unit && play.worth && play.worth->activations > 0)
        return {*play.unit};
    std::vector<UnitId> actors = play.ticked;
    for (const UnitId unit : play.failed)
        if (const auto tick = std::ranges::find(actors, unit); tick != actors.end())
            actors.erase(tick);
    return actors;
}

Course courseOf(const TurnLog& turn, const Forces& forces) {
    Course course;
    for (const SideId side : forces.sideIds())
        course.activations[teamOf(forces, side)] += turn.figures[side].activations;
    for (const Play& play : turn.plays)
        for (const UnitId unit : actorsIn(play))
            if (!forces[unit].struckOff)
                ++course.acts[unit];
    const auto first = std::ranges::find_if(
        turn.plays, [](const Play& play) { return play.worth && play.worth->activations > 0; });
    if (first != turn.plays.end() && first->side && (!first->working || !is<PhasePlayed>(*first->working)))
        ++course.firstGoes[teamOf(forces, *first->side)];
    return course;
}

Course courseOf(const Remark& remark, const Forces& forces) {
    Course course;
    if (const int taken = strengthTaken(forces, remark); taken != 0) {
        const UnitId unit = std::get<LossRecorded>(remark.event).unit;
        course.unitLosses[unit] = taken;
        course.lost[teamOf(forces, sideOf(forces, unit))] = taken;
    }
    return course;
}

bool hasChanceInIt(const Play& play) {
    return play.card || !play.spent.empty() || (play.working && !is<PhasePlayed>(*play.working));
}

/// Whether a side had anything but one activation for each unit, in a turn that chance ran.
bool strays(const TurnLog& turn, const Forces& after) {
    if (!turn.ending || turn.ending == Ending::Players || turn.ending == Ending::NewRules ||
        std::ranges::none_of(turn.plays, hasChanceInIt))
        return false;
    const auto unitsInPlay = [](const Forces& forces, SideId side) {
        return std::ranges::count_if(
            forces.units, [&](const Unit& unit) { return inPlay(unit) && sideOf(forces, unit.id) == side; });
    };
    return std::ranges::any_of(after.sideIds(), [&](SideId side) {
        const auto atStart = unitsInPlay(**turn.forces, side);
        const auto atEnd = unitsInPlay(after, side);
        const int had = turn.figures[side].activations;
        return had < std::min(atStart, atEnd) || had > std::max(atStart, atEnd);
    });
}

bool anyTurnStrays(const Account& account) {
    for (std::size_t place = 1; place < account.turns.size(); ++place)
        if (strays(account.turns[place], place + 1 < account.turns.size() ? **account.turns[place + 1].forces
                                                                          : *account.view.forces))
            return true;
    return false;
}

/// The turn from whose end on something always held, if it holds at the last.
template <class Holds>
std::optional<int> holdsFrom(const Story& story, Holds holds) {
    Course sum;
    std::optional<int> since;
    for (int turn = 1; const Course& course : story.turns) {
        sum.add({course.activations, course.lost});
        since = holds(sum) ? std::optional(since.value_or(turn)) : std::nullopt;
        ++turn;
    }
    return since;
}

std::optional<Crisis> crisisOf(const Story& story, const Forces& forces, std::optional<SideId> winner) {
    if (story.turns.size() < 2)
        return std::nullopt;
    std::vector<SideId> others = story.teams;
    std::erase(others, winner);
    if (!story.whole.hasLosses()) {
        const SideId side = winner.value_or(
            std::ranges::max(story.teams, {}, [&](SideId team) { return story.whole.activations[team]; }));
        const std::optional<int> since = holdsFrom(story, [&](const Course& sum) {
            return std::ranges::all_of(story.teams, [&](SideId team) {
                return team == side || sum.activations[side] > sum.activations[team];
            });
        });
        return since && story.activationsVary ? std::optional(Crisis{Crisis::Kind::TookLead, *since, side})
                                              : std::nullopt;
    }
    BySide<int> whole;
    for (const SideId team : story.teams)
        whole[team] = std::max(1, teamStrength(forces, team).whole);
    const auto share = [&](const Course& course, SideId team) {
        return 1.0 * course.lost[team] / whole[team];
    };
    const auto worstHit = [&](const Course& course) {
        return std::ranges::max(others, {}, [&](SideId team) { return share(course, team); });
    };
    if (winner) {
        const std::optional<int> since = holdsFrom(
            story, [&](const Course& sum) { return share(sum, *winner) <= share(sum, worstHit(sum)); });
        // To trail by the first point or two is not to be losing.
        constexpr double clearlyBehind = 0.06;
        if (const auto neverFarBehind = holdsFrom(story,
                                                  [&](const Course& sum) {
                                                      return share(sum, *winner) - share(sum, worstHit(sum)) <
                                                             clearlyBehind;
                                                  });
            since && neverFarBehind > 1)
            return Crisis{Crisis::Kind::Comeback, *since, *winner};
    }
    const SideId side = worstHit(story.whole);
    const auto worst =
        std::ranges::max_element(story.turns, {}, [&](const Course& turn) { return turn.lost[side]; });
    if (worst->lost[side] <= 0)
        return std::nullopt;
    return Crisis{Crisis::Kind::WorstTurn, static_cast<int>(worst - story.turns.begin()) + 1, side};
}

std::optional<std::vector<Fortune>> fortunesOf(const Account& account) {
    constexpr double noticeable = 0.08;
    const Luck luck = luckOf(account.turns);
    if (luck.turns < 2)
        return std::nullopt;
    const std::span<const SideId> sides = account.view.forces->sideIds();
    const auto edgeOf = [&](SideId side) {
        return luck.expected[side] > 0 ? (luck.had[side] / luck.expected[side]) - 1 : 0;
    };
    // Long turns give every side more, and favour none.
    const auto [poorest, richest] = std::ranges::minmax(sides, {}, edgeOf);
    std::vector<Fortune> fortunes;
    for (const SideId side : edgeOf(richest) - edgeOf(poorest) > 1.5 * noticeable
                                 ? std::vector{richest, poorest}
                                 : std::vector<SideId>{}) {
        const int beyond = static_cast<int>(std::lround(luck.had[side] - luck.expected[side]));
        if ((side == richest ? 1 : -1) * edgeOf(side) > noticeable / 2 && std::abs(beyond) > 1)
            fortunes.push_back({side, beyond});
    }
    return fortunes;
}

std::optional<UnitId> unitOfTheDay(const Story& story, const Forces& forces, std::optional<SideId> winner) {
    std::vector<std::pair<int, UnitId>> ranked;
    for (const auto& [unit, times] : story.whole.acts)
        if (!winner || areAllies(forces, sideOf(forces, unit), *winner))
            ranked.emplace_back(times, unit);
    std::ranges::stable_sort(ranked, std::greater{}, [&](const auto& one) {
        return std::pair(one.first, strengthLeft(forces[one.second]) - strengthOf(forces[one.second]));
    });
    // Where most acted as often as the best, none stood out.
    if (ranked.empty() || ranked.front().first < 2 ||
        std::ranges::count(ranked, ranked.front().first, &std::pair<int, UnitId>::first) >
            std::max(1, count(ranked) / 3))
        return std::nullopt;
    return ranked.front().second;
}

std::vector<UnitId> neverActed(const Story& story, const Account& account) {
    const Forces& forces = *account.view.forces;
    BySide<int> goes;
    BySide<int> named;
    for (const TurnLog& turn : account.turns) {
        for (const Play& play : turn.plays) {
            if (play.side && play.worth && play.worth->activations > 0) {
                ++goes[*play.side];
                named[*play.side] += !play.ticked.empty() || play.unit ? 1 : 0;
            }
        }
    }
    std::vector<UnitId> idle;
    for (const SideId side : forces.sideIds())
        for (const UnitId unit : unitsOf(forces, side))
            if (story.turns.size() > 1 && goes[side] > 0 && named[side] * 10 >= goes[side] * 9 &&
                !isWaiting(forces[unit]) && !story.whole.acts.contains(unit))
                idle.push_back(unit);
    return idle;
}

/// Lengthens the last spell, or starts another.
template <class Thing, class Same>
void extend(std::vector<Spell<Thing>>& spells, const Thing& thing, int turn, Same same) {
    if (spells.empty() || !same(spells.back().thing, thing))
        spells.push_back({thing, turn, turn});
    spells.back().last = turn;
}

} // namespace

void Course::add(const Course& more) {
    for (const SideId side : allSides) {
        activations[side] += more.activations[side];
        lost[side] += more.lost[side];
        firstGoes[side] += more.firstGoes[side];
    }
    for (const auto& [unit, points] : more.unitLosses)
        unitLosses[unit] += points;
    for (const auto& [unit, times] : more.acts)
        acts[unit] += times;
}

bool Course::hasLosses() const {
    return std::ranges::any_of(unitLosses | std::views::values, [](int points) { return points > 0; });
}

double shareLost(const Forces& forces, const Course& course, SideId team) {
    return 1.0 * course.lost[team] / std::max(1, teamStrength(forces, team).whole);
}

std::optional<SideId> winningTeam(const View& view) {
    const Result& result = view.result;
    return result.ended && result.winner && view.forces->has(*result.winner)
               ? std::optional(teamOf(*view.forces, *result.winner))
               : std::nullopt;
}

Story storyOf(const Account& account) {
    const Forces& forces = *account.view.forces;
    const std::optional<SideId> winner = winningTeam(account.view);
    Story story{.turns = std::vector<Course>(account.view.turn), .activationsVary = anyTurnStrays(account)};
    std::ranges::copy_if(forces.sideIds(), std::back_inserter(story.teams),
                         [&](SideId side) { return teamOf(forces, side) == side; });
    const auto add = [&](const Course& course, int turn) {
        story.whole.add(course);
        if (!story.turns.empty())
            story.turns[std::clamp(turn, 1, count(story.turns)) - 1].add(course);
    };
    for (const TurnLog& turn : account.turns) {
        add(courseOf(turn, forces), turn.number);
        for (const Remark& remark : turn.remarks)
            add(courseOf(remark, forces), turn.number);
    }
    if (story.turns.empty())
        return story;
    story.incidents = incidentsOf(account);
    story.crisis = crisisOf(story, forces, winner);
    story.luck = story.activationsVary ? fortunesOf(account) : std::nullopt;
    story.unitOfTheDay = unitOfTheDay(story, forces, winner);
    story.neverActed = neverActed(story, account);
    story.stages = stagesOf(story, forces);
    return story;
}

std::vector<Spell<Shared<RuleSet>>> rulesInForce(const Account& account) {
    std::vector<Spell<Shared<RuleSet>>> spells;
    for (const TurnLog& turn : account.turns)
        for (const Play& play : turn.plays)
            extend(spells, play.rules, turn.number, std::equal_to{});
    if (spells.empty())
        spells.push_back({account.view.rules});
    return spells;
}

std::vector<Spell<General>> commandersOf(const Account& account, SideId side) {
    std::vector<Spell<General>> spells;
    const auto add = [&](const Forces& forces, int turn) {
        // He may have been renamed since.
        if (const General* then = generalAt(forces, side)) {
            const General* now = findGeneral(*account.view.forces, then->id);
            extend(spells, now ? *now : *then, turn,
                   [](const General& one, const General& other) { return one.id == other.id; });
        }
    };
    for (const TurnLog& turn : account.turns) {
        if (!turn.forces)
            continue;
        if (turn.number > 1)
            add(**turn.forces, turn.number - 1);
        add(**turn.forces, turn.number);
    }
    add(*account.view.forces, std::max(1, account.view.turn));
    return spells;
}

} // namespace galloper
