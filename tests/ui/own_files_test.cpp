#include "core/files/disk.h"
#include "core/files/keeping.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "tests/support/desk.h"
#include "tests/support/program.h"
#include "ui/battles/scenario_editor.h"
#include "ui/battles/scenario_row.h"
#include "ui/words/names.h"
#include "ui/workshop/workshop_page.h"

#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QTimer>

namespace galloper {

/// Every kind of file but the games: how it is opened, and that nobody's work in it is lost.
class OwnFilesTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const QString& folder) { return QDir(folder).entryList(QDir::Files); }

    /// Presses a button of the question that is about to be asked.
    static void answerWith(QMessageBox::StandardButton button) {
        QTimer::singleShot(0, [button] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                question->button(button)->click();
        });
    }

private slots:
    void aScenarioThatChangesOnDiskUnderItsEditorIsKeptToo() {
        Desk desk;
        QVERIFY(desk.window().openFile(dataFile("formats/v2/mill.galloper-scenario")));
        desk.click("Your own…");
        desk.choose("Change this one…");
        const QString folder = desk.path("data/scenarios/");
        const QString file = folder + namesIn(folder).at(0);
        solo::Scenario theirs = readScenario(file);
        theirs.briefing = "Theirs";
        writeFile(file, scenarioText(theirs));
        desk.all<QPlainTextEdit>().front()->setPlainText("Ours");
        desk.click("Keep it");
        QCOMPARE(readScenario(file).briefing, "Theirs");
        QCOMPARE(desk.one<ScenarioRow>()->chosen()->briefing, "Ours");
        QCOMPARE(namesIn(folder).size(), 2);
        QHOLDS(desk.words(), "Your version is kept as");
    }

    void anEditReplacesOnlyWhatItBeganFrom() {
        const QTemporaryDir folder;
        const Library library(folder.path());
        const campaign::Map first = readMap(dataFile("formats/v1/strait.galloper-map"));
        campaign::Map map = first;
        map.name = "Ours";
        const QString file = library.keep(first, {}, {});
        QCOMPARE(library.keep(map, first, file), file);
        writeFile(file, "// Mine\n" + mapText(map));
        const QString beside = library.keep(first, map, file);
        QVERIFY(readFile(file).startsWith("// Mine") && readMap(beside) == first);

        const solo::OrderTables own =
            library.import(readOrderTables(dataFile("formats/v2/club.galloper-orders")));
        solo::OrderTables edited = own;
        edited.name = "Here";
        QCOMPARE(library.keep(edited, own).id, own.id);
        edited.name = "In another window";
        QVERIFY(library.keep(edited, own).id != own.id);
        QCOMPARE(namesIn(folder.filePath("orders")).size(), 2);

        const SavedArmy army = parseArmy(readFile(dataFile("formats/v1/orlenz.galloper-army")));
        const RuleSet rules = builtIn("numbers");
        for (int times = 0; times < 2; ++times) {
            library.keep(army);
            library.keep(rules);
        }
        QVERIFY(library.armies().size() == 2 && library.ownRules().size() == 2);
    }

    void theGeneralsAndTheDraftKeepWhatAnotherWrote() {
        const QTemporaryDir folder;
        QStringList told;
        const FileNews news([&](const QString& text) { told << text; });
        Library here(folder.path());
        here.keep(General{.name = "Ney", .key = "a"});
        here.keepDraft(builtIn("numbers"));
        here.keep(General{.name = "Marshal Ney", .key = "a"});
        here.keepDraft(builtIn("bag"));
        QCOMPARE(told, QStringList());
        Library(folder.path()).keep(General{.name = "Ney, there", .key = "a"});
        writeFile(folder.filePath("workshop/draft.galloper-rules"), "half typed");
        here.keep(General{.name = "Ney, here", .key = "a"});
        here.keepDraft(builtIn("pack"));
        QHOLDS(readFile(folder.filePath("generals.json.bak")), "Ney, there");
        QHOLDS(readFile(folder.filePath("generals.json")), "Ney, here");
        QCOMPARE(readFile(folder.filePath("workshop/draft.galloper-rules.bak")), "half typed");
        QCOMPARE(told.size(), 2);
    }

    void anExportReplacesOnlyAnExportThatNobodyHasChanged() {
        const QTemporaryDir folder;
        const auto report = [&](const char* battle) {
            return runGalloper(
                QString("report faults/%1.galloper -o %2").arg(battle, quoted(folder.filePath("log.csv"))));
        };
        QVERIFY(report("sync-old").status == 0 && report("sync-new").status == 0);
        QCOMPARE(namesIn(folder.path()), QStringList{"log.csv"});
        writeFile(folder.filePath("log.csv"), "my own sums");
        const Ran ran = report("sync-old");
        QCOMPARE(ran.status, 0);
        QHOLDS(ran.err, "kept beside it as log.csv.bak");
        QCOMPARE(readFile(folder.filePath("log.csv.bak")), "my own sums");
    }

    void nothingIsWrittenThatWouldBeRefused() {
        RuleSet rules = builtIn("numbers");
        rules.tokens = -1;
        QHOLDS(errorOf([&] { rulesText(rules); }), "could not open it again");
        const General absurd{.name = "Ney", .stars = 99};
        QHOLDS(errorOf([&] { generalsText({{absurd}}); }), "could not open it again");
        QHOLDS(errorOf([&] { armyText({{.commander = absurd}}); }), "could not open it again");
    }

    void everyFormatIsReadUpToVersion3() {
        const QTemporaryDir folder;
        for (const QString name :
             {"club.galloper-orders", "drawn.galloper-map", "generals.json", "solo.galloper",
              "mill.galloper-scenario", "phases.galloper-rules", "survivors.galloper-army"}) {
            const auto errorAt = [&](const QString& version) {
                QString text = readFile(dataFile("formats/v2/" + name));
                writeFile(
                    folder.filePath(name),
                    text.replace(QRegularExpression(R"("version": ?\d)"), "\"version\":" + version).toUtf8());
                return errorOf([&] { checkFile(folder.filePath(name)); });
            };
            QCOMPARE(errorAt("3"), "");
            QHOLDS(errorAt("4"), "newer Galloper");
        }
    }

    void everyKindOpensWhereItBelongs_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shown");
        QTest::newRow("rules") << "v1/house.galloper-rules" << "is kept among your own rules";
        QTest::newRow("army") << "v1/orlenz.galloper-army" << "Orlenz";
        QTest::newRow("map") << "v1/strait.galloper-map"
                             << qs(readMap(dataFile("formats/v1/strait.galloper-map")).name);
        QTest::newRow("scenario") << "v2/mill.galloper-scenario"
                                  << qs(readScenario(dataFile("formats/v2/mill.galloper-scenario")).title);
        QTest::newRow("orders") << "v2/club.galloper-orders"
                                << qs(readOrderTables(dataFile("formats/v2/club.galloper-orders")).name);
        QTest::newRow("generals") << "v1/generals.json" << "joined your spare generals";
    }
    void everyKindOpensWhereItBelongs() {
        QFETCH(QString, name);
        QFETCH(QString, shown);
        Desk desk;
        for (int times = 0; times < 2; ++times) {
            desk.restart(dataFile("formats/" + name));
            QString words = desk.words();
            for (const QComboBox* box : desk.all<QComboBox>())
                words += box->currentText();
            for (const QLineEdit* field : desk.all<QLineEdit>())
                words += field->text();
            QHOLDS(words, shown);
        }
        for (const QString kind : {"rules", "scenarios", "orders"})
            QVERIFY(namesIn(desk.path("data/" + kind)).size() <= 1);
        QNEEDS_LINUX("a program that can be left with no display");
        QHOLDS(runGalloper("formats/" + name).err, "no display");
    }

    void aBrokenRulesFileIsNamedWhereItIsMissed() {
        Desk desk;
        QVERIFY(QDir().mkpath(desk.path("data/rules")));
        writeFile(desk.path("data/rules/mine.galloper-rules"), "{\"format\": ");
        desk.key(Qt::Key_N, Qt::ControlModifier);
        QHOLDS(desk.words(), "mine.galloper-rules cannot be read");
        desk.click("Workshop");
        const QList<QLabel*> labels = desk.all<QLabel>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->text().contains("mine.galloper-rules: line 1") && !label->visibleRegion().isEmpty();
        }));
    }

    void escapeAsksBeforeItLosesANote() {
        Desk desk;
        desk.key(Qt::Key_N);
        auto* note = desk.one<QPlainTextEdit>();
        QTest::keyClicks(note, "The ford is lost");
        answerWith(QMessageBox::Cancel);
        QTest::keyClick(note, Qt::Key_Escape);
        QCOMPARE(desk.one<QPlainTextEdit>()->toPlainText(), "The ford is lost");
        answerWith(QMessageBox::Save);
        QTest::keyClick(note, Qt::Key_Escape);
        QCOMPARE(desk.viewer().annotations().notes.at(0).text, "The ford is lost");
    }

    void closingItsWindowAsksBeforeItLosesABriefing() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.click("Your own…");
        desk.choose("Make a new scenario…");
        QTest::keyClicks(desk.all<QPlainTextEdit>().front(), "Hold the hill");
        auto* editor = desk.one<ScenarioEditor>();
        answerWith(QMessageBox::Cancel);
        QVERIFY(!editor->close());
        answerWith(QMessageBox::Discard);
        QVERIFY(editor->close());
        QCOMPARE(namesIn(desk.path("data/scenarios")), QStringList());
    }
};

static const Suite<OwnFilesTest> ownFilesSuite("own_files");

} // namespace galloper

#include "own_files_test.moc"
