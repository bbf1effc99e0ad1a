#include "ui/widgets/house_switches.h"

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

} // namespace

HouseSwitches::HouseSwitches(int columns)
    : cap_{new QCheckBox(tr("Cap a run at")), newSpinBox(1, mostValue, usualCap)},
      diminish_{new QCheckBox(tr("Runs diminish")), comboOf({tr("to no less than 1"), tr("to nothing")})},
      chance_{new QCheckBox(tr("Chance deck")), new QComboBox},
      blunders_{new QCheckBox(tr("Blunders")), comboOf({tr("for two players"), tr("solo")})},
      lastTurn_{new QCheckBox(tr("Last turn")), newSpinBox(1, 999, usualLastTurn)},
      countdown_(new QCheckBox(tr("A countdown for who attacks"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(22);
    grid->setVerticalSpacing(3);
    const auto add = [&](QCheckBox* on, QWidget* value, const QString& tip) {
        auto* line = new QWidget;
        line->setLayout(rowOf({on, stretch}));
        setTip(on, tip);
        connect(on, &QCheckBox::clicked, this, &HouseSwitches::changed);
        if (value) {
            value->setAccessibleName(on->text());
            value->setFixedWidth(columns > 1 ? 190 : 200);
            line->layout()->addWidget(value);
        }
        const int place = grid->count();
        grid->addWidget(line, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
    };
    // Picking a value is as good as switching its rule on.
    const auto follow = [this](QCheckBox* on) {
        return [this, on] {
            on->setChecked(true);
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
    add(countdown_, nullptr, tr("Before the battle, event sticks decide who attacks and how hard."));
    for (const Switch<QSpinBox>& number : {cap_, lastTurn_})
        connect(number.value, &QSpinBox::valueChanged, this, follow(number.on));
    for (const Switch<QComboBox>& choice : {diminish_, chance_, blunders_})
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
    return rules;
}

void HouseSwitches::suggestDeck(int builtIn) {
    if (!chance_.on->isChecked())
        chance_.value->setCurrentIndex(builtIn);
}

} // namespace galloper
