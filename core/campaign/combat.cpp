#include "core/campaign/combat.h"

#include "core/match.h"

#include <algorithm>

namespace galloper::campaign {

namespace {

/// Nothing, if the fighter has no part in the phase.
std::optional<int> chanceIn(const Settings& settings, CombatPhase phase, const Fighter& fighter) {
    const auto rising = [&](int base, int each) {
        return std::min(percentile, base + (each * fighter.figures));
    };
    if (fighter.arm == Arm::Battery && phase == CombatPhase::Guns)
        return settings.batteryChance;
    if (fighter.arm == Arm::Infantry && phase == CombatPhase::Melee)
        return rising(settings.infantryChance, settings.infantryPerFigure);
    if (fighter.arm == Arm::Cavalry && phase == CombatPhase::Stay)
        return settings.stayChance;
    if (fighter.arm == Arm::Cavalry && (phase == CombatPhase::Charge || phase == CombatPhase::Melee))
        return rising(settings.cavalryChance, settings.cavalryPerFigure);
    return std::nullopt;
}

bool rodeOff(const Combat& combat, Power power, int fighter) {
    return std::ranges::any_of(combat.strikes, [&](const Strike& strike) {
        return strike.phase == CombatPhase::Stay && strike.power == power && strike.fighter == fighter &&
               !strike.passed();
    });
}

/// The chance of each number of hits. Every strike hits or misses on its own, so they are taken in one at a
/// time: n hits are n before and a miss, or one fewer and a hit. Going from the top down lets that be done in
/// place. Cavalry strike in the melee only if they stay, which is one more independent roll, and so just
/// lowers that strike's chance.
std::vector<double> hitChances(const Settings& settings, const Fighters& fighters) {
    std::vector<double> chances{1};
    chances.reserve((2 * fighters.size()) + 1);
    for (const Fighter& fighter : fighters) {
        for (const CombatPhase phase : {CombatPhase::Guns, CombatPhase::Charge, CombatPhase::Melee}) {
            const std::optional<int> chance = chanceIn(settings, phase, fighter);
            if (!chance)
                continue;
            const int stays = phase == CombatPhase::Melee
                                  ? chanceIn(settings, CombatPhase::Stay, fighter).value_or(percentile)
                                  : percentile;
            const double hit = static_cast<double>(*chance * stays) / (percentile * percentile);
            chances.push_back(0);
            for (int hits = count(chances) - 1; hits >= 0; --hits)
                chances[hits] = (chances[hits] * (1 - hit)) + (hits > 0 ? chances[hits - 1] * hit : 0);
        }
    }
    return chances;
}

/// The chance that a D100 and a lead come to more than another D100. In the square of all pairs of rolls,
/// those that overturn a lead, or make up for the lack of one, fill a triangle in one corner.
double beats(int lead) {
    const auto triangle = [](int side) { return side > 0 ? side * (side + 1) / 2.0 : 0; };
    constexpr double pairs = percentile * percentile;
    return lead > 0 ? 1 - (triangle(percentile - lead) / pairs) : triangle(percentile - 1 + lead) / pairs;
}

} // namespace

std::optional<Strike> nextStrike(const Settings& settings, const Combat& combat) {
    int made = count(combat.strikes);
    for (const CombatPhase phase : phases) {
        for (const Power power : {combat.attacker, combat.defender}) {
            if (phase == CombatPhase::Score && made-- == 0)
                return Strike{phase, power};
            for (int fighter = 0; fighter < count(combat.sides[power]); ++fighter) {
                const std::optional<int> chance = chanceIn(settings, phase, combat.sides[power][fighter]);
                if (chance && (phase != CombatPhase::Melee || !rodeOff(combat, power, fighter)) &&
                    made-- == 0)
                    return Strike{phase, power, fighter, *chance};
            }
        }
    }
    return std::nullopt;
}

int hitsDealt(const Combat& combat, Power power) {
    return static_cast<int>(std::ranges::count_if(combat.strikes, [&](const Strike& strike) {
        return strike.power == power && strike.phase != CombatPhase::Stay && strike.passed();
    }));
}

int figuresOf(const Fighters& fighters) {
    int figures = 0;
    for (const Fighter& fighter : fighters)
        figures += fighter.figures;
    return figures;
}

int scoreOf(const Settings& settings, const Combat& combat, Power power) {
    int score = (figuresOf(combat.sides[power]) + hitsDealt(combat, power)) * settings.factor;
    for (const Strike& strike : combat.strikes)
        score += strike.phase == CombatPhase::Score && strike.power == power ? strike.roll : 0;
    return score;
}

Power victorOf(const Settings& settings, const Combat& combat) {
    const Power defender = combat.defender;
    return scoreOf(settings, combat, combat.attacker) > scoreOf(settings, combat, defender) ? combat.attacker
                                                                                            : defender;
}

Distribution hitOdds(const Settings& settings, const Fighters& fighters) {
    Distribution odds;
    for (int hits = 0; const double chance : hitChances(settings, fighters))
        odds.p[hits++] = chance;
    return odds;
}

/// A score is figures and hits, times a factor, and a D100. Hits take no figures off during the combat, so
/// the two sides' hits are independent, and each pair of them leaves only a lead for the two last rolls to
/// settle. A tie goes to the defender.
double attackOdds(const Settings& settings, const Fighters& attacker, const Fighters& defender) {
    const std::vector<double> dealt = hitChances(settings, attacker);
    const std::vector<double> taken = hitChances(settings, defender);
    const int lead = figuresOf(attacker) - figuresOf(defender);
    double wins = 0;
    for (int ours = 0; ours < count(dealt); ++ours)
        for (int theirs = 0; theirs < count(taken); ++theirs)
            wins += dealt[ours] * taken[theirs] * beats((lead + ours - theirs) * settings.factor);
    return wins;
}

} // namespace galloper::campaign
