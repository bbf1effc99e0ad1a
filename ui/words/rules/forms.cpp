#include "ui/words/rules/forms.h"

#include "core/match.h"

namespace galloper {
namespace {

using namespace forms;

QString textOf(const hand::CommandDraw& form) {
    QStringList said{
        Words::tr("The sides alternate. A side rolls a D%1 against its command level: over it, the side "
                  "draws one card, and at or under it, two.")
            .arg(form.die)};
    if (form.thirdCardUnder)
        said << Words::tr("At %1 or more under, it draws three.").arg(*form.thirdCardUnder);
    said << Words::tr("It plays one, and discards all that it drew.");
    for (const SideId side : allSides)
        if (form.levels[side])
            said << Words::tr("%1's level is %2, whoever commands.")
                        .arg(colourName(side), num(*form.levels[side]));
    return said.join(u' ');
}

QString textOf(const hand::PaidActions& form) {
    QStringList actions;
    for (const Action& action : form.actions)
        actions << Words::tr("%1 costs %2, draws %3 and activates %4")
                       .arg(ruleText(action.name), num(action.cost), num(action.draw), num(action.activates));
    return Words::
        tr("The sides alternate, each with a hidden hand of %1 cards to start and %2 at most. A side either "
           "plays a card for its event and draws %3, or spends cards whose values cover an action: %4.")
            .arg(num(form.start), num(form.most), num(form.eventDraw), actions.join(u"; "));
}

QString textOf(const hand::DealtShare& form) {
    return Words::
        tr("Each side is dealt %1% of its cards, rounded up, and the sides alternate playing one. With an "
           "empty hand a side rolls a D%2: at or under its commander's stars it turns its next card, and "
           "over them it is done for the turn.")
            .arg(num(form.dealPercent), num(form.die));
}

QString textOf(const hand::KeptHand& form) {
    return Words::tr(
        "The sides alternate, each with a hidden hand of %n card(s). A side plays one, and draws another.",
        "", form.size);
}

QString textOf(const hand::Settings& form) {
    return std::visit([](const auto& kind) { return textOf(kind); }, form.kind) +
           (form.eachCommand
                ? u' ' + Words::tr("Each command does this for itself, with its own pile and hand.")
                : QString());
}

QString textOf(const draw::Settings& form) {
    if (form.piles == Piles::EachGeneral)
        return Words::tr("The generals turn a card each, in rotation.");
    return displayOf(form).sidesAlternate ? Words::tr("The sides alternate, each turning a card.")
                                          : Words::tr("Turn the cards one at a time.");
}

QString textOf(const goes::Settings& form) {
    using enum goes::Settings::By;
    if (form.by == Unit || form.by == Command)
        return form.by == Unit
                   ? Words::tr("The sides take it in turns to activate one unit, until all have acted.")
                   : Words::tr("The sides take it in turns to activate one command, until all have acted.");
    if (form.by == AllAtOnce)
        return Words::tr("All the sides play at once.") +
               (form.counts ? QString() : u' ' + Words::tr("It counts no activations."));
    return form.counts
               ? Words::tr("There are no cards. The sides take goes in order, each with all its units.")
               : Words::tr("It counts no activations.");
}

QString modifiersText(const std::vector<Modifier>& modifiers) {
    QStringList each;
    for (const Modifier& modifier : modifiers)
        each << Words::tr("%1 (%2)").arg(ruleText(modifier.name), QString::asprintf("%+d", modifier.by));
    return listed(each);
}

template <class Line>
QString tableText(const std::vector<Line>& table) {
    QStringList lines;
    for (const Line& line : table) {
        const QString span = line.to == line.from   ? num(line.from)
                             : line.to >= mostValue ? num(line.from) + u'+'
                                                    : num(line.from) + u'–' + num(line.to);
        lines << Words::tr("%1 (%2)").arg(ruleText(line.name), span);
    }
    return lines.join(u", ");
}

QString textOf(const points::Budget& form) {
    const QString dice = diceName({.faces = form.die, .dice = form.dice, .average = form.average});
    QStringList said{(form.eachCommand ? Words::tr("Each command rolls for its own points: %1.")
                                       : Words::tr("Each side rolls for its points: %1."))
                         .arg(dice)};
    if (form.gradesBonus)
        said << Words::tr("The general adds his grade's bonus.");
    said << Words::tr("A unit costs 1 point, and each point counts as an activation.");
    if (!form.modifiers.empty())
        said << Words::tr("These change the cost: %1.").arg(modifiersText(form.modifiers));
    return said.join(u' ');
}

QString textOf(const points::Pool& form) {
    QStringList said{Words::tr("A side rolls %1, and reads each die: %2.")
                         .arg(diceName({.faces = form.die, .dice = form.dice}), tableText(form.faces)),
                     Words::tr("Each die that is played is one activation, and units are fresh each go.")};
    if (form.addUpTo > 1)
        said << Words::tr("Dice may be added together, up to %1, and played as one.").arg(form.addUpTo);
    for (const points::Face& face : form.faces) {
        if (face.does == points::Face::Does::StepsMeter)
            said << Words::tr("Each \"%1\" adds 1 to \"%2\".").arg(ruleText(face.name), ruleText(face.meter));
        if (face.does == points::Face::Does::KeepsGo)
            said << Words::tr("With %1 or more dice that show \"%2\", the side goes again. With %3 or more "
                              "the turn ends, once the other dice are played. Nothing else ends it.")
                        .arg(num(form.keepOn), ruleText(face.name), num(form.endOn));
    }
    if (form.fewerWhenKept > 0)
        said << Words::tr("A go that was kept has %n die(s) fewer.", "", form.fewerWhenKept);
    return said.join(u' ');
}

QString textOf(const points::Contest& form) {
    QStringList said{
        form.gradesDie ? Words::tr("Each side rolls its commander's die.")
                       : Words::tr("Each side rolls a D%1.").arg(form.die),
        Words::tr("The winner has the difference in points. Turning one of his cards costs %1, and acting on "
                  "it costs %2 for each unit. A tie ends the turn, and the cards are shuffled.")
            .arg(form.cardCost)
            .arg(form.unitCost)};
    if (form.limit)
        said << Words::tr("Points come in rounds of %1, and no roll gives more than is left of its round.")
                    .arg(*form.limit);
    if (form.losersToo)
        said << Words::tr("The loser then has as many points.");
    return said.join(u' ');
}

QString textOf(const points::Settings& form) {
    return std::visit([](const auto& kind) { return textOf(kind); }, form.kind);
}

QString attemptsText(const test::Settings& form) {
    using With = test::Settings::With;
    const bool low = form.needs == Roll::Needs::AtMost;
    if (form.with == With::Card)
        return low ? Words::tr("A side picks a unit and turns a card, which must be at or under the target.")
                   : Words::tr("A side picks a unit and turns a card, which must be at or over the target.");
    QStringList attempts;
    for (const test::Attempt& attempt : form.attempts)
        attempts << Words::tr("%1 (%2)").arg(ruleText(attempt.name),
                                             diceName({.faces = form.die, .dice = attempt.dice}));
    const QString total = low ? Words::tr("The total must be at or under the target.")
                              : Words::tr("The total must be at or over the target.");
    const QString each = low ? Words::tr("Each die at or under the target is an action.")
                             : Words::tr("Each die at or over the target is an action.");
    return Words::tr("A side picks a unit and rolls for it: %1.").arg(attempts.join(u", ")) + u' ' +
           (form.with == With::Total ? total : each);
}

QString failureText(const test::Settings& form) {
    const std::array stops{Words::tr("A failure stops only that unit."),
                           Words::tr("A failure ends that command's go."),
                           Words::tr("A failure ends the side's go.")};
    QStringList said{stops[static_cast<std::size_t>(form.failureStops)]};
    if (form.with == test::Settings::With::EachDie)
        said.prepend(Words::tr("It takes %n failed die(s) to make a failure, and any actions are used first.",
                               "", form.failuresToStop));
    if (form.commanderStopsSide && form.against == test::Settings::Against::General)
        said << Words::tr("The commander may give any order himself, but his failure ends the side's go.");
    return said.join(u' ');
}

QString textOf(const test::Settings& form) {
    const bool cards = form.with == test::Settings::With::Card;
    QStringList said{attemptsText(form), form.against == test::Settings::Against::General
                                             ? Words::tr("The target is its general's rating.")
                                             : targetsText(form.targets)};
    if (!form.modifiers.empty())
        said << Words::tr("These change how hard it is: %1.").arg(modifiersText(form.modifiers));
    if (form.with == test::Settings::With::Total && !form.results.empty())
        said << Words::tr("By the margin: %1.").arg(tableText(form.results));
    said << failureText(form);
    if (form.with == test::Settings::With::Total && form.blunderOn)
        said << Words::tr("A %1 is a blunder, on a D%2: %3.")
                    .arg(num(*form.blunderOn), num(form.blunderDie), tableText(form.blunders));
    if (form.tries == 1)
        said << Words::tr("A unit tries only once.");
    else if (form.tries < mostValue)
        said << Words::tr("A unit may act up to %1 times.").arg(form.tries);
    if (form.tries > 1)
        said << (cards ? Words::tr("To act again, it must beat its last card.")
                       : Words::tr("Each time is %1 harder than the last.").arg(form.penalty));
    if (cards)
        said << Words::tr("The cards go back after the side's go.");
    return said.join(u' ');
}

QString textOf(const deal::Settings& form) {
    QStringList said{
        (form.to == deal::Settings::To::Units
             ? Words::tr("Each unit is dealt a card from an ordinary pack with %n joker(s).", "", form.jokers)
             : Words::tr("Each command is dealt a card from an ordinary pack with %n joker(s).", "",
                         form.jokers)),
        form.acesHigh ? Words::tr("They act from the aces down.")
                      : Words::tr("They act from the kings down."),
        Words::tr("Spades come first, then hearts, diamonds and clubs. Big armies get more packs, with ties "
                  "at random.")};
    if (form.jokers > 0)
        said << Words::tr("A joker acts first, the red before the black, or whenever it likes.");
    if (form.mayHold)
        said << Words::tr("Whoever is called may hold, and interrupt later.");
    if (form.secret)
        said << Words::tr("Each side keeps its cards secret, and says who acts as each is called.");
    said << Words::tr("The pack is shuffled after a turn with a joker, or when it is too short to deal.");
    return said.join(u' ');
}

QString textOf(const place::Settings& form) {
    return Words::tr("A side rolls up to %1, and places the dice on its units and its board.")
        .arg(diceName({.faces = form.die, .dice = form.dice}));
}

QString usualOf(const place::Settings&) {
    return Words::tr("as many units act as can, once each, and no ability is used");
}

QString usualOf(const draw::Settings&) {
    return {};
}

QString usualOf(const goes::Settings& form) {
    return form.by == goes::Settings::By::Unit || form.by == goes::Settings::By::Command
               ? Words::tr("whoever has waited longest acts next")
               : QString();
}

QString usualOf(const hand::Settings&) {
    return Words::tr("a side plays whatever activates most units");
}

QString usualOf(const points::Settings& form) {
    return match(
        form.kind,
        [](const points::Budget&) { return Words::tr("each point is an activation, however few the units"); },
        [](const points::Pool&) { return Words::tr("every die is played alone, and no token is spent"); },
        [](const points::Contest&) {
            return Words::tr("every unit that a card allows acts, and then another is turned");
        });
}

QString usualOf(const test::Settings& form) {
    const QString once = Words::tr("each unit tries once, in the order of the roster, with no modifier");
    return form.attempts.size() > 1 ? Words::tr("%1 (%2)").arg(once, attemptName(form, form.usualAttempt))
                                    : once;
}

QString usualOf(const deal::Settings&) {
    return Words::tr("jokers act first, and nobody holds");
}

} // namespace

QString formText(const forms::Form& form) {
    return std::visit([](const auto& own) { return textOf(own); }, form);
}

QString usualText(const forms::Form& form) {
    return std::visit([](const auto& own) { return usualOf(own); }, form);
}

std::pair<int, QString> familyOf(const forms::Form& form) {
    return match(
        form, [](const goes::Settings&) { return std::pair(0, Words::tr("Taking it in turns")); },
        [](const points::Settings&) { return std::pair(1, Words::tr("Rolling for points to spend")); },
        [](const place::Settings&) { return std::pair(1, Words::tr("Rolling for points to spend")); },
        [](const test::Settings&) { return std::pair(2, Words::tr("Testing unit after unit")); },
        [](const deal::Settings&) { return std::pair(3, Words::tr("Dealing cards out, or holding a hand")); },
        [](const hand::Settings&) { return std::pair(3, Words::tr("Dealing cards out, or holding a hand")); },
        [](const draw::Settings&) { return std::pair(4, Words::tr("Turning the top card")); });
}

QString resultsName(const forms::Form& form) {
    return isAnyOf<forms::points::Settings, forms::place::Settings>(form) ? Words::tr("The table of faces")
                                                                          : Words::tr("The table of results");
}

QString attemptName(const forms::Form& form, int attempt) {
    const auto* tested = std::get_if<test::Settings>(&form);
    return tested && attempt < count(tested->attempts) ? ruleText(tested->attempts[attempt].name) : QString();
}

QString dieName(const forms::Form& form, int pips) {
    if (const auto* placed = std::get_if<place::Settings>(&form)) {
        const ResultLine* named = lineFor(placed->faces, pips);
        return named ? ruleText(named->name) : QString();
    }
    const auto* rolled = std::get_if<points::Settings>(&form);
    const auto* pool = rolled ? std::get_if<points::Pool>(&rolled->kind) : nullptr;
    const points::Face* face = pool ? lineFor(pool->faces, pips) : nullptr;
    return face ? ruleText(face->name) : QString();
}

QString targetsText(const std::vector<TargetRow>& targets) {
    QStringList rows;
    for (const TargetRow& row : targets) {
        QStringList needs;
        for (const int one : row.needs)
            needs << num(one);
        const QString others = rows.isEmpty() ? Words::tr("any unit") : Words::tr("any other");
        rows << (row.units == Pick{} ? others : pickText(row.units)) + u' ' + needs.join(u'/');
    }
    return Words::tr("Targets, unless a unit has its own: %1.").arg(rows.join(u"; "));
}

QString formTextFor(const forms::Form& form, SideId side) {
    const auto* held = std::get_if<hand::Settings>(&form);
    const auto* drawn = held ? std::get_if<hand::CommandDraw>(&held->kind) : nullptr;
    return drawn && drawn->levels[side] ? Words::tr("level %1").arg(*drawn->levels[side]) : QString();
}

} // namespace galloper
