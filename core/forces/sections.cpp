#include "core/forces/sections.h"

#include "core/match.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <sstream>

namespace galloper {

namespace {

/// In small letters, as far as they are English ones.
std::vector<std::string> wordsOf(std::string name) {
    for (char& letter : name)
        if (const auto code = static_cast<unsigned char>(letter); code < 128)
            letter = std::isalnum(code) != 0 ? static_cast<char>(std::tolower(code)) : ' ';
    std::istringstream text(name);
    return {std::istream_iterator<std::string>(text), {}};
}

/// Some things in a line, from the left. The flanks have equal shares, and the centre the rest.
Flank sectionAt(int place, int of) {
    const int onAFlank = (of + 1) / 3;
    if (place < onAFlank)
        return Flank::Left;
    return place < of - onAFlank ? Flank::Centre : Flank::Right;
}

} // namespace

Flank sectionNamed(const std::string& name) {
    using enum Flank;
    static const std::map<std::string, Flank> words{
        {"left", Left},      {"links", Left},     {"linke", Left},     {"linker", Left},   {"linkes", Left},
        {"gauche", Left},    {"izquierda", Left}, {"izquierdo", Left}, {"centre", Centre}, {"center", Centre},
        {"zentrum", Centre}, {"mitte", Centre},   {"centro", Centre},  {"right", Right},   {"rechts", Right},
        {"rechte", Right},   {"rechter", Right},  {"rechtes", Right},  {"droit", Right},   {"droite", Right},
        {"derecha", Right},  {"derecho", Right}};
    for (const std::string& word : wordsOf(name))
        if (words.contains(word))
            return words.at(word);
    return Any;
}

bool isNamedAsReserve(const std::string& name) {
    static const std::set<std::string> words{"reserve", "reserves", "reserven", "reserva", "réserve"};
    return std::ranges::any_of(wordsOf(name), [](const std::string& word) { return words.contains(word); });
}

bool covers(Flank flank, Flank section) {
    if (flank == Flank::Both)
        return section != Flank::Centre;
    return flank == Flank::Any || flank == Flank::Every || flank == section;
}

int sectionsIn(Flank flank) {
    if (flank == Flank::Every)
        return count(allSections);
    return flank == Flank::Both ? 2 : 1;
}

// Commands that are named for their sections stand there, with any others in the centre. Otherwise three or
// more stand in the order of the roster, and so do the units of fewer.
std::vector<Flank> sectionsOf(const Forces& forces, SideId side) {
    std::vector<Flank> sections;
    sections.reserve(forces.units.size());
    for (const Unit& unit : forces.units)
        sections.push_back(unit.section);
    if (std::ranges::count(sections, Flank::Any) == 0)
        return sections;

    const std::vector<UnitId> units = unitsOf(forces, side);
    std::map<CommandId, Flank> commands;
    for (const UnitId unit : units)
        if (const CommandId command = forces[unit].command; !commands.contains(command))
            commands[command] = sectionNamed(forces[command].name);
    const bool areNamed =
        std::ranges::any_of(commands, [](const auto& one) { return one.second != Flank::Any; });
    for (int place = 0; auto& [command, section] : commands) {
        if (!areNamed)
            section = sectionAt(place++, count(commands));
        else if (section == Flank::Any)
            section = Flank::Centre;
    }
    const bool byCommand = areNamed || commands.size() >= allSections.size();
    for (int place = 0; place < count(units); ++place)
        if (const Unit& unit = forces[units[place]]; unit.section == Flank::Any)
            sections[static_cast<std::size_t>(unit.id)] =
                byCommand ? commands.at(unit.command) : sectionAt(place, count(units));
    return sections;
}

} // namespace galloper
