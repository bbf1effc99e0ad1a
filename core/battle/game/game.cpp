#include "core/battle/game/game.h"

#include "core/battle/rules/decide.h"
#include "core/forces/army.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

void fold(Moment& moment, const Event& event) {
    addToLog(moment.log, moment.battle, event);
    evolve(moment.battle, event);
}

Moment startOf(const Opening& opening) {
    Moment start{emptyTable(opening.rules, opening.forces)};
    for (const Event& event : opening.events)
        fold(start, event);
    return start;
}

/// Its last few plays, with what goes with them. A turn may have thousands, and to copy them all at each
/// press would make it cost their square.
TurnLog endOf(const TurnLog& turn) {
    constexpr int playsKept = 2 * mostSides;
    const int dropped = std::max(0, count(turn.plays) - playsKept);
    TurnLog end{.number = turn.number,
                .plays = {turn.plays.begin() + dropped, turn.plays.end()},
                .ending = turn.ending,
                .paused = turn.paused,
                .figures = turn.figures,
                .rules = turn.rules,
                .forces = turn.forces};
    const auto keep = [dropped]<class Item>(const std::vector<Item>& all, std::vector<Item>& kept) {
        kept.assign(std::ranges::lower_bound(all, dropped, {}, &Item::afterPlays), all.end());
        for (Item& item : kept)
            item.afterPlays -= dropped;
    };
    keep(turn.remarks, end.remarks);
    keep(turn.orders, end.orders);
    end.remarksBeforeEnd = std::max(0, turn.remarksBeforeEnd - (count(turn.remarks) - count(end.remarks)));
    return end;
}

/// Moves each forgotten loss to the end of the turn in which it happened.
void backdate(std::vector<TurnLog>& turns) {
    for (TurnLog& turn : turns) {
        std::erase_if(turn.remarks, [&](Remark remark) {
            const auto* loss = std::get_if<LossRecorded>(&remark.event);
            if (!loss || !loss->inTurn || *loss->inTurn >= turn.number)
                return false;
            TurnLog& earlier = turns[*loss->inTurn];
            remark.afterPlays = count(earlier.plays);
            earlier.remarks.push_back(remark);
            return true;
        });
    }
}

} // namespace

Opening openBattle(std::string title, const Shared<RuleSet>& rules, const Shared<Forces>& forces, Seed seed) {
    Opening opening{std::move(title), now(), seed, rules, forces, {}};
    Battle battle = emptyTable(rules, forces);
    setUp(battle, &opening.events);
    return opening;
}

SeriesPlace seriesOf(const Opening& opening) {
    return opening.series.value_or(firstOfSeries(opening.seed, opening.at));
}

SeriesPlace firstOfSeries(Seed seed, Time at) {
    return {std::to_string(seed) + '-' + std::to_string(at.time_since_epoch().count())};
}

void Moment::advance(const Step& step) {
    for (const Event& event : step.events)
        fold(*this, event);
    for (const auto& [stream, position] : step.streams)
        streams[stream] = position;
}

// A checkpoint holds the whole turn's log, so a long turn has fewer.
std::size_t Moment::checkpointGap() const {
    return std::max<std::size_t>(64, log.turn.plays.size() / 4);
}

Game::Game(Opening opening)
    : opening_(std::move(opening)), timeline_(startOf(opening_)), title_(opening_.title) {}

Game::Game(Opening opening, Moment moment) : opening_(std::move(opening)), timeline_(std::move(moment)) {}

Game Game::withoutHistory() const {
    Game copy({.seed = opening_.seed, .rules = opening_.rules, .forces = opening_.forces},
              {battle(), {endOf(log().turn), log().totals}, moment().streams});
    copy.pacing_ = pacing_;
    copy.options_ = options_;
    return copy;
}

bool Game::enter(const Entry& entry, Time at) {
    const auto keep = [](auto& kept, const auto& value) {
        kept = value;
        return true;
    };
    return match(
        entry, [&](const Step& step) { return add(step, at); }, [&](const Undo& back) { return undo(back); },
        [&](const Redo&) { return redo(); }, [&](const Title& title) { return keep(title_, title.text); },
        [&](const Reminder& reminder) { return keep(reminder_, reminder.text); },
        [&](const PlayOptions& options) { return keep(options_, options); },
        [&](const auto& addition) {
            annotations_.add(addition);
            return true;
        });
}

Spot Game::spot() const {
    return {battle().turn, count(log().turn.plays)};
}

std::optional<Spot> Game::spotAt(Time time) const {
    constexpr std::chrono::hours leeway(24);
    const auto reached = std::span(reached_).first(steps().size());
    if (time < opening_.at - leeway || time > (reached.empty() ? opening_.at : reached.back().first) + leeway)
        return std::nullopt;
    Spot showing;
    for (const auto& [when, spot] : reached)
        if (when <= time)
            showing = spot;
    return showing;
}

bool Game::add(const Step& step, Time at) {
    if (!fits(battle(), step.events))
        return false;
    reached_.resize(steps().size());
    undoneSeen_.clear();
    timeline_.add(step);
    reached_.emplace_back(at, spot());
    return true;
}

bool Game::undo(const Undo& entry) {
    const int turn = battle().turn;
    if (!timeline_.undo())
        return false;
    undoneSeen_.push_back(entry.cardsSeen > 0);
    if (entry.cardsSeen > 0)
        takenBack_.push_back({turn, entry.cardsSeen});
    return true;
}

bool Game::redo() {
    if (!timeline_.redo())
        return false;
    if (undoneSeen_.back())
        takenBack_.pop_back();
    undoneSeen_.pop_back();
    return true;
}

Undo Game::undoing() const {
    if (!canUndo())
        return {};
    return {static_cast<int>(std::ranges::count_if(steps().back().events, [](const Event& event) {
        const auto* turned = std::get_if<CardTurned>(&event);
        return (turned && turned->source != Source::Hand && turned->source != Source::Table) ||
               is<CardPlaced>(event) || is<CardDealt>(event) || is<CardDiscarded>(event) ||
               is<ChanceDrawn>(event);
    }))};
}

std::vector<TurnLog> Game::turns() const {
    std::vector<TurnLog> turns;
    Moment replay = timeline_.start();
    for (const Step& step : steps()) {
        for (const Event& event : step.events) {
            if (is<TurnBegan>(event))
                turns.push_back(replay.log.turn);
            fold(replay, event);
        }
    }
    turns.push_back(std::move(replay.log.turn));
    backdate(turns);
    return turns;
}

/// Takes back the points that the rule for a loss has listed for units of a greater secret strength.
static void restoreListedStrengths(const Game& game, Forces& forces) {
    Forces mustered = *game.opening().forces;
    std::map<UnitId, std::optional<int>> listed;
    for (const Step& step : game.steps()) {
        for (auto event = step.events.begin(); event != step.events.end(); ++event) {
            const auto* change = std::get_if<Mustered>(&*event);
            if (!change)
                continue;
            const auto* unit = std::get_if<Unit>(&change->change);
            const auto* loss =
                event + 1 == step.events.end() ? nullptr : std::get_if<LossRecorded>(&event[1]);
            if (unit && loss && loss->unit == unit->id && mustered.has(unit->id))
                listed.emplace(unit->id, mustered[unit->id].strength);
            amend(mustered, change->change);
        }
    }
    for (const auto& [unit, strength] : listed)
        forces.units[static_cast<std::size_t>(unit)].strength = strength;
}

Forces forcesForRefight(const Game& game) {
    Battle start = emptyTable(game.opening().rules, game.opening().forces);
    for (const Step& step : game.steps()) {
        if (std::ranges::any_of(step.events, is<TurnBegan, Event>))
            break;
        for (const Event& event : step.events)
            if (is<Mustered>(event))
                evolve(start, event);
    }
    Forces forces = *game.battle().forces;
    for (const General& general : start.forces->generals) {
        const auto* command = std::get_if<CommandId>(&general.post);
        if (general.post != Post{} && !(command && forces[*command].struckOff))
            for (const Change& change : appoint(forces, general, general.post))
                amend(forces, change);
    }
    for (General& general : forces.generals) {
        const General* was = findGeneral(*start.forces, general.id);
        general.leftCommand.reset();
        general.fall = was ? was->fall : std::nullopt;
    }
    std::ranges::transform(forces.units, forces.units.begin(), fresh);
    restoreListedStrengths(game, forces);
    return forces;
}

} // namespace galloper
