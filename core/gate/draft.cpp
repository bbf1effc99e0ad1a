#include "core/gate/draft.h"

#include "core/battle/game/view.h"
#include "core/battle/questions/policy.h"

namespace galloper {

std::optional<Card> Draft::topCard(int index) {
    if (index >= count(battle_.piles) || battle_.piles[index].left() == 0)
        return std::nullopt;
    const Pile& pile = battle_.piles[index];
    return pile.at(generator_.below({Stream::Kind::Pile, index}, pile.left()));
}

Refused Draft::answer(const Ask& ask) {
    return answerBy(
        battle_, ask, [this](Stream stream, int bound) { return generator_.below(stream, bound); },
        [&](const Input& input) { return give(input); });
}

Ask Draft::dealSecrets() {
    while (is<AskSecret>(pending(battle_)) && !answer(pending(battle_))) {
    }
    return pending(battle_);
}

Move Draft::finish(const Refused& refused) {
    if (refused)
        return *refused;
    return Step{std::move(events_), generator_.moved()};
}

Move Draft::carryOn(const Refused& refused) {
    for (Ask ask = pending(battle_); !refused && goesOnTo(ask); ask = pending(battle_))
        if (answer(ask))
            break;
    return finish(refused);
}

bool Draft::goesOnTo(const Ask& ask) const {
    // Players with real cards get the chance to name a real chance card.
    if (isReal(options_, ask) || (options_.realCards && is<AskChance>(ask)))
        return false;
    if (options_.realCards && is<AskSecret>(ask) && battle_.turn > 0)
        return true;
    const auto* last = lastOutcome();
    const bool nobodyActed = last && last->worth.activations == 0 && last->worth.shown > 0;
    return followsOn(battle_, ask) ||
           (options_.keepTurning && nobodyActed && battle_.turnOpen && is<AskCard>(ask));
}

// What the last card of this step gave, if it gave anything.
const Activated* Draft::lastOutcome() const {
    for (auto event = events_.rbegin(); event != events_.rend() && !is<CardTurned>(*event); ++event)
        if (const auto* activated = std::get_if<Activated>(&*event))
            return activated;
    return nullptr;
}

} // namespace galloper
