#pragma once

#include "core/activation/problems.h"
#include "core/history/undo_list.h"
#include "ui/widgets/edited_value.h"

namespace galloper {

/// The rule set that is being edited, with every earlier version of it for undo.
class RuleDraft : public EditedValue<RuleSet> {
public:
    bool isBegun() const { return first_.has_value(); }
    const RuleSet& rules() const { return canUndo() ? edits_.done().back() : *first_; }
    const std::vector<Problem>& problems() const { return problems_; }

    /// The phase whose settings are showing.
    int phase() const { return std::min(phase_, static_cast<int>(rules().phases.size()) - 1); }
    void showPhase(int phase);

    void replace(RuleSet rules) override;
    bool canUndo() const { return edits_.canUndo(); }
    bool canRedo() const { return edits_.canRedo(); }
    void undo();
    void redo();

private:
    void announce();

    std::optional<RuleSet> first_;
    UndoList<RuleSet> edits_;
    std::vector<Problem> problems_;
    int phase_ = 0;
};

} // namespace galloper
