#pragma once

#include "ui/paper/document.h"
#include "ui/words/report/narrative.h"

namespace galloper {

QString keyOf(const Note& note);
/// The id of the note or photo that a key of the report stands for.
std::optional<int> noteKeyed(const QString& key);

/// Puts the player's words in place of Galloper's, and drops the sentences that he has removed.
std::vector<Sentence> reworded(std::vector<Sentence> sentences, const Annotations& annotations);

/// The player's words for a sentence that the report no longer has: release 0.1 told a battle card by card,
/// and a battle that goes on may be cut into other stages. They are shown all the same.
struct StrayWording {
    enum class Belongs { InOpening, InTurn, InClose };
    Sentence sentence;
    Belongs belongs = Belongs::InOpening;
    Spot spot;
};
/// Those of the sections that are shown.
std::vector<StrayWording> strayWordings(const Annotations& annotations, const Narrative& narrative);
/// Those under keys that begin so, other than the ones given.
std::vector<Sentence> otherWordings(const Annotations& annotations, const QString& start,
                                    const std::vector<Sentence>& given);

} // namespace galloper
