#include "core/activation/house_rules.h"
#include "core/files/rules_file.h"
#include "core/forces/aftermath.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/battles/setup_page.h"
#include "ui/paper/battle_tables.h"
#include "ui/widgets/house_switches.h"
#include "ui/words/report/summary.h"
#include "ui/words/rules/forms.h"
#include "ui/words/rules/statement.h"
#include "ui/workshop/workshop_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QRegularExpression>
#include <QSpinBox>

namespace galloper {

/// The settings of the workshop and the switches, and the words that say them.
class HouseRulesTest : public QObject {
    Q_OBJECT

    static QList<QCheckBox*> shownIn(const HouseSwitches& switches) {
        QList<QCheckBox*> boxes = switches.findChildren<QCheckBox*>();
        boxes.removeIf([&](const QCheckBox* box) { return !box->isVisibleTo(&switches); });
        return boxes;
    }

    static bool isOffered(const char* id, const QString& name) {
        HouseSwitches switches;
        switches.present(builtIn(id));
        return std::ranges::count(shownIn(switches), name, &QCheckBox::text) > 0;
    }

    /// The set with each of its switches thrown alone, and then with all of them on.
    static std::vector<RuleSet> underEachSwitch(const RuleSet& rules) {
        HouseSwitches switches;
        switches.present(rules);
        std::vector<RuleSet> all;
        for (QCheckBox* box : shownIn(switches)) {
            box->click();
            all.push_back(switches.appliedTo(rules));
            box->click();
        }
        for (QCheckBox* box : shownIn(switches))
            box->setChecked(true);
        all.push_back(switches.appliedTo(rules));
        return all;
    }

    static const RuleSet& edit(Desk& desk, const RuleSet& rules) {
        desk.click("Workshop");
        desk.one<WorkshopPage>()->edit(rules);
        return draft(desk);
    }

    static const RuleSet& draft(Desk& desk) { return desk.one<WorkshopPage>()->rules(); }

    static void pick(QComboBox* box, const QString& choice) {
        QVERIFY2(box->findText(choice) >= 0, qPrintable(choice));
        box->setCurrentText(choice);
        emit box->activated(box->currentIndex());
    }

    static void enter(Desk& desk, const QString& field, const QString& text) {
        desk.type(field, text);
        emit desk.one<QLineEdit>(field)->editingFinished();
    }

private slots:
    void cleanup() { installTranslations(); }

    void aSwitchIsOfferedOnlyWhereItCanBeUsed() {
        QVERIFY(isOffered("numbers", "Standing orders") && !isOffered("order-dice", "Standing orders"));
        QVERIFY(isOffered("pack", "Acting again") && isOffered("command-roll", "Acting again"));
        QVERIFY(!isOffered("numbers", "Acting again"));
        QVERIFY(isOffered("full-pack", "Tactic cards") && !isOffered("pips", "Tactic cards"));
        QVERIFY(isOffered("general-decks", "Command radius") && !isOffered("alternating", "Command radius"));
        QVERIFY(isOffered("alternating", "The initiative") && !isOffered("numbers", "The initiative"));
    }

    void everySwitchChangesTheRulesAndLeavesThemPlayable() {
        for (const RuleSet& rules : builtInRules()) {
            HouseSwitches switches;
            switches.present(rules);
            QVERIFY2(switches.appliedTo(rules) == rules, rules.id.c_str());
            for (const RuleSet& changed : underEachSwitch(rules)) {
                QVERIFY2(problemsOf(changed).empty(), rules.id.c_str());
                QVERIFY2(statementOf(changed) != statementOf(rules), rules.id.c_str());
            }
        }
    }

    void aTickedSwitchOutlastsALookAtOtherRules() {
        Desk desk;
        desk.key(Qt::Key_N, Qt::ControlModifier);
        desk.click("Standing orders");
        desk.click("Command radius");
        for (const char* id : {"order-dice", "alternating", "bag"})
            desk.one<SetupPage>()->propose(builtIn(id));
        desk.click("Start the battle");
        QCOMPARE(desk.viewer().rules().orders, Orders::Standing);
        QVERIFY(desk.viewer().rules().commandRadius);
    }

    void noStatementHasASlip() {
        const QRegularExpression slip(
            R"((^|[.\n])\s+\d|^\d|[.,;:] ?[.,;:]|\(s\)|%|  | $|\. \p{Ll}|\b1 \w+s\b(?<!less|adds|times))");
        for (const RuleSet& rules : builtInRules()) {
            std::vector<RuleSet> all = underEachSwitch(rules);
            all.push_back(rules);
            for (const RuleSet& changed : all)
                for (const QString& paragraph : statementOf(changed))
                    QVERIFY2(!paragraph.contains(slip),
                             qPrintable(slip.match(paragraph).captured() + " in " + paragraph));
        }
    }

    void theWordsSuitTheSet() {
        const auto said = [](const RuleSet& rules) { return statementOf(rules).join(u' '); };
        QVERIFY(!said(builtIn("order-dice")).contains("card"));
        QHOLDS(said(builtIn("order-dice")), "goes down, and is spent for the turn");
        RuleSet pack = builtIn("full-pack");
        setTacticCards(pack, true, cardPalette().cards);
        QHOLDS(said(pack), "Each side has 20 plain cards. The 12 court cards are tactic cards");
        RuleSet uneven = builtIn("sections");
        uneven.sideNumbers = {{SideId::Black, SideNumber::Of::HandSize, 4}};
        QHOLDS(said(uneven), "Black holds a hand of 4.");
    }

    void aTranslatedTargetKeepsTheWordThatIsLookedFor() {
        installTranslations("de");
        const QString said = targetsText(builtIn("order-dice").morale->targets);
        QHOLDS(said, "10 für Einheiten mit dem Vermerk „Elite“");
        QHOLDS(said, "„raw“ (unerfahren)");
    }

    void aSetIsFoundByItsGame() {
        QVERIFY(isFoundBy(builtIn("sections"), "Memoir") && isFoundBy(builtIn("sections"), "battle cry"));
    }

    void aShutHeadingSaysWhatIsOn() {
        Desk desk;
        edit(desk, builtIn("numbers"));
        QHOLDS(desk.words(), "Nothing is switched on");
        desk.click("Luck and friction");
        desk.click("A chance deck");
        desk.click("Tactic cards: King, Queen and Jack");
        desk.click("Luck and friction");
        QHOLDS(desk.words(), "Tactic cards · A chance deck");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, desk.click("A chance deck"));
    }

    void everyProblemIsMarkedInYellow() {
        const std::vector<std::pair<const char*, std::function<void(RuleSet&)>>> faults{
            {"numbers", [](RuleSet& rules) { rules.mostSides = 1; }},
            {"numbers", [](RuleSet& rules) { rules.rollOff = true; }},
            {"numbers", [](RuleSet& rules) { rules.phases[0].only = SideId::Red; }},
            {"numbers", [](RuleSet& rules) { rules.abilities = {{"Stand"}}; }},
            {"numbers", [](RuleSet& rules) { rules.sideNumbers = {{}}; }},
            {"numbers", [](RuleSet& rules) { rules.cards[0].wholeSection = true; }},
            {"pips", [](RuleSet& rules) { rules.tokens = 1; }},
            {"pack", [](RuleSet& rules) { rules.grades.pop_back(); }},
            {"dice-board", [](RuleSet& rules) { rules.abilities[0].needs = 7; }},
            {"phases", [](RuleSet& rules) { rules.phases[2].only = SideId::Red; }},
            {"phases", [](RuleSet& rules) { rules.phases[2].form = forms::test::Settings{}; }},
            {"reaction-dice", [](RuleSet& rules) {
                 std::get<forms::place::Settings>(rules.phases[0].form).targets[0].needs = {0};
             }}};
        Desk desk;
        for (const auto& [id, spoil] : faults) {
            RuleSet rules = builtIn(id);
            spoil(rules);
            edit(desk, rules);
            QHOLDS(desk.words(), "to mend, marked in yellow");
            const auto isYellow = [](const QLabel* label) { return label->property("role") == "problem"; };
            // One is the footer's count.
            QVERIFY2(std::ranges::count_if(desk.all<QLabel>(), isYellow) == 2, id);
        }
    }

    void tabGoesAlongARowOfATableThatHasGrown() {
        Desk desk;
        edit(desk, builtIn("dice-board"));
        desk.click("+ Add a name for some faces");
        desk.all<QSpinBox>("From")[1]->setFocus();
        desk.key(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), desk.all<QSpinBox>("To")[1]);
        desk.one<QSpinBox>("Sides of the die")->setFocus();
        desk.key(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), desk.one<QSpinBox>("From"));
    }

    void aBoardIsBuiltFromNothing() {
        Desk desk;
        edit(desk, {.name = "Mine"});
        pick(desk.one<QComboBox>("How units are activated"), "Roll a pool, and place its dice");
        const int abilities = count(draft(desk).abilities);
        desk.click("+ Add an ability to place dice on");
        desk.click("A unit may wait with its die, and act later");
        desk.click("The battle and its sides");
        desk.click("+ Add a number for one side");
        pick(desk.one<QComboBox>("Has its own"), "Sides of the die");
        desk.one<QSpinBox>("Value")->setValue(1);
        QCOMPARE(draft(desk).sideNumbers.at(0).value, 2);
        QCOMPARE(draft(desk).sideNumbers.at(0).of, SideNumber::Of::Die);
        QCOMPARE(count(draft(desk).abilities), abilities + 1);
        QHOLDS(desk.words(), "A unit may wait with its die");
    }

    void groupsAndCountedModifiersAreSet() {
        Desk desk;
        edit(desk, builtIn("command-roll"));
        desk.click("A group may be of any size");
        QCOMPARE(draft(desk).largestGroup, mostValue);
        desk.click("Several units may act as one group");
        QVERIFY(!draft(desk).largestGroup);
        pick(desk.one<QComboBox>("It counts"), "For each loss");
        QCOMPARE(forms::modifiersOf(draft(desk).phases[0].form)[0].counts, Modifier::Counts::StrengthLost);
    }

    void aCardForAWholeSectionLosesItsNumber() {
        Desk desk;
        edit(desk, builtIn("sections"));
        desk.click("Change card 1");
        pick(desk.one<QComboBox>("Section"), "Each flank");
        desk.click("every unit there");
        desk.click("the enemy shows a card from his hand");
        desk.click("Keep");
        const CardRule& card = draft(desk).cards.front();
        QVERIFY(card.flank == Flank::Both && card.wholeSection && card.showsACard && !card.value);
    }

    void playersAreNamedReportedAndKeptForARematch() {
        Desk desk(builtIn("command-roll"), sampleForces());
        desk.click("Muster");
        enter(desk, "Red's player", "Tom");
        enter(desk, "The command's player", "Ann");
        const Account account = accountFor(desk.host().game(), theRoom);
        QHOLDS(summaryOf(account).forces[0].title, "played by Tom");
        QHOLDS(summaryOf(account).forces[0].commands[0].name, "played by Ann");
        QHOLDS(ordersOfBattle(account)[0].rows[0][0], "played by Tom");
        QCOMPARE(survivorsOf(desk.forces(), {}, {})[SideId::Red].player, "Tom");
        desk.choose("Fight this battle again");
        QCOMPARE(desk.forces()[SideId::Red].player, "Tom");
        QCOMPARE(desk.forces()[CommandId{0}].player, "Ann");
    }

    void theBenchUsesTheArmiesNames() {
        Forces forces = armies({3, 3});
        forces.sides[0].name = "British";
        forces.sides[1].name = "Zulus";
        Desk desk(builtIn("numbers"), forces);
        desk.click("Bench");
        desk.click("The lead");
        QTRY_VERIFY(desk.words().contains("The lead is with British"));
        desk.click("Activations: Zulus");
        QHOLDS(desk.words(), "Zulus: 24.0 activations");
    }
};

static const Suite<HouseRulesTest> houseRulesSuite("house_rules");

} // namespace galloper

#include "house_rules_test.moc"
