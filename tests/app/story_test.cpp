#include "core/activation/adjust.h"
#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/forces/aftermath.h"
#include "tests/support/program.h"
#include "tests/support/random_play.h"
#include "tests/support/released_keys.h"
#include "ui/art/album.h"
#include "ui/paper/exports.h"
#include "ui/paper/handouts.h"
#include "ui/paper/markup.h"
#include "ui/paper/paper.h"
#include "ui/words/names.h"
#include "ui/words/report/narrative.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace galloper {

namespace {

Forces britishAndZulus() {
    Forces forces = armies({3, 3}, {3, 3});
    forces.sides[0].name = "British";
    forces.sides[1].name = "Zulus";
    for (int place = 0; const char* name : {"24th Foot", "Buffs", "Rockets", "uVe", "uDloko", "uMbonambi"})
        forces.units[place++].name = name;
    forces.generals[0].name = "Pulleine";
    forces.generals[1].name = "Ntshingwayo";
    return forces;
}

/// The British are hurt first and lose their general; in turn 4 the Zulus are broken.
Board rorkesDrift() {
    constexpr UnitId foot{0};
    constexpr UnitId buffs{1};
    constexpr UnitId uVe{3};
    constexpr UnitId uDloko{4};
    Board board(builtIn("numbers"), britishAndZulus());
    const auto both = [&](UnitId british, UnitId zulu) {
        board.turn("R3").act(TickUnit{british}).turn("B3").act(TickUnit{zulu}).act(TickUnit{UnitId{5}});
    };
    both(foot, uVe);
    board.turn("Joker");
    both(foot, uDloko);
    board.act(TakeLoss{buffs, 2}).turn("Joker");
    both(buffs, uVe);
    board
        .act(ReportGeneral{board.forces().generals[0].id, Fate::Killed,
                           General{nextGeneralId(board.forces()), "Chard"}})
        .turn("Joker");
    both(foot, uDloko);
    board.act(TakeLoss{uVe}).act(TakeLoss{uVe}).act(TakeLoss{uVe}).act(RemoveUnit{uDloko}).turn("Joker");
    board.record().enter(Result{true, SideId::Red, "The wall held."});
    return board;
}

QString toldOf(const Game& game, ReportSize size = ReportSize::Full) {
    return markdownOf(battleReport(accountFor(game, theRoom), size),
                      [](const auto&) { return QString("picture"); })
        .remove(u'\\');
}

std::string photoOf(const QColor& colour) {
    QImage image(800, 600, QImage::Format_RGB32);
    image.fill(colour);
    return addPicture(image, 800);
}

Board playedAtRandom(const RuleSet& rules, Seed seed) {
    Picker picker(seed);
    Board board(rules, britishAndZulus(), seed);
    board.seeded();
    for (int move = 0; move < 120; ++move)
        if (const Move next = randomMove(picker, board.game()); is<Step>(next))
            board.take(next);
    board.record().enter(Result{true, SideId::Black});
    return board;
}

} // namespace

/// A battle's report, as a reader meets it.
class StoryTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;
    QString path(const QString& name) const { return folder_.filePath(name); }
    Ran report(const QString& battle, const QString& output, const QString& more = {}) const {
        return runGalloper("report " + quoted(path(battle)) + " -o " + quoted(path(output)) + u' ' + more);
    }

private slots:
    void cleanup() { installTranslations(); }

    void everySizeTellsWhoWonWhyAndWhen() {
        const Board board = rorkesDrift();
        for (const ReportSize size : {ReportSize::Summary, ReportSize::Story, ReportSize::Full}) {
            const QString text = toldOf(board.game(), size);
            QHOLDS(text, "3 units (12 strength points) under Pulleine");
            QHOLDS(text, "British won after 4 turns, for the loss of 17% of the army against 58%.");
            QHOLDS(text, "The tide turned in turn 4. British began it the harder hit, but lost 0 strength "
                         "points in it against 7,");
            QHOLDS(text, "| **Zulus** | 1 of 3 | 7 of 12 | 58% |");
            QHOLDS(text, "Pulleine (British) was killed");
            QHOLDS(text, "Chard from turn 3");
            QHOLDS(text, "The unit of the day was 24th Foot (British), in action 3 times. Rockets (British) "
                         "never got a go.");
            QCOMPARE(text.contains("The seed was 1."), size == ReportSize::Full);
            QVERIFY(!text.contains("gave up") && !text.contains("to be expected"));
        }
    }

    void theSeedIsToldOnlyOnceTheBattleHasEnded() {
        Board board = rorkesDrift();
        QHOLDS(toldOf(board.game()), "The seed was 1.");
        board.record().enter(Result{});
        QVERIFY(!toldOf(board.game()).contains("seed"));
    }

    void aPdfsTextKeepsItsPunctuation() {
        QNEEDS_LINUX("Poppler, to read a PDF");
        const QString words = "Turns 2–5 (3:1) A-B";
        Document document;
        document.blocks.emplace_back(Document::Heading{{words}, 2, words});
        document.blocks.emplace_back(Document::Paragraph{.sentences = {{words}}, .tag = words});
        writeDocument(document, path("dashes.pdf"));
        // The heading and its aside, and the paragraph and its tag.
        QCOMPARE(pdfText(path("dashes.pdf")).simplified().count(words), 4);
    }

    void lossesAreSummedOnceForEachUnitAndTurn() {
        const QString text = toldOf(rorkesDrift().game());
        QHOLDS(text, "7 strength points: 4 from uDloko and 3 from uVe.");
        QCOMPARE(text.count("uVe: 3 strength points lost."), 1);
        QVERIFY(!text.contains("1 strength point"));
    }

    void aLossEnteredLateIsToldInItsOwnTurn() {
        Board board = rorkesDrift();
        board.record().enter(Result{});
        const Story story = storyOf(accountFor(board.act(TakeLoss{UnitId{2}, 1, 1}).game(), theRoom));
        QCOMPARE(story.turns.front().lost[SideId::Red], 1);
    }

    void theNoteForNextTimeIsNeverPublished() {
        Board board = rorkesDrift();
        board.record().enter(Reminder{"Ambush in the donga"});
        writeFile(path("private.galloper"), board.record().text());
        QVERIFY(!toldOf(board.game()).contains("donga"));
        QVERIFY(!runGalloper("report " + quoted(path("private.galloper"))).out.contains("donga"));
    }

    void eachRuleSetHasItsTurnsAndAChangeSaysWhatItWas() {
        Board board(builtIn("numbers"), britishAndZulus());
        RuleSet capped = builtIn("numbers");
        setRunCap(capped, 3);
        board.turn("R3, Joker").act(ChangeRules{capped}).turn("B3, Joker").act(ChangeRules{builtIn("pack")});
        const QString text = toldOf(board.seeded().take(press(board.game())).game());
        QVERIFY2(text.contains(QRegularExpression("The rules were changed for turn 2. New: “[^”]*3")),
                 qPrintable(text));
        QHOLDS(text, "From turn 3 the game went on under other rules: The activation pack.");
        for (const char* turn : {"1", "2", "3"})
            QVERIFY(text.contains(QRegularExpression(QString("### .* · Turn ") + turn)));
    }

    void everyFormOfTurnIsToldInEveryLanguage() {
        const QRegularExpression unfinished(R"(%\d|%n|\(s\)|Zulus(’|'| (was|has|is)\b))");
        for (Seed seed = 0; const RuleSet& rules : builtInRules()) {
            const Board board = playedAtRandom(rules, ++seed);
            installTranslations(languages[seed % languages.size()].first);
            const QString text = toldOf(board.game(), ReportSize::Story);
            QVERIFY2(!text.contains(unfinished), qPrintable(text));
            if (seed % 5 == 0)
                QCOMPARE(toldOf(Record::parse(Board(board).record().text()).game(), ReportSize::Story), text);
            const Account account = accountFor(board.game(), theRoom);
            int next = 1;
            for (const Narrative::Chapter& chapter : narrativeOf(account).chapters) {
                QVERIFY(chapter.first == next && !chapter.sentences.empty());
                next = chapter.last + 1;
            }
            QCOMPARE(next, account.view.turn + 1);
        }
    }

    void theSummaryFitsOneSheetWhateverIsWritten() {
        Board board = rorkesDrift();
        board.record().enter(
            Note{0, {}, QString("It was a long, hot morning. ").repeated(600).toStdString()});
        board.record().enter(Note{1, {1, 1}, "The wall", photoOf(Qt::green)});
        QCOMPARE(Paper(battleReport(accountFor(board.game(), theRoom), ReportSize::Summary),
                       QPageSize(QPageSize::Letter))
                     .pageCount(),
                 1);
    }

    void whatWasRewrittenUnderTheReleaseIsStillShown() {
        Board board = rorkesDrift();
        QStringList keys = QStringList{"dateline", "result",   "about",    "luck 1",
                                       "rules 1",  "rules 40", "fallen 0", "turn 2 aside 1"} +
                           releasedPointKeys(board.game().turns(), board.forces());
        for (const TurnLog& turn : board.game().turns())
            keys << releasedKeys(turn, board.forces());
        for (const QString& key : keys)
            board.record().enter(Wording{key.toStdString(), "My words for " + key.toStdString() + '!'});
        const QString text = toldOf(board.game());
        QVERIFY(keys.size() > 25);
        for (const QString& key : keys)
            QVERIFY2(text.count("My words for " + key + u'!') == 1, qPrintable(key));
    }

    void aSectionLeftOutStaysOutAndItsNotesShow() {
        Board board = rorkesDrift();
        board.record().enter(Note{0, {2, 1}, "Here they come"});
        board.record().enter(Note{1, {2, 1}, "The lead", photoOf(Qt::green)});
        board.record().enter(Note{2, {3, 1}, "The kraal", photoOf(Qt::blue)});
        board.record().enter(Wording{"result", ""});
        board.record().enter(Omissions{{Section::Turns, Section::Cards, Section::TurningPoints}});
        const QString text = toldOf(board.game());
        for (const char* shown : {"Here they come", "![The lead]", "![The kraal]"})
            QCOMPARE(text.count(shown), 1);
        for (const char* gone : {"Victory", " won ", "tide turned", "from uVe", "Turn by turn", "①"})
            QVERIFY2(!text.contains(QString::fromUtf8(gone)), gone);
    }

    void aPostNeedsOnlyThePhotosAndTheCharts() {
        Board board = rorkesDrift();
        for (int id = 0; const Qt::GlobalColor colour : {Qt::red, Qt::green, Qt::blue}) {
            board.record().enter(Note{id, {id + 1, 1}, "[b]old[/b]", photoOf(colour)});
            ++id;
        }
        const Account account = accountFor(board.game(), theRoom);
        const QString post = blogPostOf(battleReport(account));
        QVERIFY(post.count("<img") == 4 && post.count("<img src=\"data:image/") == 4 &&
                !post.contains("file:"));
        const QString code = forumPostOf(battleReport(account), path("forum"));
        QCOMPARE(QDir(path("forum")).entryList(QDir::Files).size(), 4);
        QVERIFY(!code.contains(path("forum")));
        QCOMPARE(code.count("[img]"), 4);
        QVERIFY(!code.contains("[b]old"));
        writeReport(account, path("photos.pdf"));
        QNEEDS_LINUX("Poppler, to read a PDF");
        QCOMPARE(runTool("pdfimages", "-list " + quoted(path("photos.pdf"))).out.count(" image "), 3);
    }

    void noHeadingIsStrandedWhereverThePageEnds() {
        for (int lines = 40; lines < 56; ++lines) {
            Document document;
            document.say(QString("filler\n").repeated(lines).trimmed());
            document.blocks.emplace_back(Document::Heading{{"Heading", "heading"}});
            document.blocks.emplace_back(Document::Paragraph{{{"One\ntwo\nthree", "text"}}});
            const Paper paper(document, QPageSize(QPageSize::A4));
            QCOMPARE(count(paper.editableOn(paper.pageCount() - 1)), 2);
        }
    }

    void aRostersLaterPagesNameTheSideAndCommand() {
        Forces forces = armies({60, 1});
        forces.sides[0].name = "British";
        writeDocument(rosterSheets(accountFor(Board(builtIn("numbers"), forces).game(), theRoom)),
                      path("roster.pdf"));
        QNEEDS_LINUX("Poppler, to read a PDF");
        QHOLDS(runTool("pdftotext", "-f 2 -l 2 " + quoted(path("roster.pdf")) + " -").out.left(40),
               "British · Main body");
    }

    void theCommandLineGivesEachSizeThePictureAndTheSeries() {
        Board first = rorkesDrift();
        first.record().enter(Title{"Isandlwana"});
        writeFile(path("first.galloper"), first.record().text());
        Opening next = openBattle("Kambula", builtIn("numbers"), asTheyStand(first.forces()), 2);
        next.series = SeriesPlace{seriesOf(first.game().opening()).id, 2};
        writeFile(path("second.galloper"), Record(next).text());

        QCOMPARE(report("first.galloper", "a.pdf", "--size summary").status, 0);
        QNEEDS_LINUX("Poppler, to read a PDF");
        QCOMPARE(pdfText(path("a.pdf")).count("Isandlwana"), 1);
        QHOLDS(pdfText(path("a.pdf")), "24th Foot (British)");
        QCOMPARE(report("first.galloper", "a.pdf", "--size huge").status, 2);
        QCOMPARE(report("first.galloper", "a.png").status, 0);
        QCOMPARE(QImage(path("a.png")).size(), QSize(1200, 630));
        QCOMPARE(report("second.galloper", "s.html", "--series").status, 0);
        const QString series = QString::fromUtf8(readFile(path("s.html")));
        for (const char* said : {"<html lang=\"en\">", "1. Isandlwana", "2. Kambula",
                                 "Victories: 1 for British and 0 for Zulus."})
            QHOLDS(series, said);
    }

    void thePaperIsTheSystemsAndTheDateIsInThePagesLanguage() {
        writeFile(path("b.galloper"), rorkesDrift().record().text());
        const QString call = "-u LC_ALL LANG=pt_BR.UTF-8 LANGUAGE=pt_BR LC_PAPER=en_US.UTF-8 " +
                             quoted(PROGRAM) + " report " + quoted(path("b.galloper"));
        QNEEDS_LINUX("Poppler, to read a PDF");
        QCOMPARE(runTool("env", call + " -o " + quoted(path("b.pdf"))).status, 0);
        QHOLDS(runTool("pdfinfo", quoted(path("b.pdf"))).out, "(letter)");
        QHOLDS(pdfText(path("b.pdf")), QLocale::c().monthName(QDate::currentDate().month()));
    }
};

static const Suite<StoryTest> storySuite("story");

} // namespace galloper

#include "story_test.moc"
