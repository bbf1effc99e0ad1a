#include "core/activation/house_rules.h"
#include "core/bench/odds.h"
#include "core/bench/shape.h"
#include "core/bench/simulation.h"
#include "core/files/rules_file.h"
#include "core/forces/sections.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "tests/support/every_way.h"
#include "tests/support/suite.h"

namespace galloper {

namespace {

using Worked = std::optional<double>;

template <class Kind>
std::vector<Kind> workingsIn(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events)
        if (const auto* shown = std::get_if<WorkingShown>(&event); shown && is<Kind>(shown->working))
            found.push_back(std::get<Kind>(shown->working));
    return found;
}

int activationsIn(const Events& events) {
    int sum = 0;
    for (const Event& event : events)
        if (const auto* activated = std::get_if<Activated>(&event))
            sum += activated->worth.activations;
    return sum;
}

/// The mean of something about the first working of a kind.
template <class Kind, class Worth>
double ofFirst(const Battle& battle, Worth worth) {
    return EveryWay{[&](const Battle&, const Events& events) {
               const std::vector<Kind> found = workingsIn<Kind>(events);
               return found.empty() ? Worked() : static_cast<double>(worth(found.front()));
           }}
        .from(battle);
}

/// The chance that the first unit passes so many tests running.
double passesRunning(const Battle& battle, int tests) {
    return EveryWay{
        [tests](const Battle&, const Events& events) {
            const std::vector<UnitTested> made = workingsIn<UnitTested>(events);
            return !made.empty() && !made.back().passed ? 0.0 : count(made) == tests ? 1.0 : Worked();
        },
        [](const Battle&) { return NameUnit{UnitId{0}}; }}
        .from(battle);
}

int byVerdict(const Ask& ask, const Input& input) {
    return std::get<AskDie>(ask).roll.passes(std::get<int>(std::get<RollDie>(input).result)) ? 1 : 0;
}

template <class Edit>
RuleSet withTest(const char* id, Edit edit) {
    RuleSet rules = builtIn(id);
    edit(std::get<forms::test::Settings>(rules.phases.front().form));
    return rules;
}

Battle startOf(const RuleSet& rules, const Forces& forces) {
    return Board(rules, forces).battle();
}

Odds exactly(const RuleSet& rules, const Forces& forces) {
    const Odds odds = oddsOf({rules, forces});
    if (!odds.exact())
        throw std::runtime_error("The odds are only an estimate.");
    return odds;
}

} // namespace

/// Each fraction was worked out apart from Galloper.
class RightAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void pips() {
        const EveryWay threeGoes{[](const Battle&, const Events& events) {
            return count(workingsIn<PointsRolled>(events)) < 3 ? Worked()
                   : activationsIn(events) <= 6                ? 1.0
                                                               : 0.0;
        }};
        QCOMPARE(threeGoes.from(startOf(builtIn("pips"), armies({2, 2}))), 5.0 / 54);
    }

    void commandDice() {
        const Battle start = startOf(builtIn("command-dice"), armies({3, 3}));
        QCOMPARE(ofFirst<PoolRolled>(start, std::mem_fn(&PoolRolled::keepsGo)), 763.0 / 3888);
        QCOMPARE(ofFirst<PoolRolled>(start, std::mem_fn(&PoolRolled::endsTurn)), 23.0 / 648);

        // A go has 10/3 dice to play on average, so a turn of 648/23 goes has this many.
        const Odds odds = oddsOf({builtIn("command-dice"), armies({3, 3})}, Depth::Means);
        const double error = odds.errorOf(odds.activations[0]) + odds.errorOf(odds.activations[1]);
        QVERIFY(std::abs(odds.activations[0].mean() + odds.activations[1].mean() - (648.0 / 23 * 10 / 3)) <
                4 * error);
    }

    void impetus() {
        RuleSet rules = builtIn("impetus");
        setForm(rules, forms::points::Settings{forms::points::Contest{.gradesDie = true}});
        QCOMPARE(ofFirst<ContestRolled>(
                     startOf(rules, armies({3, 3}, {4, 2})),
                     [](const ContestRolled& rolled) { return rolled.pips[0] > rolled.pips[1]; }),
                 5.0 / 8);
    }

    void commandRoll() {
        const Battle start = startOf(builtIn("command-roll"), armies({4, 4}));
        for (const auto& [result, ways] :
             std::map<std::string, int>{{"", 10}, {"One move", 11}, {"Two moves", 5}, {"Three moves", 10}})
            QCOMPARE(ofFirst<UnitTested>(start,
                                         [name = result](const UnitTested& test) {
                                             return (test.passed ? test.result : "") == name;
                                         }),
                     ways / 36.0);
        QCOMPARE(exactly(builtIn("command-roll"), armies({4, 4})).activations[0].exactly(4),
                 28561.0 / 104976);
        const RuleSet again = withTest("command-roll", [](auto& form) { form.tries = 3; });
        QCOMPARE(passesRunning(startOf(again, armies({1, 1}, {4, 4})), 3), 455.0 / 1296);
    }

    void untilFailure() {
        Forces forces = armies({6, 1});
        for (int unit = 0; unit < 6; ++unit)
            forces.units[unit].targets["Move"] = 5 + (unit / 2);
        const Distribution acts = exactly(builtIn("until-failure"), forces).activations[0];
        QCOMPARE(acts.exactly(6), 207025.0 / 1679616);
        QCOMPARE(acts.mean(), 4578805.0 / 1679616);
    }

    void riskDice() {
        Forces elite = armies({2, 1});
        elite.units[0].quality = "Elite";
        for (const auto& [attempt, chance] : {std::pair(1, 1.0 / 9), {2, 7.0 / 27}}) {
            const RuleSet rules =
                withTest("risk-dice", [usual = attempt](auto& form) { form.usualAttempt = usual; });
            QCOMPARE(ofFirst<UnitTested>(startOf(rules, elite),
                                         [](const UnitTested& test) { return test.stops.has_value(); }),
                     chance);
        }
        const EveryWay go{[](const Battle& battle, const Events& events) {
                              double actions = 0;
                              for (const UnitTested& test : workingsIn<UnitTested>(events))
                                  actions += test.score;
                              return battle.go == 0 ? Worked() : actions;
                          },
                          [](const Battle& battle) {
                              const UnitId unit = *usualUnit(questionOf(battle));
                              return TryFor{unit, unit < UnitId{4} ? 0 : 2};
                          },
                          byVerdict};
        QCOMPARE(go.from(startOf(builtIn("risk-dice"), armies({6, 1}))), 17.0 / 4);
    }

    void risingCards() {
        const Battle start = startOf(builtIn("rising-cards"), armies({1, 1}));
        QCOMPARE(passesRunning(start, 2), 144.0 / 395);
        QCOMPARE(passesRunning(start, 3), 448.0 / 5135);
        QCOMPARE(exactly(builtIn("rising-cards"), armies({5, 5})).activations[0].exactly(5),
                 249849.0 / 429286);
    }

    void dealtCardsAndOrderDice() {
        const EveryWay joker{[](const Battle& battle, const Events&) {
                                 if (std::ranges::any_of(battle.order, showsJoker, &Placing::card))
                                     return Worked(1.0);
                                 return count(battle.order) == 8 ? 0.0 : Worked();
                             },
                             {},
                             [](const Ask&, const Input& input) {
                                 return showsJoker(std::get<TurnCard>(input).card) ? 1 : 0;
                             }};
        QCOMPARE(joker.from(startOf(builtIn("dealt"), armies({4, 4}))), 44.0 / 159);
        for (const char* id : {"dealt", "order-dice"})
            QCOMPARE(exactly(builtIn(id), armies({10, 10})).longestRun.atLeast(4), 59135.0 / 92378);

        Board pinned(builtIn("order-dice"), armies({2, 2}));
        pinned.act(StepCounter{.by = 2, .unit = UnitId{0}}).turn("R").act(TickUnit{UnitId{0}});
        QCOMPARE(ofFirst<UnitTested>(pinned.battle(), std::mem_fn(&UnitTested::passed)), 7.0 / 12);
    }

    void leadersAndFlags() {
        const auto cardOf = [](const Input& input) { return std::get<TurnCard>(input).card; };
        RuleSet rules = builtIn("leaders-and-flags");
        Forces forces = armies({4, 4}, {3, 3});
        for (int general = 2; general < 8; ++general) {
            amend(forces, Command{nextCommandId(forces), allSides[general % 2]});
            amend(forces, Unit{nextUnitId(forces), forces.commands.back().id, "Group"});
            amend(forces, General{GeneralId{general}, "Leader", 1, forces.commands.back().id});
        }
        const EveryWay inARow{
            [](const Battle& battle, const Events&) {
                return holds<ChanceCall>(battle.queue)                             ? 1.0
                       : battle.stops > 0 || (battle.turn > 0 && !battle.turnOpen) ? 0.0
                                                                                   : Worked();
            },
            {},
            [&](const Ask&, const Input& input) { return static_cast<int>(cardOf(input).effect); }};
        QCOMPARE(inARow.from(startOf(rules, forces)), 253.0 / 663);

        rules.chance.reset();
        const EveryWay allFour{[](const Battle& battle, const Events&) {
                                   return battle.meters[{.side = SideId::Red}] == 4 ? 1.0
                                          : battle.stops > 0 || (battle.turn > 0 && !battle.turnOpen)
                                              ? 0.0
                                              : Worked();
                               },
                               {},
                               [&](const Ask&, const Input& input) {
                                   const Card card = cardOf(input);
                                   return card.effect == Effect::EndTurn                              ? 0
                                          : card.effect == Effect::Tactic && card.side == SideId::Red ? 1
                                                                                                      : 2;
                               }};
        QCOMPARE(allFour.from(startOf(rules, armies({4, 4}, {3, 3}))), 1.0 / 5);
    }

    void sections() {
        const Battle start = startOf(builtIn("sections"), armies({10, 10}));
        const auto ordersTheLeft = [&](const Card& card) {
            return covers(flankOn(*start.rules, card), Flank::Left);
        };
        const EveryWay noLeft{
            [&](const Battle& battle, const Events&) {
                const std::vector<Card>& hand = battle.hands[SideId::Red].cards;
                return std::ranges::any_of(hand, ordersTheLeft) ? 0.0 : count(hand) == 5 ? 1.0 : Worked();
            },
            {},
            [&](const Ask&, const Input& input) {
                return ordersTheLeft(std::get<TurnCard>(input).card) ? 1 : 0;
            }};
        QCOMPARE(noLeft.from(start), 1771.0 / 27417);
    }

    void diceBoard() {
        const EveryWay rare{[](const Battle& battle, const Events& events) {
                                if (workingsIn<PoolRolled>(events).empty())
                                    return Worked();
                                return Worked(std::ranges::count(allOf<PlaceDice>(questionOf(battle).answers),
                                                                 PlaceDice{.ability = 0}));
                            },
                            {},
                            [](const Ask&, const Input& input) {
                                return std::get<int>(std::get<RollDie>(input).result) / 6;
                            }};
        QCOMPARE(rare.from(startOf(builtIn("dice-board"), armies({6, 6}))), 31031.0 / 46656);

        Forces raw = armies({4, 1});
        for (Unit& unit : raw.units)
            unit.quality = "Raw";
        QCOMPARE(exactly(builtIn("dice-board"), raw).activations[0].exactly(4), 1.0 / 16);
    }

    void reactionDice() {
        const EveryWay noneFirst{
            [](const Battle& battle, const Events& events) {
                return battle.phase == 0 ? Worked() : activationsIn(events) == 0 ? 1.0 : 0.0;
            },
            {},
            [](const Ask&, const Input& input) {
                return std::min(2, std::get<int>(std::get<RollDie>(input).result));
            }};
        QCOMPARE(noneFirst.from(startOf(builtIn("reaction-dice"), armies({6, 6}))), 15625.0 / 46656);
    }

    void theBenchIsExactAtTenASide() {
        for (const char* id :
             {"command-roll", "until-failure", "risk-dice", "rising-cards", "pips", "dealt", "order-dice",
              "numbers-twin", "phases", "alternating", "sections", "dice-board", "reaction-dice"}) {
            const Odds odds = oddsOf({builtIn(id), armies({10, 10})});
            QVERIFY2(odds.exact() && count(odds.waits) == 2, id);
        }
    }

    void exactOddsAgreeWithPlayingTheRules() {
        for (const RuleSet& rules : builtInRules()) {
            const Subject subject(rules, armies({4, 3}, {3, 4}));
            const Odds exact = isBounded(rules) ? oddsOf(subject) : Odds{.method = Odds::Method::Simulated};
            if (!exact.exact() || exact.waits.empty())
                continue;
            const Odds played = simulate(subject, {.turns = 3000});
            const auto agree = [&](const Distribution& one, const Distribution& other) {
                return std::abs(one.mean() - other.mean()) <= (4.5 * played.errorOf(other)) + 1e-9;
            };
            QVERIFY2(agree(exact.activations[0], played.activations[0]) &&
                         agree(exact.longestRun, played.longestRun) &&
                         agree(exact.waits[0], played.waits[0]) && agree(exact.waits[1], played.waits[1]),
                     rules.id.c_str());
        }
    }
};

static const Suite<RightAnswersTest> rightAnswersSuite("right_answers");

} // namespace galloper

#include "right_answers_test.moc"
