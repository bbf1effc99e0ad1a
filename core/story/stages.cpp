#include "core/story/stages.h"

#include "core/match.h"

#include <algorithm>
#include <numeric>
#include <valarray>

namespace galloper {
namespace {

constexpr int mostStages = 5;
constexpr int turnsToAStage = 3;
/// Losing a tenth of an army in a turn counts for as much as having nearly all its activations.
constexpr double weightOfLosses = 5;
constexpr double leastGain = 0.01;

using Signal = std::valarray<double>;

Signal signalOf(const Story& story, const Forces& forces, const Course& turn) {
    Signal signal(2 * story.teams.size());
    const int all = std::accumulate(turn.activations.values.begin(), turn.activations.values.end(), 0);
    for (std::size_t place = 0; const SideId team : story.teams) {
        signal[place++] =
            story.activationsVary && all > 0 ? 1.0 * turn.activations[team] / all : 1.0 / count(story.teams);
        signal[place++] = turn.hasLosses() ? weightOfLosses * shareLost(forces, turn, team) : 0;
    }
    return signal;
}

/// The turns that begin stages, and then the turn after the last.
///
/// Each turn is a point: every team's share of its activations, and of its own strength lost. The crisis
/// makes the first cut. Each further cut goes where it best parts unlike turns, with a bonus for a weighty
/// incident in the turn that follows it, until there are enough stages or nothing is left to part.
std::set<int> cutsOf(const Story& story, const Forces& forces) {
    const int turns = count(story.turns);
    std::vector<Signal> sums{Signal(2 * story.teams.size())};
    for (const Course& turn : story.turns)
        sums.emplace_back(sums.back() + signalOf(story, forces, turn));
    std::vector<int> weights(turns + 2);
    for (const Incident& incident : story.incidents)
        weights[incident.spot.turn] = std::max(weights[incident.spot.turn], weightOf(incident));
    const auto gainOfCut = [&](int first, int cut, int end) {
        const double before = cut - first;
        const double after = end - cut;
        const Signal gap =
            ((sums[cut - 1] - sums[first - 1]) / before) - ((sums[end - 1] - sums[cut - 1]) / after);
        const double alone = std::min(before, after) == 1 && weights[cut] < 8 ? 0.3 : 1;
        return alone * (((gap * gap).sum() * before * after / (before + after)) +
                        (weights[cut] * weights[cut] / 800.0));
    };

    std::set<int> cuts{1, turns + 1};
    if (story.crisis)
        cuts.insert(story.crisis->turn);
    while (count(cuts) - 1 < std::min(mostStages, (turns + turnsToAStage - 1) / turnsToAStage)) {
        std::pair<double, int> best{leastGain, 0};
        for (auto first = cuts.begin(), end = std::next(first); end != cuts.end(); first = end++)
            for (int cut = *first + 1; cut < *end; ++cut)
                best = std::max(best, {gainOfCut(*first, cut, *end), cut});
        if (best.second == 0)
            break;
        cuts.insert(best.second);
    }
    return cuts;
}

/// The team whose figure is above so many times every other's.
template <class Figure>
std::optional<SideId> clearlyMost(const std::vector<SideId>& teams, double times, Figure figure) {
    const SideId top = std::ranges::max(teams, {}, figure);
    const bool clear = std::ranges::all_of(
        teams, [&](SideId team) { return team == top || figure(top) > times * figure(team); });
    return clear && figure(top) > 0 ? std::optional(top) : std::nullopt;
}

void compareTeams(StoryStage& stage, const Story& story, const Forces& forces) {
    constexpr double clearlyBusier = 1.15;
    constexpr double nearlyLevel = 1.08;
    constexpr double clearlyWorse = 1.4;
    const auto busiestIn = [&](const Course& course, double times) {
        return clearlyMost(story.teams, times, [&](SideId team) { return course.activations[team]; });
    };
    const auto activations = [&](SideId team) { return stage.course.activations[team]; };
    if (story.activationsVary) {
        stage.busiest = busiestIn(stage.course, clearlyBusier);
        stage.busiestInEveryTurn =
            stage.busiest &&
            std::all_of(story.turns.begin() + stage.first - 1, story.turns.begin() + stage.last,
                        [&](const Course& turn) { return busiestIn(turn, 1) == stage.busiest; });
        const auto [fewest, most] = std::ranges::minmax(story.teams, {}, activations);
        stage.level = activations(most) > 0 && activations(most) <= nearlyLevel * activations(fewest);
    }
    const auto byPoints =
        clearlyMost(story.teams, clearlyWorse, [&](SideId team) { return stage.course.lost[team]; });
    if (byPoints ==
        clearlyMost(story.teams, 1, [&](SideId team) { return shareLost(forces, stage.course, team); }))
        stage.worstHit = byPoints;
}

} // namespace

std::vector<StoryStage> stagesOf(const Story& story, const Forces& forces) {
    std::vector<StoryStage> stages;
    const std::set<int> cuts = cutsOf(story, forces);
    for (auto first = cuts.begin(), end = std::next(first); end != cuts.end(); first = end++) {
        StoryStage stage{.first = *first, .last = *end - 1};
        int firstNews = *end;
        for (int turn = stage.first; turn <= stage.last; ++turn) {
            stage.course.add(story.turns[turn - 1]);
            firstNews = story.turns[turn - 1].hasLosses() ? std::min(firstNews, turn) : firstNews;
        }
        for (const Incident& incident : story.incidents) {
            if (incident.spot.turn < stage.first || incident.spot.turn > stage.last)
                continue;
            stage.incidents.push_back(incident);
            firstNews =
                is<Incident::Fell>(incident.what) ? std::min(firstNews, incident.spot.turn) : firstNews;
        }
        stage.quietTurns = firstNews - stage.first;
        compareTeams(stage, story, forces);
        stages.push_back(std::move(stage));
    }
    return stages;
}

} // namespace galloper
