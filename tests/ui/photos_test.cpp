#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "tests/support/desk.h"
#include "tests/support/program.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"
#include "ui/paper/exports.h"
#include "ui/report/notes.h"

#include <QBuffer>
#include <QDirIterator>
#include <QRegularExpression>

namespace galloper {

class PhotosTest : public QObject {
    Q_OBJECT

    /// A picture as release 0.2 stored it, with the notes of gps.png and a comment.
    static QByteArray notedPicture(const char* format) {
        QImage image(dataFile("photos/gps.png"));
        image.setText("Description", "Jo Player's house");
        QBuffer bytes;
        image.save(&bytes, format);
        return bytes.data();
    }

    /// Whether the photographer is named in some bytes, or in any picture that they hold in base64.
    static bool givesAway(const QByteArray& bytes) {
        QByteArrayList all{bytes};
        for (const auto& found :
             QRegularExpression("[A-Za-z0-9+/]{200,}").globalMatch(QString::fromLatin1(bytes)))
            all << QByteArray::fromBase64(found.captured().toLatin1());
        return std::ranges::any_of(all, [](const QByteArray& part) {
            return part.contains("Jo Player") || !QImage::fromData(part).textKeys().isEmpty();
        });
    }

    static QStringList leaksIn(Desk& desk) {
        QDir().mkpath(desk.path("out"));
        for (const QString ending : {"md", "html", "bbcode", "pdf", "png"})
            writeReport(desk.viewer().account(), desk.path("out/report." + ending));
        writeFile(desk.path("out/post"), blogPostOf(battleReport(desk.viewer().account())).toUtf8());
        desk.window().games().saveAs(desk.host(), desk.path("out/shared.galloper"));
        QStringList leaks;
        for (QDirIterator files(desk.path("out"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            if (const QString path = files.next(); givesAway(readFile(path)))
                leaks << path;
        return leaks;
    }

private slots:
    void onlyAPhotosPixelsAreStoredOrPublished() {
        Desk desk;
        writeFile(desk.path("noted.jpg"), notedPicture("JPEG"));
        QVERIFY(givesAway(readFile(desk.path("noted.jpg"))) &&
                givesAway(readFile(dataFile("photos/gps.png"))));
        desk.key(Qt::Key_Space);
        QHOLDS(addPhotos(desk.viewer(), {dataFile("photos/gps.png"), desk.path("noted.jpg")}), "2 photos");
        QVERIFY(!givesAway(readFile(desk.host().path())));
        QCOMPARE(leaksIn(desk), QStringList());
    }

    void soTooForPhotosThatAreAlreadyInABattle() {
        QByteArray old = readFile(dataFile("faults/sync-old.galloper"));
        for (int id = 0; const char* format : {"JPEG", "PNG"}) {
            old += lineOf({{"type", "picture"},
                           {"hash", format},
                           {"base64", QString(notedPicture(format).toBase64())}});
            old += lineOf({{"type", "memento"},
                           {"at", "2027-01-01T00:00:00Z"},
                           {"id", id++},
                           {"turn", 1},
                           {"card", 1},
                           {"picture", format}});
        }
        QVERIFY(givesAway(old));
        Desk desk;
        writeFile(desk.path("old.galloper"), old);
        desk.restart(desk.path("old.galloper"));
        QCOMPARE(count(desk.viewer().annotations().notes), 2);
        QCOMPARE(leaksIn(desk), QStringList());
        for (const char* format : {"JPEG", "PNG"})
            QCOMPARE(QImage::fromData(pictureBytes(format)), QImage::fromData(notedPicture(format)));
    }

    void soTooForThePicturesOfARuleSet() {
        RuleSet rules = builtIn("unit-cards");
        rules.cards[1].picture = "sha256:1";
        rules.pictures["sha256:1"] = notedPicture("JPEG").toStdString();
        QVERIFY(!givesAway(rulesText(parseRules(rulesText(rules)))));
    }

    void aLargePictureOpensUpToTheLimitAndThenNamesIt() {
        QVERIFY(!readPhoto(dataFile("photos/35mp.png"), 1600).image.isNull());
        const QTemporaryDir folder;
        QImage huge(9000, 8000, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(huge.save(folder.filePath("72mp.png")));
        QHOLDS(errorOf([&] { readPhoto(folder.filePath("72mp.png"), 1600); }), "limit of 64 megapixels");
    }

    void aNewIphonesPhotoOpensOrSaysWhatToDo() {
        QImage image;
        const QString error = errorOf([&] { image = readPhoto(dataFile("photos/ios18.heic"), 1600).image; });
        QCOMPARE(image.isNull(), error.contains("Save the photo as a JPEG"));
    }
};

static const Suite<PhotosTest> photosSuite("photos");

} // namespace galloper

#include "photos_test.moc"
