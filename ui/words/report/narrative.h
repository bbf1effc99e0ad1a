#pragma once

#include "core/story/story.h"
#include "ui/words/report/chronicle.h"

namespace galloper {

/// A battle's story in sentences. They claim only what the record holds, and no verb or pronoun in them has
/// to agree with a player's name for a side or a unit.
struct Narrative {
    struct Chapter {
        Sentence heading;
        int first = 1;
        int last = 1;
        std::vector<Sentence> sentences;
    };
    /// A numbered place on a chart.
    struct Mark {
        enum class About { Activations, Strength };
        Spot spot;
        About about = About::Activations;
        Sentence legend;
    };

    Story story;
    std::vector<Sentence> opening;
    std::vector<Sentence> countdown;
    std::vector<Chapter> chapters;
    std::vector<Mark> marks;
    std::vector<Sentence> verdict; ///< Who won, and what the record shows of why.
    std::vector<Sentence> crisis;  ///< When it turned.
    std::vector<Sentence> fates;
    std::vector<Sentence> mentions; ///< The unit of the day, and any that never acted.
    std::vector<Sentence> luck;
};
Narrative narrativeOf(const Account& account);

/// "Turns 3–5", "Turn 6".
QString turnsName(int first, int last);

} // namespace galloper
