#pragma once

namespace galloper {

/// What a form puts before the players. Screens and paper ask this, and never how the form works.
struct Display {
    bool pile = false;        ///< With the cards that are left in it.
    bool orderOfPlay = false; ///< Of ordinary cards, dealt out from whole packs.
    bool diceTray = false;
    bool points = false; ///< Each side's, which it rolls for.
    bool choices = false;
    bool sidesAlternate = true;     ///< So the table can say who is next.
    bool onlyAGo = false;           ///< There is nothing to show but the phase's name.
    bool failuresLast = false;      ///< A unit that fails wears its cross for the whole phase.
    bool modifiersAreCosts = false; ///< And not changes to a roll.
    bool board = false;             ///< On which dice are placed.
};

} // namespace galloper
