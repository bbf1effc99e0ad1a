#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/table/sides/in_force.h"
#include "ui/table/stage/stage.h"
#include "ui/widgets/hold_button.h"
#include "ui/widgets/table_form.h"

#include <QRegularExpression>
#include <QTableWidget>
#include <QTreeWidget>

namespace galloper {

class FrictionWindowTest : public QObject {
    Q_OBJECT
    static void switchOn(Desk& desk, const QString& houseRule) {
        desk.click("House rules");
        desk.click(houseRule);
        desk.click("Play by these");
    }

private slots:
    void aCountdownTakesTwoDigitsAndSpace() {
        Desk desk;
        switchOn(desk, "A countdown for who attacks");
        desk.key(Qt::Key_1);
        QHOLDS(desk.words(), "Chosen, and hidden");
        desk.click("What are the chances?");
        QHOLDS(desk.words(), "Black: the exact chance of attacking");
        desk.click("Let Galloper choose for Black");
        for (int presses = 0; presses < 9 && !desk.battle().countdown->onset; ++presses)
            desk.key(Qt::Key_Space);
        desk.click("Roll the depletion for me");
        QCOMPARE(count(desk.battle().countdown->depletion), 8);
        desk.key(Qt::Key_Space);
        QTest::mouseClick(desk.one<InForce>()->viewport(), Qt::LeftButton, {}, {50, 10});
        QCOMPARE(std::ranges::count(desk.battle().inForce, 1, &KeptCard::used), 1);
    }

    void theSticksEditorTakesPastedCellsAndNamesABadRow() {
        Desk desk;
        switchOn(desk, "A countdown for who attacks");
        desk.click("Sticks and assets…");
        desk.choose("Edit the sticks…");
        desk.one<TableForm>()->load({.pasted = "Event\tPoints\nRain\t3\nFog\t4"});
        desk.one<QTableWidget>()->item(1, 2)->setText({});
        desk.click("Keep");
        QHOLDS(desk.words(), "row 2: the stick \"Fog\" has no points");
        desk.one<QTableWidget>()->item(1, 2)->setText("5");
        desk.click("Keep");
        QCOMPARE(desk.forces()[SideId::Red].sticks.at(1).points, 5);
    }

    void theSticksEditorAsksForAnEncoding() {
        Desk desk;
        switchOn(desk, "A countdown for who attacks");
        desk.click("Sticks and assets…");
        desk.choose("Edit the sticks…");
        desk.one<TableForm>()->load({.pasted = "Event,Points\n\xd2\xf3\xec\xe0\xed,3"});
        auto* readings = desk.one<QTreeWidget>("Encoding");
        readings->setCurrentItem(readings->findItems("Туман,3", Qt::MatchExactly, 1).at(0));
        desk.click("Read it so");
        desk.click("Keep");
        QCOMPARE(desk.forces()[SideId::Red].sticks.at(0).event, "Туман");
    }

    void aSecretCardShowsOnlyWhileItIsHeld() {
        Desk desk;
        switchOn(desk, "Blunders");
        // The deck is shuffled afresh, and nobody can blunder on a joker.
        for (int presses = 0; presses < 20 && allOf<PlayBlunder>(desk.viewer().view().offers).empty();
             ++presses)
            desk.key(Qt::Key_Space);
        desk.click(desk.viewer().prompt().headline.side == SideId::Red ? "Play Black's blunder"
                                                                       : "Play Red's blunder");
        const QString before = desk.words();
        auto* peek = desk.all<HoldButton>().value(0);
        QVERIFY(peek);
        QTest::mousePress(peek, Qt::LeftButton);
        QVERIFY(desk.words().contains(QRegularExpression(": (nothing|any blunder)")));
        QTest::mouseRelease(peek, Qt::LeftButton);
        QCOMPARE(desk.words(), before);
    }

    void aChangeOfHouseRulesIsOneUndoAndKeepsQueuedRules() {
        Desk desk;
        desk.openCopyOf("table/queued-rules.galloper");
        const Battle before = desk.battle();
        switchOn(desk, "Chance deck");
        QVERIFY(desk.viewer().rules().chance && (*desk.battle().nextRules)->chance);
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.battle() == before);
        QHOLDS(desk.words(), "Undone: a change of rules");
        desk.choose("End the turn");
        QCOMPARE(desk.viewer().rules().id, "pack");
    }

    void thePadSaysWhatARollIsForAndOffersOnlyItsOutcomes() {
        RuleSet rules = builtIn("numbers");
        rules.counters = {{"Dusk", Meter::By::Die, 20, 0, 6}};
        Desk desk(rules, armies({2, 2}));
        desk.choose("I roll real dice");
        desk.key(Qt::Key_Space);
        desk.choose("End the turn");
        QHOLDS(desk.words(), "Roll a D6 for Dusk.");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, desk.click("Pass"));
        desk.click("5");
        QHOLDS(desk.words(), "Dusk: now 15.");
    }

    void aRealChanceCardIsPicked() {
        Desk desk;
        switchOn(desk, "Chance deck");
        desk.choose("Cloudburst");
        QHOLDS(desk.words(), "Cloudburst, for everyone");
        QCOMPARE(desk.all<InForce>().size(), 1);
        QVERIFY(!desk.one<Stage>()->chanceRect().isEmpty());
    }
};

static const Suite<FrictionWindowTest> frictionWindowSuite("friction_window");

} // namespace galloper

#include "friction_window_test.moc"
