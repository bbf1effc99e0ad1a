#pragma once

#include "core/lists/army_list.h"
#include "core/lists/typed/passage.h"

namespace galloper::typed {

/// A typed list or a builder's export, as a flat run of the things that it says.
namespace entry {

/// At one depth, a heading holds those of a lower echelon.
enum class Echelon { Unknown, Nation, Section, Brigade, Division, Corps, Army, Title };

struct Heading {
    QString name;
    Echelon echelon = Echelon::Unknown;
    std::optional<SideId> side;
    bool isRuled = false; ///< The player or a builder has said what it is.
};

/// Words that are part of the last heading's name, but stand apart from it.
struct MoreOfHeading {};

enum class Leads { Nobody, Command, Army };

struct Units {
    Unit unit;
    int copies = 1;
    Leads leads = Leads::Nobody; ///< A general who is a model on the table is a unit too.
    bool typed = false;          ///< Its own words say what type it is.
};

struct Leader {
    General general;
    bool isChief = false;
};

/// A note on the unit above.
struct Gear {};

/// What the list says that it holds.
struct Total {
    std::optional<int> units;
    std::optional<int> strength;
    std::optional<int> points;
    bool isOfHeading = false;
};

struct Aside {
    QString why;
};

} // namespace entry

struct ListEntry {
    Passage words; ///< Empty for one that is only implied.
    std::variant<entry::Heading, entry::MoreOfHeading, entry::Units, entry::Leader, entry::Gear, entry::Total,
                 entry::Aside>
        what;
    int depth = 0;
    std::optional<int> price;
    QString doubt;
};
using ListEntries = std::vector<ListEntry>;

/// Writes each piece of gear into the notes of its unit or general.
void attachGear(ListEntries& entries);
/// Gives each heading an echelon of Section or above, and adds the headings that generals imply.
void rankHeadings(ListEntries& entries);
/// Whether what follows a heading stands under it, as far as their depths and echelons say.
bool holds(const ListEntry& heading, const ListEntry& later);

struct Mustered {
    ArmyList list;
    int wrongTotals = 0;
};
/// Throws FileError past the limits on units.
Mustered muster(ListEntries entries);

} // namespace galloper::typed
