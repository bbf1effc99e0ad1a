#include "core/activation/pile.h"

#include <algorithm>
#include <cassert>

namespace galloper {

int Pile::size() const {
    int total = 0;
    for (const Stack& stack : stacks)
        total += stack.copies;
    return total;
}

int Pile::left() const {
    int total = 0;
    for (const Stack& stack : stacks)
        total += stack.left;
    return total;
}

const Stack* Pile::find(const Card& card, KnownStack known) const {
    assert(!known || stacks[*known].card == card);
    if (known)
        return &stacks[*known];
    const auto found = std::ranges::find(stacks, card, &Stack::card);
    return found == stacks.end() ? nullptr : &*found;
}

int Pile::stackAt(int place) const {
    assert(place >= 0 && place < left());
    // It never stops early, since a processor cannot guess where a random card lies.
    int index = 0;
    for (const Stack& stack : stacks) {
        place -= stack.left;
        index += place >= 0 ? 1 : 0;
    }
    return index;
}

void Pile::add(const Card& card, int copies) {
    if (copies <= 0)
        return;
    auto found = std::ranges::find(stacks, card, &Stack::card);
    if (found == stacks.end())
        found = stacks.insert(found, {.card = card});
    found->copies += copies;
    found->left += copies;
}

void Pile::take(const Card& card, KnownStack known) {
    if (const Stack* found = find(card, known); found && found->left > 0)
        --stacks[found - stacks.data()].left;
}

void Pile::gather() {
    for (Stack& stack : stacks)
        stack.left = stack.copies;
}

bool sameCards(const Pile& one, const Pile& other) {
    return one.side == other.side && one.command == other.command &&
           std::ranges::equal(one.stacks, other.stacks, [](const Stack& a, const Stack& b) {
               return a.card == b.card && a.copies == b.copies;
           });
}

bool sameCards(const std::vector<Pile>& some, const std::vector<Pile>& others) {
    return std::ranges::equal(some, others, [](const Pile& a, const Pile& b) { return sameCards(a, b); });
}

} // namespace galloper
