#include "core/bench/odds.h"

#include "core/activation/deck.h"
#include "core/battle/rules/decide.h"
#include "core/battle/rules/likeness.h"
#include "core/bench/kept_hands.h"
#include "core/bench/shape.h"
#include "core/bench/simulation.h"
#include "core/bench/solver.h"
#include "core/bench/twin_piles.h"
#include "core/bench/walk.h"
#include "core/forces/sections.h"
#include "core/match.h"

#include <cmath>

namespace galloper {

namespace {

/// Otherwise striking the lost off would move the others.
void fixSections(Forces& forces) {
    for (const SideId side : forces.sideIds()) {
        const std::vector<Flank> sections = sectionsOf(forces, side);
        for (Unit& unit : forces.units)
            if (sideOf(forces, unit.id) == side)
                unit.section = unit.struckOff ? Flank::Centre : sections[static_cast<std::size_t>(unit.id)];
    }
}

} // namespace

double Odds::errorOf(const Distribution& figure) const {
    return turns < 2 ? 0 : std::sqrt(figure.variance() / static_cast<double>(turns - 1));
}

Subject::Subject(RuleSet ruleSet, Forces armies) : rules(std::move(ruleSet)), forces(std::move(armies)) {
    if (rules.chance && rules.chance->drawn == ChanceDeck::Drawn::OnTrigger)
        rules.cards.push_back({.effect = Effect::Trigger, .owner = Owner::Nobody});
    // A bonus with no words is not kept in force, which would make every turn's table a new one.
    for (CardRule& card : rules.cards)
        if (!card.title.empty() && (card.effect == Effect::Text || card.effect == Effect::Tactic))
            card.text.clear();
    rules.chance.reset();
    rules.blunders.reset();
    rules.countdown.reset();
    // Nobody is there to step a meter by hand, and so to pin a unit, or to choose an order.
    std::erase_if(rules.counters, [](const Meter& meter) {
        return meter.by == Meter::By::Hand || (meter.spendings.empty() && meter.hinders == 0);
    });
    rules.orderChoices.clear();
    // Nor to pick a group, to use an ability, or to look at a card.
    rules.largestGroup.reset();
    rules.abilities.clear();
    rules.diceInABag = false;
    for (CardRule& card : rules.cards)
        card.showsACard = false;
    std::erase_if(rules.sideNumbers, [](const SideNumber& own) {
        return own.of == SideNumber::Of::LargestGroup || own.of == SideNumber::Of::ExhaustionPercent;
    });
    rules.morale.reset();
    if (warnsOfGoes(rules))
        rules.runs.warnings.reset();
    rules.lastTurn.reset();
    rules.states.clear();
    rules.pictures.clear();
    rules.id = rules.name = rules.designer = rules.about = {};
    // What is cleared is named, so that anything new is kept.
    for (Side& side : forces.sides) {
        side.name = side.army = side.player = {};
        side.sticks.clear();
        side.assets.clear();
        side.colours = {};
        side.record.clear();
    }
    std::erase_if(forces.generals, [](const General& general) { return general.post == Post{}; });
    for (General& general : forces.generals)
        general.name = general.notes = general.picture = general.key = {};
    if (usesSections(rules))
        fixSections(forces);
    // A command's card counts its units whether or not they then pass their rolls.
    const bool radiusCounts =
        rules.test || std::ranges::count(rules.cards, Repeat::NamingUnit, &CardRule::repeat) > 0;
    for (Unit& unit : forces.units) {
        unit.inRadius = unit.inRadius || !radiusCounts;
        unit.struckOff = !inPlay(unit);
        unit.order = unit.nextOrder = unit.notes = unit.picture = {};
        if (!picksByName(rules))
            unit.name.clear();
        unit.strength.reset();
        unit.states.clear();
        unit.arrival.reset();
        unit.lost = 0;
        unit.arrived = unit.removed = false;
    }
}

Battle Subject::start() const {
    Battle battle = emptyTable(rules, forces);
    setUp(battle);
    return battle;
}

TurnFigures::TurnFigures(const Tally& tally, int sides)
    : lead(tally.sides[SideId::Red].activations - tally.sides[SideId::Black].activations) {
    for (const SideId side : firstSides(sides)) {
        cards += tally.sides[side].cards;
        longestRun = std::max(longestRun, tally.sides[side].longestRun);
        biggestRun = std::max(biggestRun, tally.sides[side].biggestRun);
    }
}

Odds oddsOf(const Subject& subject, Depth depth, const Progress& progress) {
    if (std::optional<RuleSet> simpler = forms::sameOddsAs(subject.rules))
        return oddsOf({std::move(*simpler), subject.forces}, depth, progress);
    const Battle start = subject.start();
    const bool solvable = canSolve(start);
    std::optional<Odds> exact;
    if (solvable)
        exact = solve(start, depth, progress);
    else if (hasTwinPiles(start))
        exact = solveTwinPiles(start, progress);
    else if (hasKeptHands(start))
        exact = solveKeptHands(start);
    else if (isBounded(subject.rules))
        exact = walk(start, depth == Depth::Means ? usualWalk / 20 : usualWalk, progress);
    if (exact)
        return *exact;
    // Enough turns for two good digits, and few enough that a huge pile still answers at once.
    constexpr std::int64_t effort = 150'000'000;
    const std::int64_t turns = std::clamp<std::int64_t>(
        effort / effortOfTurn(start) / (depth == Depth::Means ? 10 : 1), 20, 200'000);
    Odds estimate = simulate(subject, {.turns = turns}, progress);
    if (solvable && estimate.method != Odds::Method::Endless)
        estimate.method = Odds::Method::TooLargeToSolve;
    return estimate;
}

std::optional<double> chanceUnitIdles(const Subject& subject, const Odds& odds, SideId side) {
    int ownCards = 0;
    for (const CardRule& card : subject.rules.cards)
        if ((card.repeat == Repeat::NamingUnit || card.repeat == Repeat::NamingCommand) &&
            soleSide(card.owner).value_or(side) == side)
            ownCards += card.copies;
    const int units = count(unitsNeedingCards(subject.rules, subject.forces, side));
    if (ownCards > 1 || units == 0)
        return std::nullopt;
    double chance = 0;
    for (const auto& [activations, likelihood] : odds.activations[indexOf(side)].p)
        chance += likelihood * std::max(0, units - activations) / units;
    return chance;
}

std::optional<double> chanceEventsPerTurn(const RuleSet& rules, const Odds& odds) {
    if (!rules.chance || (rules.chance->drawn == ChanceDeck::Drawn::ByHand && odds.triggers == 0))
        return std::nullopt;
    return chanceOfEvent(*rules.chance).share() *
           (odds.triggers + (rules.chance->drawn == ChanceDeck::Drawn::EachTurn ? 1 : 0));
}

std::optional<double> chanceOfLiveCard(const RuleSet& rules) {
    if (!rules.blunders)
        return std::nullopt;
    int live = 0;
    for (int rank = 0; rank < ranks; ++rank)
        live += blundersOn(*rules.blunders, static_cast<Rank>(rank)).empty() ? 0 : 1;
    return Chance{live, ranks}.share();
}

} // namespace galloper
