#pragma once

#include "core/battle/game/game.h"
#include "core/battle/questions/inputs.h"

namespace galloper {

/// The laptop. It holds the seed and the file, and may ask for anything.
struct TheHost {};
inline constexpr TheHost theHost;
using Who = std::variant<TheHost, Seat>;

// Requests that leave their outcome to Galloper's generator.

/// The obvious next thing: a card, a roll, the opponent's move or the usual choice.
struct Press {};
/// The same for a battle with nobody at the table.
struct PlayUnattended {};
struct DiscardTop {};
/// Gives the undrawn cards a new order, so that a card that was taken back need not come again.
struct ShuffleUndrawn {};
struct RollHandful {
    Handful dice;
};
struct TurnChanceCard {
    std::optional<int> real; ///< Set where it came up in a real deck.
};
/// The countdown's obvious next thing. It leaves postures to the players, and real dice too.
struct PressCountdown {};
/// Galloper answers a side's next question: it picks a posture, rolls the die or draws a stick.
struct AdvanceCountdown {
    SideId side = SideId::Red;
};
/// For each of the defender's units. What the dice do is for the players' own rules to say.
struct RollDepletion {};
/// One answer in five has a twist.
struct AskTheDice {
    std::string text;
    int chance = 50;
};
inline constexpr std::array likelihoods{10, 30, 50, 70, 90};

// Cards from the real table.

struct EnterCard {
    Card card;
    std::optional<std::variant<int, Verdict>> roll; ///< That was made for it.
};
/// One of a written list, which says nothing of any other roll or choice.
struct EnterListedCard {
    EnterCard listed;
};
/// Makes the card that is showing a discard, as if it had never been played.
struct DiscardLastCard {};

// What players tell the opponent.

/// Those that it already has as they are keep their plans.
struct ChangeOpposition {
    solo::Opposition wanted;
};
struct RevealMarker {
    SideId side = SideId::Red;
    int marker = 0;
};
/// Takes back the orders that some units have just had, and asks for others.
struct TurnDownOrders {
    std::vector<UnitId> units;
};

// What only the opponent asks.

/// Its plan, wings and markers are now these.
struct AdoptPlan {
    Shared<solo::Opponent> now;
};
struct OrderUnits {
    SideId side = SideId::Red;
    std::vector<UnitOrdered> orders;
    std::vector<MarkerMoved> markers;
};
/// Where its units stand as they come on to the table.
struct SetDownUnits {
    SideId side = SideId::Red;
    std::vector<TroopsMoved> places;
};
/// What it will do with its newest secret card.
struct PlanBlunder {
    SideId side = SideId::Red;
    BlunderPlan plan;
};

/// Anything that changes a battle or its record.
using Request = std::variant<Input, Press, PlayUnattended, DiscardTop, ShuffleUndrawn, RollHandful,
                             TurnChanceCard, PressCountdown, AdvanceCountdown, RollDepletion, AskTheDice,
                             EnterCard, EnterListedCard, DiscardLastCard, ChangeOpposition, RevealMarker,
                             TurnDownOrders, AdoptPlan, OrderUnits, SetDownUnits, PlanBlunder, Undo, Redo,
                             Title, Reminder, PlayOptions, Note, Result, Wording, Omissions>;
using Requests = std::vector<Request>;

/// These stand outside the steps, and so are still taken once the battle is over.
template <class Kind>
concept Annotation = isAmong<Kind, Title, Reminder, PlayOptions, Note, Result, Wording, Omissions>;
inline bool isAnnotation(const Request& request) {
    return std::visit([]<class Kind>(const Kind&) { return Annotation<Kind>; }, request);
}

/// The last step's card as a discard, if that step only turned one from a pile.
std::optional<Discard> discardOfLastCard(const Game& game);

} // namespace galloper
