#pragma once

#include "core/battle/state/tabletop.h"
#include "core/chance/dice.h"

#include <QCoreApplication>
#include <QString>

// The core gives facts. This folder turns them into translated words for the window, paper and terminal.
namespace galloper {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

/// Each language's code, and its own name for itself.
inline constexpr std::array<std::pair<const char*, const char*>, 4> languages{
    {{"en", "English"}, {"de", "Deutsch"}, {"fr", "Français"}, {"es", "Español"}}};
/// Loads a language, or else the system's, in place of any other.
void installTranslations(const QString& language = {});

inline QString qs(const std::string& text) {
    return QString::fromStdString(text);
}
/// A player's name for something, to stand in a sentence. One in Hebrew or Arabic is fenced off, so that it
/// cannot turn the sentence round.
QString named(const std::string& name);
/// Without those fences, for a spreadsheet or a field.
QString unfenced(QString text);
/// At most so many whole characters, with an ellipsis if there were more.
QString shortened(const QString& text, int characters);
/// "Zulus: 4 units". A name before a colon needs no verb to agree with it.
QString labelled(const QString& name, const QString& text);
/// "jag" finds the Jägers.
QString searchKey(const QString& text);
QString num(int number);
QString percent(const Chance& chance);
QString percent(double share);
/// With one decimal place, unless told otherwise.
QString decimal(double number, int places = 1);
/// "3, 4 and 5".
QString listed(const QStringList& items);
/// "3, 4 or 5".
QString eitherOf(const QStringList& items);
/// The parts that are not empty, with dots between them.
QString dotted(QStringList parts);
/// The sentences that are not empty, one after another.
QString paragraphOf(QStringList sentences);
/// In the language's own quotation marks.
QString inQuotes(const QString& text);
/// A text from a rule set. The built-in sets' texts have translations; any other comes back as it is.
QString ruleText(const std::string& text);

QString colourName(SideId side);
QString sideName(const Forces& forces, SideId side);
/// With its allies': "British and Boers".
QString teamName(const Forces& forces, SideId side);
/// "Red · Orlenz".
QString sideTitle(const Forces& forces, SideId side);
/// "British", or "British (Pearson)" where a general's own pile was drawn from.
QString actorName(const Forces& forces, SideId side, std::optional<CommandId> command);
/// A command's general, or else its name.
QString leaderName(const Forces& forces, CommandId command);
QString commanderName(const Forces& forces, SideId side);
QString commandName(const Forces& forces, CommandId command);
/// Whoever holds the post.
QString generalName(const Forces& forces, const Post& post);
QString postName(const Forces& forces, const Post& post);
QString typeName(UnitType type);
QString symbolName(Symbol symbol);
/// "Left", "Each flank".
QString sectionName(Flank flank);
/// Whoever sits there, or nothing if he has not been named.
QString playerName(const Forces& forces, SideId side, std::optional<CommandId> command = {});
/// "played by Tom", or nothing.
QString playedBy(const std::string& player);
/// "killed".
QString fateName(Fate fate);
QString stateNames(const Unit& unit);
/// "Turn 3", "Joker 2".
QString arrivalName(const Arrival& arrival);
/// "4", or "3/4" once it has lost some.
QString strengthText(const Unit& unit);
/// A unit's quality, arrival, notes and honours.
QString unitDetails(const Unit& unit);
/// What it has not recovered from earlier battles, or nothing.
QString shortfallText(const Unit& unit);
/// "Col. Drell (3 stars)", or nothing.
QString generalLine(const std::optional<General>& general);
std::string defaultUnitName(SideId side, int number);
/// "Average · needs 4+", or as much of that as the rules have.
QString gradeLine(const RuleSet& rules, int stars);

QString phaseName(const RuleSet& rules, int phase);
/// Its name, and its reminder if it has one.
QString phaseText(const RuleSet& rules, int phase);

/// "K", "10", or nothing for a joker.
QString rankMark(const PlayingCard& card);
/// "K♠", "Red joker".
QString playingCardName(const PlayingCard& card);
/// "Cavalry · Left", or nothing where it picks them all.
QString pickText(const Pick& pick);
/// "Pins (24th Foot)".
QString meterName(const RuleSet& rules, const Forces& forces, const MeterId& id);

/// What is written across a card: a unit's name or a title. Empty for a bare number or colour.
QString cardTitle(const RuleSet& rules, const Forces& forces, const Card& card);
QString cardText(const RuleSet& rules, const Card& card);
/// "Red 4", "Joker", "Black: Double move".
QString cardName(const RuleSet& rules, const Forces& forces, const Card& card);
QString handfulName(const Handful& dice);
/// "2D6", "D6+1".
QString diceName(const Roll& roll);
/// "5+", "8 or less".
QString targetName(const Roll& roll);

} // namespace galloper
