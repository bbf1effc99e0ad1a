#include "core/lists/limits.h"
#include "core/lists/typed/entries.h"

namespace galloper::typed {

namespace {

using Headings = std::vector<Heading*>;

/// A general with units straight after him heads them. Under a heading he is its own, unless others do too.
void addImpliedHeadings(ListEntries& entries) {
    std::vector<const ListEntry*> main{nullptr};
    for (const ListEntry& entry : entries)
        if (entry.heading() || entry.units() || entry.leader())
            main.push_back(&entry);
    std::vector<bool> heads(entries.size());
    bool anotherHeads = false;
    for (int place = count(main) - 2; place > 0; --place) {
        const ListEntry& entry = *main[place];
        const ListEntry* last = main[place - 1];
        anotherHeads = anotherHeads && !entry.heading();
        if (!entry.leader() || !entry.leader()->headsUnits || !main[place + 1]->units() ||
            (last && last->line == entry.line))
            continue;
        const bool isFirst = !last || last->heading();
        // A second general straight after the first is his deputy, if nobody else has a command.
        const bool isDeputy = last && last->leader() && !anotherHeads && !entry.line->afterGap;
        anotherHeads = heads[&entry - entries.data()] =
            isFirst ? anotherHeads && !entry.leader()->isChief : !isDeputy;
    }
    for (int place = 0; ListEntry & entry : std::exchange(entries, {})) {
        if (heads[place++])
            entries.push_back({.what = Heading{}, .line = entry.line});
        entries.push_back(std::move(entry));
    }
}

/// How far two headings look like equals. A writer sets out an army's heading as he did the last army's.
int likeness(const Heading& own, const Heading& other) {
    const auto weigh = [](bool isSame, int weight) { return isSame ? weight : -weight; };
    const int byStyle = weigh(own.style.depth == other.style.depth, 4) +
                        weigh(own.style.emphasis == other.style.emphasis, 2) +
                        weigh(own.style.isShouted == other.style.isShouted, 2) +
                        weigh(own.opensHeading == other.opensHeading, 3) +
                        weigh(own.hasGeneral == other.hasGeneral, 1);
    if (other.echelon == Echelon::Battle && own.echelon != Echelon::Battle)
        return byStyle - 20;
    if (own.isArmyLike())
        return byStyle + (own.nation.isEmpty() == other.nation.isEmpty() ? 12 : 5);
    return byStyle + (own.echelon == other.echelon ? 3 : 0);
}

/// A heading over units of its own is one of an army's commands, if another is, and is set out alike.
bool isSetOutAsCommand(const Heading& own, const Heading& other, bool hasChiefAbove) {
    if (own.opensHeading || own.isArmyLike() || other.isArmyLike() || own.style != other.style)
        return false;
    return hasChiefAbove || ((own.style.hasColon || own.hasGeneral || own.name.endsWith(u')')) &&
                             own.nation.isEmpty() && (other.isCommandLike() || other.type));
}

/// A heading hangs under the one before, or beside the open one that it is most like.
int rungOf(const Heading& own, const Headings& open, bool hasChiefAbove) {
    if (own.level == Level::Army || open.empty())
        return 0;
    if (open.back()->opensHeading)
        return count(open);
    int best = count(open) - 1;
    for (int rung = best - 1; rung >= 0; --rung)
        best = likeness(own, *open[rung]) > likeness(own, *open[best]) ? rung : best;
    // An army that started with units of its own may go on with commands, and so may a division.
    const Heading& equal = *open[best];
    if (isSetOutAsCommand(equal, own, hasChiefAbove))
        return best;
    const bool isPart = own.isCommandLike() ? !equal.isCommandLike() && best == 0
                                            : !own.isArmyLike() && equal.isArmyLike() && own.type;
    return (isPart || own.style.depth > equal.style.depth) && !equal.endsWithLine ? best + 1 : best;
}

/// "The Armies" is a title, and "Allied Army" over "British" and "Reserve" is not.
bool isTitle(const Heading& heading) {
    const Headings& under = heading.under;
    if (!heading.opensHeading || heading.level || heading.hasGeneral || heading.echelon == Echelon::Battle)
        return heading.opensHeading && heading.echelon == Echelon::Battle;
    if (heading.isArmyLike())
        return std::ranges::all_of(under, &Heading::isArmyLike);
    return under[0]->isArmyLike() || (under.size() == 1 && !heading.isCommandLike());
}

/// "Bataille" after "Avant-garde", or "Allied wing:" where "Legion:" stood under the army's name.
bool isAnotherCommand(const Headings& all, const Heading& first, const Heading& second) {
    if (second.isArmyLike() || second.opensHeading)
        return false;
    if (!first.opensHeading)
        return first.isCommandLike() && second.nation.isEmpty();
    return second.style != first.style && second.style == std::ranges::find(all, &first)[1]->style &&
           second.isCommandLike();
}

/// Two paragraphs of units under two headings are two sides, unless those name parts of one army.
void findTwoSides(const Headings& all) {
    Headings two;
    std::ranges::copy_if(all, std::back_inserter(two), &Heading::headsParagraph);
    if (two.size() != 2 || two[0]->name.isEmpty() ||
        std::ranges::any_of(all, [](const Heading* one) { return one->level.has_value(); }))
        return;
    const Heading& second = *two[1];
    const bool isSide = second.isCommandLike() ? !second.nation.isEmpty() && second.nation != two[0]->nation
                                               : !second.nation.isEmpty() ||
                                                     (!second.endsWithLine &&
                                                      (!second.type || (second.hasGeneral && !two[0]->type)));
    const auto first = std::ranges::find(all, two[0]);
    const auto isArmy = [](const Heading* one) {
        return one->hasGeneral || !one->opensHeading || one->isArmyLike();
    };
    if (!isSide || isAnotherCommand(all, *two[0], second) || std::any_of(all.begin(), first, isArmy))
        return;
    for (auto one = all.begin(); one != all.end(); ++one)
        (*one)->level = (*one)->headsParagraph ? Level::Army : one < first ? Level::Title : Level::Command;
}

void findArmies(Headings tops, bool hasChiefAbove) {
    for (; tops.size() == 1 && isTitle(*tops[0]); tops = tops[0]->under)
        tops[0]->level = Level::Title;
    const bool hasArmy = std::ranges::any_of(tops, &Heading::isArmyLike);
    for (Heading* top : tops) {
        const bool isAlone = tops.size() == 1 && !top->name.isEmpty() && !top->endsWithLine &&
                             top->echelon != Echelon::Section;
        const bool isNamed = !top->isCommandLike() && (hasArmy || (tops.size() <= 2 && !top->type)) &&
                             std::ranges::none_of(tops, [&](const Heading* other) {
                                 return other != top && isSetOutAsCommand(*top, *other, hasChiefAbove);
                             });
        if (!top->level && (top->isArmyLike() || isAlone || isNamed))
            top->level = Level::Army;
    }
}

/// Each is told what follows it.
Headings headingsIn(ListEntries& entries) {
    Headings all;
    Heading* afterGap = nullptr;
    for (Heading* bare = nullptr; ListEntry & entry : entries) {
        if (bare) {
            bare->opensHeading = entry.heading() != nullptr;
            bare->hasGeneral |= entry.leader() != nullptr;
        }
        if (entry.heading()) {
            bare = all.emplace_back(entry.heading());
            bare->style = bare->style.depth < 0 ? bare->style : entry.line->style;
            afterGap = entry.line->afterGap ? bare : afterGap;
        } else if (entry.units()) {
            bare = nullptr;
            if (afterGap)
                afterGap->headsParagraph = true;
        }
    }
    return all;
}

} // namespace

void rankHeadings(ListEntries& entries) {
    addImpliedHeadings(entries);
    const Headings all = headingsIn(entries);
    findTwoSides(all);
    // Units that come before any heading are an army with no name.
    const auto firstHeading = std::ranges::find_if(entries, [](ListEntry& one) { return one.heading(); });
    const bool startsWithUnits =
        std::ranges::find_if(entries, [](ListEntry& one) { return one.units(); }) < firstHeading;
    const bool hasChiefAbove = std::ranges::find_if(entries, &ListEntry::leader) < firstHeading;
    Heading unnamed;
    Headings tops(startsWithUnits ? 1 : 0, &unnamed);
    for (Headings open; Heading * heading : all) {
        heading->rung = rungOf(*heading, open, hasChiefAbove);
        checkNesting(heading->rung + 1, 0);
        open.resize(heading->rung);
        (open.empty() ? tops : open.back()->under).push_back(heading);
        open.push_back(heading);
    }
    findArmies(tops, hasChiefAbove);
    for (Heading* heading : all)
        heading->level = heading->level.value_or(Level::Command);
}

} // namespace galloper::typed
