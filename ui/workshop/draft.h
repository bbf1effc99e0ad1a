#pragma once

#include "core/activation/problems.h"

#include <QObject>

#include <functional>

namespace galloper {

/// The rule set that is being edited, with every earlier version of it for undo.
class RuleDraft : public QObject {
    Q_OBJECT

public:
    bool isBegun() const { return !versions_.empty(); }
    const RuleSet& rules() const { return versions_[cursor_]; }
    const std::vector<Problem>& problems() const { return problems_; }

    void replace(RuleSet rules);
    void change(const std::function<void(RuleSet&)>& edit);
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ + 1 < versions_.size(); }
    void undo();
    void redo();

    /// Calls `update` now and after every change, for as long as `owner` lives.
    void watch(QObject* owner, const std::function<void(const RuleSet&)>& update) const;

signals:
    void changed();

private:
    void announce();

    std::vector<RuleSet> versions_;
    std::size_t cursor_ = 0;
    std::vector<Problem> problems_;
};

} // namespace galloper
