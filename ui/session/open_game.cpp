#include "ui/session/open_game.h"

#include "core/files/keeping.h"
#include "core/system/system.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace galloper {

OpenGame::OpenGame() {
    settling_.setSingleShot(true);
    settling_.setInterval(300);
    connect(&settling_, &QTimer::timeout, this, &OpenGame::lookAtFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    const auto stir = [this] {
        folderStirred_ = true;
        settling_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, stir);
    // A network drive tells nobody.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, stir);
}

bool OpenGame::holds(const QString& file) const {
    return isHeld() && (file == path() || (QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(path())));
}

void OpenGame::hold(std::unique_ptr<Journal> journal) {
    journal_ = std::move(journal);
    left_.reset();
    save();
    watch();
}

void OpenGame::release() {
    journal_.reset();
    left_.reset();
    saveError_.clear();
    watch();
}

// A file that is replaced is a new file, and must be watched afresh.
void OpenGame::watch() {
    QStringList wanted{path(), left_ ? left_->path : QString(),
                       isHeld() ? QFileInfo(path()).path() : QString()};
    wanted.removeIf([](const QString& place) { return !QFileInfo::exists(place); });
    QStringList stale = watcher_.files();
    for (const QString& folder : watcher_.directories())
        if (!wanted.removeOne(folder))
            stale << folder;
    if (!stale.isEmpty())
        watcher_.removePaths(stale);
    if (!wanted.isEmpty())
        watcher_.addPaths(wanted);
}

void OpenGame::save() {
    saveError_.clear();
    if (!journal_)
        return;
    try {
        const QString name = QFileInfo(path()).fileName();
        switch (journal_->save(saved().text())) {
        case Journal::Saved::Level:
            break;
        case Journal::Saved::BroughtBack:
            watch();
            FileNews::tell(
                tr("%1 was moved or deleted while it was open. Galloper has written it again.").arg(name));
            break;
        case Journal::Saved::Renewed:
            watch();
            emit renewed(tr("%1 is now in this Galloper's format. The old file is beside it, ending in .bak.")
                             .arg(name));
            break;
        case Journal::Saved::NotOurs:
            stepAside();
        }
    } catch (const FileError& error) {
        saveError_ = error.message();
    }
}

void OpenGame::stepAside() {
    if (journal_->isAheadOf(saved().text())) {
        // It is taken up in a moment, and not in the middle of whatever asked for the save.
        settling_.start();
        return;
    }
    const QString other = path();
    journal_ = journal_->beside(saved().text());
    left_ = {other, saved().text().size()};
    watch();
    emit moved();
    FileNews::tell(
        tr("Another program may have changed %1, so Galloper has left it alone. Your game goes on beside "
           "it, in %2.")
            .arg(QFileInfo(other).fileName(), QFileInfo(path()).fileName()));
}

bool OpenGame::catchUp() {
    std::optional<SavedGame> game = journal_->readIfAheadOf(saved().text());
    if (game)
        takeUp(std::move(*game), std::move(journal_));
    return game.has_value();
}

bool OpenGame::goBack() {
    if (left_ && left_->textSize != saved().text().size())
        left_.reset();
    if (!left_)
        return false;
    // Nothing tells when a writer lets go.
    if (host::isBeingWritten(left_->path)) {
        settling_.start();
        return false;
    }
    try {
        auto journal = std::make_unique<Journal>(left_->path);
        std::optional<SavedGame> game = journal->readIfAheadOf(saved().text());
        if (!game)
            return false;
        const QString ownFile = path();
        const QByteArray ownText = saved().text();
        takeUp(std::move(*game), std::move(journal));
        if (path() != ownFile)
            removeOwn(ownFile, ownText);
    } catch (const FileError&) {
        // It is open elsewhere, or cannot be read. Both files stay.
        return false;
    }
    emit moved();
    emit rejoined();
    return true;
}

void OpenGame::lookAtFile() {
    // A save that failed is tried again at the next step. To try here would set the watcher off for ever.
    if (!journal_ || !saveError_.isEmpty())
        return;
    // First, so that no change can slip in after the look.
    watch();
    attempt([this] {
        if (catchUp() || goBack()) {
            emit followed();
            return;
        }
        const QString before = path();
        save();
        if (path() != before || !saveError_.isEmpty())
            emit touched();
    });
    if (std::exchange(folderStirred_, false))
        emit folderChanged();
}

void OpenGame::saveAs(const QString& file) {
    if (!holds(file)) {
        auto journal = std::make_unique<Journal>(file);
        bringUpToDate();
        journal->saveAs(saved().text());
        hold(std::move(journal));
        emit moved();
    }
    save();
    emit touched();
}

} // namespace galloper
