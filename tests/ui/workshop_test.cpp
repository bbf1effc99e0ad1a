#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/session/library.h"
#include "ui/workshop/pile_editor.h"
#include "ui/workshop/workshop_page.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QWheelEvent>

namespace galloper {

class WorkshopTest : public QObject {
    Q_OBJECT
private slots:
    void aDeckIsBuiltTriedAndKept() {
        Desk desk;
        desk.click("Workshop");
        desk.click("Start from nothing");
        QHOLDS(desk.words(), "The pile is empty");
        dropOn(desk.one<PileEditor>(), PileEditor::mimeForPaletteCard(2), QPoint(100, 100));
        desk.click("One copy more of card 1");
        desk.click("Add Joker");
        desk.click("Cap a run at so many cards");
        QHOLDS(desk.words(), "Each side has 2 cards numbered 3.");
        QHOLDS(desk.words(), "After 3 cards of a run");
        desk.click("Undo");
        QVERIFY(!desk.one<WorkshopPage>()->rules().runs.cap);
        desk.click("Trial deal");
        QHOLDS(desk.words(), "activations for Red");
        QVERIFY(!desk.host().record().game().canUndo());
        desk.click("Keep this version…");
        desk.click("Keep it");
        const RuleSet kept = Library(desk.path("data")).allRules().back();
        QCOMPARE(kept.name, "My own rules");
        QCOMPARE(count(kept.cards), 2);
    }

    void aPileOfTextCardsCanBePlayed() {
        Desk desk;
        desk.click("Workshop");
        desk.click("Start from nothing");
        desk.click("Write a card…");
        desk.click("Add to the pile");
        desk.click("Use in this battle…");
        desk.click("Change the rules");
        desk.key(Qt::Key_Space);
        QCOMPARE(desk.host().record().game().log().turn.plays.at(0).card->effect, Effect::Text);
    }

    void aDraftOutlastsARestart() {
        Desk desk;
        desk.click("Workshop");
        desk.click("Copy and change");
        desk.click("One copy more of card 1");
        const RuleSet draft = desk.one<WorkshopPage>()->rules();
        desk.restart();
        desk.click("Workshop");
        QVERIFY(desk.one<WorkshopPage>()->rules() == draft);
        QVERIFY(!desk.all<PileEditor>().isEmpty());
    }

    void aBattlesAdditionsCarryOverToNewRules() {
        Desk desk;
        desk.viewer().changeRules([](RuleSet& rules) {
            rules.chance = builtInChanceDecks().front();
            rules.blunders.emplace();
        });
        desk.click("Workshop");
        QHOLDS(desk.words(), "This battle's rules");
        desk.click("Copy and change");
        desk.click("One copy more of card 1");
        desk.click("Use in this battle…");
        desk.click("Blunders");
        desk.click("Change the rules");
        QVERIFY(desk.viewer().rules().chance == builtInChanceDecks().front());
        QVERIFY(!desk.viewer().rules().blunders);
    }

    void rulesWithNoCardsShowNoSettingsForThem() {
        Desk desk;
        desk.click("Workshop");
        desk.one<WorkshopPage>()->edit(builtIn("numbers"));
        desk.click("Cap a run at so many cards");
        desk.one<WorkshopPage>()->edit(builtIn("no-cards"));
        QVERIFY(desk.all<PileEditor>().isEmpty());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, desk.click("Cap a run at so many cards"));
    }

    void theWheelScrollsAFormAndLeavesItsNumbersAlone() {
        Desk desk;
        desk.click("Workshop");
        desk.click("Copy and change");
        const RuleSet before = desk.one<WorkshopPage>()->rules();
        const QList<QSpinBox*> boxes = desk.all<QSpinBox>();
        QVERIFY(!boxes.isEmpty());
        for (QSpinBox* box : boxes) {
            QWheelEvent wheel({5, 5}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(box, &wheel);
        }
        QVERIFY(desk.one<WorkshopPage>()->rules() == before);
    }

    void anImportNamesAMistypedKey() {
        Desk desk;
        desk.click("Workshop");
        writeFile(desk.path("a.json"), rulesText(builtIn("hand")).replace("\"cost\"", "\"price\""));
        desk.one<WorkshopPage>()->import(desk.path("a.json"));
        QHOLDS(desk.words(), "\"price\" is not a key");
        QVERIFY(Library(desk.path("data")).ownRules().empty());
    }
};

static const Suite<WorkshopTest> workshopSuite("workshop");

} // namespace galloper

#include "workshop_test.moc"
