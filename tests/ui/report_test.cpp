#include "core/files/disk.h"
#include "core/match.h"
#include "tests/support/desk.h"
#include "ui/art/album.h"
#include "ui/report/notes.h"
#include "ui/report/printing.h"
#include "ui/report/sheets.h"

#include <QBuffer>
#include <QPageRanges>
#include <QPlainTextEdit>
#include <QPrinter>

namespace galloper {

namespace {

/// A wide JPEG whose camera was held on its side, taken at a time in a zone two hours ahead.
QByteArray photoTakenAt(Time time) {
    QBuffer jpeg;
    QImage image(2000, 100, QImage::Format_RGB32);
    image.fill(static_cast<uint>(time.time_since_epoch().count()));
    image.save(&jpeg, "JPEG");
    const QByteArray stamp = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count())
                                 .toOffsetFromUtc(7200)
                                 .toString("yyyy:MM:dd HH:mm:ss")
                                 .toLatin1();
    const QByteArray exif =
        QByteArray::fromHex(
            "457869660000 4d4d002a00000008 0002 011200030000000100060000 876900040000000100000026 00000000"
            "0002 900300020000001400000044 901100020000000700000058 00000000") +
        stamp + QByteArray("\0+02:00\0", 8);
    return QByteArray(jpeg.data())
        .insert(2, QByteArray::fromHex("ffe100") + static_cast<char>(exif.size() + 2) + exif);
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT
private slots:
    void fortyPhotosLandBesideTheirCards() {
        using namespace std::chrono_literals;
        Desk desk;
        Opening opening = openBattle("Last week", builtIn("bag"), armies({5, 5}), 1);
        opening.at -= 170h;
        Record record(opening);
        QStringList photos;
        for (int card = 0; card < 40; ++card) {
            record.enter(std::get<Step>(press(record.game())), opening.at + (card * 5min));
            photos.prepend(desk.path(QString("%1.jpg").arg(card)));
            writeFile(photos.front(), photoTakenAt(opening.at + (card * 5min) + 2min));
        }
        writeFile(desk.path("old.galloper"), record.text());
        writeFile(desk.path("bad.jpg"), "not a picture");
        desk.window().openFile(desk.path("old.galloper"));
        QHOLDS(addPhotos(desk.viewer(), photos << desk.path("bad.jpg")),
               "40 photos placed by the time of taking. " + desk.path("bad.jpg") + ": cannot be read");

        const Record copy = Record::parse(readFile(desk.path("old.galloper")));
        QCOMPARE(count(copy.game().annotations().notes), 40);
        for (const auto& [id, photo] : copy.game().annotations().notes) {
            QVERIFY(photo.spot == (Spot{1 + (id / 10), 1 + (id % 10)}));
            QCOMPARE(QImage::fromData(copy.pictures().at(photo.picture).bytes()).size(), QSize(80, 1600));
        }
    }

    void undoNeverDiscardsANote() {
        Desk desk;
        desk.key(Qt::Key_Space);
        desk.key(Qt::Key_N);
        desk.one<QPlainTextEdit>("What happened")->setPlainText("A fine charge");
        desk.click("Keep the note");
        desk.click("Undo");
        desk.restart();
        QCOMPARE(desk.host().record().game().annotations().notesOf(0, true).at(0).text, "A fine charge");
    }

    void aSentenceIsRewrittenWithAClick() {
        Desk desk;
        desk.click("Report");
        auto* sheets = desk.one<Sheets>();
        QPoint place((sheets->width() / 2) - 300, 0);
        while (place.y() < 400 && sheets->sentenceAt(place).value_or(Sentence{}).key != u"opening 0")
            place.ry() += 3;
        QTest::mouseClick(sheets, Qt::LeftButton, {}, place);
        desk.one<QPlainTextEdit>()->setPlainText("Our usual rules.");
        desk.click("Keep");
        QCOMPARE(desk.host().record().game().annotations().wordings.at("opening 0"), "Our usual rules.");
    }

    void aSentenceIsRewrittenByKeyboard() {
        Desk desk;
        desk.click("Report");
        auto* sheets = desk.one<Sheets>();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Return})
            QTest::keyClick(sheets, key);
        desk.one<QPlainTextEdit>()->setPlainText("At dawn.");
        desk.click("Keep");
        QCOMPARE(desk.host().record().game().annotations().wordings.at("opening 0"), "At dawn.");
        QCOMPARE(sheets->pageCount(), 1);
    }

    void printingHonoursRangesOrderAndCopies() {
        QPrinter printer;
        printer.setOutputFormat(QPrinter::PdfFormat);
        printer.setPageRanges(QPageRanges::fromString("2,4-5,9"));
        QCOMPARE(pagesToPrint(printer, 6), (std::vector{1, 3, 4}));
        printer.setPageOrder(QPrinter::LastPageFirst);
        QCOMPARE(pagesToPrint(printer, 6), (std::vector{4, 3, 1}));
        printer.setCopyCount(2);
        printer.setCollateCopies(true);
        QCOMPARE(pagesToPrint(printer, 4), (std::vector{3, 1, 3, 1}));
    }

    void steppingBackThroughAFinishedBattleChangesNothing() {
        Desk desk(builtIn("numbers"), armies({4, 4}));
        for (int card = 0; card < 5; ++card)
            desk.key(Qt::Key_Space);
        desk.choose("End the battle…");
        desk.click("Record the result");
        const QByteArray saved = readFile(desk.host().path());
        for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_Space})
            desk.key(key);
        QCOMPARE(desk.viewer().view().cardsTurned, 3);
        desk.click("Back to the present");
        QCOMPARE(desk.viewer().view().cardsTurned, 5);
        QCOMPARE(readFile(desk.host().path()), saved);
    }
};

static const Suite<ReportTest> reportSuite("report");

} // namespace galloper

#include "report_test.moc"
