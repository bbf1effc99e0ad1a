#include "core/campaign/orders.h"

#include "core/campaign/ships.h"
#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

using Stage = Go::Stage;
using Readiness = Troop::Readiness;
using Refused = std::optional<Obstacle>;

/// Carries out orders that have been found lawful, and all that follows from them.
class Umpire {
public:
    Umpire(Campaign& campaign, Dispatches* news)
        : campaign_(campaign), go_(campaign.go), settings_(campaign.settings()), news_(news) {}

    void operator()(const Roll& roll) {
        const AskRoll ask = *pending(campaign_);
        switch (ask.purpose) {
        case AskRoll::For::Muster:
            return muster(roll.pips);
        case AskRoll::For::Army:
            return activateArmy(ask, roll.pips);
        case AskRoll::For::Groups:
            return activateGroups(roll.pips - 1);
        case AskRoll::For::Combat:
            return strike(roll.pips);
        }
    }

    void operator()(const March& march) {
        const Place from = campaign_[march.troops.front()].place;
        const int afloat = transportsAtSea(campaign_);
        if (settings_.activation == Activation::Groups)
            commit(march.troops);
        if (isExchange(campaign_, march))
            move({*generalOf(campaign_, troopsAt(campaign_, go_.power, {march.to}))}, from);
        move(march.troops, {march.to, campaign_.atlas()[march.to].sea ? freeBerth() : 0});
        if (transportsAtSea(campaign_) > afloat)
            boardShip(campaign_, march.to);
        else if (transportsAtSea(campaign_) < afloat && shipsSail(settings_))
            go_.ships.push_back({.sea = from.area, .unloading = true});
        const Troops enemy = troopsAt(campaign_, enemyOf(go_.power), {march.to});
        if (standsIn(campaign_, enemy) == 0 && standsIn(campaign_, march.troops) > 0 &&
            !campaign_.atlas()[march.to].sea)
            take(march.to, go_.power);
    }

    void operator()(const Mend& mend) {
        --campaign_[mend.stand].wear;
        --go_.points[go_.power];
        tell(Mended{mend.stand});
    }

    void operator()(const EndMarching&) {
        setReadiness(Readiness::Idle, [](const Troop&) { return true; });
        if (go_.power == Power::Alpha)
            sailEmptyShips(campaign_);
        nextFight();
    }

    void operator()(const PlaceMarker& marker) {
        --go_.fight->markers[campaign_[marker.stand].power];
        mark(marker.stand, 1);
    }

    void operator()(const Settle&) {
        for (const Power power : powers)
            while (const std::optional<TroopId> stand = sturdiest(power))
                (*this)(PlaceMarker{*stand});
        take(go_.fight->area, *go_.fight->winner);
        nextFight();
    }

    void operator()(const TakeToTable& table) {
        go_.fight->table = table.file;
        go_.stage = table.file.empty() ? Stage::Combat : Stage::OnTable;
    }

    void operator()(const TableResult& result) {
        decideFight(result.winner);
        for (const auto& [troop, markers] : result.markers)
            mark(troop, markers);
    }

    void operator()(const Concede& concede) { end({Ending::By::Concession, enemyOf(concede.power)}); }

    void operator()(const SendShip& send) { go_.ships[*shipToSend(campaign_, send.sea)].boundFor = send.sea; }

    void operator()(const RecallShips& recall) {
        for (EmptyShip& ship : go_.ships)
            if (ship.boundFor == recall.sea)
                ship.boundFor.reset();
    }

private:
    void tell(Dispatch dispatch) {
        if (news_)
            news_->push_back(std::move(dispatch));
    }

    template <class Test>
    void setReadiness(Readiness readiness, Test test) {
        for (Troop& troop : campaign_.troops)
            if (troop.power == go_.power && troop.inPlay() && test(troop))
                troop.readiness = readiness;
    }

    void muster(int roll) {
        Troops stands;
        for (Troop& troop : campaign_.troops) {
            if (troop.power == go_.power && troop.fate == Troop::Fate::Unmustered &&
                count(stands) < settings_.musterLeast + roll - 1) {
                troop.fate = Troop::Fate::InPlay;
                stands.push_back(troop.id);
            }
        }
        tell(StandsMustered{roll, stands});
        beginActivation();
    }

    void beginActivation() {
        setReadiness(Readiness::Unrolled, [](const Troop&) { return true; });
        rollOn();
    }

    void rollOn() {
        const bool more = std::ranges::count(campaign_.troops, Readiness::Unrolled, &Troop::readiness) > 0;
        go_.stage = more ? Stage::Activation : Stage::Marching;
    }

    void activateArmy(const AskRoll& ask, int roll) {
        setReadiness(roll <= ask.chance ? Readiness::Ready : Readiness::Halted,
                     [&](const Troop& troop) { return troop.place == ask.army; });
        tell(ArmyRolled{ask.army, ask.chance, roll});
        rollOn();
    }

    void activateGroups(int staying) {
        go_.marchesLeft = std::max(0, count(armiesOf(campaign_, go_.power)) - staying);
        setReadiness(go_.marchesLeft > 0 ? Readiness::Ready : Readiness::Halted,
                     [](const Troop&) { return true; });
        tell(GroupsRolled{staying});
        rollOn();
    }

    /// The player picks who stays by marching the others.
    void commit(const Troops& troops) {
        const Troop first = campaign_[troops.front()];
        if (first.readiness == Readiness::Committed)
            return;
        setReadiness(Readiness::Committed,
                     [&](const Troop& troop) { return troop.place == first.place && troop.mayMarch(); });
        if (--go_.marchesLeft == 0)
            setReadiness(Readiness::Halted,
                         [](const Troop& troop) { return troop.readiness == Readiness::Ready; });
    }

    int freeBerth() const {
        int berth = 1;
        while (std::ranges::any_of(campaign_.troops,
                                   [&](const Troop& troop) { return troop.place.berth == berth; }))
            ++berth;
        return berth;
    }

    void move(const Troops& troops, Place to, bool beaten = false) {
        tell(Marched{troops, campaign_[troops.front()].place.area, to.area, beaten});
        for (const TroopId id : troops) {
            campaign_[id].place = to;
            campaign_[id].readiness = Readiness::Idle;
        }
    }

    void take(AreaId area, Power power) {
        campaign_.holders[static_cast<int>(area)] = power;
        if (const Troops beaten = troopsAt(campaign_, enemyOf(power), {area}); !beaten.empty())
            move(beaten, {refugeOf(campaign_, beaten)}, true);
    }

    void nextFight() {
        go_.fight.reset();
        for (const Place place : armiesOf(campaign_, go_.power)) {
            if (troopsAt(campaign_, enemyOf(go_.power), place).empty())
                continue;
            go_.fight = {place.area, {go_.power}};
            for (const Power power : powers)
                go_.fight->combat.sides[power] = fightersOf(campaign_, troopsAt(campaign_, power, place));
            go_.stage = Stage::Combat;
            return;
        }
        endGo();
    }

    void strike(int roll) {
        Combat& combat = go_.fight->combat;
        combat.strikes.push_back(*nextStrike(settings_, combat));
        combat.strikes.back().roll = roll;
        if (nextStrike(settings_, combat))
            return;
        for (const Power power : powers)
            go_.fight->markers[power] = hitsDealt(combat, enemyOf(power));
        decideFight(victorOf(settings_, combat));
    }

    void decideFight(Power winner) {
        go_.fight->winner = winner;
        go_.stage = Stage::Aftermath;
        tell(Fought{*go_.fight});
    }

    /// The stand that can best take a marker. If any must die, it is the smallest.
    std::optional<TroopId> sturdiest(Power power) const {
        std::optional<TroopId> best;
        const auto merit = [&](TroopId id) {
            return std::pair(lifeOf(settings_, campaign_[id]), -campaign_[id].size);
        };
        for (const Fighter& fighter : go_.fight->combat.sides[power])
            if (canPlaceMarker(campaign_, fighter.troop) && (!best || merit(fighter.troop) > merit(*best)))
                best = fighter.troop;
        return best;
    }

    void mark(TroopId id, int markers) {
        Troop& troop = campaign_[id];
        troop.wear += markers;
        if (!isStand(troop.arm) || lifeOf(settings_, troop) <= 0)
            troop.fate = Troop::Fate::Lost;
        tell(Marked{id, markers, !troop.inPlay()});
    }

    void endGo() {
        const int points = resourcesHeld(campaign_, go_.power) * settings_.yield;
        go_.points[go_.power] += points;
        tell(Yielded{points});
        if (go_.power == Power::Sigma && go_.turn >= settings_.turns) {
            const int lead = resourcesHeld(campaign_, Power::Alpha) - resourcesHeld(campaign_, Power::Sigma);
            return end({Ending::By::Time,
                        lead == 0 ? std::nullopt : std::optional(lead > 0 ? Power::Alpha : Power::Sigma)});
        }
        go_.power = enemyOf(go_.power);
        go_.turn += go_.power == Power::Alpha ? 1 : 0;
        beginGo();
    }

    void beginGo() {
        tell(GoBegan{go_.turn, go_.power});
        if (resourcesHeld(campaign_, go_.power) >= settings_.resourcesToWin)
            return end({Ending::By::Resources, go_.power});
        for (const TroopId id : troopsAt(campaign_, go_.power, {campaign_.atlas().capital(go_.power)}))
            campaign_[id].wear -= std::clamp(campaign_[id].wear, 0, settings_.recovery);
        launchShips(campaign_);
        raiseAStand();
        go_.stage = Stage::Muster;
        if ((go_.power == Power::Sigma && go_.turn <= settings_.headStart) ||
            std::ranges::none_of(campaign_.troops, [&](const Troop& troop) {
                return troop.power == go_.power && troop.fate == Troop::Fate::Unmustered;
            }))
            beginActivation();
    }

    /// The largest that was lost, which then musters like any other.
    void raiseAStand() {
        Troop* best = nullptr;
        for (Troop& troop : campaign_.troops)
            if (troop.power == go_.power && troop.fate == Troop::Fate::Lost && isStand(troop.arm) &&
                (!best || troop.size > best->size))
                best = &troop;
        if (!best || settings_.costOfAStand == 0 || go_.points[go_.power] < settings_.costOfAStand)
            return;
        go_.points[go_.power] -= settings_.costOfAStand;
        best->fate = Troop::Fate::Unmustered;
        best->place = {campaign_.atlas().capital(go_.power)};
        best->wear = 0;
        tell(Raised{best->id, settings_.costOfAStand});
    }

    void end(const Ending& ending) {
        go_.ending = ending;
        go_.fight.reset();
        go_.stage = Stage::Over;
    }

    Campaign& campaign_;
    Go& go_;
    const Settings& settings_;
    Dispatches* news_;
};

Refused obstacleTo(const Campaign& campaign, const Order& order) {
    const auto unless = [](bool lawful, Obstacle why = Obstacle::NotNow) { return lawful ? Refused() : why; };
    const Stage stage = campaign.go.stage;
    const bool alphaMarches = stage == Stage::Marching && campaign.go.power == Power::Alpha;
    return match(
        order,
        [&](const Roll& roll) {
            const std::optional<AskRoll> ask = pending(campaign);
            return ask ? unless(roll.pips >= 1 && roll.pips <= ask->faces, Obstacle::NotOnDie)
                       : Obstacle::NotNow;
        },
        [&](const March& march) { return campaign::obstacleTo(campaign, march); },
        [&](const Mend& mend) { return unless(canMend(campaign, mend.stand), Obstacle::CannotMend); },
        [&](const EndMarching&) { return unless(stage == Stage::Marching); },
        [&](const PlaceMarker& marker) { return unless(canPlaceMarker(campaign, marker.stand)); },
        [&](const Settle&) { return unless(stage == Stage::Aftermath); },
        [&](const TakeToTable&) { return unless(canTakeToTable(campaign) || stage == Stage::OnTable); },
        [&](const TableResult&) { return unless(stage == Stage::OnTable); },
        [&](const SendShip& send) {
            return alphaMarches ? unless(shipToSend(campaign, send.sea).has_value(), Obstacle::NoTransport)
                                : Obstacle::NotNow;
        },
        [&](const RecallShips& recall) {
            return unless(alphaMarches &&
                          std::ranges::count(campaign.go.ships, recall.sea, &EmptyShip::boundFor) > 0);
        },
        [&](const Concede&) { return unless(stage != Stage::Over); });
}

} // namespace

std::optional<AskRoll> pending(const Campaign& campaign) {
    const Settings& settings = campaign.settings();
    const Go& go = campaign.go;
    if (go.stage == Stage::Muster)
        return AskRoll{AskRoll::For::Muster, std::max(1, settings.musterMost - settings.musterLeast + 1)};
    if (go.stage == Stage::Combat && nextStrike(settings, go.fight->combat))
        return AskRoll{AskRoll::For::Combat};
    const auto next = std::ranges::find(campaign.troops, Readiness::Unrolled, &Troop::readiness);
    if (go.stage != Stage::Activation || next == campaign.troops.end())
        return std::nullopt;
    if (settings.activation == Activation::Groups)
        return AskRoll{AskRoll::For::Groups, settings.mostStaying + 1};
    const std::optional<TroopId> general = generalOf(campaign, troopsAt(campaign, go.power, next->place));
    return AskRoll{AskRoll::For::Army, percentile, general ? campaign[*general].size : settings.unledChance,
                   next->place};
}

std::optional<Obstacle> decide(Campaign& campaign, const Order& order, Dispatches* news) {
    const Refused refused = obstacleTo(campaign, order);
    if (!refused)
        std::visit(Umpire(campaign, news), order);
    return refused;
}

bool canPlaceMarker(const Campaign& campaign, TroopId stand) {
    const Troop& troop = campaign[stand];
    const std::optional<Fight>& fight = campaign.go.fight;
    return fight && fight->markers[troop.power] > 0 && isStand(troop.arm) && troop.inPlay() &&
           troop.place.area == fight->area;
}

bool canTakeToTable(const Campaign& campaign) {
    return campaign.go.stage == Stage::Combat && campaign.go.fight->combat.strikes.empty();
}

bool isSound(const Campaign& campaign, const Dispatch& dispatch) {
    const Atlas& atlas = campaign.atlas();
    const auto known = [&](const Troops& troops) {
        return std::ranges::all_of(troops, [&](TroopId id) { return campaign.has(id); });
    };
    return match(
        dispatch, [&](const StandsMustered& news) { return known(news.stands); },
        [&](const ArmyRolled& news) { return atlas.has(news.army.area); },
        [&](const Marched& news) {
            return !news.troops.empty() && known(news.troops) && atlas.has(news.from) && atlas.has(news.to);
        },
        [&](const Mended& news) { return campaign.has(news.stand); },
        [&](const Raised& news) { return campaign.has(news.stand); },
        [&](const Fought& news) { return news.fight.winner && isSound(campaign, news.fight); },
        [&](const Marked& news) { return campaign.has(news.troop); }, [](const auto&) { return true; });
}

} // namespace galloper::campaign
