#pragma once

#include "core/battle/game/view.h"

#include <QString>

namespace galloper {

/// A button's place in the row of choices. It depends on the rules and the phase, and never on what else is
/// on offer, so a key means the same from roll to roll.
class ChoicePlaces {
public:
    explicit ChoicePlaces(const View& view);
    /// Answers and offers that share a button have the same.
    int placeOf(const Input& input) const;
    /// The first after all that the rules can offer.
    int size() const { return count(kinds_); }

private:
    struct Kind {
        std::size_t input = 0;
        int which = 0;
        std::optional<SideId> side;
        bool operator==(const Kind&) const = default;
    };
    Kind kindOf(const Input& input) const;
    void add(const Input& input);
    void addDiceAndOrders();
    void addSpendings();

    const View& view_;
    std::vector<Kind> kinds_;
};

/// A digit, then a letter that the table has no other use for, and then nothing.
QString keyAt(int place);

} // namespace galloper
