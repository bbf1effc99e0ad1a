#include "core/battlefield/battlefield.h"
#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace galloper {

class CommandLineTest : public QObject {
    Q_OBJECT
private slots:
    void recordedGamesGiveTheirFigures_data() {
        QTest::addColumn<QString>("figures");
        QTest::newRow("numbers-wide recorded/numbers-wide-2014.txt") << "26 26 103 97 3 3 14 13";
        QTest::newRow("numbers recorded/numbers-2014.txt") << "21 23 84 92 4 5 15 19";
        QTest::newRow("numbers recorded/numbers-2014.txt --run-cap 3") << "21 23 80 85 4 5 13 12";
        QTest::newRow("numbers recorded/numbers-2014.txt --diminish 1") << "21 23 68 74 4 5 10 11";
        QTest::newRow("numbers recorded/numbers-2014.txt --diminish 0") << "21 23 68 72 4 5 10 9";
        QTest::newRow("pack recorded/pack-2010.txt --scale five --grades good,average") << "200 200 148 66";
    }

    void recordedGamesGiveTheirFigures() {
        QFETCH(QString, figures);
        const QJsonValue total =
            runGalloper(QString("replay --json ") + QTest::currentDataTag()).json()["total"];
        QStringList found;
        for (const char* key : {"cards", "activations", "longest_run", "biggest_run"})
            for (const char* side : {"red", "black"})
                found << QString::number(total[side][key].toInt());
        QCOMPARE(found.first(figures.count(u' ') + 1).join(u' '), figures);
    }

    void everySetIsPrintedPlayedSavedAndReported() {
        const QTemporaryDir folder;
        QCOMPARE(QJsonDocument::fromJson(runGalloper("rules --json").out.toUtf8()).array().size(), 30);
        for (const RuleSet& rules : builtInRules()) {
            const QString id = QString::fromStdString(rules.id);
            const QString battle = quoted(folder.filePath(id + ".galloper"));
            writeFile(folder.filePath(id), runGalloper("rules " + id).out.toUtf8());
            const Ran played = runGalloper("play --turns 3 --seed 5 --json " + id);
            QCOMPARE(played.json()["turns"].toArray().size(), 3);
            QCOMPARE(runGalloper("play --turns 3 --seed 5 --json --save " + battle + u' ' +
                                 quoted(folder.filePath(id)))
                         .out,
                     played.out);
            QCOMPARE(runGalloper("report --json " + battle).out, played.out);
        }
    }

    void theOpponentPlaysAScenarioToItsLastTurn() {
        const QJsonArray all = QJsonDocument::fromJson(runGalloper("scenarios --json").out.toUtf8()).array();
        QVERIFY(all.size() == 12 && all[1]["id"] == "ridge" && all[1]["name"] == "A ridge to hold");
        const QTemporaryDir folder;
        const QByteArray ridge = runGalloper("scenarios ridge").out.toUtf8();
        writeFile(folder.filePath("own"), QByteArray(ridge).replace("\"last_turn\": 8", "\"last_turn\": 3"));
        const QString call = "play numbers --opponent black --turns 20 --seed 1 --json --scenario " +
                             quoted(folder.filePath("own"));
        const QJsonObject played = runGalloper(call).json();
        QCOMPARE(played["turns"].toArray().size(), 3);
        const QJsonValue black = played["opponent"]["black"];
        QVERIFY(QStringList({"hold", "counter-attack", "delay"}).contains(black["plan"].toString()));
        QCOMPARE(black["orders"][0].toObject().keys(),
                 QStringList({"from", "stance", "target", "text", "to", "turn", "unit", "verb"}));
        QVERIFY(zoneFromReference(black["orders"][0]["to"].toString().toStdString()));
        for (const QString period : {"pike-and-shot", "colonial"})
            QCOMPARE(runGalloper("play alternating --turns 1 --opponent black --orders " + period).status, 0);
        writeFile(folder.filePath("own"), QByteArray(ridge).replace("\"last_turn\": 8,", ""));
        QHOLDS(runGalloper(call).err, "last_turn: the scenario cannot end");
    }

    void whatIsPlayedCanBeReplayed() {
        for (const QString rules :
             {"numbers --sides 4", "pack", "unit-cards", "numbers-twin", "general-decks"}) {
            const Ran played = runGalloper("play --turns 4 --seed 2 --json " + rules);
            QStringList cards;
            for (const auto& turn : played.json()["turns"].toArray())
                cards << turn.toObject()["drawn"].toVariant().toStringList();
            QCOMPARE(runGalloper("replay --json " + rules + " -", cards.join(u", ").toUtf8()).out,
                     played.out);
        }
    }

    void sidesTakeTheirNamesAndArmies() {
        const QTemporaryDir folder;
        const QString battle = folder.filePath("a.galloper");
        const Ran ran = runGalloper("play bag --turns 1 --names British,Zulus --armies "
                                    "lists/paragraphs-british.txt,lists/brigades.txt --save " +
                                    quoted(battle));
        QHOLDS(ran.out, "Zulus");
        QHOLDS(ran.err, "brigades.txt: Skipped");
        const QJsonValue total = runGalloper("report --json " + quoted(battle)).json()["total"];
        QCOMPARE(total["red"]["cards"].toInt(), 20);
        QCOMPARE(total["black"]["cards"].toInt(), 7);
    }

    void errorsHaveTheirStatusPlaceAndCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("replay numbers -") << 1 << "line 2, card 4: Red 3 cannot come again";
        QTest::newRow("replay numbers --values 4-6 -")
            << 1 << "line 1, card 1: Red 3 is not a card in this pile";
        QTest::newRow("replay numbers nowhere.txt") << 1 << "nowhere.txt: cannot be read";
        QTest::newRow("play numbrs --turns 1") << 1 << "no built-in rule set";
        QTest::newRow("play bag --units 0 --turns 1") << 1 << "The pile is empty";
        QTest::newRow("report recorded/pack-2010.txt") << 1 << "not a Galloper battle";
        QTest::newRow("play numbers") << 2 << "--turns is missing";
        QTest::newRow("play numbers --turns 1 --colour red") << 2 << "colour";
        QTest::newRow("play numbers --turns 1 --die 8") << 2 << "--die means nothing";
        QTest::newRow("play pack --turns 1 --grades superb") << 2 << "'superb' is not one of";
        QTest::newRow("shuffle") << 2 << "neither a subcommand nor a file";
    }

    void errorsHaveTheirStatusPlaceAndCause() {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Ran ran = runGalloper(QTest::currentDataTag(), "Red 3\nRed 3, Red 3, Red 3, Red 3");
        QCOMPARE(ran.status, status);
        QHOLDS(ran.err, message);
        QCOMPARE(ran.out, "");
    }

    void everySubcommandHasHelp() {
        const QStringList lines =
            runGalloper("--help").out.split(u'\n').filter(QRegularExpression("^  galloper "));
        QVERIFY(lines.size() >= 4);
        for (const QString& line : lines) {
            const QString name = line.simplified().section(u' ', 1, 1);
            QHOLDS(runGalloper(name + " --help").out, "Usage: galloper " + name);
        }
    }

    void thePdfHoldsRealText() {
        QNEEDS_LINUX("Poppler, to read a PDF");
        const QTemporaryDir folder;
        const QString battle = quoted(folder.filePath("Tea & <b>biscuits.galloper"));
        QCOMPARE(runGalloper("replay numbers recorded/numbers-2014.txt --save " + battle).status, 0);
        QCOMPARE(runGalloper("report " + battle + " -o " + quoted(folder.filePath("a.pdf"))).status, 0);

        const QString text = pdfText(folder.filePath("a.pdf"));
        for (const char* part :
             {"Tea & <b>biscuits", "84", "Black unit 10", "A joker ends the turn", "Page 1 of"})
            QHOLDS(text, part);
    }
};

static const Suite<CommandLineTest> commandLineSuite("command_line");

} // namespace galloper

#include "command_line_test.moc"
