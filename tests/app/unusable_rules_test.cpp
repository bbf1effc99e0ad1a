#include "core/files/disk.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace galloper {

/// A part of a rule set that could never be used is refused by name.
class UnusableRulesTest : public QObject {
    Q_OBJECT

private slots:
    void itIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const QByteArray& keys, const char* message) {
            QTest::newRow(name) << keys << message;
        };
        const QByteArray pool = R"("method": {"type": "placed-dice", "dice": 4, "die": 6}, )";
        add("a target beyond the die",
            R"("method": {"type": "placed-dice", "dice": 4, "die": 6,
                "targets": [{"units": {"named": "levy"}, "needs": [7]}]})",
            "\"levy\" needs a score of 7");
        add("an ability beyond the die", pool + R"("abilities": [{"name": "Fury", "needs": 7}])", "\"Fury\"");
        add("an ability beyond the pool", pool + R"("abilities": [{"name": "Fury", "needs": 1, "dice": 5}])",
            "\"Fury\"");
        add("a board with no dice",
            R"("method": {"type": "no-cards"}, "abilities": [{"name": "Fury", "needs": 1}])", "\"Fury\"");
        add("a section card that activates nobody",
            R"("cards": [{"value": 1}, {"title": "Probe", "effect": "text", "flank": "left"}])", "Probe");
        add("a section card that only pays",
            R"("method": {"type": "hand", "start": 5, "most": 10,
                "actions": [{"name": "March", "cost": 0, "draw": 1}]},
               "cards": [{"title": "Probe", "value": 1, "owner": "nobody", "copies": 30, "flank": "left"}])",
            "Probe");
        add("a whole section that is not named", R"("cards": [{"title": "Assault", "whole_section": true}])",
            "Assault");
        add("one side's phase of a shared pile",
            R"("cards": [{"value": 1}],
               "phases": [{"name": "Raid", "only": "red"}, {"name": "Rest", "method": {"type": "no-cards"}}])",
            "Raid");
        add("a phase for an absent side",
            R"("phases": [{"name": "Raid", "only": "green", "method": {"type": "no-cards"}},
                          {"name": "Rest", "method": {"type": "no-cards"}}])",
            "Raid");
        add("a number that the rules lack",
            pool + R"("for_one_side": [{"side": "black", "setting": "hand-size", "value": 3}])",
            "Cards in a hand");
    }

    void itIsRefusedByName() {
        QFETCH(QByteArray, keys);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString path = folder.filePath("club.galloper-rules");
        writeFile(path, R"({"format": "galloper-rules", "version": 3, "name": "Club", )" + keys + "}");
        for (const QString call : {"play --turns 1 ", "odds "}) {
            const Ran ran = runGalloper(call + quoted(path));
            QCOMPARE(ran.status, 1);
            QHOLDS(ran.err, message);
            QCOMPARE(ran.out, "");
        }
    }
};

static const Suite<UnusableRulesTest> unusableRulesSuite("unusable_rules");

} // namespace galloper

#include "unusable_rules_test.moc"
