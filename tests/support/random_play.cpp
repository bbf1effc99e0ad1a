#include "tests/support/random_play.h"

#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/activation/phase_edits.h"
#include "core/activation/problems.h"
#include "core/activation/side_numbers.h"
#include "core/files/rules_file.h"
#include "core/forces/sections.h"

namespace galloper {

Forces randomForces(Picker& picker, int sideLimit) {
    std::vector<int> units(picker.oneIn(3) ? 2 + picker.below(sideLimit - 1) : 2);
    std::vector<int> stars(units.size());
    for (int side = 0; side < count(units); ++side) {
        units[side] = 1 + picker.below(6);
        stars[side] = 1 + picker.below(mostStars);
    }
    Forces forces = armies(units, stars);
    amend(forces, Command{nextCommandId(forces), SideId::Red, "Reserve"});
    amend(forces, Unit{nextUnitId(forces), forces.commands.back().id, "Guards"});
    for (const SideId side : forces.sideIds().subspan(fewestSides))
        if (picker.oneIn(2))
            forces.sides[indexOf(side)].ally = allSides[picker.below(fewestSides)];
    if (picker.oneIn(2))
        forces.units.back().arrival = {picker.oneIn(2) ? Arrival::On::Turn : Arrival::On::Joker, 2};
    return forces;
}

namespace {

forms::Form withOtherSettings(Picker& picker, forms::Form form) {
    using namespace forms;
    const auto any = [&] { return picker.oneIn(2); };
    match(
        form, [](draw::Settings&) {},
        [&](place::Settings& own) {
            own.dice = 1 + picker.below(15);
            own.perUnit = any();
            own.unitsMayWait = any();
        },
        [&](hand::Settings& own) { own.eachCommand = any(); },
        [&](goes::Settings& own) { own = {static_cast<goes::Settings::By>(picker.below(4)), any()}; },
        [&](deal::Settings& own) {
            own = {static_cast<deal::Settings::To>(picker.below(2)), picker.below(3), any(), any(), any()};
        },
        [&](test::Settings& own) {
            own.failureStops = static_cast<Stops>(picker.below(3));
            own.tries = 1 + picker.below(3);
            own.commanderStopsSide = any();
        },
        [&](points::Settings& own) {
            match(
                own.kind,
                [&](points::Budget& kind) {
                    kind = {1 + picker.below(2), 6, any(), any(), any(), kind.modifiers};
                },
                [&](points::Pool& kind) { kind.fewerWhenKept = 1; },
                [&](points::Contest& kind) {
                    kind = {6, any(), 1, 1 + picker.below(2), any() ? std::optional(7) : std::nullopt, any()};
                });
        });
    return form;
}

/// Any of the answers and offers that stand.
Request anyChoice(Picker& picker, const Game& game) {
    std::vector<Input> inputs;
    if (const Question question = questionOf(game.battle()); !isLeftToChance(question.ask))
        std::ranges::transform(question.answers, std::back_inserter(inputs), &Answer::input);
    for (const Offer& offer : offersIn(game.battle()))
        if (!is<PlayBlunder>(offer.input))
            inputs.push_back(offer.input);
    return inputs.empty() ? Request(PlayUnattended{}) : Request(picker.of(inputs));
}

} // namespace

RuleSet randomOptions(Picker& picker, RuleSet rules, const Forces& forces) {
    const std::vector<Grade> targets = builtIn("pack").grades;
    const std::vector<std::function<void(RuleSet&)>> options{
        [&](RuleSet& r) { setRunCap(r, 1 + picker.below(3)); },
        [&](RuleSet& r) { setDiminish(r, picker.below(2)); },
        [&](RuleSet& r) { setJokers(r, picker.below(3)); },
        [&](RuleSet& r) { setStopsToEnd(r, 2); },
        [&](RuleSet& r) { setJokersReshuffle(r, true); },
        [&](RuleSet& r) { setTacticCards(r, true, cardPalette().cards); },
        [&](RuleSet& r) { addCard(r, picker.of(cardPalette().cards)); },
        [&](RuleSet& r) { setForm(r, cardFormOf(picker.of(builtInRules()))); },
        [&](RuleSet& r) { setForm(r, forms::draw::Settings{Piles::EachGeneral}); },
        [&](RuleSet& r) { setForm(r, forms::draw::Settings{.alternate = true}); },
        [&](RuleSet& r) {
            r.test = Test{8, picker.oneIn(2), 1 + picker.below(3)};
            giveTargets(r, targets);
        },
        [&](RuleSet& r) {
            r.commandRadius = true;
            giveTargets(r, targets);
        },
        [&](RuleSet& r) { r.orders = picker.oneIn(2) ? Orders::Standing : Orders::Delayed; },
        [&](RuleSet& r) {
            r.counters.push_back({"Clock", static_cast<Meter::By>(picker.below(4)), 0, 6, 2});
        },
        [&](RuleSet& r) {
            const forms::Form form = picker.oneIn(2) ? cardFormOf(r) : forms::goes::Settings{};
            r.phases.insert(r.phases.begin() + picker.below(count(r.phases) + 1), {"Fire", {}, form});
        },
        [&](RuleSet& r) {
            addPhase(r, 0, "Second");
            adoptForm(r, picker.below(count(r.phases)), picker.of(builtInRules()));
            completeGrades(r, builtInRules());
            r.phaseOrder = static_cast<PhaseOrder>(picker.below(2));
            r.fresh = static_cast<Fresh>(picker.below(2));
        },
        [&](RuleSet& r) {
            r.firstGo = {static_cast<FirstGo::By>(picker.below(4)), 6,
                         static_cast<FirstGo::Grades>(picker.below(3)), picker.oneIn(2)};
        },
        [&](RuleSet& r) { setForm(r, forms::hand::Settings{forms::hand::KeptHand{3}, picker.oneIn(2)}); },
        [&](RuleSet& r) { setPhaseForm(r, 0, withOtherSettings(picker, r.phases.front().form)); },
        [&](RuleSet& r) { setPhaseForm(r, 0, withOtherSettings(picker, r.phases.front().form)); },
        [&](RuleSet& r) { addCard(r, {.picks = {.named = "Reserve"}}); },
        [](RuleSet& r) { r.lostCardsLeave = true; },
        [&](RuleSet& r) {
            r.chance = picker.of(builtInChanceDecks());
            r.chance->drawn = static_cast<ChanceDeck::Drawn>(picker.below(3));
            r.chance->blanks = 2;
        },
        [&](RuleSet& r) {
            r.blunders = {BlunderRules::Live::CourtCards, 1 + picker.below(2), picker.oneIn(2),
                          picker.oneIn(2)};
        },
        [&](RuleSet& r) { r.lastTurn = 1 + picker.below(4); },
        [](RuleSet& r) { r.sharesOutBonuses = true; },
        [](RuleSet& r) { r.tokens = 2; },
        [](RuleSet& r) { r.rollOff = true; },
        [](RuleSet& r) { r.withGeneral = r.oncePerTurn = true; },
        [](RuleSet& r) { r.needsReadyUnit = true; },
        [](RuleSet& r) { r.initiative = true; },
        [&](RuleSet& r) { r.largestGroup = 2 + picker.below(3); },
        [&](RuleSet& r) { r.phases[picker.below(count(r.phases))].only = picker.of(contenders); },
        [&](RuleSet& r) { addCard(r, picker.of(builtIn("sections").cards)); },
        [&](RuleSet& r) {
            const std::map<SideNumber::Of, int> numbers = numbersIn(r);
            const auto [number, usual] = *std::next(numbers.begin(), picker.below(count(numbers)));
            r.sideNumbers.push_back(
                {picker.of(contenders), number,
                 std::clamp(usual + picker.below(4) - 1, limitsOf(number).first, limitsOf(number).second)});
        },
    };
    for (int tries = picker.below(8); tries > 0; --tries) {
        RuleSet changed = rules;
        picker.of(options)(changed);
        if (problemsOf(changed, forces).empty())
            rules = changed;
    }
    return rules;
}

namespace {

Changes randomChanges(Picker& picker, const Forces& forces) {
    Unit unit = picker.of(forces.units);
    switch (picker.below(5)) {
    case 0:
        return appoint(forces, picker.of(forces.generals).id, picker.of(forces.sideIds()));
    case 1:
        unit.id = nextUnitId(forces);
        break;
    case 2:
        unit.command = picker.of(forces.commands).id;
        break;
    case 3:
        unit.inRadius = picker.oneIn(2);
        unit.withGeneral = picker.oneIn(3);
        break;
    default:
        unit.struckOff = !unit.struckOff;
    }
    return {unit};
}

ReportGeneral randomFall(Picker& picker, const Forces& forces) {
    const General deputy{.id = nextGeneralId(forces), .name = "Deputy"};
    return {picker.of(forces.generals).id,
            picker.oneIn(4) ? std::nullopt : std::optional(picker.of(allFates)),
            picker.oneIn(3) ? std::nullopt
                            : std::optional(picker.oneIn(2) ? deputy : picker.of(forces.generals))};
}

Battlefield randomBattlefield(Picker& picker) {
    Battlefield field{.columns = fewestZonesAcross + picker.below(5),
                      .rows = fewestZonesAcross + picker.below(3)};
    field.pace = 1 + picker.below(2);
    if (picker.oneIn(2))
        field.terrain.push_back({.kind = TerrainKind::River, .path = {{0, 50}, {100, 50}}});
    return field;
}

Request randomBattlefieldRequest(Picker& picker, const Game& game, UnitId unit) {
    const Battle& battle = game.battle();
    if (!battle.sketch)
        return picker.oneIn(4) ? Request(SetBattlefield{randomBattlefield(picker)}) : PlayUnattended{};
    const Zone zone = picker.of(battle.sketch->map->zones());
    const SideId side = battle.opponents.empty() ? SideId::Black : battle.opponents.front().side;
    switch (picker.below(8)) {
    case 0:
        return picker.oneIn(4) ? SetBattlefield{} : SetBattlefield{randomBattlefield(picker)};
    case 1:
        return MoveMarker{side, picker.below(4), zone};
    case 2:
        return RevealMarker{side, picker.below(4)};
    case 3:
    case 4:
        return TurnDownOrders{unitsOf(*battle.forces, side)};
    default:
        return MoveTroops{{unit}, zone};
    }
}

} // namespace

Request randomRequest(Picker& picker, const Game& game) {
    const Battle& battle = game.battle();
    const UnitId unit = picker.of(battle.forces->units).id;
    const std::vector<Card> tokens = cardsForToken(battle, SideId::Red);
    if (picker.oneIn(4))
        return anyChoice(picker, game);
    switch (picker.below(40)) {
    case 0:
        return battle.rules->phases.size() > 1 && picker.oneIn(2) ? Request(EndPhase{}) : Request(EndTurn{});
    case 1:
        return Reshuffle{};
    case 2:
        return DiscardTop{};
    case 3:
        return ShuffleUndrawn{};
    case 4:
    case 5:
        return TickUnit{unit};
    case 6:
        return GiveOrder{unit, "Advance"};
    case 7:
    case 8:
        return Muster{randomChanges(picker, *battle.forces)};
    case 9:
        return tokens.empty() ? Request(RollHandful{{}}) : Request(SpendToken{picker.of(tokens)});
    case 10:
        return Request(ChangeRules{randomOptions(picker, *battle.rules, *battle.forces),
                                   picker.oneIn(2) ? When::Now : When::NextShuffle});
    case 11:
        return TakeLoss{unit, picker.below(5) - 1};
    case 12:
        return Request(RemoveUnit{unit, battle.turn > 1 ? std::optional(1) : std::nullopt});
    case 13:
        return picker.oneIn(2) ? Request(TurnChanceCard{}) : Request(UseKeptCard{0});
    case 14:
        return PlayBlunder{SideId::Red, {CommandId{1}, picker.of(allBlunders)}};
    case 15:
        return ToggleState{unit, {"pinned", static_cast<UnitState::Cleared>(picker.below(2))}};
    case 16:
        return randomFall(picker, *battle.forces);
    case 17:
        return StepCounter{.by = 2, .unit = unit};
    case 18:
        return MoveToSection{unit, picker.of(allSections)};
    case 19:
        return PutLossDown{battle.lastHit.value_or(unit), unit};
    case 20:
    case 21:
    case 22:
        return randomBattlefieldRequest(picker, game, unit);
    default:
        return PlayUnattended{};
    }
}

Move randomMove(Picker& picker, const Game& game) {
    return submitted(game, randomRequest(picker, game));
}

} // namespace galloper
