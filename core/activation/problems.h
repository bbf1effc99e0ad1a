#pragma once

#include "core/activation/rule_set.h"
#include "core/friction/countdown.h"
#include "core/parts/results.h"

namespace galloper {

/// The part of a rule set that a problem should be shown beside.
enum class Setting {
    Cards,
    Drawing,
    Grades,
    Test,
    Runs,
    Warnings,
    Stops,
    Tokens,
    RollOff,
    Sides,
    Chance,
    Countdown,
    Phases,
    Results,
    Blunders,
    Targets,
    Meters,
    Orders,
    Abilities,
    SideNumbers
};

/// A combination of settings that cannot be played.
struct Problem {
    enum class Kind {
        EmptyPile,
        SideHasNoCards,
        TurnNeverEnds,
        OnlyJokers,
        CardHasNoSide,
        CardHasSide,
        JokerInHand,
        CardIsBlank,
        ValueBelowOne,
        UnknownGrade,
        StarsHaveNoGrade,
        StarsHaveTwoGrades,
        GradeHasNoTarget,
        TargetAboveDie,
        TestWithoutCards,
        NamingNeedsSingleCards,
        RunsCannotHappen,
        WarningsOutOfOrder,
        TooFewStops,
        TokensNeedOwnCards,
        NobodyStarts,
        NoFreeAction,
        HandOverLimit,
        TooManySides,
        TriggerNeverTurned,
        ChanceDeckEmpty,
        FerocityFaulty,
        PhasesDealDifferently,
        PhasesNeedGoes,
        TableGap,
        TableOverlap,
        NoAttempts,
        NoTarget,
        GradeHasNoRating,
        DiceNeverEndTurn,
        CardNeedsNumber,
        JokerNotPlayed,
        UnknownMeter,
        MeterIsNobodys,
        MeterTooSmall,
        MeterNeverFilled,
        MeterNeedsCards,
        OrdersNeedCards,
        TargetNeverRolled,
        AbilityNeverFilled,
        AbilityNeedsDice,
        SectionNeverUsed,
        SectionNotNamed,
        PhaseCannotBeOneSides,
        PhaseIsNobodys,
        NumberNotInRules,
    };
    Kind kind = Kind::EmptyPile;
    Setting setting = Setting::Cards;
    std::optional<SideId> side;
    std::optional<int> line; ///< A place in RuleSet::cards.
    std::string grade;
    int number = 0;
    std::string name;         ///< Of a meter or an ability.
    std::optional<int> phase; ///< Where it is in one phase's form.
    bool operator==(const Problem&) const = default;
};

/// What stops these forces from playing under these rules.
std::vector<Problem> problemsOf(const RuleSet& rules, const Forces& forces);
/// What stops two ordinary armies from doing so, under generals of any grade.
std::vector<Problem> problemsOf(const RuleSet& rules);

/// A table's gap or overlap, if it has one, as a problem with that setting.
std::vector<Problem> problemsOf(const std::optional<TableFault>& fault, Setting setting);

namespace forms {
/// What is wrong with a form's own settings.
std::vector<Problem> problemsOf(const Form& form);
} // namespace forms

} // namespace galloper
