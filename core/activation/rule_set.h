#pragma once

#include "core/activation/card.h"
#include "core/activation/pile.h"
#include "core/friction/blunders.h"
#include "core/friction/chance_deck.h"
#include "core/friction/ferocity.h"

#include <map>

namespace galloper {

inline constexpr int mostCopies = 999;
inline constexpr int mostValue = 99;
inline constexpr int usualDie = 6;
inline constexpr int usualTarget = 4;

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
    std::optional<int> level;      ///< Rolled at or under in a command draw.
    std::optional<int> radius;     ///< In inches.
    bool operator==(const Grade&) const = default;
};

enum class Owner { EachSide, Nobody, Red, Black, Blue, Green };
enum class Repeat {
    Once,
    PerUnit,       ///< Its copies again for every unit in play.
    NamingUnit,    ///< A card with each unit's name.
    NamingCommand, ///< A card with each command's name.
};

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
    bool operator==(const CardRule&) const = default;
};

enum class Piles { Shared, EachSide, EachGeneral };
enum class TurnLength { Pile, OneGoEach };

// The ways in which a card comes into play.
struct TurnTop {
    Piles piles = Piles::Shared;
    TurnLength turn = TurnLength::Pile;
    bool alternate = false; ///< Sides take it in turns to draw from a shared pile.
    bool operator==(const TurnTop&) const = default;
};
struct NoCards {
    bool operator==(const NoCards&) const = default;
};
struct CommandDraw {
    int die = usualDie;
    std::optional<int> thirdCardUnder; ///< So far under the level draws a third card.
    BySide<std::optional<int>> levels; ///< Unset: the commander's.
    bool operator==(const CommandDraw&) const = default;
};
struct UnitHand {
    int die = usualDie;
    int dealPercent = 50;
    bool operator==(const UnitHand&) const = default;
};
struct Action {
    std::string name;
    int cost = 0;
    int draw = 0;
    int activates = 1;
    bool operator==(const Action&) const = default;
};
struct Hand {
    int start = 5;
    int most = 10;
    int eventDraw = 0;
    std::vector<Action> actions;
    bool operator==(const Hand&) const = default;
};
using Method = std::variant<TurnTop, NoCards, CommandDraw, UnitHand, Hand>;

/// A roll that each card must pass.
struct Test {
    int die = usualDie;
    bool ownGeneral = false;
    int tries = 1;   ///< Activations that a unit may have in a turn.
    int penalty = 1; ///< Added to the target for each that it has had.
    bool operator==(const Test&) const = default;
};

enum class Measure { Cards, Activations };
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

/// A named number that is announced when it reaches its limit: nightfall, a game clock, morale.
struct Counter {
    enum class By { Hand, Turn, Joker, Die };
    std::string name;
    By by = By::Turn;
    int start = 0;
    int limit = 8; ///< It counts down if this is below the start.
    int step = 1;  ///< Or the faces of the die, which is rolled as each turn ends.
    bool operator==(const Counter&) const = default;
};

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

    Method method;
    std::vector<CardRule> cards;
    std::vector<Grade> grades;
    std::vector<Scale> scales;
    std::optional<Test> test;
    RunRules runs;

    int stopsToEnd = 1; ///< Which turn-ending card ends the turn.
    int tokens = 0;
    bool rollOff = false;
    bool oncePerTurn = false;
    bool needsReadyUnit = false; ///< Cards beyond an activation for every unit are wasted.
    bool withGeneral = false;
    bool commandRadius = false;
    Orders orders = Orders::None;
    bool lostCardsLeave = false;  ///< A lost unit's card leaves the pile at once.
    std::optional<int> idleAfter; ///< Turns; 0 for never. Unset: see idleLimit().
    Exhaustion exhaustion;
    std::vector<Counter> counters;
    std::optional<CountdownRules> countdown;
    std::optional<ChanceDeck> chance;
    std::optional<BlunderRules> blunders;
    Pictures pictures;
    bool operator==(const RuleSet&) const = default;
};

/// A blank grade where the rule set has none for so many stars.
const Grade& gradeFor(const RuleSet& rules, int stars);
const Grade* findGrade(const RuleSet& rules, const std::string& id);
/// The scale whose grades are in force, if any.
const Scale* scaleInForce(const RuleSet& rules);

Piles pilesOf(const RuleSet& rules);
TurnLength turnLengthOf(const RuleSet& rules);
/// Whether the sides take goes in order. If not, each card says whose it is.
bool alternates(const RuleSet& rules);
/// Whether players hold cards and choose among them.
bool playersChoose(const RuleSet& rules);
bool handsAreSecret(const RuleSet& rules);
/// Whether a card belongs to the side that plays it.
bool cardsAreCommon(const RuleSet& rules);
int commandDie(const RuleSet& rules);
inline constexpr int usualIdleTurns = 3;
/// The turns without acting after which a unit is flagged, or 0. It is on by itself where cards name units.
int idleLimit(const RuleSet& rules);
bool atLimit(const Counter& counter, int value);

Owner ownerFor(SideId side);
std::optional<SideId> soleSide(Owner owner);
bool hasFace(const CardRule& card);
/// A card with a number and nothing else, as the usual numbered deck has.
bool isNumbered(const CardRule& card);

} // namespace galloper
