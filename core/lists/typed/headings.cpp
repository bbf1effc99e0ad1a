#include "core/lists/limits.h"
#include "core/lists/typed/reading.h"

namespace galloper::typed {

namespace {

/// "Marlow" in "Brigade Commander Marlow +1". A rank stays, and so does a post with no name after it.
Words personsNameIn(Words part) {
    Words name = nameIn(part).trimmed(NotPlain.without(Ordinal));
    if (isOnlyPost(name))
        return name;
    if (const Words post = name.from(Post | Chief);
        !post.empty() && !post.starts(Rank | Title) && isOnlyPost(name.through(post.first(1))))
        name = post.skip(1);
    name = name.skip(name[0].is(The | Article, Lower) ? 1 : 0);
    return name.through(name.after(Officer).skip(1).before(NotPlain.without(Ordinal) | Grade | Temper | Verb |
                                                           Label | Quality | Chief));
}

/// ", Earl of March"
bool addsTitle(Words part) {
    return part.starts(AfterComma) && part.after(Small).starts(Title);
}

/// The general who follows his command with no mark between, as in "3rd Brigade Col. Ash".
Words generalAfterCommand(Words part) {
    const Words rest = part.from(Officer | Under);
    const Words front = part.upTo(rest);
    // In "Brigade Commander Ash" the brigade is only part of his post, and "Army of King Otto" is one name.
    const bool isCommand = isOnlyNation(front) ? !rest[0].is(Post, Lower)
                                               : front.size() > 1 &&
                                                     (echelonOf(front) > Echelon::Regiment ||
                                                      !front.ends(Regiment | Troops | Small)) &&
                                                     !front.has(BattleWord);
    const bool isApart =
        isCommand && !isOnlyPost(rest) && namesPerson(rest) && (!front.has(Of) || rest.starts(Rank));
    return isApart || rest.starts(Under) ? rest : part.past(part);
}

/// Gives each part of a line to the heading's name, to a general or to a total.
class HeadingReader {
public:
    ListEntries read(Words words) {
        const std::vector<Words> parts = partsOf(words);
        for (const Words& part : parts) {
            const Words general = generalAfterCommand(part);
            take(part.upTo(general), &part == &parts.back() ? Words{} : *(&part + 1));
            take(general, {});
        }
        heading_.arrival = arrivalNamedIn(words);
        ListEntries entries;
        for (const Words name : names_)
            entries.push_back(entries.empty() ? ListEntry{name, heading_} : ListEntry{name, More{}});
        // "Col. Ash's Brigade"
        if (const Words owner = words.upTo(words.after(Officer).from(Formation | Cut));
            leaders_.empty() && words.starts(Rank) && owner.ends(Proper) &&
            words.past(owner).starts(Formation))
            entries.push_back(
                {{}, Leader{{.name = owner.text().replace(u'’', u'\'').remove("'s").toStdString()}}});
        for (const std::vector<Words>& leader : leaders_) {

            const bool isChief = std::ranges::any_of(leader, [](Words part) { return part.has(Chief); });
            entries.push_back({leader[0], Leader{readGeneral(leader), isChief}});
            for (const Words& part : std::span(leader).subspan(1))
                entries.push_back({part, More{}});
        }
        entries << rest_;
        return entries;
    }

private:
    void take(Words part, Words next) {
        if (part.empty())
            return;
        Total total = totalIn(part);
        total.isOfHeading = true;
        // A general's own price is not the heading's.
        if (part.all(NotPlain | UnitWord | TotalWord | Arm) &&
            (total.units || ((total.points || total.strength) && !names_.empty() && !inLeader_))) {
            rest_.push_back({part, total});
        } else if (inLeader_ && !part.starts(Under) && goesOnWithLeader(part)) {
            leaders_.back().push_back(part);
        } else if (part.starts(Under) || startsLeader(part, next)) {
            leaders_.push_back({part});
            inLeader_ = true;
        } else if (isAside(part)) {
            setAside(part);
        } else {
            addName(part);
        }
    }

    bool goesOnWithLeader(Words part) const {
        const Words last = leaders_.back().back();
        if (isOnlyPost(part) || addsTitle(part) || (part.ends(Post) && part.starts(AfterComma)) ||
            (isOnlyPost(last) && !part.has(Brigade | Division | Corps)))
            return true;
        const bool isHeading = (echelonOf(part) != Echelon::None && !isRating(part)) || namesPerson(part);
        return !isHeading || (part.starts(InBrackets) && !last.starts(InBrackets) && !sideNamedIn(part));
    }

    bool startsLeader(Words part, Words next) const {
        // "(cdt 8)" is a rating.
        if (namesPerson(part) || !couldBePerson(part))
            return namesPerson(part) && (names_.empty() || !part.skip(1).isOne(Number));
        // "Ntshingwayo (C-in-C)", "Harold, King of England"
        if (names_.empty())
            return !isOnlyNation(part) && ((isOnlyPost(next) && namesPerson(next)) || addsTitle(next));
        if (!leaders_.empty() || isLabel())
            return false;
        // One name in brackets after an army is more often its player's.
        const bool isCommand = heading_.isCommandLike();
        return starsNamed(next) || next[0].temperament ||
               (part.starts(InBrackets)
                    ? isCommand || part.size() > 1
                    : part.starts(AfterDivider) && (isCommand || heading_.isArmyLike() || heading_.type));
    }

    /// "(SR 8)", "(rolled a 2)", "all veterans"
    bool isAside(Words part) const {
        if (part.starts(InBrackets) && (part.starts(Lower) || (part.size() <= 2 && part.has(Number) &&
                                                               part.from(Number)[0].number < firstYear)))
            return true;
        return !names_.empty() && !sideNamedIn(part) &&
               (isDetail(part) || part.has(Setting) ||
                !part.has(Capital | Number | Ordinal | Formation | Nation));
    }

    void setAside(Words words) {
        rest_.push_back(words.has(Unknown) ? ListEntry{words, Aside{Lists::tr("a comment")}}
                                           : ListEntry{words, More{}});
    }

    /// "Army: The Fen Folk"
    bool isLabel() const {
        return names_.size() == 1 && names_[0].isOne(ArmyWord | BattleWord) && !heading_.side;
    }

    void addName(Words part) {
        // "Russian army for Saturday"
        const Words why = part.from(Place | BattleWord);
        const Words own = why.starts(Lower) && part.upTo(why).has(Nation) ? part.upTo(why) : part;
        if (own.size() < part.size())
            setAside(why);
        const Words words =
            own.through(own.skip(1).chopped(Mark | Of | And | With | Place | Measure)).after(Mark);
        const std::optional<SideId> side = sideNamedIn(words);
        if (isLabel() && heading_.echelon == Echelon::Battle && part.starts(AfterColon))
            heading_.echelon = Echelon::None;
        if (heading_.name.isEmpty() || (isLabel() && !part.starts(InBrackets)))
            heading_.name = words.text();
        else if (!part.starts(InBrackets))
            heading_.name += (part.starts(AfterComma) ? ", " : " – ") + words.text();
        else if (!side)
            heading_.name += " (" + words.text() + u')';
        heading_.side = side ? side : heading_.side;
        if (heading_.nation.isEmpty())
            heading_.nation = words.from(Nation)[0].key;
        if (names_.empty()) {
            heading_.isOnlyNation = isOnlyNation(words);
            heading_.isOfHeroes = words.has(Heroes);
        }
        if (side ||
            (heading_.echelon <= Echelon::Section && !part.starts(InBrackets) && !heading_.isOnlyNation))
            heading_.echelon = std::max(heading_.echelon, echelonOf(words));
        if (const Telling told = typeToldBy(words); !heading_.type && told.isFirm())
            heading_.type = told.type;
        names_.push_back(own);
        inLeader_ = false;
    }

    Heading heading_;
    std::vector<Words> names_;
    std::vector<std::vector<Words>> leaders_;
    bool inLeader_ = false;
    ListEntries rest_;
};

} // namespace

ListEntries readHeading(Words words) {
    return HeadingReader().read(words);
}

General readGeneral(const std::vector<Words>& parts) {
    // In "Lord General: Sir Ralph Hopton", the name follows the post.
    const auto isPost = [](Words part) { return part.isOne(Under) || isOnlyPost(part); };
    auto named = std::ranges::find_if(parts, [&](Words part) {
        return !isPost(part) && (!isDetail(part) || part.starts(AfterColon)) &&
               (!part.starts(InBrackets) || namesPerson(part) || couldBePerson(part) || part.starts(Under));
    });
    named = named == parts.end() ? parts.begin() : named;
    General general;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        Words trait = *part;
        if (part == named) {
            const Words own = personsNameIn(part->after(Under));
            const Words name = own.empty() ? trait : own;
            general.name = name.text().toStdString();
            trait = part->past(name);
        }
        general.stars = starsNamed(trait).value_or(general.stars);
        if (part == named + 1 && addsTitle(*part))
            addNote(general.name, part->text());
        else if (trait.isOne(Temper))
            general.temperament = trait[0].temperament;
        else if (!starsNamed(trait) && (part >= named || !isPost(*part)))
            addNote(general.notes, trait.text());
    }
    return general;
}

} // namespace galloper::typed
