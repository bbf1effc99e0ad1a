#pragma once

namespace galloper {

enum class Piles { Shared, EachSide, EachGeneral };
enum class TurnLength { Pile, OneGoEach };

/// How a form handles cards and goes. It is all that the other rules know of one.
struct Dealing {
    enum class Cards {
        None,
        Turned, ///< From the top of a pile.
        Chosen, ///< From a hand.
        Spent,  ///< From a hand, to pay for an action.
        Read,   ///< From the top of a pile, for the form to say what comes of it.
        Dealt,  ///< From ordinary packs, to be called in order.
    };
    enum class Hands { Open, Secret };
    enum class Goes {
        OnePress,
        Pips,       ///< One press, and then each unit that is ticked off spends some of what it gave.
        UnitByUnit, ///< The form itself says which units may act.
        Unbounded,  ///< Likewise, and only the dice end the turn.
    };
    enum class Rolls { Never, AgainstLevel, AgainstRating, Otherwise };

    /// How several units can act as one.
    enum class Groups {
        None,
        Ticked, ///< The first that is ticked off pays for the rest.
        Named,  ///< They are picked, and then the form activates them together.
    };

    Cards cards = Cards::None;
    Hands hands = Hands::Open;
    Piles piles = Piles::Shared;
    TurnLength length = TurnLength::OneGoEach;
    bool alternates = true; ///< The sides take goes in order. If not, each card says whose it is.
    Rolls rolls = Rolls::Never;
    Goes goes = Goes::OnePress;
    bool usesGradesDie = false;
    bool usesGradesBonus = false;
    int jokers = 0; ///< In each ordinary pack.
    bool dealsToCommands = false;
    int failuresToStop = 0; ///< Where each die that passes is an action, so many that fail end the side's go.
    Groups groups = Groups::Ticked;
    bool placesDice = false;
    int mostInHand = 0; ///< Where hands are kept from turn to turn.
    bool operator==(const Dealing&) const = default;
};

} // namespace galloper
