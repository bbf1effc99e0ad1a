#include "core/files/disk.h"
#include "core/files/journal.h"
#include "core/files/notation.h"
#include "core/files/replay.h"
#include "core/files/rules_file.h"
#include "tests/support/board.h"

#include <QTemporaryDir>

namespace galloper {

class BattleFileTest : public QObject {
    Q_OBJECT
    static QByteArray threeCards() { return Board(builtIn("numbers")).turn("R3, B4, R5").record().text(); }

private slots:
    void aTornLastLineLosesOnlyItself() {
        const Record record = Record::parse(threeCards().chopped(9));
        QCOMPARE(record.tornLine(), 5);
        QCOMPARE(record.game().battle().cardsTurned, 2);
    }

    void anEditorsLineEndsAndMarkDoNoHarm() {
        const Record record = Record::parse("\xef\xbb\xbf" + threeCards().replace("\n", "\r\n\r\n"));
        QCOMPARE(record.game().battle().cardsTurned, 3);
    }

    void damageIsNamedByLine() {
        const auto error = [](const char* from, const char* to) {
            return errorOf([&] { Record::parse(threeCards().replace(from, to)); });
        };
        QHOLDS(error("\"card\":{\"number\":4,", "\"card\":{,"), "line 4, column");
        QHOLDS(error("card-turned", "card-burned"), "line 3, events 2, event: \"card-burned\" is not one of");
        QHOLDS(error("\"event\":\"card-turned\"", "\"event\":\"card-turned\",\"pile\":7"),
               "line 3: this step cannot follow");
        QHOLDS(error("\"copies\":4", "\"copies\":9999999"), "copies: expected a whole number from 0 to 999");
        QHOLDS(error(R"({"event":"turn-began"})",
                     R"({"event":"pile-rebuilt","cards":[{"copies":9999999},{"copies":9999999}]})"),
               "cards: too many for one pile");
        QHOLDS(error("\"version\":3", "\"version\":99"), "newer Galloper");
        QHOLDS(errorOf([] { Record::parse("Red 4, Black 3"); }), "not a Galloper battle");
        QHOLDS(errorOf([] { Record::parse(""); }), "empty");
    }

    void aJournalKeepsWhatItDidNotWrite() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("battle.galloper");
        writeFile(path, "something else");
        Journal journal(path);
        QVERIFY(journal.save(threeCards()) == Journal::Saved::NotOurs);
        QCOMPARE(readFile(path), "something else");
        journal.saveAs(threeCards());
        QCOMPARE(readFile(path + ".bak"), "something else");
        QCOMPARE(Record::read(path).game().battle().cardsTurned, 3);
        QHOLDS(errorOf([&] { const Journal second(path); }), "open in another");
    }

    void aMistypedKeyInRulesIsNamed() {
        const auto error = [](const char* from, const char* to) {
            return errorOf([&] { parseRules(rulesText(builtIn("numbers")).replace(from, to)); });
        };
        QHOLDS(error("\"copies\"", "\"copys\""), "cards 1: \"copys\" is not a key");
        QHOLDS(error("\"value\": 4", "\"value\": 4.5"), "cards 2, value: expected a whole number");
        QHOLDS(error("\"version\": 3", "\"version\": 99"), "newer Galloper");
    }

    void aTypedRulesFileMayHaveCommentsAndSpareCommas() {
        const RuleSet rules =
            parseRules("// Ours\n{\"format\": \"galloper-rules\", \"version\": 1, \"name\": \"A // B, ]\",\n"
                       "\"cards\": [{\"value\": 2,},], // two\n}");
        QCOMPARE(rules.name, "A // B, ]");
        QCOMPARE(rules.cards.at(0).value, 2);
    }

    void picturesAreStoredOnce() {
        RuleSet rules = builtIn("unit-cards");
        rules.cards[1].picture = "sha256:1";
        rules.pictures["sha256:1"] = std::string("\0\xff picture", 10);
        Board board(rules);
        rules.tokens = 1;
        board.act(ChangeRules{rules});
        QCOMPARE(board.record().text().count("\"base64\""), 1);
        QVERIFY(*Record::parse(board.record().text()).game().battle().rules == rules);
    }

    void everySpellingOfACardIsRead() {
        const QString text = "# A note\n1. Red 4, red4; R4\n\n • 4H (a lucky one),, JOKER\n- 4♥, 4 D\n";
        Board board(builtIn("numbers"));
        QVERIFY(!replay(board.record(), text));
        QCOMPARE(board.game().log().totals[SideId::Red], (Figures{6, 24, 4, 16}));
        QVERIFY(!readCard(board.view(), "Red -4"));
        QCOMPARE(readHandful("2 D6 + 1"), (Handful{2, 6, 1}));
    }
};

static const Suite<BattleFileTest> battleFileSuite("battle_file");

} // namespace galloper

#include "battle_file_test.moc"
