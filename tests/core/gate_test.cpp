#include "core/battle/state/readings.h"
#include "core/files/army_file.h"
#include "core/files/rules_file.h"
#include "tests/support/every_request.h"
#include "tests/support/secrets.h"
#include "tests/support/solo_battle.h"
#include "ui/words/names.h"

namespace galloper {
namespace {

template <class... Kinds>
bool stepHas(const Step& step) {
    return std::ranges::any_of(step.events, [](const Event& event) { return isAnyOf<Kinds...>(event); });
}

/// Whether the step has a card or a roll that did not come from Galloper's generator, a hand or the table.
bool picksItsOutcome(const Step& step) {
    const auto isPicked = [&](const auto& fact) {
        if constexpr (requires { fact.source; })
            return fact.source == Source::RealTable || fact.source == Source::Overruled ||
                   (fact.source == Source::Galloper && step.streams.empty());
        else
            return false;
    };
    return std::ranges::any_of(step.events,
                               [&](const Event& event) { return std::visit(isPicked, event); }) ||
           (stepHas<SecretDealt, ArrivalRolled, HandfulRolled>(step) && step.streams.empty());
}

QString changeToWhatIsTheHosts(const Battle& before, const Battle& after) {
    const Forces& was = *before.forces;
    const Forces& now = *after.forces;
    if (after.rules != before.rules && after.rules != before.nextRules)
        return "the rules";
    if (was.sides != now.sides || was.commands != now.commands || was.generals != now.generals ||
        !std::ranges::equal(was.units, now.units, {}, &Unit::name, &Unit::name))
        return "the muster";
    const auto asGiven = [](const solo::Opponent& opponent) -> const solo::Assignment& { return opponent; };
    return std::ranges::equal(before.opponents, after.opponents, {}, asGiven, asGiven)
               ? ""
               : "who Galloper commands";
}

/// The rules themselves reach every side as they deal, turn a card or end a phase. Short of that, nothing of
/// another's may move.
QString changeToSide(const Battle& before, const Battle& after, const Step& step, SideId side) {
    const bool isOpponents = opponentFor(before.opponents, side) != nullptr;
    const bool rulesRanOn =
        stepHas<TurnBegan, TurnEnded, PhaseBegan, CardTurned, GoTaken, CardPlaced, CardDealt, PilesLaid,
                SecretDealt, BlunderSprung, ChanceStruck, DieRolled>(step);
    for (const UnitId id : unitsOf(*before.forces, side)) {
        const Unit& was = (*before.forces)[id];
        const Unit& now = (*after.forces)[id];
        if (was.lost != now.lost || was.removed != now.removed)
            return "a unit's strength";
        if (!rulesRanOn && !isOpponents && (was != now || markOf(before, id) != markOf(after, id)))
            return "a unit";
    }
    for (const Event& event : step.events) {
        const auto* turned = std::get_if<CardTurned>(&event);
        const auto* go = std::get_if<GoTaken>(&event);
        const bool playsItsCard = turned && turned->side == side &&
                                  (turned->source == Source::Hand || turned->source == Source::Token);
        if (!isOpponents && (playsItsCard || (go && go->side == side && !go->spent.empty())))
            return "a card of its own";
        if (const auto* sprung = std::get_if<BlunderSprung>(&event);
            sprung && sprung->blunder.holder == side && !isOpponents && !before.rules->blunders->solo)
            return "its blunder";
    }
    if (side <= SideId::Black && !isOpponents && (*before.countdown)[side] != (*after.countdown)[side])
        return "its part in the countdown";
    if (rulesRanOn || isOpponents)
        return {};
    if (before.hands[side] != after.hands[side])
        return "its hand";
    const auto isItsMeter = [&](const MeterValue& shown) {
        return sideOf(*before.forces, shown.meter) == side && valueOf(before, shown.meter) != shown.value;
    };
    if (std::ranges::any_of(after.meters.all(), isItsMeter))
        return "its meter";
    const auto keptBy = [&](std::vector<KeptCard> cards) {
        std::erase_if(cards, [&](const KeptCard& kept) {
            return kept.side != side || kept.from == KeptCard::From::Countdown;
        });
        return cards;
    };
    return keptBy(before.inForce) == keptBy(after.inForce) ? "" : "its kept card";
}

/// What an accepted request did that was not the seat's to do. Empty if nothing.
QString trespassOf(const Game& game, Seat seat, const Request& request, const Entry& entry) {
    if (const auto* note = std::get_if<Note>(&entry))
        return game.annotations().notes.contains(note->id) ? "another's note" : "";
    const auto* step = std::get_if<Step>(&entry);
    if (!step)
        return "the record";
    if (picksItsOutcome(*step))
        return "a card or a roll";
    const Battle& before = game.battle();
    Game after = game.withoutHistory();
    if (!after.enter(*step))
        return "a step that does not fit";
    const Question question = questionOf(before);
    const auto* input = std::get_if<Input>(&request);
    const bool isAnswer = input && std::ranges::any_of(question.answers, [&](const Answer& answer) {
                              return answer.input.index() == input->index();
                          });
    const bool isAnothersChoice =
        seat.side && question.seat.side && question.seat.side != seat.side && !isLeftToChance(question.ask);
    if (isAnothersChoice && (isAnswer || (is<Press>(request) && before.opponents.empty())))
        return "another's choice";
    QString changed = changeToWhatIsTheHosts(before, after.battle());
    for (const SideId side : before.forces->sideIds())
        if (changed.isEmpty() && seat.side && side != seat.side)
            changed = changeToSide(before, after.battle(), *step, side);
    return changed;
}

std::optional<std::tuple<Refusal::Why, std::optional<Card>, int>> refusalIn(const Decision& decision) {
    const auto* refusal = std::get_if<Refusal>(&decision);
    return refusal ? std::optional(std::tuple(refusal->why, refusal->card, refusal->number)) : std::nullopt;
}

QString kindOf(const Request& request) {
    return is<Input>(request) ? QString("input %1").arg(std::get<Input>(request).index())
                              : QString("request %1").arg(request.index());
}

} // namespace

class GateTest : public QObject {
    Q_OBJECT
    static constexpr Seat red{SideId::Red};
    static constexpr Seat black{SideId::Black};

    void tryEverything(Picker& picker, const Game& game) {
        const Requests requests = everyRequest(picker, game);
        std::vector<Seat> seats = seatsOf(game);
        seats.push_back(opponentsSeat(SideId::Black));
        for (const Request& request : requests) {
            sent_ << kindOf(request);
            for (const Seat seat : seats) {
                const Decision decision = submit(game, seat, request);
                if (is<Refusal>(decision))
                    continue;
                accepted_ << kindOf(request);
                for (const Entry& entry : std::get<std::vector<Entry>>(decision))
                    if (const QString trespass = trespassOf(game, seat, request, entry); !trespass.isEmpty())
                        QFAIL(qPrintable(kindOf(request) + " changed " + trespass));
            }
        }
        const Twins twins = twinsOf(
            picker, game,
            game.battle().opponents.empty() ? picker.of(game.battle().forces->sideIds()) : SideId::Black);
        hidden_.insert(twins.differences.begin(), twins.differences.end());
        for (const Request& request : requests)
            for (const Seat seat : twins.outsiders)
                QVERIFY2(refusalIn(submit(twins.one, seat, request)) ==
                             refusalIn(submit(twins.other, seat, request)),
                         qPrintable(kindOf(request)));
    }

    static std::optional<Refusal::Why> whyNot(Record& record, const Who& who, const Request& request) {
        const Refused refused = submitTo(record, who, request);
        return refused ? std::optional(refused->why) : std::nullopt;
    }

    QSet<QString> sent_;
    QSet<QString> accepted_;
    std::set<Secret> hidden_;

private slots:
    void noSeatChangesWhatIsNotItsOwnPicksAnOutcomeOrLearnsFromARefusal_data() {
        QTest::addColumn<int>("set");
        for (int set = 0; const RuleSet& rules : builtInRules())
            QTest::newRow(rules.id.c_str()) << set++;
    }
    void noSeatChangesWhatIsNotItsOwnPicksAnOutcomeOrLearnsFromARefusal() {
        QFETCH(int, set);
        for (int run = 0; run < std::max(2, qEnvironmentVariableIntValue("GATE_RUNS")); ++run) {
            Picker picker((set * 1000) + run);
            Game game = run % 2 == 0 ? battleWithSecrets(picker, builtInRules()[set])
                                     : soloBattleWithSecrets(picker, builtInRules()[set]);
            for (int move = 0; move < 30 && !QTest::currentTestFailed(); ++move) {
                submitTo(game, theHost, move < 2 ? Press{} : randomRequest(picker, game));
                if (move == 0 || picker.oneIn(6))
                    tryEverything(picker, game);
            }
        }
    }

    void thatTriedEveryKindOfRequestAndOfSecret() {
        // Input is one of the requests.
        QCOMPARE(sent_.size(), std::variant_size_v<Input> + std::variant_size_v<Request> - 1);
        QVERIFY2(accepted_.size() > 35, qPrintable(QString::number(accepted_.size())));
        QCOMPARE(count(hidden_), static_cast<int>(Secret::Markers) + 1);
    }

    void aSeatTakesBackOnlyItsOwnLastStepAndNoCard() {
        Board board(builtIn("numbers"));
        Record& record = board.seeded().record();
        QVERIFY(!whyNot(record, red, Press{}));
        QCOMPARE(whyNot(record, red, Undo{}), Refusal::Why::AnotherSeats);
        QVERIFY(!whyNot(record, red, TakeLoss{UnitId{0}}));
        QCOMPARE(whyNot(record, black, Undo{}), Refusal::Why::AnotherSeats);
        QVERIFY(!whyNot(record, red, Undo{}));
        QCOMPARE(board.forces()[UnitId{0}].lost, 0);
        QVERIFY(!whyNot(record, red, TakeLoss{UnitId{0}}) && !whyNot(record, black, TakeLoss{UnitId{10}}));
        QCOMPARE(whyNot(record, red, Undo{}), Refusal::Why::AnotherSeats);
        QVERIFY(!whyNot(record, theHost, Undo{}));
    }

    void aSeatPicksOnlyItsOwnPostureAndNeverItsRoll() {
        RuleSet rules = builtIn("numbers");
        rules.countdown = sampleCountdown();
        Board board(rules);
        const auto answer = [&](Seat seat, SideId side) {
            return whyNot(board.record(), seat, CountDown{CountdownAnswer{side, 1}});
        };
        QCOMPARE(answer(red, SideId::Black), Refusal::Why::AnotherSeats);
        QCOMPARE(answer(theRoom, SideId::Black), Refusal::Why::AnotherSeats);
        QVERIFY(!answer(black, SideId::Black) && !answer(red, SideId::Red));
        QCOMPARE(answer(red, SideId::Red), Refusal::Why::AnotherSeats);
    }

    void aFinishedBattleTakesNotesButNoStep() {
        Board board(builtIn("numbers"));
        Record& record = board.seeded().act(Press{}).record();
        QVERIFY(!whyNot(record, theHost, Result{true}));
        for (const Request& request : Requests{Press{}, Undo{}, DiscardLastCard{}, TakeLoss{UnitId{0}}})
            QCOMPARE(whyNot(record, theHost, request), Refusal::Why::BattleOver);
        QVERIFY(!whyNot(record, red, Note{.text = "Well fought"}));
    }

    void severalRequestsAreOneStepOrNone() {
        const Board board(builtIn("numbers"));
        const Decision both = submitTogether(board.game(), red, {TakeLoss{UnitId{0}}, TakeLoss{UnitId{1}}});
        QCOMPARE(std::ranges::count_if(std::get<Step>(std::get<std::vector<Entry>>(both).at(0)).events,
                                       is<LossRecorded, Event>),
                 2);
        QVERIFY(is<Refusal>(submitTogether(board.game(), red, {TakeLoss{UnitId{0}}, TakeLoss{UnitId{10}}})));
    }
};

static const Suite<GateTest> gateSuite("gate");

} // namespace galloper

#include "gate_test.moc"
