#include "core/battle/game/annotations.h"

#include <algorithm>

namespace galloper {

void Annotations::add(const Note& note) {
    nextNote = std::max(nextNote, note.id + 1);
    if (note.text.empty() && note.picture.empty())
        notes.erase(note.id);
    else
        notes[note.id] = note;
}

void Annotations::add(const Wording& wording) {
    if (wording.text)
        wordings[wording.sentence] = *wording.text;
    else
        wordings.erase(wording.sentence);
}

bool Annotations::shows(Section section) const {
    return std::ranges::count(omitted.sections, section) == 0;
}

std::vector<Note> Annotations::notesOf(int turn, bool isLast) const {
    std::vector<Note> found;
    for (const auto& [id, note] : notes)
        if (note.spot.turn == turn || (isLast && note.spot.turn > turn))
            found.push_back(note);
    std::ranges::stable_sort(found, {}, &Note::spot);
    return found;
}

} // namespace galloper
