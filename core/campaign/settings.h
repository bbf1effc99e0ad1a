#pragma once

#include "core/campaign/powers.h"

#include <array>
#include <vector>

namespace galloper::campaign {

enum class Activation { Generals, Groups };
enum class Losses { Hits, Strength };
enum class Retreat { Capital, Resource };
/// Whether an empty transport must sail home, or is ready at any coast.
enum class Ships { Sail, Pool };

/// Every choice and number of the campaign's rules. Chances are per cent.
struct Settings {
    Activation activation = Activation::Generals;
    Losses losses = Losses::Hits;
    Retreat retreat = Retreat::Capital;
    bool foothold = false;
    bool unlimitedTransports = false;
    Ships ships = Ships::Sail;
    bool fog = false;

    std::vector<int> infantry{12, 10, 10, 8, 8, 8, 6, 6, 4, 4};
    std::vector<int> cavalry{6, 6, 5, 5, 4, 4, 4};
    std::vector<int> generals{80, 80, 70, 70, 60, 60};
    int batteries = 4;
    int musterLeast = 2;
    int musterMost = 4;
    int armyStands = 2;
    int armyGenerals = 1;
    int armyBatteries = 1;

    int firstTransports = 1;
    int newTransports = 1;
    int mostTransports = 5;
    int unledChance = 50;
    int mostStaying = 2;
    int footMove = 1;
    int horseMove = 2;
    int seaMove = 2;

    int batteryChance = 50;
    int cavalryChance = 30;
    int cavalryPerFigure = 7;
    int stayChance = 70;
    int infantryChance = 30;
    int infantryPerFigure = 3;
    int factor = 5;

    int hitsToDestroy = 5;
    int firstStrength = 4;
    int mostStrength = 8;
    int recovery = 1;
    int yield = 1;
    int resourcesToWin = 8;
    int turns = 40;
    int costOfAStand = 0; ///< The points that raise a lost stand again. With 0, it never returns.
    int headStart = 0;    ///< The turns in which only Alpha musters.
    int costOfAShip = 0;  ///< The points that buy one more transport. With 0, none is for sale.
    int sight = 1;        ///< How many areas off troops can see, in fog.
    bool operator==(const Settings&) const = default;
};

inline constexpr int mostOfAnArm = 40;
inline constexpr int mostTroops = mostPowers * 4 * mostOfAnArm;
inline constexpr int mostShipsBought = 20;
inline constexpr int mostFigures = 100;

/// A number among the settings, with its saved name and its limits.
struct Dial {
    const char* key;
    int Settings::* value;
    int least;
    int most;
    bool mayBeLeftOut = false; ///< Of a saved file, and is then at its least.
};

inline constexpr std::array dials{
    Dial{"batteries", &Settings::batteries, 0, mostOfAnArm},
    Dial{"muster_least", &Settings::musterLeast, 1, 20},
    Dial{"muster_most", &Settings::musterMost, 1, 20},
    Dial{"army_stands", &Settings::armyStands, 1, 8},
    Dial{"army_generals", &Settings::armyGenerals, 1, 4},
    Dial{"army_batteries", &Settings::armyBatteries, 1, 4},
    Dial{"first_transports", &Settings::firstTransports, 0, 99},
    Dial{"new_transports", &Settings::newTransports, 0, 99},
    Dial{"most_transports", &Settings::mostTransports, 0, 99},
    Dial{"unled_chance", &Settings::unledChance, 0, 100},
    Dial{"most_staying", &Settings::mostStaying, 1, 20},
    Dial{"foot_move", &Settings::footMove, 1, 6},
    Dial{"horse_move", &Settings::horseMove, 1, 6},
    Dial{"sea_move", &Settings::seaMove, 1, 6},
    Dial{"battery_chance", &Settings::batteryChance, 0, 100},
    Dial{"cavalry_chance", &Settings::cavalryChance, 0, 100},
    Dial{"cavalry_per_figure", &Settings::cavalryPerFigure, 0, 100},
    Dial{"stay_chance", &Settings::stayChance, 0, 100},
    Dial{"infantry_chance", &Settings::infantryChance, 0, 100},
    Dial{"infantry_per_figure", &Settings::infantryPerFigure, 0, 100},
    Dial{"factor", &Settings::factor, 0, 100},
    Dial{"hits_to_destroy", &Settings::hitsToDestroy, 1, 20},
    Dial{"first_strength", &Settings::firstStrength, 1, 20},
    Dial{"most_strength", &Settings::mostStrength, 1, 40},
    Dial{"recovery", &Settings::recovery, 0, 20},
    Dial{"yield", &Settings::yield, 0, 20},
    Dial{"resources_to_win", &Settings::resourcesToWin, 1, 1000},
    Dial{"turns", &Settings::turns, 1, 200},
    Dial{"cost_of_a_stand", &Settings::costOfAStand, 0, 999, true},
    Dial{"head_start", &Settings::headStart, 0, 20, true},
    Dial{"cost_of_a_ship", &Settings::costOfAShip, 0, 999, true},
    Dial{"sight", &Settings::sight, 1, 6, true},
};

} // namespace galloper::campaign
