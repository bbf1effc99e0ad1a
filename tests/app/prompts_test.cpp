#include "core/files/rules_file.h"
#include "tests/support/secrets.h"
#include "tests/support/solo_battle.h"
#include "ui/prompts/prompt_json.h"
#include "ui/words/names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace galloper {
class PromptsTest : public QObject {
    Q_OBJECT

    static WrittenPrompt promptAt(const Game& game, Seat seat) {
        return writePrompt(viewFor(game, seat), seat, {Hands::Shown});
    }
    static QByteArray textAt(const Game& game, Seat seat) {
        return QJsonDocument(promptAt(game, seat).json).toJson();
    }

    /// Calls `check` at many points of a battle between people, and of one against the opponent.
    static void playThrough(int set, const std::function<void(Picker&, const Game&)>& check) {
        for (int run = 0; run < std::max(2, qEnvironmentVariableIntValue("GATE_RUNS")); ++run) {
            Picker picker((set * 1000) + run + 500);
            Game game = run % 2 == 0 ? battleWithSecrets(picker, builtInRules()[set])
                                     : soloBattleWithSecrets(picker, builtInRules()[set]);
            for (int move = 0; move < 30 && !QTest::currentTestFailed(); ++move) {
                submitTo(game, theHost, move < 2 ? Press{} : randomRequest(picker, game));
                if (move < 2 || picker.oneIn(3))
                    check(picker, game);
            }
        }
    }

    static void listSets() {
        QTest::addColumn<int>("set");
        for (int set = 0; const RuleSet& rules : builtInRules())
            QTest::newRow(rules.id.c_str()) << set++;
    }

    std::set<Secret> hidden_;

private slots:
    void noSecretShowsInAnotherSeatsPrompt_data() { listSets(); }
    void noSecretShowsInAnotherSeatsPrompt() {
        QFETCH(int, set);
        playThrough(set, [this](Picker& picker, const Game& game) {
            const SideId side =
                game.battle().opponents.empty() ? picker.of(game.battle().forces->sideIds()) : SideId::Black;
            const Twins twins = twinsOf(picker, game, side);
            hidden_.insert(twins.differences.begin(), twins.differences.end());
            for (const Seat seat : twins.outsiders)
                QCOMPARE(textAt(twins.other, seat), textAt(twins.one, seat));
        });
    }

    void thatTriedEveryKindOfSecret() { QCOMPARE(count(hidden_), static_cast<int>(Secret::Markers) + 1); }

    void aSeatIsOfferedOnlyWhatIsItsOwn_data() { listSets(); }
    void aSeatIsOfferedOnlyWhatIsItsOwn() {
        QFETCH(int, set);
        playThrough(set, [](Picker& picker, const Game& game) {
            const Seat seat = picker.of(seatsOf(game));
            const OpenState state(game);
            for (const Response& response : promptAt(game, seat).responses)
                QVERIFY(!is<Request>(response) || mayRequest(state, seat, std::get<Request>(response)));
        });
    }

    void seatsCanPlayATurnFromTheirPromptsAlone_data() { listSets(); }
    void seatsCanPlayATurnFromTheirPromptsAlone() {
        QFETCH(int, set);
        Game game(openBattle({}, builtInRules()[set], armies({3, 3}, {3, 3}), set));
        game.setPacing(Pacing::AtTable);
        const auto pressFrom = [&](Seat seat) {
            const WrittenPrompt prompt = promptAt(game, seat);
            const QJsonValue id = prompt.json["press"]["id"];
            return id.isDouble() && !submitTo(game, seat, std::get<Request>(prompt.responses[id.toInt()]));
        };
        while (turnInPlay(game.battle()) == 1)
            QVERIFY(pressFrom({SideId::Red}) || pressFrom({SideId::Black}) || pressFrom(theRoom));
    }

    void aSeatMovesItsOwnCountersFromItsPrompt() {
        SoloBattle battle(builtIn("numbers"), mixedArmies(1, 4), 1);
        battle.act(Press{});
        const WrittenPrompt prompt = promptAt(battle.game(), {SideId::Red});
        const QJsonArray counters = prompt.json["battlefield"]["counters"].toArray();
        QCOMPARE(counters.first()["side"].toString(), "red");
        QVERIFY(counters.last()["moves"].toObject().isEmpty());
        battle.act(std::get<Request>(prompt.responses.at(counters.first()["moves"]["F2"].toInt())));
        QCOMPARE(zoneOf(*battle.game().battle().sketch, UnitId{3}), (Zone{5, 1}));
    }

    void aSeatsOwnSecretsAreInItsPrompt() {
        RuleSet rules = builtIn("hand");
        rules.blunders = {BlunderRules::Live::CourtCards};
        SoloBattle battle(rules, mixedArmies(1, 4), 1, againstBlack("ridge"));
        battle.act(Press{});
        battle.act(Press{});
        const QJsonObject own = promptAt(battle.game(), {SideId::Red}).json;
        QCOMPARE(own["hand"].toArray().size(), 5);
        QCOMPARE(own["secret_cards"].toArray().size(), 1);
        QVERIFY(!own["secret_briefing"].toString().isEmpty());
        for (const Seat other : {theRoom, Seat{SideId::Black}}) {
            const QJsonObject json = promptAt(battle.game(), other).json;
            QVERIFY(json["hand"].toArray().isEmpty() && json["secret_cards"].toArray().isEmpty() &&
                    json["secret_briefing"].toString().isEmpty());
        }
    }
};

static const Suite<PromptsTest> promptsSuite("prompts");

} // namespace galloper

#include "prompts_test.moc"
