#include "ui/widgets/house_switches.h"

#include "core/activation/house_rules.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/widgets/controls.h"
#include "ui/words/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace galloper {
namespace {

constexpr int usualCap = 3;
constexpr int usualLastTurn = 8;
constexpr int usualTries = 3;

/// Wherever the rules say how often a unit may try to act.
std::vector<int*> triesIn(RuleSet& rules) {
    std::vector<int*> places;
    if (rules.test)
        places.push_back(&rules.test->tries);
    for (Phase& phase : rules.phases)
        for (const auto& [number, place] : forms::numbersOf(phase.form))
            if (number == SideNumber::Of::Tries)
                places.push_back(place);
    return places;
}

bool actsAgain(RuleSet rules) {
    return std::ranges::any_of(triesIn(rules), [](const int* tries) { return *tries > 1; });
}

void setActingAgain(RuleSet& rules, bool on) {
    for (int* tries : triesIn(rules))
        *tries = on ? usualTries : 1;
}

/// A unit beyond the radius rolls as it is ticked off, which it is not where a form calls units itself.
bool ticksUnitsOff(const RuleSet& rules) {
    return cardsActivate(rules) || playersChoose(rules) ||
           std::ranges::any_of(rules.phases, [](const Phase& phase) {
               return forms::displayOf(phase.form).modifiersAreCosts;
           });
}

void setRadius(RuleSet& rules, bool on) {
    rules.commandRadius = on;
    if (on)
        giveUsualTargets(rules);
}

using RuleTest = std::function<bool(const RuleSet&)>;

/// A house rule that only some sets can use.
struct Addition {
    QString name;
    QString tip;
    RuleTest isOn;
    RuleTest makesADifference;
    std::function<void(RuleSet&, bool)> set;

    bool suits(const RuleSet& rules) const {
        if (isOn(rules) || !makesADifference(rules))
            return isOn(rules);
        RuleSet with = rules;
        set(with, true);
        return problemsOf(with).size() <= problemsOf(rules).size();
    }
};

std::vector<Addition> additions() {
    return {
        {HouseSwitches::tr("Tactic cards"),
         HouseSwitches::tr("A King, a Queen and a Jack each give their side a bonus."), hasTacticCards,
         [](const RuleSet& rules) {
             return (cardsActivate(rules) || playersChoose(rules)) && !rules.diceInABag;
         },
         [](RuleSet& rules, bool on) { setTacticCards(rules, on, cardPalette().cards); }},
        {HouseSwitches::tr("Command radius"),
         HouseSwitches::tr("A unit that you mark as too far from its general must roll to act."),
         &RuleSet::commandRadius, ticksUnitsOff, setRadius},
        {HouseSwitches::tr("Acting again"),
         HouseSwitches::tr("A unit that has acted may try again, and each try is harder."), actsAgain,
         [](RuleSet rules) { return !triesIn(rules).empty(); }, setActingAgain},
        {HouseSwitches::tr("The initiative"),
         HouseSwitches::tr("A marker that a side holds, seizes or passes. Its holder says who acts next."),
         &RuleSet::initiative, canHaveInitiative, [](RuleSet& rules, bool on) { rules.initiative = on; }}};
}

/// A set with its own choice of orders has no use for written ones.
bool takesWrittenOrders(const RuleSet& rules) {
    return rules.orderChoices.empty() || rules.orders != Orders::None;
}

/// Lays out those that are not hidden, with no gaps between them.
void pack(QGridLayout& grid, const QWidgetList& widgets, int columns) {
    for (int place = 0; QWidget * widget : widgets) {
        grid.removeWidget(widget);
        if (widget->isHidden())
            continue;
        grid.addWidget(widget, place / columns, place % columns);
        ++place;
    }
}

} // namespace

void giveUsualTargets(RuleSet& rules) {
    giveTargets(rules, std::ranges::find_if(builtInRules(), [](const RuleSet& set) {
                           return set.test.has_value();
                       })->grades);
}

HouseSwitches::HouseSwitches(int columns)
    : columns_(columns), valued_(new QGridLayout), plain_(new QGridLayout),
      cap_{new QCheckBox(tr("Cap a run at")), newSpinBox(1, mostValue, usualCap)},
      diminish_{new QCheckBox(tr("Runs diminish")), comboOf({tr("to no less than 1"), tr("to nothing")})},
      chance_{new QCheckBox(tr("Chance deck")), new QComboBox},
      blunders_{new QCheckBox(tr("Blunders")), comboOf({tr("between players"), tr("solo")})},
      lastTurn_{new QCheckBox(tr("Last turn")), newSpinBox(1, 999, usualLastTurn)},
      orders_{new QCheckBox(tr("Standing orders")), comboOf({tr("changed on activation"), tr("delayed")})},
      countdown_(new QCheckBox(tr("A countdown for who attacks"))) {
    QVBoxLayout* column = columnIn(this, 0, 3);
    for (QGridLayout* grid : {valued_, plain_}) {
        grid->setHorizontalSpacing(22);
        grid->setVerticalSpacing(3);
        column->addLayout(grid);
    }
    for (int place = 0; place < columns; ++place)
        valued_->setColumnStretch(place, 1);
    plain_->setColumnStretch(2 * columns, 1);
    const auto add = [&](QCheckBox* on, QWidget* value, const QString& tip) {
        setTip(on, tip);
        connect(on, &QCheckBox::clicked, this, [this, on](bool ticked) {
            ticked_.erase(on);
            if (ticked)
                ticked_.insert(on);
            emit changed();
        });
        if (!value) {
            on->setParent(this);
            on->show();
            return;
        }
        value->setAccessibleName(on->text());
        value->setFixedWidth(columns > 1 ? 190 : 200);
        lines_ << new QWidget(this);
        QHBoxLayout* row = rowOf({on, stretch, value});
        // In a scroll area, the style sheet lets a list shrink.
        row->setStretch(2, 100);
        lines_.back()->setLayout(row);
        lines_.back()->show();
    };
    // Picking a value is as good as switching its rule on.
    const auto follow = [this](QCheckBox* on) {
        return [this, on] {
            on->setChecked(true);
            ticked_.insert(on);
            emit changed();
        };
    };
    cap_.value->setSuffix(u' ' + tr("cards"));
    add(cap_.on, cap_.value,
        tr("After so many cards in a row for one side, the rest of the run is worth nothing."));
    add(diminish_.on, diminish_.value, tr("Each card of a run is worth 1 less for each card before it."));
    add(chance_.on, chance_.value, tr("A card each turn, which may bring weather, help or mishaps."));
    add(blunders_.on, blunders_.value,
        tr("A secret card may make an enemy command attack, retreat or hold."));
    add(lastTurn_.on, lastTurn_.value, tr("Galloper says when it has been played."));
    add(orders_.on, orders_.value,
        tr("A unit keeps to its order until it is next activated. A delayed order is written beforehand."));
    add(countdown_, nullptr, tr("Before the battle, event sticks decide who attacks and how hard."));
    for (const Addition& addition : additions()) {
        additions_ << new QCheckBox(addition.name);
        add(additions_.back(), nullptr, addition.tip);
    }
    for (const Switch<QSpinBox>& number : {cap_, lastTurn_})
        connect(number.value, &QSpinBox::valueChanged, this, follow(number.on));
    for (const Switch<QComboBox>& choice : {diminish_, chance_, blunders_, orders_})
        connect(choice.value, &QComboBox::activated, this, follow(choice.on));
    present({});
}

void HouseSwitches::present(const RuleSet& rules) {
    const QSignalBlocker quiet(this);
    const int deck = std::max(0, chance_.value->currentIndex());
    decks_ = builtInChanceDecks();
    auto own = rules.chance ? std::ranges::find(decks_, rules.chance->events, &ChanceDeck::events)
                            : decks_.begin() + std::min(deck, count(decks_) - 1);
    if (own == decks_.end())
        own = decks_.insert(own, *rules.chance);
    chance_.value->clear();
    for (const ChanceDeck& offered : decks_)
        chance_.value->addItem(chance_.value->count() < count(builtInChanceDecks()) ? ruleText(offered.name)
                                                                                    : tr("Your own"));
    chance_.value->setCurrentIndex(static_cast<int>(own - decks_.begin()));
    cap_.value->setValue(rules.runs.cap.value_or(usualCap));
    diminish_.value->setCurrentIndex(rules.runs.diminishTo == 0 ? 1 : 0);
    blunders_.value->setCurrentIndex(rules.blunders && rules.blunders->solo ? 1 : 0);
    lastTurn_.value->setValue(rules.lastTurn.value_or(usualLastTurn));

    cap_.on->setChecked(rules.runs.cap.has_value());
    diminish_.on->setChecked(rules.runs.diminishTo.has_value());
    chance_.on->setChecked(rules.chance.has_value());
    blunders_.on->setChecked(rules.blunders.has_value());
    lastTurn_.on->setChecked(rules.lastTurn.has_value());
    countdown_->setChecked(rules.countdown.has_value());
    for (const QCheckBox* tamer : {cap_.on, diminish_.on})
        tamer->parentWidget()->setHidden(alternates(rules));

    if (!ticked_.contains(orders_.on))
        orders_.value->setCurrentIndex(rules.orders == Orders::Delayed ? 1 : 0);
    orders_.on->setChecked(rules.orders != Orders::None || ticked_.contains(orders_.on));
    orders_.on->parentWidget()->setHidden(!takesWrittenOrders(rules));
    for (int place = 0; const Addition& addition : additions()) {
        QCheckBox* on = additions_[place++];
        on->setChecked(addition.isOn(rules) || ticked_.contains(on));
        on->setHidden(!addition.suits(rules));
    }
    arrange();
}

void HouseSwitches::offerLastTurn(bool isOffered) {
    if (lastTurn_.on->parentWidget()->isHidden() != isOffered)
        return;
    lastTurn_.on->parentWidget()->setVisible(isOffered);
    arrange();
}

void HouseSwitches::arrange() {
    QWidgetList plain{countdown_};
    std::ranges::copy(additions_, std::back_inserter(plain));
    pack(*valued_, lines_, columns_);
    pack(*plain_, plain, 2 * columns_);
}

RuleSet HouseSwitches::appliedTo(RuleSet rules) const {
    const auto ifOn = []<class Value>(const QCheckBox* on, Value value) {
        return on->isChecked() ? std::optional<Value>(std::move(value)) : std::nullopt;
    };
    const QSignalBlocker quietCap(cap_.value);
    const QSignalBlocker quietTurn(lastTurn_.value);
    cap_.value->interpretText();
    lastTurn_.value->interpretText();
    if (!alternates(rules)) {
        rules.runs.cap = ifOn(cap_.on, cap_.value->value());
        rules.runs.diminishTo =
            ifOn(diminish_.on,
                 diminish_.value->currentIndex() == 1 ? 0 : std::max(1, rules.runs.diminishTo.value_or(1)));
    }
    const ChanceDeck& picked = decks_[chance_.value->currentIndex()];
    ChanceDeck deck = rules.chance.value_or(picked);
    if (std::exchange(deck.events, picked.events) != picked.events)
        deck.name = picked.name;
    rules.chance = ifOn(chance_.on, deck);
    BlunderRules blunders = rules.blunders.value_or(BlunderRules{});
    blunders.solo = blunders_.value->currentIndex() == 1;
    rules.blunders = ifOn(blunders_.on, blunders);
    rules.lastTurn = ifOn(lastTurn_.on, lastTurn_.value->value());
    rules.countdown = ifOn(countdown_, rules.countdown.value_or(sampleCountdown()));
    if (takesWrittenOrders(rules))
        rules.orders =
            ifOn(orders_.on, orders_.value->currentIndex() == 1 ? Orders::Delayed : Orders::Standing)
                .value_or(Orders::None);
    for (int place = 0; const Addition& addition : additions())
        if (const bool on = additions_[place++]->isChecked();
            on != addition.isOn(rules) && addition.suits(rules))
            addition.set(rules, on);
    return rules;
}

void HouseSwitches::suggestDeck(int builtIn) {
    if (!chance_.on->isChecked())
        chance_.value->setCurrentIndex(builtIn);
}

} // namespace galloper
