#pragma once

#include "core/campaign/fog.h"

namespace galloper::campaign {

/// Judges how well the side whose go it is would stand, some turns on, in resource towns. It is made once
/// for a go's marches, in which the enemy stands still.
///
/// It plays nothing out. Each army is reduced to a weight and a chance of moving, and each enemy army spreads
/// a menace over the towns near it. A town then counts for the chance of holding it against those menaces,
/// and each of our armies, heaviest first, claims a share of the best town that is still open to it.
class Outlook {
public:
    explicit Outlook(const CampaignView& view);

    /// With the troops where they are, or as they would be after a march.
    double value(const March* march = nullptr) const;

private:
    struct Army {
        Power power = Power::Alpha;
        Place place;
        int stands = 0;
        double weight = 0;   ///< What it adds to a score: its figures, and the hits that it should deal.
        double activity = 0; ///< Its chance of moving in a turn.
        bool mounted = true;
        double wait = 0; ///< The turns before a transport will be free for it.
    };
    /// An enemy army that could come to a town, and how likely it is to.
    struct Menace {
        double weight = 0;
        double chance = 0;
    };
    struct Town {
        AreaId area{};
        double open = 0;     ///< How much of it there is yet to gain.
        double opposing = 0; ///< The weight that would have to be beaten for that.
    };

    std::vector<Army> armiesOf(Power power, const March* march) const;

    void queueForShips(Power power, std::vector<Army>& armies) const;
    double odds(double attacker, double defender) const;
    /// 1 for an army that is there, and less for each turn that it needs. 0 if the war would be over.
    double nearness(const Army& army, AreaId town) const;
    /// What its side would lose by its being sent home.
    double stake(const Army& army) const;
    void findMenaces(const Army& enemy);
    Town standingOf(int town, const std::vector<Army>& armies) const;
    double fortuneOf(const Army& army) const;
    double gainOf(const Army& army, std::vector<Town>& towns) const;

    const CampaignView& view_;
    Power own_;
    ByPower<int> goesLeft_;
    double caution_ = 1;
    std::vector<double> weights_; ///< By troop.
    std::vector<Army> enemies_;
    std::vector<const Army*> enemyIn_; ///< By area.
    std::vector<std::vector<const Army*>>
        strikers_;                             ///< By area: those that could attack it in their next go.
    std::vector<std::vector<Menace>> menaces_; ///< By town.
};

} // namespace galloper::campaign
