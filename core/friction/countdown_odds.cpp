#include "core/friction/countdown_odds.h"

#include "core/match.h"

namespace galloper {

namespace {

/// Counts handfuls of sticks without listing them: by their number, by how many are cumulative, and by total.
class Handfuls {
public:
    Handfuls(const std::vector<Stick>& sticks, int most) : most_(most) {
        for (const Stick& stick : sticks)
            reach_ = std::max(reach_, most * std::abs(stick.points));
        ways_.resize(static_cast<std::size_t>(most + 1) * (most + 1), std::vector<double>((2 * reach_) + 1));
        at(0, 0)[reach_] = 1;
        // Each handful so far either leaves a stick out or grows by it: the largest first, so that no stick
        // joins a handful twice.
        for (const Stick& stick : sticks)
            for (int size = most; size > 0; --size)
                grow(size, stick, 1);
    }

    /// The counts are whole numbers, so to undo a stick is exact.
    Handfuls without(const Stick& stick) const {
        Handfuls fewer = *this;
        for (int size = 1; size <= most_; ++size)
            fewer.grow(size, stick, -1);
        return fewer;
    }

    template <class Hear>
    void eachTotal(int size, int cumulative, Hear hear) const {
        for (int total = -reach_; const double number : ways_[(size * (most_ + 1)) + cumulative])
            if (const int own = total++; number > 0)
                hear(own, number);
    }

private:
    std::vector<double>& at(int size, int cumulative) { return ways_[(size * (most_ + 1)) + cumulative]; }

    void grow(int size, const Stick& stick, double sign) {
        for (int cumulative = 0; cumulative < size; ++cumulative) {
            const std::vector<double>& smaller = at(size - 1, cumulative);
            std::vector<double>& larger = at(size, cumulative + (stick.cumulative ? 1 : 0));
            const int end = count(smaller) - std::max(0, stick.points);
            for (int place = std::max(0, -stick.points); place < end; ++place)
                larger[place + stick.points] += sign * smaller[place];
        }
    }

    int most_;
    int reach_ = 0;
    std::vector<std::vector<double>> ways_;
};

/// Adds the points of one face of the die. Every handful of the size that it calls for is equally likely, so
/// a total's chance is its count of handfuls over all of them. On a marked roll one cumulative stick counts
/// twice, and the total then depends on which. So handfuls with none are counted as they are, and the others
/// once for each cumulative stick in them, as that stick and a handful of the rest.
void addRoll(Distribution& points, const std::vector<Stick>& sticks, const StickRoll& roll, double chance) {
    const double each = chance / choose(count(sticks), roll.sticks);
    const Handfuls all(sticks, roll.sticks);
    for (int cumulative = 0; cumulative <= (roll.marked ? 0 : roll.sticks); ++cumulative)
        all.eachTotal(roll.sticks, cumulative,
                      [&](int total, double number) { points.p[total] += each * number; });
    for (const Stick& stick : sticks) {
        if (!roll.marked || !stick.cumulative)
            continue;
        // A handful is shared out among its cumulative sticks, as each is as likely to be the one that
        // doubles.
        const Handfuls rest = all.without(stick);
        for (int others = 0; others < roll.sticks; ++others)
            rest.eachTotal(roll.sticks - 1, others, [&](int total, double number) {
                points.p[total + (2 * stick.points)] += each * number / (others + 1);
            });
    }
}

} // namespace

Distribution pointsOdds(const std::vector<Stick>& sticks, Posture posture, std::optional<int> pips) {
    Distribution points;
    for (int face = pips.value_or(1); face <= pips.value_or(countdownDie); ++face)
        addRoll(points, sticks, readStickRoll(face, std::nullopt, posture, count(sticks)),
                pips ? 1 : 1.0 / countdownDie);
    return points;
}

double chanceToAttack(const Distribution& own, const Distribution& other, int extra) {
    double chance = 0;
    double beaten = 0;
    auto rival = other.p.begin();
    for (const auto& [points, likelihood] : own.p) {
        for (; rival != other.p.end() && rival->first < points + extra; ++rival)
            beaten += rival->second;
        chance += likelihood * (beaten + (other.exactly(points + extra) / 2));
    }
    return chance;
}

Distribution leadOver(const Distribution& own, const Distribution& other) {
    const int least = own.p.begin()->first - other.p.rbegin()->first;
    const std::vector<std::pair<int, double>> rivals(other.p.begin(), other.p.end());
    std::vector<double> chances(own.p.rbegin()->first - other.p.begin()->first - least + 1);
    for (const auto& [points, likelihood] : own.p)
        for (const auto& [theirs, chance] : rivals)
            chances[points - theirs - least] += likelihood * chance;
    Distribution lead;
    for (int place = 0; place < count(chances); ++place)
        if (chances[place] > 0)
            lead.p.emplace_hint(lead.p.end(), least + place, chances[place]);
    return lead;
}

} // namespace galloper
