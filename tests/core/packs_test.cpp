#include "core/activation/house_rules.h"
#include "core/files/rules_file.h"
#include "tests/support/club.h"

namespace galloper {

/// What is in a pack, and what may be seen of a hand.
class PacksTest : public QObject {
    Q_OBJECT

    static void marchUntilHandsAreFull(Record& record) {
        const Game& game = record.game();
        while (game.battle().turn < 12) {
            const std::vector<TakeAction> actions = allOf<TakeAction>(questionOf(game.battle()).answers);
            QVERIFY(record.enter(std::get<Step>(
                submitted(game, actions.empty() ? Request(PlayUnattended{}) : actions.front()))));
        }
        for (const SideId side : allSides)
            QCOMPARE(count(game.battle().hands[side].cards) + owedTo(game.battle(), {side}), 10);
    }

private slots:
    void tacticsAreAFullPacksOwnCourtCards() {
        RuleSet rules = builtIn("full-pack");
        setTacticCards(rules, true, cardPalette().cards);
        Board board(rules);
        QCOMPARE(board.battle().piles[0].size(), 52);
        QCOMPARE(board.turn("KS").activations(SideId::Black), 0);
        QVERIFY(board.battle().inForce.at(0).title == "King" &&
                board.battle().inForce.at(0).side == SideId::Black);
        QCOMPARE(board.turn("10S").activations(SideId::Black), 1);
        QVERIFY(reopensAndUndoes(board.record()));
        setTacticCards(rules, false, cardPalette().cards);
        QVERIFY(rules == builtIn("full-pack"));
    }

    void fourHandsHaveTwoPacksAndCanAlwaysDraw() {
        QCOMPARE(Board(builtIn("hand")).battle().piles[0].size(), 36);
        Board board(builtIn("hand"), armies({3, 3, 3, 3}));
        QCOMPARE(board.battle().piles[0].size(), 72);
        marchUntilHandsAreFull(board.seeded().record());
        QVERIFY(reopensAndUndoes(board.record()));
    }

    void aSavedBattleOfFourHandsGainsTheSecondPack() {
        Record record = Record::read(dataFile("table/four-hands.galloper"));
        QCOMPARE(record.game().battle().piles[0].size(), 36);
        marchUntilHandsAreFull(record);
        QCOMPARE(record.game().battle().piles[0].size(), 72);
    }

    void aLostCourierShowsOneOfTheEnemysCards() {
        Board board(builtInWith("hand", R"("method": {"start": 2})"));
        board.turn("Lost courier, Second wind, Forced march, Smoke drifts");
        const std::vector<Card> held = board.battle().hands[SideId::Black].cards;
        const View view = board.act(PlayCard{board.card("Lost courier")}).view(Seat{SideId::Red});
        const auto shown = std::get<CardShown>(view.log.turn.remarks.at(0).event);
        QVERIFY(shown.side == SideId::Black && std::ranges::count(held, shown.card) == 1);
        QVERIFY(board.battle().hands[SideId::Black].cards == held);
        QVERIFY(reopensAndUndoes(board.record()));
        QVERIFY(board.undo().act(PlayCard{board.card("Second wind")}).game().log().turn.remarks.empty());
    }
};

static const Suite<PacksTest> packsSuite("packs");

} // namespace galloper

#include "packs_test.moc"
