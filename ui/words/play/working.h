#pragma once

#include "core/battle/game/view.h"
#include "ui/words/names.h"

namespace galloper {

// The words for plays whose card, if they have one, does not say it all. Each is for a play with a working.

struct PlayWords {
    QString who;  ///< A unit, or else the side.
    QString what; ///< "Two moves", "4 points".
    QString how;  ///< "rolled 4+2 = 6, needed 8 or less".
};
/// Nothing, where the working only adds to what the card says.
std::optional<PlayWords> wordsFor(const Forces& forces, const Play& play);
/// In a few words, without its side: "24th Foot, 6: Two moves".
QString briefOf(const Forces& forces, const Play& play);
/// "1 harder (Close to the enemy)". It is empty if none counted.
QString modifiersText(const UnitTested& test);
/// Whether it is no one side's: a phase that all play at once, or a tie.
bool isEveryones(const Play& play);
/// Who a line of the order of play is for.
QString holderName(const Forces& forces, const Placing& line);
QString hardshipText(const Forces& forces, const Hardship& hardship);

template <class Kind>
const Kind* workingAs(const Play& play) {
    return play.working ? std::get_if<Kind>(&*play.working) : nullptr;
}

} // namespace galloper
