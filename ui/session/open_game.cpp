#include "ui/session/open_game.h"

#include "core/files/disk.h"
#include "core/files/other_copy.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSysInfo>

namespace galloper {

OpenGame::OpenGame() {
    settling_.setSingleShot(true);
    settling_.setInterval(300);
    connect(&settling_, &QTimer::timeout, this, &OpenGame::lookAtFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    // A network drive tells nobody, and a file that was away for a while is no longer watched.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, &settling_, qOverload<>(&QTimer::start));
}

bool OpenGame::holds(const QString& file) const {
    return isHeld() && (file == path() || (QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(path())));
}

void OpenGame::hold(std::unique_ptr<Journal> journal) {
    journal_ = std::move(journal);
    save();
    watch();
}

void OpenGame::release() {
    journal_.reset();
    saveError_.clear();
    watch();
}

// A file that is replaced is a new file, and must be watched afresh.
void OpenGame::watch() {
    if (!watcher_.files().isEmpty())
        watcher_.removePaths(watcher_.files());
    if (QFileInfo::exists(path()))
        watcher_.addPath(path());
}

void OpenGame::save() {
    try {
        if (const std::optional<QByteArray> theirs = journal_ ? journal_->changedElsewhere() : std::nullopt)
            reconcile(*theirs);
        else if (journal_)
            journal_->save(saved().text());
        saveError_.clear();
    } catch (const FileError& error) {
        saveError_ = error.message();
    }
}

void OpenGame::reconcile(const QByteArray& theirs) {
    const OtherCopy other = otherCopy(theirs, saved().text());
    const QFileInfo file(path());
    if (other == OtherCopy::Ahead) {
        // Not now, in the middle of whatever asked for the save.
        settling_.start();
    } else if (other == OtherCopy::Parted) {
        moveTo(unusedPath(file.path(), file.completeBaseName().left(40) + u' ' + QSysInfo::machineHostName(),
                          gameSuffix));
        emit parted(file.filePath());
    } else {
        journal_->save(saved().text());
        if (other == OtherCopy::Behind)
            emit restored(tr("An older copy took the place of %1. Your later steps have been put back.")
                              .arg(file.fileName()));
        else if (other == OtherCopy::Unreadable)
            emit restored(tr("Something that cannot be read took the place of %1. It is kept beside it, "
                             "ending in .bak, and your game has been put back.")
                              .arg(file.fileName()));
    }
}

void OpenGame::lookAtFile() {
    // A save that failed is tried again at the next step. To try here would set the watcher off for ever.
    if (!journal_ || !saveError_.isEmpty())
        return;
    attempt([this] {
        const std::optional<QByteArray> theirs = journal_->changedElsewhere();
        if (theirs && otherCopy(*theirs, saved().text()) == OtherCopy::Ahead) {
            SavedGame game = parseGame(journal_->read());
            takeUp(std::move(game), std::move(journal_));
            emit followed();
        } else if (theirs) {
            save();
            emit touched();
        }
    });
    watch();
}

void OpenGame::moveTo(const QString& file) {
    auto journal = std::make_unique<Journal>(file);
    journal->save(saved().text());
    journal_ = std::move(journal);
    watch();
}

void OpenGame::saveAs(const QString& file) {
    if (!holds(file))
        moveTo(file);
    save();
    emit touched();
}

} // namespace galloper
