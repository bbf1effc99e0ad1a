#include "ui/workshop/draft.h"

#include "core/activation/house_rules.h"

namespace galloper {

void RuleDraft::replace(RuleSet rules) {
    dropUnusedPictures(rules);
    if (!isBegun() || rules != this->rules()) {
        versions_.resize(isBegun() ? cursor_ + 1 : 0);
        versions_.push_back(std::move(rules));
        cursor_ = versions_.size() - 1;
    }
    announce();
}

void RuleDraft::change(const std::function<void(RuleSet&)>& edit) {
    RuleSet edited = rules();
    edit(edited);
    replace(std::move(edited));
}

void RuleDraft::undo() {
    cursor_ -= canUndo() ? 1 : 0;
    announce();
}

void RuleDraft::redo() {
    cursor_ += canRedo() ? 1 : 0;
    announce();
}

void RuleDraft::watch(QObject* owner, const std::function<void(const RuleSet&)>& update) const {
    connect(this, &RuleDraft::changed, owner, [this, update] { update(rules()); });
    update(rules());
}

void RuleDraft::announce() {
    problems_ = problemsOf(rules());
    emit changed();
}

} // namespace galloper
