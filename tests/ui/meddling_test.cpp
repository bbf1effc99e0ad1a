#include "core/files/disk.h"
#include "tests/support/random_campaign.h"
#include "ui/session/games.h"
#include "ui/session/library.h"

#include <QDir>
#include <QTemporaryDir>

namespace galloper {

namespace {

using StepLines = QSet<QByteArray>;

StepLines stepLinesOf(const QByteArray& text) {
    StepLines lines;
    for (const QByteArray& line : text.split('\n'))
        if (line.contains("\"type\":\"step\""))
            lines << line;
    return lines;
}

StepLines stepLinesIn(const QString& path) {
    try {
        return stepLinesOf(textOf(readGame(path)).text());
    } catch (const FileError&) {
        return {};
    }
}

/// Galloper and another program, taking turns at random over one folder.
class SharedFolder {
public:
    SharedFolder(const QByteArray& first, Seed seed) : picker_(seed), versions_{first} {
        writeFile(folder_.filePath("game.galloper"), first);
        games_->open(folder_.filePath("game.galloper"));
    }

    void act() {
        const int choice = picker_.below(12);
        if (choice < 4)
            play();
        else if (choice < 7)
            game().lookAtFile();
        else if (choice == 7)
            restart();
        else if (copy_.isOpen())
            copyOn();
        else
            meddle();
        owed_ += stepLinesOf(game().saved().text());
    }

    /// Lets the other program finish, closes the game, and gives the steps that no file has.
    StepLines lost() {
        while (copy_.isOpen())
            copyOn();
        game().save();
        StepLines missing = owed_;
        for (const QFileInfo& file : QDir(folder_.path()).entryInfoList(QDir::Files))
            missing -= stepLinesIn(file.filePath());
        return missing;
    }

    QString saveError() { return game().saveError(); }
    qsizetype steps() const { return owed_.size(); }

private:
    OpenGame& game() { return games_->outermost(); }

    void play() {
        if (games_->war().isHeld()) {
            games_->war().tryTo(randomRequest(picker_, games_->war().state()));
        } else {
            games_->viewer().submit(randomRequest(picker_, games_->battle().game()));
        }
        versions_ << game().saved().text();
    }

    /// It may come upon the other program's copy, half made.
    void restart() {
        game().save();
        const QString own = game().path();
        games_.emplace(library_);
        if (!errorOf([&] {
                 games_->open(picker_.oneIn(2) ? own : folder_.filePath("game.galloper"));
             }).isEmpty() &&
            !errorOf([&] { games_->open(own); }).isEmpty())
            games_->open(newFileOf(versions_.back()));
    }

    QString newFileOf(const QByteArray& bytes) {
        QString path = unusedPath(folder_.path(), "other", gameSuffix);
        writeFile(path, bytes);
        return path;
    }

    /// The game as another computer has it: as ours is or once was, and then played on for a while.
    QByteArray theirVersion() {
        SavedGame theirs = parseGame(picker_.oneIn(2) ? game().saved().text() : picker_.of(versions_));
        for (int steps = picker_.below(4); steps > 0; --steps) {
            const Time at(std::chrono::seconds(++theirSteps_));
            match(
                theirs,
                [&](Record& record) {
                    if (const Move move = playUnattended(record.game()); is<Step>(move))
                        record.enter(std::get<Step>(move), at);
                },
                [&](CampaignRecord& record) { asHost(record, campaign::PressOn{}, at); });
        }
        return textOf(theirs).text();
    }

    /// What the other program destroys while Galloper has not got it open is its own doing.
    void forfeit(const QString& path) { owed_ -= stepLinesIn(path) - stepLinesOf(game().saved().text()); }

    void meddle() {
        const QString path = picker_.oneIn(3) ? folder_.filePath("game.galloper") : game().path();
        forfeit(path);
        const QByteArray theirs = theirVersion();
        switch (picker_.below(8)) {
        case 0:
            QFile::remove(path);
            break;
        case 1:
            QFile::rename(path, unusedPath(folder_.path(), "renamed", gameSuffix));
            break;
        case 2:
            QFile::resize(path, picker_.below(static_cast<int>(QFileInfo(path).size()) + 1));
            break;
        case 3:
            if (errorOf([&] { writeFile(path, theirs); }).isEmpty())
                owed_ += stepLinesOf(theirs);
            break;
        default:
            // Some copiers empty the file first, and some write over it where it lies.
            copy_.setFileName(path);
            if (copy_.open((picker_.oneIn(4) ? QIODevice::ReadWrite : QIODevice::WriteOnly) |
                           QIODevice::Unbuffered))
                copying_ = theirs;
        }
    }

    /// It stalls anywhere, and often just where a line or our own game ends.
    void copyOn() {
        forfeit(copy_.fileName());
        const qsizetype done = copy_.pos();
        qsizetype until = done + 1 + picker_.below(static_cast<int>(copying_.size()));
        if (picker_.oneIn(3))
            until = copying_.indexOf('\n', until) + 1;
        else if (picker_.oneIn(2))
            until = game().saved().text().size();
        if (until <= done || until > copying_.size())
            until = copying_.size();
        copy_.write(copying_.sliced(done, until - done));
        if (until < copying_.size())
            return;
        copy_.resize(until);
        copy_.close();
        owed_ += stepLinesOf(copying_);
    }

    QTemporaryDir folder_;
    Library library_{folder_.filePath("data")};
    std::optional<Games> games_{std::in_place, library_};
    Picker picker_;
    QByteArrayList versions_;
    StepLines owed_;
    int theirSteps_ = 0;
    QFile copy_;
    QByteArray copying_;
};

} // namespace

class MeddlingTest : public QObject {
    Q_OBJECT
private slots:
    void everyStepThatEitherWroteIsInAFileThatOpens_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::newRow("a battle")
            << Record(openBattle("Test", builtIn("numbers"), armies({3, 3}, {3, 3}), 1)).text();
        const QByteArray released =
            Record(openBattle("Old", builtIn("pips"), armies({3, 3}, {3, 3}), 2)).text();
        QTest::newRow("a battle of version 2")
            << QByteArray(released).replace("\"version\":3", "\"version\":2");
        QTest::newRow("a campaign") << readFile(dataFile("faults/worn-start.galloper"));
    }
    void everyStepThatEitherWroteIsInAFileThatOpens() {
        QFETCH(QByteArray, first);
        const int runs =
            qEnvironmentVariableIsSet("MEDDLING_RUNS") ? qEnvironmentVariableIntValue("MEDDLING_RUNS") : 80;
        qsizetype steps = 0;
        for (int seed = 1; seed <= runs; ++seed) {
            SharedFolder folder(first, seed);
            for (int act = 0; act < 40; ++act)
                folder.act();
            const StepLines lost = folder.lost();
            QVERIFY2(lost.isEmpty(),
                     qPrintable(QString("seed %1 lost %2").arg(seed).arg(lost.values().join('\n'))));
            QCOMPARE(folder.saveError(), "");
            steps += folder.steps();
        }
        qInfo("%lld steps in %d runs", static_cast<long long>(steps), runs);
        QVERIFY(steps > runs);
    }
};

static const Suite<MeddlingTest> meddlingSuite("meddling");

} // namespace galloper

#include "meddling_test.moc"
