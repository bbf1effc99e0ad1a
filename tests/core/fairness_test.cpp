#include "core/activation/house_rules.h"
#include "core/battle/questions/policy.h"
#include "core/files/notation.h"
#include "core/match.h"
#include "tests/support/board.h"

#include <numeric>

namespace galloper {

namespace {

/// The chance that a unit acts before the turn ends, by giving the real rules every card in turn.
double chanceToAct(const Battle& battle, UnitId unit) {
    const Pile& pile = battle.piles[0];
    double chance = 0;
    for (const Stack& stack : pile.stacks()) {
        Battle next = battle;
        if (stack.left == 0 || decide(next, TurnCard{stack.card}))
            continue;
        chance += (actsThisPhase(next, unit) > 0 ? 1
                   : next.turnOpen               ? chanceToAct(next, unit)
                                                 : 0) *
                  stack.left / pile.left();
    }
    return chance;
}

using Order = std::vector<int>;
constexpr int deals = 6000;
// Chi-squared with 23 degrees of freedom passes this once in a thousand times.
constexpr double suspicious = 49.7;

/// How far the orders of four cards are from being equally likely.
double chiSquared(const std::function<Order()>& deal) {
    std::map<Order, int> seen;
    for (int dealt = 0; dealt < deals; ++dealt)
        ++seen[deal()];
    const double expected = deals / 24.0;
    double total = expected * (24 - count(seen));
    for (const auto& [order, times] : seen)
        total += (times - expected) * (times - expected) / expected;
    return total;
}

Order nextTurn(Game& game) {
    dealTurns(game, game.battle().turn + 1);
    Order order;
    for (const Play& play : game.log().turn.plays)
        order.push_back(*play.card->number + (10 * indexOf(*play.side)));
    return order;
}

QString firstCards(Seed seed) {
    Game game(openBattle({}, builtIn("numbers"), armies({10, 10}), seed));
    QStringList cards;
    while (cards.size() < 8) {
        game.enter(std::get<Step>(press(game)));
        cards << notationFor(*game.battle().forces, game.log().turn.plays.back());
    }
    return cards.join(u", ");
}

} // namespace

class FairnessTest : public QObject {
    Q_OBJECT
private slots:
    void everyOrderIsEquallyLikely() {
        const Opening opening =
            openBattle({}, RuleSet{.cards = {{.value = 1}, {.value = 2}}}, armies({1, 1}), 7);
        Game game(opening);
        QVERIFY(chiSquared([&] { return nextTurn(game); }) < suspicious);
        Seed seed = 0;
        QVERIFY(chiSquared([&] {
                    Opening neighbour = opening;
                    neighbour.seed = ++seed;
                    Game fresh(neighbour);
                    return nextTurn(fresh);
                }) < suspicious);
    }

    void aBiasedShuffleFailsTheSameTest() {
        Generator generator(7, {});
        QVERIFY(chiSquared([&] {
                    // The classic mistake: each card is swapped with any card, not with a later one.
                    Order order{1, 2, 3, 4};
                    for (int& card : order)
                        std::swap(card, order[generator.below({}, 4)]);
                    return order;
                }) > suspicious);
    }

    void seedsArePinned() {
        QCOMPARE(firstCards(1), "Red 4, Red 5, Red 3, Red 4, Red 3, Red 4, Red 3, Red 3");
        QCOMPARE(firstCards(18446744073709551615U),
                 "Black 5, Black 4, Red 5, Red 4, Black 3, Black 3, Red 3, Joker");
    }

    void aUnitActsInHalfOfTurnsOrTwoThirds() {
        RuleSet rules = builtIn("unit-cards");
        rules.cards[2].copies = 0;
        QCOMPARE(chanceToAct(Board(rules, armies({2, 2})).battle(), UnitId{0}), 1.0 / 2);
        setStopsToEnd(rules, 2);
        QCOMPARE(chanceToAct(Board(rules, armies({2, 1})).battle(), UnitId{2}), 2.0 / 3);
    }

    void anUndoneCardComesAgainUntilTheUndrawnAreShuffled() {
        int changed = 0;
        for (Seed seed = 0; seed < 20; ++seed) {
            Board board(builtIn("numbers"), armies({10, 10}), seed);
            const auto next = [&] { return *board.take(press(board.game())).last().card; };
            board.seeded();
            const Card seen = next();
            board.undo().act(RollHandful{{5, 6}});
            QCOMPARE(next(), seen);
            QCOMPARE(count(board.game().takenBack()), 1);
            board.undo().act(ShuffleUndrawn{});
            changed += next() != seen ? 1 : 0;
        }
        QVERIFY(changed > 10);
    }
};

static const Suite<FairnessTest> fairnessSuite("fairness");

} // namespace galloper

#include "fairness_test.moc"
