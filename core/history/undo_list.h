#pragma once

#include <span>
#include <vector>

namespace galloper {

/// Things done one after another, and a cursor that undo and redo move along them.
template <class Item>
class UndoList {
public:
    /// Those that stand, leaving out any that have been undone.
    std::span<const Item> done() const { return std::span(items_).first(cursor_); }
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ < items_.size(); }

    /// Whatever had been undone can no longer be redone.
    void add(Item item) {
        items_.resize(cursor_++);
        items_.push_back(std::move(item));
    }
    /// These return whether there was anything to move over.
    bool undo() {
        const bool moves = canUndo();
        cursor_ -= moves ? 1 : 0;
        return moves;
    }
    bool redo() {
        const bool moves = canRedo();
        cursor_ += moves ? 1 : 0;
        return moves;
    }

private:
    std::vector<Item> items_;
    std::size_t cursor_ = 0;
};

} // namespace galloper
