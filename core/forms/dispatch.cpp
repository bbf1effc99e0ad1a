#include "core/activation/side_numbers.h"
#include "core/battle/rules/likeness.h"
#include "core/forms/deal/play.h"
#include "core/forms/draw/play.h"
#include "core/forms/goes/play.h"
#include "core/forms/hand/play.h"
#include "core/forms/place/play.h"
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

/// With the numbers of the side whose go it is.
template <class Call>
decltype(auto) inPlay(const Battle& battle, Call call) {
    const bool areAlike = battle.sideForms.empty();
    return std::visit(call, areAlike ? battle.rules->phases[battle.phase].form
                                     : formOf(battle, sideAt(battle, battle.go)));
}

} // namespace

Dealing dealingOf(const Form& form) {
    return std::visit([](const auto& own) { return dealing(own); }, form);
}

Display displayOf(const Form& form) {
    return std::visit([](const auto& own) { return display(own); }, form);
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
    if (!playsPhase(battle, sideAt(battle, go)))
        return false;
    return inPlay(battle, [&](const auto& own) { return isAbleToGo(own, battle, go); });
}

Answers legalChoices(const Battle& battle) {
    return inPlay(battle, [&](const auto& own) { return choices(own, battle); });
}

bool isChoice(const Battle& battle, const NameUnit& choice) {
    return inPlay(battle, [&](const auto& own) {
        if constexpr (requires { mayName(own, battle, choice.unit); })
            return battle.queue.empty() && mayName(own, battle, choice.unit);
        else
            return isChoice<NameUnit>(battle, choice);
    });
}

const Answer& usualChoice(const Tabletop& table, Seat seat, const Answers& answers) {
    return inPlay(table, [&](const auto& own) -> const Answer& { return usual(own, table, seat, answers); });
}

void tidyUp(Referee& referee) {
    inPlay(*referee, [&](const auto& own) { afterPhase(own, referee); });
}

std::span<const Action> actionsOf(const Form& form) {
    return std::visit([](const auto& own) { return actions(own); }, form);
}

std::span<const Modifier> modifiersOf(const Form& form) {
    return std::visit([](const auto& own) { return modifiers(own); }, form);
}

std::vector<std::string> metersSteppedBy(const Form& form) {
    return std::visit([](const auto& own) { return metersStepped(own); }, form);
}

std::vector<std::string> attemptsIn(const Form& form) {
    return std::visit([](const auto& own) { return attemptNames(own); }, form);
}

NumberPlaces numbersOf(Form& form) {
    return std::visit([](auto& own) { return numbers(own); }, form);
}

bool canFill(const Form& form, const Ability& ability) {
    return std::visit([&](const auto& own) { return fills(own, ability); }, form);
}

std::vector<Input> buttonsOf(const Form& form) {
    return std::visit([](const auto& own) { return buttons(own); }, form);
}

bool setDie(Form& form, int faces) {
    return std::visit([&](auto& own) { return changeDie(own, faces); }, form);
}

bool setLength(Form& form, TurnLength length) {
    return std::visit([&](auto& own) { return changeLength(own, length); }, form);
}

std::optional<AskDie> commandRoll(const Tabletop& table, SideId side) {
    return std::visit([&](const auto& own) { return rollOf(own, table, side); },
                      formFor(*table.rules, cardFormOf(*table.rules), side));
}

std::vector<Offer> offersOf(const Battle& battle) {
    return inPlay(battle, [&](const auto& own) { return offers(own, battle); });
}

std::optional<int> kindOfCard(const Tabletop& table, const Card& card) {
    return inPlay(table, [&](const auto& own) { return kindOf(own, table, card); });
}

std::optional<RuleSet> sameOddsAs(const RuleSet& rules) {
    return std::visit([&](const auto& own) { return simplerRules(own, rules); }, cardFormOf(rules));
}

void dealHands(Referee& referee) {
    std::visit([&](const auto& own) { afterShuffle(own, referee); }, cardFormOf(referee.rules()));
}

bool isKnown(const Tabletop& table, const State& state) {
    return match(
        state, [](std::monostate) { return true; },
        [&](const auto& own) { return namesOnlyKnown(own, table); });
}

template <class Reply>
Refused take(Referee& referee, const Reply& reply) {
    return inPlay(*referee, [&](const auto& own) { return answerIfTaken(own, referee, reply); });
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
template Refused take(Referee&, const PlaceDice&);
template Refused take(Referee&, const PickUpDie&);
template Refused take(Referee&, const Interrupt&);
template Refused take(Referee&, const ToggleCommander&);

} // namespace galloper::forms

namespace galloper {

GoShown shownOf(const GoInHand& go) {
    return match(
        go.state, [](std::monostate) { return GoShown(); },
        [&](const auto& own) { return shown(own, go.side); });
}

} // namespace galloper
