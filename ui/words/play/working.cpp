#include "ui/words/play/working.h"

#include "core/match.h"

namespace galloper {
namespace {

QString joined(const std::vector<int>& pips, const QString& between) {
    QStringList each;
    for (const int one : pips)
        each << num(one);
    return each.join(between);
}

int activationsOf(const Play& play) {
    return play.worth ? play.worth->activations : 0;
}

/// "Team ×2, Section".
QString counted(const std::vector<std::string>& names) {
    QStringList parts;
    for (auto name = names.begin(); name != names.end(); ++name)
        if (const auto times = std::ranges::count(names, *name);
            std::ranges::find(names, *name) == name && !name->empty())
            parts << ruleText(*name) + (times > 1 ? " ×" + num(static_cast<int>(times)) : QString());
    return parts.join(u", ");
}

PlayWords wordsFor(const Forces& forces, const Play& play, const UnitsActed& acted) {
    const QString units = Words::tr("%n unit(s)", "", activationsOf(play));
    if (acted.unit)
        return {.what = named(forces[*acted.unit].name), .how = counted(acted.on)};
    if (acted.command)
        return {.what = commandName(forces, *acted.command), .how = units};
    if (count(acted.on) == activationsOf(play) && !counted(acted.on).isEmpty())
        return {.what = counted(acted.on), .how = units};
    return {.what = Words::tr("activate %n unit(s)", "", activationsOf(play)), .how = counted(acted.on)};
}

PlayWords wordsFor(const Forces&, const Play&, const PhasePlayed& phase) {
    QString reminder = ruleText(phase.reminder).trimmed();
    if (reminder.endsWith(u'.'))
        reminder.chop(1);
    return {phase.allAtOnce ? Words::tr("All sides") : QString(),
            phase.name.empty() ? Words::tr("your go") : ruleText(phase.name), reminder};
}

PlayWords wordsFor(const Forces&, const Play& play, const PointsRolled& rolled) {
    const bool plain = rolled.pips.size() == 1 && rolled.roll.plus == 0;
    const QString bonus =
        rolled.roll.plus == 0
            ? QString()
            : Words::tr("%1 for the general").arg(QString::asprintf("%+d", rolled.roll.plus));
    return {.what = Words::tr("%n point(s)", "", activationsOf(play)),
            .how = plain ? QString() : dotted({Words::tr("rolled %1").arg(joined(rolled.pips, "+")), bonus})};
}

PlayWords wordsFor(const Forces&, const Play&, const PoolRolled& rolled) {
    return {.what = joined(rolled.pips, " "),
            .how = dotted({rolled.isUseless ? Words::tr("no die can be used") : QString(),
                           rolled.keepsGo ? Words::tr("the go is kept") : QString(),
                           rolled.endsTurn ? Words::tr("the turn ends once these are played") : QString()})};
}

PlayWords wordsFor(const Forces&, const Play&, const ContestRolled& rolled) {
    std::vector<int> pips = rolled.pips;
    std::ranges::sort(pips, std::greater{});
    pips.resize(2);
    const QString how = Words::tr("%1 against %2").arg(pips[0]).arg(pips[1]);
    if (rolled.points == 0)
        return {Words::tr("A tie"), Words::tr("the turn ends"), how};
    return {.what = Words::tr("%n point(s)", "", rolled.points),
            .how =
                dotted({how, rolled.points < pips[0] - pips[1] ? Words::tr("cut to the limit") : QString()})};
}

QString resultOf(const UnitTested& test) {
    if (test.blunder)
        return Words::tr("Blunder! %1").arg(ruleText(test.result)).trimmed();
    if (!test.passed)
        return Words::tr("failed");
    if (test.eachDie)
        return Words::tr("%n action(s)", "", test.score);
    if (!test.result.empty() || !test.attempt.empty())
        return dotted({ruleText(test.attempt), ruleText(test.result)});
    return Words::tr("passed");
}

PlayWords wordsFor(const Forces& forces, const Play& play, const UnitTested& test) {
    QString rolled = joined(test.pips, test.eachDie ? ", " : "+");
    if (!test.eachDie && test.pips.size() > 1)
        rolled += " = " + num(test.score);
    const int margin = std::abs(test.score - test.roll.target);
    const std::array stopped{QString(), Words::tr("the command's go ends"), Words::tr("the side's go ends")};
    const QString unit = named(forces[test.unit].name);
    const bool goesDown = !test.passed && play.rules->morale && turnsTopCard(*play.rules);
    return {test.others > 0 ? Words::tr("%1 and %n more", "", test.others).arg(unit) : unit,
            goesDown ? Words::tr("failed, and goes down") : resultOf(test),
            dotted({generalName(forces, test.general),
                    (test.pips.empty() ? Words::tr("turned %1, needed %2").arg(test.score)
                                       : Words::tr("rolled %1, needed %2").arg(rolled))
                        .arg(targetName(test.roll)),
                    test.passed && !test.result.empty() ? Words::tr("margin %1").arg(margin) : QString(),
                    test.stops ? stopped[static_cast<std::size_t>(*test.stops)] : QString()})};
}

} // namespace

QString modifiersText(const UnitTested& test) {
    QStringList parts;
    for (const auto& [name, by] : test.modifiers)
        parts << (by < 0 ? Words::tr("%1 easier") : Words::tr("%1 harder")).arg(std::abs(by)) + " (" +
                     ruleText(name) + u')';
    return dotted(parts);
}

std::optional<PlayWords> wordsFor(const Forces& forces, const Play& play) {
    if (!play.working)
        return std::nullopt;
    return match(
        *play.working, [](const Bought&) { return std::optional<PlayWords>(); },
        [&](const auto& working) { return std::optional(wordsFor(forces, play, working)); });
}

QString briefOf(const Forces& forces, const Play& play) {
    const PlayWords words = wordsFor(forces, play).value_or(PlayWords{});
    if (const auto* test = workingAs<UnitTested>(play))
        return Words::tr("%1 (%2)").arg(
            words.who,
            Words::tr("%1, %2").arg(test->eachDie ? joined(test->pips, " ") : num(test->score), words.what));
    if (workingAs<PoolRolled>(play))
        return Words::tr("rolled %1").arg(words.what);
    if (const auto* contest = workingAs<ContestRolled>(play))
        return Words::tr("%1 (%2)").arg(contest->points == 0 ? words.who : words.what, words.how);
    if (play.card && play.card->shows)
        return Words::tr("%1 (%2)").arg(words.what, playingCardName(*play.card->shows));
    if (const auto* acted = workingAs<UnitsActed>(play);
        acted && !acted->unit && !acted->command && count(acted->on) == 1 && activationsOf(play) > 1)
        return Words::tr("%1 (%2)").arg(words.how, Words::tr("%n unit(s)", "", activationsOf(play)));
    return words.what;
}

bool isEveryones(const Play& play) {
    const auto* phase = workingAs<PhasePlayed>(play);
    const auto* contest = workingAs<ContestRolled>(play);
    return !play.side || (phase && phase->allAtOnce) || (contest && contest->points == 0);
}

QString holderName(const Forces& forces, const Placing& line) {
    if (line.unit)
        return named(forces[*line.unit].name);
    return line.command ? commandName(forces, *line.command) : sideName(forces, line.side);
}

QString hardshipText(const Forces& forces, const Hardship& hardship) {
    if (hardship.measure == Measure::GoesWaited)
        return labelled(teamName(forces, hardship.side),
                        Words::tr("no unit has acted for %n enemy go(es)", "", hardship.amount));
    return labelled(sideName(forces, hardship.side),
                    Words::tr("only %n activation(s) in three goes", "", hardship.amount));
}

} // namespace galloper
