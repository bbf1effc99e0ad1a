#pragma once

#include "ui/words/names.h"

namespace galloper {

/// The rules in plain sentences, made from their data: a paragraph for each topic.
QStringList statementOf(const RuleSet& rules);
/// A few sentences on how it plays: its designer's own, or else the gist of the statement.
QString aboutOf(const RuleSet& rules);
/// For a sentence that ends in a name, which may bring its own stop.
QString withOneStop(QString sentence);
/// What is new or gone in a rule set that has been tinkered with. Empty if it is another set altogether.
QString changeText(const RuleSet& before, const RuleSet& after);
/// "Cards in a hand".
QString sideNumberName(SideNumber::Of number);
/// Whether each word is in its name, its description, or the name of the game that it resembles.
bool isFoundBy(const RuleSet& rules, const QString& words);

} // namespace galloper
