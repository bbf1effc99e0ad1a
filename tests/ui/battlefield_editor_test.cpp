#include "core/files/solo_files.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/art/battlefield_art.h"
#include "ui/art/terrain/lettering.h"
#include "ui/widgets/battlefield/plan_editor.h"
#include "ui/widgets/battlefield_editor.h"

#include <QComboBox>
#include <QDir>
#include <QSettings>
#include <QSpinBox>
#include <QTableWidget>

namespace galloper {

class BattlefieldEditorTest : public QObject {
    Q_OBJECT

    /// The editor, open over the real window.
    struct Sitting {
        explicit Sitting(const Battlefield& field = {}, Edge from = Edge::Near,
                         const std::vector<solo::Objective>& objectives = {}) {
            editBattlefield(&desk.window(), settings, field, from, objectives,
                            [this](const Battlefield& edited) { kept = edited; });
        }
        const Battlefield& field() const { return desk.one<PlanEditor>()->plan().field; }
        void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) const {
            for (int time = 0; time < times; ++time)
                QTest::keyClick(desk.one<PlanCanvas>(), key, modifiers);
        }

        /// The window behind has an Undo and a Redo of its own.
        void step(const QString& way) const {
            for (QPushButton* button : desk.one<PlanEditor>()->findChildren<QPushButton*>())
                if (button->text() == way)
                    button->click();
        }

        Desk desk;
        QSettings settings{desk.path("editor.ini"), QSettings::IniFormat};
        std::optional<Battlefield> kept;
    };

    static void stroke(PlanCanvas* canvas, const std::vector<TablePoint>& points) {
        const auto pixelOf = [&](TablePoint point) { return canvas->frame().pixelOf(point).toPoint(); };
        QTest::mousePress(canvas, Qt::LeftButton, {}, pixelOf(points.front()));
        for (const TablePoint point : points)
            QTest::mouseMove(canvas, pixelOf(point));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, pixelOf(points.back()));
    }

private slots:
    void aZoneIsFoundAgainFromEitherEdge() {
        const ZoneMap map({7, 5});
        for (const Edge from : bothEdges) {
            const FieldFrame frame(map.field(), {10, 20, 700, 500}, from);
            for (const Zone zone : map.zones()) {
                QVERIFY(frame.zoneAt(frame.pixelOf(centreOf(map.field(), zone))) == zone);
                QVERIFY(zoneAt(map.field(), frame.pointAt(frame.boxOf(zone).center())) == zone);
            }
            QVERIFY(!frame.zoneAt({5, 100}));
            QVERIFY((frame.zoneAt({11, 519}) == (from == Edge::Near ? Zone{0, 0} : Zone{6, 4})));
        }
    }

    void anAreaIsDrawnOverEachZoneThatItCountsIn() {
        const Battlefield field;
        for (const Edge from : bothEdges) {
            const FieldFrame frame(field, {0, 0, 600, 400}, from);
            for (int size = 26; size <= 100; ++size) {
                const Patch patch{{}, size, size};
                const QPolygonF outline = AreaOutline(frame, field, patch, size).contour();
                std::vector<Zone> drawnOver;
                for (Zone zone; zone.row < field.rows; ++zone.row)
                    for (zone.column = 0; zone.column < field.columns; ++zone.column)
                        if (outline.containsPoint(frame.boxOf(zone).center(), Qt::OddEvenFill))
                            drawnOver.push_back(zone);
                QVERIFY2(drawnOver == zonesUnder(field, patch), qPrintable(QString::number(size)));
            }
        }
    }

    void everyNameIsOnTheMapAndClearOfTheRest() {
        for (const solo::Scenario& scenario : builtInScenarios()) {
            const Battlefield field = battlefieldOf(scenario);
            const auto named = std::ranges::count_if(
                field.terrain, [](const Terrain& piece) { return !piece.name.empty(); });
            for (const auto& [width, from] : {std::pair(350, Edge::Far), {1200, Edge::Near}}) {
                const FieldFrame frame(field, fitTable(field, QRectF(0, 0, width, width)), from);
                const std::vector<MapLabel> labels = placeNames(Landscape(frame, field), field, {});
                QCOMPARE(std::ssize(labels), named);
                for (const MapLabel& label : labels) {
                    QVERIFY(frame.box().contains(label.box()));
                    QCOMPARE(std::ranges::count_if(
                                 labels,
                                 [&](const MapLabel& other) { return other.box().intersects(label.box()); }),
                             1);
                }
            }
        }
    }

    void aTableIsDrawnWithTheMouse() {
        Sitting at({}, Edge::Far);
        auto* canvas = at.desk.one<PlanCanvas>();
        at.desk.click("Wood");
        stroke(canvas, {{10, 10}, {30, 30}});
        QVERIFY((at.field().terrain.at(0).patch == Patch{{20, 20}, 20, 20}));
        stroke(canvas, {{20, 20}, {30, 24}});
        stroke(canvas, {{40, 34}, {50, 44}});
        QVERIFY((at.field().terrain.at(0).patch == Patch{{35, 29}, 30, 30}));
        at.desk.click("River");
        stroke(canvas, {{3, 50}, {25, 53}, {50, 56}, {97, 50}});
        QVERIFY((at.field().terrain.at(1).path == std::vector<TablePoint>{{0, 50}, {50, 56}, {100, 50}}));
        at.desk.click("Bridge");
        stroke(canvas, {{75, 57}});
        QCOMPARE(at.field().terrain.at(2).patch.centre.down, 53);
        at.press(Qt::Key_Delete);
        QCOMPARE(count(at.field().terrain), 2);
        at.step("Undo");
        at.desk.click("Keep it");
        QVERIFY(!ZoneMap(at.kept.value()).isBarred({4, 1}, {4, 2}));
        QVERIFY(ZoneMap(*at.kept).isBarred({1, 1}, {1, 2}));
    }

    void theKeysDoTheSame() {
        Sitting at;
        at.desk.click("Hill");
        at.press(Qt::Key_Return);
        at.press(Qt::Key_Left, {}, 8);
        at.press(Qt::Key_Right, Qt::ShiftModifier, 5);
        QTest::keyClicks(at.desk.one<QLineEdit>("Its name"), "Mill Hill");
        QCOMPARE(at.desk.one<QComboBox>("What is picked")->currentText(), "Hill: Mill Hill (A2–C2)");
        at.step("Undo");
        QVERIFY(at.field().terrain.at(0).name.empty());
        at.step("Redo");
        at.desk.click("Road");
        at.press(Qt::Key_Return);
        at.press(Qt::Key_Space);
        at.press(Qt::Key_Plus);
        at.press(Qt::Key_Right, {}, 3);
        at.desk.click("Keep it");
        QCOMPARE(at.kept.value().terrain.at(0).name, "Mill Hill");
        QCOMPARE(count(at.kept->terrain.at(1).path), 5);
        QCOMPARE(at.kept->terrain.at(1).path[1].across, 61);
    }

    void aTableWithAProblemIsNotKept() {
        Sitting at({}, Edge::Near, {{"Farm", 1, 60, 30}});
        at.desk.click("Ford");
        at.press(Qt::Key_Return);
        at.desk.click("Keep it");
        QHOLDS(at.desk.words(), "This ford is on no river.");
        at.press(Qt::Key_Delete);
        at.desk.click("River");
        at.press(Qt::Key_Return);
        at.desk.click("Keep it");
        QHOLDS(at.desk.words(), "The near side cannot reach “Farm”.");
        QVERIFY(!at.kept);
        at.desk.click("Ford");
        at.press(Qt::Key_Return);
        at.desk.click("Keep it");
        QVERIFY(at.kept);
    }

    void thePiecesThatHeOwnsAreRemembered() {
        Sitting at;
        at.desk.click("My pieces…");
        auto* form = at.desk.one<PlanEditor>()->findChild<QDialog*>();
        for (QSpinBox* box : form->findChildren<QSpinBox*>())
            box->setValue(box->accessibleName() == "Wood" ? 2 : 0);
        form->accept();
        for (const Battlefield& dealt : {at.field(), dealOwnedTerrain(at.settings)}) {
            QCOMPARE(count(dealt.terrain), 2);
            QCOMPARE(std::ranges::count(dealt.terrain, TerrainKind::Wood, &Terrain::kind), 2);
        }
    }

    void anObjectiveIsPutDownAndDragged() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.click("Your own…");
        desk.choose("Make a new scenario…");
        desk.click("Edit the battlefield…");
        auto* editor = desk.one<PlanEditor>();
        desk.click("Objective");
        stroke(editor->findChild<PlanCanvas*>(), {{25, 40}});
        stroke(editor->findChild<PlanCanvas*>(), {{25, 40}, {60, 60}});
        const std::vector<solo::Objective>& objectives = editor->plan().objectives;
        QCOMPARE(count(objectives), 1);
        QCOMPARE(zoneAt({}, {objectives[0].across, objectives[0].down}), (Zone{3, 1}));
    }

    void aTableDrawnAtSetUpGoesIntoTheScenarioThatItsObjectivesNeed() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.click("A battlefield");
        desk.click("Deal me a table");
        desk.click("Add objectives…");
        auto* editor = desk.one<PlanEditor>();
        QVERIFY(!editor->plan().field.terrain.empty());
        desk.click("Objective");
        stroke(editor->findChild<PlanCanvas*>(), {{25, 40}});
        QCOMPARE(count(editor->plan().objectives), 1);
    }

    void aScenarioKeepsItsBattlefieldAndArrivals() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.click("Your own…");
        desk.choose("Make a new scenario…");
        desk.one<QSpinBox>("Moves that each unit should get, under any rules")->setValue(7);
        desk.click("Reinforcements…");
        desk.click("+ Add a row");
        auto* table = desk.one<QTableWidget>();
        table->item(0, 0)->setText("Horse; Guards, 2nd line");
        auto* where = static_cast<QComboBox*>(table->cellWidget(0, 4));
        where->setCurrentText("At an arrow on the battlefield");
        desk.click("Keep");
        stroke(desk.one<PlanCanvas>(), {{1, 65}, {1, 30}});

        desk.click("Edit the battlefield…");
        auto* editor = desk.one<PlanEditor>();
        desk.click("Far set-up");
        stroke(editor->findChild<PlanCanvas*>(), {{0, 0}, {50, 50}});
        editor->accept();
        desk.click("Keep it");

        const QDir folder(desk.path("data/scenarios"));
        const solo::Scenario saved = readScenario(folder.entryInfoList(QDir::Files).at(0).filePath());
        QCOMPARE(saved.moves, 7);
        QVERIFY(saved.objectives.empty() && saved.battlefield.value().terrain.empty());
        QCOMPARE(count(ZoneMap(saved.battlefield.value()).setUpZones(Edge::Far)), 6);
        const solo::Reinforcement& late = saved[Edge::Near].reinforcements.at(0);
        QVERIFY((late.commands == std::vector<std::string>{"Horse", "Guards, 2nd line"}));
        QVERIFY((late.at == TablePoint{0, 30}));
    }
};

static const Suite<BattlefieldEditorTest> battlefieldEditorSuite("battlefield_editor");

} // namespace galloper

#include "battlefield_editor_test.moc"
