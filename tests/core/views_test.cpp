#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/battle/game/view.h"
#include "core/files/rules_file.h"
#include "tests/support/secrets.h"
#include "tests/support/solo_battle.h"
#include "tests/support/state_text.h"
#include "ui/words/play/happenings.h"
#include "ui/words/report/chronicle.h"

#include <rapidcheck.h>

namespace galloper {
namespace {

QStringList allGivenTo(const Game& game, Seat seat) {
    const Account account = accountFor(game, seat);
    QStringList given{viewText(account.view), eventsText(eventsFor(game.steps().back().events, account.view)),
                      headlineOf(account.view).main, headlineOf(account.view).detail};
    for (const QStringList& row : stepLog(account))
        given << row;
    return given;
}

/// Returns how many swaps were tried.
int checkSwaps(Picker& picker, const RuleSet& rules, const Forces& forces) {
    Game game(openBattle({}, rules, forces, picker.below(1000)));
    int swaps = 0;
    for (int tries = 0; tries < 60; ++tries) {
        const Move move = randomMove(picker, game);
        if (is<Refusal>(move))
            continue;
        const SideId side = picker.of(forces.sideIds());
        Step changed = std::get<Step>(move);
        Game other = game;
        const bool swapped = swapHiddenCard(picker, side, changed, game.battle()) && other.enter(changed);
        RC_ASSERT(game.enter(std::get<Step>(move)));
        if (!swapped || other.battle() == game.battle())
            continue;
        ++swaps;
        RC_ASSERT(static_cast<const Tabletop&>(other.battle()) ==
                  static_cast<const Tabletop&>(game.battle()));
        RC_ASSERT(allGivenTo(other, theRoom) == allGivenTo(game, theRoom));
        for (const SideId another : forces.sideIds())
            if (another != side || (rules.blunders && rules.blunders->solo && !handsAreSecret(rules) &&
                                    *game.battle().rules == rules))
                RC_ASSERT(allGivenTo(other, {another}) == allGivenTo(game, {another}));
    }
    return swaps;
}

/// All that Black's opponent decides with the next press.
QString decisionsAfter(Game game, const Step& step) {
    game.enter(std::get<Step>(followUp(game, step)));
    const Seat asked = seatOf(pending(game.battle()));
    const Move next = submitted(game, PlayUnattended{});
    if (is<Refusal>(next) || (asked.side != SideId::Black && handsAreSecret(*game.battle().rules)))
        return {};
    Events decided = std::get<Step>(next).events;
    std::erase_if(decided, [](const Event& event) {
        return !isAnyOf<UnitOrdered, UnitTicked, OpponentChanged, SecretPlanned, Activated>(event);
    });
    return eventsText(decided);
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT
    static constexpr Seat red{SideId::Red};
    static constexpr Seat black{SideId::Black};

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=12 noshrink=1");
    }

    void changingAHiddenCardChangesNothingThatAnotherSeatIsGiven_data() {
        QTest::addColumn<QString>("id");
        for (const RuleSet& rules : builtInRules())
            QTest::newRow(rules.id.c_str()) << qs(rules.id);
    }
    void changingAHiddenCardChangesNothingThatAnotherSeatIsGiven() {
        QFETCH(QString, id);
        int swaps = 0;
        QVERIFY(rc::check([&] {
            Picker picker(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Seed>()));
            const Forces forces = randomForces(picker, mostSides);
            RuleSet rules = randomOptions(picker, builtIn(qPrintable(id)), forces);
            if (!handsAreSecret(rules) || picker.oneIn(2))
                rules.blunders = {BlunderRules::Live::CourtCards, 2, picker.oneIn(2), picker.oneIn(2)};
            swaps += checkSwaps(picker, rules, forces);
        }));
        QVERIFY2(swaps > 5, qPrintable(QString::number(swaps)));
    }

    void changingThePlayersHiddenCardsChangesNoDecisionOfTheOpponent() {
        RuleSet blunders = builtIn("numbers");
        blunders.blunders = {BlunderRules::Live::CourtCards, 2};
        RuleSet kept = builtIn("numbers");
        setJokers(kept, 0);
        setForm(kept, forms::hand::Settings{forms::hand::KeptHand{}});
        for (const RuleSet& rules : {builtIn("hand"), kept, blunders}) {
            int compared = 0;
            for (int seed = 0; seed < 40; ++seed) {
                Picker picker(seed);
                SoloBattle battle(rules, mixedArmies(1, 4), seed);
                for (int press = 0; press < 20; ++press, battle.press()) {
                    const Step step = std::get<Step>(playUnattended(battle.game()));
                    Step changed = step;
                    if (!swapHiddenCard(picker, SideId::Red, changed, battle.game().battle()))
                        continue;
                    const QString decided = decisionsAfter(battle.game(), step);
                    QCOMPARE(decisionsAfter(battle.game(), changed), decided);
                    compared += decided.isEmpty() ? 0 : 1;
                }
            }
            QVERIFY2(compared > 20, qPrintable(QString::number(compared)));
        }
    }

    void dealtCardsAndCommandsHandsStaySecret() {
        RuleSet dealt = builtIn("dealt");
        setForm(dealt, forms::deal::Settings{.secret = true});
        RuleSet kept = builtIn("numbers");
        setJokers(kept, 0);
        setForm(kept, forms::hand::Settings{forms::hand::KeptHand{}, true});
        for (const RuleSet& rules : {dealt, kept}) {
            int swaps = 0;
            QVERIFY(rc::check([&] {
                Picker picker(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Seed>()));
                swaps += checkSwaps(picker, rules, randomForces(picker, mostSides));
            }));
            QVERIFY2(swaps > 5, qPrintable(QString::number(swaps)));
        }
    }

    void aSeatSeesItsOwnHandAndWhatItMayDoWithIt() {
        Board board(builtIn("hand"));
        board.seeded().take(press(board.game()));
        const std::vector<Card>& held = board.battle().hands[SideId::Red].cards;
        const View own = viewFor(board.game(), red);
        QCOMPARE(own.question.seat, red);
        QVERIFY(std::ranges::equal(own.hands[SideId::Red].cards, held));
        QVERIFY(own.question.usual && !own.question.answers.empty());
        QCOMPARE(own.piles.front().height, 26);
        QCOMPARE(own.piles.front().unseen.left(), 31);
        for (const Seat other : {black, theRoom}) {
            const View view = viewFor(board.game(), other);
            QCOMPARE(view.hands[SideId::Red].cards, std::vector<std::optional<Card>>(5));
            QVERIFY(!view.question.usual && view.question.answers.empty() && view.discards.empty());
        }
    }

    void aPersonAndTheOpponentOnOneSideKeepTheirSecretsFromEachOther() {
        RuleSet rules = builtIn("numbers");
        setJokers(rules, 0);
        setForm(rules, forms::hand::Settings{forms::hand::KeptHand{}, true});
        Forces forces = mixedArmies(2, 2);
        for (const Command& command : std::vector(forces.commands))
            amend(forces, General{nextGeneralId(forces), "Brigadier", 3, command.id});
        const Player persons{SideId::Red, CommandId{0}};
        const Player gallopers{SideId::Red, CommandId{1}};
        solo::Setup setup = againstBlack();
        setup.opposition.assignments = {{SideId::Red, {*gallopers.command}}};
        SoloBattle battle(rules, forces, 1, setup);
        battle.playTo(1);
        const View person = battle.view(red);
        const View opponent = battle.view(opponentsSeat(SideId::Red));
        QVERIFY(handOf(person, persons).at(0) && !handOf(person, gallopers).at(0) &&
                !person.opponents[0].intentions);
        QVERIFY(!handOf(opponent, persons).at(0) && handOf(opponent, gallopers).at(0) &&
                opponent.opponents[0].intentions);
    }

    void noViewTellsOfAPlanAStrengthAZoneUnderAMarkerOrTheLastTurn() {
        std::set<Secret> tried;
        for (int run = 0; run < count(builtInRules()); run += 3) {
            Picker picker(run);
            Game game = soloBattleWithSecrets(picker, builtInRules()[run]);
            for (int move = 0; move < 25; ++move) {
                submitTo(game, theHost, move < 2 ? Press{} : randomRequest(picker, game));
                if (move % 6 != 0)
                    continue;
                const Twins twins = twinsOf(picker, game, SideId::Black);
                tried.insert(twins.differences.begin(), twins.differences.end());
                for (const Seat seat : twins.outsiders)
                    QCOMPARE(viewText(viewFor(twins.other, seat)).split(u'\n'),
                             viewText(viewFor(twins.one, seat)).split(u'\n'));
            }
        }
        for (const Secret secret : {Secret::Plan, Secret::Strengths, Secret::HiddenZones, Secret::LastTurn})
            QVERIFY(tried.contains(secret));
    }

    void aPostureIsSecretUntilBothAreChosen() {
        RuleSet rules = builtIn("numbers");
        rules.countdown = sampleCountdown();
        const auto seen = [&](int posture, Seat seat) {
            Board board(rules);
            return allGivenTo(board.act(CountDown{CountdownAnswer{SideId::Red, posture}}).game(), seat);
        };
        QCOMPARE(seen(0, black), seen(2, black));
        QCOMPARE(seen(0, theRoom), seen(2, theRoom));
        QVERIFY(seen(0, red) != seen(2, red));
    }

    void noSeatActsForAnotherOrProbesItsHand() {
        Board board(builtIn("hand"));
        board.seeded().take(press(board.game()));
        const auto why = [&](const Input& input, Seat seat) {
            const Move move = submitted(board.game(), input, seat);
            return is<Refusal>(move) ? std::optional(std::get<Refusal>(move).why) : std::nullopt;
        };
        const Input usual = *viewFor(board.game(), red).question.usual;
        QCOMPARE(why(usual, red), std::nullopt);
        for (const Seat other : {black, theRoom}) {
            QCOMPARE(why(usual, other), Refusal::Why::AnotherSeats);
            for (const Stack& stack : board.battle().piles.front().stacks())
                QCOMPARE(why(PlayCard{stack.card}, other), Refusal::Why::AnotherSeats);
        }
        QCOMPARE(why(TakeLoss{UnitId{0}}, theRoom), std::nullopt);
        QCOMPARE(why(TakeLoss{UnitId{0}}, black), Refusal::Why::AnotherSeats);
    }

    void everyListedAnswerAndOfferIsAccepted() {
        QVERIFY(rc::check([] {
            Picker picker(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<Seed>()));
            const RuleSet usual = picker.of(builtInRules());
            const Forces forces = randomForces(picker, usual.mostSides);
            Game game(openBattle({}, randomOptions(picker, usual, forces), forces, 1));
            for (int tries = 0; tries < 60; ++tries) {
                game.enter(PlayOptions{.realCards = picker.oneIn(2), .realDice = picker.oneIn(2)});
                const Question question = questionOf(game.battle());
                for (const Answer& answer : question.answers)
                    RC_ASSERT(
                        is<Step>(submitted(game, answer.input,
                                           isLeftToChance(question.ask) ? Who(theHost) : question.seat)) ==
                        (answer.ways > 0 || !is<TurnCard>(answer.input)));
                for (const Offer& offer : offersIn(game.battle()))
                    RC_ASSERT((isAnyOf<PlayBlunder, SpendToken>(offer.input) ||
                               is<Step>(submitted(game, offer.input, theRoom))));
                RC_ASSERT(question.usual.has_value() != isLeftToChance(question.ask));
                if (const Move move = randomMove(picker, game); is<Step>(move))
                    game.enter(std::get<Step>(move));
            }
        }));
    }
};

static const Suite<ViewsTest> viewsSuite("views");

} // namespace galloper

#include "views_test.moc"
