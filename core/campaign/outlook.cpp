#include "core/campaign/outlook.h"

#include "core/match.h"

#include <algorithm>
#include <cmath>

namespace galloper::campaign {

namespace {

// These were tuned by play against the cautious player.
/// What is left of a prize for each turn that it takes to reach.
constexpr double patience = 0.72;
/// A town that can be reached, against one that is held.
constexpr double reachableTownWorth = 0.7;
/// How much of a town is counted lost when an enemy is sure to take it.
constexpr double doomedTownLoss = 0.7;
/// Two good stands at the front, in towns.
constexpr double armyWorth = 0.5;
/// How likely an enemy is to leave a town that it holds.
constexpr double sallyChance = 0.5;
/// How much a side that is behind cares for its own armies.
constexpr double cautionWhenBehind = 0.75;
/// How likely an enemy that can move is to attack an army beside it.
constexpr double attackChance = 0.6;
/// The turns that a transport takes to cross and come back.
constexpr double roundTrip = 4;

/// The weight of two good stands.
constexpr double goodArmy = 20;
/// An army loses no more by being sent home from farther off than this, or with more turns left.
constexpr int farFromHome = 6 * Atlas::oneMove;
constexpr int turnsToReturn = 10;
/// An army's chance of moving under activation by groups, and the least that it is reckoned at under
/// generals.
constexpr double activityInGroups = 0.85;
constexpr double leastActivity = 0.05;
/// The power of a town's nearness by which it draws an enemy's attention.
constexpr int pullOfTheNearest = 4;
constexpr double leastMenace = 0.02;
/// For each half move that an army with no stand is from home. It only breaks ties.
constexpr double strayingCost = 1e-3;
constexpr int farthestStraying = 1000;

/// What is left of a prize after so many turns. The same few figures are asked for over and over, and to
/// work them out would take most of the player's time.
double faded(double turns) {
    thread_local std::array<std::pair<double, double>, 4096> known{};
    auto& [asked, answer] = known[static_cast<std::size_t>(turns * 509) % known.size()];
    if (asked != turns || answer == 0)
        answer = std::exp(std::log(patience) * turns);
    asked = turns;
    return answer;
}

} // namespace

Outlook::Outlook(const CampaignView& view)
    : view_(view), own_(view.go.power), enemyIn_(view.holders.size()), strikers_(view.holders.size()),
      menaces_(view.atlas().resources().size()) {
    for (const Troop& troop : view.troops) {
        const Fighters fighter = fightersOf(view, {troop.id});
        weights_.push_back(troop.inPlay() ? figuresOf(fighter) + hitOdds(view.settings(), fighter).mean()
                                          : 0);
    }
    for (const Power power : view.powers()) {
        goesLeft_[power] = view.settings().turns - view.go.turn + (power > own_ ? 1 : 0);
        if (view.areAllies(own_, power))
            continue;
        std::ranges::copy(armiesOf(power, nullptr), std::back_inserter(enemies_));
        if (allianceResources(view, own_) < allianceResources(view, power))
            caution_ = cautionWhenBehind;
    }
    std::erase_if(enemies_, [](const Army& army) { return army.stands == 0; });
    for (const Army& enemy : enemies_) {
        if (enemy.place.berth == 0 && !enemyIn_[static_cast<int>(enemy.place.area)])
            enemyIn_[static_cast<int>(enemy.place.area)] = &enemy;
        if (goesLeft_[enemy.power] > 0)
            for (const AreaId area : view.atlas().neighbours(enemy.place.area))
                strikers_[static_cast<int>(area)].push_back(&enemy);
        findMenaces(enemy);
    }
}

// A capital's crowd counts as the armies that could be made of it.
std::vector<Outlook::Army> Outlook::armiesOf(Power power, const March* march) const {
    const Settings& settings = view_.settings();
    const std::optional<TroopId> relieved = march && isExchange(view_, *march)
                                                ? generalOf(view_, troopsAt(view_, power, {march->to}))
                                                : std::nullopt;
    const auto placeOf = [&](const Troop& troop) {
        if (march && std::ranges::count(march->troops, troop.id) > 0)
            return Place{march->to, view_.atlas()[march->to].sea ? mostTroops : 0};
        return troop.id == relieved ? view_[march->troops.front()].place : troop.place;
    };
    std::vector<Army> armies;
    armies.reserve(view_.troops.size() / 2);
    for (const Troop& troop : view_.troops) {
        if (troop.power != power || !troop.inPlay())
            continue;
        const Place place = placeOf(troop);
        auto army = std::ranges::find_if(armies, [&](const Army& one) {
            return one.place == place && (!isStand(troop.arm) || one.stands < settings.armyStands);
        });
        if (army == armies.end())
            army = armies.insert(army,
                                 {.power = power, .place = place, .activity = settings.unledChance / 100.0});
        army->stands += isStand(troop.arm) ? 1 : 0;
        army->weight += weights_[static_cast<int>(troop.id)];
        army->mounted = army->mounted && troop.arm != Arm::Infantry && troop.arm != Arm::Battery;
        if (troop.arm == Arm::General && settings.activation == Activation::Generals)
            army->activity = std::max(army->activity, troop.size / 100.0);
    }
    std::ranges::sort(armies, std::greater(), &Army::weight);
    if (view_[power].ships)
        queueForShips(power, armies);
    return armies;
}

void Outlook::queueForShips(Power power, std::vector<Army>& armies) const {
    const double ships = std::max(1, transportsOf(view_, power).value_or(mostTroops));
    auto ahead = static_cast<double>(
        std::ranges::count_if(armies, [](const Army& army) { return army.place.berth > 0; }));
    for (Army& army : armies) {
        if (!view_.atlas().isOverseas(army.place.area))
            continue;
        army.mounted = false;
        if (army.place.berth == 0 && army.stands > 0)
            army.wait = std::max(0.0, ++ahead - (ships / 2)) * roundTrip / ships;
    }
}

// Two D100s, one less the other, spread as a triangle.
double Outlook::odds(double attacker, double defender) const {
    if (defender == 0)
        return 1;
    const double lead = std::clamp((attacker - defender) * view_.settings().factor / percentile, -1.0, 1.0);
    const double upset = (1 - std::abs(lead)) * (1 - std::abs(lead)) / 2;
    return lead > 0 ? 1 - upset : upset;
}

double Outlook::nearness(const Army& army, AreaId town) const {
    const Power power = army.power;
    const Settings& settings = view_.settings();
    const double pace = Atlas::oneMove * (army.mounted ? settings.horseMove : settings.footMove);
    const double moves = view_.atlas().distance(power, army.place.area, town) / pace;
    const double activity =
        settings.activation == Activation::Groups ? activityInGroups : std::max(leastActivity, army.activity);
    return moves > goesLeft_[power] ? 0 : faded((moves / activity) + army.wait);
}

double Outlook::stake(const Army& army) const {
    const Power power = army.power;
    const int fromHome = view_.atlas().distance(power, army.place.area, view_.atlas().capital(power));
    return armyWorth * army.weight / goodArmy * std::min(fromHome, farFromHome) / farFromHome *
           std::min(goesLeft_[power], turnsToReturn) / turnsToReturn;
}

// An army cannot go everywhere, so its attention is shared out, mostly to what is nearest.
void Outlook::findMenaces(const Army& enemy) {
    const std::vector<AreaId>& towns = view_.atlas().resources();
    std::vector<double> closeness;
    double all = 1e-9;
    for (const AreaId town : towns) {
        closeness.push_back(
            view_.isFriendly(enemy.power, town) && town == enemy.place.area ? 0 : nearness(enemy, town));
        all += view_.isFriendly(enemy.power, town) ? 0 : std::pow(closeness.back(), pullOfTheNearest);
    }
    const double willing = view_.atlas()[enemy.place.area].resource ? sallyChance : 1;
    for (int town = 0; town < count(towns); ++town)
        if (const double chance =
                willing * closeness[town] * std::min(1.0, std::pow(closeness[town], pullOfTheNearest) / all);
            chance > leastMenace)
            menaces_[town].push_back({enemy.weight, chance});
}

Outlook::Town Outlook::standingOf(int town, const std::vector<Army>& armies) const {
    const AreaId area = view_.atlas().resources()[town];
    const auto garrison = std::ranges::find_if(
        armies, [&](const Army& army) { return army.place.area == area && army.stands > 0; });
    const double guard = garrison == armies.end() ? 0 : garrison->weight;
    const Army* enemy = enemyIn_[static_cast<int>(area)];
    double held = view_.isFriendly(own_, area) ? 1 : 0;
    if (guard > 0)
        held = odds(guard, enemy ? enemy->weight : 0);
    double safe = 1;
    Menace worst;
    for (const Menace& menace : menaces_[town]) {
        safe *= 1 - (menace.chance * odds(menace.weight, guard));
        if (menace.chance > worst.chance)
            worst = menace;
    }
    return {area, 1 - (held * (1 - (doomedTownLoss * (1 - safe)))),
            enemy ? enemy->weight : worst.weight * worst.chance};
}

/// What it stands to win or lose in a fight, now or in the enemy's next go.
double Outlook::fortuneOf(const Army& army) const {
    const int area = static_cast<int>(army.place.area);
    if (army.place.berth > 0 || view_.atlas()[army.place.area].capital)
        return 0;
    const auto outcome = [&](const Army& enemy, double wins) {
        return (wins * stake(enemy)) - ((1 - wins) * caution_ * stake(army));
    };
    if (const Army* enemy = enemyIn_[area])
        return outcome(*enemy, odds(army.weight, enemy->weight));
    double worst = 0;
    for (const Army* enemy : strikers_[area])
        worst = std::min(worst, attackChance * enemy->activity *
                                    outcome(*enemy, 1 - odds(enemy->weight, army.weight)));
    return worst;
}

/// The army makes for the town where it would do most, and leaves that much less there for the next.
double Outlook::gainOf(const Army& army, std::vector<Town>& towns) const {
    Town* goal = nullptr;
    double most = 0;
    for (Town& town : towns) {
        if (town.area == army.place.area || view_.atlas().isClosedTo(own_, town.area))
            continue;
        const double gain =
            reachableTownWorth * town.open * nearness(army, town.area) * odds(army.weight, town.opposing);
        if (gain > most) {
            goal = &town;
            most = gain;
        }
    }
    // A heavy army is better at keeping what it takes.
    most *= std::min(1.0, std::sqrt(army.weight / goodArmy));
    if (goal)
        goal->open -= most;
    return most;
}

/// The towns that are held, less what the enemy should take; the towns that the armies could take, the less
/// the farther off; and the fights. An army's weight tells in all three, which is what makes it mass, and so
/// do its general and its pace. Near the end, distant towns and the armies themselves count for nothing.
double Outlook::value(const March* march) const {
    const std::vector<Army> armies = armiesOf(own_, march);
    std::vector<Town> towns;
    towns.reserve(menaces_.size());
    double total = 0;
    for (int town = 0; town < count(menaces_); ++town)
        total += 1 - towns.emplace_back(standingOf(town, armies)).open;
    for (const Army& army : armies) {
        // Generals and guns that have lost their stands go home for more.
        if (army.stands == 0)
            total -= strayingCost *
                     std::min(farthestStraying,
                              view_.atlas().distance(own_, army.place.area, view_.atlas().capital(own_)));
        else
            total += fortuneOf(army) + gainOf(army, towns);
    }
    return total;
}

} // namespace galloper::campaign
