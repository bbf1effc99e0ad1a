#pragma once

#include "core/battle/events/log.h"
#include "core/battle/game/annotations.h"
#include "core/battle/state/seat.h"
#include "core/chance/generator.h"
#include "core/history/entries.h"
#include "core/history/timeline.h"

namespace galloper {

/// A battle's place among those that the same armies fight one after another.
struct SeriesPlace {
    std::string id;
    int number = 1;

    bool operator==(const SeriesPlace&) const = default;
};

/// How a battle began.
struct Opening {
    std::string title;
    Time at;
    Seed seed = 0;
    Shared<RuleSet> rules;
    Shared<Forces> forces;
    Events events;                     ///< They lay the piles, and cannot be undone.
    std::optional<SeriesPlace> series; ///< Unset for a first battle.
};
Opening openBattle(std::string title, const Shared<RuleSet>& rules, const Shared<Forces>& forces, Seed seed);

/// A first battle's is made from its seed and time, so that its file need not change when it gains a sequel.
SeriesPlace seriesOf(const Opening& opening);
SeriesPlace firstOfSeries(Seed seed, Time at);

/// What one press or click did.
struct Step {
    Events events;
    Positions streams;
    std::optional<Seat> mayUndo; ///< Besides the host. It is not saved.
};

// These stand outside the steps, so undo leaves them alone.
struct Reminder {
    std::string text;
};
/// How these players like to play this battle.
struct PlayOptions {
    bool realCards = false;
    bool realDice = false;
    bool keepTurning = false;
    bool openHands = false;
    bool rollTurnsCard = false;      ///< Entering a card's real roll also turns the next card.
    bool arrivalsByGalloper = false; ///< It rolls for late units, although the other dice are real.
    bool operator==(const PlayOptions&) const = default;
};

/// One line of a battle's journal.
using Entry = std::variant<Step, Undo, Redo, Title, Reminder, PlayOptions, Note, Result, Wording, Omissions>;

/// Everything that undo restores.
struct Moment {
    Battle battle;
    Log log;
    Positions streams;

    void advance(const Step& step);
    std::size_t checkpointGap() const;
};

/// Cards that were seen and then undone.
struct TakenBack {
    int turn = 0;
    int cards = 0;
};

/// A battle and its history: a list of steps, and a cursor that undo and redo move along it.
class Game {
public:
    explicit Game(Opening opening);

    /// Returns false, and changes nothing, if the entry cannot follow those before it.
    bool enter(const Entry& entry, Time at = {});

    /// A copy to play on from here, which is quick to make since it has no steps, and only the end of the
    /// turn's log.
    Game withoutHistory() const;

    /// It belongs to whoever is playing now, and is not saved.
    Pacing pacing() const { return pacing_; }
    void setPacing(Pacing pacing) { pacing_ = pacing; }

    const Opening& opening() const { return opening_; }
    const Moment& moment() const { return timeline_.present(); }
    const Battle& battle() const { return moment().battle; }
    const Log& log() const { return moment().log; }
    const std::string& title() const { return title_; }
    const std::string& reminder() const { return reminder_; }
    const PlayOptions& options() const { return options_; }
    const Annotations& annotations() const { return annotations_; }
    /// The card that is showing.
    Spot spot() const;
    /// The card that was showing at a time. Nothing, if that was more than a day outside the battle.
    std::optional<Spot> spotAt(Time time) const;
    const std::vector<TakenBack>& takenBack() const { return takenBack_; }

    /// The steps that stand, leaving out those undone.
    std::span<const Step> steps() const { return timeline_.steps(); }
    bool canUndo() const { return timeline_.canUndo(); }
    bool canRedo() const { return timeline_.canRedo(); }
    /// The entry that takes back the last step.
    Undo undoing() const;
    /// Every turn so far, beginning with number 0 for what came before the first card.
    std::vector<TurnLog> turns() const;

private:
    Game(Opening opening, Moment moment);

    bool add(const Step& step, Time at);
    bool undo(const Undo& entry);
    bool redo();

    Opening opening_;
    Pacing pacing_ = Pacing::Straight;
    Timeline<Moment, Step> timeline_;
    std::string title_;
    std::string reminder_;
    PlayOptions options_;
    Annotations annotations_;
    std::vector<std::pair<Time, Spot>> reached_; ///< By each step.
    std::vector<TakenBack> takenBack_;
    std::vector<bool> undoneSeen_; ///< For each step that redo could restore, whether takenBack_ lists it.
};

/// The forces as they now stand, but unhurt, and with the generals back in the posts that they began in.
Forces forcesForRefight(const Game& game);

} // namespace galloper
