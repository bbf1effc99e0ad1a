#include "core/battle/game/view.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "ui/words/play/happenings.h"
#include "ui/words/report/summary.h"

namespace galloper {

using enum SideId;

namespace {

RuleSet withChance(const ChanceEvent& event, ChanceDeck::Drawn drawn) {
    RuleSet rules = builtIn("numbers");
    rules.chance = {.events = {event}, .blanks = 1, .drawn = drawn};
    return rules;
}

RuleSet withBlunders(const BlunderRules& blunders) {
    RuleSet rules = builtIn("numbers");
    rules.blunders = blunders;
    return rules;
}

/// The chance that Red is dealt no Ace in so many turns, by giving the real rules every card in turn.
double chanceOfNoAce(const Battle& start, int turns) {
    // Only the Aces that are out matter, so battles that agree on them are merged.
    std::map<int, std::pair<Battle, double>> states{{0, {start, 1.0}}};
    for (int deal = 0; deal < 2 * turns; ++deal) {
        for (const auto& [aces, state] : std::exchange(states, {})) {
            const int cards = std::get<AskSecret>(pending(state.first)).among;
            for (int place = 0; place < cards; ++place) {
                Battle next = state.first;
                decide(next, PickSecret{place});
                if (next.hands[Red].secrets.back().rank == Rank::Ace)
                    continue;
                if (deal % 2 == 1)
                    decide(next, EndTurn{});
                states.try_emplace(next.secretsOut[0], next, 0.0).first->second.second +=
                    state.second / cards;
            }
        }
    }
    double chance = 0;
    for (const auto& [aces, state] : states)
        chance += state.second;
    return chance;
}

QString everythingSaid(const Game& game) {
    const View view = viewFor(game, theRoom);
    QStringList said{headlineOf(view).main, headlineOf(view).detail};
    for (const Summary::Turn& turn : summaryOf(accountFor(game, theRoom)).turns)
        said << turn.remarks;
    return (said + announcementsOf(view)).join(u'\n');
}

constexpr int ace = 0;
constexpr int dud = 20;
constexpr int king = 51;

} // namespace

class FrictionTest : public QObject {
    Q_OBJECT
private slots:
    void oneDrawInThreeBringsSomething() {
        for (const ChanceDeck& deck : builtInChanceDecks()) {
            RuleSet rules = builtIn("numbers");
            rules.chance = deck;
            Game game(openBattle({}, rules, armies({2, 2}), 4));
            QVERIFY(!dealTurns(game, 60));
            int events = 0;
            for (const TurnLog& turn : game.turns())
                events += static_cast<int>(
                    std::ranges::count_if(turn.remarks, is<ChanceStruck, Event>, &Remark::event));
            QCOMPARE(events, 20);
        }
    }

    void aTriggerBreaksNoRunAndBringsAUnit() {
        Forces forces = armies({2, 2});
        forces.units[3].arrival = {Arrival::On::ChanceCard};
        Board board(withChance({.title = "Help", .bringsUnit = true}, ChanceDeck::Drawn::OnTrigger), forces);
        board.turn("R3, QS").act(DrawChance{0}).roll(4);
        QCOMPARE(announcementsOf(board.view()).join(u' '),
                 "Help, for Black. Arriving: Black unit 2 (Black).");
        QCOMPARE(board.turn("R4").battle().run.cards, 2);
    }

    void anEventOutlastsItsTimeUntilItsSideHasHadAGo() {
        const ChanceEvent rain{
            .title = "Rain", .strikes = ChanceEvent::Strikes::Black, .lasts = ChanceEvent::Lasts::Turns};
        Board board(withChance(rain, ChanceDeck::Drawn::ByHand));
        board.turn("B3").act(DrawChance{0}).turn("R3, Joker");
        QCOMPARE(count(board.battle().inForce), 1);
        QCOMPARE(announcementsOf(board.turn("B3, Joker").view()).join(u' '), "No longer in force: Rain.");
        QVERIFY(board.battle().inForce.empty());
    }

    void anAceComesAsOftenAsItShould() {
        const auto chance = [](bool reshuffle, int turns) {
            return 1 - chanceOfNoAce(Board(withBlunders({.reshuffleEachTurn = reshuffle})).battle(), turns);
        };
        QCOMPARE(chance(false, 1), 1.0 / 13);
        QCOMPARE(qRound(10000 * chance(true, 10)), 5509);
        QCOMPARE(qRound(10000 * chance(false, 10)), 5866);
    }

    void anAttackIsForcedOnceIn78AndARetreatOnceIn39() {
        const Battle start = Board(withBlunders({})).battle();
        for (const auto& [blunder, once] : {std::pair{Blunder::Attack, 78}, {Blunder::Retreat, 39}}) {
            int forced = 0;
            for (int outcome = 0; outcome < 52 * 6; ++outcome) {
                Battle battle = start;
                Events events;
                for (const Input& input : std::vector<Input>{
                         PickSecret{outcome / 6}, PickSecret{dud}, TurnCard{{.side = Black, .number = 3}},
                         PlayBlunder{Red, {CommandId{1}, blunder}}, RollDie{(outcome % 6) + 1}})
                    decide(battle, input, &events);
                const auto* ended = std::get_if<BlunderEnded>(&events.back());
                forced += ended && ended->how == BlunderEnded::How::Forced ? 1 : 0;
            }
            QCOMPARE(forced * once, 52 * 6);
        }
    }

    void aCourtCardAllowsOneBlunderOutOfRange() {
        Board board(withBlunders({.live = BlunderRules::Live::CourtCards}));
        board.act(PickSecret{king}).act(PickSecret{dud}).turn("R3");
        const BlunderPlan attack{CommandId{1}, Blunder::Attack};
        QCOMPARE(board.refusalOf(PlayBlunder{Red, attack}), Refusal::Why::NotAsked);
        QCOMPARE(board.turn("B3").refusalOf(PlayBlunder{Red, attack, true}), Refusal::Why::Immune);
        QCOMPARE(board.refusalOf(PlayBlunder{Red, {CommandId{1}, Blunder::Hold}}), Refusal::Why::NotLive);
        QHOLDS(everythingSaid(board.act(PlayBlunder{Red, attack}).roll(6).game()),
               "A blunder by Main body (Black): Attack!");
    }

    void galloperSpringsItsCardWhenTheCommandActs() {
        Board board(withBlunders({.solo = true}), armies({2, 2}));
        board.seeded().act(TickUnit{UnitId{0}}).act(PickSecret{ace}).act(PickSecret{dud});
        QCOMPARE(board.view({Red}).hands[Red].secrets, std::vector<std::optional<Rank>>(1));
        QVERIFY(!holds<SprungBlunder>(board.turn("B3").battle().queue));
        QVERIFY(is<AskRange>(pending(board.act(TickUnit{UnitId{2}}).battle())));
        QHOLDS(everythingSaid(board.act(AnswerRange{true}).game()), "near the commander");

        Board untidy(withBlunders({.solo = true}), armies({2, 2}));
        untidy.seeded().act(PickSecret{ace}).act(PickSecret{dud});
        QVERIFY(!holds<SprungBlunder>(untidy.turn("R3").battle().queue));
        QVERIFY(holds<SprungBlunder>(untidy.turn("B3").battle().queue));
    }

    void nothingGivesASecretCardAway() {
        for (const bool solo : {false, true}) {
            const auto said = [solo](int card) {
                Board board(withBlunders({.solo = solo}));
                return everythingSaid(
                    board.seeded().act(PickSecret{card}).act(PickSecret{dud}).turn("R3").game());
            };
            QCOMPARE(said(ace), said(dud));
        }
    }
};

static const Suite<FrictionTest> frictionSuite("friction");

} // namespace galloper

#include "friction_test.moc"
