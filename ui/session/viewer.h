#pragma once

#include "ui/prompts/prompt.h"
#include "ui/session/open_game.h"
#include "ui/session/series.h"

namespace galloper {

class Forecast;
class Host;

/// One screen's part in the open battle: the view and the prompt of its seat, what it has in hand, and how
/// far it is looking back. The laptop's viewer asks as the host, and sees what the room may.
class Viewer : public QObject {
    Q_OBJECT
public:
    explicit Viewer(Host& host, const Who& who = theHost);

    bool isOpen() const;
    /// For telling of trouble with files.
    OpenGame& file() const;

    const View& view() const { return view_; }
    const Prompt& prompt() const { return prompt_; }
    Audience audience() const { return {view_, who_}; }
    const Selection& selection() const { return selection_; }
    /// What another seat may know, for as long as the others look away. Only the laptop is lent one.
    View viewFor(Seat seat) const;
    const RuleSet& rules() const { return *view_.rules; }
    const Forces& forces() const { return *view_.forces; }
    const Annotations& annotations() const { return game().annotations(); }
    const std::string& reminder() const { return game().reminder(); }
    /// The odds of a turn under the rules and generals that are showing.
    const Forecast& forecast() const { return *forecast_; }

    // These are of the battle as far as it has been played, even while looking back.
    Account account() const;
    SeriesPlace seriesPlace() const;
    /// It and its linked battles, from among some files. Throws FileError.
    std::vector<Account> series(const QStringList& paths) const;
    Forces forcesAsMustered() const;
    std::optional<Spot> spotAt(Time time) const;
    int cardsPlayed() const;

    // These return whether it was done.
    bool submit(const Request& request);
    /// Several moves as one step, so that one undo takes them back.
    bool submitTogether(const Requests& requests);
    /// Several notes, photos or wordings as one change.
    bool annotate(const Requests& requests);
    bool muster(Changes changes) { return !changes.empty() && submit(Muster{std::move(changes)}); }
    bool choose(const Choice& choice);
    /// Does what Space does.
    void pressOn() { choose(prompt_.press); }
    /// Changes house rules at once, in the rules in force and in any that wait for the shuffle.
    void changeRules(const std::function<void(RuleSet&)>& edit);

    bool canUndo() const { return game().canUndo(); }
    bool canRedo() const { return game().canRedo(); }
    bool canDiscardLastCard() const { return discardOfLastCard(game()).has_value(); }
    void undo();
    void redo();

    /// Turns up the hand that is to choose, or turns it down. The next step turns it down again.
    void showHands(Hands hands);
    /// Names the opponent's unseen units, for a player who has to muster them, or hides them again.
    void showUnseen(bool shown);
    bool showsUnseen() const { return showsUnseen_; }
    /// Has everything that shows the battle look at it afresh.
    void resend();

    /// While looking back, undo and redo move card by card through a copy. Other viewers play on.
    void lookBack(bool looking);
    bool isLookingBack() const { return past_.has_value(); }

signals:
    void opened();
    /// An entry has been made. `changed` follows.
    void entered();
    /// `fresh` holds what the seat has just seen happen, to be animated. It is empty after an undo.
    void changed(const galloper::Events& fresh);
    /// It comes before each `changed`, and also when a card or a die is picked up.
    void promptChanged();
    /// It has changed what it shows, although the battle is as it was.
    void lookedElsewhere();

    /// Says what undo or redo has done.
    void news(const QString& text);
    void refused(const galloper::Refusal& refusal);
    /// Space has done nothing, for this reason.
    void explained(const QString& why);
    void endWanted();
    void orderWanted(galloper::UnitId unit);

private:
    const Game& game() const;
    Seat seat() const { return is<Seat>(who_) ? std::get<Seat>(who_) : theRoom; }
    void open();
    void follow(const std::vector<Entry>& entries);
    void look();
    void makePrompt();
    void show(const Events& fresh);
    void lookElsewhere(const Events& fresh = {});
    void pickUp(std::set<int>& picked, int place);
    bool refuseWhileLookingBack();
    void stepThroughPast(bool forward);
    QString lastStepText() const;

    Host& host_;
    Who who_;
    View view_;
    Selection selection_;
    bool showsUnseen_ = false;
    Prompt prompt_;
    std::optional<Game> past_;
    std::size_t stepsInPast_ = 0; ///< That had been made when it began to look back.

    Forecast* forecast_;
    std::optional<std::pair<Shared<RuleSet>, Shared<Forces>>> forecastFor_;
};

} // namespace galloper
