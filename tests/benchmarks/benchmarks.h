#pragma once

#include <functional>
#include <vector>

namespace galloper {

/// The best of several times for each piece of work, taken in rotation so that all meet the same noise.
std::vector<double> secondsFor(const std::vector<std::function<void()>>& works, int rounds = 7);

enum class Aim { AtLeast, AtMost };
void show(const char* what, double ratio, Aim relation, double aim);

void timeRules();
void timeExactOdds();
void timeStartingUp();
void timeFrames();
void timeSteps();
void timePresses();
void timeLargeArmies();
void timeBattlesPage();
void timeReports();
void timeLists();
void timeOrders();
void spar();

} // namespace galloper
