#include "core/files/disk.h"
#include "core/files/map_file.h"
#include "core/files/rules_file.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "tests/support/program.h"
#include "tests/support/random_campaign.h"
#include "tests/support/suite.h"
#include "ui/table/room_display.h"
#include "ui/table/stage/stage.h"
#include "ui/window/screen_fit.h"
#include "ui/words/names.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAccessibleEvent>
#include <QApplication>
#include <QDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QTextBrowser>

namespace galloper {

namespace {

/// The controls in view that a screen reader could not name, or that Tab never reaches.
QStringList shutOut(Desk& desk) {
    QList<QWidget*> controls = desk.all<QWidget>();
    controls.removeIf([](const QWidget* widget) {
        return !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || !widget->isEnabled();
    });
    QSet<QWidget*> reached;
    for (int tab = 0; tab < 2 * controls.size(); ++tab) {
        desk.key(Qt::Key_Tab);
        reached << QApplication::focusWidget();
    }
    QStringList found;
    for (QWidget* widget : controls) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const QString name = widget->accessibleName().isEmpty() && button && button->text().size() > 1
                                 ? button->text()
                                 : widget->accessibleName();
        // Arrow keys move within a group of buttons.
        if ((name.isEmpty() && spokenName(widget).isEmpty()) ||
            (!reached.contains(widget) && !(button && button->group())))
            found << widget->metaObject()->className() + (" '" + name + "' in ") +
                         widget->parentWidget()->metaObject()->className();
    }
    return found;
}

/// Calls `look` on every page of a battle, and then of a campaign.
void onEveryPage(Desk& desk, const std::function<void()>& look) {
    desk.viewer().changeRules([](RuleSet& rules) { rules.countdown = sampleCountdown(); });
    for (int round = 0; round < 2; ++round) {
        for (const Page page : allPages) {
            desk.window().showPage(page);
            look();
        }
        desk.window().games().start(campaignOn(builtInMap()));
        desk.key(Qt::Key_Space);
    }
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { installTranslations(); }

    void aWholeBattleIsPlayedByKeyboard() {
        Desk desk;
        const auto tabTo = [&](const QString& text) {
            for (int tab = 0; tab < 60 && QApplication::focusWidget()->property("text") != text; ++tab)
                desk.key(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->property("text"), text);
            desk.key(Qt::Key_Return);
        };
        desk.key(Qt::Key_N, Qt::ControlModifier);
        tabTo("Start the battle");
        for (int press = 0; desk.battle().turn < 2 && press < 40; ++press)
            desk.key(Qt::Key_Space);
        desk.key(Qt::Key_F, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_Return, Qt::Key_Minus, Qt::Key_Escape})
            desk.key(key);
        QCOMPARE(desk.forces()[UnitId{1}].lost, 1);
        desk.key(Qt::Key_6, Qt::ControlModifier);
        tabTo("End the battle…");
        QTRY_VERIFY(QApplication::activeModalWidget() && QApplication::activeModalWidget()->isActiveWindow());
        desk.key(Qt::Key_Return);
        QVERIFY(desk.host().record().game().annotations().result.ended);
        desk.key(Qt::Key_F2);
        QHOLDS(desk.words(), "Tick it off");
    }

    void everyControlHasANameAndIsReachedByTab() {
        Desk desk;
        QStringList found;
        onEveryPage(desk, [&] { found << shutOut(desk); });
        QVERIFY2(found.isEmpty(), qPrintable(found.join(u", ")));
    }

    void soHasEveryControlOfASoloBattle() {
        Desk desk;
        desk.click("Try a solo battle");
        desk.one<QDialog>()->reject();
        for (int press = 0; press < 40 && !desk.viewer().prompt().orders.turnDown; ++press)
            desk.key(Qt::Key_Space);
        QVERIFY(desk.viewer().prompt().orders.turnDown);
        QCOMPARE(shutOut(desk).join(u", "), "");
    }

    void nothingIsSpokenWithItsMarkup() {
        Desk desk;
        desk.click("Try a solo battle");
        desk.one<QDialog>()->reject();
        desk.key(Qt::Key_Space);
        QStringList found;
        onEveryPage(desk, [&] {
            for (QWidget* widget : desk.all<QWidget>())
                for (const auto part : {QAccessible::Name, QAccessible::Description})
                    found << QAccessible::queryAccessibleInterface(widget)->text(part);
        });
        QVERIFY(found.contains("Ask"));
        QCOMPARE(found.filter(QRegularExpression("<[a-z/]|&[a-z]+;")), QStringList());
    }

    void everyPageFitsASmallScreenInEveryLanguage() {
        for (const auto& [code, name] : languages) {
            Desk desk;
            desk.choose("Larger text");
            installTranslations(code);
            desk.restart();
            onEveryPage(desk, [&] {
                desk.all<QWidget>();
                const QSize least = desk.window().minimumSizeHint();
                QVERIFY2(least.width() <= 1280 && least.height() <= 690,
                         qPrintable(desk.one<QStackedWidget>()->currentWidget()->metaObject()->className() +
                                    (": " + num(least.width())) + " by " + num(least.height())));
            });
            installTranslations();
        }
    }

    void aSmallScreenThatIsScaledUpIsScaledBackToFit() {
        QCOMPARE(scaleToFit({1366, 768}, 1), 1.0);
        QCOMPARE(scaleToFit({1280, 720}, 1.5), 1.0);
        const qreal scale = scaleToFit({911, 512}, 1.5);
        QVERIFY(911 / scale >= 1279.9 && 512 / scale >= 710 && scale * 1.5 >= 1);
    }

    void helpOpensEveryPageOfTheManualWithItsPictures() {
        Desk desk;
        desk.choose("The manual");
        auto* contents = desk.one<QListWidget>("Contents");
        auto* reader = desk.one<QTextBrowser>();
        QHOLDS(reader->toPlainText(), "A first battle");
        int pictures = 0;
        for (int page = 0; page < contents->count(); ++page) {
            contents->setCurrentRow(page);
            for (const QTextFormat& format : reader->document()->allFormats()) {
                if (!format.isImageFormat())
                    continue;
                ++pictures;
                const QString name = format.toImageFormat().name();
                QVERIFY2(!reader->loadResource(QTextDocument::ImageResource, name).value<QImage>().isNull(),
                         qPrintable(name));
            }
        }
        QVERIFY(pictures >= 8);
        const QString worked = readFile(":/docs/worked-turns.md");
        for (const RuleSet& rules : builtInRules())
            QHOLDS(worked, u'`' + qs(rules.id) + u'`');
    }

    void theManualIsSearchedAcrossItsPages() {
        Desk desk;
        desk.choose("The manual");
        desk.type("Search the manual", "kobold");
        QTest::keyClick(desk.one<QLineEdit>("Search the manual"), Qt::Key_Return);
        QCOMPARE(desk.one<QTextBrowser>()->textCursor().selectedText(), "Kobold");
    }

    void theLookIsRemembered() {
        Desk desk;
        desk.choose("Light theme");
        desk.choose("Reduced motion");
        desk.restart();
        QVERIFY(theme::panel.lightness() > 200);
        desk.key(Qt::Key_Space);
        QCOMPARE(desk.battle().cardsTurned, 1);
        QVERIFY(!desk.one<Stage>()->isMoving());
    }

    void theRoomSeesTheCardButNoHand() {
        const auto roomAfter = [](const char* rules, Seed seed) {
            Desk desk(builtIn(rules), armies({4, 4}), seed);
            desk.choose("Reduced motion");
            desk.key(Qt::Key_Space);
            desk.key(Qt::Key_Space);
            desk.key(Qt::Key_F12);
            return desk.one<RoomDisplay>()->grab().toImage();
        };
        QVERIFY(roomAfter("numbers", 1) != roomAfter("numbers", 2));
        QVERIFY(roomAfter("unit-hand", 1) == roomAfter("unit-hand", 2));
    }

    void theWindowComesBackToAScreenThatExists() {
        Desk desk;
        desk.window().move(9000, 9000);
        desk.window().close();
        desk.restart();
        QVERIFY(
            desk.window().screen()->geometry().contains(desk.window().geometry().topLeft() + QPoint(40, 40)));
    }

    void recentFilesAreOnTheMenu() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        desk.choose("Fight this battle again");
        desk.choose("test");
        QCOMPARE(desk.host().title(), "Test");
    }

    void theWindowsCsvSuitsTheLanguagesSpreadsheets() {
        const QList<QStringList> rows{{"Foot; horse", "-0,5", "=1"}};
        for (const char* place : {"en_GB", "es_MX"}) {
            QLocale::setDefault(QLocale(place));
            QCOMPARE(localSeparator(), ',');
        }
        for (const char* place : {"de_DE", "fr_FR", "es_ES"}) {
            QLocale::setDefault(QLocale(place));
            QCOMPARE(csvOf(rows, localSeparator()).mid(3), "\"Foot; horse\";\"-0,5\";'=1\r\n");
        }
    }

    void theMenusHaveTheWindowsTypefaceWhateverTheSystemGivesThem() {
        Desk desk;
        QApplication::setFont(QFont("Tahoma"), "QMenuBar");
        QApplication::setFont(QFont("Tahoma"), "QMenu");
        desk.click("Muster");
        QCOMPARE(desk.window().menuBar()->font().families().value(0), theme::sans(13).families().front());
    }

    void theLanguageFollowsTheSystemButJsonNeverDoes() {
        QNEEDS_LINUX("a language that is set through the environment");
        const QString english = runGalloper("rules --json").out;
        qputenv("LANGUAGE", "de");
        const Ran json = runGalloper("rules --json");
        const Ran words = runGalloper("play numbers --turns 1 --seed 1");
        qunsetenv("LANGUAGE");
        QCOMPARE(json.out, english);
        QHOLDS(words.out, "Schwarz");
    }
};

static const Suite<AccessTest> accessSuite("access");

} // namespace galloper

#include "access_test.moc"
