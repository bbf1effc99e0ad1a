#include "core/activation/adjust.h"
#include "core/activation/house_rules.h"
#include "core/files/rules_file.h"
#include "core/lists/symbols.h"
#include "core/match.h"
#include "tests/support/board.h"
#include "ui/art/side_look.h"
#include "ui/words/names.h"
#include "ui/words/play/friction.h"
#include "ui/words/play/happenings.h"

#include <QRegularExpression>

namespace galloper {

using enum SideId;

/// What the table says and shows of a player's own sides.
class WordingTest : public QObject {
    Q_OBJECT
    static QString detail(const Board& board) { return headlineOf(board.view()).detail; }

private slots:
    void cleanup() { installTranslations(); }

    void noVerbOrEndingHangsOnASidesName() {
        // A word straight after the name would have to agree with it.
        const QRegularExpression agreeing(R"(Zulus('|\h+\p{Ll}))");
        Forces forces = armies({3, 3}, {3, 3});
        forces.sides[0].name = forces.sides[1].name = "Zulus";
        for (const auto& [code, language] : languages) {
            installTranslations(code);
            for (RuleSet rules : builtInRules()) {
                rules.chance = builtInChanceDecks().front();
                rules.blunders = {.live = BlunderRules::Live::CourtCards, .solo = true};
                Board board(rules, forces);
                board.seeded().act(TakeLoss{UnitId{0}, 4}).act(TakeLoss{UnitId{1}, 4});
                for (int step = 0; step < 60; ++step) {
                    const View view = board.take(playUnattended(board.game())).view();
                    const QString said =
                        (QStringList{headlineOf(view).main, headlineOf(view).detail} + announcementsOf(view))
                            .join(u'\n');
                    QVERIFY2(said.contains(u'\n') && !said.contains(agreeing), qPrintable(said));
                }
            }
        }
    }

    void aCutCardShowsTrueWorking() {
        RuleSet rules = builtIn("numbers");
        setDiminish(rules, 1);
        QCOMPARE(detail(Board(rules).turn("R5, R5, R5, R4, R4, R3")), "3 less 5, but never under 1");
    }

    void aCapIsSaidToBeginAgainAtAReshuffle() {
        RuleSet rules = builtIn("numbers");
        setRunCap(rules, 3);
        const View view = Board(rules).turn("R3, R4, R5, Joker, R3, R4").view();
        QHOLDS(goesOnText(rules, *view.warning), "the cap began again at the reshuffle");
    }

    void aTickOutOfTurnIsAcceptedAndMarked() {
        Board board(builtIn("numbers"));
        board.turn("R3").act(TickUnit{UnitId{10}});
        QVERIFY(isOutOfTurn(board.view(), UnitId{10}));
        for (int unit = 0; unit < 4; ++unit)
            QCOMPARE(isOutOfTurn(board.act(TickUnit{UnitId{unit}}).view(), UnitId{unit}), unit == 3);
        QCOMPARE(detail(board), "4 of 3 ticked off: 1 too many");
    }

    void aGeneralsOwnPileNamesHim() {
        RuleSet rules = builtIn("numbers");
        setForm(rules, forms::draw::Settings{Piles::EachGeneral});
        Board board(rules, sampleForces());
        board.seeded().take(press(board.game()));
        QHOLDS(board.headline(), qs(generalAt(board.forces(), *board.last().pileOf)->name));
    }

    void aNameIsNeverCutInHalfAndNeverTurnsItsSentence() {
        QCOMPARE(shortened("👨‍👩‍👧 Guard", 1), "👨‍👩‍👧…");
        QVERIFY(!labelled(named("צבא"), "activate 3 units").isRightToLeft());
    }

    void anyColourKeepsItsContrast() {
        for (int shade = 0; shade < 16 * 16 * 16; ++shade) {
            const int rgb = 17 * (((shade / 256) << 16) + ((shade / 16 % 16) << 8) + (shade % 16));
            const SideLook look = lookOf(Red, {.rgb = rgb});
            QVERIFY(contrast(look.banner, look.onBanner) >= 4.5);
            QVERIFY(contrast(look.ink, Qt::white) >= 4.5);
        }
    }

    void symbolsSuitThePeriod() {
        const std::vector<Unit> units{{.name = "Hoplites"},
                                      {.name = "Cretan archers"},
                                      {.name = "Streitwagen", .type = UnitType::Cavalry}};
        QCOMPARE(periodOf(units), Period::Ancient);
        QCOMPARE(symbolFor(units[0], Period::Ancient), Symbol::Spear);
        QCOMPARE(symbolFor(units[1], Period::Ancient), Symbol::Bow);
        QCOMPARE(symbolFor(units[2], Period::Ancient), Symbol::Chariot);
        QCOMPARE(symbolFor({.name = "24th Foot"}, Period::Musket), Symbol::Musket);
        QCOMPARE(symbolFor({.name = "B Company"}, Period::Modern), Symbol::Infantry);
    }
};

static const Suite<WordingTest> wordingSuite("wording");

} // namespace galloper

#include "wording_test.moc"
