#include "core/activation/payment.h"
#include "core/files/disk.h"
#include "core/files/rules_file.h"
#include "core/friction/countdown_odds.h"
#include "tests/support/program.h"
#include "tests/support/random_play.h"
#include "ui/art/album.h"
#include "ui/art/photo_file.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryDir>

namespace galloper {

/// What is too large, and what comes from phones and from Windows.
class LimitsTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

private slots:
    void aBattleThatCouldNotBeOpenedIsNotSaved() {
        const QString rules = folder_.filePath("huge.galloper-rules");
        const QByteArray line = R"({"repeat": "per-unit", "copies": 999})";
        writeFile(rules, R"({"format": "galloper-rules", "version": 1, "name": "x", "cards": [)" + line +
                             ',' + line + ',' + line + "]}");
        const Ran ran = runGalloper("play " + quoted(rules) + " --units 2000 --turns 0 --save " +
                                    quoted(folder_.filePath("huge.galloper")));
        QCOMPARE(ran.status, 1);
        QHOLDS(ran.err, "could not open it again");
        QVERIFY(!QFileInfo::exists(folder_.filePath("huge.galloper")));
    }

    void aPhotoThatWouldOverfillTheFileIsRefused() {
        Board board(builtIn("numbers"));
        // Forty slices of one text stand for 500 MB of photos.
        const QByteArray text(13 << 20, 'A');
        StoredPictures photos;
        for (int photo = 0; photo < 40; ++photo)
            photos.try_emplace(std::to_string(photo), text, 0, text.size());
        QHOLDS(errorOf([&] { board.record().checkRoomFor(Note{}, photos); }), "limit is 500 MB");
        QCOMPARE(errorOf([&] { board.record().checkRoomFor(Note{}, {*photos.begin()}); }), "");
    }

    void photosFromPhonesAreUprightAndKnowTheirTime() {
        // Each is twice as wide as it is high, red on its left, and marked to be turned a quarter clockwise.
        for (const char* name : {"turned.jpg", "turned.png", "turned.webp", "turned.heic"}) {
            const PhotoFile photo = readPhoto(dataFile("photos/" + QString(name)), 1600);
            QVERIFY2(photo.image.height() == 2 * photo.image.width(), name);
            QVERIFY2(qRed(photo.image.pixel(16, 8)) > 200 &&
                         qRed(photo.image.pixel(16, photo.image.height() - 8)) < 60,
                     name);
            QVERIFY2(photo.taken == Time(std::chrono::milliseconds(
                                        QDateTime::fromString("2026-03-01T17:30:00.5Z", Qt::ISODateWithMs)
                                            .toMSecsSinceEpoch())),
                     name);
            const QString cut = folder_.filePath(name);
            writeFile(cut, readFile(dataFile("photos/" + QString(name))).first(40));
            QHOLDS(errorOf([&] { readPhoto(cut, 1600); }), cut + ": cannot be read as a picture");
        }
    }

    void onlyAPictureThatUsesItsTransparencyIsKeptAsPng() {
        QImage image(50, 50, QImage::Format_ARGB32);
        image.fill(Qt::darkGreen);
        QCOMPARE(pictureBytes(addPicture(image)).mid(6, 4), "JFIF");
        image.setPixel(3, 3, 0);
        QCOMPARE(pictureBytes(addPicture(image)).mid(1, 3), "PNG");
    }

    void noFileIsNamedAfterADevice() {
        for (const char* title : {"Con", "AUX", "nul", "COM1", "lpt9"})
            QCOMPARE(QFileInfo(unusedPath(folder_.path(), title, ".pdf")).fileName(),
                     title + QString("_.pdf"));
        QCOMPARE(QFileInfo(unusedPath(folder_.path(), "Concord", ".pdf")).fileName(), "Concord.pdf");
    }

    void aHundredWideSticksHaveExactOdds() {
        std::vector<Stick> sticks(mostSticks);
        for (int place = 0; Stick & stick : sticks) {
            stick.points = ((place * 397) % 1999) - 999;
            stick.cumulative = place++ % 3 > 0;
        }
        const Distribution points = pointsOdds(sticks, Posture::Attack, 6);
        QVERIFY(std::abs(points.atLeast(-99'999) - 1) < 1e-9);
        QVERIFY(std::abs(chanceToAttack(points, points) - 0.5) < 1e-9);
    }

    void aPaymentWastesNoMoreThanAnyOther() {
        const RuleSet rules = builtIn("hand");
        Picker picker(5);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<Card> hand(8);
            for (Card& card : hand)
                card.number = 1 + picker.below(9);
            const int cost = picker.below(50);
            std::pair best(999, 0);
            for (int set = 0; set < 1 << 8; ++set) {
                std::pair paid(0, 0);
                for (int card = 0; card < 8; ++card)
                    if (set & (1 << card))
                        paid = {paid.first + *hand[card].number, paid.second + 1};
                best = paid.first >= cost ? std::min(best, paid) : best;
            }
            const std::optional<std::vector<Card>> payment = cheapestPayment(rules, hand, cost);
            std::pair found(payment ? 0 : 999, 0);
            for (const Card& card : payment.value_or(std::vector<Card>{}))
                found = {found.first + *card.number, found.second + 1};
            QCOMPARE(found, best);
        }
    }
};

static const Suite<LimitsTest> limitsSuite("limits");

} // namespace galloper

#include "limits_test.moc"
