#include "ui/prompts/choice_row.h"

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

/// Those with the same name and terms share a button, which opens a menu.
void join(Choices& all, const ChoiceWords& words, const Input& input, bool isUsual) {
    auto found = std::ranges::find_if(all, [&](const Choice& other) {
        return !words.member.isEmpty() && other.label == words.name && other.terms == words.terms;
    });
    if (found == all.end())
        found = all.insert(found, {.label = words.name,
                                   .terms = words.terms,
                                   .reason = words.tip,
                                   .isUsual = isUsual,
                                   .isOn = words.isOn});
    found->members.push_back({words.member, input});
}

void addAnswers(Choices& all, const Audience& audience, const std::vector<int>& picked) {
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
        join(all, *words, answer.input,
             !picked.empty() || (question.usual && isSame(*question.usual, answer.input)));
    }
}

// The acting side's come first, so that their keys are the same whoever acts.
void addOffers(Choices& all, const Audience& audience) {
    std::vector<Offer> offers = audience.view.offers;
    std::ranges::stable_partition(
        offers, [&](const Offer& offer) { return !offer.side || isActing(audience.view, *offer.side); });
    for (const Offer& offer : offers)
        if (const std::optional<ChoiceWords> words = wordsFor(audience.view, {offer.input});
            words && audience.may(offer.input))
            join(all, *words, offer.input, false);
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
    constexpr int lastDigit = 9;
    const View& view = audience.view;
    const std::vector<int> picked = pipsPicked(view, selection);
    const GoShown go = shownOf(view.inHand);
    ChoiceRow row;
    addAnswers(row.choices, audience, picked);
    if (picked.empty())
        addOffers(row.choices, audience);
    for (int key = 0; Choice & choice : row.choices) {
        if (++key <= lastDigit)
            choice.key = QString::number(key);
        if (choice.members.size() > 1)
            continue;
        choice.terms = dotted({choice.terms, choice.members.front().label});
        choice.does = choice.members.front().does;
        choice.members.clear();
    }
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
