#include "core/activation/house_rules.h"
#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/files/solo_files.h"
#include "tests/support/desk.h"
#include "tests/support/solo_battle.h"
#include "ui/table/stage/stage.h"
#include "ui/words/names.h"

#include <QScrollArea>
#include <QScrollBar>

namespace galloper {

/// No page outgrows a small laptop's screen, whatever the game uses.
class FitTest : public QObject {
    Q_OBJECT

    /// 1280×720, less the window's title bar.
    static constexpr QSize screen{1280, 690};

    static RuleSet crowded(RuleSet rules, const Forces& forces) {
        const std::vector<std::function<void(RuleSet&)>> additions{
            [](RuleSet& r) { r.chance = builtInChanceDecks().front(); },
            [](RuleSet& r) { r.blunders = BlunderRules{}; },
            [](RuleSet& r) { r.counters.push_back({"Nightfall", Meter::By::Turn}); },
            [](RuleSet& r) {
                r.counters.push_back({.name = "Army morale", .by = Meter::By::Hand, .on = Meter::On::Side});
            },
            [](RuleSet& r) { r.orders = r.orderChoices.empty() ? Orders::Standing : Orders::None; },
            [](RuleSet& r) { r.initiative = canHaveInitiative(r); },
            [](RuleSet& r) { r.largestGroup = 3; }};
        for (const auto& add : additions) {
            RuleSet changed = rules;
            add(changed);
            if (problemsOf(changed, forces).empty())
                rules = changed;
        }
        return rules;
    }

    static void checkFits(Desk& desk, const QString& when) {
        desk.all<Stage>();
        const QSize least = desk.window().minimumSizeHint().expandedTo(desk.window().size());
        QVERIFY2(least.width() <= screen.width() && least.height() <= screen.height(),
                 qPrintable(QString("%1: %2×%3").arg(when).arg(least.width()).arg(least.height())));
    }

    /// A page can keep within the window by hiding its buttons behind a scroll bar, which would not do here.
    static void checkTableIsInSight(Desk& desk, const QString& when) {
        for (const QScrollArea* area : desk.all<QScrollArea>()) {
            if (!area->widget()->findChild<Stage*>())
                continue;
            const int hidden = area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum();
            QVERIFY2(hidden == 0,
                     qPrintable(QString("%1: %2 pixels are out of sight").arg(when).arg(hidden)));
        }
    }

private slots:
    void cleanup() { installTranslations("en"); }

    void everySetFitsThroughRandomPlay_data() {
        QTest::addColumn<int>("set");
        for (int set = 0; const RuleSet& rules : builtInRules())
            QTest::newRow(rules.id.c_str()) << set++;
    }

    // The languages and the scenarios take it in turns. For a longer search, set FIT_SEED to 1, 2 and 3.
    void everySetFitsThroughRandomPlay() {
        QFETCH(int, set);
        constexpr int moves = 30;
        const int turn = set + qEnvironmentVariableIntValue("FIT_SEED");
        const Forces forces = mixedArmies(3, 3);
        const solo::Setup setup = againstBlack(builtInScenarios()[turn % builtInScenarios().size()].id);
        SoloBattle battle(crowded(builtInRules()[set], forces), forces, turn + 1, setup);
        Desk desk;
        installTranslations(languages[turn % languages.size()].first);
        writeFile(desk.path("solo.galloper"), battle.record().text());
        desk.restart(desk.path("solo.galloper"));
        desk.window().resize(screen);
        Picker picker(turn);
        for (int move = 0; move < moves && !QTest::currentTestFailed(); ++move) {
            const Request request = randomRequest(picker, desk.host().record().game());
            const bool isPlay = is<Input>(request) && !isAnyOf<ChangeRules, Muster>(std::get<Input>(request));
            if (isPlay)
                desk.viewer().submit(request);
            else if (!is<OfferToEnd>(desk.viewer().prompt().press.does.value_or(Explain{})))
                desk.viewer().pressOn();
            checkFits(desk, QString("move %1").arg(move));
            checkTableIsInSight(desk, QString("move %1").arg(move));
        }
        for (const Page page : {Page::Battles, Page::Muster, Page::Workshop, Page::Bench, Page::Report}) {
            desk.click(TopBar::nameOf(page));
            checkFits(desk, TopBar::nameOf(page));
        }
    }
};

static const Suite<FitTest> fitSuite("fit");

} // namespace galloper

#include "fit_test.moc"
