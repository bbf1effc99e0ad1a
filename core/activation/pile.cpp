#include "core/activation/pile.h"

#include <algorithm>
#include <cassert>

namespace galloper {

Pile::Pile(std::optional<SideId> ofSide, std::optional<CommandId> ofCommand, std::vector<Stack> stacks)
    : side(ofSide), command(ofCommand), stacks_(std::move(stacks)) {
    for (const Stack& stack : stacks_)
        left_ += stack.left;
}

int Pile::size() const {
    int total = 0;
    for (const Stack& stack : stacks_)
        total += stack.copies;
    return total;
}

const Stack* Pile::find(const Card& card, KnownStack known) const {
    assert(!known || stacks_[*known].card == card);
    if (known)
        return &stacks_[*known];
    const auto found = std::ranges::find(stacks_, card, &Stack::card);
    return found == stacks_.end() ? nullptr : &*found;
}

int Pile::stackAt(int place) const {
    assert(place >= 0 && place < left());
    // It never stops early, since a processor cannot guess where a random card lies.
    int index = 0;
    for (const Stack& stack : stacks_) {
        place -= stack.left;
        index += place >= 0 ? 1 : 0;
    }
    return index;
}

void Pile::add(const Card& card, int copies) {
    if (copies <= 0)
        return;
    auto found = std::ranges::find(stacks_, card, &Stack::card);
    if (found == stacks_.end())
        found = stacks_.insert(found, {.card = card});
    found->copies += copies;
    found->left += copies;
    left_ += copies;
}

void Pile::take(const Card& card, KnownStack known) {
    if (const Stack* found = find(card, known); found && found->left > 0) {
        --stacks_[found - stacks_.data()].left;
        --left_;
    }
}

void Pile::putBack(const Card& card) {
    if (const auto found = std::ranges::find(stacks_, card, &Stack::card); found != stacks_.end()) {
        ++found->left;
        ++left_;
    }
}

void Pile::gather() {
    for (Stack& stack : stacks_)
        stack.left = stack.copies;
    left_ = size();
}

bool sameCards(const Pile& one, const Pile& other) {
    return one.side == other.side && one.command == other.command &&
           std::ranges::equal(one.stacks(), other.stacks(), [](const Stack& a, const Stack& b) {
               return a.card == b.card && a.copies == b.copies;
           });
}

bool sameCards(const std::vector<Pile>& some, const std::vector<Pile>& others) {
    return std::ranges::equal(some, others, [](const Pile& a, const Pile& b) { return sameCards(a, b); });
}

} // namespace galloper
