#include "core/files/disk.h"
#include "tests/support/desk.h"
#include "tests/support/program.h"
#include "tests/support/solo_battle.h"
#include "ui/battles/side_setup.h"
#include "ui/prompts/unit_hiding.h"
#include "ui/table/dragged_unit.h"
#include "ui/table/field/captions.h"
#include "ui/table/field/field_view.h"
#include "ui/table/field/orders_board.h"
#include "ui/table/stage/stage.h"
#include "ui/words/short_names.h"

#include <QCheckBox>
#include <QDialog>
#include <QSpinBox>

namespace galloper {

namespace {

struct SoloDesk : Desk {
    explicit SoloDesk(const RuleSet& rules, const std::string& scenario = {})
        : SoloDesk(rules, againstBlack(scenario), mixedArmies(3, 3)) {}
    SoloDesk(const RuleSet& rules, const solo::Setup& setup, const Forces& forces) {
        writeFile(path("solo.galloper"), SoloBattle(rules, forces, 2, setup).record().text());
        restart(path("solo.galloper"));
    }
    std::vector<UnitOrdered> orders() { return ordersShowing(viewer().view()); }
    void spaceUntilOrders() {
        for (int press = 0; press < 40 && orders().empty(); ++press)
            key(Qt::Key_Space);
    }
    const BattlefieldPrompt& field() { return *viewer().prompt().battlefield; }
    std::optional<Zone> zoneOf(UnitId unit) { return galloper::zoneOf(*viewer().view().sketch, unit); }
    FieldPiece pieceOf(FieldPiece::Kind kind, int place) {
        return *std::ranges::find_if(one<FieldView>()->fieldLayout().pieces, [&](const FieldPiece& piece) {
            return piece.kind == kind && piece.place == place;
        });
    }
    FieldPiece counterOf(UnitId unit) {
        const auto& counters = field().counters;
        const auto found = std::ranges::find_if(counters, [&](const TroopCounter& counter) {
            return std::ranges::count(counter.units, unit) > 0;
        });
        return pieceOf(FieldPiece::Kind::Counter, static_cast<int>(found - counters.begin()));
    }
    QPointF middleOf(Zone zone) { return one<FieldView>()->fieldLayout().frame.boxOf(zone).center(); }
    void clickAt(QPointF point) { QTest::mouseClick(one<FieldView>(), Qt::LeftButton, {}, point.toPoint()); }
    void drag(QPointF from, QPointF to) {
        auto* view = one<FieldView>();
        QTest::mousePress(view, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(view, to.toPoint());
        QTest::mouseRelease(view, Qt::LeftButton, {}, to.toPoint());
    }
    Zone zoneOfObjective(int place) {
        const View& view = viewer().view();
        return zoneAt(view.sketch->map->field(), objectivePointsOf(*view.mission->scenario)[place]);
    }
    QString report() {
        runGalloper("report " + quoted(path("solo.galloper")) + " -o " + quoted(path("solo.html")));
        return QString::fromUtf8(readFile(path("solo.html")));
    }
};

} // namespace

class SoloWindowTest : public QObject {
    Q_OBJECT
private slots:
    void theFirstScreenOffersASoloBattle() {
        Desk desk;
        desk.click("Try a solo battle");
        QHOLDS(desk.words(), "An army stands on a long ridge");
        desk.one<QDialog>()->reject();
        desk.key(Qt::Key_Space);
        const TroopCounter enemy = *std::ranges::find(desk.viewer().prompt().battlefield->counters, true,
                                                      &TroopCounter::isOpponents);
        QHOLDS(spokenName(desk.one<OrdersBoard>()), desk.viewer().prompt().battlefield->zones.at(enemy.zone));
        QCOMPARE(desk.battle().cardsTurned, 0);
    }

    void rangesThatAreGivenAtSetUpAreTheOpponents() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.click("Galloper commands this side");
        desk.one<QSpinBox>("Range: Guns")->setValue(7);
        desk.click("Start the battle");
        QCOMPARE(fightingOf(**desk.battle().orderTables, Troops::Guns).range, 7);
    }

    void aSurpriseKeepsAnEnemyThatThePlayerHasBrought() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.all<SideSetup>().at(1)->take(armyOf(mixedArmies(1, 3), SideId::Black));
        desk.click("Surprise me");
        desk.click("Start the battle");
        QCOMPARE(count(unitsOf(desk.forces(), SideId::Black)), 3);
        QVERIFY(desk.viewer().view().mission && !desk.battle().opponents.empty());
    }

    void spaceGivesOrdersAndTicksTheUnitsOff() {
        SoloDesk desk(builtIn("numbers"), "ridge");
        const QSize size = desk.window().size();
        desk.spaceUntilOrders();
        const UnitOrdered first = desk.orders().at(0);
        const QString words = spokenName(desk.one<OrdersBoard>());
        QHOLDS(words, qs(desk.forces()[first.unit].name));
        QHOLDS(words, orderText(desk.viewer().view(), first));
        QVERIFY(desk.one<FieldView>() && desk.one<Stage>() && !desk.field().arrows.empty());
        QVERIFY(isTicked(desk.viewer().view(), first.unit));
        QCOMPARE(desk.window().size(), size);
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        desk.key(Qt::Key_Space);
        QCOMPARE(spokenName(desk.one<OrdersBoard>()), words);
    }

    void itCouldntTakesTheOrderBack() {
        SoloDesk desk(builtIn("alternating"), "ridge");
        desk.spaceUntilOrders();
        const UnitId unit = desk.orders().at(0).unit;
        desk.click("It couldn't");
        QVERIFY(std::ranges::any_of(desk.viewer().view().log.turn.remarks, [&](const Remark& remark) {
            const auto* refused = std::get_if<OrderTurnedDown>(&remark.event);
            return refused && refused->unit == unit;
        }));
    }

    void aCommandIsDraggedWholeAndOneUnitIsPulledOut() {
        SoloDesk desk(builtIn("numbers"));
        const std::vector<UnitId> command = unitsOf(desk.forces(), CommandId{0});
        const std::optional<Zone> start = desk.zoneOf(command[0]);
        desk.drag(desk.counterOf(command[0]).heading.center(), {-20, -20});
        QCOMPARE(desk.zoneOf(command[0]), start);
        desk.drag(desk.counterOf(command[0]).heading.center(), desk.middleOf({2, 1}));
        for (const UnitId unit : command)
            QCOMPARE(desk.zoneOf(unit), (Zone{2, 1}));

        desk.clickAt(desk.counterOf(command[0]).heading.center());
        desk.choose("Move " + qs(desk.forces()[command[1]].name));
        desk.clickAt(desk.middleOf({3, 1}));
        QCOMPARE(desk.zoneOf(command[0]), (Zone{2, 1}));
        QCOMPARE(desk.zoneOf(command[1]), (Zone{3, 1}));
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        QHOLDS(desk.words(), "a move to D2 (" + qs(desk.forces()[command[1]].name));
    }

    void oneUnitIsDroppedOnAZoneFromItsRoster() {
        SoloDesk desk(builtIn("numbers"));
        const std::optional<Zone> start = desk.zoneOf(UnitId{0});
        dropOn(desk.one<FieldView>(), new DraggedUnit(UnitId{1}), desk.middleOf({3, 1}).toPoint());
        QCOMPARE(desk.zoneOf(UnitId{1}), (Zone{3, 1}));
        QCOMPARE(desk.zoneOf(UnitId{0}), start);
    }

    void anEnemyUnitIsDraggedByItsBlockAndEngagesWhatItMeets() {
        SoloDesk desk(builtIn("numbers"));
        desk.key(Qt::Key_Space);
        const std::vector<UnitId> enemy = unitsOf(desk.forces(), commandsOf(desk.forces(), SideId::Black)[0]);
        desk.viewer().submit(MoveTroops{enemy, {0, 2}});
        const Zone own = *desk.zoneOf(UnitId{0});
        desk.drag(desk.counterOf(enemy[1]).blocks.at(1).center(), desk.middleOf(own));
        QCOMPARE(desk.zoneOf(enemy[1]), own);
        QCOMPARE(desk.zoneOf(enemy[0]), (Zone{0, 2}));
        QCOMPARE(desk.field().engaged, std::set{own});
    }

    void aLossIsOneClickOnTheFootOfAUnitsBlock() {
        SoloDesk desk(builtIn("numbers"));
        desk.spaceUntilOrders();
        const std::vector<UnitId> enemy = unitsOf(desk.forces(), commandsOf(desk.forces(), SideId::Black)[0]);
        desk.viewer().submit(MoveTroops{enemy, {0, 2}});
        const QRectF block = desk.counterOf(enemy[1]).blocks.at(1);
        desk.clickAt({block.center().x(), block.bottom() - 5});
        QCOMPARE(desk.forces()[enemy[1]].lost, 1);
        QCOMPARE(desk.forces()[enemy[0]].lost, 0);
    }

    void theBattlefieldStaysStillAndKeepsItsShape() {
        SoloDesk desk(builtIn("numbers"), "ridge");
        desk.window().resize(1366, 740);
        const QRectF table = desk.one<FieldView>()->fieldLayout().frame.box();
        QVERIFY(table.width() > 650 && table.width() / table.height() < 1.6);
        for (int press = 0; press < 30; ++press) {
            desk.key(Qt::Key_Space);
            if (press == 6)
                desk.viewer().submit(TakeLoss{UnitId{0}});
            QCOMPARE(desk.one<FieldView>()->fieldLayout().frame.box(), table);
        }
    }

    void keysMoveACounterAndSpaceStillPlays() {
        SoloDesk desk(builtIn("numbers"));
        const Zone start = *desk.zoneOf(UnitId{0});
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_Return, Qt::Key_Up, Qt::Key_Escape})
            desk.key(key);
        QCOMPARE(desk.zoneOf(UnitId{0}), start);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return})
            desk.key(key);
        QCOMPARE(desk.zoneOf(UnitId{0}), (Zone{start.column + 1, start.row + 1}));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_Space})
            desk.key(key);
        QCOMPARE(desk.battle().cardsTurned, 1);
    }

    void aMarkerIsDraggedAndAClickRevealsIt() {
        solo::Setup setup = againstBlack();
        setup.opposition.assignments.front().blinds = true;
        SoloDesk desk(builtIn("numbers"), setup, mixedArmies(3, 3));
        desk.spaceUntilOrders();
        const QString words = spokenName(desk.one<OrdersBoard>());
        QVERIFY2(words.contains("marker", Qt::CaseInsensitive), qPrintable(words));
        for (const UnitId unit : unitsOf(desk.forces(), SideId::Black))
            QVERIFY(!words.contains(qs(desk.forces()[unit].name)));
        const int marker = desk.field().markers.at(0).marker;
        desk.drag(desk.pieceOf(FieldPiece::Kind::Marker, 0).box.center(), desk.middleOf({0, 1}));
        QCOMPARE(desk.battle().opponents[0].markers[marker].zone, (Zone{0, 1}));
        desk.clickAt(desk.pieceOf(FieldPiece::Kind::Marker, 0).box.center());
        QVERIFY(desk.battle().opponents[0].markers[marker].seen);
    }

    void anObjectivePassesByItselfAndOneClickOverrulesThat() {
        SoloDesk desk(builtIn("numbers"), "ridge");
        desk.drag(desk.counterOf(UnitId{0}).heading.center(), desk.middleOf(desk.zoneOfObjective(1)));
        QCOMPARE(desk.field().passed.at(0).text, "Crest: taken by Red.");
        QCOMPARE(desk.viewer().view().mission->holders[1], SideId::Red);
        desk.click("Overrule");
        QCOMPARE(desk.viewer().view().mission->holders[1], SideId::Black);
        QVERIFY(desk.field().passed.empty());
        desk.clickAt(desk.pieceOf(FieldPiece::Kind::Objective, 1).box.center());
        desk.choose("Hand Crest to Red");
        QCOMPARE(desk.viewer().view().mission->holders[1], SideId::Red);
    }

    void aCrowdedMeleeShowsEveryUnit() {
        SoloDesk desk(builtIn("numbers"), againstBlack(), mixedArmies(1, 5));
        desk.key(Qt::Key_Space);
        for (const SideId side : contenders)
            desk.viewer().submit(MoveTroops{unitsOf(desk.viewer().forces(), side), {2, 2}});
        const FieldPiece own = desk.counterOf(UnitId{0});
        const FieldPiece enemy = desk.counterOf(UnitId{5});
        QCOMPARE(count(own.blocks) + count(enemy.blocks), 10);
        QVERIFY(!own.box.intersects(enemy.box));
    }

    void aMeleeNamesEveryUnitAndNoNameCoversAnything() {
        SoloDesk desk(builtIn("numbers"), againstBlack(), mixedArmies(1, 3));
        desk.window().resize(1366, 740);
        desk.key(Qt::Key_Space);
        for (const SideId side : contenders)
            desk.viewer().submit(MoveTroops{unitsOf(desk.viewer().forces(), side), {2, 2}});
        const FieldLayout& layout = desk.one<FieldView>()->fieldLayout();
        std::vector<QRectF> taken{desk.counterOf(UnitId{0}).box, desk.counterOf(UnitId{3}).box};
        for (const UnitCaption& caption : placeCaptions(layout, desk.forces(), desk.field(), {}, {})) {
            QCOMPARE(caption.lines.join(u' '), qs(desk.forces()[caption.unit].name));
            QVERIFY(layout.frame.box().contains(caption.box));
            QVERIFY(
                std::ranges::none_of(taken, [&](const QRectF& box) { return box.intersects(caption.box); }));
            taken.push_back(caption.box);
        }
        QCOMPARE(count(taken), 2 + 6);
    }

    void aShortNameStillTellsAUnitFromTheOthers() {
        QCOMPARE(shortNamesOf({"Earl of Carnarvon's Horse", "1st Foot Guards", "Old Tilly Tercio",
                               "Garde du Corps", "Garde Jäger", "Foot 1", "Foot 2", "Velites", "Velites"}),
                 QStringList({"Carnarvon's", "1st Foot", "Old Tilly", "Garde du Corps", "Garde Jäger",
                              "Foot 1", "Foot 2", "Velites", "Velites"}));
    }

    void theHouseRuleForALastTurnIsNotOfferedWhereAScenarioHasOne() {
        for (const std::string scenario : {"", "ridge"}) {
            SoloDesk desk(builtIn("numbers"), scenario);
            desk.click("House rules");
            const QList<QCheckBox*> boxes = desk.all<QCheckBox>();
            QCOMPARE(std::ranges::count(boxes, "Last turn", &QCheckBox::text), scenario.empty() ? 1 : 0);
        }
    }

    void theLogDoesNotCountAHiddenCommandsUnits() {
        solo::Setup setup = againstBlack();
        setup.opposition.assignments.front().blinds = true;
        RuleSet rules = builtIn("dealt");
        std::get<forms::deal::Settings>(rules.phases.front().form).to = forms::deal::Settings::To::Commands;
        SoloBattle battle(rules, mixedArmies(3, 3), 2, setup);
        battle.pressUntilOrders();
        const Account whole = accountFor(battle.game(), theRoom);
        QCOMPARE(whole.turns.back().plays.back().worth->activations, 3);
        const Account shown = withoutUnseen(whole);
        QVERIFY(!shown.turns.back().plays.back().worth);
        QCOMPARE(shown.view.log.totals[SideId::Black].activations, 0);
    }

    void theOrdersStayWhileTheLastLossesAreEntered() {
        SoloDesk desk(builtIn("numbers"), "meeting");
        desk.spaceUntilOrders();
        for (const UnitId unit : unitsOf(desk.viewer().forces(), SideId::Red))
            desk.viewer().submit(RemoveUnit{unit});
        QVERIFY(!desk.viewer().prompt().scenario->verdict.isEmpty());
        QVERIFY(!desk.viewer().prompt().orders.lines.empty());
    }

    void spaceOffersToEndABattleThatHasJustBeenWon() {
        SoloDesk desk(builtIn("numbers"), "meeting");
        desk.spaceUntilOrders();
        for (const UnitId unit : unitsOf(desk.viewer().forces(), SideId::Black))
            desk.viewer().submit(RemoveUnit{unit});
        desk.key(Qt::Key_Space);
        desk.click("Record the result");
        QCOMPARE(desk.viewer().view().result.winner, SideId::Red);
        QVERIFY(desk.field().arrows.empty());
    }

    void everyCounterOfALargeBattleLiesInItsZoneAndCoversNoOther() {
        SoloDesk desk(builtIn("numbers"), againstBlack(), mixedArmies(30, 10));
        desk.key(Qt::Key_Space);
        const FieldLayout& layout = desk.one<FieldView>()->fieldLayout();
        int units = 0;
        for (int place = 0; place < count(layout.pieces); ++place) {
            const FieldPiece& piece = layout.pieces[place];
            QVERIFY(layout.frame.boxOf(piece.zone).intersects(piece.box));
            for (const FieldPiece& other : layout.pieces)
                QVERIFY(&other == &piece || !other.box.intersects(piece.box));
            QCOMPARE(layout.pieceAt(piece.box.center()), place);
            units += count(desk.field().counters[piece.place].units);
        }
        QCOMPARE(units, 600);
    }

    void aCrowdedFightSpreadsSoThatItsBlocksStayLegible() {
        SoloDesk desk(builtIn("numbers"), againstBlack(), armies({5, 5}));
        desk.key(Qt::Key_Space);
        for (const SideId side : contenders)
            desk.viewer().submit(MoveTroops{unitsOf(desk.viewer().forces(), side), {2, 1}});
        const FieldLayout& layout = desk.one<FieldView>()->fieldLayout();
        QCOMPARE(count(layout.units), 10);
        for (const auto& [unit, place] : layout.units) {
            QVERIFY(std::min(place.box.width(), place.box.height()) >= 30 * layout.scale());
            QVERIFY(layout.frame.boxOf(Zone{2, 1}).intersects(place.box));
        }
    }

    void anyBattleCanHaveABattlefieldAndTheRoomSeesIt() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        const QSize deck = desk.one<Stage>()->size();
        QVERIFY(desk.all<FieldPicture>().isEmpty());
        desk.choose("Show a battlefield");
        QCOMPARE(count(desk.viewer().prompt().battlefield->counters), 2);
        desk.key(Qt::Key_F12);
        QCOMPARE(desk.all<FieldPicture>().size(), 2);
        desk.choose("Show a battlefield");
        QVERIFY(desk.all<FieldPicture>().isEmpty());
        QCOMPARE(desk.one<Stage>()->size(), deck);
    }

    void aRealCardBringsOrdersToo() {
        SoloDesk desk(builtIn("numbers"));
        desk.viewer().submit(PlayOptions{.realCards = true});
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_B);
        desk.key(Qt::Key_4);
        QCOMPARE(count(desk.orders()), 4);
    }

    void theReportTellsThePlanOnlyOnceTheBattleHasEnded() {
        SoloDesk desk(builtIn("numbers"), "ridge");
        desk.spaceUntilOrders();
        QVERIFY(desk.report().contains("An army stands") && !desk.report().contains("plan for Black"));
        desk.viewer().submit(TakeObjective{0, SideId::Red});
        desk.viewer().submit(Result{true, SideId::Black});
        QHOLDS(desk.report(), "In turn 1, Red took the objective “West knoll”.");
        QHOLDS(desk.report(), "plan for Black was to ");
        QHOLDS(desk.report(), "3 points for Black");
    }
};

static const Suite<SoloWindowTest> soloWindowSuite("solo_window");

} // namespace galloper

#include "solo_window_test.moc"
