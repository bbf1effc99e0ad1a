#include "core/lists/limits.h"
#include "core/lists/readers.h"
#include "core/lists/typed/totals.h"
#include "core/match.h"

namespace galloper::typed {

namespace {

using entry::Echelon;

/// Turns entries into armies, keeping a stack of the headings that are open. Headings may nest to any depth,
/// but an army has only commands and units. So units join the innermost open heading, and one that is left
/// with none of its own is listed as skipped and gives its general to the reserve. A heading's totals are
/// checked as it closes.
class Mustering {
public:
    explicit Mustering(const ListEntries& entries) : entries_(entries) {}

    Mustered muster() {
        for (; place_ < entries_.size(); ++place_) {
            const ListEntry& entry = entries_[place_];
            if (isAnyOf<entry::Heading, entry::Units, entry::Leader>(entry.what))
                closeFor(entry);
            note(entry, std::visit([&](const auto& what) { return take(entry, what); }, entry.what));
        }
        while (!open_.empty())
            close();
        std::erase_if(made_.list.forces, [&](const ArmyList::Force& force) {
            return force.army.commands.empty() && generalsOf(force.army).empty();
        });
        return std::move(made_);
    }

private:
    struct Open {
        std::size_t place = 0;
        std::optional<General> general;
        std::optional<std::size_t> command; ///< Made when its first unit comes.
        std::vector<std::size_t> totals;
        bool hasNested = false;
        bool hasHeadings = false;
    };

    const entry::Heading& headingOf(const Open& open) const {
        return std::get<entry::Heading>(entries_[open.place].what);
    }
    Open* openCommand() {
        return open_.empty() || headingOf(open_.back()).echelon >= Echelon::Army ? nullptr : &open_.back();
    }
    std::span<const ListEntry> since(std::size_t first) const {
        return std::span(entries_).subspan(first, place_ - first);
    }

    Army& army() {
        if (made_.list.forces.empty())
            made_.list.forces.emplace_back();
        return made_.list.forces.back().army;
    }

    void note(const ListEntry& entry, ReadAs as) {
        const Passage& words = entry.words;
        if (!words.isEmpty())
            made_.list.pieces.push_back({words.line, words.column, count(words.text), as});
        if (!entry.doubt.isEmpty())
            made_.list.doubts.push_back(remarkOn(words, entry.doubt));
    }

    static LineRemark remarkOn(const Passage& words, const QString& why) {
        return {words.line, words.text.simplified(), why};
    }

    void closeFor(const ListEntry& entry) {
        // A command whose lines are indented ends where they do.
        const auto ends = [&](const Open& open) {
            const ListEntry& heading = entries_[open.place];
            const bool isEmpty = !open.command && !open.hasHeadings;
            if (!is<entry::Heading>(entry.what) && isEmpty)
                return false;
            return !holds(heading, entry) ||
                   (open.hasNested && open.command && entry.depth == heading.depth &&
                    !is<entry::Heading>(entry.what) && &open == openCommand());
        };
        while (!open_.empty() && ends(open_.back()))
            close();
        if (!open_.empty()) {
            open_.back().hasNested =
                open_.back().hasNested || entry.depth > entries_[open_.back().place].depth + 1;
            open_.back().hasHeadings = open_.back().hasHeadings || is<entry::Heading>(entry.what);
        }
    }

    void close() {
        const Open open = open_.back();
        const bool isArmy = openCommand() == nullptr;
        open_.pop_back();
        const bool hasUnits = std::ranges::any_of(
            since(open.place), [](const ListEntry& one) { return is<entry::Units>(one.what); });
        for (const std::size_t total : hasUnits ? open.totals : std::vector<std::size_t>())
            check(entries_[total], {since(open.place)});
        if (open.command && !isArmy)
            army().commands[*open.command].general = open.general;
        else if (open.general)
            army().others.push_back(*open.general);
        if (isArmy ? !hasUnits : !open.command)
            skipHeading(open, isArmy, hasUnits);
    }

    void skipHeading(const Open& open, bool isArmy, bool hasUnits) {
        const Passage& words = entries_[open.place].words;
        if (headingOf(open).name.isEmpty())
            return;
        const bool isTitle = isArmy && place_ < entries_.size();
        made_.list.skipped.push_back(
            {words.line, headingOf(open).name,
             isTitle    ? Lists::tr("a title")
             : hasUnits ? Lists::tr("its commands are kept, but an army has only one level of them")
                        : Lists::tr("a heading with no units under it")});
        if (!isTitle && !hasUnits && !open.general && !headingOf(open).isRuled)
            made_.list.doubts.push_back({words.line, headingOf(open).name,
                                         Lists::tr("it was taken for a heading, and may be a unit")});
    }

    void check(const ListEntry& total, const std::vector<std::span<const ListEntry>>& stretches) {
        if (const std::optional<QString> why = disagreement(std::get<entry::Total>(total.what), stretches)) {
            made_.list.doubts.push_back(
                remarkOn(total.words.isEmpty() ? stretches.front().front().words : total.words, *why));
            ++made_.wrongTotals;
        }
    }

    ReadAs take(const ListEntry& entry, const entry::Heading& heading) {
        open_.push_back({place_});
        checkNesting(std::ssize(open_), entry.words.line);
        if (heading.echelon < Echelon::Army)
            return lastHeading_ = ReadAs::Command;
        // What stood above it with no units was a title, and a general named there is this army's.
        if (made_.list.forces.empty() || !army().commands.empty())
            made_.list.forces.emplace_back();
        army().name = heading.name.toStdString();
        made_.list.forces.back().side = heading.side;
        loose_.reset();
        return lastHeading_ = ReadAs::Army;
    }

    ReadAs take(const ListEntry&, const entry::MoreOfHeading&) const { return lastHeading_; }
    static ReadAs take(const ListEntry&, const entry::Gear&) { return ReadAs::Gear; }

    ReadAs take(const ListEntry& entry, const entry::Aside& aside) {
        made_.list.skipped.push_back(remarkOn(entry.words, aside.why));
        return ReadAs::Nothing;
    }

    ReadAs take(const ListEntry&, const entry::Leader& leader) {
        post(leader.general, leader.isChief);
        return ReadAs::General;
    }

    ReadAs take(const ListEntry& entry, const entry::Total& total) {
        if (total.isOfHeading && !open_.empty()) {
            open_.back().totals.push_back(place_);
            return lastHeading_;
        }
        std::vector stretches{since(lastTotal_), since(0)};
        for (const Open& open : open_)
            stretches.push_back(since(open.place));
        // Before any unit, it is the total of what follows.
        if (army().commands.empty())
            stretches = {entries_};
        check(entry, stretches);
        lastTotal_ = place_;
        return take(entry, entry::Aside{Lists::tr("a total, not a unit")});
    }

    ReadAs take(const ListEntry& entry, const entry::Units& units) {
        Open* open = openCommand();
        std::optional<std::size_t>& command = open ? open->command : loose_;
        const QString name = open ? headingOf(*open).name : QString();
        if (!command) {
            command = army().commands.size();
            army().commands.push_back({name.toStdString()});
        }
        Unit unit = units.unit;
        // Under "Horse", a regiment that says no more is horse.
        if (!units.typed)
            unit.type = typeNamedIn(name).value_or(unit.type);
        addUnits(made_.list, army(), *command, unit, units.copies, entry.words.line);
        if (units.leads != entry::Leads::Nobody)
            post({.name = unit.name}, units.leads == entry::Leads::Army);
        return ReadAs::Unit;
    }

    void post(const General& general, bool isChief) {
        Open* open = openCommand();
        std::optional<General>& own =
            open && (!isChief || army().commander) ? open->general : army().commander;
        if (own)
            army().others.push_back(general);
        else
            own = general;
    }

    const ListEntries& entries_;
    Mustered made_;
    std::vector<Open> open_;
    std::optional<std::size_t> loose_; ///< The command of units that stand under none.
    std::size_t place_ = 0;
    std::size_t lastTotal_ = 0;
    ReadAs lastHeading_ = ReadAs::Army;
};

} // namespace

Mustered muster(ListEntries entries) {
    attachGear(entries);
    rankHeadings(entries);
    return Mustering(entries).muster();
}

} // namespace galloper::typed
