#include "tests/benchmarks/table.h"

#include "core/files/disk.h"
#include "core/forces/muster.h"
#include "core/match.h"
#include "ui/art/album.h"
#include "ui/prompts/card_choice.h"
#include "ui/session/forecast.h"
#include "ui/words/names.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>

namespace galloper {

void paint() {
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void settle(QWidget& window) {
    window.show();
    for (const QDeadlineTimer end(250); !end.hasExpired();)
        QCoreApplication::processEvents();
}

Record battleOf(int units, int steps, const RuleSet& rules) {
    Record record(openBattle("Bench", rules, plainForces({units, units}, defaultUnitName), 1));
    for (int step = 0; step < steps; ++step)
        submitTo(record, theHost, Press{});
    return record;
}

Record battleWithPhotos() {
    Record record = battleOf(10, 100);
    QRandomGenerator noise(1);
    for (int id = 0; id < 40; ++id) {
        QImage specks(240, 180, QImage::Format_RGB32);
        noise.fillRange(reinterpret_cast<quint32*>(specks.bits()), specks.sizeInBytes() / 4);
        const Note photo{
            id,
            {1 + (id / 8), 1},
            {},
            addPicture(specks.scaled(1600, 1200, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), 1600)};
        record.keep(storedFor({photo.picture}));
        record.enter(photo);
    }
    return record;
}

Table::Table(const Record& record)
    : folder((QDir("/dev/shm").exists() ? "/dev/shm" : QDir::tempPath()) + "/galloper") {
    writeFile(folder.filePath("bench.galloper"), record.text());
    window.emplace(folder.path(), folder.filePath("bench.galloper"));
    window->resize(1366, 768);
    settle(*window);
    // The odds are worked out on other threads, which would be in the way.
    for (int waits = 0; waits < 20 && !window->viewer().forecast().odds(); ++waits)
        settle(*window);
}

// Space, or H first where a hand must be shown before a card is played from it.
void Table::step() {
    Viewer& viewer = window->viewer();
    isHandShown = !isHandShown && choosingFromHand(viewer.view());
    if (isHandShown)
        viewer.showHands(Hands::Shown);
    else
        viewer.pressOn();
    paint();
}

} // namespace galloper
