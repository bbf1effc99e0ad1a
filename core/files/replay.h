#pragma once

#include "core/files/battle_file.h"
#include "core/files/notation.h"

namespace galloper {

/// The first card of a written record that could not be played.
struct Misplay {
    struct NoSuchCard {};
    struct NoRollDue {};
    WrittenCard card;
    std::variant<NoSuchCard, NoRollDue, Refusal> why;
};

/// Whether a list of cards is enough to say what happened under these rules.
bool canReplay(const RuleSet& rules);
/// Plays cards that were turned on a real table, up to the first that cannot be played.
std::optional<Misplay> replay(Record& record, const QString& text);

} // namespace galloper
