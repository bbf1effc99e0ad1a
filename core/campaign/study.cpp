#include "core/campaign/study.h"

#include "core/bench/threads.h"
#include "core/chance/engine.h"
#include "core/match.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <numeric>

namespace galloper::campaign {

namespace {

bool isAtFront(const Campaign& campaign, const Troop& stand) {
    const std::vector<AreaId>& around = campaign.atlas().neighbours(stand.place.area);
    return stand.place.berth == 0 && !campaign.atlas()[stand.place.area].capital &&
           std::ranges::any_of(campaign.troops, [&](const Troop& other) {
               return !campaign.areAllies(other.power, stand.power) && other.inPlay() && isStand(other.arm) &&
                      other.place.berth == 0 &&
                      (other.place.area == stand.place.area ||
                       std::ranges::count(around, other.place.area) > 0);
           });
}

/// Plays one campaign to its end, with nobody at the table.
class Trial {
public:
    Trial(Campaign start, const Series& series, int game)
        : war_(std::move(start)), players_(series.players),
          engine_(engineFor(series.seed, {Stream::Kind::Die, game})) {}

    void addTo(Score& score) {
        const Dice dice = [this](int faces) { return quickBelow(engine_, faces); };
        while (!war_.go.ending) {
            if (const std::optional<AskRoll> ask = pending(war_))
                decide(war_, RollResult{dice(ask->faces) + 1});
            else if (war_.go.stage == Go::Stage::Marching)
                march(dice, score);
            else
                settle();
        }
        ++(war_.go.ending->winner ? score.wins[*war_.go.ending->winner] : score.draws);
    }

private:
    void march(const Dice& dice, Score& score) {
        const int turn = war_.go.turn;
        const Power power = war_.go.power;
        playComputer(war_, players_[power], dice);
        std::erase_if(beatenIn_, [&](const auto& beaten) {
            const Troop& stand = war_[beaten.first];
            if (stand.power != power || !stand.inPlay() || !isAtFront(war_, stand))
                return !stand.inPlay();
            ++score.returns[power].stands;
            score.returns[power].turns += turn - beaten.second;
            return true;
        });
    }

    void settle() {
        const int turn = war_.go.turn;
        const Combat& combat = war_.go.fight->combat;
        for (const Fighter& fighter : combat.sides[combat.opponentOf(*war_.go.fight->winner)])
            if (isStand(fighter.arm))
                beatenIn_.try_emplace(fighter.troop, turn);
        decide(war_, Settle{});
    }

    Campaign war_;
    ByPower<Skill> players_;
    pcg32 engine_;
    std::map<TroopId, int> beatenIn_;
};

} // namespace

int Score::games() const {
    return std::accumulate(wins.values.begin(), wins.values.end(), draws);
}

double Score::errorOf(int some) const {
    return std::sqrt(share(some) * (1 - share(some)) / games());
}

Score playSeries(const Campaign& start, const Series& series, const Progress& progress) {
    std::vector<Score> scores(threadsFor(series.threads, series.games));
    std::atomic<int> next = 0;
    onThreads(count(scores), [&](int thread) {
        for (int game = next++; game < series.games && !progress.isCancelled(); game = next++) {
            Trial(start, series, game).addTo(scores[thread]);
            if (thread == 0)
                progress.tell(static_cast<double>(game) / series.games);
        }
    });
    progress.check();
    Score all;
    for (const Score& score : scores) {
        all.draws += score.draws;
        for (const Power power : start.powers()) {
            all.wins[power] += score.wins[power];
            all.returns[power].stands += score.returns[power].stands;
            all.returns[power].turns += score.returns[power].turns;
        }
    }
    return all;
}

bool hasIslandPower(const Map& map, const Nations& nations) {
    return count(nations) == fewestPowers && nations.front().ships && hasSea(map);
}

Settings evenGame() {
    return cured({.headStart = 6}, Cure::All);
}

Settings cured(Settings settings, Cure cure) {
    const auto takes = [cure](Cure one) { return cure == one || cure == Cure::All; };
    settings.foothold = takes(Cure::Foothold);
    settings.unlimitedTransports = takes(Cure::Transports);
    settings.retreat = takes(Cure::Retreat) ? Retreat::Resource : Retreat::Capital;
    return settings;
}

std::vector<Score> studyCures(const Map& map, Terms terms, const Series& series, const Progress& progress) {
    std::vector<Score> scores;
    const Progress part{progress.wantsCancel,
                        [&](double share) { progress.tell((count(scores) + share) / count(cures)); }};
    scores.reserve(cures.size());
    for (const Cure cure : cures) {
        terms.settings = cured(terms.settings, cure);
        scores.push_back(playSeries(openCampaign(map, terms), series, part));
    }
    return scores;
}

} // namespace galloper::campaign
