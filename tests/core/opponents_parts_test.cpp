#include "core/battle/state/called.h"
#include "core/forces/sections.h"
#include "core/solo/player.h"
#include "tests/support/club.h"
#include "tests/support/solo_battle.h"

namespace galloper {

/// The opponent under rules with sections, groups, placed dice and the initiative.
class OpponentsPartsTest : public QObject {
    Q_OBJECT

    /// The gate passes over a refusal of the opponent in silence, so this plays a copy of the next press.
    static bool allItAsksIsAllowed(const Game& from, SideId side) {
        const Seat seat = opponentsSeat(side);
        Game game = from.withoutHistory();
        game.setPacing(from.pacing());
        Picker picker(from.steps().size());
        const Dice dice = [&](int bound) { return picker.below(bound); };
        Events fresh;
        const auto take = [&](const Move& move) {
            if (is<Step>(move))
                std::ranges::copy(std::get<Step>(move).events, std::back_inserter(fresh));
            return is<Step>(move) && game.enter(std::get<Step>(move));
        };
        const auto allows = [&](const Requests& requests) {
            return std::ranges::all_of(
                requests, [&](const Request& request) { return take(admit(game, seat, request)); });
        };
        if (!allows(solo::answer(viewFor(game, seat))) || (fresh.empty() && !take(press(game))))
            return false;
        for (int round = 0; round < 20 && !fresh.empty(); ++round) {
            const solo::News news{eventsFor(std::exchange(fresh, {}), viewFor(game, seat)), true};
            for (const solo::Reaction react : solo::reactions())
                if (!allows(react(viewFor(game, seat), news, dice)))
                    return false;
        }
        return fresh.empty();
    }

private slots:
    void itIsNeverRefusedAndNeverStalls_data() {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<QByteArray>("keys");
        const auto add = [](const char* id, const char* keys) {
            QTest::addRow("%s %s", id, keys) << QByteArray(id) << QByteArray(keys);
        };
        for (const char* id : {"sections", "dice-board", "reaction-dice", "command-roll", "pips"})
            add(id, R"("name": "Club")");
        for (const char* id : {"alternating", "until-failure", "risk-dice", "rising-cards", "impetus"})
            add(id, R"("largest_group": 3)");
        for (const char* id : {"alternating", "command-roll", "dice-board", "sections", "phases"})
            add(id, R"("initiative": true)");
        add("command-roll", R"("method": {"commander_stops_side": true})");
        add("general-decks", R"("method": {"piles": "each-general"})");
    }

    void itIsNeverRefusedAndNeverStalls() {
        QFETCH(QByteArray, id);
        QFETCH(QByteArray, keys);
        const RuleSet rules = builtInWith(id.constData(), keys);
        for (const SideId side : contenders) {
            solo::Setup setup = againstBlack();
            setup.opposition.assignments.front().side = side;
            SoloBattle battle(rules, mixedArmies(3, 2), 1 + indexOf(side), setup);
            battle.press();
            battle.engage();
            battle.act(MoveInitiative{side, true});
            int orders = 0;
            for (int presses = 0; presses < 24; ++presses) {
                QVERIFY(allItAsksIsAllowed(battle.game(), side));
                const Events events = battle.act(Press{});
                QVERIFY(!events.empty());
                orders += count(ordersAmong(events));
            }
            QVERIFY(orders > 0 && (battle.game().battle().turn > 1 || id == "impetus"));
            QVERIFY(reopensAndUndoes(battle.record()));
        }
    }

    void aSectionCardOrdersOnlyTheUnitsThatStandThere() {
        SoloBattle battle(builtIn("sections"), mixedArmies(3, 3), 2);
        int ordered = 0;
        for (int presses = 0; presses < 40; ++presses) {
            const std::optional<Sketch> before = battle.game().battle().sketch;
            for (const UnitOrdered& order : ordersAmong(battle.press())) {
                const Flank section = sectionsOf(battle.forces(), SideId::Black, before)
                                          .at(static_cast<std::size_t>(order.unit));
                QVERIFY(covers(battle.game().battle().goFor.flank, section));
                ++ordered;
            }
        }
        QVERIFY(ordered > 15);
    }

    void itRollsForGroups() {
        SoloBattle battle(builtIn("command-roll"), mixedArmies(1, 6), 1, againstBlack("hill"));
        int largest = 0;
        for (int presses = 0; presses < 30; ++presses)
            largest = std::max(
                largest, static_cast<int>(std::ranges::count_if(battle.press(), is<UnitTicked, Event>)));
        QVERIFY(largest > 1 && largest <= 4);
    }

    void itBuysDiceAndUsesItsBoard() {
        SoloBattle battle(builtIn("dice-board"), mixedArmies(1, 4), 1);
        battle.press();
        battle.engage();
        QSet<int> used;
        for (int presses = 0; presses < 60; ++presses)
            for (const Event& event : battle.press())
                if (const auto* ability = std::get_if<AbilityUsed>(&event))
                    used << ability->ability;
        QCOMPARE(used, QSet({0, 1}));
    }

    void itClearsItsBoardWhenItHasNoDiceLeft() {
        SoloBattle battle(builtIn("dice-board"), armies({2, 2}), 1);
        for (int presses = 0; presses < 200 && battle.game().battle().placed.empty(); ++presses)
            battle.press();
        QCOMPARE(count(battle.game().battle().placed), 1);
        battle.act(RemoveUnit{UnitId{3}});
        battle.playTo(battle.game().battle().turn + 1);
        QCOMPARE(battle.pressUntilOrders().front().unit, UnitId{2});
    }

    void withTheInitiativeItGoesAgainInTheThickOfIt() {
        SoloBattle battle(builtInWith("alternating", R"("initiative": true)"), mixedArmies(1, 4), 1);
        battle.press();
        battle.engage();
        battle.act(MoveInitiative{SideId::Black, true});
        battle.pressUntilOrders();
        QCOMPARE(count(ordersAmong(battle.press())), 1);
    }
};

static const Suite<OpponentsPartsTest> opponentsPartsSuite("opponents_parts");

} // namespace galloper

#include "opponents_parts_test.moc"
