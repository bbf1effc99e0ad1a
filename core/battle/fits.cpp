#include "core/battle/events.h"
#include "core/match.h"

#include <algorithm>

namespace galloper {
namespace {

struct Known {
    const Battle& battle;

    bool pile(int index) const { return index >= 0 && index < count(battle.piles); }
    bool operator()(SideId id) const { return battle.forces->has(id); }
    bool operator()(UnitId id) const { return battle.forces->has(id); }
    bool operator()(CommandId id) const { return battle.forces->has(id); }
    bool operator()(const Stack& stack) const { return all(stack.card); }
    bool operator()(const Pile& cards) const { return all(cards.side, cards.command, cards.stacks); }
    bool operator()(const Card& card) const {
        return all(card.side, card.unit, card.command) &&
               (!card.face || (*card.face >= 0 && *card.face < count(battle.rules->cards)));
    }
    template <class Part>
    bool operator()(const std::optional<Part>& part) const {
        return !part || (*this)(*part);
    }
    template <class Part>
    bool operator()(const std::vector<Part>& parts) const {
        return std::ranges::all_of(parts, *this);
    }
    template <class... Parts>
    bool all(const Parts&... parts) const {
        return ((*this)(parts) && ...);
    }
};

bool actionExists(const Battle& battle, int action) {
    const auto* hand = std::get_if<Hand>(&battle.rules->method);
    return hand && action >= 0 && action < count(hand->actions);
}

} // namespace

bool fits(const Battle& battle, const Event& event) {
    const Known known{battle};
    return match(
        event, [&](const PilesLaid& e) { return known(e.piles); },
        [&](const PileRebuilt& e) {
            return known.pile(e.pile) && known(e.cards) && e.cards.side == battle.piles[e.pile].side;
        },
        [&](const Shuffled& e) { return known.pile(e.pile); },
        [&](const GoPassed& e) { return e.seat >= 0 && e.seat < seatCount(battle); },
        [&](const CardTurned& e) {
            const bool needsSide = e.source == Source::Hand || e.source == Source::Token;
            return known.pile(e.pile) && known.all(e.card, e.side) && (e.side || !needsSide);
        },
        [&](const CardDiscarded& e) { return known.pile(e.pile) && known(e.card); },
        [&](const CardDealt& e) { return known.pile(e.pile) && known.all(e.card, e.side); },
        [&](const TestCalled& e) { return known.all(e.card.side, e.card.unit, e.card.command); },
        [&](const UnitNamed& e) { return battle.open && known(e.unit); },
        [&](const GoTaken& e) {
            return known.all(e.side, e.spent) && (!e.action || actionExists(battle, *e.action));
        },
        [&](const Mustered& e) { return fits(*battle.forces, e.change); },
        [&](const auto& e) {
            if constexpr (requires { e.counter; })
                return e.counter >= 0 && e.counter < count(battle.counters);
            else if constexpr (requires { e.side; })
                return known(e.side);
            else if constexpr (requires { e.unit; })
                return known(e.unit);
            else
                return true;
        });
}

} // namespace galloper
