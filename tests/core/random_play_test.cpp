#include "core/activation/problems.h"
#include "core/battle/game/view.h"
#include "core/bench/shape.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "tests/support/solo_battle.h"
#include "ui/words/play/happenings.h"
#include "ui/words/report/chronicle.h"

#include <rapidcheck.h>

namespace galloper {

namespace {

/// Follows the cards through the events, apart from the battle's own counts.
class Ledger {
public:
    void follow(Battle battle, const Events& events) {
        for (const Event& event : events) {
            const auto holder = [&](SideId side, int pile) {
                return Player{side, battle.piles[pile].command};
            };
            evolve(battle, event);
            match(
                event, [&](const PilesLaid&) { *this = {}; },
                [&](const PileRebuilt& e) { spent_[e.pile] = -strays(battle, e.pile); },
                [&](const Shuffled& e) { spent_[e.pile] = -strays(battle, e.pile); },
                [&](const CardDiscarded& e) { ++spent_[e.pile]; },
                [&](const CardTurned& e) {
                    if (e.source == Source::Hand)
                        spend(holder(*e.side, e.pile), 1);
                    else if (e.source != Source::Table)
                        ++spent_[e.pile];
                },
                [&](const CardPlaced& e) {
                    if (e.source == Source::Hand)
                        spend({e.placing.side}, 1);
                    else
                        ++spent_[0];
                },
                [&](const CardDealt& e) {
                    ++held_[{e.side, e.command}];
                    source_[{e.side, e.command}] = e.pile;
                },
                [&](const GoTaken& e) { spend({e.side, e.command}, count(e.spent)); },
                [&](const HandDiscarded& e) { spend({e.side, e.command}, held_[{e.side, e.command}]); },
                [](const auto&) {});
        }
    }

    /// Every card is in its pile, in a hand or spent.
    void check(const Battle& battle) {
        for (const Player player : playersOf(battle))
            RC_ASSERT(count(handOf(battle, player)) == held_[player]);
        for (int index = 0; index < count(battle.piles); ++index) {
            const Pile& pile = battle.piles[index];
            int out = spent_[index];
            for (const auto& [player, cards] : held_)
                out += source_[player] == index ? cards : 0;
            RC_ASSERT(pile.left() + out == pile.size());
            for (const Stack& stack : pile.stacks())
                RC_ASSERT(stack.left >= 0 && stack.left <= stack.copies);
        }
    }

private:
    /// Cards that are still held although a change of forces has taken them out of their pile.
    int strays(const Battle& battle, int index) {
        const Pile& pile = battle.piles[index];
        Pile held;
        for (const auto& [player, source] : source_)
            for (const Card& card : handOf(battle, player))
                held.add(card, source == index ? 1 : 0);
        int cards = 0;
        for (const Stack& stack : held.stacks())
            cards += std::max(0, stack.copies - (pile.find(stack.card) ? pile.find(stack.card)->copies : 0));
        return cards;
    }

    void spend(Player player, int cards) {
        spent_[source_[player]] += cards;
        held_[player] -= cards;
    }

    std::map<int, int> spent_;
    std::map<Player, int> held_;
    std::map<Player, int> source_;
};

/// Now and then against the opponent.
Opening randomOpening(Picker& picker, const RuleSet& rules, const Forces& forces) {
    const Seed seed = picker.below(1000);
    if (!picker.oneIn(6))
        return openBattle("Random", rules, forces, seed);
    solo::Setup setup = againstBlack(picker.of(builtInScenarios()).id);
    setup.opposition.assignments.front().blinds = picker.oneIn(2);
    setup.opposition.assignments.front().secretStrengths = picker.oneIn(2);
    return solo::openBattle("Random", rules, forces, seed, setup);
}

void playAtRandom(Picker& picker, const RuleSet& rules, const Forces& forces) {
    Record record(randomOpening(picker, rules, forces));
    const Game& game = record.game();
    std::vector<Moment> moments;
    Ledger ledger;
    for (int tries = 0; tries < 90; ++tries) {
        const Move move = randomMove(picker, game);
        if (is<Refusal>(move))
            continue;
        moments.push_back(game.moment());
        RC_ASSERT(record.enter(std::get<Step>(move)));
        ledger.follow(moments.back().battle, std::get<Step>(move).events);
        ledger.check(game.battle());
        RC_ASSERT(!headlineOf(viewFor(game, theRoom)).main.isEmpty());
        double odds = 0;
        for (const View view = viewFor(game, theRoom); const Outcome& outcome : view.odds)
            odds += outcome.chance.share();
        RC_ASSERT(odds == 0 || std::abs(odds - 1) < 1e-12);
    }
    const Moment end = game.moment();
    const int undone = picker.below(count(moments) + 1);
    for (int back = 1; back <= undone; ++back) {
        record.enter(game.undoing());
        const Moment& before = moments[count(moments) - back];
        RC_ASSERT(game.battle() == before.battle && game.moment().streams == before.streams &&
                  game.log().totals == before.log.totals);
    }
    Record reopened = Record::parse(record.text());
    RC_ASSERT(reopened.game().battle() == game.battle());
    RC_ASSERT(stepLog(accountFor(reopened.game(), theRoom)) == stepLog(accountFor(game, theRoom)));
    while (reopened.game().canRedo())
        reopened.enter(Redo{});
    RC_ASSERT(reopened.game().battle() == end.battle && reopened.game().moment().streams == end.streams);
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=12 noshrink=1");
    }

    void cardsAreConservedAndUndoneAndSaved_data() {
        QTest::addColumn<int>("set");
        for (int set = 0; set < count(builtInRules()); ++set)
            QTest::newRow(builtInRules()[set].id.c_str()) << set;
    }

    void cardsAreConservedAndUndoneAndSaved() {
        QFETCH(int, set);
        QVERIFY(rc::check([set] {
            Picker picker(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Seed>()) + set);
            const RuleSet& usual = builtInRules()[set];
            const Forces forces = randomForces(picker, usual.mostSides);
            const RuleSet rules = randomOptions(picker, usual, forces);
            RC_ASSERT(parseRules(rulesText(rules)) == rules);
            RC_LOG() << rulesText(rules).toStdString();
            Game unattended(openBattle({}, rules, forces, 1));
            RC_ASSERT(!dealTurns(unattended, isBounded(rules) ? 3 : 1));
            playAtRandom(picker, rules, forces);
        }));
    }
};

static const Suite<RandomPlayTest> randomPlaySuite("random_play");

} // namespace galloper

#include "random_play_test.moc"
