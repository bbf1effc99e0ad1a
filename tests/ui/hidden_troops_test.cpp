#include "core/files/disk.h"
#include "core/files/solo_files.h"
#include "tests/support/desk.h"
#include "tests/support/solo_battle.h"
#include "ui/prompts/prompt_json.h"
#include "ui/table/roster/roster.h"
#include "ui/table/solo/solo_forms.h"
#include "ui/words/report/chronicle.h"
#include "ui/workshop/orders_editor.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QTableWidget>

namespace galloper {

class HiddenTroopsTest : public QObject {
    Q_OBJECT

    /// Black's units and commands all have "Secret" in their names.
    static void open(Desk& desk, const char* rules, const solo::Assignment& assignment) {
        Forces forces = mixedArmies(3, 3);
        for (const CommandId command : commandsOf(forces, SideId::Black))
            forces.commands[static_cast<int>(command)].name += " Secret";
        for (const UnitId unit : unitsOf(forces, SideId::Black))
            forces.units[static_cast<int>(unit)].name += " Secret";
        solo::Setup setup = againstBlack();
        setup.opposition.assignments = {assignment};
        writeFile(desk.path("solo.galloper"), SoloBattle(builtIn(rules), forces, 2, setup).record().text());
        desk.restart(desk.path("solo.galloper"));
    }

    static QString rowsOf(const QAbstractItemView* list) {
        QStringList rows;
        for (int row = 0; row < list->model()->rowCount(); ++row)
            for (const int role : {Qt::DisplayRole, Qt::AccessibleDescriptionRole, Qt::ToolTipRole})
                rows << list->model()->index(row, 0).data(role).toString();
        return rows.join(u'\n');
    }

    static QString allThatShows(Desk& desk) {
        QStringList text{desk.words()};
        for (QWidget* widget : desk.all<QWidget>())
            text << widget->accessibleName() << widget->accessibleDescription() << widget->toolTip();
        for (const QAbstractItemView* list : desk.all<QAbstractItemView>())
            text << rowsOf(list);
        for (const QStringList& row : stepLog(desk.viewer().account()))
            text << row;
        text << QJsonDocument(
                    writePrompt(viewFor(desk.host().record().game(), {SideId::Red}), {SideId::Red}, {}).json)
                    .toJson();
        return text.join(u'\n');
    }

    static constexpr const char* blacks = "Units of Black";

private slots:
    void nothingNamesWhatIsUnderAMarker_data() {
        QTest::addColumn<QByteArray>("rules");
        for (const char* rules : {"command-roll", "unit-cards", "dealt"})
            QTest::newRow(rules) << QByteArray(rules);
    }
    void nothingNamesWhatIsUnderAMarker() {
        QFETCH(QByteArray, rules);
        Desk desk;
        open(desk, rules.constData(), {.side = SideId::Black, .blinds = true});
        const auto isAnySeen = [&] {
            return std::ranges::any_of(desk.battle().opponents.front().markers, &solo::Blind::seen);
        };
        for (int press = 0; press < 14 && !isAnySeen(); ++press) {
            QVERIFY2(!allThatShows(desk).contains(u"Secret"),
                     qPrintable(allThatShows(desk).split(u'\n').filter("Secret").join(u'\n')));
            desk.key(Qt::Key_Space);
        }
        QVERIFY(desk.battle().cardsTurned > 0);
    }

    void theRosterListsMarkersUntilTheyAreRevealed() {
        Desk desk;
        open(desk, "numbers", {.side = SideId::Black, .blinds = true});
        desk.key(Qt::Key_Space);
        auto* roster = desk.one<Roster>(blacks);
        const int markers = count(desk.battle().opponents.front().markers);
        QCOMPARE(roster->model()->rowCount(), markers);
        for (int marker = 0; marker < markers; ++marker) {
            QHOLDS(rowsOf(roster), "Marker 1");
            roster->setCurrentIndex(roster->model()->index(roster->model()->rowCount() - 1, 0));
            QTest::keyClick(roster, Qt::Key_Return);
        }
        QCOMPARE(roster->model()->rowCount(), 12);
        QHOLDS(rowsOf(roster), "Regiment 18 Secret");
    }

    void theMusterShowsThemOnlyWhenAskedAndLosesNoName() {
        Desk desk;
        open(desk, "numbers", {.side = SideId::Black, .blinds = true});
        desk.click("Muster");
        QVERIFY(!allThatShows(desk).contains(u"Secret"));
        QVERIFY(desk.viewer().muster(disband(desk.forces(), CommandId{5})));
        desk.click("Show them anyway");
        QHOLDS(allThatShows(desk), "Regiment 18 Secret");
        QCOMPARE(desk.forces()[CommandId{5}].name, "Brigade 6 Secret");
        desk.click("To the table");
        QVERIFY(!allThatShows(desk).contains(u"Secret"));
    }

    void aSecretStrengthShowsAsMoraleAndALossIsOneKey() {
        Desk desk;
        open(desk, "numbers", {SideId::Black});
        askForOpponent(&desk.window(), desk.viewer(), Library(desk.path("data")));
        desk.click("Its strengths are diced in secret");
        desk.click("Play on");
        desk.key(Qt::Key_Space);
        auto* roster = desk.one<Roster>(blacks);
        roster->setCurrentIndex(roster->model()->index(1, 0));
        QStringList shown;
        for (int hit = 0; hit < 7; ++hit) {
            shown << roster->currentIndex().data(Qt::AccessibleDescriptionRole).toString();
            QTest::keyClick(roster, Qt::Key_Minus);
        }
        shown.removeDuplicates();
        QCOMPARE(shown, QStringList({"Steady", "Shaken", "Broken"}));
    }

    void enterAsksTheDice() {
        Desk desk;
        open(desk, "numbers", {SideId::Black});
        askAQuestion(&desk.window(), desk.viewer());
        desk.type("A question", "Do they see us?");
        QTest::keyClick(desk.one<QLineEdit>("A question"), Qt::Key_Return);
        const auto& answered = std::get<QuestionAnswered>(desk.viewer().view().log.turn.remarks.at(0).event);
        QVERIFY(answered.text == "Do they see us?" && answered.chance == 50);
    }

    void theWorkshopKeepsRangesAndAFirstOrderOfOnesOwn() {
        Desk desk;
        const Library library(desk.path("data"));
        new OrdersEditor(&desk.window(), library);
        desk.click("Ranges, fire and melee…");
        desk.one<QTableWidget>()->item(0, 1)->setText("13");
        desk.click("Keep");
        QHOLDS(desk.words(), "must be a number from 0 to 12");
        desk.one<QTableWidget>()->item(0, 1)->setText("4");
        desk.click("Keep");
        desk.click("Orders of your own…");
        desk.one<QTableWidget>()->item(0, 6)->setText("close ranks");
        desk.click("Keep");
        const solo::OrderTables kept = library.allOrderTables().back();
        QCOMPARE(fightingOf(kept, Troops::Foot).range, 4);
        QCOMPARE(kept.rows.at(0).lines.at(0).text, "close ranks");
    }
};

static const Suite<HiddenTroopsTest> hiddenTroopsSuite("hidden_troops");

} // namespace galloper

#include "hidden_troops_test.moc"
