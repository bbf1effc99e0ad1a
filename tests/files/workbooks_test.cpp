#include "core/files/disk.h"
#include "core/lists/cell_format.h"
#include "tests/support/lists.h"
#include "tests/support/suite.h"

namespace galloper {

class WorkbooksTest : public QObject {
    Q_OBJECT

private slots:
    /// Each has a hidden sheet, row and column, a merged cell, an error and a formula that was never worked
    /// out. The .xlsx also has formatted numbers, an escaped name, and parts under names of its own.
    void aWorkbookReadsAsThePlayerSeesIt_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("xlsx") << "as-seen.xlsx";
        QTest::newRow("fods") << "as-seen.fods";
    }

    void aWorkbookReadsAsThePlayerSeesIt() {
        QFETCH(QString, name);
        const ArmyList list = listOf(readFile(dataFile("lists/" + name)));
        QCOMPARE(namesIn(list), "1/24|A_x0041_|Scouts");
        const std::vector<Unit> units = unitsIn(list);
        QCOMPARE(units[0].strength, 5);
        QCOMPARE(units[0].notes, "75%");
        QCOMPARE(units[1].type, UnitType::Cavalry);
        QCOMPARE(units[1].quality, "");
        QStringList reasons;
        for (const Skipped& skipped : list.skipped)
            reasons << skipped.why;
        QCOMPARE(reasons, (QStringList{"a hidden sheet", "a hidden column", "a hidden row",
                                       "a cell that shows an error"}));
        QCOMPARE(list.doubts.at(0).line, 6);
    }

    void numbersAreShownByTheirFormats() {
        const auto shown = [](double value, const char* format) {
            return shownAs(value, format, {1899, 12, 30});
        };
        QCOMPARE(shown(0.4375, "hh:mm"), "10:30");
        QCOMPARE(shown(0.75, "h:mm AM/PM"), "6:00 PM");
        QCOMPARE(shown(46191, "[$-809]d mmm yyyy;@"), "18 Jun 2026");
        QCOMPARE(shown(2.5, "0"), "3");
        QCOMPARE(shown(-1234.5, "#,##0.00;[Red](#,##0.00)"), "-1,234.50");
        QCOMPARE(shown(7, "000"), "007");
        QCOMPARE(shown(4, "0\" SP\""), "4 SP");
        QCOMPARE(shown(0.1 + 0.2, "General"), "0.3");
    }
};

static const Suite<WorkbooksTest> workbooksSuite("workbooks");

} // namespace galloper

#include "workbooks_test.moc"
