#pragma once

#include "core/history/undo_list.h"

#include <iterator>
#include <map>

namespace galloper {

/// A game's steps, and the state that they lead to. Steps only run forwards, so undo goes back to the last
/// checkpoint and replays those after it.
///
/// A State has `advance(step)`, which judges nothing, and `checkpointGap()`, the most steps worth replaying
/// to save a copy of it.
template <class State, class Change>
class Timeline {
public:
    explicit Timeline(State start) : present_(std::move(start)) { checkpoints_.emplace(0, present_); }

    const State& start() const { return checkpoints_.begin()->second; }
    const State& present() const { return present_; }
    /// Those that stand, leaving out any that have been undone.
    std::span<const Change> steps() const { return steps_.done(); }
    bool canUndo() const { return steps_.canUndo(); }
    bool canRedo() const { return steps_.canRedo(); }

    /// Whatever had been undone can no longer be redone.
    void add(const Change& step) {
        checkpoints_.erase(checkpoints_.upper_bound(steps().size()), checkpoints_.end());
        steps_.add(step);
        present_.advance(steps().back());
        if (steps().size() - checkpoints_.rbegin()->first >= present_.checkpointGap())
            checkpoints_.emplace(steps().size(), present_);
    }

    /// These return whether there was a step to move over.
    bool undo() {
        if (!steps_.undo())
            return false;
        const auto& [taken, checkpoint] = *std::prev(checkpoints_.upper_bound(steps().size()));
        present_ = checkpoint;
        for (const Change& step : steps().subspan(taken))
            present_.advance(step);
        return true;
    }
    bool redo() {
        if (!steps_.redo())
            return false;
        present_.advance(steps().back());
        return true;
    }

private:
    State present_;
    UndoList<Change> steps_;
    std::map<std::size_t, State> checkpoints_; ///< By the number of steps that lead to each.
};

} // namespace galloper
