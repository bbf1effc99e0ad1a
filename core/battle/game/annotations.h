#pragma once

#include "core/forces/side.h"
#include "core/friction/countdown.h"
#include "core/history/entries.h"

#include <map>
#include <optional>
#include <set>
#include <string>

namespace galloper {

// What players add to a battle's record. Undo leaves all of it alone.

/// A place in a battle: after so many cards of a turn.
struct Spot {
    int turn = 0;
    int plays = 0;
    auto operator<=>(const Spot&) const = default;
};

/// A note, or a photo and its caption. It replaces any with its id, and with neither it is removed.
struct Note {
    int id = 0;
    Spot spot;
    std::string text;
    std::string picture;
    bool operator==(const Note&) const = default;
};

struct Result {
    bool ended = false;
    std::optional<SideId> winner;
    std::string text;
    bool operator==(const Result&) const = default;
};

/// The player's words for a sentence of the report. Empty removes it, and unset restores Galloper's.
struct Wording {
    std::string sentence;
    std::optional<std::string> text;
};

enum class Section {
    Commanders,
    Totals,
    Chart,
    Forces,
    Countdown,
    TurningPoints,
    Cards,
    Turns,
    Notes,
    Rules
};
inline constexpr int sectionCount = static_cast<int>(Section::Rules) + 1;

struct Omissions {
    std::vector<Section> sections;
};

struct Annotations {
    std::map<int, Note> notes;
    int nextNote = 0;
    Result result;
    std::map<std::string, std::string> wordings;
    Omissions omitted;

    void add(const Note& note);
    void add(const Wording& wording);
    void add(const Result& ending) { result = ending; }
    void add(const Omissions& omissions) { omitted = omissions; }
    bool shows(Section section) const;
    /// Those of a turn, in order. The last turn also takes any whose own turn has been undone.
    std::vector<Note> notesOf(int turn, bool isLast) const;
};

} // namespace galloper
