#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "core/solo/choices.h"
#include "core/solo/deployment.h"
#include "core/solo/risk.h"
#include "tests/support/solo_battle.h"
#include "tests/support/state_text.h"

#include <set>

namespace galloper {

namespace {

Game deployedGame(const Shared<RuleSet>& rules, const Forces& forces, Seed seed, const solo::Setup& setup) {
    Game game(solo::openBattle({}, rules, forces, seed, setup));
    game.setPacing(Pacing::AtTable);
    game.enter(std::get<Step>(submitted(game, Press{})));
    return game;
}

double shareOfAttacks(const Forces& forces, const solo::Setup& setup) {
    double attacks = 0;
    double all = 0;
    for (const solo::PlanChance& chance :
         solo::planChances(SoloBattle(builtIn("numbers"), forces, 1, setup).view())) {
        attacks += isOffensive(chance.plan) ? chance.weight : 0;
        all += chance.weight;
    }
    return attacks / all;
}

/// Why an order should never have been given, or nothing.
QString faultIn(const UnitOrdered& order, const Battle& battle) {
    const Unit& unit = (*battle.forces)[order.unit];

    if (!inPlay(unit) || sideOf(*battle.forces, order.unit) != SideId::Black)
        return "not its unit, or a lost one";
    if (zoneOf(*battle.sketch, order.unit) != order.order->from)
        return "it is not there";
    if (order.order->to.row < order.order->from.row && battle.sides[SideId::Black].exhausted)
        return "an exhausted side goes forward";
    return order.way == solo::Way::Charge && unit.type == UnitType::Artillery ? "guns charge" : "";
}

struct OrderTally {
    int orders = 0;
    int whileExhausted = 0;
    QString fault;
};

/// Black loses heavily, so that every battle has lost and broken units, and many an exhausted side.
void fightAndTally(Game game, Picker& picker, OrderTally& tally) {
    const std::vector<UnitId> own = unitsOf(*game.battle().forces, SideId::Black);
    for (int press = 0; press < 18; ++press) {
        const Move move = press % 3 == 2 ? submitted(game, TakeLoss{picker.of(own), 2 + picker.below(3)})
                                         : submitted(game, PlayUnattended{});
        if (is<Refusal>(move))
            continue;
        Battle battle = game.battle();
        for (const Event& event : std::get<Step>(move).events) {
            if (const auto* order = std::get_if<UnitOrdered>(&event)) {
                ++tally.orders;
                tally.whileExhausted += battle.sides[SideId::Black].exhausted ? 1 : 0;
                tally.fault += faultIn(*order, battle);
            }
            evolve(battle, event);
        }
        tally.fault += game.enter(std::get<Step>(move)) ? "" : "a step was refused";
    }
}

} // namespace

class OpponentTest : public QObject {
    Q_OBJECT
private slots:
    void inAnEvenFightNoPlanIsRareOrUsual() {
        constexpr int battles = 1000;
        const Shared<RuleSet> rules = builtIn("numbers");
        const Forces forces = mixedArmies(1, 4);
        for (const int tables : {0, 2}) {
            const solo::Setup setup = againstBlack({}, tables);
            std::map<solo::Plan, int> plans;
            for (int seed = 0; seed < battles; ++seed)
                ++plans[*deployedGame(rules, forces, seed + (tables * battles), setup)
                             .battle()
                             .opponents[0]
                             .intentions->plan];
            for (const solo::Plan plan : solo::allPlans)
                QVERIFY2(plans[plan] >= 0.03 * battles && plans[plan] <= 0.4 * battles,
                         qPrintable(QString::number(plans[plan])));
        }
    }

    void thePlanFollowsRoleStrengthAndTemperament() {
        const auto led = [](Temperament temperament, int units) {
            Forces forces = armies({10, units}, {3, 3});
            forces.generals.back().temperament = temperament;
            return forces;
        };
        const double even = shareOfAttacks(led(Temperament::Steady, 10), againstBlack());
        QVERIFY(shareOfAttacks(led(Temperament::Rash, 10), againstBlack()) > even);
        QVERIFY(shareOfAttacks(led(Temperament::Cautious, 10), againstBlack()) < even);
        QVERIFY(shareOfAttacks(led(Temperament::Steady, 15), againstBlack()) > even);
        QCOMPARE(shareOfAttacks(led(Temperament::Rash, 10), againstBlack("ridge")), 0.0);
        QCOMPARE(shareOfAttacks(led(Temperament::Cautious, 10), againstBlack("relief")), 1.0);
    }

    void noOrderIsAbsurd_data() {
        QTest::addColumn<QString>("id");
        for (const RuleSet& rules : builtInRules())
            QTest::newRow(rules.id.c_str()) << QString::fromStdString(rules.id);
    }
    void noOrderIsAbsurd() {
        QFETCH(QString, id);
        const Shared<RuleSet> rules = builtIn(qPrintable(id));
        OrderTally tally;
        for (int seed = 0; seed < 30; ++seed) {
            Picker picker(seed);
            const std::string scenario = seed % 3 == 0 ? picker.of(builtInScenarios()).id : "";
            fightAndTally(deployedGame(rules, seed % 4 == 0 ? mixedArmies(3, 2) : mixedArmies(1, 4), seed,
                                       againstBlack(scenario, seed % 5)),
                          picker, tally);
            QVERIFY2(tally.fault.isEmpty(), qPrintable(tally.fault + ", seed " + QString::number(seed)));
        }
        QVERIFY2(tally.orders > 30 && tally.whileExhausted > 0,
                 qPrintable(QString("%1, %2").arg(tally.orders).arg(tally.whileExhausted)));
    }

    void horseKeepsOffTheCentreAndThePlanShowsInTheOrders() {
        for (int seed = 0; seed < 100; ++seed) {
            const Forces forces = mixedArmies(4, 2);
            const solo::Opponent opponent =
                deployedGame(builtIn("numbers"), forces, seed, againstBlack()).battle().opponents[0];
            const solo::Plan plan = *opponent.intentions->plan;
            QCOMPARE(std::ranges::count_if(opponent.wings, &solo::Wing::isHeldBack), 1);
            for (const solo::Wing& wing : opponent.wings) {
                QVERIFY(wing.position != solo::Position::Centre ||
                        std::ranges::none_of(
                            wing.units, [&](UnitId unit) { return forces[unit].type == UnitType::Cavalry; }));
                if (plan == solo::Plan::AttackLeft)
                    QCOMPARE(wing.intent.stance == solo::Stance::Attack,
                             wing.position == solo::Position::Left);
                if (!isOffensive(plan))
                    QCOMPARE(wing.intent.stance, solo::Stance::Hold);
            }
        }
    }

    void anAttackUsesItsReserveAndForgetsNobody() {
        solo::Setup setup = againstBlack();
        setup.opposition.assignments.front().role = solo::SideRole::Attack;
        for (int seed = 0; seed < 5; ++seed) {
            SoloBattle battle(builtIn("numbers"), mixedArmies(4, 2), seed, setup);
            battle.playTo(7);
            QVERIFY(std::ranges::none_of(battle.opponent().wings, &solo::Wing::isHeldBack));
            std::set<UnitId> ordered;
            for (const TurnLog& turn : battle.game().turns())
                for (const LoggedOrder& logged : turn.orders)
                    ordered.insert(logged.order.unit);
            QCOMPARE(count(ordered), 8);
        }
    }

    void itRisksTheDiceThatGiveMostActions() {
        QCOMPARE(solo::bestRisk({{1, 2, 3}, 2}, {{0.5, 6}}).actions, 17.0 / 4);
        const std::vector best{1, 1, 1, 1, 3, 3};
        int wholeGoes = 0;
        for (int seed = 0; seed < 8; ++seed) {
            SoloBattle battle(builtInWith("risk-dice", R"("method": {"modifiers": null})"), armies({1, 6}),
                              seed);
            battle.press();
            battle.engage();
            std::vector<int> dice;
            while (battle.game().battle().turn < 2 && !battle.game().battle().sides[SideId::Black].done) {
                for (const Event& event : battle.press())
                    if (const auto* shown = std::get_if<WorkingShown>(&event))
                        if (const auto* test = std::get_if<UnitTested>(&shown->working);
                            test && test->unit != UnitId{0} && battle.game().battle().turn == 1)
                            dice.push_back(count(test->pips));
            }
            QCOMPARE(QList(dice.begin(), dice.end()),
                     QList(best.begin(), best.end()).first(std::min(dice.size(), best.size())));
            wholeGoes += dice == best ? 1 : 0;
        }
        QVERIFY(wholeGoes > 0);
    }

    void undoAndReopeningBringTheSameOrders() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(3, 3), 4);
        battle.playTo(2);
        battle.pressUntilOrders();
        const QString first = eventsText(battle.game().steps().back().events);
        battle.record().enter(battle.game().undoing());
        Record reopened = Record::parse(battle.record().text());
        reopened.setPacing(Pacing::AtTable);
        QVERIFY(reopened.game().battle() == battle.game().battle());
        QCOMPARE(eventsText(std::get<Step>(submitted(reopened.game(), PlayUnattended{})).events), first);
        QCOMPARE(eventsText(battle.press()), first);
    }

    void theOpponentChangesNoCard() {
        const auto cardsOfGame = [](const solo::Setup& setup) {
            SoloBattle battle(builtIn("numbers"), mixedArmies(1, 8), 9, setup);
            battle.playTo(3);
            std::vector<Card> cards;
            for (const std::vector<TurnLog> turns = battle.game().turns(); const Play& play : turns[2].plays)
                cards.push_back(*play.card);
            return cards;
        };
        QVERIFY(cardsOfGame(againstBlack()) == cardsOfGame({}));
    }

    void thePlanIsSecretUntilTheBattleEnds() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(3, 3), 2);
        battle.pressUntilOrders();
        for (const Seat seat : {theRoom, Seat{SideId::Red}, Seat{SideId::Black}}) {
            const Account account = accountFor(battle.game(), seat);
            QVERIFY(!account.view.opponents[0].intentions &&
                    account.view.opponents[0].wings[0].intent == solo::Intent());
            QVERIFY(!account.turns.back().orders.at(0).order.stance);
            const QString heard = eventsText(eventsFor(battle.game().steps().front().events, account.view));
            QVERIFY2(!heard.contains("\"plan\"") && !heard.contains("main-effort"), qPrintable(heard));
        }
        battle.record().enter(Result{true});
        QVERIFY(battle.view(theRoom).opponents[0].intentions->plan);
    }

    void anOrderThatCouldNotBeCarriedOutIsReplacedAndRecorded() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(3, 3), 2);
        const UnitOrdered first = battle.pressUntilOrders().front();
        const Events events = battle.act(TurnDownOrders{{first.unit}});
        QCOMPARE(std::get<OrderTurnedDown>(events.front()).order->to, first.order->to);
        QVERIFY(ordersAmong(events).at(0).unit == first.unit &&
                ordersAmong(events).at(0).order != first.order);
    }

    void aThirdOfTheMarkersAreDummiesAndNoneShowsUntilItIsSeen() {
        solo::Setup setup = againstBlack();
        setup.opposition.assignments.front().blinds = true;
        SoloBattle battle(builtIn("numbers"), mixedArmies(4, 2), 3, setup);
        battle.press();
        QVERIFY(isUnderMarker(battle.view(theRoom), unitsOf(battle.forces(), SideId::Black).front()));
        const std::vector<solo::Blind> markers = battle.opponent().markers;
        QVERIFY(markers.size() == 6 &&
                std::ranges::count(markers, std::optional<int>(), &solo::Blind::wing) == 2);
        QCOMPARE(std::ranges::count(battle.view(theRoom).opponents[0].markers, std::optional<int>(),
                                    &solo::Blind::wing),
                 6);
        const auto real =
            static_cast<int>(std::ranges::find(markers, 0, &solo::Blind::wing) - markers.begin());
        battle.act(RevealMarker{SideId::Black, real});
        QCOMPARE(battle.view(theRoom).opponents[0].wings[0].units, battle.opponent().wings[0].units);
    }

    void markersMoveAndAreSeenBeforeTheyFight() {
        solo::Setup setup = againstBlack("hill");
        setup.opposition.assignments.front().blinds = true;
        QSet<bool> movedWereReal;
        for (int seed = 0; seed < 4; ++seed) {
            SoloBattle battle(builtIn("alternating"), mixedArmies(3, 2), seed, setup);
            while (battle.game().battle().turn < 5) {
                for (const Event& event : battle.press()) {
                    if (const auto* moved = std::get_if<MarkerMoved>(&event))
                        movedWereReal << battle.opponent().markers[moved->marker].wing.has_value();
                    if (const auto* given = std::get_if<UnitOrdered>(&event))
                        QVERIFY(!given->hidden || !given->order->target);
                }
            }
            QVERIFY(scoreOf(*battle.view().mission, SideId::Black) > 0);
        }
        QCOMPARE(movedWereReal.size(), 2);
    }

    void oneCommandCanBeGivenToIt() {
        solo::Setup setup = againstBlack();
        setup.opposition.assignments = {{SideId::Red, {CommandId{1}}}};
        SoloBattle battle(builtIn("numbers"), mixedArmies(3, 3), 5, setup);
        for (int card = 0; card < 8; ++card)
            for (const UnitOrdered& order : battle.pressUntilOrders())
                QCOMPARE(battle.forces()[order.unit].command, CommandId{1});
    }

    void aQuestionIsAnsweredByItsLikelihood() {
        Game game(openBattle({}, builtIn("numbers"), armies({1, 1}), 1));
        int yes = 0;
        for (int asked = 0; asked < 1000; ++asked) {
            const Step step = std::get<Step>(submitted(game, AskTheDice{{}, 70}));
            yes += std::get<QuestionAnswered>(step.events.front()).yes ? 1 : 0;
            game = Game(openBattle({}, game.opening().rules, game.opening().forces, asked + 2));
        }
        QVERIFY2(yes > 650 && yes < 750, qPrintable(QString::number(yes)));
    }

    void badTablesAreNamedByTheirPlace() {
        const auto errorAfter = [](const std::function<void(solo::OrderTables&)>& change) {
            solo::OrderTables tables = builtInOrderTables()[1];
            change(tables);
            return errorOf([&] { check(tables); });
        };
        QHOLDS(errorAfter([](solo::OrderTables& tables) {
                   tables.rows.assign(2, {{.onlyShaken = true}, {{"rally"}}});
               }),
               "rows 2: it can never come up");

        QHOLDS(errorAfter([](solo::OrderTables& tables) { tables.plans.resize(5); }),
               "plans: none has any weight for the role \"defend\"");
        for (const solo::OrderTables& tables : builtInOrderTables())
            QVERIFY(parseOrderTables(orderTablesText(tables)) == tables);
    }
};

static const Suite<OpponentTest> opponentSuite("opponent");

} // namespace galloper

#include "opponent_test.moc"
#include "tests/support/club.h"
