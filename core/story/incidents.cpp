#include "core/story/incidents.h"

#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

/// A shorter one is no news.
constexpr int leastRunTold = 3;

class Gatherer {
public:
    explicit Gatherer(const View& end) : end_(end), forces_(*end.forces) {}

    void add(const TurnLog& turn) {
        for (const RunSpan& span : runsOf(turn)) {
            std::optional<Incident>& best = runs_[*span.run.side];
            if (span.last - span.first + 1 >= leastRunTold &&
                span.run.activations > (best ? std::get<Run>(best->what).activations : leastRunTold - 1))
                best = {{turn.number, span.last + 1}, span.run};
        }
        for (int place = 0; const Remark& remark : turn.remarks) {
            // Those who come on as a turn ends have come for the next.
            const bool forNext = place++ >= turn.remarksBeforeEnd && turn.ending &&
                                 is<UnitArrived>(remark.event) && turn.number < end_.turn;
            add(forNext ? Spot{turn.number + 1, 0} : Spot{std::max(1, turn.number), remark.afterPlays},
                remark);
        }
    }

    std::vector<Incident> all() const {
        std::vector<Incident> incidents = plain_;
        for (const auto& [objective, changes] : objectives_)
            for (const auto& [spot, taken] : changes)
                if (taken.side)
                    incidents.push_back({spot, Incident::ObjectiveWon{taken.name, *taken.side}});
        for (const auto& [unit, incident] : lost_)
            incidents.push_back(incident);
        for (const auto& [general, incident] : fallen_)
            incidents.push_back(incident);
        for (const SideId side : forces_.sideIds()) {
            if (runs_[side])
                incidents.push_back(*runs_[side]);
            if (exhausted_[side] && end_.sides[side].exhausted)
                incidents.push_back(*exhausted_[side]);
        }
        std::ranges::stable_sort(incidents, {}, &Incident::spot);
        return incidents;
    }

private:
    void add(Spot spot, const Remark& remark) {
        match(
            remark.event, [&](const LossRecorded& loss) { addLoss(spot, loss.unit, remark); },
            [&](const GeneralFell& fell) { addFall(spot, fell); },
            [&](const Mustered& change) { addPost(spot, std::get<General>(change.change)); },
            [&](const ExhaustionChanged& change) {
                exhausted_[change.side] = {spot, Incident::Exhausted{change.side}};
            },
            [&](const ObjectiveTaken& taken) { addObjective(spot, taken); },
            [&](const UnitArrived& arrival) { plain_.push_back({spot, Incident::Arrived{arrival.unit}}); },
            [&](const ChanceStruck& struck) {
                plain_.push_back(
                    {spot, Incident::Chanced{remark.rules->chance->events[struck.event].title, struck.side}});
            },
            [&](const RulesChanged& change) {
                if (change.rules != remark.rules)
                    plain_.push_back({spot, Incident::NewRules{remark.rules, change.rules}});
            },
            [&](const BlunderEnded& ended) {
                if (ended.how == BlunderEnded::How::Forced)
                    plain_.push_back({spot, Incident::Blundered{ended.blunder.plan}});
            },
            [&](const MeterMoved& moved) {
                if (moved.reachedLimit)
                    plain_.push_back({spot, Incident::LimitReached{remark.rules, moved.now.meter}});
            },
            [](const auto&) {});
    }

    // Of several clicks on one card, only the last was meant.
    void addObjective(Spot spot, const ObjectiveTaken& taken) {
        if (!end_.mission || taken.objective >= count(end_.mission->holders))
            return;
        auto& changes = objectives_[taken.objective];
        if (!changes.empty() && changes.back().first == spot)
            changes.pop_back();
        const std::optional<SideId> had =
            changes.empty() ? firstHolders(*end_.mission)[taken.objective] : changes.back().second.side;
        if (taken.side != had)
            changes.emplace_back(spot, taken);
    }

    void addLoss(Spot spot, UnitId unit, const Remark& remark) {
        if (!forces_[unit].struckOff && isLost(forces_[unit]) && strengthTaken(forces_, remark) > 0)
            lost_.insert_or_assign(unit, Incident{spot, Incident::UnitLost{unit}});
    }

    void addFall(Spot spot, const GeneralFell& fell) {
        fallen_.erase(fell.general);
        if (fell.fall && findGeneral(forces_, fell.general))
            fallen_.emplace(fell.general, Incident{spot, Incident::Fell{fell.general, *fell.fall}});
    }

    void addPost(Spot spot, const General& general) {
        if (general.post == Post{})
            return;
        for (auto& [id, incident] : fallen_) {
            auto& fell = std::get<Incident::Fell>(incident.what);
            if (incident.spot.turn == spot.turn && fell.fall.post == general.post) {
                fell.successor = general;
                return;
            }
        }
        if (is<SideId>(general.post))
            plain_.push_back({spot, Incident::TookCommand{general}});
    }

    const View& end_;
    const Forces& forces_;
    std::vector<Incident> plain_;
    std::map<int, std::vector<std::pair<Spot, ObjectiveTaken>>> objectives_;
    // Of these, only the last word counts.
    std::map<UnitId, Incident> lost_;
    std::map<GeneralId, Incident> fallen_;
    BySide<std::optional<Incident>> exhausted_;
    BySide<std::optional<Incident>> runs_;
};

} // namespace

std::vector<Incident> incidentsOf(const Account& account) {
    Gatherer gatherer(account.view);
    for (const TurnLog& turn : account.turns)
        gatherer.add(turn);
    return gatherer.all();
}

int weightOf(const Incident& incident) {
    return match(
        incident.what, [](const Incident::Exhausted&) { return 9; },
        [](const Incident::Fell& fell) { return is<SideId>(fell.fall.post) ? 8 : 6; },
        [](const Incident::UnitLost&) { return 5; }, [](const Incident::Blundered&) { return 4; },
        [](const Incident::ObjectiveWon&) { return 6; }, [](const Incident::LimitReached&) { return 4; },
        [](const Incident::TookCommand&) { return 3; }, [](const Incident::Arrived&) { return 3; },
        [](const Run&) { return 2; }, [](const Incident::NewRules&) { return 1; },
        [](const Incident::Chanced&) { return 1; });
}

int strengthTaken(const Forces& forces, const Remark& remark) {
    const auto* loss = std::get_if<LossRecorded>(&remark.event);
    if (!loss || forces[loss->unit].struckOff)
        return 0;
    return remark.strengthBefore -
           (loss->removed ? 0 : std::max(0, strengthOf(forces[loss->unit]) - loss->lost));
}

} // namespace galloper
