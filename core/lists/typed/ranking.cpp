#include "core/lists/limits.h"
#include "core/lists/typed/unit_words.h"
#include "core/match.h"

#include <span>

namespace galloper::typed {

namespace {

using entry::Echelon;

template <class AnyEntry>
auto* headingOf(AnyEntry& entry) {
    return std::get_if<entry::Heading>(&entry.what);
}

template <class... Kinds>
const ListEntry* firstOf(std::span<const ListEntry> entries) {
    const auto found =
        std::ranges::find_if(entries, [](const ListEntry& one) { return isAnyOf<Kinds...>(one.what); });
    return found == entries.end() ? nullptr : &*found;
}

/// A general with units straight after him heads them, unless he already belongs to a heading.
void addImpliedHeadings(ListEntries& entries) {
    const auto leads = [](std::span<const ListEntry> from) {
        const ListEntry* next = firstOf<entry::Heading, entry::Units, entry::Leader>(from.subspan(1));
        const auto* leader = std::get_if<entry::Leader>(&from.front().what);
        return leader && !leader->isChief && next && is<entry::Units>(next->what) &&
               next->words.line != from.front().words.line;
    };
    const auto anotherLeads = [&](std::span<const ListEntry> from) {
        for (std::size_t place = 1; place < from.size() && !is<entry::Heading>(from[place].what); ++place)
            if (leads(from.subspan(place)))
                return true;
        return false;
    };
    ListEntries all;
    const ListEntry* last = nullptr;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const std::span<const ListEntry> from = std::span(entries).subspan(place);
        const entry::Heading* above = last ? headingOf(*last) : nullptr;
        const bool isTop =
            !last || (above && (above->echelon >= Echelon::Army || above->echelon == Echelon::Nation));
        if (leads(from) &&
            (isTop ? anotherLeads(from) : !above && last->words.line != from.front().words.line))
            all.push_back({{}, entry::Heading{.echelon = Echelon::Section}, from.front().depth});
        all.push_back(from.front());
        if (isAnyOf<entry::Heading, entry::Units, entry::Leader>(from.front().what))
            last = &from.front();
    }
    entries = std::move(all);
}

/// Decides whether each heading that is only a name is an army's or a command's, by those before and after
/// it.
class Ranker {
public:
    explicit Ranker(const ListEntries& entries) {
        for (const ListEntry& entry : entries)
            if (const entry::Heading* heading = headingOf(entry)) {
                names_[entry.depth] += heading->echelon == Echelon::Unknown ? 1 : 0;
                commands_[entry.depth] +=
                    heading->echelon > Echelon::Section && heading->echelon < Echelon::Army ? 1 : 0;
            }
    }

    void rank(ListEntry& entry, const ListEntry* next) {
        entry::Heading* heading = headingOf(entry);
        army_.hasUnits = army_.hasUnits || is<entry::Units>(entry.what);
        if (is<entry::Units>(entry.what) && last_)
            army_.ofUnits[last_->depth] = headingOf(*last_)->echelon;
        if (!heading)
            return;
        last_ = &entry;
        const bool onlyName = heading->echelon < Echelon::Section;
        if (onlyName)
            heading->echelon = echelonFor(entry, next);
        // "Chest", after the units of "Left Horn", is its equal.
        if (const auto peer = army_.ofUnits.find(entry.depth);
            onlyName && heading->echelon == Echelon::Section && peer != army_.ofUnits.end())
            heading->echelon = peer->second < Echelon::Army ? peer->second : Echelon::Section;
        if (heading->echelon >= Echelon::Army) {
            army_ = {.depth = entry.depth, .isTitle = heading->echelon == Echelon::Title};
            return;
        }
        army_.hasCommands = true;
        army_.hasNamedCommands = army_.hasNamedCommands || onlyName;
        army_.depth = army_.depth.value_or(entry.depth);
    }

private:
    Echelon echelonFor(const ListEntry& entry, const ListEntry* next) {
        const entry::Heading* below = next && next->depth >= entry.depth ? headingOf(*next) : nullptr;
        const bool isNation = headingOf(entry)->echelon == Echelon::Nation;
        if (below && (below->echelon >= Echelon::Army || (below->echelon == Echelon::Nation && !army_.depth)))
            return Echelon::Title;
        const bool few = isNation || (names_[entry.depth] <= 2 && commands_[entry.depth] == 0);
        if (!army_.depth || (army_.isTitle && !army_.hasUnits && !army_.hasCommands))
            return below || few ? Echelon::Army : Echelon::Section;
        if (*army_.depth < entry.depth || !army_.hasUnits || (army_.hasNamedCommands && !(below && isNation)))
            return below ? Echelon::Corps : Echelon::Section;
        return below || isNation || (few && !army_.hasCommands) ? Echelon::Army : Echelon::Section;
    }

    struct Army {
        std::optional<int> depth; ///< Unset before the first heading.
        bool isTitle = false;
        bool hasUnits = false;
        bool hasCommands = false;
        bool hasNamedCommands = false;
        std::map<int, Echelon> ofUnits; ///< By depth, that of the last heading with units of its own.
    } army_;
    const ListEntry* last_ = nullptr;
    // How many headings of each kind there are, by depth.
    std::map<int, int> names_;
    std::map<int, int> commands_;
};

/// A division that holds the whole list is the army.
void promoteOnlyHeading(ListEntries& entries) {
    const auto first = std::ranges::find_if(entries, [](const ListEntry& one) {
        return isAnyOf<entry::Heading, entry::Units, entry::Leader>(one.what);
    });
    entry::Heading* heading = first == entries.end() ? nullptr : headingOf(*first);
    if (heading && !heading->isRuled && !heading->name.isEmpty() &&
        std::all_of(first + 1, entries.end(), [&](const ListEntry& later) {
            const entry::Heading* other = headingOf(later);
            return !other || (holds(*first, later) && other->echelon < Echelon::Army);
        }))
        heading->echelon = std::max(heading->echelon, Echelon::Army);
}

void addNote(std::string& notes, const QString& more) {
    notes += (notes.empty() ? "" : ", ") + more.simplified().toStdString();
}

} // namespace

void attachGear(ListEntries& entries) {
    ListEntry* owner = nullptr;
    for (ListEntry& entry : entries) {
        if (isAnyOf<entry::Units, entry::Leader, entry::Heading>(entry.what))
            owner = is<entry::Heading>(entry.what) ? nullptr : &entry;
        if (!is<entry::Gear>(entry.what))
            continue;
        if (!owner) {
            entry.what = entry::Aside{Lists::tr("a note with no unit above it")};
        } else if (auto* units = std::get_if<entry::Units>(&owner->what)) {
            addNote(units->unit.notes, entry.words.text);
            if (std::ranges::any_of(itemsIn(entry.words.text), marksGeneral))
                units->leads = entry::Leads::Army;
        } else {
            addNote(std::get<entry::Leader>(owner->what).general.notes, entry.words.text);
        }
    }
}

void rankHeadings(ListEntries& entries) {
    addImpliedHeadings(entries);
    Ranker ranker(entries);
    for (std::size_t place = 0; place < entries.size(); ++place)
        ranker.rank(entries[place], headingOf(entries[place]) ? firstOf<entry::Heading, entry::Units>(
                                                                    std::span(entries).subspan(place + 1))
                                                              : nullptr);
    promoteOnlyHeading(entries);
}

bool holds(const ListEntry& heading, const ListEntry& later) {
    const Echelon own = headingOf(heading)->echelon;
    const entry::Heading* other = headingOf(later);
    if (own >= Echelon::Army || (other && other->echelon >= Echelon::Army))
        return !other || other->echelon < Echelon::Army;
    return later.depth > heading.depth || (later.depth == heading.depth && (!other || other->echelon < own));
}

} // namespace galloper::typed
