#include "core/battle/rules/likeness.h"
#include "core/forms/deal/play.h"
#include "core/forms/draw/play.h"
#include "core/forms/goes/play.h"
#include "core/forms/hand/play.h"
#include "core/forms/points/play.h"
#include "core/forms/test/play.h"

// Each call goes to the function of the same name in the form's own folder, so a form that lacks one does not
// compile. form.h, problems.h and form_in_play.h say what each is for.
namespace galloper::forms {
namespace {

template <class Call>
decltype(auto) inPlay(const Tabletop& table, Call call) {
    return std::visit(call, table.rules->phases[table.phase].form);
}

} // namespace

Dealing dealingOf(const Form& form) {
    return std::visit([](const auto& own) { return dealing(own); }, form);
}

bool isStudied(const Form& form) {
    return std::visit([](const auto& own) { return hasOnlyStudiedSettings(own); }, form);
}

std::vector<Problem> problemsOf(const Form& form) {
    return std::visit([](const auto& own) { return problems(own); }, form);
}

Ask nextQuestion(const Battle& battle) {
    return inPlay(battle, [&](const auto& own) { return question(own, battle); });
}

bool canGo(const Battle& battle, int go) {
    return inPlay(battle, [&](const auto& own) { return isAbleToGo(own, battle, go); });
}

Answers legalChoices(const Battle& battle) {
    return inPlay(battle, [&](const auto& own) { return choices(own, battle); });
}

const Answer& usualChoice(const Tabletop& table, Seat seat, const Answers& answers) {
    return inPlay(table, [&](const auto& own) -> const Answer& { return usual(own, table, seat, answers); });
}

void tidyUp(Referee& referee) {
    inPlay(*referee, [&](const auto& own) { afterPhase(own, referee); });
}

// A form leaves out those of the rest that mean nothing to it.

std::span<const Action> actionsOf(const Form& form) {
    return std::visit(
        [&](const auto& own) -> std::span<const Action> {
            if constexpr (requires { actions(own); })
                return actions(own);
            else
                return {};
        },
        form);
}

std::span<const Modifier> modifiersOf(const Form& form) {
    return std::visit(
        [&](const auto& own) -> std::span<const Modifier> {
            if constexpr (requires { modifiers(own); })
                return modifiers(own);
            else
                return {};
        },
        form);
}

std::vector<std::string> metersSteppedBy(const Form& form) {
    return std::visit(
        [&](const auto& own) -> std::vector<std::string> {
            if constexpr (requires { metersStepped(own); })
                return metersStepped(own);
            else
                return {};
        },
        form);
}

std::vector<std::string> attemptsIn(const Form& form) {
    return std::visit(
        [&](const auto& own) -> std::vector<std::string> {
            if constexpr (requires { attemptNames(own); })
                return attemptNames(own);
            else
                return {};
        },
        form);
}

bool setDie(Form& form, int faces) {
    return std::visit(
        [&](auto& own) -> bool {
            if constexpr (requires { changeDie(own, faces); })
                return changeDie(own, faces);
            else
                return false;
        },
        form);
}

bool setLength(Form& form, TurnLength length) {
    return std::visit(
        [&](auto& own) -> bool {
            if constexpr (requires { changeLength(own, length); })
                return changeLength(own, length);
            else
                return false;
        },
        form);
}

std::optional<AskDie> commandRoll(const Tabletop& table, SideId side) {
    return std::visit(
        [&](const auto& own) -> std::optional<AskDie> {
            if constexpr (requires { rollOf(own, table, side); })
                return rollOf(own, table, side);
            else
                return std::nullopt;
        },
        cardFormOf(*table.rules));
}

std::vector<Offer> offersOf(const Battle& battle) {
    return std::visit(
        [&](const auto& own) -> std::vector<Offer> {
            if constexpr (requires { offers(own, battle); })
                return offers(own, battle);
            else
                return {};
        },
        battle.rules->phases[battle.phase].form);
}

std::optional<int> kindOfCard(const Tabletop& table, const Card& card) {
    return std::visit(
        [&](const auto& own) -> std::optional<int> {
            if constexpr (requires { kindOf(own, table, card); })
                return kindOf(own, table, card);
            else
                return std::nullopt;
        },
        table.rules->phases[table.phase].form);
}

std::optional<RuleSet> sameOddsAs(const RuleSet& rules) {
    return std::visit(
        [&](const auto& own) -> std::optional<RuleSet> {
            if constexpr (requires { simplerRules(own, rules); })
                return simplerRules(own, rules);
            else
                return std::nullopt;
        },
        cardFormOf(rules));
}

void dealHands(Referee& referee) {
    std::visit(
        [&](const auto& own) {
            if constexpr (requires { afterShuffle(own, referee); })
                afterShuffle(own, referee);
        },
        cardFormOf(referee.rules()));
}

template <class Reply>
Refused take(Referee& referee, const Reply& reply) {
    return inPlay(*referee, [&](const auto& own) -> Refused {
        // A form takes only the kinds of answer that it asks for.
        if constexpr (requires { answer(own, referee, reply); })
            return answer(own, referee, reply);
        else
            return refuse(Refusal::Why::NotAsked);
    });
}
template Refused take(Referee&, const CardTurned&);
template Refused take(Referee&, const DieRolled&);
template Refused take(Referee&, const PlayCard&);
template Refused take(Referee&, const TakeAction&);
template Refused take(Referee&, const TakeGo&);
template Refused take(Referee&, const DiceDue&);
template Refused take(Referee&, const LotDrawn&);
template Refused take(Referee&, const NameUnit&);
template Refused take(Referee&, const TryFor&);
template Refused take(Referee&, const PlayDice&);
template Refused take(Referee&, const NextCard&);
template Refused take(Referee&, const EndGo&);
template Refused take(Referee&, const Hold&);
template Refused take(Referee&, const Interrupt&);
template Refused take(Referee&, const ToggleCommander&);

} // namespace galloper::forms
