#pragma once

#include "core/files/campaign_file.h"
#include "core/files/journal.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace galloper {

/// A game of either kind that is open, and the file that is kept level with it.
class OpenGame : public QObject {
    Q_OBJECT
public:
    OpenGame();

    virtual const GameText& saved() const = 0;
    virtual QString title() const = 0;
    virtual void rename(const QString& title) = 0;
    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

    /// Whether this window has the file, and no other may.
    bool isHeld() const { return journal_ != nullptr; }
    bool holds(const QString& file) const;
    void release();
    QString path() const { return journal_ ? journal_->path() : QString(); }
    /// Why the last change is not on disk. Empty when it is.
    const QString& saveError() const { return saveError_; }
    /// If another program has been at the file, it is left alone, and the game goes on in one beside it.
    void save();
    /// Takes up the file if it has been played on elsewhere, and otherwise saves.
    void lookAtFile();
    /// Throws FileError, and then keeps the file that it had.
    void saveAs(const QString& file);

    /// Does some work with files, and tells the player if it fails.
    template <class Work>
    void attempt(const Work& work) {
        try {
            work();
        } catch (const FileError& error) {
            emit failed(error.message());
        }
    }

signals:
    /// The game or its file has changed.
    void touched();
    void failed(const QString& why);
    /// The file had been played on elsewhere, and the game has caught up with it.
    void followed();
    /// The game now has another file.
    void moved();
    /// It has gone back to the file that it had stepped aside from.
    void rejoined();
    /// Its old file has been brought up to date, and kept as it was.
    void renewed(const QString& news);
    /// A file has come or gone in its folder.
    void folderChanged();

protected:
    void hold(std::unique_ptr<Journal> journal);
    virtual void takeUp(SavedGame game, std::unique_ptr<Journal> journal) = 0;
    virtual void bringUpToDate() = 0;

private:
    void stepAside();
    bool catchUp();
    bool goBack();
    void watch();

    /// The file that the game has stepped aside from. It may be a copy on its way, which will have all of
    /// ours.
    struct Left {
        QString path;
        qsizetype textSize = 0;
    };

    std::unique_ptr<Journal> journal_;
    std::optional<Left> left_;
    QString saveError_;
    QFileSystemWatcher watcher_;
    QTimer settling_; ///< Lets whatever is writing the file finish.
    bool folderStirred_ = false;
};

} // namespace galloper
