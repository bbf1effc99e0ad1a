#pragma once

#include "core/activation/card.h"
#include "core/activation/pile.h"
#include "core/forms/form.h"
#include "core/friction/blunders.h"
#include "core/friction/chance_deck.h"
#include "core/friction/ferocity.h"
#include "core/parts/meter.h"
#include "core/parts/orders.h"
#include "core/parts/placed_dice.h"

#include <map>

namespace galloper {

inline constexpr int mostCopies = 999;
inline constexpr int mostValue = 99;

/// What a general of so many stars means under one rule set.
struct Grade {
    std::string id;
    std::string name;
    int fromStars = fewestStars;
    int toStars = mostStars;
    int shift = 0;                 ///< Added to each of his numbered cards.
    std::optional<int> lowCopies;  ///< At most so many of each card below the middle value.
    std::optional<int> highCopies; ///< Likewise above it.
    std::optional<int> target;     ///< Needed or beaten on the command die.
    std::optional<int> level;      ///< Rolled against in a command draw, or for his units' tests.
    std::optional<int> radius;     ///< In inches.
    std::optional<int> die;        ///< Its sides, where he rolls his own.
    int bonus = 0;                 ///< Added to his roll, where the rules allow that.
    bool operator==(const Grade&) const = default;
};

enum class Owner { EachSide, Nobody, Red, Black, Blue, Green };
enum class Repeat {
    Once,
    PerUnit,       ///< Its copies again for every unit in play.
    NamingUnit,    ///< A card with each unit's name.
    NamingCommand, ///< A card with each command's name.
    NamingGeneral, ///< A card for each general, worth his stars.
};

/// The section that a built-in drawing shows, which is a card's flank unless it says otherwise.
Flank flankDrawnAs(const std::string& picture);

/// One line of the recipe for a pile.
struct CardRule {
    Effect effect = Effect::Activate;
    Owner owner = Owner::EachSide;
    Repeat repeat = Repeat::Once;
    std::optional<int> value;
    bool plusHalfUnits = false; ///< Half the side's units, rounded up, are added to the value.
    int copies = 1;
    std::map<std::string, int> copiesByGrade;
    std::string title;
    std::string text;
    std::string picture; ///< The name of a built-in drawing, or the hash of one in RuleSet::pictures.
    Pick picks;          ///< With no value, the card activates all of these.
    std::optional<PlayingCard> shows;
    std::string steps;         ///< The name of a meter.
    Flank flank = Flank::Any;  ///< Where it is several sections, the value is for each.
    bool wholeSection = false; ///< It has no value, and activates all that stand there.
    bool showsACard = false;   ///< Played from a hand, it shows one of the enemy's.
    bool operator==(const CardRule&) const = default;
};

/// One part of a turn.
struct Phase {
    std::string name;
    std::string reminder;
    forms::Form form;
    std::optional<SideId> only; ///< The side that plays it, with its allies.
    bool operator==(const Phase&) const = default;
};

/// Who starts each turn, where the sides take goes in order.
struct FirstGo {
    enum class By { SameSide, Turns, FirstToFinish, Roll };
    enum class Grades { Alike, OwnDie, Bonus };
    By by = By::SameSide;
    int die = usualDie;
    Grades grades = Grades::Alike;
    bool winnerChooses = false;
    bool operator==(const FirstGo&) const = default;
};

enum class PhaseOrder {
    Shared,     ///< Every side plays a phase before the next begins.
    SideBySide, ///< A side plays all the phases before the next side does.
};

/// When units that have acted may act again.
enum class Fresh { EachPhase, EachTurn };

/// A roll that each card must pass.
struct Test {
    int die = usualDie;
    bool ownGeneral = false;
    int tries = 1;   ///< Activations that a unit may have in a turn.
    int penalty = 1; ///< Added to the target for each that it has had.
    bool operator==(const Test&) const = default;
};

enum class Measure {
    Cards,
    Activations,
    GoesWaited, ///< The enemy's, since a side last activated a unit.
    LeanGoes,   ///< A side's activations in its last three goes, which are the worse for being fewer.
};
struct Warnings {
    Measure measure = Measure::Cards;
    int quiet = 3;
    int banner = 4;
    bool operator==(const Warnings&) const = default;
};

struct RunRules {
    std::optional<int> cap;
    std::optional<int> diminishTo;
    std::optional<Warnings> warnings;
    bool operator==(const RunRules&) const = default;
};

/// A named list of grades, for rule sets whose designer offered several.
struct Scale {
    std::string id;
    std::string name;
    std::vector<Grade> grades;
    bool operator==(const Scale&) const = default;
};

enum class Orders { None, Standing, Delayed };

/// The share of its strength whose loss exhausts a side. With no parts, nothing does.
struct Exhaustion {
    int parts = 1;
    int of = 2;
    bool operator==(const Exhaustion&) const = default;
};

/// Pictures' bytes, by their hash.
using Pictures = std::map<std::string, std::string>;

struct RuleSet {
    std::string id;
    std::string name;
    std::string designer;
    std::string about;
    int mostSides = galloper::mostSides;

    std::vector<Phase> phases{Phase{}}; ///< Never empty.
    PhaseOrder phaseOrder = PhaseOrder::Shared;
    Fresh fresh = Fresh::EachPhase;
    FirstGo firstGo;
    std::vector<CardRule> cards;
    std::vector<Grade> grades;
    std::vector<Scale> scales;
    std::optional<Test> test;
    RunRules runs;

    int stopsToEnd = 1; ///< Which turn-ending card ends the turn.
    int tokens = 0;     ///< For each side. One pays for pulling an undrawn card.
    bool rollOff = false;
    bool oncePerTurn = false;
    bool needsReadyUnit = false; ///< Cards beyond an activation for every unit are wasted.
    bool withGeneral = false;
    bool commandRadius = false;
    bool sharesOutBonuses =
        false; ///< Among its generals' piles. If not, a side's bonus cards are all in its first.
    Orders orders = Orders::None;
    std::vector<OrderChoice> orderChoices;
    std::optional<MoraleTest> morale;
    std::optional<int> lastTurn;
    bool lostCardsLeave = false;  ///< A lost unit's card leaves the pile at once.
    std::optional<int> idleAfter; ///< Turns; 0 for never. Unset: see idleLimit().
    Exhaustion exhaustion;
    std::vector<UnitState> states; ///< Those on offer at the table.
    std::vector<Meter> counters;
    std::optional<CountdownRules> countdown;
    std::optional<ChanceDeck> chance;
    std::optional<BlunderRules> blunders;
    Pictures pictures;
    std::optional<int> largestGroup; ///< Of units that act as one. At mostValue, there is no limit.
    bool initiative = false;         ///< Its holder may say which side acts next.
    std::vector<Ability> abilities;
    std::vector<SideNumber> sideNumbers;
    bool diceInABag = false; ///< The pile is shown as that.
    bool operator==(const RuleSet&) const = default;
};

/// A blank grade where the rule set has none for so many stars.
const Grade& gradeFor(const RuleSet& rules, int stars);
const Grade* findGrade(const RuleSet& rules, const std::string& id);
/// The scale whose grades are in force, if any.
const Scale* scaleInForce(const RuleSet& rules);

/// The form of the phases that use cards, which share one set of piles and hands. With none, the first
/// phase's.
const forms::Form& cardFormOf(const RuleSet& rules);
// What follows speaks of that form.
Dealing dealingOf(const RuleSet& rules);
Display displayOf(const RuleSet& rules);
std::span<const Action> actionsOf(const RuleSet& rules);
bool usesCards(const RuleSet& rules);
bool turnsTopCard(const RuleSet& rules);
/// Whether a card that is played does what it shows, as against paying for something.
bool cardsActivate(const RuleSet& rules);
Piles pilesOf(const RuleSet& rules);
TurnLength turnLengthOf(const RuleSet& rules);
/// Whether the sides take goes in order. If not, each card says whose it is.
bool alternates(const RuleSet& rules);
/// Whether players hold cards and choose among them.
bool playersChoose(const RuleSet& rules);
bool handsAreSecret(const RuleSet& rules);
/// Whether a card belongs to the side that plays it.
bool cardsAreCommon(const RuleSet& rules);

/// Whether any part of the rules calls for a die.
bool usesDice(const RuleSet& rules);
/// Whether a grade's level is rolled against.
bool usesLevels(const RuleSet& rules);
bool usesRatings(const RuleSet& rules);
bool usesGradesDie(const RuleSet& rules);
bool usesGradesBonus(const RuleSet& rules);
bool playsSideBySide(const RuleSet& rules);
bool rollsEachTurn(const RuleSet& rules);
/// Whether the warnings count goes, as against runs.
bool warnsOfGoes(const RuleSet& rules);
/// The names under which a unit may have targets of its own.
std::vector<std::string> attemptsIn(const RuleSet& rules);
/// Whether a card or a target picks units by a word.
bool picksByName(const RuleSet& rules);
int commandDie(const RuleSet& rules);
inline constexpr int usualIdleTurns = 3;
/// The turns without acting after which a unit is flagged, or 0. It is on by itself where cards name units.
int idleLimit(const RuleSet& rules);
Meter meterOf(const RuleSet& rules, const MeterId& id);
/// Its place among the counters.
std::optional<int> meterNamed(const RuleSet& rules, const std::string& name);
/// The units that a card is for. Null, where it does not say.
const Pick* pickOn(const RuleSet& rules, const Card& card);

Flank flankOn(const RuleSet& rules, const Card& card);
/// Whether any card is for a part of the table.
bool usesSections(const RuleSet& rules);
bool placesDice(const RuleSet& rules);
bool canGroup(const RuleSet& rules);
/// Whether the sides take goes in an order that the holder of the initiative could change.
bool canHaveInitiative(const RuleSet& rules);

Owner ownerFor(SideId side);
std::optional<SideId> soleSide(Owner owner);
bool hasFace(const CardRule& card);
/// A card with a number and nothing else, as the usual numbered deck has.
bool isNumbered(const CardRule& card);

} // namespace galloper
