#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/session/library.h"
#include "ui/workshop/pile_editor.h"
#include "ui/workshop/workshop_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QWheelEvent>

namespace galloper {

class WorkshopTest : public QObject {
    Q_OBJECT

    static void pickInForm(Desk& desk, const QString& list, const QString& choice) {
        auto* box = desk.all<QComboBox>(list).back();
        QVERIFY(box->findText(choice) >= 0);
        QTest::keyClick(box, Qt::Key_Home);
        for (int line = 0; line < box->findText(choice); ++line)
            QTest::keyClick(box, Qt::Key_Down);
    }

private slots:
    void aDeckIsBuiltTriedAndKept() {
        Desk desk;
        desk.click("Workshop");
        desk.click("Start from nothing");
        QHOLDS(desk.words(), "The pile is empty");
        dropOn(desk.one<PileEditor>(), PileEditor::mimeForPaletteCard(2), QPoint(100, 100));
        desk.click("One copy more of card 1");
        desk.click("Add Joker");
        desk.click("Who goes next");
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

    void aWrittenCardHasWhatWasEnteredButNotWhatIsGreyedOut() {
        Desk desk;
        desk.click("Workshop");
        desk.click("Start from nothing");
        desk.click("Write a card…");
        desk.type("Title", " Boot  and saddle ");
        desk.one<QPlainTextEdit>()->setPlainText("The horse may charge.\n");
        QVERIFY(!desk.one<QSpinBox>("Number")->isEnabled());
        pickInForm(desk, "Effect", "Activates units");
        pickInForm(desk, "Only for units", "Cavalry");
        desk.type("Name, command or tag", "Guard");
        pickInForm(desk, "Rank", "Joker");
        pickInForm(desk, "Suit", "Hearts");
        desk.click("added to half the side's units");
        desk.click("Add to the pile");
        CardRule expected{.value = 0,
                          .plusHalfUnits = true,
                          .title = "Boot and saddle",
                          .text = "The horse may charge.",
                          .picks = {UnitType::Cavalry, "Guard"},
                          .shows = PlayingCard{std::nullopt, Suit::Hearts}};
        QVERIFY(desk.one<WorkshopPage>()->rules().cards == std::vector{expected});

        desk.click("Change card 1");
        pickInForm(desk, "Effect", "Ends the turn");
        desk.click("Keep");
        expected = {.effect = Effect::EndTurn,
                    .title = expected.title,
                    .text = expected.text,
                    .shows = expected.shows};
        QVERIFY(desk.one<WorkshopPage>()->rules().cards == std::vector{expected});
    }

    void aCardThatIsOpenedAndKeptIsUnchanged() {
        for (const char* id : {"numbers-graded", "leaders-and-flags", "order-dice"}) {
            Desk desk(builtIn(id), armies({3, 3}));
            desk.click("Workshop");
            desk.click("Copy and change");
            const RuleSet before = desk.one<WorkshopPage>()->rules();
            QVERIFY(!before.cards.empty());
            for (int card = 1; card <= std::min(count(before.cards), 9); ++card) {
                desk.click(QString("Change card %1").arg(card));
                desk.click("Keep");
            }
            QVERIFY2(desk.one<WorkshopPage>()->rules() == before, id);
        }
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
        desk.click("Who goes next");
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
