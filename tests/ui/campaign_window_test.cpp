#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "tests/support/desk.h"
#include "tests/support/program.h"
#include "tests/support/random_campaign.h"
#include "tests/support/suite.h"
#include "ui/campaign/campaign_form.h"
#include "ui/campaign/map_view.h"
#include "ui/widgets/chart_view.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMouseEvent>
#include <QSpinBox>

namespace galloper {

using namespace campaign;

namespace {

constexpr AreaId isle{0}, strait{1}, beach{2};

/// Two players on the small map, with Sigma's first stand on the beach and every general sure to move.
struct War : Desk {
    War() {
        Settings settings{.generals = {100}, .unledChance = 100};
        campaign::Opening opening = openingOf("The <b>Strait</b>", parseMap(smallMapText()), settings, {}, 1);
        Troop& guard = *std::ranges::find_if(opening.troops, [](const Troop& troop) {
            return troop.power == Power::Sigma && isStand(troop.arm);
        });
        guard.fate = Troop::Fate::InPlay;
        guard.place = {beach};
        writeFile(path("war.galloper"), CampaignRecord(opening).text());
        restart(path("war.galloper"));
    }
    const Campaign& state() { return window().games().war().state(); }

    void drag(AreaId from, AreaId to) {
        auto* map = one<MapView>();
        const std::vector<ArmyMark> marks = map->marks();
        const QRectF box =
            std::ranges::find(marks, from, [](const ArmyMark& mark) { return mark.place.area; })->box;
        const QPoint end = map->pointOf(to).toPoint();
        QTest::mousePress(map, Qt::LeftButton, {}, QPointF(box.right() - 8, box.center().y()).toPoint());
        QMouseEvent move(QEvent::MouseMove, end, map->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(map, &move);
        QTest::mouseRelease(map, Qt::LeftButton, {}, end);
    }

    void landOnTheBeach() {
        key(Qt::Key_Space);
        drag(isle, strait);
        for (int press = 0; press < 4; ++press)
            key(Qt::Key_Space);
        drag(strait, beach);
        key(Qt::Key_Space);
    }
};

} // namespace

class CampaignWindowTest : public QObject {
    Q_OBJECT
private slots:
    void itStartsFromTheBattlesPageAndAddsNothingToABattle() {
        Desk desk;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, desk.click("Map"));
        desk.click("Battles");
        desk.click("A new campaign…");
        writeFile(desk.path("bad.galloper-map"), smallMapText().replace("[\"Mine\"]", "[\"Moon\"]"));
        desk.one<CampaignForm>()->useMap(desk.path("bad.galloper-map"));
        QHOLDS(desk.words(), "\"Keep\" does not list it");
        desk.click("Start the campaign");
        QHOLDS(desk.words(), "Turn 1 of 40");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, desk.click("Table"));
        for (int press = 0; press < 3; ++press)
            desk.key(Qt::Key_Space);
        desk.restart();
        QHOLDS(desk.words(), "Turn 2 of 40");
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        QHOLDS(desk.words(), "Turn 1 of 40");
    }

    void aLandingIsFoughtInFiveSteps() {
        War war;
        war.landOnTheBeach();
        QHOLDS(war.words(), "Alpha attacks Beach");
        QHOLDS(war.words(), "the attack wins");
        for (int step = 0; step < 5 && !war.state().go.fight->winner; ++step)
            war.key(Qt::Key_Space);
        QHOLDS(war.words(), "Foot 1: 30+3×12 → 66%");
        QHOLDS(war.words(), "wins at Beach");
        const QString pdf = war.path("war.pdf");
        QCOMPARE(runGalloper("report " + quoted(war.path("war.galloper")) + " -o " + quoted(pdf)).status, 0);
        QNEEDS_LINUX("Poppler, to read a PDF");
        QHOLDS(pdfText(pdf), "The <b>Strait</b>");
        QHOLDS(pdfText(pdf), "The battles");
    }

    void aForbiddenDragIsExplained() {
        War war;
        war.key(Qt::Key_Space);
        war.drag(isle, beach);
        QHOLDS(war.words(), "Too far");
    }

    void realDiceAreEnteredOneByOne() {
        War war;
        war.choose("I roll real dice");
        QHOLDS(war.words(), "Roll a D3 for the muster");
        war.key(Qt::Key_3);
        war.key(Qt::Key_Return);
        QCOMPARE(standsIn(war.state(), troopsAt(war.state(), Power::Alpha, {isle})), 4);
        QHOLDS(war.words(), "Roll a D100 for the army in Isle");
        war.key(Qt::Key_Z, Qt::ControlModifier);
        QHOLDS(war.words(), "Roll a D3 for the muster");
        war.key(Qt::Key_3);
        war.key(Qt::Key_Return);
        war.key(Qt::Key_0);
        war.key(Qt::Key_0);
        war.key(Qt::Key_Return);
        QHOLDS(war.words(), "rolled 100 against 100");
    }

    void quittingInATableBattleLosesNeitherGame() {
        War war;
        war.landOnTheBeach();
        war.click("Fight it on the table…");
        war.one<QDialog>()->accept();
        war.key(Qt::Key_Space);
        war.session().act(RemoveUnit{war.forces().units.back().id});
        war.restart();
        QCOMPARE(war.battle().cardsTurned, 1);
        war.click("End the battle…");
        war.one<QDialog>()->accept();
        war.click("Take the result to the map");
        QHOLDS(war.words(), "Alpha wins at Beach");
        war.key(Qt::Key_Space);
        QCOMPARE(war.state().holder(beach), Power::Alpha);
        QCOMPARE(std::ranges::count(war.state().troops, Troop::Fate::Lost, &Troop::fate), 1);
    }

    void theStudyChartsEachCure() {
        War war;
        war.click("Study");
        war.one<QSpinBox>("Campaigns")->setValue(10);
        war.click("Play them");
        QTRY_VERIFY_WITH_TIMEOUT(!war.all<ChartView>().isEmpty(), 120'000);
        QCOMPARE(count(war.one<ChartView>()->chart().series[0].errors), 5);
    }
};

static const Suite<CampaignWindowTest> campaignWindowSuite("campaign_window");

} // namespace galloper

#include "campaign_window_test.moc"
