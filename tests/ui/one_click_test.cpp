#include "tests/support/desk.h"
#include "ui/table/choices/board.h"
#include "ui/table/choices/tray.h"
#include "ui/table/roster/roster.h"
#include "ui/table/roster/row_places.h"
#include "ui/table/stage/stage.h"
#include "ui/words/report/chronicle.h"

#include <QAbstractButton>

namespace galloper {

/// What takes one click, or one key, at the table.
class OneClickTest : public QObject {
    Q_OBJECT

    /// With one unnamed command a side, a unit's row is its place on its side.
    static void clickPart(Desk& desk, UnitId unit, const std::function<QRectF(const RowPlaces&)>& part,
                          bool hasSwords = false) {
        const SideId side = sideOf(desk.forces(), unit);
        const Roster* roster = desk.one<Roster>(side == SideId::Red ? "Units of Red" : "Units of Black");
        const std::vector<UnitId> units = unitsOf(desk.forces(), side);
        const int row = static_cast<int>(std::ranges::find(units, unit) - units.begin());
        const RowPlaces places(roster->visualRect(roster->model()->index(row, 0)), desk.viewer().view(),
                               desk.forces()[unit], hasSwords);
        QTest::mouseClick(roster->viewport(), Qt::LeftButton, {}, part(places).center().toPoint());
    }

    static void clickDot(Desk& desk, UnitId unit, int dot) {
        clickPart(desk, unit, [dot](const RowPlaces& places) { return places.dots.at(dot - 1); });
    }

    static QMap<QString, QString> keysOf(Desk& desk) {
        QMap<QString, QString> keys;
        for (const Choice& choice : desk.viewer().prompt().row.choices)
            keys[choice.label] = choice.key;
        return keys;
    }

private slots:
    void aDotTakesItselfAndThoseAfterItAndGivesThemBack() {
        Desk desk(builtIn("numbers"), armies({3, 3}));
        clickDot(desk, UnitId{0}, 3);
        QCOMPARE(strengthLeft(desk.forces()[UnitId{0}]), 2);
        clickDot(desk, UnitId{0}, 3);
        QCOMPARE(strengthLeft(desk.forces()[UnitId{0}]), 4);
        clickDot(desk, UnitId{0}, 1);
        QVERIFY(isLost(desk.forces()[UnitId{0}]));
        clickDot(desk, UnitId{0}, 2);
        QCOMPARE(strengthLeft(desk.forces()[UnitId{0}]), 2);
    }

    void aGreatStrengthLosesAPointAClick() {
        Forces forces = armies({3, 3});
        forces.units[0].strength = 24;
        Desk desk(builtIn("numbers"), forces);
        clickPart(desk, UnitId{0}, &RowPlaces::minus);
        QCOMPARE(strengthLeft(desk.forces()[UnitId{0}]), 23);
    }

    void aLossIsPutDownToWhoeverActedAndOneClickChangesThat() {
        Desk desk(builtIn("alternating"), armies({3, 3}));
        desk.key(Qt::Key_Space);
        clickDot(desk, UnitId{4}, 4);
        QHOLDS(desk.words(), "Black unit 2: 1 strength point lost, by Red unit 1.");
        clickPart(desk, UnitId{2}, &RowPlaces::swords, true);
        QHOLDS(desk.words(), "Black unit 2: 1 strength point lost, by Red unit 3.");
        desk.click("No enemy did it");
        QHOLDS(desk.words(), "Black unit 2: 1 strength point lost.");
        desk.key(Qt::Key_Space);
        QVERIFY(!desk.words().contains("strength point"));
    }

    void theRecordSumsLossesByWhoCausedThem() {
        Desk desk(builtIn("alternating"), armies({3, 3}));
        desk.key(Qt::Key_Space);
        clickDot(desk, UnitId{4}, 4);
        clickDot(desk, UnitId{4}, 3);
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_Space);
        clickDot(desk, UnitId{4}, 2);
        QStringList told;
        for (const auto& [place, text] : remarksOf(desk.forces(), desk.viewer().view().log.turn))
            told << text;
        QCOMPARE(told, QStringList({"Black unit 2: 2 strength points lost, by Red unit 1.",
                                    "Black unit 2: 1 strength point lost, by Red unit 2."}));
    }

    void aUnitChangesSection() {
        Desk desk(builtIn("sections"), armies({3, 3}));
        QCOMPARE(sectionOf(desk.viewer().view(), UnitId{0}), Flank::Left);
        clickPart(desk, UnitId{0}, [](const RowPlaces& places) { return places.sections.at(2); });
        QCOMPARE(sectionOf(desk.viewer().view(), UnitId{0}), Flank::Right);
    }

    void choicesKeepTheirKeys_data() {
        QTest::addColumn<QByteArray>("id");
        for (const char* id : {"command-roll", "command-dice", "impetus", "dice-board", "rising-cards"})
            QTest::newRow(id) << QByteArray(id);
    }

    void choicesKeepTheirKeys() {
        QFETCH(QByteArray, id);
        Forces forces = armies({4, 4});
        amend(forces, Command{nextCommandId(forces), SideId::Red, "Reserve"});
        forces.units[3].command = forces.commands.back().id;
        Desk desk(builtIn(id.constData()), forces);
        QMap<QString, QString> known;
        for (int press = 0; press < 30; ++press) {
            desk.viewer().pressOn();
            const QMap<QString, QString> keys = keysOf(desk);
            for (const QString& label : keys.keys())
                QCOMPARE(keys[label], known.value(label, keys[label]));
            known.insert(keys);
        }
        QVERIFY(known.size() >= 3);
    }

    void standingOrdersAreButtonsBeforeTheFirstTurnAndWhenAUnitActs() {
        RuleSet rules = builtIn("alternating");
        rules.orders = Orders::Standing;
        Desk desk(rules, armies({2, 2}));
        desk.click("Advance · Red unit 1");
        desk.key(Qt::Key_2);
        QCOMPARE(desk.forces()[UnitId{0}].order, "Advance");
        QCOMPARE(desk.forces()[UnitId{1}].order, "Hold");
        desk.key(Qt::Key_Space);
        desk.click("Charge · Red unit 1");
        QCOMPARE(desk.forces()[UnitId{0}].order, "Charge");
    }

    void diceArePlacedAndSpentOnTheBoard() {
        Desk desk(builtIn("dice-board"), armies({6, 6}));
        desk.key(Qt::Key_Space);
        auto* stage = desk.one<Stage>();
        const QRectF boards = boardIn(stage->trayRect(), desk.viewer().view());
        const QPoint secondAbility =
            (boards.topLeft() + QPointF(boards.width() * 0.42, boards.height() / 4)).toPoint();
        QTest::mouseClick(stage, Qt::LeftButton, {}, secondAbility);
        QCOMPARE(desk.battle().placed.at(0).ability, 1);
        QTest::mouseClick(stage, Qt::LeftButton, {}, secondAbility);
        QVERIFY(desk.battle().placed.empty());
        QHOLDS(desk.words(), "Hard blows");
    }

    void aClickOnADiePicksItUpForTheNextUnit() {
        Desk desk(builtIn("dice-board"), armies({6, 6}));
        desk.key(Qt::Key_Space);
        auto* stage = desk.one<Stage>();
        std::vector<int> dice = shownOf(desk.battle().inHand).dice;
        QVERIFY(dice.front() > dice.back());
        QTest::mouseClick(stage, Qt::LeftButton, {},
                          diceInHand(stage->trayRect(), desk.viewer().view()).front().center().toPoint());
        QCOMPARE(desk.battle().sides[SideId::Red].activations, 0);
        clickPart(desk, UnitId{0}, &RowPlaces::name);
        dice.erase(dice.begin());
        QCOMPARE(shownOf(desk.battle().inHand).dice, dice);
    }

    void aHandfulCanBeOneGoEach() {
        RuleSet rules = builtIn("command-dice");
        std::get<forms::points::Pool>(std::get<forms::points::Settings>(rules.phases[0].form).kind).endOn = 0;
        Desk desk(rules, armies({3, 3}));
        for (int press = 0; press < 6 && (desk.battle().turn == 0 || desk.battle().turnOpen); ++press)
            desk.key(Qt::Key_Space);
        QVERIFY(!desk.battle().turnOpen);
        QCOMPARE(std::ranges::count_if(desk.viewer().view().log.turn.plays,
                                       [](const Play& play) { return is<PoolRolled>(*play.working); }),
                 2);
    }

    void orderDiceAreDice() {
        Desk desk(builtIn("order-dice"), armies({4, 4}));
        desk.key(Qt::Key_Space);
        QCOMPARE(desk.viewer().prompt().next, "7 dice in the bag");
    }
};

static const Suite<OneClickTest> oneClickSuite("one_click");

} // namespace galloper

#include "one_click_test.moc"
