#include "ui/prompts/choice_row.h"

#include "ui/prompts/choice_keys.h"
#include "ui/prompts/standing_orders.h"
#include "ui/words/play/choices.h"

namespace galloper {
namespace {

bool isSame(const Input& one, const Input& other) {
    return std::visit(
        [&]<class Kind>(const Kind& own) {
            if constexpr (std::equality_comparable<Kind>)
                return is<Kind>(other) && own == std::get<Kind>(other);
            else
                return is<Kind>(other);
        },
        one);
}

/// The row's buttons, by their places.
class Buttons {
public:
    explicit Buttons(const View& view) : places_(view) {}

    /// Those that have the same place share a button, which opens a menu.
    void add(const ChoiceWords& words, const Input& input, bool isUsual) {
        const Choice first{.label = words.name,
                           .terms = words.terms,
                           .reason = words.tip,
                           .isUsual = isUsual,
                           .isOn = words.isOn};
        all_.try_emplace(places_.placeOf(input), first)
            .first->second.members.push_back({words.member, input, words.terms});
    }

    void addAfterTheRest(const Choices& choices) {
        for (int place = places_.size() + (all_.contains(places_.size()) ? 1 : 0);
             const Choice& choice : choices)
            others_[place++] = choice;
    }

    Choices inOrder() && {
        for (auto& [place, choice] : all_)
            settleMembers(choice);
        all_.merge(others_);
        Choices choices;
        for (auto& [place, choice] : all_) {
            choice.key = keyAt(place);
            choices.push_back(std::move(choice));
        }
        return choices;
    }

private:
    static void settleMembers(Choice& choice) {
        Choices& members = choice.members;
        if (members.size() == 1) {
            choice.terms = dotted({choice.terms, members.front().label});
            choice.does = members.front().does;
            members.clear();
        } else if (std::ranges::count(members, choice.terms, &Choice::terms) < count(members)) {
            choice.terms.clear();
            for (Choice& member : members)
                member.label = dotted({member.terms, member.label});
        }
    }

    ChoicePlaces places_;
    std::map<int, Choice> all_;
    std::map<int, Choice> others_;
};

void addAnswers(Buttons& buttons, const Audience& audience, const std::vector<int>& picked) {
    const Question& question = audience.view.question;
    for (const Answer& answer : question.answers) {
        std::optional<ChoiceWords> words = wordsFor(audience.view, answer);
        const auto* dice = std::get_if<PlayDice>(&answer.input);
        if (!words || !audience.may(answer.input) || (!picked.empty() && (!dice || dice->pips != picked)))
            continue;
        if (picked.empty() && dice && dice->pips.size() > 1)
            words = {Prompts::tr("Add dice"),
                     {},
                     labelled(words->name, words->terms),
                     Prompts::tr("Or click the dice to pick them up.")};
        buttons.add(*words, answer.input,
                    !picked.empty() || (question.usual && isSame(*question.usual, answer.input)));
    }
}

/// The opponent measures its own distances on the battlefield.
bool isSetByOpponent(const View& view, const Input& input) {
    const auto* tap = std::get_if<ToggleModifier>(&input);
    return tap && isOpponents(view, view.question.seat) &&
           forms::modifiersOf(view.rules->phases[view.phase].form)[tap->modifier].measures !=
               Modifier::Measures::Nothing;
}

void addOffers(Buttons& buttons, const Audience& audience) {
    for (const Offer& offer : audience.view.offers)
        if (const std::optional<ChoiceWords> words = wordsFor(audience.view, {offer.input});
            words && audience.may(offer.input) && !isSetByOpponent(audience.view, offer.input))
            buttons.add(*words, offer.input, false);
    buttons.addAfterTheRest(standingOrdersFor(audience));
}

} // namespace

std::vector<int> pipsPicked(const View& view, const Selection& selection) {
    const GoShown go = shownOf(view.inHand);
    std::vector<int> pips;
    for (int place = 0; const int die : go.dice)
        if (selection.dice.contains(place++))
            pips.push_back(die);
    return pips;
}

ChoiceRow choiceRowFor(const Audience& audience, const Selection& selection) {

    const View& view = audience.view;
    const std::vector<int> picked = pipsPicked(view, selection);
    const GoShown go = shownOf(view.inHand);
    Buttons buttons(view);
    addAnswers(buttons, audience, picked);
    if (picked.empty())
        addOffers(buttons, audience);
    ChoiceRow row{.choices = std::move(buttons).inOrder()};
    row.isShown = !row.choices.empty() || hasChoices(*view.rules);
    if (row.choices.empty() && !picked.empty())
        row.note = Prompts::tr("These dice cannot be played together. Click one to put it down.");
    if (const std::vector<PlayDice> ways = allOf<PlayDice>(view.question.answers);
        !ways.empty() && audience.may(ways.front()))
        for (int place = 0; const int pips : go.dice) {
            row.dice.push_back(
                {.label = num(pips), .does = PickDie{place}, .isOn = selection.dice.contains(place)});
            ++place;
        }
    return row;
}

} // namespace galloper
