#include "core/activation/house_rules.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "ui/countdown/editors.h"
#include "ui/widgets/controls.h"
#include "ui/words/play/friction.h"
#include "ui/workshop/settings_panel.h"

namespace galloper {

namespace {

template <class Part, class Value>
RuleLens<Value> ofPart(std::optional<Part> RuleSet::* part, Value Part::* field) {
    return lens<RuleSet>([=](auto& rules) { return rules.*part ? &(*(rules.*part).*field) : nullptr; });
}

} // namespace

void SettingsPanel::addBonuses() {
    beginGroup();
    add(bound_.line(
        {bound_.check(tr("Tactic cards: King, Queen and Jack"),
                      {hasTacticCards,
                       [](RuleSet& rules, bool on) { setTacticCards(rules, on, cardPalette().cards); }})},
        hasOwnPile));
    add(bound_.line({bound_.switchedNumber(tr("Tokens a side, each pulling an undrawn card"),
                                           member(&RuleSet::tokens), 2)},
                    [](const RuleSet& rules) {
                        return (turnsTopCard(rules) && !cardsAreCommon(rules)) || rules.tokens > 0;
                    }));
    addProblems(Setting::Tokens);
}

void SettingsPanel::addCountdown() {
    const RuleLens<bool> on = present(member(&RuleSet::countdown), sampleCountdown());
    QPushButton* table = newButton(tr("Ferocity table…"), Role::Link, [this] {
        editFerocity(this, *draft_.rules().countdown, [this](const CountdownRules& kept) {
            draft_.change([&](RuleSet& rules) { rules.countdown = kept; });
        });
    });
    add(bound_.line(
        {bound_.check(tr("A countdown by event sticks"), on), stretch, bound_.line({table}, on.get)}));
    addProblems(Setting::Countdown);
}

void SettingsPanel::addChance() {
    const std::vector<ChanceDeck>& decks = builtInChanceDecks();
    const RuleLens<bool> on = present(member(&RuleSet::chance), decks.front());
    const auto of = [](auto field) { return ofPart(&RuleSet::chance, field); };
    QStringList periods;
    for (const ChanceDeck& deck : decks)
        periods << ruleText(deck.name);
    const RuleLens<int> period{
        [&decks](const RuleSet& rules) {
            return rules.chance ? static_cast<int>(
                                      std::ranges::find(decks, rules.chance->events, &ChanceDeck::events) -
                                      decks.begin())
                                : 0;
        },
        [&decks](RuleSet& rules, int index) {
            if (index < count(decks)) {
                rules.chance->name = decks[index].name;
                rules.chance->events = decks[index].events;
            }
        }};
    QPushButton* events = newButton(tr("Edit the events…"), Role::Link, [this] {
        editChanceEvents(this, *draft_.rules().chance, [this](const ChanceDeck& kept) {
            draft_.change([&](RuleSet& rules) { rules.chance = kept; });
        });
    });
    QLabel* frequency = newParagraph({}, Role::Quiet);
    draft_.watch(frequency, [frequency](const RuleSet& rules) {
        frequency->setText(rules.chance ? chanceFrequency(*rules.chance) : QString());
    });
    add(bound_.check(tr("A chance deck"), on));
    add(bound_.line({bound_.choice(tr("Its events"), periods << tr("Your own"), period), stretch, events},
                    on.get));
    add(bound_.labelled(tr("Blank cards"), bound_.number({}, 0, mostCopies, of(&ChanceDeck::blanks)),
                        on.get));
    add(bound_.line({frequency},
                    [](const RuleSet& rules) { return rules.chance && rules.chance->blanks > 0; }));
    add(bound_.labelled(tr("A card is drawn"),
                        bound_.choice({}, {tr("Each turn"), tr("On the Queen of Spades"), tr("By hand")},
                                      asIndex(of(&ChanceDeck::drawn))),
                        on.get));
    add(bound_.line({bound_.check(tr("Reshuffle it after every draw"), of(&ChanceDeck::reshuffleEachDraw))},
                    on.get));
    addProblems(Setting::Chance);
}

void SettingsPanel::addBlunders() {
    const RuleLens<bool> on = present(member(&RuleSet::blunders), BlunderRules{});
    const auto of = [](auto field) { return ofPart(&RuleSet::blunders, field); };
    add(bound_.check(tr("Blunders, from a secret card"), on));
    add(bound_.line({bound_.check(tr("Solo: Galloper holds and plays the cards"), of(&BlunderRules::solo))},
                    on.get));
    add(bound_.labelled(tr("Live cards"),
                        bound_.choice({}, {tr("Aces"), tr("Court cards")}, asIndex(of(&BlunderRules::live))),
                        on.get));
    add(bound_.labelled(tr("Cards that a side may hold"), bound_.number({}, 1, 2, of(&BlunderRules::held)),
                        on.get));
    add(bound_.line({bound_.check(tr("Reshuffle the pack every turn"), of(&BlunderRules::reshuffleEachTurn))},
                    on.get));
    add(bound_.labelled(tr("Immune within, in inches"),
                        bound_.number({}, 0, 999, of(&BlunderRules::immuneWithin)), on.get));
    add(bound_.labelled(tr("A forced attack needs"),
                        bound_.number({}, 1, usualDie, of(&BlunderRules::attackNeeds)), on.get));
    add(bound_.labelled(tr("A forced retreat needs"),
                        bound_.number({}, 1, usualDie, of(&BlunderRules::retreatNeeds)), on.get));
}

} // namespace galloper
