#include "ui/workshop/draft.h"

#include "core/activation/house_rules.h"

namespace galloper {

void RuleDraft::replace(RuleSet rules) {
    dropUnusedPictures(rules);
    if (!isBegun())
        first_ = std::move(rules);
    else if (rules != this->rules())
        edits_.add(std::move(rules));
    announce();
}

void RuleDraft::showPhase(int phase) {
    phase_ = phase;
    emit changed();
}

void RuleDraft::undo() {
    edits_.undo();
    announce();
}

void RuleDraft::redo() {
    edits_.redo();
    announce();
}

void RuleDraft::announce() {
    problems_ = problemsOf(rules());
    show(rules());
}

} // namespace galloper
