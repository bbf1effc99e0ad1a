#include "core/files/solo_files.h"
#include "tests/support/board.h"
#include "tests/support/solo_battle.h"
#include "ui/words/play/orders.h"

#include <QSet>

namespace galloper {

class OrderWordsTest : public QObject {
    Q_OBJECT

    /// Mill Hill is in B2, and the Crest in E3.
    static Battlefield millHill() {
        return {.terrain = {{TerrainKind::Hill, "Mill Hill", {{25, 62}, 10, 10}}}};
    }
    static std::vector<solo::Objective> crest() { return {{"Crest", 2, 75, 37}}; }

    static View viewOfMillHill() {
        View view = SoloBattle(builtIn("numbers"), mixedArmies(1, 3), 1).view(theRoom);
        view.sketch->map = ZoneMap(millHill());
        view.mission = solo::Mission{solo::Scenario{.objectives = crest()}};
        return view;
    }

private slots:
    void aZoneIsNamedAsThePlayerSeesIt() {
        const ZoneNames fromNear(millHill(), crest(), Edge::Near);
        QCOMPARE(fromNear.at({1, 1}), "on Mill Hill");
        QCOMPARE(fromNear.name({4, 2}), "the Crest");
        QCOMPARE(fromNear.name({0, 1}), "A2 (left of Mill Hill)");
        QCOMPARE(fromNear.name({1, 2}), "B3 (near Mill Hill)");
        QCOMPARE(fromNear.name({0, 0}), "A1 (near Mill Hill)");
        QCOMPARE(fromNear.name({5, 0}), "F1");
        const ZoneNames fromFar(millHill(), crest(), Edge::Far);
        QCOMPARE(fromFar.name({0, 1}), "A2 (right of Mill Hill)");
        QCOMPARE(fromFar.to({1, 2}), "to B3 (on your side of Mill Hill)");
    }

    void aZoneOfALongRidgeHasItsReference() {
        const Battlefield field{.terrain = {{TerrainKind::Hill, "Long Ridge", {{67, 37}, 30, 10}}}};
        QCOMPARE(ZoneNames(field, crest(), Edge::Near).to({3, 2}), "to Long Ridge (D3)");
    }

    void noTwoZonesOfAScenarioShareAName() {
        for (const solo::Scenario& scenario : builtInScenarios()) {
            const ZoneMap map(battlefieldOf(scenario));
            const ZoneNames zones(map.field(), scenario.objectives, Edge::Far);
            QSet<QString> names;
            for (const Zone zone : map.zones())
                names << zones.name(zone);
            QCOMPARE(names.size(), count(map.zones()));
        }
    }

    void anOrderNamesItsTargetAndItsPlace() {
        using enum solo::Verb;
        const View view = viewOfMillHill();
        const QString target = qs((*view.forces)[UnitId{0}].name);
        const auto text = [&](const solo::Order& order, std::optional<int> objective = {}) {
            return orderText(view, {.objective = objective, .order = order});
        };
        QCOMPARE(text({Attack, {1, 2}, {1, 1}, UnitId{0}, Zone{1, 1}}),
                 "attack " + target + ", on Mill Hill");
        QCOMPARE(text({Shoot, {1, 2}, {1, 2}, UnitId{0}, Zone{1, 1}}), "fire on " + target);
        QCOMPARE(text({Hold, {4, 2}, {4, 2}}), "hold the Crest");
        QCOMPARE(text({Move, {4, 3}, {4, 2}}, 0), "move to the Crest, and take it");
        QCOMPARE(text({Move, {2, 3}, {2, 3}, {}, Zone{1, 3}}), "make one move on the way to B4");
        QCOMPARE(text({Move, {0, 3}, {1, 3}}, 0), "move to B4, making for the Crest");
        QCOMPARE(text({Withdraw, {1, 1}, {0, 1}}), "withdraw to A2 (left of Mill Hill)");
        QCOMPARE(orderText(view, {.text = "steady, lads", .order = solo::Order{Rally}}),
                 "rally – \"steady, lads\"");
        QCOMPARE(orderText(view, {.text = "advance", .objective = 0}), "advance →\u00a0Crest");
    }

    void movesAreReadAsOneLineThatUnitsShare() {
        using enum solo::Verb;
        std::vector<UnitOrdered> orders{{.unit = UnitId{5}, .hidden = true}};
        for (const UnitId unit : {UnitId{3}, UnitId{4}}) {
            orders.push_back({.unit = unit, .order = solo::Order{Move, {0, 3}, {1, 3}}});
            for (const int leg : {1, 2})
                orders.push_back(
                    {.unit = unit,
                     .order = solo::Order{
                         Shoot, {1, 3}, {1, 3}, UnitId{0}, Zone{1, 1}, leg, solo::Reason::BestShot}});
        }
        const View view = viewOfMillHill();
        const std::vector<OrderGroup> lines = orderGroups(view, orders);
        QCOMPARE(count(lines), 1);
        QCOMPARE(lines[0].units, (std::vector{UnitId{3}, UnitId{4}}));
        QCOMPARE(lines[0].what, "move to B4, then fire on " + qs((*view.forces)[UnitId{0}].name) + " (×2)");
        QCOMPARE(lines[0].why, "Its fire tells most there.");
    }
};

static const Suite<OrderWordsTest> orderWordsSuite("order_words");

} // namespace galloper

#include "order_words_test.moc"
