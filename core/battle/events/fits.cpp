#include "core/battle/events/events.h"
#include "core/battle/events/evolve_sketch.h"
#include "core/match.h"

#include <algorithm>
#include <ranges>

namespace galloper {
namespace {

bool within(int place, const auto& items) {
    return place >= 0 && place < count(items);
}

struct Known {
    const Battle& battle;

    bool pile(int index) const { return index >= 0 && index < count(battle.piles); }
    bool operator()(SideId id) const { return battle.forces->has(id); }
    bool operator()(UnitId id) const { return battle.forces->has(id); }
    bool operator()(CommandId id) const { return battle.forces->has(id); }
    bool operator()(const Stack& stack) const { return all(stack.card); }
    bool operator()(const Pile& cards) const { return all(cards.side, cards.command, cards.stacks()); }
    bool operator()(const Card& card) const { return isKnown(battle, card); }
    bool operator()(const MeterValue& shown) const {
        const MeterId& meter = shown.meter;
        return all(meter.side, meter.command, meter.unit) &&
               (meter.kind != MeterId::Kind::Counter || within(meter.place, battle.rules->counters));
    }
    bool operator()(const Placing& line) const { return all(line.card, line.side, line.unit, line.command); }
    bool operator()(const GoInHand& go) const {
        return all(go.side, go.grouping, go.group) && forms::isKnown(battle, go.state);
    }
    bool operator()(const PlacedDice& dice) const {
        return all(dice.side, dice.unit) &&
               (dice.ability ? within(*dice.ability, battle.rules->abilities) : dice.unit.has_value());
    }
    bool operator()(const Working& working) const {
        return match(
            working, [&](const UnitsActed& acted) { return all(acted.unit, acted.command); },
            [&](const PointsRolled& rolled) { return all(rolled.command); },
            [&](const ContestRolled& rolled) {
                return rolled.faces.size() == rolled.pips.size() &&
                       rolled.pips.size() <= battle.forces->sides.size();
            },
            [&](const UnitTested& test) {
                return all(test.unit) && fits(*battle.forces, General{.post = test.general});
            },
            [](const auto&) { return true; });
    }
    bool operator()(const SprungBlunder& blunder) const {
        return battle.rules->blunders && all(blunder.holder, blunder.plan.command);
    }
    template <class Part>
    bool operator()(const std::optional<Part>& part) const {
        return !part || (*this)(*part);
    }
    template <class Part>
    bool operator()(const std::vector<Part>& parts) const {
        return std::ranges::all_of(parts, *this);
    }
    template <class... Parts>
    bool all(const Parts&... parts) const {
        return ((*this)(parts) && ...);
    }
};

bool pendingFits(const Battle& battle, const Pending& pending) {
    const Known known{battle};
    const RuleSet& rules = *battle.rules;
    return match(
        pending, [&](const SprungBlunder& blunder) { return known(blunder); },
        [&](const UnitTest& test) { return known(test.unit); },
        [&](const CardTest& card) { return known.all(card.side, card.unit, card.command); },
        [](const LastOffers&) { return true; }, [](const LastGo&) { return true; },
        [&](const VictimRoll& roll) { return rules.chance && within(roll.event, rules.chance->events); },
        [&](const CounterRoll& roll) { return within(roll.counter, rules.counters); },
        [&](const ChanceCall&) { return rules.chance.has_value(); },
        [&](const SecretPlan& plan) { return rules.blunders && known(plan.side); },
        [&](const SecretDeal& deal) { return rules.blunders && known(deal.side); },
        [&](const TurnsChance&) { return rules.chance.has_value(); },
        [&](const RollOff& rollOff) { return rollOff.scores[battle.forces->sideIds().back()] == 0; },
        [&](const Deal& deal) { return !battle.piles.empty() && known.all(deal.side, deal.command); },
        [&](const DiceDue& due) {
            return known.all(due.side, due.unit) && isThrow(due.purpose) &&
                   (due.unit || due.purpose == RollFor::Points) && count(due.thrown()) < due.roll.dice;
        },
        [&](const CardFor& due) {
            return battle.dealing.cards == Dealing::Cards::Dealt &&
                   known.all(due.side, due.unit, due.command);
        },
        [&](const Lots&) { return battle.dealing.cards == Dealing::Cards::Dealt; },
        [&](const CardToShow& due) { return known.all(due.side, due.command); },
        [&](const Leftovers& left) { return known(left.side); },
        [&](const FirstGoChoice& winner) { return known(winner.side); },
        [&](const ArrivalRoll& roll) { return known(roll.side); },
        [&](const EntryRoll& roll) {
            if (!battle.mission || !within(roll.group, (*battle.mission)->lateGroups))
                return false;
            const solo::LateGroup& group = (*battle.mission)->lateGroups[roll.group];
            return !group.units.empty() && !group.entries.empty();
        },
        [&](const CardDue&) { return !battle.piles.empty(); });
}

bool frictionFits(const Battle& battle, const Event& event) {
    const Known known{battle};
    const RuleSet& rules = *battle.rules;
    return match(
        event,
        [&](const ChanceDrawn& e) {
            return rules.chance && battle.chanceLeft.size() > rules.chance->events.size() &&
                   (!e.event || within(*e.event, rules.chance->events));
        },
        [&](const ChanceStruck& e) { return rules.chance && within(e.event, rules.chance->events); },
        [&](const CardKept& e) { return known.all(e.gained.side, e.gained.command); },
        [&](const KeptCardUsed& e) { return within(e.place, battle.inForce); },
        [&](const KeptCardEnded& e) { return within(e.place, battle.inForce); },
        [&](const SecretDealt& e) {
            return rules.blunders && battle.secretsOut[static_cast<std::size_t>(e.rank)] < suits;
        },
        [&](const SecretPlanned& e) {
            return !battle.hands[e.side].secrets.empty() && known(e.plan.command);
        },
        [&](const SecretDropped& e) { return within(e.place, battle.hands[e.side].secrets); },
        [&](const BlunderSprung& e) { return known(e.blunder); },
        [&](const BlunderEnded& e) { return known(e.blunder); },
        [&](const SecretsShuffled& e) {
            return std::ranges::all_of(
                e.keptOut, [&](Rank rank) { return std::ranges::count(e.keptOut, rank) <= suits; });
        },
        [&](const CountdownMoved& e) {
            return (!e.countdown->onset || within(indexOf(e.countdown->onset->attacker), contenders)) &&
                   std::ranges::all_of(e.countdown->depletion, known, &Depletion::unit);
        },
        [](const auto&) { return true; });
}

bool goFits(const Battle& battle, const Event& event) {
    const Known known{battle};
    return match(
        event, [&](const GoChanged& e) { return known(e.now); },
        [&](const WorkingShown& e) { return known(e.working); },
        [&](const CardPlaced& e) {
            return known.pile(0) && known(e.placing) && e.place >= 0 && e.place <= count(battle.order);
        },
        [&](const PlacingChanged& e) {
            return within(e.from, battle.order) && within(e.to, battle.order) && known(e.now);
        },
        [&](const OrderGiven& e) {
            return within(e.order, battle.rules->orderChoices) && (e.unit || !e.kept);
        },
        [&](const MetersSet& e) { return known(e.values); },
        [&](const DicePlaced& e) { return known(e.dice); },
        [&](const DiceLifted& e) { return within(e.place, battle.placed); },
        [&](const AbilityUsed& e) { return within(e.ability, battle.rules->abilities); },
        [&](const CardShown& e) { return known.all(e.card, e.command); },
        [&](const OneOf<LossRecorded, LossPutDown, NextNamed> auto& e) { return known(e.by); },
        [&](const auto& e) {
            if constexpr (requires { e.command; })
                return known(e.command);
            else
                return true;
        });
}

bool soloFits(const Battle& battle, const Event& event) {
    const int objectives = battle.mission ? count((*battle.mission)->holders) : 0;
    const auto isObjective = [&](int place) { return place >= 0 && place < objectives; };
    return match(
        event,
        [&](const OpponentChanged& e) {
            return battle.orderTables && fits(*e.opponent, *battle.forces, objectives);
        },
        [&](const OrderTablesChosen& e) { return !problemIn(*e.tables); },
        [&](const UnitOrdered& e) { return !e.objective || isObjective(*e.objective); },
        [&](const MissionSet& e) { return !battle.mission && fits(*e.mission, *battle.forces); },
        [&](const ObjectiveTaken& e) { return isObjective(e.objective) && e.side <= SideId::Black; },
        [&](const EntryRolled& e) {
            return battle.mission && within(e.group, (*battle.mission)->lateGroups);
        },
        [](const auto&) { return true; });
}

/// A step may pass through states that are not, as when the rules change before the piles do.
bool isPlayable(const Battle& battle) {
    const Known known{battle};
    const RuleSet& rules = *battle.rules;
    const auto handFits = [&](const Hand& hand) {
        return known(hand.cards) && (rules.blunders || hand.secrets.empty());
    };
    return usesCards(rules) != battle.piles.empty() && battle.go >= 0 && battle.go < goCount(battle) &&
           battle.leadGo < goCount(battle) && secretsLeft(battle) > 0 &&
           count(battle.chanceLeft) == (rules.chance ? count(rules.chance->events) + 1 : 0) &&
           std::ranges::all_of(battle.hands.values, handFits) &&
           known.all(battle.inHand, battle.meters.all(), battle.placed) &&
           std::ranges::all_of(battle.commandHands | std::views::values, known) &&
           std::ranges::all_of(battle.queue,
                               [&](const Pending& pending) { return pendingFits(battle, pending); });
}

} // namespace

bool fits(const Battle& battle, const Event& event) {
    const Known known{battle};
    return frictionFits(battle, event) && goFits(battle, event) && soloFits(battle, event) &&
           fitsSketch(battle, event) &&
           match(
               event, [&](const PilesLaid& e) { return known(e.piles); },
               [&](const PileRebuilt& e) {
                   return known.pile(e.pile) && known(e.cards) && e.cards.side == battle.piles[e.pile].side;
               },
               [&](const Shuffled& e) { return known.pile(e.pile); },
               [&](const PhaseBegan& e) { return within(e.phase, battle.rules->phases); },
               [&](const RulesChanged& e) { return within(battle.phase, e.rules->phases); },
               [&](const GoPassed& e) { return e.go >= 0 && e.go < goCount(battle); },
               [&](const Asked& e) {
                   return e.place >= 0 && e.place <= count(battle.queue) && pendingFits(battle, e.pending);
               },
               [&](const Settled& e) { return within(e.place, battle.queue); },
               [&](const MeterMoved& e) { return known(e.now); },
               [&](const CardTurned& e) {
                   const bool needsSide = e.source == Source::Hand || e.source == Source::Token;
                   return known.pile(e.pile) && known.all(e.card, e.side) && (e.side || !needsSide);
               },
               [&](const CardDiscarded& e) { return known.pile(e.pile) && known(e.card); },
               [&](const CardDealt& e) { return known.pile(e.pile) && known.all(e.card, e.side); },
               [&](const GoTaken& e) {
                   return known.all(e.side, e.spent) &&
                          (!e.action || within(*e.action, actionsOf(*battle.rules)));
               },
               [&](const GeneralFell& e) {
                   return findGeneral(*battle.forces, e.general) &&
                          fits(*battle.forces, General{.fall = e.fall});
               },
               [&](const Mustered& e) { return fits(*battle.forces, e.change); },
               [&](const auto& e) {
                   if constexpr (requires { e.side; })
                       return known(e.side);
                   else if constexpr (requires { e.unit; })
                       return known(e.unit);
                   else
                       return true;
               });
}

bool fits(Battle battle, const Events& events) {
    bool newRules = false;
    for (const Event& event : events) {
        if (!fits(battle, event))
            return false;
        evolve(battle, event);
        newRules = newRules || is<RulesChanged>(event);
    }
    return isPlayable(battle) && (!newRules || Known{battle}(battle.piles));
}

} // namespace galloper
