#include "core/battle/annals.h"

#include <algorithm>

namespace galloper {

void Annals::add(const Memento& memento) {
    nextMemento = std::max(nextMemento, memento.id + 1);
    if (memento.text.empty() && memento.picture.empty())
        mementos.erase(memento.id);
    else
        mementos[memento.id] = memento;
}

void Annals::add(const Wording& wording) {
    if (wording.text)
        wordings[wording.sentence] = *wording.text;
    else
        wordings.erase(wording.sentence);
}

bool Annals::shows(Section section) const {
    return std::ranges::count(omitted.sections, section) == 0;
}

std::vector<Memento> Annals::mementosOf(int turn, bool isLast) const {
    std::vector<Memento> found;
    for (const auto& [id, memento] : mementos)
        if (memento.spot.turn == turn || (isLast && memento.spot.turn > turn))
            found.push_back(memento);
    std::ranges::stable_sort(found, {}, &Memento::spot);
    return found;
}

} // namespace galloper
