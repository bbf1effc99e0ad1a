#pragma once

#include "core/battle/moves.h"
#include "core/files/battle_file.h"
#include "core/files/journal.h"

#include <QObject>

namespace galloper {

class Forecast;

/// The battle that is open. Every page changes it through here, and here each change is saved.
class Session : public QObject {
    Q_OBJECT
public:
    Session();

    /// These throw FileError, and leave the open battle as it was.
    void open(const QString& path);
    void saveAs(const QString& path);
    /// A new battle is played even if it cannot be saved.
    void start(const Opening& opening, const QString& path);

    bool isOpen() const { return record_.has_value(); }
    const Record& record() const { return *record_; }
    const Game& game() const { return past_ ? *past_ : record_->game(); }
    const Battle& battle() const { return game().battle(); }
    const RuleSet& rules() const { return *battle().rules; }
    const Forces& forces() const { return *battle().forces; }
    QString path() const { return journal_ ? journal_->path() : QString(); }
    /// The odds of a turn under the rules and generals as they now stand.
    const Forecast& forecast() const { return *forecast_; }
    /// Why the last change is not on disk. Empty when it is.
    const QString& saveError() const { return saveError_; }

    /// These return whether the rules allowed it.
    bool take(const Move& move);
    bool act(const Input& input) { return take(galloper::act(game(), input)); }
    bool muster(Changes changes) { return !changes.empty() && act(Muster{std::move(changes)}); }
    /// Changes house rules at once, in the rules in force and in any that wait for the shuffle.
    void changeRules(const std::function<void(RuleSet&)>& edit);
    void undo() { enter(game().undoing()); }
    void enter(const Entry& entry);
    /// Enters several notes, photos or wordings as one change.
    void annotate(const std::vector<Entry>& entries);

    /// While looking back, undo and redo move card by card through a copy, and nothing can be played.
    void lookBack(bool looking);
    bool isLookingBack() const { return past_.has_value(); }

    void save();

    /// Does some work with files, and tells the player if it fails.
    template <class Work>
    void attempt(Work work) {
        try {
            work();
        } catch (const FileError& error) {
            emit failed(error.message());
        }
    }

signals:
    void opened();
    /// An entry has been made. `changed` follows.
    void entered();
    void failed(const QString& why);
    /// `fresh` holds what has just happened, to be animated. It is empty after an undo.
    void changed(const galloper::Events& fresh);
    void refused(const galloper::Refusal& refusal);

private:
    void adopt(Record record, std::unique_ptr<Journal> journal);

    bool write(const Entry& entry);
    void stepThroughPast(const Entry& entry);

    std::optional<Record> record_;
    std::optional<Game> past_;
    std::unique_ptr<Journal> journal_;
    QString saveError_;
    Forecast* forecast_;
    std::optional<std::pair<Shared<RuleSet>, Shared<Forces>>> forecastFor_;
};

} // namespace galloper
