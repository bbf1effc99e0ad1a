#include "ui/prompts/choice_keys.h"

#include "core/battle/questions/offers.h"
#include "core/battle/state/called.h"

namespace galloper {

ChoicePlaces::ChoicePlaces(const View& view) : view_(view) {
    const RuleSet& rules = *view.rules;
    const forms::Form& form = rules.phases[view.phase].form;
    if (about<FirstGoChoice>(view.question))
        for (const SideId side : view.forces->sideIds())
            add(GoFirst{side});
    for (const Input& input : forms::buttonsOf(form))
        add(input);
    for (int place = 0; const Modifier& modifier : forms::modifiersOf(form))
        if (const ToggleModifier toggle{place++}; modifier.counts != Modifier::Counts::StrengthLost)
            add(toggle);
    addDiceAndOrders();
    addSpendings();
    if (hasGroups(view)) {
        add(ToggleGroup{});
        if (groupsArePicked(view) && forms::buttonsOf(form).empty())
            add(TakeGo{});
    }
    if (rules.initiative)
        for (const Input& input :
             {Input(NameNext{}), Input(MoveInitiative{.isSeized = true}), Input(MoveInitiative{})})
            add(input);
}

void ChoicePlaces::addDiceAndOrders() {
    const RuleSet& rules = *view_.rules;
    for (int place = 0; place < count(rules.abilities) && displayOf(view_).board; ++place)
        add(PlaceDice{place});
    for (int place = 0; place < count(rules.abilities); ++place)
        if (rules.abilities[place].moreDice == 0)
            add(SpendDice{.ability = place});
    if (placesDice(rules))
        add(SpendDice{});
    if (rules.orderChoices.empty())
        return;
    const std::size_t order = Input(ChooseOrder{}).index();
    for (int place = 0; place < count(rules.orderChoices); ++place)
        kinds_.push_back({order, place});
    for (int place = 0; place < count(rules.orderChoices); ++place)
        if (rules.orderChoices[place].outOfTurn)
            kinds_.push_back({order, -1 - place});
    add(KeepOrder{});
}

void ChoicePlaces::addSpendings() {
    for (const SideId side : view_.forces->sideIds())
        for (int meter = 0; meter < count(view_.rules->counters); ++meter)
            for (int place = 0; const Spending& spending : view_.rules->counters[meter].spendings)
                if (const SpendMeter spend{side, meter, place++};
                    spending.gives != Spending::Gives::LastUnits)
                    add(spend);
}

void ChoicePlaces::add(const Input& input) {
    if (placeOf(input) == size())
        kinds_.push_back(kindOf(input));
}

ChoicePlaces::Kind ChoicePlaces::kindOf(const Input& input) const {
    Kind kind{input.index()};
    kind.which = match(
        input, [](const TryFor& tried) { return tried.attempt; },
        [](const EndGo& end) { return end.command ? 1 : 0; },
        [](const PlayDice& dice) { return dice.pips.size() == 1 ? dice.pips.front() : 0; },
        [](const GoFirst& first) { return indexOf(first.side); },
        [](const ToggleModifier& toggle) { return toggle.modifier; },
        [](const MoveInitiative& move) { return move.isSeized ? 1 : 0; },
        [](const OneOf<PlaceDice, SpendDice> auto& dice) { return dice.ability.value_or(-1); },
        [&](const ChooseOrder& chosen) {
            return isActing(view_, chosen.side) ? chosen.order : -1 - chosen.order;
        },
        [&](const SpendMeter& spend) {
            // Only the side that is acting can add to its card, but any side can do the rest.
            if (view_.rules->counters[spend.meter].spendings[spend.spending].gives !=
                Spending::Gives::Activation)
                kind.side = spend.side;
            return (spend.meter * mostCopies) + spend.spending;
        },
        [](const auto&) { return 0; });
    return kind;
}

int ChoicePlaces::placeOf(const Input& input) const {
    return static_cast<int>(std::ranges::find(kinds_, kindOf(input)) - kinds_.begin());
}

QString keyAt(int place) {
    return QStringLiteral("1234567890AKLMOVWXZ").mid(place, 1);
}

} // namespace galloper
