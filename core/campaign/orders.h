#pragma once

#include "core/campaign/movement.h"

#include <variant>

namespace galloper::campaign {

/// A die that the campaign waits for.
struct AskRoll {
    enum class For { Muster, Army, Groups, Combat };
    For purpose = For::Muster;
    int faces = percentile;
    int chance = 0; ///< For an army, what it must not exceed.
    Place army;
};
/// Nothing, where it is for a player to act.
std::optional<AskRoll> pending(const Campaign& campaign);

struct RollResult {
    int pips = 1;
};
struct Mend {
    TroopId stand{};
};
struct EndMarching {};
struct PlaceMarker {
    TroopId stand{};
};
/// Shares out the markers that are left, so that as few stands as possible are lost, and sends the loser
/// away.
struct Settle {};
/// With no file, the fight goes back to the dice.
struct TakeToTable {
    std::string file;
    std::optional<int> figuresAUnit;
};
struct TableResult {
    Power winner = Power::Alpha;
    std::vector<std::pair<TroopId, int>> markers;
};
struct Concede {
    Power power = Power::Alpha;
};
/// An empty transport sails to a sea, and waits there.
struct SendShip {
    AreaId sea{};
};
/// Those that were sent to a sea make for home again.
struct RecallShips {
    AreaId sea{};
};
struct BuyShip {};
/// Troops make for an area as each go ends, unless they have marched in it. With no area, they stop.
struct SendFar {
    TroopIds troops;
    std::optional<AreaId> to;
};

// The umpire's, which heed neither whose go it is nor an army's limits.
struct Relocate {
    TroopIds troops;
    AreaId to{};
};
/// Its id and number are given to it.
struct Reinforce {
    Troop troop;
};
struct Remove {
    TroopIds troops;
};
struct SetWear {
    TroopId stand{};
    int wear = 0;
};
using Ruling = std::variant<Relocate, Reinforce, Remove, SetWear, Terms>;

using Order = std::variant<RollResult, March, Mend, EndMarching, PlaceMarker, Settle, TakeToTable,
                           TableResult, Concede, SendShip, RecallShips, BuyShip, SendFar, Ruling>;

// What happened, for the log and the summary.
struct GoBegan {
    int turn = 1;
    Power power = Power::Alpha;
};
struct StandsMustered {
    int roll = 0;
    TroopIds stands;
};
struct ArmyRolled {
    Place army;
    int chance = 0;
    int roll = 0;
};
struct GroupsRolled {
    int staying = 0;
};
struct Marched {
    TroopIds troops;
    AreaId from{};
    AreaId to{};
    bool beaten = false;
};
struct Mended {
    TroopId stand{};
};
struct Fought {
    Fight fight;
};
struct Marked {
    TroopId troop{};
    int markers = 1;
    bool destroyed = false;
};
struct Yielded {
    int points = 0;
};
struct Raised {
    TroopId stand{};
    int points = 0;
};
struct ShipBought {
    int points = 0;
};
struct Conceded {
    Power power = Power::Alpha;
};
struct UmpireRuled {
    enum class What { Moved, Added, Removed, Wear, Rules };
    What what = What::Rules;
    TroopIds troops;
    AreaId area{};
};
using Dispatch = std::variant<GoBegan, StandsMustered, ArmyRolled, GroupsRolled, Marched, Mended, Fought,
                              Marked, Yielded, Raised, ShipBought, Conceded, UmpireRuled>;
using Dispatches = std::vector<Dispatch>;

std::optional<Obstacle> obstacleToOrder(const Campaign& campaign, const Order& order);
/// Carries out an order, or refuses it and changes nothing.
std::optional<Obstacle> decide(Campaign& campaign, const Order& order, Dispatches* news = nullptr);
/// The side of the fight in hand that a troop is on.
Power sideInFight(const Campaign& campaign, TroopId troop);
bool canPlaceMarker(const Campaign& campaign, TroopId stand);
bool canTakeToTable(const Campaign& campaign);
/// Whether a person has troops in the fight in hand.
bool personFights(const Campaign& campaign);
bool isSound(const Campaign& campaign, const Dispatch& dispatch);

} // namespace galloper::campaign
