#pragma once

#include "core/battle/game/view.h"
#include "core/files/battle_file.h"
#include "core/gate/gate.h"
#include "ui/session/open_game.h"

namespace galloper {

/// The battle that is open, with all its secrets. Every request comes here, and what the gate lets in is on
/// disk before any viewer hears of it.
class Host : public OpenGame {
    Q_OBJECT
public:
    void adopt(Record record, std::unique_ptr<Journal> journal);

    /// Whether there is a battle to show. The last one stays after it has been released.
    bool isOpen() const { return record_.has_value(); }
    const GameText& saved() const override { return *record_; }
    QString title() const override { return QString::fromStdString(game().title()); }
    void rename(const QString& title) override { submit(theHost, {Title{title.toStdString()}}); }
    bool canUndo() const override { return game().canUndo(); }
    bool canRedo() const override { return game().canRedo(); }
    void undo() override { submit(theHost, {Undo{}}); }
    void redo() override { submit(theHost, {Redo{}}); }

    // These are for its file, its viewers and what follows it, never for showing.
    const Record& record() const { return *record_; }
    const Game& game() const { return record_->game(); }

    struct Submitted {
        bool isDone = false; ///< With no refusal either, the file had no room, and `failed` has said so.
        Refused refusal;
    };
    /// Each request has its own lines in the file, and the viewers hear of them all at once. It stops at the
    /// first that is refused.
    Submitted submit(const Who& who, const Requests& requests);
    /// Several moves as one step.
    Submitted submitTogether(const Who& who, const Requests& requests);

signals:
    void opened();
    void entered(const std::vector<galloper::Entry>& entries);

protected:
    void takeUp(SavedGame saved, std::unique_ptr<Journal> journal) override {
        adopt(std::get<Record>(std::move(saved)), std::move(journal));
    }
    void bringUpToDate() override { record_->bringUpToDate(); }

private:
    Submitted write(Decision decision, std::vector<Entry>& written);
    bool write(const Entry& entry);
    void publish(const std::vector<Entry>& written);

    std::optional<Record> record_;
};

} // namespace galloper
