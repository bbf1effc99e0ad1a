#include "core/lists/limits.h"
#include "core/lists/typed/roles.h"

namespace galloper::typed {

namespace {

/// What a line shows of being a unit or a heading.
struct Signs {
    Statement* statement = nullptr;
    Words words = statement ? statement->words : Words();
    Style style = statement ? statement->line->style : Style();
    bool afterGap = statement && statement->line->afterGap;
    bool isPriced = statement && statement->price;
    bool isCounted = countAt(words).has_value();
    bool isLabelled = words.has(Colon);
    bool isSized = false;       ///< It has a strength, or a number of figures.
    bool isDescribed = false;   ///< It ends in a number, or has a quality.
    bool namesSomebody = false; ///< In brackets or after a dash, at its end.
    bool hasTroops = namesTroops(nameIn(uncounted(words)));
    bool hasGeneral = !isCounted && std::ranges::any_of(readHeading(words), &ListEntry::leader);
    Echelon echelon = echelonOf(uncounted(words));

    bool isMarked() const { return isCounted || isPriced || isSized; }
    bool isBlank() const { return !isMarked() && !hasTroops && !hasGeneral && !words.starts(Ordinal); }
    Role role() const { return statement->role; }
};
constexpr std::array marksOfUnits{&Signs::isCounted, &Signs::isPriced, &Signs::isSized, &Signs::isDescribed};

Signs signsOf(Statement& statement) {
    Signs signs{&statement};
    for (const Words& part : partsOf(signs.words)) {
        // "12 hussars" after a name, or "Brigade 6/4"
        const bool isSize = (part.begin() != signs.words.begin() && part.size() == 2 && part.ends(Troops)) ||
                            (part[-1].is(Code, Digits) && part[-2].is(Formation));
        signs.isSized |= part.has(Strength | Figures) || isSize;
        signs.isCounted |= part.ends(Times);
        signs.hasTroops |= typeToldBy(part).isFirm() || part.isOne(Body);
        signs.isDescribed |= (part.ends(Number) && part[-1].number < firstYear) || part.isOne(Quality);
    }
    const std::vector<Words> parts = partsOf(signs.words);
    // "(SR 7)" may follow him.
    const bool endsInARating = parts.size() == 3 && parts[2].starts(InBrackets) && isRating(parts[2]);
    signs.namesSomebody = (parts.size() == 2 || endsInARating) &&
                          parts[1].starts(InBrackets | AfterDivider) && couldBePerson(parts[1]) &&
                          !signs.isMarked();
    return signs;
}

constexpr int weight(bool holds, int ifSo) {
    return holds ? ifSo : 0;
}

/// Each weight leans to a heading, or if it is negative to a unit.
int byOwnWords(const Signs& line) {
    constexpr std::array byEchelon{0, 5, 0, 0, 4, 5, 5, 7, 7};
    const Words words = line.words;
    const bool isNation = isOnlyNation(words) && !line.isDescribed;
    const bool isGreat =
        (line.echelon >= Echelon::Army || isNation) && !line.isCounted && !(line.isSized && line.hasTroops);
    const int own = isGreat ? 7 : byEchelon[static_cast<std::size_t>(line.echelon)];
    // "HMS Republic", or "Admiral Belov, a cruiser"
    const bool isShip = line.hasGeneral
                            ? line.echelon == Echelon::None && typeToldBy(words).type == UnitType::Ship
                            : words[0].text.toString().isUpper() && words[1].is(Capital) &&
                                  typeToldBy(words.first(1)).type == UnitType::Ship;
    return own - 1 + weight(!line.style.emphasis.isEmpty(), 5) + weight(line.style.hasColon, 5) +
           weight(line.hasGeneral, 3) -
           weight(own == 0 && line.hasTroops && !isOnlyArm(words), line.echelon == Echelon::None ? 2 : 1) -
           weight(isShip, 12) - weight(line.isCounted, 7) -
           weight(!isGreat, weight(line.isSized, 4) + weight(line.isPriced, 3));
}

int beforeHeading(const Signs& line, const Signs& next) {
    if (line.isSized)
        return -3;
    if (line.afterGap)
        return line.isMarked() ? 1 : 4;
    return line.echelon > std::max(next.echelon, Echelon::Regiment)
               ? 2
               : -weight(next.afterGap || line.hasTroops, 3);
}

class Scales {
public:
    explicit Scales(std::vector<Statement>& statements) {
        for (Statement& statement : statements)
            if (statement.role >= Role::General)
                lines_.push_back(signsOf(statement));
        for (const auto sign : {&Signs::isCounted, &Signs::isPriced, &Signs::isSized, &Signs::isDescribed,
                                &Signs::hasTroops, &Signs::isLabelled})
            usual_.*sign = std::ranges::count_if(lines_, sign) * 5 >= std::ssize(lines_) * 2;
        for (const Signs& line : lines_)
            headsParagraphs_ |= line.afterGap && byOwnWords(line) > 0 && line.echelon < Echelon::Army;
        namesMarkHeadings_ = doNamesMarkHeadings();
    }

    /// From the last line to the first, since a heading is known by what stands under it.
    void weigh() {
        bool isTail = usual_.hasTroops;
        for (int place = count(lines_) - 1; place >= 0; --place) {
            const Signs& line = lines_[place];
            Statement& statement = *line.statement;
            const bool isLast = place + 1 == count(lines_);
            const int lean = isLast ? -2
                                    : byOwnWords(line) + byLast(place) + byNext(place) +
                                          weight(isPricedAsAWhole(place), 6) +
                                          weight(namesMarkHeadings_ && line.namesSomebody, 6);
            const bool standsAlone = line.afterGap && (isLast ? place > 0 : lines_[place + 1].afterGap);
            // "Cheers," and a name
            isTail = isTail && line.isBlank();
            const bool signsOff =
                isTail && (line.afterGap || line.words.has(Filler) || lines_[place - 1].words.has(Filler));
            if (statement.role != Role::General && (signsOff || isChat(line, standsAlone, lean)))
                statement = {statement.line, statement.words, Role::Talk};
            // A price on a later line shows it to be a unit.
            if (statement.role == Role::Unit && statement.price == priceIn(line.words)) {
                statement.role = lean > 0 ? Role::Heading : Role::Unit;
                const bool opensUnits = !isLast && line.style.hasColon && lines_[place + 1].hasTroops;
                statement.doubt = lean > 0 && opensUnits ? QString() : doubtAbout(line, lean);
            }
        }
    }

private:
    /// "Foot (Eustace)" opens the list, and others like it come after every few units.
    bool doNamesMarkHeadings() const {
        const auto first = std::ranges::find_if(lines_, [&](const Signs& line) {
            const bool namesTheArmy = &line == lines_.data() && !line.hasTroops && !line.namesSomebody;
            return line.role() != Role::General && !namesTheArmy;
        });
        const auto areBothNamed = [](const Signs& one, const Signs& next) {
            return one.namesSomebody && next.namesSomebody;
        };
        return first != lines_.end() && first->namesSomebody && !lines_.back().namesSomebody &&
               std::ranges::count_if(first, lines_.end(), &Signs::namesSomebody) >= 2 &&
               std::ranges::adjacent_find(first, lines_.end(), areBothNamed) == lines_.end();
    }

    QString doubtAbout(const Signs& line, int lean) const {
        if (lean > 0 && lean < (line.hasTroops && !line.hasGeneral ? 4 : 2) && !line.afterGap &&
            !isOnlyArm(line.words))
            return Lists::tr("it was taken for a heading, and may be a unit");
        if (lean == 0 && (line.afterGap || !line.hasTroops || isOnlyArm(line.words) || line.hasGeneral))
            return Lists::tr("it was taken for a unit, and may be a heading");
        return lean < 0 && lacks(line, usual_) && line.isBlank()
                   ? Lists::tr("it was taken for a unit, but is unlike the others")
                   : QString();
    }

    /// "Red moves first.", "Dear Jo,", "Honour: 13"
    bool isChat(const Signs& line, bool standsAlone, int lean) const {
        const Words words = line.words;
        const bool isRemark = words.ends(Comma) ? !line.hasTroops || words.has(Filler)
                                                : words.ends(Stopped) && words.count(Lower) > 2;
        if (standsAlone && isRemark && !words.starts(Times) && !line.isPriced && line.role() != Role::List)
            return true;
        if (lean > 0 || words.starts(Ordinal) || (line.isMarked() && line.hasTroops) || opensUnit(words) ||
            opensUnit(words.from(Colon).skip(1)))
            return false;
        if (words.ends(Stopped | Mark))
            return words.count(Lower) > (line.isBlank() && !words.has(Colon) ? 0 : 1) &&
                   (standsAlone || !line.hasTroops);
        const bool isSetting =
            usual_.hasTroops && line.isLabelled && !usual_.isLabelled && line.role() == Role::Unit;
        return line.isBlank() && (isSetting || (standsAlone && words.has(Lower | Comma)));
    }

    /// Whether one line lacks a usual mark of this list's units, which another has.
    bool lacks(const Signs& line, const Signs& other) const {
        return std::ranges::any_of(marksOfUnits,
                                   [&](auto sign) { return usual_.*sign && other.*sign && !(line.*sign); });
    }

    int byLast(int place) const {
        const Signs& line = lines_[place];
        if (place == 0)
            return lines_[1].afterGap || lines_[1].role() == Role::General ? 5 : weight(usual_.hasTroops, 2);
        const Signs& last = lines_[place - 1];
        if (line.afterGap || line.style.depth < last.style.depth)
            return !line.isMarked() && headsParagraphs_ ? 3 : 1;
        const bool isAlike = last.role() == Role::Unit && line.style == last.style && !lacks(line, last);
        return -weight(isAlike, line.echelon == last.echelon && line.echelon > Echelon::Regiment ? 5 : 1);
    }

    int byNext(int place) const {
        const Signs& line = lines_[place];
        const Signs& next = lines_[place + 1];
        if (next.style.depth < line.style.depth && place > 0)
            return -weight(!line.style.hasColon, 7);
        if (next.role() == Role::Heading || !next.statement->list.lead.empty())
            return beforeHeading(line, next);
        // The lines under it are its units, or else its gear.
        const int ifNested =
            line.isPriced && !next.isPriced ? -2 : 2 + weight(next.hasTroops || next.isMarked(), 3);
        const int ifBare =
            weight(lacks(line, next), line.afterGap ? 4 : 3 - weight(line.words.starts(Lower), 1)) +
            weight(line.style.isShouted && !next.style.isShouted, 2) +
            weight(line.hasGeneral && line.echelon != Echelon::None, 2) +
            weight(!line.hasTroops && next.hasTroops, 1) + weight(next.role() == Role::General, 4);
        const bool isEqual = line.style == next.style && line.echelon == next.echelon &&
                             line.echelon > Echelon::Section && !next.isCounted;
        return weight(next.style.depth > line.style.depth, ifNested) + weight(!line.isMarked(), ifBare) -
               weight(isEqual, line.echelon > Echelon::Regiment ? 6 : 2) -
               weight(line.hasGeneral && next.hasGeneral, 4) - weight(next.afterGap && !line.afterGap, 3);
    }

    /// "Canadians - 900 pts", over several units that cost no more in all.
    bool isPricedAsAWhole(int place) const {
        constexpr int mostWeighed = 40;
        const Signs& line = lines_[place];
        const qint64 own = line.isCounted ? 0 : line.statement->price.value_or(0);
        qint64 sum = 0;
        for (int later = place + 1; own > 0 && later < std::min(count(lines_), place + mostWeighed);
             ++later) {
            const int price =
                lines_[later].role() == Role::Heading ? 0 : lines_[later].statement->price.value_or(0);
            sum += price;
            if (sum > price && price > 0 && (sum == own || (sum < own && (later > place + 2 || place == 0))))
                return line.afterGap || !line.hasTroops;
        }
        return own > 0 && sum == 0 && !usual_.isPriced;
    }

    std::vector<Signs> lines_;
    Signs usual_;
    bool headsParagraphs_ = false;
    bool namesMarkHeadings_ = false;
};

} // namespace

void findHeadings(std::vector<Statement>& statements) {
    Scales(statements).weigh();
}

} // namespace galloper::typed
