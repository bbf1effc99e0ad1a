#include "core/campaign/orders.h"

#include "core/campaign/fog.h"
#include "core/campaign/ground.h"
#include "core/campaign/ships.h"
#include "core/campaign/umpire.h"
#include "core/match.h"

#include <algorithm>
#include <map>
#include <set>

namespace galloper::campaign {

namespace {

using Stage = Go::Stage;
using Readiness = Troop::Readiness;
using Refused = std::optional<Obstacle>;

/// The alliance that would be left alone in the war, if only one would.
std::optional<Power> victorIfConceded(const Campaign& campaign, Power quitter) {
    std::set<Power> teams;
    for (const Power power : campaign.powers())
        if (power != quitter && !campaign.go.conceded[power])
            teams.insert(campaign.teamOf(power));
    return teams.size() == 1 ? std::optional(*teams.begin()) : std::nullopt;
}

/// Carries out orders that have been found lawful, and all that follows from them.
class Play {
public:
    Play(Campaign& campaign, Dispatches* news)
        : campaign_(campaign), go_(campaign.go), settings_(campaign.settings()), news_(news) {}

    void operator()(const RollResult& roll) {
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
        const int afloat = transportsAtSea(campaign_, go_.power);
        if (settings_.activation == Activation::Groups)
            commit(march.troops);
        if (isExchange(campaign_, march))
            move({*generalOf(campaign_, troopsAt(campaign_, go_.power, {march.to}))}, from);
        move(march.troops, placeIn(campaign_, march.to));
        if (transportsAtSea(campaign_, go_.power) > afloat)
            boardShip(campaign_, march.to);
        else if (transportsAtSea(campaign_, go_.power) < afloat && shipsSail(settings_))
            go_.ships.push_back({.sea = from.area, .unloading = true, .power = go_.power});
        takeIfUnopposed(campaign_, march.troops, news_);
    }

    void operator()(const SendFar& send) {
        for (const TroopId id : send.troops)
            campaign_[id].boundFor = send.to;
    }

    void operator()(const Mend& mend) {
        Troop& stand = campaign_[mend.stand];
        stand.wear = lifeOf(settings_, Troop{}) - lifeOf(settings_, stand) - 1;
        --go_.points[go_.power];
        tell(Mended{mend.stand});
    }

    void operator()(const EndMarching&) {
        marchOn();
        setReadiness(Readiness::Idle, [](const Troop&) { return true; });
        sailEmptyShips(campaign_);
        nextFight();
    }

    void operator()(const PlaceMarker& marker) {
        --go_.fight->markers[sideInFight(campaign_, marker.stand)];
        mark(marker.stand, 1);
    }

    void operator()(const Settle&) {
        for (const Power power : go_.fight->combat.powers())
            while (const std::optional<TroopId> stand = sturdiest(power))
                (*this)(PlaceMarker{*stand});
        takeArea(campaign_, go_.fight->area, *go_.fight->winner, news_);
        nextFight();
    }

    void operator()(const TakeToTable& table) {
        go_.fight->table = table.file;
        go_.fight->figuresAUnit = table.figuresAUnit;
        go_.stage = table.file.empty() ? Stage::Combat : Stage::OnTable;
    }

    void operator()(const TableResult& result) {
        decideFight(result.winner);
        for (const auto& [troop, markers] : result.markers)
            mark(troop, markers);
    }

    void operator()(const Concede& concede) {
        const std::optional<Power> victor = victorIfConceded(campaign_, concede.power);
        go_.conceded[concede.power] = true;
        if (victor)
            return end({Ending::By::Concession, victor});
        tell(Conceded{concede.power});
        for (Troop& troop : campaign_.troops)
            if (troop.power == concede.power && troop.fate != Troop::Fate::Lost)
                removeTroop(troop);
        std::ranges::replace(campaign_.holders, std::optional(concede.power), std::optional<Power>());
        std::erase_if(go_.ships, [&](const EmptyShip& ship) { return ship.power == concede.power; });
        if (go_.power == concede.power)
            passOn();
    }

    void operator()(const BuyShip&) {
        go_.points[go_.power] -= settings_.costOfAShip;
        ++go_.shipsBought[go_.power];
        launchShips(campaign_);
        tell(ShipBought{settings_.costOfAShip});
    }

    void operator()(const Ruling& ruling) {
        carryOut(campaign_, ruling, news_);
        if (go_.stage == Stage::Activation)
            rollOn();
    }

    void operator()(const SendShip& send) { go_.ships[*shipToSend(campaign_, send.sea)].boundFor = send.sea; }

    void operator()(const RecallShips& recall) {
        for (EmptyShip& ship : go_.ships)
            if (ship.power == go_.power && ship.boundFor == recall.sea)
                ship.boundFor.reset();
    }

private:
    void tell(Dispatch dispatch) { campaign::tell(news_, std::move(dispatch)); }

    template <class Test>
    void setReadiness(Readiness readiness, Test test) {
        for (Troop& troop : campaign_.troops)
            if (troop.power == go_.power && troop.inPlay() && test(troop))
                troop.readiness = readiness;
    }

    void muster(int roll) {
        TroopIds stands;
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
    void commit(const TroopIds& troops) {
        const Troop first = campaign_[troops.front()];
        if (first.readiness == Readiness::Committed)
            return;
        setReadiness(Readiness::Committed,
                     [&](const Troop& troop) { return troop.place == first.place && troop.mayMarch(); });
        if (--go_.marchesLeft == 0)
            setReadiness(Readiness::Halted,
                         [](const Troop& troop) { return troop.readiness == Readiness::Ready; });
    }

    void move(const TroopIds& troops, Place to) {
        tell(Marched{troops, campaign_[troops.front()].place.area, to.area});
        for (const TroopId id : troops) {
            campaign_[id].place = to;
            campaign_[id].readiness = Readiness::Idle;
            campaign_[id].boundFor.reset();
        }
    }

    /// The nearest to their goal go first, so that a column does not block itself.
    void marchOn() {
        std::map<std::tuple<int, Place, AreaId>, TroopIds> columns;
        for (const Troop& troop : campaign_.troops) {
            if (!troop.boundFor || !troop.mayMarch())
                continue;
            const int way = count(routeTo(campaign_.atlas(), go_.power, troop.place.area, *troop.boundFor));
            columns[{way, troop.place, *troop.boundFor}].push_back(troop.id);
        }
        for (const auto& [column, troops] : columns)
            marchTowards(bestArmyOf(campaign_, troops), std::get<AreaId>(column));
    }

    /// An army that an enemy holds up waits for new orders, since whether to attack is for its player.
    void marchTowards(const TroopIds& troops, AreaId goal) {
        const std::optional<March> leg = legTowards(viewFor(campaign_, {go_.power}), troops, goal);
        if (leg && !obstacleTo(campaign_, *leg))
            (*this)(*leg);
        const std::vector<AreaId> left =
            routeTo(campaign_.atlas(), go_.power, campaign_[troops.front()].place.area, goal);
        const bool stops =
            left.empty() || standsIn(campaign_, enemiesAt(campaign_, go_.power, left.front())) > 0;
        (*this)(SendFar{troops, stops ? std::nullopt : std::optional(goal)});
    }

    void nextFight() {
        go_.fight.reset();
        for (const Place place : armiesOf(campaign_, go_.power)) {
            const TroopIds enemies = enemiesAt(campaign_, go_.power, place.area);
            if (enemies.empty())
                continue;
            const Power defender = campaign_[enemies.front()].power;
            go_.fight = {place.area, {go_.power, defender}};
            for (const Power power : {go_.power, defender})
                go_.fight->combat.sides[power] =
                    fightersOf(campaign_, friendsAt(campaign_, power, place.area));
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
        for (const Power power : combat.powers())
            go_.fight->markers[power] = hitsDealt(combat, combat.opponentOf(power));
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
        if (!isStand(troop.arm) || troop.wear >= lifeOf(settings_, Troop{}))
            troop.fate = Troop::Fate::Lost;
        tell(Marked{id, markers, !troop.inPlay()});
    }

    void endGo() {
        const int points = resourcesHeld(campaign_, go_.power) * settings_.yield;
        go_.points[go_.power] += points;
        tell(Yielded{points});
        passOn();
    }

    void passOn() {
        Power next = go_.power;
        do
            next = campaign_.powers()[(indexOf(next) + 1) % count(campaign_.powers())];
        while (go_.conceded[next] && next != go_.power);
        const bool newTurn = next <= go_.power;
        if (newTurn && go_.turn >= settings_.turns)
            return end({Ending::By::Time, leaderOf(campaign_)});
        go_.power = next;
        go_.turn += newTurn ? 1 : 0;
        beginGo();
    }

    void beginGo() {
        tell(GoBegan{go_.turn, go_.power});
        if (allianceResources(campaign_, go_.power) >= settings_.resourcesToWin)
            return end({Ending::By::Resources, campaign_.teamOf(go_.power)});
        for (const TroopId id : troopsAt(campaign_, go_.power, {campaign_.atlas().capital(go_.power)}))
            campaign_[id].wear -= std::clamp(campaign_[id].wear, 0, settings_.recovery);
        launchShips(campaign_);
        raiseAStand();
        go_.stage = Stage::Muster;
        if ((go_.power != Power::Alpha && go_.turn <= settings_.headStart) ||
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
        best->boundFor.reset();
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

Refused obstacleToSending(const Campaign& campaign, const SendFar& send) {
    const auto isWithTheFirst = [&](TroopId id) {
        return campaign.has(id) && campaign[id].inPlay() && campaign[id].power == campaign.go.power &&
               campaign[id].place == campaign[send.troops.front()].place;
    };
    if (campaign.go.stage != Stage::Marching)
        return Obstacle::NotNow;
    if (send.troops.empty() || !std::ranges::all_of(send.troops, isWithTheFirst))
        return Obstacle::NotTogether;
    if (!send.to)
        return std::nullopt;
    if (!campaign.atlas().has(*send.to) ||
        routeTo(campaign.atlas(), campaign.go.power, campaign[send.troops.front()].place.area, *send.to)
            .empty())
        return Obstacle::NoWay;
    return overstacked(campaign, send.troops);
}

Refused obstacleToConceding(const Campaign& campaign, Power power) {
    if (campaign.go.ending || !campaign.has(power) || campaign.go.conceded[power])
        return Obstacle::NotNow;
    return campaign.go.fight && !victorIfConceded(campaign, power) ? Refused(Obstacle::InAFight)
                                                                   : std::nullopt;
}

} // namespace

std::optional<Obstacle> obstacleToOrder(const Campaign& campaign, const Order& order) {
    const auto unless = [](bool lawful, Obstacle why = Obstacle::NotNow) { return lawful ? Refused() : why; };
    const Stage stage = campaign.go.stage;
    const bool marching = stage == Stage::Marching;
    return match(
        order,
        [&](const RollResult& roll) {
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
            return marching && campaign.atlas().has(send.sea)
                       ? unless(shipToSend(campaign, send.sea).has_value(), Obstacle::NoTransport)
                       : Obstacle::NotNow;
        },
        [&](const RecallShips& recall) {
            return unless(marching && std::ranges::any_of(campaign.go.ships, [&](const EmptyShip& ship) {
                              return ship.power == campaign.go.power && ship.boundFor == recall.sea;
                          }));
        },
        [&](const BuyShip&) { return unless(canBuyShip(campaign)); },
        [&](const SendFar& send) { return obstacleToSending(campaign, send); },
        [&](const Ruling& ruling) { return campaign::obstacleTo(campaign, ruling); },
        [&](const Concede& concede) { return obstacleToConceding(campaign, concede.power); });
}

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
    const Refused refused = obstacleToOrder(campaign, order);
    if (!refused)
        std::visit(Play(campaign, news), order);
    return refused;
}

Power sideInFight(const Campaign& campaign, TroopId troop) {
    const Combat& combat = campaign.go.fight->combat;
    return campaign.areAllies(campaign[troop].power, combat.attacker) ? combat.attacker : combat.defender;
}

bool canPlaceMarker(const Campaign& campaign, TroopId stand) {
    if (!campaign.has(stand))
        return false;
    const Troop& troop = campaign[stand];
    const std::optional<Fight>& fight = campaign.go.fight;
    return fight && fight->markers[sideInFight(campaign, stand)] > 0 && isStand(troop.arm) &&
           troop.inPlay() && troop.place.area == fight->area;
}

bool canTakeToTable(const Campaign& campaign) {
    return campaign.go.stage == Stage::Combat && campaign.go.fight->combat.strikes.empty();
}

bool personFights(const Campaign& campaign) {
    const std::optional<Fight>& fight = campaign.go.fight;
    return fight && std::ranges::any_of(fight->combat.powers(), [&](Power side) {
               return !campaign[side].computer ||
                      std::ranges::any_of(fight->combat.sides[side], [&](const Fighter& fighter) {
                          return !campaign[campaign[fighter.troop].power].computer;
                      });
           });
}

bool isSound(const Campaign& campaign, const Dispatch& dispatch) {
    const Atlas& atlas = campaign.atlas();
    const auto known = [&](const TroopIds& troops) {
        return std::ranges::all_of(troops, [&](TroopId id) { return campaign.has(id); });
    };
    return match(
        dispatch, [&](const StandsMustered& news) { return known(news.stands); },
        [&](const ArmyRolled& news) { return atlas.has(news.army.area); },
        [&](const Marched& news) {
            return !news.troops.empty() && known(news.troops) && atlas.has(news.from) && atlas.has(news.to);
        },
        [&](const GoBegan& news) { return campaign.has(news.power); },
        [&](const Conceded& news) { return campaign.has(news.power); },
        [&](const UmpireRuled& news) {
            return known(news.troops) && atlas.has(news.area) &&
                   news.troops.empty() == (news.what == UmpireRuled::What::Rules);
        },
        [&](const Mended& news) { return campaign.has(news.stand); },
        [&](const Raised& news) { return campaign.has(news.stand); },
        [&](const Fought& news) { return news.fight.winner && isSound(campaign, news.fight); },
        [&](const Marked& news) { return campaign.has(news.troop); }, [](const auto&) { return true; });
}

} // namespace galloper::campaign
