#pragma once

#include "core/activation/rule_set.h"

namespace galloper {

// Switches that must move several settings together to leave a rule set that makes sense.

/// Adds copies of a card, to its line if it has one. Where cards are common, it loses its side.
void addCard(RuleSet& rules, CardRule card);
/// Puts a form in the place of cardFormOf(), in every phase that has it.
void replaceForm(RuleSet& rules, const forms::Form& form);
/// The same, and changes whose the cards are to match.
void setForm(RuleSet& rules, const forms::Form& form);
/// Grades that have no target get one from their stars, and a rule set with no grades gets `usualGrades`.
void giveTargets(RuleSet& rules, const std::vector<Grade>& usualGrades);

bool hasCard(const RuleSet& rules, Effect effect);
bool hasTacticCards(const RuleSet& rules);
/// Adds the tactic cards among `palette`, or takes all tactic cards out. In an ordinary pack, they are its
/// own court cards.
void setTacticCards(RuleSet& rules, bool on, const std::vector<CardRule>& palette);
/// Makes jokers reshuffle only their own pile, so that a turn is one go each; or makes them end the turn
/// again.
void setJokersReshuffle(RuleSet& rules, bool on);
/// Sets which turn-ending card ends the turn, adding copies so that there are enough.
void setStopsToEnd(RuleSet& rules, int stops);

/// Adds a grade for stars that have none, or else splits the widest. Does nothing if each star has its own.
void addGrade(RuleSet& rules, const std::string& name);
/// Removes a grade, and gives its stars to a neighbour.
void removeGrade(RuleSet& rules, int index);
/// The rules, with whatever a battle had added to its old ones that they lack and can take: its chance deck,
/// blunders, countdown, counters, unit states and last turn.
RuleSet withAdditions(RuleSet rules, const RuleSet& old);

/// Forgets pictures that no card shows.
void dropUnusedPictures(RuleSet& rules);

} // namespace galloper
