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
        said << Words::tr("If the roll is under it by %1 or more, it draws three.").arg(*form.thirdCardUnder);
    said << Words::tr("It plays one, and discards all that it drew.");
    for (const SideId side : allSides)
        if (form.levels[side])
            said << Words::tr("%1's level is %2, whoever commands.")
                        .arg(colourName(side), num(*form.levels[side]));
    return said.join(u' ');
}

QString actionText(const Action& action) {
    QStringList parts{action.cost == 0 ? Words::tr("is free") : Words::tr("costs %1").arg(action.cost)};
    if (action.activates > 0)
        parts << (action.activates == 1 ? Words::tr("activates one unit")
                                        : Words::tr("activates %1 units").arg(action.activates));
    if (action.draw > 0)
        parts << (action.draw == 1 ? Words::tr("draws one card")
                                   : Words::tr("draws %1 cards").arg(action.draw));
    return Words::tr("\"%1\" %2.", "an action, and what it costs and does")
        .arg(ruleText(action.name), listed(parts));
}

QString textOf(const hand::PaidActions& form) {
    QStringList said{
        Words::tr("The sides alternate. Each has a hidden hand, which starts at %1 and may grow to %2.")
            .arg(form.start)
            .arg(form.most),
        Words::tr("A side either plays a card for its event, or pays for an action with cards whose numbers "
                  "cover the cost.")};
    if (form.eventDraw > 0)
        said << Words::tr("After an event it draws %1.").arg(form.eventDraw);
    for (const Action& action : form.actions)
        said << actionText(action);
    return paragraphOf(said);
}

QString textOf(const hand::DealtShare& form) {
    return Words::tr(
               "Each side is dealt %1 per cent of its cards, rounded up, and the sides alternate playing "
               "one. With an "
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
                ? u' ' + Words::tr("Each command does this for its own units, with its own pile and hand.")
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
               (form.counts ? QString() : u' ' + Words::tr("This does not count as activating."));
    return form.counts ? Words::tr("The sides take goes in order, each with all its units.")
                       : Words::tr("This does not count as activating.");
}

/// `raises` and `lowers` have places for the modifier and its size.
QStringList modifierSentences(const std::vector<Modifier>& modifiers, const QString& raises,
                              const QString& lowers) {
    const std::array counted{QString(), Words::tr("It can count several times over."),
                             Words::tr("Galloper counts those from the roster.")};
    QStringList said;
    for (const Modifier& modifier : modifiers)
        if (modifier.by != 0)
            said << (modifier.by > 0 ? raises : lowers)
                        .arg(ruleText(modifier.name), num(std::abs(modifier.by)))
                 << counted[static_cast<std::size_t>(modifier.counts)];
    return said;
}

/// The word is looked for as the rules have it, so a translation can only explain it.
QString markText(const std::string& word) {
    const QString meaning = ruleText(word);
    return meaning.compare(qs(word), Qt::CaseInsensitive) == 0
               ? inQuotes(meaning)
               : Words::tr("%1 (%2)").arg(inQuotes(named(word)), meaning);
}

QString pickedUnitsText(const Pick& pick) {
    const std::array types{Words::tr("infantry", "after for"),
                           Words::tr("cavalry", "after for"),
                           Words::tr("artillery", "after for"),
                           Words::tr("armour", "after for"),
                           Words::tr("ships", "after for"),
                           Words::tr("aircraft", "after for"),
                           Words::tr("units of no special type", "after for")};
    const QString units =
        pick.type ? types[static_cast<std::size_t>(*pick.type)] : Words::tr("units", "after for");
    return pick.named.empty() ? units : Words::tr("%1 marked %2").arg(units, markText(pick.named));
}

template <class Line>
QString tableText(const std::vector<Line>& table) {
    QStringList lines;
    for (const Line& line : table) {
        const QString span = line.to == line.from   ? num(line.from)
                             : line.to >= mostValue ? num(line.from) + u'+'
                                                    : num(line.from) + u'–' + num(line.to);
        lines << Words::tr("%1 (%2)").arg(inQuotes(ruleText(line.name)), span);
    }
    return eitherOf(lines);
}

QString textOf(const points::Budget& form) {
    QString dice = diceName({.faces = form.die, .dice = form.dice});
    if (form.dice == 1)
        dice = form.average ? Words::tr("an average die") : Words::tr("a D%1").arg(form.die);
    else if (form.average)
        dice = Words::tr("%1 average dice").arg(form.dice);
    QStringList said{(form.eachCommand
                          ? Words::tr("Each command rolls %1 for points, and spends them on its own units.")
                          : Words::tr("Each side rolls %1 for its points."))
                         .arg(dice)};
    if (form.gradesBonus)
        said << Words::tr("The general adds his grade's bonus.");
    said << Words::tr("A unit costs 1 point, and each point counts as an activation.");
    said << modifierSentences(form.modifiers, Words::tr("\"%1\" adds %2 to the cost."),
                              Words::tr("\"%1\" takes %2 off the cost."));
    return paragraphOf(said);
}

QString textOf(const points::Pool& form) {
    QStringList said{Words::tr("A side rolls %1, and reads each die as %2.")
                         .arg(diceName({.faces = form.die, .dice = form.dice}), tableText(form.faces)),
                     Words::tr("Each die that is played is one activation, and units are fresh each go.")};
    if (form.addUpTo > 1)
        said << Words::tr("Dice may be added together, up to %1, and played as one.").arg(form.addUpTo);
    for (const points::Face& face : form.faces) {
        if (face.does == points::Face::Does::StepsMeter)
            said << Words::tr("Each \"%1\" adds 1 to \"%2\".").arg(ruleText(face.name), ruleText(face.meter));
        if (face.does == points::Face::Does::KeepsGo && form.endOn > 0)
            said << Words::tr("With %1 or more dice that show \"%2\", the side goes again. With %3 or more "
                              "the turn ends, once the other dice are played. Nothing else ends it.")
                        .arg(num(form.keepOn), ruleText(face.name), num(form.endOn));
    }
    if (form.fewerWhenKept > 0 && form.endOn > 0)
        said << Words::tr("A go that was kept has %n die(s) fewer.", "", form.fewerWhenKept);
    return said.join(u' ');
}

QString textOf(const points::Contest& form) {
    QStringList said{
        form.gradesDie ? Words::tr("Each side rolls its commander's die.")
                       : Words::tr("Each side rolls a D%1.").arg(form.die),
        Words::tr(
            "The winner takes the difference as points to spend. Turning one of his cards costs %1, and "
            "acting on it costs %2 for each unit. A tied roll ends the turn, and the cards are shuffled.")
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
    QStringList names;
    QStringList dice;
    QStringList both;
    for (const test::Attempt& attempt : form.attempts) {
        names << inQuotes(ruleText(attempt.name));
        dice << diceName({.faces = form.die, .dice = attempt.dice});
        both << Words::tr("%1 (%2)").arg(names.back(), dice.back());
    }
    dice.removeDuplicates();
    QString rolls = Words::tr("A side picks a unit, and chooses what to roll: %1.").arg(eitherOf(both));
    if (names.size() == 1)
        rolls = Words::tr("A side picks a unit, and rolls %1 for it.").arg(dice.front());
    else if (dice.size() == 1)
        rolls =
            Words::tr("A side picks a unit, chooses %1, and rolls %2.").arg(eitherOf(names), dice.front());
    const QString total = low ? Words::tr("The total must be at or under the target.")
                              : Words::tr("The total must be at or over the target.");
    const QString each = low ? Words::tr("Each die at or under the target is an action.")
                             : Words::tr("Each die at or over the target is an action.");
    return rolls + u' ' + (form.with == With::Total ? total : each);
}

QString failureText(const test::Settings& form) {
    const std::array stops{Words::tr("A failure stops only that unit."),
                           Words::tr("A failure ends that command's go."),
                           Words::tr("A failure ends the side's go.")};
    QStringList said;
    if (form.with == test::Settings::With::EachDie)
        said << (form.failuresToStop == 1
                     ? Words::tr(
                           "The roll is a failure if any die misses, though the unit still uses its actions.")
                     : Words::tr(
                           "The roll is a failure if %1 dice miss, though the unit still uses its actions.")
                           .arg(form.failuresToStop));
    said << stops[static_cast<std::size_t>(form.failureStops)];
    if (form.commanderStopsSide && form.against == test::Settings::Against::General)
        said << Words::tr("The commander may give any order himself, but his failure ends the side's go.");
    return paragraphOf(said);
}

QString triesText(const test::Settings& form) {
    if (form.tries == 1)
        return Words::tr("A unit tries only once in a go.");
    const QString often = form.tries < mostValue
                              ? Words::tr("A unit may act up to %1 times in a go.").arg(form.tries)
                              : Words::tr("A unit may act any number of times in a go.");
    if (form.with == test::Settings::With::Card)
        return often + u' ' + Words::tr("To act again, it must beat its last card.");
    return form.penalty == 0
               ? often
               : often + u' ' + Words::tr("Each try is harder than the last by %1.").arg(form.penalty);
}

QString textOf(const test::Settings& form) {
    QStringList said{attemptsText(form), form.against == test::Settings::Against::General
                                             ? Words::tr("The target is its general's rating.")
                                             : targetsText(form.targets)};
    said << modifierSentences(form.modifiers, Words::tr("\"%1\" makes the test harder by %2."),
                              Words::tr("\"%1\" makes the test easier by %2."));
    if (form.with == test::Settings::With::Total && !form.results.empty())
        said << Words::tr("The margin by which it passes gives the result: %1.").arg(tableText(form.results));
    said << failureText(form);
    if (form.with == test::Settings::With::Total && form.blunderOn)
        said << Words::tr("A total of %1 is a blunder, and a D%2 says which: %3.")
                    .arg(num(*form.blunderOn), num(form.blunderDie), tableText(form.blunders));
    said << triesText(form);
    if (form.with == test::Settings::With::Card)
        said << Words::tr("The cards go back after the side's go.");
    return paragraphOf(said);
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

QString poolText(const place::Settings& form) {
    if (!form.perUnit)
        return Words::tr("A side rolls %1.").arg(diceName({.faces = form.die, .dice = form.dice}));
    return form.dice >= mostValue
               ? Words::tr("A side rolls a D%1 for each of its units.").arg(form.die)
               : Words::tr("A side rolls a D%1 for each of its units, but no more than %2.")
                     .arg(form.die)
                     .arg(form.dice);
}

QString textOf(const place::Settings& form) {
    QStringList said{poolText(form)};
    if (!form.faces.empty())
        said << Words::tr("A die is %1.").arg(tableText(form.faces));
    if (form.targets.empty() && form.targetName.empty())
        said << Words::tr("Any die activates the unit on which it is placed.");
    else
        said << (form.needs == Roll::Needs::AtMost
                     ? Words::tr(
                           "A die that is placed on a unit activates it, and must be at or under its target.")
                     : Words::tr(
                           "A die that is placed on a unit activates it, and must be at or over its target."))
             << targetsText(form.targets);
    if (!form.targetName.empty())
        said << Words::tr("A unit can be given a target of its own, as its \"%1\".")
                    .arg(ruleText(form.targetName));
    if (form.unitsMayWait)
        said << Words::tr("A unit may wait with its die, and act at any moment of the turn.");
    return paragraphOf(said);
}

QString abilityDiceText(const place::Settings& form, const Ability& ability) {
    const Roll need{.target = ability.needs, .needs = form.needs};
    const bool one = ability.dice == 1;
    if (need.passes(1) && need.passes(form.die))
        return one ? Words::tr("any die") : Words::tr("any %1 dice").arg(ability.dice);
    const bool low = form.needs == Roll::Needs::AtMost;
    const QString score = ability.needs == (low ? 1 : form.die)
                              ? num(ability.needs)
                              : (low ? Words::tr("%1 or less") : Words::tr("%1 or more")).arg(ability.needs);
    return one ? Words::tr("a die that shows %1").arg(score)
               : Words::tr("%1 dice that show %2").arg(num(ability.dice), score);
}

QString abilityText(const place::Settings& form, const Ability& ability) {
    const QString takes =
        ability.moreDice > 0 ? Words::tr("\"%1\" takes %2, once in a go, and buys %3 more at once.")
        : ability.outOfTurn  ? Words::tr("\"%1\" takes %2, and can be used in the enemy's go too.")
                             : Words::tr("\"%1\" takes %2.");
    if (ability.moreDice > 0)
        return takes.arg(ruleText(ability.name), abilityDiceText(form, ability), num(ability.moreDice));
    QString does = ruleText(ability.text).trimmed();
    if (!does.isEmpty() && does.back().isLetterOrNumber())
        does += u'.';
    return paragraphOf({takes.arg(ruleText(ability.name), abilityDiceText(form, ability)), does});
}

/// What a group gains by being one. Empty, where the form has none.
QString groupGainText(const Form& form) {
    if (!canGroup({.phases = {{.form = form}}}))
        return {};
    if (is<test::Settings>(form))
        return Words::tr("One test serves for them all.");
    if (is<goes::Settings>(form))
        return Words::tr("They all act in one go.");
    return is<points::Settings>(form) ? Words::tr("A group costs no more than one unit.")
                                      : Words::tr("A group takes only one activation.");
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
    bool several = false;
    for (const TargetRow& row : targets) {
        QStringList needs;
        std::ranges::transform(row.needs, std::back_inserter(needs), num);
        if (needs.isEmpty())
            continue;
        several = several || needs.size() > 1;
        if (row.units != Pick{}) {
            rows << Words::tr("%1 for %2", "a target and some units")
                        .arg(listed(needs), pickedUnitsText(row.units));
            continue;
        }
        rows << (rows.isEmpty() ? listed(needs) : Words::tr("%1 for any other").arg(listed(needs)));
        break;
    }
    if (rows.isEmpty())
        return {};
    return several ? Words::tr("In that order, the usual targets are %1.").arg(rows.join(u"; "))
                   : Words::tr("The usual target is %1.").arg(listed(rows));
}

QString boardText(const RuleSet& rules) {
    const auto placing = std::ranges::find_if(
        rules.phases, [](const Phase& phase) { return is<place::Settings>(phase.form); });
    if (placing == rules.phases.end() || rules.abilities.empty())
        return {};
    QStringList lines{Words::tr("A side may also place dice on the abilities of its board. They stay there "
                                "until they are spent, and leave it fewer to roll.")};
    for (const Ability& ability : rules.abilities)
        lines << abilityText(std::get<place::Settings>(placing->form), ability);
    return lines.join(u'\n');
}

QString groupsText(const RuleSet& rules) {
    if (rules.largestGroup.value_or(1) < 2 || !canGroup(rules))
        return {};
    QStringList said{
        rules.largestGroup >= mostValue
            ? Words::tr("Any number of units may act as one group.")
            : Words::tr("Up to %1 units may act as one group.").arg(rules.largestGroup.value_or(1))};
    for (const Phase& phase : rules.phases)
        said << groupGainText(phase.form);
    said.removeDuplicates();
    return paragraphOf(said);
}

bool isPlayedByCommands(const RuleSet& rules) {
    const auto goesByCommand = [](const Phase& phase) {
        return match(
            phase.form, [](const draw::Settings& form) { return form.piles == Piles::EachGeneral; },
            [](const hand::Settings& form) { return form.eachCommand; },
            [](const goes::Settings& form) { return form.by == goes::Settings::By::Command; },
            [](const points::Settings& form) {
                return is<points::Budget>(form.kind) && std::get<points::Budget>(form.kind).eachCommand;
            },
            [](const test::Settings& form) {
                return form.failureStops == Stops::Command ||
                       form.against == test::Settings::Against::General;
            },
            [](const deal::Settings& form) { return form.to == deal::Settings::To::Commands; },
            [](const place::Settings&) { return false; });
    };
    const auto isACommands = [&](const CardRule& card) {
        return cardsActivate(rules) &&
               (card.repeat == Repeat::NamingCommand || card.repeat == Repeat::NamingGeneral);
    };
    return std::ranges::any_of(rules.phases, goesByCommand) || std::ranges::any_of(rules.cards, isACommands);
}

QString formTextFor(const forms::Form& form, SideId side) {
    const auto* held = std::get_if<hand::Settings>(&form);
    const auto* drawn = held ? std::get_if<hand::CommandDraw>(&held->kind) : nullptr;
    return drawn && drawn->levels[side] ? Words::tr("level %1").arg(*drawn->levels[side]) : QString();
}

} // namespace galloper
