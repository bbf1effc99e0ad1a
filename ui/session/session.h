#pragma once

#include "core/battle/game/view.h"
#include "core/files/battle_file.h"
#include "core/gate/moves.h"
#include "core/solo/solo_moves.h"
#include "ui/session/open_game.h"
#include "ui/session/series.h"
#include "ui/words/play/headline.h"

namespace galloper {

class Forecast;

/// The battle that is open. Every page sees it and changes it through here, and here each change is saved.
/// Pages are given only a seat's view of it.
class Session : public OpenGame {
    Q_OBJECT
public:
    Session();

    void adopt(Record record, std::unique_ptr<Journal> journal);

    /// Whether there is a battle to show. The last one stays after it has been released.
    bool isOpen() const { return record_.has_value(); }
    const GameText& saved() const override { return *record_; }
    QString title() const override { return QString::fromStdString(game().title()); }
    void rename(const QString& title) override { enter(Title{title.toStdString()}); }
    bool canUndo() const override { return game().canUndo(); }
    bool canRedo() const override { return game().canRedo(); }
    void undo() override;
    void redo() override;

    /// What everyone in the room may know.
    const View& view() const { return view_; }
    /// What one side's player may know, for as long as the others look away. Nobody sees the opponent's.
    View viewFor(SideId side, std::optional<CommandId> command = {}) const {
        return isOpponents(view_, {side, command}) ? view_ : galloper::viewFor(game(), {side, command});
    }
    /// The battle as far as it has been played, even while looking back.
    Account account() const { return accountFor(record_->game(), theRoom); }
    SeriesPlace seriesPlace() const { return seriesOf(record_->game().opening()); }
    /// It and its linked battles, from among some files. Throws FileError.
    std::vector<Account> series(const QStringList& paths) const {
        return seriesAround(record_->game(), paths);
    }
    const RuleSet& rules() const { return *view_.rules; }
    const Forces& forces() const { return *view_.forces; }
    Forces forcesAsMustered() const { return forcesForRefight(record_->game()); }
    /// Its opponent and scenario, for a rematch.
    solo::Setup setup() const { return solo::setupOf(record_->game().battle()); }
    const Annotations& annotations() const { return game().annotations(); }
    const std::string& reminder() const { return game().reminder(); }
    std::optional<Spot> spotAt(Time time) const { return record_->game().spotAt(time); }
    /// How many cards have been turned, even while looking back.
    int cardsPlayed() const { return record_->game().battle().cardsTurned; }
    /// The whole game, secrets and all. It is for its file and for what follows it, never for showing.
    const Record& record() const { return *record_; }

    /// The odds of a turn under the rules and generals as they now stand.
    const Forecast& forecast() const { return *forecast_; }

    /// These return whether the rules allowed it.
    bool act(const Input& input, Seat seat = theRoom) { return take(galloper::act(game(), input, seat)); }
    /// Makes one of the moves in moves.h or countdown_moves.h.
    template <class... Takes, class... Given>
    bool play(Move (*move)(const Game&, Takes...), const Given&... given) {
        return take(move(game(), given...));
    }
    bool muster(Changes changes) { return !changes.empty() && act(Muster{std::move(changes)}); }
    /// Whatever steps the work makes become one, so that one undo takes them back.
    void inOneStep(const std::function<void()>& work);
    bool canDiscardLastCard() const { return discardOfLastCard(game()).has_value(); }
    /// Makes the card that is showing a discard, as if it had never been played.
    void discardLastCard();
    /// Changes house rules at once, in the rules in force and in any that wait for the shuffle.
    void changeRules(const std::function<void(RuleSet&)>& edit);

    void enter(const Entry& entry);
    /// Enters several notes, photos or wordings as one change. Returns whether they were all taken.
    bool annotate(const std::vector<Entry>& entries);

    /// Whether the hand that is to choose lies face up. It is turned down again by the next step.
    Hands hands() const { return hands_; }
    void showHands(Hands hands);
    /// Has everything that shows the battle look at it afresh.
    void resend();

    /// While looking back, undo and redo move card by card through a copy, and nothing can be played.
    void lookBack(bool looking);
    bool isLookingBack() const { return past_.has_value(); }

signals:
    void opened();
    /// An entry has been made. `changed` follows.
    void entered();

    /// `fresh` holds what the room has just seen happen, to be animated. It is empty after an undo.
    void changed(const galloper::Events& fresh);
    /// Says what undo or redo has done.
    void news(const QString& text);
    void refused(const galloper::Refusal& refusal);

protected:
    void takeUp(SavedGame saved, std::unique_ptr<Journal> journal) override {
        adopt(std::get<Record>(std::move(saved)), std::move(journal));
    }
    void bringUpToDate() override { record_->bringUpToDate(); }

private:
    const Game& game() const;
    bool take(const Move& wanted);
    void look();
    void show(const Events& fresh = {});
    bool mayRetrace();
    QString lastStepText() const;
    bool write(const Entry& entry);
    void stepThroughPast(const Entry& entry);

    std::optional<Record> record_;
    std::optional<Game> past_;
    std::optional<Game> gathering_; ///< While several steps are being made one.
    Step gathered_;
    View view_;
    Hands hands_ = Hands::FaceDown;

    Forecast* forecast_;
    std::optional<std::pair<Shared<RuleSet>, Shared<Forces>>> forecastFor_;
};

} // namespace galloper
