#pragma once

#include "core/campaign/combat.h"
#include "core/forces/forces.h"
#include "core/shared.h"

namespace galloper::campaign {

/// Where an army is. At sea, each transport has a berth of its own.
struct Place {
    AreaId area{};
    int berth = 0;
    auto operator<=>(const Place&) const = default;
};

/// Who a troop is, where it came from a player's own army.
struct Regiment {
    std::string name;
    std::string quality;
    std::optional<Symbol> symbol;
    std::vector<std::string> honours; ///< From before the campaign.
    bool operator==(const Regiment&) const = default;
};

/// A stand, battery or general.
struct Troop {
    /// Only a view through the fog holds any that are Unseen.
    enum class Fate { Unmustered, InPlay, Lost, Removed, Unseen };
    /// Under activation by groups, an army is Committed once a part of it has marched.
    enum class Readiness { Idle, Unrolled, Halted, Ready, Committed };

    TroopId id{};
    Power power = Power::Alpha;
    Arm arm = Arm::Infantry;
    int number = 1; ///< Among its side's troops of that arm.
    int size = 0;   ///< A stand's figures, or a general's rating.
    Fate fate = Fate::InPlay;
    Place place;
    int wear = 0; ///< Hits, or strength lost. Below 0 for strength gained.
    Readiness readiness = Readiness::Idle;
    std::optional<AreaId> boundFor; ///< Where it marches to, go by go.
    std::optional<Shared<Regiment>> regiment;

    bool inPlay() const { return fate == Fate::InPlay; }
    bool mayMarch() const { return readiness == Readiness::Ready || readiness == Readiness::Committed; }
    bool operator==(const Troop&) const = default;
};
using TroopIds = std::vector<TroopId>;

struct Fight {
    AreaId area{};
    Combat combat;
    std::string table; ///< The file of the battle that decides it. Empty, if dice do.
    std::optional<Power> winner;
    ByPower<int> markers;            ///< Still to be shared out.
    std::optional<int> figuresAUnit; ///< On the table. Unset: each stand is one unit.
    bool operator==(const Fight&) const = default;
};

/// That of its battle, without any folder.
std::string fileNameOf(const Fight& fight);

struct Ending {
    enum class By { Resources, Time, Concession };
    By by = By::Time;
    std::optional<Power> winner;
    bool operator==(const Ending&) const = default;
};

/// A transport with no army aboard.
struct EmptyShip {
    AreaId sea{};
    std::optional<AreaId> boundFor; ///< Unset: home.
    bool unloading = false;         ///< Its army landed in this go, so it sails only in the next.
    Power power = Power::Alpha;
    bool operator==(const EmptyShip&) const = default;
};

/// Whose go it is, and how far it has got.
struct Go {
    enum class Stage { Muster, Activation, Marching, Combat, OnTable, Aftermath, Over };
    int turn = 1;
    Power power = Power::Alpha;
    Stage stage = Stage::Muster;
    int marchesLeft = 0; ///< Under activation by groups.
    ByPower<int> points;
    ByPower<int> shipsBought;
    ByPower<bool> conceded;
    std::vector<EmptyShip> ships;
    std::optional<Fight> fight;
    std::optional<Ending> ending;
    bool operator==(const Go&) const = default;
};

/// All that changes in a campaign.
struct Situation {
    std::vector<Troop> troops;
    std::vector<std::optional<Power>> holders; ///< Of each area.
    Go go;
    bool operator==(const Situation&) const = default;
};

/// What the players have agreed, and only the umpire can change.
struct Terms {
    Settings settings;
    Nations nations;
    bool operator==(const Terms&) const = default;
};

class Campaign : public Situation {
public:
    Campaign(const Map& map, const Terms& terms);
    /// They must have the same powers, with the same ships.
    void setTerms(const Terms& terms);

    const Atlas& atlas() const { return *atlas_; }
    const Terms& terms() const { return *terms_; }
    const Settings& settings() const { return terms_->settings; }
    std::span<const Power> powers() const { return firstPowers(static_cast<int>(terms_->nations.size())); }
    const Nation& operator[](Power power) const { return terms_->nations[indexOf(power)]; }
    Power teamOf(Power power) const { return teams_[power]; }
    /// A power is its own ally.
    bool areAllies(Power one, Power other) const { return teams_[one] == teams_[other]; }
    /// Whether the power or an ally holds it.
    bool isFriendly(Power power, AreaId area) const {
        return holder(area) && areAllies(power, *holder(area));
    }
    bool computersGo() const { return (*this)[go.power].computer.has_value(); }
    bool has(Power power) const { return static_cast<std::size_t>(power) < powers().size(); }
    const Troop& operator[](TroopId id) const { return troops[static_cast<int>(id)]; }
    Troop& operator[](TroopId id) { return troops[static_cast<int>(id)]; }
    bool has(TroopId id) const { return static_cast<std::size_t>(id) < troops.size(); }
    std::optional<Power> holder(AreaId area) const { return holders[static_cast<int>(area)]; }

private:
    std::shared_ptr<const Atlas> atlas_;
    std::shared_ptr<const Terms> terms_;
    ByPower<Power> teams_;
};

/// A power's own stands, batteries and generals, in place of those that the settings give it.
using OwnForces = ByPower<std::optional<std::vector<Troop>>>;
Campaign openCampaign(const Map& map, const Terms& terms, const OwnForces& own = {});
/// With the usual powers, all played by people.
Campaign openCampaign(const Map& map, const Settings& settings);
/// Whether everything that the situation refers to exists.
bool isSound(const Campaign& campaign);
bool isSound(const Campaign& campaign, const Fight& fight);

TroopIds troopsAt(const Campaign& campaign, Power power, Place place);
/// Those of the power and of its allies.
TroopIds friendsAt(const Campaign& campaign, Power power, AreaId area);
/// There is no fighting at sea, so there are none there.
TroopIds enemiesAt(const Campaign& campaign, Power power, AreaId area);
/// The power and its allies.
std::vector<Power> allianceOf(const Campaign& campaign, Power power);
/// The place of each of a side's armies. All that is in the capital counts as one.
std::vector<Place> armiesOf(const Campaign& campaign, Power power);
int countOf(const Campaign& campaign, const TroopIds& troops, Arm arm);
int standsIn(const Campaign& campaign, const TroopIds& troops);
/// The highest rated.
std::optional<TroopId> generalOf(const Campaign& campaign, const TroopIds& troops);
Fighters fightersOf(const Campaign& campaign, const TroopIds& troops);
/// The markers that would destroy a stand.
int lifeOf(const Settings& settings, const Troop& stand);
bool canMend(const Campaign& campaign, TroopId stand);
int resourcesHeld(const Campaign& campaign, Power power);
/// With those of its allies.
int allianceResources(const Campaign& campaign, Power power);
/// The alliance with most towns, if no other has as many.
std::optional<Power> leaderOf(const Campaign& campaign);
/// Nothing, if they are unlimited.
std::optional<int> transportsOf(const Campaign& campaign, Power power);
int transportsAtSea(const Campaign& campaign, Power power);

} // namespace galloper::campaign
