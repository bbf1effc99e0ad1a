#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/activation/phase_edits.h"
#include "core/activation/problems.h"
#include "core/battle/state/readings.h"
#include "core/bench/odds.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"
#include "ui/words/play/headline.h"
#include "ui/words/play/objections.h"

namespace galloper {

class SequencesTest : public QObject {
    Q_OBJECT

    static constexpr UnitId first{0};
    static constexpr UnitId second{1};

    static RuleSet rulesOf(const QByteArray& keys) {
        return parseRules(R"({"format": "galloper-rules", "name": "Club", "version": 2, )" + keys + "}");
    }

    static Board& roll(Board& board, std::initializer_list<int> dice) {
        for (const int pips : dice)
            board.roll(pips);
        return board;
    }

    static QString problemOf(const RuleSet& rules) { return problemText(rules, problemsOf(rules).at(0)); }

private slots:
    void theWinnerOfTheRollPlaysEveryPhaseFirst() {
        Board board(builtIn("phases"), armies({3, 4}));
        roll(board, {4, 4, 2, 5});
        QStringList played;
        for (int go = 0; go < 8; ++go)
            played << board.act(TakeGo{}).headline();
        QCOMPARE(played.join(u", "), "Black: Move, Black: Shoot, Black: Melee, Black: Morale, Red: Move, "
                                     "Red: Shoot, Red: Melee, Red: Morale");
        QCOMPARE(board.activations(SideId::Black), 4);
        QVERIFY(!board.battle().turnOpen && is<AskDie>(pending(board.battle())));
    }

    void whoeverFinishedFirstStartsTheNextTurn() {
        Board board(builtIn("alternating"), armies({3, 1}));
        QString sides;
        for (int go = 0; go < 6; ++go)
            sides += board.take(press(board.game())).last().side == SideId::Red ? u'R' : u'B';
        QCOMPARE(sides, "RBRRBR");
    }

    void aFarUnitCostsTwoPips() {
        Board board(builtIn("pips"), armies({3, 3}));
        board.roll(4).act(ToggleModifier{0}).act(TickUnit{first}).act(TickUnit{second});
        QCOMPARE(ticksOnThisCard(board.battle(), SideId::Red), 3);
        QHOLDS(headlineOf(board.view()).detail, "3 of 4 spent");
    }

    void commandDiceAreAddedSavedAndKeepTheGo() {
        Board board(builtIn("command-dice"), armies({3, 3}));
        roll(board, {1, 2, 5, 6, 6});
        QVERIFY(board.refusalOf(PlayDice{{2, 2}}));
        QCOMPARE(board.act(PlayDice{{2, 1}}).headline(), "Red: Junior leader");
        roll(board, {5, 5, 5, 5, 5});
        QCOMPARE(board.battle().inForce.at(0).side, SideId::Red);
        QCOMPARE(valueOf(board.battle(), {.side = SideId::Red}), 0);
        roll(board, {6, 6, 6, 1, 4});
        QVERIFY(board.battle().turnOpen);
        QVERIFY(!board.act(TakeGo{}).battle().turnOpen);
        QCOMPARE(board.activations(SideId::Black), 2);
    }

    void impetusIsSpentOnCardsAndUnits() {
        Board board(builtIn("impetus"), armies({3, 3}));
        roll(board, {9, 6}).act(NextCard{}).turn("Foot advance").act(TakeGo{});
        QCOMPARE(board.activations(SideId::Red), 2);
        QVERIFY(!roll(board, {7, 7}).battle().turnOpen);
        QCOMPARE(board.battle().piles[0].left(), board.battle().piles[0].size());
    }

    void aTwelveIsABlunderAndEndsTheOrders() {
        Board board(builtIn("command-roll"), armies({3, 3}));
        QCOMPARE(roll(board.act(TryFor{first}), {2, 4}).headline(), "Red unit 1: Two moves");
        QHOLDS(roll(board.act(TickUnit{second}), {6, 6, 6}).headline(), "Blunder! Headlong");
        QCOMPARE(board.view().question.seat.side, SideId::Black);
    }

    void aHeldCardInterruptsAndAJokerBringsAShuffle() {
        Board board(builtIn("dealt"), armies({2, 1}));
        board.act(TakeGo{}).turn("KH, Red joker, KS");
        QCOMPARE(board.battle().order[0].unit, second);
        QCOMPARE(board.act(Hold{}).act(TakeGo{}).last().side, SideId::Black);
        QHOLDS(board.act(Interrupt{0}).headline(), "Red unit 2");
        QVERIFY(!board.act(TakeGo{}).battle().turnOpen);
        QCOMPARE(board.battle().piles[0].left(), 54);
    }

    void aBigArmyIsDealtMorePacks() {
        Board board(builtIn("dealt"), armies({40, 40}));
        board.seeded().take(press(board.game()));
        QCOMPARE(count(board.battle().order), 80);
        QCOMPARE(board.battle().piles[0].size(), 108);
    }

    void anOrderKeepsItsDieOut() {
        Board board(builtIn("order-dice"), armies({1, 2}));
        board.turn("R")
            .act(TickUnit{first})
            .act(ChooseOrder{SideId::Red, 3})
            .turn("B, B")
            .act(KeepOrder{first});
        QCOMPARE(board.battle().piles[0].left(), 2);
        QCOMPARE(markOf(board.battle(), first).order, 3);
    }

    void flagsAreSpentOrMoveStragglers() {
        Board board(builtIn("leaders-and-flags"), armies({6, 6}, {2, 3}));
        board.turn("Red Flag, General 0, Red Flag").undo().act(SpendMeter{SideId::Red, 0, 0});
        QCOMPARE(board.activations(SideId::Red), 3);
        board.turn("Black Flag, Black Flag, End card").act(TakeGo{});
        QCOMPARE(board.activations(SideId::Black), 2);
        QVERIFY(!board.battle().turnOpen);
    }

    void otherSystemsNeedOnlyARulesFile() {
        const RuleSet sections = rulesOf(R"("method": {"type": "kept-hand", "size": 2}, "cards": [
            {"title": "Left", "owner": "nobody", "value": 2, "copies": 4, "picks": {"named": "left"}},
            {"title": "Horse", "owner": "nobody", "copies": 4, "picks": {"type": "cavalry"}}])");
        Forces forces = armies({4, 4});
        forces.units[0].tags = {"Left"};
        forces.units[5].type = forces.units[6].type = forces.units[7].type = UnitType::Cavalry;
        Board board(sections, forces);
        board.turn("Left, Left, Horse, Horse").act(PlayCard{board.card("Left")});
        QCOMPARE(board.activations(SideId::Red), 1);
        QVERIFY(isCalledFor(board.view(), first) && !isCalledFor(board.view(), second));
        board.turn("Horse").act(PlayCard{board.card("Horse")});
        QCOMPARE(board.activations(SideId::Black), 3);
    }

    void aCardsFlankIsItsOwnOrElseItsPictures() {
        const RuleSet rules = rulesOf(R"("cards": [
            {"title": "A", "value": 1, "picture": "left"},
            {"title": "B", "value": 1, "picture": "left", "flank": "any"},
            {"title": "C", "value": 1, "picture": "flag", "flank": "right"}])");
        QCOMPARE(rules.cards[0].flank, Flank::Left);
        QCOMPARE(rules.cards[1].flank, Flank::Any);
        QCOMPARE(rules.cards[2].flank, Flank::Right);
        QVERIFY(parseRules(rulesText(rules)) == rules);
    }

    void alliesShareRunsAndExhaustion() {
        Forces forces = armies({2, 4, 2});
        forces.sides[2].ally = SideId::Red;
        RuleSet rules = builtIn("bag");
        setRunCap(rules, 2);
        Board board(rules, forces);
        QCOMPARE(board.turn("Red, Blue, Red").last().worth->cut, Cut::Capped);
        QVERIFY(!board.act(RemoveUnit{first}).battle().sides[SideId::Red].exhausted);
        board.act(RemoveUnit{UnitId{7}});
        QVERIFY(board.battle().sides[SideId::Red].exhausted && board.battle().sides[SideId::Blue].exhausted);
        QCOMPARE(likelyWinner(board.battle()), SideId::Black);
    }

    void aSideThatWaitsIsWarnedOf() {
        Board board(builtIn("until-failure"), armies({1, 1}));
        for (int turn = 0; turn < 3; ++turn)
            roll(roll(board.act(TryFor{first}), {1, 1}).act(TryFor{second}), {6, 6});
        QCOMPARE(board.view().hardship->side, SideId::Red);
        QCOMPARE(board.view().hardship->alarm, Alarm::Banner);
    }

    void gapsOverlapsAndUselessMetersAreNamed() {
        const auto withResults = [](const QByteArray& fastFrom) {
            return rulesOf(
                R"("method": {"type": "test", "attempts": [{"name": "Go"}], "targets": [{"needs": [7]}],
                "results": [{"from": 0, "to": 1, "name": "Slow"}, {"from": )" +
                fastFrom + R"(, "to": 99, "name": "Fast"}]})");
        };
        QVERIFY(problemsOf(withResults("2")).empty());
        QCOMPARE(problemsOf(withResults("3")).at(0).kind, Problem::Kind::TableGap);
        QCOMPARE(problemsOf(withResults("1")).at(0).kind, Problem::Kind::TableOverlap);
        QHOLDS(problemOf(withResults("3")), "2");
        RuleSet flags = builtIn("leaders-and-flags");
        flags.counters[0].on = Meter::On::Battle;
        QHOLDS(problemOf(flags), "Flags");
        flags = builtIn("leaders-and-flags");
        flags.counters[0].limit = 2;
        QCOMPARE(problemsOf(flags).at(0).kind, Problem::Kind::MeterTooSmall);
    }

    void aTurnThatWouldNeverEndIsGivenUp() {
        const RuleSet rules =
            rulesOf(R"("method": {"type": "dice-pool", "dice": 12, "die": 100, "keep_on": 12, "end_on": 12,
            "faces": [{"from": 1, "to": 99, "does": "nothing"}, {"from": 100, "does": "keeps-go"}]})");
        QCOMPARE(oddsOf({rules, armies({2, 2})}).method, Odds::Method::Endless);
        Game game(openBattle({}, rules, armies({2, 2}), 1));
        QCOMPARE(dealTurns(game, 1)->why, Refusal::Why::EndlessTurn);
    }

    void everyFormCanBeTakenUpFromEveryOther() {
        for (const RuleSet& from : builtInRules()) {
            for (const RuleSet& model : builtInRules()) {
                RuleSet rules = from;
                adoptForm(rules, 0, model);
                completeGrades(rules, builtInRules());
                QVERIFY(rules.phases[0].form == cardFormOf(model));
                QVERIFY(parseRules(rulesText(rules)) == rules);
                const bool plain = from.id == "no-cards" &&
                                   (!usesCards(model) || dealingOf(model).cards >= Dealing::Cards::Read);
                QVERIFY2(!plain || problemsOf(rules).empty(), model.id.c_str());
            }
        }
    }
};

static const Suite<SequencesTest> sequencesSuite("sequences");

} // namespace galloper

#include "sequences_test.moc"
