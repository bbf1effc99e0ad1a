#include "core/solo/choices.h"

#include "core/activation/deck.h"
#include "core/activation/side_numbers.h"
#include "core/battle/state/called.h"
#include "core/forces/sections.h"
#include "core/solo/appraisal.h"
#include "core/solo/deployment.h"
#include "core/solo/plays.h"
#include "core/solo/risk.h"

#include <ranges>

namespace galloper::solo {

namespace {

double chanceOf(const Roll& roll) {
    std::map<int, double> totals{{roll.plus, 1}};
    for (int die = 0; die < roll.dice; ++die)
        for (const auto& [total, chance] : std::exchange(totals, {}))
            for (int face = 1; face <= roll.faces; ++face)
                totals[total + roll.marked(face)] += chance / roll.faces;
    double passes = 0;
    for (const auto& [total, chance] : totals)
        passes += roll.passes(total) ? chance : 0;
    return passes;
}

/// Beside the urgency of its unit.
constexpr double anyActivation = 0.02;

struct Candidate {
    UnitId unit{};
    double chance = 1;
    double urgency = 0;
};

std::vector<Candidate> candidatesIn(const Tactician& tactician) {
    const View& view = tactician.view();
    std::vector<Candidate> candidates;
    // Neighbours mostly need the same roll.
    std::optional<Roll> lastRoll;
    double lastChance = 0;
    // Units that take turns are listed from the one that has waited longest, and a great army's others can
    // wait.
    constexpr int mostWeighed = 60;
    const bool takeTurns = view.dealing.goes == Dealing::Goes::UnitByUnit;
    for (const Answer& answer : view.question.answers) {
        const auto* named = std::get_if<NameUnit>(&answer.input);
        if (!named || !tactician.commands(named->unit))
            continue;
        if (takeTurns && !answer.needs && count(candidates) == mostWeighed)
            break;
        Roll roll = answer.needs.value_or(
            Roll{commandDie(*view.rules),
                 is<AskUnit>(view.question.ask) ? targetFor(view, named->unit).value_or(0) : 0});
        roll.dice = view.dealing.failuresToStop > 0 ? 1 : roll.dice;
        if (answer.needs)
            roll.target += (roll.needs == Roll::Needs::AtLeast ? 1 : -1) *
                           hindranceOf(view, modifiersMeasuredFor(tactician.situation(), named->unit));
        if (std::exchange(lastRoll, roll) != roll)
            lastChance = chanceOf(roll);
        candidates.push_back({named->unit, lastChance, tactician.urgencyOf(named->unit)});
    }
    return candidates;
}

const Candidate& likeliestToMatter(const std::vector<Candidate>& candidates) {
    // A failure may end the go, so a sure roll counts for more than its chance alone.
    return *std::ranges::max_element(candidates, {}, [](const Candidate& one) {
        return one.chance * one.chance * (one.urgency + anyActivation);
    });
}

/// Those who throw one die risk nothing, and go first. The most urgent are kept for the throws of several.
std::vector<Input> riskDice(const Tactician& tactician, std::vector<Candidate> candidates) {
    const View& view = tactician.view();
    RiskRules rules{.failuresToStop = view.dealing.failuresToStop};
    for (const Answer& answer : view.question.answers)
        if (is<TryFor>(answer.input))
            rules.dice.push_back(answer.needs->dice);
    std::map<double, int> units;
    for (const Candidate& one : candidates)
        ++units[one.chance];
    const BestRisk best = bestRisk(rules, units);
    std::erase_if(candidates, [&](const Candidate& one) { return one.chance != best.chance; });
    const auto [least, most] = std::ranges::minmax(candidates, {}, &Candidate::urgency);
    const UnitId unit = rules.dice[best.attempt] == std::ranges::min(rules.dice) ? least.unit : most.unit;
    return rules.dice.size() == 1 ? std::vector<Input>{NameUnit{unit}}
                                  : std::vector<Input>{NameUnit{unit}, TryFor{unit, best.attempt}};
}

/// The unit that rolls, and those of its command in its zone or squarely beside it that are as likely to
/// pass.
std::vector<Candidate> groupLedBy(const Tactician& tactician, const std::vector<Candidate>& candidates,
                                  const Candidate& first) {
    const View& view = tactician.view();
    const int largest = numberFor(*view.rules, *view.seat.side, SideNumber::Of::LargestGroup,
                                  view.rules->largestGroup.value_or(1));
    const auto zoneOf = [&](const Candidate& one) { return tactician.situation().find(one.unit)->zone; };
    std::vector<Candidate> group{first};
    for (const Candidate& one : candidates)
        if (one.unit != first.unit && one.chance >= first.chance && count(group) < largest &&
            (*view.forces)[one.unit].command == (*view.forces)[first.unit].command &&
            isInRange(zoneOf(one), zoneOf(first), 1))
            group.push_back(one);
    return group;
}

/// One failure may end the go, so it rolls once for as much as it can.
std::vector<Input> asAGroup(const Tactician& tactician, const std::vector<Candidate>& candidates) {
    constexpr int mostLeadersWeighed = 12;
    std::vector<Candidate> best{likeliestToMatter(candidates)};
    const auto worthOf = [](const std::vector<Candidate>& group) {
        double urgency = 0;
        for (const Candidate& one : group)
            urgency += one.urgency + anyActivation;
        return group.front().chance * group.front().chance * urgency;
    };
    for (const Candidate& first : candidates | std::views::take(mostLeadersWeighed))
        if (std::vector<Candidate> group = groupLedBy(tactician, candidates, first);
            worthOf(group) > worthOf(best))
            best = std::move(group);
    if (best.size() == 1 || tactician.view().inHand.grouping)
        return {NameUnit{best.front().unit}};
    std::vector<Input> picks{ToggleGroup{*tactician.view().seat.side}};
    for (const Candidate& one : best)
        picks.emplace_back(TickUnit{one.unit});
    picks.emplace_back(NameUnit{best.front().unit});
    return picks;
}

/// Each unit that has anything to do tries once, a command at a time, and again while its chances are good.
std::vector<Input> test(const Tactician& tactician, std::vector<Candidate> candidates) {
    const View& view = tactician.view();
    constexpr double goodChance = 0.6;
    constexpr double forlornHope = 0.1;
    const auto isFresh = [&](const Candidate& one) { return galloper::isFresh(view, one.unit); };
    // An army with nothing to do still gives one order a turn, so that the player sees that it holds.
    const bool standsIdle =
        std::ranges::all_of(
            candidates, [&](const Candidate& one) { return isFresh(one) && !tactician.hasWork(one.unit); }) &&
        (!view.turnOpen || view.inHand.side != view.seat.side);
    std::erase_if(candidates, [&](const Candidate& one) {
        return (!tactician.hasWork(one.unit) && !standsIdle) ||
               one.chance < (isFresh(one) ? forlornHope : goodChance);
    });
    const auto narrowTo = [&](auto wanted) {
        if (std::ranges::any_of(candidates, wanted))
            std::erase_if(candidates, std::not_fn(wanted));
    };
    const std::optional<CommandId> trying = shownOf(view.inHand).command;
    narrowTo([&](const Candidate& one) { return (*view.forces)[one.unit].command == trying; });
    narrowTo(isFresh);
    // A failure may end the go, and guns are the least hurt by standing still.
    narrowTo([&](const Candidate& one) { return canAttack(tactician.situation().find(one.unit)->troops); });
    if (candidates.empty())
        return {EndGo{}};
    const std::vector<TryFor> attempts = allOf<TryFor>(view.question.answers);
    if (view.dealing.failuresToStop > 0 && !attempts.empty())
        return riskDice(tactician, std::move(candidates));
    const UnitId unit = likeliestToMatter(candidates).unit;
    const std::vector<std::string> names = forms::attemptsIn(view.rules->phases[view.phase].form);
    if (names.size() < 2)
        return view.rules->largestGroup && count(attempts) == 1 ? asAGroup(tactician, candidates)
                                                                : std::vector<Input>{NameUnit{unit}};
    const Way way = wayOf(tactician.bestOrderFor(unit).order.verb);
    const auto* usual = std::get_if<TryFor>(&*view.question.usual);
    return {NameUnit{unit},
            TryFor{unit, actionFor(tactician, unit, way, names).value_or(usual ? usual->attempt : 0)}};
}

/// Sets them for the unit that the inputs name, before it rolls.
std::vector<Input> withModifiers(const Tactician& tactician, const std::vector<Input>& inputs) {
    const View& view = tactician.view();
    const auto named = std::ranges::find_if(inputs, is<NameUnit, Input>);
    if (named == inputs.end())
        return inputs;
    std::vector<Input> all =
        tapsFor(view, view.inHand.modifiers,
                modifiersMeasuredFor(tactician.situation(), std::get<NameUnit>(*named).unit));
    all.insert(all.end(), inputs.begin(), inputs.end());
    return all;
}

/// The urgency of all that it would activate.
double worthOf(const Tactician& tactician, const Card& card) {
    const View& view = tactician.view();

    if (card.effect != Effect::Activate)
        return 0;
    const Play play{
        .rules = view.rules, .card = card, .unit = card.unit, .pileOf = view.question.seat.command};
    const int units = card.number.value_or(card.command || callsAll(*view.rules, card) ? mostUnits : 1) *
                      sectionsIn(flankOn(*view.rules, card));
    double worth = 0;
    for (const std::vector<UnitId> ranked = unitsFor(tactician, play);
         const UnitId unit : ranked | std::views::take(units))
        worth += tactician.urgencyOf(unit) + anyActivation;
    return worth;
}

/// The action that its most urgent unit most likely needs, if the hand can pay for that.
Input action(const Tactician& tactician) {
    const View& view = tactician.view();
    std::vector<TakeAction> paid = allOf<TakeAction>(view.question.answers);
    std::vector<std::string> names;
    names.reserve(paid.size());
    for (const TakeAction& taken : paid)
        names.push_back(actionsOf(*view.rules)[taken.action].name);
    const std::vector<UnitId> units =
        unitsFor(tactician, {.rules = view.rules, .pileOf = view.question.seat.command});
    if (units.empty() || paid.empty())
        return *view.question.usual;
    const Way way = wayOf(tactician.bestOrderFor(units.front()).order.verb);
    if (const std::optional<int> wanted = actionFor(tactician, units.front(), way, names))
        return paid[*wanted];
    const bool known = std::ranges::any_of(actionsOf(*view.rules), [&](const Action& one) {
        return std::ranges::count((*view.orderTables)->actions, one.name, &ActionFor::name) > 0;
    });
    // Otherwise it fills its hand.
    return known
               ? std::ranges::max(
                     paid, {}, [&](const TakeAction& one) { return actionsOf(*view.rules)[one.action].draw; })
               : *view.question.usual;
}

/// It buys dice when it can. With more than its units need, it fills its board before it activates, and with
/// none to roll it clears it.
Input placeDice(const View& view) {
    const int dice = count(shownOf(view.inHand).dice);
    for (const SpendDice& spend : allOf<SpendDice>(view.offers))
        if (dice == 0 && spend.side == view.seat.side)
            return spend;
    const int spare = dice - count(freshUnits(view, *view.seat.side));
    for (const PlaceDice& placing : allOf<PlaceDice>(view.question.answers)) {
        if (!placing.ability)
            continue;
        const Ability& ability = view.rules->abilities[*placing.ability];
        if (ability.moreDice > ability.dice || (ability.moreDice == 0 && spare >= ability.dice))
            return placing;
    }
    return *view.question.usual;
}

bool anyPressing(const Tactician& tactician, const std::vector<UnitId>& units) {
    return std::ranges::any_of(units, [&](UnitId unit) { return tactician.isPressing(unit); });
}

} // namespace

std::vector<Input> choiceOf(const Tactician& tactician) {
    const View& view = tactician.view();
    const Question& question = view.question;
    if (!question.usual)
        return {};
    if (is<AskAction>(question.ask))
        return {action(tactician)};
    if (const std::vector<PlayCard> cards = allOf<PlayCard>(question.answers); !cards.empty()) {
        const PlayCard best =
            std::ranges::max(cards, {}, [&](const PlayCard& one) { return worthOf(tactician, one.card); });
        return {worthOf(tactician, best.card) > 0 ? best : *question.usual};
    }
    if (view.dealing.placesDice && !question.about)
        return {placeDice(view)};
    const std::vector<Candidate> candidates = candidatesIn(tactician);
    if (std::ranges::any_of(question.answers, [](const Answer& answer) { return answer.needs.has_value(); }))
        return withModifiers(tactician, test(tactician, candidates));
    if (!candidates.empty() && isAnyOf<NameUnit, TakeGo>(*question.usual))
        return {NameUnit{likeliestToMatter(candidates).unit}};
    return {*question.usual};
}

std::optional<SpendToken> tokenWanted(const Tactician& tactician) {
    const View& view = tactician.view();
    std::vector<SpendToken> tokens = allOf<SpendToken>(view.offers);
    std::erase_if(tokens, [&](const SpendToken& token) {
        return token.card.side != view.seat.side || token.card.effect != Effect::Activate ||
               !anyPressing(
                   tactician,
                   unitsFor(tactician, {.rules = view.rules, .card = token.card, .unit = token.card.unit}));
    });
    if (tokens.empty())
        return std::nullopt;
    return std::ranges::max(tokens, {},
                            [&](const SpendToken& token) { return worthOf(tactician, token.card); });
}

std::optional<SpendMeter> activationWanted(const Tactician& tactician) {
    const View& view = tactician.view();
    const Play* play = playShowing(view);
    if (!play)
        return std::nullopt;
    for (const SpendMeter& spend : allOf<SpendMeter>(view.offers))
        if (spend.side == view.seat.side &&
            view.rules->counters[spend.meter].spendings[spend.spending].gives ==
                Spending::Gives::Activation &&
            anyPressing(tactician, unitsFor(tactician, *play)))
            return spend;
    return std::nullopt;
}

std::vector<SpendDice> abilitiesWanted(const Tactician& tactician) {
    const View& view = tactician.view();
    const Play* play = playShowing(view);
    std::vector<SpendDice> spends = allOf<SpendDice>(view.offers);
    // Those that answer an enemy's move are left for the player, who can see it.
    std::erase_if(spends, [&](const SpendDice& spend) {
        return spend.side != view.seat.side || !spend.ability ||
               view.rules->abilities[*spend.ability].outOfTurn;
    });
    if (spends.empty() || !play || !anyPressing(tactician, unitsFor(tactician, *play)))
        return {};
    return spends;
}

std::optional<NameNext> nextGoWanted(const Tactician& tactician) {
    const View& view = tactician.view();
    const NameNext itself{*view.seat.side};
    const bool may =
        view.initiative == itself.side && std::ranges::count(allOf<NameNext>(view.offers), itself) > 0;
    if (!may)
        return std::nullopt;
    std::vector<UnitId> fresh = freshUnits(view, itself.side);
    std::erase_if(fresh, [&](UnitId unit) { return !tactician.commands(unit); });
    // Where units are never used up, it would never let the enemy go.
    const bool runsOut = view.dealing.goes == Dealing::Goes::UnitByUnit;
    return runsOut && anyPressing(tactician, fresh) ? std::optional(itself) : std::nullopt;
}

std::optional<ChooseOrder> rulesOrderFor(const Tactician& tactician, const UnitOrdered& order) {
    const View& view = tactician.view();
    std::vector<std::string> names;
    for (const OrderChoice& choice : view.rules->orderChoices)
        names.push_back(choice.name);
    const std::optional<int> place = actionFor(tactician, order.unit, order.way, names);
    return place && !order.hidden && isActing(view, *view.seat.side)
               ? std::optional(ChooseOrder{*view.seat.side, *place})
               : std::nullopt;
}

Posture postureWanted(const View& view, const Dice& dice) {
    std::array<int, allPostures.size()> weights{1, 1, 1};
    for (const PlanChance& chance : planChances(view)) {
        const Posture posture = isOffensive(chance.plan)             ? Posture::Attack
                                : chance.plan == Plan::CounterAttack ? Posture::Neutral
                                                                     : Posture::Defend;
        weights[static_cast<int>(posture)] += chance.weight;
    }
    return pickByWeight(
        allPostures, [&](Posture posture) { return weights[static_cast<int>(posture)]; }, dice);
}

// An attacker wants the strongest enemy out of his way. A defender wants him to come on alone.
std::optional<BlunderPlan> blunderWanted(const View& view, Rank rank) {
    const Forces& forces = *view.forces;
    const std::optional<Plan> plan = ownOpponent(view).intentions->plan;
    const bool attacks = plan ? isOffensive(*plan) : roleOf(view) <= SideRole::Attack;
    const std::array wishes = attacks ? std::array{Blunder::Retreat, Blunder::Hold, Blunder::Attack}
                                      : std::array{Blunder::Attack, Blunder::Hold, Blunder::Retreat};
    const auto* blunder = std::ranges::find_first_of(wishes, blundersOn(*view.rules->blunders, rank));
    std::vector<CommandId> targets;
    for (const SideId side : enemiesOf(forces, *view.seat.side))
        std::ranges::copy(commandsOf(forces, side), std::back_inserter(targets));
    if (blunder == wishes.end() || targets.empty())
        return std::nullopt;
    const auto strength = [&](CommandId command) {
        return strengthOf(forces, unitsNeedingCards(*view.rules, forces, command)).left;
    };
    return BlunderPlan{std::ranges::max(targets, {}, strength), *blunder};
}

} // namespace galloper::solo
