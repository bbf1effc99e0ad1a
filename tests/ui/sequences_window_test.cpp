#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/words/play/headline.h"
#include "ui/workshop/phase_row.h"
#include "ui/workshop/workshop_page.h"

#include <QAbstractButton>
#include <QApplication>

namespace galloper {

class SequencesWindowTest : public QObject {
    Q_OBJECT

private slots:
    void spaceAlonePlaysTwoTurnsOfEach_data() {
        QTest::addColumn<QByteArray>("id");
        for (const char* id : {"phases", "alternating", "pips", "command-dice", "impetus", "command-roll",
                               "until-failure", "risk-dice", "rising-cards", "dealt", "order-dice",
                               "leaders-and-flags", "dice-board", "reaction-dice"})
            QTest::newRow(id) << QByteArray(id);
    }

    void spaceAlonePlaysTwoTurnsOfEach() {
        QFETCH(QByteArray, id);
        Desk desk(builtIn(id.constData()), armies({3, 3}));
        desk.choose("Reduced motion");
        for (int press = 0; desk.battle().turn < 3 && press < 1500; ++press)
            desk.key(Qt::Key_Space);
        QCOMPARE(desk.battle().turn, 3);
        const std::size_t steps = desk.host().record().game().steps().size();
        desk.restart();
        QCOMPARE(desk.host().record().game().steps().size(), steps);
    }

    void aNumberKeyTakesAnotherChoice() {
        Desk desk(builtIn("risk-dice"), armies({3, 3}));
        desk.key(Qt::Key_Space);
        desk.one<QAbstractButton>("Three dice");
        desk.key(Qt::Key_3);
        QVERIFY(
            headlineOf(desk.viewer().view()).detail.contains(QRegularExpression(R"(Rolled \d, \d, \d,)")));
    }

    void theGalleryFindsASetByItsGameAndItsPhasesCanBeMoved() {
        Desk desk;
        desk.click("Workshop");
        desk.type("Find rules", "bolt action");
        QCOMPARE(desk.all<QWidget>("Order dice").size(), 1);
        QVERIFY(desk.all<QWidget>("Command pips").isEmpty());
        auto* workshop = desk.one<WorkshopPage>();
        workshop->edit(builtIn("phases"));
        QTest::keyClick(desk.one<PhaseRow>(), Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(workshop->rules().phases.at(0).name, "Shoot");
        desk.click("+ Add a phase");
        QCOMPARE(count(workshop->rules().phases), 5);
        QCOMPARE(desk.one<PhaseRow>()->currentRow(), 4);
    }
};

static const Suite<SequencesWindowTest> sequencesWindowSuite("sequences_window");

} // namespace galloper

#include "sequences_window_test.moc"
